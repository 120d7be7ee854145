#pragma once

#include <random>
#include <sstream>

#include "connect/connect.h"
#include "support/rows.h"
#include "support/test.h"
#include "transfer/export.h"
#include "transfer/import.h"

namespace rowscope::transfer {

using testing::must;

/// A sandbox, and short ways to move rows in and out of it.
struct TransferRig {
  Observer observer() {
    rejections.clear();
    return {.rejected = [this](uint64_t line, std::string_view why) {
      rejections += fmt::format("{}: {}\n", line, why);
    }};
  }

  Result<Counts> run(const Import& import, const std::string& file) {
    std::istringstream input(file);
    return importFile(*client, input, import, observer());
  }

  std::string exported(const Export& request) const {
    std::ostringstream output;
    must(exportTable(*client, request, output));
    return output.str();
  }

  std::string contents(const TableName& table) const {
    return testing::showValues(must(client->scanAll(table, {})));
  }

  /// Every version, with its timestamp.
  static std::string history(client::Client& from, const TableName& table) {
    Scan scan;
    scan.maxVersions = kAllVersions;
    std::string text;
    for (const Row& row : must(from.scanAll(table, scan))) text += row.cells.bytes();
    return text;
  }

  static std::vector<Bytes> startKeys(client::Client& from, const TableName& table) {
    std::vector<Bytes> keys;
    for (const auto& location : must(from.regions(table))) keys.push_back(location.region.startKey);
    return keys;
  }

  /// A pre-split table of three versions, full of what a file could take for something else.
  void fillWithHostileBytes(const TableName& table) const {
    const std::vector<Bytes> pieces = {
        Bytes(1, '\0'), "\xFF", "京", "\xE4", ",", ";", "\t",  "\"",     "\r",     "\n",          " ",
        "\\",           "x",    "41", "=",    "-", ":", "key", "\uFEFF", "\u2028", "\xED\xA0\x80"};
    std::mt19937 random(5);
    const auto bytes = [&](size_t least) {
      Bytes text;
      for (size_t left = least + (random() % 4); left > 0; --left) text += pieces[random() % pieces.size()];
      return text;
    };
    const TableSchema schema{
        .name = table,
        .families = {{.name = "f", .attributes = {{"VERSIONS", "3"}, {"NOTE", "a\\x41"}}},
                     {.name = "族", .attributes = {{"VERSIONS", "3"}, {"COMPRESSION", "GZ"}}}},
        .attributes = {{"DURABILITY", "ASYNC_WAL"}}};
    must(client->call(api::CreateTable{.schema = schema, .splits = {"\"", "\xE4"}}));
    std::vector<Action> puts;
    for (int i = 0; i < 300; ++i) {
      Mutation put = Mutation::put(bytes(1) + std::to_string(i));
      const Bytes qualifier = bytes(0);
      for (const int64_t at : {int64_t{0}, int64_t{i + 1}, kLatestTimestamp - 1})
        put.add(i % 2 ? "f" : "族", qualifier, bytes(0), at);
      puts.emplace_back(std::move(put));
    }
    for (auto& result : client->batch(table, std::move(puts))) must(std::move(result));
  }

  /// One row, which is more than a scan returns at once and more than a line of JSON holds.
  void fillWithAWideRow(const TableName& table) const {
    must(client->call(api::CreateTable{.schema = {.name = table, .families = {{.name = "f"}}}}));
    Mutation wide = Mutation::put("wide");
    for (int i = 0; i < 30; ++i) wide.add("f", std::to_string(i), Bytes(100'000, 'v'));
    must(client->mutate(table, std::move(wide)));
  }

  std::shared_ptr<client::Client> client = must(connect::open("temp:")).client;
  std::string rejections;
};

}  // namespace rowscope::transfer
