<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::FindingCard</name>
    <message>
        <source>Apply…</source>
        <translation>执行…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>查看行</translation>
    </message>
    <message>
        <source>RowKey tester</source>
        <translation>行键测试</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理办法</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Apply this remedy?</source>
        <translation>执行这个处理办法？</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Apply a remedy</source>
        <translation>执行处理办法</translation>
    </message>
    <message>
        <source>The remedy was applied. The finding goes once the figures show its effect.</source>
        <translation>已执行。等指标体现出效果后，这条诊断就会消失。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::FindingsPage</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>What is wrong with the cluster, how Rowscope knows, and what to do about it.</source>
        <translation>集群出了什么问题，依据是什么，该怎么处理。</translation>
    </message>
    <message>
        <source>Nothing to report</source>
        <translation>没有发现问题</translation>
    </message>
    <message>
        <source>Rowscope watches for hot rows and ranges, ever-rising keys, unused pre-splits, unbalanced, overfull and dead servers, a poor cache hit ratio, wasteful scans, too many store files and long queues. An idle or even cluster has none of these.</source>
        <translation>Rowscope 会留意热点行和热点区间、单调递增的行键、未用上的预分区、失衡、过载或宕机的服务器、过低的缓存命中率、低效的扫描、过多的存储文件和过长的队列。空闲或负载均匀的集群没有这些问题。</translation>
    </message>
</context>
</TS>
