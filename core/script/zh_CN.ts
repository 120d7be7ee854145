<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Script</name>
    <message>
        <source>FirstKeyValueMatchingQualifiersFilter is deprecated, and is not written as code.</source>
        <translation>FirstKeyValueMatchingQualifiersFilter 已弃用，不会生成代码。</translation>
    </message>
    <message>
        <source>A pattern or a substring must be UTF-8 to be written as code.</source>
        <translation>正则表达式或子串必须是 UTF-8 才能生成代码。</translation>
    </message>
    <message>
        <source>That is more keys and values than fit in a Java method.</source>
        <translation>键和值太多，一个 Java 方法容纳不下。</translation>
    </message>
    <message>
        <source>Only Java can pass attributes with a read.</source>
        <translation>只有 Java 能在读取时传递属性。</translation>
    </message>
    <message>
        <source>happybase can end a time range, but not start one.</source>
        <translation>happybase 只能指定时间范围的终点，不能指定起点。</translation>
    </message>
    <message>
        <source>happybase reads older versions only of named columns of one row, and without a filter.</source>
        <translation>happybase 只能读取单行中指定列的旧版本，且不能带过滤器。</translation>
    </message>
    <message>
        <source>happybase cannot read delete markers.</source>
        <translation>happybase 无法读取删除标记。</translation>
    </message>
    <message>
        <source>happybase takes filters as text, and the filter language has no words for this one.</source>
        <translation>happybase 只接受文本形式的过滤器，而过滤器语言无法表达这个过滤器。</translation>
    </message>
    <message>
        <source>happybase sets only a family&apos;s versions, time to live, compression, Bloom filter and caching.</source>
        <translation>happybase 只能设置列族的版本数、生存时间、压缩、布隆过滤器和缓存。</translation>
    </message>
    <message>
        <source>happybase has no call for this. The shell and Java have.</source>
        <translation>happybase 没有对应的调用，Shell 和 Java 有。</translation>
    </message>
    <message>
        <source>happybase needs several calls for one row, so a reader may see it half changed.</source>
        <translation>happybase 修改这一行需要多次调用，读取方可能看到改了一半的行。</translation>
    </message>
    <message>
        <source>happybase cannot give a new table split points or attributes of its own.</source>
        <translation>happybase 建表时不能指定分割点或表属性。</translation>
    </message>
    <message>
        <source>happybase cannot give a cell a time to live of its own.</source>
        <translation>happybase 不能为单元格单独设置生存时间。</translation>
    </message>
    <message>
        <source>happybase cannot append.</source>
        <translation>happybase 不支持追加。</translation>
    </message>
    <message>
        <source>happybase cannot delete one version and keep the older ones.</source>
        <translation>happybase 不能只删除一个版本而保留更早的版本。</translation>
    </message>
    <message>
        <source>A read that returns no cells is not written as code.</source>
        <translation>不返回单元格的读取不会生成代码。</translation>
    </message>
    <message>
        <source>An increment or an append with a timestamp is not written as code.</source>
        <translation>带时间戳的自增或追加不会生成代码。</translation>
    </message>
    <message>
        <source>It has an option that only the shell offers, so it is not written as code.</source>
        <translation>它带有只有 Shell 才提供的选项，不会生成代码。</translation>
    </message>
    <message>
        <source>The shell can set an attribute only to text.</source>
        <translation>Shell 只能把属性设为文本。</translation>
    </message>
    <message>
        <source>The shell cannot name a qualifier that holds a colon: it takes the rest for a formatter. Java and Python can.</source>
        <translation>Shell 无法指定含冒号的列限定符：冒号之后的部分会被当作格式化器。Java 和 Python 可以。</translation>
    </message>
    <message>
        <source>The shell&apos;s count shows a filter only the first cell of each row, so this scans. The number is in its last line.</source>
        <translation>Shell 的 count 只把每行的第一个单元格交给过滤器，所以这里改用 scan。行数在输出的最后一行。</translation>
    </message>
    <message>
        <source>The shell writes one cell at a time, so a reader may see the row half changed.</source>
        <translation>Shell 一次只写一个单元格，读取方可能看到改了一半的行。</translation>
    </message>
    <message>
        <source>Only Java can give a backward scan these bounds together with a PageFilter or a WHILE.</source>
        <translation>只有 Java 能在反向扫描中同时使用这样的边界和 PageFilter 或 WHILE。</translation>
    </message>
    <message>
        <source>Only Java can give a scan these bounds with keys this long.</source>
        <translation>行键这么长时，只有 Java 能为扫描指定这样的边界。</translation>
    </message>
    <message>
        <source>Only Java can give each family a time range of its own.</source>
        <translation>只有 Java 能为每个列族单独指定时间范围。</translation>
    </message>
    <message>
        <source>Only Java can limit the number of cells per family.</source>
        <translation>只有 Java 能限制每个列族的单元格数量。</translation>
    </message>
    <message>
        <source>Only Java can give a write its own durability, attributes or time range.</source>
        <translation>只有 Java 能为一次写入单独指定持久性、属性或时间范围。</translation>
    </message>
    <message>
        <source>Only Java can check first that nobody has changed the row. This writes in any case.</source>
        <translation>只有 Java 能先检查该行是否已被他人修改。这段代码会直接写入。</translation>
    </message>
    <message>
        <source>This is a command of rowscope-cli. HBase&apos;s clients have no call for it.</source>
        <translation>这是 rowscope-cli 的命令，HBase 的客户端没有对应的调用。</translation>
    </message>
</context>
</TS>
