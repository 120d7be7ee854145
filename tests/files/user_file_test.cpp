#include "files/user_file.h"

#include <QTemporaryDir>

#include "support/files.h"
#include "support/test.h"

namespace rowscope::files {

namespace fs = std::filesystem;
using testing::fileContents;

class UserFileTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> folder_;

  fs::path path(const char* name) const { return folder_->filePath(name).toStdString(); }

 private slots:
  void init() { folder_ = std::make_unique<QTemporaryDir>(); }

  void readsUpToItsLimitAndNoFurther() {
    const Bytes contents(200'000, '\xFF');
    VERIFY_OK(save(path("a"), contents));
    QVERIFY(testing::must(readWhole(path("a"), contents.size())) == contents);
    VERIFY_FAILS(readWhole(path("a"), contents.size() - 1), ErrorCode::InvalidArgument);
    VERIFY_CONTAINS(readWhole("/dev/zero", 1024).error().message, "/dev/zero is larger than 1.0 KB");
  }

  void errorsNameTheFileAndTheCause() {
    VERIFY_CONTAINS(readWhole(path("none"), 1).error().message, "none: No such file");
    VERIFY_CONTAINS(readWhole(path("."), 1).error().message, "Is a directory");
    VERIFY_CONTAINS(save(path("none/a"), "").error().message, "none/a: No such file");
    VERIFY_CONTAINS(save(path("."), "").error().message, "Is a directory");
  }

  void savingKeepsLinksPermissionsAndNeighbours() {
    constexpr auto kPrivate = fs::perms::owner_read | fs::perms::owner_write;
    VERIFY_OK(save(path("a"), "old"));
    VERIFY_OK(save(path("a.tmp"), "mine"));
    fs::permissions(path("a"), kPrivate);
    fs::create_symlink(path("a"), path("link"));

    VERIFY_OK(save(path("link"), "new"));
    QVERIFY(fs::is_symlink(path("link")));
    QCOMPARE(fileContents(path("a")), "new");
    QVERIFY(fs::status(path("a")).permissions() == kPrivate);
    QCOMPARE(fileContents(path("a.tmp")), "mine");
    QCOMPARE(std::distance(fs::directory_iterator(path(".")), {}), 3);
  }
};

ROWSCOPE_TEST(UserFileTest)

}  // namespace rowscope::files

#include "user_file_test.moc"
