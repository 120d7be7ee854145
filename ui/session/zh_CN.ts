<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::SampleTraffic</name>
    <message>
        <source>Start traffic</source>
        <translation>启动流量</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Session</name>
    <message>
        <source>My sandbox</source>
        <translation>我的沙盒</translation>
    </message>
    <message>
        <source>Temporary sandbox</source>
        <translation>临时沙盒</translation>
    </message>
</context>
</TS>
