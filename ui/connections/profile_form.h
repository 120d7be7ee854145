#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "connect/profile.h"
#include "ui/connections/security_fields.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// The fields of one connection profile.
class ProfileForm : public QWidget {
  Q_OBJECT

 public:
  ProfileForm();

  /// In a new profile, read-only follows the kind of address until the user sets it.
  void load(const connect::Profile& profile, bool isNew);
  void setAddress(const std::string& address);
  void setSecurity(const connect::Security& security) { security_->load(security); }

  /// Fails on a host map that cannot be read. The other fields are checked by whoever uses them.
  Result<connect::Profile> profile() const;

 signals:
  void siteFileWanted();

 private:
  QLayout* makeSwatches();
  void showFieldsFor(const std::string& address);

  QLineEdit* name_;
  QLineEdit* address_;
  QButtonGroup* swatches_;
  QCheckBox* readOnly_;
  QLineEdit* proxy_;
  QPlainTextEdit* hostMap_;
  SecurityFields* security_;
  QTabWidget* tabs_;
  QWidget* routeFields_ = nullptr;
  std::string colour_;
  bool readOnlyChosen_ = false;
};

}  // namespace rowscope::ui
