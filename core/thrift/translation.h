#pragma once

#include <optional>

#include "model/region.h"
#include "model/result.h"
#include "model/row.h"
#include "model/schema.h"
#include "thrift_idl/Hbase.h"

// Between the messages of hbase.thrift and the model.

namespace rowscope::thrift {

using Names = std::vector<Bytes>;
using Extras = std::map<Bytes, Bytes>;
using Versions = std::vector<idl::Version>;
using Rows = std::vector<idl::RowCells>;

struct Column {
  BytesView family;
  std::optional<BytesView> qualifier;  ///< Nothing without a colon: the whole family.
};

Column columnOf(BytesView text);

/// For a write, which needs a qualifier.
Result<Column> wholeColumnOf(BytesView text);

Versions versionsOf(const Row& row);

/// An empty row is left out.
void addRow(Rows& rows, const Row& row, bool asSortedList = false);

Result<FamilySchema> familyOf(const idl::Family& family);
idl::Family describeFamily(const FamilySchema& family);
idl::Region describeRegion(const RegionLocation& location);

template <class Exception>
[[noreturn]] void throwWith(const std::string& message) {
  Exception exception;
  exception.message = message;
  throw std::move(exception);
}

/// Its message starts with HBase's exception class, which scripts look for.
[[noreturn]] void throwIoError(const Error& error);

template <class T>
T orThrow(Result<T> result) {
  if (!result) throwIoError(result.error());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// For the methods that can also throw IllegalArgument.
template <class T>
T orRefuse(Result<T> result) {
  if (!result && result.error().code == ErrorCode::InvalidArgument)
    throwWith<idl::IllegalArgument>(result.error().message);
  return orThrow(std::move(result));
}

}  // namespace rowscope::thrift
