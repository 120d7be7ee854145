<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Phrase</name>
    <message>
        <source>the store still shared files with another region</source>
        <translation>该 Store 仍与另一个 Region 共用文件</translation>
    </message>
    <message>
        <source>the oldest file was older than hbase.hregion.majorcompaction ({0:span})</source>
        <translation>最旧的文件超过了 hbase.hregion.majorcompaction（{0:span}）</translation>
    </message>
    <message>
        <source>the store had {0} files, and hbase.hstore.compaction.min is {1}</source>
        <translation>该 Store 有 {0} 个文件，而 hbase.hstore.compaction.min 为 {1}</translation>
    </message>
    <message>
        <source>the store had {0} files, and hbase.hstore.blockingStoreFiles is {1}</source>
        <translation>该 Store 有 {0} 个文件，而 hbase.hstore.blockingStoreFiles 为 {1}</translation>
    </message>
    <message>
        <source>It has outlived its own TTL of {0:span}.</source>
        <translation>它已超过自身的 TTL（{0:span}）。</translation>
    </message>
    <message>
        <source>It is older than the family&apos;s TTL of {0:span}.</source>
        <translation>它已超过列族的 TTL（{0:span}）。</translation>
    </message>
    <message>
        <source>A later write has the same timestamp.</source>
        <translation>后来的一次写入有相同的时间戳。</translation>
    </message>
    <message>
        <source>The get asks for {0} version{0:s}, and newer ones came first.</source>
        <translation>这次 get 只要 {0} 个版本，名额已被更新的版本占满。</translation>
    </message>
    <message>
        <source>The family keeps {0} version{0:s}, and newer ones came first.</source>
        <translation>列族只保留 {0} 个版本，名额已被更新的版本占满。</translation>
    </message>
    <message>
        <source>Its timestamp is outside the get&apos;s time range.</source>
        <translation>它的时间戳不在这次 get 的时间范围内。</translation>
    </message>
    <message>
        <source>The get does not ask for this column.</source>
        <translation>这次 get 没有请求这一列。</translation>
    </message>
    <message>
        <source>The filter refuses it.</source>
        <translation>过滤器拒绝了它。</translation>
    </message>
    <message>
        <source>It is outside the get&apos;s offset and limit for a family.</source>
        <translation>它超出了这次 get 对每个列族设定的偏移和数量。</translation>
    </message>
    <message>
        <source>KEEP_DELETED_CELLS keeps the marker with the cells that it hides.</source>
        <translation>KEEP_DELETED_CELLS 保留了删除标记及其遮蔽的单元格。</translation>
    </message>
    <message>
        <source>The marker stays, since other files may hold cells that it hides.</source>
        <translation>删除标记要保留，因为其他文件里可能还有它遮蔽的单元格。</translation>
    </message>
    <message>
        <source>It is older than the TTL, but MIN_VERSIONS keeps it.</source>
        <translation>它已超过 TTL，但 MIN_VERSIONS 保留了它。</translation>
    </message>
    <message>
        <source>It is the newest version of its column that counts.</source>
        <translation>它是该列最新的有效版本。</translation>
    </message>
    <message>
        <source>It is version {0} of its column, and the family keeps {1}.</source>
        <translation>它是该列的第 {0} 个版本，而列族保留 {1} 个。</translation>
    </message>
    <message>
        <source>All the store&apos;s files are merged, so nothing is left for the marker to hide.</source>
        <translation>Store 的全部文件都参与了合并，删除标记已无可遮蔽的数据。</translation>
    </message>
    <message>
        <source>The marker goes with the rest of its column, which newer cells hide.</source>
        <translation>删除标记随该列其余已被遮蔽的数据一起丢弃。</translation>
    </message>
    <message>
        <source>The marker hides the whole family up to its timestamp.</source>
        <translation>该删除标记遮蔽整个列族中不晚于其时间戳的数据。</translation>
    </message>
    <message>
        <source>The marker hides the family&apos;s cells with just its timestamp.</source>
        <translation>该删除标记遮蔽列族中时间戳恰好与它相同的单元格。</translation>
    </message>
    <message>
        <source>The marker hides its column up to its timestamp.</source>
        <translation>该删除标记遮蔽此列中不晚于其时间戳的版本。</translation>
    </message>
    <message>
        <source>The marker hides the one version with its timestamp.</source>
        <translation>该删除标记只遮蔽时间戳与它相同的那个版本。</translation>
    </message>
    <message>
        <source>The {0} marker at timestamp {1} hides it.</source>
        <translation>时间戳为 {1} 的 {0} 删除标记遮蔽了它。</translation>
    </message>
    <message>
        <source>A delete marker hides it.</source>
        <translation>一个删除标记遮蔽了它。</translation>
    </message>
</context>
</TS>
