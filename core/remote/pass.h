#pragma once

#include <filesystem>
#include <string>

#include "model/result.h"

// Beyond loopback, gRPC runs over TLS and every call carries a token. The server keeps its Keys, and gives
// each client a Pass: one small file, so that no token is ever typed, saved in a profile or seen in a process
// list.

namespace rowscope::remote {

/// The name in every certificate. A client trusts the one certificate in its pass and no other, so the name
/// need not be the machine's, which may change.
constexpr std::string_view kCertificateName = "rowscope-sandbox";

struct Keys {
  /// From `folder`, or else new ones that are saved there. Only the user can open the folder and its files.
  static Result<Keys> loadOrMake(const std::filesystem::path& folder);

  std::string certificate;  ///< PEM.
  std::string privateKey;
  std::string readWriteToken;
  std::string readOnlyToken;
};

struct Pass {
  static Result<Pass> read(const std::filesystem::path& file);

  std::string target;  ///< `HOST:PORT`, as the server advertises it.
  std::string certificate;
  std::string token;
};

struct PassFiles {
  std::filesystem::path readWrite;
  std::filesystem::path readOnly;
};

/// Writes `read-write.pass` and `read-only.pass` into the keys' folder.
Result<PassFiles> writePasses(const Keys& keys, const std::filesystem::path& folder,
                              const std::string& target);

}  // namespace rowscope::remote
