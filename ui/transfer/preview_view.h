#pragma once

#include <QPlainTextEdit>
#include <QStandardItemModel>

#include "transfer/outcome.h"
#include "ui/widgets/state_view.h"
#include "ui/widgets/table_view.h"

namespace rowscope::ui {

/// The rows that an import or a copy would write, or the start of an export.
class PreviewView : public StateView {
  Q_OBJECT

 public:
  PreviewView();

  /// `numberTitle` heads the column of line or row numbers.
  void showRows(const std::vector<transfer::Preview::Entry>& entries, const QString& numberTitle);
  void showText(const QString& text);

 private:
  explicit PreviewView(QStackedWidget* forms);

  QStackedWidget* forms_;
  QStandardItemModel* model_;
  TableView* table_;
  QPlainTextEdit* text_;
};

}  // namespace rowscope::ui
