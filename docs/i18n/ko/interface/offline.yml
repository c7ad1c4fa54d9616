# Saving the course for offline use, in Getting started
title: 오프라인 사본
offer_save: 검색 기능과 파이썬을 포함한 한국어판 전체를 저장하면 이 기기에서 {size} MB를 차지합니다.
offer_add: "지금 저장된 언어: {languages}. 한국어판을 추가하면 이 기기에서 {size} MB를 더 차지합니다."
offer_resume: 저장이 끝나지 않아 아직 오프라인으로 쓸 수 없습니다. {size} MB가 남았습니다.
transfer: 내려받는 양은 서버가 압축해서 보내면 약 {packed} MB, 압축하지 않으면 {size} MB입니다.
save: 오프라인용으로 저장 ({size} MB)
add: 한국어판 추가 ({size} MB)
resume: 이어서 저장 ({size} MB)
saving: 저장하고 있습니다. 끝날 때까지 이 페이지를 열어 두십시오.
amount: "{size} MB 중 {loaded} MB"
stop: 중지
saved: "오프라인용으로 저장했습니다: {languages} ({size} MB). 네트워크가 없어도 평소처럼 이 사이트를 열면 됩니다."
kept: 이 브라우저는 사본을 임의로 지우지 않도록 설정되어 있습니다.
not_kept: 저장 공간이 부족하거나 오랫동안 방문하지 않으면 브라우저가 사본을 지울 수 있습니다. 오프라인으로 쓰기 전에 여기서 확인하십시오.
remove: 오프라인 사본 삭제
removing: 사본을 삭제하고 있습니다…
retry: 다시 시도

# What has just happened
removed: 사본을 삭제했습니다. 작성한 코드와 답, 파일은 그대로 있습니다.
stopped: 저장을 중지했습니다. 이미 받은 부분은 남아 있습니다.
lost: 저장이 끝나기 전에 연결이 끊겼습니다. 이미 받은 부분은 남아 있으므로 다시 시도하면 이어서 받습니다.
full: 공간이 부족해 저장하지 못했습니다. 기기의 저장 공간을 확보한 뒤 다시 시도하십시오. 시크릿 창에서는 쓸 수 있는 공간이 매우 적습니다.
mismatch: 서버에서 받은 파일이 예상과 달라 저장을 멈췄습니다. 사이트가 업데이트되는 중일 수 있으니 몇 분 뒤에 다시 시도하십시오.
unreachable: 사이트에 연결할 수 없습니다. 저장하려면 네트워크가 필요합니다.
gone: 이 주소에서는 오프라인 사본을 제공하지 않습니다.
preview: 실시간 미리 보기(mkdocs serve)는 수정한 내용을 항상 보여 주어야 하므로 저장할 수 없습니다. 게시된 사이트나 오프라인용 압축 파일로 띄운 사이트는 저장할 수 있습니다.
unsupported: 여기서는 저장할 수 없습니다. 주소가 https://로 시작하거나 localhost여야 하고, 사이트의 데이터 저장을 허용하는 최신 브라우저가 필요합니다. 시크릿 창에서는 안 될 수 있습니다.

# At the foot of any page
notice_updated: 교재의 새 버전이 준비되었습니다.
notice_full: 공간이 부족해 새 버전을 저장하지 못했습니다. 저장 공간을 확보하거나, 사본을 삭제하고 온라인으로 읽으십시오.
notice_mismatch: 새 버전을 아직 저장하지 못했습니다. 새 버전을 바로 읽으려면 사본을 삭제하십시오.
notice_gone: 이 주소에서는 더 이상 교재를 제공하지 않습니다. 지금 보는 것은 저장된 사본입니다.
reload: 새로 고침
dismiss: 닫기

# In place of a page that is not saved
absent_title: 오프라인에서는 볼 수 없습니다
absent: 사이트에 연결할 수 없고, 이 페이지나 파일은 오프라인 사본에 없습니다. 사본은 언어마다 따로 저장하며, 책(PDF, EPUB)은 들어 있지 않습니다.
absent_saved: "이 기기에 저장된 언어: {links}"
back: 뒤로 가기
