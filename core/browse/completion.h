#pragma once

#include <set>
#include <vector>

#include "browse/column.h"

namespace rowscope::browse {

/// What could be typed next. Texts are as the user types them, with \xNN for bytes.
struct Completion {
  size_t replaced = 0;  ///< How many bytes before the cursor a choice takes the place of.
  std::vector<std::string> choices;
  std::string usage;  ///< The arguments of the filter that the cursor is in.
};

/// The names that a table is known to have.
struct KnownNames {
  std::set<Bytes> families;
  std::set<Column> columns;
};

/// In the filter language: filters, keywords, families, qualifiers, operators, comparators and flags.
Completion completeFilter(std::string_view beforeCursor, const KnownNames& names);

/// In a list of families and columns with commas between them.
Completion completeColumns(std::string_view beforeCursor, const KnownNames& names);

/// Texts with commas or line breaks between them, without the blanks around each.
std::vector<std::string_view> splitList(std::string_view list);

/// Escapes what splitList() would cut at or take away.
std::string asListEntry(std::string_view text);

}  // namespace rowscope::browse
