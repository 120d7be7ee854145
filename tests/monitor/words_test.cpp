#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "hbase/stubs/secrets.h"
#include "monitor/figures.h"
#include "support/programs.h"
#include "support/test.h"
#include "workload/traffic.h"

namespace rowscope::monitor {

class MonitorWordsTest : public QObject {
  Q_OBJECT

  static QSet<QString> blanksOf(const QString& text) {
    QSet<QString> blanks;
    for (const auto& match : QRegularExpression(R"(\{\w+\})").globalMatch(text)) blanks += match.captured();
    return blanks;
  }

  static void readTranslations(const char* file, QMap<QString, QString>& translations) {
    QFile catalog(testing::sourcePath(file).c_str());
    QVERIFY(catalog.open(QIODevice::ReadOnly));
    QString source;
    for (QXmlStreamReader xml(&catalog); !xml.atEnd(); xml.readNext()) {
      if (xml.isStartElement() && xml.name() == u"source") source = xml.readElementText();
      if (xml.isStartElement() && xml.name() == u"translation") translations[source] = xml.readElementText();
    }
  }

 private slots:
  void everyWordHasItsChinese() {
    QMap<QString, QString> chinese;
    readTranslations("core/monitor/zh_CN.ts", chinese);
    readTranslations("core/workload/zh_CN.ts", chinese);
    QStringList texts;
    for (const Wording& wording : wordings()) texts << wording.title << wording.evidence << wording.remedy;
    for (const auto& pattern : workload::patterns()) texts << pattern.title << pattern.help;
    for (size_t number = 0; number < kFigureCount; ++number) {
      const FigureInfo& info = infoOf(static_cast<Figure>(number));
      QCOMPARE(static_cast<size_t>(info.figure), number);
      texts << info.title << info.help;
    }
    for (const QString& text : texts)
      QVERIFY2(!chinese[text].isEmpty() && blanksOf(chinese[text]) == blanksOf(text), qPrintable(text));
  }

  void aKeyThatLooksLikeABlankStaysAsItIs() {
    QCOMPARE(fillBlanks("{key} of {table} {", {.blanks = {{"key", "{table}"}, {"table", "t"}}}),
             "{table} of t {");
  }

  void secretsAreMasked() {
    for (const char* name : {"ssl.server.keystore.Password", "fs.s3a.secret.key", "fs.s3a.access.key",
                             "my.token", "fs.azure.account.key.x"})
      QCOMPARE(hbase::maskSetting(name, "v"), "********");
    for (const char* name :
         {"hbase.auth.token.max.lifetime", "hbase.master.keytab.file", "hbase.client.keyvalue.maxsize"})
      QCOMPARE(hbase::maskSetting(name, "hdfs://host:8020/a@b"), "hdfs://host:8020/a@b");
    QCOMPARE(hbase::maskSecrets(R"(12:00 -Dx.password=a=b c, s3a://id:k@y@bucket/ {"secret": "d e"} pwd=)"),
             R"(12:00 -Dx.password=******** c, s3a://id:********@bucket/ {"secret": "********"} pwd=)");
  }
};

ROWSCOPE_TEST(MonitorWordsTest)

}  // namespace rowscope::monitor

#include "words_test.moc"
