#include "ui/inside/note_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/widgets/table_view.h"

namespace rowscope::ui {
namespace {

enum NoteRole : uint16_t { HeadingRole = Qt::UserRole + 100, AsideRole };

class NotePainter : public QStyledItemDelegate {
 public:
  explicit NotePainter(QListView* view) : QStyledItemDelegate(view), view_(view) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
    const int width = view_->viewport()->width();
    const QRect text =
        QFontMetrics(textFont(TextStyle::Body))
            .boundingRect({0, 0, width - kLeft - kEdge, 0}, kWrapping, index.data().toString());
    return {width, kHeading + text.height() + 2 * kEdge - 4};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QRect area = option.rect;
    const QColor tone = color(static_cast<Role>(index.data(ToneRole).toInt()));
    if (option.state & QStyle::State_Selected) painter->fillRect(area, color(Role::Selection));
    painter->fillRect(area.left() + 13, area.top(), 2, area.height(), color(Role::Line));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(tone);
    painter->drawEllipse(QPointF(area.left() + 14, area.top() + 15), 4.5, 4.5);

    QRect line(area.left() + kLeft, area.top() + kEdge - 2, area.width() - kLeft - kEdge, kHeading);
    QFont font = textFont(TextStyle::Caption);
    painter->setFont(font);
    painter->setPen(color(Role::Dim));
    const QString aside = index.data(AsideRole).toString();
    painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, aside);
    const int room = line.width() - painter->fontMetrics().horizontalAdvance(aside) - kEdge;
    font.setWeight(QFont::DemiBold);
    painter->setFont(font);
    painter->setPen(tone);
    painter->drawText(
        line, Qt::AlignLeft | Qt::AlignVCenter,
        painter->fontMetrics().elidedText(index.data(HeadingRole).toString(), Qt::ElideRight, room));

    line.setTop(line.bottom() + 1);
    line.setBottom(area.bottom());
    painter->setFont(textFont(TextStyle::Body));
    painter->setPen(color(Role::Text));
    painter->drawText(line, kWrapping, index.data().toString());
  }

 private:
  static constexpr int kLeft = 28;
  static constexpr int kEdge = 8;
  static constexpr int kHeading = 18;
  static constexpr int kWrapping = Qt::TextWordWrap;

  QListView* view_;
};

}  // namespace

NoteList::NoteList() {
  setItemDelegate(new NotePainter(this));
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setResizeMode(Adjust);
  setWordWrap(true);
}

void NoteList::insertNote(int row, const Note& note) {
  auto* item = new QListWidgetItem(note.text);
  item->setData(HeadingRole, note.heading);
  item->setData(AsideRole, note.aside);
  item->setData(ToneRole, static_cast<int>(note.tone));
  item->setData(Qt::AccessibleTextRole, note.heading + ": " + note.text);
  insertItem(row, item);
}

}  // namespace rowscope::ui
