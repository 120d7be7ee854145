rowscope_test(tester LINK rowscope::browse rowscope::connect rowscope::tester PROGRAMS rowscope-cli)
