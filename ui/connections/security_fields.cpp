#include "ui/connections/security_fields.h"

#include <QGridLayout>

#include <algorithm>

#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

using connect::Security;

const connect::SecurityField& describeSecurityField(std::string Security::* member) {
  return *std::ranges::find(connect::securityFields(), member, &connect::SecurityField::value);
}

QWidget* securityPage(std::vector<QWidget*> switches, const std::vector<QWidget*>& details,
                      const QString& note) {
  switches.insert(switches.end(), details.begin(), details.end());
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(16);
  grid->setVerticalSpacing(10);
  for (int i = 0; std::cmp_less(i, switches.size()); ++i) grid->addWidget(switches[i], i / 2, i % 2);
  for (const int half : {0, 1}) grid->setColumnStretch(half, 1);
  return boxed(column({grid, hint(note), Stretch{}}, 10));
}

}  // namespace

SecurityFields::SecurityFields(QObject* parent)
    : QObject(parent),
      kerberosPage_(makeKerberosPage()),
      tlsPage_(makeTlsPage()),
      passField_(
          fileField(&Security::pass, tr("Pass"), tr("The .pass file, for a sandbox on another machine"))) {
  enableWhatApplies();
}

QWidget* SecurityFields::makeKerberosPage() {
  QWidget* login = choiceField(&Security::login, tr("Login"),
                               {{"", tr("Simple: no Kerberos")},
                                {"kerberos", QStringLiteral("Kerberos")},
                                {"kerberos-or-simple", tr("Kerberos, or simple if the server has none")}});
  forKerberos_ = {
      choiceField(&Security::protection, tr("Protection"),
                  {{"", tr("The strongest that the server offers")},
                   {"privacy", tr("Privacy: encrypted")},
                   {"integrity", tr("Integrity: signed")},
                   {"authentication", tr("Authentication only")}}),
      textField(&Security::principal, tr("Your principal"), tr("From the ticket or the keytab")),
      fileField(&Security::keytab, tr("Keytab"), tr("None: use the ticket from kinit")),
      textField(&Security::serverPrincipal, tr("Region servers' principal"), QStringLiteral("hbase/_HOST")),
      textField(&Security::masterPrincipal, tr("Master's principal"), tr("The same")),
      textField(&Security::webPrincipal, tr("Web ports' principal"), QStringLiteral("HTTP/_HOST")),
      textField(&Security::ticketCache, tr("Ticket cache"), tr("The one that kinit uses"))};
  return securityPage({login}, forKerberos_, tr("_HOST stands for the name that each server advertises."));
}

QWidget* SecurityFields::makeTlsPage() {
  QWidget* rpc =
      choiceField(&Security::tls, tr("HBase's RPC"), {{"", tr("No TLS")}, {"on", QStringLiteral("TLS")}});
  QWidget* web = choiceField(&Security::web, tr("Web ports"),
                             {{"", QStringLiteral("HTTP")}, {"https", QStringLiteral("HTTPS")}});
  forTls_ = {fileField(&Security::authorities, tr("Trusted authorities"), tr("The system's")),
             choiceField(&Security::hostNames, tr("Host name in a server's certificate"),
                         {{"", tr("Must match")}, {"ignore", tr("Is not checked (less safe)")}}),
             fileField(&Security::certificate, tr("Client certificate"), tr("None")),
             fileField(&Security::key, tr("Private key"), tr("In the certificate's file")),
             fileField(&Security::passwordFile, tr("File with their password"), tr("None"))};
  return securityPage(
      {rpc, web}, forTls_,
      tr("Files are PEM or PKCS#12. A profile keeps their paths, and never a key or a password."));
}

QWidget* SecurityFields::choiceField(Member member, const QString& caption, Choices choices) {
  auto* box = named(describeSecurityField(member).name, new QComboBox);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  for (const auto& [value, words] : choices) box->addItem(words, QString::fromLatin1(value));
  connect(box, &QComboBox::currentIndexChanged, this, &SecurityFields::enableWhatApplies);
  choices_.emplace_back(member, box);
  return boxed(field(caption, box));
}

QLineEdit* SecurityFields::makeEdit(Member member, const QString& caption, const QString& placeholder) {
  auto* edit = named(describeSecurityField(member).name, new QLineEdit);
  edit->setPlaceholderText(placeholder);
  edit->setAccessibleName(caption);
  edits_.emplace_back(member, edit);
  return edit;
}

QWidget* SecurityFields::textField(Member member, const QString& caption, const QString& placeholder) {
  return boxed(field(caption, makeEdit(member, caption, placeholder)));
}

QWidget* SecurityFields::fileField(Member member, const QString& caption, const QString& placeholder) {
  QLineEdit* edit = makeEdit(member, caption, placeholder);
  QToolButton* browse = iconButton("folder2-open", tr("Choose a file for: %1").arg(caption));
  connect(browse, &QToolButton::clicked, edit, [edit, caption] {
    chooseFile(edit, caption, {}, {}, [edit](const QString& path) { edit->setText(path); });
  });
  return boxed(field(caption, row({{edit, 1}, browse}, 4)));
}

void SecurityFields::enableWhatApplies() {
  Security chosen;
  for (const auto& [member, box] : choices_) chosen.*member = box->currentData().toString().toStdString();
  for (QWidget* widget : forKerberos_) widget->setEnabled(chosen.login.starts_with("kerberos"));
  for (QWidget* widget : forTls_) widget->setEnabled(chosen.tls == "on" || chosen.web == "https");
}

void SecurityFields::load(const Security& security) {
  for (const auto& [member, box] : choices_) {
    const QString value = toQString(security.*member);
    // The command line can also spell a default out, or list several levels of protection.
    if (box->findData(value) < 0) box->addItem(value, value);
    box->setCurrentIndex(box->findData(value));
  }
  for (const auto& [member, edit] : edits_) edit->setText(toQString(security.*member));
}

Security SecurityFields::security() const {
  Security security;
  for (const auto& [member, box] : choices_) {
    if (box->isEnabled()) security.*member = box->currentData().toString().toStdString();
  }
  for (const auto& [member, edit] : edits_) {
    if (edit->isEnabled()) security.*member = edit->text().trimmed().toStdString();
  }
  return security;
}

}  // namespace rowscope::ui
