#pragma once

#include <QObject>
#include <QTimer>

#include <memory>
#include <optional>
#include <set>
#include <span>

#include "browse/catalog.h"
#include "connect/connect.h"
#include "monitor/snapshot.h"
#include "ui/session/job.h"

namespace rowscope::monitor {
class History;
}

namespace rowscope::ui {

class CommandLog;
class SampleTraffic;

/// One open cluster: its client, its one sampler, and what every page should agree on.
class Session : public QObject {
  Q_OBJECT

 public:
  enum class State : uint8_t {
    Opening,
    Failed,  ///< It never opened; open() tries again.
    Live,
    Lost,  ///< It stopped answering. Sampling goes on, and brings it back.
  };

  /// `address` is anything that --cluster takes. Empty is the user's own sandbox.
  explicit Session(const std::string& address);

  /// A cluster that no address leads to, such as a lesson's sandbox. `key` stands for its address, and
  /// `name` answers in the language of the moment.
  using Opener = std::function<Result<connect::Connection>(const api::Context&)>;
  Session(std::string key, std::function<QString()> name, Opener opener);
  ~Session() override;

  void open();
  State state() const { return state_; }

  /// Why the state is Failed or Lost.
  const Error& failure() const { return failure_; }

  const std::string& address() const { return address_; }
  QString name() const { return isGuest() ? guestName_() : nameOf(address_); }
  bool isGuest() const { return guestName_ != nullptr; }
  static QString nameOf(const std::string& address);
  const connect::Connection& connection() const { return connection_; }
  bool readOnly() const { return connection_.readOnly; }

  /// Null until the cluster has opened. Its calls block, so capture it in a Job's work.
  std::shared_ptr<client::Client> client() const { return connection_.client; }

  /// Null until the first sample.
  std::shared_ptr<const monitor::Snapshot> snapshot() const { return snapshot_; }

  /// All samples so far, those of earlier runs included. Null until the cluster has opened. Its calls block.
  std::shared_ptr<const monitor::History> history() const;

  /// Why samples are not reaching the cluster's history file, if they are not.
  const std::optional<Error>& historyTrouble() const { return historyTrouble_; }

  /// Nothing until the first answer. An error only if there never was a good one.
  const std::optional<Result<browse::Catalog>>& catalog() const { return catalog_; }

  /// Empty until the catalog is known.
  std::span<const browse::TableEntry> tables() const;

  /// Null if the catalog has no such table.
  const browse::TableEntry* table(const TableName& name) const;

  /// The table that the pages show. It may name one that the catalog is yet to list.
  const TableName& currentTable() const { return currentTable_; }
  void setCurrentTable(const TableName& name);

  /// Call after changing tables, so that the pages need not wait for the next poll.
  void refreshCatalog();

  SampleTraffic& sampleTraffic() { return *sampleTraffic_; }
  CommandLog& commandLog() { return *commandLog_; }

 signals:
  void stateChanged();
  void sampled();
  void catalogChanged();
  void currentTableChanged();

  /// Rows were written or removed wholesale, so those on screen are stale.
  void tableRewritten(const rowscope::TableName& table);

  /// Emit it to bring up a page, by its id in frame/pages.cpp. The page exists when the signal returns.
  void pageWanted(const QString& id);

  /// Emit it to make the window hold one more cluster, and show that page of it.
  void guestWanted(const std::shared_ptr<rowscope::ui::Session>& guest, const QString& pageId);

  /// Emit it to close this cluster's pages, a moment later, and go back to the cluster shown before.
  void closeWanted();

  /// Asks the Tables page for the current table's rows from `start` up to `stop`. An empty key is the edge.
  void rowsWanted(const rowscope::Bytes& start, const rowscope::Bytes& stop);

 private:
  struct Watch;

  void setState(State state);
  void sample();
  void accept(std::shared_ptr<const monitor::Snapshot> snapshot);

  std::string address_;
  std::function<QString()> guestName_;
  Opener opener_;
  State state_ = State::Opening;
  Error failure_{ErrorCode::Failed, {}};
  connect::Connection connection_;
  std::shared_ptr<Watch> watch_;
  std::shared_ptr<const monitor::Snapshot> snapshot_;
  std::optional<Error> historyTrouble_;
  std::set<TableName> servedTables_;
  std::optional<Result<browse::Catalog>> catalog_;
  TableName currentTable_;
  std::unique_ptr<SampleTraffic> sampleTraffic_;
  std::unique_ptr<CommandLog> commandLog_;
  QTimer sampleTimer_;
  QTimer catalogTimer_;
  Job openJob_;
  Job sampleJob_;
  Job catalogJob_;
};

}  // namespace rowscope::ui
