#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <initializer_list>

#include "ui/theme/style.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// Always plain text, so it is safe for names, keys and messages. Use it instead of QLabel.
class Label : public QLabel {
  Q_OBJECT

 public:
  explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, Role role = Role::Text);
  void setRole(Role role);

 private:
  Role role_;
};

/// One line that is cut in the middle when there is no room.
class ElidedLabel : public Label {
  Q_OBJECT

 public:
  using Label::Label;
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A word on a tinted pill.
class Badge : public Label {
  Q_OBJECT

 public:
  explicit Badge(const QString& text = {}, Role role = Role::Dim);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// An icon on its own, or a turning arc while busy.
class IconView : public QWidget {
  Q_OBJECT

 public:
  explicit IconView(int side);
  void setIcon(const QIcon& icon);
  void setBusy();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QIcon icon_;
  bool busy_ = false;
  bool frameDue_ = false;
};

/// A rounded area with a hairline around it. With a padding of 0 a table fills it to the edge.
class Card : public QWidget {
  Q_OBJECT

 public:
  explicit Card(QLayout* content, int padding = 16);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* edge_;
};

/// A caption above a large figure.
class StatTile : public Card {
  Q_OBJECT

 public:
  explicit StatTile(const QString& caption);
  void setValue(const QString& value, const QString& note = {}, Role role = Role::Text);
  QString value() const { return value_->text(); }

 private:
  Label* value_;
  Label* note_;
};

/// A dim explanation that wraps.
Label* hint(const QString& text);

/// Wraps anywhere that it must, and can be selected and copied.
Label* paragraph(const QString& text, TextStyle style = TextStyle::Body, Role role = Role::Text);

Label* captionLabel(const QString& text);

QPushButton* button(const QString& text, const char* iconName = nullptr,
                    ButtonKind kind = ButtonKind::Normal);

/// An icon whose name is its tooltip and what a screen reader says.
QToolButton* iconButton(const char* iconName, const QString& name);

/// An input for keys, bytes or code.
QLineEdit* monoEdit(const QString& placeholder = {});

/// The input that searches a page. Ctrl+F leads to it, so a page shows one at a time.
QLineEdit* searchEdit(const QString& placeholder);

/// Qt guesses whether a tooltip is HTML. Pass users' text through this, and it stays text.
QString plainToolTip(const QString& text);

/// The same for menus and buttons, which read & as a shortcut.
QString plainMenuText(QString text);

/// Gives a widget the name that tests find it by.
template <class Widget>
Widget* named(const char* name, Widget* widget) {
  widget->setObjectName(QLatin1String(name));
  return widget;
}

struct Stretch {};

/// An entry of row() or column(): a widget or a layout, perhaps with a stretch factor, or Stretch{}.
struct LayoutItem {
  LayoutItem(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
  LayoutItem(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}
  LayoutItem(Stretch /*stretch*/) : stretch(1) {}

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int stretch = 0;
};

/// Layouts without margins, so that code can be shaped like the screen.
QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8);

/// A caption above a control, and a line of explanation below it.
QBoxLayout* field(const QString& caption, LayoutItem control, const QString& explanation = {});

/// A widget around a layout, so that it can be hidden or stacked.
QWidget* boxed(QLayout* layout);

/// Frameless, with its content as wide as there is room.
QScrollArea* scrollArea(QWidget* content);

}  // namespace rowscope::ui
