#include "sandbox/server/server_core.h"

namespace rowscope::sandbox {

ServerCore::ServerCore(const RegionServer::Options& options)
    : services{.server = options.name,
               .host = options.host,
               .files = options.fileSystem,
               .clock = options.clock,
               .cache = storage::BlockCache(options.settings.blockCacheBytes()),
               .wal = storage::Wal(options.fileSystem,
                                   {.folder = options.walFolder,
                                    .onRolled = [room = waiting] { room->wake(); },
                                    .onFailure = [room = waiting](const Error&) { room->wake(); }})},
      regions(options.name),
      executor_(options.executor),
      background_(options.background) {
  setSettings(options.settings);
}

Settings ServerCore::settings() const {
  const std::lock_guard lock(settingsMutex_);
  return settings_;
}

void ServerCore::setSettings(const Settings& settings) {
  const std::lock_guard lock(settingsMutex_);
  settings_ = settings;
  memStoreLimit = settings.memStoreLimit();
  memStoreFlushLimit = settings.memStoreFlushLimit();
  walBufferLimit = settings.walBufferBytes();
  maxResultBytes = settings.maxResultBytes;
  scannerLeaseMs = settings.scannerLeaseMs;
  services.cache.setCapacity(settings.blockCacheBytes());
  services.wal.setRollBytes(settings.walRollBytes());
}

void ServerCore::post(std::string name, std::function<void()> work, std::function<void()> afterwards) {
  executor_.post(std::move(name), [gate = gate_, work = std::move(work), afterwards = std::move(afterwards)] {
    {
      const Gate::Pass pass(*gate);
      if (!pass) return;
      work();
    }
    if (afterwards) afterwards();
  });
}

void ServerCore::postChore(api::BackgroundTask::Kind kind, Bytes region, std::function<void()> work) {
  background_->post(executor_, {kind, services.server, std::move(region)},
                    [gate = gate_, work = std::move(work)] {
                      if (const Gate::Pass pass(*gate); pass) work();
                    });
}

void ServerCore::stop() {
  services.killed = true;
  services.wal.fence();
  gate_->close();
  background_->forget(services.server);
  waiting->stop(services.stopped());
}

}  // namespace rowscope::sandbox
