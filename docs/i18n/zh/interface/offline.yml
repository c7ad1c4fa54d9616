# Saving the course for offline use, in Getting started
title: 离线副本
offer_save: 完整的中文版课程（含搜索功能和 Python）将占用本设备 {size} MB 的空间。
offer_add: 已保存：{languages}。添加中文版还需 {size} MB 的空间。
offer_resume: 副本尚不完整，暂时不能离线使用，还差 {size} MB。
transfer: 如果服务器压缩传输，下载量约为 {packed} MB，否则为 {size} MB。
save: 保存离线副本（{size} MB）
add: 添加中文版（{size} MB）
resume: 继续保存（{size} MB）
saving: 正在保存，完成之前请不要关闭本页。
amount: 已完成 {loaded} MB，共 {size} MB
stop: 停止
saved: 已保存离线副本：{languages}（{size} MB）。无论有没有网络，照常打开本站即可。
kept: 此浏览器已同意不自动清除副本。
not_kept: 存储空间不足或长期未访问时，浏览器可能清除副本。出行前请回到本页，确认副本还在。
remove: 删除离线副本
removing: 正在删除副本……
retry: 重试

# What has just happened
removed: 副本已删除。你的代码、答题记录和文件都还在。
stopped: 已停止保存，下载好的部分仍然保留。
lost: 保存尚未完成，网络就断开了。下载好的部分仍然保留，重试时会接着下载。
full: 存储空间不足，未能保存。请清理设备空间后重试。无痕窗口的可用空间很小。
mismatch: 服务器发来的文件与预期不符，保存已停止。网站可能正在更新，请过几分钟再试。
unreachable: 无法连接到本站。请联网后再保存。
gone: 该地址不提供离线副本。
preview: 实时预览（mkdocs serve）要始终显示最新的修改，因此不能保存。正式发布的网站和用离线压缩包启动的网站可以保存。
unsupported: 当前无法保存课程。网址必须以 https:// 开头，或是本机地址 localhost；浏览器须为较新版本，并允许网站存储数据。无痕窗口可能不支持。

# At the foot of any page
notice_updated: 课程的新版本已就绪。
notice_full: 存储空间不足，无法保存课程的新版本。请清理空间，或删除副本后在线阅读。
notice_mismatch: 课程的新版本暂时未能保存。如需立即阅读，请删除副本。
notice_gone: 该地址已不再提供本课程，你正在阅读保存的副本。
reload: 刷新
dismiss: 关闭

# In place of a page that is not saved
absent_title: 离线时无法查看
absent: 无法连接到本站，而离线副本中没有这个页面或文件。各语言需分别保存，电子书不在副本之中。
absent_saved: 本设备已保存：{links}
back: 返回
