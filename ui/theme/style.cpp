#include "ui/theme/style.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStyleOption>
#include <QStyledItemDelegate>

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

constexpr int kIconSide = 14;
constexpr int kIconGap = 7;

ButtonKind buttonKindOf(const QWidget* widget) {
  return static_cast<ButtonKind>(widget ? widget->property(kButtonKindProperty).toInt() : 0);
}

bool has(const QStyleOption& option, QStyle::StateFlag flag) { return option.state.testFlag(flag); }

bool isHovered(const QStyleOption& option) {
  return has(option, QStyle::State_Enabled) && has(option, QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option) {
  return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void paintGlyph(QPainter& painter, const QRect& area, const char* name, int side, Role role = Role::Dim) {
  icon(name, role).paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area));
}

void paintButton(QPainter& painter, const QStyleOption& option, ButtonKind kind) {
  const bool pressed = has(option, QStyle::State_Sunken);
  const bool filled = kind == ButtonKind::Primary || kind == ButtonKind::Danger;
  QColor fill = Qt::transparent;
  QColor edge = Qt::transparent;
  if (filled && has(option, QStyle::State_Enabled)) {
    fill = color(kind == ButtonKind::Primary ? Role::Accent : Role::Danger);
    if (pressed || isHovered(option)) fill = fill.darker(pressed ? 120 : 110);
  } else if (has(option, QStyle::State_On)) {
    fill = color(Role::Selection);
  } else if (filled || pressed || isHovered(option)) {
    fill = color(pressed ? Role::Line : Role::Raised);
  } else if (kind == ButtonKind::Normal) {
    fill = color(Role::Surface);
  }
  if (kind == ButtonKind::Normal)
    edge = color(has(option, QStyle::State_Enabled) ? Role::Outline : Role::Line);
  if (hasKeyboardFocus(option)) edge = color(filled ? Role::Text : Role::Accent);
  paintPanel(painter, option.rect, fill, edge, kRadius);
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& option, ButtonKind kind) {
  const bool enabled = has(option, QStyle::State_Enabled);
  Role role = has(option, QStyle::State_On) ? Role::Accent : Role::Text;
  if (kind == ButtonKind::Primary || kind == ButtonKind::Danger) role = Role::OnAccent;

  const bool navigation = kind == ButtonKind::Navigation;
  const int side = navigation ? 16 : kIconSide;
  const int gap = navigation ? 10 : kIconGap;
  const int iconWidth = option.icon.isNull() ? 0 : side + (option.text.isEmpty() ? 0 : gap);
  QRect area = option.rect;
  if (option.features & QStyleOptionButton::HasMenu) area.adjust(0, 0, -14, 0);
  const int width = iconWidth + option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
  area.setLeft(area.left() + (navigation ? 10 : std::max(0, (area.width() - width) / 2)));
  option.icon.paint(&painter, {area.left(), area.top() + (area.height() - side) / 2, side, side},
                    Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled);
  painter.setPen(color(enabled ? role : Role::Disabled));
  painter.drawText(area.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.text);
}

void paintField(QPainter& painter, const QStyleOption& option) {
  const bool enabled = has(option, QStyle::State_Enabled);
  const Role edge = has(option, QStyle::State_HasFocus) ? Role::Accent : Role::Outline;
  paintPanel(painter, option.rect, color(enabled ? Role::Surface : Role::Chrome),
             color(enabled ? edge : Role::Line), kRadius);
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool round) {
  const bool on = has(option, QStyle::State_On);
  const QColor strong = color(has(option, QStyle::State_Enabled) ? Role::Accent : Role::Disabled);
  const QColor edge = on || isHovered(option) ? strong : color(Role::Outline);
  paintPanel(painter, option.rect, on ? strong : color(Role::Surface),
             hasKeyboardFocus(option) ? color(Role::Text) : edge, round ? option.rect.height() / 2.0 : 4);
  if (on)
    paintGlyph(painter, option.rect, round ? "circle-fill" : "check-lg", round ? 6 : 12, Role::OnAccent);
}

void paintUnderline(QPainter& painter, const QRect& rect, Role role, int thickness = 1) {
  painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, color(role));
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option) {
  QRect track(option.rect.left(), option.rect.center().y() - 2, option.rect.width(), 5);
  paintPanel(painter, track, color(Role::Line), Qt::transparent, 2.5);
  const qint64 range = qint64{option.maximum} - option.minimum;
  if (range <= 0) return;
  track.setWidth(
      static_cast<int>(track.width() * std::max<qint64>(0, option.progress - option.minimum) / range));
  paintPanel(painter, track, color(Role::Accent), Qt::transparent, 2.5);
}

}  // namespace

void paintPanel(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge, qreal radius) {
  if (rect.isEmpty()) return;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const qreal inset = edge.alpha() == 0 ? 0 : 0.5;
  painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : QPen(edge));
  painter.setBrush(fill);
  painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
  painter.restore();
}

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::polish(QWidget* widget) {
  QProxyStyle::polish(widget);
  if (auto* view = qobject_cast<QAbstractItemView*>(widget)) view->viewport()->setAttribute(Qt::WA_Hover);
  // A combo box's own delegate ignores the style's row height.
  if (auto* combo = qobject_cast<QComboBox*>(widget)) combo->setItemDelegate(new QStyledItemDelegate(combo));
  // The frame paints the ground, since the viewport's would cover its round corners.
  if (auto* edit = qobject_cast<QPlainTextEdit*>(widget); edit && edit->frameShape() != QFrame::NoFrame)
    edit->viewport()->setAutoFillBackground(false);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
  switch (metric) {
    case PM_ScrollBarExtent:
      return 12;
    case PM_ScrollBarSliderMin:
      return 32;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
      return 16;
    case PM_ButtonIconSize:
    case PM_ListViewIconSize:
    case PM_SmallIconSize:
      return kIconSide;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_HeaderMargin:
      return 8;
    case PM_FocusFrameHMargin:  // Item views pad their text by one more than this.
      return qobject_cast<const QAbstractItemView*>(widget) ? 4 : 2;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_ToolTipLabelFrameWidth:
      return 4;
    case PM_TabBarTabShiftVertical:
      return 0;
    case PM_SplitterWidth:
      return 12;
    default:
      return QProxyStyle::pixelMetric(metric, option, widget);
  }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const {
  switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
      return 0;
    case SH_FormLayoutFieldGrowthPolicy:
      return QFormLayout::AllNonFixedFieldsGrow;
    case SH_Table_GridLineColor:
      return static_cast<int>(color(Role::Line).rgba());
    default:
      return QProxyStyle::styleHint(hint, option, widget, data);
  }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
  const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
  switch (type) {
    case CT_PushButton:
      return {contents.width() + 28,
              kControlHeight + (buttonKindOf(widget) == ButtonKind::Navigation ? 4 : 0)};
    case CT_ToolButton:
      return {std::max(size.width(), kControlHeight), kControlHeight};
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
      return {size.width() + 12, kControlHeight};
    case CT_ItemViewItem:
      return {size.width(), std::max(size.height(), kRowHeight)};
    case CT_HeaderSection:
      return {size.width(), kControlHeight};
    case CT_MenuItem:
      return size.height() < kIconSide ? QSize(size.width(), 9) : QSize(size.width() + 12, kRowHeight);
    default:
      return size;
  }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
  const QRect rect = QProxyStyle::subElementRect(element, option, widget);
  return element == SE_LineEditContents ? rect.adjusted(5, 0, -5, 0) : rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
  const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
  return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(5, 0, 0, 0) : rect;
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
  return which == SP_LineEditClearButton ? icon("x") : QProxyStyle::standardIcon(which, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
  switch (element) {
    case PE_PanelButtonCommand:
      return paintButton(*painter, *option, buttonKindOf(widget));
    case PE_PanelButtonTool:
      return paintButton(*painter, *option, ButtonKind::Quiet);
    case PE_PanelLineEdit: {
      const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
      const QWidget* parent = widget ? widget->parentWidget() : nullptr;
      if (frame && frame->lineWidth > 0) return paintField(*painter, *option);
      if (qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent)) return;
      return painter->fillRect(option->rect, color(Role::Surface));
    }
    case PE_Frame:
      if (qobject_cast<const QPlainTextEdit*>(widget)) return paintField(*painter, *option);
      return paintPanel(*painter, option->rect, Qt::transparent,
                        color(has(*option, State_HasFocus) ? Role::Accent : Role::Outline), 3);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
      return paintPanel(*painter, option->rect, color(Role::Surface), color(Role::Outline), 0);
    case PE_FrameMenu:
    case PE_FrameFocusRect:
    case PE_FrameTabWidget:
    case PE_PanelScrollAreaCorner:
      return;
    case PE_FrameTabBarBase:
      return paintUnderline(*painter, option->rect, Role::Line);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
      return paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
      return paintGlyph(*painter, option->rect.translated(-3, 0), "chevron-down", 10);
    case PE_IndicatorTabClose:
      return paintGlyph(*painter, option->rect, "x", 14);
    case PE_IndicatorHeaderArrow: {
      const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
      const bool ascending = header && header->sortIndicator == QStyleOptionHeader::SortDown;
      return paintGlyph(*painter, option->rect, ascending ? "arrow-up-short" : "arrow-down-short", 14,
                        Role::Accent);
    }
    case PE_IndicatorBranch:
      if (!has(*option, State_Children)) return;
      return paintGlyph(*painter, option->rect, has(*option, State_Open) ? "chevron-down" : "chevron-right",
                        10);
    case PE_PanelItemViewRow:
      return;
    case PE_PanelItemViewItem:
      if (!has(*option, State_Selected) && !isHovered(*option)) return;
      return paintPanel(*painter, option->rect,
                        color(has(*option, State_Selected) ? Role::Selection : Role::Chrome), Qt::transparent,
                        kRadius);
    default:
      break;
  }
  QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
  switch (element) {
    case CE_PushButtonLabel:
      return paintButtonLabel(*painter, *static_cast<const QStyleOptionButton*>(option),
                              buttonKindOf(widget));
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
      painter->fillRect(option->rect, color(Role::Chrome));
      return paintUnderline(*painter, option->rect, Role::Line);
    case CE_HeaderLabel: {
      QStyleOptionHeader header = *static_cast<const QStyleOptionHeader*>(option);
      header.palette.setColor(QPalette::ButtonText, color(Role::Dim));
      return QProxyStyle::drawControl(element, &header, painter, widget);
    }
    case CE_TabBarTabShape:
      if (has(*option, State_Selected)) paintUnderline(*painter, option->rect, Role::Accent, 2);
      return;
    case CE_TabBarTabLabel: {
      QStyleOptionTab tab = *static_cast<const QStyleOptionTab*>(option);
      tab.palette.setColor(QPalette::WindowText, color(has(tab, State_Selected) ? Role::Accent : Role::Dim));
      return QProxyStyle::drawControl(element, &tab, painter, widget);
    }
    case CE_ProgressBar:
      return paintProgress(*painter, *static_cast<const QStyleOptionProgressBar*>(option));
    case CE_MenuItem:
      if (static_cast<const QStyleOptionMenuItem*>(option)->menuItemType == QStyleOptionMenuItem::Separator) {
        return paintUnderline(*painter, option->rect.adjusted(0, 0, 0, -option->rect.height() / 2),
                              Role::Line);
      }
      return QProxyStyle::drawControl(element, option, painter, widget);
    case CE_Splitter:
      return;
    default:
      QProxyStyle::drawControl(element, option, painter, widget);
  }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
  const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
  switch (control) {
    case CC_ComboBox:
      paintField(*painter, *option);
      return paintGlyph(*painter, part(SC_ComboBoxArrow).translated(-3, 0), "chevron-down", 10);
    case CC_SpinBox:
      paintField(*painter, *option);
      paintGlyph(*painter, part(SC_SpinBoxUp).translated(-3, 2), "chevron-up", 9);
      return paintGlyph(*painter, part(SC_SpinBoxDown).translated(-3, -2), "chevron-down", 9);
    case CC_ScrollBar:
      painter->fillRect(option->rect, color(Role::Surface));
      return paintPanel(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                        color(isHovered(*option) ? Role::Disabled : Role::Outline), Qt::transparent, 3);
    default:
      QProxyStyle::drawComplexControl(control, option, painter, widget);
  }
}

}  // namespace rowscope::ui
