find_package(CURL REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(absl REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(Kerberos REQUIRED IMPORTED_TARGET GLOBAL mit-krb5-gssapi mit-krb5)

rowscope_library(hbase PUBLIC rowscope::api
  PRIVATE rowscope::os rowscope::filter rowscope::wire CURL::libcurl nlohmann_json::nlohmann_json
          absl::strings OpenSSL::SSL PkgConfig::Kerberos)

# In a unity build, GCC takes each source for a header, and warns of coroutines whose frames hold its local types.
target_compile_options(rowscope_hbase PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
