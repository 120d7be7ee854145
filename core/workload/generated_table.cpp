#include "workload/generated_table.h"

#include "client/buffered_writer.h"
#include "model/numbers.h"

namespace rowscope::workload {

Result<void> loadGeneratedTable(client::Client& client, GeneratedTable table, const LoadProgress& progress,
                                const api::Context& context) {
  const TableName name = table.creation.schema.name;
  const std::string mark(table.mark);
  table.creation.schema.attributes[mark] = "0";
  if (auto created = client.call(table.creation, context);
      !created && created.error().code != ErrorCode::TableExists)
    return created.error();
  RS_LET(auto schema, client.call(api::DescribeTable{.table = name}, context));
  if (!schema.attributes.contains(mark))
    return makeError(ErrorCode::TableExists, "There is already a table {} that is not Rowscope's sample",
                     name.text());

  client::BufferedWriter writer(client, name, context);
  for (uint64_t row = 0; row < table.rows; ++row) {
    RS_TRY(writer.add(table.row(row)));
    if (progress && row % 1000 == 0) progress(writer.acknowledged(), table.rows);
  }
  RS_TRY(writer.flush());
  RS_TRY(client.flush(name, std::nullopt, context));
  schema.attributes[mark] = std::to_string(table.rows);
  RS_TRY(client.call(api::ModifyTable{.schema = std::move(schema)}, context));
  if (progress) progress(table.rows, table.rows);
  return {};
}

uint64_t loadedRows(const TableSchema& schema, std::string_view mark) {
  const auto found = schema.attributes.find(mark);
  return found == schema.attributes.end() ? 0 : parseInteger<uint64_t>(found->second).value_or(0);
}

}  // namespace rowscope::workload
