#include "ui/monitor/finding_notice.h"

#include "ui/monitor/monitor_page.h"
#include "ui/monitor/monitor_text.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"

namespace rowscope::ui {

FindingNotice::FindingNotice(MonitorPage& page) {
  setObjectName(QStringLiteral("verdict"));
  setToolTip(tr("See the evidence, and what to do"));
  hide();
  connect(this, &QPushButton::clicked, this,
          [&page] { emit page.session().pageWanted(QStringLiteral("findings")); });
  connect(&page, &MonitorPage::refreshed, this, [this, &page] {
    const auto& findings = page.shown()->findings;
    setHidden(findings.empty());
    if (findings.empty()) return;
    const QString first = fontMetrics().elidedText(MonitorText::title(findings.front()), Qt::ElideMiddle,
                                                   std::clamp(page.width() - 760, 280, 480));
    setText(plainMenuText(findings.size() == 1 ? first
                                               : tr("%1, and %2 more").arg(first).arg(findings.size() - 1)));
    setIcon(ui::icon("exclamation-triangle-fill", findingRole(findings.front())));
  });
}

monitor::HeatMeasure measureShowing(const monitor::Finding& finding, const monitor::Snapshot& snapshot) {
  using enum monitor::HeatMeasure;
  if (finding.cause == monitor::Cause::WastefulScans) return FilteredReads;
  if (finding.cause == monitor::Cause::UnusedSplits) return Size;
  if (finding.cause == monitor::Cause::RisingKeys || finding.cause == monitor::Cause::WritesAtTheEnd)
    return Writes;
  const monitor::RegionSample* region = regionHolding(snapshot, finding.table, finding.startKey);
  return region && region->rates.writes > region->rates.reads ? Writes : Reads;
}

}  // namespace rowscope::ui
