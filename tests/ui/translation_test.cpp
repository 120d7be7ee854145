#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>
#include <algorithm>
#include <system_error>

#include "desktop.h"
#include "filter/language.h"
#include "model/query.h"
#include "model/schema.h"
#include "support/programs.h"
#include "ui/widgets/error_patterns.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::testing {

class TranslationTest : public QObject {
  Q_OBJECT

  static QStringList placeholdersOf(const QString& text) {
    QStringList found;
    for (const auto& match :
         QRegularExpression(R"(%L?[0-9n]|\{[0-9](?=\}|:cause)|\{[0-9]:span)").globalMatch(text))
      found += match.captured();
    found.sort();
    return found;
  }

  /// Checks what Qt's lupdate finds in a folder against the translations that the program carries.
  static QStringList untranslatedIn(const QString& folder, int& strings) {
    const QTemporaryDir scratch;
    QFile extracted(scratch.filePath("strings.ts"));
    const auto lupdate = runProgram(ROWSCOPE_LUPDATE, {"-I", sourcePath(""), folder.toStdString(), "-ts",
                                                       extracted.fileName().toStdString()});
    if (lupdate.exitCode != 0 || !extracted.open(QIODevice::ReadOnly))
      return {"lupdate failed: " + QString::fromStdString(lupdate.err)};

    const QTranslator& chinese = *QCoreApplication::instance()->findChildren<QTranslator*>().last();
    QStringList problems;
    QByteArray context;
    for (QXmlStreamReader xml(&extracted); !xml.atEnd(); xml.readNext()) {
      if (!xml.isStartElement()) continue;
      if (xml.name() == u"name") context = xml.readElementText().toUtf8();
      if (xml.name() != u"source") continue;
      const QString source = xml.readElementText();
      const QString translated = chinese.translate(context, source.toUtf8());
      if (translated.isEmpty() || placeholdersOf(translated) != placeholdersOf(source))
        problems += context + ": " + source;
      ++strings;
    }
    return problems;
  }

 private slots:
  void everyStringHasAChineseTranslation() {
    ui::applyLanguage(ui::Language::Chinese);
    QStringList problems;
    int strings = 0;
    for (const QFileInfo& folder : QDir(sourcePath("ui")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      problems += untranslatedIn(folder.filePath(), strings);
    }
    for (const QFileInfo& folder :
         QDir(sourcePath("core")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      problems += untranslatedIn(folder.filePath(), strings);
    }
    ui::applyLanguage(ui::Language::English);
    QVERIFY2(problems.isEmpty(),
             qPrintable("Build update_translations, then translate:\n" + problems.join('\n')));
    QVERIFY(strings > 300);
  }

  void aSpanOfTimeIsInTheLanguageOfItsSentence() {
    const Phrase moved = Phrase::tr("the clock moved on by {0:span}", 31 * 86'400'000LL + 60'001);
    QCOMPARE(moved.text(), "the clock moved on by 31 d 1 min 1 ms");
    QCOMPARE(Phrase::span(0).text(), "0 ms");
    ui::applyLanguage(ui::Language::Chinese);
    const QString shown = ui::showPhrase(moved);
    ui::applyLanguage(ui::Language::English);
    QCOMPARE(shown, "时钟拨快了 31 天 1 分钟 1 毫秒");
  }

  void commonErrorsAreShownInChinese() {
    const auto inChinese = [](const Error& error) {
      ui::applyLanguage(ui::Language::Chinese);
      QString detail = ui::ErrorText(error).detail;
      ui::applyLanguage(ui::Language::English);
      return detail;
    };
    const Error badFamily = validateFamilyName(".f").error();
    QCOMPARE(inChinese(badFamily), "列族名“.f”不能以句点开头");
    QCOMPARE(ui::ErrorText(badFamily).detail.toStdString(), badFamily.message);
    QCOMPARE(inChinese(validateRowKey("").error().during("a.csv")), "a.csv: 行键长度为 0");
    QCOMPARE(inChinese(filter::parseFilter("PrefixFilter()").error()).section("：", -1),
             "它需要 1 个参数，而不是 0 个");
    QCOMPARE(inChinese({ErrorCode::Timeout, "Gave up after 2.0 s: {0}%1 is disabled."}),
             "2.0 秒后放弃：{0}%1 已被禁用。");
    QCOMPARE(inChinese({ErrorCode::Failed, "Something rare: happened"}), "Something rare: happened");
  }

  /// A message that is reworded in core/ would otherwise fall back to English unnoticed.
  void everyErrorPatternIsStillWordedSo() {
    QString words;
    for (const int number : {ENOENT, EACCES, ENOSPC, EISDIR, ECONNREFUSED})
      words += QString::fromStdString(std::generic_category().message(number));
    for (QDirIterator files(QDir(sourcePath("core")).path(), {"*.cpp", "*.h"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
      QFile file(files.next());
      QVERIFY(file.open(QIODevice::ReadOnly));
      words += file.readAll();
    }
    words.remove(QRegularExpression(R"("\s*\n\s*")"));
    words += " cannot open  cannot read ";  // storage/io puts the verb in.
    QStringList lost;
    for (const char* pattern : ui::errorPatterns()) {
      const QStringList pieces = QString(pattern).split(QRegularExpression(R"(\{[0-9](:cause)?\})"));
      if (!std::ranges::all_of(pieces, [&](const QString& piece) { return words.contains(piece); }))
        lost += pattern;
    }
    QVERIFY2(lost.isEmpty(), qPrintable(lost.join('\n')));
  }
};

ROWSCOPE_TEST(TranslationTest)

}  // namespace rowscope::testing

#include "translation_test.moc"
