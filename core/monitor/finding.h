#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "model/region.h"

namespace rowscope::monitor {

/// In the order in which findings are listed. Recordings hold these numbers, so new ones go last.
enum class Cause : uint8_t {
  DeadServer,
  HotRow,
  RisingKeys,
  WritesAtTheEnd,  ///< This and the next are rising keys, as far as counts per region can show them.
  WritesMoveUp,
  UnusedSplits,
  HotRange,
  HotRegion,  ///< A hot range, or a hot row: counts per region cannot tell.
  OnlyRegion,
  SharedServer,
  Unbalanced,
  TooManyRegions,
  MemoryFull,
  LongCallQueue,
  LongFlushQueue,
  LongCompactionQueue,
  LowHitRatio,
  WastefulScans,
  TooManyStoreFiles,
};

enum class Severity : uint8_t { Warning, Problem };

/// One thing to do about a finding. Recordings hold the numbers of its actions.
struct Step {
  enum class Action : uint8_t {
    Split,         ///< `region`, at `value` or else in the middle.
    Merge,         ///< `region` and `other`.
    Move,          ///< `region` to `server`.
    Flush,         ///< `region`.
    MajorCompact,  ///< `region`.
    SwitchBalancerOn,
    Balance,
    ChangeSetting,  ///< `name` to `value`. This and the next two are for the sandbox.
    AddServer,
    RestartServer,  ///< `server`.
  };

  Action action = Action::Balance;
  RegionInfo region;
  RegionInfo other;
  ServerName server;
  std::string name;
  Bytes value;
};

struct Finding {
  Cause cause = Cause::DeadServer;
  TableName table;  ///< Empty if it concerns no one table.
  Bytes startKey;   ///< The rows concerned. An empty key is the table's edge.
  Bytes endKey;
  ServerName server;  ///< Empty if it concerns no one server.

  std::map<std::string, std::string> blanks;  ///< What fills the wording. None needs translating.
  std::vector<Step> steps;                    ///< None if the remedy is not ours to apply.
  std::string commands;                       ///< The remedy to copy: mostly lines for the HBase shell.
};

/// English text with {blanks}. The desktop translates it, in the context "Monitor", before it fills them.
struct Wording {
  const char* kind;  ///< Such as hot-row. Several causes can be of one kind.
  Severity severity;
  const char* title;
  const char* evidence;
  const char* remedy;
};

/// In the order of Cause.
std::span<const Wording> wordings();
inline const Wording& wordingOf(Cause cause) { return wordings()[static_cast<size_t>(cause)]; }
std::string fillBlanks(std::string_view text, const Finding& finding);

}  // namespace rowscope::monitor
