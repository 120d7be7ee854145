<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Monitor</name>
    <message>
        <source>Regions</source>
        <translation>Region 数</translation>
    </message>
    <message>
        <source>Open regions.</source>
        <translation>已打开的 Region 数量。</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>行/秒</translation>
    </message>
    <message>
        <source>Rows read and written a second.</source>
        <translation>每秒读取和写入的行数。</translation>
    </message>
    <message>
        <source>Rows read/s</source>
        <translation>读取行/秒</translation>
    </message>
    <message>
        <source>Rows returned a second, not calls.</source>
        <translation>每秒返回的行数，而非调用次数。</translation>
    </message>
    <message>
        <source>Rows filtered/s</source>
        <translation>过滤行/秒</translation>
    </message>
    <message>
        <source>Rows a second that were read and then rejected by a filter.</source>
        <translation>每秒被读取后又被过滤器丢弃的行数。</translation>
    </message>
    <message>
        <source>Rows written/s</source>
        <translation>写入行/秒</translation>
    </message>
    <message>
        <source>Mutations a second. A batch counts each of its own.</source>
        <translation>每秒的变更数，批量写入按其中每一条计。</translation>
    </message>
    <message>
        <source>Calls/s</source>
        <translation>调用/秒</translation>
    </message>
    <message>
        <source>Calls a second. A batch is one call.</source>
        <translation>每秒调用次数，一次批量操作算一次调用。</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>读取行数</translation>
    </message>
    <message>
        <source>Since each region was opened.</source>
        <translation>自各 Region 打开以来。</translation>
    </message>
    <message>
        <source>Rows filtered</source>
        <translation>过滤行数</translation>
    </message>
    <message>
        <source>Rows written</source>
        <translation>写入行数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Since the server started.</source>
        <translation>自服务器启动以来。</translation>
    </message>
    <message>
        <source>Get median</source>
        <translation>Get 中位数</translation>
    </message>
    <message>
        <source>Half of the recent calls were quicker. Of several servers, the slowest.</source>
        <translation>近期一半的调用快于此值。多台服务器时取最慢者。</translation>
    </message>
    <message>
        <source>Get p99</source>
        <translation>Get p99</translation>
    </message>
    <message>
        <source>99 in 100 recent calls were quicker. Of several servers, the slowest.</source>
        <translation>近期 99% 的调用快于此值。多台服务器时取最慢者。</translation>
    </message>
    <message>
        <source>Put median</source>
        <translation>Put 中位数</translation>
    </message>
    <message>
        <source>Put p99</source>
        <translation>Put p99</translation>
    </message>
    <message>
        <source>Batch median</source>
        <translation>批量中位数</translation>
    </message>
    <message>
        <source>Batch p99</source>
        <translation>批量 p99</translation>
    </message>
    <message>
        <source>Scan median</source>
        <translation>Scan 中位数</translation>
    </message>
    <message>
        <source>Scan p99</source>
        <translation>Scan p99</translation>
    </message>
    <message>
        <source>Call queue</source>
        <translation>调用队列</translation>
    </message>
    <message>
        <source>Calls that are waiting to be served.</source>
        <translation>正在等待处理的调用。</translation>
    </message>
    <message>
        <source>Priority queue</source>
        <translation>优先队列</translation>
    </message>
    <message>
        <source>Waiting calls for system tables and administration.</source>
        <translation>正在等待的系统表和管理调用。</translation>
    </message>
    <message>
        <source>Replication queue</source>
        <translation>复制队列</translation>
    </message>
    <message>
        <source>Waiting calls that bring another cluster&apos;s edits.</source>
        <translation>正在等待的、带来其他集群变更的调用。</translation>
    </message>
    <message>
        <source>Queued bytes</source>
        <translation>排队字节</translation>
    </message>
    <message>
        <source>The size of all waiting calls.</source>
        <translation>所有等待中的调用的大小。</translation>
    </message>
    <message>
        <source>Busy handlers</source>
        <translation>忙碌的处理线程</translation>
    </message>
    <message>
        <source>Threads that are serving a call.</source>
        <translation>正在处理调用的线程。</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>Open connections from clients.</source>
        <translation>来自客户端的连接。</translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation>扫描器</translation>
    </message>
    <message>
        <source>Scans that are open.</source>
        <translation>尚未关闭的扫描。</translation>
    </message>
    <message>
        <source>Blocked writes</source>
        <translation>被阻塞的写入</translation>
    </message>
    <message>
        <source>Writes that had to wait for room, since the server started.</source>
        <translation>自服务器启动以来，不得不等待空间的写入。</translation>
    </message>
    <message>
        <source>Hit ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>The share of lookups that the block cache answered, between the last two readings.</source>
        <translation>最近两次读数之间，块缓存命中的查找所占比例。</translation>
    </message>
    <message>
        <source>Lifetime hit ratio</source>
        <translation>累计命中率</translation>
    </message>
    <message>
        <source>The share of lookups that the block cache answered, since the server started.</source>
        <translation>自服务器启动以来，块缓存命中的查找所占比例。</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>缓存命中</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Evictions</source>
        <translation>缓存淘汰</translation>
    </message>
    <message>
        <source>Blocks pushed out of the cache to make room.</source>
        <translation>为腾出空间而被移出缓存的块。</translation>
    </message>
    <message>
        <source>Cached blocks</source>
        <translation>缓存块数</translation>
    </message>
    <message>
        <source>Data, index and Bloom filter blocks.</source>
        <translation>数据块、索引块和布隆过滤器块。</translation>
    </message>
    <message>
        <source>Cache used</source>
        <translation>缓存已用</translation>
    </message>
    <message>
        <source>What the block cache holds.</source>
        <translation>块缓存中的数据量。</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>What the block cache can hold.</source>
        <translation>块缓存能容纳的数据量。</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>The share of the store files that is in the block cache. It is no hit ratio.</source>
        <translation>存储文件位于块缓存中的比例，并非命中率。</translation>
    </message>
    <message>
        <source>MemStore</source>
        <translation>MemStore</translation>
    </message>
    <message>
        <source>Writes that are not in a store file yet.</source>
        <translation>尚未写入存储文件的数据。</translation>
    </message>
    <message>
        <source>MemStore limit</source>
        <translation>MemStore 上限</translation>
    </message>
    <message>
        <source>Writes wait while a server&apos;s MemStores hold this much.</source>
        <translation>服务器的 MemStore 达到此大小时，写入需要等待。</translation>
    </message>
    <message>
        <source>Heap used</source>
        <translation>堆已用</translation>
    </message>
    <message>
        <source>On the sandbox, the MemStores and the block cache.</source>
        <translation>在沙盒中指 MemStore 与块缓存之和。</translation>
    </message>
    <message>
        <source>Heap size</source>
        <translation>堆大小</translation>
    </message>
    <message>
        <source>The most memory that a server may use.</source>
        <translation>服务器最多可用的内存。</translation>
    </message>
    <message>
        <source>Direct memory</source>
        <translation>直接内存</translation>
    </message>
    <message>
        <source>Network buffers outside the heap.</source>
        <translation>堆外的网络缓冲区。</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Store 数</translation>
    </message>
    <message>
        <source>One for each family of each region.</source>
        <translation>每个 Region 的每个列族各有一个。</translation>
    </message>
    <message>
        <source>Store files</source>
        <translation>存储文件数</translation>
    </message>
    <message>
        <source>A read may have to look into each file of a store.</source>
        <translation>一次读取可能要查看 Store 的每个文件。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>The store files, as they are on disk.</source>
        <translation>存储文件在磁盘上的大小。</translation>
    </message>
    <message>
        <source>Uncompressed size</source>
        <translation>未压缩大小</translation>
    </message>
    <message>
        <source>The store files, before compression.</source>
        <translation>存储文件压缩前的大小。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据量</translation>
    </message>
    <message>
        <source>The store files and the MemStores together.</source>
        <translation>存储文件与 MemStore 之和。</translation>
    </message>
    <message>
        <source>Root index</source>
        <translation>根索引</translation>
    </message>
    <message>
        <source>The part of the files&apos; indexes that stays in memory.</source>
        <translation>文件索引中常驻内存的部分。</translation>
    </message>
    <message>
        <source>Index size</source>
        <translation>索引大小</translation>
    </message>
    <message>
        <source>All levels of the files&apos; indexes.</source>
        <translation>文件索引的所有层级。</translation>
    </message>
    <message>
        <source>Bloom size</source>
        <translation>布隆过滤器大小</translation>
    </message>
    <message>
        <source>The files&apos; Bloom filters.</source>
        <translation>各文件的布隆过滤器。</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>本地性</translation>
    </message>
    <message>
        <source>The share of the store files that is on the server&apos;s own machine.</source>
        <translation>存储文件位于服务器本机的比例。</translation>
    </message>
    <message>
        <source>Cells to compact</source>
        <translation>待合并单元格</translation>
    </message>
    <message>
        <source>In each region&apos;s current or last compaction.</source>
        <translation>各 Region 当前或上一次合并中的数量。</translation>
    </message>
    <message>
        <source>Cells compacted</source>
        <translation>已合并单元格</translation>
    </message>
    <message>
        <source>Compaction progress</source>
        <translation>合并进度</translation>
    </message>
    <message>
        <source>The share of the cells to compact that is done.</source>
        <translation>待合并单元格中已完成的比例。</translation>
    </message>
    <message>
        <source>Last major compaction</source>
        <translation>上次大合并</translation>
    </message>
    <message>
        <source>Of the store that has gone longest without one.</source>
        <translation>以最久未做大合并的 Store 为准。</translation>
    </message>
    <message>
        <source>Compaction queue</source>
        <translation>合并队列</translation>
    </message>
    <message>
        <source>Stores that wait for a compaction.</source>
        <translation>等待合并的 Store。</translation>
    </message>
    <message>
        <source>Compactions</source>
        <translation>合并次数</translation>
    </message>
    <message>
        <source>Flush queue</source>
        <translation>刷写队列</translation>
    </message>
    <message>
        <source>Regions that wait for a flush.</source>
        <translation>等待刷写的 Region。</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>刷写次数</translation>
    </message>
    <message>
        <source>WAL files</source>
        <translation>WAL 文件数</translation>
    </message>
    <message>
        <source>Those that a recovery would have to read.</source>
        <translation>故障恢复时需要读取的文件。</translation>
    </message>
    <message>
        <source>WAL size</source>
        <translation>WAL 大小</translation>
    </message>
    <message>
        <source>Replication lag</source>
        <translation>复制延迟</translation>
    </message>
    <message>
        <source>How far the slowest peer is behind.</source>
        <translation>最慢的对端落后多久。</translation>
    </message>
    <message>
        <source>Logs to ship</source>
        <translation>待传输日志</translation>
    </message>
    <message>
        <source>WAL files that peers are waiting for.</source>
        <translation>对端正在等待的 WAL 文件。</translation>
    </message>
    <message>
        <source>Age when shipped</source>
        <translation>传输时的时延</translation>
    </message>
    <message>
        <source>How old the last edit was when it went to a peer.</source>
        <translation>最近一条变更传给对端时已过去多久。</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>When the server started.</source>
        <translation>服务器启动的时间。</translation>
    </message>
    <message>
        <source>Last contact</source>
        <translation>最近联系</translation>
    </message>
    <message>
        <source>When the server last reported to the master, by its own clock.</source>
        <translation>服务器最近一次向 Master 报告的时间，按其自身时钟计。</translation>
    </message>
    <message>
        <source>{server} is dead</source>
        <translation>{server} 已宕机</translation>
    </message>
    <message>
        <source>The master has lost it, and hands its regions to the servers that are left: {count}.</source>
        <translation>Master 已与它失去联系，并把它的 Region 交给其余服务器，现有 {count} 台。</translation>
    </message>
    <message>
        <source>Look in its log for the cause, start it again, and run the balancer.</source>
        <translation>请在其日志中查找原因，重新启动它，然后运行均衡器。</translation>
    </message>
    <message>
        <source>One row of {table} is hot</source>
        <translation>{table} 的一行过热</translation>
    </message>
    <message>
        <source>The row {key} took {share} of the table&apos;s requests in the last {seconds} s: {reads} reads and {writes} writes a second.</source>
        <translation>最近 {seconds} 秒内，行 {key} 占了该表 {share} 的请求：每秒 {reads} 次读取、{writes} 次写入。</translation>
    </message>
    <message>
        <source>Splitting cannot help, since a row stays on one server. Cache it in the application if it is read. If it is written, spread it over several rows and combine them when reading.</source>
        <translation>拆分无济于事，因为一行只会在一台服务器上。若是读热点，请在应用中缓存它；若是写热点，请把它分散到多行，读取时再汇总。</translation>
    </message>
    <message>
        <source>The keys of {table} only rise</source>
        <translation>{table} 的行键不断递增</translation>
    </message>
    <message>
        <source>In the last {seconds} s, {share} of its {writes} writes a second had keys beyond those just before. So they go to one region at a time, now on {server}.</source>
        <translation>最近 {seconds} 秒内，每秒 {writes} 次写入中有 {share} 的行键大于此前的行键，因此同一时刻只写入一个 Region，目前在 {server} 上。</translation>
    </message>
    <message>
        <source>Splitting cannot help, since the newest keys always share a region. Put a salt, a hash or an entity&apos;s id in front of the key, in a new table that is pre-split to match. The RowKey tester compares such designs.</source>
        <translation>拆分无济于事，因为最新的行键总在同一个 Region 中。请在行键前加上盐值、散列或实体 ID，并写入按此预分区的新表。行键测试器可以比较这些设计。</translation>
    </message>
    <message>
        <source>The keys of {table} seem only to rise</source>
        <translation>{table} 的行键似乎在不断递增</translation>
    </message>
    <message>
        <source>In the last {seconds} s, {share} of its {writes} writes a second went to the last of its {count} regions, on {server}. Keys that start with a time or a counter do that.</source>
        <translation>最近 {seconds} 秒内，每秒 {writes} 次写入中有 {share} 落在 {count} 个 Region 中的最后一个，位于 {server}。以时间或计数器开头的行键就会如此。</translation>
    </message>
    <message>
        <source>In the last {seconds} s, its {writes} writes a second went through {count} regions one after another, in key order. They are now on {server}.</source>
        <translation>最近 {seconds} 秒内，每秒 {writes} 次写入按行键顺序依次经过了 {count} 个 Region，目前在 {server} 上。</translation>
    </message>
    <message>
        <source>{table} does not use its pre-splits</source>
        <translation>{table} 没有用上预分区</translation>
    </message>
    <message>
        <source>{empty} of its {count} regions hold nothing, while the others take {writes} writes a second.</source>
        <translation>{count} 个 Region 中有 {empty} 个是空的，而其余的每秒承受 {writes} 次写入。</translation>
    </message>
    <message>
        <source>The split points do not match the keys. Merge the empty regions and split the full ones, or let the RowKey tester find points that match.</source>
        <translation>分区点与行键不匹配。请合并空的 Region 并拆分满的，或让行键测试器找出匹配的分区点。</translation>
    </message>
    <message>
        <source>A range of {table} is hot</source>
        <translation>{table} 的一段行键过热</translation>
    </message>
    <message>
        <source>One of its {count} regions took {share} of its requests in the last {seconds} s, {rate} rows a second on {server}. Most went to the keys from {first} to {last}.</source>
        <translation>最近 {seconds} 秒内，{count} 个 Region 中的一个占了该表 {share} 的请求，在 {server} 上达每秒 {rate} 行，其中大多落在 {first} 到 {last} 之间。</translation>
    </message>
    <message>
        <source>Split the region and run the balancer, so that its halves can go to different servers. If that only moves the heat, spread these keys with a salt.</source>
        <translation>拆分该 Region 并运行均衡器，让两半可以分到不同的服务器。如果热点只是转移，请用盐值打散这些行键。</translation>
    </message>
    <message>
        <source>The region {range}, one of {count}, took {share} of its requests in the last {seconds} s, {rate} rows a second on {server}. Counts by region cannot tell whether that is one row or many.</source>
        <translation>最近 {seconds} 秒内，{count} 个 Region 中的 {range} 占了该表 {share} 的请求，在 {server} 上达每秒 {rate} 行。按 Region 计数无法分辨这是一行还是多行。</translation>
    </message>
    <message>
        <source>Split the region and run the balancer. If one half keeps all the heat however often you split, it is a single row, which splitting cannot cure.</source>
        <translation>拆分该 Region 并运行均衡器。如果无论怎样拆分，热度都集中在其中一半，那就是单行热点，拆分无法解决。</translation>
    </message>
    <message>
        <source>{table} is busy and has only one region</source>
        <translation>{table} 很繁忙，却只有一个 Region</translation>
    </message>
    <message>
        <source>In the last {seconds} s it took {rate} rows a second, all on {server}, which is one of {count} servers.</source>
        <translation>最近 {seconds} 秒内，它每秒处理 {rate} 行，全部落在 {count} 台服务器中的 {server} 上。</translation>
    </message>
    <message>
        <source>Hot regions share {server}</source>
        <translation>多个热点 Region 挤在 {server} 上</translation>
    </message>
    <message>
        <source>{count} of the busiest regions are there, so it took {share} of all requests in the last {seconds} s, and {target} took {least}.</source>
        <translation>最繁忙的 Region 中有 {count} 个在这里，因此最近 {seconds} 秒内它承担了全部请求的 {share}，而 {target} 只承担 {least}。</translation>
    </message>
    <message>
        <source>Move the region {range} of {table} to {target}.</source>
        <translation>把 {table} 的 Region {range} 移到 {target}。</translation>
    </message>
    <message>
        <source>{server} has more than its share of regions</source>
        <translation>{server} 的 Region 过多，分布不均</translation>
    </message>
    <message>
        <source>It has {count}, {target} has {least}, and the mean is {mean}.</source>
        <translation>它有 {count} 个，{target} 有 {least} 个，平均为 {mean} 个。</translation>
    </message>
    <message>
        <source>Run the balancer, after switching it on if it is off.</source>
        <translation>运行均衡器；如果它已关闭，请先开启。</translation>
    </message>
    <message>
        <source>{server} has too many regions</source>
        <translation>{server} 承载的 Region 太多</translation>
    </message>
    <message>
        <source>It has {count}. Beyond {limit}, MemStores are flushed while they are small, and a recovery takes long.</source>
        <translation>它有 {count} 个。超过 {limit} 个时，MemStore 很小就会被刷写，故障恢复也很慢。</translation>
    </message>
    <message>
        <source>Add a server and run the balancer, or merge small regions.</source>
        <translation>增加服务器并运行均衡器，或合并较小的 Region。</translation>
    </message>
    <message>
        <source>{server} is out of memory</source>
        <translation>{server} 内存不足</translation>
    </message>
    <message>
        <source>It has used {share} or more of {size} for its last samples. A full server pauses, or holds writes back.</source>
        <translation>最近几次采样中，它至少用掉了 {size} 的 {share}。内存用尽的服务器会停顿或阻塞写入。</translation>
    </message>
    <message>
        <source>Give it more memory, or spread its regions over more servers.</source>
        <translation>给它更多内存，或把它的 Region 分到更多服务器上。</translation>
    </message>
    <message>
        <source>Calls are queueing on {server}</source>
        <translation>{server} 上的调用正在排队</translation>
    </message>
    <message>
        <source>{count} calls are waiting, and at least {least} were in each of the last samples.</source>
        <translation>有 {count} 个调用在等待，最近每次采样都至少有 {least} 个。</translation>
    </message>
    <message>
        <source>Look for a hot region or slow calls there. If writes wait for memory, give it more. If its handlers are all busy while its processors are not, give it more handlers.</source>
        <translation>请检查那里是否有热点 Region 或慢调用。若写入在等待内存，请增加内存；若处理线程全忙而 CPU 有余，请增加处理线程。</translation>
    </message>
    <message>
        <source>Flushes are queueing on {server}</source>
        <translation>{server} 上的刷写正在排队</translation>
    </message>
    <message>
        <source>{count} regions are waiting for a flush, and at least {least} were in each of the last samples.</source>
        <translation>有 {count} 个 Region 在等待刷写，最近每次采样都至少有 {least} 个。</translation>
    </message>
    <message>
        <source>Writes come faster than they can be flushed. Slow them down, or give the server more memory or more threads for flushing.</source>
        <translation>写入速度超过了刷写速度。请降低写入速度，或给服务器更多内存或更多刷写线程。</translation>
    </message>
    <message>
        <source>Compactions are queueing on {server}</source>
        <translation>{server} 上的合并正在排队</translation>
    </message>
    <message>
        <source>{count} stores are waiting for a compaction, and at least {least} were in each of the last samples.</source>
        <translation>有 {count} 个 Store 在等待合并，最近每次采样都至少有 {least} 个。</translation>
    </message>
    <message>
        <source>Files come faster than they can be merged. More memory makes fewer and larger files; more threads merge them sooner.</source>
        <translation>文件产生的速度超过了合并速度。更多内存能让文件更少更大，更多线程能更快地合并它们。</translation>
    </message>
    <message>
        <source>The block cache of {server} misses often</source>
        <translation>{server} 的块缓存经常未命中</translation>
    </message>
    <message>
        <source>It answered {share} of {count} recent lookups, which is under {limit}. It holds {used} of {size}.</source>
        <translation>近期 {count} 次查找中它只命中 {share}，低于 {limit}。它已用 {used}，容量为 {size}。</translation>
    </message>
    <message>
        <source>If the cache is full, give it memory from the MemStores, or give the server more. Let large scans pass it by, with CACHE_BLOCKS =&gt; false.</source>
        <translation>如果缓存已满，请把 MemStore 的内存分给它，或给服务器更多内存。大范围扫描请用 CACHE_BLOCKS =&gt; false 绕过缓存。</translation>
    </message>
    <message>
        <source>Scans of {table} discard most of what they read</source>
        <translation>{table} 的扫描丢弃了大部分读到的行</translation>
    </message>
    <message>
        <source>In the last {seconds} s, filters rejected {share} of the rows that were read: {rate} a second, to return {reads}.</source>
        <translation>最近 {seconds} 秒内，过滤器丢弃了所读行的 {share}：每秒丢弃 {rate} 行，只返回 {reads} 行。</translation>
    </message>
    <message>
        <source>A filter saves no reading. Bound each scan with a start row and a stop row, and if the key does not allow that, put the field that you filter on into it.</source>
        <translation>过滤器并不能减少读取。请为每次扫描指定起始行和结束行；如果行键不支持，请把用于过滤的字段放进行键。</translation>
    </message>
    <message>
        <source>{table} has too many store files</source>
        <translation>{table} 的存储文件太多</translation>
    </message>
    <message>
        <source>A store of the region {range} has {count} or more, and a read may have to look into each. Regions with {limit} or more in a store: {regions}.</source>
        <translation>Region {range} 的一个 Store 至少有 {count} 个文件，一次读取可能要逐个查看。单个 Store 达到 {limit} 个文件的 Region 有 {regions} 个。</translation>
    </message>
    <message>
        <source>Run a major compaction. If the files come back, check that compactions are switched on and that flushes are not too small.</source>
        <translation>请执行大合并。如果文件再次增多，请检查合并是否已开启，以及刷写是否过小。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>split at {0}</source>
        <translation>在 {0} 处拆分</translation>
    </message>
    <message>
        <source>was made of {0} regions</source>
        <translation>由 {0} 个 Region 合并而成</translation>
    </message>
    <message>
        <source>moved from {0} to {1}</source>
        <translation>从 {0} 移到 {1}</translation>
    </message>
    <message>
        <source>went from {0} store files to {1}</source>
        <translation>存储文件从 {0} 个减为 {1} 个</translation>
    </message>
    <message>
        <source>went from {0} store files to {1} after a major compaction</source>
        <translation>大合并后存储文件从 {0} 个变为 {1} 个</translation>
    </message>
    <message>
        <source>gained {0} store file{0:s}</source>
        <translation>新增 {0} 个存储文件</translation>
    </message>
    <message>
        <source>became the active master, after {0}</source>
        <translation>接替 {0} 成为活动 Master</translation>
    </message>
    <message>
        <source>joined the cluster</source>
        <translation>加入集群</translation>
    </message>
    <message>
        <source>left the cluster</source>
        <translation>离开集群</translation>
    </message>
    <message>
        <source>is in the state {0}</source>
        <translation>处于 {0} 状态</translation>
    </message>
    <message>
        <source>seen between two samples</source>
        <translation>由两次采样之差得知</translation>
    </message>
</context>
</TS>
