#pragma once

#include "model/bytes.h"

namespace rowscope::browse {

struct Column {
  /// `family:qualifier`. A family's name has no colon, so this can be undone.
  Bytes name() const { return family + ':' + qualifier; }
  static Column named(BytesView name) {
    const size_t colon = name.find(':');
    return {Bytes(name.substr(0, colon)), colon == BytesView::npos ? Bytes() : Bytes(name.substr(colon + 1))};
  }
  auto operator<=>(const Column&) const = default;

  Bytes family;
  Bytes qualifier;
};

}  // namespace rowscope::browse
