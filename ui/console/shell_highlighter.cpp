#include "ui/console/shell_highlighter.h"

#include <QRegularExpression>

#include <optional>

#include "shell/completion.h"
#include "shell/constants.h"
#include "ui/console/shell_worker.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

std::optional<QTextCharFormat> formatOfToken(const QString& token) {
  QTextCharFormat format;
  if (token.front() == '#') {
    format.setForeground(color(Role::Dim));
  } else if (token.front() == '\'' || token.front() == '"') {
    format.setForeground(color(Role::Good));
  } else if (token.front().isDigit()) {
    format.setForeground(color(Role::Warning));
  } else if (shell::isCommandName(token.toStdString())) {
    format.setForeground(color(Role::Accent));
    format.setFontWeight(QFont::Bold);
  } else if (shell::constantValue(token.toStdString())) {
    format.setForeground(color(Role::Accent));
  } else {
    return std::nullopt;
  }
  return format;
}

}  // namespace

ShellHighlighter::ShellHighlighter(QTextDocument* document, Content content)
    : QSyntaxHighlighter(document), content_(content) {
  connect(&Theme::instance(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
}

void ShellHighlighter::highlightBlock(const QString& line) {
  if (content_ == Content::Code) return highlightCode(line, 0);
  static const QRegularExpression kPrompt(QStringLiteral(R"(^hbase:\d+:\d[>*] )"));
  static const QRegularExpression kError(
      QStringLiteral(R"(^(ERROR: |Traceback \(|\w+Error \(|Interrupted))"));
  const auto length = static_cast<int>(line.size());
  if (const auto prompt = kPrompt.match(line); prompt.hasMatch()) {
    setFormat(0, static_cast<int>(prompt.capturedEnd()), color(Role::Dim));
    highlightCode(line, prompt.capturedEnd());
  } else if (kError.match(line).hasMatch()) {
    setFormat(0, length, color(Role::Danger));
  } else if (line.startsWith(ShellWorker::hintMark())) {
    setFormat(0, length, color(Role::Warning));
  } else if (line.startsWith(u"Took ") || line.startsWith(u"# ")) {
    setFormat(0, length, color(Role::Dim));
  }
}

void ShellHighlighter::highlightCode(const QString& line, qsizetype from) {
  constexpr qsizetype kLongestColoured = 4000;
  static const QRegularExpression kToken(
      QStringLiteral(R"(#.*|'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|\d\w*(?:\.\d+)?|\w+)"));
  for (const auto& token : kToken.globalMatch(line.left(kLongestColoured), from)) {
    if (const auto format = formatOfToken(token.captured()))
      setFormat(static_cast<int>(token.capturedStart()), static_cast<int>(token.capturedLength()), *format);
  }
}

}  // namespace rowscope::ui
