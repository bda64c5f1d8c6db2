share = 分享当前画面
share-tab-page = 网页
share-tab-pictures = 图片
share-tab-homework = 作业

## The figure's editor

share-shape = 形式
share-shape-app = 完整应用
share-shape-figure = 插图
share-shape-loop = 循环播放
share-preview = 预览
share-crop = 裁剪
share-crop-reset = 取消裁剪
share-crop-how = 拖动棋盘即可移动。
share-range = 范围
share-range-first = 起始步骤
share-range-last = 结束步骤
share-range-span = { $start }–{ $end }
share-captions = 说明文字
share-caption-at = 步骤 { $step } 的说明文字
share-caption-step = 步骤 { $step }
share-walkthrough = 每按一次跳到下一条
share-searches = 搜索
share-parts = 显示
share-part-board = 棋盘
share-part-title = 标题
share-part-counts = 计数
share-part-axes = 坐标轴
share-part-narration = 解说
share-part-legend = 图例
share-part-cost = 对比
share-part-structure = 数据结构
share-part-moves = 尝试的走法
share-part-tree = 树
share-part-code = 代码

## Links, snippets and files

share-link = 链接
share-element = 元素代码
share-iframe = iframe 代码
share-copy-link = 复制链接
share-copy-element = 复制元素代码
share-copy-iframe = 复制 iframe 代码
share-copy-failed = 已选中，请手动复制
share-local-link = 这个页面在你自己的电脑或局域网上，所以链接只在这里有效。
share-too-long = 这个链接有 { $length } 个字符，邮件或聊天软件可能会把它截断。请改为分享文件或元素代码。
share-needs-file = 请把文件 { $file } 放在你的页面旁边。
share-script-optional = 它会从本站加载 { $file }，你也可以自己托管一份。
share-download-script = 下载脚本
share-file-note = 下载的文件打开即是当前画面，可离线使用。
share-download = 下载 HTML
share-captions-note = 说明文字包含在元素代码和 HTML 文件中，链接无法携带。
share-fallback = 这幅交互式插图需要 JavaScript。

## Pictures

export-content = 内容
export-content-board = 仅棋盘
export-content-structure = 棋盘和数据结构
export-content-whole = 整个画面
export-all = 全部
export-theme = 主题
export-theme-light = 浅色
export-theme-dark = 深色
export-step = 当前步骤
export-step-note = 每张图片都能铺满 16:9 的幻灯片。SVG 保留真正的图形和文字。
export-png = 保存 PNG
export-svg = 保存 SVG
export-series = 一组编号图片
export-zip = 保存整组
export-each = 每张图片对应一个
export-each-step = 步骤
export-each-level = 层
export-each-caption = 说明文字
export-series-note = 一个包含 { $count } 张 PNG 的 zip 文件，最多 { $limit } 张。
export-series-too-many = 超过了 { $limit } 张图片。请缩小范围，或改为每层一张。
export-run = 动画
export-run-note = 范围超过 { $frames } 个步骤时会抽样。
export-gif = 保存 GIF
export-exercise = 练习期间只能保存当前步骤。
export-progress = 正在生成文件
export-failed = 浏览器无法生成这个文件。
cancel = 取消

## Homework

share-exercise = 练习
share-exercise-predict = 预测下一步
share-exercise-solve = 自己来走
share-lock = 锁定题目
share-names = 询问每位学生的名字
share-names-vary = 名字决定题目，并写在结果中。
share-names-same = 这里所有人的题目都相同，名字只写在结果中。换一个更远的终点或另一种搜索，可选的题目会更多。
share-names-label = 名字会写在结果中。
share-scorm = 成绩直接进入成绩册
share-scorm-download = 下载 SCORM 课件包
share-scorm-note = 把这个 SCORM 1.2 压缩包上传到 Moodle 等学习平台。平台知道每位学生是谁，所以无需输入名字，进度和成绩也由平台保存。题目始终是锁定的。
share-scorm-title = { $exercise }：{ $question }
share-no-questions = 这些搜索没有可以提问的步骤。请换一个终点或另一种搜索。
