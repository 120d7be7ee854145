#include "client/buffered_writer.h"

#include <algorithm>
#include <utility>

namespace rowscope::client {
namespace {

/// Cuts near the middle key, so that the halves seldom wait for the same region.
std::vector<std::vector<Action>> halvesOf(std::vector<Action>& actions) {
  constexpr size_t kSampleStep = 32;
  std::vector<BytesView> rows;
  for (size_t index = 0; index < actions.size(); index += kSampleStep) rows.push_back(rowOf(actions[index]));
  std::ranges::sort(rows);
  const Bytes middle(rows[rows.size() / 2]);
  std::vector<std::vector<Action>> halves(2);
  for (auto& half : halves) half.reserve(actions.size() * 2 / 3);
  for (Action& action : actions) halves[rowOf(action) < middle ? 0 : 1].push_back(std::move(action));
  actions.clear();
  return halves;
}

}  // namespace

BufferedWriter::BufferedWriter(Client& client, TableName table, Context context, Sending sending,
                               size_t bufferBytes)
    : client_(client),
      table_(std::move(table)),
      context_(std::move(context)),
      sending_(sending),
      bufferBytes_(bufferBytes) {}

Result<void> BufferedWriter::add(Mutation mutation) {
  bytes_ += sizeof mutation + mutation.cells.bytes().size();
  buffer_.emplace_back(std::move(mutation));
  return bytes_ >= bufferBytes_ ? send() : Result<void>();
}

Result<void> BufferedWriter::flush() {
  if (!buffer_.empty()) RS_TRY(send());
  return finishBatch();
}

void BufferedWriter::abandon() {
  buffer_.clear();
  bytes_ = 0;
  static_cast<void>(finishBatch());
}

Result<void> BufferedWriter::send() {
  const size_t count = buffer_.size();
  std::vector<std::vector<Action>> parts;
  if (sending_ == Sending::InHalves) {
    parts = halvesOf(buffer_);
  } else {
    parts.push_back(std::exchange(buffer_, {}));
  }
  bytes_ = 0;
  RS_TRY(finishBatch());
  for (auto& part : parts) {
    if (part.empty()) continue;
    inFlight_.push_back(std::async(std::launch::async, [this, actions = std::move(part)]() mutable {
      return client_.batch(table_, std::move(actions), context_);
    }));
  }
  buffer_.reserve(count);
  return {};
}

Result<void> BufferedWriter::finishBatch() {
  Result<void> outcome;
  for (auto& part : std::exchange(inFlight_, {})) {
    for (const auto& result : part.get()) {
      if (result) {
        ++acknowledged_;
      } else if (outcome) {
        outcome = result.error();
      }
    }
  }
  return outcome;
}

}  // namespace rowscope::client
