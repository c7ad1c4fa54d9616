language_tag: zh-Hans
serif: Noto Serif CJK SC
sans: Noto Sans CJK SC
title: 边运行，边学机器学习
subtitle: 跟随吴恩达机器学习课程、用 Python 动手验证的教材
author: mlnotes 项目 · 由 AI 语言模型编写并翻译
notice: 正文、代码和练习由 AI 语言模型编写。中文版由模型根据英文翻译，未经母语者审校。本书与吴恩达、斯坦福大学、DeepLearning.AI 和 Coursera 均无关联，也未获其认可。正文和代码采用 MIT 许可证，各数据集沿用各自的许可证；数据来源和许可证见本书开头部分。
contents: 目录
preface: 如何阅读本书
how_to_read: |-
  本书是 mlnotes 网站的书籍版。书中所有输出和图形都由相应的代码实际运行得到。每一课的代码自上而下依次运行，因此后面的代码块可能用到前面定义的名称。
  2011 版课程用 θ，2022 版课程用 w 和 b。两者写法不同之处，书中一并列出，任选一种阅读即可。每课标题下的小字是与之对应的课程视频。
  选择题、计算题和练习按章连续编号，答案和提示集中在书末。正文中间的练习所写的函数在后文还会用到，因此其参考答案放在所在小节的末尾。请先自己动手，再看答案。
  要给练习评分，请按“快速开始”中的说明安装软件包，运行 `import mlnotes`，定义自己的函数，再运行题目下方的那行代码。
  正文提到的按钮、编辑器、滑块和页面下载都是网站上的功能。交互图在书中只按一组设置绘出。网站上还有可更换数字的计算题、复习、每周测验以及软件包的 API 参考。
on_paper: |-
  展开参考 => 阅读参考
  展开解答 => 阅读解答
  展开下面的说明 => 阅读下面的说明
  可以展开<a => 可以查阅<a
  折叠说明 => 补充说明
  用浏览器打印时，本页会排成两栏。 =>
  在各课正文中，将鼠标移到带点状下划线的词上或轻触它，即可看到定义。 =>
  ；在搜索框中 => ；在网站的搜索框中
download: 下载全书：

quiz: 选择题 {number}
problem: 计算题 {number}
exercise: 练习 {number}
task: 开放任务 {number}
hints: 提示
solution_to: 练习 {number} 参考答案
to_answer: 答案
to_solution: 参考答案
to_both: 提示与答案
to_question: 题目
page: 第 {number} 页
answer_is: 答案是 {letter}。
not: 不选 {letter}：
or_in_wb: 用 w、b 记法则为
still: 此处为静态图，可在网站上动手操作：
