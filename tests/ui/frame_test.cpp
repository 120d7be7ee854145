#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>

#include "monitoring.h"
#include "ui/frame/command_palette.h"
#include "ui/frame/pages.h"

namespace rowscope::testing {

class FrameTest : public QObject {
  Q_OBJECT

  static void command(Desktop& desktop, const QString& words) {
    click(desktop.window(), "search");
    enter(desktop.window(), "paletteSearch", words);
  }

  static bool isInView(Desktop& desktop, const char* pageId) {
    return desktop.window().findChild<QAbstractButton*>(pageId)->isChecked();
  }

  /// The parts of a combo box, a spin box or a table are spoken as their whole.
  static bool isPartOfAControl(const QWidget& widget) {
    for (const QWidget* whole = widget.parentWidget(); whole; whole = whole->parentWidget()) {
      if (whole->inherits("QComboBox") || whole->inherits("QAbstractSpinBox") ||
          whole->inherits("QAbstractItemView") || whole->inherits("QLineEdit")) {
        return true;
      }
    }
    return false;
  }

 private slots:
  void thePaletteFindsPagesTablesAndThePagesCommands() {
    Desktop desktop;
    desktop.createTable("alpha");
    desktop.createTable("beta");
    command(desktop, "CONSOLE page");
    VERIFY_SOON(isInView(desktop, "console"));
    command(desktop, "hot spot");
    VERIFY_SOON(isInView(desktop, "heat"));
    command(desktop, "alph table");
    VERIFY_SOON(isInView(desktop, "tables"));
    QCOMPARE(desktop.session().currentTable().text(), "alpha");

    desktop.open("families");
    shown<QAbstractButton>(desktop.window(), "newTable");
    command(desktop, "new table");
    QVERIFY(desktop.dialog().isVisible());
  }

  void thePaletteFindsTheLanguageByItsNameInEither() {
    Desktop desktop;
    command(desktop, "chinese");
    COMPARE_SOON(QLocale().language(), QLocale::Chinese);
    command(desktop, "language");
    COMPARE_SOON(QLocale().language(), QLocale::English);
  }

  void aGuestClusterHasATabAndLeadsBack() {
    Desktop desktop;
    ui::Session& own = desktop.session();
    auto guest = std::make_shared<ui::Session>(
        "lesson:1", [] { return QString("R&D"); },
        [](const api::Context& context) { return connect::open("temp:", context); });
    emit own.guestWanted(guest, "console");
    QCOMPARE(&desktop.session(), guest.get());
    QVERIFY(isInView(desktop, "console"));
    auto& tabs = shown<QTabBar>(desktop.window(), "clusterTabs");
    QCOMPARE(tabs.tabText(1), "R&&D");

    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
    QCOMPARE(&desktop.session(), &own);
    QVERIFY(isInView(desktop, "tables"));
    command(desktop, "next cluster");
    COMPARE_SOON(&desktop.session(), guest.get());

    emit guest->closeWanted();
    COMPARE_SOON(&desktop.session(), &own);
    QVERIFY(!tabs.isVisible());
    QCOMPARE(guest.use_count(), 1);
  }

  void thePageAndItsPanesAreRemembered() {
    const QTemporaryDir folder;
    const std::string address = "sandbox:" + folder.filePath("sandbox").toStdString();
    Desktop desktop(address);
    desktop.createTable("t");
    auto& splitter = shown<QSplitter>(desktop.open("families"));
    const int before = splitter.sizes().front();
    QSplitterHandle* handle = splitter.handle(1);
    QTest::mousePress(handle, Qt::LeftButton);
    QTest::mouseMove(handle, handle->rect().center() + QPoint(40, 40));
    QTest::mouseRelease(handle, Qt::LeftButton);
    const int dragged = splitter.sizes().front();
    QVERIFY(dragged != before);

    desktop.launch(address);
    QVERIFY(isInView(desktop, "families"));
    COMPARE_SOON(shown<QSplitter>(desktop.window()).sizes().front(), dragged);
  }

  void everyPageIsHeadedAlikeInBothLanguages() {
    Desktop desktop;
    for (const QString stop : {".", "。"}) {
      for (const ui::PageKind& kind : ui::PageKind::all()) {
        const auto labels = desktop.open(kind.id).findChildren<ui::Label*>(Qt::FindDirectChildrenOnly);
        QCOMPARE(labels.at(0)->text(), kind.title);
        QVERIFY2(labels.at(1)->text().endsWith(stop), kind.id);
      }
      const QPointer<QWidget> before = desktop.window().centralWidget();
      click(desktop.window(), "language");
      VERIFY_SOON(!before);
    }
  }

  void theLowestWindowListsEveryPage() {
    Desktop desktop;
    shown<QAbstractButton>(desktop.window(), "traffic");
    desktop.window().resize(desktop.window().minimumSize());
    COMPARE_SOON(desktop.window().centralWidget()->height(), desktop.window().minimumHeight());
    for (const ui::PageKind& kind : ui::PageKind::all()) {
      const auto& entry = shown<QAbstractButton>(desktop.window(), kind.id);
      QCOMPARE(entry.visibleRegion().boundingRect(), entry.rect());
      QVERIFY(entry.height() >= 24);
    }
  }

  void ctrlFLeadsToThePagesSearch() {
    Desktop desktop;
    desktop.createTable("t");
    const auto finds = [&](const QWidget& page, const char* name) {
      const auto& input = shown<QLineEdit>(page, name);
      desktop.window().centralWidget()->setFocus();
      QTest::keyClick(&desktop.window(), Qt::Key_F, Qt::ControlModifier);
      return input.hasFocus();
    };
    QVERIFY(finds(desktop.open("tables"), "key"));
    QVERIFY(finds(desktop.open("regions"), "key"));
    for (const char* tab : {"Events", "Settings", "Logs"})
      QVERIFY2(finds(openTab(desktop, tab), "search"), tab);
  }

  void everyPageFitsALaptopAndNamesItsControls() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("r").add("a", "q", "v")});
    QStringList faults;
    for (const ui::PageKind& kind : ui::PageKind::all()) {
      desktop.open(kind.id);
      QTest::qWait(
          100);  // More controls appear with the first answers; any that are missed only go unchecked.
      const QSize needed = desktop.window().centralWidget()->minimumSizeHint();
      if (needed.width() > 1366 || needed.height() > 700)
        faults += QString("%1 needs %2x%3").arg(kind.id).arg(needed.width()).arg(needed.height());
      for (QWidget* widget : desktop.window().findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
            isPartOfAControl(*widget) || widget->inherits("QScrollArea") || widget->inherits("QTabWidget") ||
            widget->inherits("QTabBar")) {
          continue;
        }
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
          faults += QString("%1: a nameless %2 %3")
                        .arg(kind.id, widget->metaObject()->className(), widget->objectName());
      }
    }
    QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
  }
};

ROWSCOPE_TEST(FrameTest)

}  // namespace rowscope::testing

#include "frame_test.moc"
