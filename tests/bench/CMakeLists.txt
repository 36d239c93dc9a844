find_path(BOOST_HEADERS boost/graph/compressed_sparse_row_graph.hpp REQUIRED)

add_executable(bench native.cpp)
target_link_libraries(bench PRIVATE tilereach::core)
target_include_directories(bench SYSTEM PRIVATE ${BOOST_HEADERS})
target_compile_definitions(bench PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
