<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ScriptText</name>
    <message>
        <source>Too long to show here. Copy it instead.</source>
        <translation>太长，无法在此显示。请复制后查看。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CommandLogPanel</name>
    <message>
        <source>Command log</source>
        <translation>命令日志</translation>
    </message>
    <message>
        <source>The command behind each click (%1)</source>
        <translation>每次点击背后的命令（%1）</translation>
    </message>
    <message>
        <source>Copy the command as it is shown</source>
        <translation>按显示的内容复制命令</translation>
    </message>
    <message>
        <source>Clear the command log</source>
        <translation>清空命令日志</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（失败）</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No commands yet</source>
        <translation>还没有命令</translation>
    </message>
    <message>
        <source>What you query or change shows here as the HBase shell would say it.</source>
        <translation>你的查询和修改会以 HBase Shell 命令的形式显示在这里。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CopyAsMenu</name>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>HBase shell</source>
        <translation>HBase Shell</translation>
    </message>
    <message>
        <source>This cannot be copied as %1</source>
        <translation>无法复制为 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied as %1</source>
        <translation>已复制为 %1</translation>
    </message>
</context>
</TS>
