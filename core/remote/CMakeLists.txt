include(${PROJECT_SOURCE_DIR}/cmake/Protobuf.cmake)
pkg_check_modules(Grpc REQUIRED IMPORTED_TARGET GLOBAL grpc++)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED)

rowscope_messages(remote IMPORTS rowscope_wire_messages)
rowscope_library(remote PUBLIC rowscope::api
  PRIVATE rowscope::os rowscope::wire rowscope_remote_messages PkgConfig::Grpc OpenSSL::Crypto nlohmann_json::nlohmann_json)
