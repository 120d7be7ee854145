<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::HeatLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>From 0 to %1 %2</source>
        <translation>从 0 到 %1 %2</translation>
    </message>
    <message>
        <source>no sample</source>
        <translation>没有采样</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HeatPage</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Keys run down and time across. Scroll to zoom, with Ctrl for time; drag to pan; click for the rows.</source>
        <translation>纵向是行键，横向是时间。滚轮缩放行键，按住 Ctrl 缩放时间；拖动平移；单击查看对应的行。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Rows returned a second.</source>
        <translation>每秒返回的行数。</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Rows written a second.</source>
        <translation>每秒写入的行数。</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>被过滤</translation>
    </message>
    <message>
        <source>Rows a second that scans read and their filters discarded.</source>
        <translation>扫描每秒读到但被过滤器丢弃的行数。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Store files and MemStore.</source>
        <translation>存储文件加 MemStore。</translation>
    </message>
    <message>
        <source>Compares each range with what it would have if all were equal at that moment. An idle table stays cold.</source>
        <translation>把每个区间与同一时刻完全均匀时它应得的份额相比。空闲的表不会变热。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Zoom in on the keys</source>
        <translation>放大行键</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show all keys</source>
        <translation>显示全部行键</translation>
    </message>
    <message>
        <source>Nothing to map yet</source>
        <translation>还没有可显示的内容</translation>
    </message>
    <message>
        <source>A table appears here once it has been sampled in the period shown.</source>
        <translation>表在所示时段内被采样之后，就会出现在这里。</translation>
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
        <source>Rows filtered out a second</source>
        <translation>每秒被过滤的行数</translation>
    </message>
    <message>
        <source>%1, in %2 key ranges inside regions</source>
        <translation>%1，细到 Region 内部，共 %2 个行键区间</translation>
    </message>
    <message>
        <source>%1, per region, in %2 key ranges</source>
        <translation>%1，按 Region 统计，共 %2 个行键区间</translation>
    </message>
    <message>
        <source>Times a fair share</source>
        <translation>平均份额的倍数</translation>
    </message>
    <message>
        <source>Show these rows</source>
        <translation>查看这些行</translation>
    </message>
    <message>
        <source>Try these keys in the RowKey tester</source>
        <translation>在行键测试中试验这些行键</translation>
    </message>
    <message>
        <source>Zoom in here</source>
        <translation>在此处放大</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>跳到 %1</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HeatView</name>
    <message>
        <source>Heat map of key ranges against time</source>
        <translation>行键区间随时间变化的热力图</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 行/秒</translation>
    </message>
    <message>
        <source>No sample</source>
        <translation>没有采样</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>All %1 ranges, on average</source>
        <translation>%1 个区间合计的平均值</translation>
    </message>
    <message>
        <source>On average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Times a fair share</source>
        <translation>平均份额的倍数</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，持续 %2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HottestList</name>
    <message>
        <source>Hottest</source>
        <translation>最热</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>行/秒</translation>
    </message>
    <message>
        <source>%1 read and %2 written a second</source>
        <translation>每秒读 %1 次、写 %2 次</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Double-click to see it in the table.</source>
        <translation>双击可在表中查看。</translation>
    </message>
    <message>
        <source>Hottest regions</source>
        <translation>最热的 Region</translation>
    </message>
    <message>
        <source>Apache HBase counts per region, so the map is no finer than that and cannot name a hot row.</source>
        <translation>Apache HBase 按 Region 计数，因此热力图最细只到 Region，无法指出热点行。</translation>
    </message>
    <message>
        <source>No requests at this moment</source>
        <translation>此刻没有请求</translation>
    </message>
    <message>
        <source>Hottest rows</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>The sandbox samples the keys that it serves, so the map resolves inside regions.</source>
        <translation>沙盒会对它处理的行键采样，因此热力图能细到 Region 内部。</translation>
    </message>
    <message>
        <source>No row stands out</source>
        <translation>没有特别热的行</translation>
    </message>
</context>
</TS>
