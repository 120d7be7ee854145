rowscope_test(lessons LINK rowscope::connect rowscope::host rowscope::lessons PROGRAMS rowscope-cli)
