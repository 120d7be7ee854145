#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace rowscope::ui {

/// How to show and edit one attribute of a schema.
struct AttributeInfo {
  enum class Kind : uint8_t { Number, Megabytes, Choice, Switch, Lifetime, Text };

  const char* key;
  Kind kind;
  QString caption;
  QString explanation;

  /// What holds while it is not set. Empty leaves it to the cluster.
  QString fallback;

  /// A Choice's values, or a Switch's for off and on if they are not false and true.
  QStringList choices;
  int least = 0;  ///< Of a Number.
  QString unit;
};

/// The attributes that HBase knows. The sandbox refuses most of the rare ones, by name.
struct AttributeList {
  Q_DECLARE_TR_FUNCTIONS(AttributeList)

 public:
  static AttributeList ofFamily();
  static AttributeList ofTable();

  /// Null if it is not listed.
  const AttributeInfo* find(std::string_view key) const;

  std::vector<AttributeInfo> common;
  std::vector<AttributeInfo> rare;
};

}  // namespace rowscope::ui
