#pragma once

#include <QLineEdit>

#include <functional>

#include "browse/completion.h"

class QCompleter;
class QStringListModel;

namespace rowscope::ui {

/// An input that offers what could follow the cursor. Tab takes the first choice, and Ctrl+Space asks again.
class CompletingEdit : public QLineEdit {
  Q_OBJECT

 public:
  using Complete = std::function<browse::Completion(std::string_view beforeCursor)>;

  CompletingEdit(const QString& name, const QString& placeholder, Complete complete);

  browse::Completion completion() const;

 protected:
  bool event(QEvent* event) override;

 private:
  void offer();
  void take(const QString& choice);

  Complete complete_;
  QStringListModel* choices_;
  QCompleter* completer_;
};

}  // namespace rowscope::ui
