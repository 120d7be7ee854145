#pragma once

#include <QTextBrowser>

#include <vector>

namespace rowscope::ui {

/// A lesson's Markdown, as tall as its text. It shows no image and follows no link, so it reaches no file.
/// A click on a line of a code block offers that command; one on a program, a block with a language, copies
/// it.
class Prose : public QTextBrowser {
  Q_OBJECT

 public:
  explicit Prose(QString markdown);

  QSize sizeHint() const override { return {200, height()}; }

 signals:
  void commandChosen(const QString& command);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Snippet {
    QString text;
    bool isProgram = false;
  };

  void typeset();
  void fitHeight();
  void styleCode(const QTextBlock& block);
  void choose(const QString& link);

  QString markdown_;
  std::vector<Snippet> snippets_;
};

}  // namespace rowscope::ui
