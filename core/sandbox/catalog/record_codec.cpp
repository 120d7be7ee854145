#include "sandbox/catalog/record_codec.h"

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace rowscope::sandbox {
namespace {

using Json = nlohmann::json;

constexpr int kManifestFormat = 1;

/// In the order of Record's alternatives.
constexpr std::array<std::string_view, std::variant_size_v<Record>> kRecordKinds = {
    "cluster", "namespace", "table", "region", "snapshot", "peer"};

// Each type's fields are listed once, for writing and for reading.

void listFields(auto& field, ClusterRecord& cluster) {
  field("id", cluster.id);
  field("balancerOn", cluster.balancerOn);
  field("settings", cluster.settings);
  field("lastRegionId", cluster.lastRegionId);
  field.unlessZero("clockAheadMs", cluster.clockAheadMs);
}

void listFields(auto& field, Namespace& space) {
  field("name", space.name);
  field("configuration", space.configuration);
}

void listFields(auto& field, FamilySchema& family) {
  field("name", family.name);
  field("attributes", family.attributes);
  field("configuration", family.configuration);
}

void listFields(auto& field, TableSchema& schema) {
  field("name", schema.name);
  field("families", schema.families);
  field("attributes", schema.attributes);
  field("configuration", schema.configuration);
}

void listFields(auto& field, TableRecord& table) {
  field("schema", table.schema);
  field("enabled", table.enabled);
}

void listFields(auto& field, StoreFileEntry& file) {
  field("family", file.family);
  field.fileName("file", file.path);
  field("bytes", file.bytes);
  field("maxSequence", file.maxSequence);
  field("createdMs", file.createdMs);
  field("bulkLoaded", file.bulkLoaded);
  field("major", file.major);
  field("startKey", file.startKey);
  field("endKey", file.endKey);
}

void listFields(auto& field, RegionRecord& region) {
  field("table", region.info.table);
  field("startKey", region.info.startKey);
  field("endKey", region.info.endKey);
  field("id", region.info.id);
  field("flushedSequence", region.flushedSequence);
  field("port", region.port);
  field("files", region.files);
}

void listFields(auto& field, SnapshotRecord& snapshot) {
  field("name", snapshot.description.name);
  field("table", snapshot.description.table);
  field("createdMs", snapshot.description.createdMs);
  field("ttlSeconds", snapshot.description.ttlSeconds);
  field("schema", snapshot.schema);
  field("regions", snapshot.regions);
}

void listFields(auto& field, api::TableSelection& selection) {
  field("namespaces", selection.namespaces);
  field("tables", selection.tables);
}

void listFields(auto& field, PeerRecord& record) {
  field("id", record.peer.id);
  field("clusterKey", record.peer.clusterKey);
  field("enabled", record.peer.enabled);
  field("replicateAll", record.peer.replicateAll);
  field("included", record.peer.included);
  field("excluded", record.peer.excluded);
  field("bandwidth", record.peer.bandwidth);
  field("shipped", record.shipped);
}

struct FieldWriter {
  template <class T>
  static Json write(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      return value;
    } else if constexpr (std::is_same_v<const T, const std::string>) {
      return escapeBytes(value);
    } else if constexpr (std::is_same_v<const T, const TableName>) {
      return escapeBytes(value.text());
    } else if constexpr (requires { typename T::mapped_type; }) {
      Json map = Json::object();
      for (auto& [key, entry] : value) map[write(key).template get<std::string>()] = write(entry);
      return map;
    } else if constexpr (requires { value.begin(); }) {
      Json list = Json::array();
      for (auto& entry : value) list.push_back(write(entry));
      return list;
    } else {
      FieldWriter writer;
      listFields(writer, value);
      return std::move(writer.object);
    }
  }
  void operator()(const char* name, auto& value) { object[name] = write(value); }
  void unlessZero(const char* name, int64_t value) {
    if (value != 0) object[name] = value;
  }
  void fileName(const char* name, const std::string& path) {
    object[name] = path.substr(path.rfind('/') + 1);
  }

  Json object;
};

/// Throws where a field is missing or has another type.
struct FieldReader {
  template <class T>
  void read(const Json& source, T& value) const {
    if constexpr (std::is_arithmetic_v<T>) {
      source.get_to(value);
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, TableName>) {
      value = unescapeBytes(source.get_ref<const std::string&>());
    } else if constexpr (requires { typename T::mapped_type; }) {
      for (const auto& [key, entry] : source.get_ref<const Json::object_t&>()) {
        read(entry, value[unescapeBytes(key)]);
      }
    } else if constexpr (requires { value.begin(); }) {
      for (const Json& entry : source.get_ref<const Json::array_t&>()) read(entry, value.emplace_back());
    } else {
      const FieldReader reader{source, dataFolder};
      listFields(reader, value);
    }
  }
  void operator()(const char* name, auto& value) const { read(object.at(name), value); }
  void unlessZero(const char* name, int64_t& value) const { value = object.value(name, int64_t{0}); }
  void fileName(const char* name, std::string& path) const {
    const auto& file = object.at(name).get_ref<const std::string&>();
    if (file.empty() || file.starts_with('.') || file.find('/') != std::string::npos) {
      throw std::invalid_argument("a store file is named outside its folder");
    }
    path = dataFolder / file;
  }

  const Json& object;
  const std::filesystem::path& dataFolder;
};

/// Refuses deep nesting, which would overflow the stack when the value is printed.
Json parseShallowJson(std::string_view text) {
  constexpr int kMaxDepth = 16;
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > kMaxDepth) throw std::invalid_argument("it is nested too deeply");
    return true;
  });
}

template <size_t Index = 0>
Record emptyRecord(std::string_view kind) {
  if constexpr (Index == kRecordKinds.size()) {
    throw std::invalid_argument("its kind is unknown");
  } else {
    return kind == kRecordKinds[Index] ? Record(std::in_place_index<Index>) : emptyRecord<Index + 1>(kind);
  }
}

}  // namespace

std::string_view kindOf(const Record& record) { return kRecordKinds[record.index()]; }

std::string nameOf(const Record& record) {
  struct Namer {
    Bytes operator()(const ClusterRecord& /*cluster*/) const { return {}; }
    Bytes operator()(const Namespace& space) const { return space.name; }
    Bytes operator()(const TableRecord& table) const { return table.schema.name.text(); }
    Bytes operator()(const RegionRecord& region) const {
      return region.info.table.text() + ',' + region.info.startKey;
    }
    Bytes operator()(const SnapshotRecord& snapshot) const { return snapshot.description.name; }
    Bytes operator()(const PeerRecord& peer) const { return peer.peer.id; }
  };
  return escapeBytes(std::visit(Namer(), record));
}

std::string encodeRecord(const Record& record) {
  return std::visit([](auto copy) { return FieldWriter::write(copy); }, record).dump();
}

Result<Record> decodeRecord(std::string_view kind, std::string_view text,
                            const std::filesystem::path& dataFolder) try {
  const Json source = Json::parse(text);
  Record record = emptyRecord(kind);
  std::visit([&](auto& value) { FieldReader{source, dataFolder}.read(source, value); }, record);
  return record;
} catch (const std::exception& problem) {
  return makeError(ErrorCode::Corrupt, "a {} record cannot be read: {}", escapeBytes(kind), problem.what());
}

std::string encodeManifest(const SnapshotRecord& snapshot) {
  SnapshotRecord copy = snapshot;
  const Json body = FieldWriter::write(copy);
  return Json{{"format", kManifestFormat}, {"md5", toHex(md5(body.dump()))}, {"snapshot", body}}.dump(1) +
         '\n';
}

Result<SnapshotRecord> decodeManifest(std::string_view text, const std::filesystem::path& dataFolder) try {
  const Json manifest = parseShallowJson(text);
  if (const auto format = manifest.at("format").get<int64_t>(); format > kManifestFormat) {
    return makeError(ErrorCode::NewerFormat, "it has format {}, and this Rowscope reads up to {}", format,
                     kManifestFormat);
  }
  const Json& body = manifest.at("snapshot");
  if (manifest.at("md5") != toHex(md5(body.dump()))) throw std::invalid_argument("its checksum is wrong");
  SnapshotRecord snapshot;
  FieldReader{body, dataFolder}.read(body, snapshot);
  return snapshot;
} catch (const std::exception& problem) {
  return makeError(ErrorCode::Corrupt, "it is damaged: {}", problem.what());
}

}  // namespace rowscope::sandbox
