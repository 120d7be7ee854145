#pragma once

#include <QObject>

#include "browse/changes.h"
#include "browse/completion.h"
#include "browse/suggestions.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;
class TableNotes;

/// What the parts of one table's tab agree on: its regions, its decoders and its staged changes.
class OpenTable : public QObject {
  Q_OBJECT

 public:
  OpenTable(Session& session, TableName name);

  Session& session() const { return session_; }
  TableNotes& notes() const { return notes_; }
  const TableName& name() const { return name_; }

  /// It has no families for a user who may read the table but not describe it.
  TableSchema schema() const;
  bool canRead() const;
  bool canWrite() const;

  /// In key order. Empty until they are known.
  const std::vector<RegionLocation>& regions() const { return regions_; }
  void refreshRegions();

  recipe::Decoder keyDecoder() const;
  QString showKey(BytesView key) const;

  /// The one chosen for the column, else for its family, else suggested by its values.
  const recipe::Decoder& decoder(const browse::Column& column) const;

  /// `name` is a `family:qualifier` or a `family`. No decoder goes back to the suggestion.
  void chooseDecoder(const Bytes& name, const std::optional<recipe::Decoder>& decoder);
  bool hasChoice(const Bytes& name) const { return chosen_.contains(name); }

  /// A column keeps its first suggestion, so that its values do not change their look while scrolling.
  void learn(browse::Suggestions suggestions);
  browse::KnownNames knownNames() const;

  const browse::ChangeSet& changes() const { return changes_; }
  Result<void> stage(std::vector<browse::Change> changes);
  void alterChanges(const std::function<void(browse::ChangeSet&)>& alter);

 signals:
  void regionsChanged();
  void decodersChanged();
  void changesChanged();

 private:
  void followNotes();

  Session& session_;
  TableNotes& notes_;
  TableName name_;
  std::vector<RegionLocation> regions_;
  std::map<Bytes, recipe::Decoder> chosen_;
  browse::Suggestions suggested_;
  browse::ChangeSet changes_;
  Job regionsJob_;
};

}  // namespace rowscope::ui
