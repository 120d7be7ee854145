#pragma once

#include <QCoreApplication>

#include <functional>

#include "client/client.h"
#include "ui/inside/part.h"
#include "ui/inside/sheet.h"

namespace rowscope::ui {

/// How to read what a part holds. `read` blocks, and captures values only (see Job).
struct PartContents {
  Q_DECLARE_TR_FUNCTIONS(PartContents)

 public:
  /// What the user has chosen above the sheet.
  struct Choice {
    std::string file;
    QString from;
  };

  /// For any part but an HFile, which has a view of its own.
  static PartContents of(const InsidePart& part, const api::ClusterOutline& cluster);

  static Sheet sheetOf(const std::vector<CellCopy>& cells);

  std::function<Result<Sheet>(client::Client&, const Choice&, const api::Context&)> read;
  QString fromPrompt;              ///< Set if the user can say where to start.
  std::vector<std::string> files;  ///< To choose from, the first being the default.

 private:
  static Result<Sheet> locations(client::Client& client);
  static Result<Sheet> znodes(client::Client& client, const api::Context& context);
  static Result<Sheet> metaRows(client::Client& client, const Bytes& from, const api::Context& context);
  static Result<Sheet> regions(client::Client& client, const InsidePart& part, const api::Context& context);
  static Result<Sheet> stores(client::Client& client, const InsidePart& part, const api::Context& context);
  static Result<Sheet> memStore(client::Client& client, const InsidePart& part, const Choice& choice,
                                const api::Context& context);
  static Result<Sheet> wal(client::Client& client, const InsidePart& part, const Choice& choice,
                           const api::Context& context);
  static Result<Sheet> cache(client::Client& client, const InsidePart& part, const api::Context& context);
};

}  // namespace rowscope::ui
