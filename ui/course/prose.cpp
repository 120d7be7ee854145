#include "ui/course/prose.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/theme/theme.h"

namespace rowscope::ui {
namespace {

bool isCodeBlock(const QTextBlock& block) {
  return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QTextCharFormat codeFormat() {
  QTextCharFormat format;
  format.setFont(textFont(TextStyle::Mono), QTextCharFormat::FontPropertiesSpecifiedOnly);
  return format;
}

void styleWords(const QTextBlock& block) {
  QTextCursor cursor(block);
  QTextBlockFormat spacing;
  spacing.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
  const bool continuesList = block.textList() && block.previous().textList();
  spacing.setTopMargin(cursor.currentTable() || block.position() == 0 ? 0 : continuesList ? 4 : 10);
  spacing.setBottomMargin(0);
  cursor.mergeBlockFormat(spacing);

  // From the end, since removing an image moves what follows it.
  auto runs = block.textFormats();
  std::reverse(runs.begin(), runs.end());
  for (const auto& run : std::as_const(runs)) {
    cursor.setPosition(block.position() + run.start);
    cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
    if (run.format.isImageFormat()) {
      cursor.removeSelectedText();
    } else if (run.format.isAnchor()) {
      cursor.setCharFormat({});
    } else if (run.format.fontFixedPitch() || run.format.hasProperty(QTextFormat::FontFamilies)) {
      QTextCharFormat code = codeFormat();
      code.setBackground(color(Role::Raised));
      cursor.setCharFormat(code);
    }
  }
}

void styleTable(QTextTable& table) {
  // Qt's Markdown reader joins empty cells to their neighbours, but in a sparse table the gaps are the point.
  for (int row = 0; row < table.rows(); ++row) {
    for (int column = 0; column < table.columns(); ++column) table.splitCell(row, column, 1, 1);
  }
  QTextTableFormat format = table.format();
  format.setBorderCollapse(true);
  format.setBorder(1);
  format.setBorderBrush(color(Role::Line));
  format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
  format.setCellSpacing(0);
  format.setCellPadding(4);
  format.setTopMargin(10);
  format.setWidth(QTextLength(QTextLength::PercentageLength, 99));
  table.setFormat(format);
}

}  // namespace

Prose::Prose(QString markdown) : markdown_(std::move(markdown)) {
  setFont(textFont(TextStyle::Body));
  setFrameShape(QFrame::NoFrame);
  setOpenLinks(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setAutoFillBackground(false);
  // Nothing is left to scroll, so the wheel goes to the column around it.
  connect(verticalScrollBar(), &QScrollBar::rangeChanged, verticalScrollBar(),
          [this] { verticalScrollBar()->setRange(0, 0); });
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { choose(link.toString()); });
  connect(&Theme::instance(), &Theme::changed, this, &Prose::typeset);
  typeset();
}

void Prose::typeset() {
  // It is given to the view only when it is free of images, since laying one out would load it.
  auto* text = new QTextDocument(this);
  text->setDefaultFont(font());
  text->setDocumentMargin(0);
  text->setIndentWidth(22);
  text->setMarkdown(markdown_, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
  snippets_.clear();
  for (QTextBlock block = text->begin(); block.isValid(); block = block.next()) {
    isCodeBlock(block) ? styleCode(block) : styleWords(block);
  }
  for (QTextFrame* frame : text->rootFrame()->childFrames()) {
    if (auto* table = qobject_cast<QTextTable*>(frame)) styleTable(*table);
  }
  QTextDocument* const old = document()->parent() == this ? document() : nullptr;
  setDocument(text);
  delete old;
  setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  setAccessibleName(text->begin().text());
  setFocusPolicy(snippets_.empty() ? Qt::ClickFocus : Qt::StrongFocus);
  fitHeight();
}

void Prose::fitHeight() { setFixedHeight(static_cast<int>(std::ceil(document()->size().height())) + 1); }

void Prose::styleCode(const QTextBlock& block) {
  const auto languageOf = [](const QTextBlock& line) {
    return isCodeBlock(line) ? line.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage) : QString();
  };
  const bool isProgram = !languageOf(block).isEmpty();
  const bool continues = isProgram && languageOf(block.previous()) == languageOf(block);
  if (continues) {
    snippets_.back().text += u'\n' + block.text();
  } else {
    snippets_.push_back({block.text(), isProgram});
  }

  QTextBlockFormat panel;
  panel.setBackground(color(Role::Raised));
  panel.setNonBreakableLines(false);
  const bool followsCommand = !isProgram && isCodeBlock(block.previous());
  panel.setTopMargin(continues || block.position() == 0 ? 0 : followsCommand ? 3 : 10);
  panel.setBottomMargin(0);
  QTextCharFormat code = codeFormat();
  code.setAnchor(true);
  code.setAnchorHref(QString::number(snippets_.size() - 1));
  code.setForeground(color(isProgram ? Role::Text : Role::Accent));
  code.setToolTip(isProgram ? tr("Click to copy this program") : tr("Click to put this in the shell"));
  QTextCursor cursor(block);
  cursor.mergeBlockFormat(panel);
  cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
  cursor.setCharFormat(code);
}

// A command's whole strip takes a click, though only its letters are a link.
void Prose::mouseReleaseEvent(QMouseEvent* event) {
  QTextBrowser::mouseReleaseEvent(event);
  if (event->button() != Qt::LeftButton || textCursor().hasSelection() || !anchorAt(event->pos()).isEmpty())
    return;
  const QString link = cursorForPosition(event->pos()).charFormat().anchorHref();
  if (!link.isEmpty()) choose(link);
}

void Prose::choose(const QString& link) {
  const Snippet& snippet = snippets_.at(link.toUInt());
  if (!snippet.isProgram) return emit commandChosen(snippet.text);
  QGuiApplication::clipboard()->setText(snippet.text + u'\n');
  QToolTip::showText(QCursor::pos(), tr("Copied"), this);
}

void Prose::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fitHeight();
}

}  // namespace rowscope::ui
