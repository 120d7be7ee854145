rowscope_test(inside LINK rowscope::client rowscope::faults rowscope::filter rowscope::inside rowscope::remote
  rowscope::sandbox rowscope::workload)
