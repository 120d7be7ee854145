#include "ui/connections/doctor_view.h"

#include <QScrollBar>

#include "ui/connections/check_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

DoctorView::DoctorView()
    : Card(column({}), 12),
      scroll_(scrollArea(new QWidget)),
      verdict_(named("verdict", new Banner)),
      state_(new StateView(boxed(column({{scroll_, 1}, verdict_})))) {
  layout()->addWidget(state_);
  connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
          [this](int /*top*/, int bottom) { scroll_->verticalScrollBar()->setValue(bottom); });
  clear();
}

void DoctorView::clear() {
  job_.cancel();
  verdict_->hide();
  if (QWidget* old = scroll_->takeWidget()) old->deleteLater();
  checks_ = column({}, 6);
  scroll_->setWidget(boxed(column({checks_, Stretch{}})));
  state_->showEmpty(
      "heart-pulse", tr("Connection doctor"),
      tr("Test checks each step from the address to every region server, and says what to fix."));
}

void DoctorView::examine(const connect::Profile& profile) {
  clear();
  state_->showContent();
  verdict_->showBusy(tr("Testing…"), [this] { clear(); });
  job_.runWithProgress<connect::Check>(
      [profile](const api::Context& context, const auto& report) {
        return connect::diagnose(profile, report, context);
      },
      [this](const connect::Check& check) { addCheck(check); },
      [this](const Result<connect::Diagnosis>& diagnosis) {
        if (!diagnosis) return verdict_->showError(diagnosis.error());
        const connect::Check* failure = diagnosis->failure();
        if (!failure)
          return verdict_->showMessage(Role::Good, tr("The connection works"),
                                       tr("Every step that the cluster needs has passed."));
        const CheckText words(*failure);
        verdict_->showMessage(Role::Danger, words.problem, (words.origin + ' ' + words.fix).trimmed());
      });
}

void DoctorView::addCheck(const connect::Check& check) {
  const CheckText words(check);
  auto* mark = new IconView(14);
  if (check.finding == connect::Finding::Ok) {
    mark->setIcon(icon("check-circle-fill", Role::Good));
  } else {
    mark->setIcon(check.tolerated ? icon("exclamation-triangle-fill", Role::Warning)
                                  : icon("x-circle-fill", Role::Danger));
  }
  auto* step = named("step", new Label(words.step));
  step->setMinimumWidth(92);
  const QString target = toQString(check.target + (check.mappedTo.empty() ? "" : " → " + check.mappedTo));
  checks_->addLayout(row({mark, step, {new ElidedLabel(target, TextStyle::Mono, Role::Dim), 1}}));
  if (words.problem.isEmpty()) return;

  QBoxLayout* detail = column({hint(showMessageOf({ErrorCode::Failed, check.message}))}, 4);
  detail->setContentsMargins(22, 0, 0, 4);
  for (const std::string& address : check.offers) {
    auto* offer = named("offer", button(plainMenuText(tr("Use %1").arg(toQString(address)))));
    connect(offer, &QPushButton::clicked, this, [this, address] { emit addressChosen(address); });
    detail->addLayout(row({offer, Stretch{}}));
  }
  checks_->addLayout(detail);
}

}  // namespace rowscope::ui
