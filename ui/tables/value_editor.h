#pragma once

#include <QImage>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStackedWidget>

#include "recipe/decoder.h"
#include "ui/session/job.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

/// Shows and edits a value of any size through a decoder. A long one is shown a piece at a time, and the
/// pieces that are not edited are never turned into text and back. JSON and images also have a preview.
class ValueEditor : public QWidget {
  Q_OBJECT

 public:
  static constexpr size_t kPieceBytes = 8 << 10;

  ValueEditor();

  /// Nothing is a cell that does not exist yet.
  void setValue(std::optional<Bytes> value, const recipe::Decoder& decoder, bool readOnly);

  /// With what has been typed.
  Result<Bytes> value();
  bool modified() const { return modified_; }

  /// Leaves the preview, if it is shown.
  void beginEditing();

 signals:
  void edited();
  void refused(const rowscope::Error& error);

 private:
  class Picture;

  bool showsFormatted() const;
  Result<void> keepTyping();
  void turnTo(int piece);
  void showPiece(int piece);
  void preparePreview(bool showIt);

  QPlainTextEdit* text_;
  Picture* picture_;
  QStackedWidget* stack_;
  QSpinBox* piece_;
  QPushButton* preview_;
  recipe::Decoder decoder_;
  Bytes value_;
  std::string formatted_;
  bool exists_ = false;
  bool readOnly_ = true;
  bool modified_ = false;
  bool showing_ = false;
  int shownPiece_ = 1;
  size_t pieceBegin_ = 0;
  size_t pieceLength_ = 0;
  Job previewJob_;
};

}  // namespace rowscope::ui
