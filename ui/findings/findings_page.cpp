#include "ui/findings/findings_page.h"

#include "ui/findings/finding_card.h"

namespace rowscope::ui {

FindingsPage::FindingsPage(Session& session)
    : MonitorPage(session, tr("Findings"),
                  tr("What is wrong with the cluster, how Rowscope knows, and what to do about it.")),
      list_(column({Stretch{}}, 12)) {
  auto* scroller = scrollArea(boxed(list_));
  scroller->setAccessibleName(tr("Findings"));
  state_ = named("findingsState", new StateView(scroller));
  setContent(column({state_}));
}

void FindingsPage::refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) {
  std::map<Bytes, FindingCard*> kept;
  for (const monitor::Finding& finding : snapshot->findings) {
    // A hot range keeps its card while it wanders, so its keys are no part of what it goes by.
    Bytes id = fmt::format("{} {} ", static_cast<int>(finding.cause), finding.table.text());
    while (kept.contains(id)) id += '+';
    auto old = cards_.extract(id);
    FindingCard* card = old ? old.mapped() : new FindingCard(*this);
    const int place = static_cast<int>(kept.size());
    if (list_->indexOf(card) != place) {
      list_->removeWidget(card);
      list_->insertWidget(place, card);
    }
    card->display(finding);
    kept.emplace(id, card);
  }
  for (const auto& [id, card] : std::exchange(cards_, std::move(kept))) {
    list_->removeWidget(card);
    card->hide();
    card->deleteLater();
  }
  if (!cards_.empty()) return state_->showContent();
  state_->showEmpty(
      "check-circle", tr("Nothing to report"),
      tr("Rowscope watches for hot rows and ranges, ever-rising keys, unused pre-splits, unbalanced, "
         "overfull and dead servers, a poor cache hit ratio, wasteful scans, too many store files and "
         "long queues. An idle or even cluster has none of these."),
      {}, offerTraffic());
}

}  // namespace rowscope::ui
