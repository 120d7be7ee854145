#include "security/secured_cluster.h"

#include <fstream>

#include "support/cli.h"
#include "support/secured.h"

namespace rowscope::security {

SecuredCluster::SecuredCluster(const std::string& name) : conf_(testing::useSecuredCluster(name)) {
  qputenv("KRB5CCNAME", ("FILE:" + scratch("tickets")).c_str());
  qputenv("XDG_CONFIG_HOME", scratch("config").c_str());
}

std::string SecuredCluster::scratch(const std::string& name) const {
  return scratch_.filePath(QString::fromStdString(name)).toStdString();
}

std::string SecuredCluster::write(const std::string& name, const std::string& text) const {
  std::ofstream(scratch(name)) << text;
  return scratch(name);
}

connect::Profile SecuredCluster::profile() const {
  return must(connect::readSiteFile(conf("hbase-site.xml")));
}

connect::Profile SecuredCluster::profileOf(const std::string& user) const {
  connect::Profile profile = this->profile();
  profile.security.keytab = conf(user + ".keytab");
  return profile;
}

std::shared_ptr<client::Client> SecuredCluster::clientOf(const std::string& user) const {
  return must(connect::open(profileOf(user))).client;
}

void SecuredCluster::kinit(const std::string& user, std::vector<std::string> options) const {
  options.insert(options.end(), {"-k", "-t", conf(user + ".keytab"), user});
  const auto output = testing::runProgram("kinit", options);
  if (output.exitCode != 0) qFatal("kinit failed: %s", output.err.c_str());
}

void SecuredCluster::outlive(std::chrono::seconds lifetime) {
  const auto end = std::chrono::system_clock::now() + lifetime + std::chrono::seconds(1);
  QVERIFY(eventually([end] { return std::chrono::system_clock::now() > end; }));
}

testing::ProgramOutput SecuredCluster::cli(std::vector<std::string> arguments,
                                           const std::string& input) const {
  arguments.insert(arguments.begin(), {"--cluster", conf("hbase-site.xml")});
  return testing::runCli(arguments, input);
}

ScratchTable::ScratchTable(std::shared_ptr<client::Client> client) : admin(std::move(client)) {
  must(admin->call(api::CreateTable{.schema = {name, {{.name = "f"}, {.name = "g"}}}}));
}

ScratchTable::~ScratchTable() {
  must(admin->call(api::DisableTable{.table = name}));
  must(admin->call(api::DeleteTable{.table = name}));
}

void ScratchTable::grant(const std::string& user, client::Client& usersClient, api::Right right) const {
  must(admin->call(api::Grant{.permission = {user, {.table = name}, {right}}}));
  QVERIFY(eventually([&] {
    return right == api::Right::Read ? usersClient.get(name, Get("absent")).has_value()
                                     : usersClient.mutate(name, Mutation::remove("absent")).has_value();
  }));
}

std::string verdictOn(const connect::Profile& profile) {
  const connect::Diagnosis diagnosis = must(connect::diagnose(profile));
  const connect::Check* failure = diagnosis.failure();
  const auto opened = connect::open(profile);
  if (!failure) return opened ? "ok" : describe(opened.error());
  if (opened) return "it opened, although " + failure->message;
  if (failure->fix.empty()) return "no fix";
  qInfo("%s", failure->message.c_str());
  return fmt::format("{} {}", nameOf(failure->step), nameOf(failure->finding));
}

}  // namespace rowscope::security
