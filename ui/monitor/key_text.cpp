#include "ui/monitor/key_text.h"

#include "ui/session/table_notes.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

QString KeyText::key(const TableName& table, BytesView key) const { return notes_.showKey(table, key); }

QString KeyText::start(const TableName& table, BytesView key) const {
  return key.empty() ? tr("(first)") : this->key(table, key);
}

QString KeyText::end(const TableName& table, BytesView key) const {
  return key.empty() ? tr("(last)") : this->key(table, key);
}

QString KeyText::range(const TableName& table, BytesView start, BytesView end) const {
  return showKeyRange(key(table, start), key(table, end));
}

QString KeyText::region(BytesView name) const {
  const auto parts = parseRegionName(name);
  return parts ? toQString(parts->table.text()) + ' ' + start(parts->table, parts->startKey)
               : showBytes(name, 128);
}

Result<Bytes> KeyText::typed(const TableName& table, const QString& text) const {
  return notes_.keyDecoder(table).read(text.toStdString());
}

}  // namespace rowscope::ui
