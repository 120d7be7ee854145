<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>rowscope::ui::CellMap</name>
    <message>
        <source>Where the cells are</source>
        <translation>单元格的存放位置</translation>
    </message>
    <message>
        <source>The picture is unavailable.</source>
        <translation>暂时无法显示示意图。</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>active</source>
        <translation>主</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Master %1: %2</source>
        <translation>Master %1：%2</translation>
    </message>
    <message>
        <source>background work is paused</source>
        <translation>后台任务已暂停</translation>
    </message>
    <message>
        <source>The peer cluster</source>
        <translation>对端集群</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>时钟：%1</translation>
    </message>
    <message>
        <source>no regions</source>
        <translation>无 Region</translation>
    </message>
    <message>
        <source>and %1 more regions</source>
        <translation>另有 %1 个 Region</translation>
    </message>
    <message>
        <source>writes: %1</source>
        <translation>写入：%1</translation>
    </message>
    <message>
        <source>MemStore of %1</source>
        <translation>%1 的 MemStore</translation>
    </message>
    <message>
        <source>HFile of %1</source>
        <translation>%1 的 HFile</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
    <message>
        <source>Shared HFile of %1</source>
        <translation>%1 的共用 HFile</translation>
    </message>
    <message>
        <source>%1 (8 bytes)</source>
        <translation>%1（8 字节）</translation>
    </message>
    <message>
        <source>%1, expired</source>
        <translation>%1，已过期</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::CoursePage</name>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Learn HBase on a real engine. Each lesson has a sandbox of its own.</source>
        <translation>在真实的引擎上学 HBase，每一课都有专用的沙盒。</translation>
    </message>
    <message>
        <source>Built-in course</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交作业…</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s course…</source>
        <translation>打开老师的课程…</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>正在读取学习进度…</translation>
    </message>
    <message>
        <source>%1 of %2 lessons passed</source>
        <translation>已通过 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Continue with lesson %1</source>
        <translation>继续第 %1 课</translation>
    </message>
    <message>
        <source>Start with lesson %1</source>
        <translation>从第 %1 课开始</translation>
    </message>
    <message>
        <source>The folder of the course&apos;s lessons</source>
        <translation>课程文件所在的文件夹</translation>
    </message>
    <message>
        <source>Your work is ready to hand in</source>
        <translation>作业已生成</translation>
    </message>
    <message>
        <source>Give your teacher %1</source>
        <translation>请把 %1 交给老师</translation>
    </message>
    <message>
        <source>Open the lab report</source>
        <translation>打开实验报告</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::HandInDialog</name>
    <message>
        <source>Hand in your work</source>
        <translation>提交作业</translation>
    </message>
    <message>
        <source>Write the files</source>
        <translation>生成文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>This writes two files, named after you: a .handin for your teacher to grade, with your answers and every request that you made in the lessons, and a lab report to read or print. Earlier ones are replaced.</source>
        <translation>将生成两个以你的名字命名的文件：一个是交给老师批改的 .handin 文件，内含你的回答和在各课中发出的全部请求；另一个是可供阅读、打印的实验报告。同名的旧文件会被替换。</translation>
    </message>
    <message>
        <source>Your name and student number</source>
        <translation>姓名和学号</translation>
    </message>
    <message>
        <source>Give your name.</source>
        <translation>请填写姓名。</translation>
    </message>
    <message>
        <source>Give the folder&apos;s whole path.</source>
        <translation>请填写文件夹的完整路径。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LessonPage</name>
    <message>
        <source>Every page of this tab shows the lesson&apos;s own sandbox.</source>
        <translation>此标签页里的每个页面显示的都是本课专用的沙盒。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Connect a program</source>
        <translation>连接程序</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Take back the last command or loop that changed anything</source>
        <translation>撤销最近一条产生了修改的命令或循环</translation>
    </message>
    <message>
        <source>Put the sandbox back to the lesson&apos;s start. A lesson that you have passed stays passed.</source>
        <translation>让沙盒回到本课的初始状态。已通过的课不受影响。</translation>
    </message>
    <message>
        <source>Let your Java or Python program work on this lesson&apos;s sandbox</source>
        <translation>让你的 Java 或 Python 程序连接本课的沙盒</translation>
    </message>
    <message>
        <source>Close the lesson. Your work is kept.</source>
        <translation>关闭本课，进度会保留。</translation>
    </message>
    <message>
        <source>The sandbox is as you left it. Go on with a command below, or press Reset.</source>
        <translation>沙盒还是你上次离开时的样子。可以在下面接着输入命令，也可以点“重置”。</translation>
    </message>
    <message>
        <source>This is the HBase shell. Type a command below, or click one in the lesson.</source>
        <translation>这里是 HBase Shell。在下方输入命令，或点击课文里的命令。</translation>
    </message>
    <message>
        <source>Start the lesson afresh</source>
        <translation>从头开始本课</translation>
    </message>
    <message>
        <source>Setting the lesson up…</source>
        <translation>正在准备本课…</translation>
    </message>
    <message>
        <source>Your work is not being saved</source>
        <translation>你的进度未能保存</translation>
    </message>
    <message>
        <source>It stays passed, so feel free to experiment.</source>
        <translation>通过记录会一直保留，可以放心继续尝试。</translation>
    </message>
    <message>
        <source>Lesson passed</source>
        <translation>本课通过</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LessonRun</name>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>The last change was taken back.</source>
        <translation>已撤销上一次修改。</translation>
    </message>
    <message>
        <source>The sandbox is back at the lesson&apos;s start.</source>
        <translation>沙盒已回到本课的初始状态。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LessonSheet</name>
    <message>
        <source>Steps of the lesson</source>
        <translation>本课的步骤</translation>
    </message>
    <message>
        <source>1. Learn and predict</source>
        <translation>1. 学习与预测</translation>
    </message>
    <message>
        <source>1. Learn</source>
        <translation>1. 学习</translation>
    </message>
    <message>
        <source>2. Do it</source>
        <translation>2. 动手</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Keep my prediction, and start</source>
        <translation>确定预测，开始动手</translation>
    </message>
    <message>
        <source>Go to the task</source>
        <translation>去做任务</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>提示（%1/%2）</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>查看参考答案</translation>
    </message>
    <message>
        <source>Your lab report says which help you opened.</source>
        <translation>实验报告会记录你查看过哪些帮助。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::LessonTile</name>
    <message>
        <source>passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Lesson %1, %2: %3</source>
        <translation>第 %1 课，%2：%3</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::Prose</name>
    <message>
        <source>Click to copy this program</source>
        <translation>点击复制这段程序</translation>
    </message>
    <message>
        <source>Click to put this in the shell</source>
        <translation>点击填入 Shell</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::GoalList</name>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Your teacher will mark this answer.</source>
        <translation>这道题由老师批改。</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已达成</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::PredictionCard</name>
    <message>
        <source>Predict</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>A wrong guess costs nothing. The task will show what happens.</source>
        <translation>猜错不扣分，做完任务就知道结果了。</translation>
    </message>
    <message>
        <source>You were right.</source>
        <translation>你猜对了。</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>The answer appears when the task is done.</source>
        <translation>完成任务后揭晓答案。</translation>
    </message>
</context>
</TS>
