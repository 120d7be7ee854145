#include "ui/tables/query_menu.h"

#include <algorithm>

#include "model/clock.h"
#include "model/numbers.h"
#include "ui/session/table_notes.h"
#include "ui/tables/browse_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {
namespace {

constexpr const char* kSavedQueryTopic = "saved query";
constexpr const char* kHistoryTopic = "history";

/// Each query with the time of its last run, newest first.
std::vector<std::pair<int64_t, Bytes>> queryHistoryOf(OpenTable& table) {
  std::vector<std::pair<int64_t, Bytes>> history;
  for (const auto& [query, time] : table.notes().notes(table.name(), kHistoryTopic))
    history.emplace_back(parseInteger<int64_t>(time).value_or(0), query);
  std::ranges::sort(history, std::greater{});
  return history;
}

}  // namespace

QueryMenu::QueryMenu(OpenTable& table, std::function<Result<browse::RowQuery>()> typed, QWidget* parent)
    : QMenu(parent), table_(table), typed_(std::move(typed)), forget_(new QMenu(tr("Forget"), this)) {
  setAccessibleName(tr("Saved and recent queries"));
  setToolTipsVisible(true);
  connect(this, &QMenu::aboutToShow, this, &QueryMenu::fill);
}

void QueryMenu::addToHistory(OpenTable& table, const browse::RowQuery& query) {
  if (query.isEverything()) return;
  auto history = queryHistoryOf(table);
  const int64_t time = std::max(wallClockMs(), history.empty() ? 0 : history.front().first + 1);
  table.notes().setNote({table.name(), kHistoryTopic, browse::saveQuery(query)}, std::to_string(time));
  for (history = queryHistoryOf(table); history.size() > kHistory; history.pop_back())
    table.notes().setNote({table.name(), kHistoryTopic, history.back().second}, std::nullopt);
}

void QueryMenu::fill() {
  clear();
  forget_->clear();
  addAction(tr("Save this query…"), this, &QueryMenu::askToSave);
  addSeparator();
  TableNotes& notes = table_.notes();
  for (const auto& [name, saved] : notes.notes(table_.name(), kSavedQueryTopic)) {
    addQuery(toQString(name), saved);
    forget_->addAction(
        plainMenuText(toQString(name)), this,
        [&notes, key = browse::NoteKey{table_.name(), kSavedQueryTopic, name}] { notes.setNote(key, {}); });
  }
  addSeparator();
  const auto history = queryHistoryOf(table_);
  for (const auto& [time, saved] : history) addQuery({}, saved);
  if (history.empty()) {
    addAction(tr("Queries that you run are listed here"))->setEnabled(false);
  } else {
    forget_->addAction(tr("All recent queries"), this, [this, history] {
      for (const auto& [time, saved] : history)
        table_.notes().setNote({table_.name(), kHistoryTopic, saved}, {});
    });
  }
  addSeparator();
  if (!forget_->isEmpty()) addMenu(forget_);
}

void QueryMenu::addQuery(const QString& name, std::string_view saved) {
  const auto query = browse::loadQuery(saved);
  const QString words =
      (query ? BrowseText::query(*query, table_.keyDecoder()) : showMessageOf(query.error())).left(400);
  QAction* action =
      addAction(ui::icon(name.isEmpty() ? "clock-history" : "bookmark-fill"),
                plainMenuText(fontMetrics().elidedText(name.isEmpty() ? words : name, Qt::ElideRight, 520)),
                this, [this, query] { emit chosen(*query); });
  action->setToolTip(plainToolTip(words));
  action->setEnabled(query.has_value());
}

void QueryMenu::askToSave() {
  auto* dialog = new Dialog(parentWidget(), tr("Save this query"), tr("Save"));
  auto* name = named("queryName", new QLineEdit);
  name->setMaxLength(100);
  dialog->add(
      field(tr("Name"), name, tr("It is kept for this table, and replaces a saved query of the same name.")));
  name->setFocus();
  dialog->onConfirm([this, name]() -> Result<Dialog::Work> {
    RS_LET(const auto query, typed_());
    RS_TRY(browse::select(table_.name(), query));
    if (name->text().trimmed().isEmpty()) return inputError(tr("Give the query a name."));
    table_.notes().setNote({table_.name(), kSavedQueryTopic, name->text().simplified().toStdString()},
                           browse::saveQuery(query));
    return Dialog::Work();
  });
  dialog->open();
}

}  // namespace rowscope::ui
