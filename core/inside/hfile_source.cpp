#include "inside/hfile_source.h"

#include "api/internals.h"
#include "storage/hfile/hfile_inspector.h"

namespace rowscope::inside {

HFileSource HFileSource::inSandbox(const std::shared_ptr<client::Client>& client, const std::string& file) {
  return {[=](uint64_t from, const api::Context& context) {
            return client->call(api::DescribeHFile{{}, file, from}, context);
          },
          [=](uint64_t offset, const api::Context& context) {
            return client->call(api::ReadHFileBlock{{}, file, offset}, context);
          },
          [=](const Bytes& row, const Bytes& qualifier, const api::Context& context) {
            return client->call(api::ProbeBloomFilter{{}, file, row, qualifier}, context);
          }};
}

HFileSource HFileSource::onDisk(const std::string& path) {
  return {[=](uint64_t from, const api::Context&) {
            return storage::describeHFile(storage::localFileSystem(), path, from);
          },
          [=](uint64_t offset, const api::Context&) {
            return storage::readHFileBlock(storage::localFileSystem(), path, offset);
          },
          [=](const Bytes& row, const Bytes& qualifier, const api::Context&) {
            return storage::probeBloomFilter(storage::localFileSystem(), path, row, qualifier);
          }};
}

}  // namespace rowscope::inside
