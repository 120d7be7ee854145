#pragma once

namespace rowscope::monitor {

/// Only a mark, by which Qt's lupdate collects a text into zh_CN.ts.
constexpr const char* translate(const char* /*context*/, const char* text) { return text; }

}  // namespace rowscope::monitor
