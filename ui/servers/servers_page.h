#pragma once

#include <deque>

#include "monitor/snapshot.h"
#include "ui/frame/page.h"
#include "ui/widgets/line_chart.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

class Session;

class ServersPage : public Page {
  Q_OBJECT

 public:
  struct Moment {
    int64_t timeMs;
    std::vector<monitor::ServerSample> servers;
  };

  explicit ServersPage(Session& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  using Figure = std::function<std::optional<double>(const monitor::ServerSample&)>;

  struct Plot {
    LineChart* chart;
    Label* total;
    Figure figure;
  };

  std::vector<ListColumn<monitor::ServerSample>> columns() const;
  Card* addPlot(const QString& title, const QString& note, LineChart* chart, Figure figure);
  void refresh();
  void showTrouble(const monitor::Snapshot& snapshot);
  void drawPlots();

  Session& session_;
  std::deque<Moment> history_;
  Label* about_;
  Banner* trouble_;
  QString reportedTrouble_;
  std::vector<Plot> plots_;
  ListModel<monitor::ServerSample>* model_;
  TableView* view_;
  Label* charted_;
  StateView* state_ = nullptr;
};

}  // namespace rowscope::ui
