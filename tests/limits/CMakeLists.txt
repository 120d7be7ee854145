find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

rowscope_test(limits
  LINK rowscope::browse rowscope::connect rowscope::hbase rowscope::inside rowscope::lessons rowscope::loopback
       rowscope::monitor rowscope::remote rowscope::sandbox rowscope::storage rowscope::tester Qt6::Network SQLiteCpp
  PROGRAMS rowscope-cli)
target_compile_definitions(test_limits PRIVATE ROWSCOPE_SANITIZED=$<BOOL:${ROWSCOPE_SANITIZE}>)
