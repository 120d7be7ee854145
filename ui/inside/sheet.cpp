#include "ui/inside/sheet.h"

#include <utility>

namespace rowscope::ui {

void SheetView::setSheet(Sheet sheet) {
  if (!lines_ || sheet.columns != columns_) {
    columns_ = std::move(sheet.columns);
    std::vector<ListColumn<Sheet::Line>> columns;
    for (const Sheet::Column& column : columns_) {
      columns.push_back(
          {.title = column.title,
           .width = column.width,
           .text = [index = std::ssize(columns)](const Sheet::Line& line) { return line.texts.value(index); },
           .mono = column.mono,
           .tone = [](const Sheet::Line& line) { return line.tone; }});
    }
    const auto* old = std::exchange(
        lines_,
        new ListModel<Sheet::Line>(
            std::move(columns), [](const Sheet::Line& line) { return std::to_string(line.number); }, this));
    setModel(lines_);
    delete old;
    fitColumns();
  }
  lines_->update(std::move(sheet.lines));
}

}  // namespace rowscope::ui
