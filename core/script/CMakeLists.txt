rowscope_library(script PUBLIC rowscope::client PRIVATE rowscope::filter ICU::uc)
