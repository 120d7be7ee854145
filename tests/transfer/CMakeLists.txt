rowscope_test(transfer LINK rowscope::browse rowscope::connect rowscope::storage rowscope::transfer)
