#include "ui/commands/copy_as_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

#include "ui/commands/script_text.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

CopyAsMenu::CopyAsMenu(Session& session, std::function<Result<script::Requests>()> requests, QWidget* parent)
    : QMenu(tr("Copy as"), parent), session_(session), requests_(std::move(requests)) {
  setIcon(ui::icon("clipboard"));
  const auto offer = [this](const char* name, script::Language language, const QString& title) {
    named(name, addAction(title, this, [=, this] { copy(language, title); }));
  };
  offer("copyAsShell", script::Language::Shell, tr("HBase shell"));
  offer("copyAsJava", script::Language::Java, QStringLiteral("Java"));
  offer("copyAsPython", script::Language::Python, QStringLiteral("Python (happybase)"));
}

void CopyAsMenu::copy(script::Language language, const QString& title) {
  // A context menu is gone before the code is written, so the job belongs to the window.
  QWidget* window = parentWidget();
  while (qobject_cast<QMenu*>(window)) window = window->parentWidget();
  window = window ? window->window() : this;
  const auto explain = [window, title](const Error& error) {
    auto* dialog =
        named("cannotCopy", new Dialog(window, tr("This cannot be copied as %1").arg(title), tr("Close")));
    dialog->add(named("reason", paragraph(ScriptText::sentence(error.message))));
    dialog->findChild<QPushButton*>("cancel")->hide();
    dialog->onConfirm([] { return Dialog::Work(); });
    dialog->open();
  };
  Result<script::Requests> requests = requests_();
  if (!requests) return explain(requests.error());

  struct Copying : QObject {
    using QObject::QObject;
    Job job;
  };
  auto* copying = new Copying(window);
  copying->job.run(
      [language, requests = *std::move(requests),
       address = session_.connection().address](const api::Context& /*context*/) {
        return script::write(language, requests, script::targetOf(address));
      },
      [=](const Result<script::Script>& written) {
        copying->deleteLater();
        if (!written) return explain(written.error());
        QGuiApplication::clipboard()->setText(toQString(written->code));
        QStringList news{tr("Copied as %1").arg(title)};
        for (const std::string& caveat : written->caveats) news += ScriptText::sentence(caveat);
        QToolTip::showText(QCursor::pos(), plainToolTip(news.join('\n')), window);
      });
}

QPushButton* copyAsButton(Session& session, std::function<Result<script::Requests>()> requests) {
  QPushButton* made = named("copyAs", button(CopyAsMenu::tr("Copy as"), "clipboard"));
  made->setMenu(new CopyAsMenu(session, std::move(requests), made));
  return made;
}

}  // namespace rowscope::ui
