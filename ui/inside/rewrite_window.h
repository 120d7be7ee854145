#pragma once

#include "model/event.h"
#include "ui/inside/contents_window.h"

namespace rowscope::ui {

/// The cells that went into a flush, a compaction or a recovery, each with its fate, beside those that came
/// out.
class RewriteWindow : public LookWindow {
  Q_OBJECT

 public:
  RewriteWindow(QWidget* parent, const std::shared_ptr<client::Client>& client, const Event& event);

 private:
  void showRewrite(const api::Rewrite& rewrite);

  std::vector<api::Rewrite> rewrites_;
  QComboBox* family_;
  Label* inputs_;
  Label* output_;
  SheetView* before_;
  SheetView* after_;
  Label* note_;
  StateView* state_ = nullptr;
  Job job_;
};

}  // namespace rowscope::ui
