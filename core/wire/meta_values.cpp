#include "wire/meta_values.h"

#include "wire/message.h"
#include "wire/names.h"

namespace rowscope::wire {

constexpr BytesView kRegionInfoMark = "PBUF";

Bytes metaValueOf(const RegionInfo& region) {
  pb::RegionInfo message;
  encode(region, message);
  // HBase spells these out.
  message.set_offline(false);
  message.set_split(false);
  message.set_replica_id(0);
  return Bytes(kRegionInfoMark) + message.SerializeAsString();
}

Bytes metaValueOf(TableState state) {
  pb::TableState message;
  encode(state, message);
  return message.SerializeAsString();
}

std::optional<RegionInMeta> parseRegionInMeta(BytesView value) {
  if (!value.starts_with(kRegionInfoMark)) return std::nullopt;
  const auto message = parse<pb::RegionInfo>(value.substr(kRegionInfoMark.size()));
  if (!message) return std::nullopt;
  return RegionInMeta{decode(*message), message->split(), message->replica_id() != 0};
}

}  // namespace rowscope::wire
