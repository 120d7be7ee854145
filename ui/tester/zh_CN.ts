<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>TesterText</name>
    <message>
        <source>Do not use this design</source>
        <translation>不要使用此方案</translation>
    </message>
    <message>
        <source>Usable, with care</source>
        <translation>可用，但需留意</translation>
    </message>
    <message>
        <source>A good design</source>
        <translation>这是个好方案</translation>
    </message>
    <message>
        <source>One record</source>
        <translation>单条记录</translation>
    </message>
    <message>
        <source>An entity over a period</source>
        <translation>某实体在一段时间内</translation>
    </message>
    <message>
        <source>The latest records</source>
        <translation>最新的若干条</translation>
    </message>
    <message>
        <source>Everything in a period</source>
        <translation>一段时间内的全部</translation>
    </message>
    <message>
        <source>All of a category</source>
        <translation>某一类别的全部</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Full scan</source>
        <translation>全表扫描</translation>
    </message>
    <message>
        <source>One Get</source>
        <translation>一次 Get</translation>
    </message>
    <message>
        <source>%1 Gets</source>
        <translation>%1 次 Get</translation>
    </message>
    <message>
        <source>%1 scans</source>
        <translation>%1 次扫描</translation>
    </message>
    <message>
        <source>One reversed scan</source>
        <translation>一次反向扫描</translation>
    </message>
    <message>
        <source>One scan</source>
        <translation>一次扫描</translation>
    </message>
    <message>
        <source>column</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>hex digits of a digest</source>
        <translation>摘要的十六进制位</translation>
    </message>
    <message>
        <source>a 32-bit hash: a number, or hex digits</source>
        <translation>32 位哈希：数字或十六进制位</translation>
    </message>
    <message>
        <source>a bucket number, padded with zeros</source>
        <translation>分桶编号，左侧补零</translation>
    </message>
    <message>
        <source>divides and rounds down</source>
        <translation>相除并向下取整</translation>
    </message>
    <message>
        <source>drops the minus sign</source>
        <translation>去掉负号</translation>
    </message>
    <message>
        <source>a random salt</source>
        <translation>随机盐值</translation>
    </message>
    <message>
        <source>each salt in turn</source>
        <translation>轮流使用每个盐值</translation>
    </message>
    <message>
        <source>the record&apos;s number</source>
        <translation>记录的序号</translation>
    </message>
    <message>
        <source>the characters backwards</source>
        <translation>反转字符</translation>
    </message>
    <message>
        <source>the first characters</source>
        <translation>开头的若干字符</translation>
    </message>
    <message>
        <source>the last characters</source>
        <translation>末尾的若干字符</translation>
    </message>
    <message>
        <source>fills on the left</source>
        <translation>左侧补齐</translation>
    </message>
    <message>
        <source>fills on the right</source>
        <translation>右侧补齐</translation>
    </message>
    <message>
        <source>upper case</source>
        <translation>转为大写</translation>
    </message>
    <message>
        <source>lower case</source>
        <translation>转为小写</translation>
    </message>
    <message>
        <source>joins values, to hash them together</source>
        <translation>拼接多个值，以便一起取哈希</translation>
    </message>
    <message>
        <source>as hex digits</source>
        <translation>转为十六进制</translation>
    </message>
    <message>
        <source>hex digits as raw bytes</source>
        <translation>十六进制转为原始字节</translation>
    </message>
    <message>
        <source>milliseconds since 1970</source>
        <translation>自 1970 年起的毫秒数</translation>
    </message>
    <message>
        <source>seconds since 1970</source>
        <translation>自 1970 年起的秒数</translation>
    </message>
    <message>
        <source>rounds a time down</source>
        <translation>时间向下取整</translation>
    </message>
    <message>
        <source>formats a time in UTC</source>
        <translation>按 UTC 格式化时间</translation>
    </message>
    <message>
        <source>Long.MAX_VALUE - time: newest first</source>
        <translation>Long.MAX_VALUE - 时间：最新的在前</translation>
    </message>
    <message>
        <source>a big-endian number</source>
        <translation>大端序数字</translation>
    </message>
    <message>
        <source>Ride-hailing tracks</source>
        <translation>网约车轨迹</translation>
    </message>
    <message>
        <source>User events</source>
        <translation>用户行为</translation>
    </message>
    <message>
        <source>IoT readings</source>
        <translation>物联网读数</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Shared bikes</source>
        <translation>共享单车</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>服务器 %1</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CodeView</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Create statement</source>
        <translation>建表语句</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CompareView</name>
    <message>
        <source>Design %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Busiest server, typically</source>
        <translation>最忙服务器（典型窗口）</translation>
    </message>
    <message>
        <source>Records lost</source>
        <translation>丢失的记录</translation>
    </message>
    <message>
        <source>Bytes per key</source>
        <translation>行键字节数</translation>
    </message>
    <message>
        <source>%1, %2 rows</source>
        <translation>%1，读取 %2 行数</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::DesignEditor</name>
    <message>
        <source>Add a copy of this design</source>
        <translation>复制此方案</translation>
    </message>
    <message>
        <source>Remove this design</source>
        <translation>删除此方案</translation>
    </message>
    <message>
        <source>Split points, such as 1,2,3</source>
        <translation>分区点，例如 1,2,3</translation>
    </message>
    <message>
        <source>Ways to split</source>
        <translation>分区方式</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>预分区</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>%1 个 Region</translation>
    </message>
    <message>
        <source>Regions: %1 at first, %2 in the end</source>
        <translation>起初 %1 个 Region，最终 %2 个</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>单个 Region</translation>
    </message>
    <message>
        <source>HexStringSplit, for lower-case hex</source>
        <translation>HexStringSplit，适合小写十六进制</translation>
    </message>
    <message>
        <source>DecimalStringSplit, for digits</source>
        <translation>DecimalStringSplit，适合十进制数字</translation>
    </message>
    <message>
        <source>UniformSplit, for raw bytes</source>
        <translation>UniformSplit，适合原始字节</translation>
    </message>
    <message>
        <source>Quantiles of these keys</source>
        <translation>这些行键的分位点</translation>
    </message>
    <message>
        <source>Between a start and an end key</source>
        <translation>在起止行键之间均分</translation>
    </message>
    <message>
        <source>Typed points</source>
        <translation>手写分区点</translation>
    </message>
    <message>
        <source>Those of a live table</source>
        <translation>沿用现有表的分区点</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HeatMap</name>
    <message>
        <source>Heat map of writes over time</source>
        <translation>写入随时间变化的热力图</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>第 %1 条</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Start key</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>times a fair share of the window&apos;s writes</source>
        <translation>倍于该窗口写入的平均份额</translation>
    </message>
    <message>
        <source>%1
In total: %2 of %3 writes</source>
        <translation>%1
总计：%3 次写入中的 %2 次</translation>
    </message>
    <message>
        <source>%1
Window from %2: %3 of %4 writes</source>
        <translation>%1
自 %2 起的窗口：%4 次写入中的 %3 次</translation>
    </message>
    <message>
        <source>(first)</source>
        <translation>（表首）</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::KeyPreview</name>
    <message>
        <source>Preview of keys</source>
        <translation>行键预览</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ProofView</name>
    <message>
        <source>Region or query</source>
        <translation>Region 或查询</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Check the prediction</source>
        <translation>验证预测</translation>
    </message>
    <message>
        <source>Loads the records into a throwaway sandbox and runs the queries. Your cluster is not touched.</source>
        <translation>把记录写入一个临时沙盒并执行各个查询，不会影响你的集群。</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>实测验证</translation>
    </message>
    <message>
        <source>Loading a sandbox… %1</source>
        <translation>正在写入沙盒… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>读取行数</translation>
    </message>
    <message>
        <source>Rows returned</source>
        <translation>返回行数</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The sandbox measured exactly what was predicted.</source>
        <translation>沙盒的实测结果与预测完全一致。</translation>
    </message>
    <message>
        <source>Some measurements differ from the prediction.</source>
        <translation>部分实测结果与预测不符。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::QueryDialog</name>
    <message>
        <source>A query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Test this query</source>
        <translation>测试此查询</translation>
    </message>
    <message>
        <source>Such as 1h or 7d</source>
        <translation>例如 1h 或 7d</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任意时间</translation>
    </message>
    <message>
        <source>Start key</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>Stop key</source>
        <translation>结束行键</translation>
    </message>
    <message>
        <source>What the reader knows</source>
        <translation>读取方已知的字段</translation>
    </message>
    <message>
        <source>Length of the period</source>
        <translation>时间段长度</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>It asks for</source>
        <translation>查询内容</translation>
    </message>
    <message>
        <source>Check a range of your own (optional)</source>
        <translation>检查手写的范围（可选）</translation>
    </message>
    <message>
        <source>Plain keys, or recipes over the known columns, {from} and {to}.</source>
        <translation>可以直接写行键，也可以用已知字段、{from} 和 {to} 写成规则。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value (optional)</source>
        <translation>取值（可选）</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ReadsView</name>
    <message>
        <source>What will your application ask of this table? Each query is tried with values from the records.</source>
        <translation>应用会怎样查询这张表？每个查询都会用记录中的真实取值来测试。</translation>
    </message>
    <message>
        <source>Edit this query</source>
        <translation>编辑此查询</translation>
    </message>
    <message>
        <source>Remove this query</source>
        <translation>删除此查询</translation>
    </message>
    <message>
        <source>Rows read per row returned: %1</source>
        <translation>每返回一行读取 %1 行</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>以 %1 为例</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>Your range. Rows missed: %1. Rows too many: %2. Cases tried: %3.</source>
        <translation>你的范围：漏掉 %1 行，多出 %2 行（共测试 %3 例）。</translation>
    </message>
    <message>
        <source>Add a query…</source>
        <translation>添加查询…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RecipeEdit</name>
    <message>
        <source>Recipe</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Type { for columns and functions</source>
        <translation>输入 { 可选择字段和函数</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RecordsBar</name>
    <message>
        <source>Choose records</source>
        <translation>选择记录</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>A region splits in two when it holds this many rows</source>
        <translation>Region 达到这么多行时一分为二</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>时间字段</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>时间窗口</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器数</translation>
    </message>
    <message>
        <source>Split at rows</source>
        <translation>自动分裂行数</translation>
    </message>
    <message>
        <source>CSV file…</source>
        <translation>CSV 文件…</translation>
    </message>
    <message>
        <source>CSV file in GBK or GB18030…</source>
        <translation>GBK 或 GB18030 编码的 CSV 文件…</translation>
    </message>
    <message>
        <source>List of keys…</source>
        <translation>行键列表…</translation>
    </message>
    <message>
        <source>Sample of a live table</source>
        <translation>从现有表抽样</translation>
    </message>
    <message>
        <source>Generator…</source>
        <translation>生成器…</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>CSV 文件 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Generate records</source>
        <translation>生成记录</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>A column on each line</source>
        <translation>每行一个字段</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成的记录</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>%1 条记录</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>by arrival</source>
        <translation>按到达顺序</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自动：%1</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TesterPage</name>
    <message>
        <source>RowKey tester</source>
        <translation>行键测试</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>推荐方案</translation>
    </message>
    <message>
        <source>Search recipes and splits for these records and queries</source>
        <translation>针对这些记录和查询，搜索合适的规则和分区</translation>
    </message>
    <message>
        <source>Design files (*.json)</source>
        <translation>方案文件 (*.json)</translation>
    </message>
    <message>
        <source>Open a design file</source>
        <translation>打开方案文件</translation>
    </message>
    <message>
        <source>Save the design file</source>
        <translation>保存方案文件</translation>
    </message>
    <message>
        <source>Reading records… %1</source>
        <translation>正在读取记录… %1</translation>
    </message>
    <message>
        <source>Trying designs… %1</source>
        <translation>正在尝试各种方案… %1</translation>
    </message>
    <message>
        <source>There is no room for all suggestions</source>
        <translation>方案已满，放不下全部推荐</translation>
    </message>
    <message>
        <source>Remove some designs, and try again.</source>
        <translation>请删除一些方案后重试。</translation>
    </message>
    <message>
        <source>Design %1 is the best that was found</source>
        <translation>方案 %1 是找到的最佳方案</translation>
    </message>
    <message>
        <source>See what a key will do to writes and reads before the first row is stored.</source>
        <translation>在写入第一行之前，看清行键设计对读写的影响。</translation>
    </message>
    <message>
        <source>Copy table…</source>
        <translation>复制表…</translation>
    </message>
    <message>
        <source>Copy the sampled table into a new one with this design&apos;s key and splits</source>
        <translation>按此方案的行键和预分区，把所采样的表复制为新表</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::VerdictView</name>
    <message>
        <source>No verdict yet</source>
        <translation>暂无结论</translation>
    </message>
    <message>
        <source>No record is lost, and no server is hot in a typical window.</source>
        <translation>没有记录丢失，典型窗口内也没有热点服务器。</translation>
    </message>
    <message>
        <source>Only writes were judged. Name your queries under Reads.</source>
        <translation>目前只评估了写入。请在“读取”中添加查询。</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::WritesView</name>
    <message>
        <source>Start key</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>End key</source>
        <translation>结束行键</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>By region</source>
        <translation>按 Region</translation>
    </message>
    <message>
        <source>By server</source>
        <translation>按服务器</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>View of writes</source>
        <translation>写入视图</translation>
    </message>
    <message>
        <source>Busiest server, typically</source>
        <translation>最忙服务器（典型窗口）</translation>
    </message>
    <message>
        <source>Busiest server, in total</source>
        <translation>最忙服务器（总体）</translation>
    </message>
    <message>
        <source>Records lost</source>
        <translation>丢失的记录</translation>
    </message>
    <message>
        <source>Bytes per key</source>
        <translation>行键字节数</translation>
    </message>
    <message>
        <source>Times its fair share, within the median window. In the worst: %1</source>
        <translation>在中位窗口内是平均份额的多少倍。最差的窗口：%1</translation>
    </message>
    <message>
        <source>Times its fair share, over all writes</source>
        <translation>在全部写入中是平均份额的多少倍</translation>
    </message>
    <message>
        <source>Overwritten: %1. Without a key: %2.</source>
        <translation>被覆盖：%1。没有行键：%2。</translation>
    </message>
    <message>
        <source>From %1 to %2 bytes. Every cell repeats its key, which is %3 of the data before encoding.</source>
        <translation>%1 到 %2 字节。每个单元格都会重复存储行键，占编码前数据的 %3。</translation>
    </message>
</context>
</TS>
