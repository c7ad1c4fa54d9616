# ../en/writing.yml explains the settings.
letters: '[一-鿿]'
# No spaces mark a word, so only a negation rules a name out, as in 非线性回归.
before_term: '(?<![非不])'
after_term: ''

clinging: '[,.;:?)，。；：？、）]'
colon: ：

fillers: >-
  的 了 吗 呢 和 与 是 在 中 用 要 什么 什么是 是什么 为什么 为何 怎么 怎么办 怎么样 怎样 如何 意思 区别 一直 总是
  可以 需要 应该 哪个 哪些 时候 我的 请问 出现 原理 介绍 详解 用法 吴恩达
dividers: 的 吗 呢 了
synonyms: >-
  增大/增加/上升/变大/越来越大/增长/发散 下降/减小/变小 选择/选取/确定/挑选 读取/导入/加载/打开 绘制/画图/可视化
  解决/防止/避免 报错/错误 太大/过大 太小/过小 matlab/octave 速查/汇总/总结 实验/作业 形状/维度
  安装/环境配置/环境搭建 求导/导数
week_number: '第? ?([\d一二三四五六七八九十]+) ?[周週]'
course_number: '第? ?([1-3一二三]) ?[门門][课課]?程?|[课課]程 ?([1-3一二三])'
exercise_number: '(?:作业|练习) ?([1-8一二三四五六七八])|第([1-8一二三四五六七八])[次个]?(?:编程)?作业'
numerals: 一 二 三 四 五 六 七 八 九 十 十一
