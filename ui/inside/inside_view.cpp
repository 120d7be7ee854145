#include "ui/inside/inside_view.h"

#include "ui/inside/events_panel.h"
#include "ui/inside/inside_actions.h"
#include "ui/inside/live_picture.h"
#include "ui/inside/trace_panel.h"
#include "ui/session/session.h"
#include "workload/practice_table.h"

namespace rowscope::ui {

InsideView::InsideView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      banner_(named("insideBanner", new Banner)),
      live_(new LivePicture(session)),
      trace_(new TracePanel(session, *banner_)),
      tabs_(named("insideTabs", new QTabWidget)) {
  auto* actions = new InsideActions(session, live_->picture(), *banner_);
  auto* events = new EventsPanel(session, live_->model());
  for (QWidget* panel : std::initializer_list<QWidget*>{trace_, events})
    panel->layout()->setContentsMargins(0, 8, 0, 0);
  tabs_->addTab(trace_, tr("Follow a request"));
  tabs_->addTab(events, tr("Events"));
  // The banner stands beside the picture, which so stays in place while it changes.
  QWidget* side = boxed(column({banner_, {tabs_, 1}}));
  side->setMinimumWidth(300);
  side->setMaximumWidth(480);
  side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  setLayout(column({actions, {row({{live_, 2}, {side, 1}}, 16), 1}}, 10));

  connect(live_, &LivePicture::drawn, actions, &InsideActions::offer);
  connect(trace_, &TracePanel::stepShown, live_, &LivePicture::freeze);
  connect(trace_, &TracePanel::stepLeft, live_, &LivePicture::goLive);
  connect(tabs_, &QTabWidget::currentChanged, trace_, &TracePanel::leaveStep);
  connect(actions, &InsideActions::started, this, [this, events] { tabs_->setCurrentWidget(events); });
  connect(events, &EventsPanel::pointedAt, this, [this](const InsidePart& part) {
    if (live_->picture().boxes().find(part)) live_->picture().select(part);
  });
  connect(banner_, &Banner::runningChanged, this, [this] {
    if (banner_->running()) return;
    live_->model().refresh();
    session_.refreshCatalog();
  });
}

void InsideView::practise() {
  const TableName table{std::string(workload::kPracticeTable)};
  trace_->leaveStep();
  tabs_->setCurrentWidget(trace_);
  trace_->form().fillGet(table, workload::kPracticeRow, 3);
  if (session_.table(table)) return;
  banner_->run(tr("Making the practice table…"), {},
               [client = session_.client()](const api::Context& context) {
                 return workload::createPracticeTable(*client, context);
               });
}

}  // namespace rowscope::ui
