find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

rowscope_test(ui LINK rowscope::filter rowscope::remote rowscope::storage rowscope::ui rowscope::workload PROGRAMS rowscope rowscope-cli)
set_source_files_properties(translation_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "ROWSCOPE_LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\"")
# In a unity build GCC takes each source for a header, and then distrusts its anonymous namespace.
target_compile_options(test_ui PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
