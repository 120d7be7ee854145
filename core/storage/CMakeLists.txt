find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(StorageCodecs REQUIRED IMPORTED_TARGET GLOBAL libisal liblz4 libzstd snappy)

rowscope_library(storage PUBLIC rowscope::model PRIVATE rowscope::os ZLIB::ZLIB PkgConfig::StorageCodecs)
