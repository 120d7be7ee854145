find_package(nlohmann_json REQUIRED)

rowscope_test(interop
  LINK rowscope::connect rowscope::hbase rowscope::host rowscope::loopback rowscope::workload nlohmann_json::nlohmann_json
  PROGRAMS rowscope-cli)
