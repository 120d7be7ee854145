#include "ui/session/session.h"

#include "monitor/sampler.h"
#include "ui/session/command_log.h"
#include "ui/session/sample_traffic.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

struct Pace {
  std::chrono::seconds sample;
  std::chrono::seconds catalog;
};

constexpr Pace kSandboxPace{std::chrono::seconds(1), std::chrono::seconds(2)};

// Region servers report to HBase's master every 3 s. New and dropped tables show in those reports, so only
// a change of families waits for the catalog's turn.
constexpr Pace kHBasePace{std::chrono::seconds(3), std::chrono::seconds(30)};

constexpr std::chrono::seconds kSamplePatience{6};
constexpr std::chrono::seconds kCatalogPatience{30};

/// Closing a sandbox writes to disk, so it must not happen on the thread that lets go last.
std::shared_ptr<client::Client> closingInBackground(std::shared_ptr<client::Client> client) {
  client::Client* const target = client.get();
  return {target, [owner = std::move(client)](client::Client* /*target*/) mutable {
            inBackground([owner = std::move(owner)] {});
          }};
}

}  // namespace

struct Session::Watch {
  explicit Watch(std::shared_ptr<client::Client> client) : sampler(std::move(client)) {}

  monitor::Sampler sampler;
};

Session::Session(const std::string& address)
    : Session(address, {},
              [address](const api::Context& context) { return connect::open(address, context); }) {}

Session::Session(std::string key, QString name, Opener opener)
    : address_(std::move(key)),
      guestName_(std::move(name)),
      opener_(std::move(opener)),
      sampleTraffic_(std::make_unique<SampleTraffic>(*this)),
      commandLog_(std::make_unique<CommandLog>(*this)) {
  sampleTimer_.setSingleShot(true);
  catalogTimer_.setSingleShot(true);
  connect(&sampleTimer_, &QTimer::timeout, this, &Session::sample);
  connect(&catalogTimer_, &QTimer::timeout, this, &Session::refreshCatalog);
  open();
}

Session::~Session() = default;

void Session::open() {
  setState(State::Opening);
  openJob_.run(
      [opener = opener_](const api::Context& context) -> Result<connect::Connection> {
        RS_LET(auto opened, opener(context));
        opened.client = closingInBackground(std::move(opened.client));
        return opened;
      },
      [this](Result<connect::Connection> opened) {
        if (!opened) {
          failure_ = opened.error();
          return setState(State::Failed);
        }
        connection_ = *std::move(opened);
        watch_ = std::make_shared<Watch>(connection_.client);
        const Pace pace = connection_.kind == connect::AddressKind::HBase ? kHBasePace : kSandboxPace;
        sampleTimer_.setInterval(pace.sample);
        catalogTimer_.setInterval(pace.catalog);
        setState(State::Live);
        sample();
      });
}

QString Session::nameOf(const std::string& address) {
  if (address.empty()) return tr("My sandbox");
  return connect::kindOf(address) == connect::AddressKind::Temporary ? tr("Temporary sandbox")
                                                                     : toQString(address);
}

const browse::TableEntry* Session::table(const TableName& name) const {
  return catalog_ && *catalog_ ? (*catalog_)->find(name) : nullptr;
}

void Session::setCurrentTable(const TableName& name) {
  if (std::exchange(currentTable_, name) != name) emit currentTableChanged();
}

void Session::refreshCatalog() {
  // A sample can be a few seconds old, so the table in view is always asked for its state.
  std::set<TableName> enabled = servedTables_;
  enabled.erase(currentTable_);
  catalogJob_.run(
      [client = client(), enabled = std::move(enabled)](const api::Context& context) {
        return browse::readCatalog(*client, enabled, context.within(kCatalogPatience));
      },
      [this](Result<browse::Catalog> read) {
        catalogTimer_.start();
        const bool hadOne = catalog_ && *catalog_;
        if (hadOne && !read) return;
        const bool changed = !hadOne || *read != **catalog_;
        catalog_ = std::move(read);
        if (*catalog_ && !table(currentTable_)) {
          const auto& tables = (*catalog_)->tables;
          setCurrentTable(tables.empty() ? TableName() : tables.front().schema.name);
        }
        if (changed) emit catalogChanged();
      });
}

void Session::setState(State state) {
  state_ = state;
  emit stateChanged();
}

void Session::sample() {
  sampleJob_.run(
      [watch = watch_](const api::Context& context) {
        return watch->sampler.sample(context.within(kSamplePatience));
      },
      [this](Result<std::shared_ptr<const monitor::Snapshot>> snapshot) {
        sampleTimer_.start();
        if (snapshot) {
          accept(*std::move(snapshot));
        } else {
          failure_ = snapshot.error();
          setState(State::Lost);
        }
        if (!catalog_ && !catalogJob_.running()) refreshCatalog();
      });
}

void Session::accept(std::shared_ptr<const monitor::Snapshot> snapshot) {
  snapshot_ = std::move(snapshot);
  std::set<TableName> served;
  for (const auto& region : snapshot_->regions) served.insert(served.end(), region.table);
  const bool tablesChanged = served != servedTables_;
  servedTables_ = std::move(served);
  if (tablesChanged || state_ == State::Lost) refreshCatalog();
  if (state_ == State::Lost) setState(State::Live);
  emit sampled();
}

}  // namespace rowscope::ui
