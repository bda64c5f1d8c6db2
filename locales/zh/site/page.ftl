page-title = knight-moves：一步步看懂图搜索
page-heading = 马走到某个格子最少要几步？
page-language = 页面语言
page-language-name = 中文
page-searches = 搜索
page-code = 你的代码
page-lesson = 课程
page-share = 分享
page-chart = 工作量图表
close = 关闭

## The chart

chart = 工作量如何随距离增长
chart-about =
    马在无障碍棋盘上走向对角线上的终点时的工作量，窗口{ $window ->
        [on] 打开
       *[off] 关闭
    }，备忘录{ $memo ->
        [on] 打开
       *[off] 关闭
    }。纵轴为对数刻度。这两个开关在“比较各种搜索”中。
chart-numbers = 图表数据
chart-moves = 步数
chart-distance = 距离（步）
chart-work = 工作量：{ $units }
chart-unit-squares = 扩展的格子数
chart-unit-calls = 调用次数
chart-unit-steps = 公式的步骤数
chart-refused = 已拒绝
chart-longer = { $name }（路径较长）
