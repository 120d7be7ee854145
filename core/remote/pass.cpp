#include "remote/pass.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <fstream>

#include "os/files.h"
#include "remote/new_keys.h"
#include "remote/target.h"

namespace rowscope::remote {
namespace {

using SecretFields = std::initializer_list<std::pair<const char*, std::string*>>;

constexpr int kSecretsVersion = 1;
constexpr uintmax_t kMaxSecretsSize = 64 << 10;
constexpr const char* kPassFormat = "rowscope-pass";
constexpr const char* kKeysFormat = "rowscope-keys";

Error cannotWriteSecrets(const std::filesystem::path& path, std::error_code reason) {
  return makeError(ErrorCode::Disk, "Cannot write {}: {}", path.string(), reason.message());
}

/// No message quotes the file, as that would put a token in a log.
Result<void> readSecrets(const std::filesystem::path& file, std::string_view format, SecretFields fields) {
  const auto unusable = [&](std::string_view reason) {
    return makeError(ErrorCode::InvalidArgument, "Cannot read {} as a {} file: {}", file.string(), format,
                     reason);
  };
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return unusable(error.message());
  if (size > kMaxSecretsSize) return unusable("it is larger than 64 KiB");
  std::ifstream input(file);
  if (!input) return unusable(std::strerror(errno));
  auto json = nlohmann::json::parse(input, nullptr, false);
  if (!json.is_object() || json["format"] != format || !json["version"].is_number_unsigned()) {
    return unusable("it is something else, or damaged");
  }
  if (json["version"] > kSecretsVersion) {
    return makeError(ErrorCode::NewerFormat,
                     "{} was written by a newer Rowscope: its format is {}, and this one reads {}",
                     file.string(), json["version"].dump(), kSecretsVersion);
  }
  for (const auto& [name, target] : fields) {
    if (json[name].is_string()) *target = json[name];
    if (target->empty()) return unusable(fmt::format("it has no {}", name));
  }
  return {};
}

enum class IfPresent : uint8_t { Replace, Keep };

/// The file appears whole or not at all, and is never open to others.
Result<void> writeSecrets(const std::filesystem::path& file, std::string_view format, SecretFields fields,
                          IfPresent ifPresent) {
  nlohmann::ordered_json json = {{"format", format}, {"version", kSecretsVersion}};
  for (const auto& [name, value] : fields) json[name] = *value;
  const std::string text = json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';

  std::string draftPath = file.string() + '.';
  const auto draft = os::File::makeUnique(draftPath);
  if (!draft) return cannotWriteSecrets(file, draft.error());
  std::error_code failure = draft->write(0, text);
  if (!failure) failure = draft->syncAll();
  if (!failure && ifPresent == IfPresent::Replace) std::filesystem::rename(draftPath, file, failure);
  if (!failure && ifPresent == IfPresent::Keep) std::filesystem::create_hard_link(draftPath, file, failure);
  std::error_code ignored;
  std::filesystem::remove(draftPath, ignored);
  if (failure && failure != std::errc::file_exists) return cannotWriteSecrets(file, failure);
  return {};
}

Result<void> makeKeyFolder(const std::filesystem::path& folder) {
  std::error_code reportedBelow;
  std::filesystem::create_directories(folder.parent_path(), reportedBelow);
  if (const auto failure = os::makePrivateFolder(folder)) return cannotWriteSecrets(folder, failure);
  const auto status = os::statusOf(folder, os::Links::Follow);
  if (!status) return cannotWriteSecrets(folder, status.error());
  if (!status->isPrivate) {
    return makeError(ErrorCode::AccessDenied,
                     "{} is for keys, and other users can open it. Delete it to have new ones made",
                     folder.string());
  }
  return {};
}

}  // namespace

Result<Keys> Keys::loadOrMake(const std::filesystem::path& folder) {
  RS_TRY(makeKeyFolder(folder));
  const std::filesystem::path file = folder / "keys.json";
  Keys keys;
  const SecretFields fields = {{"certificate", &keys.certificate},
                               {"private_key", &keys.privateKey},
                               {"read_write_token", &keys.readWriteToken},
                               {"read_only_token", &keys.readOnlyToken}};
  if (std::error_code error; !std::filesystem::exists(file, error)) {
    RS_LET(keys, newKeys());
    RS_TRY(writeSecrets(file, kKeysFormat, fields, IfPresent::Keep));
  }
  // Of two programs that start at once, both take the keys that were saved first.
  RS_TRY(readSecrets(file, kKeysFormat, fields));
  return keys;
}

Result<Pass> Pass::read(const std::filesystem::path& file) {
  Pass pass;
  RS_TRY(
      readSecrets(file, kPassFormat,
                  {{"address", &pass.target}, {"token", &pass.token}, {"certificate", &pass.certificate}}));
  const auto target = Target::parse(pass.target);
  if (!target || !target->socketPath.empty() ||
      !std::ranges::all_of(pass.token, [](unsigned char digit) { return std::isxdigit(digit); })) {
    return makeError(ErrorCode::InvalidArgument, "The address or the token in {} is damaged", file.string());
  }
  return pass;
}

Result<PassFiles> writePasses(const Keys& keys, const std::filesystem::path& folder,
                              const std::string& target) {
  PassFiles files{folder / "read-write.pass", folder / "read-only.pass"};
  const auto write = [&](const std::filesystem::path& file, const std::string& token) {
    Pass pass{target, keys.certificate, token};
    return writeSecrets(
        file, kPassFormat,
        {{"address", &pass.target}, {"token", &pass.token}, {"certificate", &pass.certificate}},
        IfPresent::Replace);
  };
  RS_TRY(write(files.readWrite, keys.readWriteToken));
  RS_TRY(write(files.readOnly, keys.readOnlyToken));
  return files;
}

}  // namespace rowscope::remote
