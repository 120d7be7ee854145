#pragma once

#include <QString>

namespace rowscope::ui {

/// What the Course page remembers, in course.ini in the configuration folder. Its calls block.
struct CourseMemory {
  /// The defaults if there is no file, or if a newer Rowscope wrote it.
  static CourseMemory load();

  /// Leaves a newer Rowscope's file as it is.
  void save() const;

  QString folder;  ///< Empty for the built-in course.
  QString student;
};

}  // namespace rowscope::ui
