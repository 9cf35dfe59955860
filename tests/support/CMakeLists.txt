noughts_library(noughts_test_process SOURCES process.cpp PUBLIC noughts_base)
target_compile_definitions(noughts_test_process PUBLIC
  NOUGHTS_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" NOUGHTS_SOURCE="${PROJECT_SOURCE_DIR}")
