#pragma once

#include "ui/session/command_log.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// A strip with the shell line behind the last action. It opens into the whole log.
class CommandLogPanel : public QWidget {
  Q_OBJECT

 public:
  explicit CommandLogPanel(Session& session);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Line {
    CommandLog::Entry entry;
    QString text;
  };

  static std::vector<ListColumn<Line>> columns();
  void followLog();
  void setOpen(bool open);

  /// The selected lines in order, or else the last.
  std::vector<Line> chosen() const;
  script::Requests chosenRequests() const;
  void copyLines() const;

  CommandLog& log_;
  std::vector<Line> lines_;
  ListModel<Line>* model_;
  TableView* table_;
  StateView* state_;
  QPushButton* toggle_;
  Label* last_;
  QWidget* tools_;
  QWidget* list_;
};

}  // namespace rowscope::ui
