what: 측정 대상
case: 조건
result: 결과
target: 목표
missed: (미달)
setting: "측정 환경: {}."
standardized: 표준화
raw: 원래 단위
linear: 선형 커널
gaussian: 가우시안 커널
lesson_tables: 레슨
real_tables: 실제
tall_tables: 행이 많은 데이터
wide_tables: 열이 많은 데이터
independent: 독립
correlated: 강한 상관
multivariate: 다변량
tenfold_time: 행이 10배일 때의 시간
tenfold_memory: 데이터 크기 대비 최대 메모리
runs: 페이지당 코드 실행 횟수
three_languages: 사이트 전체, 세 언어
first_build: 첫 빌드
rebuild: 변경 없는 재빌드
share_of_first: 첫 빌드 대비
edit_prose: 본문 수정 반영
edit_code: 코드 수정 반영
preview: 첫 릴리스, 한 언어의 한 장
transferred: 전송량
lighthouse: Lighthouse 성능 점수
longest_scroll: 스크롤 중 가장 긴 작업
longest_jump: 제목으로 이동 중 가장 긴 작업
accuracy_gap: 정확도 열세(%p)
r2_gap: R² 열세
log_loss: 단순 추측 대비 로그 손실
first_result: 첫 결과
first_plot: 첫 그래프
