#include "ui/monitor/chart_export.h"

#include <QBuffer>
#include <QMenu>
#include <QPainter>

#include "files/user_file.h"
#include "ui/theme/icons.h"
#include "ui/widgets/file_chooser.h"

namespace rowscope::ui {

ChartExport::ChartExport(const QString& fileStem, QWidget& picture, std::function<Figures()> figures,
                         Banner& banner)
    : picture_(picture), figures_(std::move(figures)), banner_(banner) {
  setIcon(ui::icon("download"));
  setAutoRaise(true);
  setToolTip(tr("Export"));
  setAccessibleName(toolTip());
  auto* formats = new QMenu(this);
  formats->addAction(ui::icon("image"), tr("Picture (PNG)…"), this, [this, fileStem] {
    chooseFile(this, tr("Export the picture"), tr("Pictures (*.png)"), fileStem + ".png",
               [this](const QString& path) { savePng(path); });
  });
  formats->addAction(ui::icon("table"), tr("Figures (CSV)…"), this, [this, fileStem] {
    chooseFile(this, tr("Export the figures"), tr("CSV files (*.csv)"), fileStem + ".csv",
               [this](const QString& path) { saveCsv(path); });
  });
  connect(this, &QToolButton::clicked, this,
          [this, formats] { formats->popup(mapToGlobal(rect().bottomLeft())); });
}

void ChartExport::savePng(const QString& path) {
  const auto legend = legend_ ? legend_() : std::vector<Callout::Line>();
  const int lineHeight = QFontMetrics(textFont(TextStyle::Caption)).height() + 4;
  // Twice as fine as the screen, for slides and reports.
  QImage image((picture_.size() + QSize(0, lineHeight * static_cast<int>(legend.size()))) * 2,
               QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  image.fill(color(Role::Surface));
  picture_.render(&image);
  QPainter painter(&image);
  painter.setFont(textFont(TextStyle::Caption));
  painter.setPen(color(Role::Text));
  QRect line(30, picture_.height(), picture_.width() - 30, lineHeight);
  for (const Callout::Line& entry : legend) {
    paintPanel(painter, {16, line.center().y() - 3, 8, 8}, entry.dot, Qt::transparent, 4);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, entry.name);
    line.translate(0, lineHeight);
  }
  painter.end();
  save(path, [image](const api::Context& /*context*/) -> Result<std::string> {
    QBuffer encoded;
    if (!image.save(&encoded, "PNG")) return Error(ErrorCode::Failed, "The picture could not be encoded");
    return encoded.data().toStdString();
  });
}

void ChartExport::saveCsv(const QString& path) { save(path, figures_()); }

void ChartExport::save(const QString& path, Figures content) {
  banner_.save(
      path,
      [content = std::move(content)](const std::string& file, const api::Context& context) -> Result<void> {
        RS_LET(const std::string bytes, content(context));
        return files::save(file, bytes);
      });
}

}  // namespace rowscope::ui
