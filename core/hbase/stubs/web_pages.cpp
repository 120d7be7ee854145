#include "hbase/stubs/web_pages.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "hbase/stubs/jmx.h"
#include "hbase/stubs/secrets.h"
#include "model/numbers.h"

namespace rowscope::hbase {
namespace {

constexpr uint32_t kMostLogKilobytes = 4096;

std::string textIn(const nlohmann::json& object, const char* name) {
  const auto found = object.find(name);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

/// Some versions write a long as a string, and -1 for none.
std::optional<int64_t> timeIn(const nlohmann::json& object, const char* name) {
  const auto found = object.find(name);
  const int64_t time = found != object.end() && found->is_number_integer()
                           ? found->get<int64_t>()
                           : parseInteger<int64_t>(textIn(object, name)).value_or(-1);
  return time < 0 ? std::nullopt : std::optional(time);
}

Result<std::vector<ConfigurationEntry>> parseConfiguration(const std::string& page,
                                                           const ServerName& server) {
  const auto document = nlohmann::json::parse(page, nullptr, false);
  if (!document.contains("properties"))
    return makeError(ErrorCode::Unreachable, "/conf of {} is not a list of settings", server.address());
  std::vector<ConfigurationEntry> entries;
  for (const auto& property : document["properties"]) {
    const std::string name = textIn(property, "key");
    const std::string source = textIn(property, "resource");
    entries.push_back(
        {name, maskSetting(name, textIn(property, "value")), source, source.ends_with("-default.xml")});
  }
  std::ranges::sort(entries, {}, &ConfigurationEntry::name);
  return entries;
}

/// The dump has sections under underlined headings. That of the logs has each file's name between two rules,
/// and then its tail.
Result<std::string> parseLogTail(std::string_view page, const ServerName& server) {
  const size_t heading = page.find("\n\nLogs\n=====");
  std::string_view logs = heading == std::string_view::npos ? "" : page.substr(heading);
  logs = logs.substr(0, logs.rfind("\n\nRS Queue:\n====="));
  const size_t first = logs.find("\n+++++");
  if (first == std::string_view::npos) {
    return makeError(ErrorCode::Unsupported,
                     "{} serves no log: it may be logging to its console and not to a file",
                     server.address());
  }
  logs.remove_prefix(first + 1);
  return maskSecrets(logs.substr(0, logs.find_last_not_of('\n') + 2));
}

Result<std::vector<ServerTask>> parseTasks(const std::string& page, const ServerName& server) {
  const auto document = nlohmann::json::parse(page, nullptr, false);
  if (!document.is_array())
    return makeError(ErrorCode::Unreachable, "The status page of {} is not a list of tasks",
                     server.address());
  std::vector<ServerTask> tasks;
  for (const auto& task : document) {
    tasks.push_back({textIn(task, "description"), textIn(task, "status"), textIn(task, "state"),
                     timeIn(task, "starttimems").value_or(0), timeIn(task, "statustimems")});
  }
  return tasks;
}

}  // namespace

Task<std::vector<ConfigurationEntry>> askWebPort(Dialer& dialer, ServerName server,
                                                 api::ReadConfiguration request, api::Context context) {
  const std::string path = "/conf?format=json";
  CO_LET(const std::string page, co_await readWebPage(dialer, server, request.infoPort, path, context));
  co_return parseConfiguration(page, server);
}

Task<std::string> askWebPort(Dialer& dialer, ServerName server, api::ReadLogTail request,
                             api::Context context) {
  const std::string path = fmt::format("/dump?tailkb={}", std::min(request.kilobytes, kMostLogKilobytes));
  CO_LET(const std::string page, co_await readWebPage(dialer, server, request.infoPort, path, context));
  co_return parseLogTail(page, server);
}

Task<std::vector<ServerTask>> askWebPort(Dialer& dialer, ServerName server, api::ListTasks request,
                                         api::Context context) {
  const Result<void> known = checkTaskFilter(request.filter);
  if (!known) co_return known.error();
  // A master has a page of its own name.
  const std::string ofServer = "/rs-status?format=json&filter=" + request.filter;
  const std::string ofMaster = "/master-status?format=json&filter=" + request.filter;
  auto page = co_await readWebPage(dialer, server, request.infoPort, ofServer, context);
  if (!page && page.error().message.ends_with("status 404"))
    page = co_await readWebPage(dialer, server, request.infoPort, ofMaster, context);
  if (!page) co_return page.error();
  co_return parseTasks(*page, server);
}

}  // namespace rowscope::hbase
