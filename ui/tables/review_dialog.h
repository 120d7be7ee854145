#pragma once

#include <QDialog>

#include "browse/apply.h"
#include "ui/tables/open_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"

namespace rowscope::ui {

/// Lists the staged changes against what is stored now, and writes them once none is in conflict or hidden.
/// Show it with open(); it deletes itself when it closes.
class ReviewDialog : public QDialog {
  Q_OBJECT

 public:
  ReviewDialog(OpenTable& table, QWidget* parent);
  ~ReviewDialog() override { stop_.request_stop(); }

  /// While changes are being written it stops that instead, so that no outcome goes unseen.
  void reject() override;

 signals:
  /// `hidden` of them do not show in reads.
  void written(size_t count, size_t hidden);

 private:
  std::vector<ListColumn<size_t>> columns();
  void run(bool write);
  void finishWriting();
  void report();
  void showLines();
  void followSelection();
  std::vector<size_t> selectedLines() const;
  void remedySelected();
  void removeSelected();

  OpenTable& table_;
  std::vector<browse::Change> changes_;
  std::vector<browse::Verdict> verdicts_;
  ListModel<size_t>* lines_;
  TableView* list_;
  Label* explanation_;
  QPushButton* remedy_;
  QPushButton* remove_;
  QPushButton* apply_;
  Banner* banner_;
  bool writing_ = false;
  size_t writtenSoFar_ = 0;
  std::stop_source stop_;  ///< Unlike cancelling the job, this still delivers what was written.
  Job job_;
};

}  // namespace rowscope::ui
