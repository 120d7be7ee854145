find_package(absl REQUIRED)

rowscope_library(shell PUBLIC rowscope::client PRIVATE rowscope::os rowscope::files rowscope::filter rowscope::recipe rowscope::wire absl::strings)
