# Model-written queries, made apart from the search and from tuning.yml, which explains the format.

- finds: ["linear-regression/gradient-descent", "multiple-features/feature-scaling", "reference/troubleshooting"]
  en: ["why does my cost go up every iteration"]
  ko: ["cost가 안 줄어들어요"]
  zh: ["loss不下降"]

- finds: ["linear-regression/gradient-descent"]
  en: ["gradiant decent"]
  ko: ["경사하강법", "경사 하강 법 쉽게", "rudtkgkrkdqjq"]
  zh: ["梯度下降", "梯度下将法", "tidu xiajiang"]

- finds: ["multiple-features/feature-scaling", "linear-regression/gradient-descent"]
  en: ["how to pick alpha"]
  zh: ["学习率怎么调"]

- finds: ["linear-regression/cost-function"]
  en: ["what is the 1/2m for"]
  ko: ["비용함수 왜 2로 나누나요"]
  zh: ["为什么要除以2m"]

- finds: ["introduction/what-is-machine-learning"]
  en: ["difference between supervised and unsupervised", "tom mitchell definition T E P"]
  ko: ["지도학습 비지도학습 차이"]
  zh: ["有监督和无监督"]

- finds: ["multiple-features/normal-equation"]
  en: ["normal eqn vs gd", "X transpose X not invertible"]
  ko: ["정규방정식 역행렬 없을때"]
  zh: ["正规方程推导", "矩阵不可逆怎么办"]

- finds: ["multiple-features/feature-scaling", "recommenders/refinements"]
  en: ["mean normalisation"]

- finds: ["multiple-features/feature-scaling"]
  en: ["z score"]
  ko: ["피쳐 스케일링", "정규화 표준화 차이"]
  zh: ["特征归一化"]

- finds: ["multiple-features/polynomial-regression"]
  en: ["fit a curve instead of a straight line"]
  ko: ["다항 회귀"]
  zh: ["多项式拟合"]

- finds: ["logistic-regression/classification"]
  en: ["sigmoid"]
  ko: ["시그모이드 함수"]
  zh: ["逻辑斯蒂回归"]

- finds: ["logistic-regression/cost-function"]
  en: ["why not use squared error for classification"]
  zh: ["代价函数和损失函数的区别"]

- finds: ["logistic-regression/one-vs-all"]
  en: ["one vs rest"]
  zh: ["一对多 多分类"]

- finds: ["regularization/overfitting", "evaluation/bias-and-variance"]
  en: ["model does great on training data but bad on new data"]
  ko: ["과소적합"]

- finds: ["regularization/cost-function"]
  en: ["what does lambda do", "why don't we regularize theta 0"]
  ko: ["람다 값이 크면 어떻게 되나요"]
  zh: ["正则项 lambda 太大"]

- finds: ["neural-networks/backpropagation", "neural-networks/backward-pass"]
  en: ["backprop intuition"]
  ko: ["역전파 계산 과정", "오차역전파법"]
  zh: ["BP算法", "反向传播看不懂"]

- finds: ["neural-networks/forward-propagation"]
  en: ["xnor neural net example"]
  zh: ["神经网络 异或"]

- finds: ["neural-networks/gradient-checking"]
  en: ["why can't I initialize all weights to zero", "check my gradients numerically"]
  ko: ["가중치 0으로 초기화하면 안되는 이유", "gradient checking 하는 이유"]
  zh: ["权重为什么不能全初始化为0", "梯度检验"]

- finds: ["neural-networks/activations"]
  en: ["relu vs sigmoid"]
  ko: ["렐루", "소프트맥스"]
  zh: ["激活函数怎么选", "softmax回归"]

- finds: ["tensorflow/training"]
  en: ["from_logits=True"]

- finds: ["neural-networks/training"]
  en: ["adam optimiser"]
  ko: ["아담 옵티마이저"]
  zh: ["Adam优化器"]

- finds: ["evaluation/model-selection"]
  en: ["train dev test split"]
  ko: ["검증셋 테스트셋 나누는 이유"]
  zh: ["交叉验证集有什么用"]

- finds: ["evaluation/bias-and-variance", "evaluation/learning-curves"]
  en: ["high bias or high variance"]
  zh: ["高偏差 高方差"]

- finds: ["evaluation/learning-curves", "evaluation/adding-data"]
  en: ["will more data help"]

- finds: ["evaluation/precision-and-recall"]
  en: ["f1 score"]
  ko: ["정밀도 재현율", "데이터 불균형"]
  zh: ["查准率 查全率", "样本不均衡"]

- finds: ["evaluation/precision-and-recall", "reference/troubleshooting"]
  en: ["99% accuracy but it never predicts cancer"]

- finds: ["svm/large-margin", "svm/kernels"]
  en: ["svm C parameter"]
  ko: ["서포트벡터머신"]

- finds: ["svm/kernels"]
  en: ["rbf kernel"]
  ko: ["가우시안 커널"]
  zh: ["高斯核函数"]

- finds: ["clustering/choosing-k"]
  en: ["kmeans how many clusters", "elbow method"]
  ko: ["클러스터 개수 정하기"]
  zh: ["肘部法则"]

- finds: ["pca/algorithm"]
  en: ["pca 99% variance retained"]

- finds: ["anomaly-detection/gaussian-density"]
  en: ["detect faulty aircraft engines"]
  zh: ["异常检测 阈值怎么选"]

- finds: ["recommenders/collaborative-filtering", "recommenders/content-based-filtering", "labs/anomalies-and-recommendations"]
  en: ["movie recommendations"]

- finds: ["recommenders/collaborative-filtering"]
  en: ["colaborative filtering"]
  ko: ["협업필터링"]
  zh: ["协同过滤", "低秩矩阵分解"]

- finds: ["large-scale/stochastic-gradient-descent"]
  en: ["sgd vs mini batch"]
  ko: ["확률적 경사하강법 SGD"]
  zh: ["在线学习"]

- finds: ["large-scale/map-reduce"]
  en: ["map reduce"]

- finds: ["photo-ocr/pipeline"]
  en: ["sliding window text detection"]

- finds: ["photo-ocr/synthesis-and-ceilings"]
  en: ["ceiling analysis"]
  zh: ["上限分析"]

- finds: ["trees/decision-trees"]
  en: ["information gain"]
  ko: ["의사결정나무", "엔트로피 정보이득"]
  zh: ["决策树 信息增益"]

- finds: ["trees/boosting"]
  en: ["xgboost"]

- finds: ["trees/decision-trees", "reference/your-own-data", "labs/first-project"]
  en: ["one hot encoding"]
  ko: ["원핫인코딩"]
  zh: ["独热编码"]

- finds: ["reinforcement-learning/action-values"]
  en: ["bellman equation"]
  ko: ["벨만방정식"]
  zh: ["贝尔曼方程"]

- finds: ["labs/learning-to-control", "reinforcement-learning/deep-q-learning"]
  en: ["lunar lander lab"]

- finds: ["reinforcement-learning/q-learning", "reinforcement-learning/deep-q-learning"]
  en: ["epsilon greedy"]

- finds: ["introduction/vectors-and-matrices", "reference/troubleshooting"]
  en: ["ValueError: shapes (97,2) and (1,2) not aligned: 2 (dim 1) != 1 (dim 0)", "ValueError: operands could not be broadcast together with shapes (118,) (28,)"]
  ko: ["ValueError: shapes (47,3) and (47,) not aligned 오류"]
  zh: ["ValueError: operands could not be broadcast together with shapes (5000,10) (5000,) 报错", "numpy 维度对不上"]

- finds: ["reference/troubleshooting", "logistic-regression/cost-function"]
  en: ["RuntimeWarning: divide by zero encountered in log", "RuntimeWarning: overflow encountered in exp", "cost is nan"]
  ko: ["loss가 nan 나와요"]

- finds: ["getting-started"]
  en: ["ModuleNotFoundError: No module named 'numpy'"]
  zh: ["环境配置"]

- finds: ["labs/house-prices", "reference/checkpoints"]
  en: ["ex1 food truck profit"]

- finds: ["labs/digits", "reference/checkpoints"]
  en: ["ex4"]
  zh: ["ex3作业 python"]

- finds: ["reference/course-map"]
  en: ["week 3", "should I take the old course or the new specialization"]
  zh: ["课后编程作业"]

- finds: ["reference/course-map", "trees/decision-trees", "labs/tree-ensembles"]
  en: ["course 2 week 4"]

- finds: ["labs/house-prices"]
  en: ["C1_W2_Linear_Regression"]

- finds: ["logistic-regression/advanced-optimization", "reference/octave-to-numpy"]
  en: ["fminunc in python"]
  zh: ["scipy.optimize.minimize 怎么用"]

- finds: ["labs/house-prices", "linear-regression/cost-function"]
  en: ["computeCost"]

- finds: ["reference/octave-to-numpy"]
  en: ["load .mat file", "octave tutorial"]
  ko: ["옥타브 대신 파이썬"]

- finds: ["introduction/vectors-and-matrices", "reference/octave-to-numpy"]
  en: ["np.dot vs *"]

- finds: ["multiple-features/vectorization"]
  en: ["get rid of for loops"]
  ko: ["다중선형회귀", "벡터화"]
  zh: ["向量化"]

- finds: ["primers/calculus", ""]
  en: ["do I need calculus for this course"]

- finds: ["reference/notation", "linear-regression/model-representation"]
  en: ["theta vs w and b"]

- finds: ["evaluation/learning-curves"]
  en: ["Deciding what to try next"]
  ko: ["러닝커브"]
  zh: ["学习曲线"]

- finds: ["logistic-regression/decision-boundary"]
  en: ["logisticregression decision boundry"]
  ko: ["디시전 바운더리"]

- finds: ["labs/spam"]
  en: ["spam classifier"]
  zh: ["垃圾邮件分类"]

- finds: ["linear-regression/cost-function", "logistic-regression/cost-function"]
  ko: ["코스트 펑션"]

- finds: ["linear-regression/gradient-descent", "multiple-features/feature-scaling"]
  ko: ["러닝레이트 너무 크면"]

- finds: ["linear-regression/model-representation", "linear-regression/cost-function", "linear-regression/gradient-descent"]
  ko: ["선형회기"]
  zh: ["单变量线性回归"]

- finds: ["logistic-regression/cost-function", "logistic-regression/gradient-descent"]
  ko: ["로지스틱 회귀 cost function 유도"]

- finds: ["regularization/overfitting", "regularization/cost-function"]
  ko: ["오버피팅 해결방법"]
  zh: ["过拟合咋办"]

- finds: ["regularization/cost-function", "regularization/linear-regression"]
  ko: ["L2 규제"]

- finds: ["neural-networks/forward-propagation", "neural-networks/layers"]
  ko: ["순전파"]
  zh: ["前向 传播"]

- finds: ["neural-networks/forward-propagation", "evaluation/learning-curves"]
  ko: ["은닉층 몇개"]

- finds: ["tensorflow/layers"]
  ko: ["텐서플로 dense 레이어"]

- finds: ["evaluation/bias-and-variance"]
  ko: ["편향 분산 트레이드오프"]

- finds: ["clustering/k-means"]
  ko: ["k평균 군집화"]
  zh: ["kmeans聚类"]

- finds: ["pca/principal-components", "pca/algorithm"]
  ko: ["주성분분석"]

- finds: ["pca/principal-components", "pca/applications"]
  ko: ["차원축소 왜 하나요"]

- finds: ["anomaly-detection/gaussian-density", "anomaly-detection/multivariate-gaussian"]
  ko: ["이상치 탐지"]

- finds: ["anomaly-detection/multivariate-gaussian"]
  ko: ["다변량 정규분포"]

- finds: ["recommenders/content-based-filtering"]
  ko: ["컨텐츠 기반 추천"]

- finds: ["large-scale/stochastic-gradient-descent", "neural-networks/training"]
  ko: ["미니배치"]
  zh: ["小批量梯度下降"]

- finds: ["trees/random-forests"]
  ko: ["랜포"]
  zh: ["随机森林"]

- finds: ["reinforcement-learning/bellman-equation"]
  ko: ["강화학습 할인율"]

- finds: ["reinforcement-learning/deep-q-learning", "labs/learning-to-control"]
  ko: ["DQN 달 착륙선"]

- finds: ["multiple-features/normal-equation", "reference/troubleshooting", "introduction/vectors-and-matrices"]
  ko: ["numpy.linalg.LinAlgError: Singular matrix"]

- finds: ["introduction/vectors-and-matrices"]
  ko: ["넘파이 브로드캐스팅", "행렬곱 하는법"]
  zh: ["矩阵求逆 转置"]

- finds: ["primers/calculus"]
  ko: ["편미분 모르겠어요"]

- finds: ["reference/course-map", "neural-networks/backpropagation", "neural-networks/backward-pass"]
  ko: ["앤드류응 5주차"]

- finds: ["labs/admissions-and-chips", "reference/checkpoints"]
  ko: ["코세라 머신러닝 ex2 과제"]

- finds: ["labs/digits"]
  ko: ["손글씨 숫자 인식 과제"]

- finds: ["getting-started", "primers/python"]
  ko: ["주피터 노트북 설치"]

- finds: ["multiple-features/feature-scaling", "labs/house-prices"]
  ko: ["featureNormalize"]

- finds: ["evaluation/adding-data"]
  ko: ["전이학습"]

- finds: ["reference/course-map", "", "next"]
  ko: ["머신러닝 공부 순서"]

- finds: ["labs/house-prices", "linear-regression/model-representation"]
  zh: ["房价预测"]

- finds: ["neural-networks/backpropagation", "logistic-regression/gradient-descent"]
  zh: ["sigmoid求导"]

- finds: ["logistic-regression/cost-function", "neural-networks/activations"]
  zh: ["交叉熵"]

- finds: ["logistic-regression/decision-boundary", "labs/admissions-and-chips"]
  zh: ["决策边界怎么画"]

- finds: ["svm/large-margin"]
  zh: ["支持向量机 大间距"]

- finds: ["pca/principal-components", "pca/algorithm", "pca/applications"]
  zh: ["PCA降维"]

- finds: ["labs/compression-and-pca"]
  zh: ["图片压缩"]

- finds: ["reinforcement-learning/deep-q-learning"]
  zh: ["经验回放"]

- finds: ["reinforcement-learning/bellman-equation", "reinforcement-learning/action-values"]
  zh: ["火星车 强化学习"]

- finds: ["reference/troubleshooting", "primers/python", "reference/octave-to-numpy"]
  zh: ["IndexError: index 10 is out of bounds for axis 1 with size 10"]

- finds: ["reference/troubleshooting", "linear-regression/gradient-descent"]
  zh: ["代价变成inf 跑飞了"]

- finds: ["reference/course-map", "evaluation/model-selection", "evaluation/bias-and-variance"]
  zh: ["吴恩达第六周"]

- finds: ["labs/digits", "neural-networks/backward-pass"]
  zh: ["nnCostFunction"]

- finds: ["", "primers/calculus", "introduction/vectors-and-matrices"]
  zh: ["数学基础差能学吗"]

- finds: ["evaluation/model-selection", "multiple-features/feature-scaling", "evaluation/learning-curves"]
  zh: ["炼丹调参技巧"]

- finds: ["evaluation/adding-data", "photo-ocr/synthesis-and-ceilings"]
  zh: ["数据增强"]

- finds: ["reference/course-map", "reference/notation"]
  zh: ["2022新版和旧版区别"]
