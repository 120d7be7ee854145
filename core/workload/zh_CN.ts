<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Traffic</name>
    <message>
        <source>Sample trips</source>
        <translation>示例行程</translation>
    </message>
    <message>
        <source>Reads favour some trips, and writes add new ones under salted keys.</source>
        <translation>读取偏向部分行程，写入以加盐行键新增行程。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Every row is as likely as any other.</source>
        <translation>每一行被访问的概率相同。</translation>
    </message>
    <message>
        <source>Zipfian</source>
        <translation>Zipf 分布</translation>
    </message>
    <message>
        <source>A few rows get most of the requests.</source>
        <translation>少数几行得到大部分请求。</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Each key is greater than the last, as with a timestamp in front.</source>
        <translation>每个行键都大于前一个，如同以时间戳开头。</translation>
    </message>
    <message>
        <source>Moving hot range</source>
        <translation>移动的热点区间</translation>
    </message>
    <message>
        <source>Most requests go to a narrow range that crosses the table in five minutes.</source>
        <translation>大部分请求落在一个狭窄区间内，它每五分钟扫过整张表。</translation>
    </message>
    <message>
        <source>Scan-heavy</source>
        <translation>大量扫描</translation>
    </message>
    <message>
        <source>Each read scans 50 rows, and a filter keeps one of them.</source>
        <translation>每次读取扫描 50 行，过滤器只保留其中一行。</translation>
    </message>
</context>
</TS>
