#include "ui/transfer/export_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>

#include "transfer/export.h"
#include "ui/session/session.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ExportDialog::ExportDialog(Session& session, TableName table, std::optional<Scan> query, QWidget* parent)
    : TransferDialog(session, parent, tr("Export %1").arg(toQString(table.text())), tr("Export")),
      table_(std::move(table)),
      query_(std::move(query)),
      file_(named("file", monoEdit())),
      format_(formatChoice()),
      onlyQuery_(named("onlyQuery", new QCheckBox(tr("Only what the current query finds")))),
      forExcel_(named("forExcel", new QCheckBox(tr("Byte-order mark, for Excel")))),
      about_(hint({})) {
  file_->setText(QDir::home().filePath(toQString(table_.text()).replace(':', '_') + ".csv"));
  file_->setAccessibleName(tr("File"));
  forExcel_->setChecked(true);
  onlyQuery_->setChecked(query_.has_value());
  if (!query_) onlyQuery_->hide();
  auto* browse = named("browse", iconButton("folder2-open", tr("Choose a file")));
  followFormat();
  setForm(column({row({{field(tr("File"), row({file_, browse}, 4)), 1}, field(tr("Format"), format_)}, 12),
                  row({onlyQuery_, forExcel_, Stretch{}}, 20), about_},
                 10),
          tr("Name the file to write"));
  file_->setFocus();

  connect(browse, &QToolButton::clicked, this, [this] {
    chooseFile(this, tr("Export"), {}, file_->text().isEmpty() ? "export.csv" : file_->text(),
               [this](const QString& path) { file_->setText(path); });
  });
  connect(file_, &QLineEdit::textChanged, this, [this](const QString& path) {
    const transfer::Format format = transfer::formatOf(path.toStdString());
    if (path.endsWith('.' + toQString(nameOf(format)))) format_->setCurrentIndex(static_cast<int>(format));
  });
  connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
  watch({file_, format_, onlyQuery_, forExcel_});
}

void ExportDialog::followFormat() {
  const auto format = static_cast<transfer::Format>(format_->currentIndex());
  const QString ending = QFileInfo(file_->text()).suffix();
  if (const auto named = transfer::parseFormat(ending.toStdString()); named && *named != format)
    file_->setText(file_->text().chopped(ending.size()) + toQString(nameOf(format)));
  forExcel_->setEnabled(format != transfer::Format::JsonLines);
  about_->setText(format == transfer::Format::JsonLines
                      ? tr("Keeps every byte, version and timestamp, with the schema and the split points.")
                      : tr("Holds the newest version of each cell. Bytes that are no text, and a sign that "
                           "would start a formula, are written as \\xNN."));
}

Result<TransferDialog::Task> ExportDialog::task() const {
  if (file_->text().isEmpty()) return Error(ErrorCode::InvalidArgument, {});
  const std::filesystem::path file = file_->text().toStdString();
  transfer::Export request{.table = table_, .format = static_cast<transfer::Format>(format_->currentIndex())};
  request.byteOrderMark = forExcel_->isChecked() && request.format != transfer::Format::JsonLines;
  Task task{.arguments = {"export", table_.text(), file}};
  if (request.format != transfer::formatOf(file))
    task.arguments.insert(task.arguments.end(), {"--format", std::string(nameOf(request.format))});
  if (request.byteOrderMark) task.arguments.emplace_back("--bom");
  if (onlyQuery_->isChecked()) task.query = script::ScanRows{table_, request.scan = *query_};
  task.preview = [=, client = session().client()](const api::Context& context) -> Result<Sample> {
    RS_LET(auto text, transfer::previewExport(*client, request, context));
    return text;
  };
  task.run = [=, client = session().client()](const api::Context& context,
                                              const Report& report) -> Result<Ending> {
    RS_LET(const auto counts,
           transfer::exportToFile(
               *client, request, file, [&](const transfer::ExportCounts& soFar) { report({soFar.rows}); },
               context));
    return Ending{wroteRows(counts.rows, toQString(file.string()))};
  };
  return task;
}

bool ExportDialog::mayStart() {
  existsJob_.run([path = file_->text()](const api::Context& /*context*/) { return QFileInfo(path).isFile(); },
                 [this, path = file_->text()](bool exists) {
                   if (path != file_->text()) return;
                   if (!exists) return start();
                   auto* dialog = new Dialog(this, tr("Replace %1?").arg(QFileInfo(path).fileName()),
                                             tr("Replace"), ButtonKind::Danger);
                   dialog->add(hint(tr("The file is replaced once the export is complete.")));
                   dialog->onConfirm([] { return Dialog::Work(); });
                   connect(dialog, &Dialog::accepted, this, &ExportDialog::start);
                   dialog->open();
                 });
  return false;
}

}  // namespace rowscope::ui
