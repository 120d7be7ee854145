#pragma once

#include <QTemporaryDir>

#include "connect/connect.h"
#include "connect/doctor.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::security {

using testing::eventually;
using testing::must;

/// One of the secured clusters of tests/CMakeLists.txt. While it lives, the default ticket cache and the
/// profiles are its own, and start empty.
class SecuredCluster {
 public:
  explicit SecuredCluster(const std::string& name = "secured");

  /// A file of the cluster, and one of this test.
  std::string conf(const std::string& name) const { return conf_ / name; }
  std::string scratch(const std::string& name) const;
  std::string write(const std::string& name, const std::string& text) const;

  /// What the site file says, so the login is from the ticket cache.
  connect::Profile profile() const;

  /// The same, from the user's keytab.
  connect::Profile profileOf(const std::string& user) const;
  std::shared_ptr<client::Client> clientOf(const std::string& user) const;

  void kinit(const std::string& user, std::vector<std::string> options = {}) const;

  /// Returns once a ticket that was issued before this call, for that long, has expired.
  static void outlive(std::chrono::seconds lifetime);

  /// Runs rowscope-cli on the site file.
  testing::ProgramOutput cli(std::vector<std::string> arguments, const std::string& input = {}) const;

 private:
  std::filesystem::path conf_;
  QTemporaryDir scratch_;
};

/// A table with the families `f` and `g`, dropped at the end.
struct ScratchTable {
  explicit ScratchTable(std::shared_ptr<client::Client> admin);
  ~ScratchTable();

  /// Returns once the servers have heard of it.
  void grant(const std::string& user, client::Client& usersClient, api::Right right) const;

  const std::shared_ptr<client::Client> admin;
  const TableName name = testing::uniqueName("secured");
};

/// `STEP FINDING` of the doctor's first failure, or `ok`, provided that open() agrees.
std::string verdictOn(const connect::Profile& profile);

}  // namespace rowscope::security
