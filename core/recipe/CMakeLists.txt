find_package(absl REQUIRED)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(ZLIB REQUIRED)

rowscope_library(recipe PUBLIC rowscope::model
  PRIVATE OpenSSL::Crypto ICU::uc ZLIB::ZLIB absl::strings nlohmann_json::nlohmann_json)
