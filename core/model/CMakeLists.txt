find_package(fmt REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED GLOBAL COMPONENTS Crypto)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc)

rowscope_library(model PUBLIC fmt::fmt tl::expected Threads::Threads PRIVATE OpenSSL::Crypto ICU::uc)
