#include "ui/widgets/file_chooser.h"

#include <QFileDialog>

namespace rowscope::ui {
namespace {

void openChooser(QFileDialog* chooser, PathChosen chosen) {
  chooser->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(chooser, &QFileDialog::fileSelected, chooser->parent(), std::move(chosen));
  chooser->open();
}

}  // namespace

void chooseFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                PathChosen chosen) {
  auto* chooser = new QFileDialog(parent, title, {}, filter);
  if (suggestedName.isEmpty()) {
    chooser->setFileMode(QFileDialog::ExistingFile);
  } else {
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->selectFile(suggestedName);
  }
  openChooser(chooser, std::move(chosen));
}

void chooseFolder(QWidget* parent, const QString& title, const QString& start, PathChosen chosen) {
  auto* chooser = new QFileDialog(parent, title, start);
  chooser->setFileMode(QFileDialog::Directory);
  openChooser(chooser, std::move(chosen));
}

}  // namespace rowscope::ui
