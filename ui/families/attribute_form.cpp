#include "ui/families/attribute_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QWheelEvent>

#include "ui/theme/icons.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kFormColumns = 3;
constexpr int kSecondsPerDay = 86400;

/// Scrolling the form must not change whichever control passes under the pointer.
template <class Input>
class WheelProof : public Input {
 public:
  WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

 protected:
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

AttributeForm::AttributeForm(AttributeList list) : list_(std::move(list)) {
  common_ = makeGrid(list_.common);
  more_ = named("moreAttributes", button(tr("Rarer attributes"), nullptr, ButtonKind::Quiet));
  rare_ = makeGrid(list_.rare);
  setLayout(column(
      {common_,
       row({more_, {hint(tr("These are Apache HBase's. The sandbox refuses those that it lacks.")), 1}}),
       rare_},
      12));
  connect(more_, &QPushButton::clicked, this, [this] { showRare(rare_->isHidden()); });
  showRare(false);
  load({});
}

void AttributeForm::load(const Attributes& stored, const Attributes& typed) {
  unlisted_ = typed;
  {
    const QSignalBlocker quiet(this);
    for (Control& control : controls_) {
      const auto found = stored.find(control.attribute->key);
      control.show(found == stored.end() ? control.attribute->fallback : toQString(found->second));
      control.loaded = control.value();
      if (const auto change = unlisted_.extract(control.attribute->key))
        control.show(change.mapped().empty() ? control.attribute->fallback : toQString(change.mapped()));
    }
  }
  emit edited();
}

Attributes AttributeForm::changes() const {
  Attributes changed = unlisted_;
  for (const Control& control : controls_) {
    if (control.value() != control.loaded) changed[control.attribute->key] = control.value().toStdString();
  }
  return changed;
}

void AttributeForm::setEditable(bool editable) {
  common_->setEnabled(editable);
  rare_->setEnabled(editable);
}

void AttributeForm::showRare(bool shown) {
  rare_->setVisible(shown);
  more_->setIcon(icon(shown ? "chevron-down" : "chevron-right"));
}

QWidget* AttributeForm::makeGrid(const std::vector<AttributeInfo>& attributes) {
  auto* grid = new QGridLayout;
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(20);
  grid->setVerticalSpacing(16);
  for (int i = 0; i < kFormColumns; ++i) grid->setColumnStretch(i, 1);
  QFont small = textFont(TextStyle::Mono);
  small.setPixelSize(small.pixelSize() * 5 / 6);
  for (const AttributeInfo& attribute : attributes) {
    Control& control = controls_.emplace_back(makeControl(attribute));
    control.attribute = &attribute;
    if (QWidget* input = control.item.widget) {
      named(attribute.key, input)->setAccessibleName(attribute.caption);
      input->setAccessibleDescription(attribute.explanation);
      input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* key = new ElidedLabel(QLatin1String(attribute.key), TextStyle::Caption, Role::Dim);
    key->setFont(small);
    key->setToolTip(key->text());
    key->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const int at = grid->count();
    grid->addLayout(column({row({new Label(attribute.caption, TextStyle::Strong), {key, 1}}), control.item,
                            hint(attribute.explanation), Stretch{}},
                           3),
                    at / kFormColumns, at % kFormColumns);
  }
  return boxed(grid);
}

AttributeForm::Control AttributeForm::makeControl(const AttributeInfo& attribute) {
  switch (attribute.kind) {
    case AttributeInfo::Kind::Number:
    case AttributeInfo::Kind::Megabytes:
      return makeNumber(attribute);
    case AttributeInfo::Kind::Choice:
      return makeChoice(attribute);
    case AttributeInfo::Kind::Switch:
      return makeSwitch(attribute);
    case AttributeInfo::Kind::Lifetime:
      return makeLifetime(attribute);
    case AttributeInfo::Kind::Text:
      break;
  }
  return makeText();
}

AttributeForm::Control AttributeForm::makeNumber(const AttributeInfo& attribute) {
  const bool megabytes = attribute.kind == AttributeInfo::Kind::Megabytes;
  const bool optional = attribute.fallback.isEmpty();
  const double scale = megabytes ? 1 << 20 : 1;
  auto* spin = new WheelProof<QDoubleSpinBox>;
  spin->setDecimals(megabytes ? 3 : 0);
  spin->setRange(attribute.least, kForever);
  spin->setSuffix(megabytes ? QStringLiteral(" MB") : attribute.unit);
  if (optional) spin->setSpecialValueText(tr("The cluster's"));
  connect(spin, &QDoubleSpinBox::valueChanged, this, &AttributeForm::edited);
  return {spin, [=](const QString& text) { spin->setValue(text.toDouble() / scale); },
          [=] {
            return optional && spin->value() == 0 ? QString()
                                                  : QString::number(qRound64(spin->value() * scale));
          }};
}

AttributeForm::Control AttributeForm::makeChoice(const AttributeInfo& attribute) {
  auto* combo = new WheelProof<QComboBox>;
  connect(combo, &QComboBox::currentIndexChanged, this, &AttributeForm::edited);
  const auto show = [combo, &attribute](const QString& text) {
    combo->clear();
    if (attribute.fallback.isEmpty()) combo->addItem(tr("Not set"), QString(""));
    for (const QString& choice : attribute.choices) combo->addItem(choice.section('.', -1), choice);
    const auto place = [&] { return combo->findData(text, Qt::UserRole, Qt::MatchFixedString); };
    // A real cluster may use one that we do not offer, such as LZO.
    if (place() < 0) combo->addItem(text.section('.', -1), text);
    combo->setCurrentIndex(place());
  };
  return {combo, show, [combo] { return combo->currentData().toString(); }};
}

AttributeForm::Control AttributeForm::makeSwitch(const AttributeInfo& attribute) {
  const QString off = attribute.choices.value(0, "false");
  const QString on = attribute.choices.value(1, "true");
  auto* box = new QCheckBox(tr("On"));
  box->setMinimumHeight(kControlHeight);
  connect(box, &QCheckBox::toggled, this, &AttributeForm::edited);
  return {box, [=](const QString& text) { box->setChecked(text.toLower() != off); },
          [=] { return box->isChecked() ? on : off; }};
}

AttributeForm::Control AttributeForm::makeText() {
  QLineEdit* edit = monoEdit(tr("Not set"));
  connect(edit, &QLineEdit::textChanged, this, &AttributeForm::edited);
  return {edit, [edit](const QString& text) { edit->setText(text); },
          [edit] { return edit->text().trimmed(); }};
}

AttributeForm::Control AttributeForm::makeLifetime(const AttributeInfo& attribute) {
  auto* amount = named(attribute.key, new WheelProof<QSpinBox>);
  auto* unit = named("ttlUnit", new WheelProof<QComboBox>);
  unit->addItem(tr("Forever"), 0);
  unit->addItem(tr("seconds"), 1);
  unit->addItem(tr("minutes"), 60);
  unit->addItem(tr("hours"), 3600);
  unit->addItem(tr("days"), kSecondsPerDay);
  amount->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  amount->setAccessibleName(attribute.caption);
  unit->setAccessibleName(attribute.caption);
  const auto seconds = [unit] { return unit->currentData().toInt(); };
  const auto followUnit = [=, this] {
    amount->setVisible(seconds() > 0);
    amount->setRange(1, (kForever - 1) / std::max(1, seconds()));
    emit edited();
  };
  connect(unit, &QComboBox::currentIndexChanged, this, followUnit);
  connect(amount, &QSpinBox::valueChanged, this, &AttributeForm::edited);
  const auto show = [=](const QString& text) {
    const int ttl = text.toInt();
    int largest = ttl <= 0 || ttl == kForever ? 0 : unit->count() - 1;
    while (largest > 0 && ttl % unit->itemData(largest).toInt() != 0) --largest;
    unit->setCurrentIndex(largest);
    followUnit();
    amount->setValue(largest == 0 ? 30 : ttl / seconds());
  };
  return {row({{amount, 1}, {unit, 1}}), show,
          [=] { return QString::number(seconds() == 0 ? kForever : amount->value() * seconds()); }};
}

}  // namespace rowscope::ui
