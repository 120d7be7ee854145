// HBase's Thrift 1 service. Clients go by the methods' names and the fields' numbers.
// A column is `family:qualifier`, or a family alone. A read's timestamp is an upper bound that is left out.

namespace cpp rowscope.thrift.idl

typedef map<binary, binary> Extras

struct Version {
  1: binary value
  2: i64 timestamp
}

struct NamedVersion {
  1: binary column
  2: Version version
}

struct RowCells {
  1: binary row
  2: optional map<binary, Version> columns
  3: optional list<NamedVersion> sortedColumns
}

struct Family {
  1: binary name
  2: i32 maxVersions = 3
  3: string compression = "NONE"
  4: bool inMemory = false
  5: string bloomFilterType = "NONE"
  6: i32 bloomFilterVectorSize = 0
  7: i32 bloomFilterHashes = 0
  8: bool blockCacheEnabled = false
  9: i32 timeToLive = 2147483647
}

struct Region {
  1: binary startKey
  2: binary endKey
  3: i64 id
  4: binary name
  5: i8 version = 1
  6: binary host
  7: i32 port
}

struct Change {
  1: bool isDelete = false
  2: binary column
  3: binary value
  4: bool writeToWal = true
}

struct RowChanges {
  1: binary row
  2: list<Change> changes
}

struct Increment {
  1: binary table
  2: binary row
  3: binary column
  4: i64 amount
}

struct Append {
  1: binary table
  2: binary row
  3: list<binary> columns
  4: list<binary> values
}

struct ScanOptions {
  1: optional binary startRow
  2: optional binary stopRow
  3: optional i64 timestamp
  4: optional list<binary> columns
  5: optional i32 caching
  6: optional binary filter
  7: optional i32 batchSize
  8: optional bool sortColumns
  9: optional bool reversed
  10: optional bool cacheBlocks
}

exception IoError {
  1: string message
  2: bool canRetry
}

exception IllegalArgument {
  1: string message
}

exception AlreadyExists {
  1: string message
}

service Hbase {
  list<binary> getTableNames() throws (1: IoError io)
  map<binary, bool> getTableNamesWithIsTableEnabled() throws (1: IoError io)
  void createTable(1: binary table, 2: list<Family> families)
      throws (1: IoError io, 2: IllegalArgument illegal, 3: AlreadyExists exists)
  void deleteTable(1: binary table) throws (1: IoError io)
  void enableTable(1: binary table) throws (1: IoError io)
  void disableTable(1: binary table) throws (1: IoError io)
  bool isTableEnabled(1: binary table) throws (1: IoError io)
  map<binary, Family> getColumnDescriptors(1: binary table) throws (1: IoError io)
  list<Region> getTableRegions(1: binary table) throws (1: IoError io)
  Region getRegionInfo(1: binary metaRow) throws (1: IoError io)
  void compact(1: binary tableOrRegion) throws (1: IoError io)
  void majorCompact(1: binary tableOrRegion) throws (1: IoError io)
  string getClusterId()
  i32 getThriftServerType()

  list<Version> get(1: binary table, 2: binary row, 3: binary column, 4: Extras attributes)
      throws (1: IoError io)
  list<Version> getVer(1: binary table, 2: binary row, 3: binary column, 4: i32 versions, 5: Extras attributes)
      throws (1: IoError io)
  list<Version> getVerTs(1: binary table, 2: binary row, 3: binary column, 4: i64 timestamp,
      5: i32 versions, 6: Extras attributes) throws (1: IoError io)
  list<RowCells> getRow(1: binary table, 2: binary row, 3: Extras attributes) throws (1: IoError io)
  list<RowCells> getRowTs(1: binary table, 2: binary row, 3: i64 timestamp, 4: Extras attributes)
      throws (1: IoError io)
  list<RowCells> getRowWithColumns(1: binary table, 2: binary row, 3: list<binary> columns, 4: Extras attributes)
      throws (1: IoError io)
  list<RowCells> getRowWithColumnsTs(1: binary table, 2: binary row, 3: list<binary> columns,
      4: i64 timestamp, 5: Extras attributes) throws (1: IoError io)
  list<RowCells> getRows(1: binary table, 2: list<binary> rows, 3: Extras attributes) throws (1: IoError io)
  list<RowCells> getRowsTs(1: binary table, 2: list<binary> rows, 3: i64 timestamp, 4: Extras attributes)
      throws (1: IoError io)
  list<RowCells> getRowsWithColumns(1: binary table, 2: list<binary> rows, 3: list<binary> columns,
      4: Extras attributes) throws (1: IoError io)
  list<RowCells> getRowsWithColumnsTs(1: binary table, 2: list<binary> rows, 3: list<binary> columns,
      4: i64 timestamp, 5: Extras attributes) throws (1: IoError io)

  void mutateRow(1: binary table, 2: binary row, 3: list<Change> changes, 4: Extras attributes)
      throws (1: IoError io, 2: IllegalArgument illegal)
  void mutateRowTs(1: binary table, 2: binary row, 3: list<Change> changes, 4: i64 timestamp, 5: Extras attributes)
      throws (1: IoError io, 2: IllegalArgument illegal)
  void mutateRows(1: binary table, 2: list<RowChanges> rows, 3: Extras attributes)
      throws (1: IoError io, 2: IllegalArgument illegal)
  void mutateRowsTs(1: binary table, 2: list<RowChanges> rows, 3: i64 timestamp, 4: Extras attributes)
      throws (1: IoError io, 2: IllegalArgument illegal)
  void deleteAll(1: binary table, 2: binary row, 3: binary column, 4: Extras attributes)
      throws (1: IoError io)
  void deleteAllTs(1: binary table, 2: binary row, 3: binary column, 4: i64 timestamp, 5: Extras attributes)
      throws (1: IoError io)
  void deleteAllRow(1: binary table, 2: binary row, 3: Extras attributes) throws (1: IoError io)
  void deleteAllRowTs(1: binary table, 2: binary row, 3: i64 timestamp, 4: Extras attributes)
      throws (1: IoError io)
  i64 atomicIncrement(1: binary table, 2: binary row, 3: binary column, 4: i64 amount)
      throws (1: IoError io, 2: IllegalArgument illegal)
  void increment(1: Increment request) throws (1: IoError io)
  void incrementRows(1: list<Increment> requests) throws (1: IoError io)
  list<Version> append(1: Append request) throws (1: IoError io)
  bool checkAndPut(1: binary table, 2: binary row, 3: binary column, 5: binary value, 6: Change change,
      7: Extras attributes) throws (1: IoError io, 2: IllegalArgument illegal)

  i32 scannerOpenWithScan(1: binary table, 2: ScanOptions options, 3: Extras attributes)
      throws (1: IoError io)
  i32 scannerOpen(1: binary table, 2: binary start, 3: list<binary> columns, 4: Extras attributes)
      throws (1: IoError io)
  i32 scannerOpenTs(1: binary table, 2: binary start, 3: list<binary> columns, 4: i64 timestamp,
      5: Extras attributes) throws (1: IoError io)
  i32 scannerOpenWithStop(1: binary table, 2: binary start, 3: binary stop, 4: list<binary> columns,
      5: Extras attributes) throws (1: IoError io)
  i32 scannerOpenWithStopTs(1: binary table, 2: binary start, 3: binary stop, 4: list<binary> columns,
      5: i64 timestamp, 6: Extras attributes) throws (1: IoError io)
  i32 scannerOpenWithPrefix(1: binary table, 2: binary prefix, 3: list<binary> columns, 4: Extras attributes)
      throws (1: IoError io)
  list<RowCells> scannerGet(1: i32 id) throws (1: IoError io, 2: IllegalArgument illegal)
  list<RowCells> scannerGetList(1: i32 id, 2: i32 count) throws (1: IoError io, 2: IllegalArgument illegal)
  void scannerClose(1: i32 id) throws (1: IoError io, 2: IllegalArgument illegal)
}
