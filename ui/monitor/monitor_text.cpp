#include "ui/monitor/monitor_text.h"

#include <QLocale>
#include <QRegularExpression>

#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

QString monitorWords(const char* english) { return QCoreApplication::translate("Monitor", english); }

QString findingWords(const char* english, const monitor::Finding& finding) {
  return toQString(monitor::fillBlanks(monitorWords(english).toStdString(), finding));
}

}  // namespace

QString MonitorText::title(monitor::Figure figure) { return monitorWords(monitor::infoOf(figure).title); }

QString MonitorText::help(monitor::Figure figure) { return monitorWords(monitor::infoOf(figure).help); }

QString MonitorText::value(monitor::Figure figure, std::optional<double> value) {
  if (!value) return dash();
  switch (monitor::infoOf(figure).unit) {
    case monitor::Unit::Count:
      return QLocale().toString(*value, 'f', 0);
    case monitor::Unit::Rate:
      return showCompact(value);
    case monitor::Unit::Size:
      return showSize(value);
    case monitor::Unit::Share:
      return showPercent(value);
    case monitor::Unit::Milliseconds:
      return milliseconds(value);
    case monitor::Unit::Time:
      return *value > 0 ? TimeAxis::clock(static_cast<int64_t>(*value)) : dash();
  }
  return {};
}

QString MonitorText::milliseconds(std::optional<double> value) {
  if (!value) return dash();
  if (*value >= 1000) return TimeAxis::duration(static_cast<int64_t>(*value));
  if (*value > 0 && *value < 1) return QStringLiteral("%1 µs").arg(showCompact(*value * 1000));
  return QStringLiteral("%1 ms").arg(showCompact(value));
}

QString MonitorText::title(const monitor::Finding& finding) {
  return findingWords(wordingOf(finding.cause).title, finding);
}

QString MonitorText::evidence(const monitor::Finding& finding) {
  return findingWords(wordingOf(finding.cause).evidence, finding);
}

QString MonitorText::remedy(const monitor::Finding& finding) {
  return findingWords(wordingOf(finding.cause).remedy, finding);
}

QString MonitorText::kind(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::Flush:
      return tr("Flush");
    case Event::Kind::Compaction:
      return tr("Compaction");
    case Event::Kind::WalRoll:
      return tr("WAL roll");
    case Event::Kind::Split:
      return tr("Split");
    case Event::Kind::Merge:
      return tr("Merge");
    case Event::Kind::Move:
      return tr("Move");
    case Event::Kind::Election:
      return tr("Election");
    case Event::Kind::ServerStarted:
      return tr("Server started");
    case Event::Kind::ServerDied:
      return tr("Server died");
    case Event::Kind::Recovery:
      return tr("Recovery");
    case Event::Kind::Snapshot:
      return tr("Snapshot");
    case Event::Kind::Replication:
      return tr("Replication");
    case Event::Kind::Setting:
      return tr("Setting");
    case Event::Kind::Clock:
      return tr("Clock");
    case Event::Kind::Fault:
      return tr("Fault");
  }
  return {};
}

const char* eventIcon(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::Split:
      return "scissors";
    case Event::Kind::Merge:
      return "arrows-collapse";
    case Event::Kind::Move:
      return "arrow-right";
    case Event::Kind::Compaction:
      return "layers-fill";
    case Event::Kind::ServerStarted:
      return "power";
    default:
      return eventRole(kind) == Role::Danger ? "x-lg" : "info";
  }
}

Role eventRole(Event::Kind kind) {
  return kind == Event::Kind::ServerDied || kind == Event::Kind::Fault ? Role::Danger : Role::Text;
}

Role findingRole(const monitor::Finding& finding) {
  return wordingOf(finding.cause).severity == monitor::Severity::Problem ? Role::Danger : Role::Warning;
}

QString showRegionSize(const monitor::Snapshot& snapshot, double bytes) {
  return (snapshot.sizesInWholeMegabytes && bytes > 0 ? QStringLiteral("≈ ") : QString()) + showSize(bytes);
}

std::vector<TimeChart::Point> chartPointsOf(const monitor::Series& series) {
  const bool isShare = monitor::infoOf(series.figure).unit == monitor::Unit::Share;
  std::vector<TimeChart::Point> points;
  for (const monitor::Point& point : series.points) {
    const double value = isShare ? point.mean : point.peak;
    if (points.empty() || points.back().timeMs < point.time.fromMs) {
      points.push_back({point.time.fromMs, {}});
      points.push_back({point.time.fromMs, value});
    }
    points.push_back({point.time.toMs, value});
  }
  return points;
}

TimeChart::Scale chartScaleOf(monitor::Figure figure) {
  const monitor::Unit unit = monitor::infoOf(figure).unit;
  if (unit == monitor::Unit::Count) return {.show = showCompact};
  return {.show =
              [figure](std::optional<double> value) {
                static const QRegularExpression kIdleDecimal(QStringLiteral("[.,]0(?![0-9])"));
                return MonitorText::value(figure, value).remove(kIdleDecimal);
              },
          .base = unit == monitor::Unit::Size ? 1024.0 : 10.0,
          .top = unit == monitor::Unit::Share ? std::optional(1.0) : std::nullopt};
}

}  // namespace rowscope::ui
