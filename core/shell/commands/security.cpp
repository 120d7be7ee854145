#include <absl/strings/str_join.h>

#include <array>

#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

/// Both in the order of api::Right.
constexpr std::string_view kRightLetters = "RWXCA";
constexpr std::array<std::string_view, 5> kRightNames = {"READ", "WRITE", "EXEC", "CREATE", "ADMIN"};

Result<void> requireAuthorization(Call& call) {
  const auto on = call.ask(api::IsAuthorizationOn{});
  if (on && *on) return {};
  if (!on && on.error().code != ErrorCode::Unsupported) return on.error();
  if (!on) call.hints.push_back(on.error().message + '.');
  return refusal("DISABLED: Security features are not available");
}

/// The stock shell logs an unknown letter and grants the rest, which hides a slip of the finger.
Result<std::vector<api::Right>> parseRights(const std::string& letters) {
  if (letters.empty()) return refusal("Invalid permission: no actions associated with user");
  std::vector<api::Right> rights;
  for (const char letter : letters) {
    const size_t at = kRightLetters.find(letter);
    if (at == std::string_view::npos) {
      return refusal("Invalid permission: '{}' has a letter other than R, W, X, C and A",
                     escapeBytes(letters));
    }
    rights.push_back(static_cast<api::Right>(at));
  }
  return rights;
}

Result<void> requireTexts(const Call& call, size_t first) {
  constexpr std::array kWhat = {"Table name", "Family", "Qualifier"};
  for (size_t i = 0; i < kWhat.size(); ++i) {
    const Value& argument = call[first + i];
    if (!argument.isNil() && !argument.is(Value::Kind::String)) {
      return refusal("{} is not of String type", kWhat[i]);
    }
  }
  return {};
}

/// From the arguments that start at `first`: nothing, `'@namespace'`, or a table, family and qualifier.
Result<api::PermissionScope> parseScope(Call& call, size_t first) {
  RS_TRY(requireTexts(call, first));
  api::PermissionScope scope;
  const std::string& name = call[first].text;
  const Value& family = call[first + 1];
  const Value& qualifier = call[first + 2];
  // The stock shell drops these, and so acts on more than was named.
  if ((!family.isNil() && (call[first].isNil() || name.starts_with('@'))) ||
      (!qualifier.isNil() && family.isNil())) {
    return refusal("A family needs a table before it, and a qualifier a family");
  }
  if (call[first].isNil()) return scope;
  if (name.starts_with('@')) {
    scope.space = name.substr(1);
    const auto space = findNamespace(call, *scope.space);
    if (space) return scope;
    if (space.error().code != ErrorCode::NamespaceNotFound) return space.error();
    return refusal("Can't find a namespace: {}", *scope.space);
  }

  const auto table = call.ask(api::DescribeTable{.table = name});
  if (!table && table.error().code == ErrorCode::TableNotFound)
    return refusal("Can't find a table: {}", name);
  RS_TRY(table);
  scope.table = table->name;
  if (!family.isNil()) {
    if (!table->family(family.text)) return refusal("Can't find a family: {}", family.text);
    scope.family = family.text;
  }
  if (!qualifier.isNil()) scope.qualifier = qualifier.text;
  return scope;
}

Result<Value> grantCommand(Call& call) {
  if (!call[0].is(Value::Kind::String)) return refusal("First argument should be a String");
  if (call[1].is(Value::Kind::Hash)) return notSupported("Granting permissions on single cells");
  if (!call[1].is(Value::Kind::String)) return refusal("Second argument should be a String or Hash");
  RS_TRY(requireAuthorization(call));
  api::Permission permission{.user = call[0].text};
  RS_LET(permission.rights, parseRights(call[1].text));
  RS_LET(permission.scope, parseScope(call, 2));
  return nothingAfter(call.ask(api::Grant{.permission = std::move(permission)}));
}

Result<Value> revokeCommand(Call& call) {
  if (!call[0].is(Value::Kind::String)) return refusal("First argument should be a String");
  RS_TRY(requireAuthorization(call));
  RS_LET(auto scope, parseScope(call, 1));
  return nothingAfter(call.ask(api::Revoke{.user = call[0].text, .scope = std::move(scope)}));
}

Result<std::vector<api::PermissionScope>> scopesMatching(Call& call, const std::string& pattern) {
  std::vector<api::PermissionScope> scopes;
  if (pattern.empty()) {
    scopes.emplace_back();
  } else if (pattern.starts_with('@')) {
    RS_LET(const auto spaces, call.ask(api::ListNamespaces{}));
    for (const Namespace& space : spaces) {
      RS_LET(const auto matches, matching({space.name}, Value::string(pattern.substr(1))));
      if (!matches.empty()) scopes.push_back({.space = space.name});
    }
  } else {
    RS_LET(const auto tables, call.ask(api::ListTables{.includeSystem = true}));
    for (const TableSchema& table : tables) {
      const std::string inFull = fmt::format("{}:{}", table.name.space(), table.name.qualifier());
      RS_LET(const auto matches, matching({table.name.text(), inFull}, Value::string(pattern)));
      // As in the stock shell, a table that the user may not describe is passed over.
      if (!matches.empty() && !table.families.empty()) scopes.push_back({.table = table.name});
    }
  }
  return scopes;
}

std::string permissionText(const api::Permission& permission) {
  const api::PermissionScope& scope = permission.scope;
  std::vector<std::string> rights;
  for (const api::Right right : permission.rights)
    rights.emplace_back(kRightNames[static_cast<size_t>(right)]);
  return fmt::format("{},{},{},{}: [Permission: actions={}]",
                     scope.table ? std::string(scope.table->space()) : scope.space.value_or(""),
                     scope.table ? scope.table->text() : "", escapeBytes(scope.family.value_or("")),
                     escapeBytes(scope.qualifier.value_or("")), absl::StrJoin(rights, ","));
}

Result<Value> userPermissionCommand(Call& call) {
  call.out.header("User", "Namespace,Table,Family,Qualifier:Permission");
  RS_TRY(requireAuthorization(call));
  RS_LET(const auto scopes, scopesMatching(call, toS(call[0])));
  uint64_t rows = 0;
  for (const api::PermissionScope& scope : scopes) {
    RS_LET(const auto permissions, call.ask(api::ListPermissions{.scope = scope}));
    for (const api::Permission& permission : permissions) {
      call.out.row(readableBytes(permission.user), permissionText(permission));
    }
    rows += permissions.size();
  }
  call.out.footer(rows);
  return Value();
}

}  // namespace

std::vector<Command> securityCommands() {
  return {
      {"grant", 0, 5, grantCommand,
       R"(Adds to the rights of a user or an @group: R(ead), W(rite), X (execute), C(reate) and A(dmin).
  grant 'bob', 'RWXCA'
  grant '@analysts', 'R', '@ns'
  grant 'bob', 'RW', 't', 'f', 'q')"},
      {"revoke", 1, 4, revokeCommand,
       R"(Takes the rights that a user or an @group was given on exactly that cluster, namespace, table or column.
  revoke 'bob'
  revoke '@analysts', '@ns'
  revoke 'bob', 't', 'f', 'q')"},
      {"user_permission", 0, 1, userPermissionCommand,
       R"(Lists the rights on the cluster, or on the tables or @namespaces that a pattern matches whole.
  user_permission
  user_permission 't'
  user_permission '@.*')"},
  };
}

}  // namespace rowscope::shell
