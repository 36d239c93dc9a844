# The solver library, tilereach::core. It needs a C++20 compiler and nothing else.
cmake_minimum_required(VERSION 3.21)
project(tilereach_core VERSION 1.1.0 LANGUAGES CXX)

option(TILEREACH_VECTORS "Use the compiler's vector extensions" ON)
if(PROJECT_IS_TOP_LEVEL OR tilereach_IS_TOP_LEVEL)
  set(is_top_level ON)
else()
  set(is_top_level OFF)
endif()
option(TILEREACH_INSTALL "Install the library and its headers" ${is_top_level})

include(src/sources.cmake)
include(src/text/sources.cmake)
# Static even with BUILD_SHARED_LIBS: the headers mark nothing for export, so a DLL would be empty.
add_library(tilereach_core STATIC ${hot_sources} ${solver_sources} ${text_sources})
add_library(tilereach::core ALIAS tilereach_core)

include(GNUInstallDirs)
set_target_properties(tilereach_core PROPERTIES EXPORT_NAME core CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)
target_compile_features(tilereach_core PUBLIC cxx_std_20)
target_include_directories(tilereach_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(EMSCRIPTEN)
  set_target_properties(tilereach_core PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "-Os;-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")
endif()

# Asks the compiler, because CMAKE_SYSTEM_PROCESSOR names the host unless a toolchain file sets it.
function(check_target_is_x86 result)
  include(CheckSourceCompiles)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_source_compiles(CXX "#if !defined(__x86_64__) && !defined(__i386__)\n#error\n#endif\nint main() {}" ${result})
endfunction()

if(NOT TILEREACH_VECTORS)
  target_compile_definitions(tilereach_core PRIVATE TILEREACH_NO_VECTORS)
elseif(EMSCRIPTEN)
  target_compile_options(tilereach_core PRIVATE -msimd128)
elseif(NOT MSVC AND NOT APPLE)
  # Apple's x86 targets have SSSE3 as it is, and a universal build's ARM half refuses the flag.
  check_target_is_x86(TILEREACH_TARGET_IS_X86)
  if(TILEREACH_TARGET_IS_X86)
    # For byte shuffles. Intel has had them since 2006 and AMD since 2011.
    target_compile_options(tilereach_core PRIVATE -mssse3)
    # GCC would clear an empty std::optional with `rep stos`, whose start-up is a tenth of a short query.
    target_compile_options(tilereach_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
  endif()
endif()

# Inside a game the rules exist but do not run, so that its own install(EXPORT) still finds the target in an export set.
set(when)
if(NOT TILEREACH_INSTALL)
  set(when COMPONENT tilereach EXCLUDE_FROM_ALL)
endif()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(tilereachConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tilereach)
install(TARGETS tilereach_core EXPORT tilereach ${when})
install(DIRECTORY include/ TYPE INCLUDE ${when})
install(EXPORT tilereach NAMESPACE tilereach:: FILE tilereachConfig.cmake DESTINATION ${package_dir} ${when})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilereachConfigVersion.cmake DESTINATION ${package_dir} ${when})
