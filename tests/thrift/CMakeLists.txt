find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

rowscope_test(thrift LINK rowscope::thrift rowscope::connect rowscope::workload Qt6::Network)
