#include "ui/frame/preferences.h"

#include <QSettings>

#include <atomic>
#include <mutex>

#include "connect/address.h"
#include "ui/session/job.h"

namespace rowscope::ui {
namespace {

constexpr int kPreferencesVersion = 1;

QString preferencesFile() { return QString::fromStdString(connect::configFolder() / "desktop.ini"); }

bool isFromNewerRowscope(const QSettings& file) {
  return file.value("version").toInt() > kPreferencesVersion;
}

}  // namespace

Preferences Preferences::load() {
  const QSettings file(preferencesFile(), QSettings::IniFormat);
  Preferences loaded;
  if (isFromNewerRowscope(file)) return loaded;
  if (file.value("theme") == "dark") loaded.scheme = Scheme::Dark;
  if (file.contains("language"))
    loaded.language = file.value("language") == "zh_CN" ? Language::Chinese : Language::English;
  loaded.geometry = file.value("geometry").toByteArray();
  loaded.largeType = file.value("largeType").toBool();
  loaded.pageId = file.value("page").toString();
  loaded.splitters = file.value("splitters").toMap();
  return loaded;
}

void Preferences::save() const {
  // Background tasks run in any order, so only the newest may write.
  static std::atomic<uint64_t> newest = 0;
  static std::mutex writing;
  inBackground([saved = *this, path = preferencesFile(), turn = ++newest] {
    const std::lock_guard lock(writing);
    QSettings file(path, QSettings::IniFormat);
    if (turn != newest || isFromNewerRowscope(file)) return;
    file.setValue("version", kPreferencesVersion);
    file.setValue("theme", saved.scheme == Scheme::Dark ? "dark" : "light");
    file.setValue("language", saved.language == Language::Chinese ? "zh_CN" : "en");
    file.setValue("geometry", saved.geometry);
    file.setValue("largeType", saved.largeType);
    file.setValue("page", saved.pageId);
    file.setValue("splitters", saved.splitters);
  });
}

}  // namespace rowscope::ui
