#pragma once

#include <QDialog>

#include "ui/widgets/banner.h"

namespace rowscope::ui {

/// Gives a dialog the heading and the margins of all others above `body`, and has it delete itself on
/// closing.
void frameDialog(QDialog& dialog, const QString& heading, QBoxLayout* body);

/// A form that makes one change. It stays open with the error if that fails, so nothing typed is lost.
/// Show it with open(); it deletes itself when it closes.
class Dialog : public QDialog {
  Q_OBJECT

 public:
  using Work = std::function<Result<void>(const api::Context&)>;

  Dialog(QWidget* parent, const QString& title, const QString& confirmText,
         ButtonKind kind = ButtonKind::Primary);

  /// Checks the form and returns the change, which captures values only (see Job).
  void onConfirm(std::function<Result<Work>()> prepare) { prepare_ = std::move(prepare); }
  void add(LayoutItem item);
  void addBesideButtons(QWidget* control) { buttons_->insertWidget(0, control); }

  /// A line that names the cluster that will be changed.
  void addCluster(const QString& name);

  /// An input, in which the user must type the name before the change can be confirmed.
  void requireTyped(const QString& name);

  void showError(const Error& error);
  void setConfirmEnabled(bool enabled) { confirm_->setEnabled(enabled); }

 protected:
  bool event(QEvent* event) override;

 private:
  void confirm();
  void fitHeight();

  QBoxLayout* body_;
  QBoxLayout* buttons_;
  QWidget* form_;
  Banner* banner_;
  QPushButton* confirm_;
  std::function<Result<Work>()> prepare_;
  Job job_;
};

/// A step that needs a second thought.
struct Confirmation {
  QString title;
  QString consequence;
  QString cluster;
  QString confirmText;
  bool destructive = true;
  QString nameToType;  ///< If set, the button waits until the user has typed it.
  Dialog::Work work;   ///< Without any, confirming only accepts the dialog.
};

Dialog* askToConfirm(QWidget* parent, const Confirmation& confirmation);

}  // namespace rowscope::ui
