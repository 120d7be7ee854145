#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

#include <QSpinBox>
#include <algorithm>

#include "desktop.h"
#include "storage/hfile/hfile_writer.h"
#include "support/programs.h"
#include "ui/inside/hfile_window.h"
#include "ui/inside/note_list.h"
#include "ui/inside/picture.h"
#include "ui/inside/rewrite_window.h"
#include "ui/inside/settings_window.h"
#include "ui/theme/language.h"
#include "ui/widgets/banner.h"

namespace rowscope::testing {
namespace {

using InsideKind = ui::InsidePart::Kind;

/// A view's rows, a line each, with the columns between bars.
QString linesOfView(const QObject& parent, const char* name) {
  const QAbstractItemModel* model = shown<QAbstractItemView>(parent, name).model();
  const bool isTable = qobject_cast<const QAbstractTableModel*>(model) != nullptr;
  QString text;
  for (int row = 0; model && row < model->rowCount(); ++row) {
    for (int column = 0; column < (isTable ? model->columnCount() : 1); ++column)
      text += model->index(row, column).data().toString() + '|';
    text += '\n';
  }
  return text;
}

/// The Inside page, with the practice table.
struct InsideDesk {
  explicit InsideDesk(bool inChinese = false)
      : page(openPage(inChinese)), picture(shown<ui::InsidePicture>(page)) {
    click(page, "practise");
    waitUntil([this] { return parts(InsideKind::File).size() == 4 && idle(); }, "the practice table");
  }

  QWidget& openPage(bool inChinese) {
    if (inChinese) {
      click(desktop.window(), "language");
      waitUntil([this] { return shown<QPushButton>(desktop.window(), "inside").text() == "内部"; },
                "Chinese");
    }
    return desktop.open("inside");
  }

  bool idle() const { return !page.findChild<ui::Banner*>("insideBanner")->running(); }

  std::vector<ui::PictureBox> parts(InsideKind kind) const {
    std::vector<ui::PictureBox> boxes = picture.boxes().boxes();
    std::erase_if(boxes, [&](const ui::PictureBox& box) { return box.part.kind != kind; });
    return boxes;
  }

  /// That of the server which has the practice table.
  ui::InsidePart onServer(InsideKind kind) const {
    return {kind, ui::PartPlace(picture.outline(), parts(InsideKind::MemStore).at(0).part).server->name};
  }

  void choose(const ui::InsidePart& part) {
    QTest::mouseClick(&picture, Qt::LeftButton, {},
                      picture.boxes().find(part)->rect.topLeft().toPoint() + QPoint(8, 8));
  }

  template <class Window = ui::ContentsWindow>
  Window& open(const ui::InsidePart& part) {
    closeWindows();
    choose(part);
    click(page, "open");
    return shown<Window>(page);
  }

  ui::RewriteWindow& explain(const QString& event) {
    closeWindows();
    auto& events = shown<ui::NoteList>(page, "events");
    waitUntil([&] { return !events.findItems(event, Qt::MatchContains).isEmpty(); }, "the event");
    events.setCurrentItem(events.findItems(event, Qt::MatchContains).front());
    click(page, "explain");
    return shown<ui::RewriteWindow>(page);
  }

  void closeWindows() {
    for (auto* window : page.findChildren<ui::LookWindow*>()) window->close();
  }

  void pick(const char* menuButton, const char* action) {
    waitUntil([&] { return shown<QPushButton>(page, menuButton).isEnabled(); }, menuButton);
    page.findChild<QAction*>(action)->trigger();
  }

  QString label(const char* name) const { return shown<ui::Label>(page, name).text(); }

  Desktop desktop;
  QWidget& page;
  ui::InsidePicture& picture;
};

}  // namespace

class InsideTest : public QObject {
  Q_OBJECT

 private slots:
  void cleanup() { ui::applyLanguage(ui::Language::English); }

  void aGetIsSteppedThroughAndLightsItsParts() {
    InsideDesk desk;
    click(desk.page, "follow");
    auto& steps = shown<ui::NoteList>(desk.page, "steps");
    QVERIFY(linesOfView(desk.page, "steps").contains("= 555-0101\nThe DeleteColumn marker"));
    std::vector<InsideKind> lit;
    for (int step = 0; step < steps.count(); ++step) {
      if (step > 0) click(desk.page, "nextStep");
      QVERIFY(desk.picture.lights() && desk.picture.boxes().find(desk.picture.lights()->current));
      lit.push_back(desk.picture.lights()->current.kind);
    }
    lit.resize(7);
    using enum InsideKind;
    QCOMPARE(lit, (std::vector{Client, Region, Server, Region, MemStore, Cache, File}));
    QString searched;
    for (const ui::PictureBox& file : desk.parts(File)) {
      if (desk.picture.lights()->visited.at(file.part) == api::TraceStep::Outcome::Yes)
        searched += file.title + ' ';
    }
    QCOMPARE(searched, "HFile 4 HFile 1 ");
    click(desk.page, "live");
    QVERIFY(!desk.picture.lights());
    QVERIFY(linesOfView(desk.open({Client}), "contents").contains("practice [-∞, +∞)"));
    QVERIFY(linesOfView(desk.open(desk.onServer(Cache)), "contents").contains("HFile 4|0|Data|"));
  }

  void aPutFillsTheMemStoreAtItsStep() {
    InsideDesk desk;
    shown<QComboBox>(desk.page, "verb").setCurrentText("put");
    enter(desk.page, "row", "fay");
    VERIFY_SOON(shown<ui::Banner>(desk.page, "insideBanner").text().contains("Type a column"));
    type(desk.page, "column", "info:city");
    enter(desk.page, "value", "南京");
    auto& steps = shown<ui::NoteList>(desk.page, "steps");
    const uint64_t before = desk.parts(InsideKind::MemStore).at(0).activity;
    while (desk.picture.lights()->current.kind != InsideKind::MemStore) {
      QCOMPARE(desk.parts(InsideKind::MemStore).at(0).activity, before);
      QTest::keyClick(&steps, Qt::Key_Down);
    }
    QVERIFY(desk.parts(InsideKind::MemStore).at(0).activity > before);
    QVERIFY(linesOfView(desk.open(desk.parts(InsideKind::MemStore).at(0).part), "contents")
                .contains("|Put|南京|"));
    QVERIFY(
        linesOfView(desk.open(desk.onServer(InsideKind::Wal)), "contents").endsWith("= 南京|Replayed|\n"));
  }

  void everyPartOpensFromTheKeyboard() {
    InsideDesk desk;
    for (size_t index = 0; index < desk.picture.boxes().boxes().size(); ++index) {
      QTest::keyClick(&desk.picture, Qt::Key_Right);
      QVERIFY(desk.picture.selected() == desk.picture.boxes().boxes()[index].part);
      QTest::keyClick(&desk.picture, Qt::Key_Return);
      const auto& window = shown<ui::LookWindow>(desk.page);
      const auto* state = window.findChild<ui::StateView*>();
      VERIFY_SOON(!state->text().startsWith("Reading"));
      QVERIFY2(!state->text().contains("Retry") && window.windowTitle() == desk.label("partName"),
               qPrintable(state->text()));
      desk.closeWindows();
    }
    QVERIFY(linesOfView(desk.open({InsideKind::Coordinator}), "contents")
                .contains("/hbase/master|localhost,16000,"));
    QVERIFY(linesOfView(desk.open({InsideKind::Region, {}, RegionInfo::meta().name()}), "contents")
                .contains("info:regioninfo"));
  }

  void anHFileShowsItsBlocksIndexAndBloomFilter() {
    InsideDesk desk;
    auto& window = desk.open<ui::HFileWindow>(desk.parts(InsideKind::File).at(2).part);
    VERIFY_SOON(linesOfView(window, "contents").contains("dave|info:city|"));
    QVERIFY(shown<ui::Label>(window, "facts").text().contains("rows from bob to dave"));
    type(window, "probeRow", "carol");
    VERIFY_SOON(shown<ui::Label>(window, "verdict").text().startsWith("Certainly not here"));
    VERIFY_SOON(shown<ui::BloomBits>(window).marked().size() == 7);
    type(window, "probeRow", "bob");
    VERIFY_SOON(shown<ui::Label>(window, "verdict").text().endsWith("And it is."));
    clickCell(shown<QTableView>(window, "blocks"), 2, 0);
    VERIFY_SOON(linesOfView(window, "contents").startsWith("bob|info:city|0|"));
    auto& entries = shown<QTableView>(window, "contents");
    clickCell(entries, 0, 0);
    QTest::keyClick(&entries, Qt::Key_Return);
    COMPARE_SOON(shown<QTableView>(window, "blocks").currentIndex().row(), 0);
  }

  void aCompactionIsPausedSteppedAndExplained() {
    InsideDesk desk;
    click(desk.page, "pause");
    shown<ui::Badge>(desk.page, "paused");
    desk.pick("compact", "major");
    COMPARE_SOON(desk.label("status"), "Next of 1: a compaction of practice");
    QCOMPARE(desk.parts(InsideKind::File).size(), 4U);
    click(desk.page, "step");
    COMPARE_SOON(desk.parts(InsideKind::File).size(), 1U);
    const auto& window = desk.explain("merged 4 files");
    QVERIFY(linesOfView(window, "before").contains("= 555-0101|Dropped|The DeleteColumn marker"));
    QCOMPARE(linesOfView(window, "after").count('\n'), 7);
    QVERIFY(shown<ui::Label>(window, "output").text().contains("7 cells"));

    click(desk.page, "pause");
    VERIFY_SOON(!desk.picture.outline().paused);
    desk.pick("compact", "minor");
    VERIFY_SOON(shown<ui::Banner>(desk.page, "insideBanner").text().contains("hbase.hstore.compaction.min"));
    desk.choose(desk.onServer(InsideKind::Wal));
    click(desk.page, "flush");
    COMPARE_SOON(desk.parts(InsideKind::File).size(), 2U);
    click(desk.page, "split");
    type(desk.desktop.dialog(), "splitKey", "dave");
    desk.desktop.confirm();
    COMPARE_SOON(desk.parts(InsideKind::MemStore).size(), 2U);
  }

  void aKilledServersWalIsReplayedAndAKilledMasterReplaced() {
    InsideDesk desk;
    const ui::InsidePart server = desk.onServer(InsideKind::Server);
    click(desk.page, "pause");
    desk.choose(server);
    click(desk.page, "kill");
    VERIFY_SOON(desk.parts(InsideKind::MemStore).empty());
    QCOMPARE(linesOfView(desk.open({InsideKind::Wal, server.server}), "contents").count("|Replayed|"), 2);
    click(desk.page, "step");
    COMPARE_SOON(desk.parts(InsideKind::MemStore).size(), 1U);
    QVERIFY(desk.onServer(InsideKind::Server) != server);
    QVERIFY(linesOfView(desk.explain("eopened, replaying"), "before").contains("= Suzhou|Replayed|"));
    desk.choose(server);
    QCOMPARE(shown<QPushButton>(desk.page, "kill").text(), "Restart");
    click(desk.page, "kill");
    VERIFY_SOON(std::ranges::none_of(desk.parts(InsideKind::Server), &ui::PictureBox::dead));

    desk.choose(desk.parts(InsideKind::Master).at(0).part);
    click(desk.page, "kill");
    COMPARE_SOON(desk.parts(InsideKind::Master).at(1).detail, "active");
    VERIFY_SOON(linesOfView(desk.page, "events")
                    .contains("became the active master.\nReason: the znode of localhost,16000,"));
  }

  void theClockExpiresCellsAndTheCacheShrinks() {
    InsideDesk desk;
    click(desk.page, "follow");
    shown<ui::NoteList>(desk.page, "steps");
    desk.pick("cache", "noCache");
    VERIFY_SOON(linesOfView(desk.page, "events").contains("Evicted 5 blocks"));
    desk.pick("clock", "otherTime");
    shown<QSpinBox>(desk.desktop.dialog(), "amount").setValue(31);
    shown<QComboBox>(desk.desktop.dialog(), "unit").setCurrentText("days");
    desk.desktop.confirm();
    QCOMPARE(desk.label("clockAhead"), "Clock +31 d");
    QVERIFY(desk.desktop.elsewhere(
        [](client::Client& client) { return must(client.get("practice", Get("carol"))).empty(); }));
    desk.pick("clock", "resetClock");
    desk.desktop.confirm();
    COMPARE_SOON(desk.picture.outline().clockAheadMs, 0);
  }

  void stepsEventsAndSettingsAreInChinese() {
    InsideDesk desk(true);
    click(desk.page, "follow");
    QVERIFY(linesOfView(desk.page, "steps").contains("按布隆过滤器跳过 HFile 2"));
    click(desk.page, "flush");
    VERIFY_SOON(linesOfView(desk.page, "events").contains("原因：有人手动请求。"));
    click(desk.page, "settings");
    const auto& settings = shown<ui::SettingsWindow>(desk.page);
    QVERIFY(linesOfView(settings, "settingsList").contains("块缓存所占的比例"));
    enter(settings, "settingValue", "1");
    VERIFY_SOON(shown<ui::Banner>(settings).text().contains("至少应为 1048576，而不是 1"));
    enter(settings, "settingValue", "2000000");
    COMPARE_SOON(desk.picture.outline().servers.at(0).cacheCapacityBytes, 800000U);
  }
};

ROWSCOPE_TEST(InsideTest)

class InsideOnHBaseTest : public QObject {
  Q_OBJECT

 private slots:
  void itNeedsTheSandboxButOpensAnHFile() {
    Desktop desktop(refereeAddress());
    const QWidget& page = desktop.open("inside");
    QVERIFY(shown<ui::StateView>(page).text().startsWith("Looking inside needs the sandbox"));
    const QString path = desktop.home().path() + "/file";
    const auto writer =
        must(storage::HFileWriter::create(storage::localFileSystem(), path.toStdString(), {}));
    VERIFY_OK(writer->append({"r", "f", "q", 1, CellType::Put, "v"}));
    VERIFY_OK(writer->finish({}));
    click(page, "openHFile");
    auto& chooser = shown<QFileDialog>(page);
    enter(chooser, "fileNameEdit", path);
    VERIFY_SOON(linesOfView(shown<ui::HFileWindow>(page), "contents").startsWith("r|f:q|1|Put|v|"));
  }
};

ROWSCOPE_HBASE_TEST(InsideOnHBaseTest)

}  // namespace rowscope::testing

#include "inside_test.moc"
