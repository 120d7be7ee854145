rowscope_test(files LINK rowscope::files)
