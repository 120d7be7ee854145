#include "shell/java/dates.h"

#include <absl/strings/str_replace.h>

#include <cstring>
#include <ctime>

#include "model/numbers.h"
#include "os/text.h"
#include "recipe/times.h"
#include "shell/arguments.h"

namespace rowscope::shell {
namespace {

Result<std::string> strftimePattern(std::string_view pattern) {
  RS_TRY(recipe::checkDatePattern(pattern));
  return absl::StrReplaceAll(std::string(pattern), {{"yyyy", "%Y"},
                                                    {"yy", "%y"},
                                                    {"MM", "%m"},
                                                    {"dd", "%d"},
                                                    {"HH", "%H"},
                                                    {"mm", "%M"},
                                                    {"ss", "%S"},
                                                    {"SSS", "%L"}});
}

}  // namespace

std::string localDateTime(int64_t milliseconds) {
  const std::tm time = os::calendarTime(recipe::floorDiv(milliseconds, 1000), false);
  const int64_t fraction = recipe::floorMod(milliseconds, 1000);
  const int year = time.tm_year + 1900;
  std::string text = fmt::format("{}{:04}-{:02}-{:02}T{:02}:{:02}", year > 9999 ? "+" : "", year,
                                 time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min);
  if (time.tm_sec > 0 || fraction > 0) text += fmt::format(":{:02}", time.tm_sec);
  if (fraction > 0) text += fmt::format(".{:03}", fraction);
  return text;
}

std::string strftimeText(std::string_view pattern, int64_t milliseconds, bool utc) {
  const std::tm time = os::calendarTime(recipe::floorDiv(milliseconds, 1000), utc);
  const std::string fraction = fmt::format("{:03}", recipe::floorMod(milliseconds, 1000));
  const std::string cPattern =
      absl::StrReplaceAll(std::string(pattern), {{"%%", "%%"}, {"%L", fraction}, {"%3N", fraction}});
  std::string text(cPattern.size() * 16 + 1, '\0');
  text.resize(std::strftime(text.data(), text.size(), cPattern.c_str(), &time));
  return text;
}

std::string javaDateText(int64_t milliseconds) {
  return strftimeText("%a %b %d %T %Z %Y", milliseconds, false);
}

Result<std::string> formatJavaDate(std::string_view pattern, int64_t milliseconds) {
  RS_LET(const auto cPattern, strftimePattern(pattern));
  return strftimeText(cPattern, milliseconds, false);
}

Result<int64_t> parseJavaDate(std::string_view pattern, const std::string& text) {
  RS_LET(const auto cPattern, strftimePattern(pattern));
  std::tm time{.tm_mday = 1, .tm_year = 70, .tm_isdst = -1};
  // C has no milliseconds, so they are read between the two parts of the pattern.
  const size_t cut = cPattern.find("%L");
  const char* rest = os::parseTime(text.c_str(), cPattern.substr(0, cut), time);
  std::optional<uint16_t> fraction = 0;
  if (rest && cut != std::string::npos) {
    const size_t digits = std::min<size_t>(std::strspn(rest, "0123456789"), 3);
    fraction = parseInteger<uint16_t>({rest, digits});
    rest = os::parseTime(rest + digits, cPattern.substr(cut + 2), time);
  }
  if (!rest || !fraction) return refusal("Unparseable date: \"{}\"", text);
  return int64_t{std::mktime(&time)} * 1000 + *fraction;
}

}  // namespace rowscope::shell
