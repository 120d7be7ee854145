#include "ui/session/session.h"

#include <thread>

#include "client/await.h"
#include "monitor/monitor.h"
#include "ui/session/command_log.h"
#include "ui/session/sample_traffic.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr std::chrono::seconds kSandboxCatalogPace{2};

// New and dropped tables show in the samples, so only a change of families waits for the catalog's turn.
constexpr std::chrono::seconds kHBaseCatalogPace{30};

constexpr std::chrono::seconds kSamplePatience{6};
constexpr std::chrono::seconds kCatalogPatience{30};
constexpr std::chrono::seconds kClosingPatience{10};

/// Lives until a session's cluster and history have really closed, and their files are free.
using Tenancy = std::shared_ptr<const void>;

/// That of the session that ended last. For the GUI thread only.
Tenancy::weak_type& lastTenancy() {
  static Tenancy::weak_type last;
  return last;
}

void awaitEnd(const Tenancy::weak_type& tenancy, const api::Context& context) {
  const auto limit = api::SteadyClock::now() + kClosingPatience;
  while (!tenancy.expired() && !context.stop.stop_requested() && api::SteadyClock::now() < limit)
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

/// Closing a sandbox or a history writes to disk, so it must not happen on the thread that lets go last.
template <class Resource>
std::shared_ptr<Resource> closingInBackground(std::shared_ptr<Resource> resource, Tenancy tenancy) {
  Resource* const target = resource.get();
  return {
      target, [owner = std::move(resource), tenancy = std::move(tenancy)](Resource* /*target*/) mutable {
        inBackground([owner = std::move(owner), tenancy = std::move(tenancy)]() mutable { owner.reset(); });
      }};
}

/// Retries end in a timeout, which hides that the cluster is there and only lacks a master.
Error causeOfSilence(client::Client& client, Error timeout, const api::Context& context) {
  const auto status = client::await(client.cluster()->master(), api::GetClusterStatus{},
                                    context.within(std::chrono::seconds(1)));
  if (!status && status.error().code == ErrorCode::MasterNotRunning) return status.error();
  return timeout;
}

}  // namespace

struct Session::Watch {
  /// Blocks. A history file that cannot be had, as while another window writes it, gives way to a passing
  /// one.
  static Result<std::shared_ptr<Watch>> start(const connect::Connection& connection, bool kept,
                                              const Tenancy& tenancy) {
    std::filesystem::path file;
    if (kept) file = monitor::historyFileFor(connect::dataFolder(), connection.address);
    auto history = monitor::History::create(file);
    std::optional<Error> trouble;
    if (!history && kept) trouble = std::exchange(history, monitor::History::create()).error();
    if (!history) return history.error();
    return std::make_shared<Watch>(connection.client, closingInBackground(*std::move(history), tenancy),
                                   trouble, tenancy);
  }

  Watch(std::shared_ptr<client::Client> client, std::shared_ptr<monitor::History> history,
        std::optional<Error> trouble, const Tenancy& tenancy)
      : monitor(std::move(client), std::move(history)), trouble(std::move(trouble)), tenancy(tenancy) {}

  monitor::Monitor monitor;
  const std::optional<Error> trouble;
  const Tenancy::weak_type tenancy;
};

Session::Session(const std::string& address)
    : Session(address, {},
              [address](const api::Context& context) { return connect::open(address, context); }) {}

Session::Session(std::string key, std::function<QString()> name, Opener opener)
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

Session::~Session() {
  if (watch_ && !isGuest()) lastTenancy() = watch_->tenancy;
}

void Session::open() {
  setState(State::Opening);
  using Opened = std::pair<connect::Connection, std::shared_ptr<Watch>>;
  openJob_.run(
      [opener = opener_, guest = isGuest(),
       before = std::exchange(lastTenancy(), {})](const api::Context& context) -> Result<Opened> {
        // An edited profile opens again at once, and needs the files that it had.
        if (!guest) awaitEnd(before, context);
        RS_LET(auto opened, opener(context));
        const Tenancy tenancy = std::make_shared<char>();
        opened.client = closingInBackground(std::move(opened.client), tenancy);
        RS_LET(auto watch,
               Watch::start(opened, !guest && opened.kind != connect::AddressKind::Temporary, tenancy));
        return Opened(std::move(opened), std::move(watch));
      },
      [this](Result<Opened> opened) {
        if (!opened) {
          failure_ = opened.error();
          return setState(State::Failed);
        }
        std::tie(connection_, watch_) = *std::move(opened);
        sampleTimer_.setInterval(watch_->monitor.interval());
        catalogTimer_.setInterval(connection_.kind == connect::AddressKind::HBase ? kHBaseCatalogPace
                                                                                  : kSandboxCatalogPace);
        setState(State::Live);
        sample();
      });
}

QString Session::nameOf(const std::string& address) {
  if (address.empty()) return tr("My sandbox");
  return connect::kindOf(address) == connect::AddressKind::Temporary ? tr("Temporary sandbox")
                                                                     : toQString(address);
}

std::shared_ptr<const monitor::History> Session::history() const {
  return watch_ ? watch_->monitor.history() : nullptr;
}

std::span<const browse::TableEntry> Session::tables() const {
  if (!catalog_ || !*catalog_) return {};
  return (*catalog_)->tables;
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
        if (*catalog_ && !table(currentTable_))
          setCurrentTable(tables().empty() ? TableName() : tables().front().schema.name);
        if (changed) emit catalogChanged();
      });
}

void Session::setState(State state) {
  state_ = state;
  emit stateChanged();
}

void Session::sample() {
  sampleJob_.run(
      [watch = watch_, client = client()](const api::Context& context) {
        auto snapshot = watch->monitor.sample(context.within(kSamplePatience));
        if (!snapshot) snapshot = causeOfSilence(*client, snapshot.error(), context);
        return std::pair(std::move(snapshot),
                         watch->trouble ? watch->trouble : watch->monitor.historyFailure());
      },
      [this](auto sampled) {
        auto& [snapshot, trouble] = sampled;
        historyTrouble_ = std::move(trouble);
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
