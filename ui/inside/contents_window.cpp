#include "ui/inside/contents_window.h"

#include <QScreen>

#include <algorithm>

#include "ui/inside/inside_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

LookWindow::LookWindow(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent),
      layout_(column({column({new ElidedLabel(title, TextStyle::Heading), hint(explanation)}, 2)}, 12)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(title);
  layout_->setContentsMargins(20, 16, 20, 16);
  setLayout(layout_);
  resize(QSize(1040, 580).boundedTo(screen()->availableSize() * 0.95));
}

void LookWindow::setBody(LayoutItem body) { layout_->addLayout(column({body}), 1); }

ContentsWindow::ContentsWindow(QWidget* parent, std::shared_ptr<client::Client> client,
                               const InsidePart& part, PartContents contents)
    : LookWindow(parent, InsideText::name(part), InsideText::purpose(part.kind)),
      client_(std::move(client)),
      contents_(std::move(contents)),
      file_(named("file", new QComboBox)),
      from_(named("from", monoEdit(contents_.fromPrompt))),
      sheet_(named("contents", new SheetView)),
      state_(new StateView(new Card(column({sheet_}), 0))),
      note_(named("note", hint({}))) {
  for (const std::string& file : contents_.files) file_->addItem(toQString(file));
  file_->setAccessibleName(tr("File"));
  from_->setAccessibleName(contents_.fromPrompt);
  sheet_->setAccessibleName(windowTitle());
  setBody(column({row({file_, {from_, 1}}), {state_, 1}, note_}));
  file_->setHidden(contents_.files.empty());
  from_->setHidden(contents_.fromPrompt.isEmpty());

  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &ContentsWindow::refresh);
  connect(file_, &QComboBox::currentIndexChanged, this, &ContentsWindow::refresh);
  connect(from_, &QLineEdit::textChanged, this, &ContentsWindow::refresh);
  state_->showLoading(tr("Reading…"));
  refresh();
}

void ContentsWindow::refresh() {
  timer_.stop();
  job_.run(
      [client = client_, read = contents_.read,
       choice = PartContents::Choice{file_->currentText().toStdString(), from_->text()}](
          const api::Context& context) {
        return read(*client, choice, context.within(std::chrono::seconds(20)));
      },
      [this, started = api::SteadyClock::now()](Result<Sheet> sheet) {
        // Reading a long WAL again and again must not become the sandbox's main work.
        const auto spent =
            std::chrono::duration_cast<std::chrono::milliseconds>(api::SteadyClock::now() - started);
        timer_.start(std::max(std::chrono::milliseconds(1000), spent * 10));
        note_->setText(sheet && !sheet->lines.empty() ? sheet->note : QString());
        if (!sheet) return state_->showError(sheet.error(), [this] { refresh(); });
        if (sheet->lines.empty()) return state_->showEmpty("inbox", sheet->note);
        sheet_->setSheet(*std::move(sheet));
        state_->showContent();
      });
}

}  // namespace rowscope::ui
