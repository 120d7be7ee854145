find_package(absl REQUIRED)

rowscope_library(browse PUBLIC rowscope::client rowscope::recipe rowscope::script
  PRIVATE rowscope::files rowscope::filter absl::strings SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
