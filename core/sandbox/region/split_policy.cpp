#include "sandbox/region/split_policy.h"

#include <algorithm>
#include <cmath>

#include "model/units.h"

namespace rowscope::sandbox {

std::optional<Phrase> reasonToSplit(const TableOptions& table, uint64_t fileBytes, size_t tableRegions) {
  if (table.splitPolicy == SplitPolicy::Disabled || table.name.isMeta()) return std::nullopt;
  const Settings& settings = table.settings;
  if (fileBytes > static_cast<uint64_t>(settings.maxFileBytes)) {
    return Phrase::tr("its files ({0}) outgrew hbase.hregion.max.filesize ({1})", sizeText(fileBytes),
                      sizeText(settings.maxFileBytes));
  }
  const bool splitsEarly = table.splitPolicy == SplitPolicy::IncreasingToUpperBound ||
                           (table.splitPolicy == SplitPolicy::Stepping && tableRegions == 1);
  const double limit = 2.0 * static_cast<double>(settings.flushBytes) * std::pow(tableRegions, 3);
  if (!splitsEarly || static_cast<double>(fileBytes) <= limit) return std::nullopt;
  return Phrase::tr(
      "its files ({0}) outgrew {1}, the limit while the table has {2} region{2:s} on this server",
      sizeText(fileBytes), sizeText(static_cast<uint64_t>(limit)), tableRegions);
}

Result<std::optional<Bytes>> findSplitPoint(const RegionInfo& region, const RegionView& view) {
  const auto store = std::ranges::max_element(view.stores, {}, &Store::fileBytes);
  if (store == view.stores.end() || store->files.empty()) return std::nullopt;
  const StoreFilePtr file =
      std::ranges::max(store->files, {}, [](const StoreFilePtr& each) { return each->entry().bytes; });
  const StoreFileEntry& entry = file->entry();
  RS_LET(const auto* reader, file->reader());
  RS_LET(const auto portion, reader->portion(entry.startKey, entry.endKey));
  const Bytes& middle = portion.midRow;
  if (middle <= region.startKey || !region.contains(middle)) return std::nullopt;

  RS_LET(const auto cursor, file->cursor({}));
  cursor->seek(firstOn({}));
  const bool rowsBefore = cursor->valid() && cursor->cell().row < middle;
  cursor->seekToRowBefore({});
  const bool rowsAfter = cursor->valid() && cursor->cell().row > middle;
  RS_TRY(cursor->status());
  return rowsBefore && rowsAfter ? std::optional(middle) : std::nullopt;
}

}  // namespace rowscope::sandbox
