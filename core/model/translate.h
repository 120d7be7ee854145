#pragma once

namespace rowscope {

/// Marks a fixed sentence for Qt's lupdate, which looks for this name. The desktop translates the sentence,
/// from the zh_CN.ts of the folder that it stands in.
constexpr const char* translate(const char* /*context*/, const char* text) { return text; }

}  // namespace rowscope
