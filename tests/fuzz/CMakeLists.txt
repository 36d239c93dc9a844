target_compile_options(tilereach_text PRIVATE -fsanitize=fuzzer-no-link)

add_executable(fuzz_map_text map_text.cpp)
target_link_libraries(fuzz_map_text PRIVATE tilereach::core)
target_link_options(fuzz_map_text PRIVATE -fsanitize=fuzzer)
