#include "ui/widgets/dialog.h"

#include <QEvent>
#include <QPointer>

namespace rowscope::ui {

void frameDialog(QDialog& dialog, const QString& heading, QBoxLayout* body) {
  body->insertWidget(0, new ElidedLabel(heading, TextStyle::Heading));
  body->setContentsMargins(24, 20, 24, 20);
  dialog.setLayout(body);
  dialog.setAttribute(Qt::WA_DeleteOnClose);
}

Dialog::Dialog(QWidget* parent, const QString& title, const QString& confirmText, ButtonKind kind)
    : QDialog(parent),
      body_(column({}, 14)),
      form_(boxed(body_)),
      banner_(new Banner),
      confirm_(named("confirm", button(confirmText, nullptr, kind))) {
  setWindowTitle(confirmText);
  setMinimumWidth(480);
  auto* cancel = named("cancel", button(tr("Cancel")));
  buttons_ = row({Stretch{}, cancel, confirm_});
  frameDialog(*this, title, column({{form_, 1}, banner_, buttons_}, 16));
  confirm_->setDefault(true);
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(confirm_, &QPushButton::clicked, this, &Dialog::confirm);
}

void Dialog::add(LayoutItem item) { body_->addLayout(column({item}), item.stretch); }

void Dialog::addCluster(const QString& name) {
  add(row({new Label(tr("Cluster"), TextStyle::Body, Role::Dim),
           {named("cluster", new ElidedLabel(name, TextStyle::Strong)), 1}}));
}

void Dialog::requireTyped(const QString& name) {
  auto* typed = named("typedName", monoEdit());
  add(field(tr("Type %1 to confirm").arg(name), typed));
  setConfirmEnabled(false);
  typed->setFocus();
  connect(typed, &QLineEdit::textChanged, this,
          [this, name](const QString& text) { setConfirmEnabled(text == name); });
}

void Dialog::showError(const Error& error) {
  banner_->showError(error);
  fitHeight();
}

bool Dialog::event(QEvent* event) {
  if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest) fitHeight();
  return QDialog::event(event);
}

void Dialog::confirm() {
  if (job_.running()) return;
  const auto finish = [this, typingIn = QPointer(focusWidget())](const Result<void>& result) {
    form_->setEnabled(true);
    if (typingIn) typingIn->setFocus();
    if (result) return accept();
    showError(result.error());
  };
  const Result<Work> work = prepare_();
  if (!work) return finish(work.error());
  if (!*work) return accept();
  form_->setEnabled(false);
  banner_->showBusy(tr("Working…"), [this, finish] {
    job_.cancel();
    finish(Error(ErrorCode::Cancelled, tr("Stopped waiting").toStdString()).perhapsApplied());
  });
  fitHeight();
  job_.run(*work, finish);
}

// A window does not grow by itself for text that wraps.
void Dialog::fitHeight() {
  layout()->activate();
  resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

Dialog* askToConfirm(QWidget* parent, const Confirmation& confirmation) {
  auto* dialog = new Dialog(parent, confirmation.title, confirmation.confirmText,
                            confirmation.destructive ? ButtonKind::Danger : ButtonKind::Primary);
  dialog->add(paragraph(confirmation.consequence));
  dialog->addCluster(confirmation.cluster);
  if (!confirmation.nameToType.isEmpty()) dialog->requireTyped(confirmation.nameToType);
  dialog->onConfirm([work = confirmation.work] { return work; });
  dialog->open();
  return dialog;
}

}  // namespace rowscope::ui
