#pragma once

#include "ui/frame/page.h"
#include "ui/tester/study_model.h"

class QTabWidget;

namespace rowscope::ui {

class Banner;
class CompareView;

/// The RowKey tester. It needs a cluster only to sample a table or to copy its splits.
class TesterPage : public Page {
  Q_OBJECT

 public:
  explicit TesterPage(Session& session);

  void openDesignFile(const QString& path);
  void saveDesignFile(const QString& path);

 private:
  void addActions();
  void followLoading();
  void suggest();
  void askToCopy();

  Session& session_;
  StudyModel& model_;
  Banner* banner_;
  QTabWidget* views_;
  CompareView* compare_;
  Job fileJob_;
  Job suggestJob_;
};

}  // namespace rowscope::ui
