#pragma once

#include <memory>

#include "transfer/import.h"
#include "transfer/row_source.h"

// Inside the library: a source for each kind of file. `input` and `import` must outlive it.

namespace rowscope::transfer {

/// CSV or TSV with a header. An empty field stores no cell.
Result<std::unique_ptr<RowSource>> openCsvSource(std::istream& input, const Import& import);

/// Lines with no header and no quoting, under ImportTsv's column mapping.
Result<std::unique_ptr<RowSource>> openMappedSource(std::istream& input, const Import& import);
Result<void> validateMapping(std::string_view columns);

Result<std::unique_ptr<RowSource>> openJsonSource(std::istream& input, const Import& import);

CsvOptions csvOptionsOf(const Import& import);

}  // namespace rowscope::transfer
