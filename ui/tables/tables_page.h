#pragma once

#include "ui/frame/page.h"

namespace rowscope::ui {

class Session;
class TableTabs;

class TablesPage : public Page {
  Q_OBJECT

 public:
  explicit TablesPage(Session& session);

  QString unsavedWork() const override;

 private:
  TableTabs* tabs_;
};

}  // namespace rowscope::ui
