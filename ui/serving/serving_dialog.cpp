#include "ui/serving/serving_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/session/session.h"
#include "ui/widgets/dialog.h"

namespace rowscope::ui {
namespace {

QLineEdit* addressLine(const char* name) {
  QLineEdit* line = named(name, monoEdit());
  line->setReadOnly(true);
  return line;
}

QBoxLayout* copyableField(const QString& caption, QLineEdit* line) {
  line->setAccessibleName(caption);
  QToolButton* copy = iconButton("clipboard", ServingDialog::tr("Copy: %1").arg(caption));
  QObject::connect(copy, &QToolButton::clicked, line,
                   [line] { QGuiApplication::clipboard()->setText(line->text()); });
  return field(caption, row({{line, 1}, copy}, 4));
}

}  // namespace

ServingDialog::ServingDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      serving_(Serving::of(session)),
      freePorts_(named("freePorts", new QCheckBox(tr("Use any free ports instead of HBase's usual ones")))),
      java_(addressLine("javaAddress")),
      python_(addressLine("pythonAddress")),
      rowscope_(addressLine("rowscopeAddress")),
      jmx_(addressLine("jmxAddress")),
      addresses_(boxed(column({copyableField(tr("Java, Go and the HBase shell"), java_),
                               copyableField(tr("Python, with happybase"), python_),
                               copyableField(tr("Another Rowscope"), rowscope_),
                               copyableField(tr("The first region server's counters"), jmx_)},
                              12))),
      banner_(new Banner),
      toggle_(named("toggleServing", button({}, nullptr, ButtonKind::Primary))) {
  setWindowTitle(tr("Serve HBase clients"));
  auto* close = named("close", button(tr("Close")));
  Label* explanation =
      hint(tr("Programs written for Apache HBase run on this sandbox unchanged, and their requests show in "
              "the monitor. "
              "Only programs on this computer can connect, and they need no login."));
  explanation->setFixedWidth(520);
  frameDialog(*this, windowTitle(),
              column({explanation, freePorts_, addresses_, banner_, row({Stretch{}, close, toggle_})}, 16));
  layout()->setSizeConstraint(QLayout::SetFixedSize);
  toggle_->setDefault(true);

  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  connect(toggle_, &QPushButton::clicked, this, &ServingDialog::toggle);
  connect(&serving_, &Serving::changed, this, &ServingDialog::refresh);
  connect(&session, &QObject::destroyed, this, [this] { delete this; });
  refresh();
}

void ServingDialog::toggle() {
  if (serving_.addresses()) return serving_.setDoors(nullptr);
  if (job_.running()) return;
  job_.run([client = session_.client(), freePorts = freePorts_->isChecked()](
               const api::Context&) { return Serving::openDoors(client->cluster(), freePorts); },
           [this](Result<std::shared_ptr<host::Doors>> doors) {
             if (!doors) return banner_->showError(doors.error());
             serving_.setDoors(*std::move(doors));
           });
}

void ServingDialog::refresh() {
  const host::DoorAddresses* doors = serving_.addresses();
  toggle_->setText(doors ? tr("Stop serving") : tr("Start serving"));
  freePorts_->setVisible(!doors);
  addresses_->setVisible(doors != nullptr);
  banner_->hide();
  if (!doors) return;

  const QString host = QString::fromStdString(doors->host);
  const int zooKeeper = doors->zooKeeperPort.value_or(0);
  const bool usual = doors->zooKeeperOnUsualPort;
  java_->setText(QStringLiteral("hbase.zookeeper.quorum=") +
                 (usual ? host : QStringLiteral("%1:%2").arg(host).arg(zooKeeper)));
  python_->setText(
      QStringLiteral("happybase.Connection(\"%1\", %2)").arg(host).arg(doors->thriftPort.value_or(0)));
  rowscope_->setText(QStringLiteral("grpc://%1:%2").arg(host).arg(doors->grpcPort.value_or(0)));
  jmx_->setText(doors->jmxPorts.empty()
                    ? QString()
                    : QStringLiteral("http://%1:%2/jmx").arg(host).arg(doors->jmxPorts.front()));
  if (!usual) {
    banner_->showMessage(
        Role::Warning, tr("Not on ZooKeeper's usual port"),
        tr("A program that names only %1 dials port 2181, and does not reach this sandbox. Give it port %2.")
            .arg(host)
            .arg(zooKeeper));
  }
}

}  // namespace rowscope::ui
