#include "sandbox/watch/region_cuts.h"

#include <algorithm>
#include <map>

namespace rowscope::sandbox {
namespace {

constexpr size_t kLandmarksPerSource = 2048;
constexpr uint64_t kLargestWalkedFile = 4 << 20;
constexpr int kHalvings = 7;

/// Keys, each with about how many bytes lie from it to the next of its source.
using Landmarks = std::map<Bytes, double>;

void addLandmarks(std::vector<Bytes> rows, uint64_t bytes, Landmarks& landmarks) {
  for (Bytes& row : rows)
    landmarks[std::move(row)] += static_cast<double>(bytes) / static_cast<double>(rows.size());
}

Result<void> halveFile(const storage::HFileReader& file, const Bytes& start, const Bytes& end, int times,
                       std::vector<Bytes>& rows) {
  if (times == 0) return {};
  RS_LET(const auto portion, file.portion(start, end));
  if (portion.midRow <= start || (!end.empty() && portion.midRow >= end)) return {};
  rows.push_back(portion.midRow);
  RS_TRY(halveFile(file, start, portion.midRow, times - 1, rows));
  return halveFile(file, portion.midRow, end, times - 1, rows);
}

/// A large file's index is fine enough. A small one has too few blocks, and is quick to read.
Result<std::vector<Bytes>> rowsAcross(const StoreFile& file) {
  RS_LET(const auto* reader, file.reader());
  std::vector<Bytes> rows;
  if (file.entry().bytes > kLargestWalkedFile) {
    RS_TRY(halveFile(*reader, file.entry().startKey, file.entry().endKey, kHalvings, rows));
    return rows;
  }
  RS_LET(const auto cursor, file.cursor({}));
  const uint64_t stride = reader->info().cellCount / kLandmarksPerSource + 1;
  uint64_t position = 0;
  for (cursor->seek(firstOn({})); cursor->valid(); cursor->next()) {
    if (position++ % stride == 0) rows.emplace_back(cursor->cell().row);
  }
  RS_TRY(cursor->status());
  return rows;
}

}  // namespace

Result<std::vector<Bytes>> cutsOf(const Region& region, uint32_t parts) {
  RS_LET(const RegionSnapshot snapshot, region.snapshot());
  const auto bytesOf = [](const Store& store) {
    return store.fileBytes() + store.flushingBytes() + store.active->bytes();
  };
  std::vector<Bytes> cuts;
  if (snapshot.view->stores.empty()) return cuts;
  const Store& store = *std::ranges::max_element(snapshot.view->stores, {}, bytesOf);

  Landmarks landmarks;
  addLandmarks(store.active->someRows(kLandmarksPerSource), store.active->bytes(), landmarks);
  for (const auto& memStore : store.flushing)
    addLandmarks(memStore->someRows(kLandmarksPerSource), memStore->bytes(), landmarks);
  for (const StoreFilePtr& file : store.files) {
    RS_LET(auto rows, rowsAcross(*file));
    addLandmarks(std::move(rows), file->entry().bytes, landmarks);
  }

  // The versions of a hot row are not to stretch it over the whole region.
  double total = 0;
  for (const auto& [row, bytes] : landmarks) total += bytes;
  const double most = 8 * total / static_cast<double>(std::max<size_t>(landmarks.size(), 1));
  total = 0;
  for (auto& [row, bytes] : landmarks) total += bytes = std::min(bytes, most);

  double before = 0;
  for (const auto& [row, bytes] : landmarks) {
    if (cuts.size() + 1 >= parts) break;
    const Bytes cut = row.substr(0, kMaxSampledKeyBytes);
    const bool rises = cut > (cuts.empty() ? region.info().startKey : cuts.back());
    if (rises && before * parts >= total * static_cast<double>(cuts.size() + 1)) cuts.push_back(cut);
    before += bytes;
  }
  return cuts;
}

}  // namespace rowscope::sandbox
