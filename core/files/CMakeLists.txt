find_package(SQLite3 REQUIRED GLOBAL)
find_package(SQLiteCpp REQUIRED GLOBAL)

rowscope_library(files PUBLIC rowscope::model PRIVATE rowscope::storage SQLiteCpp SQLite::SQLite3)
