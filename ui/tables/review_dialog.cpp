#include "ui/tables/review_dialog.h"

#include <QMenu>

#include "ui/commands/copy_as_menu.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/tables/browse_text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using browse::Verdict;

ReviewDialog::ReviewDialog(OpenTable& table, QWidget* parent)
    : QDialog(parent),
      table_(table),
      lines_(new ListModel<size_t>(
          columns(), [](size_t line) { return toBigEndian(line); }, this)),
      list_(named("changes", new TableView)),
      explanation_(named("explanation", hint({}))),
      remedy_(named("remedy", button({}))),
      remove_(named("unstage", button(tr("Drop this change")))),
      apply_(named("apply", button(tr("Apply"), nullptr, ButtonKind::Primary))),
      banner_(named("reviewBanner", new Banner)) {
  setWindowTitle(tr("Review changes"));
  list_->setAccessibleName(tr("Staged changes"));
  list_->setModel(lines_);
  list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  auto* close = named("cancel", button(tr("Close")));
  QPushButton* copy = copyAsButton(table.session(), [this]() -> Result<script::Requests> {
    return browse::requestsFor(table_.name(), changes_);
  });
  const QString title = tr("Changes to %1 on %2").arg(toQString(table.name().text()), table.session().name());
  frameDialog(*this, title,
              column({{new Card(column({list_}), 0), 1},
                      row({{explanation_, 1}, remedy_, remove_}),
                      banner_,
                      row({copy, Stretch{}, close, apply_})},
                     12));
  resize(940, 480);
  apply_->setDefault(true);

  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  connect(apply_, &QPushButton::clicked, this, [this] { run(true); });
  connect(remedy_, &QPushButton::clicked, this, &ReviewDialog::remedySelected);
  connect(remove_, &QPushButton::clicked, this, &ReviewDialog::removeSelected);
  connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ReviewDialog::followSelection);
  run(false);
}

std::vector<ListColumn<size_t>> ReviewDialog::columns() {
  const auto valueOf = [this](const browse::CellPreview& cell) {
    return BrowseText::cell(table_.decoder(cell.column), cell);
  };
  return {
      {.title = tr("Change"),
       .width = 100,
       .text = [this](size_t line) { return BrowseText::change(changes_[line]); }},
      {.title = tr("Row"),
       .width = 190,
       .text = [this](size_t line) { return table_.showKey(changes_[line].target.row); },
       .mono = true},
      {.title = tr("Column"),
       .width = 140,
       .text =
           [this](size_t line) {
             const browse::Change& change = changes_[line];
             const auto version = change.agreedTimestamp ? change.agreedTimestamp : change.target.version;
             return (change.target.column ? BrowseText::column(*change.target.column) : tr("all")) +
                    (version ? QStringLiteral(" @ ") + BrowseText::timestamp(*version) : QString());
           },
       .mono = true},
      {.title = tr("Was"),
       .width = 150,
       .text =
           [this, valueOf](size_t line) {
             const browse::Change& change = changes_[line];
             return change.target.column && !change.seen.empty() ? valueOf(change.seen.front()) : dash();
           },
       .mono = true},
      {.title = tr("Becomes"),
       .width = 150,
       .text =
           [this](size_t line) {
             const browse::Change& change = changes_[line];
             return change.value ? BrowseText::value(table_.decoder(*change.target.column), *change.value)
                                 : dash();
           },
       .mono = true},
      {.title = tr("Check"),
       .width = 120,
       .text = [this](size_t line) { return BrowseText::verdict(verdicts_[line]); },
       .tone =
           [this](size_t line) {
             if (verdicts_[line].kind == Verdict::Kind::Unchecked) return Role::Dim;
             return verdicts_[line].kind == Verdict::Kind::Ready ? Role::Good : Role::Danger;
           }},
  };
}

void ReviewDialog::showLines() {
  std::vector<size_t> lines(changes_.size());
  std::iota(lines.begin(), lines.end(), 0);
  lines_->update(std::move(lines));
  followSelection();
}

void ReviewDialog::run(bool write) {
  lines_->update({});
  changes_.clear();
  for (const auto& [target, change] : table_.changes().all()) changes_.push_back(change);
  if (changes_.empty()) return accept();
  verdicts_.assign(changes_.size(), {});
  writing_ = write;
  stop_.request_stop();
  stop_ = {};
  const auto showProgress = [this](size_t done) {
    const QString doing =
        writing_ ? tr("Applying… %1 of %2") : tr("Checking against what is stored now… %1 of %2");
    banner_->showBusy(doing.arg(showCount(done), showCount(changes_.size())),
                      [this] { stop_.request_stop(); });
  };
  job_.runWithProgress<size_t>(
      [client = table_.session().client(), schema = table_.schema(), changes = changes_, write,
       stop = stop_.get_token()](const api::Context& /*context*/, const auto& report) {
        auto reported = api::SteadyClock::now();
        const auto progress = [&](size_t done) {
          if (api::SteadyClock::now() - reported < std::chrono::milliseconds(100)) return;
          reported = api::SteadyClock::now();
          report(done);
        };
        return (write ? browse::applyChanges : browse::checkChanges)(*client, schema, changes, progress,
                                                                     {.stop = stop});
      },
      showProgress,
      [this](std::vector<Verdict> verdicts) {
        verdicts_ = std::move(verdicts);
        if (std::exchange(writing_, false)) finishWriting();
        if (changes_.empty()) return accept();
        report();
      });
  showProgress(0);
  apply_->setEnabled(false);
  showLines();
}

void ReviewDialog::finishWriting() {
  lines_->update({});
  std::vector<browse::ChangeTarget> done;
  script::Requests sent;
  while (done.size() < changes_.size() && verdicts_[done.size()].wasWritten()) {
    sent.emplace_back(*verdicts_[done.size()].sent);
    done.push_back(changes_[done.size()].target);
  }
  const auto hidden = std::ranges::count(verdicts_, Verdict::Kind::AppliedButHidden, &Verdict::kind);
  changes_.erase(changes_.begin(), changes_.begin() + std::ssize(done));
  verdicts_.erase(verdicts_.begin(), verdicts_.begin() + std::ssize(done));
  CommandLog& log = table_.session().commandLog();
  if (!sent.empty()) log.add(tr("Apply changes"), std::move(sent));
  if (!verdicts_.empty() && verdicts_.front().sent)
    log.add(tr("Apply changes"), {*verdicts_.front().sent}, verdicts_.front().failure);
  if (done.empty()) return;
  writtenSoFar_ += done.size();
  table_.alterChanges([&](browse::ChangeSet& changes) { changes.forget(done); });
  emit written(done.size(), hidden);
}

void ReviewDialog::report() {
  showLines();
  const auto isTrouble = [](const Verdict& verdict) { return verdict.kind > Verdict::Kind::Ready; };
  const auto trouble = std::ranges::find_if(verdicts_, isTrouble);
  apply_->setEnabled(trouble == verdicts_.end() && table_.canWrite());
  if (trouble == verdicts_.end()) {
    apply_->setFocus();
    return banner_->hide();
  }
  list_->selectRow(static_cast<int>(trouble - verdicts_.begin()));
  if (const auto failed = std::ranges::find(verdicts_, Verdict::Kind::Failed, &Verdict::kind);
      failed != verdicts_.end())
    return banner_->showError(*failed->failure, [this] { run(false); });
  banner_->showMessage(
      Role::Warning,
      tr("Changes that need your decision: %1").arg(showCount(std::ranges::count_if(verdicts_, isTrouble))),
      writtenSoFar_ == 0
          ? tr("Nothing has been written.")
          : tr("Changes already written: %1. Those listed are not.").arg(showCount(writtenSoFar_)));
}

std::vector<size_t> ReviewDialog::selectedLines() const {
  std::vector<size_t> lines;
  for (const QItemSelectionRange& range : list_->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) lines.push_back(lines_->at(row));
  }
  return lines;
}

void ReviewDialog::followSelection() {
  const auto lines = job_.running() ? std::vector<size_t>() : selectedLines();
  const auto troubled =
      std::ranges::find_if(lines, [this](size_t line) { return verdicts_[line].remedy.has_value(); });
  remove_->setEnabled(!lines.empty());
  remedy_->setVisible(troubled != lines.end());
  explanation_->setRole(troubled == lines.end() ? Role::Dim : Role::Text);
  if (troubled == lines.end())
    return explanation_->setText(tr("Each change is written only if its cell is still as you saw it."));
  const Verdict& verdict = verdicts_[*troubled];
  QString text = BrowseText::explanation(changes_[*troubled], verdict);
  if (verdict.kind == Verdict::Kind::Conflict && verdict.cause)
    text += ' ' + tr("It now holds: %1")
                      .arg(BrowseText::cell(table_.decoder(verdict.cause->column), *verdict.cause).left(120));
  explanation_->setText(text);
  remedy_->setText(BrowseText::remedy(changes_[*troubled], verdict));
}

// Only for the kind of trouble that the button names.
void ReviewDialog::remedySelected() {
  std::vector<browse::Change> remedies;
  std::optional<Verdict::Kind> kind;
  for (const size_t line : selectedLines()) {
    const Verdict& verdict = verdicts_[line];
    if (!verdict.remedy || verdict.kind != kind.value_or(verdict.kind)) continue;
    kind = verdict.kind;
    remedies.push_back(*verdict.remedy);
  }
  table_.alterChanges([&](browse::ChangeSet& changes) { changes.replace(remedies); });
  run(false);
}

void ReviewDialog::removeSelected() {
  std::vector<browse::ChangeTarget> targets;
  for (const size_t line : selectedLines()) targets.push_back(changes_[line].target);
  table_.alterChanges([&](browse::ChangeSet& changes) { changes.unstage(targets); });
  run(false);
}

void ReviewDialog::reject() {
  stop_.request_stop();
  if (!writing_) QDialog::reject();
}

}  // namespace rowscope::ui
