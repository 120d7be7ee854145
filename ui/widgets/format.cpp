#include "ui/widgets/format.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

#include "model/units.h"

namespace rowscope::ui {

QString dash() { return QStringLiteral("—"); }

QString showBytes(BytesView bytes) { return toQString(readableBytes(bytes)); }

QString showBytes(BytesView bytes, size_t limit) {
  if (bytes.size() <= limit) return showBytes(bytes);
  const auto continuesCharacter = [&](size_t at) { return (static_cast<uint8_t>(bytes[at]) & 0xC0) == 0x80; };
  for (int step = 0; step < 3 && limit > 0 && continuesCharacter(limit); ++step) --limit;
  return showBytes(bytes.substr(0, limit)) + QStringLiteral("…");
}

Bytes typedBytes(const QString& text) { return unescapeBytes(text.toStdString()); }

std::string typedAddress(const QString& text) {
  static const QRegularExpression kQuorum(QStringLiteral(R"(^(?!sandbox:|temp:)[\w.,:\[\]-]+:\d+(/.*)?$)"));
  return (kQuorum.match(text.trimmed()).hasMatch() ? "hbase://" : "") + text.trimmed().toStdString();
}

QString showKeyRange(const QString& start, const QString& end) {
  return QStringLiteral("[%1, %2)")
      .arg(start.isEmpty() ? QStringLiteral("-∞") : start, end.isEmpty() ? QStringLiteral("+∞") : end);
}

QString showCount(uint64_t count) { return toQString(countText(count)); }

QString showCompact(std::optional<double> value) {
  if (!value) return dash();
  constexpr std::array kUnits{"", " k", " M", " G", " T"};
  size_t unit = 0;
  for (; *value >= 999.5 && unit + 1 < kUnits.size(); ++unit) *value /= 1000;
  const bool whole = *value >= 99.95 || (unit == 0 && (*value >= 9.95 || *value == std::round(*value)));
  return QLocale().toString(*value, 'f', whole ? 0 : 1) + QLatin1String(kUnits[unit]);
}

QString showSize(std::optional<double> bytes) {
  return bytes && *bytes >= 0 ? toQString(sizeText(std::llround(*bytes))) : dash();
}

QString showPercent(std::optional<double> ratio) {
  return ratio ? QLocale().toString(*ratio * 100, 'f', 1) + '%' : dash();
}

QString showTime(int64_t epochMs) {
  // Applications also use timestamps as plain version numbers, far beyond any date.
  constexpr int64_t kYear10000 = 253402300800000;
  if (epochMs < 0 || epochMs >= kYear10000) return dash();
  return QDateTime::fromMSecsSinceEpoch(epochMs).toString(QStringLiteral("yyyy-MM-dd HH:mm:ss.zzz"));
}

}  // namespace rowscope::ui
