#include "connect/site_settings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <pugixml.hpp>

#include <cctype>

namespace rowscope::connect {
namespace {

constexpr uintmax_t kMaxSiteFileSize = 16 << 20;
constexpr int kMaxIncludedFiles = 16;
constexpr int kMaxSubstitutions = 20;

std::string propertyField(pugi::xml_node property, const char* name) {
  const pugi::xml_node element = property.child(name);
  return std::string(
      absl::StripAsciiWhitespace(element ? element.text().get() : property.attribute(name).value()));
}

}  // namespace

Result<void> SiteSettings::load(const std::filesystem::path& file) {
  const auto invalid = [&file](std::string_view reason) {
    return makeError(ErrorCode::InvalidArgument, "Cannot read {} as an hbase-site.xml: {}", file.string(),
                     reason);
  };
  if (files_++ > kMaxIncludedFiles) return invalid(fmt::format("over {} includes", kMaxIncludedFiles));
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error == std::errc::is_a_directory) return invalid("it is a folder. A sandbox is written sandbox:DIR");
  if (error) return invalid(error.message());
  if (size > kMaxSiteFileSize) return invalid("it is larger than 16 MiB");

  pugi::xml_document document;
  if (const auto parsed = document.load_file(file.c_str()); !parsed) {
    return invalid(fmt::format("{} at byte {}", parsed.description(), parsed.offset));
  }
  if (!document.child("configuration")) return invalid("it has no <configuration>");
  for (const pugi::xml_node node : document.child("configuration").children()) {
    const std::string_view tag = node.name();
    if (tag == "property") values_[propertyField(node, "name")] = propertyField(node, "value");
    if (tag.ends_with(":include")) {
      const auto included = file.parent_path() / node.attribute("href").value();
      const bool optional = node.first_child();  // Its only possible child is a fallback.
      if (!optional || std::filesystem::exists(included, error)) RS_TRY(load(included));
    }
  }
  return {};
}

std::string SiteSettings::text(Names names, std::string_view otherwise) const {
  for (const char* name : names) {
    const auto found = values_.find(name);
    if (found != values_.end() && !found->second.empty()) return substitute(found->second);
  }
  return std::string(otherwise);
}

std::string SiteSettings::get(Names names, std::string_view otherwise) const {
  std::string value = text(names, otherwise);
  std::erase_if(value, [](unsigned char letter) { return std::isspace(letter); });
  return value;
}

// As in Hadoop, a value that is neither true nor false leaves the default.
bool SiteSettings::flag(const char* name, bool otherwise) const {
  const bool overturned = absl::EqualsIgnoreCase(get({name}), otherwise ? "false" : "true");
  return otherwise != overturned;
}

std::string SiteSettings::substitute(std::string value) const {
  for (int round = 0; round < kMaxSubstitutions && value.size() < kMaxSiteFileSize; ++round) {
    const size_t start = value.find("${");
    const size_t end = value.find('}', start);
    if (end == std::string::npos) break;
    const std::string name = value.substr(start + 2, end - start - 2);
    const char* replacement = name.starts_with("env.") ? std::getenv(name.c_str() + 4) : nullptr;
    if (const auto found = values_.find(name); found != values_.end()) replacement = found->second.c_str();
    if (!replacement) break;
    value.replace(start, end + 1 - start, replacement);
  }
  return value;
}

}  // namespace rowscope::connect
