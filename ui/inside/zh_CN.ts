<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>InsideText</name>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Coordinator (ZooKeeper)</source>
        <translation>协调器（ZooKeeper）</translation>
    </message>
    <message>
        <source>Master %1</source>
        <translation>Master %1</translation>
    </message>
    <message>
        <source>Region server %1</source>
        <translation>RegionServer %1</translation>
    </message>
    <message>
        <source>WAL of %1</source>
        <translation>%1 的 WAL</translation>
    </message>
    <message>
        <source>Block cache of %1</source>
        <translation>%1 的块缓存</translation>
    </message>
    <message>
        <source>Waiting for a server</source>
        <translation>等待分配服务器</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>Store %1 of %2</source>
        <translation>%2 的 Store %1</translation>
    </message>
    <message>
        <source>MemStore %1 of %2</source>
        <translation>%2 的 MemStore %1</translation>
    </message>
    <message>
        <source>Looks a row&apos;s region up in hbase:meta, remembers where it is, and then talks to that server directly.</source>
        <translation>先在 hbase:meta 中查出行所在的 Region 并记住位置，之后直接访问那台服务器。</translation>
    </message>
    <message>
        <source>Keeps small znodes. An ephemeral one vanishes with its owner, which is how the cluster learns of a death.</source>
        <translation>保存小小的 znode。临时节点随其所有者消失，集群由此得知有成员宕机。</translation>
    </message>
    <message>
        <source>Assigns, splits and recovers regions. Reads and writes do not pass through it.</source>
        <translation>负责分配、分裂和恢复 Region。读写请求不经过它。</translation>
    </message>
    <message>
        <source>Serves regions, which share its one WAL and its one block cache.</source>
        <translation>为 Region 提供服务；这些 Region 共用它的一个 WAL 和一个块缓存。</translation>
    </message>
    <message>
        <source>The write-ahead log has every write in the order it came, so that a lost MemStore can be rebuilt.</source>
        <translation>预写日志按到达顺序记录每次写入，以便重建丢失的 MemStore。</translation>
    </message>
    <message>
        <source>Keeps blocks of HFiles in memory. Those read more than once are the last to go.</source>
        <translation>把 HFile 的块留在内存中。读过不止一次的块最晚被淘汰。</translation>
    </message>
    <message>
        <source>These regions are open nowhere. They need an active master and a running server.</source>
        <translation>这些 Region 尚未在任何地方打开，需要活动的 Master 和运行中的服务器。</translation>
    </message>
    <message>
        <source>A range of a table&apos;s rows, with a store for each column family.</source>
        <translation>表中一段连续的行，每个列族对应一个 Store。</translation>
    </message>
    <message>
        <source>One column family of one region: a MemStore and its HFiles, which a read merges.</source>
        <translation>一个 Region 的一个列族：一个 MemStore 加若干 HFile，读取时将它们归并。</translation>
    </message>
    <message>
        <source>The latest writes, sorted, in memory. A flush turns it into an HFile.</source>
        <translation>最近的写入，在内存中有序存放。刷写会把它变成一个 HFile。</translation>
    </message>
    <message>
        <source>Sorted cells in blocks, with an index and a Bloom filter. It never changes: a compaction replaces it.</source>
        <translation>有序的单元格分块存放，并带有索引和布隆过滤器。它从不修改，只会被文件合并替换。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆过滤器</translation>
    </message>
    <message>
        <source>Root index</source>
        <translation>根索引</translation>
    </message>
    <message>
        <source>Meta index</source>
        <translation>元数据索引</translation>
    </message>
    <message>
        <source>File info</source>
        <translation>文件信息</translation>
    </message>
    <message>
        <source>Bloom index</source>
        <translation>布隆索引</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>文件尾</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Cells in key order. A read loads and caches the whole block, even for one cell.</source>
        <translation>按键排序的单元格。即使只读一个单元格，也要载入并缓存整个块。</translation>
    </message>
    <message>
        <source>Each entry has the least key that its block may hold, often shortened. Press Enter on one to go there.</source>
        <translation>每个条目是对应块可能含有的最小键，常被截短。在条目上按 Enter 可跳到该块。</translation>
    </message>
    <message>
        <source>Each key sets a few bits. If one of a key&apos;s bits is clear, the key is certainly not in the file.</source>
        <translation>每个键会置位若干比特。只要其中有一位未置位，该键就一定不在文件中。</translation>
    </message>
    <message>
        <source>The index of extra blocks, which HBase&apos;s store files do not use.</source>
        <translation>附加块的索引，HBase 的存储文件不使用它。</translation>
    </message>
    <message>
        <source>What a read needs to know to skip the file: its last key and its range of timestamps.</source>
        <translation>读取时据此判断能否跳过该文件：最后一个键和时间戳范围。</translation>
    </message>
    <message>
        <source>The Bloom filter is cut into chunks by key, so that a get loads only one.</source>
        <translation>布隆过滤器按键切成多块，一次 get 只需载入其中一块。</translation>
    </message>
    <message>
        <source>It has a fixed size and is read first. It says where the root index is.</source>
        <translation>大小固定，最先被读取，指明根索引的位置。</translation>
    </message>
    <message>
        <source>A block that Rowscope does not read, such as HBase&apos;s Bloom filter of family deletes.</source>
        <translation>Rowscope 不解析的块，例如 HBase 用于列族删除标记的布隆过滤器。</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>刷写</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>文件合并</translation>
    </message>
    <message>
        <source>WAL roll</source>
        <translation>WAL 滚动</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>a flush on %1</source>
        <translation>%1 上的一次刷写</translation>
    </message>
    <message>
        <source>a flush of %1</source>
        <translation>刷写 %1</translation>
    </message>
    <message>
        <source>a compaction of %1</source>
        <translation>合并 %1 的文件</translation>
    </message>
    <message>
        <source>a split of %1</source>
        <translation>分裂 %1</translation>
    </message>
    <message>
        <source>the recovery of a dead server&apos;s regions</source>
        <translation>恢复宕机服务器的 Region</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 个单元格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 个单元格</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>原因：%1。</translation>
    </message>
</context>
<context>
    <name>PartContents</name>
    <message>
        <source>Start at row</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>Start at cell number</source>
        <translation>起始单元格序号</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入号</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Remembered server</source>
        <translation>记住的服务器</translation>
    </message>
    <message>
        <source>The client has not looked any region up yet.</source>
        <translation>客户端还没有查找过任何 Region。</translation>
    </message>
    <message>
        <source>A stale location stays here until a request to it fails.</source>
        <translation>过时的位置会一直留在这里，直到发往它的请求失败。</translation>
    </message>
    <message>
        <source>Znode</source>
        <translation>znode</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Ephemeral</source>
        <translation>临时</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>持久</translation>
    </message>
    <message>
        <source>No region is listed from there on.</source>
        <translation>从该处起没有 Region。</translation>
    </message>
    <message>
        <source>Only %1 rows are shown.</source>
        <translation>只显示 %1 行。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Only the active master keeps the assignments. A backup waits for /hbase/master to vanish.</source>
        <translation>只有活动 Master 掌握分配情况。备用 Master 在等待 /hbase/master 消失。</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Only %1 regions of a server are shown.</source>
        <translation>每台服务器只显示 %1 个 Region。</translation>
    </message>
    <message>
        <source>No regions</source>
        <translation>没有 Region</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The region is not open now.</source>
        <translation>该 Region 目前未打开。</translation>
    </message>
    <message>
        <source>The region flushes at %1</source>
        <translation>Region 达到 %1 时刷写</translation>
    </message>
    <message>
        <source>Written by a major compaction</source>
        <translation>由 Major 合并写出</translation>
    </message>
    <message>
        <source>Shared since a split: the region sees a part of its cells</source>
        <translation>分裂后共用：该 Region 只看到其中一部分单元格</translation>
    </message>
    <message>
        <source>%1 has taken writes up to number %2.</source>
        <translation>%1 已接收到第 %2 号写入。</translation>
    </message>
    <message>
        <source>The first %1 cells. Type a row to go on from there.</source>
        <translation>前 %1 个单元格。输入行键可从该处继续查看。</translation>
    </message>
    <message>
        <source>The MemStore is empty.</source>
        <translation>MemStore 是空的。</translation>
    </message>
    <message>
        <source>It has no cells from that row on.</source>
        <translation>从该行起没有单元格。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>After a crash</source>
        <translation>宕机之后</translation>
    </message>
    <message>
        <source>This WAL has no writes.</source>
        <translation>这个 WAL 中没有写入。</translation>
    </message>
    <message>
        <source>Cells are numbered from 1.</source>
        <translation>单元格从 1 开始编号。</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不再需要</translation>
    </message>
    <message>
        <source>Shown: %1 of the file&apos;s %2. A write is not needed once it has been flushed.</source>
        <translation>文件共 %2，显示 %1 个。写入一经刷写，就不再需要。</translation>
    </message>
    <message>
        <source>Read once</source>
        <translation>读过一次</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>读过多次</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>占用内存</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>The cache is empty. A get that reads an HFile fills it.</source>
        <translation>缓存是空的。读取 HFile 的 get 会填充它。</translation>
    </message>
    <message>
        <source>Blocks shown: %1, the last used first.</source>
        <translation>显示 %1 个块，最近用过的在前。</translation>
    </message>
</context>
<context>
    <name>PictureLayout</name>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>本窗口</translation>
    </message>
    <message>
        <source>Master :%1</source>
        <translation>Master :%1</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>协调器</translation>
    </message>
    <message>
        <source>live sessions: %1</source>
        <translation>%1 个会话</translation>
    </message>
    <message>
        <source>Region server :%1</source>
        <translation>RegionServer :%1</translation>
    </message>
    <message>
        <source>regions not shown: %1</source>
        <translation>另有 %1 个 Region 未显示</translation>
    </message>
    <message>
        <source>dead: its memory is gone</source>
        <translation>已宕机：内存中的数据已丢失</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>%1% hits</source>
        <translation>命中 %1%</translation>
    </message>
    <message>
        <source>where each region is</source>
        <translation>记录各 Region 的位置</translation>
    </message>
    <message>
        <source>read %1 · written %2</source>
        <translation>读 %1 · 写 %2</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>flushing</source>
        <translation>刷写中</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::BlockStrip</name>
    <message>
        <source>The file&apos;s blocks in their order</source>
        <translation>文件中按顺序排列的块</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::BloomBits</name>
    <message>
        <source>The Bloom filter&apos;s bits</source>
        <translation>布隆过滤器的比特位</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ContentsWindow</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::EventsPanel</name>
    <message>
        <source>Before and after…</source>
        <translation>前后对比…</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The cells that a flush, a compaction or a recovery kept and dropped</source>
        <translation>刷写、文件合并或恢复所保留和丢弃的单元格</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HFileWindow</name>
    <message>
        <source>First blocks</source>
        <translation>开头的块</translation>
    </message>
    <message>
        <source>Later blocks</source>
        <translation>后面的块</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>列限定符</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>The block&apos;s contents</source>
        <translation>块的内容</translation>
    </message>
    <message>
        <source>Ask the Bloom filter</source>
        <translation>询问布隆过滤器</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>rows from %1 to %2</source>
        <translation>行键从 %1 到 %2</translation>
    </message>
    <message>
        <source>compression %1</source>
        <translation>压缩 %1</translation>
    </message>
    <message>
        <source>encoding %1</source>
        <translation>编码 %1</translation>
    </message>
    <message>
        <source>index levels: %1</source>
        <translation>索引 %1 层</translation>
    </message>
    <message>
        <source>Bloom filter %1</source>
        <translation>布隆过滤器 %1</translation>
    </message>
    <message>
        <source>Uncompressed it has %1.</source>
        <translation>解压后为 %1。</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 entries.</source>
        <translation>共 %2 条，显示 %1 条。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>From row</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Block&apos;s offset</source>
        <translation>块的偏移</translation>
    </message>
    <message>
        <source>Set: %1 of %2 bits.</source>
        <translation>%2 位中有 %1 位已置位。</translation>
    </message>
    <message>
        <source>Outside the file&apos;s range of keys, so the filter is not asked.</source>
        <translation>不在文件的行键范围内，无需询问过滤器。</translation>
    </message>
    <message>
        <source>Perhaps here: all its bits are set. And it is.</source>
        <translation>可能在：它的比特位全部置位。它确实在。</translation>
    </message>
    <message>
        <source>Perhaps here: all its bits are set. But it is not: a false positive.</source>
        <translation>可能在：它的比特位全部置位。但其实不在，这是误判。</translation>
    </message>
    <message>
        <source>Certainly not here: not all of its %1 bits (the dots) are set.</source>
        <translation>一定不在：它的 %1 个比特位（圆点）没有全部置位。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::InsideActions</name>
    <message>
        <source>Flush</source>
        <translation>刷写</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The sandbox&apos;s settings</source>
        <translation>沙盒的配置</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Write the chosen region&apos;s MemStores to HFiles</source>
        <translation>把所选 Region 的 MemStore 写成 HFile</translation>
    </message>
    <message>
        <source>Merge the chosen region&apos;s HFiles</source>
        <translation>合并所选 Region 的 HFile</translation>
    </message>
    <message>
        <source>Crash the chosen server or master, or start it again</source>
        <translation>让所选服务器或 Master 宕机，或重新启动它</translation>
    </message>
    <message>
        <source>Move the clock that stamps and expires cells</source>
        <translation>拨动决定单元格时间戳和过期的时钟</translation>
    </message>
    <message>
        <source>Resize every server&apos;s block cache</source>
        <translation>调整每台服务器的块缓存大小</translation>
    </message>
    <message>
        <source>Hold compactions, recoveries, and the flushes and splits that nobody asked for</source>
        <translation>暂停文件合并、恢复，以及自动的刷写和分裂</translation>
    </message>
    <message>
        <source>Run the next piece of background work</source>
        <translation>执行下一项后台任务</translation>
    </message>
    <message>
        <source>Flushing…</source>
        <translation>正在刷写…</translation>
    </message>
    <message>
        <source>Waiting for the work under way…</source>
        <translation>正在等待进行中的任务…</translation>
    </message>
    <message>
        <source>Running one step…</source>
        <translation>正在执行一步…</translation>
    </message>
    <message>
        <source>Minor: merge some small files</source>
        <translation>Minor：合并部分小文件</translation>
    </message>
    <message>
        <source>Major: rewrite all, dropping deleted cells</source>
        <translation>Major：全部重写，并清除已删除的单元格</translation>
    </message>
    <message>
        <source>On by %1</source>
        <translation>拨快 %1</translation>
    </message>
    <message>
        <source>On by another time…</source>
        <translation>拨快其他时长…</translation>
    </message>
    <message>
        <source>Back to the real time…</source>
        <translation>拨回真实时间…</translation>
    </message>
    <message>
        <source>No cache</source>
        <translation>不用缓存</translation>
    </message>
    <message>
        <source>The default size</source>
        <translation>默认大小</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>杀掉</translation>
    </message>
    <message>
        <source>The region has no HFile to compact</source>
        <translation>该 Region 没有可合并的 HFile</translation>
    </message>
    <message>
        <source>Flush it first.</source>
        <translation>请先刷写。</translation>
    </message>
    <message>
        <source>No store has enough files of like size for a minor compaction: see hbase.hstore.compaction.min. A major one takes any.</source>
        <translation>没有哪个 Store 有足够多大小相近的文件可做 Minor 合并，参见 hbase.hstore.compaction.min。Major 合并则不限文件数。</translation>
    </message>
    <message>
        <source>Compacting…</source>
        <translation>正在合并文件…</translation>
    </message>
    <message>
        <source>Killing…</source>
        <translation>正在杀掉…</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>正在重启…</translation>
    </message>
    <message>
        <source>Moving the clock…</source>
        <translation>正在拨动时钟…</translation>
    </message>
    <message>
        <source>Move the clock on by %1?</source>
        <translation>把时钟拨快 %1？</translation>
    </message>
    <message>
        <source>Cells really expire, and a flush or a compaction then drops them for good. Tables with a TTL: %1.</source>
        <translation>单元格会真的过期，随后的刷写或文件合并会永久丢弃它们。设有 TTL 的表：%1。</translation>
    </message>
    <message>
        <source>Move the clock</source>
        <translation>拨动时钟</translation>
    </message>
    <message>
        <source>Move the clock on</source>
        <translation>拨快时钟</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>By</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Cells really expire, and a flush or a compaction then drops them for good.</source>
        <translation>单元格会真的过期，随后的刷写或文件合并会永久丢弃它们。</translation>
    </message>
    <message>
        <source>Set the clock back to the real time?</source>
        <translation>把时钟拨回真实时间？</translation>
    </message>
    <message>
        <source>Cells and delete markers that were written meanwhile keep their timestamps, and hide newer writes until that time comes.</source>
        <translation>这期间写入的单元格和删除标记保留原时间戳，在那个时刻到来之前会遮蔽之后的写入。</translation>
    </message>
    <message>
        <source>Set it back</source>
        <translation>拨回</translation>
    </message>
    <message>
        <source>Resizing the cache…</source>
        <translation>正在调整缓存…</translation>
    </message>
    <message>
        <source>Cut the chosen region in two</source>
        <translation>把所选 Region 一分为二</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>分裂 %1</translation>
    </message>
    <message>
        <source>The middle of its largest file</source>
        <translation>最大文件的中点</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>分割点</translation>
    </message>
    <message>
        <source>This row starts the second half. A file of one block has no middle, so a small region needs a row.</source>
        <translation>后一半从这一行开始。只有一个块的文件没有中点，因此较小的 Region 需要指定行键。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::InsidePage</name>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>The sandbox&apos;s engine as it is now. Nothing here is simulated.</source>
        <translation>沙盒引擎此刻的真实状态，没有任何模拟。</translation>
    </message>
    <message>
        <source>Open an HFile…</source>
        <translation>打开 HFile…</translation>
    </message>
    <message>
        <source>Take apart a file on this machine, from Apache HBase or from a sandbox</source>
        <translation>解析本机上的文件，可来自 Apache HBase 或沙盒</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>练习表</translation>
    </message>
    <message>
        <source>Make a small table with versions, a delete marker and four files, and a get to follow</source>
        <translation>创建一张带多版本、删除标记和四个文件的小表，并填好一个可跟踪的 get</translation>
    </message>
    <message>
        <source>Looking inside needs the sandbox</source>
        <translation>查看内部需要使用沙盒</translation>
    </message>
    <message>
        <source>Apache HBase does not show its MemStores or trace a request. Switch to the sandbox for that. You can still copy one of this cluster&apos;s HFiles to this machine, and open it here.</source>
        <translation>Apache HBase 不提供 MemStore 的内容，也不能跟踪请求，为此请切换到沙盒。你仍可以把此集群的 HFile 复制到本机，在这里打开。</translation>
    </message>
    <message>
        <source>Open an HFile</source>
        <translation>打开 HFile</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::InsidePicture</name>
    <message>
        <source>The parts of the sandbox. The arrow keys choose one, and Enter opens it.</source>
        <translation>沙盒的各个部件。用方向键选择，按 Enter 打开。</translation>
    </message>
    <message>
        <source>Double-click to open it</source>
        <translation>双击打开</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::InsideView</name>
    <message>
        <source>Follow a request</source>
        <translation>跟踪请求</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Making the practice table…</source>
        <translation>正在创建练习表…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LivePicture</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The table to show</source>
        <translation>要显示的表</translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation>正在查看内部…</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>所有表</translation>
    </message>
    <message>
        <source>Clock +%1</source>
        <translation>时钟 +%1</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>No work is waiting</source>
        <translation>没有等待中的任务</translation>
    </message>
    <message>
        <source>Next of %1: %2</source>
        <translation>共 %1 项等待，下一项：%2</translation>
    </message>
    <message>
        <source>No master: open regions serve, but none is split or recovered</source>
        <translation>没有 Master：已打开的 Region 照常服务，但不会分裂或恢复</translation>
    </message>
    <message>
        <source>As it was during the request</source>
        <translation>请求执行当时的状态</translation>
    </message>
    <message>
        <source>Choose any part</source>
        <translation>请选择任一部件</translation>
    </message>
    <message>
        <source>Double-click to see what it holds. Orange parts are in memory; blue and violet ones are on the disk.</source>
        <translation>双击可查看其中的内容。橙色部件在内存中，蓝色和紫色部件在磁盘上。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RequestForm</name>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>family:qualifier</source>
        <translation>列族:列限定符</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Timestamp: now</source>
        <translation>时间戳：现在</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>As a new client</source>
        <translation>作为新客户端</translation>
    </message>
    <message>
        <source>Run and follow</source>
        <translation>执行并跟踪</translation>
    </message>
    <message>
        <source>Kind of request</source>
        <translation>请求类型</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Versions: </source>
        <translation>版本数：</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>Forget where the table&apos;s regions are, so that the request starts at hbase:meta</source>
        <translation>忘掉该表各 Region 的位置，使请求从查询 hbase:meta 开始</translation>
    </message>
    <message>
        <source>Type a row key.</source>
        <translation>请输入行键。</translation>
    </message>
    <message>
        <source>A timestamp is a whole number of milliseconds, from 0.</source>
        <translation>时间戳是不小于 0 的整数毫秒。</translation>
    </message>
    <message>
        <source>Type a column, as family:qualifier.</source>
        <translation>请按“列族:列限定符”输入列。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RewriteWindow</name>
    <message>
        <source>Column family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The sandbox keeps the cells of its latest events only</source>
        <translation>沙盒只保留最近若干事件的单元格</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>The WAL had nothing to replay</source>
        <translation>WAL 中没有需要回放的内容</translation>
    </message>
    <message>
        <source>Replayed from the dead server&apos;s WAL: %1</source>
        <translation>从宕机服务器的 WAL 回放：%1</translation>
    </message>
    <message>
        <source>After: in the new server&apos;s MemStores</source>
        <translation>之后：位于新服务器的 MemStore 中</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Only the first cells are shown.</source>
        <translation>只显示最前面的单元格。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::SettingsWindow</name>
    <message>
        <source>The sandbox&apos;s settings</source>
        <translation>沙盒的配置</translation>
    </message>
    <message>
        <source>They take effect at once, and are kept. Small sizes make flushes and splits happen within seconds.</source>
        <translation>修改立即生效并会保存。把阈值调小，几秒内就能看到刷写和分裂。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>Changing…</source>
        <translation>正在修改…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>修改配置</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TracePanel</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <translation>播放或停止</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>The request&apos;s steps</source>
        <translation>请求的步骤</translation>
    </message>
    <message>
        <source>Follow a request</source>
        <translation>跟踪请求</translation>
    </message>
    <message>
        <source>It really runs. Then step through what the engine did.</source>
        <translation>请求会真正执行，然后可逐步查看引擎做了什么。</translation>
    </message>
    <message>
        <source>Delete the whole row %1 of %2?</source>
        <translation>删除 %2 中的整行 %1？</translation>
    </message>
    <message>
        <source>The request is real, and hides all the row&apos;s cells.</source>
        <translation>这是真实的请求，会遮蔽该行的所有单元格。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Running the request…</source>
        <translation>正在执行请求…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Bloom: perhaps</source>
        <translation>布隆：可能在</translation>
    </message>
    <message>
        <source>Bloom: no</source>
        <translation>布隆：不在</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Synced</source>
        <translation>已落盘</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Meta lookup</source>
        <translation>查询 meta 表</translation>
    </message>
    <message>
        <source>Region server</source>
        <translation>RegionServer</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆过滤器</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>归并</translation>
    </message>
</context>
</TS>
