#pragma once

#include "shell/commands/command.h"

// Finding what a command's argument names.

namespace rowscope::shell {

/// Those of `names` that a Java pattern matches whole. Nil matches all.
Result<std::vector<std::string>> matching(std::vector<std::string> names, const Value& pattern);

/// The user tables that a pattern matches, with or without `default:`.
Result<std::vector<std::string>> tablesMatching(Call& call, const Value& pattern);

/// The table's state, or the given words, with its name filled in, if there is no such table.
Result<TableState> requireTable(Call& call, std::string_view complaint = "Table {} does not exist.");

std::vector<std::string> familyNames(const TableSchema& table);

/// AccessDenied for a user who does not administer it.
Result<Namespace> findNamespace(Call& call, const std::string& name);

/// Whether the text has the shape of a full or an encoded region name.
bool looksLikeRegion(std::string_view name);
Result<RegionLocation> findRegion(Call& call, const std::string& name);

/// A live server, from `host,port,startcode`, `host,port` or `host:port`.
Result<ServerLoad> findServer(Call& call, const std::string& name);

/// The last line of describe and describe_namespace.
void printQuotaLine(Call& call);

/// Hints at a table whose name is close to that of one that is missing.
void hintAtTable(Call& call, const TableName& missing);

}  // namespace rowscope::shell
