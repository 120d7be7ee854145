#include "lessons/format/lesson.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <sstream>

#include "lessons/format/fields.h"
#include "model/units.h"

namespace rowscope::lessons {
namespace {

constexpr size_t kMostChecks = 50;

/// The library's words suit those who know TOML. These are the slips of those who do not.
std::string_view cureFor(std::string_view complaint, std::string_view line) {
  const auto mentions = [](std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
  };
  if (mentions(complaint, {"utf-8", "'\\u0000'"})) return ". Save the file as UTF-8";
  if (mentions(complaint, {"escape sequence"})) return ". Put a text with backslashes in single quotes";
  if (mentions(complaint, {"redefine existing table"}))
    return ". A heading that repeats takes two brackets: [[check]]";
  if (mentions(complaint, {"，", "＝", "【", "】", "\\u3000", "\\u00A0"}))
    return ". Outside a text, write commas, brackets and spaces in plain ASCII";
  if (mentions(line, {"“", "”", "‘", "’"})) return ". Around a text, quotes must be straight";
  return mentions(line, {"=>"}) ? ". Outside a script, write = for =>" : "";
}

Result<toml::table> parseToml(std::string_view source) {
  // Each dot in a key nests a table, and the library follows nested tables by recursion.
  constexpr ptrdiff_t kMostDots = 4000;
  if (source.size() > kMaxLessonBytes)
    return makeError(ErrorCode::InvalidArgument, "a lesson has at most {}", sizeText(kMaxLessonBytes));
  if (std::ranges::count(source, '.') > kMostDots)
    return makeError(ErrorCode::InvalidArgument, "a lesson has at most {} dots", kMostDots);
  try {
    return toml::parse(source);
  } catch (const toml::parse_error& error) {
    const size_t number = error.source().begin.line;
    const std::vector<std::string> lines = absl::StrSplit(std::string(source), '\n');
    return makeError(ErrorCode::InvalidArgument, "line {}: {}{}", number, error.description(),
                     cureFor(error.description(), number - 1 < lines.size() ? lines[number - 1] : ""));
  }
}

Prediction readPrediction(Fields& fields) {
  fields.require({"ask", "choices", "answer", "because"});
  Prediction prediction{.ask = fields.text("ask"), .choices = fields.texts("choices")};
  prediction.answer = fields.integer("answer", 1, 1, std::ssize(prediction.choices));
  prediction.because = fields.text("because");
  fields.finish();
  return prediction;
}

Answers rightAnswers(const std::vector<Check>& checks) {
  Answers answers;
  for (size_t i = 0; i < checks.size(); ++i) {
    const auto* question = std::get_if<Question>(&checks[i].rule);
    if (question && question->answer) answers[i + 1] = *question->answer;
  }
  return answers;
}

/// A mistake answers the questions rightly, so that what it is told is about its script.
Approach readMistake(Fields& fields, const std::vector<Check>& checks) {
  fields.require({"script", "says"});
  Approach mistake{fields.string("script"), rightAnswers(checks), fields.string("says")};
  fields.finish();
  return mistake;
}

Claim readClaim(Fields& fields) {
  fields.require({"that"});
  Claim claim{fields.string("that"),    fields.string("run"),    fields.string("then"),
              fields.strings("prints"), fields.strings("omits"), fields.attributes("defaults")};
  if (claim.prints.empty() && claim.omits.empty() && claim.defaults.empty())
    fields.refuse("claim", "needs one of prints, omits, defaults");
  fields.finish();
  return claim;
}

Stage readStage(Fields& fields) {
  Stage stage{.servers = static_cast<int>(fields.integer("servers", 3, 1, 8)),
              .settings = fields.attributes("settings"),
              .setup = fields.string("setup")};
  if (fields.has("peer_setup")) stage.peerSetup = fields.string("peer_setup");
  return stage;
}

void readChecks(Fields& fields, Lesson& lesson) {
  std::vector<Fields> checks = fields.tables("check");
  if (checks.empty()) return fields.refuse("check", "is missing. Each starts with a line [[check]]");
  if (checks.size() > kMostChecks)
    return fields.refuse("check", fmt::format("must stand 1 to {} times", kMostChecks));
  for (Fields& each : checks) {
    const Check& check = lesson.checks.emplace_back(readCheck(each));
    if (std::holds_alternative<Question>(check.rule) && fields.has("solution")) each.require({"answer"});
    const auto* data = std::get_if<DataCheck>(&check.rule);
    if (data && data->onPeer && !lesson.stage.peerSetup) each.refuse("peer", "needs a peer_setup");
  }
}

}  // namespace

Bytes Stage::fingerprint() const {
  std::string all = fmt::format("{}\n{}\n{}\n", servers, setup, peerSetup.value_or("no peer"));
  for (const auto& [name, value] : settings) all += fmt::format("{}={}\n", name, value);
  return md5(all);
}

Result<Lesson> Lesson::parse(std::string id, std::string source) {
  RS_LET(const toml::table file, parseToml(source));
  std::optional<Error> mistake;
  Fields fields(file, mistake);
  if (const int64_t format = fields.integer("format", 1, 1, INT32_MAX); format > kLessonFormat) {
    return makeError(ErrorCode::NewerFormat, "it is in lesson format {}, and this Rowscope reads up to {}",
                     format, kLessonFormat);
  }
  fields.require({"format", "title", "task"});
  Lesson lesson{.id = std::move(id),
                .source = std::move(source),
                .chapter = fields.text("chapter"),
                .title = fields.text("title"),
                .explain = fields.text("explain"),
                .task = fields.text("task"),
                .hints = fields.texts("hint"),
                .stage = readStage(fields)};
  for (Fields& each : fields.tables("predict")) lesson.prediction = readPrediction(each);
  readChecks(fields, lesson);
  if (fields.has("solution")) lesson.solution = {fields.string("solution"), rightAnswers(lesson.checks)};
  for (Fields& each : fields.tables("wrong")) lesson.mistakes.push_back(readMistake(each, lesson.checks));
  for (Fields& each : fields.tables("claim")) lesson.claims.push_back(readClaim(each));
  fields.finish();
  if (mistake) return *mistake;
  return lesson;
}

std::string Lesson::withoutSolutions() const {
  // Written anew from what was parsed, so that no comment gives anything away.
  toml::table file = parseToml(source).value();
  for (const char* secret : {"solution", "wrong", "claim"}) file.erase(secret);
  if (auto* only = file["check"].as_table()) only->erase("answer");
  if (auto* several = file["check"].as_array()) {
    for (toml::node& check : *several) check.as_table()->erase("answer");
  }
  std::ostringstream text;
  // The library's multi-line strings lose a first newline, and work on a changed set-up would not count.
  text << toml::toml_formatter(file, toml::format_flags::allow_unicode_strings) << '\n';
  return text.str();
}

}  // namespace rowscope::lessons
