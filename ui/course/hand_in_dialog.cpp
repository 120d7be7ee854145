#include "ui/course/hand_in_dialog.h"

#include <QDir>
#include <QRegularExpression>

#include "lessons/files.h"
#include "lessons/student/report.h"
#include "ui/course/course_memory.h"
#include "ui/course/lesson_run.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

HandInDialog::HandInDialog(QWidget* parent, std::shared_ptr<const lessons::Course> course,
                           const QString& student)
    : Dialog(parent, tr("Hand in your work"), tr("Write the files")),
      course_(std::move(course)),
      student_(named("student", new QLineEdit(student))),
      folder_(named("handInFolder", new QLineEdit(QDir::homePath()))) {
  student_->setMaxLength(lessons::HandIn::kLongestName / 4);
  folder_->setAccessibleName(tr("Folder"));
  QToolButton* browse = iconButton("folder2-open", tr("Choose a folder"));
  add(hint(
      tr("This writes two files, named after you: a .handin for your teacher to grade, with your answers and "
         "every request that you made in the lessons, and a lab report to read or print. Earlier ones are "
         "replaced.")));
  add(field(tr("Your name and student number"), student_));
  add(field(tr("Folder"), row({{folder_, 1}, browse}, 4)));
  connect(browse, &QToolButton::clicked, this, [this] {
    chooseFolder(this, tr("Choose a folder"), folder_->text(),
                 [this](const QString& path) { folder_->setText(path); });
  });
  onConfirm([this] { return prepare(); });
  student_->setFocus();
}

QString HandInDialog::pathWith(std::string_view extension) const {
  static const QRegularExpression kUnsafe(QStringLiteral("[^\\p{L}\\p{N}]+"));
  return QDir(folder_->text())
      .filePath(student_->text().trimmed().replace(kUnsafe, QStringLiteral("_")) +
                QStringLiteral("-rowscope") + toQString(extension));
}

Result<Dialog::Work> HandInDialog::prepare() const {
  const QString student = student_->text().trimmed();
  if (student.isEmpty()) return Error(ErrorCode::InvalidArgument, tr("Give your name.").toStdString());
  if (!QDir::isAbsolutePath(folder_->text()))
    return Error(ErrorCode::InvalidArgument, tr("Give the folder's whole path.").toStdString());
  return Work([course = course_, student, language = courseLanguage(),
               handInFile = handInPath().toStdString(),
               reportFile = reportPath().toStdString()](const api::Context& context) -> Result<void> {
    RS_LET(const auto handIn, progressOf(*course).handIn(*course, student.toStdString()));
    RS_LET(const Bytes bytes, handIn.encode());
    RS_LET(const std::string report, lessons::labReport(*course, handIn, language, context));
    RS_TRY(lessons::saveFile(handInFile, bytes));
    RS_TRY(lessons::saveFile(reportFile, report));
    CourseMemory memory = CourseMemory::load();
    memory.student = student;
    memory.save();
    return {};
  });
}

}  // namespace rowscope::ui
