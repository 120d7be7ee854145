#include "tester/output/study_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "files/user_file.h"
#include "recipe/times.h"

namespace rowscope::tester {
namespace {

using StudyJson = nlohmann::ordered_json;

constexpr std::string_view kStudyFormat = "rowscope-rowkey";
constexpr size_t kMaxStudyBytes = 16 << 20;
constexpr auto kSourceKinds = std::to_array<std::string_view>({"csv", "keys", "table", "generator"});

bool namesFile(const Source& source) {
  return (source.kind == Source::Kind::Csv || source.kind == Source::Kind::Keys) && source.location != "-";
}

StudyJson studyToJson(const Study& study) {
  const Conditions& conditions = study.conditions;
  StudyJson json{{"format", kStudyFormat},
                 {"version", kStudyFileVersion},
                 {"source",
                  {{"kind", kSourceKinds[static_cast<size_t>(study.source.kind)]},
                   {"location", study.source.location},
                   {"count", study.source.count},
                   {"encoding", study.source.encoding},
                   {"startRow", escapeBytes(study.source.startRow)},
                   {"stopRow", escapeBytes(study.source.stopRow)}}},
                 {"servers", conditions.servers},
                 {"split_at_rows", conditions.splitAtRows},
                 {"time_column", conditions.timeColumn},
                 {"window", conditions.windowMs > 0 ? recipe::formatDuration(conditions.windowMs) : ""},
                 {"queries", StudyJson::array()},
                 {"designs", StudyJson::array()}};
  for (const ReadQuery& query : conditions.queries) json["queries"].push_back(formatQuery(query));
  for (const Design& design : study.designs)
    json["designs"].push_back({{"recipe", design.recipe}, {"splits", design.splits}});
  return json;
}

Result<uint64_t> wholeField(const StudyJson& object, const char* name, uint64_t fallback, uint64_t highest) {
  if (!object.contains(name)) return fallback;
  if (object[name].is_number_unsigned() && object[name] <= highest) return object[name].get<uint64_t>();
  return makeError(ErrorCode::InvalidArgument, "{} must be a whole number from 0 to {}", name, highest);
}

/// Throws where a field is missing or has the wrong type.
Result<Study> studyFromJson(const StudyJson& json) {
  if (!json.is_object() || json.value("format", "") != kStudyFormat || !json.contains("version")) {
    return Error(ErrorCode::InvalidArgument, "this is not a design file of the RowKey tester");
  }
  if (json["version"].get<double>() > kStudyFileVersion) {
    return makeError(ErrorCode::NewerFormat, "the file has version {}, and this Rowscope reads up to {}",
                     json["version"].dump(), kStudyFileVersion);
  }
  Study study;
  const StudyJson& source = json.at("source");
  const auto* kind = std::ranges::find(kSourceKinds, source.at("kind").get<std::string>());
  if (kind == kSourceKinds.end())
    return Error(ErrorCode::InvalidArgument, "the source's kind is not csv, keys, table or generator");
  study.source = {.kind = static_cast<Source::Kind>(kind - kSourceKinds.begin()),
                  .location = source.at("location").get<std::string>(),
                  .encoding = source.value("encoding", study.source.encoding),
                  .startRow = unescapeBytes(source.value("startRow", "")),
                  .stopRow = unescapeBytes(source.value("stopRow", ""))};
  RS_LET(study.source.count, wholeField(source, "count", 0, UINT32_MAX));
  Conditions& conditions = study.conditions;
  RS_LET(conditions.servers, wholeField(json, "servers", conditions.servers, kMaxServers));
  RS_LET(conditions.splitAtRows, wholeField(json, "split_at_rows", 0, INT32_MAX));
  conditions.timeColumn = json.value("time_column", "");
  if (const std::string window = json.value("window", ""); !window.empty()) {
    RS_LET(conditions.windowMs, recipe::parseDuration(window));
  }
  for (const std::string& query : json.value("queries", std::vector<std::string>())) {
    RS_LET(conditions.queries.emplace_back(), parseQuery(query));
  }
  for (const StudyJson& design : json.at("designs")) {
    study.designs.push_back({design.at("recipe").get<std::string>(), design.value("splits", "none")});
  }
  if (study.designs.empty() || study.designs.size() > kMaxDesigns) {
    return makeError(ErrorCode::InvalidArgument, "a design file holds 1 to {} designs", kMaxDesigns);
  }
  return study;
}

Result<Study> readStudy(const std::filesystem::path& path) {
  RS_LET(const Bytes text, files::readWhole(path, kMaxStudyBytes));
  try {
    // Nothing of ours lies deeper, and copying a deep tree would overflow the stack.
    const auto shallow = [](int depth, StudyJson::parse_event_t, StudyJson&) { return depth < 8; };
    auto study = studyFromJson(StudyJson::parse(text, shallow));
    return study ? study : study.error().during(path.string());
  } catch (const StudyJson::exception& failure) {
    const std::string_view reason = failure.what();
    return makeError(ErrorCode::InvalidArgument, "{} is not a valid design file: {}", path.string(),
                     reason.substr(reason.find(' ') + 1));
  }
}

}  // namespace

Result<void> saveStudy(const std::filesystem::path& path, const Study& study) {
  std::error_code failure;
  if (std::filesystem::is_regular_file(path, failure)) {
    const auto old = readStudy(path);
    if (!old && old.error().code == ErrorCode::NewerFormat) return old.error();
  }
  Study stored = study;
  if (namesFile(study.source)) {
    if (std::filesystem::equivalent(path, study.source.location, failure))
      return makeError(ErrorCode::InvalidArgument, "{} holds the records; save the design under another name",
                       path.string());
    const auto folder = std::filesystem::absolute(path, failure).parent_path();
    const auto relative = std::filesystem::proximate(
        std::filesystem::absolute(study.source.location, failure), folder, failure);
    if (!failure) stored.source.location = relative.string();
  }
  try {
    return files::save(path, studyToJson(stored).dump(2) + '\n');
  } catch (const StudyJson::exception&) {
    return Error(ErrorCode::InvalidArgument, "a design file holds only UTF-8; write other bytes as \\xNN");
  }
}

Result<Study> loadStudy(const std::filesystem::path& path) {
  RS_LET(Study study, readStudy(path));
  if (namesFile(study.source)) study.source.location = (path.parent_path() / study.source.location).string();
  return study;
}

}  // namespace rowscope::tester
