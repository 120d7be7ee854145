rowscope_library(host PUBLIC rowscope::sandbox PRIVATE rowscope::client rowscope::hbase rowscope::remote rowscope::thrift)
