<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::TrafficDialog</name>
    <message>
        <source>Traffic on %1</source>
        <translation>%1 上的流量</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>Read share</source>
        <translation>读占比</translation>
    </message>
    <message>
        <source>Operations a second</source>
        <translation>每秒操作数</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>%1% reads, %2% writes</source>
        <translation>读 %1%，写 %2%</translation>
    </message>
    <message>
        <source>Its own: %1</source>
        <translation>专用表：%1</translation>
    </message>
    <message>
        <source>The table is made and filled if need be. No other table is touched.</source>
        <translation>必要时会创建并填充这张表，不会触及其他表。</translation>
    </message>
    <message>
        <source>In a table that Rowscope did not make, a write puts a cell back with its value and timestamp, but without any TTL, visibility label or ACL of its own.</source>
        <translation>对于不是 Rowscope 创建的表，写操作会按原值和原时间戳写回单元格，但不保留该单元格自己的 TTL、可见性标签和 ACL。</translation>
    </message>
</context>
</TS>
