#pragma once

#include <functional>

#include "browse/changes.h"
#include "client/client.h"

// Checking staged changes against what is stored now, and writing them.

namespace rowscope::browse {

struct Verdict {
  enum class Kind : uint8_t {
    Unchecked,
    Ready,
    Conflict,       ///< The target is no longer as it was seen.
    BehindVersion,  ///< A version with a newer timestamp would hide the change, or outlive the delete.
    BehindMarker,   ///< A delete marker would hide it.
    Expired,        ///< Its timestamp is older than the family's time to live.
    Failed,
    Applied,
    AppliedButHidden,  ///< Written, yet a read afterwards does not show it.
  };

  bool wasWritten() const { return kind == Kind::Applied || kind == Kind::AppliedButHidden; }

  Kind kind = Kind::Unchecked;
  std::optional<CellPreview> cause;  ///< The cell or the marker in the way. Nothing if a seen cell is gone.
  /// The same change, made to go through: over the other's value, or with a timestamp that is new enough.
  std::optional<Change> remedy;
  std::optional<Error> failure;
  std::optional<script::WriteRow> sent;
};

/// Called with the number of changes that are done.
using ChangeProgress = std::function<void(size_t done)>;

/// A verdict for each change. Nothing is written.
std::vector<Verdict> checkChanges(client::Client& client, const TableSchema& table,
                                  const std::vector<Change>& changes, const ChangeProgress& progress = {},
                                  const api::Context& context = {});

/// Writes nothing unless every change is ready. Then writes them in order, each only if its target is still
/// the same, and stops at the first that is not, that fails, or that finds the context cancelled.
std::vector<Verdict> applyChanges(client::Client& client, const TableSchema& table,
                                  const std::vector<Change>& changes, const ChangeProgress& progress = {},
                                  const api::Context& context = {});

/// What a program would send for the changes. A cell's is conditional if its old value is at hand.
script::Requests requestsFor(const TableName& table, const std::vector<Change>& changes);

}  // namespace rowscope::browse
