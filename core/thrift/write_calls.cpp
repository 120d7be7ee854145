// The service's puts, deletes and counters.

#include "thrift/service.h"

namespace rowscope::thrift {
namespace {

void addDelete(Mutation& mutation, BytesView column, int64_t upTo) {
  if (const auto [family, qualifier] = columnOf(column); qualifier) {
    mutation.removeColumn(family, *qualifier, upTo);
  } else {
    mutation.removeFamily(family, upTo);
  }
}

/// A row's deletes, or its puts. It has no cells if there are none.
Mutation mutationOf(Mutation::Kind kind, const Bytes& row, const std::vector<idl::Change>& changes,
                    int64_t timestamp, const Extras& attributes) {
  Mutation mutation{.kind = kind, .row = row, .attributes = attributes};
  for (const idl::Change& change : changes) {
    if (change.isDelete != (kind == Mutation::Kind::Delete)) continue;
    if (change.isDelete) {
      addDelete(mutation, change.column, timestamp);
    } else {
      const auto [family, qualifier] = orRefuse(wholeColumnOf(change.column));
      mutation.add(family, *qualifier, change.value, timestamp);
    }
    mutation.durability = change.writeToWal ? Durability::SyncWal : Durability::SkipWal;
  }
  return mutation;
}

bool hasCells(const Mutation& mutation) { return !mutation.cells.empty() || mutation.hasOversizedFamily; }

}  // namespace

void Service::mutateRow(const Bytes& table, const Bytes& row, const std::vector<idl::Change>& changes,
                        const Extras& attributes) {
  mutateRowTs(table, row, changes, kLatestTimestamp, attributes);
}

void Service::mutateRowTs(const Bytes& table, const Bytes& row, const std::vector<idl::Change>& changes,
                          int64_t timestamp, const Extras& attributes) {
  for (const Mutation& mutation : {mutationOf(Mutation::Kind::Delete, row, changes, timestamp, attributes),
                                   mutationOf(Mutation::Kind::Put, row, changes, timestamp, attributes)}) {
    if (hasCells(mutation)) orRefuse(client_->mutate(table, mutation, context_));
  }
}

void Service::mutateRows(const Bytes& table, const std::vector<idl::RowChanges>& rows,
                         const Extras& attributes) {
  mutateRowsTs(table, rows, kLatestTimestamp, attributes);
}

void Service::mutateRowsTs(const Bytes& table, const std::vector<idl::RowChanges>& rows, int64_t timestamp,
                           const Extras& attributes) {
  // HBase applies one row's deletes before its puts, but a batch's after them.
  for (const auto kind : {Mutation::Kind::Put, Mutation::Kind::Delete}) {
    std::vector<Action> actions;
    for (const idl::RowChanges& entry : rows) {
      Mutation mutation = mutationOf(kind, entry.row, entry.changes, timestamp, attributes);
      if (hasCells(mutation)) actions.emplace_back(std::move(mutation));
    }
    if (actions.empty()) continue;
    for (const auto& applied : client_->batch(table, std::move(actions), context_)) orRefuse(applied);
  }
}

void Service::deleteAll(const Bytes& table, const Bytes& row, const Bytes& column, const Extras& attributes) {
  deleteAllTs(table, row, column, kLatestTimestamp, attributes);
}

void Service::deleteAllTs(const Bytes& table, const Bytes& row, const Bytes& column, int64_t timestamp,
                          const Extras& attributes) {
  Mutation mutation = Mutation::remove(row);
  mutation.attributes = attributes;
  addDelete(mutation, column, timestamp);
  orThrow(client_->mutate(table, std::move(mutation), context_));
}

void Service::deleteAllRow(const Bytes& table, const Bytes& row, const Extras& attributes) {
  deleteAllRowTs(table, row, kLatestTimestamp, attributes);
}

void Service::deleteAllRowTs(const Bytes& table, const Bytes& row, int64_t timestamp,
                             const Extras& attributes) {
  Mutation mutation = Mutation::remove(row, timestamp);
  mutation.attributes = attributes;
  orThrow(client_->mutate(table, std::move(mutation), context_));
}

int64_t Service::atomicIncrement(const Bytes& table, const Bytes& row, const Bytes& column, int64_t amount) {
  const auto [family, qualifier] = columnOf(column);
  const Row sum = orThrow(client_->mutate(
      table, Mutation::increment(row).addAmount(family, qualifier.value_or(""), amount), context_));
  if (sum.empty() || sum.cells.front().value.size() != sizeof(int64_t))
    throwWith<idl::IoError>("The server answered an increment without its sum");
  return loadBigEndian<int64_t>(sum.cells.front().value.data());
}

void Service::increment(const idl::Increment& request) {
  orThrow(wholeColumnOf(request.column));
  atomicIncrement(request.table, request.row, request.column, request.amount);
}

void Service::incrementRows(const std::vector<idl::Increment>& requests) {
  for (const idl::Increment& request : requests) increment(request);
}

void Service::append(Versions& answer, const idl::Append& request) {
  if (request.columns.size() != request.values.size())
    throwWith<idl::IoError>("Sizes of columns and values in tappend object are not matching");
  Mutation mutation = Mutation::append(request.row);
  for (size_t i = 0; i < request.columns.size(); ++i) {
    const auto [family, qualifier] = orThrow(wholeColumnOf(request.columns[i]));
    mutation.add(family, *qualifier, request.values[i]);
  }
  answer = versionsOf(orThrow(client_->mutate(request.table, std::move(mutation), context_)));
}

bool Service::checkAndPut(const Bytes& table, const Bytes& row, const Bytes& column, const Bytes& value,
                          const idl::Change& change, const Extras& attributes) {
  const auto [family, qualifier] = orRefuse(wholeColumnOf(column));
  const auto condition = Condition::compare(Bytes(family), Bytes(*qualifier), CompareOp::Equal, value);
  const Mutation put = mutationOf(Mutation::Kind::Put, row, {change}, kLatestTimestamp, attributes);
  return orRefuse(client_->mutateRow(table, {put}, condition, context_)).processed;
}

}  // namespace rowscope::thrift
