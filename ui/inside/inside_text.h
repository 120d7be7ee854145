#pragma once

#include <QCoreApplication>
#include <QString>

#include "model/event.h"
#include "ui/inside/part.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// The words that the Inside page's parts share.
struct InsideText {
  Q_DECLARE_TR_FUNCTIONS(InsideText)

 public:
  static QString name(const InsidePart& part);
  static QString purpose(InsidePart::Kind kind);

  static QString name(HFilePart part);
  static QString purpose(HFilePart part);

  static QString name(Event::Kind kind);
  static QString task(const api::BackgroundTask& task);

  /// Such as "t [a, m)". From a name alone the end is not known.
  static QString region(const RegionInfo& info);
  static QString region(BytesView name);

  static QString column(const CellCopy& cell);
  static QString value(const CellCopy& cell);

  /// Such as "info:city @5 = Paris", with a marker's type in place of a value.
  static QString cell(const CellCopy& cell);

  /// Such as "HFile 4" for 00000004.hfile, and "MemStore" for no file. A WAL file keeps its name.
  static QString source(const std::string& file);

  /// A step's words, with its file named as the picture names it.
  static QString step(const api::TraceStep& step);

  /// What happened, as a sentence, and then why.
  static QString event(const Event& event, QChar between);

  static QString cells(uint64_t count);
  static QString files(uint64_t count);
  static QString size(uint64_t bytes);

  /// Such as "2 d 3 h".
  static QString span(int64_t ms);
};

}  // namespace rowscope::ui
