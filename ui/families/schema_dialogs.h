#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

#include "script/request.h"
#include "ui/families/attribute_list.h"

namespace rowscope::ui {

class Session;

/// The dialogs that the schema editor opens.
class SchemaDialogs {
  Q_DECLARE_TR_FUNCTIONS(SchemaDialogs)

 public:
  /// Shows the difference and its consequences, and applies it. A change that can drop cells is guarded.
  static void review(Session& session, QWidget* parent, const TableSchema& schema,
                     const script::AlterTable& change);

  static void addFamily(Session& session, QWidget* parent, const TableSchema& schema,
                        std::function<void(const Bytes& family)> added);
  static void removeFamily(Session& session, QWidget* parent, const TableName& table, const Bytes& family);

  /// Asks for an attribute that is not in the list, and changes nothing itself.
  static void otherAttribute(QWidget* parent, const AttributeList& list,
                             std::function<void(const Bytes& key, const Bytes& value)> chosen);
};

}  // namespace rowscope::ui
