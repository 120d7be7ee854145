rowscope_library(client PUBLIC rowscope::api PRIVATE rowscope::os rowscope::filter)
