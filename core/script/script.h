#pragma once

#include "script/request.h"

namespace rowscope::script {

enum class Language : uint8_t { Shell, Java, Python };

/// Where a program connects. A shell is connected already.
struct Target {
  std::string quorum;  ///< ZooKeeper's `HOST:PORT,...`, for Java. Empty leaves it to hbase-site.xml.
  std::string znode;
  std::string thriftHost = "localhost";  ///< The Thrift gateway, for Python.
  int thriftPort = 9090;
};

/// For a cluster at `hbase://...`, its ZooKeeper, and a gateway on the first host. Otherwise the defaults.
Target targetOf(std::string_view address);

struct Script {
  std::string code;
  std::vector<std::string> caveats;  ///< What the language leaves out. The code says so too, in comments.
};

/// Lines for the HBase shell, a one-file Java program, or a Python program on happybase.
/// If the language cannot say it, the error is Unsupported and its message is the reason. Reasons and caveats
/// are fixed sentences, which the desktop translates in the context "Script".
Result<Script> write(Language language, const Requests& requests, const Target& target = {});

/// As typed at a POSIX shell's prompt.
std::string commandLine(const CliCommand& command);

/// About how many bytes of keys and values they carry.
size_t weightOf(const Requests& requests);

}  // namespace rowscope::script
