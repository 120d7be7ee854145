<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::RegionActions</name>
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
        <source>Merge</source>
        <translation>合并 Region</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Write the selected regions&apos; MemStores to store files</source>
        <translation>把所选 Region 的 MemStore 写成存储文件</translation>
    </message>
    <message>
        <source>Rewrite the selected regions&apos; store files into fewer</source>
        <translation>把所选 Region 的存储文件重写为更少的文件</translation>
    </message>
    <message>
        <source>Cut the selected region in two</source>
        <translation>把所选 Region 一分为二</translation>
    </message>
    <message>
        <source>Join two or more neighbouring regions</source>
        <translation>合并两个或更多相邻的 Region</translation>
    </message>
    <message>
        <source>Hand the selected regions to another server</source>
        <translation>把所选 Region 交给另一台服务器</translation>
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
        <source>Flushing…</source>
        <translation>正在刷写…</translation>
    </message>
    <message>
        <source>Flushed</source>
        <translation>已刷写</translation>
    </message>
    <message>
        <source>Asking for a compaction…</source>
        <translation>正在请求合并文件…</translation>
    </message>
    <message>
        <source>The compaction is queued</source>
        <translation>文件合并已加入队列</translation>
    </message>
    <message>
        <source>Moving to %1…</source>
        <translation>正在迁移到 %1…</translation>
    </message>
    <message>
        <source>Moved to %1</source>
        <translation>已迁移到 %1</translation>
    </message>
    <message>
        <source>Split a region of %1 on %2</source>
        <translation>分裂 %2 上 %1 的一个 Region</translation>
    </message>
    <message>
        <source>The middle of its data</source>
        <translation>数据的中点</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>分裂点</translation>
    </message>
    <message>
        <source>A key inside %1. It starts the second half.</source>
        <translation>%1 范围内的一个行键，它将是后一半的起点。</translation>
    </message>
    <message>
        <source>That key is not inside the region.</source>
        <translation>该行键不在此 Region 内。</translation>
    </message>
    <message>
        <source>The region was split</source>
        <translation>Region 已分裂</translation>
    </message>
    <message>
        <source>Merge %1 regions of %2?</source>
        <translation>合并 %2 的 %1 个 Region？</translation>
    </message>
    <message>
        <source>They become the one region %1, and are briefly offline meanwhile.</source>
        <translation>它们将成为一个 Region %1，期间会短暂下线。</translation>
    </message>
    <message>
        <source>The regions were merged</source>
        <translation>Region 已合并</translation>
    </message>
    <message>
        <source>The balancer did not run. It may be switched off, or regions may be in transition.</source>
        <translation>均衡器未运行。它可能已被关闭，或有 Region 正处于转换状态。</translation>
    </message>
    <message>
        <source>Run the balancer?</source>
        <translation>运行均衡器？</translation>
    </message>
    <message>
        <source>It evens out regions across the servers. Each one that moves is briefly offline.</source>
        <translation>它会在各服务器之间均衡 Region。被迁移的 Region 会短暂下线。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>负载均衡</translation>
    </message>
    <message>
        <source>The balancer ran</source>
        <translation>均衡器已运行</translation>
    </message>
    <message>
        <source>Move a region of %1?</source>
        <translation>迁移 %1 的一个 Region？</translation>
    </message>
    <message>
        <source>%1 goes to %2, and is briefly offline meanwhile.</source>
        <translation>%1 将迁移到 %2，期间会短暂离线。</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>分裂…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并 Region…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RegionBars</name>
    <message>
        <source>Regions by server</source>
        <translation>各服务器上的 Region</translation>
    </message>
    <message>
        <source>1 region</source>
        <translation>1 个 Region</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 个 Region</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 行/秒</translation>
    </message>
    <message>
        <source>Key space, first to last</source>
        <translation>行键空间，从头到尾</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Store files</source>
        <translation>存储文件</translation>
    </message>
    <message>
        <source>MemStore</source>
        <translation>MemStore</translation>
    </message>
    <message>
        <source>Rows read a second</source>
        <translation>每秒读取行数</translation>
    </message>
    <message>
        <source>Rows written a second</source>
        <translation>每秒写入行数</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>迁移到 %1</translation>
    </message>
    <message>
        <source>Drop it on another server</source>
        <translation>请放到另一台服务器上</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RegionsPage</name>
    <message>
        <source>Find a key&apos;s region</source>
        <translation>查找行键所在的 Region</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>No regions</source>
        <translation>没有 Region</translation>
    </message>
    <message>
        <source>Region map</source>
        <translation>Region 分布</translation>
    </message>
    <message>
        <source>Each region serves one range of row keys. A stronger colour means more requests.</source>
        <translation>每个 Region 负责一段行键。颜色越浓，请求越多。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据量</translation>
    </message>
    <message>
        <source>Width shows store files and MemStore.</source>
        <translation>宽度表示存储文件加 MemStore 的大小。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Width shows rows read and written a second.</source>
        <translation>宽度表示每秒读写的行数。</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等宽</translation>
    </message>
    <message>
        <source>All regions are equally wide.</source>
        <translation>所有 Region 等宽。</translation>
    </message>
    <message>
        <source>Regions in key order</source>
        <translation>按行键排列的 Region</translation>
    </message>
    <message>
        <source>The dot has the colour of the region&apos;s server.</source>
        <translation>圆点的颜色表示该 Region 所在的服务器。</translation>
    </message>
    <message>
        <source>Start key</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>End key</source>
        <translation>结束行键</translation>
    </message>
    <message>
        <source>The first key that is no longer in the region.</source>
        <translation>第一个不属于该 Region 的行键。</translation>
    </message>
    <message>
        <source>Its store files and its MemStore.</source>
        <translation>它的存储文件加 MemStore。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件数</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>行/秒</translation>
    </message>
    <message>
        <source>Rows read and written a second. A dash until there are two samples, as after a move.</source>
        <translation>每秒读写的行数。采样不足两次时（如刚迁移之后）显示为短横线。</translation>
    </message>
    <message>
        <source>A table&apos;s regions are shown here while it is enabled.</source>
        <translation>表处于启用状态时，它的 Region 会显示在这里。</translation>
    </message>
    <message>
        <source>%1 of %2 is on %3</source>
        <translation>%2 的 %1 位于 %3</translation>
    </message>
    <message>
        <source>%1 regions are selected</source>
        <translation>已选择 %1 个 Region</translation>
    </message>
    <message>
        <source>Click a region to select it. Drag it to another server to move it.</source>
        <translation>单击可选中 Region，把它拖到另一台服务器即可迁移。</translation>
    </message>
    <message>
        <source>Balance…</source>
        <translation>负载均衡…</translation>
    </message>
</context>
</TS>
