#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/call.h"
#include "model/table_name.h"

namespace rowscope::api {

struct Identity {
  std::string user;  ///< The Kerberos principal, or the name that a simple login claims.
  bool kerberos = false;
};

struct WhoAmI : Reads {
  using Response = Identity;
};

/// Whether the cluster checks permissions at all.
struct IsAuthorizationOn : Reads {
  using Response = bool;
};

/// A namespace, or a table with perhaps a family and a qualifier. With neither, the whole cluster.
struct PermissionScope {
  std::optional<std::string> space;
  std::optional<TableName> table;
  std::optional<Bytes> family;
  std::optional<Bytes> qualifier;
};

/// With HBase's numbers.
enum class Right : uint8_t { Read, Write, Exec, Create, Admin };

struct Permission {
  std::string user;  ///< A group starts with `@`.
  PermissionScope scope;
  std::vector<Right> rights;
};

/// Those given on exactly this cluster, namespace or table. A table's include its families' and columns'.
struct ListPermissions : Reads {
  using Response = std::vector<Permission>;
  PermissionScope scope;
};

/// Adds to the rights that the user has in that scope.
struct Grant : Command {
  Permission permission;
};

/// Takes all the rights that were given in exactly that scope.
struct Revoke : Command {
  std::string user;
  PermissionScope scope;
};

#define ROWSCOPE_SECURITY_CALLS(X) X(WhoAmI) X(IsAuthorizationOn) X(ListPermissions) X(Grant) X(Revoke)

/// Users and their permissions, which only Apache HBase has.
class Security {
 public:
  virtual ~Security() = default;
  ROWSCOPE_SECURITY_CALLS(ROWSCOPE_PURE_CALL)
};

}  // namespace rowscope::api
