#include "ui/families/namespaces_section.h"

#include <QPlainTextEdit>

#include "ui/widgets/dialog.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

size_t tablesIn(const Session& session, const Namespace& space) {
  return std::ranges::count_if(session.tables(),
                               [&](const auto& table) { return table.schema.name.space() == space.name; });
}

QStringList settingLines(const Attributes& settings) {
  QStringList lines;
  for (const auto& [key, value] : settings)
    lines += showBytes(key).replace('=', "\\x3D") + " = " + showBytes(value);
  return lines;
}

}  // namespace

NamespacesSection::NamespacesSection(Session& session)
    : ListSection(
          session,
          {"namespaceList", "folder2",
           tr("A namespace groups tables, for permissions and quotas. Only an empty one can be dropped."),
           tr("Listing namespaces…"), tr("No namespaces that you may see")},
          columns(session), [](const Namespace& space) { return space.name; }) {
  offer("newNamespace", tr("New namespace…"), "plus-lg", [this] { askForSettings(std::nullopt); });
  offerOnItem("editNamespace", tr("Settings…"), "pencil",
              [this](const Namespace& space) { askForSettings(space); });
  offerOnItem(
      "dropNamespace", tr("Drop…"), "trash3", [this](const Namespace& space) { askToDrop(space); },
      [](const Namespace& space) {
        return space.name != kDefaultNamespace && space.name != kSystemNamespace;
      });
}

std::vector<ListColumn<Namespace>> NamespacesSection::columns(const Session& session) {
  const auto tables = [&session](const Namespace& space) {
    return space.name == kSystemNamespace ? tr("HBase's own") : showCount(tablesIn(session, space));
  };
  return {{.title = tr("Namespace"),
           .width = 200,
           .text = [](const Namespace& space) { return toQString(space.name); },
           .mono = true},
          {.title = tr("Tables"),
           .width = 120,
           .text = tables,
           .less = [&session](const Namespace& a,
                              const Namespace& b) { return tablesIn(session, a) < tablesIn(session, b); }},
          {.title = tr("Settings"),
           .width = 520,
           .text = [](const Namespace& space) { return settingLines(space.configuration).join(",  "); },
           .mono = true}};
}

Result<Attributes> NamespacesSection::parseSettings(const QString& text) {
  Attributes settings;
  for (const QString& line : text.split('\n')) {
    if (line.trimmed().isEmpty()) continue;
    const Bytes key = typedBytes(line.section('=', 0, 0).trimmed());
    const Bytes value = typedBytes(line.section('=', 1).trimmed());
    if (key.empty() || value.empty() || !settings.emplace(key, value).second)
      return inputError(tr("Write each setting once, as name = value: %1").arg(line.left(80)));
  }
  return settings;
}

void NamespacesSection::askForSettings(const std::optional<Namespace>& space) {
  const QString action = space ? tr("Change namespace") : tr("Create namespace");
  auto* dialog = new Dialog(window(),
                            space ? tr("Namespace %1").arg(toQString(space->name))
                                  : tr("New namespace on %1").arg(session().name()),
                            action);
  auto* name = named("namespaceName", monoEdit());
  auto* settings = named("namespaceSettings", new QPlainTextEdit);
  settings->setFont(textFont(TextStyle::Mono));
  settings->setTabChangesFocus(true);
  settings->setFixedHeight(110);
  dialog->add(field(tr("Name"), name));
  dialog->add(field(tr("Settings"), settings, tr("One a line, as name = value. It needs none.")));
  if (space) {
    name->setText(toQString(space->name));
    name->setEnabled(false);
    settings->setPlainText(settingLines(space->configuration).join('\n'));
  }
  space ? settings->setFocus() : name->setFocus();
  dialog->onConfirm(
      [=, this,
       shown = parseSettings(settings->toPlainText()).value_or(Attributes())]() -> Result<Dialog::Work> {
        RS_LET(Attributes typed, parseSettings(settings->toPlainText()));
        if (!space)
          return session().commandLog().perform(
              action, {api::CreateNamespace{.space = {name->text().trimmed().toStdString(), typed}}});
        for (const auto& [key, value] : shown) {
          if (typed[key] == value) typed.erase(key);
        }
        if (typed.empty()) return Dialog::Work();
        return session().commandLog().perform(action, {script::AlterNamespace{space->name, typed}});
      });
  connect(dialog, &Dialog::finished, &session(), &Session::refreshCatalog);
  dialog->open();
}

void NamespacesSection::askToDrop(const Namespace& space) {
  const QString name = toQString(space.name);
  if (tablesIn(session(), space) > 0)
    return banner().showMessage(Role::Warning, tr("%1 still has tables").arg(name), tr("Drop them first."));
  const Dialog* dialog =
      askToConfirm(window(), {.title = tr("Drop namespace %1?").arg(name),
                              .consequence = tr("It has no tables. Its settings will be deleted."),
                              .cluster = session().name(),
                              .confirmText = tr("Drop namespace"),
                              .nameToType = name,
                              .work = session().commandLog().perform(
                                  tr("Drop namespace"), {api::DeleteNamespace{.name = space.name}})});
  connect(dialog, &Dialog::finished, &session(), &Session::refreshCatalog);
}

}  // namespace rowscope::ui
