#include "lessons/lab/journal.h"

#include "storage/io/byte_reader.h"

namespace rowscope::lessons {

void appendEntry(Bytes& journal, const Entry& entry) {
  storage::appendSized<uint8_t>(journal, entry.name);
  appendBigEndian(journal, entry.timeMs);
  storage::appendSized<uint32_t>(journal, entry.server.empty() ? "" : entry.server.text());
  storage::appendVarint(journal, entry.nonce.group);
  storage::appendVarint(journal, entry.nonce.value);
  storage::appendSized<uint32_t>(journal, entry.body);
}

Result<Entry> takeEntry(BytesView& journal) {
  storage::ByteReader reader(journal);
  Entry entry{.name = reader.sized<uint8_t>(),
              .timeMs = reader.bigEndian<int64_t>(),
              .server = ServerName::parse(reader.sized<uint32_t>()).value_or(ServerName()),
              .nonce = {reader.varint(), reader.varint()},
              .body = reader.sized<uint32_t>()};
  if (!reader.ok()) return Error(ErrorCode::Corrupt, "The journal ends in the middle of a request");
  journal = reader.rest();
  return entry;
}

}  // namespace rowscope::lessons
