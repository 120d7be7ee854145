#pragma once

#include <map>

#include "browse/preview.h"
#include "recipe/decoder.h"

namespace rowscope::browse {

/// The decoders that some rows call for.
struct Suggestions {
  static Suggestions from(const std::vector<RowPreview>& rows);

  std::optional<recipe::Decoder> key;         ///< Nothing if the rows are too few to tell.
  std::map<Column, recipe::Decoder> columns;  ///< The first few hundred that have a value to go by.
};

}  // namespace rowscope::browse
