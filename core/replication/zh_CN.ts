<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Phrase</name>
    <message>
        <source>cannot ship to peer {0}, and will keep trying</source>
        <translation>无法复制到对端 {0}，将持续重试</translation>
    </message>
    <message>
        <source>ships to peer {0} again</source>
        <translation>已恢复向对端 {0} 复制</translation>
    </message>
    <message>
        <source>the peer took the edits</source>
        <translation>对端接收了这些写入</translation>
    </message>
</context>
</TS>
