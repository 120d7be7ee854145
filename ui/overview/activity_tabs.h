#pragma once

#include "monitor/inspection.h"
#include "ui/monitor/listing.h"
#include "ui/overview/inspection_tab.h"

class QPlainTextEdit;

namespace rowscope::ui {

/// The end of a server's log.
class LogTab : public InspectionTab {
  Q_OBJECT

 public:
  explicit LogTab(MonitorPage& page);

 private:
  void read(const ServerName& server, bool anew) override;
  void showLines();

  QLineEdit* search_;
  QPlainTextEdit* text_;
  StateView* log_;
  std::optional<QString> tail_;
  LatestJob job_;
};

/// The master's procedures, above one server's tasks.
class ProceduresTab : public InspectionTab {
  Q_OBJECT

 public:
  explicit ProceduresTab(MonitorPage& page);

 private:
  static std::vector<ListColumn<monitor::ProcedureRow>> procedureColumns();
  static std::vector<ListColumn<ServerTask>> taskColumns();
  void read(const ServerName& server, bool anew) override;

  Listing<monitor::ProcedureRow>* procedures_;
  Listing<ServerTask>* tasks_;
};

}  // namespace rowscope::ui
