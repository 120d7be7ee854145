<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::ServingDialog</name>
    <message>
        <source>Copy: %1</source>
        <translation>复制：%1</translation>
    </message>
    <message>
        <source>Use any free ports instead of HBase&apos;s usual ones</source>
        <translation>使用任意空闲端口，而不是 HBase 的常用端口</translation>
    </message>
    <message>
        <source>Java, Go and the HBase shell</source>
        <translation>Java、Go 和 HBase Shell</translation>
    </message>
    <message>
        <source>Python, with happybase</source>
        <translation>Python（happybase）</translation>
    </message>
    <message>
        <source>Another Rowscope</source>
        <translation>另一个 Rowscope</translation>
    </message>
    <message>
        <source>The first region server&apos;s counters</source>
        <translation>第一台 RegionServer 的计数器</translation>
    </message>
    <message>
        <source>Serve HBase clients</source>
        <translation>为 HBase 客户端提供服务</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Programs written for Apache HBase run on this sandbox unchanged, and their requests show in the monitor. Only programs on this computer can connect, and they need no login.</source>
        <translation>为 Apache HBase 编写的程序无需修改即可在此沙盒上运行，其请求会显示在监控页面中。只有本机上的程序可以连接，且无需登录。</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>开始服务</translation>
    </message>
    <message>
        <source>Not on ZooKeeper&apos;s usual port</source>
        <translation>未使用 ZooKeeper 的常用端口</translation>
    </message>
    <message>
        <source>A program that names only %1 dials port 2181, and does not reach this sandbox. Give it port %2.</source>
        <translation>只写了 %1 的程序会连接 2181 端口，无法到达此沙盒。请为它指定端口 %2。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ServingSwitch</name>
    <message>
        <source>Serve clients…</source>
        <translation>客户端服务…</translation>
    </message>
    <message>
        <source>Open the sandbox to Java, Python and other HBase clients</source>
        <translation>向 Java、Python 及其他 HBase 客户端开放沙盒</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
</TS>
