find_package(absl REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED)

rowscope_library(tester
  PUBLIC rowscope::client rowscope::recipe
  PRIVATE rowscope::browse rowscope::connect rowscope::files rowscope::script rowscope::transfer absl::flat_hash_set ICU::uc nlohmann_json::nlohmann_json
)
