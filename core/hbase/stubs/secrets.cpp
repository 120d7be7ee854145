#include "hbase/stubs/secrets.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace rowscope::hbase {
namespace {

constexpr std::string_view kSecretMask = "********";
constexpr std::string_view kEndsOfSecret = " \t\r\n;&,<\"'";
constexpr size_t kLongestSecretName = 200;

bool namesSecret(std::string_view name) {
  constexpr auto kAnywhere = std::to_array<std::string_view>(
      {"password", "passwd", "passphrase", "secret", "account.key", "fs.azure.sas", "jaas.config"});
  constexpr auto kAtTheEnd = std::to_array<std::string_view>(
      {"token", "credential", "credentials", "pwd", ".pass", ".key", "_key", "-key", "accesskey", "apikey",
       "privatekey", "keyid", "key.id", ".auth"});
  const std::string lower = absl::AsciiStrToLower(std::string(name));
  return std::ranges::any_of(kAnywhere, [&](auto word) { return lower.find(word) != std::string::npos; }) ||
         std::ranges::any_of(kAtTheEnd, [&](auto word) { return lower.ends_with(word); });
}

std::string_view nameBefore(std::string_view text, size_t end) {
  while (end > 0 && (text[end - 1] == '"' || text[end - 1] == ' ')) --end;
  size_t start = end;
  const auto inName = [](unsigned char c) { return std::isalnum(c) || c == '.' || c == '_' || c == '-'; };
  while (start > 0 && end - start < kLongestSecretName && inName(text[start - 1])) --start;
  return text.substr(start, end - start);
}

/// The secret that the `=` or `:` at `mark` introduces, as a part of the text. Empty if there is none.
std::string_view secretAfter(std::string_view text, size_t mark) {
  std::string_view rest = text.substr(mark + 1);
  if (text[mark] == ':' && rest.starts_with("//")) {
    const std::string_view authority = rest.substr(2, rest.find_first_of("/ \t\r\n", 2) - 2);
    const size_t colon = authority.find(':');
    const size_t at = authority.rfind('@');
    return at != std::string_view::npos && colon < at ? authority.substr(colon + 1, at - colon - 1) : "";
  }
  if (!namesSecret(nameBefore(text, mark))) return {};
  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  if (rest.starts_with('"') || rest.starts_with('\''))
    return rest.substr(1, rest.find_first_of(std::string{rest.front(), '\n'}, 1) - 1);
  return rest.substr(0, rest.find_first_of(kEndsOfSecret));
}

}  // namespace

std::string maskSetting(std::string_view name, std::string_view value) {
  return !value.empty() && namesSecret(name) ? std::string(kSecretMask) : maskSecrets(value);
}

std::string maskSecrets(std::string_view text) {
  std::string masked;
  size_t copied = 0;
  for (size_t mark = text.find_first_of("=:"); mark != std::string_view::npos;
       mark = text.find_first_of("=:", std::max(mark + 1, copied))) {
    const std::string_view secret = secretAfter(text, mark);
    if (secret.empty()) continue;
    const size_t start = secret.data() - text.data();
    masked.append(text.substr(copied, start - copied)).append(kSecretMask);
    copied = start + secret.size();
  }
  return masked.append(text.substr(copied));
}

}  // namespace rowscope::hbase
