#pragma once

#include <QGridLayout>

#include <functional>
#include <vector>

#include "model/schema.h"
#include "ui/families/attribute_list.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// A control and a line of explanation for each attribute of a list. The rare ones open on request.
class AttributeForm : public QWidget {
  Q_OBJECT

 public:
  explicit AttributeForm(AttributeList list);

  /// `typed` are changes to show on top of it. Those of attributes that are not listed are carried along.
  void load(const Attributes& stored, const Attributes& typed = {});

  /// Only what the user has changed since load(), so that all else stays exactly as it is stored. An empty
  /// value removes an attribute.
  Attributes changes() const;

  const AttributeList& list() const { return list_; }

  /// The controls stop taking input, but the rare ones can still be opened.
  void setEditable(bool editable);

 signals:
  void edited();

 private:
  struct Control {
    LayoutItem item;
    std::function<void(const QString&)> show;
    std::function<QString()> value;
    const AttributeInfo* attribute = nullptr;
    QString loaded;
  };

  QWidget* makeGrid(const std::vector<AttributeInfo>& attributes);
  Control makeControl(const AttributeInfo& attribute);
  Control makeNumber(const AttributeInfo& attribute);
  Control makeChoice(const AttributeInfo& attribute);
  Control makeSwitch(const AttributeInfo& attribute);
  Control makeText();
  Control makeLifetime(const AttributeInfo& attribute);
  void showRare(bool shown);

  const AttributeList list_;
  std::vector<Control> controls_;
  Attributes unlisted_;
  QWidget* common_;
  QWidget* rare_;
  QPushButton* more_;
};

}  // namespace rowscope::ui
