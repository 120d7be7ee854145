// rocksdb_peer FOLDER ROWS: prints the digest and the rates of the shared loop.
// RocksDB's C interface is found at run time, so that nothing else needs the library.

#include <dlfcn.h>

#include <iostream>
#include <stdexcept>

#include "bench/store_loop.h"

namespace {

template <class Answer = void, class... Arguments>
Answer callRocks(void* function, Arguments... arguments) {
  return reinterpret_cast<Answer (*)(Arguments...)>(function)(arguments...);
}

void* rocks(const std::string& name) {
  static void* const kLibrary = dlopen("librocksdb.so", RTLD_NOW);
  void* const function = kLibrary ? dlsym(kLibrary, ("rocksdb_" + name).c_str()) : nullptr;
  if (!function) throw std::runtime_error("librocksdb.so is missing, or lacks rocksdb_" + name);
  return function;
}

class RocksStore {
 public:
  explicit RocksStore(const char* folder) {
    void* table = callRocks<void*>(rocks("block_based_options_create"));
    callRocks(
        rocks("block_based_options_set_block_cache"), table,
        callRocks<void*>(rocks("cache_create_hyper_clock"), rowscope::bench::kStoreCacheBytes, size_t{0}));
    callRocks(rocks("block_based_options_set_filter_policy"), table,
              callRocks<void*>(rocks("filterpolicy_create_bloom_full"), 10.0));
    void* options = callRocks<void*>(rocks("options_create"));
    callRocks(rocks("options_set_create_if_missing"), options, uint8_t{1});
    callRocks(rocks("options_set_compression"), options, 0);
    callRocks(rocks("options_set_write_buffer_size"), options, size_t{128} << 20);
    callRocks(rocks("options_set_block_based_table_factory"), options, table);
    callRocks(rocks("writeoptions_set_sync"), synced_, uint8_t{1});
    database_ = callRocks<void*>(rocks("open"), options, folder, &error_);
    check();
  }

  void put(std::string_view key, std::string_view value, bool synced) {
    callRocks(put_, database_, synced ? synced_ : unsynced_, key.data(), key.size(), value.data(),
              value.size(), &error_);
    check();
  }

  void get(std::string_view key, const auto& use) {
    void* pinned = callRocks<void*>(get_, database_, reading_, key.data(), key.size(), &error_);
    check();
    use(bytesOf(pinnedValue_, pinned));
    callRocks(unpin_, pinned);
  }

  void scan(const auto& use) {
    void* cursor = callRocks<void*>(rocks("create_iterator"), database_, reading_);
    void* const valid = rocks("iter_valid");
    void* const next = rocks("iter_next");
    void* const value = rocks("iter_value");
    for (callRocks(rocks("iter_seek_to_first"), cursor); callRocks<uint8_t>(valid, cursor) != 0;
         callRocks(next, cursor))
      use(bytesOf(value, cursor));
    callRocks(rocks("iter_destroy"), cursor);
  }

  void compact() { callRocks(rocks("compact_range"), database_, nullptr, size_t{0}, nullptr, size_t{0}); }
  void close() { callRocks(rocks("close"), database_); }

 private:
  static std::string_view bytesOf(void* function, void* holder) {
    size_t size = 0;
    const char* bytes = callRocks<const char*>(function, holder, &size);
    return {bytes, size};
  }

  void check() const {
    if (error_) throw std::runtime_error(error_);
  }

  void* const put_ = rocks("put");
  void* const get_ = rocks("get_pinned");
  void* const pinnedValue_ = rocks("pinnableslice_value");
  void* const unpin_ = rocks("pinnableslice_destroy");
  void* const synced_ = callRocks<void*>(rocks("writeoptions_create"));
  void* const unsynced_ = callRocks<void*>(rocks("writeoptions_create"));
  void* const reading_ = callRocks<void*>(rocks("readoptions_create"));
  void* database_ = nullptr;
  char* error_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: rocksdb_peer FOLDER ROWS");
  RocksStore store(argv[1]);
  const auto run = rowscope::bench::driveStore(store, std::stoull(argv[2]));
  store.close();
  std::cout << run.digest;
  for (const double rate : run.perSecond) std::cout << ' ' << rate;
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
