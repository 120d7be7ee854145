find_package(SQLite3 REQUIRED GLOBAL)
find_package(SQLiteCpp REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)

rowscope_library(sandbox
  PUBLIC rowscope::api rowscope::storage
  PRIVATE rowscope::filter rowscope::wire SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
set_source_files_properties(cluster/status.cpp PROPERTIES
  COMPILE_DEFINITIONS ROWSCOPE_VERSION="${PROJECT_VERSION}")
