#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "browse/schema_effects.h"
#include "script/request.h"

namespace rowscope::ui {

/// A change of schema in words.
class ChangeText {
  Q_DECLARE_TR_FUNCTIONS(ChangeText)

 public:
  /// A line for each attribute, such as `info: VERSIONS 3 → 1`.
  static QStringList differences(const TableSchema& schema, const script::AlterTable& change);

  static QString sentence(const browse::Effect& effect);

  /// The sentences one below another, each with an icon for how grave it is. They are named `effect`.
  static QWidget* listOf(const std::vector<browse::Effect>& effects);

 private:
  static QString valueOf(std::string_view key, const QString& value);
};

}  // namespace rowscope::ui
