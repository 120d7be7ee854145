find_package(absl REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

rowscope_library(transfer
  PUBLIC rowscope::client rowscope::recipe
  PRIVATE rowscope::os rowscope::files rowscope::storage ${CSV_LIBRARY} ICU::uc absl::flat_hash_map absl::strings nlohmann_json::nlohmann_json rowscope::browse
)
