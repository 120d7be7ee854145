#include "sandbox/settings/setting_meanings.h"

#include <map>

namespace rowscope::sandbox {

Phrase meaningOfSetting(std::string_view name) {
  static const std::map<std::string_view, Phrase> kMeanings = {
      {"rowscope.regionserver.heap.size",
       Phrase::tr(
           "Bytes of memory that one region server divides between its MemStores and its block cache.")},
      {"hbase.regionserver.global.memstore.size",
       Phrase::tr("The share of a server's memory for MemStores. Writes wait while it is used up.")},
      {"hbase.regionserver.global.memstore.size.lower.limit",
       Phrase::tr("How full the MemStores' share may get before the largest is flushed.")},
      {"hfile.block.cache.size", Phrase::tr("The share of a server's memory for its block cache.")},
      {"hbase.hregion.memstore.flush.size",
       Phrase::tr("A region is flushed when its MemStores hold this many bytes.")},
      {"hbase.hregion.memstore.block.multiplier",
       Phrase::tr("Writes to a region wait while its MemStores hold this many times the flush size.")},
      {"hbase.regionserver.optionalcacheflushinterval",
       Phrase::tr("A region is flushed when its oldest unflushed write is this many milliseconds old. 0 "
                  "turns that off.")},
      {"hbase.regionserver.hlog.blocksize",
       Phrase::tr("Times the roll multiplier, the size in bytes at which a server starts a new WAL file.")},
      {"hbase.regionserver.logroll.multiplier",
       Phrase::tr("The share of the WAL block size at which a server starts a new WAL file.")},
      {"hbase.regionserver.maxlogs",
       Phrase::tr(
           "With more WAL files than this, a server flushes the regions that keep the oldest one alive.")},
      {"hbase.regionserver.compaction.enabled", Phrase::tr("Whether stores compact of their own accord.")},
      {"hbase.hstore.compaction.min", Phrase::tr("The fewest files that a minor compaction merges.")},
      {"hbase.hstore.compaction.max", Phrase::tr("The most files that a minor compaction merges.")},
      {"hbase.hstore.compaction.ratio", Phrase::tr("A file joins a minor compaction if it is at most this "
                                                   "many times the size of the others together.")},
      {"hbase.hstore.compaction.min.size", Phrase::tr("Files that together are smaller than this are merged "
                                                      "whatever their ratio. 0 means the flush size.")},
      {"hbase.hstore.compaction.max.size", Phrase::tr("The most bytes that a minor compaction merges.")},
      {"hbase.hregion.majorcompaction", Phrase::tr("A store is rewritten whole when its oldest file is this "
                                                   "many milliseconds old. 0 turns that off.")},
      {"hbase.hstore.blockingStoreFiles",
       Phrase::tr("With more files than this in a store, its region's next flush waits for a compaction.")},
      {"hbase.hregion.max.filesize",
       Phrase::tr("A region splits when its files are larger than this. A table's only region on a server "
                  "splits at twice the flush size.")},
      {"hbase.table.max.rowsize",
       Phrase::tr("A read that needs a row whole fails if the row has more bytes than this.")},
      {"hbase.server.keyvalue.maxsize", Phrase::tr("A larger cell is refused. 0 turns the check off.")},
      {"hbase.table.sanity.checks", Phrase::tr("Whether a table is refused a flush size, a file size or a "
                                               "block size that is too small for real work.")},
      {"hbase.balancer.period",
       Phrase::tr("The balancer runs after this many milliseconds, and at most once a second.")},
      {"hbase.client.scanner.timeout.period",
       Phrase::tr("A scanner is closed after this many milliseconds without a call.")},
      {"hbase.server.scanner.max.result.size",
       Phrase::tr("The most bytes in one answer to a scan or a batch.")},
      {"rowscope.regionserver.sampling.limit",
       Phrase::tr("About how many keys a server notes in a second, and how many calls of each kind it times. "
                  "0 turns both off.")},
      {"hbase.server.hashNonce.gracePeriod",
       Phrase::tr("For how many milliseconds a server recognises a repeated increment or append.")},
  };
  const auto found = kMeanings.find(name);
  return found == kMeanings.end() ? Phrase() : found->second;
}

}  // namespace rowscope::sandbox
