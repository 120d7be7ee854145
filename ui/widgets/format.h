#pragma once

#include <QString>

#include <optional>

#include "model/bytes.h"

// Values as people read them. An unknown figure is a dash, never 0.

namespace rowscope::ui {

QString dash();

/// For text that is known to be UTF-8, such as names and messages.
inline QString toQString(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Bytes as HBase writes them (\x00), with UTF-8 left readable. typedBytes() undoes it exactly.
QString showBytes(BytesView bytes);

/// The same for the first `limit` bytes, followed by an ellipsis if there are more.
QString showBytes(BytesView bytes, size_t limit);
Bytes typedBytes(const QString& text);

/// A cluster's address. Operators know one by its quorum, as HOST:PORT, and leave `hbase://` out.
std::string typedAddress(const QString& text);

/// Such as [a, m), of keys that are text already. An empty one is the table's edge.
QString showKeyRange(const QString& start, const QString& end);

QString showCount(uint64_t count);                 ///< 1,234,567
QString showCompact(std::optional<double> value);  ///< 0.4, 12, 3.4 k, 1.2 M
QString showSize(std::optional<double> bytes);     ///< 512 B, 1.5 MB
QString showPercent(std::optional<double> ratio);  ///< 97.5%
QString showTime(int64_t epochMs);                 ///< Local time, to the millisecond.

}  // namespace rowscope::ui
