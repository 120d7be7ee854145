#include "sandbox/settings/settings.h"

#include <fmt/format.h>

#include "sandbox/settings/setting_meanings.h"
#include "sandbox/settings/setting_value.h"

namespace rowscope::sandbox {
namespace {

enum class SettingScope : uint8_t { Cluster, Table };

/// HBase leaves a fifth of its heap for everything else, and so do we.
constexpr double kMostOfHeap = 0.8;

template <class T>
Result<void> assignSetting(T& field, std::string_view name, std::string_view text, T initial, T least,
                           T most) {
  if (text.empty()) {
    field = initial;
    return {};
  }
  RS_LET(field, parseSetting<T>(name, text));
  if (field >= least && field <= most) return {};
  if (field < least) {
    return makeError(ErrorCode::InvalidArgument, "{} must be at least {}, not {}", name, least, text);
  }
  return makeError(ErrorCode::InvalidArgument, "{} must be at most {}, not {}", name, most, text);
}

Result<void> changeSetting(Settings& settings, std::string_view key, std::string_view text,
                           SettingScope from) {
  // The older name, which tutorials still use.
  if (key == "hbase.hstore.compactionThreshold") key = "hbase.hstore.compaction.min";
#define ROWSCOPE_CHANGE_SETTING(scope, Type, field, name, initial, least, most)                       \
  if (key == (name)) {                                                                                \
    if (from > SettingScope::scope) {                                                                 \
      return makeError(ErrorCode::InvalidArgument, "{} can only be set for the whole cluster", name); \
    }                                                                                                 \
    return assignSetting<Type>(settings.field, name, text, initial, least, most);                     \
  }
  ROWSCOPE_SETTINGS(ROWSCOPE_CHANGE_SETTING)
#undef ROWSCOPE_CHANGE_SETTING
  return makeError(ErrorCode::Unsupported, "The sandbox has no setting named {}", escapeBytes(key));
}

Result<Settings> changeSettings(Settings settings, const Attributes& changes, SettingScope from) {
  for (const auto& [name, text] : changes) RS_TRY(changeSetting(settings, name, text, from));
  if (settings.memStoreShare + settings.blockCacheShare > kMostOfHeap + 1e-9) {
    return makeError(ErrorCode::InvalidArgument,
                     "hbase.regionserver.global.memstore.size ({}) and hfile.block.cache.size ({}) together "
                     "must be at most {}",
                     settings.memStoreShare, settings.blockCacheShare, kMostOfHeap);
  }
  return settings;
}

}  // namespace

Result<Settings> Settings::with(const Attributes& changes) const {
  return changeSettings(*this, changes, SettingScope::Cluster);
}

Result<Settings> Settings::withOverrides(const Attributes& configuration) const {
  return changeSettings(*this, configuration, SettingScope::Table);
}

std::vector<api::Setting> Settings::list() const {
  const Settings defaults;
#define ROWSCOPE_LIST_SETTING(scope, Type, field, name, initial, least, most) \
  {name, fmt::to_string(field), fmt::to_string(defaults.field), meaningOfSetting(name).pattern},
  return {ROWSCOPE_SETTINGS(ROWSCOPE_LIST_SETTING)};
#undef ROWSCOPE_LIST_SETTING
}

}  // namespace rowscope::sandbox
