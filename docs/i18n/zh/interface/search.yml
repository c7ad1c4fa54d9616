search: 搜索
clear: 清空
results: 搜索结果
start: 输入主题、函数名、周次或报错信息
loading: 正在加载索引…
failed: 搜索加载失败。请检查网络连接，然后按回车键重试。
none: 没有找到结果。请减少或更换关键词。
one: 找到 1 条结果
many: 找到 {n} 条结果
best: 找到 {n} 条结果，显示前 {shown} 条
