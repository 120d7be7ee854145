<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ShellWorker</name>
    <message>
        <source>The shell has exited. This is a fresh one, without variables.</source>
        <translation>Shell 已退出。现在是一个新的 Shell，变量已清空。</translation>
    </message>
    <message>
        <source>The remaining lines were not run.</source>
        <translation>其余各行未运行。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is larger than %1; use rowscope-cli shell</source>
        <translation>它大于 %1，请使用 rowscope-cli shell</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>它不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>Hint: </source>
        <translation>提示：</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CommandInput</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>That is more than %1 characters. Save it, and use Run file.</source>
        <translation>内容超过 %1 个字符。请保存为文件，再用“运行文件”。</translation>
    </message>
    <message>
        <source>Nothing completes this.</source>
        <translation>没有可补全的内容。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ConsolePage</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>The HBase shell. This connection is read-only.</source>
        <translation>HBase Shell。此连接为只读。</translation>
    </message>
    <message>
        <source>The HBase shell. Type help to see its commands.</source>
        <translation>HBase Shell。输入 help 查看命令。</translation>
    </message>
    <message>
        <source>Run file…</source>
        <translation>运行文件…</translation>
    </message>
    <message>
        <source>Try a command</source>
        <translation>试一条命令</translation>
    </message>
    <message>
        <source>Pick one, type your own, or paste a whole lab sheet.</source>
        <translation>选一条、自己输入，或粘贴整份实验脚本。</translation>
    </message>
    <message>
        <source>Clear the transcript (Ctrl+L)</source>
        <translation>清空记录（Ctrl+L）</translation>
    </message>
    <message>
        <source>Show the last get or scan as a grid (Ctrl+G)</source>
        <translation>以表格显示最近一次 get 或 scan（Ctrl+G）</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>运行脚本</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ConsolePane</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Enter runs  ·  Shift+Enter adds a line  ·  Tab completes  ·  ↑ ↓ recall</source>
        <translation>Enter 运行  ·  Shift+Enter 换行  ·  Tab 补全  ·  ↑ ↓ 历史命令</translation>
    </message>
    <message>
        <source>Running… Esc or Ctrl+C stops.</source>
        <translation>正在运行… 按 Esc 或 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Answer y or n, and press Enter. Esc cancels.</source>
        <translation>输入 y 或 n，再按 Enter。按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ResultView</name>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>The last get or scan</source>
        <translation>最近一次 get 或 scan</translation>
    </message>
    <message>
        <source>Run a get or a scan to see its rows here</source>
        <translation>运行 get 或 scan，结果会显示在这里</translation>
    </message>
    <message>
        <source>The last get or scan found no rows</source>
        <translation>最近一次 get 或 scan 没有找到行</translation>
    </message>
    <message>
        <source>Row key</source>
        <translation>行键</translation>
    </message>
    <message>
        <source>Rows found: %1. The grid is cut: it holds %2 lines, %3 columns and %4.</source>
        <translation>找到 %1 行。表格已截断：最多容纳 %2 行、%3 列和 %4。</translation>
    </message>
    <message>
        <source>Rows found: %1</source>
        <translation>找到 %1 行</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::TranscriptView</name>
    <message>
        <source>Transcript</source>
        <translation>运行记录</translation>
    </message>
</context>
</TS>
