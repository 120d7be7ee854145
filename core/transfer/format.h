#pragma once

#include <filesystem>
#include <string_view>

#include "model/result.h"

namespace rowscope::transfer {

enum class Format : uint8_t { Csv, Tsv, JsonLines };

/// `csv`, `tsv` or `jsonl`, which is also the usual end of a file's name.
std::string_view nameOf(Format format);
Result<Format> parseFormat(std::string_view name);

/// By the end of its name. CSV if that says nothing.
Format formatOf(const std::filesystem::path& file);

}  // namespace rowscope::transfer
