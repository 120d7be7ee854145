#include "shell/commands/failure.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include "shell/commands/columns.h"
#include "shell/commands/lookup.h"
#include "shell/hints.h"

namespace rowscope::shell {
namespace {

/// Every text among the arguments, since any of them may be a column.
void collectTexts(const Value& value, std::vector<std::string>& texts) {
  if (value.is(Value::Kind::String)) texts.push_back(value.text);
  for (const Value& item : value.items) collectTexts(item, texts);
}

void hintAtFamily(Call& call, const Error& error) {
  const auto schema = call.glance(api::DescribeTable{.table = call.table()});
  if (!schema) return;
  const std::vector<std::string> families = familyNames(*schema);
  const std::string advice = fmt::format("A column is 'family:qualifier', and {} has the families {}.",
                                         schema->name.text(), absl::StrJoin(families, ", "));
  std::vector<std::string> texts;
  collectTexts(call.arguments, texts);
  for (const std::string& text : texts) {
    const ColumnName column = parseColumn(text);
    if (error.message.find(fmt::format("family {} does not", column.family)) == std::string::npos) continue;
    if (const auto meant = nearestWord(column.family, families)) {
      call.hints.push_back(
          hintWithFix(advice, call.statement, text,
                      *meant + (column.qualifier ? ':' + std::string(absl::StripLeadingAsciiWhitespace(
                                                             text.substr(column.family.size() + 1)))
                                                 : "")));
      return;
    }
  }
  call.hints.push_back(advice);
}

std::string stockWords(Call& call, const Error& error) {
  const std::string subject = toS(call[0]);
  switch (error.code) {
    case ErrorCode::TableNotFound:
      hintAtTable(call, call.table());
      return fmt::format("Unknown table {}!", subject);
    case ErrorCode::TableNotEnabled:
      call.hints.push_back(fmt::format("Try: enable '{}'", subject));
      return fmt::format("Table {} is disabled!", subject);
    case ErrorCode::TableExists:
      return fmt::format("Table already exists: {}!", subject);
    case ErrorCode::TableNotDisabled:
      return fmt::format("Table {} should be disabled!", subject);
    case ErrorCode::NamespaceNotFound:
      return fmt::format("Unknown namespace {}!", subject.substr(0, subject.find(':')));
    case ErrorCode::SnapshotNotFound:
      return fmt::format("Unknown snapshot {}!", subject);
    case ErrorCode::NoSuchFamily:
      hintAtFamily(call, error);
      break;
    // These start on our side of the wire, so they have no Java class.
    case ErrorCode::InvalidArgument:
    case ErrorCode::Unsupported:
    case ErrorCode::ReadOnly:
    case ErrorCode::Unreachable:
    case ErrorCode::LoginFailed:
    case ErrorCode::Timeout:
    case ErrorCode::Cancelled:
    case ErrorCode::Disk:
      return error.message;
    default:
      break;
  }
  if (error.message.starts_with("Field is not a long")) {
    call.hints.emplace_back(
        "put stores a number as text, but a counter is eight bytes. Start one with incr on an empty cell.");
  }
  return fmt::format("{}: {}", error.javaClass(), error.message);
}

}  // namespace

std::string explainFailure(Call& call, const Error& error) {
  return stockWords(call, error) + (error.mayHaveApplied ? " (the write may have been applied)" : "");
}

}  // namespace rowscope::shell
