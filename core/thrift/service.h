#pragma once

#include "client/client.h"
#include "thrift/open_scans.h"
#include "thrift/translation.h"

namespace rowscope::thrift {

/// The methods of hbase.thrift, for any number of threads. They fail by throwing, as Thrift expects.
class Service final : public idl::HbaseIf {
 public:
  Service(std::shared_ptr<client::Client> client, std::stop_token stop)
      : client_(std::move(client)), context_{.stop = std::move(stop)} {}

  void getTableNames(Names& answer) override;
  void getTableNamesWithIsTableEnabled(std::map<Bytes, bool>& answer) override;
  void createTable(const Bytes& table, const std::vector<idl::Family>& families) override;
  void deleteTable(const Bytes& table) override;
  void enableTable(const Bytes& table) override;
  void disableTable(const Bytes& table) override;
  bool isTableEnabled(const Bytes& table) override;
  void getColumnDescriptors(std::map<Bytes, idl::Family>& answer, const Bytes& table) override;
  void getTableRegions(std::vector<idl::Region>& answer, const Bytes& table) override;
  void getRegionInfo(idl::Region& answer, const Bytes& metaRow) override;
  void compact(const Bytes& tableOrRegion) override;
  void majorCompact(const Bytes& tableOrRegion) override;
  void getClusterId(std::string& answer) override;
  int32_t getThriftServerType() override;

  void get(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column,
           const Extras& attributes) override;
  void getVer(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column, int32_t versions,
              const Extras& attributes) override;
  void getVerTs(Versions& answer, const Bytes& table, const Bytes& row, const Bytes& column,
                int64_t timestamp, int32_t versions, const Extras& attributes) override;
  void getRow(Rows& answer, const Bytes& table, const Bytes& row, const Extras& attributes) override;
  void getRowTs(Rows& answer, const Bytes& table, const Bytes& row, int64_t timestamp,
                const Extras& attributes) override;
  void getRowWithColumns(Rows& answer, const Bytes& table, const Bytes& row, const Names& columns,
                         const Extras& attributes) override;
  void getRowWithColumnsTs(Rows& answer, const Bytes& table, const Bytes& row, const Names& columns,
                           int64_t timestamp, const Extras& attributes) override;
  void getRows(Rows& answer, const Bytes& table, const Names& rows, const Extras& attributes) override;
  void getRowsTs(Rows& answer, const Bytes& table, const Names& rows, int64_t timestamp,
                 const Extras& attributes) override;
  void getRowsWithColumns(Rows& answer, const Bytes& table, const Names& rows, const Names& columns,
                          const Extras& attributes) override;
  void getRowsWithColumnsTs(Rows& answer, const Bytes& table, const Names& rows, const Names& columns,
                            int64_t timestamp, const Extras& attributes) override;

  void mutateRow(const Bytes& table, const Bytes& row, const std::vector<idl::Change>& changes,
                 const Extras& attributes) override;
  void mutateRowTs(const Bytes& table, const Bytes& row, const std::vector<idl::Change>& changes,
                   int64_t timestamp, const Extras& attributes) override;
  void mutateRows(const Bytes& table, const std::vector<idl::RowChanges>& rows,
                  const Extras& attributes) override;
  void mutateRowsTs(const Bytes& table, const std::vector<idl::RowChanges>& rows, int64_t timestamp,
                    const Extras& attributes) override;
  void deleteAll(const Bytes& table, const Bytes& row, const Bytes& column,
                 const Extras& attributes) override;
  void deleteAllTs(const Bytes& table, const Bytes& row, const Bytes& column, int64_t timestamp,
                   const Extras& attributes) override;
  void deleteAllRow(const Bytes& table, const Bytes& row, const Extras& attributes) override;
  void deleteAllRowTs(const Bytes& table, const Bytes& row, int64_t timestamp,
                      const Extras& attributes) override;
  int64_t atomicIncrement(const Bytes& table, const Bytes& row, const Bytes& column, int64_t amount) override;
  void increment(const idl::Increment& request) override;
  void incrementRows(const std::vector<idl::Increment>& requests) override;
  void append(Versions& answer, const idl::Append& request) override;
  bool checkAndPut(const Bytes& table, const Bytes& row, const Bytes& column, const Bytes& value,
                   const idl::Change& change, const Extras& attributes) override;

  int32_t scannerOpenWithScan(const Bytes& table, const idl::ScanOptions& options,
                              const Extras& attributes) override;
  int32_t scannerOpen(const Bytes& table, const Bytes& start, const Names& columns,
                      const Extras& attributes) override;
  int32_t scannerOpenTs(const Bytes& table, const Bytes& start, const Names& columns, int64_t timestamp,
                        const Extras& attributes) override;
  int32_t scannerOpenWithStop(const Bytes& table, const Bytes& start, const Bytes& stop, const Names& columns,
                              const Extras& attributes) override;
  int32_t scannerOpenWithStopTs(const Bytes& table, const Bytes& start, const Bytes& stop,
                                const Names& columns, int64_t timestamp, const Extras& attributes) override;
  int32_t scannerOpenWithPrefix(const Bytes& table, const Bytes& prefix, const Names& columns,
                                const Extras& attributes) override;
  void scannerGet(Rows& answer, int32_t id) override;
  void scannerGetList(Rows& answer, int32_t id, int32_t count) override;
  void scannerClose(int32_t id) override;

 private:
  void compactNamed(const Bytes& tableOrRegion, bool major);

  const std::shared_ptr<client::Client> client_;
  const api::Context context_;
  OpenScans scans_;
};

}  // namespace rowscope::thrift
