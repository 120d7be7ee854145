#include "ui/tables/query_bar.h"

#include "ui/tables/browse_text.h"
#include "ui/tables/query_menu.h"
#include "ui/theme/icons.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using browse::RowQuery;

QueryBar::QueryBar(OpenTable& table)
    : table_(table),
      keyDecoder_(table.keyDecoder()),
      way_(named("queryWay", new QComboBox)),
      keys_(named("queryKeys", monoEdit())),
      stop_(named("queryStop", monoEdit(tr("Stop, left out")))),
      filter_(
          named("filter", new CompletingEdit(tr("Filter"), tr("Filter, such as ValueFilter(=, 'binary:a')"),
                                             [this](std::string_view typed) {
                                               return browse::completeFilter(typed, table_.knownNames());
                                             }))),
      columns_(named("queryColumns",
                     new CompletingEdit(tr("Columns"), tr("Columns: family, family:qualifier"),
                                        [this](std::string_view typed) {
                                          return browse::completeColumns(typed, table_.knownNames());
                                        }))),
      since_(named("querySince", monoEdit(tr("Written since")))),
      before_(named("queryBefore", monoEdit(tr("Written before")))),
      versions_(named("queryVersions", new QSpinBox)),
      builder_(new FilterBuilder(table)) {
  way_->addItems({tr("Prefix"), tr("Range"), tr("Key"), tr("Key list")});
  way_->setAccessibleName(tr("How rows are chosen"));
  filter_->addAction(icon("funnel"), QLineEdit::LeadingPosition);
  for (QLineEdit* input : {stop_, since_, before_}) input->setAccessibleName(input->placeholderText());

  QWidget* options = makeOptions();
  options_ = addCommand(*this, "queryOptions", tr("Columns, times, versions and the filter builder"),
                        Qt::CTRL | Qt::Key_B, [this, options] {
                          options->setVisible(options_->isChecked());
                          showRules();
                        });
  options_->setCheckable(true);
  auto* menu = new QueryMenu(table, [this] { return query(); }, this);
  QToolButton* history = commandButton(
      addCommand(*this, "queryHistory", tr("Saved and recent queries"), Qt::CTRL | Qt::Key_H,
                 [this, menu] { menu->popup(filter_->mapToGlobal(filter_->rect().bottomLeft())); }),
      "clock-history");
  addCommand(*this, "saveQuery", tr("Save this query…"), {}, [menu] { menu->askToSave(); });
  addCommand(*this, "editQuery", tr("Type a query"), Qt::CTRL | Qt::Key_L, [this] { keys_->setFocus(); });
  QAction* run = addCommand(*this, "runQuery", tr("Run the query"), Qt::CTRL | Qt::Key_Return,
                            [this] { emit runWanted(); });
  auto* runButton = named("run", button(tr("Run"), "play-fill"));
  tools_ = row({commandButton(options_, "sliders"), history}, 2);
  setLayout(column({row({way_, {keys_, 3}, {stop_, 3}, {filter_, 5}, tools_, runButton}, 6), options}));
  options->hide();

  for (QLineEdit* input :
       std::initializer_list<QLineEdit*>{keys_, stop_, filter_, columns_, since_, before_}) {
    input->setClearButtonEnabled(true);
    connect(input, &QLineEdit::returnPressed, this, &QueryBar::runWanted);
    if (input == filter_) connect(input, &QLineEdit::textEdited, this, &QueryBar::showRules);
    connect(input, &QLineEdit::textEdited, this, &QueryBar::edited);
  }
  connect(runButton, &QPushButton::clicked, run, &QAction::trigger);
  connect(way_, &QComboBox::currentIndexChanged, this, &QueryBar::followWay);
  connect(versions_, &QSpinBox::valueChanged, this, &QueryBar::edited);
  connect(builder_, &FilterBuilder::edited, this, &QueryBar::followRules);
  connect(builder_, &FilterBuilder::runWanted, this, &QueryBar::runWanted);
  connect(menu, &QueryMenu::chosen, this, [this](const RowQuery& chosen) {
    setQuery(chosen);
    emit runWanted();
  });
  connect(&table, &OpenTable::decodersChanged, this, &QueryBar::followKeyDecoder);
  connect(this, &QueryBar::edited, this, &QueryBar::markOptions);
  followWay();
}

void QueryBar::addMenu(QMenu* menu, const char* iconName) {
  QToolButton* opener = iconButton(iconName, menu->title());
  tools_->addWidget(opener);
  addAction(menu->menuAction());
  connect(opener, &QToolButton::clicked, menu,
          [menu, opener] { menu->popup(opener->mapToGlobal(opener->rect().bottomLeft())); });
}

QWidget* QueryBar::makeOptions() {
  versions_->setRange(1, browse::kMaxQueryVersions);
  versions_->setPrefix(tr("Versions:") + ' ');
  versions_->setAccessibleName(tr("Versions"));
  for (QLineEdit* time : {since_, before_})
    time->setToolTip(tr("A timestamp, or a local time like 2024-01-31 10:30"));
  return new Card(column({row({{columns_, 3}, {since_, 2}, {before_, 2}, versions_}, 6), builder_}, 6), 8);
}

Result<std::vector<Bytes>> QueryBar::keys() const {
  const auto way = static_cast<RowQuery::By>(way_->currentIndex());
  QStringList typed = {keys_->text()};
  if (way == RowQuery::By::Range) typed += stop_->text();
  if (way == RowQuery::By::Keys) {
    const std::string list = typed.takeFirst().toStdString();
    for (const std::string_view entry : browse::splitList(list)) typed += toQString(entry);
  }
  std::vector<Bytes> keys;
  if (typed.join(QString()).isEmpty()) return keys;
  for (const QString& text : typed) {
    RS_LET(keys.emplace_back(), text.isEmpty() ? Bytes() : BrowseText::read(keyDecoder_, text));
  }
  return keys;
}

void QueryBar::showKeys(const std::vector<Bytes>& keys) {
  const bool isList = static_cast<RowQuery::By>(way_->currentIndex()) == RowQuery::By::Keys;
  QStringList texts;
  for (const Bytes& key : keys) {
    const std::string text = key.empty() ? std::string() : keyDecoder_.show(key);
    texts += toQString(isList ? browse::asListEntry(text) : text);
  }
  keys_->setText(isList ? texts.join(QStringLiteral(", ")) : texts.value(0));
  stop_->setText(isList ? QString() : texts.value(1));
}

Result<RowQuery> QueryBar::query() const {
  if (ruleMistake_) return *ruleMistake_;
  RowQuery query{.by = static_cast<RowQuery::By>(way_->currentIndex()),
                 .versions = versions_->value(),
                 .filter = typedBytes(filter_->text().trimmed())};
  RS_LET(query.keys, keys());
  const std::string columns = columns_->text().toStdString();
  for (const std::string_view entry : browse::splitList(columns)) query.columns.insert(unescapeBytes(entry));
  if (!since_->text().isEmpty()) {
    RS_LET(query.timeRange.min, BrowseText::readTimestamp(since_->text()));
  }
  if (!before_->text().isEmpty()) {
    RS_LET(query.timeRange.max, BrowseText::readTimestamp(before_->text()));
  }
  return query;
}

void QueryBar::setQuery(const RowQuery& query) {
  {
    const QSignalBlocker quiet(this);
    way_->setCurrentIndex(static_cast<int>(query.by));
    showKeys(query.keys);
    filter_->setText(BrowseText::filter(query.filter));
    QStringList columns;
    for (const Bytes& name : query.columns) columns += toQString(browse::asListEntry(readableBytes(name)));
    columns_->setText(columns.join(QStringLiteral(", ")));
    const TimeRange& times = query.timeRange;
    since_->setText(times.min == 0 ? QString() : BrowseText::timestamp(times.min));
    before_->setText(times.max == kLatestTimestamp ? QString() : BrowseText::timestamp(times.max));
    versions_->setValue(query.versions);
    showRules();
  }
  emit edited();
}

QString QueryBar::usage() const {
  return filter_->hasFocus() ? toQString(filter_->completion().usage) : QString();
}

void QueryBar::followWay() {
  const QStringList names = {tr("Key prefix"), tr("Start key"), tr("Row key"),
                             tr("Keys, with commas between")};
  const QString& name = names.at(way_->currentIndex());
  const QString tag = BrowseText::decoderTag(keyDecoder_);
  keys_->setAccessibleName(name);
  keys_->setPlaceholderText(tag.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, tag));
  stop_->setVisible(static_cast<RowQuery::By>(way_->currentIndex()) == RowQuery::By::Range);
  emit edited();
}

// The keys stay the same bytes.
void QueryBar::followKeyDecoder() {
  if (keyDecoder_ == table_.keyDecoder()) return;
  const auto typed = keys();
  keyDecoder_ = table_.keyDecoder();
  if (typed) showKeys(*typed);
  followWay();
}

void QueryBar::showRules() {
  ruleMistake_.reset();
  if (!options_->isChecked()) return emit edited();
  // While the text does not parse, the rules are of an older filter, and editing them would replace it.
  const auto rules = browse::Rules::parse(typedBytes(filter_->text().trimmed()));
  builder_->setEnabled(rules.has_value());
  if (rules) builder_->setRules(*rules);
}

void QueryBar::followRules() {
  const auto text = builder_->text();
  ruleMistake_ = text ? std::nullopt : std::optional(text.error());
  if (text) filter_->setText(BrowseText::filter(*text));
  emit edited();
}

// What is folded away must not narrow the rows unseen.
void QueryBar::markOptions() {
  const bool used =
      versions_->value() > 1 || !(columns_->text() + since_->text() + before_->text()).isEmpty();
  options_->setIcon(icon("sliders", used ? Role::Accent : Role::Dim));
}

}  // namespace rowscope::ui
