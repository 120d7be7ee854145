find_package(PkgConfig REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)

rowscope_library(filter PUBLIC rowscope::model PRIVATE rowscope::os PkgConfig::PCRE2 OpenSSL::Crypto ICU::uc)
