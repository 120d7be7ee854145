rowscope_library(inside PUBLIC rowscope::client PRIVATE rowscope::storage)
