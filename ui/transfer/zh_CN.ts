<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::CopyDialog</name>
    <message>
        <source>Copy %1 from %2</source>
        <translation>从 %2 复制 %1</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>hbase://HOST:PORT, then Enter</source>
        <translation>hbase://主机:端口，然后按回车</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Add to it if it exists</source>
        <translation>表已存在时追加</translation>
    </message>
    <message>
        <source>This cluster</source>
        <translation>当前集群</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>其他地址</translation>
    </message>
    <message>
        <source>To the cluster</source>
        <translation>目标集群</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Of key, timestamp and family:qualifier, as in {md5(key, 2)}_{key}.</source>
        <translation>由 key、timestamp 和“列族:列”组成的规则，例如 {md5(key, 2)}_{key}。</translation>
    </message>
    <message>
        <source>Split points</source>
        <translation>分割点</translation>
    </message>
    <message>
        <source>Automatic keeps them, or follows a new key&apos;s hash.</source>
        <translation>“自动”会沿用源表的分割点，或按新行键的哈希均分。</translation>
    </message>
    <message>
        <source>Type the cluster&apos;s address, and press Enter</source>
        <translation>请输入集群地址，然后按回车</translation>
    </message>
    <message>
        <source>Copy table…</source>
        <translation>复制表…</translation>
    </message>
    <message>
        <source>Automatic, or hex:16, or a,b,c</source>
        <translation>自动，或 hex:16，或 a,b,c</translation>
    </message>
    <message>
        <source>Choose another cluster to copy to, or untick Read-only for this one under Connections.</source>
        <translation>请选择其他目标集群，或在“连接管理”中取消此集群的只读。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Only what the current query finds</source>
        <translation>仅导出当前查询的结果</translation>
    </message>
    <message>
        <source>Byte-order mark, for Excel</source>
        <translation>添加 BOM，供 Excel 识别</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Name the file to write</source>
        <translation>请指定要写入的文件</translation>
    </message>
    <message>
        <source>Keeps every byte, version and timestamp, with the schema and the split points.</source>
        <translation>保留每个字节、版本和时间戳，以及表结构和分割点。</translation>
    </message>
    <message>
        <source>Holds the newest version of each cell. Bytes that are no text, and a sign that would start a formula, are written as \xNN.</source>
        <translation>包含每个单元格的最新版本。非文本字节和会被当作公式开头的符号写成 \xNN。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>替换 %1？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The file is replaced once the export is complete.</source>
        <translation>导出完成后才会替换该文件。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ImportDialog</name>
    <message>
        <source>Import into %1</source>
        <translation>导入到 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>The only one, or cf</source>
        <translation>唯一的列族，或 cf</translation>
    </message>
    <message>
        <source>For a new table: hex:16, or a,b,c</source>
        <translation>用于新表：hex:16 或 a,b,c</translation>
    </message>
    <message>
        <source>Of lines with one key, the last wins</source>
        <translation>行键重复时以最后一行为准</translation>
    </message>
    <message>
        <source>An empty field stores no cell</source>
        <translation>空字段不写入单元格</translation>
    </message>
    <message>
        <source>ImportTsv, no header</source>
        <translation>ImportTsv，无表头</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>A recipe: columns in braces, such as {md5(id, 4)}_{id}.</source>
        <translation>行键规则：把列名写在花括号里，例如 {md5(id, 4)}_{id}。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>列族</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列映射</translation>
    </message>
    <message>
        <source>One for each field, as in importtsv.columns. HBASE_TS_KEY and HBASE_CELL_TTL work too.</source>
        <translation>每个字段对应一项，同 importtsv.columns。也支持 HBASE_TS_KEY 和 HBASE_CELL_TTL。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Split points</source>
        <translation>分割点</translation>
    </message>
    <message>
        <source>Choose a file to see the rows that it makes</source>
        <translation>选择文件，预览将写入的行</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.jsonl *.ndjson);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.jsonl *.ndjson);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Say where each field goes, under Columns.</source>
        <translation>请在“列映射”中指定每个字段的去向。</translation>
    </message>
    <message>
        <source>That is a pipe or a device, which a preview would use up. The command line reads those.</source>
        <translation>这是管道或设备，预览会消耗其中的数据。请用命令行读取。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>There are no rows</source>
        <translation>没有行</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TransferDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Reading the first rows…</source>
        <translation>正在读取前几行…</translation>
    </message>
    <message>
        <source>The table exists. These rows are added to it, over any cells with the same key and column.</source>
        <translation>表已存在。这些行会写入其中，并覆盖行键和列都相同的单元格。</translation>
    </message>
    <message>
        <source>The table will be created. Families: %1. Regions: %2.</source>
        <translation>将新建这张表。列族：%1。Region 数：%2。</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Lines that gave way to a later one: %1.</source>
        <translation>被后面的行取代：%1 行。</translation>
    </message>
    <message>
        <source>Not written: %1. The first %2 are listed above.</source>
        <translation>未写入：%1 行。上面列出了前 %2 行。</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>没有遗漏。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Wrote %1 rows to %2</source>
        <translation>已向 %2 写入 %1 行</translation>
    </message>
    <message>
        <source>Wrote 1 row to %1</source>
        <translation>已向 %1 写入 1 行</translation>
    </message>
</context>
</TS>
