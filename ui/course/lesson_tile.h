#pragma once

#include <QAbstractButton>

namespace rowscope::ui {

/// A lesson on the course's map.
class LessonTile : public QAbstractButton {
  Q_OBJECT

 public:
  enum class Standing : uint8_t { New, Begun, Passed };

  LessonTile(size_t number, const QString& title, Standing standing, bool isNext);

  QSize sizeHint() const override { return {150, 62}; }
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  size_t number_;
  QString title_;
  Standing standing_;
  bool isNext_;
};

}  // namespace rowscope::ui
