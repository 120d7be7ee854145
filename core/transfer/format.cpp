#include "transfer/format.h"

#include <absl/strings/ascii.h>

#include <array>

namespace rowscope::transfer {

std::string_view nameOf(Format format) {
  constexpr std::array<std::string_view, 3> kNames{"csv", "tsv", "jsonl"};
  return kNames.at(static_cast<size_t>(format));
}

Result<Format> parseFormat(std::string_view name) {
  for (const Format format : {Format::Csv, Format::Tsv, Format::JsonLines}) {
    if (nameOf(format) == absl::AsciiStrToLower(std::string(name))) return format;
  }
  return makeError(ErrorCode::InvalidArgument, "There is no format '{}'. Use csv, tsv or jsonl", name);
}

Format formatOf(const std::filesystem::path& file) {
  const std::string ending = absl::AsciiStrToLower(file.extension().string());
  if (ending == ".jsonl" || ending == ".ndjson") return Format::JsonLines;
  return ending == ".tsv" ? Format::Tsv : Format::Csv;
}

}  // namespace rowscope::transfer
