#include "ui/inside/part.h"

namespace rowscope::ui {

InsidePart InsidePart::of(const api::TraceStep& step) {
  using Part = api::TraceStep::Part;
  switch (step.part) {
    case Part::Client:
      return {Kind::Client};
    case Part::Server:
      return {Kind::Server, step.server};
    case Part::Wal:
      return {Kind::Wal, step.server};
    case Part::BlockCache:
      return {Kind::Cache, step.server};
    case Part::MemStore:
      return {Kind::MemStore, {}, step.region, step.family};
    case Part::HFile:
    case Part::BloomFilter:
      return {Kind::File, {}, step.region, step.family, step.file};
    case Part::Merge:
      if (step.cell)
        return {step.file.empty() ? Kind::MemStore : Kind::File, {}, step.region, step.family, step.file};
      if (!step.family.empty()) return {Kind::Store, {}, step.region, step.family};
      break;
    case Part::Meta:
    case Part::Region:
      break;
  }
  return {Kind::Region, {}, step.region};
}

PartPlace::PartPlace(const api::ClusterOutline& cluster, const InsidePart& part) {
  for (const api::MasterOutline& each : cluster.masters) {
    if (each.name == part.server) master = &each;
  }
  for (const api::RegionOutline& each : cluster.unassigned) {
    if (each.name == part.region) region = &each;
  }
  for (const api::ServerOutline& each : cluster.servers) {
    if (each.name == part.server) server = &each;
    for (const api::RegionOutline& held : each.regions) {
      if (held.name != part.region) continue;
      server = &each;
      region = &held;
    }
  }
  if (!region) return;
  for (const api::StoreOutline& each : region->stores) {
    if (each.family == part.family) store = &each;
  }
}

}  // namespace rowscope::ui
