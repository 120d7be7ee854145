#pragma once

#include <functional>
#include <random>
#include <vector>

#include "model/bytes.h"

namespace rowscope::fuzz {

/// Makes one change deep inside nested data, and mends every length around it. A change to plain bytes would
/// mostly be refused at the outermost length.
class Damager {
 public:
  using Change = std::function<Bytes(BytesView)>;

  Damager(unsigned seed, Change changeBytes) : random_(seed), changeBytes_(std::move(changeBytes)) {}

  size_t below(size_t bound) { return random_() % bound; }

  Bytes bytes(BytesView input) { return changeBytes_(input); }

  /// Any protobuf message: a field is changed, added, repeated or dropped.
  Bytes message(BytesView input);

  /// `messages` delimited protobuf messages, and then a cell block.
  Bytes body(BytesView input, size_t messages);

  /// Frames that each follow an int32 length. One is changed, or repeated.
  Bytes frames(BytesView input, const std::function<Bytes(size_t index, BytesView frame)>& change);

 private:
  uint64_t edgeNumber();

  std::mt19937 random_;
  Change changeBytes_;
};

/// The whole frames at the start, each with its length.
std::vector<BytesView> splitFrames(BytesView input);

}  // namespace rowscope::fuzz
