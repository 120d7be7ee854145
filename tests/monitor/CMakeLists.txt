rowscope_test(monitor LINK rowscope::connect rowscope::hbase rowscope::monitor rowscope::workload)
