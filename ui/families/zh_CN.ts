<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AttributeList</name>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>How many values of a cell are kept.</source>
        <translation>每个单元格保留多少个值。</translation>
    </message>
    <message>
        <source>Time to live</source>
        <translation>生存时间</translation>
    </message>
    <message>
        <source>Older cells vanish by themselves.</source>
        <translation>过期的单元格会自动消失。</translation>
    </message>
    <message>
        <source>Minimum versions</source>
        <translation>最小版本数</translation>
    </message>
    <message>
        <source>Kept even after their time is up.</source>
        <translation>即使过期也会保留的版本数。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Smaller files for a little CPU.</source>
        <translation>用少量 CPU 换取更小的文件。</translation>
    </message>
    <message>
        <source>Block encoding</source>
        <translation>块编码</translation>
    </message>
    <message>
        <source>Shortens keys, or indexes a block&apos;s rows.</source>
        <translation>缩短键，或为块内的行建立索引。</translation>
    </message>
    <message>
        <source>Bloom filter</source>
        <translation>布隆过滤器</translation>
    </message>
    <message>
        <source>Lets a get skip files that lack its key.</source>
        <translation>让 Get 跳过不含该键的文件。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Small suits gets; large suits scans.</source>
        <translation>小块适合 Get，大块适合扫描。</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> 字节</translation>
    </message>
    <message>
        <source>Keep deleted cells</source>
        <translation>保留已删除的单元格</translation>
    </message>
    <message>
        <source>Lets reads of the past see them.</source>
        <translation>读取过去的时间范围时仍可看到它们。</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>Keeps blocks in memory once read.</source>
        <translation>把读过的块留在内存中。</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>常驻内存</translation>
    </message>
    <message>
        <source>Its cached blocks are evicted last.</source>
        <translation>它的缓存块最后才被淘汰。</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>复制到对端</translation>
    </message>
    <message>
        <source>Ships its writes to peer clusters.</source>
        <translation>把写入发送到对端集群。</translation>
    </message>
    <message>
        <source>Cache new data</source>
        <translation>缓存新数据</translation>
    </message>
    <message>
        <source>Caches data blocks as they are written.</source>
        <translation>写文件时就缓存数据块。</translation>
    </message>
    <message>
        <source>Cache new indexes</source>
        <translation>缓存新索引</translation>
    </message>
    <message>
        <source>Caches index blocks as they are written.</source>
        <translation>写文件时就缓存索引块。</translation>
    </message>
    <message>
        <source>Cache new Blooms</source>
        <translation>缓存新布隆块</translation>
    </message>
    <message>
        <source>Caches Bloom filters as they are written.</source>
        <translation>写文件时就缓存布隆过滤器。</translation>
    </message>
    <message>
        <source>Prefetch</source>
        <translation>预取</translation>
    </message>
    <message>
        <source>Reads a file into the cache when it opens.</source>
        <translation>打开文件时把它读入缓存。</translation>
    </message>
    <message>
        <source>Evict on close</source>
        <translation>关闭时淘汰</translation>
    </message>
    <message>
        <source>Drops a file&apos;s blocks when it closes.</source>
        <translation>文件关闭时清除它的缓存块。</translation>
    </message>
    <message>
        <source>MemStore compaction</source>
        <translation>内存合并</translation>
    </message>
    <message>
        <source>Compacts in memory, to flush less often.</source>
        <translation>在内存中合并，减少刷写次数。</translation>
    </message>
    <message>
        <source>Compaction codec</source>
        <translation>合并时压缩</translation>
    </message>
    <message>
        <source>Another compression for compacted files.</source>
        <translation>合并产生的文件使用另一种压缩。</translation>
    </message>
    <message>
        <source>Compress tags</source>
        <translation>压缩标签</translation>
    </message>
    <message>
        <source>Shortens cells&apos; tags under a block encoding.</source>
        <translation>启用块编码时缩短单元格的标签。</translation>
    </message>
    <message>
        <source>New version rules</source>
        <translation>新版本规则</translation>
    </message>
    <message>
        <source>A delete hides only what was written before it.</source>
        <translation>删除只遮蔽在它之前写入的内容。</translation>
    </message>
    <message>
        <source>Medium objects</source>
        <translation>中等对象</translation>
    </message>
    <message>
        <source>Keeps large values in files of their own.</source>
        <translation>把较大的值单独存放。</translation>
    </message>
    <message>
        <source>Object threshold</source>
        <translation>对象阈值</translation>
    </message>
    <message>
        <source>Larger values count as medium objects.</source>
        <translation>超过此大小的值算作中等对象。</translation>
    </message>
    <message>
        <source>Object grouping</source>
        <translation>对象分组</translation>
    </message>
    <message>
        <source>The period whose object files are merged.</source>
        <translation>按这个周期合并对象文件。</translation>
    </message>
    <message>
        <source>HDFS copies</source>
        <translation>HDFS 副本数</translation>
    </message>
    <message>
        <source>Copies of each file. 0 leaves it to HDFS.</source>
        <translation>每个文件的副本数，0 表示由 HDFS 决定。</translation>
    </message>
    <message>
        <source>Storage policy</source>
        <translation>存储策略</translation>
    </message>
    <message>
        <source>The kind of disk that HDFS puts its files on.</source>
        <translation>HDFS 把文件放在哪类磁盘上。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Encrypts its files. The cluster needs a key.</source>
        <translation>加密文件。集群需要配置密钥。</translation>
    </message>
    <message>
        <source>Region size</source>
        <translation>Region 大小</translation>
    </message>
    <message>
        <source>A region that grows past it splits.</source>
        <translation>Region 超过此大小就会分裂。</translation>
    </message>
    <message>
        <source>Flush size</source>
        <translation>刷写大小</translation>
    </message>
    <message>
        <source>A region&apos;s MemStore is written out at this size.</source>
        <translation>Region 的 MemStore 达到此大小就写入文件。</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>持久性</translation>
    </message>
    <message>
        <source>How far a write gets before it is acknowledged.</source>
        <translation>写入到哪一步才算确认。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Lets its regions split.</source>
        <translation>允许 Region 分裂。</translation>
    </message>
    <message>
        <source>Split policy</source>
        <translation>分裂策略</translation>
    </message>
    <message>
        <source>Decides when a region is big enough.</source>
        <translation>决定 Region 多大时分裂。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并 Region</translation>
    </message>
    <message>
        <source>Lets its regions be merged.</source>
        <translation>允许合并 Region。</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>Merges files, so that reads open few.</source>
        <translation>合并文件，让读取少打开几个。</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Refuses every write.</source>
        <translation>拒绝所有写入。</translation>
    </message>
    <message>
        <source>Normalize</source>
        <translation>规整</translation>
    </message>
    <message>
        <source>Splits and merges towards even sizes.</source>
        <translation>通过分裂与合并使大小趋于均匀。</translation>
    </message>
    <message>
        <source>Regions wanted</source>
        <translation>目标 Region 数</translation>
    </message>
    <message>
        <source>The number that the normalizer aims at.</source>
        <translation>规整器要达到的数量。</translation>
    </message>
    <message>
        <source>Region replicas</source>
        <translation>Region 副本数</translation>
    </message>
    <message>
        <source>Copies of a region that can answer reads.</source>
        <translation>可以响应读取的 Region 副本数量。</translation>
    </message>
    <message>
        <source>Fresh replicas</source>
        <translation>副本实时同步</translation>
    </message>
    <message>
        <source>Replicas get writes before they are flushed.</source>
        <translation>副本在刷写之前就能收到写入。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>From 100, its regions open before others.</source>
        <translation>达到 100 时，它的 Region 优先打开。</translation>
    </message>
    <message>
        <source>Flush policy</source>
        <translation>刷写策略</translation>
    </message>
    <message>
        <source>The Java class that picks families to flush.</source>
        <translation>决定刷写哪些列族的 Java 类。</translation>
    </message>
    <message>
        <source>Erasure coding</source>
        <translation>纠删码</translation>
    </message>
    <message>
        <source>An HDFS policy, in place of whole copies.</source>
        <translation>代替完整副本的 HDFS 策略。</translation>
    </message>
</context>
<context>
    <name>ChangeText</name>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Older versions in %1 are hidden at once, and compactions drop them for good.</source>
        <translation>%1 中较旧的版本会立即不可见，并在合并时被永久清除。</translation>
    </message>
    <message>
        <source>Cells in %1 that are past the new time to live vanish at once, and compactions drop them for good.</source>
        <translation>%1 中超过新生存时间的单元格会立即消失，并在合并时被永久清除。</translation>
    </message>
    <message>
        <source>Expired cells that %1 kept as its minimum vanish, and compactions drop them for good.</source>
        <translation>%1 因最小版本数而保留的过期单元格会消失，并在合并时被永久清除。</translation>
    </message>
    <message>
        <source>Deleted cells that %1 still keeps are dropped by compactions.</source>
        <translation>%1 仍保留的已删除单元格会在合并时被清除。</translation>
    </message>
    <message>
        <source>Deletes and versions in %1 are judged by other rules, so cells that show now may be dropped.</source>
        <translation>%1 的删除和版本将按另一套规则判断，现在可见的单元格可能被清除。</translation>
    </message>
    <message>
        <source>Many families cost I/O: each has its own MemStore and files in every region, so there are more and smaller flushes, and a row is read from more files.</source>
        <translation>列族过多会增加 I/O：每个列族在每个 Region 中都有自己的 MemStore 和文件，刷写更多更碎，读一行也要访问更多文件。</translation>
    </message>
    <message>
        <source>Without a Bloom filter, a get in %1 reads every file that might hold its row.</source>
        <translation>没有布隆过滤器，%1 上的 Get 要读取每个可能含有该行的文件。</translation>
    </message>
    <message>
        <source>Without the block cache, every read in %1 goes to the files.</source>
        <translation>没有块缓存，%1 上的每次读取都要访问文件。</translation>
    </message>
    <message>
        <source>Peers stop getting the writes to %1, and do not catch up later.</source>
        <translation>对端不再收到 %1 的写入，之后也不会补发。</translation>
    </message>
    <message>
        <source>A write that was acknowledged can be lost when a server dies.</source>
        <translation>服务器宕机时，已确认的写入可能丢失。</translation>
    </message>
    <message>
        <source>Every write to the table will fail.</source>
        <translation>对这张表的所有写入都会失败。</translation>
    </message>
    <message>
        <source>Files will pile up and slow reads down, and deleted cells will keep their room.</source>
        <translation>文件会不断堆积并拖慢读取，已删除的单元格也会继续占用空间。</translation>
    </message>
    <message>
        <source>Regions will grow without limit, and load will not spread to more servers.</source>
        <translation>Region 会无限增长，负载不会分散到更多服务器。</translation>
    </message>
    <message>
        <source>%1 will take more room. Cells that were hidden but not yet dropped come back.</source>
        <translation>%1 会占用更多空间。已不可见但尚未清除的单元格会重新出现。</translation>
    </message>
    <message>
        <source>Only new files of %1 are written this way. A major compaction rewrites the old ones.</source>
        <translation>只有 %1 的新文件按此方式写入。大合并会重写旧文件。</translation>
    </message>
    <message>
        <source>Peers get only the writes to %1 from now on. Copy the table to bring over what it holds.</source>
        <translation>对端只会收到 %1 今后的写入。已有的数据请用“复制表”迁移。</translation>
    </message>
</context>
<context>
    <name>NamespacesSection</name>
    <message>
        <source>A namespace groups tables, for permissions and quotas. Only an empty one can be dropped.</source>
        <translation>命名空间把表分组，用于权限和配额。只有空的命名空间才能删除。</translation>
    </message>
    <message>
        <source>Listing namespaces…</source>
        <translation>正在列出命名空间…</translation>
    </message>
    <message>
        <source>No namespaces that you may see</source>
        <translation>没有你有权查看的命名空间</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>HBase&apos;s own</source>
        <translation>HBase 系统表</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Write each setting once, as name = value: %1</source>
        <translation>每项设置只写一次，格式为“名称 = 值”：%1</translation>
    </message>
    <message>
        <source>Change namespace</source>
        <translation>修改命名空间</translation>
    </message>
    <message>
        <source>Create namespace</source>
        <translation>创建命名空间</translation>
    </message>
    <message>
        <source>Namespace %1</source>
        <translation>命名空间 %1</translation>
    </message>
    <message>
        <source>New namespace on %1</source>
        <translation>在 %1 上新建命名空间</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>One a line, as name = value. It needs none.</source>
        <translation>每行一项，格式为“名称 = 值”。可以不填。</translation>
    </message>
    <message>
        <source>%1 still has tables</source>
        <translation>%1 中还有表</translation>
    </message>
    <message>
        <source>Drop them first.</source>
        <translation>请先删除这些表。</translation>
    </message>
    <message>
        <source>Drop namespace %1?</source>
        <translation>删除命名空间 %1？</translation>
    </message>
    <message>
        <source>It has no tables. Its settings will be deleted.</source>
        <translation>其中没有表。它的设置将被删除。</translation>
    </message>
    <message>
        <source>Drop namespace</source>
        <translation>删除命名空间</translation>
    </message>
    <message>
        <source>New namespace…</source>
        <translation>新建命名空间…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>PeersSection</name>
    <message>
        <source>A peer is a cluster that gets the writes to families with Replicate on.</source>
        <translation>对端是另一个集群，它接收开启了“复制到对端”的列族的写入。</translation>
    </message>
    <message>
        <source>Listing peers…</source>
        <translation>正在列出对端…</translation>
    </message>
    <message>
        <source>No replication peers</source>
        <translation>没有复制对端</translation>
    </message>
    <message>
        <source>Add peer</source>
        <translation>添加对端</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>除 %1 以外的全部</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Add a replication peer to %1</source>
        <translation>为 %1 添加复制对端</translation>
    </message>
    <message>
        <source>Start shipping now</source>
        <translation>立即开始发送</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It cannot hold a hyphen.</source>
        <translation>不能包含连字符。</translation>
    </message>
    <message>
        <source>Its ZooKeeper hosts, port and znode. A sandbox also takes any Rowscope address.</source>
        <translation>对端的 ZooKeeper 主机、端口和 znode。沙盒也接受任何 Rowscope 地址。</translation>
    </message>
    <message>
        <source>Separated by commas; namespace:* is a whole namespace. The peer must have them already, and gets only what is written from now on.</source>
        <translation>用逗号分隔；“命名空间:*”表示整个命名空间。对端必须已有这些表，且只会收到今后的写入。</translation>
    </message>
    <message>
        <source>A peer needs a name and a cluster.</source>
        <translation>对端需要名称和集群。</translation>
    </message>
    <message>
        <source>Changing peer %1…</source>
        <translation>正在修改对端 %1…</translation>
    </message>
    <message>
        <source>Peer %1 is catching up</source>
        <translation>对端 %1 正在追赶</translation>
    </message>
    <message>
        <source>Peer %1 is disabled. Its writes are kept for it, which takes room.</source>
        <translation>对端 %1 已禁用。待发送的写入会一直保留，并占用空间。</translation>
    </message>
    <message>
        <source>Enable peer</source>
        <translation>启用对端</translation>
    </message>
    <message>
        <source>Disable peer</source>
        <translation>禁用对端</translation>
    </message>
    <message>
        <source>Remove peer %1?</source>
        <translation>移除对端 %1？</translation>
    </message>
    <message>
        <source>Writes that have not reached it yet never will. To pause it instead, disable it.</source>
        <translation>尚未送达的写入将不再发送。如果只想暂停，请改用禁用。</translation>
    </message>
    <message>
        <source>Remove peer</source>
        <translation>移除对端</translation>
    </message>
    <message>
        <source>Add peer…</source>
        <translation>添加对端…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
</context>
<context>
    <name>SchemaDialogs</name>
    <message>
        <source>The table stays online. Its regions reopen, which makes requests wait a moment.</source>
        <translation>表保持在线。它的 Region 会重新打开，请求会短暂等待。</translation>
    </message>
    <message>
        <source>Keep less in %1?</source>
        <translation>让 %1 保留更少的数据？</translation>
    </message>
    <message>
        <source>Change table</source>
        <translation>修改表</translation>
    </message>
    <message>
        <source>Change %1?</source>
        <translation>修改 %1？</translation>
    </message>
    <message>
        <source>Add a column family to %1</source>
        <translation>向 %1 添加列族</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>添加列族</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It is stored with every cell, so keep it short.</source>
        <translation>名称会随每个单元格存储，越短越好。</translation>
    </message>
    <message>
        <source>Remove family %1?</source>
        <translation>删除列族 %1？</translation>
    </message>
    <message>
        <source>Its cells will be deleted from every row of %1.</source>
        <translation>%1 每一行中该列族的单元格都将被删除。</translation>
    </message>
    <message>
        <source>Remove family</source>
        <translation>删除列族</translation>
    </message>
    <message>
        <source>Set another attribute</source>
        <translation>设置其他属性</translation>
    </message>
    <message>
        <source>Add to the changes</source>
        <translation>加入修改</translation>
    </message>
    <message>
        <source>A server setting such as hbase.hstore.blockingStoreFiles, or a note of your own.</source>
        <translation>服务器设置（如 hbase.hstore.blockingStoreFiles），或你自己的备注。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Leave it empty to remove the attribute.</source>
        <translation>留空表示删除该属性。</translation>
    </message>
    <message>
        <source>An attribute needs a name.</source>
        <translation>属性需要名称。</translation>
    </message>
    <message>
        <source>That one has a control of its own: %1.</source>
        <translation>该属性有专门的控件：%1。</translation>
    </message>
</context>
<context>
    <name>SnapshotsSection</name>
    <message>
        <source>A snapshot keeps a table as it was, by sharing its files.</source>
        <translation>快照通过共享文件来保存表在某一时刻的状态。</translation>
    </message>
    <message>
        <source>Listing snapshots…</source>
        <translation>正在列出快照…</translation>
    </message>
    <message>
        <source>No snapshots</source>
        <translation>没有快照</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Take a snapshot on %1</source>
        <translation>在 %1 上创建快照</translation>
    </message>
    <message>
        <source>Flush first, so that it holds the latest writes</source>
        <translation>先刷写，使快照包含最新的写入</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Make a table of %1</source>
        <translation>用 %1 创建表</translation>
    </message>
    <message>
        <source>Clone snapshot</source>
        <translation>克隆快照</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>新建表</translation>
    </message>
    <message>
        <source>It shares the snapshot&apos;s files, so it is made at once. The old table stays as it is.</source>
        <translation>新表共享快照的文件，因此可以立即建好。原表保持不变。</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>恢复 %1？</translation>
    </message>
    <message>
        <source>Its rows and families go back to how they were at %1. All that was written since is deleted, and the table is offline meanwhile.</source>
        <translation>它的行和列族将回到 %1 的状态。此后写入的内容都会被删除，恢复期间表不可用。</translation>
    </message>
    <message>
        <source>Restore snapshot</source>
        <translation>恢复快照</translation>
    </message>
    <message>
        <source>The table was dropped. It comes back as it was at %1.</source>
        <translation>这张表已被删除。它将恢复为 %1 的状态。</translation>
    </message>
    <message>
        <source>Delete snapshot %1?</source>
        <translation>删除快照 %1？</translation>
    </message>
    <message>
        <source>%1 can then no longer be brought back from it. Tables that were cloned from it stay.</source>
        <translation>之后将无法再用它恢复 %1。由它克隆出的表不受影响。</translation>
    </message>
    <message>
        <source>Delete snapshot</source>
        <translation>删除快照</translation>
    </message>
    <message>
        <source>Take snapshot…</source>
        <translation>创建快照…</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>克隆…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::AttributeForm</name>
    <message>
        <source>Rarer attributes</source>
        <translation>不常用的属性</translation>
    </message>
    <message>
        <source>These are Apache HBase&apos;s. The sandbox refuses those that it lacks.</source>
        <translation>这些是 Apache HBase 的属性。沙盒会拒绝它不支持的属性。</translation>
    </message>
    <message>
        <source>The cluster&apos;s</source>
        <translation>沿用集群设置</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>永久</translation>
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
</context>
<context>
    <name>rowscope::ui::CreateTableDialog</name>
    <message>
        <source>New table on %1</source>
        <translation>在 %1 上新建表</translation>
    </message>
    <message>
        <source>Create table</source>
        <translation>创建表</translation>
    </message>
    <message>
        <source>None: start with one region</source>
        <translation>不预分区：从一个 Region 开始</translation>
    </message>
    <message>
        <source>Even, for keys that start with hex digits</source>
        <translation>均分，适合以十六进制数字开头的行键</translation>
    </message>
    <message>
        <source>Even, for keys that start with decimal digits</source>
        <translation>均分，适合以十进制数字开头的行键</translation>
    </message>
    <message>
        <source>Even, for keys of random bytes</source>
        <translation>均分，适合随机字节的行键</translation>
    </message>
    <message>
        <source>At keys that I type</source>
        <translation>手动输入分区点</translation>
    </message>
    <message>
        <source>Pre-split</source>
        <translation>预分区</translation>
    </message>
    <message>
        <source> regions</source>
        <translation> 个 Region</translation>
    </message>
    <message>
        <source>Number of regions</source>
        <translation>Region 数量</translation>
    </message>
    <message>
        <source>One key a line; \x00 to \xFF stand for single bytes</source>
        <translation>每行一个行键；\x00 至 \xFF 表示单个字节</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Write namespace:name to put it in a namespace, which is created if need be.</source>
        <translation>写成“命名空间:表名”可放入该命名空间；命名空间不存在时会自动创建。</translation>
    </message>
    <message>
        <source>Column families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Separated by commas. Each is stored apart, so few are best. You can tune them afterwards.</source>
        <translation>用逗号分隔。每个列族单独存储，越少越好。创建后可以再调整。</translation>
    </message>
    <message>
        <source>Every write goes to one server until the region grows and splits.</source>
        <translation>在 Region 增长并分裂之前，所有写入都会落到同一台服务器上。</translation>
    </message>
    <message>
        <source>%1 regions, split at %2</source>
        <translation>%1 个 Region，分区点：%2</translation>
    </message>
    <message>
        <source>A table needs at least one column family.</source>
        <translation>表至少需要一个列族。</translation>
    </message>
    <message>
        <source>First split point</source>
        <translation>第一个分割点</translation>
    </message>
    <message>
        <source>Last split point</source>
        <translation>最后一个分割点</translation>
    </message>
    <message>
        <source>Even, between two keys</source>
        <translation>均分，在两个键之间</translation>
    </message>
    <message>
        <source>Split points</source>
        <translation>分割点</translation>
    </message>
    <message>
        <source>Split points, one a line</source>
        <translation>分割点，每行一个</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件读取…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::FamiliesPage</name>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Create tables, and tune how they are stored.</source>
        <translation>创建表，并调整它们的存储方式。</translation>
    </message>
    <message>
        <source>What to manage</source>
        <translation>管理对象</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>表结构</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>集群复制</translation>
    </message>
    <message>
        <source>changes to the schema of %1</source>
        <translation>对 %1 表结构的修改</translation>
    </message>
    <message>
        <source>How tables are stored. This connection is read-only.</source>
        <translation>表的存储方式。此连接为只读。</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>新建表…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::GuardDialog</name>
    <message>
        <source>Take a snapshot first</source>
        <translation>先创建快照</translation>
    </message>
    <message>
        <source>Snapshot name</source>
        <translation>快照名称</translation>
    </message>
    <message>
        <source>It copies no data, and Snapshots on the Families page brings the table back from it.</source>
        <translation>快照不复制数据。之后可在“列族”页的“快照”中用它恢复这张表。</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Nothing was deleted, because the snapshot failed</source>
        <translation>快照创建失败，因此没有删除任何内容</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::SchemaEditor</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Column families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>整张表</translation>
    </message>
    <message>
        <source>Kept as they are: %1</source>
        <translation>保持不变：%1</translation>
    </message>
    <message>
        <source>This can drop cells for good.</source>
        <translation>这可能永久丢弃单元格。</translation>
    </message>
    <message>
        <source>Add family…</source>
        <translation>添加列族…</translation>
    </message>
    <message>
        <source>Remove family…</source>
        <translation>删除列族…</translation>
    </message>
    <message>
        <source>Set another attribute…</source>
        <translation>设置其他属性…</translation>
    </message>
    <message>
        <source>Review and apply…</source>
        <translation>检查并应用…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TablesSection</name>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Disabling</source>
        <translation>禁用中</translation>
    </message>
    <message>
        <source>Enabling</source>
        <translation>启用中</translation>
    </message>
    <message>
        <source>You may not see this table&apos;s schema</source>
        <translation>你无权查看这张表的结构</translation>
    </message>
    <message>
        <source>HBase shows it to users with the CREATE or ADMIN permission.</source>
        <translation>HBase 只向拥有 CREATE 或 ADMIN 权限的用户显示表结构。</translation>
    </message>
    <message>
        <source>Enabling %1…</source>
        <translation>正在启用 %1…</translation>
    </message>
    <message>
        <source>Enabled %1</source>
        <translation>已启用 %1</translation>
    </message>
    <message>
        <source>Enable table</source>
        <translation>启用表</translation>
    </message>
    <message>
        <source>Disable %1?</source>
        <translation>禁用 %1？</translation>
    </message>
    <message>
        <source>Its rows are kept, but every read and write will fail until it is enabled again.</source>
        <translation>数据会保留，但在重新启用之前，所有读写都将失败。</translation>
    </message>
    <message>
        <source>Disable table</source>
        <translation>禁用表</translation>
    </message>
    <message>
        <source>Truncate %1?</source>
        <translation>清空 %1？</translation>
    </message>
    <message>
        <source>Every row will be deleted. The families and split points stay.</source>
        <translation>所有行都将被删除。列族和分割点会保留。</translation>
    </message>
    <message>
        <source>Truncate table</source>
        <translation>清空表</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>The table and all its rows will be deleted.</source>
        <translation>这张表及其所有行都将被删除。</translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>删除表</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Disable…</source>
        <translation>禁用…</translation>
    </message>
    <message>
        <source>Truncate…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>删除…</translation>
    </message>
</context>
</TS>
