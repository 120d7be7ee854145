find_package(absl REQUIRED)
find_package(SQLite3 REQUIRED GLOBAL)
find_package(SQLiteCpp REQUIRED GLOBAL)

rowscope_library(monitor
  PUBLIC rowscope::client rowscope::script
  PRIVATE rowscope::os rowscope::transfer absl::strings SQLiteCpp SQLite::SQLite3 PkgConfig::StorageCodecs)
