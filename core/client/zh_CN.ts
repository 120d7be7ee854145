<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Phrase</name>
    <message>
        <source>The client does not know where row {0} is, and asks hbase:meta.</source>
        <translation>客户端不知道行 {0} 在哪里，于是查询 hbase:meta。</translation>
    </message>
    <message>
        <source>The client remembers that the region of row {0} is on {1}, and skips hbase:meta.</source>
        <translation>客户端记得行 {0} 所在的 Region 位于 {1}，不必查询 hbase:meta。</translation>
    </message>
    <message>
        <source>The client&apos;s attempt fails with {0}.</source>
        <translation>客户端的这次尝试失败：{0}。</translation>
    </message>
</context>
</TS>
