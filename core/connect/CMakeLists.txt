find_package(SQLite3 REQUIRED GLOBAL)
find_package(SQLiteCpp REQUIRED GLOBAL)
find_package(pugixml REQUIRED GLOBAL)
find_package(absl REQUIRED)

rowscope_library(connect PUBLIC rowscope::client
  PRIVATE rowscope::os rowscope::files rowscope::hbase rowscope::host rowscope::remote rowscope::replication
          SQLiteCpp SQLite::SQLite3 pugixml::pugixml absl::strings)

# The doctor has coroutines too: see core/hbase.
target_compile_options(rowscope_connect PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
