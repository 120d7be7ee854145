#include "ui/course/course_memory.h"

#include <QSettings>

#include "connect/address.h"

namespace rowscope::ui {
namespace {

constexpr int kCourseMemoryFormat = 1;

QString courseMemoryFile() { return QString::fromStdString(connect::configFolder() / "course.ini"); }

}  // namespace

CourseMemory CourseMemory::load() {
  const QSettings file(courseMemoryFile(), QSettings::IniFormat);
  if (file.value("format").toInt() > kCourseMemoryFormat) return {};
  return {file.value("folder").toString(), file.value("student").toString()};
}

void CourseMemory::save() const {
  QSettings file(courseMemoryFile(), QSettings::IniFormat);
  if (file.value("format").toInt() > kCourseMemoryFormat) return;
  file.setValue("format", kCourseMemoryFormat);
  file.setValue("folder", folder);
  file.setValue("student", student);
}

}  // namespace rowscope::ui
