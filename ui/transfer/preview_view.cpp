#include "ui/transfer/preview_view.h"

#include <map>

#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr size_t kPreviewColumns = 30;
constexpr int kPreviewCellsPerRow = 200;
constexpr size_t kPreviewValueBytes = 80;

QStandardItem* previewItem(const QString& text, Role tone = Role::Text) {
  auto* item = new QStandardItem(text);
  item->setEditable(false);
  item->setFont(textFont(TextStyle::Mono));
  item->setToolTip(plainToolTip(text));
  item->setData(static_cast<int>(tone), ToneRole);
  return item;
}

}  // namespace

PreviewView::PreviewView() : PreviewView(new QStackedWidget) {}

PreviewView::PreviewView(QStackedWidget* forms)
    : StateView(forms),
      forms_(forms),
      model_(new QStandardItemModel(this)),
      table_(named("previewRows", new TableView)),
      text_(named("previewText", new QPlainTextEdit)) {
  table_->setAccessibleName(tr("Preview"));
  text_->setAccessibleName(tr("Preview"));
  text_->setReadOnly(true);
  text_->setFont(textFont(TextStyle::Mono));
  text_->setFrameShape(QFrame::NoFrame);
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  forms_->addWidget(table_);
  forms_->addWidget(text_);
}

void PreviewView::showRows(const std::vector<transfer::Preview::Entry>& entries, const QString& numberTitle) {
  if (entries.empty()) return showEmpty("table", tr("There are no rows"));
  table_->setModel(nullptr);
  model_->clear();
  QStringList titles{numberTitle, tr("Row key")};
  std::map<Bytes, int> places;
  for (int row = 0; row < std::ssize(entries); ++row) {
    const auto& entry = entries[row];
    model_->setItem(row, 0, previewItem(entry.line > 0 ? QString::number(entry.line) : QString(), Role::Dim));
    model_->setItem(row, 1,
                    entry.problem.empty() ? previewItem(showBytes(entry.key, kPreviewValueBytes))
                                          : previewItem(toQString(entry.problem).left(400), Role::Danger));
    int seen = 0;
    for (const Cell cell : entry.problem.empty() ? entry.cells : CellBlock()) {
      if (++seen > kPreviewCellsPerRow) break;
      const Bytes column = Bytes(cell.family) + ':' + Bytes(cell.qualifier);
      if (places.size() < kPreviewColumns && places.try_emplace(column, titles.size()).second)
        titles += showBytes(column, kPreviewValueBytes);
      const auto place = places.find(column);
      if (place != places.end() && !model_->item(row, place->second))
        model_->setItem(row, place->second, previewItem(showBytes(cell.value, kPreviewValueBytes)));
    }
  }
  model_->setHorizontalHeaderLabels(titles);
  for (int column = 0; column < titles.size(); ++column) {
    model_->setHeaderData(column, Qt::Horizontal, column == 0 ? 56 : column == 1 ? 220 : 130, WidthRole);
    model_->setHeaderData(column, Qt::Horizontal, static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter),
                          Qt::TextAlignmentRole);
  }
  table_->setModel(model_);
  table_->clearSpans();
  for (int row = 0; row < std::ssize(entries); ++row) {
    // Wider, and the reason would run out of sight.
    const int span = std::min(static_cast<int>(titles.size()) - 1, 5);
    if (!entries[row].problem.empty() && span > 1) table_->setSpan(row, 1, 1, span);
  }
  forms_->setCurrentWidget(table_);
  showContent();
}

void PreviewView::showText(const QString& text) {
  text_->setPlainText(text);
  forms_->setCurrentWidget(text_);
  showContent();
}

}  // namespace rowscope::ui
