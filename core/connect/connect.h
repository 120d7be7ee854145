#pragma once

#include <memory>
#include <string>

#include "client/client.h"
#include "connect/address.h"
#include "connect/profile_store.h"

namespace rowscope::connect {

/// An open cluster. It closes when the last copy of the client goes.
struct Connection {
  std::shared_ptr<client::Client> client;
  std::string name;                         ///< The profile's name, or else the address.
  std::string colour;                       ///< `#rrggbb`, or empty.
  std::string address;                      ///< Never a profile's name or a file.
  AddressKind kind = AddressKind::Sandbox;  ///< The kind of `address`.
  bool readOnly = false;
};

/// The saved profile of that name, or a nameless, writable one for any other address. An empty address is the
/// default one.
Result<Profile> resolve(const std::string& address, const ProfileStore& store = ProfileStore());

/// Blocks until the cluster has answered. One that cannot be reached fails within 5 s, as Unreachable.
/// The client is read-only if either the profile or `options` says so. `sandboxServers` is for a sandbox that
/// this call starts.
Result<Connection> open(const Profile& profile, const api::Context& context = {},
                        client::Options options = {}, std::optional<int> sandboxServers = {});

/// Any address, a saved profile's name included.
Result<Connection> open(const std::string& address, const api::Context& context = {},
                        client::Options options = {});

}  // namespace rowscope::connect
