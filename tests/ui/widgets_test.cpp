#include <QAbstractItemModelTester>
#include <QGlyphRun>
#include <QTextDocument>
#include <QTextLayout>
#include <QThread>

#include <cmath>
#include <random>
#include <semaphore>

#include "desktop.h"
#include "ui/widgets/format.h"
#include "ui/widgets/list_model.h"

namespace rowscope::ui {

class WidgetsTest : public QObject {
  Q_OBJECT

  static double luminance(const QColor& shade) {
    const auto linear = [](double part) {
      return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(shade.redF()) + 0.7152 * linear(shade.greenF()) + 0.0722 * linear(shade.blueF());
  }

  static double contrast(const QColor& a, const QColor& b) {
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
  }

 private slots:
  void textIsReadableInBothSchemes() {
    for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
      Theme::instance().apply(scheme);
      for (const Role text : {Role::Text, Role::Dim, Role::Accent, Role::Good, Role::Warning, Role::Danger}) {
        for (const QColor& behind :
             {color(Role::Surface), color(Role::Chrome), color(Role::Selection), wash(color(text))}) {
          QVERIFY2(contrast(color(text), behind) >= 4.5,
                   qPrintable(color(text).name() + " on " + behind.name()));
        }
      }
      for (const Role fill : {Role::Accent, Role::Danger})
        QVERIFY(contrast(color(Role::OnAccent), color(fill)) >= 4.5);
    }
  }

  void figuresReadWell() {
    applyLanguage(Language::English);
    QCOMPARE(showCompact(0), "0");
    QCOMPARE(showCompact(0.42), "0.4");
    QCOMPARE(showCompact(999.7), "1.0 k");
    QCOMPARE(showCompact(3e6), "3.0 M");
    QCOMPARE(showSize(1536), "1.5 KB");
    QCOMPARE(showSize(187'500), "183 KB");
    QCOMPARE(showPercent(0), "0.0%");
    QCOMPARE(showPercent(std::nullopt), dash());
    QCOMPARE(showTime(kLatestTimestamp - 1), dash());
  }

  void shownBytesAreTypedBackExactly() {
    const std::vector<Bytes> pieces = {"\\", "x41",  "京", "\xEF\xBB\xBF", "\xC2\xA0",
                                       "\n", "\xE4", " ",  Bytes(1, '\0'), "😀"};
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
      Bytes bytes;
      for (int i = 0; i < 5; ++i) bytes += pieces[random() % pieces.size()];
      QCOMPARE(typedBytes(showBytes(bytes)), bytes);
    }
    QCOMPARE(showBytes("a京b", 3), "a…");
  }

  void anAddressNeedsNoSchemeIfItIsAQuorum() {
    QCOMPARE(typedAddress(" zk1,zk2:2181/hbase "), "hbase://zk1,zk2:2181/hbase");
    QCOMPARE(typedAddress("[::1]:2181"), "hbase://[::1]:2181");
    for (const char* whole :
         {"hbase://zk1:2181", "grpc://pc:1", "sandbox:2024", "temp:", "prod", "a/site.xml"})
      QCOMPARE(typedAddress(whole), whole);
  }

  void noFontJoinsCharactersIntoOneSign() {
    const QString text = "=> != 0x40";
    for (const TextStyle style : {TextStyle::Body, TextStyle::Mono}) {
      QTextLayout layout(text, textFont(style));
      layout.beginLayout();
      layout.createLine();
      layout.endLayout();
      const QGlyphRun drawn = layout.glyphRuns().front();
      QCOMPARE(drawn.glyphIndexes(), drawn.rawFont().glyphIndexesForString(text));
    }
  }

  void usersTextStaysText() {
    const QString markup = "<b>a</b> &amp; <img src=x>";
    QTextDocument toolTip;
    toolTip.setHtml(plainToolTip(markup));
    QCOMPARE(toolTip.toPlainText(), markup);
    QCOMPARE(Label(markup).textFormat(), Qt::PlainText);
  }

  void aWriteInDoubtIsNotOfferedAgain() {
    Banner banner;
    const Error timeout(ErrorCode::Timeout, "no answer");
    banner.showError(timeout, [] {});
    QVERIFY(banner.findChild<QPushButton*>("next")->isVisible());
    banner.showError(timeout.perhapsApplied(), [] {});
    QVERIFY(!banner.findChild<QPushButton*>("next")->isVisible());
    VERIFY_CONTAINS(banner.text().toStdString(), "may have been applied");
  }

  void aListKeepsItsSelectionThroughUpdates() {
    using Item = std::pair<int, int>;
    auto* model = new ListModel<Item>(
        {figureColumn<Item>("n", 50, showCompact, [](const Item& item) { return item.second; })},
        [](const Item& item) { return toBigEndian(item.first); }, this);
    const QAbstractItemModelTester tester(model);
    model->update({{0, 5}});
    const QPersistentModelIndex held = model->index(0, 0);
    model->sort(0, Qt::DescendingOrder);
    std::mt19937 random(2);
    for (int round = 0; round < 100; ++round) {
      std::vector<Item> items;
      for (int id = 0; id < 12; ++id) {
        if (id == 0 || random() % 3 != 0) items.emplace_back(id, random() % 6);
      }
      model->update(items);
      std::ranges::stable_sort(items, std::greater(), &Item::second);
      QCOMPARE(model->rowCount(), items.size());
      for (int row = 0; row < model->rowCount(); ++row) QCOMPARE(model->at(row), items[row]);
      QCOMPARE(model->at(held.row()).first, 0);
    }
  }

  void aJobDeliversOnlyItsNewestAnswer() {
    std::binary_semaphore release(0);
    std::atomic<bool> wasStopped = false;
    std::vector<int> answers;
    const auto deliver = [&](int answer) {
      QCOMPARE(QThread::currentThread(), thread());
      answers.push_back(answer);
    };
    Job job;
    job.run(
        [&](const api::Context& context) {
          release.acquire();
          wasStopped = context.stop.stop_requested();
          return 1;
        },
        deliver);
    job.run([](const api::Context& /*context*/) { return 2; }, deliver);
    Job().run([](const api::Context& /*context*/) { return 3; }, deliver);
    testing::waitUntil([&] { return !job.running(); }, "the second answer");
    release.release();
    finishJobs();
    QVERIFY(wasStopped);
    QCOMPARE(answers, std::vector{2});
  }
};

ROWSCOPE_TEST(WidgetsTest)

}  // namespace rowscope::ui

#include "widgets_test.moc"
