#include "ui/theme/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

#include "ui/theme/style.h"

namespace rowscope::ui {
namespace {

struct Shades {
  QRgb light;
  QRgb dark;
};

constexpr std::array<Shades, 15> kRoleShades = {{
    {0xF5F6F8, 0x16181C},  // Chrome
    {0xFFFFFF, 0x1D2025},  // Surface
    {0xECEEF2, 0x292D34},  // Raised
    {0xE4E7EC, 0x2D3139},  // Line
    {0xCDD2DB, 0x434955},  // Outline
    {0x1A1F29, 0xE6E8EC},  // Text
    {0x596273, 0xA0A8B5},  // Dim
    {0xA3AAB6, 0x646B77},  // Disabled
    {0x2359D6, 0x82ACFF},  // Accent
    {0xFFFFFF, 0x0E1626},  // OnAccent
    {0xE3EBFC, 0x26344F},  // Selection
    {0xC9DAFB, 0x34496F},  // Marked
    {0x14713A, 0x5FCB8A},  // Good
    {0x8F5400, 0xE8B04F},  // Warning
    {0xBE2626, 0xFF8F88},  // Danger
}};

constexpr std::array<Shades, 8> kSeriesShades = {{
    {0x2F6BE4, 0x6FA0FF},
    {0xE08600, 0xF0AE4A},
    {0x0A9A78, 0x45C9A5},
    {0xC45C9C, 0xE38FC2},
    {0x3BA7D9, 0x7FD1F5},
    {0xCF4F1E, 0xF5875C},
    {0x7556C9, 0xAE97F2},
    {0x6F7887, 0xA8B0BD},
}};

QColor shade(const Shades& shades) {
  return QColor(Theme::instance().scheme() == Scheme::Dark ? shades.dark : shades.light);
}

QPalette makePalette() {
  QPalette palette;
  const auto assign = [&](Role role, std::initializer_list<QPalette::ColorRole> targets) {
    for (const auto target : targets) palette.setColor(target, color(role));
  };
  assign(Role::Surface, {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::Light});
  assign(Role::Chrome, {QPalette::AlternateBase, QPalette::ToolTipBase});
  assign(Role::Line, {QPalette::Midlight, QPalette::Mid});
  assign(Role::Outline, {QPalette::Dark, QPalette::Shadow});
  assign(Role::Text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                      QPalette::HighlightedText});
  assign(Role::Dim, {QPalette::PlaceholderText});
  assign(Role::Marked, {QPalette::Highlight});
  assign(Role::Accent, {QPalette::Link, QPalette::LinkVisited});
  assign(Role::Danger, {QPalette::BrightText});
  palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, color(Role::Disabled));
  // A read-only form is still there to be read.
  for (const auto text : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(QPalette::Disabled, text, color(Role::Dim));
  }
  return palette;
}

QFont makeFont(const QString& family, int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font;
  font.setFamilies({family, QStringLiteral("Noto Sans CJK SC")});
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferVerticalHinting);
  // Ligatures would draw the bytes != and => as one sign, and 0x40 with a times sign.
  font.setStyleStrategy(QFont::PreferNoShaping);
  return font;
}

QFont makeMonoFont() {
  QFont font = makeFont(QStringLiteral("JetBrains Mono"), 12);
  font.setStyleHint(QFont::Monospace, font.styleStrategy());
  return font;
}

}  // namespace

QColor color(Role role) { return shade(kRoleShades.at(static_cast<size_t>(role))); }

QColor mixed(const QColor& from, const QColor& to, double part) {
  const auto channel = [part](int a, int b) { return a + qRound((b - a) * part); };
  return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor wash(const QColor& strong) { return mixed(color(Role::Surface), strong, 0.11); }

QColor seriesColor(int index) {
  return shade(kSeriesShades.at(static_cast<size_t>(index) % kSeriesShades.size()));
}

QFont textFont(TextStyle style) {
  static const QString kFace = QStringLiteral("Inter");
  static const std::array kFonts = {makeFont(kFace, 13),
                                    makeFont(kFace, 13, QFont::DemiBold),
                                    makeFont(kFace, 12),
                                    makeFont(kFace, 15, QFont::DemiBold),
                                    makeFont(kFace, 20, QFont::DemiBold),
                                    makeFont(kFace, 20, QFont::DemiBold),
                                    makeMonoFont()};
  return kFonts.at(static_cast<size_t>(style));
}

Theme& Theme::instance() {
  static Theme theme;
  return theme;
}

void Theme::apply(Scheme scheme) {
  scheme_ = scheme;
  if (!installed_) {
    installed_ = true;
    QApplication::setStyle(new Style);
    QApplication::setFont(textFont(TextStyle::Body));
    QToolTip::setFont(textFont(TextStyle::Caption));
  }
  const QPalette palette = makePalette();
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  emit changed();
}

}  // namespace rowscope::ui
