rowscope_library(host PUBLIC rowscope::sandbox PRIVATE rowscope::os rowscope::client rowscope::hbase rowscope::remote rowscope::thrift)
