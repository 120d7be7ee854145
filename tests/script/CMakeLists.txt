find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

rowscope_test(script LINK rowscope::browse rowscope::connect rowscope::filter rowscope::script rowscope::thrift Qt6::Network
  PROGRAMS rowscope-cli)
