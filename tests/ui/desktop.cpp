#include "desktop.h"

#include <QApplication>
#include <QDir>
#include <QPointer>

#include "browse/schema_edit.h"
#include "ui/frame/page.h"

namespace rowscope::testing {

void waitUntil(const std::function<bool()>& condition, const char* what) {
  if (QTest::qWaitFor(condition, 60000)) return;
  const QString picture = QDir::temp().filePath(
      QStringLiteral("rowscope-ui-test-%1.png").arg(QCoreApplication::applicationPid()));
  if (QWidget* window = QApplication::activeWindow()) window->grab().save(picture);
  failSetUp(makeError(ErrorCode::Timeout, "Gave up waiting for {}; see {}", what, picture.toStdString()));
}

void click(const QObject& parent, const char* name) {
  auto& button = shown<QAbstractButton>(parent, name);
  waitUntil([&] { return button.isEnabled(); }, name);
  QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

void type(const QObject& parent, const char* name, const QString& text) {
  auto& input = shown<QLineEdit>(parent, name);
  waitUntil([&] { return input.isEnabled(); }, name);
  input.selectAll();
  // QTest's keys are ASCII only.
  input.insert(text);
}

void enter(const QObject& parent, const char* name, const QString& text) {
  type(parent, name, text);
  auto& input = shown<QLineEdit>(parent, name);
  // Enter may be a shortcut of whatever has the focus.
  input.setFocus();
  QTest::keyClick(&input, Qt::Key_Return);
}

void clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers) {
  const QModelIndex index = view.model()->index(row, column);
  view.scrollTo(index);
  view.setFocus();
  QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

FreshHome::FreshHome() {
  qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
  qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toUtf8());
}

FreshHome::~FreshHome() { ui::finishJobs(); }

void Desktop::launch(const std::string& address) {
  if (window_) window_->close();
  window_.reset();
  ui::finishJobs();
  window_ = std::make_unique<ui::MainWindow>(address);
  window_->resize(1366, 720);
  window_->show();
  waitUntil([this] { return window_->isActiveWindow(); }, "the window");
}

QWidget& Desktop::open(const char* pageId) {
  click(*window_, pageId);
  return shown<ui::Page>(*window_);
}

void Desktop::createTable(const TableName& name, const std::vector<Mutation>& rows,
                          const std::vector<Bytes>& splits) {
  elsewhere([&](client::Client& client) {
    const Attributes kept = {{"VERSIONS", "3"}};
    must(browse::createTable(client, {name, {{"a", kept}, {"b", kept}}}, splits));
    for (auto& written : client.batch(name, {rows.begin(), rows.end()})) must(std::move(written));
  });
  session().refreshCatalog();
  waitUntil([&] { return session().table(name) != nullptr; }, "the table to be listed");
  session().setCurrentTable(name);
  emit session().tableRewritten(name);
}

void Desktop::confirm() {
  const QPointer<ui::Dialog> open = &dialog();
  click(*open, "confirm");
  waitUntil([&] { return !open || !open->isVisible(); }, "the dialog to close");
  activate();
}

void Desktop::activate() {
  window_->activateWindow();
  waitUntil([this] { return window_->isActiveWindow(); }, "the window");
}

}  // namespace rowscope::testing
