#pragma once

#include <functional>

#include "client/client.h"
#include "model/hfile_layout.h"

namespace rowscope::inside {

/// The three questions that can be put to an HFile. They block, and any thread may ask them.
struct HFileSource {
  static HFileSource inSandbox(const std::shared_ptr<client::Client>& client, const std::string& file);
  static HFileSource onDisk(const std::string& path);

  std::function<Result<HFileLayout>(uint64_t fromOffset, const api::Context&)> describe;
  std::function<Result<BlockContents>(uint64_t offset, const api::Context&)> read;
  std::function<Result<BloomProbe>(const Bytes& row, const Bytes& qualifier, const api::Context&)> probe;
};

}  // namespace rowscope::inside
