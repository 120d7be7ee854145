rowscope_test(cli LINK rowscope::connect rowscope::workload PROGRAMS rowscope-cli)
