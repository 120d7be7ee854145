#include "ui/frame/workspace.h"

#include <QPainter>

#include "ui/commands/command_log_panel.h"
#include "ui/session/sample_traffic.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

/// Gives a banner a margin that goes away with it.
class BannerSlot : public QBoxLayout {
 public:
  BannerSlot() : QBoxLayout(TopToBottom) { setContentsMargins(24, 14, 24, 0); }

  QSize sizeHint() const override { return isEmpty() ? QSize(0, 0) : QBoxLayout::sizeHint(); }
  QSize minimumSize() const override { return isEmpty() ? QSize(0, 0) : QBoxLayout::minimumSize(); }
  bool hasHeightForWidth() const override { return !isEmpty(); }
};

}  // namespace

Workspace::Workspace(Session& session)
    : session_(session),
      stack_(new QStackedWidget),
      state_(named("connectionState", new StateView(stack_))),
      connection_(named("connectionBanner", new Banner)),
      traffic_(named("trafficBanner", new Banner)) {
  auto* banners = new BannerSlot;
  banners->addWidget(connection_);
  banners->addWidget(traffic_);
  setLayout(column({banners, {state_, 1}, new CommandLogPanel(session)}, 0));
  connect(&session, &Session::stateChanged, this, &Workspace::followState);
  connect(&session.sampleTraffic(), &SampleTraffic::failed, this, [this](const Error& error) {
    traffic_->showError(error.during(tr("Sample traffic").toStdString()),
                        [this] { session_.sampleTraffic().start(); });
  });
}

void Workspace::showPage(int index) {
  current_ = index;
  followState();
}

QStringList Workspace::unsavedWork() const {
  QStringList lines;
  for (const auto& [index, page] : pages_) {
    if (const QString work = page->unsavedWork(); !work.isEmpty())
      lines += tr("%1: %2").arg(kinds_.at(index).title, work);
  }
  return lines;
}

void Workspace::followState() {
  update();
  const NextStep doctor{tr("Run the doctor"), [this] { emit doctorWanted(); }};
  const bool lost = session_.state() == Session::State::Lost;
  if (lost && session_.failure().code == ErrorCode::MasterNotRunning) {
    connection_->showMessage(Role::Warning, tr("No master is running"),
                             tr("Rows can still be read and written. Monitoring, recovery and changes to "
                                "tables wait for a master."));
  } else if (lost) {
    connection_->showMessage(
        Role::Warning, tr("The connection is lost. Rowscope keeps trying; what you see may be out of date."),
        showMessageOf(session_.failure()), doctor);
  } else {
    connection_->hide();
  }

  const PageKind& kind = kinds_.at(current_);
  if (kind.needsCluster && !session_.client()) {
    if (session_.state() == Session::State::Opening)
      return state_->showLoading(tr("Opening %1…").arg(session_.name()));
    return state_->showError(session_.failure(), [this] { session_.open(); }, doctor);
  }
  Page*& page = pages_[current_];
  if (!page) {
    page = kind.make(session_);
    stack_->addWidget(page);
  }
  stack_->setCurrentWidget(page);
  state_->showContent();
}

void Workspace::paintEvent(QPaintEvent* /*event*/) {
  const QColor mark(toQString(session_.connection().colour));
  if (mark.isValid()) QPainter(this).fillRect(0, 0, width(), 3, mark);
}

}  // namespace rowscope::ui
