#pragma once

#include <QCoreApplication>

#include "model/region.h"

namespace rowscope::ui {

class TableNotes;

/// Row keys as the Tables page shows and reads them, with each table's key decoder.
class KeyText {
  Q_DECLARE_TR_FUNCTIONS(KeyText)

 public:
  explicit KeyText(const TableNotes& notes) : notes_(notes) {}

  QString key(const TableName& table, BytesView key) const;

  /// An empty key is the table's edge.
  QString start(const TableName& table, BytesView key) const;
  QString end(const TableName& table, BytesView key) const;
  QString range(const TableName& table, BytesView start, BytesView end) const;

  /// A region's full name as its table and start key.
  QString region(BytesView name) const;

  Result<Bytes> typed(const TableName& table, const QString& text) const;

 private:
  const TableNotes& notes_;
};

}  // namespace rowscope::ui
