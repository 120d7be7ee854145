#pragma once

#include <QAbstractTableModel>
#include <QIcon>

#include <deque>

#include "browse/pages.h"
#include "ui/tables/open_table.h"

namespace rowscope::ui {

using RowPtr = std::shared_ptr<const browse::RowPreview>;

/// A sliding window over a table's rows, with the staged changes laid over them. Pages are added at either
/// end, and dropped from the other. Row keys are the vertical header.
class RowsModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  static constexpr size_t kMaxRows = 1000;
  static constexpr size_t kMaxCells = 80'000;
  static constexpr size_t kMaxColumns = 300;

  explicit RowsModel(OpenTable& table);

  /// `side` is From or Last. The old rows stay until the new ones arrive.
  void start(browse::Selection selection, browse::Side side, Bytes key);

  /// The next start() is of another query, so the present rows must not pass for its answer.
  void outdate() { outdated_ = true; }
  bool isOutdated() const { return outdated_; }

  /// Adds a page Before or After, unless one is on its way or there is none.
  void extend(browse::Side side);
  void retry();
  void cancel();
  void clear();

  OpenTable& table() const { return table_; }
  const browse::Selection& selection() const { return selection_; }
  bool loading() const { return job_.running(); }
  const std::optional<Error>& failure() const { return failure_; }
  bool hasMore(browse::Side side) const { return side == browse::Side::Before ? moreBefore_ : moreAfter_; }
  bool startedAtEnd() const { return startedAtEnd_; }

  /// Since start().
  uint64_t rowsReturned() const { return rowsReturned_; }
  uint64_t rowsRead() const { return rowsReturned_ + rowsRejected_; }

  /// The first column after those shown, if the rows have any.
  const std::optional<browse::Column>& nextColumn() const { return nextColumn_; }

  const RowPtr& rowAt(int row) const { return rows_.at(static_cast<size_t>(row)); }
  const browse::Column& columnAt(int column) const { return columns_.at(static_cast<size_t>(column)); }
  const browse::CellPreview* cellAt(const QModelIndex& index) const;

  /// The place of the first that is not before it.
  int rowFrom(BytesView key) const;
  int columnFrom(const browse::Column& column) const;

  /// The change that deletes a row as it is shown.
  browse::Change removalOf(const browse::RowPreview& row) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;

  /// Stages the edit.
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  void statusChanged();

  /// Earlier rows were asked for, under a filter that only works forwards.
  void cannotGoBack();
  void editRefused(const rowscope::Error& error);

 private:
  void read(browse::Side side, Bytes key);
  void restart(browse::Side side, browse::RowPage page);
  void add(browse::Side side, browse::RowPage page);
  void dropRows(size_t first, size_t count);
  void followChanges();
  void showStagedRows();
  void repaint();
  std::vector<browse::Column> findColumns();
  void updateColumns();
  std::optional<BytesView> editableValue(const QModelIndex& index) const;

  OpenTable& table_;
  browse::Selection selection_;
  std::deque<RowPtr> rows_;
  std::set<Bytes> stagedRows_;  ///< Those among rows_ that are not stored yet.
  std::vector<browse::Column> columns_;
  std::optional<browse::Column> nextColumn_;
  Bytes lowKey_;  ///< Every selected row from here through highKey_ is in the window.
  Bytes highKey_;
  bool moreBefore_ = false;
  bool moreAfter_ = false;
  bool hasWindow_ = false;
  bool startedAtEnd_ = false;
  bool outdated_ = false;
  bool showsWholeRows_ = false;
  int64_t startedAtMs_ = 0;
  uint64_t rowsReturned_ = 0;
  uint64_t rowsRejected_ = 0;
  std::pair<browse::Side, Bytes> lastRead_;
  std::optional<Error> failure_;
  QIcon versionsIcon_;
  Job job_;
};

}  // namespace rowscope::ui
