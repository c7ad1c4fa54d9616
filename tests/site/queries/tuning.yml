# Model-written queries, in the words of a beginner, that the ranking was tuned on.
# `finds` lists the acceptable results: a page, or a page and the start of a section's anchor.

- finds: ["linear-regression/gradient-descent", "logistic-regression/gradient-descent"]
  en: ["gradient descent", "gradient decent", "how does gradient descent work"]
  ko: ["경사하강법", "경사 하강법이 뭔가요", "gradient descent", "경사하강ㅂ"]
  zh: ["梯度下降法", "梯度下降是什么意思", "gradient descent", "剃度下降"]

- finds: ["linear-regression/gradient-descent", "multiple-features/feature-scaling", "reference/troubleshooting#the-cost-grows-to-inf"]
  en: ["why is my cost going up", "how to pick alpha", "learning rate too big"]
  ko: ["비용이 계속 증가해요", "학습률 어떻게 정하나요", "러닝레이트"]
  zh: ["代价越来越大", "学习率怎么选", "学习率过大会怎样"]

- finds: ["linear-regression/gradient-descent"]
  en: ["update theta at the same time"]
  ko: ["파라미터 동시에 업데이트"]
  zh: ["为什么要同时更新参数"]

- finds: ["linear-regression/cost-function"]
  en: ["why divide by 2m", "contour plot"]
  ko: ["왜 2m으로 나누나요", "등고선 그래프 보는 법"]
  zh: ["为什么除以2m", "等高线图怎么看"]

- finds: ["linear-regression/cost-function", "logistic-regression/cost-function"]
  en: ["cost vs loss"]
  ko: ["손실함수 비용함수 차이"]
  zh: ["损失函数和代价函数的区别"]

- finds: ["multiple-features/feature-scaling"]
  en: ["z-score", "do I need to normalize my features"]
  ko: ["피처 스케일링", "표준화 하는 이유"]
  zh: ["特征归一化", "为什么要标准化"]

- finds: ["multiple-features/normal-equation"]
  en: ["normal equation vs gradient descent", "X transpose X not invertible", "normal eqation"]
  ko: ["정규방정식 유도", "역행렬이 없을 때"]
  zh: ["正规方程推导", "矩阵不可逆怎么办"]

- finds: ["multiple-features/vectorization"]
  en: ["get rid of for loops numpy"]
  ko: ["for문 없이 벡터화"]
  zh: ["向量化代替for循环"]

- finds: ["multiple-features/polynomial-regression"]
  en: ["fit a curve instead of a line", "feature engineering"]
  ko: ["다항회귀", "곡선으로 피팅"]
  zh: ["多项式拟合", "特征工程"]

- finds: ["logistic-regression/classification"]
  en: ["sigmoid", "sigmiod function", "why not linear regression for classification"]
  ko: ["시그모이드함수", "시그모이두", "분류에 선형회귀를 쓰면 안되는 이유"]
  zh: ["sigmoid函数", "为什么不用线性回归做分类", "邏輯回歸"]

- finds: ["logistic-regression/cost-function"]
  en: ["why log in logistic loss", "binary cross entropy"]
  ko: ["로지스틱 회귀 비용함수", "크로스 엔트로피"]
  zh: ["逻辑回归的损失函数", "交叉熵损失"]

- finds: ["logistic-regression/decision-boundary", "labs/admissions-and-chips"]
  en: ["plot decision boundary"]
  ko: ["결정경계 그리기"]
  zh: ["画决策边界"]

- finds: ["logistic-regression/advanced-optimization", "reference/octave-to-numpy"]
  en: ["fminunc in python"]
  ko: ["fminunc 파이썬"]
  zh: ["fminunc用python怎么写"]

- finds: ["logistic-regression/one-vs-all"]
  en: ["one vs rest"]
  ko: ["다중클래스 분류"]
  zh: ["多类别分类"]

- finds: ["regularization/overfitting", "evaluation/bias-and-variance", "evaluation/learning-curves"]
  en: ["how to fix overfitting", "overfiting", "high bias vs high variance"]
  ko: ["오버피팅 해결 방법", "과적합을 막으려면", "편향 분산 트레이드오프"]
  zh: ["过拟合怎么解决", "過擬合", "高偏差高方差"]

- finds: ["regularization/cost-function", "regularization/linear-regression", "evaluation/bias-and-variance"]
  en: ["what does lambda do", "regularisation", "why not regularize theta 0"]
  ko: ["람다가 너무 크면", "L2 정규화"]
  zh: ["lambda太大", "L2正则化"]

- finds: ["neural-networks/backpropagation", "neural-networks/backward-pass"]
  en: ["backprop", "back propogation"]
  ko: ["오차역전파", "backpropagation"]
  zh: ["反向传播算法推导", "BP算法"]

- finds: ["neural-networks/activations"]
  en: ["relu vs sigmoid", "softmax"]
  ko: ["렐루", "소프트맥스", "활성화함수가 필요한 이유"]
  zh: ["relu激活函数", "softmax回归"]

- finds: ["neural-networks/gradient-checking", "reference/troubleshooting#all-the-hidden-units"]
  en: ["why not initialize weights to zero"]
  ko: ["가중치를 0으로 초기화하면"]
  zh: ["权重为什么不能初始化为0"]

- finds: ["neural-networks/training"]
  en: ["adam optimiser"]
  ko: ["아담 옵티마이저"]
  zh: ["adam优化器"]

- finds: ["neural-networks/images"]
  en: ["cnn"]
  ko: ["합성곱 신경망"]
  zh: ["卷积神经网络"]

- finds: ["tensorflow/training"]
  en: ["from_logits=True"]
  ko: ["텐서플로우 모델 학습"]
  zh: ["tensorflow训练模型"]

- finds: ["evaluation/model-selection"]
  en: ["train test split", "k fold"]
  ko: ["검증셋 테스트셋 차이", "k-fold 교차검증"]
  zh: ["训练集验证集测试集怎么划分", "k折交叉验证"]

- finds: ["evaluation/precision-and-recall"]
  en: ["f1 score", "imbalanced classes", "confusion matrix"]
  ko: ["f1 스코어", "불균형 데이터", "혼동행렬"]
  zh: ["F1分数", "样本不平衡", "混淆矩阵"]

- finds: ["evaluation/learning-curves", "evaluation/adding-data"]
  en: ["will more data help"]
  ko: ["데이터를 더 모으면 도움이 되나요"]
  zh: ["增加数据有用吗"]

- finds: ["evaluation/adding-data"]
  en: ["transfer learning"]
  ko: ["전이학습"]
  zh: ["迁移学习"]

- finds: ["svm/kernels", "svm/large-margin"]
  en: ["rbf kernel", "svm C parameter"]
  ko: ["svm 커널", "서포트벡터머신"]
  zh: ["高斯核函数", "支持向量機"]

- finds: ["trees/decision-trees"]
  en: ["information gain"]
  ko: ["의사결정나무", "정보이득"]
  zh: ["信息增益怎么算"]

- finds: ["trees/boosting", "trees/random-forests"]
  en: ["xgboost vs random forest"]
  ko: ["랜덤포레스트"]
  zh: ["随机森林和xgboost"]

- finds: ["clustering/k-means", "clustering/choosing-k"]
  en: ["kmeans", "elbow method", "how many clusters"]
  ko: ["k평균", "엘보우", "군집 개수 정하기"]
  zh: ["k均值聚类", "肘部法则", "kmeans"]

- finds: ["pca/algorithm", "pca/principal-components"]
  en: ["pca how many components", "eigenvectors"]
  ko: ["주성분분석", "pca 고유벡터"]
  zh: ["pca降维", "主成分个数怎么选"]

- finds: ["anomaly-detection/gaussian-density", "anomaly-detection/multivariate-gaussian"]
  en: ["outlier detection"]
  ko: ["이상치 탐지"]
  zh: ["异常值检测"]

- finds: ["recommenders/collaborative-filtering", "recommenders/refinements", "recommenders/content-based-filtering"]
  en: ["movie recommendations", "cold start"]
  ko: ["영화 추천 시스템", "콜드 스타트"]
  zh: ["电影推荐系统", "冷启动"]

- finds: ["large-scale/stochastic-gradient-descent"]
  en: ["sgd vs batch"]
  ko: ["미니배치 크기"]
  zh: ["小批量梯度下降"]

- finds: ["reinforcement-learning/bellman-equation", "reinforcement-learning/action-values"]
  en: ["discount factor", "bellman"]
  ko: ["벨만방정식", "할인율"]
  zh: ["贝尔曼方程", "折扣因子"]

- finds: ["reinforcement-learning/deep-q-learning", "labs/learning-to-control"]
  en: ["dqn", "lunar lander"]
  ko: ["DQN"]
  zh: ["月球着陆器"]

- finds: ["primers/calculus"]
  en: ["what is a partial derivative"]
  ko: ["편미분"]
  zh: ["偏导数"]

- finds: ["introduction/vectors-and-matrices", "reference/octave-to-numpy"]
  en: ["np.dot vs *"]
  ko: ["행렬곱"]
  zh: ["矩阵乘法"]

- finds: ["getting-started"]
  en: ["how to install", "pip install"]
  ko: ["설치 방법"]
  zh: ["怎么安装"]

- finds: ["reference/your-own-data"]
  en: ["load my csv"]
  ko: ["엑셀 파일 불러오기"]
  zh: ["读取csv文件"]

- finds: ["reference/octave-to-numpy", "reference/checkpoints"]
  en: ["open .mat file"]
  ko: ["mat 파일 읽기"]
  zh: ["matlab转python"]

- finds: ["reference/formula-sheet"]
  en: ["cheat sheet"]
  ko: ["공식 정리"]
  zh: ["公式汇总"]

- finds: ["study/progress"]
  en: ["back up my progress"]
  ko: ["진도 저장"]
  zh: ["导出学习进度"]

- finds: ["reference/api#mlnotes.linear.normal_equation"]
  en: ["linear.normal_equation", "mlnotes.linear.normal_equation"]
  ko: ["linear.normal_equation"]
  zh: ["mlnotes.linear.normal_equation"]

- finds: ["reference/api#mlnotes.features.add_intercept"]
  en: ["add_intercept"]
  ko: ["add_intercept 사용법"]
  zh: ["features.add_intercept(X)"]

- finds: ["reference/api#mlnotes.kmeans.KMeans"]
  en: ["kmeans.KMeans(k=3)"]
  ko: ["kmeans.KMeans"]
  zh: ["KMeans.fit"]

- finds: ["reference/api#mlnotes.linear.cost", "linear-regression/cost-function", "labs/house-prices"]
  en: ["computeCost"]
  ko: ["computeCost"]
  zh: ["compute_cost"]

- finds: ["reference/api#mlnotes.kmeans.closest_centroids", "clustering/k-means", "labs/compression-and-pca"]
  en: ["findClosestCentroids"]
  ko: ["find_closest_centroids"]
  zh: ["findClosestCentroids.m"]

- finds: ["getting-started#if-installation-fails"]
  en: ["ModuleNotFoundError: No module named 'sklearn'", "error: externally-managed-environment"]
  ko: ["No module named 'sklearn'", "ModuleNotFoundError: No module named 'mlnotes'"]
  zh: ["ModuleNotFoundError: No module named 'sklearn'", "No module named 'numpy'"]

- finds: ["reference/troubleshooting#operands-could-not", "introduction/vectors-and-matrices#broadcasting"]
  en: ["ValueError: operands could not be broadcast together with shapes (97,2) (97,)"]
  ko: ["operands could not be broadcast together with shapes (100,3) (100,)"]
  zh: ["operands could not be broadcast"]

- finds: ["reference/troubleshooting#matmul", "introduction/vectors-and-matrices#two-kinds", "multiple-features/vectorization#when-the-shapes"]
  en: ["shapes (47,3) and (2,1) not aligned: 3 (dim 1) != 2 (dim 0)"]
  ko: ["ValueError: matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 5 is different from 4)"]
  zh: ["矩阵维度不匹配"]

- finds: ["reference/troubleshooting#minimize-refuses"]
  en: ["'x0' must only have one dimension"]
  ko: ["ValueError: 'x0' must only have one dimension."]
  zh: ["'x0' must only have one dimension"]

- finds: ["reference/troubleshooting#unicodedecodeerror", "reference/your-own-data#encodings"]
  en: ["UnicodeDecodeError: 'utf-8' codec can't decode byte 0xc0 in position 14: invalid start byte"]
  ko: ["UnicodeDecodeError: 'cp949' codec can't decode byte 0xec in position 3: illegal multibyte sequence"]
  zh: ["UnicodeDecodeError: 'gbk' codec can't decode byte 0xae in position 20: illegal multibyte sequence"]

- finds: ["reference/troubleshooting#unicodedecodeerror", "reference/troubleshooting#plot-labels", "reference/your-own-data#encodings"]
  en: ["Glyph 54620 missing from current font"]
  ko: ["한글 깨짐", "matplotlib 한글 폰트"]
  zh: ["中文乱码", "matplotlib中文显示方框"]

- finds: ["reference/troubleshooting#the-cost-is-nan", "logistic-regression/cost-function#computing-it-safely", "reference/troubleshooting#the-cost-grows"]
  en: ["RuntimeWarning: divide by zero encountered in log", "loss is nan"]
  ko: ["loss가 nan이 나와요"]
  zh: ["损失变成nan"]

- finds: ["reference/troubleshooting#singular-matrix", "multiple-features/normal-equation"]
  en: ["numpy.linalg.LinAlgError: Singular matrix"]
  ko: ["LinAlgError: Singular matrix"]
  zh: ["LinAlgError: Singular matrix"]

- finds: ["reference/troubleshooting#nameerror", "primers/python#reading-an-error"]
  en: ["Traceback (most recent call last):\n  File \"C:\\Users\\sam\\ml\\ex1.py\", line 3, in <module>\n    data = np.loadtxt(\"ex1data1.txt\", delimiter=\",\")\n           ^^\nNameError: name 'np' is not defined"]
  ko: ["NameError: name 'X_train' is not defined"]
  zh: ["NameError: name 'plt' is not defined"]

- finds: ["reference/troubleshooting#indexerror", "primers/python#reading-an-error"]
  en: ["IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed"]
  ko: ["Traceback (most recent call last):\n  File \"/home/minji/과제/cost.py\", line 12, in <module>\n    total += (h[i] - y[i]) ** 2\nIndexError: index 97 is out of bounds for axis 0 with size 97"]
  zh: ["IndexError                                Traceback (most recent call last)\nCell In[7], line 2\n----> 2 plt.scatter(X[:, 1], y)\n\nIndexError: index 1 is out of bounds for axis 1 with size 1"]

- finds: ["reference/checkpoints", "reference/troubleshooting#the-cost-is-3111055"]
  en: ["32.07"]
  ko: ["32.07"]
  zh: ["32.07"]

- finds: ["reference/course-map#week-2022-1-3"]
  en: ["course 1 week 3", "C1W3"]
  ko: ["C1W3", "코스1 3주차"]
  zh: ["第一门课第三周", "C1_W3"]

- finds: ["reference/course-map#week-2011-1-3", "reference/course-map#week-2022-1-3"]
  en: ["week 3"]
  ko: ["3주차"]
  zh: ["第三周"]

- finds: ["reference/course-map#week-2011-1-9"]
  en: ["week9"]
  ko: ["9주차 강의"]
  zh: ["吴恩达第9周"]

- finds: ["labs/digits", "reference/checkpoints#digits", "reference/checkpoints#ex4", "reference/course-map#programming-exercises"]
  en: ["ex4"]
  ko: ["ex4 과제"]
  zh: ["ex4作业"]

- finds: ["multiple-features/feature-scaling"]
  en: ["Checking gradient descent for convergence"]
  ko: ["Gradient Descent in Practice II"]
  zh: ["Feature scaling part 2"]

- finds: ["svm/large-margin"]
  en: ["Mathematics Behind Large Margin Classification"]
  ko: ["Large Margin Intuition"]
  zh: ["Large Margin Intuition"]

- finds: ["evaluation/learning-curves"]
  en: ["Establishing a baseline level of performance"]
  ko: ["Deciding what to try next revisited"]
  zh: ["Establishing a baseline level of performance"]
