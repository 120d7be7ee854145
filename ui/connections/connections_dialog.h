#pragma once

#include <QDialog>
#include <QListWidget>

#include "ui/connections/doctor_view.h"
#include "ui/connections/profile_form.h"

namespace rowscope::ui {

/// The saved profiles, a form for one of them, and the doctor. Show it with open(); it deletes itself.
class ConnectionsDialog : public QDialog {
  Q_OBJECT

 public:
  /// Calls `change` unless the user would rather keep what that profile's open pages hold.
  using Guard = std::function<void(const std::string& profile, const std::function<void()>& change)>;

  /// Opens on the profile called `cluster`, if there is one. `withDoctor` tests it, or else that address.
  ConnectionsDialog(QWidget* parent, const std::string& cluster, bool withDoctor, Guard guard);

  void readSiteFile(const QString& path);

 signals:
  /// `newName` is empty if it was deleted.
  void profileChanged(const std::string& oldName, const std::string& newName);
  void connectWanted(const std::string& name);

 private:
  void reload(const std::string& toSelect, bool thenExamine = false);
  void showSelected();
  const connect::Profile* selected() const;
  void examine();
  void guarded(std::function<void()> change);
  void save(bool thenConnect);
  void store(const connect::Profile& profile, const std::function<void()>& finish);
  void askToDelete();
  void chooseSiteFile();

  Guard guard_;
  std::vector<connect::Profile> profiles_;
  QListWidget* list_;
  ProfileForm* form_;
  DoctorView* doctor_;
  Banner* banner_;
  QPushButton* delete_;
  Job listJob_;
  Job saveJob_;
  Job siteJob_;
};

}  // namespace rowscope::ui
