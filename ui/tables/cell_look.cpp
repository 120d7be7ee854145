#include "ui/tables/cell_look.h"

#include "ui/tables/browse_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"

namespace rowscope::ui {

QVariant cellData(const recipe::Decoder& decoder, const browse::CellPreview* cell,
                  const browse::Change* change, int role) {
  const bool written = change && change->value;
  if (!cell && !written) return {};
  const auto text = [&] {
    return written ? BrowseText::value(decoder, *change->value) : BrowseText::cell(decoder, *cell);
  };
  switch (role) {
    case Qt::DisplayRole: {
      // Measuring text that no column has room for would slow every repaint.
      constexpr qsizetype kLongestLine = 120;
      const QString line = text();
      return line.size() > kLongestLine ? line.left(kLongestLine) + u'…' : line;
    }
    case Qt::ToolTipRole:
      return plainToolTip(
          text() + '\n' +
          (change ? BrowseText::tr("Staged: %1").arg(BrowseText::change(*change))
                  : BrowseText::timestamp(cell->timestamp) + QStringLiteral(" · ") + showSize(cell->size)));
    case Qt::AccessibleDescriptionRole:
      return change ? BrowseText::change(*change) : QVariant();
    case Qt::FontRole: {
      QFont font = textFont(TextStyle::Mono);
      font.setBold(written);
      font.setStrikeOut(change && !written);
      return font;
    }
    case ToneRole:
      if (change) return static_cast<int>(written ? Role::Warning : Role::Danger);
      return static_cast<int>(cell->start.empty() ? Role::Dim : Role::Text);
    default:
      return {};
  }
}

}  // namespace rowscope::ui
