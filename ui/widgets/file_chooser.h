#pragma once

#include <QWidget>

#include <functional>

namespace rowscope::ui {

using PathChosen = std::function<void(const QString& path)>;

/// Opens a file chooser without blocking. With a `suggestedName` it is one for saving.
void chooseFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                PathChosen chosen);

void chooseFolder(QWidget* parent, const QString& title, const QString& start, PathChosen chosen);

}  // namespace rowscope::ui
