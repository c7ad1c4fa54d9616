what: 测量对象
case: 条件
result: 结果
target: 目标
missed: （未达标）
setting: 测量环境：{}。
standardized: 已标准化
raw: 原始单位
linear: 线性核
gaussian: 高斯核
tenfold_time: 行数增至十倍时的耗时
tenfold_memory: 峰值内存与数据大小之比
runs: 每页代码的运行次数
three_languages: 整站，三种语言
first_build: 首次构建
rebuild: 无改动时重新构建
share_of_first: 相对于首次构建
edit_prose: 正文修改生效
edit_code: 代码修改生效
preview: 首个发布版本，一种语言的一章
transferred: 传输量
lighthouse: Lighthouse 性能得分
accuracy_gap: 准确率落后的百分点
r2_gap: R² 落后量
log_loss: 对数损失与猜测之比
first_result: 首个结果
first_plot: 首张图
