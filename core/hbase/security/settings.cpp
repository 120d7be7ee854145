#include "hbase/security/settings.h"

namespace rowscope::hbase {

std::string_view nameOf(Protection protection) {
  if (protection == Protection::Authentication) return "authentication";
  return protection == Protection::Integrity ? "integrity" : "privacy";
}

}  // namespace rowscope::hbase
