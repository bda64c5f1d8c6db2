page-title = knight-moves：一步步看懂图搜索
page-heading = 马走到某个格子最少要几步？
page-language = 页面语言
page-language-name = 中文
page-code = 你的代码
page-lesson = 课程
page-share = 分享
page-export = 导出图片
page-chart = 工作量图表
close = 关闭

## Share

share = 分享当前画面
share-shape = 形式
share-shape-app = 完整应用
share-shape-figure = 插图
share-shape-loop = 循环播放
share-exercise = 练习
share-exercise-watch = 无
share-exercise-predict = 预测下一步
share-exercise-solve = 自己来走
share-lock = 锁定题目
share-names = 询问每位学生的名字
share-names-vary = 名字决定题目，并写在结果中。
share-names-same = 这里所有人的题目都相同，名字只写在结果中。换一个更远的终点或另一种搜索，可选的题目会更多。
share-preview = 预览
share-link = 链接
share-element = 元素代码
share-iframe = iframe 代码
share-copy-link = 复制链接
share-copy-element = 复制元素代码
share-copy-iframe = 复制 iframe 代码
share-copy-failed = 已选中，请手动复制
share-local-link = 这个页面是你电脑上的文件，所以链接只在本机有效。
share-needs-file = 请把文件 { $files } 放在你的页面旁边。
share-too-long = 这个链接有 { $length } 个字符，而许多服务器会拒绝超过约 { $limit } 个字符的链接。请改为分享文件或元素代码。
share-file = 单个文件
share-file-note = 整个页面，打开即是当前画面，可离线使用。
share-download = 下载 HTML

## Export

export = 导出
export-step = 当前步骤
export-step-note = PNG 足够清晰，可以铺满幻灯片。SVG 保留真正的图形和文字。
export-png = 保存 PNG
export-svg = 保存 SVG
export-run = 整个过程
export-run-note = 超过 { $frames } 个步骤时会抽样。
export-run-exercise = 练习期间不可用。
export-gif = 保存 GIF
export-progress = GIF 进度
cancel = 取消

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
