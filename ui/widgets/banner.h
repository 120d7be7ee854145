#pragma once

#include <functional>

#include "model/result.h"
#include "ui/session/job.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Something that the user can do next. Without a text there is no button.
struct NextStep {
  QString text;
  std::function<void()> act;
};

/// A strip that reports in place. It is hidden until it has something to say.
class Banner : public QWidget {
  Q_OBJECT

 public:
  Banner();

  /// `tone` is Accent for a notice, or Good, Warning or Danger. Good news with no detail goes away by itself.
  void showMessage(Role tone, const QString& title, const QString& detail = {}, NextStep next = {});

  /// Offers no retry of a write that may have applied.
  void showError(const Error& error, std::function<void()> retry = {});
  void showBusy(const QString& title, std::function<void()> cancel);

  /// Makes a change to the cluster, showing `doing` with a Cancel button and then any `done` or the error.
  /// `work` captures values only; see Job. One change runs at a time, and another meanwhile is ignored.
  void run(const QString& doing, const QString& done, std::function<Result<void>(const api::Context&)> work);

  /// The same for work that writes the user's file at `path`.
  void save(const QString& path,
            std::function<Result<void>(const std::string& file, const api::Context&)> write);
  bool running() const { return job_.running(); }

  /// All that it says, or nothing while it is hidden.
  QString text() const;

 signals:
  /// When a change starts, and when it ends in any way.
  void runningChanged();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  IconView* icon_;
  Label* title_;
  Label* detail_;
  QPushButton* next_;
  QToolButton* close_;
  QTimer* fade_;
  Role tone_ = Role::Accent;
  std::function<void()> act_;
  Job job_;
};

}  // namespace rowscope::ui
