#include "ui/tables/cell_inspector.h"

#include "files/user_file.h"
#include "ui/session/session.h"
#include "ui/tables/browse_text.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

using browse::Version;

CellInspector::CellInspector(OpenTable& table)
    : Card(column({}), 10),
      table_(table),
      column_(new ElidedLabel({}, TextStyle::Strong)),
      row_(new ElidedLabel({}, TextStyle::Caption, Role::Dim)),
      decoder_(named("cellDecoder", button({}, "chevron-down", ButtonKind::Quiet))),
      editor_(new ValueEditor),
      note_(named("note", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      stage_(named("stageValue", button(tr("Stage")))),
      versions_(new ListModel<Version>(
          versionColumns(),
          [](const Version& version) {
            return toBigEndian(version.cell.timestamp) + static_cast<char>(version.cell.type);
          },
          this)),
      versionList_(named("versions", new TableView)) {
  decoder_->setToolTip(tr("Choose how this column is shown and typed"));
  versionList_->setAccessibleName(tr("Versions and delete markers"));
  versionList_->setModel(versions_);
  versionList_->setTextElideMode(Qt::ElideRight);
  versionList_->setMinimumHeight(3 * kRowHeight);
  state_ = named(
      "cellState",
      new StateView(boxed(column(
          {row({{column({column_, row_}, 0), 1}, decoder_}), {editor_, 1}, makeTools(), {versionList_, 1}},
          6))));
  layout()->addWidget(state_);
  setMinimumWidth(372);

  connect(versionList_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          &CellInspector::followSelection);
  connect(editor_, &ValueEditor::edited, stage_, &QWidget::show);
  connect(editor_, &ValueEditor::refused, this, &CellInspector::refused);
  connect(stage_, &QPushButton::clicked, this, &CellInspector::stageTyping);
  connect(decoder_, &QPushButton::clicked, this, [this] {
    if (stageTyping())
      emit decoderWanted(address_->column, decoder_->mapToGlobal(decoder_->rect().bottomLeft()));
  });
  for (const auto signal : {&OpenTable::changesChanged, &OpenTable::decodersChanged}) {
    connect(&table, signal, this, [this] {
      versionList_->viewport()->update();
      if (ready_ && !editor_->modified()) showValue();
    });
  }
  reload();
}

std::vector<ListColumn<Version>> CellInspector::versionColumns() {
  const auto staged = [this](const Version& version) -> const browse::Change* {
    if (!address_ || version.state == Version::State::Marker) return nullptr;
    return table_.changes().find({address_->row, address_->column, version.cell.timestamp});
  };
  const auto tone = [staged](const Version& version) {
    if (staged(version)) return Role::Warning;
    if (version.state == Version::State::Marker) return Role::Danger;
    return version.state <= Version::State::Older ? Role::Text : Role::Dim;
  };
  return {{.title = tr("Timestamp"),
           .width = 166,
           .text = [](const Version& version) { return BrowseText::timestamp(version.cell.timestamp); },
           .tone = tone,
           .toolTip = [](const Version& version) { return QString::number(version.cell.timestamp); }},
          {.title = tr("State"),
           .width = 100,
           .text =
               [staged](const Version& version) {
                 return staged(version) ? BrowseText::change(*staged(version)) : BrowseText::version(version);
               },
           .tone = tone,
           .help = tr(
               "Reads do not show a version that is deleted, expired, or in excess of those that the family "
               "keeps. It is stored until a flush or a compaction drops it.")},
          {.title = tr("Value"),
           .width = 70,
           .text =
               [this](const Version& version) {
                 return BrowseText::cell(table_.decoder(version.cell.column), version.cell);
               },
           .mono = true,
           .tone = tone}};
}

QLayout* CellInspector::makeTools() {
  addVersion_ =
      addCommand(*this, "addVersion", tr("Add a version…"), {}, [this] { emit versionWanted(*address_); });
  deleteVersion_ = addCommand(*this, "deleteVersion", tr("Delete this version"), {}, [this] {
    stage(browse::Change::remove({address_->row, address_->column, shown_->cell.timestamp}, &shown_->cell));
  });
  load_ = addCommand(*this, "loadValue", tr("Load the value from a file…"), {}, [this] { loadFile(); });
  save_ = addCommand(*this, "saveValue", tr("Save the value to a file…"), {}, [this] { saveFile(); });
  return row({{note_, 1},
              stage_,
              commandButton(load_, "folder2-open"),
              commandButton(save_, "download"),
              commandButton(addVersion_, "plus-lg"),
              commandButton(deleteVersion_, "trash")},
             2);
}

void CellInspector::inspect(std::optional<browse::CellAddress> address, std::optional<int64_t> version) {
  if (address == address_ && version == wantedVersion_) return;
  stageTyping();
  ready_ = false;
  address_ = std::move(address);
  wantedVersion_ = version;
  wantsFocus_ = false;
  reload();
}

void CellInspector::reload() {
  stageTyping();
  ready_ = false;
  shown_.reset();
  stored_.reset();
  showValue();
  if (!address_) {
    job_.cancel();
    return state_->showEmpty("clock-history", tr("No cell selected"),
                             tr("Select one to see its whole value, its versions and its delete markers."));
  }
  state_->showLoading(tr("Reading versions…"));
  column_->setText(BrowseText::column(address_->column));
  row_->setText(table_.showKey(address_->row));
  job_.run(
      [client = table_.session().client(), address = *address_,
       family = browse::optionsOf(table_.schema(), address_->column.family)](const api::Context& context) {
        return browse::readHistory(*client, address, family, context);
      },
      [this](const Result<browse::CellHistory>& history) {
        if (!history) return state_->showError(history.error(), [this] { reload(); });
        state_->showContent();
        showHistory(*history);
      });
}

void CellInspector::showHistory(const browse::CellHistory& history) {
  const auto chosen = std::ranges::find_if(history.versions, [this](const Version& version) {
    return wantedVersion_
               ? version.cell.timestamp == wantedVersion_ && version.state != Version::State::Marker
               : version.state == Version::State::Current;
  });
  if (history.cut)
    row_->setText(tr("%1 · the newest %2 versions").arg(row_->text(), showCount(browse::kMaxHistory)));
  {
    const QSignalBlocker quiet(versionList_->selectionModel());
    versions_->update({});
    versions_->update(history.versions);
    versionList_->setCurrentIndex(versions_->index(static_cast<int>(chosen - history.versions.begin()), 0));
  }
  versionList_->viewport()->update();
  followSelection();
}

void CellInspector::followSelection() {
  stageTyping();
  const int at = versionList_->currentIndex().row();
  shown_ = at < 0 ? std::nullopt : std::optional(versions_->at(at));
  ready_ = !shown_ || shown_->cell.isWhole();
  stored_ = shown_ && ready_ ? std::optional(shown_->cell.start) : std::nullopt;
  job_.cancel();
  showValue();
  if (ready_) return;
  job_.run(
      [client = table_.session().client(), address = *address_, timestamp = shown_->cell.timestamp](
          const api::Context& context) { return browse::readValue(*client, address, timestamp, context); },
      [this](Result<std::optional<Bytes>> value) {
        if (!value) return state_->showError(value.error(), [this] { reload(); });
        if (!*value)
          return state_->showError(inputError(tr("This version is no longer stored.")), [this] { reload(); });
        stored_ = *std::move(value);
        const browse::CellPreview& listed = shown_->cell;
        shown_->cell = browse::CellPreview::of({.family = listed.column.family,
                                                .qualifier = listed.column.qualifier,
                                                .timestamp = listed.timestamp,
                                                .value = *stored_});
        ready_ = true;
        showValue();
      });
}

// To edit the current version writes a new one. To edit an older one rewrites it under its own timestamp.
browse::ChangeTarget CellInspector::target() const {
  const bool isOlder = shown_ && shown_->state != Version::State::Current;
  return {address_->row, address_->column, isOlder ? std::optional(shown_->cell.timestamp) : std::nullopt};
}

bool CellInspector::canChange() const {
  return ready_ && table_.canWrite() && (!shown_ || shown_->state <= Version::State::Older) &&
         !table_.changes().deletesRow(address_->row);
}

void CellInspector::showValue() {
  const browse::Change* change = ready_ ? table_.changes().find(target()) : nullptr;
  const bool isMarker = shown_ && shown_->state == Version::State::Marker;
  const bool staged = change && change->value && !isMarker;
  const recipe::Decoder decoder = address_ ? table_.decoder(address_->column) : recipe::Decoder();
  decoder_->setText(toQString(decoder.name()).section(':', 0, 0));
  editor_->setValue(staged ? *change->value : (isMarker ? std::nullopt : stored_), decoder, !canChange());
  stage_->hide();
  addVersion_->setEnabled(address_ && table_.canWrite());
  deleteVersion_->setEnabled(canChange() && shown_);
  load_->setEnabled(canChange());
  save_->setEnabled(staged || (stored_ && !isMarker));
  note_->setRole(change && !isMarker ? Role::Warning : Role::Dim);
  if (isMarker) {
    note_->setText(browse::hides(shown_->cell, -1) ? tr("Hides all up to its timestamp")
                                                   : tr("Hides one version"));
  } else if (change) {
    note_->setText(tr("Staged: %1").arg(BrowseText::change(*change)));
  } else if (shown_) {
    note_->setText((ready_ ? QStringLiteral("%1") : tr("Reading %1…")).arg(showSize(shown_->cell.size)));
  } else {
    note_->setText(ready_ ? tr("No current version") : QString());
  }
  if (ready_ && std::exchange(wantsFocus_, false)) editor_->beginEditing();
}

void CellInspector::beginEditing() {
  wantsFocus_ = !ready_;
  if (ready_) editor_->beginEditing();
}

bool CellInspector::stage(browse::Change change) {
  const auto staged = table_.stage({std::move(change)});
  if (!staged) emit refused(staged.error());
  return staged.has_value();
}

bool CellInspector::stageTyping() {
  if (!ready_ || !editor_->modified()) return true;
  auto value = editor_->value();
  if (!value) emit refused(value.error());
  if (!value || !stage(browse::Change::put(target(), *std::move(value), shown_ ? &shown_->cell : nullptr)))
    return false;
  showValue();
  return true;
}

void CellInspector::loadFile() {
  chooseFile(this, tr("Load the value from a file"), {}, {},
             [this, target = target(), seen = shown_](const QString& path) {
               loadJob_.run(
                   [file = path.toStdString()](const api::Context& /*context*/) {
                     return files::readWhole(file, kDefaultMaxCellSize);
                   },
                   [this, target, seen](Result<Bytes> value) {
                     if (!value) return emit refused(value.error());
                     if (stage(browse::Change::put(target, *std::move(value), seen ? &seen->cell : nullptr)))
                       showValue();
                   });
             });
}

void CellInspector::saveFile() {
  auto value = editor_->value();
  if (!value) return emit refused(value.error());
  chooseFile(this, tr("Save the value to a file"), {}, QStringLiteral("value"),
             [this, bytes = *std::move(value)](const QString& path) {
               saveJob_.run([file = path.toStdString(),
                             bytes](const api::Context& /*context*/) { return files::save(file, bytes); },
                            [this](const Result<void>& written) {
                              if (!written) emit refused(written.error());
                            });
             });
}

}  // namespace rowscope::ui
