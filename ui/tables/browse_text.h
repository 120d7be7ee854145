#pragma once

#include <QCoreApplication>

#include "browse/apply.h"
#include "browse/row_query.h"
#include "browse/versions.h"
#include "recipe/decoder.h"

namespace rowscope::ui {

/// The browser's values in the user's language, and what the user types as values.
class BrowseText {
  Q_DECLARE_TR_FUNCTIONS(BrowseText)

 public:
  static QString decoder(recipe::Decoder::Kind kind);

  /// A short word for a column's heading. Empty for text.
  static QString decoderTag(const recipe::Decoder& decoder);

  /// How something is typed for this decoder. Empty for text.
  static QString example(const recipe::Decoder& decoder);
  static Result<Bytes> read(const recipe::Decoder& decoder, const QString& text);

  /// One line, which tells the size of a value that is not shown whole.
  static QString cell(const recipe::Decoder& decoder, const browse::CellPreview& cell);
  static QString value(const recipe::Decoder& decoder, BytesView value);
  static QString column(const browse::Column& column);

  /// Local time if it looks like one, else the number. readTimestamp() takes both.
  static QString timestamp(int64_t timestamp);
  static Result<int64_t> readTimestamp(const QString& text);

  /// Leaves a pattern's backslashes readable. typedBytes() undoes it.
  static QString filter(BytesView language);
  static QString query(const browse::RowQuery& query, const recipe::Decoder& keys);
  static QString version(const browse::Version& version);
  static QString change(const browse::Change& change);
  static QString verdict(const browse::Verdict& verdict);
  static QString explanation(const browse::Change& change, const browse::Verdict& verdict);
  static QString remedy(const browse::Change& change, const browse::Verdict& verdict);
};

}  // namespace rowscope::ui
