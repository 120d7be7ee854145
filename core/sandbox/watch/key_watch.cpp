#include "sandbox/watch/key_watch.h"

#include <algorithm>

namespace rowscope::sandbox {

void KeyWatch::keep(BytesView region, BytesView row, uint32_t weight, bool write) {
  const std::lock_guard lock(mutex_);
  if (ring_.size() < kCapacity) ring_.emplace_back();
  KeySample& sample = ring_[next_++ % kCapacity];
  sample.region = region;
  sample.row = row.substr(0, kMaxSampledKeyBytes);
  sample.weight = weight;
  sample.write = write;
}

KeySamples KeyWatch::read(std::optional<uint64_t> from) const {
  const std::lock_guard lock(mutex_);
  KeySamples answer{.next = next_};
  const uint64_t first = std::clamp<uint64_t>(from.value_or(next_), next_ - ring_.size(), next_);
  answer.samples.reserve(next_ - first);
  for (uint64_t position = first; position < next_; ++position)
    answer.samples.push_back(ring_[position % kCapacity]);
  return answer;
}

}  // namespace rowscope::sandbox
