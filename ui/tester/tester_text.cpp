#include "ui/tester/tester_text.h"

#include <QStringList>

#include "recipe/times.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

QString TesterText::statement(const tester::Finding& finding) {
  const QString text = QCoreApplication::translate("Finding", wordingOf(finding.kind).statement);
  tester::Finding worded = finding;
  if (finding.query) worded.subject = QStringLiteral("“%1”").arg(query(*finding.query)).toStdString();
  return toQString(tester::fillBlanks(text.toStdString(), worded));
}

QString TesterText::advice(const tester::Finding& finding) {
  return QCoreApplication::translate("Finding", wordingOf(finding.kind).advice);
}

QString TesterText::verdict(tester::Severity severity) {
  if (severity == tester::Severity::Problem) return tr("Do not use this design");
  return severity == tester::Severity::Warning ? tr("Usable, with care") : tr("A good design");
}

QString TesterText::queryKind(tester::ReadQuery::Kind kind) {
  using enum tester::ReadQuery::Kind;
  switch (kind) {
    case Record:
      return tr("One record");
    case Entity:
      return tr("An entity over a period");
    case Latest:
      return tr("The latest records");
    case Period:
      return tr("Everything in a period");
    case Category:
      return tr("All of a category");
  }
  return {};
}

QString TesterText::query(const tester::ReadQuery& query) {
  QStringList details;
  for (const auto& [column, value] : query.given)
    details << toQString(column) + (value.empty() ? QString() : " = " + showBytes(value));
  if (query.hasPeriod() && query.periodMs > 0) details << toQString(recipe::formatDuration(query.periodMs));
  if (query.kind == tester::ReadQuery::Kind::Latest) details << QStringLiteral("n = %1").arg(query.newest);
  return details.isEmpty() ? queryKind(query.kind)
                           : tr("%1: %2").arg(queryKind(query.kind), details.join(", "));
}

QString TesterText::access(const tester::PlanOutcome& outcome) {
  const tester::ReadPlan& plan = outcome.example;
  if (plan.access == tester::Access::FullScan) return tr("Full scan");
  if (plan.access == tester::Access::Get)
    return outcome.requests == 1 ? tr("One Get") : tr("%1 Gets").arg(outcome.requests);
  if (outcome.requests > 1) return tr("%1 scans").arg(outcome.requests);
  return plan.reversed ? tr("One reversed scan") : tr("One scan");
}

QString TesterText::function(recipe::Function function) {
  using enum recipe::Function;
  switch (function) {
    case Literal:
    case Column:
      return tr("column");
    case Md5:
    case Sha256:
      return tr("hex digits of a digest");
    case Murmur3:
    case Crc32:
    case HashCode:
      return tr("a 32-bit hash: a number, or hex digits");
    case Mod:
      return tr("a bucket number, padded with zeros");
    case Div:
      return tr("divides and rounds down");
    case Abs:
      return tr("drops the minus sign");
    case Random:
      return tr("a random salt");
    case RoundRobin:
      return tr("each salt in turn");
    case Sequence:
      return tr("the record's number");
    case Reverse:
      return tr("the characters backwards");
    case Left:
      return tr("the first characters");
    case Right:
      return tr("the last characters");
    case Pad:
      return tr("fills on the left");
    case PadRight:
      return tr("fills on the right");
    case Upper:
      return tr("upper case");
    case Lower:
      return tr("lower case");
    case Concat:
      return tr("joins values, to hash them together");
    case Hex:
      return tr("as hex digits");
    case Unhex:
      return tr("hex digits as raw bytes");
    case Millis:
      return tr("milliseconds since 1970");
    case Seconds:
      return tr("seconds since 1970");
    case Bucket:
      return tr("rounds a time down");
    case Date:
      return tr("formats a time in UTC");
    case ReverseTime:
      return tr("Long.MAX_VALUE - time: newest first");
    case Long:
    case Int:
    case Short:
    case Byte:
      return tr("a big-endian number");
  }
  return {};
}

QString TesterText::preset(std::string_view name) {
  if (name == "rides") return tr("Ride-hailing tracks");
  if (name == "events") return tr("User events");
  if (name == "iot") return tr("IoT readings");
  return name == "orders" ? tr("Orders") : tr("Shared bikes");
}

QString TesterText::server(int index) { return tr("Server %1").arg(index + 1); }

QString TesterText::times(double ratio) {
  return (ratio < 100 ? QString::number(ratio, 'f', 1) : showCount(static_cast<uint64_t>(ratio))) +
         QChar(0xD7);
}

QString TesterText::keyRange(BytesView start, BytesView end) {
  constexpr size_t kShown = 120;
  return showKeyRange(showBytes(start, kShown), showBytes(end, kShown));
}

Role verdictRole(tester::Severity severity) {
  if (severity == tester::Severity::Problem) return Role::Danger;
  return severity == tester::Severity::Warning ? Role::Warning : Role::Good;
}

QIcon verdictIcon(tester::Severity severity) {
  if (severity == tester::Severity::Problem) return icon("x-octagon-fill", Role::Danger);
  return icon(severity == tester::Severity::Warning ? "exclamation-triangle-fill" : "check-circle-fill",
              verdictRole(severity));
}

Role accessRole(const tester::PlanOutcome& outcome) {
  if (outcome.example.access == tester::Access::FullScan) return Role::Danger;
  return outcome.requests > 1 || outcome.counts.readPerReturned() > tester::kWastefulRead ? Role::Warning
                                                                                          : Role::Good;
}

}  // namespace rowscope::ui
