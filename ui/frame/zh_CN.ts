<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>PageKind</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>RowKey tester</source>
        <translation>行键测试</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Region map</source>
        <translation>Region 分布</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>rows scan query import export copy</source>
        <translation>行 扫描 查询 导入 导出 复制</translation>
    </message>
    <message>
        <source>schema snapshots namespaces replication</source>
        <translation>表结构 快照 命名空间 集群复制</translation>
    </message>
    <message>
        <source>shell terminal</source>
        <translation>shell 终端</translation>
    </message>
    <message>
        <source>monitor metrics events settings logs</source>
        <translation>监控 指标 事件 配置 日志</translation>
    </message>
    <message>
        <source>split merge move balance</source>
        <translation>分裂 合并 迁移 均衡</translation>
    </message>
    <message>
        <source>hot spot</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>problems diagnosis</source>
        <translation>问题 故障</translation>
    </message>
    <message>
        <source>engine trace WAL MemStore HFile</source>
        <translation>引擎 跟踪 WAL MemStore HFile</translation>
    </message>
    <message>
        <source>row key design salt</source>
        <translation>RowKey 设计 加盐</translation>
    </message>
    <message>
        <source>lessons tutorial</source>
        <translation>教程 实验</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ClusterSwitcher</name>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Switch cluster</source>
        <translation>切换集群</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>No master</source>
        <translation>没有 Master</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重连…</translation>
    </message>
    <message>
        <source>Over gRPC</source>
        <translation>gRPC 连接</translation>
    </message>
    <message>
        <source>Built-in cluster</source>
        <translation>内置集群</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CommandPalette</name>
    <message>
        <source>No command, page, table or cluster has those words.</source>
        <translation>没有包含这些词的命令、页面、表或集群。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command, a page, a table or a cluster</source>
        <translation>输入命令、页面、表或集群</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::MainWindow</name>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>连接管理…</translation>
    </message>
    <message>
        <source>Open clusters</source>
        <translation>已打开的集群</translation>
    </message>
    <message>
        <source>Discard unsaved work?</source>
        <translation>放弃未保存的工作？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Next cluster</source>
        <translation>下一个集群</translation>
    </message>
    <message>
        <source>Previous cluster</source>
        <translation>上一个集群</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色与深色</translation>
    </message>
    <message>
        <source>Large type, for a projector</source>
        <translation>大字模式（用于投影）</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Sidebar</name>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色与深色</translation>
    </message>
    <message>
        <source>Find a command (Ctrl+K)</source>
        <translation>查找命令（Ctrl+K）</translation>
    </message>
    <message>
        <source>Large type, for a projector</source>
        <translation>大字模式（用于投影）</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TrafficPanel</name>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Start traffic</source>
        <translation>启动流量</translation>
    </message>
    <message>
        <source>Load and start</source>
        <translation>加载并启动</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation>停止流量</translation>
    </message>
    <message>
        <source>Choose the traffic…</source>
        <translation>选择流量…</translation>
    </message>
    <message>
        <source>Traffic…</source>
        <translation>流量…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Workspace</name>
    <message>
        <source>Sample traffic</source>
        <translation>示例流量</translation>
    </message>
    <message>
        <source>Run the doctor</source>
        <translation>诊断连接</translation>
    </message>
    <message>
        <source>No master is running</source>
        <translation>没有正在运行的 Master</translation>
    </message>
    <message>
        <source>Rows can still be read and written. Monitoring, recovery and changes to tables wait for a master.</source>
        <translation>数据仍可读写。监控、故障恢复和表的变更要等 Master 恢复后才能进行。</translation>
    </message>
    <message>
        <source>The connection is lost. Rowscope keeps trying; what you see may be out of date.</source>
        <translation>连接已断开。Rowscope 会持续重试；当前显示的内容可能已过时。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
</TS>
