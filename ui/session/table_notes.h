#pragma once

#include <QObject>

#include "browse/notebook.h"
#include "recipe/decoder.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;

/// What is remembered about a cluster's tables: decoders, queries and open tabs. It is read and written in
/// the background. A temporary sandbox's notes are not saved.
class TableNotes : public QObject {
  Q_OBJECT

 public:
  /// The session's own, made on first use. The cluster must have opened.
  static TableNotes& of(Session& session);

  /// How the table's keys are shown and typed, on every page.
  recipe::Decoder keyDecoder(const TableName& table) const;
  bool hasKeyDecoder(const TableName& table) const;
  void setKeyDecoder(const TableName& table, const recipe::Decoder& decoder);

  /// A key or a region's boundary through that decoder, cut short if it is very long.
  QString showKey(const TableName& table, BytesView key) const;

  bool loaded() const { return loaded_; }

  /// Why the notes could not be read or saved. They then last until the window closes.
  const std::optional<Error>& failure() const { return failure_; }

  std::optional<std::string> note(const browse::NoteKey& key) const;

  /// Texts by name.
  std::map<Bytes, std::string> notes(const TableName& table, const std::string& topic) const;
  void setNote(const browse::NoteKey& key, std::optional<std::string> text);

 signals:
  /// Once the notes are loaded, and whenever a table's key decoder changes.
  void keyDecodersChanged();
  void failed();

 private:
  struct Outbox;

  explicit TableNotes(Session& session);
  void fail(const Error& error);

  browse::Notes notes_;
  mutable std::map<TableName, recipe::Decoder> keyDecoders_;  ///< Parsed on first use.
  std::shared_ptr<Outbox> outbox_;                            ///< Null if nothing is saved.
  bool loaded_ = false;
  std::optional<Error> failure_;
  Job loadJob_;
  Job saveJob_;
};

}  // namespace rowscope::ui
