#include "ui/widgets/banner.h"

#include <QPainter>
#include <QTimer>

#include "ui/theme/icons.h"
#include "ui/widgets/error_text.h"

namespace rowscope::ui {
namespace {

const char* toneIcon(Role tone) {
  if (tone == Role::Good) return "check-circle-fill";
  if (tone == Role::Warning) return "exclamation-triangle-fill";
  return tone == Role::Danger ? "exclamation-octagon-fill" : "info-circle-fill";
}

}  // namespace

Banner::Banner()
    : icon_(new IconView(16)),
      title_(new ElidedLabel({}, TextStyle::Strong)),
      detail_(paragraph({}, TextStyle::Caption)),
      next_(named("next", button({}))),
      close_(iconButton("x-lg", tr("Dismiss"))),
      fade_(new QTimer(this)) {
  setLayout(row({icon_, {column({title_, detail_}, 2), 1}, next_, close_}, 10));
  layout()->setContentsMargins(12, 6, 6, 6);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  fade_->setSingleShot(true);
  connect(fade_, &QTimer::timeout, this, &QWidget::hide);
  connect(close_, &QToolButton::clicked, this, &QWidget::hide);
  connect(next_, &QPushButton::clicked, this, [this] {
    hide();
    std::exchange(act_, {})();
  });
  hide();
}

void Banner::showMessage(Role tone, const QString& title, const QString& detail, NextStep next) {
  tone_ = tone;
  icon_->setIcon(icon(toneIcon(tone), tone));
  title_->setText(title);
  detail_->setText(detail);
  detail_->setVisible(!detail.isEmpty());
  next_->setText(next.text);
  next_->setVisible(!next.text.isEmpty());
  close_->show();
  act_ = std::move(next.act);
  fade_->stop();
  if (tone == Role::Good && detail.isEmpty()) fade_->start(std::chrono::seconds(6));
  show();
  update();
}

void Banner::showError(const Error& error, std::function<void()> retry) {
  const ErrorText words(error);
  const bool offer = retry && !error.mayHaveApplied;
  showMessage(Role::Danger, words.title, words.detail,
              offer ? NextStep{tr("Retry"), std::move(retry)} : NextStep{});
}

void Banner::showBusy(const QString& title, std::function<void()> cancel) {
  showMessage(Role::Accent, title, {}, {tr("Cancel"), std::move(cancel)});
  icon_->setBusy();
  close_->hide();
}

void Banner::run(const QString& doing, const QString& done,
                 std::function<Result<void>(const api::Context&)> work) {
  if (running()) return;
  showBusy(doing, [this] {
    job_.cancel();
    showMessage(Role::Warning, tr("Stopped waiting"),
                tr("The cluster may still carry out what it was sent."));
    emit runningChanged();
  });
  job_.run(work, [=, this](const Result<void>& result) {
    if (result && done.isEmpty()) {
      hide();
    } else if (result) {
      showMessage(Role::Good, done);
    } else {
      showError(result.error(), [=, this] { run(doing, done, work); });
    }
    emit runningChanged();
  });
  emit runningChanged();
}

void Banner::save(const QString& path,
                  std::function<Result<void>(const std::string& file, const api::Context&)> write) {
  run(tr("Saving…"), tr("Saved %1").arg(path), std::bind_front(std::move(write), path.toStdString()));
}

QString Banner::text() const {
  return isHidden() ? QString() : (title_->text() + '\n' + detail_->text()).trimmed();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintPanel(painter, rect(), wash(color(tone_)), Qt::transparent, kRadius);
}

}  // namespace rowscope::ui
