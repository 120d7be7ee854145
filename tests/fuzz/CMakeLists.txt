file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets OBJECT ${targets})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC
  rowscope::client rowscope::filter rowscope::hbase rowscope::lessons rowscope::recipe rowscope::sandbox
  rowscope::storage rowscope::wire)
set_source_files_properties(targets/samples.cpp PROPERTIES COMPILE_DEFINITIONS
  "ROWSCOPE_TESTS=\"${PROJECT_SOURCE_DIR}/tests\"")
target_compile_options(fuzz_targets PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Outside a fuzzing build it is only compiled, so that it cannot rot unseen.
add_library(fuzz_entry OBJECT libfuzzer_entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
add_dependencies(tests fuzz_entry)
if(ROWSCOPE_SANITIZE STREQUAL "address")
  target_compile_options(fuzz_targets PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(rowscope-fuzz)
  target_link_libraries(rowscope-fuzz PRIVATE fuzz_entry fuzz_targets)
  target_link_options(rowscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()
