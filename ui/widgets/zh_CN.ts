<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Error</name>
    <message>
        <source>Column family name &apos;{0}&apos; {1:cause}</source>
        <translation>列族名“{0}”{1}</translation>
    </message>
    <message>
        <source>{0:cause} To allow it, set hbase.table.sanity.checks to false for the table or the cluster.</source>
        <translation>{0}如需允许，请把表或集群的 hbase.table.sanity.checks 设为 false。</translation>
    </message>
    <message>
        <source>Gave up after {0} s: {1:cause}</source>
        <translation>{0} 秒后放弃：{1}</translation>
    </message>
    <message>
        <source>Cannot connect to {0}: {1:cause}</source>
        <translation>无法连接到 {0}：{1}</translation>
    </message>
    <message>
        <source>Cannot connect to {0} ({1:cause})</source>
        <translation>无法连接到 {0}（{1}）</translation>
    </message>
    <message>
        <source>Incorrect filter string {0}: {1:cause}</source>
        <translation>过滤器 {0} 有误：{1}</translation>
    </message>
    <message>
        <source>argument {0} must be {1:cause}</source>
        <translation>第 {0} 个参数必须是{1}</translation>
    </message>
    <message>
        <source>at character {0} of the recipe, &apos;{1}&apos;: {2:cause}</source>
        <translation>行键规则第 {0} 个字符“{1}”处：{2}</translation>
    </message>
    <message>
        <source>at the end of the recipe: {0:cause}</source>
        <translation>行键规则末尾：{0}</translation>
    </message>
    <message>
        <source>column &apos;{0}&apos; holds &apos;{1}&apos;, which is not {2:cause}</source>
        <translation>列“{0}”的值“{1}”不是{2}</translation>
    </message>
    <message>
        <source>cannot read the HFile {0} at offset {1}: {2:cause}</source>
        <translation>无法读取 HFile {0} 偏移 {1} 处：{2}</translation>
    </message>
    <message>
        <source>cannot read the HFile {0}: {1:cause}</source>
        <translation>无法读取 HFile {0}：{1}</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1:cause}</source>
        <translation>无法读取 {0}：{1}</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1:cause}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot write {0}: {1:cause}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot open {0}: {1:cause}</source>
        <translation>无法打开 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot read {0}: {1:cause}</source>
        <translation>无法读取 {0}：{1}</translation>
    </message>
    <message>
        <source>Row length is 0</source>
        <translation>行键长度为 0</translation>
    </message>
    <message>
        <source>Row length {0} is &gt; {1}</source>
        <translation>行键长度 {0} 超过了 {1}</translation>
    </message>
    <message>
        <source>Timestamp cannot be negative. ts={0}</source>
        <translation>时间戳不能为负数：{0}</translation>
    </message>
    <message>
        <source>maxStamp is smaller than minStamp</source>
        <translation>时间范围的终点小于起点</translation>
    </message>
    <message>
        <source>versions must be positive</source>
        <translation>版本数必须为正数</translation>
    </message>
    <message>
        <source>No columns to insert</source>
        <translation>没有要写入的列</translation>
    </message>
    <message>
        <source>KeyValue size too large: {0} bytes, over the limit of {1}</source>
        <translation>单元格太大：{0} 字节，上限为 {1}</translation>
    </message>
    <message>
        <source>Cell with size {0} exceeds limit of {1} bytes</source>
        <translation>单元格大小为 {0}，超过了 {1} 字节的上限</translation>
    </message>
    <message>
        <source>Field is not a long, it&apos;s {0} bytes wide</source>
        <translation>该值不是 long，它有 {0} 个字节</translation>
    </message>
    <message>
        <source>Namespace name must not be empty</source>
        <translation>命名空间的名称不能为空</translation>
    </message>
    <message>
        <source>{0} qualifier must not be empty</source>
        <translation>名称不能为空（{0}）</translation>
    </message>
    <message>
        <source>Illegal character &lt;{0}&gt; at {1}. Namespaces may only contain &apos;alphanumeric characters&apos; from any language and digits: {2}</source>
        <translation>位置 {1} 的字符 &lt;{0}&gt; 不合法。命名空间只能含有字母、文字和数字：{2}</translation>
    </message>
    <message>
        <source>Illegal first character &lt;{0}&gt; at 0. {1} qualifiers can only start with &apos;alphanumeric characters&apos; from any language: {2}</source>
        <translation>首字符 &lt;{0}&gt; 不合法。名称（{1}）只能以字母、文字或数字开头：{2}</translation>
    </message>
    <message>
        <source>Illegal character code:{0}, &lt;{1}&gt; at {2}. {3} qualifiers may only contain &apos;alphanumeric characters&apos; and digits: {4}</source>
        <translation>位置 {2} 的字符 &lt;{1}&gt;（编码 {0}）不合法。名称（{3}）只能含有字母、文字和数字：{4}</translation>
    </message>
    <message>
        <source>Illegal character &lt;{0}&gt;. Column Family names cannot contain control characters or colons: {1}</source>
        <translation>字符 &lt;{0}&gt; 不合法。列族名不能含有控制字符或冒号：{1}</translation>
    </message>
    <message>
        <source>cannot be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>is longer than 127 bytes</source>
        <translation>超过了 127 字节</translation>
    </message>
    <message>
        <source>cannot start with a period</source>
        <translation>不能以句点开头</translation>
    </message>
    <message>
        <source>{0} is disabled.</source>
        <translation>{0} 已被禁用。</translation>
    </message>
    <message>
        <source>Table {0} has no family {1}</source>
        <translation>表 {0} 没有列族 {1}</translation>
    </message>
    <message>
        <source>Column family {0} does not exist in region {1} in table &apos;{2}&apos;</source>
        <translation>表“{2}”的 Region {1} 中没有列族 {0}</translation>
    </message>
    <message>
        <source>Column family &apos;{0}&apos; in table &apos;{1}&apos; already exists so cannot be added</source>
        <translation>表“{1}”已有列族“{0}”，不能再添加</translation>
    </message>
    <message>
        <source>Family &apos;{0}&apos; is the only column family in the table, so it cannot be deleted</source>
        <translation>“{0}”是表中唯一的列族，不能删除</translation>
    </message>
    <message>
        <source>Family &apos;{0}&apos; is named twice</source>
        <translation>列族“{0}”重复了</translation>
    </message>
    <message>
        <source>Family {0} is named twice</source>
        <translation>列族 {0} 重复了</translation>
    </message>
    <message>
        <source>Table should have at least one column family.</source>
        <translation>表至少要有一个列族。</translation>
    </message>
    <message>
        <source>{0} &apos;{1}&apos; of family {2} is not supported; use one of {3}</source>
        <translation>不支持列族 {2} 的 {0}“{1}”；请使用 {3} 之一</translation>
    </message>
    <message>
        <source>{0} &apos;{1}&apos; of family {2} is not a whole number below 2^31</source>
        <translation>列族 {2} 的 {0}“{1}”不是小于 2^31 的整数</translation>
    </message>
    <message>
        <source>{0} ({1}) is too small: the least is {2}.</source>
        <translation>{0}（{1}）太小，至少应为 {2}。</translation>
    </message>
    <message>
        <source>Block size for column family {0} must be between 1K and 16MB.</source>
        <translation>列族 {0} 的块大小必须在 1K 到 16MB 之间。</translation>
    </message>
    <message>
        <source>{0} for column family {1} must be {2:cause}.</source>
        <translation>列族 {1} 的 {0} 必须{2}。</translation>
    </message>
    <message>
        <source>less than the Max versions</source>
        <translation>小于最大版本数</translation>
    </message>
    <message>
        <source>The sandbox does not support {0} =&gt; &apos;{1}&apos;</source>
        <translation>沙盒不支持 {0} =&gt; &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>Empty split key must not be passed in the split keys.</source>
        <translation>预分区的分割点不能为空。</translation>
    </message>
    <message>
        <source>All split keys must be unique, found duplicate: {0}, {1}</source>
        <translation>预分区的分割点不能重复：{0}、{1}</translation>
    </message>
    <message>
        <source>A new table has at most {0} regions, not {1}</source>
        <translation>新表最多有 {0} 个 Region，而不是 {1} 个</translation>
    </message>
    <message>
        <source>Namespace {0} already exists</source>
        <translation>命名空间 {0} 已存在</translation>
    </message>
    <message>
        <source>Reserved namespace {0} cannot be removed.</source>
        <translation>保留的命名空间 {0} 不能删除。</translation>
    </message>
    <message>
        <source>Only empty namespaces can be removed. Namespace {0} has {1} tables</source>
        <translation>只能删除空的命名空间。命名空间 {0} 中有 {1} 张表</translation>
    </message>
    <message>
        <source>Snapshot &apos;{0}&apos; already stored on the filesystem.</source>
        <translation>快照“{0}”已存在。</translation>
    </message>
    <message>
        <source>Snapshot &apos;{0}&apos; doesn&apos;t exist</source>
        <translation>快照“{0}”不存在</translation>
    </message>
    <message>
        <source>region is read only</source>
        <translation>该 Region 是只读的</translation>
    </message>
    <message>
        <source>There is already a table {0} that is not Rowscope&apos;s sample</source>
        <translation>已有一张名为 {0} 的表，但它不是 Rowscope 的示例表</translation>
    </message>
    <message>
        <source>{0} has no rows to read or write</source>
        <translation>{0} 中没有可读写的行</translation>
    </message>
    <message>
        <source>There is no region {0}</source>
        <translation>没有 Region {0}</translation>
    </message>
    <message>
        <source>Region not splittable because bestSplitPoint = null: its files are too small to have a middle. Name a split row.</source>
        <translation>该 Region 无法自动分裂：它的文件太小，找不到中点。请指定分割点。</translation>
    </message>
    <message>
        <source>Split row {0} is not inside the key range of {1}</source>
        <translation>分割点 {0} 不在 {1} 的行键范围内</translation>
    </message>
    <message>
        <source>hbase:meta cannot be split</source>
        <translation>hbase:meta 不能分裂</translation>
    </message>
    <message>
        <source>{0} has SPLIT_ENABLED set to false</source>
        <translation>{0} 的 SPLIT_ENABLED 为 false</translation>
    </message>
    <message>
        <source>No master is running. Restart one, or add one.</source>
        <translation>没有运行中的 Master。请重启或添加一个。</translation>
    </message>
    <message>
        <source>No region server is running</source>
        <translation>没有运行中的 RegionServer</translation>
    </message>
    <message>
        <source>The region server {0} is not running</source>
        <translation>RegionServer {0} 未在运行</translation>
    </message>
    <message>
        <source>{0} is not a running region server</source>
        <translation>{0} 不是运行中的 RegionServer</translation>
    </message>
    <message>
        <source>Server {0} is stopped</source>
        <translation>服务器 {0} 已停止</translation>
    </message>
    <message>
        <source>{0} is already dead</source>
        <translation>{0} 已经宕机</translation>
    </message>
    <message>
        <source>The server of {0} has died, and the region is being recovered</source>
        <translation>{0} 所在的服务器已宕机，正在恢复该 Region</translation>
    </message>
    <message>
        <source>No server has the region {0} open</source>
        <translation>没有服务器打开 Region {0}</translation>
    </message>
    <message>
        <source>The server&apos;s MemStores fill hbase.regionserver.global.memstore.size ({0})</source>
        <translation>服务器的 MemStore 已占满 hbase.regionserver.global.memstore.size（{0}）</translation>
    </message>
    <message>
        <source>The MemStores of {0} hold hbase.hregion.memstore.block.multiplier times the flush size</source>
        <translation>{0} 的 MemStore 已达到刷写阈值的 hbase.hregion.memstore.block.multiplier 倍</translation>
    </message>
    <message>
        <source>The disk has not kept up with the WAL</source>
        <translation>磁盘跟不上 WAL 的写入</translation>
    </message>
    <message>
        <source>Only the sandbox can do this; Apache HBase cannot</source>
        <translation>只有沙盒能这样做，Apache HBase 不能</translation>
    </message>
    <message>
        <source>The sandbox has no setting named {0}</source>
        <translation>沙盒没有名为 {0} 的配置项</translation>
    </message>
    <message>
        <source>{0} must be at least {1}, not {2}</source>
        <translation>{0} 至少应为 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>{0} must be at most {1}, not {2}</source>
        <translation>{0} 至多应为 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>{0} must be {1:cause}, not &apos;{2}&apos;</source>
        <translation>{0} 必须是{1}，而不是“{2}”</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>{0} can only be set for the whole cluster</source>
        <translation>{0} 只能对整个集群设置</translation>
    </message>
    <message>
        <source>hbase.regionserver.global.memstore.size ({0}) and hfile.block.cache.size ({1}) together must be at most {2}</source>
        <translation>hbase.regionserver.global.memstore.size（{0}）与 hfile.block.cache.size（{1}）之和至多为 {2}</translation>
    </message>
    <message>
        <source>The sandbox&apos;s clock can be at most 100 years ahead</source>
        <translation>沙盒的时钟最多只能拨快 100 年</translation>
    </message>
    <message>
        <source>The sandbox has no file {0}. It deletes those that it needs no more</source>
        <translation>沙盒中没有文件 {0}。不再需要的文件会被删除</translation>
    </message>
    <message>
        <source>{0} is not a sandbox: it holds {1} but no catalog.db. Name a sandbox, or an empty or new folder.</source>
        <translation>{0} 不是沙盒：其中有 {1}，却没有 catalog.db。请指定一个沙盒，或空的、新的文件夹。</translation>
    </message>
    <message>
        <source>Another program has {0} open. Close it first.</source>
        <translation>另一个程序已打开 {0}。请先关闭它。</translation>
    </message>
    <message>
        <source>The sandbox did not answer in time</source>
        <translation>沙盒没有及时答复</translation>
    </message>
    <message>
        <source>The sandbox was closed</source>
        <translation>沙盒已关闭</translation>
    </message>
    <message>
        <source>The deadline passed</source>
        <translation>已超过时限</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>The call was cancelled</source>
        <translation>调用已取消</translation>
    </message>
    <message>
        <source>This connection is read-only. To write, switch that off in its profile</source>
        <translation>此连接是只读的。如需写入，请在连接配置中关闭只读</translation>
    </message>
    <message>
        <source>Nothing listens on {0}</source>
        <translation>{0} 上没有程序在监听</translation>
    </message>
    <message>
        <source>The name {0} does not resolve</source>
        <translation>无法解析主机名 {0}</translation>
    </message>
    <message>
        <source>The name {0} does not resolve: no name server answers</source>
        <translation>无法解析主机名 {0}：域名服务器没有应答</translation>
    </message>
    <message>
        <source>{0} closed the connection</source>
        <translation>{0} 关闭了连接</translation>
    </message>
    <message>
        <source>The connection to {0} was lost ({1})</source>
        <translation>与 {0} 的连接已断开（{1}）</translation>
    </message>
    <message>
        <source>The connection to {0} was closed</source>
        <translation>与 {0} 的连接已关闭</translation>
    </message>
    <message>
        <source>No connection to {0} was made in time</source>
        <translation>未能及时连接到 {0}</translation>
    </message>
    <message>
        <source>{0} did not answer {1} in time</source>
        <translation>{0} 没有及时答复 {1}</translation>
    </message>
    <message>
        <source>{0} did not answer in time</source>
        <translation>{0} 没有及时答复</translation>
    </message>
    <message>
        <source>{0} requires a Kerberos login</source>
        <translation>{0} 要求 Kerberos 登录</translation>
    </message>
    <message>
        <source>{0} refused the connection: {1}</source>
        <translation>{0} 拒绝了连接：{1}</translation>
    </message>
    <message>
        <source>{0} answers in an unknown protocol</source>
        <translation>{0} 以未知的协议应答</translation>
    </message>
    <message>
        <source>{0} is a web server</source>
        <translation>{0} 是 Web 服务器</translation>
    </message>
    <message>
        <source>{0} speaks Thrift</source>
        <translation>{0} 使用的是 Thrift 协议</translation>
    </message>
    <message>
        <source>ZooKeeper at {0} has no HBase cluster under {1}</source>
        <translation>{0} 上的 ZooKeeper 在 {1} 下没有 HBase 集群</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not start with a host name or an IP address</source>
        <translation>“{0}”不是以主机名或 IP 地址开头的</translation>
    </message>
    <message>
        <source>The port in &apos;{0}&apos; is not a number from 1 to 65535</source>
        <translation>“{0}”中的端口不是 1 到 65535 之间的数字</translation>
    </message>
    <message>
        <source>A profile needs a name</source>
        <translation>连接配置需要一个名称</translation>
    </message>
    <message>
        <source>No profile is called &apos;{0}&apos;</source>
        <translation>没有名为“{0}”的连接配置</translation>
    </message>
    <message>
        <source>There already is a profile called &apos;{0}&apos;</source>
        <translation>已有名为“{0}”的连接配置</translation>
    </message>
    <message>
        <source>Cannot read {0} as an hbase-site.xml: {1}</source>
        <translation>无法把 {0} 当作 hbase-site.xml 读取：{1}</translation>
    </message>
    <message>
        <source>Incorrect Filter String: it is empty</source>
        <translation>过滤器表达式有误：内容为空</translation>
    </message>
    <message>
        <source>Incorrect Filter String: the parentheses are empty</source>
        <translation>过滤器表达式有误：括号内为空</translation>
    </message>
    <message>
        <source>Incorrect Filter String: two filters need an AND or an OR between them</source>
        <translation>过滤器表达式有误：两个过滤器之间需要 AND 或 OR</translation>
    </message>
    <message>
        <source>Incorrect Filter String: a quote or a parenthesis is missing after {0}</source>
        <translation>过滤器表达式有误：{0} 之后缺少引号或括号</translation>
    </message>
    <message>
        <source>Incorrect input string - an {0} needs two filters</source>
        <translation>过滤器表达式有误：{0} 需要两个过滤器</translation>
    </message>
    <message>
        <source>Incorrect argument list: {0} needs a (</source>
        <translation>参数列表有误：{0} 之后需要 (</translation>
    </message>
    <message>
        <source>Filter Name {0} not supported</source>
        <translation>不支持名为 {0} 的过滤器</translation>
    </message>
    <message>
        <source>it takes {0} argument(s), not {1}</source>
        <translation>它需要 {0} 个参数，而不是 {1} 个</translation>
    </message>
    <message>
        <source>in single quotes</source>
        <translation>用单引号括起的文本</translation>
    </message>
    <message>
        <source>a whole number of {0} bits</source>
        <translation>{0} 位的整数</translation>
    </message>
    <message>
        <source>a comparator that starts with binary:, binaryprefix:, regexstring:, regexstringnocase: or substring:</source>
        <translation>以 binary:、binaryprefix:、regexstring:、regexstringnocase: 或 substring: 开头的比较器</translation>
    </message>
    <message>
        <source>LongComparator needs values of 8 bytes, and met one of {0}</source>
        <translation>LongComparator 需要 8 字节的值，却遇到了 {0} 字节的值</translation>
    </message>
    <message>
        <source>This filter depends on the order of rows, so it cannot scan backwards; start from an earlier key</source>
        <translation>此过滤器依赖行的顺序，不能反向扫描；请从更靠前的行键开始</translation>
    </message>
    <message>
        <source>the recipe is empty</source>
        <translation>行键规则为空</translation>
    </message>
    <message>
        <source>this { is never closed</source>
        <translation>这个 { 没有闭合</translation>
    </message>
    <message>
        <source>this ( is never closed</source>
        <translation>这个 ( 没有闭合</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>这个引号没有闭合</translation>
    </message>
    <message>
        <source>expected a column or a function</source>
        <translation>此处应为列或函数</translation>
    </message>
    <message>
        <source>there is no function {0}; a column with ( in its name goes in double quotes</source>
        <translation>没有函数 {0}；名称中含有 ( 的列要用双引号括起</translation>
    </message>
    <message>
        <source>{0} needs a whole number from 1 to {1} here</source>
        <translation>{0} 在此处需要 1 到 {1} 之间的整数</translation>
    </message>
    <message>
        <source>{0} takes text or a number, and this is binary</source>
        <translation>{0} 需要文本或数字，而这里是二进制</translation>
    </message>
    <message>
        <source>there is no column &apos;{0}&apos;; the columns are {1}</source>
        <translation>没有列“{0}”；现有的列是 {1}</translation>
    </message>
    <message>
        <source>the key has {0} bytes, and HBase allows 1 to {1}</source>
        <translation>行键有 {0} 字节，而 HBase 只允许 1 到 {1} 字节</translation>
    </message>
    <message>
        <source>the key needs column &apos;{0}&apos;, which is empty</source>
        <translation>行键需要列“{0}”，但它是空的</translation>
    </message>
    <message>
        <source>the number of regions must be from 1 to {0}</source>
        <translation>Region 数必须在 1 到 {0} 之间</translation>
    </message>
    <message>
        <source>Must create at least three regions</source>
        <translation>至少要创建三个 Region</translation>
    </message>
    <message>
        <source>Start key must be smaller than end key</source>
        <translation>起始行键必须小于结束行键</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no way to split; use hex:N, decimal:N, uniform:N, range:START,END,N or keys:A,B,C</source>
        <translation>“{0}”不是有效的预分区方式；请使用 hex:N、decimal:N、uniform:N、range:START,END,N 或 keys:A,B,C</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a duration such as 250ms, 30s, 5m, 1h or 7d, of at most 100 years</source>
        <translation>“{0}”不是 250ms、30s、5m、1h 或 7d 这样的时长（最长 100 年）</translation>
    </message>
    <message>
        <source>column &apos;{0}&apos; holds no times such as 2024-01-31 10:30:00</source>
        <translation>列“{0}”中没有 2024-01-31 10:30:00 这样的时间</translation>
    </message>
    <message>
        <source>it needs a column of times; name one</source>
        <translation>它需要一个时间列，请指定</translation>
    </message>
    <message>
        <source>no record answers it</source>
        <translation>没有记录符合它</translation>
    </message>
    <message>
        <source>this is not a design file of the RowKey tester</source>
        <translation>这不是行键测试的设计文件</translation>
    </message>
    <message>
        <source>the text is not valid JSON</source>
        <translation>该文本不是有效的 JSON</translation>
    </message>
    <message>
        <source>a boolean is true or false</source>
        <translation>布尔值只能是 true 或 false</translation>
    </message>
    <message>
        <source>Line {0}: a quote is never closed</source>
        <translation>第 {0} 行：引号没有闭合</translation>
    </message>
    <message>
        <source>Line {0}: a quote is out of place. Put a field that holds quotes inside quotes, and double those in it</source>
        <translation>第 {0} 行：引号位置不对。含有引号的字段要用引号括起，其中的引号要写两次</translation>
    </message>
    <message>
        <source>Line {0}: the header names two columns &apos;{1}&apos;</source>
        <translation>第 {0} 行：表头中有两列都叫“{1}”</translation>
    </message>
    <message>
        <source>Line {0}: {1:cause}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>The file is empty. It needs a header line with column names</source>
        <translation>文件是空的。它需要一行含有列名的表头</translation>
    </message>
    <message>
        <source>The text is not {0}. Save the file as CSV UTF-8, or name its encoding, such as GB18030, windows-1252 or UTF-16 (--encoding)</source>
        <translation>文本不是 {0} 编码。请把文件另存为 CSV UTF-8，或指定它的编码，如 GB18030、windows-1252 或 UTF-16</translation>
    </message>
    <message>
        <source>it has a key but no value to store</source>
        <translation>它有行键，却没有可存储的值</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>文件是 UTF-16 编码，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>it has no trailer, so it is cut short, damaged, or not an HFile</source>
        <translation>它没有文件尾，可能被截断、已损坏，或者不是 HFile</translation>
    </message>
    <message>
        <source>a block fails its checksum</source>
        <translation>有一个块未通过校验</translation>
    </message>
    <message>
        <source>encryption is not supported</source>
        <translation>不支持加密</translation>
    </message>
    <message>
        <source>{0} compression is not supported</source>
        <translation>不支持 {0} 压缩</translation>
    </message>
    <message>
        <source>{0} is not a regular file</source>
        <translation>{0} 不是普通文件</translation>
    </message>
    <message>
        <source>{0} is not a folder</source>
        <translation>{0} 不是文件夹</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或目录</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>它是一个目录</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>连接被拒绝</translation>
    </message>
    <message>
        <source>The lesson was closed</source>
        <translation>本课已关闭</translation>
    </message>
    <message>
        <source>A lesson reaches no files, so it refuses {0}</source>
        <translation>课程的沙盒不能访问文件，所以拒绝了 {0}</translation>
    </message>
    <message>
        <source>A lesson reaches no other cluster, and this one has no peer</source>
        <translation>课程的沙盒不能访问其他集群，本课也没有对端集群</translation>
    </message>
    <message>
        <source>A lesson reaches no other cluster but its own peer, &apos;{0}&apos;</source>
        <translation>课程的沙盒只能访问本课的对端集群“{0}”</translation>
    </message>
    <message>
        <source>A lesson&apos;s journal holds at most {0}. Reset the lesson</source>
        <translation>一课的请求记录最多 {0}，请重置本课</translation>
    </message>
    <message>
        <source>Unknown scanner &apos;{0}&apos;: it is closed, or the lesson was reset</source>
        <translation>找不到扫描器“{0}”：它已关闭，或本课已被重置</translation>
    </message>
    <message>
        <source>The journal ends in the middle of a request</source>
        <translation>请求记录在一条请求的中途结束了</translation>
    </message>
    <message>
        <source>The journal has a request that no lesson takes: {0}</source>
        <translation>请求记录里有课程不接受的请求：{0}</translation>
    </message>
    <message>
        <source>The times in the journal are out of order</source>
        <translation>请求记录里的时间顺序有误</translation>
    </message>
    <message>
        <source>A hand-in holds at most {0}. Reset the lessons with the most requests, and do them again</source>
        <translation>作业文件最大为 {0}。请重置请求最多的几课，再重做一遍</translation>
    </message>
    <message>
        <source>It is not a Rowscope hand-in</source>
        <translation>这不是 Rowscope 的作业文件</translation>
    </message>
    <message>
        <source>It is in hand-in format {0}, and this Rowscope reads up to {1}</source>
        <translation>它的作业格式版本是 {0}，而这个 Rowscope 最高只能读取 {1}</translation>
    </message>
    <message>
        <source>It is damaged or cut short: its checksum is wrong</source>
        <translation>文件已损坏或不完整：校验和不符</translation>
    </message>
    <message>
        <source>It is malformed</source>
        <translation>文件格式有误</translation>
    </message>
    <message>
        <source>A course has 1 to {0} lessons, but {1} holds {2} {3} files</source>
        <translation>一门课程应有 1 到 {0} 课，但 {1} 里有 {2} 个 {3} 文件</translation>
    </message>
    <message>
        <source>Cannot list {0}: {1:cause}</source>
        <translation>无法列出 {0}：{1}</translation>
    </message>
    <message>
        <source>{0} is not a plain file</source>
        <translation>{0} 不是普通文件</translation>
    </message>
    <message>
        <source>{0:cause} Try: {1}</source>
        <translation>{0}试试：{1}</translation>
    </message>
    <message>
        <source>Try: {0}</source>
        <translation>试试：{0}</translation>
    </message>
    <message>
        <source>Names and values go in quotes.</source>
        <translation>名字和值都要加引号。</translation>
    </message>
    <message>
        <source>Quotes must be straight, not curly.</source>
        <translation>要用英文的直引号，不能用中文引号。</translation>
    </message>
    <message>
        <source>Punctuation must be ASCII, not full-width or pasted look-alikes.</source>
        <translation>要用英文半角标点，请检查输入法或粘贴来的字符。</translation>
    </message>
    <message>
        <source>A {0} is missing.</source>
        <translation>少了一个 {0}。</translation>
    </message>
    <message>
        <source>An option is written NAME =&gt; value.</source>
        <translation>选项要写成 名字 =&gt; 值。</translation>
    </message>
    <message>
        <source>Arguments have commas between them.</source>
        <translation>参数之间要用逗号分隔。</translation>
    </message>
    <message>
        <source>That is a command for a terminal. This is the HBase shell, and it is connected already.</source>
        <translation>这条命令要在终端里运行。这里是 HBase Shell，而且已经连接好了。</translation>
    </message>
    <message>
        <source>There is no command {0}.</source>
        <translation>没有 {0} 这条命令。</translation>
    </message>
    <message>
        <source>The option is spelt {0}.</source>
        <translation>这个选项应拼作 {0}。</translation>
    </message>
    <message>
        <source>The option {0} was ignored.</source>
        <translation>选项 {0} 被忽略了。</translation>
    </message>
    <message>
        <source>{0:cause} An option is written NAME =&gt; value.</source>
        <translation>{0}选项要写成 名字 =&gt; 值。</translation>
    </message>
    <message>
        <source>Did you mean the table {0}?</source>
        <translation>你要找的是表 {0} 吗？</translation>
    </message>
    <message>
        <source>{0:cause} Did you mean {1}?</source>
        <translation>{0}是不是想写 {1}？</translation>
    </message>
    <message>
        <source>delete needs a column.</source>
        <translation>delete 必须指定列。</translation>
    </message>
    <message>
        <source>A put writes one cell: use one put for each column.</source>
        <translation>一条 put 只写一个单元格，每列要各用一条 put。</translation>
    </message>
    <message>
        <source>{0:cause} Only a timestamp may follow the value.</source>
        <translation>{0}值的后面只能跟时间戳。</translation>
    </message>
    <message>
        <source>A column is &apos;family:qualifier&apos;, and {0} has the families {1}.</source>
        <translation>列要写成 &apos;列族:列限定符&apos;，表 {0} 的列族有 {1}。</translation>
    </message>
    <message>
        <source>This went to {0}, since the shell takes what follows a second colon for a formatter.</source>
        <translation>数据写到了 {0}，因为 Shell 把第二个冒号之后的内容当作格式化器。</translation>
    </message>
    <message>
        <source>delete on a family hides only cells of this very millisecond. To empty a family, use deleteall.</source>
        <translation>对列族执行 delete 只会遮住当前这一毫秒的单元格。要清空列族，请用 deleteall。</translation>
    </message>
    <message>
        <source>put stores a number as text, but a counter is eight bytes. Start one with incr on an empty cell.</source>
        <translation>put 把数字存成文本，而计数器是八个字节。请对空单元格执行 incr 来创建计数器。</translation>
    </message>
    <message>
        <source>{0} is the table&apos;s option, so it goes outside a family&apos;s braces.</source>
        <translation>{0} 是表的属性，要写在列族的花括号外面。</translation>
    </message>
    <message>
        <source>{0} is a family&apos;s option, so it needs the family&apos;s NAME.</source>
        <translation>{0} 是列族的属性，要用 NAME 指明列族。</translation>
    </message>
    <message>
        <source>{0} has no family {1}, so none was deleted.</source>
        <translation>表 {0} 没有列族 {1}，所以什么也没删。</translation>
    </message>
    <message>
        <source>This adds a family {0} beside {1}. To undo it: {2}</source>
        <translation>这会在 {1} 之外新增列族 {0}。如要撤销：{2}</translation>
    </message>
    <message>
        <source>A row key is text.</source>
        <translation>行键要写成字符串。</translation>
    </message>
    <message>
        <source>AND and OR are written in capitals.</source>
        <translation>AND 和 OR 必须大写。</translation>
    </message>
    <message>
        <source>ROWPREFIXFILTER replaces STARTROW and STOPROW.</source>
        <translation>ROWPREFIXFILTER 会取代 STARTROW 和 STOPROW。</translation>
    </message>
    <message>
        <source>A reversed scan runs from a higher STARTROW down to a lower STOPROW, and cannot use ROWPREFIXFILTER.</source>
        <translation>反向扫描从较大的 STARTROW 读到较小的 STOPROW，并且不能用 ROWPREFIXFILTER。</translation>
    </message>
    <message>
        <source>STARTROW sorts after STOPROW, byte by byte, so no row lies between them.</source>
        <translation>按字节比较，STARTROW 排在 STOPROW 之后，所以两者之间没有任何行。</translation>
    </message>
    <message>
        <source>Options go in a hash, as in {0}.</source>
        <translation>选项要放在花括号里，例如 {0}。</translation>
    </message>
    <message>
        <source>A get takes VERSIONS only with COLUMN.</source>
        <translation>get 的 VERSIONS 必须和 COLUMN 一起用。</translation>
    </message>
    <message>
        <source>A small region has no middle to split at. Give a key: {0}</source>
        <translation>Region 太小，找不到可供分裂的中点。请指定行键：{0}</translation>
    </message>
    <message>
        <source>Name &apos;master&apos;, or a server as locate_region and list_liveservers give it.</source>
        <translation>请写 &apos;master&apos;，或 locate_region、list_liveservers 给出的服务器名。</translation>
    </message>
    <message>
        <source>list_liveservers gives the servers&apos; names.</source>
        <translation>list_liveservers 可以列出服务器的名字。</translation>
    </message>
    <message>
        <source>There is no peer {0}.</source>
        <translation>没有 Peer {0}。</translation>
    </message>
    <message>
        <source>{0} had no effect: this cluster runs no VisibilityController, so every cell is visible to all.</source>
        <translation>{0} 没有生效：这个集群没有运行 VisibilityController，所有单元格对所有人可见。</translation>
    </message>
    <message>
        <source>This shell&apos;s Ruby has no files, sockets, programs, threads or regular expressions.</source>
        <translation>这个 Shell 的 Ruby 不能使用文件、套接字、外部程序、线程和正则表达式。</translation>
    </message>
    <message>
        <source>First: import {0}</source>
        <translation>请先执行：import {0}</translation>
    </message>
    <message>
        <source>{0} is being recorded into already</source>
        <translation>{0} 正被另一个窗口或程序写入</translation>
    </message>
</context>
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
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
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
