#pragma once

#include "browse/pages.h"
#include "connect/connect.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::browse {

using testing::must;

/// A table of three regions that a test class has to itself. `a` keeps three versions, `b` one, and `t` a
/// day.
class LiveTable {
 public:
  explicit LiveTable(const std::string& address) : client(must(connect::open(address)).client) {
    must(client->call(api::CreateTable{.schema = schema, .splits = {"p2", "wide2"}}));
  }
  LiveTable(const LiveTable&) = delete;
  LiveTable& operator=(const LiveTable&) = delete;
  ~LiveTable() { must(testing::dropTable(*client, schema.name)); }

  void write(const Mutation& mutation) const { must(client->mutate(schema.name, mutation)); }

  Selection withPrefix(const Bytes& prefix, const Bytes& filter = {}) const {
    return must(select(schema.name, {.keys = {prefix}, .filter = filter}));
  }

  RowPage page(const Selection& selection, Side side = Side::From, BytesView key = {}) const {
    return must(readPage(*client, selection, side, key));
  }

  std::shared_ptr<client::Client> client;
  TableSchema schema{testing::uniqueName("browse"),
                     {{"a", {{"VERSIONS", "3"}}}, {"b"}, {"t", {{"TTL", "86400"}}}}};
};

}  // namespace rowscope::browse
