#pragma once

#include <vector>

#include "model/schema.h"

namespace rowscope::browse {

/// What a change of schema does beyond setting an attribute.
struct Effect {
  enum class Kind : uint8_t {
    // These can drop cells for good.
    FewerVersions,
    ShorterLife,
    FewerMinVersions,
    ForgetsDeleted,
    OtherVersionRules,
    // These cost speed or safety.
    ManyFamilies,
    NoBloomFilter,
    NoBlockCache,
    StopsReplicating,
    WeakerLog,
    ReadOnly,
    NoCompaction,
    NoSplits,
    // These are only worth knowing.
    KeepsMore,
    OnlyNewFiles,
    OnlyNewWrites,
  };

  bool dropsCells() const { return kind < Kind::ManyFamilies; }
  bool costs() const { return !dropsCells() && kind < Kind::KeepsMore; }
  auto operator<=>(const Effect&) const = default;

  Kind kind;
  Bytes family;  ///< Empty for the whole table.
};

/// Each family has a MemStore and files of its own in every region, so from this many on they add up.
constexpr size_t kManyFamilies = 4;

/// The gravest first. For a new table, `before` is empty.
std::vector<Effect> effectsOf(const TableSchema& before, const TableSchema& after);

}  // namespace rowscope::browse
