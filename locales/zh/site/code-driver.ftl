code-driver-title = { $language } 需在你自己的电脑上运行
code-driver-calls = 这个测试程序的调用方式：{ $form }。
code-driver-save = 1. 把它保存为 { $file }。你的代码已包含在内。
code-driver-write = 1. 用 { $language } 把这个提纲写在你的函数旁边。
code-driver-copy = 复制测试程序
code-driver = 测试程序
code-driver-run = 2. 运行它。
code-driver-paste = 3. 把它的全部输出粘贴到这里。
code-driver-output = 测试程序的输出
code-driver-again = 显示测试程序
code-driver-no-function = 测试程序需要一个接收终点或两个格子并返回答案的函数，比如 minKnightMoves(x, y) 或 knightMoves(start, end)。编辑器中没有找到符合题目的函数。

code-output-no-header = 缺少以“knight-moves”开头的第一行输出。请粘贴测试程序的全部输出。
code-output-bad-line = 输出中的这一行与题目不符：{ $line }
code-output-too-long = 输出中的用例超过了 { $count } 个。
code-output-other-task = 这份输出属于别的题目，不是这里布置的。
code-output-ends = 输出中没有 { $target } 的那一行，也没有最后一行“end”。要么程序在那里停止了，要么输出没有粘贴完整。
