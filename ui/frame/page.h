#pragma once

#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// One entry of the side navigation: a title with its actions, above a body.
///
/// A page is made when it is first shown, with the Session of its cluster, which outlives it. It is made anew
/// when the language changes, so it calls tr() only once. List it in frame/pages.cpp.
class Page : public QWidget {
  Q_OBJECT

 public:
  Page(const QString& title, const QString& subtitle);

  /// What would be lost if the page were closed now, such as "3 staged changes". The window asks first.
  virtual QString unsavedWork() const { return {}; }

 protected:
  /// Adds a control beside the title, to the right of earlier ones. At most one is a primary button.
  void addToHeader(QWidget* control);
  void setBody(QLayout* body);

 private:
  QBoxLayout* header_;
  QBoxLayout* layout_;
};

}  // namespace rowscope::ui
