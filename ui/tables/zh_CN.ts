<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BrowseText</name>
    <message>
        <source>UTF-8 text</source>
        <translation>UTF-8 文本</translation>
    </message>
    <message>
        <source>Escapes, as in the shell</source>
        <translation>转义形式（同 Shell）</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Java long</source>
        <translation>Java long</translation>
    </message>
    <message>
        <source>Java int</source>
        <translation>Java int</translation>
    </message>
    <message>
        <source>Java short</source>
        <translation>Java short</translation>
    </message>
    <message>
        <source>Java double</source>
        <translation>Java double</translation>
    </message>
    <message>
        <source>Java float</source>
        <translation>Java float</translation>
    </message>
    <message>
        <source>Java BigDecimal</source>
        <translation>Java BigDecimal</translation>
    </message>
    <message>
        <source>Java boolean</source>
        <translation>Java boolean</translation>
    </message>
    <message>
        <source>Time: milliseconds in a long</source>
        <translation>时间：毫秒（long）</translation>
    </message>
    <message>
        <source>Time: seconds in a long</source>
        <translation>时间：秒（long）</translation>
    </message>
    <message>
        <source>Time: seconds in an int</source>
        <translation>时间：秒（int）</translation>
    </message>
    <message>
        <source>Time: milliseconds as digits</source>
        <translation>时间：毫秒（数字文本）</translation>
    </message>
    <message>
        <source>Time: seconds as digits</source>
        <translation>时间：秒（数字文本）</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Parts by a recipe</source>
        <translation>按行键规则拆分</translation>
    </message>
    <message>
        <source>This does not fit the decoder “%1”. Type it like %2, or as raw bytes like b&apos;\x00&apos;.</source>
        <translation>输入不符合解码器“%1”。请按 %2 的形式输入，或输入原始字节，如 b&apos;\x00&apos;。</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>%1 image, %2</source>
        <translation>%1 图片，%2</translation>
    </message>
    <message>
        <source>(%1, read when opened)</source>
        <translation>（%1，打开时读取）</translation>
    </message>
    <message>
        <source>“%1” is no timestamp. Type a number, or a local time like 2024-01-31 10:30.</source>
        <translation>“%1”不是时间戳。请输入数字或本地时间，如 2024-01-31 10:30。</translation>
    </message>
    <message>
        <source>Prefix %1</source>
        <translation>前缀 %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>行键 %1</translation>
    </message>
    <message>
        <source>Keys: %1, from %2</source>
        <translation>%1 个行键，从 %2 起</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>%1 versions</source>
        <translation>%1 个版本</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>older</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>excess</source>
        <translation>超出版本数</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Add cell</source>
        <translation>添加单元格</translation>
    </message>
    <message>
        <source>Edit cell</source>
        <translation>修改单元格</translation>
    </message>
    <message>
        <source>Delete cell</source>
        <translation>删除单元格</translation>
    </message>
    <message>
        <source>Add version</source>
        <translation>添加版本</translation>
    </message>
    <message>
        <source>Edit version</source>
        <translation>修改版本</translation>
    </message>
    <message>
        <source>Delete version</source>
        <translation>删除版本</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Would be hidden</source>
        <translation>会被遮盖</translation>
    </message>
    <message>
        <source>Would expire</source>
        <translation>会立即过期</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Applied, but hidden</source>
        <translation>已应用，但被遮盖</translation>
    </message>
    <message>
        <source>This cell was deleted or changed after you read it.</source>
        <translation>这个单元格在你读取之后已被删除或修改。</translation>
    </message>
    <message>
        <source>%1 is not as you saw it: it was written at %2.</source>
        <translation>%1 与你看到的不一致：它写入于 %2。</translation>
    </message>
    <message>
        <source>A version with a newer timestamp, %1, would hide this one.</source>
        <translation>时间戳更新的版本（%1）会遮盖这个版本。</translation>
    </message>
    <message>
        <source>A version with a timestamp in the future, %1, would outlive the delete.</source>
        <translation>时间戳在未来的版本（%1）在删除后仍会保留。</translation>
    </message>
    <message>
        <source>A %1 marker at %2 would hide it.</source>
        <translation>时间戳为 %2 的 %1 标记会遮盖它。</translation>
    </message>
    <message>
        <source>Its timestamp is older than the family&apos;s time to live.</source>
        <translation>它的时间戳已超出列族的存活时间。</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Delete it anyway</source>
        <translation>仍然删除</translation>
    </message>
    <message>
        <source>Keep it as an older version</source>
        <translation>作为旧版本保存</translation>
    </message>
    <message>
        <source>Use timestamp %1</source>
        <translation>使用时间戳 %1</translation>
    </message>
    <message>
        <source>Staged: %1</source>
        <translation>已暂存：%1</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CatalogView</name>
    <message>
        <source>Listing tables…</source>
        <translation>正在列出表…</translation>
    </message>
    <message>
        <source>Loading the sample table… %1%</source>
        <translation>正在加载示例表… %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>新建表…</translation>
    </message>
    <message>
        <source>Your cluster is running</source>
        <translation>集群已就绪</translation>
    </message>
    <message>
        <source>It has no tables yet. Load %1 ride-hailing trips and start traffic on them, to see rows, regions and the block cache at work.</source>
        <translation>集群中还没有表。加载 %1 条网约车订单并启动流量，即可观察行、Region 和块缓存如何工作。</translation>
    </message>
    <message>
        <source>Load the sample and start traffic</source>
        <translation>加载示例并启动流量</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>没有表</translation>
    </message>
    <message>
        <source>This cluster has no tables that you may see.</source>
        <translation>此集群中没有你可以查看的表。</translation>
    </message>
    <message>
        <source>To open Apache HBase, click the cluster&apos;s name at the top left, then Connections.</source>
        <translation>要打开 Apache HBase，请单击左上角的集群名称，再选择“连接管理”。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CellDialog</name>
    <message>
        <source>Add a version to %1</source>
        <translation>向 %1 添加版本</translation>
    </message>
    <message>
        <source>Add a cell to %1</source>
        <translation>向 %1 添加单元格</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>The server&apos;s clock</source>
        <translation>服务器时钟</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Typed as: %1. A key that is not in the table yet makes a new row.</source>
        <translation>输入格式：%1。表中还没有的行键会新建一行。</translation>
    </message>
    <message>
        <source>Column family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>列限定符</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Typed as</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>A number or a local time. Nothing is written until you apply.</source>
        <translation>数字或本地时间。应用之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Type the row&apos;s key.</source>
        <translation>请输入行键。</translation>
    </message>
    <message>
        <source>This column has no recipe yet. Give it one from its heading in the grid.</source>
        <translation>这一列还没有行键规则。请在表格中点击列标题来设置。</translation>
    </message>
    <message>
        <source>That cell exists already. Edit it in the grid, or give a timestamp to add a version.</source>
        <translation>该单元格已存在。请在表格中编辑，或指定时间戳以添加版本。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CellInspector</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>No cell selected</source>
        <translation>未选中单元格</translation>
    </message>
    <message>
        <source>Reading versions…</source>
        <translation>正在读取版本…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Choose how this column is shown and typed</source>
        <translation>选择这一列的显示和输入方式</translation>
    </message>
    <message>
        <source>Versions and delete markers</source>
        <translation>版本和删除标记</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Reads do not show a version that is deleted, expired, or in excess of those that the family keeps. It is stored until a flush or a compaction drops it.</source>
        <translation>已删除、已过期或超出列族保留版本数的版本不会被读到，但在刷写或合并丢弃它之前仍然存储着。</translation>
    </message>
    <message>
        <source>Add a version…</source>
        <translation>添加版本…</translation>
    </message>
    <message>
        <source>Delete this version</source>
        <translation>删除此版本</translation>
    </message>
    <message>
        <source>Load the value from a file…</source>
        <translation>从文件载入值…</translation>
    </message>
    <message>
        <source>Save the value to a file…</source>
        <translation>将值保存到文件…</translation>
    </message>
    <message>
        <source>Select one to see its whole value, its versions and its delete markers.</source>
        <translation>选择一个单元格，查看它的完整值、各个版本和删除标记。</translation>
    </message>
    <message>
        <source>%1 · the newest %2 versions</source>
        <translation>%1 · 最新的 %2 个版本</translation>
    </message>
    <message>
        <source>This version is no longer stored.</source>
        <translation>这个版本已不在存储中。</translation>
    </message>
    <message>
        <source>Hides all up to its timestamp</source>
        <translation>遮盖其时间戳及之前的版本</translation>
    </message>
    <message>
        <source>Hides one version</source>
        <translation>遮盖一个版本</translation>
    </message>
    <message>
        <source>Staged: %1</source>
        <translation>已暂存：%1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>No current version</source>
        <translation>没有当前版本</translation>
    </message>
    <message>
        <source>Load the value from a file</source>
        <translation>从文件载入值</translation>
    </message>
    <message>
        <source>Save the value to a file</source>
        <translation>将值保存到文件</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CellsView</name>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Enter shows more cells</source>
        <translation>按 Enter 显示更多单元格</translation>
    </message>
    <message>
        <source>No stored cell here</source>
        <translation>此处没有已存储的单元格</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ChangeBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Discard the staged changes</source>
        <translation>放弃暂存的更改</translation>
    </message>
    <message>
        <source>Review and apply…</source>
        <translation>检查并应用…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Staged changes, not yet written: %1</source>
        <translation>已暂存、尚未写入的更改：%1</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ColumnPager</name>
    <message>
        <source>Earlier columns</source>
        <translation>前面的列</translation>
    </message>
    <message>
        <source>Later columns</source>
        <translation>后面的列</translation>
    </message>
    <message>
        <source>Jump to family:qualifier</source>
        <translation>跳到 列族:列限定符</translation>
    </message>
    <message>
        <source>Wide rows</source>
        <translation>宽行</translation>
    </message>
    <message>
        <source>columns from %1</source>
        <translation>从 %1 起的列</translation>
    </message>
    <message>
        <source>more follow from %1</source>
        <translation>从 %1 起还有更多</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::DecoderMenu</name>
    <message>
        <source>Decoder</source>
        <translation>解码器</translation>
    </message>
    <message>
        <source>Use this one for the whole family</source>
        <translation>用于整个列族</translation>
    </message>
    <message>
        <source>Go back to the suggested one</source>
        <translation>恢复为建议的解码器</translation>
    </message>
    <message>
        <source>Read the parts by a recipe</source>
        <translation>按行键规则读出各部分</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>行键规则</translation>
    </message>
    <message>
        <source>The recipe that makes these bytes, as in the RowKey tester. Parts are shown and typed with | between them. Type * for a hash that follows from the other parts.</source>
        <translation>生成这些字节的行键规则，写法与“行键测试”页相同。各部分在显示和输入时以 | 分隔。能由其他部分算出的哈希可输入 *。</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储的字节</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示为</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::FilterBuilder</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>family:qualifier</source>
        <translation>列族:列限定符</translation>
    </message>
    <message>
        <source>or is missing</source>
        <translation>或没有此列</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>移除这条规则</translation>
    </message>
    <message>
        <source>Rows whose column</source>
        <translation>行：某列的值</translation>
    </message>
    <message>
        <source>Rows whose key</source>
        <translation>行：行键</translation>
    </message>
    <message>
        <source>Cells whose value</source>
        <translation>单元格：值</translation>
    </message>
    <message>
        <source>Cells whose qualifier</source>
        <translation>单元格：列限定符</translation>
    </message>
    <message>
        <source>Cells whose family</source>
        <translation>单元格：列族</translation>
    </message>
    <message>
        <source>In the filter language</source>
        <translation>用过滤器语言</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>开头是</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>matches regex</source>
        <translation>匹配正则</translation>
    </message>
    <message>
        <source>What the rule keeps</source>
        <translation>规则保留的对象</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Name the rule&apos;s column, as family:qualifier.</source>
        <translation>请填写规则的列，格式为 列族:列限定符。</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>All rules must hold</source>
        <translation>满足所有规则</translation>
    </message>
    <message>
        <source>Any rule may hold</source>
        <translation>满足任一规则</translation>
    </message>
    <message>
        <source>How the rules are joined</source>
        <translation>规则的组合方式</translation>
    </message>
    <message>
        <source>HBase compares bytes: the text 9 is above 18, and a negative number is above every positive one.</source>
        <translation>HBase 按字节比较：文本 9 大于 18，负数大于所有正数。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::JumpBar</name>
    <message>
        <source>Region 1</source>
        <translation>Region 1</translation>
    </message>
    <message>
        <source>Region %1: %2</source>
        <translation>Region %1：%2</translation>
    </message>
    <message>
        <source>Jump to key</source>
        <translation>跳转到行键</translation>
    </message>
    <message>
        <source>Jump to region</source>
        <translation>跳到 Region</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::PlanLine</name>
    <message>
        <source>Regions touched: %1 of %2</source>
        <translation>涉及 Region：%1 / %2</translation>
    </message>
    <message>
        <source>the filter runs over the whole table</source>
        <translation>过滤器将扫描全表</translation>
    </message>
    <message>
        <source>Scan only its range</source>
        <translation>只扫描它的范围</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::QueryBar</name>
    <message>
        <source>Stop, left out</source>
        <translation>结束行键（不含）</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Filter, such as ValueFilter(=, &apos;binary:a&apos;)</source>
        <translation>过滤器，如 ValueFilter(=, &apos;binary:a&apos;)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns: family, family:qualifier</source>
        <translation>列：列族, 列族:列限定符</translation>
    </message>
    <message>
        <source>Written since</source>
        <translation>写入时间起</translation>
    </message>
    <message>
        <source>Written before</source>
        <translation>写入时间止（不含）</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Key list</source>
        <translation>行键列表</translation>
    </message>
    <message>
        <source>How rows are chosen</source>
        <translation>选择行的方式</translation>
    </message>
    <message>
        <source>Columns, times, versions and the filter builder</source>
        <translation>列、时间、版本和过滤器构建器</translation>
    </message>
    <message>
        <source>Saved and recent queries</source>
        <translation>已保存和最近的查询</translation>
    </message>
    <message>
        <source>Save this query…</source>
        <translation>保存此查询…</translation>
    </message>
    <message>
        <source>Type a query</source>
        <translation>输入查询</translation>
    </message>
    <message>
        <source>Run the query</source>
        <translation>运行查询</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Versions:</source>
        <translation>版本数：</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>A timestamp, or a local time like 2024-01-31 10:30</source>
        <translation>时间戳或本地时间，如 2024-01-31 10:30</translation>
    </message>
    <message>
        <source>Key prefix</source>
        <translation>行键前缀</translation>
    </message>
    <message>
        <source>Start key</source>
        <translation>起始行键</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Keys, with commas between</source>
        <translation>多个行键，以英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::QueryMenu</name>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Saved and recent queries</source>
        <translation>已保存和最近的查询</translation>
    </message>
    <message>
        <source>Save this query…</source>
        <translation>保存此查询…</translation>
    </message>
    <message>
        <source>Queries that you run are listed here</source>
        <translation>运行过的查询会列在这里</translation>
    </message>
    <message>
        <source>All recent queries</source>
        <translation>所有最近的查询</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>保存此查询</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It is kept for this table, and replaces a saved query of the same name.</source>
        <translation>查询随这张表保存，并会替换同名的已保存查询。</translation>
    </message>
    <message>
        <source>Give the query a name.</source>
        <translation>请给查询起个名称。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ReviewDialog</name>
    <message>
        <source>Drop this change</source>
        <translation>去掉这项更改</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation>检查更改</translation>
    </message>
    <message>
        <source>Staged changes</source>
        <translation>暂存的更改</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Changes to %1 on %2</source>
        <translation>对 %2 上 %1 的更改</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Applying… %1 of %2</source>
        <translation>正在应用… %1 / %2</translation>
    </message>
    <message>
        <source>Checking against what is stored now… %1 of %2</source>
        <translation>正在与当前存储的内容核对… %1 / %2</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>应用更改</translation>
    </message>
    <message>
        <source>Changes that need your decision: %1</source>
        <translation>需要你决定的更改：%1</translation>
    </message>
    <message>
        <source>Nothing has been written.</source>
        <translation>尚未写入任何内容。</translation>
    </message>
    <message>
        <source>Changes already written: %1. Those listed are not.</source>
        <translation>已写入 %1 项更改。列出的这些尚未写入。</translation>
    </message>
    <message>
        <source>Each change is written only if its cell is still as you saw it.</source>
        <translation>只有单元格仍与你看到的一致时，更改才会写入。</translation>
    </message>
    <message>
        <source>It now holds: %1</source>
        <translation>当前的值：%1</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RowCounter</name>
    <message>
        <source>Count rows</source>
        <translation>统计行数</translation>
    </message>
    <message>
        <source>Reads every key of the query, in several regions at once</source>
        <translation>读取查询的每个行键，多个 Region 同时进行</translation>
    </message>
    <message>
        <source>Stop counting</source>
        <translation>停止统计</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>已停止，已数到 %1</translation>
    </message>
    <message>
        <source>%1 so far, regions done: %2 of %3</source>
        <translation>已数到 %1，完成 Region：%2 / %3</translation>
    </message>
    <message>
        <source>Counted: %1</source>
        <translation>行数：%1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RowsGrid</name>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Click to choose how keys are shown and typed</source>
        <translation>点击选择行键的显示和输入方式</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::RowsModel</name>
    <message>
        <source>Shown as: %1. Click to change.</source>
        <translation>显示为：%1。点击可更改。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TableBrowser</name>
    <message>
        <source>Jump to key</source>
        <translation>跳转到行键</translation>
    </message>
    <message>
        <source>Earlier rows</source>
        <translation>前面的行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This filter only works forwards</source>
        <translation>此过滤器只能向后续的行扫描</translation>
    </message>
    <message>
        <source>Jump to an earlier key to see earlier rows.</source>
        <translation>要查看前面的行，请跳转到更靠前的行键。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy row key</source>
        <translation>复制行键</translation>
    </message>
    <message>
        <source>Add a cell to this row…</source>
        <translation>向此行添加单元格…</translation>
    </message>
    <message>
        <source>scanning…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>scroll for more</source>
        <translation>滚动以加载更多</translation>
    </message>
    <message>
        <source>no more follow</source>
        <translation>已到末尾</translation>
    </message>
    <message>
        <source>This table is disabled</source>
        <translation>此表已禁用</translation>
    </message>
    <message>
        <source>Its rows are kept, but cannot be read until you enable it on the Families page.</source>
        <translation>数据仍然保留，但要在“列族”页启用此表后才能读取。</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>没有匹配的行</translation>
    </message>
    <message>
        <source>Keys are compared byte by byte, and case matters.</source>
        <translation>行键按字节比较，区分大小写。</translation>
    </message>
    <message>
        <source>Show all rows</source>
        <translation>显示所有行</translation>
    </message>
    <message>
        <source>This table is empty</source>
        <translation>此表为空</translation>
    </message>
    <message>
        <source>Add row…</source>
        <translation>添加行…</translation>
    </message>
    <message>
        <source>Edit or open</source>
        <translation>编辑或打开</translation>
    </message>
    <message>
        <source>Show this column as…</source>
        <translation>将此列显示为…</translation>
    </message>
    <message>
        <source>Show keys as…</source>
        <translation>将行键显示为…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the whole row</source>
        <translation>删除整行</translation>
    </message>
    <message>
        <source>Take back the staged change</source>
        <translation>撤回暂存的更改</translation>
    </message>
    <message>
        <source>Copy the query as</source>
        <translation>将查询复制为</translation>
    </message>
    <message>
        <source>A delete marker cannot be deleted. A major compaction removes it.</source>
        <translation>删除标记无法删除，Major 合并会将它清除。</translation>
    </message>
    <message>
        <source>No changes are staged</source>
        <translation>没有暂存的更改</translation>
    </message>
    <message>
        <source>Changes applied: %1</source>
        <translation>已应用的更改：%1</translation>
    </message>
    <message>
        <source>Changes applied: %1, but reads do not show %2 of them</source>
        <translation>已应用 %1 项更改，但其中 %2 项读不到</translation>
    </message>
    <message>
        <source>A delete marker or a version has a newer timestamp, or someone wrote at the same moment. Versions shows which.</source>
        <translation>某个删除标记或版本的时间戳更新，或者有人同时写入。可在“版本”中查看原因。</translation>
    </message>
    <message>
        <source>Markers and hidden versions</source>
        <translation>删除标记和被遮盖的版本</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Show rows as a grid</source>
        <translation>以表格显示各行</translation>
    </message>
    <message>
        <source>Show a line for each stored cell</source>
        <translation>每个存储的单元格显示一行</translation>
    </message>
    <message>
        <source>Show the cell&apos;s versions and delete markers</source>
        <translation>显示单元格的版本和删除标记</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>A raw scan: all that is stored until a compaction drops it</source>
        <translation>原始扫描：合并丢弃之前存储的全部内容</translation>
    </message>
    <message>
        <source>Go to the first rows</source>
        <translation>转到最前面的行</translation>
    </message>
    <message>
        <source>Go to the last rows</source>
        <translation>转到最后面的行</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Rows read: %1, returned: %2</source>
        <translation>读取 %1 行，返回 %2 行</translation>
    </message>
    <message>
        <source>This table is not listed</source>
        <translation>列表中没有这张表</translation>
    </message>
    <message>
        <source>It has been dropped, or is only just being made.</source>
        <translation>它已被删除，或正在创建。</translation>
    </message>
    <message>
        <source>No row from this key on</source>
        <translation>从这个行键起没有行</translation>
    </message>
    <message>
        <source>Show the last rows</source>
        <translation>显示最后的行</translation>
    </message>
    <message>
        <source>Add a row, or import a file.</source>
        <translation>可以添加一行，或导入文件。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TableTabs</name>
    <message>
        <source>Open tables</source>
        <translation>打开的表</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>下一张表</translation>
    </message>
    <message>
        <source>Previous table</source>
        <translation>上一张表</translation>
    </message>
    <message>
        <source>Close this table</source>
        <translation>关闭这张表</translation>
    </message>
    <message>
        <source>Staged changes to %1: %2</source>
        <translation>%1 的暂存更改：%2</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>关闭 %1？</translation>
    </message>
    <message>
        <source>Its staged changes have not been written, and will be lost: %1.</source>
        <translation>它有 %1 项暂存的更改尚未写入，关闭后将丢失。</translation>
    </message>
    <message>
        <source>Discard and close</source>
        <translation>放弃并关闭</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TableTree</name>
    <message>
        <source>Find a table</source>
        <translation>查找表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>%1 (disabled)</source>
        <translation>%1（已禁用）</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TablesPage</name>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Browse and query rows. This connection is read-only.</source>
        <translation>浏览和查询行。此连接为只读。</translation>
    </message>
    <message>
        <source>Browse, query and edit rows. Changes are staged until you apply them.</source>
        <translation>浏览、查询和编辑行。更改会先暂存，应用后才写入。</translation>
    </message>
    <message>
        <source>Decoders and queries will not be remembered</source>
        <translation>解码器和查询将不会被记住</translation>
    </message>
    <message>
        <source>Import, export, copy</source>
        <translation>导入、导出、复制</translation>
    </message>
    <message>
        <source>Add row…</source>
        <translation>添加行…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ValueEditor</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Part of the value</source>
        <translation>值的分段</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Formatted</source>
        <translation>格式化</translation>
    </message>
</context>
</TS>
