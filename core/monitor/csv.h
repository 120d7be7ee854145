#pragma once

#include "monitor/history.h"

// Charts and tables as CSV. Times are UTC, a gap is an empty field, and no name or key can become a
// spreadsheet's formula.

namespace rowscope::monitor {

/// A line for each point.
std::string csvOf(std::span<const Series> series);

/// A line for each cell.
std::string csvOf(const HeatMap& map);

std::string csvOf(std::span<const RollUp> rows, std::span<const Figure> figures);

}  // namespace rowscope::monitor
