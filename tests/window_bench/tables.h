#pragma once

namespace rowscope::bench {

/// Fills the default sandbox with a table of so many rows, and measures the Tables page on it.
void measureTables(int rows);

}  // namespace rowscope::bench
