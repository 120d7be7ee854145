#include "ui/connections/profile_form.h"

#include "connect/address.h"
#include "ui/theme/icons.h"
#include "ui/widgets/error_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

ProfileForm::ProfileForm()
    : name_(named("name", new QLineEdit)),
      address_(named("address", monoEdit(QStringLiteral("hbase://zk1,zk2,zk3:2181/hbase")))),
      swatches_(new QButtonGroup(this)),
      readOnly_(named("readOnly", new QCheckBox(tr("Read-only: refuse every change to this cluster")))),
      proxy_(named("proxy", monoEdit(QStringLiteral("localhost:1080")))),
      hostMap_(named("hostMap", new QPlainTextEdit)),
      security_(new SecurityFields(this)),
      tabs_(named("sections", new QTabWidget)) {
  auto* siteFile = named("siteFile", button(tr("From a file…"), "file-earmark-code"));
  address_->setAccessibleName(tr("Address"));
  hostMap_->setFont(textFont(TextStyle::Mono));
  hostMap_->setPlaceholderText(QStringLiteral("rs1.internal = 10.0.0.11"));
  hostMap_->setTabChangesFocus(true);
  hostMap_->setFixedHeight(64);
  siteFile->setToolTip(tr("Takes the address and the security from an hbase-site.xml or a .pass file"));
  routeFields_ =
      boxed(row({{field(tr("Host map"), hostMap_, tr("Advertised name = reachable name, one a line.")), 3},
                 {field(tr("SOCKS5 proxy"), proxy_, tr("Optional. For a tunnel, as ssh -D makes.")), 2}},
                16));
  QWidget* general = boxed(column(
      {row({{field(tr("Name"), name_), 1}, field(tr("Colour"), makeSwatches())}, 16),
       field(
           tr("Address"), row({{address_, 1}, siteFile}),
           tr("hbase:// with ZooKeeper's or a master's host and port, grpc://HOST:PORT, or sandbox:FOLDER.")),
       readOnly_, routeFields_, security_->passField(), Stretch{}},
      12));
  tabs_->addTab(general, tr("Connection"));
  tabs_->addTab(security_->kerberosPage(), QStringLiteral("Kerberos"));
  tabs_->addTab(security_->tlsPage(), QStringLiteral("TLS"));
  for (int tab = 0; tab < tabs_->count(); ++tab)
    tabs_->widget(tab)->layout()->setContentsMargins(0, 12, 0, 0);
  tabs_->setAccessibleName(tr("Connection"));
  tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  setLayout(column({tabs_}));
  showFieldsFor({});
  setFocusProxy(name_);

  connect(siteFile, &QPushButton::clicked, this, &ProfileForm::siteFileWanted);
  connect(readOnly_, &QCheckBox::clicked, this, [this] { readOnlyChosen_ = true; });
  connect(address_, &QLineEdit::textChanged, this, [this](const QString& text) {
    const std::string address = typedAddress(text);
    const bool unfinished = connect::kindOf(address) == connect::AddressKind::ProfileName;
    if (!readOnlyChosen_) readOnly_->setChecked(unfinished || connect::newProfile({}, address).readOnly);
    showFieldsFor(address);
  });
}

void ProfileForm::showFieldsFor(const std::string& address) {
  using enum connect::AddressKind;
  const connect::AddressKind kind = connect::kindOf(address);
  const bool isSandbox = kind == Sandbox || kind == Temporary || kind == Grpc || kind == PassFile;
  routeFields_->setHidden(kind == Grpc);
  security_->passField()->setHidden(kind != Grpc);
  security_->passField()->setEnabled(kind == Grpc);
  for (QWidget* page : {security_->kerberosPage(), security_->tlsPage()}) {
    tabs_->setTabEnabled(tabs_->indexOf(page), !isSandbox);
    tabs_->setTabVisible(tabs_->indexOf(page), !isSandbox);
  }
}

QLayout* ProfileForm::makeSwatches() {
  const std::initializer_list<std::pair<const char*, QString>> colours = {
      {"#3b7bf0", tr("Blue")}, {"#1fa873", tr("Green")},  {"#e39a1b", tr("Amber")},
      {"#e5484d", tr("Red")},  {"#9262e0", tr("Purple")}, {"#8790a0", tr("Grey")}};
  QBoxLayout* layout = row({}, 0);
  for (const auto& [code, name] : colours) {
    QToolButton* swatch = named(code, iconButton("circle-fill", name));
    swatch->setIcon(dotIcon(QColor(code)));
    swatch->setIconSize({22, 22});
    swatch->setCheckable(true);
    swatches_->addButton(swatch);
    layout->addWidget(swatch);
  }
  connect(swatches_, &QButtonGroup::buttonClicked, this,
          [this](const QAbstractButton* swatch) { colour_ = swatch->objectName().toStdString(); });
  return layout;
}

void ProfileForm::load(const connect::Profile& profile, bool isNew) {
  readOnlyChosen_ = !isNew;
  readOnly_->setChecked(profile.readOnly || isNew);
  name_->setText(toQString(profile.name));
  address_->clear();
  setAddress(profile.address);
  setSecurity(profile.security);
  proxy_->setText(toQString(profile.proxy));
  QStringList lines;
  for (const auto& [from, to] : profile.hostMap) lines += toQString(from + " = " + to);
  hostMap_->setPlainText(lines.join('\n'));

  colour_ = isNew ? swatches_->buttons().front()->objectName().toStdString() : profile.colour;
  swatches_->setExclusive(false);
  for (QAbstractButton* swatch : swatches_->buttons())
    swatch->setChecked(swatch->objectName() == toQString(colour_));
  swatches_->setExclusive(true);
}

void ProfileForm::setAddress(const std::string& address) { address_->setText(toQString(address)); }

Result<connect::Profile> ProfileForm::profile() const {
  const auto typed = [](const QString& text) { return text.trimmed().toStdString(); };
  connect::Profile profile{.name = typed(name_->text()),
                           .colour = colour_,
                           .address = typedAddress(address_->text()),
                           .readOnly = readOnly_->isChecked(),
                           .security = security_->security()};
  if (routeFields_->isHidden()) return profile;
  profile.proxy = typed(proxy_->text());
  const QStringList lines = hostMap_->toPlainText().split('\n');
  for (qsizetype i = 0; i < lines.size(); ++i) {
    if (lines[i].trimmed().isEmpty()) continue;
    const QStringList sides = lines[i].split('=');
    if (sides.size() != 2 || !profile.hostMap.emplace(typed(sides[0]), typed(sides[1])).second) {
      return inputError(
          tr("Line %1 of the host map must read NAME = NAME, with a name that no other line maps.")
              .arg(i + 1));
    }
  }
  return profile;
}

}  // namespace rowscope::ui
