#include "hbase/server/incoming.h"

#include <new>

#include "hbase/rpc/framing.h"
#include "wire/errors.h"
#include "wire/message.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::hbase::serving {
namespace {

/// Two bytes on the wire can stand for a hundred in memory, so a parse has a budget of its own. It holds a
/// batch of some 300,000 puts; the bytes of keys and values do not count.
constexpr size_t kParseBudget = 64 << 20;
constexpr size_t kLargestArenaBlock = 256 << 10;

thread_local size_t parseBudgetLeft = 0;

void* allocateWithinBudget(size_t bytes) {
  // An arena has no other way to hear that a block is refused.
  if (bytes > parseBudgetLeft) throw std::bad_alloc();
  parseBudgetLeft -= bytes;
  return ::operator new(bytes);
}

google::protobuf::ArenaOptions budgetedArena(std::span<char> firstBlock) {
  parseBudgetLeft = kParseBudget;
  google::protobuf::ArenaOptions options;
  options.initial_block = firstBlock.data();
  options.initial_block_size = firstBlock.size();
  options.max_block_size = kLargestArenaBlock;
  options.block_alloc = allocateWithinBudget;
  options.block_dealloc = [](void* block, size_t) { ::operator delete(block); };
  return options;
}

void sendFrame(const Responder& responder, const pb::ResponseHeader& header,
               const google::protobuf::MessageLite* result, const wire::CellRuns& cells) {
  Bytes head(sizeof(uint32_t), '\0');
  wire::appendDelimited(head, header);
  if (result) wire::appendDelimited(head, *result);
  const size_t length = head.size() - sizeof(uint32_t) + cells.bytes();
  if (length > kMaxResponseLength) {
    return responder.fail(
        makeError(ErrorCode::RowTooBig, "The answer exceeds {} MB", kMaxResponseLength >> 20));
  }
  storeBigEndian(head.data(), static_cast<uint32_t>(length));
  responder.link->answer(responder.weight, head, cells.runs());
}

}  // namespace

void Responder::send(const google::protobuf::MessageLite& result, const wire::CellRuns& cells) const {
  pb::ResponseHeader header;
  header.set_call_id(callId);
  if (cells.bytes() > 0) header.mutable_cell_block_meta()->set_length(cells.bytes());
  sendFrame(*this, header, &result, cells);
}

void Responder::fail(Error error) const {
  pb::ResponseHeader header;
  header.set_call_id(callId);
  wire::encodeError(seat->site.publicError(std::move(error)), *header.mutable_exception());
  sendFrame(*this, header, nullptr, {});
}

void putCellsInside(const Row& row, pb::Result& result) {
  result.clear_associated_cell_count();
  if (row.exists) result.set_exists(*row.exists);
  if (row.partial) result.set_partial(true);
  for (const Cell cell : row.cells) {
    pb::Cell& message = *result.add_cell();
    message.set_row(Bytes(cell.row));
    message.set_family(Bytes(cell.family));
    message.set_qualifier(Bytes(cell.qualifier));
    message.set_timestamp(cell.timestamp);
    message.set_cell_type(static_cast<pb::Cell::Type>(cell.type));
    message.set_value(Bytes(cell.value));
  }
}

Incoming::Incoming(Responder responder, api::Context context, BytesView parameter, BytesView cells)
    : responder(std::move(responder)),
      context(std::move(context)),
      parameter_(parameter),
      cells_(cells),
      arena_(budgetedArena(firstBlock_)) {}

Result<void> Incoming::parseInto(google::protobuf::MessageLite& message) {
  try {
    // A call without a parameter has an empty one.
    return parameter_.empty() ? wire::parse({}, message) : wire::takeDelimited(parameter_, message);
  } catch (const std::bad_alloc&) {
    return makeError(ErrorCode::RequestTooBig,
                     "The request has so many parts that they need more than {} MB. Send smaller batches",
                     kParseBudget >> 20);
  }
}

}  // namespace rowscope::hbase::serving
