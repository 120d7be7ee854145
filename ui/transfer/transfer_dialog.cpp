#include "ui/transfer/transfer_dialog.h"

#include <QCoreApplication>

#include <QCheckBox>
#include <QComboBox>

#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr qsizetype kRejectionsKept = 1000;
constexpr std::chrono::milliseconds kProgressInterval{100};

QStringList noteSentences(const transfer::Notes& notes) {
  QStringList sentences;
  for (const std::string& note : notes) sentences += QCoreApplication::translate("Transfer", note.c_str());
  return sentences;
}

}  // namespace

TransferDialog::TransferDialog(Session& session, QWidget* parent, const QString& title,
                               const QString& startText, QString numberTitle)
    : QDialog(parent->window()),
      session_(session),
      numberTitle_(std::move(numberTitle)),
      form_(new QWidget),
      preview_(named("preview", new PreviewView)),
      plan_(named("plan", hint({}))),
      banner_(new Banner),
      bar_(new QProgressBar),
      progress_(named("progress", new Label({}, TextStyle::Body, Role::Dim))),
      close_(named("cancel", button(tr("Close")))),
      start_(named("confirm", button(startText, nullptr, ButtonKind::Primary))) {
  setWindowTitle(startText);
  resize(900, 620);
  bar_->setTextVisible(false);
  bar_->setFixedSize(220, 8);
  bar_->setAccessibleName(tr("Progress"));
  frameDialog(*this, title,
              column({form_,
                      {new Card(column({preview_}), 0), 1},
                      plan_,
                      banner_,
                      row({bar_, {progress_, 1}, close_, start_})},
                     12));
  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(250));
  connect(&pause_, &QTimer::timeout, this, &TransferDialog::preview);
  connect(close_, &QPushButton::clicked, this, &TransferDialog::reject);
  connect(start_, &QPushButton::clicked, this, [this] {
    if (mayStart()) start();
  });
  setRunning(false);
}

TransferDialog::~TransferDialog() { stop_.request_stop(); }

void TransferDialog::reject() {
  if (!job_.running()) return QDialog::reject();
  stop_.request_stop();
  progress_->setText(tr("Stopping…"));
}

void TransferDialog::setForm(QLayout* form, const QString& prompt) {
  form_->setLayout(form);
  prompt_ = prompt;
  preview();
}

void TransferDialog::watch(std::initializer_list<QWidget*> controls) {
  for (QWidget* control : controls) {
    if (const auto* edit = qobject_cast<QLineEdit*>(control))
      connect(edit, &QLineEdit::textChanged, this, &TransferDialog::formChanged);
    if (const auto* choice = qobject_cast<QComboBox*>(control))
      connect(choice, &QComboBox::currentTextChanged, this, &TransferDialog::formChanged);
    if (const auto* box = qobject_cast<QCheckBox*>(control))
      connect(box, &QCheckBox::toggled, this, &TransferDialog::formChanged);
  }
}

void TransferDialog::formChanged() {
  previewJob_.cancel();
  start_->setEnabled(false);
  banner_->hide();
  pause_.start();
}

void TransferDialog::preview() {
  pause_.stop();
  start_->setEnabled(false);
  plan_->hide();
  const Result<Task> wanted = task();
  if (!wanted)
    return wanted.error().message.empty() ? preview_->showEmpty("eye", prompt_)
                                          : preview_->showError(wanted.error(), {});
  preview_->showLoading(tr("Reading the first rows…"));
  previewJob_.run(wanted->preview, [this](const Result<Sample>& sample) {
    if (!sample) return preview_->showError(sample.error(), [this] { preview(); });
    showSample(*sample);
    previewed(*sample);
    start_->setEnabled(true);
  });
}

void TransferDialog::showSample(const Sample& sample) {
  const auto* rows = std::get_if<transfer::Preview>(&sample);
  if (!rows) return preview_->showText(toQString(std::get<std::string>(sample)));
  preview_->showRows(rows->entries, numberTitle_);
  QString plan =
      tr("The table exists. These rows are added to it, over any cells with the same key and column.");
  if (rows->newTable) {
    QStringList families;
    for (const FamilySchema& family : rows->newTable->schema.families) families += showBytes(family.name);
    plan = tr("The table will be created. Families: %1. Regions: %2.")
               .arg(families.join(", "), showCount(rows->newTable->splits.size() + 1));
  }
  plan_->setText((QStringList{plan} + noteSentences(rows->notes)).join(' '));
  plan_->setRole(rows->newTable && rows->notes.empty() ? Role::Dim : Role::Warning);
  plan_->show();
}

void TransferDialog::start() {
  const Result<Task> wanted = task();
  if (!wanted) return banner_->showError(wanted.error());
  stop_ = {};
  setRunning(true);
  showStep({});
  job_.runWithProgress<Step>(
      [run = wanted->run, stop = stop_.get_token()](const api::Context& /*context*/, const Report& report) {
        api::Deadline due;
        return run({.stop = stop}, [&](Step step) {
          if (const auto now = api::SteadyClock::now(); now >= due) {
            due = now + kProgressInterval;
            report(step);
          }
        });
      },
      [this](const Step& step) { showStep(step); },
      [this, done = *wanted](const Result<Ending>& ending) { finish(done, ending); });
}

void TransferDialog::showStep(const Step& step) {
  constexpr int kSteps = 1000;
  bar_->setMaximum(step.share ? kSteps : 0);
  bar_->setValue(qRound(step.share.value_or(0) * kSteps));
  if (!stop_.stop_requested()) progress_->setText(tr("%1 rows").arg(showCount(step.rows)));
}

void TransferDialog::finish(const Task& task, const Result<Ending>& ending) {
  setRunning(false);
  script::CliCommand command{task.arguments};
  if (!session_.address().empty())
    command.arguments.insert(command.arguments.begin(), {"--cluster", session_.address()});
  session_.commandLog().add(windowTitle(), {task.query ? script::Request(*task.query) : command},
                            ending ? std::nullopt : std::optional(ending.error()));
  if (task.written) {
    if (ending && ending->counts.createdTable) session_.setCurrentTable(*task.written);
    session_.refreshCatalog();
    emit session_.tableRewritten(*task.written);
  }
  if (!ending) return banner_->showError(ending.error());

  start_->setEnabled(false);
  close_->setFocus();
  plan_->hide();
  const transfer::Counts& counts = ending->counts;
  QStringList details = noteSentences(counts.notes);
  if (counts.superseded > 0)
    details.prepend(tr("Lines that gave way to a later one: %1.").arg(showCount(counts.superseded)));
  if (counts.rejected > 0) {
    details.prepend(tr("Not written: %1. The first %2 are listed above.")
                        .arg(showCount(counts.rejected), showCount(ending->rejections.size())));
    preview_->showText(ending->rejections.join('\n'));
  }
  // With a detail, good news stays on screen.
  banner_->showMessage(counts.rejected > 0 || !counts.notes.empty() ? Role::Warning : Role::Good,
                       ending->summary, details.isEmpty() ? tr("Nothing was left out.") : details.join(' '));
}

void TransferDialog::setRunning(bool running) {
  form_->setEnabled(!running);
  start_->setEnabled(!running);
  bar_->setVisible(running);
  progress_->clear();
  banner_->hide();
  close_->setText(running ? tr("Stop") : tr("Close"));
}

Result<TransferDialog::Ending> TransferDialog::writeRows(
    const TableName& table, const QString& numberTitle, uint64_t totalBytes, const Report& report,
    const std::function<Result<transfer::Counts>(const transfer::Observer&)>& write) {
  Ending ending;
  const auto rejected = [&](uint64_t number, std::string_view reason) {
    if (ending.rejections.size() < kRejectionsKept)
      ending.rejections +=
          QStringLiteral("%1 %2: %3").arg(numberTitle, QString::number(number), toQString(reason).left(400));
  };
  const auto progress = [&](const transfer::Counts& soFar) {
    report({soFar.written, totalBytes > 0 ? std::optional(static_cast<double>(soFar.bytesRead) /
                                                          static_cast<double>(totalBytes))
                                          : std::nullopt});
  };
  RS_LET(ending.counts, write({rejected, progress}));
  ending.summary = wroteRows(ending.counts.written, toQString(table.text()));
  return ending;
}

QString TransferDialog::wroteRows(uint64_t rows, const QString& target) {
  return rows == 1 ? tr("Wrote 1 row to %1").arg(target)
                   : tr("Wrote %1 rows to %2").arg(showCount(rows), target);
}

QComboBox* TransferDialog::formatChoice() {
  auto* choice = named("format", new QComboBox);
  choice->addItems({"CSV", "TSV", "JSON Lines"});
  return choice;
}

}  // namespace rowscope::ui
