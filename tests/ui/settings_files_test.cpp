#include <QFile>
#include <QTemporaryDir>

#include "connect/address.h"
#include "support/programs.h"
#include "support/test.h"
#include "ui/course/course_memory.h"
#include "ui/frame/preferences.h"

namespace rowscope::testing {

class SettingsFilesTest : public QObject {
  Q_OBJECT

  QTemporaryDir home_;
  QByteArray formerHome_ = qgetenv("XDG_CONFIG_HOME");

 private slots:
  void initTestCase() {
    qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
    std::filesystem::copy(sourcePath("tests/formats/samples/settings-1"), connect::configFolder());
  }

  void opensVersion1() {
    const auto preferences = ui::Preferences::load();
    QCOMPARE(preferences.scheme, ui::Scheme::Dark);
    QCOMPARE(preferences.language, ui::Language::Chinese);
    QCOMPARE(preferences.pageId, "course");
    QVERIFY(preferences.largeType);
    QCOMPARE(ui::CourseMemory::load().folder, "/srv/labs");
    QCOMPARE(ui::CourseMemory::load().student, "张三 2025001");
  }

  void aNewerCourseMemoryIsLeftAlone() {
    QFile file(connect::configFolder() / "course.ini");
    const QByteArray newer = "[General]\nformat=2\nstudent=Ana\n";
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(newer) > 0);
    file.close();
    QCOMPARE(ui::CourseMemory::load().student, "");
    ui::CourseMemory{.student = "Bo"}.save();
    QVERIFY(file.open(QIODevice::ReadOnly));
    QCOMPARE(file.readAll(), newer);
  }

  void cleanupTestCase() { qputenv("XDG_CONFIG_HOME", formerHome_); }
};

ROWSCOPE_TEST(SettingsFilesTest)

}  // namespace rowscope::testing

#include "settings_files_test.moc"
