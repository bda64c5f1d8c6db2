outside-step = 每个步骤访问一个格子。
outside-cost = 未知
begin-touches = 还没有访问任何格子。
step-touch = { $times ->
    [1] 第一次访问 { $square }。
   *[other] 再次访问 { $square }：至今共 { $times } 次。
}
inspect-touched = 它被访问了 { $times } 次。
key-again = 重复访问
key-full-again = 重复访问：次数越多，颜色越暖
