#include "ui/tables/catalog_view.h"

#include <QSplitter>

#include "ui/families/create_table_dialog.h"
#include "ui/session/sample_traffic.h"
#include "ui/session/session.h"
#include "ui/tables/table_tree.h"
#include "ui/widgets/format.h"
#include "workload/sample_table.h"

namespace rowscope::ui {
namespace {

QWidget* treeBeside(Session& session, QWidget* tableView) {
  auto* splitter = new QSplitter;
  splitter->addWidget(new TableTree(session));
  splitter->addWidget(tableView);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({204, 800});
  return splitter;
}

}  // namespace

CatalogView::CatalogView(Session& session, QWidget* tableView)
    : StateView(treeBeside(session, tableView)), session_(session) {
  connect(&session, &Session::catalogChanged, this, &CatalogView::refresh);
  connect(&session.sampleTraffic(), &SampleTraffic::changed, this, &CatalogView::refresh);
  refresh();
}

void CatalogView::refresh() {
  const auto& catalog = session_.catalog();
  if (!catalog) return showLoading(tr("Listing tables…"));
  if (!*catalog) return showError(catalog->error(), [this] { session_.refreshCatalog(); });

  SampleTraffic& sample = session_.sampleTraffic();
  const auto& tables = (*catalog)->tables;
  const bool onlySample =
      tables.empty() || (tables.size() == 1 && workload::isSampleTable(tables.front().schema));
  if (onlySample && sample.state() == SampleTraffic::State::Loading) {
    return showLoading(tr("Loading the sample table… %1%").arg(qRound(sample.loadedShare() * 100)),
                       {tr("Cancel"), [&sample] { sample.stop(); }});
  }
  if (!tables.empty()) return showContent();
  if (sample.state() == SampleTraffic::State::Running) return showLoading(tr("Listing tables…"));

  const NextStep create{tr("New table…"), [this] { (new CreateTableDialog(session_, this))->open(); }};
  if (sample.isOffered()) {
    showEmpty(
        "stars", tr("Your cluster is running"),
        tr("It has no tables yet. Load %1 ride-hailing trips and start traffic on them, to see rows, regions "
           "and the block cache at work.")
                .arg(showCount(workload::kSampleTrips)) +
            "\n\n" + tr("To open Apache HBase, click the cluster's name at the top left, then Connections."),
        {tr("Load the sample and start traffic"), [&sample] { sample.start({}); }}, create);
  } else {
    showEmpty("table", tr("No tables"), tr("This cluster has no tables that you may see."),
              session_.readOnly() ? NextStep{} : create);
  }
}

}  // namespace rowscope::ui
