#pragma once

#include <QPushButton>

namespace rowscope::ui {

class MonitorPage;

/// For a page's header: the first finding in words, which leads to all of them. Hidden while there is none.
class FindingNotice : public QPushButton {
  Q_OBJECT

 public:
  explicit FindingNotice(MonitorPage& page);
};

}  // namespace rowscope::ui
