#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "model/result.h"

namespace rowscope::connect {

/// A profile's security, as the user wrote it. Empty means the default. It names files, and holds no secret.
struct Security {
  std::string login;
  std::string principal;
  std::string keytab;
  std::string ticketCache;
  std::string serverPrincipal;
  std::string masterPrincipal;
  std::string webPrincipal;
  std::string protection;

  std::string tls;
  std::string web;
  std::string hostNames;
  std::string authorities;
  std::string certificate;
  std::string key;
  std::string passwordFile;

  std::string pass;  ///< For `grpc://`.

  /// Takes what `other` sets.
  void overlay(const Security& other);

  /// So that a saved profile means the same from any folder.
  void makePathsAbsolute();

  bool operator==(const Security&) const = default;
};

struct SecurityField {
  const char* name;  ///< The option of `profile add`, and the name under which it is stored.
  std::string Security::* value;
  const char* form;  ///< FILE, or the words to choose from, or some other kind of text.
  const char* help;
};

std::span<const SecurityField> securityFields();

}  // namespace rowscope::connect
