rowscope_library(script PUBLIC rowscope::client PRIVATE rowscope::filter rowscope::hbase ICU::uc)
