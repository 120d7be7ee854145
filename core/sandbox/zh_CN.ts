<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Phrase</name>
    <message>
        <source>the clock moved on by {0:span}</source>
        <translation>时钟拨快了 {0:span}</translation>
    </message>
    <message>
        <source>the clock moved back by {0:span}</source>
        <translation>时钟拨回了 {0:span}</translation>
    </message>
    <message>
        <source>{0} changed from {1} to {2}</source>
        <translation>{0} 由 {1} 改为 {2}</translation>
    </message>
    <message>
        <source>it was added</source>
        <translation>它是新添加的</translation>
    </message>
    <message>
        <source>hbase:meta answers: the row is in the region of {0} from &apos;{1}&apos; to &apos;{2}&apos;, on {3}.</source>
        <translation>hbase:meta 答复：该行在表 {0} 从“{1}”到“{2}”的 Region 中，位于 {3}。</translation>
    </message>
    <message>
        <source>its writes were salvaged from a damaged WAL</source>
        <translation>它的写入是从损坏的 WAL 中抢救出来的</translation>
    </message>
    <message>
        <source>deleted store files that nothing refers to: {0}</source>
        <translation>删除了 {0} 个无人引用的存储文件</translation>
    </message>
    <message>
        <source>the last run ended before it committed or deleted them</source>
        <translation>上次运行在提交或删除它们之前就结束了</translation>
    </message>
    <message>
        <source>the sandbox opened</source>
        <translation>沙盒打开了</translation>
    </message>
    <message>
        <source>it was restarted</source>
        <translation>它被重启了</translation>
    </message>
    <message>
        <source>a master started</source>
        <translation>一个 Master 启动了</translation>
    </message>
    <message>
        <source>a region server started</source>
        <translation>一个 RegionServer 启动了</translation>
    </message>
    <message>
        <source>no master was active</source>
        <translation>当时没有活动的 Master</translation>
    </message>
    <message>
        <source>created {0} and became the active master</source>
        <translation>创建了 {0}，成为活动 Master</translation>
    </message>
    <message>
        <source>a region server died</source>
        <translation>一个 RegionServer 宕机了</translation>
    </message>
    <message>
        <source>a master died</source>
        <translation>一个 Master 宕机了</translation>
    </message>
    <message>
        <source>it was killed</source>
        <translation>它被杀掉了</translation>
    </message>
    <message>
        <source>the znode of {0} vanished with its session</source>
        <translation>{0} 的 znode 随其会话一起消失了</translation>
    </message>
    <message>
        <source>exported snapshot {0} to {1}</source>
        <translation>已将快照 {0} 导出到 {1}</translation>
    </message>
    <message>
        <source>imported snapshot {0} from {1}</source>
        <translation>已从 {1} 导入快照 {0}</translation>
    </message>
    <message>
        <source>Write {0} is in an HFile already: the region had flushed up to {1}.</source>
        <translation>第 {0} 号写入已在 HFile 中：该 Region 已刷写到第 {1} 号。</translation>
    </message>
    <message>
        <source>Write {0} was only in the lost MemStore, and goes into a new one.</source>
        <translation>第 {0} 号写入只存在于丢失的 MemStore 中，现重新写入新的 MemStore。</translation>
    </message>
    <message>
        <source>dropped a torn tail of {0} bytes at offset {1} of {2}</source>
        <translation>丢弃了 {2} 偏移 {1} 处 {0} 字节的残缺尾部</translation>
    </message>
    <message>
        <source>the server died before that write was whole on disk</source>
        <translation>该写入尚未完整落盘，服务器就宕机了</translation>
    </message>
    <message>
        <source>lost the writes in {0} bytes at offset {1} of {2}</source>
        <translation>丢失了 {2} 偏移 {1} 处 {0} 字节中的写入</translation>
    </message>
    <message>
        <source>they are damaged, and the sandbox was opened to salvage the rest</source>
        <translation>这些字节已损坏，沙盒以抢救其余数据的方式打开</translation>
    </message>
    <message>
        <source>could not be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>reopened, replaying {0} write{0:s} from the WAL</source>
        <translation>已重新打开，从 WAL 回放了 {0} 次写入</translation>
    </message>
    <message>
        <source>its server&apos;s znode vanished</source>
        <translation>它所在服务器的 znode 消失了</translation>
    </message>
    <message>
        <source>the last run did not flush it</source>
        <translation>上次运行没有刷写它</translation>
    </message>
    <message>
        <source>merged from {0} regions</source>
        <translation>由 {0} 个 Region 合并而成</translation>
    </message>
    <message>
        <source>the balancer found {0} regions of {1} on {2} and {3} on {4}</source>
        <translation>均衡器发现表 {1} 在 {2} 上有 {0} 个 Region，在 {4} 上有 {3} 个</translation>
    </message>
    <message>
        <source>the balancer found {0} regions on {1} and {2} on {3}</source>
        <translation>均衡器发现 {1} 上有 {0} 个 Region，{3} 上有 {2} 个</translation>
    </message>
    <message>
        <source>a client asked</source>
        <translation>客户端发出了请求</translation>
    </message>
    <message>
        <source>snapshot {0} is being taken</source>
        <translation>正在创建快照 {0}</translation>
    </message>
    <message>
        <source>took snapshot {0} of {1}</source>
        <translation>为 {1} 创建了快照 {0}</translation>
    </message>
    <message>
        <source>deleted snapshot {0}</source>
        <translation>删除了快照 {0}</translation>
    </message>
    <message>
        <source>cloned snapshot {0} as {1}</source>
        <translation>将快照 {0} 克隆为 {1}</translation>
    </message>
    <message>
        <source>restored snapshot {0}</source>
        <translation>恢复了快照 {0}</translation>
    </message>
    <message>
        <source>split in two at {0}</source>
        <translation>在 {0} 处一分为二</translation>
    </message>
    <message>
        <source>major compaction of family {0} merged {1} file{1:s} of {2} into one of {3}</source>
        <translation>列族 {0} 的 Major 合并把 {1} 个文件（{2}）合成了一个（{3}）</translation>
    </message>
    <message>
        <source>minor compaction of family {0} merged {1} file{1:s} of {2} into one of {3}</source>
        <translation>列族 {0} 的 Minor 合并把 {1} 个文件（{2}）合成了一个（{3}）</translation>
    </message>
    <message>
        <source>The region knows the nonce, and does not apply the change again.</source>
        <translation>Region 认得这个 nonce，不再重复执行该修改。</translation>
    </message>
    <message>
        <source>wrote {0} of MemStore to {1} file{1:s} of {2}</source>
        <translation>把 {0} 的 MemStore 写成了 {1} 个文件（{2}）</translation>
    </message>
    <message>
        <source>Cache hit: the Bloom filter&apos;s block at {0} of {1}.</source>
        <translation>缓存命中：{1} 偏移 {0} 处的布隆过滤器块。</translation>
    </message>
    <message>
        <source>Cache miss: the Bloom filter&apos;s block at {0} of {1} is read from the disk.</source>
        <translation>缓存未命中：从磁盘读取 {1} 偏移 {0} 处的布隆过滤器块。</translation>
    </message>
    <message>
        <source>Cache hit: the index block at {0} of {1}.</source>
        <translation>缓存命中：{1} 偏移 {0} 处的索引块。</translation>
    </message>
    <message>
        <source>Cache miss: the index block at {0} of {1} is read from the disk.</source>
        <translation>缓存未命中：从磁盘读取 {1} 偏移 {0} 处的索引块。</translation>
    </message>
    <message>
        <source>Cache hit: the data block at {0} of {1}.</source>
        <translation>缓存命中：{1} 偏移 {0} 处的数据块。</translation>
    </message>
    <message>
        <source>Cache miss: the data block at {0} of {1} is read from the disk.</source>
        <translation>缓存未命中：从磁盘读取 {1} 偏移 {0} 处的数据块。</translation>
    </message>
    <message>
        <source>The MemStore of {0} is empty.</source>
        <translation>{0} 的 MemStore 是空的。</translation>
    </message>
    <message>
        <source>The MemStore of {0} does not have the row.</source>
        <translation>{0} 的 MemStore 中没有这一行。</translation>
    </message>
    <message>
        <source>The MemStore of {0} has nothing in the time range.</source>
        <translation>{0} 的 MemStore 在该时间范围内没有数据。</translation>
    </message>
    <message>
        <source>The MemStore of {0} has only cells that are older than the TTL.</source>
        <translation>{0} 的 MemStore 中的单元格都已超过 TTL。</translation>
    </message>
    <message>
        <source>The MemStore of {0} is searched.</source>
        <translation>查找 {0} 的 MemStore。</translation>
    </message>
    <message>
        <source>{0} is skipped: it has no cells.</source>
        <translation>跳过 {0}：它没有单元格。</translation>
    </message>
    <message>
        <source>{0} is skipped by its range: it holds the rows from {1} to {2}.</source>
        <translation>按行键范围跳过 {0}：它只含从 {1} 到 {2} 的行。</translation>
    </message>
    <message>
        <source>{0} is skipped by its times: it holds the timestamps from {1} to {2}.</source>
        <translation>按时间范围跳过 {0}：它只含从 {1} 到 {2} 的时间戳。</translation>
    </message>
    <message>
        <source>{0} is skipped: all its cells are older than the TTL.</source>
        <translation>跳过 {0}：它的单元格都已超过 TTL。</translation>
    </message>
    <message>
        <source>{0} may hold the row, and is searched through its index.</source>
        <translation>{0} 可能含有这一行，通过其索引查找。</translation>
    </message>
    <message>
        <source>Under its lock, the region gives the write the number {0}.</source>
        <translation>Region 加锁，并把这次写入编为第 {0} 号。</translation>
    </message>
    <message>
        <source>The WAL is skipped, so a crash before the next flush loses the write.</source>
        <translation>跳过 WAL，因此若在下次刷写前宕机，这次写入就会丢失。</translation>
    </message>
    <message>
        <source>The WAL takes {0} cell{0:s} into its buffer. Nobody waits for the disk.</source>
        <translation>{0} 个单元格进入 WAL 的缓冲区，不等待落盘。</translation>
    </message>
    <message>
        <source>The WAL takes {0} cell{0:s} into its buffer.</source>
        <translation>{0} 个单元格进入 WAL 的缓冲区。</translation>
    </message>
    <message>
        <source>The MemStore of {0} takes {1} cell{1:s}, which readers do not see yet.</source>
        <translation>{1} 个单元格进入 {0} 的 MemStore，此时读请求还看不到它们。</translation>
    </message>
    <message>
        <source>The region pins its MemStores and files, and reads as of write number {0}.</source>
        <translation>Region 固定住当前的 MemStore 和文件，读取截至第 {0} 号写入的数据。</translation>
    </message>
    <message>
        <source>{0} is searched through its index, in vain: it does not have the row.</source>
        <translation>通过索引查找 {0}，但白查了：它没有这一行。</translation>
    </message>
    <message>
        <source>The ROWCOL Bloom filter of {0} cannot help: the get does not name just one column.</source>
        <translation>{0} 的 ROWCOL 布隆过滤器帮不上忙：这次 get 不是只指定一列。</translation>
    </message>
    <message>
        <source>The Bloom filter of {0} says that the key may be there.</source>
        <translation>{0} 的布隆过滤器答复：该键可能存在。</translation>
    </message>
    <message>
        <source>{0} is skipped by its Bloom filter: the key is certainly not there.</source>
        <translation>按布隆过滤器跳过 {0}：该键一定不在其中。</translation>
    </message>
    <message>
        <source>Family {0} merges {1} source{1:s} by column, the newest timestamp first.</source>
        <translation>列族 {0} 按列归并 {1} 个来源，时间戳新的在前。</translation>
    </message>
    <message>
        <source>The trace shows only the first {0} cells of a family.</source>
        <translation>跟踪只显示每个列族的前 {0} 个单元格。</translation>
    </message>
    <message>
        <source>Having seen the whole row, the filter takes back {0} cell{0:s}.</source>
        <translation>过滤器看完整行后，撤回了 {0} 个单元格。</translation>
    </message>
    <message>
        <source>The region has found {0} cell{0:s}.</source>
        <translation>Region 找到了 {0} 个单元格。</translation>
    </message>
    <message>
        <source>The condition holds.</source>
        <translation>条件成立。</translation>
    </message>
    <message>
        <source>The condition fails, and nothing is written.</source>
        <translation>条件不成立，不写入任何内容。</translation>
    </message>
    <message>
        <source>its files ({0}) outgrew hbase.hregion.max.filesize ({1})</source>
        <translation>它的文件（{0}）超过了 hbase.hregion.max.filesize（{1}）</translation>
    </message>
    <message>
        <source>its files ({0}) outgrew {1}, the limit while the table has {2} region{2:s} on this server</source>
        <translation>它的文件（{0}）超过了 {1}，即该表在此服务器上有 {2} 个 Region 时的上限</translation>
    </message>
    <message>
        <source>a compaction failed</source>
        <translation>一次文件合并失败了</translation>
    </message>
    <message>
        <source>it was asked for</source>
        <translation>有人手动请求</translation>
    </message>
    <message>
        <source>the MemStore reached hbase.hregion.memstore.flush.size ({0})</source>
        <translation>MemStore 达到了 hbase.hregion.memstore.flush.size（{0}）</translation>
    </message>
    <message>
        <source>the server&apos;s MemStores neared hbase.regionserver.global.memstore.size ({0}), and this was the largest</source>
        <translation>服务器的 MemStore 总量接近 hbase.regionserver.global.memstore.size（{0}），而它是最大的一个</translation>
    </message>
    <message>
        <source>the server had more WAL files than hbase.regionserver.maxlogs ({0}), and the oldest held edits of this region</source>
        <translation>服务器的 WAL 文件数超过了 hbase.regionserver.maxlogs（{0}），而最旧的文件中有此 Region 的写入</translation>
    </message>
    <message>
        <source>a write had waited longer than hbase.regionserver.optionalcacheflushinterval ({0:span})</source>
        <translation>有写入的等待时间超过了 hbase.regionserver.optionalcacheflushinterval（{0:span}）</translation>
    </message>
    <message>
        <source>a flush failed</source>
        <translation>一次刷写失败了</translation>
    </message>
    <message>
        <source>it held edits recovered from a WAL</source>
        <translation>它含有从 WAL 恢复的写入</translation>
    </message>
    <message>
        <source>the region was closing</source>
        <translation>Region 正在关闭</translation>
    </message>
    <message>
        <source>the table&apos;s schema was changing</source>
        <translation>表结构正在变更</translation>
    </message>
    <message>
        <source>evicted {0} block{0:s} from the block cache</source>
        <translation>从块缓存中淘汰了 {0} 个块</translation>
    </message>
    <message>
        <source>the cache shrank from {0} to {1}</source>
        <translation>缓存从 {0} 缩小到了 {1}</translation>
    </message>
    <message>
        <source>The region server {0} takes the call.</source>
        <translation>RegionServer {0} 收到请求。</translation>
    </message>
    <message>
        <source>The server answers with {0} cell{0:s}.</source>
        <translation>服务器返回 {0} 个单元格。</translation>
    </message>
    <message>
        <source>The region has scanned {0} row{0:s}, and returns {1}.</source>
        <translation>Region 扫描了 {0} 行，返回 {1} 行。</translation>
    </message>
    <message>
        <source>refuses writes, since its WAL failed</source>
        <translation>WAL 出错，拒绝写入</translation>
    </message>
    <message>
        <source>the last file had failed</source>
        <translation>上一个文件出错了</translation>
    </message>
    <message>
        <source>it reached hbase.regionserver.hlog.blocksize times the roll multiplier ({0})</source>
        <translation>它达到了 hbase.regionserver.hlog.blocksize 与滚动系数之积（{0}）</translation>
    </message>
    <message>
        <source>closed {0} at {1}</source>
        <translation>关闭了 {0}，大小为 {1}</translation>
    </message>
    <message>
        <source>The WAL is synced to the disk. From now on the write survives a crash.</source>
        <translation>WAL 已同步到磁盘。从此即使宕机，这次写入也不会丢失。</translation>
    </message>
    <message>
        <source>The region moves its read point to {0}, so readers see the write.</source>
        <translation>Region 把读点推进到 {0}，读请求从此能看到这次写入。</translation>
    </message>
    <message>
        <source>The server acknowledges the write.</source>
        <translation>服务器确认写入成功。</translation>
    </message>
    <message>
        <source>The server holds the write back: {0}</source>
        <translation>服务器暂缓这次写入：{0}</translation>
    </message>
    <message>
        <source>Bytes of memory that one region server divides between its MemStores and its block cache.</source>
        <translation>一个 RegionServer 分给 MemStore 和块缓存的内存字节数。</translation>
    </message>
    <message>
        <source>The share of a server&apos;s memory for MemStores. Writes wait while it is used up.</source>
        <translation>服务器内存中 MemStore 所占的比例。用尽时写入会等待。</translation>
    </message>
    <message>
        <source>How full the MemStores&apos; share may get before the largest is flushed.</source>
        <translation>MemStore 的份额用到多满时，刷写其中最大的一个。</translation>
    </message>
    <message>
        <source>The share of a server&apos;s memory for its block cache.</source>
        <translation>服务器内存中块缓存所占的比例。</translation>
    </message>
    <message>
        <source>A region is flushed when its MemStores hold this many bytes.</source>
        <translation>Region 的 MemStore 达到这么多字节时刷写。</translation>
    </message>
    <message>
        <source>Writes to a region wait while its MemStores hold this many times the flush size.</source>
        <translation>Region 的 MemStore 达到刷写阈值的这么多倍时，写入会等待。</translation>
    </message>
    <message>
        <source>A region is flushed when its oldest unflushed write is this many milliseconds old. 0 turns that off.</source>
        <translation>Region 中最早的未刷写写入超过这么多毫秒时刷写。0 表示关闭。</translation>
    </message>
    <message>
        <source>Times the roll multiplier, the size in bytes at which a server starts a new WAL file.</source>
        <translation>乘以滚动系数，即服务器换用新 WAL 文件时的字节数。</translation>
    </message>
    <message>
        <source>The share of the WAL block size at which a server starts a new WAL file.</source>
        <translation>WAL 文件达到 WAL 块大小的这个比例时，服务器换用新文件。</translation>
    </message>
    <message>
        <source>With more WAL files than this, a server flushes the regions that keep the oldest one alive.</source>
        <translation>WAL 文件多于此数时，服务器刷写仍依赖最旧文件的 Region。</translation>
    </message>
    <message>
        <source>Whether stores compact of their own accord.</source>
        <translation>Store 是否自动合并文件。</translation>
    </message>
    <message>
        <source>The fewest files that a minor compaction merges.</source>
        <translation>一次 Minor 合并最少合并的文件数。</translation>
    </message>
    <message>
        <source>The most files that a minor compaction merges.</source>
        <translation>一次 Minor 合并最多合并的文件数。</translation>
    </message>
    <message>
        <source>A file joins a minor compaction if it is at most this many times the size of the others together.</source>
        <translation>文件大小不超过其余文件总和的这么多倍时，才参与 Minor 合并。</translation>
    </message>
    <message>
        <source>Files that together are smaller than this are merged whatever their ratio. 0 means the flush size.</source>
        <translation>总大小低于此值的文件，不论比例都会合并。0 表示取刷写阈值。</translation>
    </message>
    <message>
        <source>The most bytes that a minor compaction merges.</source>
        <translation>一次 Minor 合并最多合并的字节数。</translation>
    </message>
    <message>
        <source>A store is rewritten whole when its oldest file is this many milliseconds old. 0 turns that off.</source>
        <translation>Store 最旧的文件超过这么多毫秒时，整体重写。0 表示关闭。</translation>
    </message>
    <message>
        <source>With more files than this in a store, its region&apos;s next flush waits for a compaction.</source>
        <translation>Store 的文件多于此数时，其 Region 的下一次刷写要等待文件合并。</translation>
    </message>
    <message>
        <source>A region splits when its files are larger than this. A table&apos;s only region on a server splits at twice the flush size.</source>
        <translation>Region 的文件大于此值时分裂。若它是该表在此服务器上唯一的 Region，达到刷写阈值的两倍即分裂。</translation>
    </message>
    <message>
        <source>A read that needs a row whole fails if the row has more bytes than this.</source>
        <translation>需要整行的读取，在该行超过这么多字节时失败。</translation>
    </message>
    <message>
        <source>A larger cell is refused. 0 turns the check off.</source>
        <translation>大于此值的单元格会被拒绝。0 表示不检查。</translation>
    </message>
    <message>
        <source>Whether a table is refused a flush size, a file size or a block size that is too small for real work.</source>
        <translation>是否拒绝表使用小到不适合实际使用的刷写阈值、文件大小或块大小。</translation>
    </message>
    <message>
        <source>The balancer runs after this many milliseconds, and at most once a second.</source>
        <translation>均衡器每隔这么多毫秒运行一次，最多每秒一次。</translation>
    </message>
    <message>
        <source>A scanner is closed after this many milliseconds without a call.</source>
        <translation>扫描器这么多毫秒没有调用就会被关闭。</translation>
    </message>
    <message>
        <source>The most bytes in one answer to a scan or a batch.</source>
        <translation>扫描或批量请求的一次答复最多包含的字节数。</translation>
    </message>
    <message>
        <source>For how many milliseconds a server recognises a repeated increment or append.</source>
        <translation>服务器在多少毫秒内能识别重复的 increment 或 append。</translation>
    </message>
    <message>
        <source>About how many keys a server notes in a second, and how many calls of each kind it times. 0 turns both off.</source>
        <translation>服务器每秒大约记录多少个行键，以及每类调用计时多少次。0 表示两者都关闭。</translation>
    </message>
    <message>
        <source>moved from server {0} to {1}</source>
        <translation>从服务器 {0} 移到了 {1}</translation>
    </message>
</context>
</TS>
