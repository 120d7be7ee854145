#include "ui/inside/live_picture.h"

#include <algorithm>

#include "ui/inside/hfile_window.h"
#include "ui/inside/inside_text.h"
#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

LivePicture::LivePicture(Session& session)
    : session_(session),
      model_(session),
      picture_(named("picture", new InsidePicture)),
      scroller_(new QScrollArea),
      state_(new StateView(scroller_)),
      table_(named("pictureTable", new QComboBox)),
      clock_(named("clockAhead", new Badge({}, Role::Accent))),
      paused_(named("paused", new Badge(tr("Paused"), Role::Warning))),
      status_(named("status", new ElidedLabel({}, TextStyle::Caption, Role::Dim))),
      name_(named("partName", new ElidedLabel({}, TextStyle::Strong))),
      purpose_(hint({})),
      open_(named("open", button(tr("Open"), "box-arrow-up-right"))) {
  scroller_->setWidget(picture_);
  scroller_->setWidgetResizable(true);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setFocusPolicy(Qt::NoFocus);
  table_->setAccessibleName(tr("The table to show"));
  table_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  table_->setMinimumContentsLength(12);
  purpose_->setAlignment(Qt::AlignTop);
  purpose_->setFixedHeight(2 * purpose_->fontMetrics().lineSpacing() + 4);
  setLayout(column({row({paused_, clock_, {status_, 1}, table_}),
                    {new Card(column({state_}), 0), 1},
                    row({{column({name_, purpose_}, 0), 1}, open_})},
                   6));
  paused_->hide();
  clock_->hide();
  state_->showLoading(tr("Looking inside…"));

  connect(&model_, &InsideModel::outlineChanged, this, &LivePicture::showLive);
  connect(picture_, &InsidePicture::selectionChanged, this, &LivePicture::describeSelection);
  connect(picture_, &InsidePicture::opened, this, &LivePicture::open);
  connect(picture_, &InsidePicture::wantsInView, this, [this](const QRect& area) {
    scroller_->ensureVisible(area.center().x(), area.top() + 20, 40, 70);
  });
  connect(open_, &QPushButton::clicked, this, [this] {
    if (const auto& part = picture_->selected()) open(*part);
  });
  connect(table_, &QComboBox::currentIndexChanged, this, [this](int index) {
    model_.setTable(index > 0 ? std::optional<TableName>(table_->currentText().toStdString()) : std::nullopt);
  });
  connect(&session, &Session::catalogChanged, this, &LivePicture::listTables);
  listTables();
  describeSelection();
}

void LivePicture::showEvent(QShowEvent* /*event*/) { model_.setWatched(true); }

void LivePicture::hideEvent(QHideEvent* /*event*/) { model_.setWatched(false); }

void LivePicture::listTables() {
  const QString chosen = table_->currentText();
  table_->clear();
  table_->addItem(tr("All tables"));
  for (const browse::TableEntry& entry : session_.tables())
    table_->addItem(toQString(entry.schema.name.text()));
  table_->setCurrentIndex(std::max(0, table_->findText(chosen)));
}

void LivePicture::freeze(const api::ClusterOutline& outline, const TraceLights& lights) {
  frozen_ = true;
  draw(outline);
  picture_->setLights(lights);
}

void LivePicture::goLive() {
  frozen_ = false;
  picture_->setLights(std::nullopt);
  showLive();
}

void LivePicture::showLive() {
  const auto& outline = model_.outline();
  if (frozen_ || !outline) return;
  if (!*outline) return state_->showError(outline->error(), [this] { model_.refresh(); });
  draw(**outline);
}

void LivePicture::draw(const api::ClusterOutline& outline) {
  picture_->setOutline(outline);
  state_->showContent();
  paused_->setVisible(outline.paused);
  clock_->setVisible(outline.clockAheadMs > 0);
  clock_->setText(tr("Clock +%1").arg(InsideText::span(outline.clockAheadMs)));
  table_->setDisabled(frozen_);
  QString status = tr("Live");
  if (outline.paused)
    status =
        outline.waiting.empty()
            ? tr("No work is waiting")
            : tr("Next of %1: %2").arg(outline.waiting.size()).arg(InsideText::task(outline.waiting.front()));
  if (std::ranges::none_of(outline.masters, &api::MasterOutline::active))
    status = tr("No master: open regions serve, but none is split or recovered");
  status_->setText(frozen_ ? tr("As it was during the request") : status);
  emit drawn();
}

void LivePicture::describeSelection() {
  const auto& part = picture_->selected();
  name_->setText(part ? InsideText::name(*part) : tr("Choose any part"));
  purpose_->setText(part ? InsideText::purpose(part->kind)
                         : tr("Double-click to see what it holds. Orange parts are in memory; blue and "
                              "violet ones are on the disk."));
  open_->setEnabled(part.has_value());
}

void LivePicture::open(const InsidePart& part) {
  if (part.kind == InsidePart::Kind::File) {
    (new HFileWindow(this, InsideText::name(part),
                     inside::HFileSource::inSandbox(session_.client(), part.file)))
        ->show();
  } else {
    (new ContentsWindow(this, session_.client(), part, PartContents::of(part, picture_->outline())))->show();
  }
}

}  // namespace rowscope::ui
