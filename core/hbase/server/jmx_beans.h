#pragma once

#include "hbase/rpc/task.h"
#include "hbase/server/seat.h"

namespace rowscope::hbase::serving {

/// A region server's figures under HBase's names, as JSON: those of its beans whose names are `wanted`.
Task<std::string> jmxDocument(Seat& seat, std::function<bool(const std::string&)> wanted);

}  // namespace rowscope::hbase::serving
