#include "ui/transfer/import_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QRegularExpression>

#include "files/user_file.h"
#include "recipe/splits.h"
#include "ui/session/session.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// Its place among the formats.
constexpr int kImportTsvChoice = 3;

}  // namespace

ImportDialog::ImportDialog(Session& session, const TableName& table, QWidget* parent)
    : TransferDialog(session, parent, tr("Import into %1").arg(session.name()), tr("Import"), tr("Line")),
      file_(named("file", monoEdit())),
      format_(formatChoice()),
      separator_(named("separator", new QComboBox)),
      encoding_(named("encoding", new QComboBox)),
      table_(named("tableName", monoEdit())),
      family_(named("family", monoEdit(tr("The only one, or cf")))),
      splits_(named("splits", monoEdit(tr("For a new table: hex:16, or a,b,c")))),
      key_(named("keyRecipe", monoEdit())),
      columns_(named("columns", monoEdit(QStringLiteral("HBASE_ROW_KEY,info:name,info:age")))),
      lastWins_(named("lastWins", new QCheckBox(tr("Of lines with one key, the last wins")))),
      skipEmpty_(named("skipEmpty", new QCheckBox(tr("An empty field stores no cell")))),
      namesTable_(table.text().empty()) {
  format_->addItem(tr("ImportTsv, no header"));
  for (const auto& [name, character] : {std::pair(tr("Automatic"), ""),
                                        {tr("Comma"), ","},
                                        {tr("Semicolon"), ";"},
                                        {tr("Tab"), "\t"},
                                        {tr("Bar"), "|"}})
    separator_->addItem(name, QString(character));
  encoding_->addItems({"UTF-8", "GB18030", "Big5", "Shift_JIS", "UTF-16", "windows-1252"});
  encoding_->setEditable(true);
  encoding_->lineEdit()->setAccessibleName(tr("Encoding"));
  table_->setText(toQString(table.text()));
  family_->setMinimumWidth(190);
  file_->setAccessibleName(tr("File"));
  auto* browse = named("browse", iconButton("folder2-open", tr("Choose a file")));
  headerOptions_ = boxed(
      row({{field(tr("Row key"), key_, tr("A recipe: columns in braces, such as {md5(id, 4)}_{id}.")), 1},
           field(tr("Family"), family_),
           column({Stretch{}, lastWins_, Stretch{}})},
          12));
  mappingOptions_ = boxed(row(
      {{field(tr("Columns"), columns_,
              tr("One for each field, as in importtsv.columns. HBASE_TS_KEY and HBASE_CELL_TTL work too.")),
        1},
       column({Stretch{}, skipEmpty_, Stretch{}})},
      12));
  followFormat();
  setForm(column({row({{field(tr("File"), row({file_, browse}, 4)), 1},
                       field(tr("Format"), format_),
                       field(tr("Separator"), separator_),
                       field(tr("Encoding"), encoding_)},
                      12),
                  row({{field(tr("Table"), table_), 1}, {field(tr("Split points"), splits_), 1}}, 12),
                  headerOptions_, mappingOptions_},
                 10),
          tr("Choose a file to see the rows that it makes"));
  file_->setFocus();

  connect(browse, &QToolButton::clicked, this, [this] {
    chooseFile(this, tr("Import"), tr("Tables (*.csv *.tsv *.txt *.jsonl *.ndjson);;All files (*)"), {},
               [this](const QString& path) { file_->setText(path); });
  });
  connect(file_, &QLineEdit::textChanged, this, &ImportDialog::followFile);
  connect(table_, &QLineEdit::textEdited, this, [this] { namesTable_ = false; });
  connect(format_, &QComboBox::currentIndexChanged, this, &ImportDialog::followFormat);
  watch({file_, format_, separator_, encoding_, table_, family_, splits_, key_, columns_, lastWins_,
         skipEmpty_});
}

bool ImportDialog::isMapped() const { return format_->currentIndex() == kImportTsvChoice; }

bool ImportDialog::hasHeader() const {
  return format_->currentIndex() < static_cast<int>(transfer::Format::JsonLines);
}

void ImportDialog::followFile() {
  if (!isMapped())
    format_->setCurrentIndex(static_cast<int>(transfer::formatOf(file_->text().toStdString())));
  if (namesTable_)
    table_->setText(QFileInfo(file_->text())
                        .baseName()
                        .replace(QRegularExpression(QStringLiteral("[^\\p{L}\\d_]+")), "_"));
}

void ImportDialog::followFormat() {
  headerOptions_->setVisible(hasHeader());
  mappingOptions_->setVisible(isMapped());
  separator_->setEnabled(hasHeader() || isMapped());
}

Result<transfer::Import> ImportDialog::readForm(std::vector<std::string>& arguments) const {
  const auto flag = [&](const char* name, const QString& text) {
    if (!text.isEmpty()) arguments.insert(arguments.end(), {name, text.toStdString()});
    return text.toStdString();
  };
  transfer::Import import{
      .table = arguments.at(1),
      .format = isMapped() ? transfer::Format::Tsv : static_cast<transfer::Format>(format_->currentIndex())};
  if (import.format != transfer::formatOf(arguments.at(2)))
    flag("--format", toQString(nameOf(import.format)));
  if (encoding_->currentText() != "UTF-8")
    import.csv.encoding = flag("--encoding", encoding_->currentText().trimmed());
  if (const QString separator = separator_->currentData().toString();
      !separator.isEmpty() && (hasHeader() || isMapped())) {
    import.csv.separator = separator.front().toLatin1();
    flag("--separator", separator == "\t" ? "tab" : separator);
  }
  if (!splits_->text().trimmed().isEmpty()) {
    RS_LET(import.splits, recipe::parseSplits(flag("--splits", splits_->text().trimmed())));
  }
  if (isMapped()) {
    import.columns = flag("--columns", columns_->text().trimmed());
    if (import.columns.empty()) return inputError(tr("Say where each field goes, under Columns."));
    import.skipEmpty = skipEmpty_->isChecked();
    if (import.skipEmpty) arguments.emplace_back("--skip-empty");
  }
  if (!hasHeader()) return import;
  if (const QString key = key_->text().isEmpty() ? toQString(chosenKey_) : key_->text(); !key.isEmpty()) {
    RS_LET(import.key, recipe::Recipe::parse(flag("--key", key)));
  }
  if (!family_->text().trimmed().isEmpty())
    import.family = unescapeBytes(flag("--family", family_->text().trimmed()));
  import.lastWins = lastWins_->isChecked();
  if (import.lastWins) arguments.emplace_back("--last-wins");
  return import;
}

Result<TransferDialog::Task> ImportDialog::task() const {
  if (file_->text().isEmpty()) return Error(ErrorCode::InvalidArgument, {});
  const std::filesystem::path file = file_->text().toStdString();
  Task task{.arguments = {"import", table_->text().trimmed().toStdString(), file}};
  RS_LET(const transfer::Import import, readForm(task.arguments));
  task.written = import.table;
  transfer::Import trial = import;
  if (key_->text().isEmpty()) trial.key = {};
  task.preview =
      [=, client = session().client(),
       refusal =
           tr("That is a pipe or a device, which a preview would use up. The command line reads those.")](
          const api::Context& context) -> Result<Sample> {
    if (std::error_code ignored; std::filesystem::is_other(file, ignored)) return inputError(refusal);
    RS_LET(auto input, files::openInput(file));
    RS_LET(auto rows, transfer::previewImport(*client, input, trial, context));
    return rows;
  };
  task.run = [=, client = session().client()](const api::Context& context,
                                              const Report& report) -> Result<Ending> {
    RS_LET(auto input, files::openInput(file));
    std::error_code unknown;
    const uint64_t size = std::filesystem::file_size(file, unknown);
    return writeRows(import.table, tr("Line"), unknown ? 0 : size, report,
                     [&](const transfer::Observer& observer) {
                       return transfer::importFile(*client, input, import, observer, context);
                     });
  };
  return task;
}

void ImportDialog::previewed(const Sample& sample) {
  if (!key_->text().isEmpty()) return;
  chosenKey_ = std::get<transfer::Preview>(sample).key;
  key_->setPlaceholderText(toQString(chosenKey_));
}

}  // namespace rowscope::ui
