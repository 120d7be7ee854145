#pragma once

#include <QObject>
#include <QVariantMap>

namespace rowscope::ui {

/// Keeps where the user drags the splitters of any page, and puts them there when they are next shown.
class LayoutMemory : public QObject {
  Q_OBJECT

 public:
  explicit LayoutMemory(QVariantMap& places);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QVariantMap& places_;
};

}  // namespace rowscope::ui
