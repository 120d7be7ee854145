#pragma once

namespace rowscope::bench {

/// Fills the default sandbox to `scale` times the usual size, and opens each page on it.
void measurePages(int scale);

}  // namespace rowscope::bench
