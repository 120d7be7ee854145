#pragma once

#include <QComboBox>

#include <vector>

#include "connect/security.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// The controls for a profile's security. They name files, and none takes a secret.
class SecurityFields : public QObject {
  Q_OBJECT

 public:
  explicit SecurityFields(QObject* parent);

  /// For the form to place.
  QWidget* kerberosPage() const { return kerberosPage_; }
  QWidget* tlsPage() const { return tlsPage_; }
  QWidget* passField() const { return passField_; }

  void load(const connect::Security& security);

  /// Without what is disabled, as the Kerberos settings are for a simple login.
  connect::Security security() const;

 private:
  using Member = std::string connect::Security::*;
  using Choices = std::initializer_list<std::pair<const char*, QString>>;

  QWidget* makeKerberosPage();
  QWidget* makeTlsPage();
  QWidget* choiceField(Member member, const QString& caption, Choices choices);
  QWidget* textField(Member member, const QString& caption, const QString& placeholder);
  QWidget* fileField(Member member, const QString& caption, const QString& placeholder);
  QLineEdit* makeEdit(Member member, const QString& caption, const QString& placeholder);
  void enableWhatApplies();

  std::vector<std::pair<Member, QComboBox*>> choices_;
  std::vector<std::pair<Member, QLineEdit*>> edits_;
  std::vector<QWidget*> forKerberos_;
  std::vector<QWidget*> forTls_;
  QWidget* kerberosPage_;
  QWidget* tlsPage_;
  QWidget* passField_;
};

}  // namespace rowscope::ui
