<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>FigureGroup</name>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Block cache</source>
        <translation>块缓存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Store files</source>
        <translation>存储文件</translation>
    </message>
    <message>
        <source>Compactions and WAL</source>
        <translation>合并文件与 WAL</translation>
    </message>
    <message>
        <source>Replication and uptime</source>
        <translation>复制与运行时间</translation>
    </message>
    <message>
        <source>Main figures</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部指标</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ClusterTab</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Up since %1</source>
        <translation>启动于 %1</translation>
    </message>
    <message>
        <source>Active master</source>
        <translation>活动 Master</translation>
    </message>
    <message>
        <source>Backup master</source>
        <translation>备用 Master</translation>
    </message>
    <message>
        <source>Dead server</source>
        <translation>宕机的服务器</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Unknown server</source>
        <translation>未知服务器</translation>
    </message>
    <message>
        <source>Named by hbase:meta, but neither live nor dead</source>
        <translation>出现在 hbase:meta 中，但既不在线也未被判定宕机</translation>
    </message>
    <message>
        <source>Region server</source>
        <translation>RegionServer</translation>
    </message>
    <message>
        <source>last heard from at %1</source>
        <translation>最近一次报告于 %1</translation>
    </message>
    <message>
        <source>Cache, latency and queues are unavailable: %1</source>
        <translation>缓存、延迟和队列指标不可用：%1</translation>
    </message>
    <message>
        <source>Region in transition</source>
        <translation>正在转换的 Region</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1，自 %2 起</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Regions: %1 open, %2 closed, %3 split, %4 in transition</source>
        <translation>Region：%1 个在线，%2 个关闭，%3 个已分裂，%4 个正在转换</translation>
    </message>
    <message>
        <source>%1 behind, %2 WAL files queued, %3 operations shipped</source>
        <translation>落后 %1，%2 个 WAL 文件在排队，已发送 %3 个操作</translation>
    </message>
    <message>
        <source>Recovered replication</source>
        <translation>接管的复制队列</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>集群复制</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已停止：%1</translation>
    </message>
    <message>
        <source>Balancer</source>
        <translation>均衡器</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Cluster ID %1</source>
        <translation>集群 ID %1</translation>
    </message>
    <message>
        <source>Coprocessor</source>
        <translation>协处理器</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::EventsTab</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Search by table, server or any word</source>
        <translation>按表、服务器或任意词语搜索</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>The newest 1,000 that match. Double-click one to go to its moment.</source>
        <translation>最近 1,000 条匹配的事件。双击可跳到它发生的时刻。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>还没有发生任何事件</translation>
    </message>
    <message>
        <source>Splits, moves, compactions and failures are listed here.</source>
        <translation>分裂、迁移、合并文件和故障会列在这里。</translation>
    </message>
    <message>
        <source>No event matches</source>
        <translation>没有匹配的事件</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::FiguresTab</name>
    <message>
        <source>By</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Show the whole cluster again</source>
        <translation>重新显示整个集群</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Double-click a row to drill down.</source>
        <translation>双击一行可向下钻取。</translation>
    </message>
    <message>
        <source>Select rows to chart them alone. A chart shows all of a row&apos;s load, whatever is drilled into.</source>
        <translation>选中几行可单独绘制它们。无论钻取到哪一层，图表显示的都是该行的全部负载。</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Unavailable: the cluster does not report it, or there was nothing to measure.</source>
        <translation>不可用：集群不提供该指标，或者没有可测量的内容。</translation>
    </message>
    <message>
        <source>Nothing is being served here</source>
        <translation>这里没有在线的内容</translation>
    </message>
    <message>
        <source>This cluster does not count by user</source>
        <translation>该集群不按用户计数</translation>
    </message>
    <message>
        <source>Apache HBase does once hbase.regionserver.user.metrics.enabled is set.</source>
        <translation>Apache HBase 在设置 hbase.regionserver.user.metrics.enabled 之后才会统计。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::InspectionTab</name>
    <message>
        <source>This is the present</source>
        <translation>这是当前的内容</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Master %1</source>
        <translation>Master %1</translation>
    </message>
    <message>
        <source>A recording does not hold this</source>
        <translation>录制文件不包含这项内容</translation>
    </message>
    <message>
        <source>It is read from a running cluster, when you ask for it.</source>
        <translation>它只在需要时从运行中的集群读取。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LogTab</name>
    <message>
        <source>Keep the lines that hold…</source>
        <translation>只保留包含以下内容的行…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>日志为空</translation>
    </message>
    <message>
        <source>No line matches</source>
        <translation>没有匹配的行</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Every figure of the cluster, now or at any moment of its history.</source>
        <translation>集群的全部指标，可以看现在，也可以看历史上任一时刻。</translation>
    </message>
    <message>
        <source>Region servers</source>
        <translation>RegionServer</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Region</translation>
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
        <source>Replication lag</source>
        <translation>复制延迟</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Slowest calls</source>
        <translation>最慢的调用</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>Master %1</source>
        <translation>Master %1</translation>
    </message>
    <message>
        <source>%1, and %2 standing by</source>
        <translation>%1，另有 %2 个备用</translation>
    </message>
    <message>
        <source>live, %1 dead</source>
        <translation>在线，%1 台宕机</translation>
    </message>
    <message>
        <source>live</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>%1 in transition</source>
        <translation>%1 个正在转换</translation>
    </message>
    <message>
        <source>none in transition</source>
        <translation>无一在转换</translation>
    </message>
    <message>
        <source>%1 filtered out</source>
        <translation>%1 被过滤</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>no peers</source>
        <translation>没有对端</translation>
    </message>
    <message>
        <source>Cache, latency and queue figures are unavailable</source>
        <translation>缓存、延迟和队列指标不可用</translation>
    </message>
    <message>
        <source>They come from each server&apos;s /jmx page, and that of %1 cannot be read: %2</source>
        <translation>这些数据来自各服务器的 /jmx 页面，而 %1 的页面无法读取：%2</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ProceduresTab</name>
    <message>
        <source>Procedures</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The master&apos;s procedures, stuck ones first, and below them this server&apos;s tasks.</source>
        <translation>上方是 Master 的过程（卡住的排在最前），下方是这台服务器的任务。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父过程</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stuck: %1</source>
        <translation>卡住：%1</translation>
    </message>
    <message>
        <source>Stuck: unfinished, and neither it nor a child has taken a step for a minute.</source>
        <translation>卡住：尚未完成，且它和子过程一分钟内都没有进展。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交时间</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最近一步</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>进展</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>No procedure is running</source>
        <translation>没有正在运行的过程</translation>
    </message>
    <message>
        <source>This server has no tasks</source>
        <translation>这台服务器没有任务</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::SettingsTab</name>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Search names and values</source>
        <translation>搜索名称和值</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Those that differ from their default come first, in colour.</source>
        <translation>与默认值不同的排在最前，并以颜色标出。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Reading the settings…</source>
        <translation>正在读取配置…</translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation>没有匹配的配置项</translation>
    </message>
    <message>
        <source>Change a setting of %1</source>
        <translation>修改 %1 的配置项</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>It takes effect at once, on every server. Leave it empty for the default, %1.</source>
        <translation>立即在所有服务器上生效。留空则恢复默认值 %1。</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>修改配置项</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::SlowCallsTab</name>
    <message>
        <source>Slowest calls</source>
        <translation>最慢的调用</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>In the queue and at work.</source>
        <translation>排队和执行的时间之和。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>No slow calls in this period</source>
        <translation>该时段没有慢调用</translation>
    </message>
    <message>
        <source>Apache HBase keeps calls that took over hbase.ipc.warn.response.time, and only if hbase.regionserver.slowlog.buffer.enabled is set.</source>
        <translation>Apache HBase 只在设置了 hbase.regionserver.slowlog.buffer.enabled 时，才保留耗时超过 hbase.ipc.warn.response.time 的调用。</translation>
    </message>
</context>
</TS>
