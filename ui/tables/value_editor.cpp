#include "ui/tables/value_editor.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include "ui/tables/browse_text.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr QSize kLargestPicture(1200, 1200);

/// Where a piece begins: never inside a character.
size_t pieceStart(BytesView bytes, int piece) {
  size_t at = std::min(static_cast<size_t>(piece - 1) * ValueEditor::kPieceBytes, bytes.size());
  for (int step = 0; step < 3 && at > 0 && at < bytes.size() && (bytes[at] & 0xC0) == 0x80; ++step) --at;
  return at;
}

/// Only in the format that the first bytes name. Qt refuses a picture that would take over 128 MB.
QImage decodePicture(BytesView bytes) {
  const std::string format(recipe::imageFormatOf(bytes));
  if (format.empty()) return {};
  QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
  QBuffer buffer(&data);
  QImageReader reader(&buffer, format.c_str());
  reader.setAutoDetectImageFormat(false);
  reader.setAutoTransform(true);
  QImage image = reader.read();
  if (image.size().boundedTo(kLargestPicture) == image.size()) return image;
  return image.scaled(kLargestPicture, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

class ValueEditor::Picture : public QWidget {
 public:
  void setImage(QImage image) {
    image_ = std::move(image);
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    paintPanel(painter, rect(), color(Role::Chrome), color(Role::Line), kRadius);
    QRect area({},
               image_.size().scaled((size() - QSize(8, 8)).boundedTo(image_.size()), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, image_);
  }

 private:
  QImage image_;
};

ValueEditor::ValueEditor()
    : text_(named("value", new QPlainTextEdit)),
      picture_(named("picture", new Picture)),
      stack_(new QStackedWidget),
      piece_(named("piece", new QSpinBox)),
      preview_(named("preview", button({}, nullptr, ButtonKind::Quiet))) {
  text_->setFont(textFont(TextStyle::Mono));
  text_->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  text_->setTabChangesFocus(true);
  text_->setAccessibleName(tr("Value"));
  picture_->setAccessibleName(tr("Picture"));
  piece_->setAccessibleName(tr("Part of the value"));
  piece_->setPrefix(tr("Part") + ' ');
  piece_->setKeyboardTracking(false);
  preview_->setCheckable(true);
  stack_->addWidget(text_);
  stack_->addWidget(picture_);
  stack_->setMinimumHeight(60);
  setLayout(column({{stack_, 1}, row({piece_, Stretch{}, preview_})}, 4));

  connect(text_, &QPlainTextEdit::textChanged, this, [this] {
    if (showing_) return;
    modified_ = true;
    preview_->hide();
    previewJob_.cancel();
    emit edited();
  });
  connect(piece_, &QSpinBox::valueChanged, this, &ValueEditor::turnTo);
  connect(preview_, &QPushButton::toggled, this, [this] { showPiece(1); });
}

void ValueEditor::setValue(std::optional<Bytes> value, const recipe::Decoder& decoder, bool readOnly) {
  // After an edit is staged, the user stays where it was made.
  const bool same = value && *value == value_;
  const bool offerPreview = !same || !modified_;
  exists_ = value.has_value();
  value_ = std::move(value).value_or("");
  decoder_ = decoder.worksOnPieces() || value_.size() <= kPieceBytes ? decoder : recipe::Decoder();
  readOnly_ = readOnly;
  modified_ = false;
  formatted_.clear();
  const QSignalBlocker quiet(preview_);
  preview_->hide();
  preview_->setChecked(false);
  showPiece(same ? shownPiece_ : 1);
  previewJob_.cancel();
  if (decoder.kind() == recipe::Decoder::Kind::Json || !recipe::imageFormatOf(value_).empty() ||
      value_.starts_with('{'))
    preparePreview(offerPreview);
}

void ValueEditor::preparePreview(bool showIt) {
  previewJob_.run(
      [value = value_](const api::Context& /*context*/) {
        return std::pair(decodePicture(value), recipe::formatJson(value).value_or(""));
      },
      [this, showIt](std::pair<QImage, std::string> preview) {
        const bool isPicture = !preview.first.isNull();
        if (!isPicture && preview.second.empty()) return;
        picture_->setImage(std::move(preview.first));
        formatted_ = std::move(preview.second);
        preview_->setText(isPicture ? tr("Picture") : tr("Formatted"));
        preview_->show();
        preview_->setChecked(showIt && (isPicture || !text_->hasFocus()));
      });
}

bool ValueEditor::showsFormatted() const { return preview_->isChecked() && !formatted_.empty(); }

void ValueEditor::beginEditing() {
  if (showsFormatted()) preview_->setChecked(false);
  text_->setFocus();
}

void ValueEditor::showPiece(int piece) {
  const bool isPicture = preview_->isChecked() && formatted_.empty();
  const BytesView source = showsFormatted() ? formatted_ : value_;
  const auto pieces = static_cast<int>(std::max<size_t>(1, (source.size() + kPieceBytes - 1) / kPieceBytes));
  shownPiece_ = std::min(piece, pieces);
  pieceBegin_ = pieceStart(source, shownPiece_);
  pieceLength_ = pieceStart(source, shownPiece_ + 1) - pieceBegin_;
  const BytesView bytes = source.substr(pieceBegin_, pieceLength_);

  const QSignalBlocker quiet(piece_);
  piece_->setRange(1, pieces);
  piece_->setValue(shownPiece_);
  piece_->setSuffix(QStringLiteral(" / %1").arg(pieces));
  piece_->setVisible(pieces > 1 && !isPicture);
  stack_->setCurrentIndex(isPicture ? 1 : 0);
  text_->setReadOnly(readOnly_ || preview_->isChecked());
  text_->setPlaceholderText(exists_ ? QString() : BrowseText::example(decoder_));
  showing_ = true;
  text_->setPlainText(!exists_ || isPicture
                          ? QString()
                          : toQString(showsFormatted() ? std::string(bytes)
                                                       : decoder_.show(bytes, recipe::Decoder::Lines::Many)));
  text_->document()->setModified(false);
  showing_ = false;
}

Result<void> ValueEditor::keepTyping() {
  if (!text_->document()->isModified()) return {};
  // toPlainText() would turn a typed no-break space into a plain one.
  QString typed = text_->document()->toRawText();
  typed.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
  RS_LET(const Bytes bytes, BrowseText::read(decoder_, typed));
  value_.replace(pieceBegin_, pieceLength_, bytes);
  pieceLength_ = bytes.size();
  exists_ = true;
  text_->document()->setModified(false);
  return {};
}

void ValueEditor::turnTo(int piece) {
  const auto kept = keepTyping();
  if (kept) return showPiece(piece);
  const QSignalBlocker quiet(piece_);
  piece_->setValue(shownPiece_);
  emit refused(kept.error());
}

Result<Bytes> ValueEditor::value() {
  RS_TRY(keepTyping());
  return value_;
}

}  // namespace rowscope::ui
