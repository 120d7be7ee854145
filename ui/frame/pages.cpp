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
      {"tables", "table", tr("Tables"), makePage<TablesPage>},
      {"families", "columns-gap", tr("Families"), makePage<FamiliesPage>},
      {"console", "terminal", tr("Console"), makePage<ConsolePage>},
      {"overview", "speedometer2", tr("Overview"), makePage<OverviewPage>},
      {"regions", "bar-chart-steps", tr("Region map"), makePage<RegionsPage>},
      {"heat", "grid-3x3-gap", tr("Heat map"), makePage<HeatPage>},
      {"findings", "lightbulb", tr("Findings"), makePage<FindingsPage>},
      {"inside", "cpu", tr("Inside"), makePage<InsidePage>},
      {"tester", "key", tr("RowKey tester"), makePage<TesterPage>, false},
      {"course", "mortarboard", tr("Course"), makeCoursePage, false},
  };
}

}  // namespace rowscope::ui
