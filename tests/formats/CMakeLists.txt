rowscope_test(formats
  LINK rowscope::browse rowscope::connect rowscope::lessons rowscope::remote rowscope::storage rowscope::tester
  PROGRAMS rowscope-cli)
