#include <QComboBox>
#include <QCompleter>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

#include "desktop.h"
#include "ui/tester/heat_map.h"
#include "ui/tester/key_preview.h"
#include "ui/tester/proof_view.h"
#include "ui/tester/recipe_edit.h"
#include "ui/tester/tester_page.h"
#include "ui/theme/language.h"
#include "ui/widgets/table_view.h"

namespace rowscope::testing {
namespace {

/// The tester's page with 8,000 rising ids under the design `{id}`.
struct TesterDesk {
  TesterDesk()
      : page(static_cast<ui::TesterPage&>(shownPage())), model(ui::StudyModel::of(desktop.session())) {
    model.open({.source = {.location = "id = sequence(100000); user = uniform(10, 99)", .count = 8000},
                .designs = {{"{id}", "quantiles:8"}}},
               {}, false);
    settle();
  }

  QWidget& shownPage() {
    desktop.open("tester");
    return shown<ui::TesterPage>(desktop.window());
  }
  void settle() {
    waitUntil([this] { return !model.busy(); }, "the evaluation");
  }
  QString label(const char* name) { return shown<ui::Label>(page, name).text(); }
  void showView(int index) { shown<QTabWidget>(page, "testerViews").setCurrentIndex(index); }
  ui::RecipeEdit& recipe() { return shown<ui::RecipeEdit>(page); }
  std::string path(const char* name) const { return desktop.home().path().toStdString() + '/' + name; }

  Desktop desktop;
  ui::TesterPage& page;
  ui::StudyModel& model;
};

}  // namespace

class RowKeyPage : public QObject {
  Q_OBJECT

 private slots:
  void opensOnATimeFirstKeyBesideAHashedOne() {
    Desktop desktop;
    desktop.open("tester");
    COMPARE_SOON(shown<ui::Label>(desktop.window(), "verdict").text(), "Do not use this design");
    QCOMPARE(shown<ui::Label>(desktop.window(), "overallLoad").text(), "1.0×");
    QCOMPARE(shown<ui::Label>(desktop.window(), "typicalLoad").text(), "4.0×");
    shown<QTabBar>(desktop.window(), "designs").setCurrentIndex(1);
    COMPARE_SOON(shown<ui::Label>(desktop.window(), "verdict").text(), "A good design");
  }

  void theReportIsInTheUsersLanguage() {
    TesterDesk desk;
    ui::applyLanguage(ui::Language::Chinese);
    desk.showView(shown<QTabWidget>(desk.page, "testerViews").count() - 1);
    shown<QComboBox>(desk.page, "codeKind").setCurrentIndex(3);
    const QString report = shown<QPlainTextEdit>(desk.page, "code").toPlainText();
    ui::applyLanguage(ui::Language::English);
    QVERIFY2(
        report.contains("不要使用此方案。") && !report.contains(QRegularExpression("[a-z]+ [a-z]+ [a-z]+")),
        qPrintable(report));
  }

  void followsTyping() {
    TesterDesk desk;
    auto& heat = shown<ui::HeatMap>(desk.page, "heatMap");
    VERIFY_CONTAINS(heat.describeAt({114, 26}).toStdString(), "500 of 500 writes");
    desk.recipe().setPlainText("{md5(id, 4)}_{usr}");
    VERIFY_CONTAINS(shown<ui::KeyPreview>(desk.page).text().toStdString(), "there is no column 'usr'");
    COMPARE_SOON(desk.label("verdict"), "No verdict yet");
    desk.recipe().setPlainText("{reverse(id)}");
    QVERIFY(shown<ui::KeyPreview>(desk.page).text().startsWith("000001\n"));
    type(desk.page, "splits", "keys:5");
    shown<QSpinBox>(desk.page, "servers").setValue(2);
    desk.settle();
    QCOMPARE(desk.label("verdict"), "A good design");
    shown<QComboBox>(desk.page, "writesView").setCurrentIndex(2);
    const QAbstractItemModel& regions = *shown<ui::TableView>(desk.page, "regions").model();
    QCOMPARE(regions.rowCount(), 2);
    QCOMPARE(regions.index(1, 4).data().toString(), "4,000");
  }

  void completesFunctionsAndColumns() {
    TesterDesk desk;
    desk.recipe().clear();
    const auto pick = [&](const char* typed) {
      QTest::keyClicks(&desk.recipe(), typed);
      QTest::keyClick(desk.recipe().completer()->popup(), Qt::Key_Return);
    };
    pick("{mur");
    pick("us");
    QTest::keyClicks(&desk.recipe(), ", 2)}");
    QCOMPARE(desk.model.study().designs[0].recipe, "{murmur3(user, 2)}");
  }

  void aQueryLeadsToASuggestionThatIsProved() {
    TesterDesk desk;
    desk.showView(1);
    click(desk.page, "addQuery");
    shown<QComboBox>(desk.desktop.dialog(), "queryKind").setCurrentIndex(4);
    click(desk.desktop.dialog(), "confirm");
    VERIFY_SOON(shown<ui::Banner>(desk.desktop.dialog()).text().contains("name the columns"));
    shown<QTreeWidget>(desk.desktop.dialog(), "queryColumns").topLevelItem(1)->setCheckState(0, Qt::Checked);
    desk.desktop.confirm();
    COMPARE_SOON(desk.label("access"), "Full scan");

    click(desk.page, "suggest");
    COMPARE_SOON(desk.model.current(), 1U);
    desk.settle();
    desk.showView(1);
    QCOMPARE(desk.label("access"), "One scan");
    desk.showView(3);
    shown<ui::ProofView>(desk.page).prove();
    QCOMPARE(desk.label("proofSummary"), "The sandbox measured exactly what was predicted.");
    desk.showView(4);
    QVERIFY(shown<QPlainTextEdit>(desk.page, "code")
                .toPlainText()
                .startsWith("create 'my_table', 'f', SPLITS => ["));
  }

  void savesAndOpensADesignFile() {
    TesterDesk desk;
    const tester::Study saved = desk.model.study();
    desk.page.saveDesignFile(QString::fromStdString(desk.path("design.json")));
    VERIFY_SOON(shown<ui::Banner>(desk.page, "testerBanner").text().contains("Saved"));
    click(desk.page, "addDesign");
    desk.recipe().setPlainText("{user}");
    QCOMPARE(desk.model.study().designs.size(), 2U);
    desk.page.openDesignFile(QString::fromStdString(desk.path("design.json")));
    VERIFY_SOON(desk.model.study() == saved);
    QCOMPARE(desk.recipe().toPlainText(), "{id}");
  }

  void recordsThatFailToLoadChangeNothing() {
    TesterDesk desk;
    const tester::Study before = desk.model.study();
    desk.model.open({.source = {tester::Source::Kind::Csv, desk.path("absent.csv")}}, {}, true);
    VERIFY_SOON(shown<ui::Banner>(desk.page, "testerBanner").text().contains("absent.csv"));
    QVERIFY(desk.model.study() == before);
  }

  void everyFindingIsTranslatedWithItsBlanks() {
    ui::applyLanguage(ui::Language::Chinese);
    std::vector<QString> statements;
    for (const tester::Wording& wording : tester::wordings())
      statements.push_back(QCoreApplication::translate("Finding", wording.statement));
    ui::applyLanguage(ui::Language::English);
    for (size_t i = 0; i < statements.size(); ++i) {
      const QString english = tester::wordings()[i].statement;
      QVERIFY(statements[i] != english);
      for (const char* blank : {"{subject}", "{example}", "{count}", "{share}", "{times}"})
        QCOMPARE(statements[i].contains(blank), english.contains(blank));
    }
  }
};
ROWSCOPE_TEST(RowKeyPage)

}  // namespace rowscope::testing

#include "tester_test.moc"
