#pragma once

#include <optional>
#include <string>

#include "model/mutation.h"
#include "model/row.h"
#include "transfer/outcome.h"

// JSON Lines that keep every byte, version and timestamp: a header with the table's schema, then a line per
// row. docs/formats.md describes them.

namespace rowscope::transfer {

constexpr int kJsonLinesVersion = 1;

void appendJsonHeader(std::string& text, const Blueprint& table);

/// A big row takes several lines.
void appendJsonRow(std::string& text, const Row& row);

/// Nothing if the line is no header. One from a newer Rowscope is NewerFormat.
Result<std::optional<Blueprint>> parseJsonHeader(std::string_view line);

/// An error is the reason to reject the line.
Result<Mutation> parseJsonRow(std::string_view line);

}  // namespace rowscope::transfer
