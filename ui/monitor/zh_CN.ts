<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>KeyText</name>
    <message>
        <source>(first)</source>
        <translation>（表首）</translation>
    </message>
    <message>
        <source>(last)</source>
        <translation>（表尾）</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>MonitorText</name>
    <message>
        <source>Flush</source>
        <translation>刷写</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>合并文件</translation>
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
        <translation>合并 Region</translation>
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
        <source>Server started</source>
        <translation>服务器启动</translation>
    </message>
    <message>
        <source>Server died</source>
        <translation>服务器宕机</translation>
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
        <translation>集群复制</translation>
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
</context>
<context>
    <name>TimeAxis</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ChartExport</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>图片（PNG）…</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::FindingNotice</name>
    <message>
        <source>See the evidence, and what to do</source>
        <translation>查看依据和处理办法</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 项</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::MonitorPage</name>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史…</translation>
    </message>
    <message>
        <source>Asking the master…</source>
        <translation>正在询问 Master…</translation>
    </message>
    <message>
        <source>A recording cannot be changed.</source>
        <translation>录制的内容不能更改。</translation>
    </message>
    <message>
        <source>This is the past. Go live to make changes.</source>
        <translation>当前显示的是历史。回到实时才能更改。</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
    <message>
        <source>Start traffic</source>
        <translation>启动流量</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Scrubber</name>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>The period that charts and the heat map show</source>
        <translation>图表和热力图显示的时段</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Close the recording</source>
        <translation>关闭录制文件</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>This cluster&apos;s history is not being kept</source>
        <translation>该集群的历史没有被保存</translation>
    </message>
    <message>
        <source>All %1 of history</source>
        <translation>全部历史（%1）</translation>
    </message>
    <message>
        <source>Recordings (*.rowscope);;All files (*)</source>
        <translation>录制文件 (*.rowscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开录制文件…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制文件</translation>
    </message>
    <message>
        <source>Save this history as a recording…</source>
        <translation>把这段历史另存为录制文件…</translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation>保存录制文件</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TableChoice</name>
    <message>
        <source>All user tables</source>
        <translation>所有用户表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TimeChart</name>
    <message>
        <source>No figures in this period</source>
        <translation>该时段没有数据</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TimeTrack</name>
    <message>
        <source>Moment shown</source>
        <translation>显示的时刻</translation>
    </message>
    <message>
        <source>The cluster&apos;s requests, with splits, moves and failures marked. Drag, or press Left and Right, to go back in time on all monitoring pages. End returns to the present.</source>
        <translation>集群的请求量，并标出分裂、迁移和故障。拖动或按左右方向键，可让所有监控页面一起回到过去。按 End 回到现在。</translation>
    </message>
</context>
</TS>
