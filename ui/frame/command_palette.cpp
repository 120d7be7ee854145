#include "ui/frame/command_palette.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QTimer>

#include <set>

namespace rowscope::ui {
namespace {

constexpr size_t kMostPaletteLines = 200;

/// Without the & that marks a menu's shortcut letter.
QString spokenText(QString text) {
  for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&', at + 1)) text.remove(at, 1);
  return text;
}

class CommandCollector {
 public:
  explicit CommandCollector(QString group) : group_(std::move(group)) {}

  void addAction(QAction* action, const QString& path = {}) {
    if (!action->isEnabled() || !action->isVisible() || !seenActions_.insert(action).second) return;
    if (const QMenu* menu = action->menu()) return addMenu(*menu, spokenText(action->text()));
    add(path, spokenText(action->text()), action->shortcut(), [action = QPointer(action)] {
      if (action) action->trigger();
    });
  }

  void addButton(QAbstractButton* control) {
    const auto* tool = qobject_cast<QToolButton*>(control);
    const auto* push = qobject_cast<QPushButton*>(control);
    if ((!tool && !push) || !control->isEnabled() || (tool && tool->defaultAction())) return;
    const QString text = control->text().isEmpty() ? control->accessibleName() : spokenText(control->text());
    if (const QMenu* menu = tool ? tool->menu() : push->menu()) return addMenu(*menu, text);
    add({}, text, control->shortcut(), [control = QPointer(control)] {
      if (control) control->click();
    });
  }

  std::vector<PaletteEntry> take() { return std::move(entries_); }

 private:
  void addMenu(const QMenu& menu, const QString& path) {
    for (QAction* action : menu.actions()) addAction(action, path);
  }

  void add(const QString& path, QString text, const QKeySequence& shortcut, std::function<void()> run) {
    if (text.isEmpty()) return;
    if (!path.isEmpty()) text = path + QStringLiteral(" › ") + text;
    if (seenTexts_.insert(text).second) entries_.push_back({text, group_, shortcut, std::move(run)});
  }

  QString group_;
  std::set<const QAction*> seenActions_;
  std::set<QString> seenTexts_;
  std::vector<PaletteEntry> entries_;
};

}  // namespace

std::vector<PaletteEntry> commandsShownIn(const QWidget& root, const QString& group) {
  CommandCollector collector(group);
  QList<QWidget*> widgets = root.findChildren<QWidget*>();
  widgets.removeIf(
      [&](const QWidget* widget) { return !widget->isVisible() || widget->window() != root.window(); });
  for (QAction* action : root.actions()) collector.addAction(action);
  for (const QWidget* widget : widgets) {
    for (QAction* action : widget->actions()) collector.addAction(action);
  }
  for (QWidget* widget : widgets) {
    if (auto* control = qobject_cast<QAbstractButton*>(widget)) collector.addButton(control);
  }
  return collector.take();
}

CommandPalette::CommandPalette(QWidget* parent, std::vector<PaletteEntry> entries)
    : QDialog(parent, Qt::Popup),
      entries_(std::move(entries)),
      list_(named("paletteList", new TableView)),
      nothing_(hint(tr("No command, page, table or cluster has those words."))) {
  const auto dim = [](size_t /*index*/) { return Role::Dim; };
  model_ = new ListModel<size_t>(
      {{.width = 320, .text = [this](size_t index) { return entries_[index].text; }},
       {.width = 130, .text = [this](size_t index) { return entries_[index].group; }, .tone = dim},
       {.width = 110,
        .text = [this](size_t index) { return entries_[index].shortcut.toString(QKeySequence::NativeText); },
        .tone = dim}},
      [](size_t index) { return std::to_string(index); }, this);
  list_->setModel(model_);
  list_->setAccessibleName(tr("Commands"));
  list_->setFocusPolicy(Qt::NoFocus);
  list_->setSelectionBehavior(QAbstractItemView::SelectRows);
  list_->setSelectionMode(QAbstractItemView::SingleSelection);
  list_->horizontalHeader()->hide();

  auto* search = named("paletteSearch", new QLineEdit);
  search->setPlaceholderText(tr("Type a command, a page, a table or a cluster"));
  search->setAccessibleName(search->placeholderText());
  search->installEventFilter(this);
  setLayout(column({search, nothing_, {list_, 1}}));
  layout()->setContentsMargins(12, 12, 12, 12);
  setAttribute(Qt::WA_DeleteOnClose);
  resize(640, std::min(420, parent->height() - 100));
  move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 64)));
  search->setFocus();

  connect(search, &QLineEdit::textChanged, this, &CommandPalette::narrow);
  connect(search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
  connect(list_, &TableView::clicked, this, &CommandPalette::runCurrent);
  narrow({});
}

void CommandPalette::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), color(Role::Chrome));
  painter.setPen(color(Role::Dim));
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return QDialog::eventFilter(watched, event);
  const int key = dynamic_cast<QKeyEvent&>(*event).key();
  if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
    return false;
  QApplication::sendEvent(list_, event);
  return true;
}

void CommandPalette::narrow(const QString& typed) {
  const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
  std::vector<size_t> matches;
  for (size_t index = 0; index < entries_.size(); ++index) {
    const QString line =
        entries_[index].text + u' ' + entries_[index].group + u' ' + entries_[index].keywords;
    if (std::ranges::all_of(words,
                            [&](const QString& word) { return line.contains(word, Qt::CaseInsensitive); }))
      matches.push_back(index);
  }
  std::ranges::stable_partition(
      matches, [&](size_t index) { return entries_[index].text.startsWith(typed, Qt::CaseInsensitive); });
  matches.resize(std::min(matches.size(), kMostPaletteLines));
  nothing_->setVisible(matches.empty());
  model_->update(std::move(matches));
  list_->selectRow(0);
  list_->scrollToTop();
}

void CommandPalette::runCurrent() {
  if (!list_->currentIndex().isValid()) return;
  // Later, so that the command finds the focus where it was before.
  QTimer::singleShot(0, parentWidget(), entries_[model_->at(list_->currentIndex().row())].run);
  close();
}

}  // namespace rowscope::ui
