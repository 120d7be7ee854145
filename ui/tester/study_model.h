#pragma once

#include <QObject>

#include "model/table_name.h"
#include "tester/analysis/evaluation.h"
#include "ui/session/job.h"

namespace rowscope::ui {

class Session;

using EvaluationPtr = std::shared_ptr<const tester::Evaluation>;

/// The study being edited, and its results. It loads, prepares and evaluates whatever a change has made
/// stale, off the GUI thread, and keeps the old results until then.
class StudyModel : public QObject {
  Q_OBJECT

 public:
  struct Outcome {
    std::shared_ptr<const tester::Scenario> scenario;  ///< The one that `evaluation` was made under.
    EvaluationPtr evaluation;                          ///< The last that succeeded, or null.
    std::optional<Error> failure;
    bool stale = true;
  };

  /// It belongs to the session, so that work survives a change of language, which makes the page anew.
  static StudyModel& of(Session& session);

  const tester::Study& study() const { return study_; }
  const QString& title() const { return title_; }
  const std::shared_ptr<const tester::Records>& records() const { return records_; }
  size_t current() const { return current_; }
  const Outcome& outcome(size_t design) const { return outcomes_[design]; }
  const Outcome& outcome() const { return outcomes_[current_]; }

  /// Null while it is being prepared, or if the conditions do not fit the records.
  const std::shared_ptr<const tester::Scenario>& scenario() const { return scenario_; }
  bool busy() const { return loadJob_.running() || evaluateJob_.running(); }

  /// Nothing changes unless the records load. With `prune`, the designs, queries and time column that do not
  /// fit them are dropped.
  void open(tester::Study study, const QString& title, bool prune);

  /// Samples a live table, and leads with the design that it has: its keys, its regions and its servers.
  void openTable(const TableName& table, const Bytes& startRow, const Bytes& stopRow, const QString& title);

  /// What outlasts a session that is closed and opened again.
  struct Draft {
    tester::Study study;
    QString title;
    std::shared_ptr<const tester::Records> records;
    size_t current = 0;
  };
  Draft draft() const { return {study_, title_, records_, current_}; }
  void resume(const Draft& draft);
  void cancelLoading();

  void setConditions(tester::Conditions conditions);
  void setDesign(const tester::Design& design);
  void setCurrent(size_t design);

  /// Appends those that are new, while there is room, and makes the first current. Returns how many had none.
  size_t addDesigns(const std::vector<tester::Design>& designs);
  void duplicateDesign();
  void removeDesign();

 signals:
  void loading(quint64 records);
  void loadFailed(const rowscope::Error& error);
  void opened();

  /// Designs came or went, or another is current.
  void designsChanged();
  void outcomeChanged();

 private:
  explicit StudyModel(Session& session);

  void adopt(tester::Study study, std::shared_ptr<const tester::Records> records, bool prune);
  void advance();
  void prepareScenario();

  Session& session_;
  tester::Study study_{.designs = {{}}};
  QString title_;
  std::shared_ptr<const tester::Records> records_;
  std::shared_ptr<const tester::Scenario> scenario_;
  std::vector<Outcome> outcomes_{1};
  size_t current_ = 0;
  Job loadJob_;
  Job evaluateJob_;
};

}  // namespace rowscope::ui
