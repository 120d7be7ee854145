#include "ui/overview/history_tabs.h"

#include <QComboBox>

#include "monitor/history.h"
#include "ui/monitor/monitor_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

template <class Item>
ListColumn<Item> timeOfColumn(const QString& title) {
  return {.title = title,
          .width = 84,
          .text = [](const Item& item) { return TimeAxis::clock(item.timeMs); },
          .mono = true,
          .less = [](const Item& a, const Item& b) { return a.timeMs < b.timeMs; },
          .toolTip = [](const Item& item) { return showTime(item.timeMs); }};
}

template <class Item>
ListColumn<Item> serverOfColumn(const QString& title) {
  return {.title = title, .width = 124, .text = [](const Item& item) {
            return item.server.empty() ? QString() : toQString(item.server.address());
          }};
}

}  // namespace

EventsTab::EventsTab(MonitorPage& page)
    : OverviewTab(page),
      search_(named("search", searchEdit(tr("Search by table, server or any word")))),
      kind_(named("kind", new QComboBox)),
      list_(new Listing<Event>(tr("Events"), columns(), [](const Event& event) {
        return fmt::format("{} {} {} {} {}", event.sequence, event.timeMs, static_cast<int>(event.kind),
                           event.server.text(), event.region);
      })) {
  list_->view().setTextElideMode(Qt::ElideRight);
  kind_->setAccessibleName(tr("Kind"));
  kind_->addItem(tr("All kinds"));
  for (int kind = 0; kind <= static_cast<int>(Event::Kind::Fault); ++kind)
    kind_->addItem(MonitorText::kind(static_cast<Event::Kind>(kind)));
  setLayout(
      column({row({{search_, 1},
                   kind_,
                   {new ElidedLabel(tr("The newest 1,000 that match. Double-click one to go to its moment."),
                                    TextStyle::Caption, Role::Dim),
                    1}},
                  10),
              {new Card(column({list_}), 0), 1}},
             10));
  connect(search_, &QLineEdit::textChanged, this, &EventsTab::refresh);
  connect(kind_, &QComboBox::currentIndexChanged, this, &EventsTab::refresh);
  list_->onActivated([&page](const Event& event) { page.timeline().goTo(event.timeMs); });
}

std::vector<ListColumn<Event>> EventsTab::columns() const {
  return {
      timeOfColumn<Event>(tr("Time")),
      {.title = tr("Kind"),
       .width = 100,
       .text = [](const Event& event) { return MonitorText::kind(event.kind); },
       .tone = [](const Event& event) { return eventRole(event.kind); }},
      serverOfColumn<Event>(tr("Server")),
      {.title = tr("Region"),
       .width = 170,
       .text = [this](const Event& event) { return page().keys().region(event.region); }},
      {.title = tr("What"), .width = 290, .text = [](const Event& event) { return showPhrase(event.what); }},
      {.title = tr("Why"),
       .width = 220,
       .text = [](const Event& event) { return showPhrase(event.reason); },
       .tone = [](const Event& /*event*/) { return Role::Dim; }}};
}

void EventsTab::refresh() {
  const Timeline& timeline = page().timeline();
  monitor::EventQuery query{.text = search_->text().toStdString()};
  if (timeline.window().toMs < timeline.span().toMs) query.time.toMs = timeline.window().toMs;
  if (kind_->currentIndex() > 0) query.kinds = {static_cast<Event::Kind>(kind_->currentIndex() - 1)};
  const NoItems none = query.text.empty() && query.kinds.empty()
                           ? NoItems{"journal-text", tr("Nothing has happened yet"),
                                     tr("Splits, moves, compactions and failures are listed here.")}
                           : NoItems{"search", tr("No event matches"), {}};
  list_->ask([history = timeline.history(),
              query](const api::Context& /*context*/) { return history->events(query); },
             none);
}

SlowCallsTab::SlowCallsTab(MonitorPage& page)
    : OverviewTab(page),
      list_(new Listing<SlowCall>(tr("Slowest calls"), columns(), [](const SlowCall& call) {
        return fmt::format("{} {} {} {} {}", call.server.text(), call.timeMs, call.durationMs, call.method,
                           call.details);
      })) {
  setLayout(column({new Card(column({list_}), 0)}));
  list_->onActivated([&page](const SlowCall& call) { page.timeline().goTo(call.timeMs); });
}

std::vector<ListColumn<SlowCall>> SlowCallsTab::columns() const {
  return {
      withBar(figureColumn<SlowCall>(
          tr("Took"), 90, MonitorText::milliseconds, [](const SlowCall& call) { return call.durationMs; },
          tr("In the queue and at work."))),
      timeOfColumn<SlowCall>(tr("Time")),
      {.title = tr("Call"), .width = 70, .text = [](const SlowCall& call) { return toQString(call.method); }},
      serverOfColumn<SlowCall>(tr("Server")),
      {.title = tr("Region"),
       .width = 190,
       .text = [this](const SlowCall& call) { return page().keys().region(call.region); }},
      {.title = tr("Details"),
       .width = 260,
       .text = [](const SlowCall& call) { return toQString(call.details); },
       .mono = true},
      {.title = tr("Client"), .width = 120, .text = [](const SlowCall& call) {
         return toQString(call.client);
       }}};
}

void SlowCallsTab::refresh() {
  const TimeWindow window = page().timeline().window();
  list_->ask(
      [history = page().timeline().history(), window](const api::Context& /*context*/) {
        return history->slowCalls({window.fromMs, window.toMs});
      },
      {"speedometer2", tr("No slow calls in this period"),
       page().shown()->isSandbox
           ? QString()
           : tr("Apache HBase keeps calls that took over hbase.ipc.warn.response.time, and only if "
                "hbase.regionserver.slowlog.buffer.enabled is set.")});
}

}  // namespace rowscope::ui
