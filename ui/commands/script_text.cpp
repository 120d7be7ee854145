#include "ui/commands/script_text.h"

#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// More would hold up the window, and nobody could read it.
constexpr size_t kMaxShownScriptBytes = 64 << 10;

}  // namespace

QString ScriptText::sentence(const std::string& english) {
  return QCoreApplication::translate("Script", english.c_str());
}

QString ScriptText::lines(const script::Requests& requests) {
  if (script::weightOf(requests) > kMaxShownScriptBytes)
    return "# " + tr("Too long to show here. Copy it instead.");
  QStringList all;
  for (const script::Request& request : requests) {
    const auto written = script::write(script::Language::Shell, {request});
    if (const auto* command = std::get_if<script::CliCommand>(&request)) {
      all += toQString(script::commandLine(*command));
    } else if (written) {
      QStringList own = toQString(written->code).split('\n', Qt::SkipEmptyParts);
      own.removeIf([](const QString& line) { return line.startsWith('#'); });
      all += own;
    } else {
      all += "# " + sentence(written.error().message);
    }
  }
  return all.join('\n');
}

}  // namespace rowscope::ui
