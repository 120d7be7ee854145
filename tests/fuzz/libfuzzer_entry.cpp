// ROWSCOPE_FUZZ_TARGET names the parser, and its seeds are written into the folder ROWSCOPE_FUZZ_CORPUS.
// Without them, the program lists the targets.

#include <fstream>

#include "fuzz/targets/targets.h"

namespace {
rowscope::fuzz::Target chosen;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer and ISA-L chose these names.

/// Stands in for ISA-L's CRC, so that every checksum holds and damage reaches the code behind it.
extern "C" unsigned int crc32_iscsi(unsigned char* /*bytes*/, int /*length*/, unsigned int /*state*/) {
  return 0;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const name = std::getenv("ROWSCOPE_FUZZ_TARGET");
  const char* const corpus = std::getenv("ROWSCOPE_FUZZ_CORPUS");
  for (const auto& target : rowscope::fuzz::allTargets()) {
    if (!name || !corpus) {
      fmt::print("{}\n", target.name);
    } else if (target.name == name) {
      chosen = target;
      int number = 0;
      for (const auto& seed : target.seeds())
        std::ofstream(fmt::format("{}/seed-{}", corpus, ++number)) << seed;
    }
  }
  if (!chosen.run) std::exit(name ? 2 : 0);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned int seed) {
  if (!chosen.damage || seed % 8 == 0) return LLVMFuzzerMutate(data, size, maxSize);
  rowscope::fuzz::Damager damager(seed, [](rowscope::BytesView bytes) {
    constexpr size_t kRoomToGrow = 16;
    rowscope::Bytes changed = rowscope::Bytes(bytes).append(kRoomToGrow, '\0');
    changed.resize(
        LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(changed.data()), bytes.size(), changed.size()));
    return changed;
  });
  auto* text = reinterpret_cast<char*>(data);
  return chosen.damage({text, size}, damager).copy(text, maxSize);
}

// NOLINTEND(readability-identifier-naming)
