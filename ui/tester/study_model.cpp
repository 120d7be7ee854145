#include "ui/tester/study_model.h"

#include <algorithm>

#include "recipe/splits.h"
#include "tester/input/sources.h"
#include "ui/session/session.h"

namespace rowscope::ui {

StudyModel::StudyModel(Session& session) : QObject(&session), session_(session) {}

StudyModel& StudyModel::of(Session& session) {
  auto* existing = session.findChild<StudyModel*>();
  return existing ? *existing : *new StudyModel(session);
}

void StudyModel::open(tester::Study study, const QString& title, bool prune) {
  loadJob_.runWithProgress<uint64_t>(
      [source = study.source, client = session_.client()](const api::Context& context, const auto& report) {
        return tester::loadRecords(
            source, client.get(), [&](uint64_t done, uint64_t) { report(done); }, context);
      },
      [this, generated = study.source.kind == tester::Source::Kind::Generator](uint64_t done) {
        // A preset loads too fast for a progress line, which would only make the page jump.
        if (!generated || done > tester::Source::kDefaultCount) emit loading(done);
      },
      [this, study, title, prune](Result<tester::Records> records) {
        if (!records) return emit loadFailed(records.error());
        title_ = title;
        adopt(study, std::make_shared<tester::Records>(*std::move(records)), prune);
      });
}

void StudyModel::openTable(const TableName& table, const Bytes& startRow, const Bytes& stopRow,
                           const QString& title) {
  tester::Study study = study_;
  study.source = {.kind = tester::Source::Kind::Table,
                  .location = table.text(),
                  .startRow = startRow,
                  .stopRow = stopRow};
  if (const auto snapshot = session_.snapshot()) {
    std::vector<Bytes> points;
    for (const monitor::RegionSample& region : regionsOf(*snapshot, table)) {
      if (region.startKey > startRow && (stopRow.empty() || region.startKey < stopRow))
        points.emplace_back(region.startKey);
    }
    // Read replicas have their primary's keys.
    points.erase(std::ranges::unique(points).begin(), points.end());
    const tester::Design present{"{key}", recipe::formatSplits(points)};
    std::erase(study.designs, present);
    study.designs.insert(study.designs.begin(), present);
    study.designs.resize(std::min(study.designs.size(), tester::kMaxDesigns));
    // On a lone server, every design would look even.
    if (const auto servers = static_cast<int>(snapshot->servers.size()); servers > 1)
      study.conditions.servers = std::min(servers, tester::kMaxServers);
  }
  open(std::move(study), title, true);
}

void StudyModel::resume(const Draft& draft) {
  if (!draft.records) return;
  title_ = draft.title;
  adopt(draft.study, draft.records, false);
  setCurrent(draft.current);
}

void StudyModel::cancelLoading() { loadJob_.cancel(); }

void StudyModel::adopt(tester::Study study, std::shared_ptr<const tester::Records> records, bool prune) {
  if (prune) tester::fitStudy(study, *records);
  study_ = std::move(study);
  records_ = std::move(records);
  scenario_.reset();
  outcomes_.assign(study_.designs.size(), {});
  current_ = 0;
  emit opened();
  emit designsChanged();
  advance();
}

void StudyModel::setConditions(tester::Conditions conditions) {
  if (conditions == study_.conditions) return;
  study_.conditions = std::move(conditions);
  scenario_.reset();
  for (Outcome& outcome : outcomes_) outcome.stale = true;
  advance();
}

void StudyModel::setDesign(const tester::Design& design) {
  if (design == study_.designs[current_]) return;
  study_.designs[current_] = design;
  outcomes_[current_].stale = true;
  advance();
}

void StudyModel::setCurrent(size_t design) {
  current_ = design;
  emit designsChanged();
  advance();
}

size_t StudyModel::addDesigns(const std::vector<tester::Design>& designs) {
  auto& own = study_.designs;
  size_t leftOut = 0;
  for (const tester::Design& design : designs) {
    if (std::ranges::count(own, design) > 0) continue;
    if (own.size() < tester::kMaxDesigns) {
      own.push_back(design);
    } else {
      ++leftOut;
    }
  }
  outcomes_.resize(own.size());
  const auto first = std::ranges::find(own, designs.front());
  setCurrent(first == own.end() ? current_ : first - own.begin());
  return leftOut;
}

void StudyModel::duplicateDesign() {
  study_.designs.push_back(study_.designs[current_]);
  outcomes_.push_back(outcomes_[current_]);
  setCurrent(outcomes_.size() - 1);
}

void StudyModel::removeDesign() {
  study_.designs.erase(study_.designs.begin() + static_cast<ptrdiff_t>(current_));
  outcomes_.erase(outcomes_.begin() + static_cast<ptrdiff_t>(current_));
  setCurrent(std::min(current_, outcomes_.size() - 1));
}

void StudyModel::prepareScenario() {
  evaluateJob_.run(
      [records = records_, conditions = study_.conditions](const api::Context& context) {
        return tester::Scenario::prepare(records, conditions, context);
      },
      [this](Result<tester::Scenario> scenario) {
        if (scenario) {
          scenario_ = std::make_shared<tester::Scenario>(*std::move(scenario));
          return advance();
        }
        for (Outcome& outcome : outcomes_) outcome = {.failure = scenario.error(), .stale = false};
        emit outcomeChanged();
      });
}

void StudyModel::advance() {
  evaluateJob_.cancel();
  const size_t next = outcomes_[current_].stale
                          ? current_
                          : std::ranges::find_if(outcomes_, &Outcome::stale) - outcomes_.begin();
  if (records_ && !scenario_) {
    prepareScenario();
  } else if (records_ && next < outcomes_.size()) {
    evaluateJob_.run(
        [scenario = scenario_, design = study_.designs[next]](const api::Context& context) {
          return tester::evaluate(*scenario, design, context);
        },
        [this, next](Result<tester::Evaluation> evaluation) {
          Outcome& outcome = outcomes_[next];
          if (evaluation) {
            outcome = {scenario_, std::make_shared<tester::Evaluation>(*std::move(evaluation))};
          } else {
            outcome.failure = evaluation.error();
          }
          outcome.stale = false;
          advance();
        });
  }
  emit outcomeChanged();
}

}  // namespace rowscope::ui
