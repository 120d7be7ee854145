#pragma once

#include <QDialog>
#include <QProgressBar>
#include <QTimer>

#include <variant>

#include "script/request.h"
#include "transfer/outcome.h"
#include "ui/transfer/preview_view.h"

class QComboBox;

namespace rowscope::ui {

class Session;

/// What Import, Export and Copy share: a form above a preview that follows it, and then long work that shows
/// its progress and can be stopped. Show it with open(); it deletes itself when it closes.
class TransferDialog : public QDialog {
  Q_OBJECT

 public:
  ~TransferDialog() override;

  /// Stops the work if it is running, and otherwise closes.
  void reject() override;

 protected:
  struct Step {
    uint64_t rows = 0;
    std::optional<double> share;  ///< Of the whole, if that is known.
  };
  using Report = std::function<void(Step)>;

  struct Ending {
    QString summary;
    transfer::Counts counts;
    QStringList rejections;  ///< The first ones.
  };

  /// Rows, or the text of a file.
  using Sample = std::variant<transfer::Preview, std::string>;

  /// What the form asks for. Both functions run off the GUI thread and capture values only; see Job.
  struct Task {
    std::function<Result<Sample>(const api::Context&)> preview;
    std::function<Result<Ending>(const api::Context&, const Report&)> run;
    std::vector<std::string> arguments;     ///< Of rowscope-cli, for the log.
    std::optional<script::ScanRows> query;  ///< Logged instead, since the command line takes none.
    std::optional<TableName> written;       ///< A table of this cluster that it writes to.
  };

  /// `numberTitle` is what the preview calls the number of a row.
  TransferDialog(Session& session, QWidget* parent, const QString& title, const QString& startText,
                 QString numberTitle = {});

  /// An error with no message means that the form is not filled in yet.
  virtual Result<Task> task() const = 0;
  virtual void previewed(const Sample& /*sample*/) {}

  /// Whether to start now. A subclass may ask the user first, and then call start().
  virtual bool mayStart() { return true; }
  void start();

  void setForm(QLayout* form, const QString& prompt);

  /// Renews the preview when these change.
  void watch(std::initializer_list<QWidget*> controls);
  void formChanged();

  Session& session() const { return session_; }

  /// Runs an import or a copy, gathering what it rejects. `totalBytes` is 0 if it is not known.
  static Result<Ending> writeRows(
      const TableName& table, const QString& numberTitle, uint64_t totalBytes, const Report& report,
      const std::function<Result<transfer::Counts>(const transfer::Observer&)>& write);

  static QString wroteRows(uint64_t rows, const QString& target);

  /// The formats, in the order of transfer::Format.
  static QComboBox* formatChoice();

 private:
  void preview();
  void showSample(const Sample& sample);
  void showStep(const Step& step);
  void finish(const Task& task, const Result<Ending>& ending);
  void setRunning(bool running);

  Session& session_;
  const QString numberTitle_;
  QString prompt_;
  QWidget* form_;
  PreviewView* preview_;
  Label* plan_;
  Banner* banner_;
  QProgressBar* bar_;
  Label* progress_;
  QPushButton* close_;
  QPushButton* start_;
  QTimer pause_;
  std::stop_source stop_;  ///< Unlike cancelling the job, it lets the work say how far it got.
  Job previewJob_;
  Job job_;
};

}  // namespace rowscope::ui
