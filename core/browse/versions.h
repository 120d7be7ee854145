#pragma once

#include "browse/preview.h"
#include "client/client.h"

namespace rowscope::browse {

constexpr size_t kMaxHistory = 1000;

struct CellAddress {
  TableName table;
  Bytes row;
  Column column;

  bool operator==(const CellAddress&) const = default;
};

/// One stored version of a column, or one delete marker that bears on it.
struct Version {
  enum class State : uint8_t {
    Current,
    Older,    ///< A read that asks for more versions returns it.
    Deleted,  ///< A marker hides it.
    Expired,  ///< It has outlived the family's time to live.
    Excess,   ///< It is beyond the versions that the family keeps.
    Marker,
  };

  CellPreview cell;
  State state = State::Current;
};

struct CellHistory {
  /// Null if reads find no such cell.
  const CellPreview* current() const;

  std::vector<Version> versions;  ///< Newest first, with the markers of the column and of its family.
  bool cut = false;               ///< There are more than kMaxHistory.
};

/// Whether a delete marker of the column, or of its family, hides a version with this timestamp.
bool hides(const CellPreview& marker, int64_t timestamp);

/// All that is stored of a column until a compaction drops it. Values stay on the server if they are large.
/// `family` only serves to say why a version is not shown, so its defaults will do.
Result<CellHistory> readHistory(client::Client& client, const CellAddress& address,
                                const FamilyOptions& family, const api::Context& context = {});

/// The raw scan for a column's own versions and markers.
Scan scanOfStoredVersions(const CellAddress& address);

/// The whole value of one version, even a hidden one. Nothing if it is gone.
Result<std::optional<Bytes>> readValue(client::Client& client, const CellAddress& address, int64_t timestamp,
                                       const api::Context& context = {});

/// The defaults if the schema lacks the family, as it does for a user who may not describe the table.
FamilyOptions optionsOf(const TableSchema& schema, BytesView family);

}  // namespace rowscope::browse
