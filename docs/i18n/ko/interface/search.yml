search: 검색
clear: 지우기
results: 검색 결과
start: 주제, 함수 이름, 주차, 오류 메시지를 입력하십시오
loading: 색인을 불러오는 중입니다…
failed: 검색을 불러오지 못했습니다. 연결을 확인한 뒤 Enter 키를 눌러 다시 시도하십시오.
none: 검색 결과가 없습니다. 단어를 줄이거나 바꿔 보십시오.
one: 검색 결과 1개
many: 검색 결과 {n}개
best: 검색 결과 {n}개 중 상위 {shown}개
