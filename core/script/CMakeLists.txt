rowscope_library(script PUBLIC rowscope::client PRIVATE rowscope::filter rowscope::hbase rowscope::recipe ICU::uc)
