#pragma once

#include <QListWidget>

#include "ui/theme/theme.h"

namespace rowscope::ui {

/// A time line of short notes, whose text wraps.
class NoteList : public QListWidget {
  Q_OBJECT

 public:
  struct Note {
    QString heading;
    QString aside;  ///< At the right of the heading.
    QString text;
    Role tone = Role::Accent;
  };

  NoteList();
  void insertNote(int row, const Note& note);
};

}  // namespace rowscope::ui
