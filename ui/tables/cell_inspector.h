#pragma once

#include "browse/versions.h"
#include "ui/tables/open_table.h"
#include "ui/tables/value_editor.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// One cell's stored versions and delete markers, and the whole value of the one that is selected.
class CellInspector : public Card {
  Q_OBJECT

 public:
  explicit CellInspector(OpenTable& table);

  /// Selects that version, or else the current one. What was typed for the cell before is staged.
  void inspect(std::optional<browse::CellAddress> address, std::optional<int64_t> version = {});
  void reload();
  void beginEditing();

  /// False if there is typing that the decoder refuses.
  bool stageTyping();

 signals:
  void refused(const rowscope::Error& error);
  void versionWanted(const rowscope::browse::CellAddress& address);
  void decoderWanted(const std::optional<rowscope::browse::Column>& column, QPoint below);

 private:
  std::vector<ListColumn<browse::Version>> versionColumns();
  QLayout* makeTools();
  void showHistory(const browse::CellHistory& history);
  void followSelection();
  void showValue();
  browse::ChangeTarget target() const;
  bool canChange() const;
  bool stage(browse::Change change);
  void loadFile();
  void saveFile();

  OpenTable& table_;
  std::optional<browse::CellAddress> address_;
  std::optional<int64_t> wantedVersion_;
  std::optional<browse::Version>
      shown_;                    ///< Nothing while the cell has no current version, and none is chosen.
  std::optional<Bytes> stored_;  ///< Its whole value, once that is read.
  bool ready_ = false;
  bool wantsFocus_ = false;
  Label* column_;
  Label* row_;
  QPushButton* decoder_;
  ValueEditor* editor_;
  Label* note_;
  QPushButton* stage_;
  QAction* addVersion_ = nullptr;
  QAction* deleteVersion_ = nullptr;
  QAction* load_ = nullptr;
  QAction* save_ = nullptr;
  ListModel<browse::Version>* versions_;
  TableView* versionList_;
  StateView* state_;
  Job job_;
  Job loadJob_;
  Job saveJob_;
};

}  // namespace rowscope::ui
