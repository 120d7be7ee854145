#pragma once

#include <filesystem>
#include <functional>
#include <ostream>

#include "client/client.h"
#include "transfer/format.h"

namespace rowscope::transfer {

struct Export {
  TableName table;
  Format format = Format::Csv;

  /// Which rows and columns. CSV and TSV take the newest version of a cell, and JSON Lines all of them.
  Scan scan;
  bool byteOrderMark = false;  ///< Without one, Excel does not take a file for UTF-8.
};

struct ExportCounts {
  uint64_t rows = 0;
  uint64_t cells = 0;
  size_t columns = 0;  ///< Of a CSV or a TSV.
};

using ExportProgress = std::function<void(const ExportCounts&)>;

Result<ExportCounts> exportTable(client::Client& client, const Export& request, std::ostream& output,
                                 const ExportProgress& progress = {}, const api::Context& context = {});

/// The file is replaced only once the export is complete.
Result<ExportCounts> exportToFile(client::Client& client, const Export& request,
                                  const std::filesystem::path& file, const ExportProgress& progress = {},
                                  const api::Context& context = {});

/// The export of the first few rows, with long lines cut.
Result<std::string> previewExport(client::Client& client, Export request, const api::Context& context = {});

}  // namespace rowscope::transfer
