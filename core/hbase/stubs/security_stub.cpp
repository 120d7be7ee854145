#include "hbase/stubs/security_stub.h"

#include <algorithm>

#include "hbase/security/login.h"
#include "hbase/stubs/calls.h"
#include "wire/names.h"
#include "wire/proto/access.pb.h"
#include "wire/proto/served.pb.h"

namespace rowscope::hbase {
namespace {

pb::Permission::Type typeOf(const api::PermissionScope& scope) {
  if (scope.table) return pb::Permission::Table;
  return scope.space ? pb::Permission::Namespace : pb::Permission::Global;
}

void encodePermission(const api::Permission& permission, pb::UserPermission& message) {
  const auto addRights = [&permission](auto& target) {
    for (const api::Right right : permission.rights) {
      target.add_action(static_cast<pb::Permission::Action>(right));
    }
  };
  const api::PermissionScope& scope = permission.scope;
  message.set_user(permission.user);
  pb::Permission& body = *message.mutable_permission();
  body.set_type(typeOf(scope));
  if (scope.table) {
    pb::TablePermission& table = *body.mutable_table_permission();
    wire::encode(*scope.table, *table.mutable_table_name());
    if (scope.family) table.set_family(*scope.family);
    if (scope.qualifier) table.set_qualifier(*scope.qualifier);
    addRights(table);
  } else if (scope.space) {
    body.mutable_namespace_permission()->set_namespace_name(*scope.space);
    addRights(*body.mutable_namespace_permission());
  } else {
    addRights(*body.mutable_global_permission());
  }
}

api::Permission decodePermission(const pb::UserPermission& message) {
  api::Permission permission{.user = message.user()};
  const auto takeRights = [&permission](const auto& source) {
    for (const int action : source.action()) permission.rights.push_back(static_cast<api::Right>(action));
  };
  const pb::Permission& body = message.permission();
  if (body.type() == pb::Permission::Table) {
    const pb::TablePermission& table = body.table_permission();
    permission.scope.table = wire::decode(table.table_name());
    if (table.has_family()) permission.scope.family = table.family();
    if (table.has_qualifier()) permission.scope.qualifier = table.qualifier();
    takeRights(table);
  } else if (body.type() == pb::Permission::Namespace) {
    permission.scope.space = body.namespace_permission().namespace_name();
    takeRights(body.namespace_permission());
  } else {
    takeRights(body.global_permission());
  }
  return permission;
}

Task<void> changePermission(Session& session, Call call, const api::Context& context) {
  call.writes = true;
  CO_TRY(co_await session.callMaster(std::move(call), context));
  co_return {};
}

// No call tells a client who it is. A login does, even to a cluster that lets it fall back to a simple one.
Task<api::Identity> askSecurity(Session& session, const api::WhoAmI&, const api::Context& context) {
  CO_LET(const ServerName server, co_await session.metaServer(context));
  const Endpoint endpoint = Endpoint::of(server);
  const auto login = co_await logIn(session.dialer(), endpoint, serviceName(wire::Service::Client), context);
  if (login) co_return login->identity;
  session.forgetMetaServer();
  co_return login.error();
}

Task<bool> askSecurity(Session& session, const api::IsAuthorizationOn&, const api::Context& context) {
  using Capabilities = pb::SecurityCapabilitiesResponse;
  Call call = encodeCall(kMasterService, "getSecurityCapabilities", pb::Empty());
  CO_LET(const Reply reply, co_await session.callMaster(std::move(call), context));
  CO_LET(const auto response, parseReply<Capabilities>(reply));
  co_return std::ranges::count(response.capabilities(), Capabilities::AUTHORIZATION) > 0;
}

Task<std::vector<api::Permission>> askSecurity(Session& session, const api::ListPermissions& request,
                                               const api::Context& context) {
  pb::GetUserPermissionsRequest message;
  message.set_type(typeOf(request.scope));
  if (request.scope.table) wire::encode(*request.scope.table, *message.mutable_table_name());
  if (request.scope.space) message.set_namespace_name(*request.scope.space);
  Call call = encodeCall(kMasterService, "GetUserPermissions", message);
  CO_LET(const Reply reply, co_await session.callMaster(std::move(call), context));
  CO_LET(const auto response, parseReply<pb::GetUserPermissionsResponse>(reply));
  std::vector<api::Permission> permissions;
  for (const auto& entry : response.user_permission()) permissions.push_back(decodePermission(entry));
  co_return permissions;
}

Task<void> askSecurity(Session& session, const api::Grant& request, const api::Context& context) {
  pb::GrantRequest message;
  encodePermission(request.permission, *message.mutable_user_permission());
  message.set_merge_existing_permissions(true);
  return changePermission(session, encodeCall(kMasterService, "Grant", message), context);
}

Task<void> askSecurity(Session& session, const api::Revoke& request, const api::Context& context) {
  pb::RevokeRequest message;
  encodePermission({.user = request.user, .scope = request.scope}, *message.mutable_user_permission());
  return changePermission(session, encodeCall(kMasterService, "Revoke", message), context);
}

class SecurityStub final : public api::Security {
 public:
  explicit SecurityStub(Session& session) : session_(session) {}

  ROWSCOPE_SECURITY_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request, class Response = typename Request::Response>
  void dispatch(const Request& request, const api::Context& context, api::Done<Response> done) {
    runCall<Response>(
        session_, [&session = session_, request, context] { return askSecurity(session, request, context); },
        std::move(done));
  }

  Session& session_;
};

}  // namespace

Task<void> requireAnyRight(Session& session, api::PermissionScope scope, std::vector<api::Right> rights,
                           const api::Context& context) {
  pb::HasUserPermissionsRequest request;
  for (const api::Right right : rights) {
    pb::UserPermission one;
    encodePermission({.scope = scope, .rights = {right}}, one);
    *request.add_permission() = one.permission();
  }
  Call call = encodeCall(kMasterService, "HasUserPermissions", request);
  const auto reply = co_await session.callMaster(std::move(call), context);
  if (!reply && reply.error().code == ErrorCode::Unsupported) co_return {};  // It keeps no permissions.
  if (!reply) co_return reply.error();
  CO_LET(const auto response, parseReply<pb::HasUserPermissionsResponse>(*reply));
  if (std::ranges::count(response.has_user_permission(), false) < std::ssize(rights)) co_return {};
  co_return makeError(ErrorCode::AccessDenied, "Insufficient permissions ({}, action={})",
                      scope.table ? "table=" + scope.table->text() : "global",
                      pb::Permission::Action_Name(static_cast<pb::Permission::Action>(rights.front())));
}

std::unique_ptr<api::Security> makeSecurityStub(Session& session) {
  return std::make_unique<SecurityStub>(session);
}

}  // namespace rowscope::hbase
