#pragma once

#include <optional>
#include <string>

#include "model/bytes.h"
#include "model/result.h"
#include "model/server_name.h"

// What an operator looks at when the figures do not explain enough.

namespace rowscope {

/// One entry of a server's configuration. A secret is masked before it gets here.
struct ConfigurationEntry {
  std::string name;
  std::string value;
  std::string source;  ///< Such as hbase-site.xml.
  bool isDefault = false;
};

/// Something that a server is doing, or has just done.
struct ServerTask {
  std::string description;
  std::string status;
  std::string state;  ///< HBase's word: RUNNING, WAITING, COMPLETE or ABORTED.
  int64_t startedMs = 0;
  std::optional<int64_t> endedMs;
};

Result<void> checkTaskFilter(std::string_view filter);

struct SlowCall {
  ServerName server;  ///< Left to whoever asked the server.
  int64_t timeMs = 0;
  double durationMs = 0;  ///< In the queue and at work.
  std::string method;     ///< HBase's, such as Get or Multi.
  Bytes region;           ///< A region's name, or empty.
  std::string details;    ///< Such as the row.
  std::string client;     ///< `user@host:port`, where that is known.
};

/// A change that the master is making, or has lately made.
struct Procedure {
  uint64_t id = 0;
  std::optional<uint64_t> parentId;
  std::string name;   ///< Such as CreateTableProcedure.
  std::string state;  ///< HBase's word, such as RUNNABLE, WAITING, SUCCESS or ROLLEDBACK.
  std::string owner;
  int64_t submittedMs = 0;
  int64_t updatedMs = 0;
  std::string failure;

  bool isFinished() const { return state == "SUCCESS" || state == "ROLLEDBACK"; }
};

}  // namespace rowscope
