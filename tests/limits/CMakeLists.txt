find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

rowscope_test(limits
  LINK rowscope::browse rowscope::connect rowscope::hbase rowscope::lessons rowscope::remote Qt6::Network
  PROGRAMS rowscope-cli)
target_compile_definitions(test_limits PRIVATE ROWSCOPE_SANITIZED=$<BOOL:${ROWSCOPE_SANITIZE}>)
