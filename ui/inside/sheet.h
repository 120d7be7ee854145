#pragma once

#include <QStringList>

#include <vector>

#include "ui/theme/theme.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/table_view.h"

namespace rowscope::ui {

/// A table of finished text, which any thread can make.
struct Sheet {
  struct Column {
    QString title;
    int width = 100;
    bool mono = true;

    bool operator==(const Column&) const = default;
  };

  struct Line {
    QStringList texts;
    Role tone = Role::Text;
    size_t number = 0;
  };

  void add(QStringList texts, Role tone = Role::Text) {
    lines.push_back({std::move(texts), tone, lines.size()});
  }

  std::vector<Column> columns;
  std::vector<Line> lines;
  QString note;  ///< What is left out, or why there are no lines.
};

class SheetView : public TableView {
  Q_OBJECT

 public:
  /// While the columns stay the same, so do the selection and the scrolling.
  void setSheet(Sheet sheet);

 private:
  std::vector<Sheet::Column> columns_;
  ListModel<Sheet::Line>* lines_ = nullptr;
};

}  // namespace rowscope::ui
