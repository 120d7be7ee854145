<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ErrorText</name>
    <message>
        <source>The change may have been applied. Check before you repeat it.</source>
        <translation>更改可能已经生效。重试之前请先检查。</translation>
    </message>
    <message>
        <source>That input cannot be used</source>
        <translation>输入无效</translation>
    </message>
    <message>
        <source>That is not supported</source>
        <translation>不支持此操作</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>This connection is read-only</source>
        <translation>此连接为只读</translation>
    </message>
    <message>
        <source>The cluster cannot be reached</source>
        <translation>无法连接到集群</translation>
    </message>
    <message>
        <source>The cluster did not answer in time</source>
        <translation>集群响应超时</translation>
    </message>
    <message>
        <source>A file could not be read or written</source>
        <translation>无法读写文件</translation>
    </message>
    <message>
        <source>Stored data is damaged</source>
        <translation>存储的数据已损坏</translation>
    </message>
    <message>
        <source>This was written by a newer Rowscope</source>
        <translation>此文件由更新版本的 Rowscope 写入</translation>
    </message>
    <message>
        <source>The login failed</source>
        <translation>登录失败</translation>
    </message>
    <message>
        <source>Access was denied</source>
        <translation>访问被拒绝</translation>
    </message>
    <message>
        <source>There is no such table</source>
        <translation>表不存在</translation>
    </message>
    <message>
        <source>That table already exists</source>
        <translation>表已存在</translation>
    </message>
    <message>
        <source>The table is disabled</source>
        <translation>表已禁用</translation>
    </message>
    <message>
        <source>The table must be disabled first</source>
        <translation>必须先禁用该表</translation>
    </message>
    <message>
        <source>There is no such namespace</source>
        <translation>命名空间不存在</translation>
    </message>
    <message>
        <source>That namespace already exists</source>
        <translation>命名空间已存在</translation>
    </message>
    <message>
        <source>There is no such column family</source>
        <translation>列族不存在</translation>
    </message>
    <message>
        <source>The cluster refused the change</source>
        <translation>集群拒绝了此更改</translation>
    </message>
    <message>
        <source>That is too large</source>
        <translation>数据过大</translation>
    </message>
    <message>
        <source>The snapshot operation failed</source>
        <translation>快照操作失败</translation>
    </message>
    <message>
        <source>There is no such replication peer</source>
        <translation>复制对端不存在</translation>
    </message>
    <message>
        <source>The scan was interrupted</source>
        <translation>扫描被中断</translation>
    </message>
    <message>
        <source>The cluster is too busy</source>
        <translation>集群繁忙</translation>
    </message>
    <message>
        <source>The region is not available</source>
        <translation>Region 不可用</translation>
    </message>
    <message>
        <source>The server is not running</source>
        <translation>服务器未运行</translation>
    </message>
    <message>
        <source>No master is running</source>
        <translation>没有正在运行的 Master</translation>
    </message>
    <message>
        <source>The operation failed</source>
        <translation>操作失败</translation>
    </message>
    <message>
        <source>You lack the %1 permission</source>
        <translation>你没有 %1 权限</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopped waiting</source>
        <translation>已停止等待</translation>
    </message>
    <message>
        <source>The cluster may still carry out what it was sent.</source>
        <translation>已发出的请求仍可能被集群执行。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Stopped waiting</source>
        <translation>已停止等待</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Type %1 to confirm</source>
        <translation>输入 %1 以确认</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::StateView</name>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
</context>
</TS>
