#pragma once

#include <QAbstractItemView>
#include <QTemporaryDir>

#include <future>

#include "support/test.h"
#include "ui/frame/main_window.h"
#include "ui/widgets/dialog.h"

// The window answers through its event loop, so these keep that turning while they wait.
#define VERIFY_SOON(...) QTRY_VERIFY_WITH_TIMEOUT((__VA_ARGS__), 60000)
#define COMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 60000)

namespace rowscope::testing {

/// Ends the test program, with a picture of the window, if `condition` does not come to hold.
void waitUntil(const std::function<bool()>& condition, const char* what);

/// Waits for a visible widget of that type and, if one is given, name.
template <class Widget>
Widget& shown(const QObject& parent, const char* name = nullptr) {
  Widget* found = nullptr;
  waitUntil(
      [&] {
        for (Widget* candidate : parent.findChildren<Widget*>(name ? QString(name) : QString())) {
          if (candidate->isVisible()) found = candidate;
        }
        return found != nullptr;
      },
      name ? name : Widget::staticMetaObject.className());
  return *found;
}

/// These wait until the control is visible and enabled.
void click(const QObject& parent, const char* name);
void type(const QObject& parent, const char* name, const QString& text);

/// Types, and presses Enter.
void enter(const QObject& parent, const char* name, const QString& text);
void clickCell(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers = {});

/// Points the XDG folders at an empty one of its own.
class FreshHome {
 public:
  FreshHome();
  ~FreshHome();
  QString path() const { return folder_.path(); }

 private:
  QTemporaryDir folder_;
};

/// The real window, for a user with no files yet.
class Desktop {
 public:
  explicit Desktop(const std::string& address = "temp:") { launch(address); }

  /// Quits, and starts again with the same files.
  void launch(const std::string& address);

  ui::MainWindow& window() { return *window_; }
  ui::Session& session() { return window_->session(); }
  const FreshHome& home() const { return home_; }

  /// Clicks a page's entry in the side navigation.
  QWidget& open(const char* pageId);

  /// Runs `work` with the session's client, behind the window's back and off its thread.
  template <class Work>
  auto elsewhere(Work work) {
    waitUntil([this] { return session().client() != nullptr; }, "the cluster to open");
    return std::async(std::launch::async, [&, client = session().client()] { return work(*client); }).get();
  }

  /// Makes a table with families `a` and `b`, which keep three versions, and shows it.
  void createTable(const TableName& name, const std::vector<Mutation>& rows = {},
                   const std::vector<Bytes>& splits = {});

  ui::Dialog& dialog() { return shown<ui::Dialog>(*window_); }

  /// With no window manager, nothing else gives the focus back when a dialog closes.
  void activate();

  /// Confirms the open dialog, and waits until it has closed.
  void confirm();

 private:
  FreshHome home_;
  std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace rowscope::testing
