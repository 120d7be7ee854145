#include "ui/inside/inside_page.h"

#include <QFile>

#include "ui/inside/hfile_window.h"
#include "ui/inside/inside_view.h"
#include "ui/session/session.h"
#include "ui/widgets/file_chooser.h"

namespace rowscope::ui {

InsidePage::InsidePage(Session& session)
    : Page(tr("Inside"), tr("The sandbox's engine as it is now. Nothing here is simulated.")) {
  auto* open = named("openHFile", button(tr("Open an HFile…"), "file-earmark-binary"));
  open->setToolTip(tr("Take apart a file on this machine, from Apache HBase or from a sandbox"));
  connect(open, &QPushButton::clicked, this, &InsidePage::chooseHFile);
  if (session.client()->hasInternals()) {
    auto* view = new InsideView(session);
    auto* practise = named("practise", button(tr("Practice table"), "magic"));
    practise->setToolTip(
        tr("Make a small table with versions, a delete marker and four files, and a get to follow"));
    practise->setDisabled(session.readOnly());
    connect(practise, &QPushButton::clicked, view, &InsideView::practise);
    addToHeader(practise);
    setBody(column({view}));
  } else {
    auto* state = new StateView(new QWidget);
    state->showEmpty(
        "box", tr("Looking inside needs the sandbox"),
        tr("Apache HBase does not show its MemStores or trace a request. Switch to the sandbox for that. You "
           "can still copy one of this cluster's HFiles to this machine, and open it here."),
        {tr("Open an HFile…"), [this] { chooseHFile(); }});
    setBody(column({state}));
  }
  addToHeader(open);
}

void InsidePage::chooseHFile() {
  chooseFile(this, tr("Open an HFile"), {}, {}, [this](const QString& path) {
    (new HFileWindow(this, path, inside::HFileSource::onDisk(QFile::encodeName(path).toStdString())))->show();
  });
}

}  // namespace rowscope::ui
