# The button that leaves each colour scheme
leave_default: 切换到深色模式
leave_slate: 切换到浅色模式

# The 404 page
not_found: 该地址没有页面。{link}
go_home: 返回首页

# The footer's link to the offline copy
offline: 离线学习
