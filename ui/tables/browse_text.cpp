#include "ui/tables/browse_text.h"

#include <QDateTime>
#include <QRegularExpression>

#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

using browse::Verdict;
using recipe::Decoder;

QString BrowseText::decoder(Decoder::Kind kind) {
  const QStringList titles = {tr("UTF-8 text"),
                              tr("Escapes, as in the shell"),
                              tr("Hex"),
                              tr("Java long"),
                              tr("Java int"),
                              tr("Java short"),
                              tr("Java double"),
                              tr("Java float"),
                              tr("Java BigDecimal"),
                              tr("Java boolean"),
                              tr("Time: milliseconds in a long"),
                              tr("Time: seconds in a long"),
                              tr("Time: seconds in an int"),
                              tr("Time: milliseconds as digits"),
                              tr("Time: seconds as digits"),
                              tr("JSON"),
                              tr("Image"),
                              tr("Parts by a recipe")};
  return titles.at(static_cast<qsizetype>(kind));
}

QString BrowseText::decoderTag(const Decoder& decoder) {
  if (decoder.kind() == Decoder::Kind::Text) return {};
  return toQString(decoder.name()).section(':', 0, 0);
}

QString BrowseText::example(const Decoder& decoder) {
  using enum Decoder::Kind;
  const Decoder::Kind kind = decoder.kind();
  if (kind == Hex) return QStringLiteral("00 ff 2a");
  if (kind >= Long && kind <= Short) return QStringLiteral("-42");
  if (kind >= Double && kind <= BigDecimal) return QStringLiteral("12.5");
  if (kind == Boolean) return QStringLiteral("true");
  if (kind >= Millis && kind <= TextSeconds) return QStringLiteral("2024-01-31 10:30:00Z");
  if (kind == Json) return QStringLiteral("{\"a\": 1}");
  return kind == Recipe ? QStringLiteral("a | b") : QString();
}

Result<Bytes> BrowseText::read(const Decoder& decoder, const QString& text) {
  auto bytes = decoder.read(text.toStdString());
  if (bytes) return bytes;
  return inputError(tr("This does not fit the decoder “%1”. Type it like %2, or as raw bytes like b'\\x00'.")
                        .arg(BrowseText::decoder(decoder.kind()), example(decoder)) +
                    QStringLiteral(" (%1)").arg(showMessageOf(bytes.error())));
}

QString BrowseText::cell(const Decoder& decoder, const browse::CellPreview& cell) {
  if (cell.type != CellType::Put) return {};
  if (cell.size == 0) return tr("(empty)");
  const QString size = showSize(cell.size);
  if (const auto format = recipe::imageFormatOf(cell.start);
      decoder.kind() == Decoder::Kind::Image && !format.empty())
    return tr("%1 image, %2").arg(toQString(format), size);
  if (cell.isWhole()) return toQString(decoder.show(cell.start));
  if (cell.start.empty()) return tr("(%1, read when opened)").arg(size);
  const bool binary = decoder.worksOnPieces() && decoder.kind() != Decoder::Kind::Text;
  return QStringLiteral("(%1) %2").arg(size, binary ? toQString(decoder.show(cell.start)) + u'…'
                                                    : showBytes(cell.start, cell.start.size() - 1));
}

QString BrowseText::value(const Decoder& decoder, BytesView value) {
  return cell(decoder, {.start = Bytes(value.substr(0, browse::kPreviewBytes)), .size = value.size()});
}

QString BrowseText::column(const browse::Column& column) {
  return showBytes(column.name(), browse::kPreviewBytes);
}

QString BrowseText::timestamp(int64_t timestamp) {
  constexpr int64_t kYear1973Ms = 100'000'000'000;
  // An hour comes twice where clocks go back, and then only the number is exact.
  const QString time = timestamp < kYear1973Ms ? QString() : showTime(timestamp);
  return !time.isEmpty() && readTimestamp(time).value_or(-1) == timestamp ? time : QString::number(timestamp);
}

Result<int64_t> BrowseText::readTimestamp(const QString& text) {
  static const QRegularExpression shape(QStringLiteral(
      "^\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,3})?)?(Z|[+-]\\d\\d:\\d\\d)?)?$"));
  QString typed = text.trimmed();
  bool isNumber = false;
  int64_t timestamp = typed.toLongLong(&isNumber);
  if (!isNumber) {
    const bool hasShape = shape.match(typed).hasMatch();
    const QDateTime time = QDateTime::fromString(typed.replace(' ', 'T'), Qt::ISODateWithMs);
    timestamp = hasShape && time.isValid() ? time.toMSecsSinceEpoch() : -1;
  }
  if (timestamp >= 0) return timestamp;
  return inputError(
      tr("“%1” is no timestamp. Type a number, or a local time like 2024-01-31 10:30.").arg(text.left(60)));
}

QString BrowseText::filter(BytesView language) {
  static const QRegularExpression plainBackslash(QStringLiteral("\\\\x5C(?!x)"));
  return showBytes(language).replace(plainBackslash, QStringLiteral("\\"));
}

QString BrowseText::query(const browse::RowQuery& query, const Decoder& keys) {
  const auto key = [&](size_t at) {
    return at < query.keys.size() && !query.keys[at].empty() ? value(keys, query.keys[at])
                                                             : QStringLiteral("…");
  };
  QStringList parts;
  if (!query.keys.empty()) {
    const QStringList ways = {tr("Prefix %1").arg(key(0)), tr("From %1 to %2").arg(key(0), key(1)),
                              tr("Key %1").arg(key(0)),
                              tr("Keys: %1, from %2").arg(showCount(query.keys.size()), key(0))};
    parts += ways.at(static_cast<qsizetype>(query.by));
  }
  for (const Bytes& column : query.columns) parts += showBytes(column, browse::kPreviewBytes);
  if (query.timeRange.min > 0) parts += tr("since %1").arg(timestamp(query.timeRange.min));
  if (query.timeRange.max < kLatestTimestamp) parts += tr("before %1").arg(timestamp(query.timeRange.max));
  if (query.versions > 1) parts += tr("%1 versions").arg(query.versions);
  if (!query.filter.empty()) parts += filter(query.filter);
  return parts.isEmpty() ? tr("All rows") : parts.join(QStringLiteral(" · "));
}

QString BrowseText::version(const browse::Version& version) {
  if (version.state == browse::Version::State::Marker) return toQString(nameOf(version.cell.type));
  const QStringList states = {tr("current"), tr("older"), tr("deleted"), tr("expired"), tr("excess")};
  return states.at(static_cast<qsizetype>(version.state));
}

QString BrowseText::change(const browse::Change& change) {
  const auto& [row, column, version] = change.target;
  if (!column) return tr("Delete row");
  if (!version)
    return change.value ? (change.seen.empty() ? tr("Add cell") : tr("Edit cell")) : tr("Delete cell");
  return change.value ? (change.seen.empty() ? tr("Add version") : tr("Edit version")) : tr("Delete version");
}

QString BrowseText::verdict(const Verdict& verdict) {
  const QStringList kinds = {dash(),
                             tr("Ready"),
                             tr("Conflict"),
                             tr("Would be hidden"),
                             tr("Would be hidden"),
                             tr("Would expire"),
                             tr("Failed"),
                             tr("Applied"),
                             tr("Applied, but hidden")};
  return kinds.at(static_cast<qsizetype>(verdict.kind));
}

QString BrowseText::explanation(const browse::Change& change, const Verdict& verdict) {
  const QString time = verdict.cause ? timestamp(verdict.cause->timestamp) : QString();
  switch (verdict.kind) {
    case Verdict::Kind::Conflict:
      if (!verdict.cause) return tr("This cell was deleted or changed after you read it.");
      return tr("%1 is not as you saw it: it was written at %2.").arg(column(verdict.cause->column), time);
    case Verdict::Kind::BehindVersion:
      return (change.value ? tr("A version with a newer timestamp, %1, would hide this one.")
                           : tr("A version with a timestamp in the future, %1, would outlive the delete."))
          .arg(time);
    case Verdict::Kind::BehindMarker:
      return tr("A %1 marker at %2 would hide it.").arg(toQString(nameOf(verdict.cause->type)), time);
    case Verdict::Kind::Expired:
      return tr("Its timestamp is older than the family's time to live.");
    default:
      return {};
  }
}

QString BrowseText::remedy(const browse::Change& change, const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::Conflict)
    return change.value ? tr("Overwrite it") : tr("Delete it anyway");
  const int64_t agreed = verdict.remedy->agreedTimestamp.value_or(0);
  return agreed == change.target.version ? tr("Keep it as an older version")
                                         : tr("Use timestamp %1").arg(timestamp(agreed));
}

}  // namespace rowscope::ui
