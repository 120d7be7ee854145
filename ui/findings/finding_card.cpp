#include "ui/findings/finding_card.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "monitor/remedy.h"
#include "ui/monitor/finding_notice.h"
#include "ui/monitor/monitor_text.h"
#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

/// Commands on a tinted ground. A long remedy shows its first lines; Copy takes them all.
class CommandsLabel : public Label {
 public:
  CommandsLabel() : Label({}, TextStyle::Mono) {
    setWordWrap(true);
    setMinimumWidth(1);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setContentsMargins(10, 7, 10, 7);
  }

  static QString abridged(const std::string& commands) {
    constexpr int kMostLines = 6;
    const QStringList lines = toQString(commands).trimmed().split('\n');
    return lines.mid(0, kMostLines).join('\n') +
           (lines.size() > kMostLines ? QStringLiteral("\n…") : QString());
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QPainter painter(this);
    paintPanel(painter, rect(), color(Role::Chrome), Qt::transparent, kRadius);
    painter.end();
    Label::paintEvent(event);
  }
};

}  // namespace

FindingCard::FindingCard(MonitorPage& page)
    : Card(row({}, 12)),
      page_(page),
      icon_(new IconView(20)),
      title_(named("title", paragraph({}, TextStyle::Heading))),
      kind_(named("kind", new Badge)),
      evidence_(named("evidence", paragraph({}))),
      remedy_(named("remedy", paragraph({}))),
      commands_(named("commands", new CommandsLabel)),
      apply_(named("apply", button(tr("Apply…"), "magic", ButtonKind::Primary))),
      copy_(named("copy", button(tr("Copy"), "clipboard"))),
      heat_(named("onHeatMap", button(tr("Heat map"), "grid-3x3-gap", ButtonKind::Quiet))),
      rows_(named("inTable", button(tr("Rows"), "table", ButtonKind::Quiet))),
      tester_(named("inTester", button(tr("RowKey tester"), "key", ButtonKind::Quiet))) {
  QBoxLayout* words = row({{column({captionLabel(tr("Evidence")), evidence_, Stretch{}}, 2), 1},
                           {column({captionLabel(tr("What to do")), remedy_, Stretch{}}, 2), 1}},
                          24);
  layout()->addWidget(boxed(row({column({icon_, Stretch{}}),
                                 {column({row({{title_, 1}, kind_}), words, commands_,
                                          row({apply_, copy_, Stretch{}, heat_, rows_, tester_})},
                                         10),
                                  1}},
                                12)));

  connect(apply_, &QPushButton::clicked, this, &FindingCard::askToApply);
  connect(copy_, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(finding_.commands.empty() ? remedy_->text()
                                                                    : toQString(finding_.commands));
    page_.banner().showMessage(Role::Good, tr("Copied"));
  });
  connect(heat_, &QPushButton::clicked, this, [this] {
    emit page_.session().pageWanted(QStringLiteral("heat"));
    emit page_.timeline().heatWanted(finding_.table, measureShowing(finding_, *page_.shown()));
  });
  connect(rows_, &QPushButton::clicked, this,
          [this] { page_.showRows(finding_.table, finding_.startKey, finding_.endKey); });
  connect(tester_, &QPushButton::clicked, this, [this] { page_.testKeys(finding_.table, {}, {}); });
}

void FindingCard::display(const monitor::Finding& finding) {
  finding_ = finding;
  const Role role = findingRole(finding);
  icon_->setIcon(icon(role == Role::Danger ? "exclamation-octagon-fill" : "exclamation-triangle-fill", role));
  title_->setText(MonitorText::title(finding));
  kind_->setText(QLatin1String(wordingOf(finding.cause).kind));
  kind_->setRole(role);
  if (!evidence_->hasSelectedText()) evidence_->setText(MonitorText::evidence(finding));
  remedy_->setText(MonitorText::remedy(finding));
  commands_->setText(CommandsLabel::abridged(finding.commands));
  commands_->setHidden(finding.commands.empty());
  apply_->setHidden(finding.steps.empty());
  apply_->setEnabled(page_.canChange());
  apply_->setToolTip(page_.whyNoChange());
  heat_->setHidden(finding.table.text().empty());
  for (QPushButton* lead : {rows_, tester_}) lead->setHidden(!page_.canReach(finding.table));
  setAccessibleName(title_->text());
}

void FindingCard::askToApply() {
  Session& session = page_.session();
  const Dialog* dialog = askToConfirm(
      window(),
      {.title = tr("Apply this remedy?"),
       .consequence = remedy_->text() + QStringLiteral("\n\n") + CommandsLabel::abridged(finding_.commands),
       .cluster = session.name(),
       .confirmText = tr("Apply"),
       .destructive = false,
       .work = session.commandLog().logged(
           tr("Apply a remedy"), monitor::requestsFor(finding_.steps),
           [client = session.client(), finding = finding_](const api::Context& context) {
             return monitor::applyRemedy(*client, finding, context);
           })});
  connect(dialog, &Dialog::accepted, &page_, [&banner = page_.banner()] {
    banner.showMessage(Role::Good,
                       tr("The remedy was applied. The finding goes once the figures show its effect."));
  });
}

}  // namespace rowscope::ui
