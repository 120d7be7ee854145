#include "connect/profile_store.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <array>
#include <functional>

#include "connect/address.h"
#include "files/database.h"
#include "model/bytes.h"

namespace rowscope::connect {
namespace {

constexpr std::array kProfilesSchema = {
    R"(CREATE TABLE profiles (
         name TEXT PRIMARY KEY, colour TEXT NOT NULL, address TEXT NOT NULL,
         read_only INTEGER NOT NULL, proxy TEXT NOT NULL);
       CREATE TABLE host_map (
         profile TEXT NOT NULL, advertised TEXT NOT NULL, reachable TEXT NOT NULL,
         PRIMARY KEY (profile, advertised));)",
    R"(CREATE TABLE security (
         profile TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (profile, name));)"};

using files::Access;

Result<void> transact(const std::filesystem::path& file, Access access,
                      const std::function<Result<void>(SQLite::Database&)>& work) {
  return files::transact(file, kProfilesSchema, access, work);
}

template <class... Values>
int execute(SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  int position = 0;
  (statement.bind(++position, values), ...);
  return statement.exec();
}

Error noSuchProfile(const std::string& name) {
  return makeError(ErrorCode::InvalidArgument, "No profile is called '{}'", readableBytes(name));
}

Result<void> insertProfile(SQLite::Database& database, const Profile& profile) {
  if (execute(database, "INSERT OR IGNORE INTO profiles VALUES (?, ?, ?, ?, ?)", profile.name, profile.colour,
              profile.address, profile.readOnly ? 1 : 0, profile.proxy) == 0) {
    return makeError(ErrorCode::InvalidArgument, "There already is a profile called '{}'", profile.name);
  }
  for (const auto& [advertised, reachable] : profile.hostMap) {
    execute(database, "INSERT INTO host_map VALUES (?, ?, ?)", profile.name, advertised, reachable);
  }
  Security security = profile.security;
  security.makePathsAbsolute();
  for (const SecurityField& field : securityFields()) {
    const std::string& value = security.*field.value;
    if (!value.empty())
      execute(database, "INSERT INTO security VALUES (?, ?, ?)", profile.name, field.name, value);
  }
  return {};
}

Result<void> deleteProfile(SQLite::Database& database, const std::string& name) {
  if (execute(database, "DELETE FROM profiles WHERE name = ?", name) == 0) return noSuchProfile(name);
  execute(database, "DELETE FROM host_map WHERE profile = ?", name);
  execute(database, "DELETE FROM security WHERE profile = ?", name);
  return {};
}

void readSecurity(SQLite::Database& database, Profile& profile) {
  SQLite::Statement rows(database, "SELECT name, value FROM security WHERE profile = ?");
  rows.bind(1, profile.name);
  while (rows.executeStep()) {
    for (const SecurityField& field : securityFields()) {
      if (rows.getColumn(0).getString() == field.name)
        profile.security.*field.value = rows.getColumn(1).getString();
    }
  }
}

}  // namespace

std::filesystem::path ProfileStore::defaultFile() { return configFolder() / "profiles.db"; }

Result<std::vector<Profile>> ProfileStore::list() const {
  std::vector<Profile> profiles;
  RS_TRY(transact(file_, Access::Read, [&profiles](SQLite::Database& database) -> Result<void> {
    SQLite::Statement rows(database,
                           "SELECT name, colour, address, read_only, proxy, advertised, reachable "
                           "FROM profiles LEFT JOIN host_map ON profile = name ORDER BY name");
    while (rows.executeStep()) {
      const auto text = [&rows](const char* column) { return rows.getColumn(column).getString(); };
      if (profiles.empty() || profiles.back().name != text("name")) {
        profiles.push_back({.name = text("name"),
                            .colour = text("colour"),
                            .address = text("address"),
                            .readOnly = rows.getColumn("read_only").getInt() != 0,
                            .proxy = text("proxy")});
      }
      if (!rows.isColumnNull("advertised")) profiles.back().hostMap[text("advertised")] = text("reachable");
    }
    if (!database.tableExists("security")) return {};
    for (Profile& profile : profiles) readSecurity(database, profile);
    return {};
  }));
  return profiles;
}

Result<Profile> ProfileStore::find(const std::string& name) const {
  RS_LET(const auto profiles, list());
  const auto found = std::ranges::find(profiles, name, &Profile::name);
  if (found == profiles.end()) return noSuchProfile(name);
  return *found;
}

Result<void> ProfileStore::add(const Profile& profile) const {
  RS_TRY(validate(profile));
  return transact(file_, Access::Write,
                  [&](SQLite::Database& database) { return insertProfile(database, profile); });
}

Result<void> ProfileStore::update(const std::string& name, const Profile& profile) const {
  RS_TRY(validate(profile));
  return transact(file_, Access::Write, [&](SQLite::Database& database) -> Result<void> {
    RS_TRY(deleteProfile(database, name));
    return insertProfile(database, profile);
  });
}

Result<void> ProfileStore::remove(const std::string& name) const {
  return transact(file_, Access::Write,
                  [&](SQLite::Database& database) { return deleteProfile(database, name); });
}

}  // namespace rowscope::connect
