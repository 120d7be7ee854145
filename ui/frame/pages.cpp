#include "ui/frame/pages.h"

#include "ui/console/console_page.h"
#include "ui/course/course_page.h"
#include "ui/families/families_page.h"
#include "ui/findings/findings_page.h"
#include "ui/heat/heat_page.h"
#include "ui/inside/inside_page.h"
#include "ui/overview/overview_page.h"
#include "ui/regions/regions_page.h"
#include "ui/tables/tables_page.h"
#include "ui/tester/tester_page.h"

namespace rowscope::ui {
namespace {

template <class Kind>
Page* makePage(Session& session) {
  return new Kind(session);
}

}  // namespace

std::vector<PageKind> PageKind::all() {
  return {
      {"tables", "table", tr("Tables"), tr("rows scan query import export copy"), makePage<TablesPage>},
      {"families", "columns-gap", tr("Families"), tr("schema snapshots namespaces replication"),
       makePage<FamiliesPage>},
      {"console", "terminal", tr("Console"), tr("shell terminal"), makePage<ConsolePage>},
      {"overview", "speedometer2", tr("Overview"), tr("monitor metrics events settings logs"),
       makePage<OverviewPage>},
      {"regions", "bar-chart-steps", tr("Region map"), tr("split merge move balance"), makePage<RegionsPage>},
      {"heat", "grid-3x3-gap", tr("Heat map"), tr("hot spot"), makePage<HeatPage>},
      {"findings", "lightbulb", tr("Findings"), tr("problems diagnosis"), makePage<FindingsPage>},
      {"inside", "cpu", tr("Inside"), tr("engine trace WAL MemStore HFile"), makePage<InsidePage>},
      {"tester", "key", tr("RowKey tester"), tr("row key design salt"), makePage<TesterPage>, false},
      {"course", "mortarboard", tr("Course"), tr("lessons tutorial"), makeCoursePage, false},
  };
}

}  // namespace rowscope::ui
