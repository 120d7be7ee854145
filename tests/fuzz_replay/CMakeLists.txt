rowscope_test(fuzz LINK fuzz_targets)
