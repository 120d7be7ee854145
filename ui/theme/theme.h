#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

namespace rowscope::ui {

enum class Scheme : uint8_t { Light, Dark };

/// What a colour is for. Ask for it while painting, so that a change of scheme needs no more than a repaint.
enum class Role : uint8_t {
  Chrome,   ///< Behind the navigation and table headers.
  Surface,  ///< Behind pages.
  Raised,   ///< Hovered rows, tracks and badges.
  Line,     ///< Hairlines.
  Outline,  ///< The edges of controls.
  Text,
  Dim,       ///< Captions and explanations.
  Disabled,  ///< The only text that may fall short of a 4.5:1 contrast.
  Accent,
  OnAccent,
  Selection,
  Marked,  ///< Behind selected text.
  Good,
  Warning,
  Danger,
};

enum class TextStyle : uint8_t { Body, Strong, Caption, Heading, Title, Figure, Mono };

constexpr int kRadius = 6;
constexpr int kControlHeight = 30;
constexpr int kRowHeight = 28;

QColor color(Role role);

/// A part of the way from one colour to another.
QColor mixed(const QColor& from, const QColor& to, double part);

/// A colour faded into the surface, as a background for text of that colour.
QColor wash(const QColor& strong);

/// A colour per entity, such as a server. They stay apart for colour-blind eyes, and repeat after eight.
QColor seriesColor(int index);

QFont textFont(TextStyle style);

/// The application's look.
class Theme : public QObject {
  Q_OBJECT

 public:
  static Theme& instance();

  /// The first call also installs the style and the fonts.
  void apply(Scheme scheme);
  Scheme scheme() const { return scheme_; }

 signals:
  /// For those who must keep a colour, as charts do.
  void changed();

 private:
  Scheme scheme_ = Scheme::Light;
  bool installed_ = false;
};

}  // namespace rowscope::ui
