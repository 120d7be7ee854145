#include "model/diagnostics.h"

namespace rowscope {

Result<void> checkTaskFilter(std::string_view filter) {
  for (const char* known : {"all", "general", "handler", "rpc", "operation"}) {
    if (filter == known) return {};
  }
  return makeError(ErrorCode::InvalidArgument,
                   "Tasks are filtered by all, general, handler, rpc or operation, and not by '{}'",
                   readableBytes(filter));
}

}  // namespace rowscope
