#include "ui/widgets/controls.h"

#include <QDateTime>
#include <QPainter>
#include <QPainterPath>
#include <QShortcut>
#include <QTimer>

#include "ui/theme/icons.h"

namespace rowscope::ui {
namespace {

/// Lies over a card's content, to round off its corners and draw the hairline.
class CardEdge : public QWidget {
 public:
  explicit CardEdge(QWidget* card) : QWidget(card) { setAttribute(Qt::WA_TransparentForMouseEvents); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    constexpr int kCardRadius = kRadius + 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), kCardRadius, kCardRadius);
    painter.fillPath(corners, color(Role::Surface));
    paintPanel(painter, rect(), Qt::transparent, color(Role::Line), kCardRadius);
  }
};

QBoxLayout* filledLayout(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items,
                         int spacing) {
  auto* layout = new QBoxLayout(direction);
  layout->setContentsMargins({});
  layout->setSpacing(spacing);
  for (const LayoutItem& item : items) {
    if (item.widget) {
      layout->addWidget(item.widget, item.stretch);
    } else if (item.layout) {
      layout->addLayout(item.layout, item.stretch);
    } else {
      layout->addStretch(item.stretch);
    }
  }
  return layout;
}

}  // namespace

Label::Label(const QString& text, TextStyle style, Role role) : role_(role) {
  setTextFormat(Qt::PlainText);
  setText(text);
  setFont(textFont(style));
  setRole(role);
  connect(&Theme::instance(), &Theme::changed, this, [this] { setRole(role_); });
}

void Label::setRole(Role role) {
  role_ = role;
  QPalette colors;
  colors.setColor(QPalette::WindowText, color(role));
  setPalette(colors);
  setForegroundRole(QPalette::WindowText);
}

QSize ElidedLabel::minimumSizeHint() const { return {0, Label::minimumSizeHint().height()}; }

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRect area = contentsRect();
  painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                   fontMetrics().elidedText(text(), Qt::ElideMiddle, area.width() + 1));
}

Badge::Badge(const QString& text, Role role) : Label(text, TextStyle::Caption, role) {
  setContentsMargins(8, 2, 8, 2);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  paintPanel(painter, rect(), wash(palette().color(QPalette::WindowText)), Qt::transparent, height() / 2.0);
  painter.end();
  Label::paintEvent(event);
}

IconView::IconView(int side) { setFixedSize(side, side); }

void IconView::setIcon(const QIcon& icon) {
  icon_ = icon;
  busy_ = false;
  update();
}

void IconView::setBusy() {
  busy_ = true;
  update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (!busy_) return icon_.paint(&painter, rect());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(color(Role::Accent), 2, Qt::SolidLine, Qt::RoundCap));
  const auto degrees = static_cast<int>(QDateTime::currentMSecsSinceEpoch() % 1080 / 3);
  painter.drawArc(QRectF(rect()).adjusted(2, 2, -2, -2), -degrees * 16, 270 * 16);
  // Each frame asks for the next, so a hidden arc costs nothing.
  if (std::exchange(frameDue_, true)) return;
  QTimer::singleShot(40, this, [this] {
    frameDue_ = false;
    update();
  });
}

Card::Card(QLayout* content, int padding) : edge_(new CardEdge(this)) {
  const int margin = std::max(padding, 1);
  content->setContentsMargins(margin, margin, margin, margin);
  setLayout(content);
}

void Card::resizeEvent(QResizeEvent* /*event*/) {
  edge_->setGeometry(rect());
  edge_->raise();
}

StatTile::StatTile(const QString& caption)
    : Card(column({new ElidedLabel(caption, TextStyle::Caption, Role::Dim)}, 2), 12),
      value_(new Label({}, TextStyle::Figure)),
      note_(new ElidedLabel({}, TextStyle::Caption, Role::Dim)) {
  note_->setAlignment(Qt::AlignBottom);
  note_->setContentsMargins(0, 0, 0, 3);
  layout()->addWidget(boxed(row({value_, {note_, 1}})));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StatTile::setValue(const QString& value, const QString& note, Role role) {
  value_->setText(value);
  value_->setRole(role);
  note_->setText(note);
}

Label* hint(const QString& text) {
  auto* label = new Label(text, TextStyle::Caption, Role::Dim);
  label->setWordWrap(true);
  return label;
}

Label* paragraph(const QString& text, TextStyle style, Role role) {
  auto* label = new Label(text, style, role);
  label->setWordWrap(true);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setMinimumWidth(1);
  return label;
}

Label* captionLabel(const QString& text) { return new Label(text, TextStyle::Caption, Role::Dim); }

QPushButton* button(const QString& text, const char* iconName, ButtonKind kind) {
  auto* made = new QPushButton(text);
  made->setProperty(kButtonKindProperty, static_cast<int>(kind));
  made->setAutoDefault(false);
  const bool filled = kind == ButtonKind::Primary || kind == ButtonKind::Danger;
  if (iconName) made->setIcon(icon(iconName, filled ? Role::OnAccent : Role::Dim));
  return made;
}

QToolButton* iconButton(const char* iconName, const QString& name) {
  auto* made = new QToolButton;
  made->setIcon(icon(iconName));
  made->setAutoRaise(true);
  made->setToolTip(name);
  made->setAccessibleName(name);
  return made;
}

QLineEdit* monoEdit(const QString& placeholder) {
  auto* edit = new QLineEdit;
  edit->setFont(textFont(TextStyle::Mono));
  edit->setPlaceholderText(placeholder);
  // The default would silently cut a long key that is written in escapes.
  edit->setMaxLength(1 << 20);
  return edit;
}

QLineEdit* searchEdit(const QString& placeholder) {
  auto* edit = new QLineEdit;
  edit->setPlaceholderText(placeholder);
  edit->setAccessibleName(placeholder);
  edit->setClearButtonEnabled(true);
  edit->addAction(icon("search"), QLineEdit::LeadingPosition);
  new QShortcut(QKeySequence::Find, edit, edit, [edit] {
    edit->setFocus();
    edit->selectAll();
  });
  return edit;
}

QString plainToolTip(const QString& text) {
  if (text.isEmpty()) return {};
  return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text) { return text.replace('&', QStringLiteral("&&")); }

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing) {
  return filledLayout(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing) {
  return filledLayout(QBoxLayout::TopToBottom, items, spacing);
}

QBoxLayout* field(const QString& caption, LayoutItem control, const QString& explanation) {
  if (control.widget) control.widget->setAccessibleName(caption);
  QBoxLayout* layout = column({new Label(caption, TextStyle::Strong), control}, 4);
  if (!explanation.isEmpty()) layout->addWidget(hint(explanation));
  if (control.stretch == 0) layout->addStretch(0);
  return layout;
}

QWidget* boxed(QLayout* layout) {
  auto* widget = new QWidget;
  widget->setLayout(layout);
  return widget;
}

QScrollArea* scrollArea(QWidget* content) {
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setWidgetResizable(true);
  area->setWidget(content);
  return area;
}

}  // namespace rowscope::ui
