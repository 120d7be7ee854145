<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Transfer</name>
    <message>
        <source>The old split points do not fit the new keys, so the table starts with one region. You can name others.</source>
        <translation>原来的分割点不适用于新行键，所以新表只有一个 Region。你可以另行指定。</translation>
    </message>
    <message>
        <source>Some fields start with a quote. ImportTsv knows no quoting, so the quotes are stored too. A file with a header may use them.</source>
        <translation>有些字段以引号开头。ImportTsv 不识别引号，引号会一并存入。带表头的文件可以使用引号。</translation>
    </message>
    <message>
        <source>Some cells have more versions than their family keeps, so the oldest are lost. Raise VERSIONS to keep them.</source>
        <translation>有些单元格的版本数超过了列族保留的数量，最旧的版本会丢失。调大 VERSIONS 即可保留。</translation>
    </message>
    <message>
        <source>Some cells are older than their family&apos;s time to live, so they vanish at once.</source>
        <translation>有些单元格已超过列族的生存时间，写入后会立即消失。</translation>
    </message>
</context>
</TS>
