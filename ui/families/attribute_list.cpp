#include "ui/families/attribute_list.h"

#include "model/schema.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

AttributeList AttributeList::ofFamily() {
  using enum AttributeInfo::Kind;
  const QStringList codecs{"NONE", "LZ4", "SNAPPY", "ZSTD", "GZ"};
  AttributeList list{
      .common =
          {
              {"VERSIONS", Number, tr("Versions"), tr("How many values of a cell are kept."), {}, {}, 1},
              {"TTL", Lifetime, tr("Time to live"), tr("Older cells vanish by themselves.")},
              {"MIN_VERSIONS", Number, tr("Minimum versions"), tr("Kept even after their time is up.")},
              {"COMPRESSION", Choice, tr("Compression"), tr("Smaller files for a little CPU."), {}, codecs},
              {"DATA_BLOCK_ENCODING",
               Choice,
               tr("Block encoding"),
               tr("Shortens keys, or indexes a block's rows."),
               {},
               {"NONE", "PREFIX", "DIFF", "FAST_DIFF", "ROW_INDEX_V1"}},
              {"BLOOMFILTER",
               Choice,
               tr("Bloom filter"),
               tr("Lets a get skip files that lack its key."),
               {},
               {"NONE", "ROW", "ROWCOL"}},
              {"BLOCKSIZE",
               Number,
               tr("Block size"),
               tr("Small suits gets; large suits scans."),
               {},
               {},
               1,
               tr(" bytes")},
              {"KEEP_DELETED_CELLS",
               Choice,
               tr("Keep deleted cells"),
               tr("Lets reads of the past see them."),
               {},
               {"FALSE", "TRUE", "TTL"}},
              {"BLOCKCACHE", Switch, tr("Block cache"), tr("Keeps blocks in memory once read.")},
              {"IN_MEMORY", Switch, tr("In memory"), tr("Its cached blocks are evicted last.")},
              {"REPLICATION_SCOPE",
               Switch,
               tr("Replicate"),
               tr("Ships its writes to peer clusters."),
               {},
               {"0", "1"}},
          },
      .rare = {
          {"CACHE_DATA_ON_WRITE", Switch, tr("Cache new data"), tr("Caches data blocks as they are written."),
           "false"},
          {"CACHE_INDEX_ON_WRITE", Switch, tr("Cache new indexes"),
           tr("Caches index blocks as they are written."), "false"},
          {"CACHE_BLOOMS_ON_WRITE", Switch, tr("Cache new Blooms"),
           tr("Caches Bloom filters as they are written."), "false"},
          {"PREFETCH_BLOCKS_ON_OPEN", Switch, tr("Prefetch"),
           tr("Reads a file into the cache when it opens."), "false"},
          {"EVICT_BLOCKS_ON_CLOSE", Switch, tr("Evict on close"), tr("Drops a file's blocks when it closes."),
           "false"},
          {"IN_MEMORY_COMPACTION",
           Choice,
           tr("MemStore compaction"),
           tr("Compacts in memory, to flush less often."),
           {},
           {"NONE", "BASIC", "EAGER", "ADAPTIVE"}},
          {"COMPRESSION_COMPACT",
           Choice,
           tr("Compaction codec"),
           tr("Another compression for compacted files."),
           {},
           codecs},
          {"COMPRESS_TAGS", Switch, tr("Compress tags"), tr("Shortens cells' tags under a block encoding."),
           "true"},
          {"NEW_VERSION_BEHAVIOR", Switch, tr("New version rules"),
           tr("A delete hides only what was written before it."), "false"},
          {"IS_MOB", Switch, tr("Medium objects"), tr("Keeps large values in files of their own."), "false"},
          {"MOB_THRESHOLD",
           Number,
           tr("Object threshold"),
           tr("Larger values count as medium objects."),
           "102400",
           {},
           0,
           tr(" bytes")},
          {"MOB_COMPACT_PARTITION_POLICY",
           Choice,
           tr("Object grouping"),
           tr("The period whose object files are merged."),
           "DAILY",
           {"DAILY", "WEEKLY", "MONTHLY"}},
          {"DFS_REPLICATION", Number, tr("HDFS copies"), tr("Copies of each file. 0 leaves it to HDFS."),
           "0"},
          {"STORAGE_POLICY",
           Choice,
           tr("Storage policy"),
           tr("The kind of disk that HDFS puts its files on."),
           {},
           {"HOT", "WARM", "COLD", "ONE_SSD", "ALL_SSD"}},
          {"ENCRYPTION",
           Choice,
           tr("Encryption"),
           tr("Encrypts its files. The cluster needs a key."),
           {},
           {"AES"}},
      }};
  for (AttributeInfo& attribute : list.common)
    attribute.fallback = toQString(FamilySchema().attribute(attribute.key));
  return list;
}

AttributeList AttributeList::ofTable() {
  using enum AttributeInfo::Kind;
  QStringList policies{"SteppingSplitPolicy", "IncreasingToUpperBoundRegionSplitPolicy",
                       "ConstantSizeRegionSplitPolicy", "DisabledRegionSplitPolicy"};
  for (QString& policy : policies) policy.prepend("org.apache.hadoop.hbase.regionserver.");
  return {.common =
              {
                  {"MAX_FILESIZE", Megabytes, tr("Region size"), tr("A region that grows past it splits.")},
                  {"MEMSTORE_FLUSHSIZE", Megabytes, tr("Flush size"),
                   tr("A region's MemStore is written out at this size.")},
                  {"DURABILITY",
                   Choice,
                   tr("Durability"),
                   tr("How far a write gets before it is acknowledged."),
                   "USE_DEFAULT",
                   {"USE_DEFAULT", "FSYNC_WAL", "SYNC_WAL", "ASYNC_WAL", "SKIP_WAL"}},
                  {"SPLIT_ENABLED", Switch, tr("Split"), tr("Lets its regions split."), "true"},
                  {"SPLIT_POLICY",
                   Choice,
                   tr("Split policy"),
                   tr("Decides when a region is big enough."),
                   {},
                   policies},
                  {"MERGE_ENABLED", Switch, tr("Merge"), tr("Lets its regions be merged."), "true"},
                  {"COMPACTION_ENABLED", Switch, tr("Compact"), tr("Merges files, so that reads open few."),
                   "true"},
                  {"READONLY", Switch, tr("Read-only"), tr("Refuses every write."), "false"},
              },
          .rare = {
              {"NORMALIZATION_ENABLED", Switch, tr("Normalize"), tr("Splits and merges towards even sizes."),
               "false"},
              {"NORMALIZER_TARGET_REGION_COUNT", Number, tr("Regions wanted"),
               tr("The number that the normalizer aims at.")},
              {"REGION_REPLICATION",
               Number,
               tr("Region replicas"),
               tr("Copies of a region that can answer reads."),
               "1",
               {},
               1},
              {"REGION_MEMSTORE_REPLICATION", Switch, tr("Fresh replicas"),
               tr("Replicas get writes before they are flushed."), "true"},
              {"PRIORITY", Number, tr("Priority"), tr("From 100, its regions open before others."), "0"},
              {"FLUSH_POLICY", Text, tr("Flush policy"), tr("The Java class that picks families to flush.")},
              {"ERASURE_CODING_POLICY", Text, tr("Erasure coding"),
               tr("An HDFS policy, in place of whole copies.")},
          }};
}

const AttributeInfo* AttributeList::find(std::string_view key) const {
  for (const auto* group : {&common, &rare}) {
    for (const AttributeInfo& attribute : *group) {
      if (attribute.key == key) return &attribute;
    }
  }
  return nullptr;
}

}  // namespace rowscope::ui
