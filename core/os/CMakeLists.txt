find_package(tl-expected REQUIRED GLOBAL)

rowscope_library(os PUBLIC tl::expected Threads::Threads)
