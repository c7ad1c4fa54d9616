# ../glossary.yml lists the entries and explains the fields.

machine-learning:
  term: 机器学习
  definition: 不靠人工编写规则，而是让程序从数据中学会完成任务的方法。

supervised-learning:
  term: 监督学习
  also: [有监督学习]
  definition: 从带有正确答案的样本中学习如何预测输出。

unsupervised-learning:
  term: 无监督学习
  also: [非监督学习]
  definition: 从没有标签的数据中发现分组等结构。

regression:
  term: 回归
  definition: 预测价格等连续数值的问题。

classification:
  term: 分类
  definition: 预测样本属于若干给定类别中哪一类的问题。

vector:
  term: 向量
  also: [矢量]
  definition: 按顺序排列的一组数，例如一个样本的各个特征。

matrix:
  term: 矩阵
  definition: 按行和列排成的矩形数表。

dot-product:
  term: 点积
  also: [内积]
  definition: 两个向量对应元素的乘积之和。

transpose:
  term: 转置
  definition: 把矩阵的行与列互换的运算。

inverse-matrix:
  term: 逆矩阵
  search_only: [可逆矩阵]
  definition: 与给定方阵相乘得到单位矩阵的矩阵。

broadcasting:
  term: 广播
  definition: NumPy 沿缺失的轴或长度为 1 的轴重复数据，使不同形状的数组能一起运算的规则。

training-set:
  term: 训练集
  also: [训练数据]
  definition: 用来拟合模型参数的样本集合。

validation-set:
  term: 验证集
  also: [交叉验证集]
  definition: 不参与训练、用来选择模型或设置的样本集合。

test-set:
  term: 测试集
  definition: 不参与任何选择、只在最后用来估计新数据上误差的样本集合。

example:
  term: 样本
  also: [实例, 训练样本]
  definition: 数据中的一行，包含特征，在监督学习中还包含标签。

feature:
  term: 特征
  also: [输入变量]
  definition: 描述样本的一个输入量，由测量或计算得到。

label:
  term: 标签
  also: [标记]
  definition: 样本的正确答案，即模型要学习预测的值。

hypothesis:
  term: 假设函数
  also: [假设]
  definition: 把样本的特征映射为预测值的函数 h。

parameter:
  term: 参数
  definition: 模型内部由数据学得的数，例如 θ₁。

weight:
  term: 权重
  also: [权值]
  definition: 与特征或神经元输出相乘的参数。

intercept:
  term: 偏置
  also: [截距]
  definition: 与特征取值无关、直接加上的参数 θ₀（或 b）。

linear-regression:
  term: 线性回归
  definition: 用特征的加权和加上偏置来预测数值的模型。

cost-function:
  term: 代价函数
  also: [成本函数, 目标函数]
  definition: 在整个训练集上衡量参数好坏的函数 J，训练就是使它最小。

loss-function:
  term: 损失函数
  definition: 衡量单个样本的预测错得有多严重的函数，其平均值就是代价。

mean-squared-error:
  term: 均方误差
  also: [平方误差]
  definition: 预测值与标签之差的平方的平均值。

contour-plot:
  term: 等高线图
  also: [等高线]
  definition: 把二元函数取值相同的点连成曲线的图。

partial-derivative:
  term: 偏导数
  definition: 其他变量不变时，函数随某一个变量的变化率。

gradient:
  term: 梯度
  definition: 由各偏导数组成的向量，指向函数上升最快的方向。

gradient-descent:
  term: 梯度下降
  also: [批量梯度下降]
  definition: 反复沿梯度的反方向走一小步，使代价最小的方法。

learning-rate:
  term: 学习率
  also: [学习速率, 步长]
  definition: 控制梯度下降每一步大小的数 α。

converge:
  term: 收敛
  definition: 随着迭代进行，越来越接近某个固定值。

diverge:
  term: 发散
  definition: 不趋于固定值，例如学习率过大时代价不断增大。

convex-function:
  term: 凸函数
  definition: 图像上任意两点的连线都不低于图像的函数，其局部最小值就是全局最小值。

local-minimum:
  term: 局部最小值
  also: [局部最优]
  definition: 在附近最小、但未必在全局最小的值。

vectorization:
  term: 向量化
  also: [矢量化]
  definition: 用整个数组的运算代替循环来完成计算。

design-matrix:
  term: 设计矩阵
  definition: 每行对应一个样本、首列全为 1、其余每列对应一个特征的矩阵 X。

feature-scaling:
  term: 特征缩放
  definition: 把各特征变换到相近的范围，避免某个特征因单位不同而占主导。

normalization:
  term: 归一化
  also: [规范化]
  definition: 通过平移和缩放把特征变换到 0 到 1 等固定范围，与正则化不同。

standardization:
  term: 标准化
  definition: 将特征减去均值，再除以标准差。

standard-deviation:
  term: 标准差
  also: [标准偏差]
  definition: 衡量离散程度的量：把各值与均值之差平方，取平均后再开方。

feature-engineering:
  term: 特征工程
  definition: 利用对问题的了解，由已有特征构造新特征。

polynomial-regression:
  term: 多项式回归
  also: [多项式特征]
  definition: 对特征的幂和乘积做线性回归，从而拟合曲线。

normal-equation:
  term: 正规方程
  also: [标准方程, 最小二乘法]
  definition: 线性方程组 XᵀXθ = Xᵀy，无需迭代即可解出使平方误差最小的参数。

singular-matrix:
  term: 奇异矩阵
  also: [不可逆矩阵]
  definition: 各列线性相关、因而没有逆矩阵的方阵。

pseudoinverse:
  term: 伪逆
  definition: 逆矩阵对任意矩阵的推广，给出范数最小的最小二乘解。

logistic-regression:
  term: 逻辑回归
  also: [对数几率回归, 逻辑斯蒂回归]
  definition: 把特征的加权和输入 sigmoid 函数以得到概率的分类模型。

sigmoid:
  term: sigmoid 函数
  also: [逻辑函数]
  definition: 把任意实数映射到 0 与 1 之间的 S 形函数 1/(1 + e⁻ᶻ)。

positive-class:
  term: 正类
  definition: 标签为 1 的类别，通常是要检测的对象。

threshold:
  term: 阈值
  search_only: [阀值]
  definition: 根据分数或概率作出判定时的分界值。

decision-boundary:
  term: 决策边界
  also: [判定边界]
  definition: 特征空间中预测类别发生改变的线或面。

linearly-separable:
  term: 线性可分
  definition: 指两个类别能被一条直线或一个超平面完全分开。

cross-entropy:
  term: 交叉熵
  also: [对数损失]
  definition: 一种损失，由模型给真实类别的概率取负对数得到。

maximum-likelihood:
  term: 最大似然
  also: [极大似然]
  definition: 选取使观测数据出现的可能性最大的参数。

newtons-method:
  term: 牛顿法
  definition: 利用二阶导数作局部二次近似，并移动到其最小点的优化方法。

bfgs:
  term: BFGS
  also: [拟牛顿法]
  definition: 由相继的梯度估计代价的曲率，并自动选择步长的优化方法。

conjugate-gradient:
  term: 共轭梯度
  definition: 把新的梯度与上一次的搜索方向结合，以减少来回折返的优化方法。

multiclass-classification:
  term: 多分类
  also: [多类别分类]
  definition: 每个样本属于三个或更多类别之一的分类问题。

one-vs-all:
  term: 一对多
  also: [一对余]
  definition: 为每个类别训练一个区分它与其余类别的二分类器，再取得分最高的类别。

overfitting:
  term: 过拟合
  also: [过度拟合]
  definition: 模型连训练集中的偶然因素也学了进去，导致在新数据上预测变差。

underfitting:
  term: 欠拟合
  definition: 模型连训练集中的规律也没学到，通常是因为过于简单。

generalization:
  term: 泛化
  definition: 模型对未参与训练的样本也能准确预测的能力。

bias:
  term: 偏差
  also: [高偏差]
  definition: 因模型无法表达真实规律，对不同训练集取平均后仍存在的误差。

variance:
  term: 方差
  also: [高方差]
  definition: 就模型而言，指其预测随训练集不同而变化的程度。

regularization:
  term: 正则化
  also: [正规化]
  definition: 通过惩罚过大的权重等方式约束模型，以减轻过拟合。

penalty-term:
  term: 正则项
  also: [惩罚项, 正则化项]
  definition: 正则化代价中随权重增大而增大的那一项。

regularization-parameter:
  term: 正则化参数
  also: [正则化系数]
  definition: 权衡正则项与数据拟合程度的数 λ。

ridge-regression:
  term: 岭回归
  also: [正则化线性回归]
  definition: 对权重的平方和加以惩罚的线性回归。

weight-decay:
  term: 权重衰减
  definition: 正则化的梯度下降中，每一步都把权重按固定比例缩小。

feature-mapping:
  term: 特征映射
  definition: 把原特征换成由它们算出的更多特征，例如不超过某一次数的所有乘积。

neural-network:
  term: 神经网络
  also: [多层感知机]
  definition: 由多层神经元组成的模型，每一层由前一层的输出算出新的特征。

neuron:
  term: 神经元
  definition: 神经网络的基本单元，先求输入的加权和，再送入激活函数。

hidden-layer:
  term: 隐藏层
  also: [隐层]
  definition: 位于神经网络输入与输出之间的一层神经元。

activation-function:
  term: 激活函数
  also: [激励函数]
  definition: 神经元求出加权和之后所用的变换，通常是非线性函数。

forward-propagation:
  term: 前向传播
  also: [正向传播]
  definition: 从输入开始逐层计算神经网络输出的过程。

backpropagation:
  term: 反向传播
  search_only: [BP 算法]
  definition: 从输出开始反向应用链式法则，求出神经网络代价的梯度。

chain-rule:
  term: 链式法则
  definition: 复合函数的导数等于各层函数导数之积的法则。

computation-graph:
  term: 计算图
  definition: 用简单运算及其间传递的数值来表示计算过程的图。

gradient-checking:
  term: 梯度检验
  also: [梯度检查]
  definition: 与代价的有限差分作比较，以检验求梯度的代码是否正确。

random-initialization:
  term: 随机初始化
  definition: 从随机值开始训练；在神经网络中，这使同一层的神经元能学到不同的内容。

relu:
  term: ReLU
  also: [修正线性单元]
  definition: 激活函数 max(0, z)。

softmax:
  term: softmax
  definition: 把各类别的得分转换为总和为 1 的概率的函数。

multi-label-classification:
  term: 多标签分类
  definition: 一个样本可以同时具有多个标签的分类问题。

mini-batch:
  term: 小批量
  definition: 用于更新一次参数的一小部分训练样本。

epoch:
  term: 轮次
  definition: 完整遍历一次训练集。

convolutional-layer:
  term: 卷积层
  also: [卷积神经网络]
  definition: 在输入的每个位置使用同一个小滤波器的层。

adam:
  term: Adam
  definition: 利用梯度及其平方的滑动平均，为每个参数调整步长的优化方法。

model-selection:
  term: 模型选择
  definition: 根据验证数据上的误差挑选模型或设置。

hyperparameter:
  term: 超参数
  definition: 在训练前选定、而非由训练学得的设置，例如 α 或 λ。

cross-validation:
  term: 交叉验证
  definition: 轮流留出一部分数据、用其余数据训练，以估计误差的方法。

data-leakage:
  term: 数据泄漏
  also: [数据泄露]
  definition: 预测时无法获得的信息混入训练，使评估结果虚高。

held-out:
  term: 留出
  also: [留出集]
  definition: 把一部分样本留着不参与训练，以便用模型没见过的样本来评估它。

leave-one-out:
  term: 留一法
  definition: 对每个样本，都用其余全部样本拟合的模型来评判它。

early-stopping:
  term: 早停
  also: [提前停止]
  definition: 当留出样本上的误差不再下降时就结束训练。

learning-curve:
  term: 学习曲线
  definition: 训练误差和验证误差随训练样本数变化的曲线。

baseline:
  term: 基准水平
  also: [基线]
  definition: 用作比较的性能水平，例如人或简单模型的表现。

accuracy:
  term: 准确率
  definition: 分类正确的样本占全部样本的比例。

precision:
  term: 查准率
  also: [精确率]
  definition: 预测为正类的样本中，实际为正类的比例。

recall:
  term: 查全率
  also: [召回率]
  definition: 实际为正类的样本中，被预测为正类的比例。

f1-score:
  term: F1 分数
  also: [F1 值]
  definition: 查准率与查全率的调和平均，两者都高时它才高。

confusion-matrix:
  term: 混淆矩阵
  definition: 按真实类别和预测类别统计样本数的表格。

skewed-classes:
  term: 类别不平衡
  also: [偏斜类]
  search_only: [样本不均衡]
  definition: 某一类别远少于其他类别，使准确率容易产生误导的情形。

error-analysis:
  term: 误差分析
  also: [错误分析]
  definition: 把模型的错误分门别类，以决定下一步改进什么。

data-augmentation:
  term: 数据增强
  definition: 在不改变标签的前提下变换已有样本，以得到更多训练样本。

transfer-learning:
  term: 迁移学习
  definition: 把在一个任务上训练好的模型用作另一个任务的起点。

fairness:
  term: 公平性
  definition: 模型对不同人群是否同样有效，单看总体错误率无法判断。

data-drift:
  term: 数据漂移
  definition: 模型部署后遇到的输入逐渐偏离训练和测试所用数据的现象。

support-vector-machine:
  term: 支持向量机
  definition: 寻找类别之间间隔尽量大的边界的分类模型。

support-vector:
  term: 支持向量
  definition: 位于间隔边界上或越过它的训练样本，SVM 的决策边界只由它们决定。

margin:
  term: 间隔
  also: [最大间隔]
  definition: 决策边界到最近样本的距离；软间隔允许部分样本进入其中。

hinge-loss:
  term: 合页损失
  also: [铰链损失]
  definition: 样本位于正确一侧且在间隔之外时为零、否则线性增长的损失。

kernel:
  term: 核函数
  also: [核技巧]
  definition: 两个样本之间的相似度函数，其值等于某个特征空间中的点积。

gaussian-kernel:
  term: 高斯核
  also: [径向基函数核]
  definition: 两个样本相同时为 1、随距离增大而趋于 0 的核函数，宽度由 σ 决定。

decision-tree:
  term: 决策树
  definition: 通过依次对单个特征提问来作出预测的模型。

entropy:
  term: 熵
  also: [信息熵]
  definition: 衡量集合中类别混杂程度的量，只有一个类别时为零。

information-gain:
  term: 信息增益
  definition: 一次划分使熵减少的量，各分支按样本比例加权。

one-hot-encoding:
  term: 独热编码
  definition: 为每个可能的取值设一列，对应列取 1、其余取 0 来表示类别。

regression-tree:
  term: 回归树
  definition: 叶节点预测数值的决策树。

ensemble:
  term: 集成学习
  definition: 把多个模型的预测结合起来的方法。

bagging:
  term: 装袋法
  also: [自助聚合]
  definition: 从训练集有放回地抽样，分别训练多个模型再取平均。

random-forest:
  term: 随机森林
  definition: 用装袋法组合决策树，且每次划分只考虑随机选出的部分特征。

boosting:
  term: 提升法
  also: [梯度提升]
  definition: 逐个加入模型，每个新模型都用来纠正已有模型的误差。

clustering:
  term: 聚类
  definition: 把没有标签的样本按相似程度分组。

k-means:
  term: k 均值
  definition: 交替地把样本分给最近的中心、再把中心移到这些样本均值处的聚类方法。

centroid:
  term: 聚类中心
  also: [质心]
  definition: 一个簇中所有样本的均值。

distortion:
  term: 畸变
  also: [失真]
  definition: k 均值的代价，即各样本到所属聚类中心的平均平方距离。

elbow-method:
  term: 肘部法则
  also: [手肘法]
  definition: 在代价不再快速下降之处选定簇数的方法。

principal-component-analysis:
  term: 主成分分析
  definition: 把数据投影到方差最大且相互正交的若干方向上的方法。

dimensionality-reduction:
  term: 降维
  definition: 在尽量少损失信息的前提下，用更少的数来表示每个样本。

covariance-matrix:
  term: 协方差矩阵
  definition: 记录各特征的方差以及每两个特征共同变化程度的矩阵。

eigenvalue:
  term: 特征值
  definition: 向量经矩阵变换后仍在原直线上时，其伸缩的倍数。

singular-value-decomposition:
  term: 奇异值分解
  definition: 把矩阵写成正交矩阵、对角矩阵与另一个正交矩阵之积。

denoising:
  term: 去噪
  also: [降噪]
  definition: 去除数据中的噪声，例如只用前几个主成分重建每个样本。

anomaly-detection:
  term: 异常检测
  definition: 找出在正常数据的模型下极不可能出现的样本。

gaussian-distribution:
  term: 高斯分布
  also: [正态分布]
  definition: 由均值和方差确定的钟形分布。

multivariate-gaussian:
  term: 多元高斯分布
  also: [多元正态分布]
  definition: 同时描述多个特征、用协方差矩阵刻画其相关性的高斯分布。

recommender-system:
  term: 推荐系统
  definition: 预测用户会喜欢哪些物品的系统。

collaborative-filtering:
  term: 协同过滤
  also: [矩阵分解]
  definition: 仅凭众多用户的评分，为每个用户和物品学习向量并据此推荐。

alternating-least-squares:
  term: 交替最小二乘法
  definition: 轮流精确求解用户向量和物品向量，以此训练协同过滤模型。

cold-start:
  term: 冷启动
  definition: 新用户或新物品还没有评分，因而难以推荐的问题。

embedding:
  term: 嵌入
  definition: 为用户、物品等对象学到的向量，相似的对象彼此靠近。

mean-normalization:
  term: 均值归一化
  definition: 从特征或某物品的评分中减去均值，使数值以零为中心。

content-based-filtering:
  term: 基于内容的过滤
  also: [基于内容的推荐]
  definition: 通过匹配用户特征与物品特征来推荐。

stochastic-gradient-descent:
  term: 随机梯度下降
  definition: 每随机选取一个样本就更新一次参数的梯度下降。

online-learning:
  term: 在线学习
  definition: 每到来一个样本就更新模型，而不保存样本。

map-reduce:
  term: MapReduce
  also: [映射归约, 数据并行]
  definition: 把数据分给多个工作节点分别计算，再合并结果。

pipeline:
  term: 流水线
  definition: 由多个阶段组成、前一阶段的输出是后一阶段输入的系统。

optical-character-recognition:
  term: 光学字符识别
  definition: 在图像中找到并识别文字。

sliding-window:
  term: 滑动窗口
  definition: 在图像上逐步移动、并在每个位置运行分类器的窗口。

non-maximum-suppression:
  term: 非极大值抑制
  definition: 保留得分最高的框，丢弃与它重叠过多的框，再对其余的框重复这一过程。

ceiling-analysis:
  term: 上限分析
  definition: 依次用正确答案替换流水线的各阶段，看哪一阶段最值得改进。

reinforcement-learning:
  term: 强化学习
  definition: 根据动作带来的奖励学习如何行动。

return:
  term: 回报
  definition: 未来各步奖励按远近折扣后的总和。

discount-factor:
  term: 折扣因子
  definition: 奖励每推迟一步就乘一次的数 γ，介于 0 与 1 之间。

policy:
  term: 策略
  definition: 在每个状态下选择动作的规则。

action-value-function:
  term: 动作价值函数
  also: [Q 函数]
  definition: 在状态 s 采取动作 a、此后按最优方式行动的期望回报 Q(s, a)。

bellman-equation:
  term: 贝尔曼方程
  definition: 一个递推方程：动作的价值等于即时奖励，加上下一步最优动作的价值经折扣后的期望。

markov-decision-process:
  term: 马尔可夫决策过程
  definition: 由状态、动作和奖励构成的模型，其中下一步只取决于当前的状态和动作。

value-iteration:
  term: 价值迭代
  definition: 对整张表反复计算贝尔曼方程的右边，从而求解该方程。

q-learning:
  term: Q 学习
  definition: 每走一步就让表中的一项向目标值靠近，从经验中学到 Q。

deep-q-learning:
  term: 深度 Q 学习
  also: [深度 Q 网络]
  definition: 用贝尔曼方程给出的目标值训练神经网络来近似 Q。

epsilon-greedy:
  term: ε-贪心
  also: [ε-贪婪]
  definition: 以概率 ε 随机行动，否则选择当前看来最好的动作。

experience-replay:
  term: 经验回放
  definition: 保存过去的经历，并从中随机抽样来训练。

soft-update:
  term: 软更新
  definition: 把目标网络的参数朝正在训练的参数移动一小部分。

jupyter-notebook:
  term: Jupyter 笔记本
  definition: 由文字单元格和代码单元格组成、在浏览器中编辑和运行的文件。

traceback:
  term: 回溯
  definition: Python 的错误报告，列出出错的位置，并在最后一行给出原因。

derivative:
  term: 导数
  definition: 函数的输出相对于输入的微小变化的变化率，即切线的斜率。

exponential-function:
  term: 指数函数
  definition: 以 e（约 2.718）为底、以输入为指数的函数，其值恒为正。

logarithm:
  term: 对数
  definition: 为得到某个数，底数所需的指数；本课程通常以 e 为底。

sigma-notation:
  term: 求和记号
  definition: 符号 Σ，表示对计数变量的每个取值各加一项。

unit-vector:
  term: 单位向量
  definition: 长度为 1、只表示方向的向量。

conditional-probability:
  term: 条件概率
  definition: 只在符合已知信息的情形中计算的某事件的概率。

expectation:
  term: 期望
  definition: 随机变量的长期平均值，即各取值乘以其概率后的总和。

tensorflow:
  term: TensorFlow
  also: [Keras]
  definition: 用张量做计算并能求梯度的程序库。Keras 是其中用层搭建网络的工具。

tensor:
  term: 张量
  definition: TensorFlow 的数组，带有形状和数值类型。

dense-layer:
  term: 全连接层
  also: [稠密层]
  definition: 每个单元都接收全部输入的层。

logit:
  term: logit
  definition: 分类器的得分，尚未经 sigmoid 或 softmax 变成概率。

automatic-differentiation:
  term: 自动微分
  also: [自动求导, 梯度带]
  definition: 记录计算的每一步，再倒着应用链式法则来求导数的方法。
