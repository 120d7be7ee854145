#pragma once

#include <google/protobuf/arena.h>

#include <array>
#include <unordered_map>

#include "hbase/server/link.h"
#include "hbase/server/seat.h"
#include "wire/cells.h"

namespace rowscope::hbase::serving {

/// Where a client wants the cells of its answers: in a block after the message, or inside it.
enum class CellForm : uint8_t {
  Blocks,
  BlocksForManyRows,  ///< As before HBase 1.3, a lone Get or Mutate has them inside.
  Inside,
};

/// The way back for one call. Exactly one of its copies must send or fail, and then leave the seat alone,
/// since the server waits for nothing else when it stops.
struct Responder {
  void send(const google::protobuf::MessageLite& result, const wire::CellRuns& cells = {}) const;
  void fail(Error error) const;

  std::shared_ptr<Link> link;
  Seat* seat = nullptr;
  size_t weight = 0;
  uint32_t callId = 0;
  CellForm form = CellForm::Blocks;
};

/// Replaces `result`'s count of cells with the cells themselves.
void putCellsInside(const Row& row, pb::Result& result);

/// A call whose header has been read. It lives only until its method returns.
class Incoming {
 public:
  Incoming(Responder responder, api::Context context, BytesView parameter, BytesView cells);

  /// The message lives as long as the call does.
  template <class Message>
  Result<const Message*> parameter() {
    Message* message = google::protobuf::Arena::CreateMessage<Message>(&arena_);
    RS_TRY(parseInto(*message));
    return message;
  }

  Result<CellBlock> cells() const { return CellBlock::parse(nullptr, cells_); }
  Seat& seat() const { return *responder.seat; }

  const Responder responder;
  const api::Context context;

 private:
  Result<void> parseInto(google::protobuf::MessageLite& message);

  BytesView parameter_;
  BytesView cells_;
  alignas(std::max_align_t) std::array<char, 4096> firstBlock_;
  google::protobuf::Arena arena_;
};

/// It either fails, or sees to it that the responder answers.
using Method = Result<void> (*)(Incoming& call);
using Methods = std::unordered_map<std::string_view, Method>;

const Methods& clientService();
const Methods& adminService();
const Methods& masterService();
const Methods& registryService();

// The parts of those that have files of their own.
Result<void> serveMulti(Incoming& call);
Methods bulkMethods();
Methods masterQueries();

}  // namespace rowscope::hbase::serving
