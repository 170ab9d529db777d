### Simplified Chinese. The translation is model-made.
###
### Battleship 海战棋; board 棋盘; cell 格子, counted in 格; sea 海域; fleet 舰队; ship 船, as a label 舰船
### miss 未中; hit 命中 (击中 before a ship); sunk 击沉; wreck 沉船; afloat 未沉; touch 相邻
### fire 开火; a shot 炮 (第 5 炮, 用了 40 炮); volley and salvo 齐射; turn 回合; a game 对局, counted in 局
### place a fleet 布阵; place a ship 摆放; shared board 共用棋盘; house rules 自定义规则; seat 座位
### review 复盘; inaccuracy 小失误; mistake 失误; blunder 严重失误; accuracy 准确率; rating 等级分
### advisor 参谋; odds 概率; hint 提示; lesson 课程; drill 习题; daily 每日挑战; streak 连胜
### resign 认输; rematch 再来一局, as a label or typed 再战; claim 判胜; forfeit 犯规; call off 取消
### Levels: 随机, 简单, 普通, 困难, 专家, 旗鼓相当
###
### Sources: Chinese Wikipedia, “海战 (游戏)”, and “海战棋的基本规则” (jydfmetal.cn), for the game, the
### ships and the results; Lichess's zh-CN site.xml for 认输 and the scale of three grades, which it
### calls 轻微失误, 错误 and 严重错误. The other terms are from the model's own knowledge.
###
### A space stands between Chinese and a number, a cell or a Latin word, but not beside a name.
### A word to type is in “ ”.

## The language

language-name = 简体中文
language-tag = zh-Hans

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

ship = { $id ->
    [Carrier] 航空母舰
    [Battleship] 战列舰
    [Cruiser] 巡洋舰
    [Submarine] 潜艇
    [Destroyer] 驱逐舰
    [Patrol-Boat] 巡逻艇
    [Small-Battleship] 小型战舰
    [Medium-Battleship] 中型战舰
    [Large-Battleship] 大型战舰
   *[other] { $name }
}
weapon = { $id ->
    [Bomb] 炸弹
    [Missile] 导弹
    [Torpedo] 鱼雷
   *[other] { $name }
}
# Not 玩家 1: a sentence puts no space after a name.
player = { $id ->
    [Computer] 电脑
    [Player] 玩家
    [Player-1] 一号玩家
    [Player-2] 二号玩家
   *[other] { $name }
}
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = 帮助, ？
typed-quit = 退出, 离开
typed-resign = 认输, 投降
typed-board = 棋盘
typed-boards-on = 显示棋盘, 打开棋盘
typed-boards-off = 隐藏棋盘, 关闭棋盘
typed-ships = 舰船, 舰队
typed-shots = 记录
typed-hint = 提示
typed-undo = 撤销, 撤消
typed-random = 随机, 随机布阵, 随机摆放, 自动布阵

## Typed in a game

# Chinese programs ask (y/N) too, and a letter needs no input method.
typed-yes = y, 是, 是的, 好, 要, 确定, 确认, 好的, 对
typed-no = n, 否, 不, 不是, 不要, 不用, 不了
typed-last = 上局, 上一局, 上次
typed-review = 复盘
typed-rematch = 再战, 再来一局, 再来, 重赛
typed-accept = 接受, 同意
typed-decline = 拒绝
typed-withdraw = 收回
typed-claim = 判胜, 申请判胜
typed-links = 链接
typed-lockout = 锁定
typed-say = 说
typed-move = 移动
typed-place = 摆放, 放置

## Typed in a review or a lesson

typed-next = 继续, 下一步, 下一题, 下一炮
typed-back = 返回, 上一步, 后退
typed-summary = 总结
typed-figures = 数据
typed-other = 对方, 对手
typed-mistake = 失误
typed-try = 重试, 再试
typed-odds = 概率
typed-show = 答案, 看答案

## Typed to the advisor

typed-any-order = 不按顺序, 任意顺序, 乱序
typed-in-order = 按顺序, 顺序
typed-change = 修改, 更改
typed-clear = 清除
typed-expert = 专家
typed-volley = 齐射

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

typed-miss = 未中, 未命中, 未击中, 没中, 没打中, 没击中, 没命中, 打空, 不中, 落空, 空
typed-hit = 命中, 击中, 打中, 中了, 中
typed-sunk = 击沉, 沉没, 打沉, 沉了, 沉

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = 横, 横放, 横向, 横着, 横着放, 水平
typed-vertical = 竖, 竖放, 竖向, 竖着, 竖着放, 竖直, 纵, 纵向, 垂直
typed-right = 向右, 往右, 右
typed-left = 向左, 往左, 左
typed-down = 向下, 往下, 下
typed-up = 向上, 往上, 上

## Typed between other words, and passed over

typed-around-a-ship = 了, 的, 我的, 你的, 一艘, 船, 长, 长度, 格, 和, 是
typed-around-a-weapon = 发射, 使用, 用, 向, 朝, 在, 从, 方向
typed-to = 到, 至
typed-from = 从

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = 航空母舰, 航母
typed-Battleship = 战列舰, 战舰
typed-Cruiser = 巡洋舰
typed-Submarine = 潜艇, 潜水艇
typed-Destroyer = 驱逐舰
typed-Patrol-Boat = 巡逻艇, 巡逻船
typed-Small-Battleship = 小型战舰, 小战舰, 小型战列舰
typed-Medium-Battleship = 中型战舰, 中战舰, 中型战列舰
typed-Large-Battleship = 大型战舰, 大战舰, 大型战列舰
typed-Bomb = 炸弹
typed-Missile = 导弹
typed-Torpedo = 鱼雷

## Lists and figures

full-stop = 。
figure-group-mark = ,
figure-decimal-mark = .
date = { $year }-{ $month }-{ $day }
list-separator = 、
# Not 和: an item may start or end with a figure, which would need a space beside it.
list-and = { $most }、{ $last }
percent = { $figure }%
duration = { $unit ->
    [day] { $count } 天
    [hour] { $count } 小时
    [minute] { $count } 分钟
   *[second] { $count } 秒
}
other-error = { $cause }

## Cells

cell-range = 列从 { $left } 到 { $right }，行从 { $top } 到 { $bottom }
cell-form = { $notation ->
   *[letters] 列字母加行号
    [xy] 先列后行的 x y 坐标
    [row-col] 先行后列的 x y 坐标
    [row-letters] 行字母加列号
    [cyrillic] 列的西里尔字母加行号
}
cell-missing = 还没有指定格子。请输入{ $form }，如 { $example }。
cell-unreadable = “{ $text }”不是格子。请输入{ $form }，如 { $example }。
cell-off-board = { $text } 在棋盘外：{ $range }。请输入一个格子，如 { $example }。
cell-latin-letter = “{ $letter }”是拉丁字母，而坐标用的是西里尔字母。请输入{ $form }，如 { $example }。
cell-cyrillic-letter = “{ $letter }”是西里尔字母，只能用于西里尔坐标（--coords cyrillic）。请输入{ $form }，如 { $example }。

## A move that is refused

move-game-over = 对局已经结束
move-out-of-turn = 现在轮到对方
move-wrong-count = 这回合要打 { $due } 炮，不是 { $given } 炮
move-off-board = 这一格在棋盘外：{ $range }
move-already-fired = { $cell } 已经打过了
move-known-water = { $cell } 挨着沉船，肯定没有船
move-twice-in-volley = 这轮齐射里 { $cell } 出现了两次
move-island = { $cell } 是岛屿，不会有船
move-no-such-weapon = 没有叫“{ $name }”的武器
move-used-up = 你的{ $weapon }用完了
move-charging = { $weapon }还没就绪：要再打 { $turns } 个普通回合
move-not-from-an-edge = { $weapon }必须从棋盘边上出发，朝对面前进
move-nothing-in-reach = { $weapon }在那里打不到新的格子

## A ship or a fleet that is refused

fleet-misspelt-ship = 没有叫“{ $name }”的船，你是指{ $nearest }吗？
fleet-unknown-ship = 没有叫“{ $name }”的船，只有{ $ships }
fleet-too-many = 舰队里只有 { $count } 艘{ $ship }，已经摆好了
fleet-off-board = { $ship }会超出棋盘：它长 { $size } 格，而棋盘的{ $range }
fleet-partly-off-board = { $ship }会有一部分超出棋盘：{ $range }
fleet-on-island = { $ship }会压到 { $cell } 的岛屿
fleet-wrong-shape = 这些格子不是{ $ship }的形状
fleet-overlap = { $ship }和{ $other }在 { $cell } 重叠了
fleet-touch = { $ship }和{ $other }在 { $cell } 挨上了，船与船不能相邻，角碰角也不行
fleet-missing = 舰队还缺：{ $ships }
fleet-dead-end = 照现在的摆法，剩下的船放不下了

## Refusals

refusal-unreadable = 服务器无法读取这条消息：{ $cause }
refusal-too-large = 一条消息不能超过 { $kibibytes } KiB
refusal-other-version = 页面和服务器的版本不一致，请刷新页面
refusal-wrong-token = 你不是这一局的玩家
refusal-withdrawn-token = 这一局已被另一台设备锁定；想在这里玩，请从那台设备获取新链接
refusal-seat-taken = 这一局已经有两位玩家了
refusal-stale = 消息发出后，局面已经变了
refusal-unfinished = 要等对局结束后才可以
refusal-called-off = 这一局已经取消
refusal-not-begun = 对局还没开始
refusal-begun = 对局已经开始，不能取消了
refusal-bad-token = 新令牌必须是 64 个十六进制字符，而且没有用过
refusal-clock = 只有和朋友联机时才能计时
refusal-claim = 只有对方很久没有行动时，才能申请判胜
refusal-rematch-agreed = 已经说好再来一局了
refusal-daily-rematch = 每日挑战不能再来一局
refusal-hint-between-friends = 和朋友联机时没有提示
refusal-hint-out-of-turn = 轮到你时才能看提示
refusal-shared-fleet = 共用棋盘不需要布阵
refusal-placed = 你已经布好阵了
refusal-resume-finished = 那一局已经结束
refusal-resume-program = 和程序的对局只能在终端里继续

## Events. $who is "you" or "other", and $name is that player's.

event-opened = 海战棋，规则：{ $rules }。
event-opened-with-friend = { $present ->
   *[yes] 你的对手是{ $name }。
    [no] 你的对手是{ $name }，现在不在线。
}
event-joined = { $name }加入了。
event-away = { $name }不在线。
event-back = { $name }上线了。
event-placed = { $who ->
    [you] 你已布好阵。
   *[other] { $name }准备好了。
}
event-begun = 对局开始。
event-said = { $who ->
    [you] 你说：{ $phrase }
   *[other] { $name }说：{ $phrase }
}
event-rematch-offered = { $who ->
    [you] 你邀请对方再来一局。
   *[other] { $name }邀请你再来一局。
}
event-rematch-withdrawn = { $who ->
    [you] 你收回了邀请。
   *[other] { $name }收回了邀请。
}
event-rematch-declined = { $who ->
    [you] 你拒绝了再战邀请。
   *[other] { $name }拒绝了再战邀请。
}
event-rematch-begun = 新的一局开始了。
event-called-off = 还没开火，这一局就取消了。
event-left = { $who ->
    [you] 你取消了这一局。
   *[other] { $name }在开火前离开了。
}
event-placed-late = { $who ->
    [you] 你没有按时布好阵，这一局取消了。
   *[other] { $name }没有按时布好阵，这一局取消了。
}
event-both-placed-late = 双方都没有按时布好阵，这一局取消了。

## Phrases

phrase-hello = 你好！
phrase-good-luck = 祝你好运！
phrase-good-shot = 打得真准！
phrase-close = 好险！
phrase-back-soon = 马上回来。
phrase-must-go = 我得走了。
phrase-good-game = 这局真精彩！
phrase-thanks = 谢谢！

## Shots

shot-yours = 你向 { $cell } 开火：{ $result }。
shot-theirs = { $name }向 { $cell } 开火：{ $result }。
shot-and-wreck = { $shot }沉船位于 { $start } 到 { $end }。
shot-and-shaped-wreck = { $shot }沉船位于 { $cells }。
shot-result-miss = 未中
shot-result-hit = 命中
shot-result-hit-ship = { $yours ->
    [yes] 击中你的{ $ship }
   *[no] 击中{ $ship }
}
shot-result-sunk = 命中，击沉一艘船
shot-result-sunk-ship = { $yours ->
    [yes] 命中，你的{ $ship }被击沉
   *[no] 命中，击沉{ $ship }
}
shot-result-repeat = { $volleys ->
    [yes] 这里打过了，这一炮作废
   *[no] 这里打过了，这回合作废
}
terminal-volley = { $who ->
    [you] 你：{ $results }。
   *[other] { $name }：{ $results }。
}
volley-result = { $outcome ->
    [sunk] { $cell } 击沉
    [repeat] { $cell } 重复
   *[hit] { $cell } 命中
}
volley-result-ship = { volley-result }{ $ship }
volley-result-wreck = { $result }（{ $start } 到 { $end }）
volley-result-shaped-wreck = { $result }（位于 { $cells }）
volley-misses = { $count } 格未中

## Weapons. $strike is the first of these.

# It holds the verb, since the aim comes before that. A sentence with $strike adds none.
strike = { $way ->
   *[at] 向 { $cell } 发射{ $weapon }
    [turned] 向 { $cell } 发射{ $weapon }（方向 { $orientation }）
    [right] 从 { $cell } 向右发射{ $weapon }
    [left] 从 { $cell } 向左发射{ $weapon }
    [down] 从 { $cell } 向下发射{ $weapon }
    [up] 从 { $cell } 向上发射{ $weapon }
}
strike-fired = { $who ->
    [you] 你{ $strike }：{ $results }。
   *[other] { $name }{ $strike }：{ $results }。
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon }（{ $count } 枚）
}
terminal-weapons-of = { $who ->
    [you] 你的武器
   *[other] { $name }的武器
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of }已就绪：{ $weapons }。
   *[other] { terminal-weapons-of }再过 { $turns } 回合就绪：{ $weapons }。
}
terminal-weapons-none-left = { terminal-weapons-of }用完了。
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = 输入武器名和格子就能发射，如：{ $examples }。

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] 你赢了
    [quoted] “{ $name }”赢了
   *[other] { $name }赢了
}
# Not 对手: to the loser, that would be the winner.
game-over-result = { $how ->
    [resignation] { game-over-winner }（另一方认输）
    [forfeit] { game-over-winner }（另一方犯规）
    [time] { game-over-winner }（另一方超时）
    [abandonment] { game-over-winner }（另一方弃赛）
   *[play] { game-over-winner }
}
game-over-shots = { $shots } 炮
game-over = { $how ->
    [play] 对局结束：{ game-over-result }，用了 { game-over-shots }。
   *[other] 对局结束：{ game-over-result }，一共打了 { game-over-shots }。
}
game-over-on-points = 对局结束：{ game-over-result }，{ $high } 比 { $low }。
game-over-draw = 对局结束：平局，{ $score } 比 { $score }。
game-over-alone = 对局结束：你打了 { game-over-shots }后认输。
terminal-forfeit = { $name }犯规判负：{ $fault }

## How things stand

status-none = 无
status-fleet-title = { $who ->
    [you] 你的舰队
   *[other] { $name }的舰队
}
status-span = { $size ->
    [1] { $start }
   *[other] { $start } 到 { $end }
}
status-ship-position = { $ship }（{ status-span }）
status-shaped-span = 位于 { $cells }
status-shaped-ship-position = { $ship }（位于 { $cells }）
status-class = { $count ->
    [1] { $ship }（{ $size } 格）
   *[other] { $ship }（{ $size } 格，{ $count } 艘）
}
status-points = { $points } 分
status-class-with-points = { $count ->
    [1] { $ship }（{ $size } 格，{ status-points }）
   *[other] { $ship }（{ $size } 格，{ $count } 艘，每艘 { status-points }）
}
status-still-to-sink = 还要击沉：{ $ships }。
status-fleet-to-sink = 击沉时不会告知。要击沉的舰队：{ $ships }。
status-hits = 命中：{ $cells }。
status-misses = 未中：{ $cells }。
status-wrecks = 沉船：{ $wrecks }。
status-water = 沉船旁没有船的格子：{ $cells }。
status-islands = 岛屿：{ $cells }。
status-alone = 已打 { $shots } 炮，还剩 { $left } 艘船。
terminal-status-hits-on-you = 对方命中：{ $cells }。
terminal-status-misses-on-you = 对方未中：{ $cells }。
terminal-status-score = { $who ->
    [you] 你 { $score } 分
   *[other] { $name } { $score } 分
}
terminal-status-scores = 比分：{ $scores }。
terminal-status-ship-worth = { $ship } { $points } 分
terminal-status-worth = 击沉得分：{ $ships }。
terminal-status-ships-left = 还剩 { $left } 艘船。
terminal-status-afloat = 你还有 { $afloat } 艘船。
terminal-status-both-afloat = 你还有 { $afloat } 艘船，{ $name }还有 { $left } 艘。
terminal-status-own-ship-sunk = 你的{ $position }已被击沉。
terminal-status-own-ship = { $hits ->
    [0] 你的{ $position }完好无损。
   *[other] 你的{ $position }中了 { $hits } 炮。
}
terminal-status-hidden-fleet = 隐藏的舰队：{ $ships }。
terminal-status-fleet = { $title }：{ $ships }。

## Help. The words in the first column are typed as they stand.

terminal-help-cell = 格子用{ $form }表示，如 { $example }；{ $range }。
terminal-help-name =
    输入名字，不想起名就直接按 Enter。
    { terminal-help-give-up }
terminal-help-give-up = 输入“认输”放弃这一局，输入“退出”离开。
terminal-help-hand-over = 什么都不输入，直接按 Enter，就会开始你的回合并显示你的船。
terminal-help-leaving =
    {"  "}认输        放弃这一局
    {"  "}退出        离开游戏
terminal-help-sequel = { $rematch ->
    [yes] 输入“复盘”看看每一炮的得失，或输入“再战”再来一局。
   *[no] 输入“复盘”看看每一炮的得失。
}
terminal-help-placing =
    先输入船名或它的符号，再输入起点格，最后输入 H 或 V。
    可以分几次输入，也可以用空格隔开写成一行，如“{ $ship } { $corner } H”。
    H 或 V 也可以换成船的终点格。
    { $cells }
    H 表示从起点向右，V 表示向下。
terminal-help-placing-commands =
    {"  "}撤销        撤销上一步
    {"  "}随机        随机摆放剩下的船
    {"  "}上局        再战时，沿用上一局的摆法
    {"  "}移动 船名   移动摆好的船；写船名或它所在的一格都行
    {"  "}舰船        列出你的船都在哪里
terminal-help-placing-bent =
    船如果不是直线形的，起点就是它最上一行最左边的格子。
    H 是图上画的样子，V、R180、R270 依次再顺时针转 90 度。
    M0、M90、M180、M270 是它的镜像，转法相同。
    也可以列出它的每一格，这样就不用写起点和 H、V 了。
terminal-help-marks = { $touching ->
   *[yes] 棋盘上，{ $hit } 是命中，{ $miss } 是未中。
    [no] 棋盘上，{ $hit } 是命中，{ $miss } 是未中，~ 是沉船旁没有船的格子。
}
terminal-help-wrecks = 船被击沉后会显示出来，每一格都标上 { $glyph }。
terminal-help-islands = 岛屿用 ^ 表示，上面没有船，也不能向它开火。
terminal-help-weapons = { $turns ->
    [0] 用一次武器要占一整个回合。
   *[other] 用一次武器要占一整个回合，用之前还要先打 { $turns } 个普通回合。
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } 能打到 { $cells }
   *[other] {"  "}{ terminal-weapon-typed } 能打到 { $cells }；要旋转就加上 { $turns } 之一
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } 从边上这一格向里前进，一命中就停下
terminal-help-volleys =
    一轮齐射可以写成一行，也可以每次输入几格。
      撤销        撤销最后瞄准的一格
terminal-help-hint = {"  "}提示        告诉你打哪里最好，这一局会记为用过提示
terminal-help-status =
    {"  "}舰船        列出还没沉的船
    {"  "}记录        用文字列出命中和未中的格子

## Placing a fleet by typing

terminal-place-which-ship = 摆哪艘船？
terminal-place-start = { $ship }的起点格（{ $form }）：
terminal-place-orientation = 方向（H 向右，V 向下）：
terminal-place-turn = 方向（{ $turns }）：
terminal-place-shortcuts = { $last ->
    [yes] 输入“随机”自动布阵，输入“上局”沿用上一局的摆法
   *[no] 输入“随机”自动布阵
}
terminal-place-left = 还要摆：{ $ships }。
terminal-place-placed = 已摆好：{ $ships }。
terminal-place-moved = 已移动：{ $ships }。
terminal-place-taken-back = 已撤销：{ $ships }。
terminal-place-taken-back-nothing = 已撤销一步，那一步什么也没改变。
terminal-place-nothing-to-undo = 没有可以撤销的步骤。
terminal-place-not-firing = 现在还不能开火。
terminal-place-already = { $count ->
    [1] { $ship }已经摆好了。要移动它，请输入“移动 { $ship }”。
   *[other] { $ship }都已经摆好了。要移动，请输入“移动 { $ship }”。
}
terminal-place-no-last-fleet = 只有再战时才能沿用上一局的摆法。
terminal-place-dead-end = 照现在的摆法，剩下的船放不下了。请输入“撤销”，或输入“移动”加船名。
terminal-place-no-ship-at = { $cell } 上没有你的船。
terminal-place-none-yet = 还没有摆放{ $ship }。
terminal-place-which-one = 是哪一艘{ $ship }？请写出它所在的一格，如“移动 { $cell }”。
terminal-place-not-straight = { $ship }要占一条直线上的 { $size } 格。
terminal-place-h-or-v = 向右横放请输入 H，向下竖放请输入 V。
terminal-place-which-turn = { $ship }不是直线形的。请在起点格后输入 { $turns } 之一。
terminal-place-wrong-shape = { $ship }占 { $size } 格，形状如 { $cells }。请列出它的每一格，或输入起点格加 { $turns } 之一。
terminal-shape-in-words = { $ship }的形状如 { $cells }，朝向不限。
terminal-shape-turns = { $ship }（@ 是起点格）
terminal-place-name-first = 请先输入船名，如“{ $ship }”，或输入“随机”。

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] 请开火
       *[other] 请打 { $left } 炮
    }
   *[other] { $left ->
        [1] 请打最后一炮
       *[other] 请再打 { $left } 炮
    }
}
terminal-aim-question = { $who ->
    [you] { terminal-aim-shots }（{ $form }）：
   *[other] { $name }，{ terminal-aim-shots }（{ $form }）：
}
terminal-aim-fleets-placed = 已经布好阵了。{ $cells }
terminal-aim-nothing-to-undo = 没有可以撤销的：打出去的炮收不回来。
terminal-aim-weapon-where = 还要写上打哪里，如“{ $weapon } { $cell }”。
terminal-aim-weapon-which-way = 从角上出发有两个方向。横着走请输入“{ $weapon } { $cell } H”，竖着走请输入“{ $weapon } { $cell } V”。
terminal-aim-weapon-in-a-volley = 用武器要占一整个回合。请先输入“撤销”，取消已经瞄准的格子。
terminal-aim-taken-back = 已撤销：{ $cell }。

## Two people at one terminal

terminal-name-question = 第 { $number } 位玩家，你的名字：
terminal-hand-over-question = { $name }，等只有你能看到屏幕时，请按 Enter：

## Coordinates

coords-summary = { $notation ->
    [letters] 列用字母，行从 1 数起
    [row-letters] 行用字母，列从 1 数起
    [cyrillic] 列用西里尔字母，行从 1 数起
    [xy] 先列后行，从 0 数起
    [row-col] 先行后列，从 0 数起
   *[rules] 按每一局的规则来
}

## Setting up a game at the terminal

terminal-game-heading-daily = 海战棋，{ $day } 的每日挑战。
terminal-game-heading-timed = 海战棋，规则：{ $rules }，每回合 { $time }。
terminal-game-heading-placing = 海战棋，规则：{ $rules }，布阵 { $placing }，每回合 { $time }。
terminal-game-heading-resumed = 海战棋，规则：{ $rules }，已打 { $shots } 炮，现在继续。
terminal-game-type-help = 随时输入“帮助”都可以查看命令。
terminal-game-daily = { $day } 这天，大家找的是同一支舰队，它不会还击。
terminal-game-fleet-read = { $shared ->
    [yes] 已从 { $file } 读取隐藏的舰队。
   *[no] 已从 { $file } 读取电脑的舰队。
}
terminal-game-fleet-random = 隐藏的舰队已随机摆好。
terminal-game-fleet-by-program = { $name }自己布好了阵。
terminal-game-fleet-by-computer = 电脑自己布好了阵。
terminal-game-fleet-no-file = 这里没有 { $file }，所以电脑自己布好了阵。
terminal-game-no-fleet = { $name }没有布阵
terminal-game-earlier-moves = { $file } 里原来的对局会移到数据文件夹。
terminal-game-earlier-stuck = 原来的对局无法移走，请换个文件名保存这一局
terminal-game-no-deal = 对局无法开始
terminal-game-no-program = 这一局没有程序参加，请去掉 --opponent
terminal-game-name-program = { $file }：{ $name }是一个程序，请用 `battleship resume --opponent "cmd:..."` 重新指定它
terminal-game-record-open = 无法写入 { $file }，对局就不能继续，否则程序可能从里面读到船的位置
terminal-game-cut-off = { $shared ->
    [yes] 这一局中断过。隐藏的船当时对程序保密，所以现在重新摆放了，新位置与此前每一炮的结果都相符。
   *[no] 这一局中断过。你的船当时对程序保密，所以现在重新摆放了，新位置与此前每一炮的结果都相符。
}
terminal-game-none-to-resume = 没有可以继续的对局，请用 `battleship play` 开一局
terminal-game-breaks-rules = 服务器给出的对局过程不符合规则
terminal-option-fleet-shared = 共用棋盘上你没有自己的舰队；要指定隐藏的舰队，请用 --config
terminal-option-config-two-people = --config 指定的是电脑的舰队，而现在是双人对战；第一位玩家的舰队请用 --fleet 指定
terminal-option-second-two-people = --second 是让电脑先开火，请用 --opponent 指定电脑对手；双人对战时，名字在前的先开火
terminal-option-opponent = 没有“{ $name }”这个对手，请用 { $levels }、human 或 cmd:程序
terminal-option-only-program = 只有程序才需要重新指定，写作 cmd:程序；电脑的难度已存在记录里

## Saving and leaving

terminal-save-failing = 对局可以继续，但现在无法保存：{ $cause }
terminal-save-done-now = 对局现在保存好了。
terminal-save-not-begun = 对局还没开始。
terminal-save-daily = 对局已保存，用 `battleship daily --date { $day }` 可以继续。
terminal-save-resume = { $program ->
    [yes] 对局已保存，用 `battleship resume --opponent cmd:...` 可以继续。
   *[no] 对局已保存，用 `battleship resume` 可以继续。
}
terminal-save-none = 对局没有打完，也没有保存。

## The console

terminal-console-goodbye = 再见。
terminal-console-end-of-input = 输入已结束。
terminal-console-not-utf8 = 这不是 UTF-8 文本，请重新输入。
terminal-console-unreadable = 无法读取终端
terminal-console-help =
    {"  "}棋盘        马上画出棋盘
    {"  "}隐藏棋盘    不再自动画棋盘，输入“显示棋盘”可恢复
terminal-console-boards = { $on ->
    [yes] 棋盘会自动显示。
   *[no] 棋盘已隐藏，输入“棋盘”可以看一次。
}
terminal-console-no-wipe = 这个屏幕无法清空，所以只在你要求时才画出船。
terminal-console-pass-keyboard = 请把键盘交给{ $name }。
terminal-console-place = { $who ->
    [you] 请布阵，也可以{ $shortcuts }。
   *[other] { $name }，请布阵，也可以{ $shortcuts }。
}
terminal-console-done = 好了。
terminal-console-your-shots = 你的炮击
terminal-console-heat-key = { $strike ->
    [yes] 数字是有船的概率（%），* 是武器能打到的范围。
   *[no] 数字是有船的概率（%），* 是最佳目标。
}
terminal-console-sequel = { $rematch ->
    [yes] 要复盘吗？(y/N) 也可以输入“再战”：
   *[no] 要复盘吗？(y/N)
}
terminal-console-still-sending = 你的上一步还在发送中。
terminal-your-fleet = 你的舰队

## A game on the full screen

terminal-screen-cannot-begin = 对局无法开始
terminal-screen-no-rematch = 无法再来一局
terminal-screen-cannot-go-on = 每日挑战无法继续
terminal-screen-title-daily = { $day } 的每日挑战
terminal-screen-title = { $rules } · { $first }对战{ $second }
terminal-screen-title-yours = { $rules } · 对手：{ $second }
terminal-screen-title-no-friend = { $rules } · 和朋友对战
terminal-screen-title-reconnecting = { $title } · 正在重连
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · 双人对战
terminal-screen-title-placing = { $who ->
    [you] { $rules } · 请布阵
   *[other] { $rules } · { $name }，请布阵
}
terminal-screen-who-plays = 谁来玩？
terminal-screen-fires = { $first ->
    [yes] 先手
   *[no] 后手
}
terminal-screen-before-first-shot = 开火之前
terminal-screen-hand-over-to = 请交给
terminal-screen-pass = 按 Enter 换{ $name }来。
terminal-screen-turn-over = 你的回合结束了。
terminal-screen-not-your-turn = 还没轮到你。
terminal-screen-lose-ships = 摆好的船不会保留，要离开吗？(y/N)
terminal-screen-leave = 按 Enter 离开。
terminal-screen-sending = 正在发送你这一步……
terminal-screen-bot-aims = { $name }正在瞄准……
terminal-screen-finding-odds = 正在计算概率。
terminal-screen-daily-over = 按 Enter 查看复盘和连胜天数：
terminal-screen-sequel = 输入“复盘”或“退出”：
terminal-screen-all-aimed = { $due } 炮已瞄准，按 Enter 开火。
terminal-screen-enter-at = { $due ->
    [1] 按 Enter 向 { $cell } 开火
   *[other] 按 Enter 瞄准 { $cell }
}
terminal-screen-click-at = { $due ->
    [1] 点击向 { $cell } 开火
   *[other] 点击瞄准 { $cell }
}
terminal-screen-aim-weapon = 用{ $weapon }瞄准：
terminal-screen-fires-weapon = { $click ->
    [yes] 点击{ $strike }
   *[no] 按 Enter { $strike }
}
terminal-screen-weapon-ready = 武器已就绪。按 Tab 选择，或直接输入，如“{ terminal-weapon-typed }”。
terminal-screen-weapons-wait = { $turns ->
    [0] 就绪：
   *[other] { $turns } 回合后：
}
terminal-screen-no-weapons = 武器用完了
terminal-screen-like = 如 { $example }
terminal-screen-repeats = 这里已经打过了，真要打就再按一次。
terminal-screen-put-ship = { $click ->
    [yes] 点击把{ $ship }摆在 { $cell } { $orientation }。
   *[no] 按 Enter 把{ $ship }摆在 { $cell } { $orientation }。
}
terminal-screen-fleet-placed = 布阵完成。准备好了就按 Enter。
terminal-screen-move-ship = 想移动一艘船，就点击它或按 Tab。
terminal-screen-pick-up = 按 Tab 或点击，可以拿起摆好的船。
terminal-screen-how-to-place = 输入船名、起点格（{ $form }）和 H 或 V，如“{ $ship } { $corner } H”；或者{ $shortcuts }。也可以用方向键和鼠标。
terminal-screen-how-to-place-bent = 用方向键或鼠标摆放，也可以直接输入，如“{ $ship } { $corner } H”；或者{ $shortcuts }。
terminal-screen-ships = 舰船
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · 剩 { $afloat } 艘
terminal-screen-untold = { $title } · 击沉不告知
terminal-screen-score = { $points ->
    [yes] 比分 · 击沉一艘得 1 分
   *[no] 比分
}
terminal-screen-score-sunk = { $points ->
    [yes] 得分
   *[no] 击沉
}
terminal-screen-score-hits = 命中
terminal-screen-score-shots = 炮数
terminal-screen-you = 你
terminal-screen-key = 图例
terminal-screen-log = 记录
terminal-game-key-menu = 菜单
terminal-game-key-next = 下一个
terminal-game-key-leave = 离开
terminal-game-key-ready-to-look = 我准备好了
terminal-game-key-hand-over = 换人
terminal-game-key-rematch = 再战
terminal-game-key-review = 复盘
terminal-game-key-skip = 跳过
terminal-game-key-hints = 提示
terminal-game-key-fire = 开火
terminal-game-key-mark = 标记
terminal-game-key-undo = 撤销
terminal-game-key-turn = 旋转
terminal-game-key-mirror = 翻转
terminal-game-key-weapon = 武器
terminal-game-key-move = 移动
terminal-game-key-place = 摆放
terminal-game-key-put-back = 放回
terminal-game-key-ship = 选船
terminal-game-key-random = 随机
terminal-game-key-ready = 开始
terminal-game-key-shuffle = 重摆
terminal-game-key-opponent = 对手
terminal-game-key-first = 先手

## The menu

terminal-menu-continue = 继续
terminal-menu-unreadable = 无法读取的记录
terminal-menu-new-game = 新对局
terminal-menu-new-game-about = 和电脑对战，或双人对战
terminal-menu-daily = 每日挑战
terminal-menu-daily-about = 今天的舰队，人人都一样
terminal-menu-practice = 练习
terminal-menu-practice-about = 课程、习题和你的错题本
terminal-menu-advisor = 参谋
terminal-menu-advisor-about = 在别处玩时，告诉你打哪里最好
terminal-menu-history = 历史
terminal-menu-history-about = 复盘或继续以前的对局
terminal-menu-stats = 统计
terminal-menu-stats-about = 你的等级分和战绩
terminal-menu-settings = 设置
terminal-menu-settings-about = 坐标，以及专家是否研究你的习惯
terminal-menu-help = 帮助
terminal-menu-help-about = 所有按键和符号
terminal-menu-quit = 退出
terminal-menu-error = 出错了
terminal-menu-opponent = 对手
terminal-menu-person = 另一位玩家
terminal-menu-person-about = 两个人轮流用这个键盘。
terminal-menu-first = { $computer ->
    [yes] 电脑先开火。
   *[no] 你先开火。
}

## Waiting for a friend

terminal-wait-for-friend = 正在等朋友加入。
terminal-wait-for = { $present ->
   *[yes] 正在等{ $name }。
    [no] 正在等{ $name }，对方现在不在线。
}
terminal-wait-placing = { $yours ->
    [yes] 你要在 { $time }内布好阵。
   *[no] { $name }要在 { $time }内布好阵。
}
terminal-wait-clock = { $yours ->
    [yes] 你要在 { $time }内开火。
   *[no] { $name }要在 { $time }内开火。
}
terminal-wait-claim = { $yours ->
    [yes] 你很久没有行动，{ $name }可以申请判胜了。
   *[no] { $name }很久没有行动。输入“判胜”就能赢下这一局。
}
terminal-wait-claim-later = 如果{ $name }一直不开火，{ $time }后你可以申请判胜。
terminal-sequel = 输入“再战”“复盘”或“退出”：
terminal-sequel-offered = 已发出再战邀请。输入“收回”或“退出”：
terminal-sequel-agree = 和{ $name }再来一局吗？输入“接受”“拒绝”“复盘”或“退出”：
terminal-sequel-no-record = 没有可以复盘的记录。

## A game on a server

terminal-online-help =
    {"  "}说          列出可以发送的快捷语
    {"  "}链接        给出观战链接，以及在别处回到你座位的链接
    {"  "}锁定        不再让其他设备使用你的座位
    {"  "}判胜        对方很久没有行动时，直接获胜
terminal-online-type-help = 输入“帮助”查看命令。离开后，用同一个链接就能回来。
terminal-online-own-seat = 这是你自己的座位。想在这里坐朋友的座位，请用 --name 换一个名字。
terminal-online-seat-unsaved = 你的座位没能保存（{ $cause }）。请输入“链接”，自己记下来。
terminal-online-invite = 把这个链接发给朋友：{ $link }
terminal-online-invite-local = 它只能在服务器所在的电脑上打开。
terminal-online-watch-link = 观战链接：{ $link }
terminal-online-seat-link = 你的专属链接，别告诉别人：{ $link }
terminal-online-no-hints = 服务器上的对局没有提示。
terminal-online-phrases = 输入“说”、空格和编号：{ $phrases }
terminal-online-confirm-resign = 确定要认输吗？(y/N)
terminal-online-confirm-call-off = 要取消这一局吗？(y/N)
terminal-online-goes-on = 对局继续。
terminal-online-lost = 连接断开了（{ $cause }）。正在重连……
terminal-online-back = 已重新连上。
terminal-online-ended = 连接已结束
terminal-online-one-device = 同一台设备上的双人对局要在浏览器里玩
terminal-online-seat-kept = 你的座位还留着：{ $link }
terminal-online-odd-start = 服务器没有先发来对局的状态
terminal-online-unanswered = { $what ->
    [phrase] 你的快捷语可能没有送到。
   *[move] 你这一步可能没有送到。
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] 连接恢复后就会发送你的快捷语。
        [no] 只要你不离开，连接恢复后就会发送你的快捷语。
    }
   *[move] { $saved ->
       *[yes] 连接恢复后就会发送你这一步。
        [no] 只要你不离开，连接恢复后就会发送你这一步。
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] 你的快捷语已保存，下次加入时会发送。
        [no] 你的快捷语可能没有送到，也没能保存。
    }
   *[move] { $saved ->
       *[yes] 你这一步已保存，下次加入时会发送。
        [no] 你这一步可能没有送到，也没能保存。
    }
}
terminal-online-resent = { $what ->
    [phrase] 你上次的快捷语现在发出去了。
   *[move] 你上次的那一步现在发出去了。
}
terminal-online-played-on = 你认输后又接着打了，所以那次认输不再发送。
terminal-online-way-back = { $timed ->
    [yes] 用 `battleship join { $link }` 可以回到这一局，不过计时不会停。
   *[no] 用 `battleship join { $link }` 可以回到这一局。
}
terminal-online-seal-kept = 封条已核对：没有船被挪动过。
terminal-online-seal-broken = 封条被破坏！服务器亮出的舰队，不是你刚才攻击的那一支。
terminal-online-record-saved = 记录已保存，用 `battleship review` 可以打开。
terminal-online-record-saved-now = 记录现在保存好了。
terminal-online-record-unsaved = 记录没能保存（{ $cause }）。重新加入就能取回。
terminal-online-lockout-offline = 现在没有连接，所以没有锁定任何设备。
terminal-online-lockout-unsaved = 你的座位无法保存（{ $cause }），所以没有锁定任何设备。
terminal-online-lockout-failed = 其他设备可能还没被锁定（{ $cause }）。请再试一次。
terminal-online-lockout-done = 现在只有这台设备能用你的座位，旧链接已失效。

## Reaching a server

terminal-join-ask-link = 链接或服务器地址：
terminal-join-ask-name = 你的名字：
terminal-join-invited = { $name }邀请你来一局。{ $game }
terminal-join-ask-ready = 按 Enter 加入，不想加入就按 Ctrl-C：
terminal-join-own-game = { $cause }；用 `battleship join { $site }` 可以自己开一局
terminal-join-ask-user = 用户名：
terminal-join-ask-password = 密码：
terminal-join-asks-password = { $site } 需要密码。
terminal-join-has-rules = 那一局的规则和计时已经定了；想开新的一局，请给出服务器地址
terminal-join-fleet-shared = 共用棋盘上你没有自己的舰队
terminal-join-which-player = { $one }和{ $other }都在这里玩过那一局，请用 --name 说明你是谁
terminal-join-link-withdrawn = 这个链接已停用，请到你现在玩的设备上获取新链接
terminal-join-link-no-seat = 这个链接没有对应的座位，请检查是否复制完整
terminal-join-odd-name = 服务器给出的对局名称不正常
terminal-join-wants-password = { $site } 需要密码；请在终端里加入并按要求输入，或在主机名前加上“用户名:密码@”
terminal-join-wrong-password = { $site } 不接受这个用户名和密码
terminal-join-proxy-password = 通往 { $site } 的代理需要密码；请把 { $scheme }_PROXY 设为“http://用户名:密码@”加上代理的地址
terminal-join-no-websocket = 对局的实时连接不通，代理必须转发 WebSocket
terminal-join-no-answer = 没有响应
terminal-join-out-of-reach = 连不上 { $site }
terminal-join-moved = { $site } 换了地址，请给出浏览器最终跳转到的地址
terminal-join-forbidden = { $site } 或途中的防火墙不允许你访问（{ $status }）
terminal-join-full = { $site } 暂时不接受更多连接
terminal-join-fault = { $site } 自身出了故障（{ $status }），请稍后再试
terminal-join-behind-proxy = { $site } 的代理后面的服务器没有响应
terminal-join-status = { $site } 返回了 { $status }
terminal-join-no-server = { $site } 上响应的不是海战棋服务器；静态网站不带服务器
terminal-join-closed = 服务器关闭了连接
terminal-join-silent = 服务器不再响应了
terminal-join-garbled = 无法理解服务器发来的内容

## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } 分
   *[shots] { $cost } 炮
}
review-grade = { $grade ->
    [inaccuracy] 小失误
    [mistake] 失误
   *[blunder] 严重失误
}
review-verdict = { $grade ->
    [inaccuracy] 小失误：大约浪费 { review-amount }。
    [mistake] 失误：大约浪费 { review-amount }。
   *[blunder] 严重失误：大约浪费 { review-amount }。
}
review-verdict-good = 这一炮选得好。
review-result = { $outcome ->
    [hit] 命中
    [sunk] 击沉
    [repeat] 重复
   *[miss] 未中
}
review-result-ship = { $outcome ->
    [sunk] 击沉{ $ship }
   *[hit] 击中{ $ship }
}
review-shot = 第 { $number } 炮打 { $cell }：{ $result }。{ $verdict }
review-strike = 第 { $number } 炮，{ $strike }：{ $result }。{ $verdict }
review-shot-and-reason = { $shot }{ $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = { $here } 的情况早就知道了，这一炮不会有新发现。打 { $there } 更好。
reason-corner-of-a-hit = 船与船不能相邻，而 { $here } 在命中点的斜角上，不可能有船。打 { $there } 更好。
reason-no-gap = 剩下的船最短也有 { $size } 格，{ $here } 那里没有这么长的空当。打 { $there } 更好。
reason-no-room = 从其他命中和未中的位置来看，{ $here } 不可能有船。打 { $there } 更好。
reason-left-the-line = 命中点连成一线，就能看出船的方向。{ $there } 接着这条线，{ $here } 却没有。
reason-left-wounded = 有艘船中了炮还没沉，{ $here } 却不挨着命中点。打 { $there } 更有可能再次击中它。
reason-wrong-way = 中炮的那艘船更可能伸向 { $there }，而不是 { $here }。
reason-wrong-side = { $few ->
    [0] 对中炮的那艘船来说，{ $there } 那一侧空间更大。假如它长 { $size } 格，那里放得下，{ $here } 却放不下。
   *[other] 对中炮的那艘船来说，{ $there } 那一侧空间更大。假如它长 { $size } 格，在那里有 { $many } 种摆法，在 { $here } 只有 { $few } 种。
}
reason-the-ship = { $ship }（{ $size } 格）
reason-a-ship = 一艘 { $size } 格的船
reason-fewer-ways = { $few ->
    [0] 还有{ $ship }没找到。{ $there } 放得下它，{ $here } 却放不下。
   *[other] 对{ $ship }来说，{ $there } 空间更大：在那里有 { $many } 种摆法，在 { $here } 只有 { $few } 种。
}
reason-off-pattern = { $ship }躲不过间隔均匀的一组炮击。{ $there } 在这组格子里，{ $here } 不在。
reason-beside-a-miss = { $here } 紧挨着一个未中的格子。剩下的船都至少有 { $size } 格长，不用打得这么密。打 { $there } 更好。
reason-overlaps = 同一艘船可能既占着 { $here }，又占着这轮齐射的另一格，两炮等于在找同一个地方。打 { $there } 更好。
reason-less-likely = 打 { $there } 更容易命中：概率是 { $better }，而 { $here } 是 { $chance }。
reason-clears-less = 船与船不能相邻，所以命中一炮还能排除周围的格子。{ $there } 周围可排除的格子比 { $here } 多。
reason-missed-sinking = 只有击沉才能得分，打 { $there } 比打 { $here } 更有可能击沉一艘船。
reason-hands-over-sinking = { $is_a_miss ->
    [yes] 就算 { $here } 命中，多半也打不沉那艘船，反而可能让对方抢到分。不如打 { $there }，故意打空。
   *[no] 就算 { $here } 命中，多半也打不沉那艘船，反而可能让对方抢到分。打 { $there } 更好。
}
reason-held-a-weapon = 武器已经就绪，这时正该用它。{ $strike }会更好。
reason-weapon-too-soon = 武器留到后面作用更大。现在先正常开火更好，比如打 { $there }。
reason-weapon-aim = { $strike }会更好。
reason-planning = 打 { $there } 比打 { $here } 更好。

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] 不太好：{ $cell }
   *[no] 这一炮：{ $cell }
}
key-better = 更好：{ $cell }
key-ways = 在 { $cell } 有 { $count } 种摆法
key-lines = 每条线是一种摆法。
key-hits = 关键的命中点
key-misses = 旁边未中的格子
key-line = 连成一线的命中点
key-pattern = 打这些就能找到船
key-cleared = 命中后可排除
key-better-strike = 武器打这里更好
key-struck = 武器打到的其他格子
key-aimed = 齐射的其他几炮
key-odds = 有船的概率（%）
key-good = 最好的格子
key-also-good = 也不错
key-too-close = 离别的船太近
key-wreck = 已击沉
key-wounds = 命中了但还没沉
key-ships = 你的船
key-in-words = { $what }：{ $items }。

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] 你打得几乎完美。
        [over-normal] 你打得很好，比“普通”电脑还强。
       *[normal] 你打得和“普通”电脑差不多。
        [over-easy] 你打得比“简单”电脑好，不过还没赶上“普通”。
        [easy] 你打得和“简单”电脑差不多。
        [under-easy] 你打得还不如“简单”电脑。
    }
   *[other] { $standing ->
        [hard] { $name }打得几乎完美。
        [over-normal] { $name }打得比“普通”难度的一般水平好。
       *[normal] { $name }打得和“普通”难度的一般水平差不多。
        [over-easy] { $name }打得比“简单”难度的一般水平好，但不如“普通”。
        [easy] { $name }打得和“简单”难度的一般水平差不多。
        [under-easy] { $name }打得不如“简单”难度的一般水平。
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] 不靠提示打的炮太少，看不出你打得怎么样。
       *[no] 这一局太短，看不出你打得怎么样。
    }
   *[other] { $has_hints ->
        [yes] 不靠提示打的炮太少，看不出{ $name }打得怎么样。
       *[no] 这一局太短，看不出{ $name }打得怎么样。
    }
}
review-luck-little = 运气的影响不大。
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] 运气不错，少打了大约 { $amount } 炮。
       *[no] 运气不好，多打了大约 { $amount } 炮。
    }
    [points] { $is_lucky ->
        [yes] 运气不错，多得了大约 { $amount } 分。
       *[no] 运气不好，少得了大约 { $amount } 分。
    }
}
review-upset = { $who ->
    [you] 你虽然输了，但目标选得比{ $winner }好。
   *[other] { $name }的目标选得更好，却还是输了。
}
review-advice = 进步建议：{ $advice }
review-no-advice = 没有什么需要改进的。
review-moments = 关键时刻
review-moment = { $topic ->
    [none] 第 { $number } 炮
   *[other] 第 { $number } 炮：{ topic-title }
}
review-every-shot = 每一炮

## How a game adds up

review-player = { $who ->
    [you] 你的炮击
   *[other] { $name }的炮击
}
review-no-shots = { $who ->
    [you] 你一炮也没打。
   *[other] { $name }一炮也没打。
}
review-hints = { $who ->
    [you] 你用了 { $hints } 次提示。
   *[other] { $name }用了 { $hints } 次提示。
}
review-shots = 一共打了 { $shots } 炮。{ $parts }
review-shots-cut-short = 打了 { $shots } 炮，要击沉整支舰队，大约还得打 { $to_come } 炮。{ $parts }
review-shots-parts = { $is_lucky ->
    [yes] 专家平均要 { $par } 炮。因为失误，多打了 { $lost } 炮；因为运气好，少打了 { $luck } 炮。
   *[no] 专家平均要 { $par } 炮。因为失误，多打了 { $lost } 炮；因为运气差，多打了 { $luck } 炮。
}
review-points = 一共得了 { $points } 分。{ $parts }
review-points-cut-short = 得了 { $points } 分，剩下的 { $left } 分按拿到一半来算。{ $parts }
review-points-parts = { $is_lucky ->
    [yes] 双方平分是各 { $par } 分。自己失误丢了 { $lost } 分，对方失误送了 { $given } 分，运气好多得 { $luck } 分。
   *[no] 双方平分是各 { $par } 分。自己失误丢了 { $lost } 分，对方失误送了 { $given } 分，运气差少得 { $luck } 分。
}
review-accuracy = 准确率（没浪费的火力占比）：{ $accuracy }。电脑在同样局面下：{ $levels }。
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }。
review-no-grades = 连一次小失误都没有。
review-grade-count = { $grade ->
    [inaccuracy] { $count } 次小失误
    [mistake] { $count } 次失误
   *[blunder] { $count } 次严重失误
}
review-figure-accuracy = 准确率
review-figure-lost = { $unit ->
    [points] 浪费分数
   *[shots] 浪费炮数
}
review-figure-par = { $unit ->
    [points] 平分可得
   *[shots] 专家需要
}
review-figure-shots = 开火次数
review-winning-chart = 胜率
review-cost-chart = 每一炮浪费了多少

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] 一炮一炮地打，击沉你的舰队大约要 { $shots } 炮。随机摆的舰队要 { $par } 炮。
       *[no] 击沉你的舰队大约要 { $shots } 炮。随机摆的舰队要 { $par } 炮。
    }
   *[other] { $has_volleys ->
        [yes] 一炮一炮地打，击沉{ $name }的舰队大约要 { $shots } 炮。随机摆的舰队要 { $par } 炮。
       *[no] 击沉{ $name }的舰队大约要 { $shots } 炮。随机摆的舰队要 { $par } 炮。
    }
}
review-fleet-hides-longest = { $count ->
    [1] { $ship }藏得最久，平均到第 { $shot } 炮才被发现。
   *[other] 有一艘{ $ship }藏得最久，平均到第 { $shot } 炮才被发现。
}
review-fleet-small-ship = { $count ->
    [1] 小船本来最难找，可{ $ship }大约在第 { $shot } 炮就暴露了。
   *[other] 小船本来最难找，可有一艘{ $ship }大约在第 { $shot } 炮就暴露了。
}
review-fleet-given-away = { $count ->
    [1] 对方打旁边那艘船时，常常会顺带发现{ $ship }。
   *[other] 有一艘{ $ship }，常常在对方打它旁边那艘船时被顺带发现。
}

## The rating

rating-title = 你的等级分
rating-none = 你还没有等级分。不用提示打完一局就有了。
rating-sentence = { $standing ->
    [hard] 你的等级分是 { $value }，上下浮动 { $margin }：和“困难”电脑差不多。
    [over-normal] 你的等级分是 { $value }，上下浮动 { $margin }：在“普通”和“困难”电脑之间。
   *[normal] 你的等级分是 { $value }，上下浮动 { $margin }：和“普通”电脑差不多。
    [over-easy] 你的等级分是 { $value }，上下浮动 { $margin }：在“简单”和“普通”电脑之间。
    [easy] 你的等级分是 { $value }，上下浮动 { $margin }：和“简单”电脑差不多。
    [under-easy] 你的等级分是 { $value }，上下浮动 { $margin }：正在追赶“简单”电脑。
}
rating-landmarks = 电脑的等级分：{ $levels }。
rating-landmark = { $level } { $value }
rating-working = 正在计算你打得怎么样……
rating-about = 等级分只看目标选得好不好，不算运气和提示。
rating-chart = 你每局之后的等级分，从 { $first } 到 { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] 命中后追击
    [finish-a-line] 顺着线打完
    [skip-cells] 隔着格子打
    [open-water] 先搜开阔海面
    [count-ships] 数数还剩什么船
    [hide-well] 把船藏好
    [spread-a-volley] 齐射要分散
    [take-the-point] 抢先得分
    [give-nothing-away] 别给对手送分
    [use-weapons] 用好武器
}
topic-advice = { $topic ->
   *[follow-a-hit] 命中以后，接着打它旁边的格子，直到那艘船沉没。先试空间最大的一侧。
    [finish-a-line] 两个命中点连成一线后，就顺着这条线打。一头没中，就试另一头。
    [skip-cells] 找船时隔着格子打，就像只打国际象棋棋盘上的黑格。留下的空当要刚好放不下最小的船。
    [open-water] 先搜最开阔的海面，离边缘和打过的地方远一点。
    [count-ships] 开火前先看看，还没沉的船有没有可能在那里。
    [hide-well] 船与船要分开，最小的船别放在中间。每局都换换位置，不然会被对手摸透。
    [spread-a-volley] 齐射时把炮分散开，别让其中两炮有可能落在同一艘船上。
    [take-the-point] 谁击沉，谁得分。如果再中一炮就可能击沉，要抢在对方前面打那里。
    [give-nothing-away] 一艘船还差两炮才沉时，先别碰它，不然会被对方击沉。
    [use-weapons] 武器就绪后尽快用，打开阔的海面或刚命中的地方附近。打在已经试过的格子上就浪费了。
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] 你击中了一艘船，它还没沉。剩下的船身紧挨着命中点，上下左右都有可能。选一个有标记的格子吧。
        [2] 这次没有标记了。找到中了炮还没沉的船，向命中点旁边开火。
        [3] 不是每一侧都一样好。船要有地方才放得下，所以选海面最开阔的一侧。
        [4] 刚沉了一艘船，可有一个命中点不在它身上。那是另一艘船，追着打吧。
    }
    [finish-a-line] { $step ->
       *[1] 命中点连成一线，就能看出船的方向。剩下的船身不在这一头，就在那一头。选一个有标记的格子吧。
        [2] 这次没有标记了。顺着这条线接着打。
        [3] 上一炮没中，可船还没沉。试试这条线的另一头。
        [4] 这条线两头都走不通了，船却没沉。可见这些命中点属于并排的几艘船。向其中一个的旁边开火。
    }
    [skip-cells] { $step ->
       *[1] 只剩驱逐舰了。它长 2 格，所以隔一格打一炮就能找到它，就像只打国际象棋棋盘上的黑格。选一个有标记的格子吧。
        [2] 这次没有标记了。未中的格子排得像黑白格一样，照这个规律在开阔的海面接着打。
        [3] 这些未中的格子没那么整齐。找一大片开阔的海面，想象上面铺着黑白格。
        [4] 最后一艘船有 3 格长，所以每三格打一炮就够了。中间空出两格。
    }
    [open-water] { $step ->
       *[1] 船在开阔的海面摆法多，靠着边缘或未中的格子摆法少。摆法越多，越容易命中。选一个有标记的格子吧。
        [2] 这次没有标记了。向一片开阔海面的中间开火。
        [3] 现在空间变小了。找找哪里留给长船的空间最大。
        [4] 这里的好格子没几个。找横着、竖着都有一长段空当的地方。
    }
    [count-ships] { $step ->
       *[1] 看看还剩哪些船。最小的已经沉了，所以小空当里肯定没船。选一个有标记的格子吧，那里放得下长船。
        [2] 这次没有标记了。看看剩下的船有多长，向放得下它们的地方开火。
        [3] 开火前，先数数空当里有几个没打过的格子。空当越长越好。
        [4] 现在大多数空当都太小了。找出空间最大的那个。
    }
    [hide-well] { $step ->
       *[1] 两艘船挨在一起，对方打一艘时就会发现另一艘。有标记的格子都太近了，给你的战列舰另选一格吧。
        [2] 这次没有标记了。藏好你的战列舰，别挨着其他船。
        [3] 高手会先打数字大的格子。驱逐舰是最难找的船，所以把它藏在靠边、数字小的格子上，别挨着其他船。
        [4] 这次没有数字了。把你的驱逐舰藏在边上或角落里，别挨着其他船。
    }
}
drill-task = { $topic ->
    [follow-a-hit] 有艘船中炮了。你打哪里？
    [finish-a-line] 命中点连成了一线。你打哪里？
    [skip-cells] 只剩一艘船了。打哪一格能最快找到它？
    [open-water] 哪里留给船的空间最大？
    [count-ships] 哪里还放得下剩下的船？
    [spread-a-volley] 这轮齐射还差一炮。该打哪里？
    [take-the-point] 双方都向这块棋盘开火，只有击沉才得分。你打哪里？
   *[give-nothing-away] 双方都向这块棋盘开火，只有击沉才得分。打哪里才不会送分？
}
hiding-touching = 摆在那里会挨着另一艘船，一艘被发现，两艘都暴露。
hiding-exposed = 那里的数字大，高手会先找这些地方。靠边的数字最小。
hiding-shown = 从 { $cell } 摆起，这艘船就藏得很好：不挨着任何船。

## Lessons, drills and second tries

practice-for-you = 为你推荐
practice-lessons = 课程
practice-drills = 习题
practice-focus = 专练你最吃亏的地方
practice-mistakes = 错题本
practice-mistakes-about = { $count ->
    [0] 暂时没有错题
   *[other] 你的对局里有 { $count } 处失误等你订正
}
practice-lesson-state = { $is_done ->
    [yes] 已学完
   *[no] 2 分钟
}
practice-difficulty = { $difficulty ->
   *[easy] 简单
    [medium] 中等
    [hard] 困难
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }，已做对 { $count } 题
}
practice-step = 第 { $number } 步，共 { $count } 步
practice-streak = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }，连对 { $count } 题
}
practice-shot = 第 { $number } 炮
practice-own-title = { $is_turned ->
    [yes] 错题本
   *[no] 再试一次
}
practice-try-task = 这一炮当时打的是 { $cell }。找一个更好的格子。
practice-mistake-task = 这个局面来自你的对局，经过了旋转或翻转。找一个好目标。
practice-verdict = { $is_right ->
    [yes] 对了！{ $cell } 是个好选择。
   *[no] 不该选 { $cell }。
}
practice-named-hit = { $ship }（{ $cell }）
practice-named-hits = { $ships }已击中：{ $hits }。
practice-shown = { $cell } 是个好选择。
practice-not-open = { $is_aimed ->
    [yes] 这轮齐射里已经有 { $cell } 了，请另选一格
   *[no] { $cell } 的情况已经知道了，请另选一格
}
practice-no-room = 那里放不下这艘船，请另选一格
practice-lesson-done = 这一课学完了！{ $advice }
practice-all-done = 最后一题也做完了。
practice-off-board = 这一格在棋盘外
practice-no-such-exercise = 没有这个课程或习题
practice-unreadable = 课程和习题列表已损坏，或来自更新的版本

terminal-practice-command = 想练练这个：battleship practice { $topic }
terminal-practice-prompt = 输入 1 到 { $last } 的数字，或“退出”：
terminal-practice-no-such-choice = 请输入 1 到 { $last } 的数字，或“退出”。
terminal-practice-cell-prompt = { $is_answered ->
    [yes] 按 Enter 继续，或输入另一格、“返回”“退出”：
   *[no] 输入格子，或“答案”“继续”“返回”“退出”：
}
terminal-practice-help = 请输入一个格子。也可以输入“答案”看答案，“记录”看棋盘的文字说明，“继续”往下做，“返回”结束练习。
terminal-practice-question = 你选哪一格：
terminal-practice-cursor = 按 Enter 选 { $cell }
terminal-practice-answered = 按 Enter 继续
terminal-practice-unsaved = 没能保存：{ $cause }
terminal-practice-no-lesson = { $name } 没有课程，请去掉 --lesson
terminal-practice-no-difficulty = { $name } 没有习题，请去掉 --difficulty
terminal-practice-no-mistakes = 你的对局里没有要订正的失误；请先玩一局，或指定一个主题

## The review and practice on the page

review-working = 正在分析每一炮……
review-stop = 停止
review-fleet = 舰队
review-board = 瞄准这一炮时的棋盘
review-slider = 第几炮
review-back = 上一炮
review-next = 下一炮
review-next-mistake = 下一处失误
review-odds = 显示概率
review-chart-label = { $title }，从第一炮到最后一炮
review-try-again = 再试一次
review-practise = 练练这个
review-details = 每一炮和详细数据
review-summary = 回到关键时刻
practice-board = 局面
practice-show = 看答案
practice-next = 继续
practice-finish = 完成
practice-leave = 回到复盘
practice-difficulty-choice = 难度
practice-back = 回到“学习”
practice-on-to-drills = 去做习题
practice-no-mistakes = 暂时没有错题。去玩一局吧，你最大的失误会收进这里。

## The review at the console

terminal-review-unfinished = 对局还没打完，复盘会暴露船的位置；请用 `battleship resume` 继续
terminal-review-progress = 正在复盘：已完成 { $done }。按 Ctrl-C 停止。
terminal-review-moment-prompt = 按 Enter 看关键时刻 { $next }，或输入“重试”“数据”“退出”“帮助”：
terminal-review-figures-prompt = 按 Enter 看数据，或输入“重试”“退出”“帮助”：
terminal-review-prompt = 按 Enter 看第 { $next }/{ $last } 炮，或输入“失误”“重试”“退出”“帮助”：
terminal-review-last-prompt = 按 Enter 离开，或输入“返回”“重试”“对方”“帮助”：
terminal-review-commands =
    Enter       往下看：先是关键时刻，再是数据，然后是每一炮
    返回        退回一步
    一个数字    跳到那一炮
    失误        跳到下一处失误，大小都算
    概率        画出打这一炮之前的概率
    重试        从这处失误起，让你重新选择
    总结        再说一遍这局打得怎么样
    数据        列出这一局的各项数据
    对方        给对方复盘
    隐藏棋盘    不再画棋盘和图表，输入“显示棋盘”可恢复
    退出        离开复盘
terminal-review-no-such-shot = 请输入要看第几炮（最大 { $last }），或输入“帮助”。
terminal-review-no-later-mistake = 后面没有失误了。
terminal-review-winning = 胜率在第 { $best } 炮之前最高，是 { $high }；在第 { $worst } 炮之前最低，是 { $low }。
terminal-review-graph-grade = 评价
terminal-review-graph-shot = 炮数
terminal-review-graph-key = { $has_curve ->
    [yes] * 是胜率，x 是命中，o 是未中；
   *[no] x 是命中，o 是未中；
}
    i 是小失误，m 是失误，B 是严重失误。
terminal-review-no-tries = 没有可以重试的失误。

## The review on the full screen

terminal-review-title = 复盘 · { $game }
terminal-review-not-over = 对局还没结束，暂时不能复盘。
terminal-review-working = 正在分析每一炮：已完成 { $done }。按 Esc 停止。
terminal-review-share = 退出后，可分享的战绩会留在终端上。
terminal-review-shot = { $who ->
    [you] 你的第 { $number } 炮，共 { $count } 炮
   *[other] { $name }的第 { $number } 炮，共 { $count } 炮
}
terminal-review-result = { $aim }：{ $result }。{ $verdict }
terminal-review-onward = { $has_moments ->
    [yes] 按 → 在棋盘上看每个关键时刻，再看数据和每一炮。
   *[no] 按 → 看数据，再看每一炮。
}
terminal-review-key-step = 翻看
terminal-review-key-mistake = 失误
terminal-review-key-try = 重试
terminal-review-key-practise = 练习
terminal-review-key-odds = 概率
terminal-review-key-ships = 舰船
terminal-review-key-other = 看对方

## A record that is refused

record-other-kind = 这不是海战棋的对局记录
record-newer = 这份记录的格式版本是 { $version }，本程序最高只能读 { $newest }；请使用更新的 battleship
record-several = 这里面有好几局，请先导入再继续
record-damaged = 记录已损坏：{ $cause }
record-damaged-fleet = 记录已损坏：第 { $number } 支舰队中，{ $cause }
record-damaged-move = 记录已损坏：在第 { $number } 步，{ $cause }
record-damaged-fleets = 记录已损坏：舰队太多或太少
record-damaged-you = 记录已损坏：只有两个人之间已结束的对局，才会注明你是哪一方

## The daily game

daily-unreadable = 请按年、月、日写一个真实的日期，如 2026-12-25
daily-not-yet = { $day } 的舰队还没出港
daily-late = 这一天已经过去，所以这一局不计入连胜。
terminal-daily-streak = { $count ->
    [0] 每天都击沉当天的舰队，就能一直连胜。
   *[other] 已连胜 { $count } 天。
}
terminal-daily-streak-and-best = { $streak }你最长连胜过 { $best } 天。
terminal-daily-share = 分享战绩：

## Its screen

daily-invitation = { $next ->
    [1] 今天大家找的是同一支舰队。用尽量少的炮数击沉它吧。
   *[other] 击沉今天的舰队，就能连胜 { $next } 天。
}
daily-finish-yesterday = 打完昨天的那一局，仍然可以计入连胜。
daily-so-far = 已经打了 { $count } 炮，舰队还在海上。
daily-won = 你用 { $count } 炮击沉了整支舰队！
daily-given-up = 舰队溜走了。明天还会来一支新的。
daily-still-counts = 这一局是你在当天开始的，赢了仍然计入连胜。
daily-go-on = 继续
daily-play-today = 开始今天的挑战
daily-figure-streak = 连胜
daily-figure-best = 最长
daily-figure-next = 下一局

## Its calendar

daily-calendar = 日历
daily-month-before = 上个月
daily-month-after = 下个月
daily-month-won = { $count ->
    [0] 选一天来挑战
   *[other] 已击沉 { $count } 支舰队
}
daily-mark = { $result ->
   *[won] 当天击沉
    [won-late] 事后击沉
    [begun] 未完成
    [given-up] 已认输
}
daily-key-note = 小数字是你用的炮数。只有当天击沉舰队才计入连胜。
daily-day = { $result ->
    [won] { $day }：当天击沉，用了 { $count } 炮
    [won-late] { $day }：事后击沉，用了 { $count } 炮
    [begun] { $day }：未完成
    [given-up] { $day }：已认输
    [to-come] { $day }：还没开放
   *[none] { $day }：没玩过
}

## In a game, and after it

daily-other-day = 每日挑战：{ $day }
daily-streak = { $result ->
    [won] 连胜 { $count } 天
    [won-late] 事后补玩
   *[given-up] 没有连胜
}
daily-best = 最长：{ $count } 天
daily-not-counted = 不计入连胜
daily-result = 你的成绩
daily-share-title = 海战棋每日挑战 { $day }
daily-share-shots = { $solved ->
   *[yes] { $count } 炮
    [no] 打了 { $count } 炮后认输
}
daily-share-accuracy = 准确率 { $accuracy }
daily-share-hints = 用过提示
daily-share-streak = 连胜 { $count } 天

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules }，对手：{ $opponent }
history-between = { $rules }，{ $first }对战{ $second }
history-daily = { $rules }，{ $day } 的每日挑战
history-opponent = { $name ->
    [random] 随机
    [easy] 简单
   *[normal] 普通
    [hard] 困难
    [expert] 专家
    [matched] 旗鼓相当
    [human] 双人对战
    [program] 程序
    [daily] 每日挑战
}
import-seat-title = 来自另一台设备的对局

## How a game ended

history-outcome = { $result ->
    [won] 获胜
    [lost] 落败
    [drawn] 平局
    [decided] { $winner }获胜
   *[unfinished] 未完成
}
history-points = { $outcome }，{ $own } 比 { $other }
history-won-in = { $count } 炮获胜
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] 获胜（对手认输）
        [forfeit] 获胜（对手犯规）
        [time] 获胜（对手超时）
        [abandonment] 获胜（对手弃赛）
    }
    [lost] { $how ->
       *[resignation] 落败（认输）
        [forfeit] 落败（犯规）
        [time] 落败（超时）
        [abandonment] 落败（弃赛）
    }
   *[decided] { $how ->
       *[resignation] { $winner }获胜（对手认输）
        [forfeit] { $winner }获胜（对手犯规）
        [time] { $winner }获胜（对手超时）
        [abandonment] { $winner }获胜（对手弃赛）
    }
}
history-with-hints = { $result }，用过提示

## The history

history-title = 历史
history-empty = 还没有对局
history-empty-advice = 你打完的每一局都会存在这里，每一炮都能复盘。
history-play = 玩一局
history-finished = 已打完 { $count } 局
history-stats-about = 你的胜场、最佳对局，还有你爱把船藏在哪里。
history-others = 其他对局
history-more = 显示更多
history-no-such-game = 没有这一局
history-no-such-game-advice = 这个浏览器保存的历史对局里没有它。
history-unreadable = 打不开的对局
history-unreadable-advice = 它已损坏，或来自更新的版本。你仍然可以在菜单里把它存成文件。
history-no-storage = 这个浏览器的存储暂时无法使用
history-go-on = 继续
history-delete = 删除
history-delete-question = { $streak ->
    [yes] 要永久删除这一局吗？这一天将不再计入连胜。
   *[no] 要永久删除这一局吗？
}

backup-title = 备份
backup-save = 保管好你的对局
backup-save-about = 你的对局只存在这个浏览器里。一个文件就能装下全部对局和连胜记录。
backup-download = 全部下载
backup-load = 把对局搬过来
backup-load-about = 选择来自另一台设备的文件。这里已有的对局会保留。
backup-import = 导入对局
backup-reading = 正在读取……
backup-see = 查看你的对局

terminal-history-reading = 正在读取你的对局……
terminal-history-empty = 还没有对局。你玩的每一局都会存在这里。
terminal-history-began = 时间
terminal-history-rules = 规则
terminal-history-opponent = 对手
terminal-history-result = 结果
terminal-history-shots = 炮数
terminal-history-hints = 提示
terminal-history-damaged = 已损坏
terminal-history-place = { $number } / { $count }
terminal-history-key-review = 复盘
terminal-history-key-resume = 继续
terminal-history-key-why = 看原因
terminal-history-cannot-resume = 这一局无法继续
terminal-history-cannot-review = 这一局无法复盘
terminal-history-none-finished = 没有打完的对局可以复盘；请先玩一局，或指定一份记录

## Stats

stats-title = 统计
stats-finished = { $count ->
    [0] 还没有对局。你打完的每一局都会计入这里。
   *[other] 已打完 { $count } 局。
}
stats-latest-only = 共 { $total } 局，这是最近的 { $count } 局。
stats-results = 战绩
stats-latest = 最近的对局
stats-trend = { $kind ->
    [house] 自定义规则下的走势
   *[preset] “{ $rules }”规则下的走势
}
stats-hiding = { $kind ->
    [house] 自定义规则下你把船藏在哪里（共 { $count } 次布阵，单位：%）
   *[preset] “{ $rules }”规则下你把船藏在哪里（共 { $count } 次布阵，单位：%）
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} 用过提示
stats-note-accuracy = 准确率是指有多少火力没因失误而浪费。等级分是你打完那一局之后的分数。
stats-note-unreviewed = 没有准确率的对局，复盘后就会有。
stats-won = 获胜
stats-lost = 落败
stats-shots = 炮数
stats-hits = 命中
stats-advice = 进步建议
stats-no-habit = 还没发现让你吃亏的习惯。
stats-reviewing = 正在计算你打得怎么样：还剩 { $count } 局……
stats-pending = 计算中
stats-not-reviewed = 有 { $count } 局还没复盘，暂不计入准确率。
stats-learning = 让专家研究我藏船和开火的习惯

stats-column-accuracy = 准确率
stats-column-best = 最佳
stats-column-drawn = 平
stats-column-from = 起始
stats-column-games = 局数
stats-column-hinted = 用提示
stats-column-hit-rate = 命中率
stats-column-lost = 负
stats-column-opponent = 对手
stats-column-played = 局数
stats-column-rating = 等级分
stats-column-result = 结果
stats-column-rules = 规则
stats-column-shots = 炮数
stats-column-shots-to-win = 获胜炮数
stats-column-started = 开始时间
stats-column-won = 胜

terminal-stats-none = 还没有对局。你在终端里玩的每一局都会显示在这里。
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] 已打完 { $count } 局，还有 { $unfinished } 局未完成。
}
terminal-stats-skipped = 跳过了 { $count } 份已损坏或来自更新版本的记录：
terminal-stats-more-skipped = 还有更多，请用 --json 查看
terminal-stats-learning = { $learning ->
    [yes] 学习已开启：专家会研究你以前的对局。要关闭：stats --learning off
   *[no] 学习已关闭：专家不看你以前的对局。要开启：stats --learning on
}

## Stats on the full screen

terminal-stats-empty = 还没有打完的对局。
terminal-stats-learns = { $learning ->
    [yes] 专家会研究你藏船和开火的习惯。
   *[no] 专家不会研究你的对局。
}
terminal-stats-key-learning = { $learning ->
    [yes] 关闭学习
   *[no] 开启学习
}
terminal-stats-not-stored = 无法保存这项设置
terminal-stats-damaged = 跳过了 { $count } 份损坏的记录。
terminal-stats-games = 局数
terminal-stats-won = 胜
terminal-stats-lost = 负
terminal-stats-drawn = 平
terminal-stats-mean = 平均
terminal-stats-best = 最佳
terminal-stats-hiding = 你 { $count } 次布阵的位置

## Export and import

export-seats = 文件里有你在服务器上 { $count } 局对局的座位。别给别人：谁拿到它，谁就能替你玩。
export-left-out = 有 { $count } 局暂时无法读取，没有放进文件。
import-added = 已添加 { $count } 局。
import-resumed = 有 { $count } 局未完成，可以在“继续”里接着玩。
import-known = 有 { $count } 局这里已经有了。
import-practice = 你的课程和习题进度已导入。
import-empty = { $file } 里没有对局。
import-elsewhere = 继续 { $server } 上的对局
import-fault = { $line ->
    [0] { $file }：{ $cause }
   *[other] { $file } 第 { $line } 行：{ $cause }
}
import-more-faults = 另外还有 { $count } 行
import-file-too-large = 文件不能超过 { $limit } MB
import-record-too-large = 一局不能超过 { $limit } KiB
import-other-kind = 这不是海战棋的对局文件
import-damaged = 这一局已损坏，无法读取
import-newer = 这一局来自更新版本的海战棋
import-seat-unreadable = 这个座位已损坏，或来自更新的版本

terminal-export-exists = { $file } 已经存在，没有改动它；请换一个文件名
terminal-export-done = 已把 { $count } 局写入 { $file }。
terminal-export-left-out = 已损坏或来自更新的版本，没有导出：{ $file }
terminal-import-unfinished = 有 { $count } 局未完成，可以用 battleship resume 或在“历史”里继续。
terminal-import-seat = 服务器上有一局可以继续：battleship join { $link }
terminal-import-latest = { $file } 里有好几局，这是打完的对局中最近的一局。要全部导入：battleship import { $file }
terminal-import-none-finished = { $file } 里没有打完的对局。要继续里面的对局：battleship import { $file }

## The data folder

terminal-archive-not-saved-over = 不会覆盖 { $file }，请换个文件名保存这一局
terminal-archive-behind = 最后几步暂时无法保存（{ $cause }）
terminal-archive-in-use = 这一局正在另一个窗口里进行，请先在那里退出
terminal-archive-not-a-file = 这不是能存放记录的文件
terminal-archive-changed = 别的程序改写过这个文件
terminal-archive-read-only = 文件是只读的

## Safari

safari-offer = 以前在 Safari 里玩过？你的对局还在那里。
safari-offer-link = 把它们搬过来
safari-warning = 如果你一周没来，Safari 会删掉你的对局。想留住它们，请在“备份”里点“全部下载”，把本页添加到主屏幕或程序坞，再到那里导入文件。
safari-title = 把对局从 Safari 搬过来
safari-steps = 在 Safari 里打开这个链接，点“全部下载”。然后回到这里，点“导入对局”，选择那个文件。打完的、没打完的对局和连胜记录都在里面。
safari-link = 要在 Safari 里打开的链接
safari-paste = { $server ->
    [yes] 如果是邀请或自定义规则，请在 Safari 里复制链接，粘贴到这里。
   *[no] 如果是自定义规则，请在 Safari 里复制它的链接，粘贴到这里。
}
safari-pasted = 来自 Safari 的链接
safari-open = 打开
safari-other-link = 这不是本页的链接，它应该以 { $origin } 开头。

## Any file

at-line = 第 { $line } 行：{ $cause }
terminal-in-file = { $file }：{ $cause }
terminal-in-file-at-line = { $file } 第 { $line } 行：{ $cause }
terminal-file-too-large = 内容太大，无法读取：上限是 1 MiB
terminal-file-not-text = 这不是文本，或是不带字节顺序标记的 UTF-16；请用 UTF-8 编码存成纯文本或 CSV
terminal-file-is-folder = 这是文件夹，不是文件
terminal-file-missing = 没有这个文件
terminal-file-forbidden = 你没有权限读取这个文件
terminal-line-too-long = 有一行太长，无法读取：上限是 64 KiB
terminal-standard-input = 标准输入
terminal-error = 错误：

## Presets

terminal-no-such-rules = 没有叫“{ $name }”的预设规则或文件；{ $hint }
terminal-no-such-preset = 没有叫“{ $name }”的预设规则；{ $hint }
terminal-nearest-preset = 你是指 { $preset } 吗？
terminal-all-presets = 预设规则有 { $presets }
terminal-presets-play = 选一种来玩：battleship play --rules 名称
terminal-presets-copy = 自己定规则：battleship rules 名称 > house.toml

## Rules files

rules-file-toml = `{ $text }` 不是有效的规则（{ $cause }）
rules-file-unreadable = 无法读取这些规则（{ $cause }）
rules-file-out-of-range = { $key } 现在是 { $value }，应在 { $least } 到 { $most } 之间
rules-file-shared-salvo = 设置项 salvo 按你自己的船数算炮数，可共用棋盘上你没有船；请设置 salvo = false 或 boards = "own"
rules-file-volley-and-salvo = 设置项 volley 固定了每回合的炮数，salvo 却按你未沉的船数来算；请删掉 volley，或设置 salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] 设为 announce = "none" 就不告知击沉，可齐射的炮数会泄露它；请设置 announce = "sunk" 或 salvo = false
    [boards] 设为 announce = "none" 就不告知击沉，可共用棋盘的比分会泄露它；请设置 announce = "sunk" 或 boards = "own"
   *[show_wrecks] 设为 announce = "none" 就不告知击沉，可显示出来的沉船会泄露它；请设置 announce = "sunk" 或 show_wrecks = false
}
rules-file-wreck-symbol = 显示的沉船用 # 来画，所以船不能用这个符号
rules-file-crowded = 舰队太挤了：{ $proved ->
    [yes] { $width }x{ $height } 的棋盘放不下
   *[no] 没找到在 { $width }x{ $height } 的棋盘上放下它的办法
}；{ $touching ->
    [yes] 请加大棋盘或减少船只
   *[no] 请加大棋盘、减少船只，或设置 touching = true
}
rules-file-no-ships = 一艘船也没有；请添加一个带 name 和 size 的 [[ships]] 条目
rules-file-too-many-ships = 船超过了 { $most } 艘，请调小某个 count
rules-file-size = { $size } 格的{ $ship }放不进这块棋盘；size 应在 1 到 { $most } 之间
rules-file-no-size = { $ship }需要一个 1 到 { $most } 之间的 size，或者一个 shape
rules-file-count = { $ship }的 count 是 { $count }，至少应为 1
rules-file-two-sizes = { $ship }有 { $first } 和 { $second } 两种长度，请给其中一种改名
rules-file-name-unprintable = 名称“{ $name }”里有控制字符，请删掉它
rules-file-name-separator = 名称“{ $name }”里有 `,`、`:` 或 `=`，请删掉它
rules-file-name-empty = 名称“{ $name }”里没有文字，请加上几个字
rules-file-name-long = 名称“{ $name }”太长了，最多 { $most } 个字符
rules-file-bad-symbol = “{ $symbol }”不能用来画船；请用一个半角字符，而且不能是 { $marks }
rules-file-symbol-taken = “{ $symbol }”已经用来画{ $ship }了，请换一个
rules-file-two-symbols = { $ship }有“{ $first }”和“{ $second }”两个符号，请只留一个
rules-file-shape-empty = { $name }的形状里一格也没有，请用 # 画出每一格
rules-file-shape-stray = { $name }的形状里有“{ $stray }”；格子请用“#”画，空位请用“.”画
rules-file-shape-in-pieces = { $name }的形状断成了几块，请让各格边挨边连起来
rules-file-shape-large = { $name }的形状超过了 { $most } 格，请改小一些
rules-file-shape-wide = { $ship }的形状怎么转都放不进这块棋盘
rules-file-size-and-shape = { $ship }的 size 是 { $size }，形状却有 { $cells } 格；请删掉 size
rules-file-too-many-shapes = 非直线形的船超过了 { $most } 种；相同的船请用 count 表示
rules-file-unlike-namesakes = 两艘都叫{ $ship }的船形状或分值不同，请给其中一艘改名
rules-file-points-on-own-boards = 只有共用棋盘才计分；请删掉 points，或设置 boards = "shared"
rules-file-island-off-board = { $text } 的岛屿在棋盘外：{ $range }
rules-file-island-unreadable = 岛屿“{ $text }”不是单独的一格；请用{ $form }把每一格分开写，如 "{ $example }"
rules-file-too-many-islands = 岛屿超过了 { $most } 格，请删掉一些
rules-file-island-symbol = 岛屿用 ^ 来画，所以船不能用这个符号
rules-file-crowded-by-islands = { $proved ->
    [yes] 岛屿之间放不下这支舰队
   *[no] 没找到在岛屿之间放下这支舰队的办法
}；{ $touching ->
    [yes] 请减少岛屿或船只，或加大棋盘
   *[no] 请减少岛屿或船只，或设置 touching = true
}
rules-file-too-many-weapons = 武器超过了 { $most } 种；相同的武器请用 count 表示
rules-file-weapon-twice = 有两种武器都叫{ $weapon }；请给其中一种改名，或改用 count
rules-file-weapon-like-a-cell = 武器名“{ $weapon }”可能被当成格子，请改名
rules-file-shape-or-runs = { $weapon }需要 shape 或 runs = true，但不能两个都有
rules-file-weak-weapon = { $volley ->
    [1] { $weapon }只能打一格，和普通的一炮没有区别；请把形状改大
   *[other] { $weapon }打到的格子不比一轮 { $volley } 炮的齐射多，请把形状改大
}
rules-file-no-open-edge = { $weapon }要从边上出发，可每条边都被岛屿占满了
rules-file-charge-alone = 设置项 charge 是武器的等待回合数，可现在没有武器；请添加 [[weapons]] 条目，或删掉 charge

## A board that is drawn in a file

drawing-second = 第二张图从这里开始，请只留一块棋盘
drawing-columns-backward = 列标的顺序反了，请把第一列画在最左边
drawing-rows-backward = 行标的顺序反了，请把第一行画在最上面
drawing-row-labels = 行标必须从上到下逐行加一
drawing-height = 图里有 { $found } 行，而棋盘有 { $height } 行；{ $blanks ->
    [yes] 请写上行标，或在棋盘的空白格子里填上“.”
   *[no] 请每行只画一次，空白格子用“.”表示
}
drawing-no-island = 图里的 { $cell } 是岛屿，可规则里那一格没有岛屿
drawing-width = 图里这一行有 { $found } 格，而棋盘每行有 { $width } 格

## Fleet files

fleet-file-form = 请写出船名、起点格和方向，如“{ $ship } 0 1 H”或“{ $ship },{ $cell },H”
fleet-file-form-under-header = 请按第 { $line } 行表头的顺序，写出船名、起点格（从 0 数起的整数，或写成 { $cell } 这样）和方向（H 或 V）
fleet-file-not-a-fleet = 这看起来不像舰队文件；{ $form }
fleet-file-empty = 里面一艘船也没有；{ $form }
fleet-file-unreadable = 看不懂“{ $text }”；{ $form }，如果是标题，请用 # 开头
fleet-file-header-in-comment = 这条注释把行写在前面，但注释不算表头；想让它生效请删掉 #，如果其实是列在前，请删掉这一行
fleet-file-unclear-header = 表头“{ $header }”分不清哪个是列、哪个是行，请把标题写成 x 和 y
fleet-file-which-numbers = 分不清“{ $text }”里哪些数字是格子；请加上表头，如 size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] 有两列写的船不一致，请只留一列
    [direction] 有两列写的方向不一致，请只留一列
   *[cell] 有两列写的格子不一致（数字从 0 数起），请只留一列
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] “{ $letter }”是拉丁字母，而坐标用的是西里尔字母
   *[other] “{ $letter }”是西里尔字母，只能用于西里尔坐标（--coords cyrillic）
}
fleet-file-unnamed-ship = 这艘船
fleet-file-foreign-ship = { $ship }不在这支舰队里，舰队里有{ $ships }
fleet-file-no-name-or-size = 这艘船既没有名字也没有长度，请写上其中一个
fleet-file-wrong-size = 按这套规则，{ $ship }有 { $size } 格长，不是 { $given } 格；请改正长度
fleet-file-no-such-size = { $taken ->
    [yes] 舰队里没有别的 { $given } 格的船了，各船的长度是 { $sizes }
   *[no] 舰队里没有 { $given } 格的船，各船的长度是 { $sizes }
}
fleet-file-cells-and-size = { $ship }占了 { $cells } 格，不是 { $given } 格；请改正长度
fleet-file-no-direction = { $ship }没有写方向，请加上 H（横放）或 V（竖放）
fleet-file-bad-direction = { $cyrillic ->
    [yes] “{ $word }”不是方向，请用拉丁字母写 H（向右）、V（向下）、HL（向左）或 VU（向上）
   *[no] “{ $word }”不是方向，请用 H（向右）、V（向下）、HL（向左）或 VU（向上）
}
fleet-file-no-turn = { $ship }没有写朝向，请加上 { $turns } 之一
fleet-file-bad-turn = { $ship }不是直线形的，“{ $word }”说不清它的朝向；请用 { $turns } 之一
fleet-file-no-ends = { $ship }不是直线形的，只写两端说不清它的位置；请列出它的每一格，或写第一格加 { $turns } 之一
fleet-file-wrong-shape = { fleet-wrong-shape }，它占 { $size } 格，形状如 { $shape }，朝向不限；请把每一格各写一次
fleet-file-no-such-shape = { $taken ->
    [yes] 舰队里没有别的这种形状的船了
   *[no] 舰队里没有这种形状的船
}
fleet-file-size-fits-two = 只看长度，它可能是{ $ship }，也可能是{ $other }；请写上船名
fleet-file-on-island = { fleet-on-island }，请把它移开
fleet-file-wrong-end = { $ship }的终点和起点、方向、长度对不上，请改正其中一项
fleet-file-bent = { $ship }的格子没有连成一条直线；请写出两端，或把每一格各写一次
fleet-file-crosswise = { $straight ->
   *[yes] { $ship }的格子和所写的方向横竖不符，请改正其中一项
    [no] { $ship }的格子和这一行写的朝向不符，请改正其中一项
}
fleet-file-counting = { $notation ->
    [row-letters] 字母表示行，列从 1 数起，所以{ $range }
    [row-col] 先写行，行和列都从 0 数起，所以{ $range }
    [xy] 先写列，行和列都从 0 数起，所以{ $range }
   *[letters] 字母表示列，行从 1 数起，所以{ $range }
}
fleet-file-runs-off = { $ship }有 { $size } 格长，从 { $cell } 摆起会超出棋盘；{ $counting }
fleet-file-partly-off = 如果{ $ship }的第一格（最上一行最左边的格子）是 { $cell }，它会有一部分超出棋盘；{ $counting }
fleet-file-starts-off = { $ship }的起点在棋盘外；{ $counting }
fleet-file-starts-off-at = { $ship }的起点 { $cell } 在棋盘外；{ $counting }
fleet-file-off-board = { $ship }超出了棋盘；{ $counting }
fleet-file-off-board-at = { $ship }在 { $cell } 超出了棋盘；{ $counting }
fleet-file-overlap = { fleet-overlap }，请移开其中一艘
fleet-file-touch = { fleet-touch }；请移开其中一艘
fleet-file-ship-too-many = { $cause }；请删掉这一行
fleet-file-cell-twice = 第 { $earlier } 行也有这一格，请删掉其中一个
fleet-file-at-cell = 在 { $cell }，{ $cause }
fleet-file-two-cuts = { $cell } 处的船挨在一起，分不清界线；请给每艘船用不同的字符，或各写一行
fleet-file-uncut = { $shapes ->
    [yes] { $cell } 处的船和这支舰队的船形状不符，请改正
   *[no] { $touching ->
        [yes] { $cell } 处的船没法拆成这支舰队的直线形船，请改正
       *[no] { $cell } 处的船拐了弯或挨在一起，这都是不允许的，请改正
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship }（{ $count } 艘）
}
fleet-file-not-listed = { fleet-missing }；请给每艘船写一行
fleet-file-not-drawn = { fleet-missing }；请画出每一艘船
fleet-file-drawing-differs = 这张图里的舰队和列表里的不一样，请只留一个
fleet-file-drawing-beside-list = 已经有船的列表了，这里又开始了一张图；请只留一个
fleet-file-key-differs = 不能用图例来指定{ $ship }，请用 { $symbol } 画这艘船
fleet-file-other-json = 不支持这种 JSON（{ $cause }）；只能读取 `check --json` 输出的那种：{ $form }
fleet-file-json-ship = 第 { $number } 艘船：{ $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] 如果用字母表示行，这支舰队就放得下（--coords row-letters）
    [cyrillic] 如果用西里尔字母表示列，这支舰队就放得下（--coords cyrillic）
   *[letters] 如果用拉丁字母表示列，这支舰队就放得下（--coords letters）
}
fleet-file-other-preset = 这支舰队符合 `--rules { $preset }`
fleet-file-valid = { $file } 里的舰队符合“{ $rules }”规则。
fleet-file-ship-on-cell = { $symbol }  { $ship }：{ $column } 列，{ $row } 行
fleet-file-ship-across = { $symbol }  { $ship }：{ $column } 到 { $last } 列，{ $row } 行
fleet-file-ship-turned = { $symbol }  { $ship }：起点在 { $column } 列，{ $row } 行，朝向是 { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }：{ $column } 列，{ $row } 到 { $last } 行

## Rosters

terminal-roster-too-long = 名单超过了 { $most } 项
terminal-roster-title-twice = 有两列都叫 { $title }
terminal-roster-unclear = 分不清各列是什么，请把第一行写成 `name,folder,command`
terminal-roster-extra-cells = 单元格比列数还多；含有分隔符的单元格请加上英文引号

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] 未中
    [hit] 命中
    [sunk] 击沉
    [repeat] 重复
}
shots-words = { $first } { $second }
shots-two-meanings = “{ $word }”可能是{ $first }，也可能是{ $second }。请输入完整的词。
shots-result = { $cell } { $outcome }
shots-wreck = { $start } 到 { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = 结果的写法是格子加“未中”“命中”或“击沉”，如 { $example }。
shots-unknown-result = “{ $word }”不是一种结果。{ shots-form }
shots-no-result = 结果必须是“未中”“命中”或“击沉”。
shots-miss-with-ship = 未中时不能写船名。备注请用 # 开头，或给那一列加上表头。
shots-miss-sinks = 未中不会击沉船。
shots-bent-wreck = { $shapes ->
    [yes] 沉船的格子必须边挨边连在一起；请把每一格各写一次，直线形的也可以只写两端。
   *[no] 沉船的格子必须连成一条直线；请写出两端，或把每一格各写一次。
}
shots-wrong-shape = 这些格子不是{ $ship }的形状，请把沉船的每一格各写一次。
shots-no-such-shape = 舰队里没有这种形状的船，请把沉船的每一格各写一次。
shots-strike-alone = 武器打到的每一格，请各写一行。
shots-strike-misses = 未中的数目与这种武器和之前的炮击对不上；请给出整局的记录，或每一格各写一行。
shots-strike-hits = 这种武器从那里不可能打出这些命中。
shots-no-such-weapon = 这套规则里没有与“{ $text }”对应的武器，请加上 --rules。
shots-several-cells = 只有沉船才能写多个格子，请每一炮写一行。
shots-size-without-sinking = 只有“击沉”后面才能写长度。数字列请加上表头。
shots-wrong-size = { $ship }有 { $size } 格长，不是 { $given } 格。
shots-no-such-size = 舰队里没有 { $given } 格的船。
shots-tick-one = 命中和未中，请勾选其中一个。
shots-tick-differs = 勾选和结果不一致；请改正其中一个，如果那一列是合计，请把标题写成 notes。
shots-two-cells = 有两列写的格子不一致（数字从 0 数起），请只留一列。
shots-column-differs = “{ $text }”和“{ $result }”不一致，请改正其中一个。
shots-unclear-header = 这个表头分不清哪个是列、哪个是行，请把标题写成 column 和 row。
shots-x-either = 这套规则是先行后列，x 指哪个都有可能；请把标题写成 row 和 column。
shots-header-in-comment = 这条注释里行和列的顺序与规则相反；想让它生效请删掉 #，否则请删掉这一行。
shots-number-or-comment = 这可能是带编号的结果，也可能是注释；请删掉 #，或在它后面加一个空格。
shots-too-many = 一份列表最多只能有 { $most } 个结果。
shots-json = 这是 JSON，无法读取；请每行写一个结果，或画出棋盘。
shots-other-rules = 这一局用的是别的规则，请加上 --rules { $preset }。
shots-another-game = 另一局从这里开始，请只留一局的记录。
shots-extra-player = { $most ->
    [1] “{ $name }”是第二位玩家，打的是另一块棋盘；请只留一位玩家的记录。
   *[2] “{ $name }”是第三位玩家，请只留一局的记录。
}
shots-extra-player-in-column = { $most ->
    [1] “{ $column }”列里的“{ $name }”是第二位玩家，打的是另一块棋盘；请只留一位玩家的记录。
   *[2] “{ $column }”列里的“{ $name }”是第三位玩家，请只留一局的记录。
}
shots-me-and-you = “me”和“you”都在开火，打的是两块棋盘；请只留一位玩家的记录。
shots-which-player = 请写明这一炮是哪位玩家打的。
shots-place-titled = “{ $title }”列
shots-place-untitled = 第 { $position } 列
shots-place-number = 这一炮的编号
shots-place-prefix = 这一炮前面的数字
shots-time-goes-back = { $place }在这里倒退了，请按从早到晚的顺序列出每一炮。
shots-turn-goes-back = { $place }在这里倒退了；请只留一局的记录，从早到晚排列。
shots-game-changes = { $place }变了，说明另一局从这里开始；请只留一局的记录。
shots-column-changes = { $place }变了，这里可能换了一局或换了玩家；请只留一块棋盘的记录，或把那一列的标题写成 notes。
shots-marks = 没打过的格子请画“.”，未中画“o”，命中画“x”，沉船画“#”
shots-key-differs = 这个图例给了“{ $mark }”别的含义；{ shots-marks }。
shots-unknown-mark = 看不懂图里 { $cell } 的标记“{ $mark }”；{ shots-marks }。
shots-two-open-marks = 没打过的格子有两种画法，其中一种可能是指未中；未中请画“o”。
shots-more-beside-board = 这一行在棋盘旁边还有别的内容；请只留一块棋盘，结果写在它下面。
shots-unreadable-labels = 看不懂这些列标；请按顺序给每一列各写一个，不要多写。
shots-labels-differ = { $other ->
    [none] 行标和列标与坐标写法不符，应该是{ $range }；请改正或删掉它们。
   *[other] 行标和列标与坐标写法不符，应该是{ $range }；请加上 --coords { $other }。
}

## The advisor

chart-off-board = 这一格在棋盘外
chart-already-hit = 这一格已经命中过了
chart-known-water = 这一格已经确定没有船
chart-island = 这一格是岛屿
chart-none-afloat = 未沉的船里没有这一种
chart-stray-clue = 那艘船并没有在那里被击中、击沉
advice-contradiction = “{ $result }”不可能：{ $cause }。
advice-marked-otherwise = 已经有“{ $earlier }”，就不可能是“{ $result }”。要改正，请写“修改 { $result }”。
advice-on-island = “{ $result }”不可能：{ $cell } 是岛屿。
advice-repeated = “{ $result }”已经记过了。
advice-unmarked = { $cell } 还没有标记。
advice-never-told = 这套规则只告知命中或未中，从不告知击沉和船名。
advice-no-layout = “{ $result }”不可能：舰队不管怎么摆，都没法同时符合它和之前的结果。
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout }请先给出这艘船的其他命中点，或写出沉船的每一格。
   *[no] { advice-no-layout }请先给出这艘船的其他命中点，或写出沉船的两端。
}
advice-no-layout-of-marks = 舰队不管怎么摆，都不符合这些标记。
advice-stray-hit = 舰队不管怎么摆，都不符合这些标记，请检查 { $cell }。
advice-stray-wreck = { advice-stray-hit }请标出那里沉船的每一格。
advice-two-sentences = { $first }{ $second }
advice-best-shot = 最佳目标是 { $cell }，命中概率 { $chance }。
advice-best-volley = 最佳齐射目标是 { $cells }。
advice-best-strike = 最好的打法是{ $strike }。
advice-best-aims = 武器的最佳用法：{ $strikes }。
advice-all-sunk = 整支舰队都已击沉。
advice-beats-likeliest = 虽然 { $cell } 最可能有船（{ $chance }），但打它要吃亏 { $margin }。
advice-exact = { $count ->
    [1] 概率是精确的：可能的摆法只有一种。
   *[other] 概率是精确的：可能的摆法共有 { $layouts } 种。
}
advice-sampled = { $points ->
    [1] 数完所有摆法太费时间，所以概率是抽样估算的，每个可能差 1 个百分点左右。
   *[other] 数完所有摆法太费时间，所以概率是抽样估算的，每个可能差 { $points } 个百分点左右。
}
advice-rough = 连找出一种摆法都太费时间，所以概率只是粗略估计。
advice-no-order = 计算时不考虑这些标记的先后。
advice-some-order = 计算时不考虑部分标记的先后。
advice-unmarked-wreck = 有船已经沉了却没有标出来，其他船也可能是这样。
advice-hits-float = 没标为击沉的船，都当作还没沉。

## The advisor in a terminal

terminal-advisor-welcome = 参谋，规则：{ $rules }。请输入每一炮的结果，或输入“帮助”查看命令。
terminal-advisor-question = { $unordered ->
    [yes] 标记，顺序不限（如 { $example }）：
   *[no] 结果（如 { $example }）：
}
terminal-advisor-line = { $line }
terminal-advisor-undone = 已撤销：{ $line }。
terminal-advisor-nothing-to-undo = 没有可以撤销的内容。
terminal-advisor-no-results = 还没有任何结果。
terminal-advisor-other-player = 这一炮是别的玩家打的，已跳过。
terminal-advisor-any-order = 请照着棋盘现在的样子标记，标完后输入“按顺序”。
terminal-advisor-in-order = 从现在起，每个结果都算作最新的一炮。
terminal-advisor-expert = 真人爱把船藏在边上，所以对手是真人时，专家会打 { $cells }。
terminal-advisor-help =
    先输入格子，再输入“未中”“命中”或“击沉”；知道船名就再加上船名。
    { $cells }
    “击沉”后面可以写长度，前面可以写沉船的两端或每一格。各项用空格隔开。
      不按顺序    照着棋盘现在的样子录入标记，直到你输入“按顺序”
      修改        写在结果前面，用它替换那一格的标记
      清除 格子   去掉一格的标记
      撤销        撤销上一行
      齐射 N      从现在起，按每轮齐射 N 炮给建议
      专家        给出专家对付真人时会打哪里
      记录        列出目前的结果，格式和 advise 从文件读取的一样
      舰船        列出还没沉的船
      退出        离开参谋
terminal-advisor-title = 参谋
terminal-advisor-title-with-rules = 参谋 · { $rules }
terminal-advisor-about = 在纸上或手机上玩？把每一炮的结果告诉参谋，它会显示每一格有船的概率。
terminal-advisor-starting = 正在计算概率……
terminal-advisor-working = 计算中……
terminal-advisor-exact = 精确概率
terminal-advisor-sampled = 抽样概率
terminal-advisor-no-odds = 暂无概率
terminal-advisor-ships = 舰船
terminal-advisor-shots = { $count } 炮
terminal-advisor-placeholder = 未中、命中或击沉；也可带上格子，如 { $example }
terminal-advisor-ask-result = { $cell } 的结果是？
terminal-advisor-ask-mark = { $cell } 标的是什么？
terminal-advisor-ask-change = 把 { $cell } 改为：
terminal-advisor-ask-ship = { $cell } 是哪艘船？
terminal-advisor-not-told = 对方没说
terminal-advisor-ask-leave = 这些记录不会保留，要离开吗？(y/N)
terminal-advisor-key-cell = 格子
terminal-advisor-key-ship = 选船
terminal-advisor-key-record = 记下
terminal-advisor-key-cancel = 取消

## Rules and levels on offer

# House rules are 自定义 alone, since sentences put 规则 before or after a title.
preset-title = { $name ->
    [arsenal] 军火库
    [classic] 经典
    [duel] 决斗
    [german] 德式
    [hasbro] 孩之宝
    [islands] 群岛
    [milton-bradley] Milton Bradley
    [russian] 俄式
    [salvo] 齐射
    [sea-battle-8] 海战 8×8
    [sea-battle-9] 海战 9×9
    [sea-battle-10] 海战 10×10
    [shared] 争夺战
    [shared-bounty] 赏金争夺战
    [shared-pairs] 双格争夺战
   *[house] 自定义
}
preset-summary = { $name ->
   *[classic] 大家最熟悉的玩法：五艘船，每回合打一炮。
    [arsenal] 经典玩法，外加一枚炸弹、两枚导弹和一枚鱼雷。
    [duel] 每人四艘船，命中就能再打一炮。
    [german] 十艘两到五格的船，互不相邻。
    [hasbro] 和新版盒装桌游一样：每次命中都报船名。
    [islands] 有岛屿可以藏身，还有 T 形和 L 形的船。
    [milton-bradley] 老版盒装桌游：字母表示行，命中就报船名。
    [russian] 十艘船互不相邻，命中就能再打一炮。
    [salvo] 每回合齐射一轮：你还有几艘船，就打几炮。
    [sea-battle-8] 8x8 的快速对局，七艘船互不相邻。
    [sea-battle-9] 拥挤的 9x9 棋盘，八艘长船互不相邻。
    [sea-battle-10] Sea Battle 手游的 10x10 玩法，会显示沉船。
    [shared] 双方打同一块隐藏的棋盘，击沉一艘得 1 分。
    [shared-bounty] 共用一块隐藏的棋盘，击沉几格的船就得几分。
    [shared-pairs] 共用一块隐藏的棋盘抢分，上面有五艘两格的船。
}
level-title = { $name ->
    [random] 随机
    [easy] 简单
   *[normal] 普通
    [hard] 困难
    [expert] 专家
    [matched] 旗鼓相当
}
level-summary = { $name ->
    [random] 到处乱打，不管中没中。
    [easy] 随便开火，命中后会试试旁边。
   *[normal] 按规律搜索，顺着线追击，像个细心的人。
    [hard] 会算出每一格的概率。
    [expert] 想得远，藏得好，还会摸清你的习惯。
    [matched] 水平和你一样，你进步，它也进步。
}

## House rules, a sentence at a time

rules-and-then = { $first }{ $then }
rules-own-boards = { $touching ->
   *[yes] { $width }x{ $height } 棋盘，每人 { $ships } 艘船。
    [no] { $width }x{ $height } 棋盘，每人 { $ships } 艘船，互不相邻。
}
rules-shared-board = { $touching ->
   *[yes] 共用一块隐藏的 { $width }x{ $height } 棋盘抢分，有 { $ships } 艘船。
    [no] 共用一块隐藏的 { $width }x{ $height } 棋盘抢分，有 { $ships } 艘船，互不相邻。
}
rules-salvo = { $again ->
    [yes] 你还有几艘船就打几炮，命中可以再打一回合。
   *[no] 你还有几艘船就打几炮。
}
rules-volley = { $again ->
    [yes] 每回合 { $shots } 炮，命中可以再打一回合。
   *[no] 每回合 { $shots } 炮。
}
rules-shapes = 有些船不是直线形的。
rules-islands = 海上有岛屿。
rules-points = 有些船分值更高。
rules-weapons = { $turns ->
    [0] 武器：{ $weapons }。
   *[other] 武器（每次使用前要打 { $turns } 个普通回合）：{ $weapons }。
}
rules-hits-named = 每次命中都报船名。
rules-sinkings-untold = 击沉时不会告知。
rules-wrecks-shown = 会显示沉船。
rules-repeat-lost = 重复打同一格，这一炮作废。

## How a game stands, in a list of games

standing-called-off = 已取消
standing-rematch-called-off = 再战已取消
standing-place = 请布阵
standing-ready = 可以开始了
standing-waiting-for-friend = 正在等朋友
standing-waiting = 正在等{ $name }
standing-your-turn = 轮到你了
standing-their-turn = 轮到{ $name }
standing-offered-to-you = { $name }邀请你再来一局
standing-offered-by-you = 你已发出再战邀请
standing-declined = { $name }拒绝了再战邀请
standing-won = 你赢了
standing-lost = { $name }赢了
standing-drawn = 平局

## A request that is refused

request-unknown = 没有这种请求
request-no-such-rules = 没有这套规则
rules-json-unreadable = 无法读取规则：{ $cause }
request-volley-too-large = 一轮齐射最多 { $most } 炮
request-three-players = 一局只能有两位玩家
request-needs-server = 这个请求只有服务器才能处理
request-too-slow = 服务器无法读取这条消息：传得太慢了
request-too-many-games = 服务器无法读取这条消息：里面的对局超过了 { $most } 局
request-no-such-round = 这几次再战里没有这一局
room-unreadable = 对局已损坏，或来自更新的版本
request-failed = 出了点问题，什么都没有改动
socket-hello-twice = 你已经发过握手消息了
socket-only-watching = 你只是在观战

## The server's own refusals

server-foreign-origin = 这个页面不是服务器自己的；如果它由代理提供，请使用 --behind-proxy
server-no-web-socket = 对局的实时连接不通，代理必须转发 WebSocket
server-no-such-game = 服务器上没有这一局；可能是链接不完整，或对局已被删除
server-too-fast = 你的请求太频繁了，请稍等
server-client-connections = 你的网络已有 { $count } 个连接，达到了上限；请关掉一些标签页
server-all-connections = 服务器已有 { $count } 个连接，达到了上限；请稍后再试
server-client-games = 你的网络在一小时内开了 { $count } 局，达到了上限；请稍后再试
server-full = 服务器满了，要等管理员腾出空间才能开新的对局
server-busy = 引擎正忙，请稍后再试
server-store-failed = 服务器的存储无法使用，所以什么都没有改动；请重试
server-store-unsure = 服务器的磁盘有故障，刚才的操作可能没有保存；请重试
server-game-damaged = 这一局在服务器上已损坏，无法继续；原因见服务器日志
terminal-other-version = 服务器上的 battleship 和这里的版本不兼容，请更新较旧的一方
server-failed = 服务器出错了，原因见服务器日志

## Between the page and its server

fetch-no-server = 这个浏览器里没有这一局
fetch-unreachable = 连不上服务器，请重试
fetch-proxy-password = 服务器的代理需要密码，请刷新页面后输入
fetch-proxy-unanswered = 代理后面的服务器没有响应，请重试
fetch-proxy-refused = 服务器的代理拒绝了这个请求，状态码是 { $status }
socket-reconnecting = 正在重连……你的对局不会丢。
socket-reconnecting-after = 正在重连……{ $cause }
socket-blocked = 服务器有响应，但对局的实时连接不通。途中的代理或网络必须放行 WebSocket。
socket-still-sending = { $what ->
    [phrase] 你的上一条消息还在发送中
   *[move] 你的上一步还在发送中
}
socket-sent-later = { $what ->
    [phrase] 连接恢复后就会发送你的消息
   *[move] 连接恢复后就会发送你这一步
}

## Between the page and its worker

worker-loading = 正在准备游戏……
worker-part-unfetched = 游戏有一部分没能加载，请检查网络后重试
worker-unfetched = 游戏引擎没能加载，请检查网络后重试
worker-unfit = 这个浏览器无法运行游戏引擎，它需要 Chrome 111、Firefox 114、Safari 16.4 或更高版本中的 WebAssembly
worker-crashed = 游戏引擎出错了，什么都没有改动
worker-stopped = 计算已停止
worker-no-such-game = 那一局不在这个浏览器里，它留在开局时用的浏览器里
worker-withheld = 这一局还好好地存在你的浏览器里，但服务器不再提供运行它的引擎了

## The full screen's frame

terminal-too-small = 窗口太小：{ $width }x{ $height }
terminal-size-needed = 海战棋需要 { $width }x{ $height }。
terminal-enlarge = 进度不会丢。请放大窗口，或按 Ctrl-C 退出。

## What a key does, on the bottom line

terminal-key-name-enter = enter
terminal-key-name-space = 空格
terminal-key-aim = 瞄准
terminal-key-back = 返回
terminal-key-cells = 坐标
terminal-key-change = 修改
terminal-key-choose = 选择
terminal-key-help = 帮助
terminal-key-keep = 保存
terminal-key-open = 打开
terminal-key-quit = 退出
terminal-key-rules = 规则
terminal-key-scroll = 滚动
terminal-key-start = 开始

## The full screen's prompt

terminal-lines-waiting = 还有 { $count } 行待处理
terminal-lines-held = { terminal-lines-waiting }：请重输这一行，或按 Enter 跳过，按 Esc 全部丢弃。
terminal-f1-lists-keys = 按 F1 查看按键和符号。
terminal-boards-stay = 这里总是显示棋盘；不想显示，请用 battleship --no-boards。

## Boards and lists on the full screen

terminal-more-board = 更多
terminal-more-classes = 还有 { $count } 种
terminal-presets = 规则
terminal-preset-board = { $width }x{ $height } 棋盘
terminal-preset-cells = 坐标如 { $example }

terminal-legend-miss = 未中
terminal-legend-hit = 命中
terminal-legend-last = 上一炮，带下划线
terminal-legend-open = 没打过
terminal-legend-wreck = 显示出来的沉船
terminal-legend-water = 沉船旁没有船的格子
terminal-legend-island = 岛屿
terminal-legend-ship = 船，用字母表示
terminal-legend-fits = 这里放得下
terminal-legend-clashes = 这里放不下
terminal-legend-crossed = 和这艘船重叠
terminal-legend-aimed = 已瞄准
terminal-legend-odds = 概率（%）
terminal-legend-impossible = 不可能有船
terminal-legend-certain = 肯定有船
terminal-legend-cursor = 光标
terminal-legend-best = 最佳的一炮
terminal-legend-shared-open = 共用棋盘：没打过
terminal-legend-shared-miss = 共用：未中
terminal-legend-shared-hit = 共用：命中

## The help screen

terminal-keys-title = 帮助
terminal-keys-everywhere = 通用
terminal-keys-type = 直接输入命令，试试“帮助”
terminal-keys-move = 移动，也可以用鼠标
terminal-keys-escape = 清空这一行，或返回
terminal-keys-quit = 退出，每一步都已保存
terminal-keys-placing = 布阵
terminal-keys-put = 把船放下
terminal-keys-turn = 旋转，也可以点右键
terminal-keys-mirror = 翻转非直线形的船
terminal-keys-take = 换一艘船，或拿起摆好的船
terminal-keys-random = 随机摆放剩下的船
terminal-keys-undo-step = 撤销上一步
terminal-keys-firing = 开火
terminal-keys-fire = 开火、标记，或催电脑快点
terminal-keys-weapon = 选择武器，按空格键旋转
terminal-keys-undo-cell = 撤销齐射中的一格
terminal-keys-hints = 开/关提示，会留记录
terminal-keys-resign = 输入它就能放弃这一局
terminal-keys-control = ^C 表示 Ctrl 加 C。
terminal-keys-legend = 棋盘上的符号

## Settings

terminal-settings-learning = 专家学习
terminal-settings-learns = { $learning ->
    [yes] 开：专家会研究你藏船和开火的习惯
   *[no] 关：专家不看你以前的对局
}
terminal-settings-not-kept = 无法保存这项设置
terminal-coords-title = 坐标
terminal-coords-heading = 格子怎样显示和输入
terminal-coords-usual = 默认
terminal-coords-no-files = 不影响已保存的对局和舰队文件。
terminal-coords-not-kept = 这个选择暂时有效，但无法保存

## The system

terminal-no-randomness = 系统没有提供随机数

## The terminal itself

terminal-signals-unwatched = 无法监听信号
terminal-close-window = 按 Enter 关闭这个窗口。
terminal-no-full-screen = 这个终端无法显示全屏界面，请试试 --plain
terminal-engine-failed = 引擎出错了

## A link that `join` cannot use

terminal-link-unreadable = 请给出对局的链接，或 https://games.example.org 这样的服务器地址
terminal-link-password-unescaped = 密码里的 / 要写成 %2F，? 写成 %3F，# 写成 %23
terminal-link-holds-rules = 这个链接里是自定义规则；请把它存成文件，再用 --rules 指定
terminal-link-kept-in-browser = 那一局保存在开局时用的浏览器里
terminal-link-for-watching = 这是观战链接，请用浏览器打开

## Proxies and TLS

terminal-proxy-failed = 代理 { $proxy } 没能建立连接（{ $cause }）；如果它需要密码，请在主机名前加上“用户名:密码@”；如果不想用代理，请设置 NO_PROXY={ $host }
terminal-proxy-unknown-kind = 只能使用 http、https 和 socks5 代理
terminal-tls-no-roots = 无法读取受信任的证书：{ $cause }
terminal-tls-failed = { $kind ->
    [untrusted] 没能建立安全连接（{ $cause }）；如果证书是自签名的，请向服务器管理员索要该证书或其颁发机构的证书，并把 SSL_CERT_FILE 设为那个文件
    [authority] 没能建立安全连接（{ $cause }）；如果证书是自签名的，服务器管理员生成它时必须加上 `-addext basicConstraints=CA:FALSE`，你还要把 SSL_CERT_FILE 设为它的副本
    [plain] 没能建立安全连接（{ $cause }）；对方用的似乎是不加密的 HTTP，如果你信任这个网络，请用 http:// 开头
   *[other] 没能建立安全连接（{ $cause }）
}

## Around every screen

page-name = 海战棋
page-title = { $title } · { page-name }
page-site = 网站导航
page-loading = 加载中……
page-stalled = 如果一直没有反应，可能是页面有一部分被拦截或没能传到。请刷新重试。
page-too-old = 这个浏览器太旧了，游戏需要 Chrome 111、Firefox 114、Safari 16.4 或更高版本。
page-cancel = 取消
page-try-again = 重试
page-start-new-game = 开始新对局
page-cannot-open = 打不开
page-outdated = 游戏更新了
page-outdated-advice = 刷新后就能继续，你的对局不会丢。
page-reload = 刷新
page-unknown-error = 出了点问题，请重试或刷新页面
page-share = 分享
page-copy = { $what ->
   *[link] 复制链接
    [result] 复制成绩
}
page-copied = { $what ->
   *[link] 链接已复制。
    [result] 成绩已复制。
}
page-copy-by-hand = { $what ->
   *[link] 请复制选中的链接。
    [result] 请复制选中的成绩。
}

## A board, as a screen reader tells it

page-board-row = 行
page-cell-mark = { $mark ->
   *[miss] 未中
    [hit] 命中
    [wreck] 击沉
    [water] 确定没有船
    [island] 岛屿
}
page-cell-best = 最佳目标
page-cell-aimed = 已瞄准
page-cell-picked = 已选中
page-cell-marked = 有标记
page-cell-last = 上一炮
page-ship-long = { $ship }，长 { $size } 格
page-ship-bent = { $ship }，共 { $size } 格，形状是{ $rows }
page-shape-row = 第 { $row } 行：{ $columns }
page-ship-worth = { $ship }，值 { $count } { page-score-points }
page-ships-afloat = { $ship }：共 { $count } 艘，还剩 { $left } 艘

## The four places

page-play = 开战
page-daily = 每日
page-learn = 学习
page-advisor = 参谋
page-history = 历史
page-not-kept = 这个浏览器的存储被禁用或已满，关闭页面后，你在这里的进度会丢失。
page-not-found = 没有这个页面
page-not-found-advice = 请检查你收到的链接。

## On several screens

page-rules = 规则
page-house-rules = 自定义规则
page-your-name = 你的名字
page-clear = 清除
page-undo = 撤销
page-close = 关闭
page-done = 完成
page-back = 返回

## Settings

page-settings = 设置
page-settings-language = 语言
page-settings-language-auto = 自动
page-settings-language-unfetched = 这种语言没能加载，请检查网络后重试
page-settings-sound = 声音
page-settings-vibration = 振动
page-settings-theme = 主题
page-settings-theme-name = { $theme ->
   *[auto] 自动
    [light] 浅色
    [dark] 深色
}
page-coords = 坐标
page-coords-usual = 默认
page-coords-usual-summary = 按每一局的规则表示格子

## How to play

page-how-to-play = 玩法
page-how-to-play-rules = 玩法：{ $rules }
page-how-hide = 藏好你的舰队
page-how-hide-words = 把你的 { $count } 艘船摆到自己的海域里，横放、竖放都行。对方也会藏好同样的船。
page-how-hidden = 海里藏着一支舰队
page-how-hidden-words = 海里藏着 { $count } 艘船，可能横着，也可能竖着。
page-how-bent = 有些船不是直线形的，朝哪个方向都可以。
page-how-mirrored = 船还可以翻转过来。
page-how-islands = 留意岛屿
page-how-islands-words = 岛上不会有船，所以不用向它开火。不过船可能就躲在岛旁边！
page-how-weapons = 用上你的武器
page-how-weapons-words = 用一次武器算一个回合。选好武器，瞄准，再点“开火”。
page-how-charge = 每次用武器之前，要先打 { $turns } 个普通回合。
page-how-weapon = { $weapon } × { $count }
page-how-blast = 一次能打 { $count } 格。
page-how-torpedo = 从边上向里冲，直到击中一艘船。
page-how-torpedo-islands = 岛屿会挡住它。
page-how-apart = 船与船不能相邻，角碰角也不行。
page-how-fire = 轮流开火
page-how-fire-alone = 开火
page-how-shots = { $count ->
    [1] 选一个格子，向它开火。
   *[other] 每回合选 { $count } 个格子，一起开火。
}
page-how-salvo = 每回合，你还剩几艘船就选几个格子，一起开火。
page-how-results = 水花表示未中，火焰表示命中。
page-how-named = 你会知道击中的是哪艘船。
page-how-again = 命中了就能接着打！
page-how-repeat = 再打已经打过的格子，这一炮就浪费了。
page-how-sink = 击沉一艘船
page-how-sink-words = 击中一艘船的每一格，它就沉了。
page-how-told = 你会知道沉的是哪艘船。
page-how-shown = 你会看到它原来的位置。
page-how-untold = 不过船沉了也没人告诉你！
page-how-water = 它周围的格子肯定没有船，会自动帮你标出来。
page-how-win = 获胜
page-how-win-words = 谁先击沉对方的整支舰队，谁就赢。
page-how-win-points = 双方向同一片海域开火。谁击沉一艘船，谁就得 1 分，分高的获胜。
page-how-win-bounty = 双方向同一片海域开火。谁击沉一艘船，谁就拿到它的分，分高的获胜。
page-how-win-alone = 用尽量少的炮数击沉整支舰队。没有人会还击。
page-keys-board = 用键盘时，按方向键在棋盘上移动，按 Enter 选中格子。
page-keys-placing = 按 R 旋转，按 S 随机重摆，按 U 撤销。
page-keys-flip = 按 F 翻转。
page-keys-weapons = 按 W 选择武器，按 R 旋转，按 Esc 收起。
page-keys-fire = 按 F 开火。
page-keys-battle = 按 O 看提示，按 M 打开或关闭声音。

## The first screen

page-home-motto = 抢先一步，找到敌方舰队。
page-home-opponent = 对手
page-home-opponent-timed = 每回合 { $time }
page-home-game = 模式
page-home-who = 你想和谁玩？
page-home-computer = 电脑
page-home-person = 真人
page-home-which = 玩哪种模式？
page-home-more-games = 更多模式
page-home-friend = 朋友联机
page-home-friend-summary = 发个链接，各用一台设备玩。
page-home-partner = 双人对战
page-home-partner-summary = 在这台设备上轮流玩。
page-home-second-player = 第二位玩家
page-home-clock = 每回合限时
page-home-no-clock = 不限时
page-home-other-rules = 其他自定义规则
page-home-make-rules = 创建自定义规则
page-home-change-rules = 修改或分享自定义规则
page-home-bad-rules = 这套自定义规则无法使用。
page-home-bad-link = 规则的链接已损坏，请检查是否复制完整。
page-home-waiting = ({ $count }) 轮到你了

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = 继续
page-games-finished = 已结束
page-games-yours = 你的对局
page-games-all = 你的对局：{ $count } 局
page-games-none = 没有等你继续的对局。
page-games-progress = { $count } 炮 · { $when }
page-games-remove = 移除
page-games-remove-one = 移除“{ $title }”
page-games-remove-question = { $kept ->
   *[here] 要永久移除“{ $title }”吗？
    [server] 要把“{ $title }”从你的对局里移除吗？
}
page-games-keep = 保留
page-games-unsent = 你这一步还没发出去，打开对局就会发送。
page-game-daily = { $day } 的每日挑战
page-game-against = { $rules }，对手：{ $name }
page-game-against-level = { $rules }，对手：{ $level }
page-game-against-friend = { $rules }，和朋友对战
page-game-between = { $rules }，{ $first }对战{ $second }
page-games-locked = 已被另一台设备锁定
page-games-deleted = 这一局已被删除

## The terms of a game with a friend

page-terms-no-clock = 不限时
page-terms-turn = 每回合 { $time }
page-terms-placing = 布阵限时 { $placing }
page-terms-both = 布阵 { $placing }，每回合 { $time }

## A link to a game

page-join-title = 加入对局
page-join-challenge = { $name }向你发起挑战！
page-join-motto = 来一局海战棋吗？
page-join = 加入对局
page-join-slow = 还没有响应，仍在尝试……
page-join-called-off = 找朋友要一个新链接，或者自己开一局吧。
page-join-full = 这一局满员了
page-join-full-advice = 已经有两位玩家了，不过你可以自己开一局。
page-join-elsewhere = 你就是其中一位？请在原来的设备上打开这一局，在菜单里选“{ page-other-device }”。
page-seat-game = 你的对局
page-seat-game-against = 你和{ $name }的对局
page-seat-advice = { $standing }。你可以在这里玩，原来的设备也照样能玩。
page-seat-take = 以{ $name }的身份继续
page-seat-link-broken = 这个链接无效，请检查是否复制完整
page-seat-link-others = 这是{ $name }的链接，而{ $own }正在这个浏览器里玩那一局；请换一个浏览器打开
page-seat-link-withdrawn = 这个链接已停用；要获取新链接，请在你现在玩的设备上选“{ page-other-device }”
page-game-stopped = 这一局暂时无法继续
page-game-closed = 这一局打不开
page-no-connection = 没有连接
page-no-connection-advice = 连接一恢复，对局就会自动打开。
page-called-off = 对局已取消

## Before the first shot

page-invite = 邀请朋友
page-invite-advice = 发送链接，或出示二维码。
page-invite-then-play = 你准备好了，现在把链接发出去吧。
page-invite-place = 边等边布阵
page-invite-again = 邀请
page-invite-link = 邀请链接
page-invite-code = 邀请链接的二维码
page-invite-local-only = 这个链接只能在这台电脑上打开。想让其他设备也能打开，启动服务器时请加上 { $flag }。
page-friend-placing = { $name }正在布阵
page-friend-ready = { $name }准备好了
page-friend-ready-but-away = { $name }准备好了，但不在线
page-waiting-for = 正在等{ $name }
page-waiting-for-friend = 朋友还没来
page-waiting-advice = 你的船藏好了。双方都准备好就开战。
page-starting = 即将开始……
page-leave = 离开
page-leave-question = 要离开并取消这一局吗？
page-place-fleet = 请布阵
page-place-fleet-named = { $name }的舰队
page-placing-dealt = 拖动船可以移动，点一下可以旋转。
page-placing-pick = { $orientation ->
   *[H] 点一格作为{ $ship }的起点，它会横着放。
    [V] 点一格作为{ $ship }的起点，它会向下竖着放。
}
page-placing-move = { $orientation ->
   *[H] { $ship }现在横着。拖动它，或点海面来移动。
    [V] { $ship }现在竖着。拖动它，或点海面来移动。
}
page-placing-pick-bent = 点一下要摆{ $ship }的位置。可以先旋转。
page-placing-move-bent = 拖动{ $ship }，或点海面来移动。
page-placing-placed = { $ship }摆在 { $cell }。
page-placing-lies-on = { $ship }位于 { $cells }。
page-placing-undone = 已撤销。
page-placing-no-room = { $ship }转不开，请先移开别的船。
page-placing-move-one = { $cause }。请移动一艘。
page-placing-turn = 旋转
page-placing-flip = 翻转
page-placing-shuffle = 随机
page-placing-fill = 补齐
page-placing-last = 沿用上局
page-placing-ready = 开始
page-placing-start-rest = 补齐并开始
page-placing-dock = 舰船
page-placing-ship-placed = { $ship }，已摆好

## Two at one device

page-hand-over = 请把设备交给{ $name }
page-hand-over-to-place = 不许偷看！接下来由{ $name }布阵。
page-hand-over-to-fire = 不许偷看！下一屏会显示{ $name }的船。
page-hand-over-ready = 我是{ $name }
page-pass-to = 交给{ $name }
page-pass-first = 你的回合结束了，请把设备交给{ $name }。
page-turn-over = 回合结束
page-resign-question-for = { $name }要认输吗？

## A battle

page-home = 首页
page-menu = 菜单
page-your-turn = 轮到你了
page-their-turn = 轮到对方
page-turn-of = 轮到{ $name }
page-is-away = { $name }不在线
page-daily-game = 每日挑战
page-you = 你
page-score-shots = 炮数
page-score-left = 剩余舰船
page-score-points = 分
page-your-fleet = 你的舰队
page-hidden-fleet = 隐藏的舰队
page-their-sea = 对方海域
page-your-sea = 你的海域
page-sea-of = { $name }的海域
page-pick-cells = { $count ->
    [1] 选一个格子开火。
   *[other] 选 { $count } 个格子，再点“开火”。
}
page-fires-first = { $name }先开火。
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] 你有 { $count } 炮没打中
       *[other] 你没打中
    }
    [hit] { $what ->
        [many] 你命中了 { $count } 炮！
        [some] 你击中了一艘船！
       *[the] 你击中了{ $ship }！
    }
    [sunk] { $what ->
        [many] 你击沉了 { $count } 艘船！
        [some] 你击沉了一艘船！
       *[the] 你击沉了{ $ship }！
    }
    [repeat] 你浪费了一炮
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name }有 { $count } 炮没打中
       *[other] { $name }没打中
    }
    [hit] { $what ->
        [many] { $name }命中了 { $count } 炮
        [some] { $name }击中了一艘船
        [your] { $name }击中了你的{ $ship }
       *[the] { $name }击中了{ $ship }
    }
    [sunk] { $what ->
        [many] { $name }击沉了 { $count } 艘船
        [some] { $name }击沉了一艘船
        [your] { $name }击沉了你的{ $ship }
       *[the] { $name }击沉了{ $ship }
    }
    [repeat] { $name }浪费了一炮
}
page-not-your-turn = 还没轮到你。
page-aimed = 已瞄准 { $count } 格，共需 { $due } 格。
page-fire = 开火！
page-aim-more = 再选 { $count } 格
page-hint = 提示
page-hint-try = 试试 { $cells }。
page-hint-odds = 显示概率
page-hint-why = 为什么？
page-resign = 认输
page-resign-question = 这一局要认输吗？
page-claim = 申请判胜
page-you-may-claim = { $name }很久没有行动，你可以申请判胜了。
page-they-may-claim = 你很久没有行动，{ $name }可以申请判胜了。
page-you-may-claim-in = 如果对方一直不行动，{ $time }后你可以申请判胜。
page-log = 开火记录
page-log-shots = 开火记录，最新的在前
page-log-empty = 还没有人开火。

## Weapons in a battle

page-weapons = 武器
page-weapons-wait = { $turns ->
    [0] 武器已就绪
   *[other] { $turns } 回合后就绪
}
page-weapons-ready = 就绪
page-weapons-spent = 武器用完了
page-weapon-left = { $weapon }，还剩 { $count } 枚
page-weapon-aim = { $kind ->
   *[blast] 选择{ $weapon }要打的位置。
    [torpedo] 给{ $weapon }选一条路线。
}
page-weapon-aimed = 要{ $strike }吗？
page-weapon-covers = 能打到 { $cells }。
page-weapon-put-away = 收起武器
page-weapon-none = 没有选择武器。

## Its ending

page-verdict = { $result ->
    [win] 胜利！
    [loss] 战败
   *[draw] 平局
}
page-wins = { $name }赢了！
page-story-sank = { $who ->
    [you] 你用 { page-story-shots }击沉了所有的船。
   *[other] { $name }用 { page-story-shots }击沉了所有的船。
}
page-story-shots = { $count } 炮
page-story-par = 专家平均要 { $shots } 炮。
page-story-afloat = { $count ->
    [1] 你只剩一艘船没沉。
   *[other] 你还有 { $count } 艘船没沉。
}
page-story-to-go = { $count ->
    [1] 你只差最后一次命中。
   *[other] 你还差 { $count } 次命中。
}
page-story-points = 比分是 { $high } 比 { $low }。
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] 你认输了。
        [out-of-time] 你超时了。
        [abandoned] 你离开得太久了。
    }
   *[other] { $how ->
       *[resigned] { $name }认输了。
        [out-of-time] { $name }超时了。
        [abandoned] { $name }离开得太久了。
        [forfeit] { $name }犯规了。
    }
}
page-new-game = 新对局
page-review = 复盘
page-download-record = 存成文件
page-not-filed = 这一局还没存进你的历史：{ $cause }
page-fair-play = 公平对战
page-sealed = 藏好的船没法偷偷挪动。对局结束时，本页会核对有没有船被挪过。
page-seal-intact = 已核对：没有船被挪动过。
page-seal-broken = 这一局不公平：最后亮出的船和开局时藏好的不一样。
page-seal-hash = 隐藏舰队的加盐 SHA-256 值（这个浏览器最初收到的）：
page-seal-command = 想自己验算：

## With a distant friend

page-say = 说点什么
page-time-left = 剩余时间
page-time-unknown = –:––
page-seconds-left = 还剩 { $count } 秒。
page-let-watch = 邀请观战
page-watch-link = 观战链接
page-watch-link-advice = 有这个链接的人都能观战。他们能看到每一炮，但看不到藏着的船。
page-other-device = 换一台设备玩
page-own-link = 你的专属链接
page-own-link-advice = 在那台设备上打开这个链接，或扫描二维码。别给别人：谁拿到它，谁就能看到你的船，还能替你开火。
page-link-code = 链接的二维码
page-lock-out-question = 设备丢了，或者链接发错了人？
page-lock-out = 锁定其他设备
page-locked-others-out = 现在只有这台设备能以你的身份玩，旧链接已失效。
page-lock-out-unsaved = 这个浏览器无法保存对局，锁定后它自己也进不来，所以什么都没有改动
page-notify-me = 轮到我时通知我
page-notify-refused = 这个浏览器不允许本页发通知，可以在它的网站设置里修改

## A rematch

page-rematch = 再来一局
page-rematch-offered = 已邀请再战
page-accept = 接受
page-decline = 不了，谢谢
page-withdraw = 收回邀请
page-friend-here = { $name }还在线
page-wants-rematch = { $name }想再来一局！
page-rematch-waiting = 正在等{ $name }回应
page-rematch-waiting-away = { $name }稍后会看到你的邀请
page-rematch-declined = { $name }拒绝了再战邀请
page-rematch-you-declined = 你拒绝了再战邀请
page-game-before = 上一局

## An onlooker

page-watching = 观战：{ $names }
page-you-are-watching = 你正在观战。船的位置要到结束时才会亮出来。
page-waiting-for-player = 正在等玩家加入
page-placing-ships = 正在布阵
page-game-over = 对局结束
page-friends-waters = 朋友的海域

## Learn

page-learn-rules = 第一次玩海战棋？
page-learn-rules-about = 四张图看懂规则。
page-learn-last = 你的上一局
page-learn-review = 去复盘
page-learn-more = 更多帮助
page-learn-earlier = 复盘以前的对局
page-learn-no-games = 先玩一局，再来复盘
page-learn-no-games-about = 打完就能看到哪几炮打得好，哪几炮还能更好。
page-learn-advisor-about = 在纸上玩？看看船最可能藏在哪里。

## The advisor

page-advisor-about = 在纸上玩？向黄圈开火，再告诉我结果。也可以先选别的格子。
page-advisor-odds = 有船的概率（%）
page-advisor-pick = 选一格来标记或修改
page-advisor-result-at = { $cell } 的结果是？
page-advisor-change = 修改 { $cell }
page-advisor-result = { $result ->
   *[miss] 未中
    [hit] 命中
    [sunk] 击沉
}
page-advisor-which-ship = { $result ->
   *[sunk] 在 { $cell } 击沉的是哪艘船？
    [hit] 在 { $cell } 击中的是哪艘船？
}
page-advisor-not-named = 对方没说
page-advisor-counting = 计算中……
page-advisor-rest = 这轮齐射还有 { $count } 炮要标记。
page-advisor-aims = 查看武器的最佳目标
page-advisor-strike = { $strike }，再标记它打到的每一格。
page-advisor-no-odds = 还没有算出概率。
page-advisor-unreadable = 保存的结果无法读取，请点“重新开始”。
page-advisor-type = 也可以输入结果
page-advisor-volley = 每轮齐射的炮数
page-advisor-any-order = 照着现有的棋盘抄，顺序不限
page-advisor-restart = 重新开始
page-advisor-restart-question = 要清除所有开火记录吗？
page-advisor-shots = 开火记录
page-advisor-sending = 发送中……

## House rules

page-house-bad-link = 那套自定义规则的链接已损坏，所以这里从“经典”改起。
page-house-start-from = 基础规则
page-house-choose = 请选择……
page-house-open-file = 打开规则文件
page-house-file-too-large = 规则文件不能超过 { $most } KiB
page-house-no-rules-file = { $file } 不是规则文件，规则文件里应该有 width = 8 这样的行
page-house-file-garbled = { $file } 里有些字无法读取，请存成 UTF-8 后重新打开
page-house-less = 减少
page-house-more = 增加
page-house-sea = 海域
page-house-columns = 列数
page-house-rows = 行数
page-house-boards = 棋盘
page-house-boards-own = 每人一块
page-house-boards-shared = 共用一块
page-house-touching = 船可以相邻
page-house-coords = 坐标写法
page-house-islands = 岛屿
page-house-islands-paint = 点一格放上岛屿，再点一下就去掉。
page-house-islands-outside = 有 { $count } 座岛屿在海域之外，海域变大后会重新出现。
page-house-fleet = 舰队
page-house-ship-name = 船名
page-house-size = 长度
page-house-count = 数量
page-house-points = 分值
page-house-drawn = 自己画形状
page-house-shape-of = { $name }的形状
page-house-remove-ship = 移除这艘船
page-house-add-ship = 添加一艘船
page-house-weapon-name = 武器名
page-house-runs = 像鱼雷一样直线前进
page-house-remove-weapon = 移除这种武器
page-house-add-weapon = 添加武器
page-house-charge = 每次使用前等几回合
page-house-turn = 回合
page-house-shots = 每回合炮数
page-house-repeat = 重复打同一格算作废
page-house-salvo = 还有几艘船就打几炮
page-house-again = 命中可以再打一回合
page-house-told = 告知哪些信息
page-house-announce = 何时报船名
page-house-announce-sunk = 击沉时
page-house-announce-hit = 每次命中时
page-house-announce-none = 从不
page-house-wrecks = 显示沉船
page-house-share = 分享这套规则
page-house-link = 这套规则的链接
page-house-play = 用这套规则开始
page-house-replace-question = 要替换你原来的自定义规则吗？
page-house-replace-advice = 不管换不换，你都可以用新规则玩。
page-house-keep-old = 保留原来的
page-house-replace = 替换

page-house-out-of-range = { $key ->
   *[width] 海域可以有 { $least } 到 { $most } 列。
    [height] 海域可以有 { $least } 到 { $most } 行。
    [volley] 每回合可以打 { $least } 到 { $most } 炮。
    [points] 一艘船可以值 { $least } 到 { $most } 分。
    [count] 每种武器可以有 { $least } 到 { $most } 枚。
    [charge] 武器的等待时间可以是 { $least } 到 { $most } 回合。
}
page-house-no-size = { $ship }的长度要在 1 到 { $most } 之间。
page-house-no-shape = { $name }还没有形状，点几个格子把它画出来吧。
page-house-crowded-by-islands = 岛屿之间放不下这么多船。请去掉一座岛或一艘船。
page-house-shared-salvo = 共用棋盘上你没有自己的船，所以不能按船数算炮数。
page-house-must-name = { $key ->
    [salvo] 按未沉的船数算炮数时，击沉必须报船名。
    [boards] 共用棋盘时，击沉必须报船名。
   *[show_wrecks] 要显示沉船，击沉时就必须报船名。
}
page-house-crowded = 这些船放不下。请加大海域，或去掉一艘船。
page-house-no-ships = 舰队至少要有一艘船，请添加一艘。
