# ../glossary.yml lists the entries and explains the fields.

machine-learning:
  term: 머신러닝
  also: [기계 학습]
  definition: 규칙을 직접 작성하는 대신 데이터로 학습시켜 프로그램이 작업을 수행하게 하는 방법입니다.

supervised-learning:
  term: 지도 학습
  definition: 정답이 주어진 샘플로부터 출력을 예측하는 법을 배우는 학습입니다.

unsupervised-learning:
  term: 비지도 학습
  definition: 레이블이 없는 데이터에서 그룹과 같은 구조를 찾는 학습입니다.

regression:
  term: 회귀
  definition: 가격처럼 연속적인 수치를 예측하는 문제입니다.

classification:
  term: 분류
  definition: 샘플이 정해진 클래스 중 어디에 속하는지 예측하는 문제입니다.

vector:
  term: 벡터
  definition: 한 샘플의 특성들처럼 수를 순서대로 나열한 것입니다.

matrix:
  term: 행렬
  definition: 수를 행과 열에 맞춰 직사각형으로 배열한 것입니다.

dot-product:
  term: 내적
  also: [점곱]
  definition: 두 벡터에서 같은 위치의 원소끼리 곱해 모두 더한 값입니다.

transpose:
  term: 전치
  also: [전치 행렬]
  definition: 행렬의 행과 열을 맞바꾸는 연산입니다.

inverse-matrix:
  term: 역행렬
  definition: 주어진 정사각 행렬과 곱하면 단위 행렬이 되는 행렬입니다.

broadcasting:
  term: 브로드캐스팅
  definition: 없는 축이나 길이가 1인 축을 따라 값을 반복해 크기가 다른 배열끼리 연산하는 NumPy의 규칙입니다.

training-set:
  term: 훈련 세트
  also: [학습 데이터, 훈련 데이터]
  definition: 모델의 파라미터를 학습하는 데 쓰는 샘플의 모음입니다.

validation-set:
  term: 검증 세트
  also: [교차 검증 세트]
  definition: 훈련에 쓰지 않고 모델이나 설정을 고르는 데 쓰는 샘플의 모음입니다.

test-set:
  term: 테스트 세트
  definition: 어떤 선택에도 쓰지 않고 마지막에 새 데이터에서의 오차를 추정하는 데 쓰는 샘플의 모음입니다.

example:
  term: 샘플
  also: [예제, 훈련 샘플]
  definition: 데이터의 한 행으로, 특성과 (지도 학습에서는) 레이블로 이루어집니다.

feature:
  term: 특성
  also: [특징, 피처]
  search_only: [피쳐]
  definition: 샘플을 설명하는 입력값 하나로, 측정하거나 계산해서 얻습니다.

label:
  term: 레이블
  also: [라벨, 타깃]
  search_only: [타겟]
  definition: 샘플의 정답으로, 모델은 이 값을 예측하도록 학습합니다.

hypothesis:
  term: 가설
  also: [가설 함수]
  definition: 샘플의 특성을 받아 예측을 내놓는 함수 h입니다.

parameter:
  term: 파라미터
  also: [매개변수]
  definition: θ₁처럼 데이터로부터 값을 학습하는 모델 내부의 수입니다.

weight:
  term: 가중치
  definition: 특성이나 뉴런의 출력에 곱하는 파라미터입니다.

intercept:
  term: 절편
  also: [편향]
  definition: 특성의 값과 관계없이 더해지는 파라미터 θ₀ 또는 b입니다.

linear-regression:
  term: 선형 회귀
  definition: 특성의 가중합에 절편을 더해 수치를 예측하는 모델입니다.

cost-function:
  term: 비용 함수
  also: [목적 함수]
  search_only: [코스트 펑션]
  definition: 훈련 세트 전체에서 파라미터가 얼마나 나쁜지 재는 함수 J로, 훈련은 이 값을 최소화합니다.

loss-function:
  term: 손실 함수
  search_only: [로스 펑션]
  definition: 샘플 하나의 예측에 매기는 벌점으로, 이를 평균한 것이 비용입니다.

mean-squared-error:
  term: 평균 제곱 오차
  also: [제곱 오차]
  definition: 예측과 레이블의 차이를 제곱해 평균한 값입니다.

contour-plot:
  term: 등고선 그래프
  also: [등고선]
  definition: 이변수 함수에서 값이 같은 점들을 곡선으로 이어 나타낸 그림입니다.

partial-derivative:
  term: 편도함수
  also: [편미분]
  definition: 다른 변수를 고정하고 한 변수만 바꿀 때 함수가 변하는 비율입니다.

gradient:
  term: 그래디언트
  also: [기울기, 그레이디언트]
  definition: 편도함수를 모은 벡터로, 함수가 가장 가파르게 증가하는 방향을 가리킵니다.

gradient-descent:
  term: 경사 하강법
  also: [경사 감소법, 배치 경사 하강법]
  search_only: [그래디언트 디센트]
  definition: 그래디언트의 반대 방향으로 조금씩 거듭 이동해 비용을 최소화하는 방법입니다.

learning-rate:
  term: 학습률
  also: [학습 속도]
  search_only: [학습율, 러닝 레이트]
  definition: 경사 하강법에서 한 스텝의 크기를 조절하는 수 α입니다.

converge:
  term: 수렴
  definition: 반복할수록 일정한 값에 점점 가까워지는 것입니다.

diverge:
  term: 발산
  definition: 학습률이 너무 커서 비용이 커질 때처럼 일정한 값에 가까워지지 않는 것입니다.

convex-function:
  term: 볼록 함수
  definition: 그래프가 그 위의 두 점을 이은 선분보다 높아지지 않는 함수로, 지역 최솟값이 곧 전역 최솟값입니다.

local-minimum:
  term: 지역 최솟값
  also: [국소 최솟값]
  search_only: [지역 최소값]
  definition: 주변에서 가장 작은 값으로, 전체에서도 가장 작다는 보장은 없습니다.

vectorization:
  term: 벡터화
  definition: 반복문 대신 배열 전체에 대한 연산으로 계산을 표현하는 것입니다.

design-matrix:
  term: 설계 행렬
  definition: 샘플마다 한 행을 두고, 1로 채운 열 뒤에 특성마다 한 열을 둔 행렬 X입니다.

feature-scaling:
  term: 특성 스케일링
  also: [피처 스케일링]
  definition: 단위 때문에 어느 한 특성이 두드러지지 않도록 특성들의 범위를 비슷하게 맞추는 것입니다.

normalization:
  term: 정규화
  definition: 특성을 0에서 1 같은 일정한 범위로 옮기는 변환(normalization)으로, 규제(regularization)와는 다릅니다.

standardization:
  term: 표준화
  definition: 특성에서 평균을 빼고 표준 편차로 나누는 변환입니다.

standard-deviation:
  term: 표준 편차
  definition: 평균과의 차이를 제곱해 평균한 값의 제곱근으로, 값이 퍼진 정도를 나타냅니다.

feature-engineering:
  term: 특성 공학
  also: [피처 엔지니어링]
  definition: 문제에 대한 지식을 바탕으로 기존 특성에서 새 특성을 만드는 일입니다.

polynomial-regression:
  term: 다항 회귀
  also: [다항식 회귀]
  definition: 특성의 거듭제곱과 곱에 선형 회귀를 적용해 곡선을 학습하는 방법입니다.

normal-equation:
  term: 정규 방정식
  also: [최소 제곱법]
  definition: 연립방정식 XᵀXθ = Xᵀy로, 이를 풀면 제곱 오차를 최소화하는 파라미터를 반복 없이 얻습니다.

singular-matrix:
  term: 특이 행렬
  also: [비가역 행렬]
  definition: 열들이 선형 종속이어서 역행렬이 없는 정사각 행렬입니다.

pseudoinverse:
  term: 유사 역행렬
  also: [의사 역행렬]
  definition: 역행렬을 모든 행렬로 확장한 것으로, 최소 제곱 해 가운데 노름이 가장 작은 것을 구하는 데 씁니다.

logistic-regression:
  term: 로지스틱 회귀
  definition: 특성의 가중합을 시그모이드에 넣어 확률을 얻는 분류 모델입니다.

sigmoid:
  term: 시그모이드
  also: [로지스틱 함수, 시그모이드 함수]
  definition: 어떤 수든 0과 1 사이의 값으로 바꾸는 S자 모양의 함수 1/(1 + e⁻ᶻ)입니다.

positive-class:
  term: 양성 클래스
  definition: 레이블이 1인 클래스로, 보통 찾아내려는 대상입니다.

threshold:
  term: 임곗값
  also: [임계값]
  definition: 점수나 확률에 따른 판정이 바뀌는 기준값입니다.

decision-boundary:
  term: 결정 경계
  search_only: [디시전 바운더리]
  definition: 특성 공간에서 예측 클래스가 바뀌는 선이나 면입니다.

linearly-separable:
  term: 선형 분리 가능
  definition: 직선이나 초평면으로 두 클래스를 오류 없이 나눌 수 있다는 뜻입니다.

cross-entropy:
  term: 교차 엔트로피
  also: [로그 손실, 크로스 엔트로피]
  definition: 정답 클래스에 부여한 확률의 로그에 음의 부호를 붙인 손실입니다.

maximum-likelihood:
  term: 최대 가능도
  also: [최대 우도]
  definition: 관측한 데이터가 나올 가능성이 가장 큰 파라미터를 고르는 원리입니다.

newtons-method:
  term: 뉴턴 방법
  also: [뉴턴법]
  definition: 이계 도함수로 국소적인 이차 근사를 만들고 그 최저점으로 이동하는 최적화 방법입니다.

bfgs:
  term: BFGS
  also: [준뉴턴 방법]
  definition: 연이은 그래디언트로 비용의 곡률을 추정하고 보폭을 스스로 정하는 최적화 방법입니다.

conjugate-gradient:
  term: 켤레 기울기법
  also: [공액 기울기법]
  definition: 새 그래디언트와 직전 탐색 방향을 결합해 지그재그를 줄이는 최적화 방법입니다.

multiclass-classification:
  term: 다중 분류
  also: [다중 클래스 분류]
  definition: 각 샘플이 셋 이상의 클래스 중 하나에 속하는 분류 문제입니다.

one-vs-all:
  term: 일대다
  definition: 클래스마다 나머지와 구별하는 이진 분류기를 훈련하고 점수가 가장 높은 클래스를 고르는 방법입니다.

overfitting:
  term: 과적합
  also: [과대적합, 오버피팅]
  definition: 훈련 세트의 우연한 패턴까지 학습해 새 데이터에서 예측이 나빠지는 현상입니다.

underfitting:
  term: 과소적합
  also: [언더피팅]
  definition: 주로 모델이 너무 단순해 훈련 세트의 패턴조차 잡아내지 못하는 현상입니다.

generalization:
  term: 일반화
  definition: 훈련에 쓰지 않은 샘플도 잘 예측하는 모델의 능력입니다.

bias:
  term: 편향
  definition: 모델이 실제 패턴을 따라가지 못해 여러 훈련 세트에 걸쳐 평균해도 남는 오차입니다.

variance:
  term: 분산
  definition: 모델의 예측이 훈련 세트에 따라 달라지는 정도입니다.

regularization:
  term: 규제
  also: [정규화, 정칙화]
  search_only: [레귤러라이제이션]
  definition: 과적합을 줄이려고 큰 가중치에 벌점을 주는 등의 방법으로 모델을 제약하는 것입니다.

penalty-term:
  term: 규제 항
  also: [정규화 항, 정규항]
  definition: 규제를 적용한 비용에서 가중치가 클수록 커지는 부분입니다.

regularization-parameter:
  term: 규제 파라미터
  also: [람다, 정규화 파라미터]
  definition: 데이터에 맞추는 것에 비해 규제 항을 얼마나 중시할지 정하는 수 λ입니다.

ridge-regression:
  term: 릿지 회귀
  also: [리지 회귀]
  definition: 가중치의 제곱합에 벌점을 주는 선형 회귀입니다.

weight-decay:
  term: 가중치 감쇠
  definition: 규제를 적용한 경사 하강법에서 스텝마다 가중치가 일정한 비율로 줄어드는 것입니다.

feature-mapping:
  term: 특성 매핑
  definition: 원래 특성으로 일정 차수 이하의 모든 곱 등을 계산해 더 많은 특성으로 바꾸는 것입니다.

neural-network:
  term: 신경망
  also: [인공 신경망, 다층 퍼셉트론]
  search_only: [뉴럴 네트워크]
  definition: 뉴런의 층을 쌓아 각 층이 앞 층의 출력으로 새 특성을 계산하는 모델입니다.

neuron:
  term: 뉴런
  definition: 입력의 가중합에 활성화 함수를 적용하는 신경망의 기본 단위입니다.

hidden-layer:
  term: 은닉층
  definition: 신경망의 입력과 출력 사이에 있는 뉴런의 층입니다.

activation-function:
  term: 활성화 함수
  definition: 뉴런이 가중합에 적용하는 함수로, 보통 비선형입니다.

forward-propagation:
  term: 순전파
  definition: 입력에서 시작해 한 층씩 신경망의 출력을 계산하는 과정입니다.

backpropagation:
  term: 역전파
  also: [오차 역전파]
  search_only: [백프로파게이션]
  definition: 출력에서부터 거꾸로 연쇄 법칙을 적용해 신경망 비용의 그래디언트를 구하는 방법입니다.

chain-rule:
  term: 연쇄 법칙
  definition: 합성 함수의 도함수는 각 함수의 도함수의 곱이라는 법칙입니다.

computation-graph:
  term: 계산 그래프
  definition: 계산을 단순한 연산과 그 사이를 오가는 값으로 나타낸 그래프입니다.

gradient-checking:
  term: 그래디언트 검사
  also: [기울기 검사]
  definition: 비용의 유한 차분과 비교해 그래디언트 코드가 맞는지 확인하는 방법입니다.

random-initialization:
  term: 무작위 초기화
  also: [랜덤 초기화]
  definition: 무작위 값에서 출발하는 것으로, 신경망에서는 한 층의 뉴런들이 서로 다른 것을 배우게 합니다.

relu:
  term: ReLU
  also: [렐루]
  definition: 활성화 함수 max(0, z)입니다.

softmax:
  term: 소프트맥스
  definition: 클래스별 점수를 합이 1인 확률로 바꾸는 함수입니다.

multi-label-classification:
  term: 다중 레이블 분류
  definition: 한 샘플이 여러 레이블을 동시에 가질 수 있는 분류 문제입니다.

mini-batch:
  term: 미니배치
  definition: 파라미터를 한 번 업데이트하는 데 쓰는 훈련 세트의 작은 일부입니다.

epoch:
  term: 에포크
  also: [에폭]
  definition: 훈련 세트 전체를 한 번 훑는 것입니다.

convolutional-layer:
  term: 합성곱 층
  also: [합성곱 신경망]
  definition: 입력의 모든 위치에 같은 작은 필터를 적용하는 층입니다.

adam:
  term: Adam
  also: [아담]
  definition: 그래디언트와 그 제곱의 이동 평균으로 파라미터마다 보폭을 조절하는 최적화 방법입니다.

model-selection:
  term: 모델 선택
  definition: 검증 데이터에서의 오차를 기준으로 모델이나 설정을 고르는 일입니다.

hyperparameter:
  term: 하이퍼파라미터
  also: [초매개변수]
  definition: α나 λ처럼 훈련으로 학습하지 않고 훈련 전에 정하는 설정값입니다.

cross-validation:
  term: 교차 검증
  definition: 데이터의 각 부분을 차례로 떼어 두고 나머지로 훈련해 오차를 추정하는 방법입니다.

data-leakage:
  term: 데이터 누수
  also: [데이터 누출]
  definition: 예측할 때는 알 수 없는 정보가 훈련에 섞여 성능이 실제보다 좋아 보이는 문제입니다.

held-out:
  term: 떼어 둔
  also: [홀드아웃]
  definition: 모델이 본 적 없는 샘플로 평가할 수 있도록 훈련에 쓰지 않고 남겨 두었다는 뜻입니다.

leave-one-out:
  term: 하나씩 빼기
  also: [LOOCV]
  definition: 샘플마다 그 샘플만 빼고 나머지로 맞춘 모델로 평가하는 방법입니다.

early-stopping:
  term: 조기 종료
  definition: 훈련에 쓰지 않은 샘플의 오차가 더 줄지 않을 때 훈련을 끝내는 방법입니다.

learning-curve:
  term: 학습 곡선
  search_only: [러닝 커브]
  definition: 훈련 샘플 수에 따른 훈련 오차와 검증 오차를 그린 그래프입니다.

baseline:
  term: 기준 성능
  also: [베이스라인]
  definition: 사람이나 단순한 모델의 성능처럼 비교의 기준으로 삼는 수준입니다.

accuracy:
  term: 정확도
  definition: 전체 샘플 중 올바르게 분류한 샘플의 비율입니다.

precision:
  term: 정밀도
  definition: 양성으로 예측한 샘플 중 실제로 양성인 샘플의 비율입니다.

recall:
  term: 재현율
  also: [민감도]
  definition: 실제 양성인 샘플 중 양성으로 예측한 샘플의 비율입니다.

f1-score:
  term: F1 점수
  definition: 정밀도와 재현율의 조화 평균으로, 둘 다 높아야 높아집니다.

confusion-matrix:
  term: 혼동 행렬
  also: [오차 행렬]
  definition: 실제 클래스와 예측 클래스별로 샘플 수를 센 표입니다.

skewed-classes:
  term: 클래스 불균형
  also: [불균형 데이터]
  search_only: [데이터 불균형]
  definition: 한 클래스가 다른 클래스보다 훨씬 드물어 정확도만으로는 성능을 알 수 없는 상황입니다.

error-analysis:
  term: 오류 분석
  also: [오차 분석]
  definition: 모델이 틀린 사례를 유형별로 나누어 다음에 개선할 점을 정하는 일입니다.

data-augmentation:
  term: 데이터 증강
  definition: 레이블이 바뀌지 않게 기존 샘플을 변형해 훈련 샘플을 늘리는 방법입니다.

transfer-learning:
  term: 전이 학습
  definition: 한 작업에서 훈련한 모델을 다른 작업의 출발점으로 쓰는 방법입니다.

fairness:
  term: 공정성
  definition: 모델이 여러 집단의 사람에게 고르게 잘 작동하는지를 뜻하며, 전체 오류율만으로는 알 수 없습니다.

data-drift:
  term: 데이터 드리프트
  definition: 배포한 모델에 들어오는 입력이 훈련과 테스트에 쓴 데이터와 달라지는 현상입니다.

support-vector-machine:
  term: 서포트 벡터 머신
  definition: 클래스 사이의 마진이 넓은 경계를 찾는 분류 모델입니다.

support-vector:
  term: 서포트 벡터
  definition: 마진의 경계에 있거나 그것을 침범한 훈련 샘플로, 이들만으로 SVM의 결정 경계가 정해집니다.

margin:
  term: 마진
  definition: 결정 경계에서 가장 가까운 샘플까지의 거리로, 소프트 마진은 일부 샘플의 침범을 허용합니다.

hinge-loss:
  term: 힌지 손실
  definition: 샘플이 올바른 쪽의 마진 바깥에 있으면 0이고, 그렇지 않으면 선형으로 커지는 손실입니다.

kernel:
  term: 커널
  also: [커널 트릭]
  definition: 두 샘플의 유사도를 재는 함수로, 그 값은 어떤 특성 공간에서의 내적과 같습니다.

gaussian-kernel:
  term: 가우시안 커널
  also: [가우스 커널]
  definition: 두 샘플이 같으면 1이고 멀어질수록 폭 σ에 따라 0에 가까워지는 커널입니다.

decision-tree:
  term: 결정 트리
  also: [의사 결정 트리, 의사 결정 나무]
  search_only: [디시전 트리]
  definition: 특성 하나에 대한 질문을 차례로 던져 예측하는 모델입니다.

entropy:
  term: 엔트로피
  definition: 집합에 클래스가 섞인 정도로, 클래스가 하나뿐이면 0입니다.

information-gain:
  term: 정보 이득
  definition: 분할로 줄어든 엔트로피로, 각 가지에는 샘플 비율만큼 가중치를 줍니다.

one-hot-encoding:
  term: 원-핫 인코딩
  definition: 가능한 값마다 열을 두고 해당하는 열만 1, 나머지는 0으로 범주를 나타내는 방법입니다.

regression-tree:
  term: 회귀 트리
  definition: 리프에서 수치를 예측하는 결정 트리입니다.

ensemble:
  term: 앙상블
  definition: 여러 모델의 예측을 결합하는 방법입니다.

bagging:
  term: 배깅
  definition: 훈련 세트에서 복원 추출한 표본으로 각각 훈련한 모델들을 평균하는 방법입니다.

random-forest:
  term: 랜덤 포레스트
  search_only: [랜포]
  definition: 분할할 때마다 무작위로 고른 일부 특성만 살피는 결정 트리들을 배깅한 모델입니다.

boosting:
  term: 부스팅
  also: [그래디언트 부스팅]
  definition: 앞선 모델들의 오차를 바로잡도록 훈련한 모델을 하나씩 더해 가는 방법입니다.

clustering:
  term: 군집
  also: [클러스터링, 군집화]
  definition: 레이블이 없는 샘플을 비슷한 것끼리 묶는 일입니다.

k-means:
  term: k-평균
  definition: 샘플을 가장 가까운 센트로이드에 할당하고 센트로이드를 그 샘플들의 평균으로 옮기기를 반복하는 군집 방법입니다.

centroid:
  term: 센트로이드
  also: [군집 중심]
  definition: 한 군집에 속한 샘플들의 평균입니다.

distortion:
  term: 왜곡
  also: [이너셔]
  definition: k-평균의 비용으로, 각 샘플과 그 센트로이드 사이 거리의 제곱을 평균한 값입니다.

elbow-method:
  term: 엘보 방법
  also: [엘보우 방법]
  definition: 비용의 감소세가 꺾이는 지점에서 군집 수를 고르는 방법입니다.

principal-component-analysis:
  term: 주성분 분석
  definition: 분산이 가장 큰 방향부터 서로 직교하는 축을 찾아 데이터를 투영하는 방법입니다.

dimensionality-reduction:
  term: 차원 축소
  definition: 정보를 되도록 적게 잃으면서 각 샘플을 더 적은 개수의 값으로 나타내는 것입니다.

covariance-matrix:
  term: 공분산 행렬
  definition: 각 특성의 분산과 두 특성이 함께 변하는 정도를 담은 행렬입니다.

eigenvalue:
  term: 고윳값
  also: [고유값]
  definition: 행렬을 곱해도 같은 직선 위에 남는 벡터가 늘어나는 배율입니다.

singular-value-decomposition:
  term: 특잇값 분해
  also: [특이값 분해]
  definition: 행렬을 직교 행렬, 대각 행렬, 또 다른 직교 행렬의 곱으로 나타내는 분해입니다.

denoising:
  term: 잡음 제거
  search_only: [노이즈 제거]
  definition: 각 샘플을 처음 몇 주성분만으로 복원하는 등의 방법으로 데이터에서 잡음을 없애는 일입니다.

anomaly-detection:
  term: 이상 탐지
  also: [이상치 탐지]
  definition: 정상 데이터의 모델로 볼 때 나오기 매우 어려운 샘플을 찾아내는 일입니다.

gaussian-distribution:
  term: 가우시안 분포
  also: [정규 분포, 가우스 분포]
  definition: 평균과 분산으로 정해지는 종 모양의 분포입니다.

multivariate-gaussian:
  term: 다변량 가우시안
  also: [다변량 정규 분포]
  definition: 여러 특성을 함께 다루며 공분산 행렬로 상관관계를 나타내는 가우시안 분포입니다.

recommender-system:
  term: 추천 시스템
  definition: 사용자가 어떤 아이템을 좋아할지 예측하는 시스템입니다.

collaborative-filtering:
  term: 협업 필터링
  also: [행렬 분해]
  definition: 여러 사용자의 평점만으로 사용자와 아이템의 벡터를 학습해 추천하는 방법입니다.

alternating-least-squares:
  term: 교대 최소 제곱법
  definition: 사용자 벡터와 아이템 벡터를 번갈아 정확히 풀어 협업 필터링을 훈련하는 방법입니다.

cold-start:
  term: 콜드 스타트
  definition: 아직 평점이 없는 새 사용자나 새 아이템에 대해 추천하기 어려운 문제입니다.

embedding:
  term: 임베딩
  definition: 사용자나 아이템 같은 대상을 나타내도록 학습한 벡터로, 비슷한 대상끼리 가까이 놓입니다.

mean-normalization:
  term: 평균 정규화
  definition: 특성이나 아이템별 평점에서 평균을 빼 값의 중심을 0에 맞추는 것입니다.

content-based-filtering:
  term: 콘텐츠 기반 필터링
  definition: 사용자의 특성과 아이템의 특성을 맞춰 보고 추천하는 방법입니다.

stochastic-gradient-descent:
  term: 확률적 경사 하강법
  definition: 무작위로 고른 샘플 하나마다 파라미터를 업데이트하는 경사 하강법입니다.

online-learning:
  term: 온라인 학습
  definition: 샘플을 저장하지 않고 도착할 때마다 모델을 업데이트하는 학습입니다.

map-reduce:
  term: 맵리듀스
  also: [데이터 병렬화]
  definition: 데이터를 나누어 여러 작업자가 계산하게 한 뒤 결과를 합치는 방식입니다.

pipeline:
  term: 파이프라인
  definition: 각 단계의 출력이 다음 단계의 입력이 되는 시스템입니다.

optical-character-recognition:
  term: 광학 문자 인식
  definition: 이미지에서 글자를 찾아 읽는 기술입니다.

sliding-window:
  term: 슬라이딩 윈도
  also: [슬라이딩 윈도우]
  definition: 이미지 위를 조금씩 옮겨 가며 위치마다 분류기를 적용하는 창입니다.

non-maximum-suppression:
  term: 비최대 억제
  definition: 점수가 가장 높은 상자를 남기고 그와 많이 겹치는 상자를 버리기를 되풀이하는 방법입니다.

ceiling-analysis:
  term: 상한 분석
  also: [천장 분석]
  definition: 파이프라인의 단계를 차례로 정답으로 바꿔 어느 단계를 개선할 가치가 가장 큰지 알아보는 방법입니다.

reinforcement-learning:
  term: 강화 학습
  definition: 행동에 뒤따르는 보상으로부터 어떻게 행동할지 배우는 학습입니다.

return:
  term: 반환값
  also: [리턴]
  definition: 미래의 보상을 먼 것일수록 더 할인해 모두 더한 값입니다.

discount-factor:
  term: 할인율
  also: [할인 계수]
  definition: 보상이 한 단계 늦어질 때마다 곱하는 0과 1 사이의 수 γ입니다.

policy:
  term: 정책
  definition: 각 상태에서 행동을 고르는 규칙입니다.

action-value-function:
  term: 행동 가치 함수
  also: [Q 함수]
  definition: 상태 s에서 행동 a를 한 뒤 최적으로 행동할 때의 기대 반환값 Q(s, a)입니다.

bellman-equation:
  term: 벨만 방정식
  definition: 행동의 가치는 즉시 받는 보상에, 다음에 할 최선의 행동의 기대 가치를 할인해 더한 것과 같다는 식입니다.

markov-decision-process:
  term: 마르코프 결정 과정
  definition: 상태, 행동, 보상으로 이루어진 모델로, 다음에 일어날 일은 현재의 상태와 행동에만 달려 있습니다.

value-iteration:
  term: 가치 반복
  definition: 표 전체에 대해 벨만 방정식의 우변을 되풀이해 계산하여 방정식을 푸는 방법입니다.

q-learning:
  term: Q-러닝
  definition: 스텝마다 표의 값 하나를 타깃 쪽으로 옮겨 경험으로부터 Q를 배우는 방법입니다.

deep-q-learning:
  term: 심층 Q-러닝
  also: [심층 Q 학습]
  definition: 벨만 방정식으로 만든 목푯값으로 신경망이 Q를 근사하도록 훈련하는 방법입니다.

epsilon-greedy:
  term: ε-탐욕
  also: [엡실론 그리디]
  definition: 확률 ε으로 무작위 행동을 하고 그 밖에는 가장 좋아 보이는 행동을 하는 방법입니다.

experience-replay:
  term: 경험 재생
  also: [리플레이 버퍼]
  definition: 지난 경험을 저장해 두고 무작위로 뽑아 훈련하는 방법입니다.

soft-update:
  term: 소프트 업데이트
  definition: 타깃 신경망의 파라미터를 훈련 중인 파라미터 쪽으로 조금만 옮기는 방법입니다.

jupyter-notebook:
  term: 주피터 노트북
  definition: 글이 든 셀과 코드가 든 셀로 이루어져 브라우저에서 편집하고 실행하는 파일입니다.

traceback:
  term: 트레이스백
  definition: 오류가 난 위치를 보여 주고 마지막 줄에 그 이유를 적은 파이썬의 보고서입니다.

derivative:
  term: 도함수
  definition: 입력의 아주 작은 변화에 대한 출력의 변화율, 곧 접선의 기울기를 나타내는 함수입니다.

exponential-function:
  term: 지수 함수
  definition: 약 2.718인 수 e를 입력만큼 거듭제곱하는 함수로, 값이 항상 양수입니다.

logarithm:
  term: 로그
  definition: 어떤 수를 얻기 위해 밑에 붙여야 하는 지수로, 이 강좌에서 밑은 보통 e입니다.

sigma-notation:
  term: 시그마 기호
  definition: 번호의 값마다 항을 하나씩 더하라는 기호 Σ입니다.

unit-vector:
  term: 단위 벡터
  definition: 길이가 1이어서 방향만 나타내는 벡터입니다.

conditional-probability:
  term: 조건부 확률
  definition: 아는 사실에 들어맞는 경우만 놓고 본 사건의 확률입니다.

expectation:
  term: 기댓값
  definition: 확률 변수의 장기적인 평균으로, 각 값에 그 확률을 곱해 더한 값입니다.

tensorflow:
  term: TensorFlow
  also: [텐서플로, Keras, 케라스]
  search_only: [텐서플로우]
  definition: 텐서로 계산하고 그래디언트를 구해 주는 라이브러리입니다. Keras는 여기서 층을 쌓아 신경망을 만드는 도구입니다.

tensor:
  term: 텐서
  definition: 크기와 자료형을 가진 TensorFlow의 배열입니다.

dense-layer:
  term: 밀집층
  also: [완전 연결층]
  definition: 모든 유닛이 모든 입력을 받는 층입니다.

logit:
  term: 로짓
  definition: 시그모이드나 소프트맥스로 확률이 되기 전의 분류기 점수입니다.

automatic-differentiation:
  term: 자동 미분
  also: [그래디언트 테이프]
  definition: 계산의 각 단계를 기록한 뒤 연쇄 법칙을 거꾸로 적용해 도함수를 구하는 방법입니다.
