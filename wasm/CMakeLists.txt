# native.js and native.wasm, for Node, browsers and workers alike. vite.config.ts joins them into one file.
add_executable(native
    analysis_bindings.cpp board_bindings.cpp memory.cpp move_bindings.cpp no_printf.cpp numbers.cpp range_bindings.cpp
    scene_bindings.cpp text_bindings.cpp values.cpp)
set_source_files_properties(move_bindings.cpp numbers.cpp range_bindings.cpp PROPERTIES COMPILE_OPTIONS -Os)
target_link_libraries(native PRIVATE tilereach::core embind)
target_link_options(native PRIVATE
    -msimd128 -Wl,--wrap=siprintf,--wrap=emscripten_resize_heap
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sMALLOC=emmalloc -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0 -sPOLYFILL=0
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore -sINCOMING_MODULE_JS_API=wasmBinary
    # Binaryen would join all the solvers into one function, which engines are slow to optimise.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=300
    # No eval, so that a strict Content-Security-Policy allows it.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
