#include "fuzz/targets/damage.h"

#include <array>
#include <bit>

#include "storage/io/byte_reader.h"

namespace rowscope::fuzz {
namespace {

constexpr uint64_t kVarintField = 0;
constexpr uint64_t kFixed64Field = 1;
constexpr uint64_t kSizedField = 2;
constexpr uint64_t kFixed32Field = 5;

struct ProtoField {
  uint64_t wireType() const { return tag & 7; }

  uint64_t tag = 0;
  uint64_t number = 0;
  Bytes bytes;
};

/// Nothing unless all of it is a message.
std::vector<ProtoField> protoFieldsOf(BytesView input) {
  storage::ByteReader reader(input);
  std::vector<ProtoField> fields;
  while (!reader.atEnd()) {
    ProtoField& field = fields.emplace_back(ProtoField{.tag = reader.varint()});
    switch (field.wireType()) {
      case kVarintField:
        field.number = reader.varint();
        break;
      case kFixed64Field:
        field.bytes = reader.bytes(8);
        break;
      case kSizedField:
        field.bytes = reader.bytes(reader.varint());
        break;
      case kFixed32Field:
        field.bytes = reader.bytes(4);
        break;
      default:
        reader.fail();
    }
  }
  return reader.ok() ? fields : std::vector<ProtoField>();
}

Bytes delimited(BytesView bytes) {
  Bytes result;
  storage::appendVarint(result, bytes.size());
  return result.append(bytes);
}

Bytes messageOf(const std::vector<ProtoField>& fields) {
  Bytes message;
  for (const ProtoField& field : fields) {
    storage::appendVarint(message, field.tag);
    if (field.wireType() == kVarintField) storage::appendVarint(message, field.number);
    message += field.wireType() == kSizedField ? delimited(field.bytes) : field.bytes;
  }
  return message;
}

}  // namespace

std::vector<BytesView> splitFrames(BytesView input) {
  std::vector<BytesView> frames;
  for (storage::ByteReader reader(input); !reader.atEnd();) {
    const BytesView start = reader.rest();
    const size_t size = reader.sized<uint32_t>().size();
    if (reader.ok()) frames.push_back(start.substr(0, sizeof(uint32_t) + size));
  }
  return frames;
}

uint64_t Damager::edgeNumber() {
  if (below(3) == 0) return below(8);
  constexpr std::array kBits = {0, 15, 31, 32, 62, 63, 63};
  const uint64_t near = (uint64_t{1} << kBits[below(kBits.size())]) - below(2);
  return below(4) == 0 ? -near : near;
}

Bytes Damager::message(BytesView input) {
  std::vector<ProtoField> fields = protoFieldsOf(input);
  if (fields.empty() && (!input.empty() || below(2) == 0)) return bytes(input);
  if (fields.empty() || below(8) == 0) {
    const uint64_t number = 1 + below(24);
    fields.push_back(below(3) > 0 ? ProtoField{.tag = number << 3 | kVarintField, .number = edgeNumber()}
                                  : ProtoField{.tag = number << 3 | kSizedField, .bytes = message({})});
    return messageOf(fields);
  }
  const auto field = fields.begin() + static_cast<std::ptrdiff_t>(below(fields.size()));
  const size_t choice = below(16);
  if (choice == 0) {
    fields.erase(field);
  } else if (choice == 1) {
    fields.push_back(*field);
  } else if (field->wireType() == kVarintField) {
    field->number = edgeNumber();
  } else if (field->wireType() == kSizedField) {
    field->bytes = choice == 2 ? bytes(field->bytes) : message(field->bytes);
  } else {
    field->bytes =
        toBigEndian(std::rotl(edgeNumber(), 8 * static_cast<int>(below(8)))).substr(0, field->bytes.size());
  }
  return messageOf(fields);
}

Bytes Damager::body(BytesView input, size_t messages) {
  storage::ByteReader reader(input);
  std::vector<Bytes> parts;
  while (parts.size() < messages && !reader.atEnd()) parts.emplace_back(reader.bytes(reader.varint()));
  if (!reader.ok() || parts.empty()) return bytes(input);
  Bytes cells(reader.rest());
  if (!cells.empty() && below(3) == 0) {
    const size_t size = cells.size();
    cells = bytes(cells);
    cells.resize(size);
  } else {
    Bytes& part = below(8) == 0 ? parts.front() : parts.back();
    part = message(part);
  }
  Bytes result;
  for (const Bytes& part : parts) result += delimited(part);
  return result + cells;
}

Bytes Damager::frames(BytesView input, const std::function<Bytes(size_t index, BytesView frame)>& change) {
  const std::vector<BytesView> all = splitFrames(input);
  if (all.empty()) return bytes(input);
  // The first is mostly a greeting, which has less behind it.
  const size_t chosen = std::max(below(all.size()), below(4) == 0 ? 0 : std::min<size_t>(1, all.size() - 1));
  Bytes result;
  for (size_t index = 0; index < all.size(); ++index) {
    if (index != chosen || below(16) == 0) result += all[index];
    if (index == chosen)
      storage::appendSized<uint32_t>(result, change(index, all[index].substr(sizeof(uint32_t))));
  }
  return result;
}

}  // namespace rowscope::fuzz
