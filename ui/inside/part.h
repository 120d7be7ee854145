#pragma once

#include <string>

#include "api/outline.h"
#include "api/trace.h"

namespace rowscope::ui {

/// Names one thing in the picture. What is in a region does not name its server, and so stays the same part
/// when the region moves.
struct InsidePart {
  enum class Kind : uint8_t {
    Client,
    Coordinator,
    Master,
    Server,
    Wal,
    Cache,
    Waiting,
    Region,
    Store,
    MemStore,
    File
  };

  /// Where a step of a trace happened.
  static InsidePart of(const api::TraceStep& step);

  Kind kind = Kind::Client;
  ServerName server;
  Bytes region;
  Bytes family;
  std::string file;

  auto operator<=>(const InsidePart&) const = default;
};

/// What the outline has on a part. Null where the part is not in such a thing, or is gone.
struct PartPlace {
  PartPlace(const api::ClusterOutline& cluster, const InsidePart& part);

  const api::MasterOutline* master = nullptr;
  const api::ServerOutline* server = nullptr;
  const api::RegionOutline* region = nullptr;
  const api::StoreOutline* store = nullptr;
};

}  // namespace rowscope::ui
