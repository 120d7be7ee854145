#pragma once

#include <QCoreApplication>

#include "ui/families/list_section.h"

namespace rowscope::ui {

class NamespacesSection : public ListSection<Namespace, api::ListNamespaces> {
  Q_DECLARE_TR_FUNCTIONS(NamespacesSection)

 public:
  explicit NamespacesSection(Session& session);

 private:
  static std::vector<ListColumn<Namespace>> columns(const Session& session);
  static Result<Attributes> parseSettings(const QString& text);

  /// Without a namespace, for a new one.
  void askForSettings(const std::optional<Namespace>& space);
  void askToDrop(const Namespace& space);
};

}  // namespace rowscope::ui
