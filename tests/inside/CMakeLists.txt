rowscope_test(inside LINK rowscope::client rowscope::faults rowscope::filter rowscope::remote rowscope::sandbox
  rowscope::workload)
