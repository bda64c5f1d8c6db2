page-title = knight-moves：一步步看懂图搜索
page-heading = 马走到某个格子最少要几步？
page-language = 页面语言
page-language-name = 中文
page-searches = 搜索
page-code = 你的代码
page-lesson = 课程
page-share = 分享
close = 关闭

## The chart

chart-about = 马在无障碍棋盘上的工作量（对数刻度），终点沿对角线最远 100 步。
chart-numbers = 图表数据
chart-moves = 步数
chart-refused = 已拒绝
chart-longer = { $name }（路径较长）
