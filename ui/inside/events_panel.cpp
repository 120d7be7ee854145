#include "ui/inside/events_panel.h"

#include <QDateTime>
#include <QScrollBar>

#include "ui/inside/inside_text.h"
#include "ui/inside/rewrite_window.h"
#include "ui/session/session.h"

namespace rowscope::ui {
namespace {

bool hasBeforeAndAfter(const Event* event) {
  using enum Event::Kind;
  return event && !event->region.empty() &&
         (event->kind == Flush || event->kind == Compaction || event->kind == Recovery);
}

Role toneOfEvent(Event::Kind kind) {
  using enum Event::Kind;
  if (kind == ServerDied || kind == Fault) return Role::Danger;
  if (kind == Recovery || kind == Election) return Role::Good;
  return kind == ServerStarted || kind == Setting || kind == Clock ? Role::Dim : Role::Accent;
}

}  // namespace

EventsPanel::EventsPanel(Session& session, const InsideModel& model)
    : session_(session),
      model_(model),
      list_(named("events", new NoteList)),
      explain_(named("explain", button(tr("Before and after…"), "layout-split"))) {
  list_->setAccessibleName(tr("Events"));
  explain_->setToolTip(tr("The cells that a flush, a compaction or a recovery kept and dropped"));
  explain_->setEnabled(false);
  setLayout(column({{new Card(column({list_}), 0), 1}, explain_}));
  connect(&model, &InsideModel::eventsArrived, this, &EventsPanel::addEvents);
  connect(list_, &QListWidget::currentRowChanged, this,
          [this] { explain_->setEnabled(hasBeforeAndAfter(currentEvent())); });
  connect(list_, &QListWidget::clicked, this, [this] {
    const Event* event = currentEvent();
    if (event && !event->region.empty()) emit pointedAt({InsidePart::Kind::Region, {}, event->region});
  });
  connect(list_, &QListWidget::activated, this, &EventsPanel::explain);
  connect(explain_, &QPushButton::clicked, this, &EventsPanel::explain);
}

void EventsPanel::addEvents(int count) {
  const bool following = list_->currentRow() <= 0 && list_->verticalScrollBar()->value() == 0;
  for (int index = 0; index < count; ++index) {
    const Event& event = model_.events()[index];
    QStringList heading = {InsideText::name(event.kind)};
    if (!event.region.empty()) heading << InsideText::region(event.region);
    if (!event.server.empty()) heading << QStringLiteral(":%1").arg(event.server.port);
    list_->insertNote(index,
                      {heading.join(" · "), QDateTime::fromMSecsSinceEpoch(event.timeMs).toString("HH:mm:ss"),
                       InsideText::event(event, '\n'), toneOfEvent(event.kind)});
  }
  while (list_->count() > std::ssize(model_.events())) delete list_->takeItem(list_->count() - 1);
  if (following) list_->setCurrentRow(0);
}

const Event* EventsPanel::currentEvent() const {
  const int row = list_->currentRow();
  return row >= 0 && row < std::ssize(model_.events()) ? &model_.events()[row] : nullptr;
}

void EventsPanel::explain() {
  if (const Event* event = currentEvent(); hasBeforeAndAfter(event))
    (new RewriteWindow(this, session_.client(), *event))->show();
}

}  // namespace rowscope::ui
