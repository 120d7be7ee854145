#pragma once

#include <QTabBar>

#include <map>
#include <optional>

#include "script/request.h"
#include "ui/families/attribute_form.h"

namespace rowscope::ui {

class Session;

/// A tab for each family of a table and one for the table itself, over their attributes. Edits wait, through
/// changes of tab and of table, until they are applied or reverted.
class SchemaEditor : public QWidget {
  Q_OBJECT

 public:
  explicit SchemaEditor(Session& session);

  void setSchema(const TableSchema& schema);

  /// Those with edits that are not applied yet.
  QStringList editedTables() const;

 private:
  /// Null on the table's own tab.
  const FamilySchema* shownFamily() const;
  AttributeForm& shownForm() const;
  script::AlterTable& draft();

  void showTab();
  void keepEdits();
  void showDraft();
  void revert();
  void askToApply();
  void askToAdd();
  void askToRemove();
  void askForOtherAttribute();

  Session& session_;
  TableSchema schema_;
  std::map<TableName, script::AlterTable> drafts_;
  std::optional<Bytes> wanted_;  ///< The family to show once the schema has it.
  QTabBar* tabs_;
  AttributeForm* familyForm_;
  AttributeForm* tableForm_;
  Label* others_;
  Label* summary_;
  QAction* add_;
  QAction* remove_;
  QAction* other_;
  QAction* revert_;
  QAction* apply_;
};

}  // namespace rowscope::ui
