#include "sandbox/cluster/snapshot_transfer.h"

#include <algorithm>

#include "sandbox/catalog/record_codec.h"
#include "sandbox/cluster/cluster_state.h"
#include "sandbox/master/procedures.h"
#include "sandbox/master/schema_checks.h"
#include "storage/hfile/hfile_reader.h"

namespace rowscope::sandbox {
namespace {

constexpr std::string_view kManifestName = "manifest.json";
constexpr uint64_t kMaxManifestBytes = 256 << 20;

Result<std::filesystem::path> snapshotFolder(const std::string& text) {
  std::filesystem::path folder = text;
  if (folder.is_absolute()) return folder;
  return makeError(ErrorCode::InvalidArgument, "A snapshot's folder must be an absolute path, not '{}'",
                   text);
}

Result<void> writeExport(ClusterState& state, const SnapshotRecord& snapshot,
                         const std::filesystem::path& folder, const api::Context& context,
                         std::set<std::string>& written) {
  for (const std::string& path : filesOf(snapshot)) {
    RS_TRY(context.check());
    const std::string copy = folder / std::filesystem::path(path).filename();
    if (written.insert(copy).second) RS_TRY(storage::copyFile(state.files, path, state.files, copy));
  }
  RS_TRY(state.files.syncFolder(folder));
  return state.files.writeAtomically(folder / kManifestName, encodeManifest(snapshot));
}

Result<SnapshotRecord> readManifest(ClusterState& state, const std::filesystem::path& folder) {
  RS_LET(const auto file, state.files.openForReading(folder / kManifestName));
  RS_LET(const uint64_t size, file->size());
  if (size > kMaxManifestBytes) return Error(ErrorCode::Corrupt, "it is larger than 256 MB");
  Bytes text(size, '\0');
  RS_TRY(file->readExactly(0, text));
  RS_LET(SnapshotRecord snapshot, decodeManifest(text, folder));

  RS_TRY(validateSnapshotName(snapshot.description.name));
  RS_LET(snapshot.schema, acceptSchema(snapshot.schema, state.members.settings()));
  snapshot.description.table = snapshot.schema.name;
  std::vector<RegionInfo> regions;
  for (const RegionRecord& region : snapshot.regions) regions.push_back(region.info);
  if (!tileKeySpace(regions)) return Error(ErrorCode::Corrupt, "its regions do not cover every key once");
  return snapshot;
}

Result<void> verifyStoreFile(storage::FileSystem& files, const std::string& path) {
  RS_LET(const auto reader, storage::HFileReader::open(files, path));
  return reader->verify();
}

}  // namespace

Result<void> exportSnapshot(ClusterState& state, const api::ExportSnapshot& request,
                            const api::Context& context) {
  RS_LET(const auto folder, snapshotFolder(request.folder));
  SnapshotRecord snapshot;
  std::vector<StoreFiles::Pin> pins;  // The snapshot may be deleted meanwhile.
  {
    const auto view = state.catalog.read();
    RS_LET(const SnapshotRecord* found, view->snapshot(request.name));
    snapshot = *found;
    for (const std::string& path : filesOf(snapshot)) pins.push_back(state.catalog.storeFiles().pin(path));
  }
  RS_TRY(state.files.createFolders(folder));
  RS_LET(const auto entries, state.files.list(folder));
  if (!entries.empty()) {
    return makeError(ErrorCode::InvalidArgument, "{} is not empty. Export to a new folder.", folder.string());
  }
  std::set<std::string> written;
  if (auto outcome = writeExport(state, snapshot, folder, context, written); !outcome) {
    for (const std::string& path : written) (void)state.files.remove(path);
    return outcome;
  }
  state.events.record({.kind = Event::Kind::Snapshot,
                       .what = Phrase::tr("exported snapshot {0} to {1}", request.name, folder.string()),
                       .reason = clientAsked()});
  return {};
}

Result<std::string> importSnapshot(ClusterState& state, const api::ImportSnapshot& request,
                                   const api::Context& context) {
  RS_LET(const auto folder, snapshotFolder(request.folder));
  auto snapshot = readManifest(state, folder);
  if (!snapshot) return snapshot.error().during(fmt::format("Reading {}", (folder / kManifestName).string()));
  std::string name = snapshot->description.name;
  RS_TRY(state.catalog.read()->requireNewSnapshot(name));

  std::map<std::string, std::string> copies;
  std::vector<StoreFiles::Pin> pins;  // They delete the copies unless the catalog takes them.
  for (RegionRecord& region : snapshot->regions) {
    for (StoreFileEntry& file : region.files) {
      std::string& copy = copies[file.path];
      if (copy.empty()) {
        RS_TRY(context.check());
        RS_TRY(verifyStoreFile(state.files, file.path));
        copy = state.catalog.storeFiles().newPath();
        pins.push_back(state.catalog.storeFiles().pin(copy));
        RS_TRY(storage::copyFile(state.files, file.path, state.files, copy));
      }
      file.path = copy;
    }
  }
  RS_TRY(state.files.syncFolder(state.folder.data()));
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) {
    change.put.emplace_back(*snapshot);
    return contents.requireNewSnapshot(name);
  }));
  state.events.record({.kind = Event::Kind::Snapshot,
                       .what = Phrase::tr("imported snapshot {0} from {1}", name, folder.string()),
                       .reason = clientAsked()});
  return name;
}

}  // namespace rowscope::sandbox
