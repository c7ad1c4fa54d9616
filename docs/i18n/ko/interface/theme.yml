# The button that leaves each colour scheme
leave_default: 어두운 화면으로 전환
leave_slate: 밝은 화면으로 전환

# The 404 page
not_found: 이 주소에는 페이지가 없습니다. {link}
go_home: 첫 페이지로 가기

# The footer's link to the offline copy
offline: 오프라인으로 공부하기
