#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <random>
#include <string>
#include <string_view>

// The one loop that drives both the sandbox and RocksDB, in one thread, with one cell a row.

namespace rowscope::bench {

constexpr size_t kStoreCacheBytes = 512 << 20;
constexpr std::array<std::string_view, 5> kStorePhases = {
    "random writes, log not synced", "random writes, each synced",
    "random reads from memory tables and files", "random reads after a full compaction", "rows scanned"};

struct StoreRun {
  std::array<double, kStorePhases.size()> perSecond{};
  uint64_t digest = 0;  ///< Of all that was read.
};

/// A Store has put(key, value, synced), get(key, use), scan(use) and compact().
template <class Store>
StoreRun driveStore(Store& store, uint64_t rows) {
  StoreRun run;
  std::mt19937_64 random(7);
  std::string key(16, 0);
  std::string value(100, 0);
  const auto keyOf = [&](uint64_t row) -> const std::string& {
    uint64_t bits = (row + 1) * 0x9E3779B97F4A7C15;
    for (char& digit : key) digit = "0123456789abcdef"[(bits = bits << 4 | bits >> 60) & 15];
    return key;
  };
  const auto use = [&](std::string_view found) {
    run.digest = run.digest * 31 + static_cast<uint8_t>(found.at(3));
  };
  const auto time = [&](size_t phase, uint64_t operations, const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    run.perSecond.at(phase) = static_cast<double>(operations) /
                              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const auto write = [&](uint64_t from, uint64_t to, bool synced) {
    for (uint64_t row = from; row < to; ++row) {
      value[3] = value[row % value.size()] = static_cast<char>(random());
      store.put(keyOf(row), value, synced);
    }
  };
  const uint64_t all = rows + rows / 200;
  const auto read = [&] {
    for (uint64_t i = 0; i < rows / 2; ++i) store.get(keyOf(random() % all), use);
  };

  time(0, rows, [&] { write(0, rows, false); });
  time(1, all - rows, [&] { write(rows, all, true); });
  time(2, rows / 2, read);
  store.compact();
  read();
  time(3, rows / 2, read);
  time(4, all, [&] { store.scan(use); });
  return run;
}

}  // namespace rowscope::bench
