#pragma once

#include <QDialog>

#include <functional>
#include <vector>

#include "ui/widgets/list_model.h"

namespace rowscope::ui {

struct PaletteEntry {
  QString text;
  QString group;
  QKeySequence shortcut;
  std::function<void()> run;
  QString keywords;  ///< Searched, but not shown.
};

/// The enabled actions and buttons that `root` shows, its menus' actions included.
std::vector<PaletteEntry> commandsShownIn(const QWidget& root, const QString& group);

/// Finds a command by a few of its letters and runs it. It deletes itself when it closes.
class CommandPalette : public QDialog {
  Q_OBJECT

 public:
  CommandPalette(QWidget* parent, std::vector<PaletteEntry> entries);

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void narrow(const QString& typed);
  void runCurrent();

  std::vector<PaletteEntry> entries_;
  ListModel<size_t>* model_;
  TableView* list_;
  Label* nothing_;
};

}  // namespace rowscope::ui
