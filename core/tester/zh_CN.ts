<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Finding</name>
    <message>
        <source>Records overwrite each other: {count} lost, for example under {example}.</source>
        <translation>记录互相覆盖：丢失 {count} 条，例如行键 {example}。</translation>
    </message>
    <message>
        <source>Add a field that tells them apart.</source>
        <translation>请加入一个能区分这些记录的字段。</translation>
    </message>
    <message>
        <source>{subject} is empty in {count} of the records, so they get no key.</source>
        <translation>有 {count} 条记录的 {subject} 为空，无法生成行键。</translation>
    </message>
    <message>
        <source>Fill the field before writing, or leave it out of the key.</source>
        <translation>请在写入前补全该字段，或不要把它放进行键。</translation>
    </message>
    <message>
        <source>The recipe fails on {count} of the records ({example}).</source>
        <translation>有 {count} 条记录无法按规则生成行键（{example}）。</translation>
    </message>
    <message>
        <source>Clean the field, or use a function that fits it.</source>
        <translation>请清洗该字段，或改用适合它的函数。</translation>
    </message>
    <message>
        <source>The keys follow time: at any moment {share} of the writes go to one narrow range.</source>
        <translation>行键随时间单调变化：任一时刻都有 {share} 的写入落在同一小段范围内。</translation>
    </message>
    <message>
        <source>Totals may look even, but no splitting cures this. Start the key with a hash, a bucket or an entity.</source>
        <translation>总量也许看似均匀，但再怎么分区也无济于事。请以哈希、分桶或实体作为行键开头。</translation>
    </message>
    <message>
        <source>One row, {example}, takes {share} of the writes.</source>
        <translation>单独一行 {example} 承担了 {share} 的写入。</translation>
    </message>
    <message>
        <source>A row cannot be split. Spread its writes over several keys.</source>
        <translation>一行无法拆分。请把它的写入分散到多个行键。</translation>
    </message>
    <message>
        <source>There are more servers than regions, which leaves {count} idle.</source>
        <translation>服务器比 Region 多，有 {count} 台闲置。</translation>
    </message>
    <message>
        <source>Pre-split the table into a few regions per server.</source>
        <translation>请预分区，让每台服务器都有几个 Region。</translation>
    </message>
    <message>
        <source>In a typical window the busiest server takes {times} times its share.</source>
        <translation>在典型的时间窗口内，最忙的服务器承担了平均份额的 {times} 倍。</translation>
    </message>
    <message>
        <source>Make the start of the key vary from write to write, and split on that start.</source>
        <translation>请让行键的开头随每次写入而变化，并按这个开头分区。</translation>
    </message>
    <message>
        <source>The splits do not fit the keys: one region takes {share} of the writes. Regions in use: {count}.</source>
        <translation>分区点与行键不匹配：一个 Region 承担了 {share} 的写入。有写入的 Region：{count} 个。</translation>
    </message>
    <message>
        <source>Use HexStringSplit for lower-case hex, DecimalStringSplit for digits, UniformSplit for raw bytes, or quantiles.</source>
        <translation>小写十六进制用 HexStringSplit，十进制数字用 DecimalStringSplit，原始字节用 UniformSplit，也可以用分位点。</translation>
    </message>
    <message>
        <source>{subject} scans the whole table: {times} rows read per row returned.</source>
        <translation>{subject} 需要全表扫描：每返回一行要读取 {times} 行。</translation>
    </message>
    <message>
        <source>Start the key with what this query knows, or keep a second table for it.</source>
        <translation>请以该查询已知的字段作为行键开头，或为它另建一张表。</translation>
    </message>
    <message>
        <source>The typed range for {subject} misses rows of the answer: {count} each time.</source>
        <translation>为 {subject} 手写的范围每次漏掉 {count} 行结果。</translation>
    </message>
    <message>
        <source>Compare it with the start and stop keys worked out for this query. A stop key is not included.</source>
        <translation>请与为该查询算出的起止行键对比。结束行键本身不包含在内。</translation>
    </message>
    <message>
        <source>The typed range for {subject} reads {share} of the table. Rows outside the answer: {count} each time.</source>
        <translation>为 {subject} 手写的范围读取了全表的 {share}，每次多出 {count} 行。</translation>
    </message>
    <message>
        <source>A scan takes every key between its ends, whatever their later parts hold. Scan each prefix apart, or add a filter.</source>
        <translation>扫描会读取起止之间的所有行键，不管其后半部分是什么。请按前缀分别扫描，或加上过滤器。</translation>
    </message>
    <message>
        <source>{subject} reads {times} rows per row returned.</source>
        <translation>{subject} 每返回一行要读取 {times} 行。</translation>
    </message>
    <message>
        <source>Move what this query knows further to the left in the key.</source>
        <translation>请把该查询已知的字段在行键中往前移。</translation>
    </message>
    <message>
        <source>{subject} takes {count} requests, one per salt or bucket.</source>
        <translation>{subject} 需要 {count} 次请求，每个盐值或分桶一次。</translation>
    </message>
    <message>
        <source>Send them side by side and merge the answers. Fewer buckets make reads cheaper.</source>
        <translation>请并行发送再合并结果。分桶越少，读取越省。</translation>
    </message>
    <message>
        <source>{subject} is {example} in {count} of the records, which looks like a missing value.</source>
        <translation>有 {count} 条记录的 {subject} 是 {example}，看起来是缺失值。</translation>
    </message>
    <message>
        <source>They all count as one entity. Decide where such records belong.</source>
        <translation>它们会被当作同一个实体。请决定这类记录应归往何处。</translation>
    </message>
    <message>
        <source>{subject} can hold the separator that follows it, as in {example}.</source>
        <translation>{subject} 的值里可能含有紧随其后的分隔符，例如 {example}。</translation>
    </message>
    <message>
        <source>A prefix scan may then take in other entities. Choose a separator that the field never holds.</source>
        <translation>前缀扫描可能因此读到其他实体。请选用该字段中不会出现的分隔符。</translation>
    </message>
    <message>
        <source>{subject} varies in length, and no separator follows it.</source>
        <translation>{subject} 长度不固定，后面又没有分隔符。</translation>
    </message>
    <message>
        <source>Different fields can then join into the same key. Add a separator, or pad the field.</source>
        <translation>不同的字段值可能拼成同一个行键。请加上分隔符，或把字段补齐为定长。</translation>
    </message>
    <message>
        <source>{subject} holds numbers that sort as text: {example}.</source>
        <translation>{subject} 中的数字按文本排序：{example}。</translation>
    </message>
    <message>
        <source>If their order matters, use pad() or long().</source>
        <translation>如果顺序重要，请使用 pad() 或 long()。</translation>
    </message>
    <message>
        <source>A reader cannot rebuild {subject}.</source>
        <translation>读取方无法重新算出 {subject}。</translation>
    </message>
    <message>
        <source>Even one record must be looked for under every value. A hash of a field spreads writes as well.</source>
        <translation>即使只查一条记录，也要试遍每个取值。对字段取哈希同样能分散写入。</translation>
    </message>
    <message>
        <source>Keys average {count} bytes, {share} of the stored data before encoding.</source>
        <translation>行键平均 {count} 字节，占编码前存储数据的 {share}。</translation>
    </message>
    <message>
        <source>Every cell repeats its key. Shorten hashes, or write numbers with long().</source>
        <translation>每个单元格都会重复存储行键。请缩短哈希，或用 long() 写入数字。</translation>
    </message>
    <message>
        <source>Lines of the file were left out: {count} ({example}).</source>
        <translation>文件中有 {count} 行被跳过（{example}）。</translation>
    </message>
    <message>
        <source>Repair them to have them counted.</source>
        <translation>修正后它们才会被计入。</translation>
    </message>
    <message>
        <source>The table is large, so only the start of each region was sampled.</source>
        <translation>表很大，只对每个 Region 的开头部分做了抽样。</translation>
    </message>
    <message>
        <source>Shares between regions may be off. For exact ones, export the table and test the file.</source>
        <translation>各 Region 的占比可能有偏差。需要精确结果时，请导出该表再测试文件。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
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
        <source>problem:</source>
        <translation>问题：</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>警告：</translation>
    </message>
    <message>
        <source>note:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>a full scan</source>
        <translation>全表扫描</translation>
    </message>
    <message>
        <source>one Get</source>
        <translation>1 次 Get</translation>
    </message>
    <message>
        <source>{0} Gets</source>
        <translation>{0} 次 Get</translation>
    </message>
    <message>
        <source>one reversed scan</source>
        <translation>1 次反向扫描</translation>
    </message>
    <message>
        <source>{0} reversed scans</source>
        <translation>{0} 次反向扫描</translation>
    </message>
    <message>
        <source>one scan</source>
        <translation>1 次扫描</translation>
    </message>
    <message>
        <source>{0} scans</source>
        <translation>{0} 次扫描</translation>
    </message>
    <message>
        <source>Design {0}: {1}, splits {2}</source>
        <translation>方案 {0}：{1}，预分区 {2}</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}。</translation>
    </message>
    <message>
        <source>{0} by {1}</source>
        <translation>{0}（按 {1}）</translation>
    </message>
    <message>
        <source>{0} records as they arrive</source>
        <translation>{0} 条记录（按到达顺序）</translation>
    </message>
    <message>
        <source>Records: {0}. Servers: {1}. Windows: {2}, each of {3}.</source>
        <translation>记录：{0}。服务器：{1}。窗口：{2} 个，每个为 {3}。</translation>
    </message>
    <message>
        <source>Rows: {0}. Overwritten: {1}. Without a key: {2}. Automatic splits: {3}.</source>
        <translation>行数：{0}。被覆盖：{1}。没有行键：{2}。自动分裂：{3} 次。</translation>
    </message>
    <message>
        <source>Key length: {0} to {1} bytes, {2} on average, {3}% of each cell.</source>
        <translation>行键长度：{0} 到 {1} 字节，平均 {2}，占每个单元格的 {3}%。</translation>
    </message>
    <message>
        <source>Busiest server, in times its share: {0} overall, {1} in a typical window, {2} at worst.</source>
        <translation>最忙的服务器相对平均份额的倍数：总体 {0}，典型窗口 {1}，最差 {2}。</translation>
    </message>
    <message>
        <source>Share per server:{0}</source>
        <translation>各服务器的占比：{0}</translation>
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
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>{0}, {1} rows read per row returned (cases tried: {2})</source>
        <translation>{0}，每返回一行需读取 {1} 行（试了 {2} 例）</translation>
    </message>
    <message>
        <source>for {0}</source>
        <translation>以 {0} 为例</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>另有 {0} 个</translation>
    </message>
    <message>
        <source>typed {0}; over all cases, rows missed: {1}, rows too many: {2}</source>
        <translation>手写的范围 {0}；所有用例合计漏掉 {1} 行，多出 {2} 行</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>On a throwaway sandbox, every prediction held.</source>
        <translation>在临时沙盒上，所有预测都成立。</translation>
    </message>
    <message>
        <source>On a throwaway sandbox, the measurements DIFFER from the predictions.</source>
        <translation>在临时沙盒上，实测与预测不一致。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>读取行数</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>返回行数</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>busiest server, typical window</source>
        <translation>最忙的服务器（典型窗口）</translation>
    </message>
    <message>
        <source>{0} x its share</source>
        <translation>平均份额的 {0} 倍</translation>
    </message>
    <message>
        <source>records lost</source>
        <translation>丢失的记录</translation>
    </message>
</context>
</TS>
