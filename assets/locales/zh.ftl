### Simplified Chinese. Model-made, and not reviewed by a native speaker.
# Connect Four 四子棋, Tic-Tac-Toe 井字棋, Ultimate 终极, Numerical 数字井字棋, Memory 记忆翻牌.
# disc, mark 棋子; board 棋盘; cell 格子; column 列; row 行; line 连线; diagonal 斜线; corner 角; edge 边格; move 步; tie, draw 平局.
# threat 威胁; block 挡; odd 单数, even 双数; odd/even threat 单数行威胁/双数行威胁; open three 活三; fork 双杀;
# stacked threats 叠加威胁; forcing run 连续威胁; zugzwang 迫移; they 对方; first/second player 先手/后手.
# hint 提示; reverse, take back 悔棋; values 胜负; review 复盘; puzzle 谜题; run 闯关; rating 等级分; level 难度; par 标准步数.
# card 牌; deck 牌组; deal 牌局; profile 档案; History 历史; room 房间; seat 座位; series 系列赛.

language-name = 简体中文
language-direction = ltr
language-plurals = other
language-title = 语言
language-of-system = 跟随系统
language-loading = 正在加载{ $name }…
language-not-loaded = 无法加载{ $name }。请检查网络，再试一次。
help-lang = 文字使用的语言 [默认：终端中跟随系统，管道中用英语]
bad-language = 可用的语言有 { $codes }

## Matches between programs

help-bot = 充当机器人：对标准输入中的每个 `show --json` 对象回答一步棋
help-bot-level = 按哪个难度走棋
help-move-time = 机器人每步最多可以用多久
help-swap = 让双方轮流先走
help-save = 把每一局各存成一个文件，放在这个文件夹里
bad-contestant = { $player } 既不是 bot:COMMAND，也不是难度；难度可以是 1 到 12，或 { $levels }
bad-bot-command = bot: 后面要写一条命令，引号必须成对
bad-move-time = 每步用时是大于 0 的秒数，例如 10 或 0.5
match-player =
    { $name }（{ $place ->
        [1] 甲方
       *[2] 乙方
    }）
match-forfeit = 第 { $number } 局：{ $player }被判负：{ $cause }
match-stuck = 第 { $number } 局算作平局：{ $moves } 步都没有找到一对
match-bot-says =
    { $place ->
        [1] 甲方
       *[2] 乙方
    }机器人：{ $line }
match-file-exists = 文件已存在；请给 --save 换一个文件夹
match-rating = 等级分差：{ $difference } ± { $error }（甲方减乙方，单位为 Elo 分；95% 置信区间）
bot-cannot-start = 无法启动 { $program }：{ $cause }
bot-not-a-move = 它回答了 { $line }，这不是一步棋
bot-illegal = 它回答了 { $line }，这不合规则。{ $cause }
bot-exited = 它退出了（{ $status }）
bot-closed = 它关闭了标准输出
bot-flooded = 它往标准输出写得太多：本该只有一步棋，却超过了 { $bytes } 字节
bot-silent = 它超时了，{ $seconds } 秒内没有走棋；每步棋必须以换行结尾，并刷新输出缓冲区
bot-lines-left-out = （省略了 { $count } 行）
bot-bad-line = 第 { $line } 行：{ $cause }
bot-bad-object = 这不是 `show --json` 的对象：{ $cause }
bot-bad-cards = 其中的 board、legal、played 和 seen 与它的变体不符
bot-no-move = 没有棋可走

## The boards

picture-name =
    { $picture ->
        [dog] 狗
        [cat] 猫
        [rabbit] 兔子
        [fox] 狐狸
        [panda] 熊猫
        [koala] 考拉
        [lion] 狮子
        [pig] 猪
        [frog] 青蛙
        [monkey] 猴子
        [penguin] 企鹅
        [owl] 猫头鹰
        [duck] 鸭子
        [bee] 蜜蜂
        [butterfly] 蝴蝶
        [snail] 蜗牛
        [ladybird] 瓢虫
        [turtle] 乌龟
        [snake] 蛇
        [octopus] 章鱼
        [crab] 螃蟹
        [fish] 鱼
        [whale] 鲸鱼
        [elephant] 大象
        [giraffe] 长颈鹿
        [zebra] 斑马
        [camel] 骆驼
        [hedgehog] 刺猬
        [flamingo] 火烈鸟
        [unicorn] 独角兽
        [dinosaur] 恐龙
        [rooster] 公鸡
        [bat] 蝙蝠
        [peacock] 孔雀
        [balloon] 气球
        [rainbow] 彩虹
        [star] 星星
        [sunflower] 向日葵
        [mushroom] 蘑菇
        [apple] 苹果
        [banana] 香蕉
        [watermelon] 西瓜
        [ice-cream] 冰淇淋
        [present] 礼物
        [train] 火车
        [boat] 小船
        [house] 房子
        [drum] 鼓
        [kite] 风筝
        [football] 足球
        [top-hat] 礼帽
        [crown] 王冠
        [key] 钥匙
        [bell] 铃铛
        [clock] 时钟
        [hourglass] 沙漏
        [candle] 蜡烛
        [books] 书
        [violin] 小提琴
        [trumpet] 小号
        [piano] 钢琴
        [die] 骰子
        [pawn] 国际象棋的兵
        [compass] 指南针
        [anchor] 船锚
        [telescope] 望远镜
        [globe] 地球
        [teapot] 茶壶
        [cup] 杯子
        [cake] 蛋糕
        [croissant] 牛角面包
        [pretzel] 椒盐卷饼
        [cheese] 奶酪
        [grapes] 葡萄
        [cherries] 樱桃
        [lemon] 柠檬
        [pear] 梨
        [strawberry] 草莓
        [pineapple] 菠萝
        [carrot] 胡萝卜
        [corn] 玉米
        [rose] 玫瑰
        [tulip] 郁金香
        [clover] 幸运草
        [maple-leaf] 枫叶
        [fir-tree] 杉树
        [cactus] 仙人掌
        [horse] 马
        [deer] 鹿
        [parrot] 鹦鹉
        [squirrel] 松鼠
        [castle] 城堡
        [umbrella] 雨伞
        [glasses] 眼镜
        [boot] 靴子
        [scissors] 剪刀
        [palette] 调色板
        [trophy] 奖杯
        [gem] 宝石
        [bicycle] 自行车
        [rocket] 火箭
        [flying-saucer] 飞碟
        [planet] 行星
        [moon] 月亮
        [sun] 太阳
        [comet] 彗星
        [satellite] 卫星
        [alien] 外星人
        [robot] 机器人
        [ghost] 幽灵
        [pumpkin] 南瓜
        [dragon] 龙
        [shark] 鲨鱼
        [lightning] 闪电
        [fire] 火
        [snowflake] 雪花
        [drop] 水滴
        [tornado] 龙卷风
        [palm-tree] 棕榈树
        [heart] 爱心
        [crystal-ball] 水晶球
        [magnet] 磁铁
        [bulb] 灯泡
        [battery] 电池
        [test-tube] 试管
        [disc] 光盘
        [television] 电视机
        [joystick] 游戏摇杆
        [guitar] 吉他
        [saxophone] 萨克斯
        [target] 靶子
        [bowling] 保龄球
        [basketball] 篮球
        [skateboard] 滑板
        [roller-skate] 轮滑鞋
        [car] 汽车
        [helicopter] 直升机
        [aeroplane] 飞机
        [tractor] 拖拉机
        [traffic-light] 红绿灯
        [big-wheel] 摩天轮
        [pizza] 比萨
        [burger] 汉堡
        [fries] 薯条
        [doughnut] 甜甜圈
        [lollipop] 棒棒糖
        [puzzle-piece] 拼图
        [medal] 奖牌
        [padlock] 锁
       *[other] { $picture }
    }
connect-four-drop-title = 投下棋子
connect-four-drop-lesson = 轮流选一列，棋子会落到最下面的空格。在“设置”里选了“指定格子”，就要直接点那个格子。
connect-four-line-title = 四子连线就赢
connect-four-line-lesson = 横着、竖着、斜着连都行。棋盘下满了还没有连线，就是平局。
connect-four-ends-title = 小心两头空
connect-four-ends-lesson = 三子相连、两头都空着，就挡不住了。趁它还只有两子，赶紧挡。
connect-four-keys = 按列号对应的数字键，就能在那一列投下棋子。
memory-turn-title = 翻开两张牌
memory-turn-lesson = 两张不一样，就会翻回去。记住它们的位置！每翻一张牌算一步。
memory-pairs-title = 找出成对的牌
memory-pairs-lesson = 配成一对得 10 分。只要不翻错，下一对得 20 分，再下一对 30 分，依此类推。用了“悔棋”或“提示”，这局就不计入纪录。
memory-clear-title = 把牌全配完
memory-clear-lesson = 一个人玩，步数越少越好。两个人玩，配成一对就能接着翻，谁配的对数多谁赢。
memory-keys = 不用等两张牌翻回去，直接翻下一张就行。
numerical-sides-title = 单数对双数
numerical-sides-lesson = 单数方先走，填 1、3、5、7 或 9。双数方填 0、2、4、6 或 8。每个数字只能用一次。先选格子或先选数字都行。
numerical-fifteen-title = 凑成 15 就赢
numerical-fifteen-lesson = 填上一条线的最后一格，让它加起来等于 15。另外两个数字是谁填的都没关系。
numerical-three-title = 要有三个数字
numerical-three-lesson = 只有 6 和 9 还不算赢，要用 0 把线填满才行。“设置”里的经典玩法没有 0。
numerical-keys = 按数字键，就能把它填进选中的格子。
tic-tac-toe-mark-title = 在格子里下棋
tic-tac-toe-mark-lesson = X 先走。两人轮流把自己的棋子下在空格里。
tic-tac-toe-line-title = 三子连线就赢
tic-tac-toe-line-lesson = 横着、竖着、斜着连都行。棋盘下满了还没有连线，就是平局。
tic-tac-toe-threats-title = 做出两个威胁
tic-tac-toe-threats-lesson = 这里 X 有两个地方能赢，O 只能挡住一个。和电脑下的是系列赛，棋盘会自动清空。
tic-tac-toe-keys = 按你自己的字母 X 或 O，就能下在选中的格子里。
cell-label = 第 { $row } 行，第 { $column } 列：{ $content }
digit-suggested = 建议填 { $digit }
cell-suggested = 建议走这里
digit-value = 填 { $digit }，{ $value }
cell-empty = 空
cell-first-disc = 玩家一
cell-second-disc = 玩家二
prompt-lowest-cell = 选一列里最下面的空格。
prompt-column = 选一列。
card-face-down = 背面朝上
card-matched = { $card }，已配对
prompt-second-card = 找出能和它配对的牌。
prompt-first-card = 翻一张牌。
cell-picked = 空，已选中
digit-awaited = ?
prompt-cell-for-digit = 再给它选一个格子。
prompt-odd-digit = 再选一个单数。
prompt-even-digit = 再选一个双数。
prompt-odd-move = 选一个格子和一个单数。
prompt-even-move = 选一个格子和一个双数。
tray-digit = 数字 { $digit }
tray-digit-used = 数字 { $digit }，已用过
prompt-free-cell = 选一个空格。

## The coach

verdict-best = 最佳走法
verdict-longest = 最顽强的防守
verdict-no-defence = 守不住了
verdict-slower = 赢得慢了
verdict-playable = 可以走
verdict-inaccuracy = 小失误
verdict-mistake = 失误
verdict-blunder = 大失误
no-defence = { $move }：{ $value }，走哪里都一样。
longer-defence = 更好的走法：{ $move }，能坚持 { $moves } 步。
fault-leaves-digit = { $move }：对方可以用数字 { $digit } 凑成 15。
fault-centre = { $move }：经过这里的连线比中间少。
fault-allows =
    { $idea ->
        [missed-block] { $move }：没挡住连线，马上就会输。
        [under-threat] { $move }：下在了对方能赢的格子下面。
        [spoilt-threat] { $move }：破坏了自己的威胁，现在它能被挡住了。
        [open-three] { $move }：让对方能做出活三。
        [two-threats] { $move }：让对方能同时做出两个威胁。
        [stacked-threats] { $move }：让对方能做出上下叠加的两个威胁。
        [odd-threat] { $move }：安全的棋会走完，只能下在对方的单数行威胁下面。
        [even-threat] { $move }：安全的棋会走完，只能下在对方的双数行威胁下面。
        [unsafe-block] { $move }：让对方能做出威胁，用哪个数字挡都不安全。
       *[zugzwang] { $move }：对方再走一步，自己就没有安全的棋可走了。
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move }：{ $moves } 步后会输给活三。
        [two-threats] { $move }：{ $moves } 步后会输给同时出现的两个威胁。
        [stacked-threats] { $move }：{ $moves } 步后会输给叠加威胁。
        [forcing-run] { $move }：{ $moves } 步后会输给连续威胁。
        [odd-threat] { $move }：{ $moves } 步后会输，因为在单数行威胁下，安全的棋会走完。
        [even-threat] { $move }：{ $moves } 步后会输，因为在双数行威胁下，安全的棋会走完。
        [unsafe-block] { $move }：{ $moves } 步后会输给怎么挡都不安全的威胁。
       *[zugzwang] { $move }：{ $moves } 步后会输，因为安全的棋会走完。
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move }：错过了马上就能赢的连线。
        [open-three] { $move }：可惜，做出活三本来 { $moves } 步就能赢。
        [two-threats] { $move }：可惜，同时做出两个威胁本来 { $moves } 步就能赢。
        [stacked-threats] { $move }：可惜，用叠加威胁本来 { $moves } 步就能赢。
        [forcing-run] { $move }：可惜，用连续威胁本来 { $moves } 步就能赢。
        [odd-threat] { $move }：可惜，留着单数行威胁等下去，本来 { $moves } 步就能赢。
        [even-threat] { $move }：可惜，留着双数行威胁等下去，本来 { $moves } 步就能赢。
        [unsafe-block] { $move }：可惜，做出怎么挡都不安全的威胁，本来 { $moves } 步就能赢。
       *[zugzwang] { $move }：可惜，让对方没有安全的棋可走，本来 { $moves } 步就能赢。
    }
idea-title =
    { $idea ->
        [win-in-one] 一步获胜
        [missed-block] 忘了挡
        [under-threat] 下在威胁下面
        [leaves-digit] 让对方凑成 15
        [open-three] 活三
        [two-threats] 同时两个威胁
        [stacked-threats] 叠加威胁
        [forcing-run] 连续威胁
        [spoilt-threat] 自毁威胁
        [odd-threat] 单数行威胁
        [even-threat] 双数行威胁
        [unsafe-block] 怎么挡都不安全
        [centre] 占住中间
       *[zugzwang] 没有安全的棋
    }
value-wins = 能赢
value-loses = 会输
value-wins-brief = 赢
value-loses-brief = 输
value-estimate = 约 { $percent }%
value-estimate-in-full = 估计得分率为 { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = 看来最佳
verdict-looks-playable = 看来可以走
verdict-likely-inaccuracy = 可能是小失误
verdict-likely-mistake = 可能是失误
verdict-likely-blunder = 可能是大失误
likely-better-move = 看来更好的走法：{ $move }，{ $value }。
accuracy-estimate = 准确率约 { $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = { $name }的估计准确率：{ $percent }%
moment-likely = 第 { $number } 步看来最关键。
moment-none-found = 看来没有哪一步单独决定了胜负。

## Memory's decks

deck-caption = 牌面
deck-choose = 选择牌面：{ $name }
decks-title = 选择牌面
decks-pictures = 图片
decks-sums = 加法
decks-times = 乘法表
decks-own = 你的牌组
decks-own-advice = 把你自己的词语或算式放到牌上：可以输入、粘贴，也可以打开电子表格。
decks-new = 新建牌组
decks-letters = 字母
decks-picture-set =
    { $set ->
        [0] 动物
        [1] 宝物
       *[2] 太空
    }
deck-built-in =
    { $deck ->
        [sums10] 10 以内加法
        [sums20] 20 以内加法
        [sums100] 100 以内加法
        [times5] 1 到 5 的乘法表
        [times10] 1 到 10 的乘法表
        [times12] 1 到 12 的乘法表
       *[own] 你的牌组
    }
deck-results = { $game }：{ $deck }
deck-built-in-short =
    { $deck ->
        [sums10] 10以内
        [sums20] 20以内
        [sums100] 100以内
        [times5] 1到5
        [times10] 1到10
       *[times12] 1到12
    }
deck-untitled = 我的牌组
deck-pairs = { $count } 对
deck-deals = 这个牌组最多能发 { $cards } 张牌。
deck-more = 分享或修改“{ $title }”
deck-prompt = 找出和“{ $card }”配对的牌。
deck-edit = 编辑
deck-export = 导出
deck-copy-link = 复制链接
deck-link-advice = 打开链接的人可以玩这个牌组，还会把它存下来。
deck-qr = 牌组链接的二维码
deck-no-qr = 这个牌组的字太多，二维码装不下。请分享链接。
deck-deleted = 牌组已删除。
deck-edit-title = 编辑牌组
deck-name-field = 牌组名称
deck-card-field = 题目
deck-answer-field = 答案
deck-add = 添加这一对
deck-change = 修改这一对
deck-open-file = 打开文件
deck-import-advice = 在下面一对一对地输入，或从电子表格导入两列。
deck-header = 第一行是表头
deck-pair = { $card }，答案是 { $answer }
deck-row = 第 { $row } 行：{ $pair }
deck-remove = 删除第 { $row } 行
deck-unsaved = 这个牌组还没保存。再关闭一次就会放弃它。
deck-refused = 这个牌组还不能保存：{ $cause }。
deck-header-guessed = 第 { $row } 行被当作了表头。如果它是一对牌，请加上 --header no。
deck-code-page = 文件不是 UTF-8 编码，所以按西欧编码读取了。如果出现乱码，请另存为“CSV UTF-8”。
deck-title-row = 第 { $row } 行没有答案，所以被当作了标题：{ $line }。
deck-no-pairs = 没有哪一行是两格；牌组要有两列，一列题目，一列答案
deck-third-cell = 第 { $row } 行多了第三格 { $cell }；牌组只有两列，带英文逗号的内容要加英文引号
deck-too-few = 牌组至少要有 2 对牌
deck-too-many = 第 { $row } 行超出了上限：共有 { $count } 对，而牌组最多放 { $most } 对
deck-empty-card = 第 { $row } 行的题目和答案都要填
deck-long-card = 第 { $row } 行有一张牌写了 { $count } 个字符，而一张牌最多写 { $most } 个
deck-control-character = 第 { $row } 行含有控制字符
deck-too-much-text = 到第 { $row } 行，文字超过了牌组 { $most } 字节的上限
deck-bad-title = 名称必须是纯文本，最多 { $most } 个字符
deck-tangled = 有些牌互为答案，可能会剩下一张配不成对
deck-too-small = 这个牌组最多只能发 { $cards } 张牌
decks-full = 已经存了 { $most } 个牌组，请先删除一个

## Play a friend

friend-title = 和朋友玩
friend-new-game = 新的一局
friend-game = 游戏
friend-who-starts = 谁先走
friend-clock = 计时
friend-no-clock = 不限
friend-minutes = { $minutes }分钟
friend-join = 加入
friend-open = 创建房间
friend-host = 本机开房间
friend-by-links = 用链接玩
friend-host-advice = 没有服务器时，这台电脑可以当主机，让同一网络里的人加入。这会开放一个端口，直到 Parlor 关闭。
friend-links-advice = 没有服务器时，可以每走一步就发一个链接给对方。
friend-bad-link = 这个房间链接不完整。
friend-cannot-host-title = 无法当主机
friend-cannot-host = Parlor { $cause }。
join-title = 加入朋友的房间
join-field = 房间号或链接
join-advice = 输入朋友告诉你的房间号，或粘贴朋友发来的链接。
join-refused = 房间号由八个字母和数字组成，例如 BCDF-2345。
join-needs-server = 用房间号需要服务器，但还没有设置。请使用完整的链接。
server-title = 服务器
server-none = 无
server-field = 地址
server-advice = 你的房间会建在这里。留空就用默认的服务器（如果有的话）。
server-refused = 地址应该像这样：https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● 轮到你了
room-title = 房间 { $code }
room-connecting-title = 正在连接
room-no-server-title = 没有服务器
room-may-be-static = 这个地址上可能没有服务器。
room-shut-title = 无法加入
room-reconnecting = 连接断开了。对局还在。正在重试…
room-watchers = { $count } 人观战
room-seat-free = 还没来
room-away = 已离开
room-clock-and = { $clock } · { $standing }
room-no-result = 不计胜负
room-you-resigned = 你认输了。
room-your-time = 你的时间用完了。
room-in-history = 这局已存入你的“历史”。
room-awaiting-guest = 正在等朋友加入。
room-awaiting-move = 正在等对方走。
room-friend-away = 朋友暂时离开了。这局会一直留着。
room-invite = 邀请
room-react = 表情
room-hide-reactions = 隐藏表情
room-takeback = 悔棋
room-end = 结束本局
room-leave = 离开
room-rematch = 再来一局
room-accept = 同意
room-decline = 拒绝
room-withdraw = 算了
invite-advice = 把链接发给朋友，或让朋友扫这个码。
invite-watchers = 其他拿到链接的人可以观战。
invite-copy = 复制链接
end-later = 暂时离开
end-later-clock = 计时不会停
end-later-detail = 可以点“继续”回来
end-abandon = 结束，不计胜负
end-abandon-detail = 谁都不算输
end-resign = 认输
end-resign-detail = 朋友获胜

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] 四子棋
        [tic-tac-toe] 井字棋
        [numerical] 数字井字棋
        [memory] 记忆翻牌
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] 四子棋
        [tic-tac-toe] 井字棋
        [numerical] 数字井字棋
        [memory] 记忆翻牌
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] 四子连成一线
        [tic-tac-toe] 三子连成一线
        [numerical] 让一条线凑成 15
       *[memory] 找出所有成对的牌
    }
move-notation =
    { $game ->
        [numerical] 一个格子加一个数字，例如 b2=5
       *[other] 列的字母加行的数字，例如 b2
    }
column-notation = 1 到 { $columns } 的列号
board-name =
    { $board ->
        [ultimate] 终极
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $board }{ $game }
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }井字棋
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] 单数方
        [even] 双数方
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] 随机
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [perfect] 完美
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] 玩家一
       *[2] 玩家二
    }
computer = 电脑
numbered-computer =
    { $number ->
        [1] 电脑一
       *[2] 电脑二
    }
friend = 朋友
row-and-column = 第 { $row } 行，第 { $column } 列
refused-game-over = 这局已经结束了。
refused-not-your-turn = 还没轮到你。
refused-friends-turn = 轮到朋友了。把链接发过去吧。
refused-off-board = 那里在棋盘外面。棋盘只有 { $rows } 行 { $columns } 列。
refused-taken = 这个格子已经被占了。
refused-column-full = 这一列已经满了。
refused-floating = 棋子不能悬空。请选最下面的空格。
refused-wrong-letter = 现在只能下 { $letter }。
refused-needless-digit = 这个游戏不用填数字。
refused-no-digit = 这一步要填一个数字。
refused-not-odd = 单数方只能填单数。
refused-not-even = 双数方只能填双数。
refused-digit-used = { $digit } 已经用过了。
refused-no-zero = 经典玩法没有 0。
refused-face-up = 这张牌已经翻开了。
refused-matched = 这张牌已经配对了。
refused-sent-elsewhere =
    { $board ->
        [1] 请下在左上棋盘。
        [2] 请下在中上棋盘。
        [3] 请下在右上棋盘。
        [4] 请下在左中棋盘。
        [5] 请下在中心棋盘。
        [6] 请下在右中棋盘。
        [7] 请下在左下棋盘。
        [8] 请下在中下棋盘。
       *[9] 请下在右下棋盘。
    }
refused-board-closed = 这个小棋盘已经被赢下了。
refused-no-card = 那里没有牌。
setup-wrong-size = 棋盘必须有 { $rows } 行，每行 { $columns } 格
setup-needs-two = 这个游戏需要两名玩家
setup-counts = 棋子数不对：双方分别有 { $first } 颗和 { $second } 颗，相差超过一颗
setup-wrong-mover = 该走的一方棋子比另一方多
setup-two-winners = 有两个赢家：双方都连成了线
setup-floating = 有棋子悬空，它下面是空格
setup-digit-twice = 数字 { $digit } 用了两次
setup-zero = 经典玩法没有 0
setup-even-ahead = 双数方走得比单数方多，可先走的总是单数方
setup-card-count = 记忆翻牌的牌数必须是 4 到 100 的双数，不能是 { $cards }
setup-unpaired = 有一张牌配不成对
setup-gap = 最后一张牌前面有空位
bad-move = 第 { $number } 步（{ $name }）：{ $cause }
bad-reversed-move = 悔掉的第 { $number } 步（{ $name }）：{ $cause }
a-move-is = 一步棋的写法是：{ $notation }
whose-turn = 轮到{ $name }
wins = { $name }赢了！
tie = 平局！
log-valid = { $name }走了 { $row },{ $column }。这一步有效。
log-not-valid = { $name }走了 { $row },{ $column }。这一步无效！请{ $name }重新选。
log-reversed = 已悔棋。请{ $name }重新选。
log-redone = 已重做这一步。
log-digit = 数字{ "\u00a0" }{ $digit }。
two-sentences = { $first }{ $second }
cards-match = 配对成功！
cards-differ = 没配上。
wins-in = { $moves } 步能赢
loses-in = { $moves } 步会输
draws = 平局
wins-in-moves = { $moves } 步就能赢
loses-in-moves = { $moves } 步后会输
holds-a-draw = 能保住平局
brief-win = 赢{ $moves }
brief-loss = 输{ $moves }
brief-draw = =
brief-legend = 赢3 是 3 步能赢，输3 是 3 步会输，= 是平局。
move-digit = { $row }行{ $column }列填{ $digit }
move-column = 第 { $column } 列
move-cell = { $row }行{ $column }列
move-does = { $move }：{ $effect }。
move-does-and = { $move }：{ $effect }，{ $value }。
better-move = 更好的走法：{ $move }，{ $value }。
point-wins-now = 马上就能赢
point-blocks = 挡住一条连线
point-two-threats = 同时做出两个威胁
point-known-pair = 是见过的一对牌中的一张
point-new-card = 还没翻开过
point-as-good-as-any = 和别的选择一样好
slip-passed-over = 漏掉了见过的一对牌
slip-known-card = 白翻了一张见过的牌

## History, who plays, and sharing

action-players = 玩家
action-send-link = 发送链接
action-history = 历史
welcome-greeting-brief = 欢迎！
playing-as = 当前玩家：{ $name }
friends-turn = 轮到朋友
today = 今天
today-detail = 两个挑战
streak-days = { $days } 天
streak-detail = 连续完成
caption-puzzle = 谜题
caption-deal = 牌局
daily-open = 今日更新
next-opponent = 下一个对手
all-opponents = 全部对手
yesterday = 昨天
date = { $year }年{ $month }月{ $day }日
history-list = 对局
history-empty = 你玩的每一局都会保存在这里。
history-none-fit = 没有符合筛选条件的对局。
filter-game = 游戏
filter-person = 玩家
filter-result = 结果
filter-all-games = 全部游戏
filter-everyone = 所有人
filter-any-result = 全部结果
filter-unfinished = 未结束
filter-finished = 已结束
filter-won = 胜
filter-lost = 负
filter-tied = 平
stored-won = { $name }赢了
stored-tie = 平局
stored-cleared = 全部配对完成
stored-score = { $score } 分
stored-unfinished = 未结束
stored-players = { $first } 对 { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }：{ $result }，{ $players }，{ $facts }
stored-no-moves = 没有走法记录
stored-other-game = 来自新版 Parlor
stored-reopened = 已重新打开
stored-still-counts = 结果仍然算数
stored-practice = 练习
stored-forfeit =
    { $cause ->
        [time] 因超时结束
       *[resigned] 因认输结束
    }
stored-assisted = 用了帮助
stored-no-moves-detail = 玩这局时，Parlor 还不会保存走法。结果仍然算数。
stored-other-game-detail = 这个版本的 Parlor 无法显示这一局。它会原样保留。
stored-change-players = 更改这局的玩家
delete-game = 删除这局
games-deleted = 已删除 { $games } 局。
button-undo = 撤销
storage-may-clear = 浏览器可能会清除存下的内容。保存档案，你的对局就不会丢。
button-paste = 粘贴
load-advice = 打开保存的对局或档案，也可以粘贴链接、走法列表或棋盘。
load-from-history = “历史”里的对局
the-address = 地址
open-pasted-failed-title = 无法粘贴
players-who-played = 是谁玩的？
players-first = 先手
players-second = 后手
players-alone = 玩家
players-to-move = 轮到{ $side }
players-pick = 谁来当{ $side }？
players-pick-first = 谁先走？
players-pick-second = 谁后走？
players-people = 真人
players-offer = { $name }可以加入这一局。选个座位吧。
players-counts-as-help = 现在更换电脑对手，算是用了帮助。
players-head-start = 从这个局面开始，算是用了帮助。
friend-by-link = 朋友（用链接）
caption-new = 新建
choose-picture = 选择头像
option-picture = 头像
statistics-of = { $name }的统计
delete-profile-detail = { $name }会被永久删除。这里其他档案没参加过的对局，也会一起删除。
share-send = 发送链接
share-send-detail = 下一步由朋友走
share-send-result-detail = 让朋友看到结局
share-invite = 邀请朋友
share-invite-detail = 让朋友走下一步
share-show = 展示这一局
share-show-detail = 用来观看的链接
share-challenge = 挑战朋友
share-challenge-detail = 同一个牌局的链接
share-move-first = 先走你的这一步，再发送链接。
share-show-advice = 打开链接的人会看到这局现在的样子。
share-result-advice = 发给朋友，朋友也会收到结果。
copy-as = 复制为
copy-moves = 走法列表
copy-grid = 文字棋盘
copy-emoji = 表情棋盘
copy-picture = 图片
save-picture = 保存图片
copied = 已复制。
copied-advice = 可以粘贴到聊天、论坛或 Parlor 里。
copied-picture-advice = 可以把图片粘贴到聊天或文档里。
not-copied-title = 复制失败
not-copied = 没能放进剪贴板。

## The library

library-not-a-column = 第 { $number } 步不是 1 到 7 的列号
library-full-column = 第 { $number } 步下在已满的列里
library-game-over = 第 { $number } 步出现在对局结束之后
library-cancelled = 搜索已取消

## The animals

opponent-name =
    { $animal ->
        [chick] 小鸡
        [bunny] 小兔
        [puppy] 小狗
        [monkey] 猴子
        [frog] 青蛙
        [panda] 熊猫
        [crab] 螃蟹
        [fox] 狐狸
        [shark] 鲨鱼
        [lion] 狮子
        [bear] 大熊
       *[owl] 猫头鹰
    }
opponent-habit =
    { $animal ->
        [chick] 到处乱下，连能赢的棋也会错过。
        [bunny] 喜欢把最高的塔堆得更高。
        [puppy] 常常忘了挡你。
        [monkey] 喜欢跟你下同一列。
        [frog] 常常看不见斜线。
        [panda] 能挡一条线，两条一起来就中招。
        [crab] 喜欢躲在边上。
        [fox] 能看穿眼前的陷阱，看不穿远的。
        [shark] 总是急着连三子。
        [lion] 爱抢中间列，有陷阱也要抢。
        [bear] 开局完美，后来就犯困。
       *[owl] 从不失误。
    }
opponent-not-offered = { $level }（难度 { $number }）只玩 connect-four；{ $game } 中最接近的难度是 { $nearest }
level-strongest = 最强
opponent-habit-strongest = 很难打败，但也会失误。
opponent-habit-ultimate =
    { $level ->
        [random] 到处乱下，连能赢的棋也会错过。
        [easy] 不太考虑会把你送到哪里。
        [medium] 会想一想，但容易掉进陷阱。
       *[hard] 能往后算好几步。
    }

## The system

no-display = 没有可以打开窗口的显示设备。想在终端里玩，请运行 `parlor play connect-four`
no-opengl = 没有安装 OpenGL（{ $library }）。想在终端里玩，请运行 `parlor play connect-four`
cannot-open-window = 无法打开窗口：{ $cause }
system-chooser-save = 保存
system-chooser-open = 打开保存的对局或档案
no-document-picker = 这台设备没有文件选择器
unnamed-document = 文件

## Reading and writing positions

file-is-empty = 内容是空的
file-is-picture = 这是图片，而 Parlor 只能读取文本
file-is-pdf = 这是 PDF；请把里面的局面当作文本复制出来
file-is-archive = 这是工作簿或压缩包；请把棋盘存为 CSV
file-is-binary = 这不是文本文件
file-is-utf-32 = 这是 UTF-32 编码；请存为 UTF-8
file-bad-utf-16 = 开头是 UTF-16 文本，但后面不完整或不是文本
file-bad-utf-8 = 第 { $line } 行不是 UTF-8 或 UTF-16 文本；请把文件存为 UTF-8
read-nothing = 这不是保存的对局：里面没有棋盘、走法列表或链接
read-too-many-lines = 内容超过了 { $most } 行，所以不是棋盘
read-no-notation = 这不是 JSON，而{ $game }没有 CSV 格式
read-hidden-cards = 里面没有写背面朝上的牌是什么；请使用保存的对局或链接
read-several-links = 里面有不同对局的链接；请只留下要打开的那个
read-bad-numbering = 在 { $found } 之前，走法的编号有遗漏或重复
read-unnumbered-move = { $found } 出现在最后一个有编号的回合之后
read-wrong-row = 那颗棋子会落在从下数第 { $row } 行。
read-short-row = 有一行格子太少：有 { $found } 格，应为 { $wanted } 格
read-long-row = 有一行格子太多：{ $wanted } 格之后还有 { $found }
read-uneven-row = 有一行格子太多：有 { $found } 格，应为 { $wanted } 格
read-too-many-rows = 行数太多：棋盘有 { $wanted } 行，文件里却有 { $found } 行
read-too-few-rows = 行数太少：棋盘有 { $wanted } 行，文件里只有 { $found } 行
read-stray-row = 这一行像是棋盘的一部分，却和棋盘对不上
read-unknown-symbol =
    { $game ->
        [connect-four] 未知符号：{ $found } 不是 0、1 或 2
        [tic-tac-toe] 未知符号：{ $found } 不是 X 或 O
        [numerical] 未知符号：{ $found } 不是数字
       *[other] 未知符号 { $found }
    }
read-two-blanks = { $one } 和 { $other } 都可能表示空格；请用英文句点表示每个空格
read-list-shape = 其中列表的格子和任何游戏的棋盘都对不上
read-board-key = 其中 "board" 的格子和任何游戏的棋盘都对不上
read-other-rules = 其中的 "{ $key }" 是 { $found }，而 Parlor 用的是 { $own }
read-columns-from-0 = 走法里有 0，所以列号是从 0 数起的。
read-columns-from-1 = 列号是从 1 数起的。如果列表从 0 数起，请把每个数加 1。
read-rows-and-columns = 每一步都按先行后列读取，从 1 数起；如果其中有 0，就从 0 数起。
read-pairs-as-columns = 每个数都被当作列号，而不是格子坐标的一半。
read-word-as-position = 没有这个文件，所以这些字母被当作了局面。
read-remark-left-out = 第 { $row } 行格子后面的文字被当作了备注。
read-score-left-out = { $score } 被当作求解器的评分，已略去。
read-row-left-out = 第 { $row } 行没有被当作局面的一部分。
read-below-words = 棋盘是从第 { $row } 行文字的下方读取的。
read-spare-rows = 有多余的空行：棋盘是从第 { $top } 行到第 { $bottom } 行读取的。
read-no-row-1 = 只有三行，所以第一行被当作了棋盘的最上面一行。
read-upside-down = 棋子都挂在顶上，所以第一行被当作了最下面一行。
read-by-columns = 每个列表都被当作一列。
read-blank-guess = { $mark } 被当作了空格。
read-zero-as-o = “0”被当作了字母 O。
read-first-mark = { $mark } 被当作了先手的棋子。
read-equal-marks = 双方都可能是先手：这里把 { $first } 当作先手，并由它走下一步。如果先手是 { $second }，请加上这一行：{ $second } to move
read-equal-marks-in-object = 双方都可能是先手：这里把 { $first } 当作先手，并由它走下一步。如果先手是 { $second }，请加上键 "turn": { $second }
read-blank-picture = { $mark }被当作了空格。
read-first-picture = { $mark }被当作了先手。
read-equal-pictures = 双方都可能是先手：这里把{ $first }当作先手，并由它走下一步。如果先手是{ $second }，请加一行，先写那个符号，再写：to move
read-equal-pictures-in-object = 双方都可能是先手：这里把{ $first }当作先手，并由它走下一步。如果先手是{ $second }，请加上键 "turn"，值为那个符号。
read-picture =
    { $picture ->
        [red-circle] 红色圆形
        [orange-circle] 橙色圆形
        [yellow-circle] 黄色圆形
        [green-circle] 绿色圆形
        [blue-circle] 蓝色圆形
        [purple-circle] 紫色圆形
        [brown-circle] 棕色圆形
        [black-circle] 黑色圆形
        [white-circle] 白色圆形
        [red-square] 红色方块
        [orange-square] 橙色方块
        [yellow-square] 黄色方块
        [green-square] 绿色方块
        [blue-square] 蓝色方块
        [purple-square] 紫色方块
        [brown-square] 棕色方块
        [black-square] 黑色方块
        [white-square] 白色方块
        [cross] 叉号
        [ring] 圆圈
       *[dash] 横线
    }
read-other-picture = 图案 U+{ $code }
read-turn-unknown = 其中的 "{ $key }" 是 { $found }，不代表任何一方，所以按棋子数判断轮到谁。
read-moves-of-two-games = 这些走法是按{ $game }读取的，但也符合{ $other }。如果是后者，请写成：{ $moves }
read-board-of-two-games = 这个棋盘是按{ $game }读取的，但也符合{ $other }。如果是后者，请用英文句点表示每个空格，或加上 --game { $id }。
read-board-not-moves = 这被当作了棋盘，但也可能是{ $game }的走法。如果是走法，请编上号：1. 4 4 2. 5 3
read-fitted-not-padded = 这也可能是{ $game }的棋盘，只是旁边多了空行或空列。如果是这样，请删掉它们。
read-board-not-link = 读取的是棋盘，而不是旁边的地址。想打开那个地址，请单独打开。
read-moves-left-out = 按这些走法，从空棋盘走不到这个局面，所以只读取了棋盘。
read-mark-disagrees = 其中的 "mark" 是 { $mark }，但按棋子数看，该另一方走。
read-row-1-disagrees = 第 1 行写的是 { $letter }，但按棋子数看，上一步是{ $side }走的：{ $outcome }。
read-second-started = 第 1 行写着上一步是 { $letter } 走的，所以先手是{ $side }：{ $outcome }。
read-turn-disagrees = 上面写着轮到{ $side }，但按棋子数看，{ $outcome }。
read-outcome-moves = 该{ $side }走
read-outcome-won = { $side }已经赢了
read-outcome-tie = 这是平局
read-went-on = { $side }已经赢了，但从棋盘看，之后好像还接着下了。
csv-no-form = { $game }没有 CSV 格式；请存为 JSON
csv-cannot-say-turn = 这局是玩家二先走的，CSV 无法表示轮到谁；请存为 JSON
solve-progress = 正在求解第 { $line } 行
solve-bad-line = 第 { $line } 行：{ $columns }：{ $cause }
solve-not-a-column = 第 { $number } 步不是 1 到 { $columns } 的列号
solve-full-column = 第 { $number } 步下在已满的列里
solve-game-over = 第 { $number } 步已经获胜，所以对局结束了
solve-more-moves = 第 { $line } 行：{ $ignored } 在空格之后，已忽略；如果它也是走法，请写成 { $joined }

## Live rooms, and their server

room-malformed = 服务器读不懂这条消息。
room-malformed-because = 服务器读不懂这条消息：{ $cause }
room-hello-first = 第一条消息必须是 hello。
room-too-large = 一条消息最多 { $bytes } 字节。
room-too-fast = 操作太快了，请等一下。
room-silent = 连接太久没有动静了。
room-version = 这个房间需要另一个版本的 Parlor。
room-missing = 没有这个房间。请检查房间号：走完最后一步 { $days } 天后，房间就会被删除。
room-code-taken = 这个房间号已经有人用了。请再试一次。
room-not-offered = 这个服务器不提供这个游戏的双人玩法，或不提供这种计时。
room-wrong-token = 这是别人的座位。
room-full = 现在已经满了。
room-storage = 服务器现在无法保存。
room-not-seated = 只有对局的两名玩家才能这样做。
room-stale = 局面已经变了。
room-illegal = 规则不允许这样走。
room-not-now = 现在不能这样做。
room-too-soon = 轮到朋友走时，如果朋友离开满一分钟，你就可以结束这局。
room-too-long = 一局最多走 { $moves } 步。
room-refused = 服务器拒绝了这个操作。
room-still-sending = 你的上一步还在发送中。
room-bad-address = { $text } 不是服务器地址，地址应该像 https://parlor.example.org
room-bad-link = { $text } 不是房间链接；链接以 #room= 和八位房间号结尾，必须和收到的一模一样
room-no-answer = 服务器没有回应。
room-no-answer-because = 服务器没有回应：{ $cause }。
room-retrying = 正在重试…
room-back = 已重新连接。
room-cannot-enter = { $server }：{ $cause }
forfeit-resigned = { $name }认输了。
forfeit-time = { $name }的时间用完了。
room-abandoned = 这局已结束，不计胜负。
room-watching = 你正在观战。
room-is-here = { $name }来了。
room-is-away = { $name }离开了。
room-asks-takeback = { $name }想悔一步棋。
room-asks-rematch = { $name }想再来一局。
room-asked = 正在等{ $name }回答。
room-declined = 请求被拒绝了。
room-no-help = 这局结束前，不能用提示、显示胜负和复盘。
room-says = { $name }：{ $words }
reaction =
    { $id ->
        [wave] 你好！
        [clap] 好棋！
        [wow] 哇！
        [think] 嗯…
        [oops] 哎呀！
       *[thanks] 这局真棒！
    }
help-serve = 运行服务器，提供联机房间和网站
help-bind = 监听的地址；0.0.0.0 表示向局域网开放
help-port = 端口；0 表示自动选一个空闲的
help-site = 同时提供这个文件夹里的网页版
help-data = 房间保存在哪里 [默认：数据文件夹里的 server]
help-proxy = 信任来自这个地址的 X-Forwarded-For，如同来自回环地址
help-host = 在这个服务器上创建房间，并输出链接
help-clock = 房间里每名玩家的时间，以及每回合加多少
help-join = 回到你在这个房间的座位，或坐到空位上
help-watch = 只观战
help-play-json = 每行输出一个 JSON 对象，不输出句子
bad-clock = 计时是 1 到 { $seconds } 秒，后面可以写 + 和每回合加的秒数（最多 { $increment }），例如 180+2
built-without = 这个版本编译时没有包含 `{ $feature }` 功能
play-not-with-json = 使用 --json 时不能用 { $command }。
room-not-here = 在房间里不能用 { $command }。
room-you-play = 你是 { $side }。
room-send-link = 把链接发给朋友。输入 share 可以再看一次。
room-type-answer = 输入 accept（同意）或 decline（拒绝）。
room-muted = 已隐藏表情。
room-unmuted = 已显示表情。
room-score = 比分：{ $first } { $first_wins }，{ $second } { $second_wins }。请输入 rematch、review 或 quit。
room-clocks = 计时：{ $first } { $first_time }，{ $second } { $second_time }
room-help =
    一步棋的写法是：{ $notation }。轮到你时才会走出去。其他命令：
    { "  " }takeback, rematch      请求悔棋、请求再来一局
    { "  " }accept, decline        同意、拒绝
    { "  " }resign                 认输
    { "  " }abandon                结束朋友已离开的对局，不计胜负
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       发送表情；mute 可以隐藏表情
    { "  " }share                  显示房间链接
    { "  " }review                 对局结束后，点评每一步
    { "  " }help, quit             帮助、退出（座位会保留）
serve-scan = 在同一网络的任何设备上打开这个地址，或扫码：
serve-cannot-listen = 无法监听 { $address }：{ $cause }
serve-cannot-open = 无法打开 { $file }：{ $cause }
serve-data-in-use = 另一个服务器正在使用它
serve-data-newer = 它是由更新版本的 Parlor 写入的
serve-bad-site = 无法提供 { $folder }：{ $cause }
serve-site-no-folder = 它不是文件夹
serve-site-holds-data = 它包含数据文件夹，而数据文件夹必须保密
serve-not-found = 没有这个文件。
serve-no-site = 这个服务器有 Parlor 的房间，但没有网站。请用 Parlor 应用打开这个链接，或把它粘贴到应用里。
serve-open-in-parlor = 用 Parlor 打开
serve-started = 已启动；已存房间：{ $rooms }
serve-stopped = 已停止
serve-figures = 连接数：{ $connections }，使用中的房间：{ $open }，已存房间：{ $stored }
serve-deleted = 已删除旧房间：{ $rooms }
serve-cannot-accept = 无法接受连接：{ $cause }
serve-cannot-save = 无法保存，所以暂不接受走棋：{ $cause }
serve-can-save = 又可以保存了
friend-moved-title = 房间换地址了吗？
friend-moved = 你在 { $old } 的同号房间里有一个座位。如果这个链接是朋友发给你的，就把座位搬到 { $new } 吧。
friend-move-seat = 把座位搬过去

## The web page

site-description = 四子棋、井字棋、数字井字棋和记忆翻牌。没有广告，不用账号，不做跟踪。
site-loading = 正在加载 Parlor…
site-late = 这次比平时慢。请检查网络，或刷新页面。
site-no-web-assembly = Parlor 需要 WebAssembly，但这个浏览器不支持或已关闭了它。
site-no-web-gl = Parlor 需要 WebGL，但这个浏览器不支持或已关闭了它。
site-cannot-start = Parlor 无法启动。请检查网络，然后刷新页面。
site-context-lost = 画面丢失了。Parlor 正在恢复…
site-art-is-late = 有些图片和文字还没加载好。请检查网络。
site-engine-is-late = 电脑对手还没加载好。请检查网络，或刷新页面。
site-engine-cannot-run = 电脑对手需要较新版本的浏览器。
site-engine-failed = 电脑对手停止运行了。Parlor 正在重新启动它。
site-book-is-late = 开局库加载好之前，电脑会想得比较慢。请检查网络。
site-search-is-long = 电脑想了很久。你可以再等等，或刷新页面。
site-copy-by-hand = 复制这段内容：
site-paste-by-hand = 粘贴到这里：
site-unreadable = 浏览器无法读取它
site-board = 棋盘
site-choices = 选项
site-commands = 命令

## Files, links and the data folder

about-file = { $file }：{ $cause }
the-link = 链接
at-row-and-column = 第 { $row } 行，第 { $column } 列：{ $cause }
too-large = 大小超过了 { $megabytes } MB 的上限
no-such-game = 没有叫 { $name } 的游戏
no-such-variant = 这个版本的 Parlor 里，{ $game }没有叫 { $name } 的变体
holds-another-game = 里面是{ $found }，不是{ $wanted }
json-cut-short = 第 { $line } 行，第 { $column } 列：文件不完整：{ $cause }
json-not-valid = 第 { $line } 行，第 { $column } 列：不是有效的 JSON：{ $cause }
json-wrong-value = 第 { $line } 行，第 { $column } 列：{ $cause }
json-newer = 它来自更新版本的 Parlor（格式为 { $found }；这个版本最高能读取 { $newest }）
json-no-format = 它是 JSON，但缺少 Parlor 文件的 "format" 和 "version"
json-other-format = 它的格式是 { $found }，不是 "{ $wanted }"
saved-board-at = "board"，{ $cell }：{ $cause }
saved-board-uneven = "board" 的各行必须一样长，最大 255 × 255
saved-unknown-symbol = 未知符号 { $symbol }
saved-unknown-player = 该走的一方是 { $found }，而不是 { $first } 或 { $second }
link-not-a-number = 其中的 { $field } 是 { $found }，不是数字
link-newer = 它来自更新版本的 Parlor
link-incomplete = 它不完整；请让对方再发一次
link-bad-size = 其中的 size 不是“行数x列数”的格式
link-bad-id = 其中的 id 不是 16 位十六进制数
link-challenge = 挑战：用少于 { $moves } 步完成这个牌局。
name-blank = 名字不能是空的
name-too-long = 名字最多 { $most } 个字符
name-taken = 另一个档案已经用了这个名字
namesake = { $name }（{ $number }）
profile-file-name = { $name }的档案
profile-is-deleted = 这个档案已被删除
totals-disagree = 其中{ $game }的总计和各局结果对不上
cannot-keep = 无法保存：{ $cause }。
file-set-aside = { $problem }。它已损坏，已改名为 { $name } 另行保留。
file-left-alone = { $problem }。它保持原样，没有改动。
page-damaged = { $file } 里有一局无法读取。它保持原样，不计入统计。
game-is-deleted = 这局已被删除。
record-has-no-moves = 玩这局时还不会保存走法
folder-locked = 另一个正在运行的 Parlor 锁定了数据文件夹
browser-storage-full = 浏览器的存储空间已满
browser-storage-blocked = 浏览器的存储功能被禁用了
browser-storage-busy = 其他标签页一直在改动浏览器存储的内容
file-is-a-folder = 这是文件夹，不是文件
file-is-a-device = 这是设备或管道，不是文件
file-read-only = 文件是只读的
opened-finished-before = 这局你以前玩完过，所以不会再计入成绩。
opened-in-progress = 这局你已经开始玩了，现在从上次停下的地方继续。
opened-seat-taken = { $name }接替了{ $before }。
opened-old-link = 发出那个链接之后，这局又往下走了。
opened-other-moves = 这个链接里的走法和上次的不一样。
against-nobody = 单人
against-people = 对真人
against-level = 对{ $level }
counts = 共 { $played } 局：{ $wins } 胜，{ $losses } 负，{ $ties } 平

## Learn, the review, the analysis board and the puzzles

study-back = 返回
threats-switch = 威胁
threat-odd = 单数
threat-even = 双数
threat-label =
    { $player ->
        [1] 玩家一的
       *[2] 玩家二的
    }{ $parity ->
        [odd] 单数行威胁
       *[even] 双数行威胁
    }
action-show-threats = 显示威胁
digits-value = { $digits }: { $value }
tabs-game = 游戏
analysis-title = 分析
analysis-over = 退回去，试试别的走法。
analysis-play-best = 走最佳的一步
caption-play-best = 最佳走法
analysis-no-moves = 双方都由你来走。你试过的每种走法都会留在这里。
analysis-move = 第 { $number } 步：{ $move }
analysis-variation = 变化，第 { $number } 步：{ $move }
analysis-edit = 编辑局面
caption-edit = 编辑
analysis-paste = 粘贴
analysis-copy = 复制
analysis-pasted = 已粘贴
analysis-no-position = 里面没有能算出胜负的局面
opponents-play-on = 选一个对手陪你接着下。这局是练习，不计入成绩。
editor-title = 编辑局面
editor-piece = 棋子
editor-prompt = 先选棋子，再选格子。再点一次那个格子，就能清空它。
editor-not-legal = 局面还不对
editor-cause = 还有问题：{ $cause }。
editor-clear = 清空
editor-swap = 换一方走
goal-better = 找出更好的走法
goal-only-defence = 找出唯一的防守
goal-your-move = 该你走了
goal-win-in = { $moves } 步获胜
missed-draw = { $move }：保不住平局。
missed-better = { $move }：不是这一步，还有更好的走法。
missed-win-in = { $move }：{ $moves } 步内赢不了。
shortfall-slower = 这样要走 { $moves } 步。
shortfall-draw = 这样对方能保住平局。
shortfall-loss = 这样对方 { $moves } 步就能赢。
lesson-again = 从头再来
drill-helped = 不靠帮助解出来，才算数。
drill-well-done = 真棒。
drill-go-on = 接着走。
drill-puzzle-prompt = 找出最快的赢法。
drill-defence-prompt = 只有一种走法不会输。
drill-retry-prompt = 当时的走法是：{ $move }。
drill-idea = 要点：{ $idea }。
drill-your-side = 你
drill-watch = 仔细看牌
drill-wrong = 不是这个
drill-right = 对了！
drill-solved = 解开了！
drill-better = 这样更好！
drill-play-on = 接着下
drill-reveal = 显示答案
caption-reveal = 看答案
study-next = 下一个
drill-skip = 跳过
drill-again = 再试一次
rating-rose = 你的谜题等级分是 { $rating }，涨了 { $change } 分。
rating-fell = 你的谜题等级分是 { $rating }，降了 { $change } 分。
retry-title = 失误 { $number }/{ $count }
mistake-comes-back =
    { $days ->
        [1] 这道题明天会再出现。
       *[other] 这道题 { $days } 天后会再出现。
    }
mistake-learnt = 这道题你已经学会，不会再出现了。
run-title = 闯关：已解 { $solved } 题
run-over = 闯关结束
run-result = 你解开了 { $solved } 题。你的最好成绩是 { $best } 题。
run-again = 重新闯关
run-stop = 结束闯关
lesson-step = 第 { $number }/{ $count } 题
lesson-done = 这课学完了！
lesson-next = 下一课
lesson-practise = 练一练
daily-puzzle = 每日谜题
daily-deal = 每日牌局
daily-deal-done = 每日牌局已完成。
daily-deal-helped = 每日牌局不靠帮助才算数。
daily-streak = 已连续 { $days } 天。
daily-share =
    { $tries ->
        [1] Parlor { $date }的谜题：一次就解开了。
       *[other] Parlor { $date }的谜题：试了 { $tries } 次解开。
    }
daily-share-advice = 粘贴到聊天里吧。它只写你的成绩，不会泄露答案。
learn-today = 今天（已连续 { $days } 天）
learn-downloading = 课程和谜题正在下载。如果等了很久，请检查网络。
learn-daily = 每日一题
learn-daily-done = 已完成
learn-daily-open = 今日更新
learn-puzzles = 谜题
learn-rated = 等级分 { $rating }
learn-unrated = 暂无等级分
learn-run = 闯关
learn-best = 最佳：{ $solved }
learn-mistakes = 失误
learn-due = { $count } 题待重练
learn-none-due-title = 没有要重练的失误
learn-none-due = 你在对局中的失误会收在这里。做错的题，第二天会再出现。做对的题，3 天后再出现，之后间隔越来越长。
old-games-reading = 正在读取你的对局…
old-games-failed = 无法读取你的对局：{ $cause }
learn-any-board = 任意棋盘
learn-lesson-of = 第 { $number }/{ $count } 课
learn-lesson = 第 { $number } 课：{ $title }
learn-lesson-done = 第 { $number } 课：{ $title }，已完成
learn-all-done = 全部课程都学完了！
learn-start = 开始上课
learn-solve = 解谜题
learn-play-deal = 今日牌局
progress-title = 成长记录
progress-of = { $name }的成长记录
progress-rating = 等级分
progress-no-rating = 不靠帮助，和电脑下完一局，你就有等级分了。
progress-provisional = 现在还只是初步估计。
progress-puzzles = 谜题等级分
progress-solved = 已解开 { $count } 题。
progress-no-puzzles = 试一道谜题，你就有等级分了。
progress-accuracy = 准确率
progress-no-accuracy = 不靠帮助，下完一局，就能看到你下得有多准。
progress-mean =
    { $games ->
        [1] 你最近一局的成绩
       *[other] 你最近 { $games } 局的平均值
    }
progress-reviewing = 正在复盘，还剩 { $games } 局…
progress-mistake = 最常见的失误
progress-no-mistake = 你的对局里还没发现失误。
progress-times = { $count } 次
progress-lesson = 打开相关课程
progress-by-start = 按谁先走
progress-you-started = 你
progress-they-started = 对手
progress-by-opening = 按开局
progress-opening =
    { $who ->
        [you] { $moves }（先手）
       *[they] { $moves }（后手）
    }
progress-no-games = 你下完的对局里，还没有既有对手又存了走法的。
progress-note = 等级分是按和电脑下的成绩算的，不算真人对局。其他数据来自你最近 { $games } 局同类对局。
chart-line = 有 { $count } 个数值的图表，从 { $first } 到 { $last }
mistake-title =
    { $idea ->
        [win-in-one] 错过一步获胜
        [missed-block] 忘了挡
        [under-threat] 下在威胁下面
        [leaves-digit] 让对方有数字凑成 15
        [open-three] 没看到活三
        [two-threats] 没看到同时两个威胁
        [stacked-threats] 没看到叠加威胁
        [forcing-run] 没看到连续威胁
        [spoilt-threat] 破坏自己的威胁
        [odd-threat] 没看到单数行威胁
        [even-threat] 没看到双数行威胁
        [unsafe-block] 没看到怎么挡都不安全的威胁
        [centre] 放弃中间
       *[zugzwang] 没发现安全的棋会走完
    }
graph-value = 第 { $number } 步，共 { $count } 步
graph-label = 每一步
review-progress = 正在复盘：{ $done }/{ $count } 步
review-accuracy = 准确率 { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = { $name }的准确率：{ $percent }%
review-title = 第 { $number }/{ $count } 步
review-board = 第 { $number } 步之后的棋盘
review-not-judged = 这一步还没有点评。
review-previous = 上一步
caption-previous = 上一个
review-next = 下一步
review-show-me = 演示
review-retry = 重练失误
caption-retry = 重练
review-analyse = 分析
slips-title = 复盘：标准步数 { $moves }
slips-board = 当时的牌
slips-passed-over = 第 { $number } 步（{ $place }）漏掉了见过的一对牌。
slips-known-card = 第 { $number } 步（{ $place }）白翻了一张见过的牌。
slips-headline = 失误 { $number }/{ $count }
slips-none-headline = 没有本可避免的失误
slips-none = 每次没配上，都只是运气不好。
slips-previous = 上一个失误
slips-next = 下一个失误
slips-replay = 从这里重玩
caption-replay = 重玩

## At the table

opponents-title = 选一个对手
opponents-stars-rule = 不靠帮助，赢到 1 局、3 局、5 局时各得一颗星。
opponent-next = 下一个
opponent-next-label = 下一个要打败的对手。
opponent-rating = 等级分 { $rating }
opponent-label = { $name }，{ $strength }，3 颗星已得 { $stars } 颗。{ $habit }
opponent-habit-lines =
    { $level ->
        [random] 到处乱下，连能赢的棋也会错过。
        [easy] 常常忘了挡你。
        [medium] 会挡你，但容易掉进陷阱。
        [hard] 能往后算好几步。
       *[perfect] 从不失误。
    }
opponent-habit-cards =
    { $level ->
        [random] 随便乱翻。
        [easy] 大部分牌都记不住。
        [medium] 会忘掉一些牌。
        [hard] 很少忘牌。
       *[perfect] 一张牌都不会忘。
    }
your-turn = 轮到你了
you-win = 你赢了！
numbered-name = { $name } { $number }
seat-wins = { $wins } 胜
seat-change = 更换玩家
figure-score-of = { $name }的得分
figure-wins-of = { $name }的胜局
status-last-game-kept = 上一局已存入“历史”。
status-send-link = 发送链接，朋友才能接着走。
action-full-screen = 全屏
caption-save-game = 保存
log-place = { $row },{ $column }
log-card = 牌：{ $card }。
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = 第 { $row } 行加起来是 { $sum }
sum-of-column = 第 { $column } 列加起来是 { $sum }
sum-of-falling-diagonal = 从左上角起的斜线加起来是 { $sum }
sum-of-rising-diagonal = 从右上角起的斜线加起来是 { $sum }
option-line-sums = 显示每条线的和
option-vibrate = 振动
option-applies-next = 改动从下一局开始生效。
result-title = 结果
result-stars = 3 颗星已得 { $stars } 颗
result-new-star = 你得到一颗星！
result-next-star = 再赢 { $wins } 局就能得到下一颗星。
result-no-star = 你用了帮助，所以这次获胜不得星，也不算连胜。
result-no-streak = 用了帮助的获胜不算连胜。
result-good-game = 这局真棒！
result-tip = 已经不错了！悄悄告诉你{ $name }的特点：{ $habit }
moment-searching = 正在寻找转折点…
moment-decided = 第 { $number } 步决定了胜负。
moment-missed = 第 { $number } 步最关键。
moment-none = 没有哪一步单独决定了胜负。

## The command line

help-parlor = 四子棋、井字棋、数字井字棋和记忆翻牌。不带命令时会打开窗口
help-window-file = 要在窗口中打开的对局或档案
help-play = 在终端里玩
help-show = 输出一个局面
help-analyze = 输出一个局面，以及每种合法走法的胜负
help-review = 点评一局中的每一步
help-solve = 求解标准输入中的四子棋局面，每行一个
help-match = 让不同难度的电脑或机器人互相对战
help-profiles = 输出所有档案的统计，或某个文件里那个档案的统计
help-history = 列出玩过的对局，最新的在前
help-completions = 输出 shell 的补全脚本
help-licenses = 输出 Parlor 及其所有组件的许可证
help-game-to-play = 要玩的游戏
help-load = 从保存的对局、链接或局面接着玩
help-continue = 接着玩最近没结束的一局（如果有）
help-opponent = 谁坐第二个座位 [默认：human；记忆翻牌中没有对手]
help-second = 让对手先走
help-position = 文件、链接、走法列表、history:ID、history:last，或用 - 表示标准输入
help-position-game = 游戏；和文件一起用时，指定文件里是哪个游戏
help-moves = 先走这几步
help-json = 输出一个 JSON 对象
help-weak = 只输出 -1、0 或 1
help-solve-analyze = 输出每一列的评分，已满的列为 -1000
help-no-book = 即使开局库里有评分，也要搜索
help-threads = 用多少个线程搜索 [默认：每个核心一个，最多 8 个]
help-table = 置换表最多占用的内存，单位为 MB [默认：64]
help-first-level = 先走的一方（甲方）：难度，或 bot:COMMAND
help-second-level = 另一方（乙方）
help-games = 玩多少局
help-saved-profile = 保存的档案
help-seed = 让每次的牌局和电脑的走法都一样
help-size = 记忆翻牌的牌桌：牌数为 4 到 100 的双数 [默认：4x5]
help-classic = 用数字 1 到 9 玩数字井字棋
help-history-game = 只列出这个游戏
help-history-profile = 只列出叫这个名字的档案的对局
help-unfinished = 改为列出没结束的对局
help-limit = 最多列出多少局
neither-command-nor-file = { $word } 既不是命令也不是文件；试试 `parlor --help`
built-without-window = 这个版本没有窗口；试试 `parlor play connect-four`
flag-does-not-apply = { $flag } 不适用于 { $game }
flag-differs = { $flag } 不能改变要继续的对局（{ $variant }）；想另开一局，请去掉 --continue
opponent-in-solo = 这局是单人游戏，不能用 --opponent
seed-in-solo = --seed 不能改变已经发好的牌
bad-size = 大小的写法是“行数x列数”，例如 4x5，牌数为 4 到 100 张
bad-seed = 种子是一个整数，或保存的对局里那个 16 位十六进制数
no-position = 请提供 FILE 或 --game
standard-input = 标准输入
profile-not-game = 这是档案，不是保存的对局
game-not-profile = 这是保存的对局，不是档案
nothing-to-continue = 没有可以继续的对局
no-values = { $game }有看不见的牌，所以算不出每一步的准确胜负
no-such-profile = 没有叫 { $name } 的档案
no-such-record = 历史里没有这一局；`parlor history` 可以列出所有对局
bad-record-id = history: 后面要写 last，或对局的 16 位十六进制编号
not-saved-at-exit = 最后的改动没能保存。
counters = 步数：{ $moves } 得分：{ $score }
pairs-line = 配对数：{ $first } { $first_pairs }，{ $second } { $second_pairs }
digits-left = 剩下的数字：{ $digits }
status-with-side = { $headline }（{ $side }）
play-greeting = { $game }。一步棋的写法是：{ $notation }。输入 help 查看命令。
play-help =
    一步棋的写法是：{ $notation }。其他命令：
    { "  " }move ROW COL [DIGIT]   按行、列[、数字]选格子，从 0 数起
    { "  " }undo, redo             悔棋、重做
    { "  " }hint                   显示最佳走法和理由
    { "  " }values                 显示每种走法的准确胜负
    { "  " }new                    开始新的一局
    { "  " }save FILE              保存整局；FILE 以 .csv 结尾时只保存棋盘
    { "  " }load FILE              接着玩保存的对局
    { "  " }share                  显示包含这局的链接
    { "  " }review                 点评到现在为止的每一步
    { "  " }help, quit             帮助、退出
play-game-over = 这局结束了。请输入 new、undo 或 quit。
play-nothing-to-undo = 没有可以悔的棋。
play-nothing-to-redo = 没有可以重做的棋。
play-needs-file = { $command } 需要一个文件名。
play-overwrite = { $file } 已存在。要覆盖吗？(yes/no)
play-not-saved = 没有保存。
play-saved = 已保存 { $file }。
play-saved-classic = 已保存 { $file }。CSV 会按 0 到 9 的玩法载入。
play-cannot-save = 无法保存 { $problem }。
play-cannot-load = 无法载入 { $problem }
play-loaded = 已从 { $file } 载入{ $game }。
play-new-game = 新的一局。
play-bad-cell = { $text } 不是格子：move 后面要写 ROW COL [DIGIT]（行、列、数字），从 0 数起。
play-bad-line = { $text } 不是一步棋，也不是命令。一步棋的写法是：{ $notation }；输入 help 了解更多。
play-hint = 提示：{ $advice }
play-no-values = { $game }有看不见的牌，所以算不出每一步的准确胜负。
play-send-link = 现在把这个链接发给朋友：{ $link }
play-saved-again = 现在全都保存好了。
card-shown = { $cell } 是 { $symbol }。
card-hidden = { $cell } 翻回去了。
card-removed = { $cell } 被拿走了。
accuracy-line = { $name }的准确率：{ $accuracy }%
slip-line = 第 { $number } 步（{ $cell }）：{ $mistake }。
slips-summary = 有 { $mistakes } 次本可避免的失误。标准步数是 { $par } 步。
match-score = 共 { $games } 局：{ $first }（甲方）胜 { $first_wins } 局，{ $second }（乙方）胜 { $second_wins } 局，平 { $draws } 局
no-profiles = 还没有档案。玩一局就会建好一个。
streak-line = 连胜 { $streak } 局，最多连胜 { $best } 局
counts-alone = { $game } 单人，{ $counts }
counts-against = { $game } { $opponent }，{ $counts }
memory-record-line = 记忆翻牌 { $cards } 张：最高分 { $score }，最少步数 { $moves }
no-finished-games = 没有符合条件的已结束对局。
no-unfinished-games = 没有符合条件的未结束对局。
listed-players = { $first } 对 { $second }
listed-computer = { $name }（{ $animal }，难度 { $level }）
listed-won = { $name }赢了
listed-tie = 平局
listed-unfinished = 走了 { $moves } 步，未结束
listed-assisted = { $result }，用了帮助
listed-practice = { $result }，不计入成绩
progress-values = 正在求解每种走法
progress-games = 已下 { $done }/{ $all } 局：{ $first_wins } 比 { $second_wins }，平 { $draws } 局
progress-review = 已点评 { $done }/{ $all } 步
help-variant = 棋盘或规则：connect-four 可用 4x4 到 9x9，tic-tac-toe 可用 ultimate
help-solve-variant = 棋盘，从 4x4 到 9x9
help-history-variant = 只列出这个变体
help-deck = 记忆翻牌用哪个牌组：写着成对内容的文件，或 { $built_in } 之一
help-header = 牌组的第一行是不是表头 [默认：自动判断]
level-stands-in = { $board } 只有五个难度，所以由 { $nearest } 代替 { $level }
variants-of =
    { $game ->
        [connect-four] “列数x行数”，从 4x4 到 9x9，例如 7x6
        [tic-tac-toe] 3x3 和 ultimate
        [numerical] 0-9 和 1-9
       *[memory] “行数x列数”，牌数为 4 到 100 的双数，例如 4x5 或 4x5-duel
    }
variant-unknown = { $game } 没有变体 { $name }；它的变体有：{ $variants }
game-has-variants = { $game } 的变体有：{ $variants }。
variant-of-no-game = 没有哪个游戏有变体 { $name }。{ $variants }
holds-another-variant = 里面的变体是 { $found }，不是 { $wanted }
small-boards = 小棋盘
play-where-marked = 可以下在任何一个 * 处。
estimates-note = 百分数是对走棋一方得分率的估计，不是准确的胜负。
estimated-verdicts-note = 标有 ~ 的走法是按估计点评的，不是按准确的胜负。

## Other boards

option-board = 棋盘
option-columns = { $columns } 列
option-rows = { $rows } 行
fewer-columns = 减少列数
more-columns = 增加列数
fewer-rows = 减少行数
more-rows = 增加行数
small-board =
    { $place ->
        [1] 左上棋盘
        [2] 中上棋盘
        [3] 右上棋盘
        [4] 左中棋盘
        [5] 中心棋盘
        [6] 右中棋盘
        [7] 左下棋盘
        [8] 中下棋盘
       *[9] 右下棋盘
    }
small-board-won = { $board }，已被 { $side } 赢下
small-board-drawn = { $board }，平局
small-board-barred = { $board }，现在不能下
sends-to = 把 { $side } 送到{ $board }
sends-anywhere = 让 { $side } 随便选地方下
prompt-small-board = 请下在{ $board }。
prompt-any-small-board = 没结束的小棋盘都能下。
prompt-confirm = 再点一下就落子。这会{ $effect }。
ultimate-send-title = 你的格子决定对方的棋盘
ultimate-send-lesson = X 下在了右上角的格子，所以 O 必须下在右上棋盘。你能下的小棋盘会亮起来。
ultimate-small-title = 赢下小棋盘
ultimate-small-lesson = 三子连线就能赢下一个小棋盘，之后谁都不能再下在那里。下满了还没有连线的小棋盘，不算任何人的。
ultimate-free-title = 遇到结束的棋盘随便下
ultimate-free-lesson = 如果你被送到已被赢下或已下满的小棋盘，就可以下在任何没结束的小棋盘里。
ultimate-line-title = 三个棋盘连线就赢
ultimate-line-lesson = 横着、竖着、斜着连都行。所有小棋盘都结束了还没有连线，就是平局。
ultimate-touch = 在触摸屏上，点一下会显示这步棋把对方送到哪里，再点一下才落子。
read-no-such-board = 没有叫 { $name } 的棋盘；四子棋的列数和行数都是 4 到 9，例如 8x7
read-two-variants = 里面还写了第二个变体 { $name }
read-no-usual-shape = 格子的形状不像任何常用的棋盘
read-name-the-board = { $cause }；如果是 { $board }，请加上一行“{ $line }”
read-as-other-board = 根据形状，它被当作了 { $board }。
read-bad-last-move = 最后一步不可能是 { $name }
read-next-board-unknown = 只看格子不知道下一步该下哪个小棋盘，所以没结束的都能下。想指定的话，请加上一行，例如“{ $line }”。

## The window's screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] 原始主题
        [club-room] 主题一
        [neon-arcade] 主题二
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] 玩具箱
        [club-room] 俱乐部
        [neon-arcade] 霓虹街机
       *[other] { $theme }
    }
radio-label = { $group }：{ $option }
action-reverse = 悔棋
action-redo = 重做
action-hint = 提示
action-show-values = 显示胜负
action-review = 复盘
analysis-board = 分析棋盘
action-try-level = 试试{ $level }
action-learn = 学习
action-share = 分享
how-to-play = 怎么玩
action-new-game = 新的一局
move-log = 走法记录
save-game = 保存对局
load-game = 载入对局
action-profiles = 档案
action-settings = 设置
main-menu = 主菜单
action-exit = 退出
caption-reverse = 悔棋
caption-new-game = 新局
caption-move-log = 记录
caption-load-game = 载入
data-not-read = 有些数据没能读取
error-sentence = { $error }。
export-profile-as-csv = 档案没有 CSV 格式；文件名请以 .json 结尾
export-done-title = 已保存
export-done = 文件已保存。
export-failed-title = 无法保存
export-subject = 文件
share-deal-advice = 发给朋友，朋友就能玩一模一样的牌局。
share-game-advice = 发给朋友，朋友走一步后再分享给你。把链接粘贴到这里就能打开。
link-copied = 链接已复制。
share-not-copied = 没能复制链接。链接在这里：
share-not-copied-title = 这局的链接
the-clipboard = 剪贴板
open-link-failed-title = 无法打开链接
open-file-failed-title = 无法打开文件
open-profile-done = { $name }：新增了 { $results } 条成绩。
open-profile-done-title = 档案已载入
export-done-as = 已保存为 { $path }
open-game-done-title = 对局已载入
open-game-done = 对局已载入。
button-close = 关闭
row-label = { $name }：{ $detail }
who-is-playing = 谁在玩？
option-placement = 落子方式
option-drop = 投下
option-exact-cell = 指定格子
option-digits = 数字
option-with-zero = 0 到 9
option-classic = 经典 1 到 9
option-matched = 配好对的牌
option-remove = 拿走
option-stay-visible = 留在桌上
option-cards = 牌的数量
fewer-cards = 减少牌数
more-cards = 增加牌数
option-card-count = { $cards } 张
figure-moves = 步数
figure-score = 得分
figure-high-score = 最高分
figure-you = 你
figure-draws = 平局
figure-label = { $name }：{ $value }
offer-harder = 真厉害！接下来试试{ $level }？
offer-easier = 这几局不容易。试试{ $level }？
profile-row-games = 玩过 { $games } 局
move-log-empty = 走过的每一步都会列在这里。
button-ok = 确定
button-cancel = 取消
button-open-another = 另选一个
button-save-elsewhere = 换个位置
button-overwrite = 覆盖
button-delete = 删除
chooser-parent = 上级文件夹
chooser-files = 文件
chooser-name = 文件名
overwrite-title = 要覆盖文件吗？
overwrite-warning = { $name } 已存在。
chooser-save-title = 另存为
open-a-file = 打开文件
button-save = 保存
button-open = 打开
continue-game = 继续玩{ $game }
save-csv-classic-detail = 会按 0 到 9 的玩法载入
save-csv-detail = 给其他程序用
save-json = 整局（JSON）
save-json-detail = 玩家和每一步
save-csv = 只存棋盘（CSV）
got-it = 知道了
lesson-picture = 图片：{ $title }
common-keys = 用 Tab 和方向键移动，Enter 选择，Esc 返回。Ctrl+Z 悔棋，Ctrl+Y 重做。
menu-game-play = 游戏
menu-themes = 主题
menu-options = 选项
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = 返回主菜单
status-thinking = 思考中…
status-game-over = 这局结束了。
status-series-won = 你赢了！下一局马上开始。
status-series-lost = 这局你输了。下一局马上开始。
status-series-drawn = 平局。下一局马上开始。
list = { $first }，{ $second }
seat-pairs = { $pairs } 对
seat-side = 执{ $side }
load-profile = 载入档案
new-profile = 新建档案
profiles-none-yet = 档案会把你的胜局和纪录记在你的名下。可以建一个，也可以直接开始玩。
exit-title = 下次再见
exit-unsaved = { $trouble }想留住对局或档案，请把它存成文件，放到别的地方。
exit-saved = 等你回来，对局和成绩都还在。
exit-save-offer = 把档案存成文件：
exit-save-profile = 保存{ $name }的档案
button-create = 创建
rename-profile = 给档案改名
button-rename = 改名
naming-field = 名字
naming-refused = 请换一个：{ $cause }。
save-profile = 保存档案
statistics-title = 统计
delete-profile-title = 要删除这个档案吗？
figure-played = 局数
figure-wins = 胜局
figure-losses = 负局
figure-ties = 平局
figure-streak = 连胜
figure-best-streak = 最多连胜
statistics-none-yet = 玩完一局，就会显示在这里。
statistics-latest = 最近的对局
statistics-records = 记忆翻牌纪录
statistics-record = { $cards } 张：最高分 { $score }，最少步数 { $moves }
chart-win = 胜
chart-loss = 负
chart-tie = 平
chart-label = 最近的对局，从早到晚：{ $results }
statistics-counts = 共 { $played } 局：{ $wins } 胜，{ $losses } 负，{ $ties } 平
statistics-counts-brief = { $wins }胜  { $losses }负  { $ties }平
statistics-row-label = { $game } { $opponent }，{ $counts }
result-board = 最后的棋盘
result-no-mistakes = 没有本可避免的失误。
result-mistakes = 有 { $mistakes } 次本可避免的失误。
result-par = 标准步数是 { $moves } 步：一张牌都不忘的话，要走这么多步。
result-line = { $game }，共走了 { $moves } 步。
result-full-board = 棋盘下满了，没有连线。
result-pairs = 配对数：{ $most } 比 { $fewest }。
result-assisted = 用了帮助，所以不计入纪录。
result-high-score = 这是最高分！
result-all-pairs = 全部配对完成。
result-play-again = 再玩一局
caption-main-menu = 菜单
credits-title = 致谢
button-done = 完成
option-theme = 主题
option-reduce-motion = 减少动画
option-mute = 静音
credits-program = Parlor { $version } 是采用 MIT 许可证的自由软件。没有广告，不用账号，不做跟踪。
credits-pictures = 牌面图片来自 Twemoji，由 Twitter, Inc. 和其他贡献者创作，采用 CC BY 4.0 许可。
credits-typefaces = 字体为 Inter、Libertinus Serif 和 JetBrains Mono，采用 SIL Open Font License。
credits-licences = 本程序附有所有许可证的全文：请查看 licenses.txt，或运行 parlor licenses。
button-start = 开始
option-players = 玩家
option-one-player = 单人
option-two-players = 双人
option-series = 玩系列赛
button-undo-series-reset = 恢复比分
button-reset-series = 系列赛比分清零
seat-starts = { $side }（先走）
seat-person = 真人
seat-level = { $side }的难度
seat-profile-label = 座位 { $seat } 的档案：{ $name }
seat-profile = 档案：{ $name }
program-name = Parlor
welcome-greeting = 欢迎！玩什么？
welcome-play = 玩{ $game }
welcome-set-up = 设置{ $game }
caption-continue = 继续
seating-solo = 单人
seating-against = 对战{ $level }
seating-people = 双人
seating-computers = 电脑对战

## The lessons of Connect Four

lesson-5a8d9e5a = 横着连四子
lesson-43ed015e = 学会连线
lesson-144eff34 = 四子连成一线就赢。你已经有三颗并排了，投下第四颗吧！
lesson-26a8f79a = 看看最下面一行。你的三颗棋子有一头是空的。
lesson-da529f3d = 横着连成四子，赢啦！
lesson-a3a25890 = 在哪一行连线都可以。找出你的四子连线。
lesson-0adf8a8e = 你那三颗的这一头被对方堵住了。试试另一头。
lesson-340fbbcc = 你的三颗在从下数第二行。哪一头是空的？
lesson-0f623989 = 你的棋子落在对方的棋子上，连成了四子。
lesson-07661932 = 棋子会一直往下落。你那三颗的两头，哪一头够得着？
lesson-7afc309a = 那一列是空的，所以你的棋子落到了最下面。
lesson-31b64255 = 棋子要停在第二行，下面就得有一颗垫着。
lesson-24f743c9 = 对方的棋子正好把你的棋子垫到了要去的地方。
lesson-dbb4944a = 竖着连四子
lesson-4a66be48 = 四颗叠成一座塔也能赢。把你的塔叠完吧。
lesson-af48c3f4 = 在你的三颗上面再投一颗。
lesson-9f1361cf = 竖着连成四子啦！
lesson-071b4df7 = 你的塔不一定要从最下面叠起。
lesson-916a5f9d = 找一找，哪一列最上面有你的三颗棋子？
lesson-e98cb131 = 你的四颗连在一起，最下面是对方的棋子也照样算赢。
lesson-250909a5 = 你有两座三颗高的塔，但只有一座还能赢。
lesson-c738cb09 = 对方的棋子压在那三颗上面，把线隔断了。
lesson-1901af35 = 找出你那座上面没被压住的塔。
lesson-493d4afd = 四颗必须紧挨着，中间不能夹着对方的棋子。
lesson-9530adb9 = 斜着连四子
lesson-dcdcd0e2 = 连线可以像楼梯一样斜着走，这叫斜线。补上最高的一级台阶吧。
lesson-3d7f5a5a = 从你在第 2 列的棋子出发，往右上方爬。
lesson-2f68dcd0 = 四级台阶连成一条斜线，就赢了。
lesson-4a0d59fa = 楼梯也可以朝另一边爬。找出你的四子连线。
lesson-3034a757 = 从你在第 6 列的棋子出发，往左上方爬。
lesson-e81d09a4 = 斜线很容易看漏，两个方向都要看。
lesson-e1a53711 = 楼梯的顶端还够不着。你还能赢吗？
lesson-f1ae6d5d = 你的棋子落得比最高那级台阶低多了。试试另一头。
lesson-688a68ab = 顺着你的斜线往下看，一直看到最下面一行。
lesson-2b82fbc8 = 连线从哪一头补齐都可以。
lesson-918b6653 = 填上缺口
lesson-e4085046 = 最后一颗棋子也可以下在连线的中间。找出那个缺口。
lesson-318b377e = 这样只连成三颗。要把那两颗和单独的一颗接起来。
lesson-a619b918 = 看最下面一行，找出你的棋子之间的缺口。
lesson-1bb52145 = 两颗、一颗，再填上中间的缺口，就是四颗。
lesson-ece0ac40 = 这次的缺口高一些。填上它就赢了。
lesson-2d38073d = 看看从下数第二行。
lesson-d82db30b = 最后一颗落下之前，你的棋子不必挨在一起。
lesson-6242dad0 = 你的楼梯少了一级台阶。是哪一级？
lesson-6d87304e = 斜线上的缺口很难发现。每走一步都要找一找。
lesson-1ab492c4 = 挡住对方的连线
lesson-9840ee1c = 对方再下一颗就赢了，这叫威胁。快挡住它！
lesson-2be3f05d = 对方在最下面一行有三颗。占住空着的那一头。
lesson-3fb5c7ba = 挡住了。每走一步前都问问自己：对方下哪里能赢？
lesson-cb5c8754 = 你很想连自己的线，不过先看看对方的。
lesson-d894fa66 = 这样你有了三颗，可对方会先连成四颗。
lesson-e5ce2991 = 对方的塔有三颗了。给它盖个盖子。
lesson-c11957b1 = 在上面压一颗，就能挡住一座塔。
lesson-a430ba2f = 这个威胁藏起来了。找到它，挡住它。
lesson-af56175e = 对方有一条带缺口的斜线，从第 6 列最下面开始。
lesson-5b13a869 = 你抢在对方前面填上了缺口。
lesson-09aef1fa = 能赢就不用挡
lesson-c8446dd2 = 双方都连了三颗。不过，现在轮到你！
lesson-278e86c9 = 不用挡。你可以先连成四颗。
lesson-113355a6 = 把你自己的塔叠完。
lesson-b9f3efe4 = 谁先连成四颗谁赢，所以不用管对方的三颗。
lesson-b6b1056e = 对方的塔看着真吓人。你一定要挡吗？
lesson-1828fc37 = 挡是挡住了，可你本来马上就能赢。
lesson-0755059f = 看看你在最下面一行的棋子。
lesson-0a1bbaad = 先看自己能不能赢，再看对方能不能赢。
lesson-f288f454 = 对方就要赢了。先仔细看看，别急着挡。
lesson-a59763a3 = 这挡住了一条线，可你自己本来就能赢。
lesson-f0ea00bf = 你有一条带缺口的斜线，从第 2 列最下面开始。
lesson-aa45f271 = 能赢就赢，赢不了再挡。
lesson-3362c6cf = 别给对方垫脚
lesson-60956946 = 战术
lesson-b047174a = 对方需要有标记的格子，但还够不着。走一步棋，让对方还是够不着。
lesson-7665bd6d = 你的棋子成了对方的台阶。对方落在上面就赢了。
lesson-c922022a = 别下在有标记的那一列。
lesson-70eb7daf = 很好。别下在对方能赢的格子正下方。
lesson-bc0e992f = 对方在从下数第二行有三颗。有两列是陷阱，选一列安全的。
lesson-3cddb2a7 = 这样挡不住。你的棋子落到最下面，对方下在它上面就赢了。
lesson-f235ab28 = 对方那三颗的两头，都别去碰。
lesson-773ac05b = 只要没人在下面垫一颗，对方哪一头都够不着。
lesson-66bc2a4c = 有一步棋一走就输。找出它，然后下在别处。
lesson-da1d621a = 对方落在你的棋子上，就填上了斜线的缺口。
lesson-28e58d39 = 顺着对方的斜线，从第 5 列往上看到第 2 列。别下在缺口那一列。
lesson-03ec524f = 陷阱在第 3 列。每次落子前，都要看看它上面的那一格。
lesson-334e64f4 = 活三
lesson-1d9ae635 = 连成三颗，让两头都空着。然后赢下来。
lesson-111a475c = 这样留了一个缺口，对方挡一下就够了。
lesson-1ee1c572 = 在最下面一行，紧挨着你的两颗再下一颗。
lesson-8c7dbd19 = 这就是活三。对方只能挡住一头。
lesson-e901384f = 你的两颗棋子是分开的。还能做出活三吗？
lesson-6adf8308 = 现在你需要第 4 列，对方在那里一挡就拦住你了。
lesson-9585458c = 把你的两颗棋子接起来。
lesson-d6364363 = 填上缺口就连成了三颗，而且两头都空着。
lesson-be576dcb = 现在在第二行做一个活三。两头都要够得着才行。
lesson-44ac9ea7 = 第 7 列是空的，你够不着那一头。对方挡一下就够了。
lesson-074cf0ff = 你那三颗的两头，下面都要有棋子垫着。
lesson-b8efff37 = 两头下面都有棋子垫着，所以挡一下是不够的。
lesson-b77475aa = 防住活三
lesson-8b9b936b = 对方在最下面一行有两颗，两边都有空位。现在就拦住对方。
lesson-348a2184 = 太远了。对方会在另一边做出活三。
lesson-53338ff6 = 紧挨着对方的两颗下。
lesson-dd183353 = 堵住了一头，以后再挡一下就能拦住这条线。
lesson-6038a4f1 = 对方的两颗中间有个缺口，但一样危险。
lesson-d04f3698 = 太远了。对方填上缺口，两头就都是空的。
lesson-61b44182 = 下在缺口里，或者在最下面一行紧挨着对方的棋子下。
lesson-2c341665 = 要防活三，就得趁它还只有两颗的时候。
lesson-7ab30798 = 最下面一行是安全的。上面那一行也安全吗？
lesson-474107e0 = 看看对方在从下数第二行的两颗。紧挨着它们下。
lesson-16a7eb8c = 对方本想下第 4 列，在第二行做出活三。
lesson-8ed4a55a = 同时两个威胁
lesson-e41e1f89 = 一颗棋子可以做出两个威胁，这叫双杀。找到它，然后赢下来。
lesson-3ed9eaa2 = 找一个格子，让你竖着有三颗，横着也有三颗。
lesson-ba005ee3 = 竖着一个威胁，横着一个威胁。对方只能挡住一个。
lesson-ba21f806 = 用一条横线和一条斜线做出双杀。
lesson-c375b34f = 这样也能赢，不过要慢一些。看看最下面一行。
lesson-0f47b8cb = 在最下面一行凑出三颗。这颗棋子也是一条斜线的起点。
lesson-74d9f2ef = 你在第 1 列和第 4 列都有了能赢的威胁。
lesson-bb3b89df = 这一次，找出你的两条斜线交叉的格子。
lesson-2b31707b = 看看你在第 4 列的两颗棋子。它们各在一条斜线上，两条斜线经过同一格。
lesson-9b1af262 = 两条斜线，两个威胁，对方却只能挡一次。
lesson-22d3048f = 现在对方想做双杀。破坏它。
lesson-f12213e3 = 对方想下第 5 列，同时用上塔和斜线。抢一个对方需要的格子。
lesson-d159fe10 = 对方的双杀要同时靠塔和斜线。你及时把它拆掉了。
lesson-53f777c7 = 叠加威胁
lesson-8508cd03 = 做出两个威胁，一个正好叠在另一个上面。然后赢下来。
lesson-5af1de35 = 在从下数第二行凑出三颗。这颗棋子也会连上你的斜线。
lesson-af388836 = 对方挡的那一颗，正好当你的台阶，让你够到上面一格。
lesson-1e3d0943 = 逼对方在第 5 列挡，再下在那颗棋子上面获胜。
lesson-84a54c45 = 先让第 5 列空着。要让对方先下那里。
lesson-170d82b7 = 在最下面一行做一个带缺口的威胁。
lesson-4692afa2 = 对方只好填上缺口，这就让你连成了斜线。
lesson-379f7744 = 你的斜线需要第 5 列高处的一格。让对方帮你垫上去。
lesson-6bd383dc = 这样也能赢，不过要慢一些。用上你的塔。
lesson-3353d625 = 把第 5 列的塔叠高，逼对方来挡。
lesson-9eecb4bf = 盖在你塔上的棋子，成了通往斜线的台阶。
lesson-8e3af552 = 对方再走一步，就能在第 2 列叠起两个威胁。快拦住。
lesson-eb7cfe32 = 对方要是下在第 1 列，最下面一行和斜线都用得上。你要抢先占住。
lesson-a527bbd8 = 对方的计划需要第 1 列和第 2 列最下面的格子。现在其中一格是你的了。
lesson-eec88e11 = 7 字形
lesson-dafb4a28 = 用棋子摆一个 7：上面横着三颗，再往左下方斜下去。
lesson-641213d6 = 7 的那一横在从下数第三行，还差一颗棋子。
lesson-0222c9a2 = 7 的两条线都指向同一列，这就成了叠加威胁。
lesson-4d8aab18 = 左右反过来的 7 也管用。摆出它，再下在它指向的那一列。
lesson-e8c22a48 = 在从下数第三行横着连三颗。然后下第 2 列。
lesson-a39ecb1a = 对方能挡住横线，可斜线就在上面一格等着呢。
lesson-0e917ddc = 摆一个 7。然后一直下它旁边那一列，直到获胜。
lesson-27d70b19 = 这样也能赢，不过摆 7 更快。
lesson-0a0558aa = 在第 5 列补齐 7 的那一横。然后一直下第 6 列。
lesson-69c317fb = 空着的一列也会慢慢填满。你的叠加威胁只要等着就行。
lesson-da93866b = 对方快要摆成 7 了。抢下对方需要的格子。
lesson-65f1d7bb = 这是在给对方垫脚。对方摆成 7，会赢得更快。
lesson-e7e08bbd = 对方 7 的那一横在从下数第三行。还缺哪一格？
lesson-8ca7ea79 = 那一格既在对方的横线上，也在对方的斜线上。
lesson-aa82a336 = 逼对方来挡
lesson-b8dcec43 = 有了威胁，对方只能挡，接下来还是你说了算。先做威胁，再做双杀。
lesson-698b19d8 = 这样也能赢，不过要慢一些。从中间开始。
lesson-922dde12 = 在从下数第二行凑出三颗。等对方挡了，再接着利用那颗棋子。
lesson-588ddcfa = 对方忙着挡，顾不上拦你的双杀。
lesson-743c4a3f = 先做一个威胁当准备。再在第 1 列叠起两个威胁。
lesson-0cb307eb = 先叠一座三颗高的塔。塔顶的棋子也在一条斜线上。
lesson-51219d26 = 对方挡住了你的塔，可你塔顶的那颗帮了斜线的忙。
lesson-90cfc730 = 每一步都做出威胁，别让对方喘气。
lesson-5cfb9395 = 先在从下数第二行凑出三颗。然后看看第 6 列。
lesson-9d66693b = 逼对方挡两次，再来个双杀。对方一步都没得选。
lesson-e7dba6f1 = 对方想先在第 5 列叠塔，再在第 7 列做叠加威胁。马上行动。
lesson-24e4ba20 = 抢一个对方计划里要用的格子。看看中间列的右边。
lesson-7e7cf209 = 要拦住连续威胁，就得趁它还没开始。
lesson-b5f2b48d = 留住你的威胁
lesson-940e9e1d = 你下到有标记的格子就能赢。走一步棋，把这个威胁留住。
lesson-e87fb10d = 现在对方能落在你的棋子上挡住它。你的威胁没了。
lesson-b243d4ff = 别碰第 2 列。
lesson-b94c7918 = 耐心等，让对方去下你威胁下面的那一格。
lesson-ed3ecbc1 = 你的斜线需要有标记的格子。别着急，留住你的威胁。
lesson-fff03cd6 = 你给那一格搭好了台阶，可现在轮到对方，对方能抢走它。
lesson-0ca9198e = 别碰第 3 列。
lesson-c1cbb99e = 只要你的威胁还在，对方下在第 3 列就会输。
lesson-d86ad795 = 这次没有标记。找到你的威胁，别破坏它。
lesson-f2548f0d = 你的斜线需要的正是这颗棋子上面的那一格。现在对方能挡住了。
lesson-46879c46 = 顺着你的斜线，从第 3 列往下看到第 6 列。
lesson-be79b351 = 你的威胁在第 5 列。把那一列留给对方去下。
lesson-bff5a9a0 = 用威胁来防守
lesson-f813d51e = 对方想做双杀。找一步棋，既能拦住它，又能做出威胁。
lesson-c90ff50d = 这拦住了斜线，可对方还能靠连续威胁获胜。
lesson-75e03fa5 = 在中间列，下在对方那两颗棋子的上面。
lesson-00787551 = 你拦住了双杀，现在对方还得来挡你的横线。
lesson-8c19be1e = 对方准备了不止一个双杀。光是挡就太慢了。逼对方来挡你！
lesson-99751d4d = 这拦住了一个双杀，可对方还有别的。
lesson-89c3e6d4 = 叠一座三颗高的塔。
lesson-a0665843 = 这破坏了对方的横线。对方得挡你的塔，然后你就能把下一个双杀也拦住。
lesson-4bb20760 = 对方在第 3 列和第 5 列都能做双杀。怎样才来得及把两个都拦住？
lesson-5fce1cd7 = 这拦住了一个双杀，可对方会走另一个。
lesson-4e025726 = 找一步让对方必须马上应对的棋。
lesson-6a424ddc = 你的棋子破坏了一个双杀。等对方挡完你的塔，你就来得及拦另一个。
lesson-a3473f7f = 占住中间
lesson-bf125944 = 策略
lesson-de0d191a = 每一条横着或斜着的四子连线，都要经过同一列。就下那一列。
lesson-d8dfd056 = 边上的棋子，能连的线很少。
lesson-cf5e4d22 = 下中间列。
lesson-11044105 = 中间的每颗棋子，既帮你连线，又挡对方的路。
lesson-3530a607 = 对方占了中间列最下面的格子。它上面那一格能连的线更多。
lesson-53249a2d = 差一点，这样只能打平。中间更重要。
lesson-0cf937e8 = 在中间列，下在对方棋子的上面。
lesson-c508ca38 = 中间列最下面的格子在 7 条四子连线上，你这一格在 10 条上。
lesson-89ac3be6 = 双方都还没有威胁。占住能连线最多的那个空格。
lesson-99645326 = 在中间列继续往上叠。
lesson-4b9bd0d6 = 这一格在 13 条四子连线上，没有哪一格比它更多。
lesson-f43d0c07 = 安全的棋走完了
lesson-c5b13663 = 轮到谁，谁就必须走。占住最后一个安全的格子，看看对方只能下在哪里。
lesson-c28c5e9e = 这样对方就能挡住你那个有标记的格子。要让对方下在它下面才对。
lesson-009ac8ad = 下在离你的威胁远远的地方。
lesson-cab5290c = 对方不得不走，可唯一能走的那步却会输。这叫迫移。
lesson-dc909c9a = 把安全的格子用完，直到对方只能下在你的威胁下面。
lesson-1d869f1e = 现在对方能挡住你那个有标记的格子了。把那一列留给对方。
lesson-c4c32564 = 别碰第 1 列。
lesson-cba069de = 安全的格子有三个：你、对方、你。然后对方就没有安全的棋了。
lesson-2a6fd63a = 双方各有一个威胁。数一数空格，谁会先走完安全的棋？
lesson-fa45a972 = 这样就放弃了你的威胁。再数数第 7 列：你、对方、你。
lesson-26a5b1d0 = 第 7 列有三个空格，最后一个是你的。
lesson-e6e5d147 = 你拿到了对方需要的最上面那一格，对方没有安全的棋可走了。
lesson-31059567 = 单数行威胁
lesson-c4e51f70 = 从下往上数，第 1、3、5 行是单数行。你是先手，威胁在单数行。耐心等吧。
lesson-4897aa69 = 现在对方能挡住它了。先把另一列填满。
lesson-29907437 = 填满第 1 列，把第 7 列留给对方。
lesson-01640168 = 其他列都满了以后，剩下那一列的单数行会归先手。
lesson-72fd697b = 你是先手，所以需要单数行的威胁。在从下数第三行做一个。
lesson-5475ee26 = 这个威胁在第二行，是双数行。你需要单数行的。
lesson-e06cdf90 = 你在从下数第三行有两颗并排的棋子。隔一格再加一颗。
lesson-571245bf = 你在第 2 列的单数行威胁可以一直等着，等到对方没棋可走。
lesson-ff08daa9 = 你是先手。有三种走法能做出威胁，但只有一个威胁在单数行。找出它。
lesson-314798c7 = 这个威胁在第四行，是双数行。找个单数行的。
lesson-fed7ee6b = 这个威胁在第二行，是双数行。找个单数行的。
lesson-27d370b8 = 找一条需要第 3 列第三行那一格的斜线。
lesson-c6ff7662 = 第 3 列有了单数行威胁。只要小心地下，最后就能靠它赢。
lesson-f9074abb = 这次对方是先手。别让对方做出单数行威胁。
lesson-41e813e8 = 看看对方从左下角开始的斜线。占住这条线上的一格。
lesson-0f2474cf = 那条斜线本来会让对方在第三行做出威胁。
lesson-cef2e0b8 = 双数行威胁
lesson-c1af1cd3 = 从下往上数，第 2、4、6 行是双数行。你是后手，威胁在双数行。耐心等吧。
lesson-94103191 = 其他列都满了以后，剩下那一列的双数行会归后手。
lesson-b3e6aec4 = 你是后手，所以需要双数行的威胁。做一个吧。
lesson-f121397d = 这个威胁在第三行，是单数行。你需要双数行的。
lesson-6ec7a11d = 在从下数第二行横着凑出三颗。
lesson-7cbc5967 = 你在第 7 列有双数行威胁，对方就不能先下那一列了。
lesson-a629dd75 = 你是后手。有两条斜线能做出威胁。选威胁在双数行的那条。
lesson-c0f85f2d = 这个威胁在第五行，是单数行。对方能保住平局。
lesson-9914933b = 找出那条一头在第 1 列第四行的斜线。
lesson-feec7459 = 第四行是双数行。只要小心地下，最后就能靠这个威胁赢。
lesson-b1eccf20 = 这次对方是后手。别让对方做出双数行威胁。
lesson-e6af8986 = 看看对方从第 5 列最下面往左上方走的斜线。
lesson-d6d751a4 = 那条斜线本来会让对方在第四行做出威胁。
lesson-ac98d4ab = 跟着对方下
lesson-2bec454c = 你是后手。对方每投下一颗，你就紧跟着下在它上面。
lesson-e238626f = 这样你占的是单数行的格子，对方就能挡住你双数行的那一格。
lesson-1e70b0bf = 对方刚下了第 7 列。跟上去。
lesson-9f54dda8 = 跟着对方下，双数行就都归你，而你的威胁正好在双数行。
lesson-1493d403 = 你的威胁在双数行。把双数行都留给自己。
lesson-fd0c8a9f = 现在对方能挡住你那个有标记的格子了。
lesson-0d0f45c8 = 对方刚下了第 6 列。跟上去。
lesson-bf72af2a = 每一列的空格数又都是双数了。一直跟着下，你就能赢。
lesson-09ba0ee0 = 你可以一直跟很久。走哪一步，能让剩下的双数行格子都归你？
lesson-7334d6d3 = 只有一列的棋子数是单数。找出它。
lesson-9e106098 = 从现在起步步跟着下，你的斜线就会在第 5 列第四行连成。
lesson-360f9e63 = 抢到对方威胁下面
lesson-f6af53a0 = 双方在第 1 列都有威胁。你的更低，所以会先轮到。耐心等吧。
lesson-89e67b0f = 对方会挡住你的威胁，你还得去挡对方的。还是等一等吧。
lesson-084a49f2 = 把其他列的格子用完。
lesson-036ff7b5 = 还没人够到对方的威胁，这局就结束了。
lesson-b6e8dc49 = 对方在第 2 列有威胁。在它正下方做一个你自己的威胁。
lesson-5439b495 = 这个威胁在别的列，只能打平。
lesson-e02a7034 = 在从下数第二行凑出三颗，把缺口留在第 2 列。
lesson-2393e525 = 你的格子会先轮到，所以你等着的时候，上面那个对方的威胁伤不到你。
lesson-5c8d100e = 对方在第四行有威胁。你是先手，在它下面做一个单数行威胁。
lesson-df89b534 = 这个威胁确实比对方的低，可它在双数行。你需要第三行。
lesson-27d7ede6 = 找一条需要第 5 列第三行那一格的斜线。
lesson-5d102d50 = 你的威胁在单数行，又比对方的低。现在可以安心等了。
lesson-91a4db88 = 开头几步
lesson-e1c3738c = 开局
lesson-ef3bbb95 = 如果双方都不失误，第一步只有一种走法能赢。你选哪一列？
lesson-e5c7ec1f = 差一点！如果双方都不失误，这样只能打平。
lesson-7c215c13 = 太靠边了。如果对方不失误，就是对方赢。
lesson-2384f46a = 从能连线最多的那一列开始。
lesson-52598382 = 下中间会赢，下它两旁是平局，其他都会输。不过，这得谁都不失误才行！
lesson-2f70139e = 现在是对方先下了中间。找出能坚持最久的走法。
lesson-2fa7f33b = 别让对方把中间列上面那一格也占了。
lesson-10121929 = 从不失误的对手还是会赢，但要下到最后一颗棋子才行。
lesson-d7182f87 = 对方下在了你第一颗棋子的上面。只有一步棋能保住胜利。
lesson-976b2b98 = 两颗并排看着不错，可对方一挡，就占了上风。
lesson-00ea1983 = 继续下中间。
lesson-0d1f16d2 = 你占了中间列的第一行和第三行。单数行对先手有利。
lesson-a9702bbb = 不从中间开局
lesson-bb03cebe = 对方第一步下在了边上。现在你有机会赢了。走一步好棋吧。
lesson-c6cdafc1 = 想不到吧！对方不失误的话，这一步会输。下中间最好记。
lesson-ba2c2c73 = 对方把最好的一列空出来了。
lesson-1e281af1 = 只要不失误，第 2、3、4、6 列都能赢。记住中间就够了。
lesson-1e905610 = 对方先下了第 2 列。这时下中间只能打平。你能找到赢法吗？
lesson-1b290b5c = 下在上面只能打平。试试对方棋子的旁边。
lesson-50b1aa2a = 这是好习惯，但这次只能打平。离对方的棋子再近一点。
lesson-fe889201 = 紧挨着对方的棋子，下在更宽的那一边。
lesson-63f74803 = 现在对方的第一颗棋子再也不能横着连成四子了。
lesson-dd6ef963 = 对方先下在了中间列的旁边。双方都不失误就是平局。把平局保住。
lesson-c2856067 = 那是窄的一边。这样就把中间让给对方了。
lesson-c61d362e = 别离棋盘中间太远。
lesson-30b8314a = 第 3、4、5、6 列都能保住平局。拿不准时，就下中间。
lesson-a1d99b2f = 中间叠高高
lesson-ee2a18b5 = 高手常常在中间列往上叠。你是后手，尽力顶住吧。
lesson-3926c21b = 中间列再往上的那一格在 13 条连线上。别把它留给对方。
lesson-c8ab49ed = 对方还是占上风，但这样走，对方赢得最慢。
lesson-08b372d6 = 现在你是先手。中间越叠越高了，该换个地方了吗？
lesson-eaed2397 = 还不到时候。这样会丢掉胜利。中间还有一格很重要。
lesson-30a9bc3c = 占住第五行。它是单数行，而你是先手。
lesson-a660d2b8 = 你占了中间列的第 1、3、5 行。对方不失误的话，其他走法都会输。
lesson-f018d00e = 对方把中间列填满了。接下来往哪里下？
lesson-5a8f6df4 = 这样只能打平。离你的棋子再近一点。
lesson-4fd70ee2 = 紧挨着你最下面的那颗棋子下。
lesson-46cbd630 = 你马上能做出活三，对方必须应对。你离胜利又近了一步。
lesson-854a6bf0 = 占了中间以后
lesson-c1a8e711 = 你占了中间，对方下到了边上。保住你的胜利。
lesson-c343b46f = 这样只能打平。不用跟着对方跑到边上去。
lesson-6bb229c5 = 下在中间，或者下在远离对方棋子的那一边。
lesson-12a516fc = 这里有五列都能赢。下中间赢得最快。
lesson-3d95e1ad = 对方紧挨着你下了。这次下中间只能打平。找找空旷的地方。
lesson-011718dd = 下在上面只能打平。往右边展开吧。
lesson-9fec22cc = 太近了，对方不失误的话你会输。留出空位。
lesson-65386950 = 下在远离对方棋子的那一边，别紧挨着你的棋子。
lesson-c4da8546 = 只要不失误，第 6 列和第 7 列都能赢。那一边有地方让你连成四子。
lesson-2b48c683 = 对方隔了一格下。有两步棋能保住胜利，其中一步和上一题很像。
lesson-ce0692eb = 这样只能打平。再往外一点试试。
lesson-a630bc94 = 下在对方棋子的上面，或者下在另一边对称的位置。
lesson-26cea3bd = 有个简单的规律：如果对方下在第 1、2 或 3 列，你下第 6 列就能保住胜利。

## The lessons of Memory

lesson-28005e6a = 找到它的伙伴
lesson-c21cf202 = 记住牌
lesson-14bef09b = 仔细看翻开的牌。最后一张的图案你刚才见过。它的伙伴在哪里？
lesson-87650ecf = 那张牌你见过，不过图案不一样。
lesson-7241de9a = 想一想最先翻开的那张牌。
lesson-39958363 = 配成一对了！只要记住看到的牌，没配上也有用。
lesson-aaa7a10a = 现在牌变多了。每翻开一张，就在心里念一遍。然后配成一对。
lesson-a63203bf = 差一点！它的伙伴就在那张牌旁边。
lesson-46982fdc = 它的伙伴是第三张翻开的牌。
lesson-fe47508e = 念出牌的名字和位置，就更容易记住。
lesson-bf2d371f = 这次翻开的牌到处都有。看清每张在哪里，然后配成一对。
lesson-e0b4784c = 它的伙伴是最先翻开的那张，在最上面一行。
lesson-164d4816 = 角和边很适合用来记位置。那张牌就在一个角的旁边。
lesson-c8cc1c7f = 翻一张新牌
lesson-5c1636c8 = 聪明地选
lesson-095ce5f9 = 这两张配不上。现在翻一张你没见过的牌。
lesson-f60c70e3 = 那张你见过了，再翻也没有新发现。换一张试试。
lesson-ed05401f = 不知道哪两张是一对时，翻新牌的收获最大。
lesson-10bb233a = 你还没见过这张牌的伙伴。翻一张可能是它伙伴的牌。
lesson-8907a9fe = 那张牌你见过，配不上。试试最下面一行。
lesson-a747ea23 = 只有新牌才可能是它的伙伴。就算不是，你也多认识了一张。
lesson-058100aa = 记住哪些牌翻开过。然后选一张没翻过的。
lesson-c32eb5ad = 那张牌已经翻过了。每一行都还有两张新牌。
lesson-5feac339 = 按顺序一行一行地翻新牌，更容易记清楚。
lesson-315539a6 = 见过的一对
lesson-79ec8398 = 先看两次没配上的翻牌。这四张里有两张一样，把它们都翻开。
lesson-ecb2f3c7 = 你还没见过那张牌的伙伴。有一对是你已经见过的。
lesson-7b99b2aa = 第一张和最后一张是一样的。
lesson-5c048907 = 没配上时，问问自己：这两张里，有没有以前见过的图案？
lesson-0d552691 = 不用猜。有一对牌，两张你都会看到。把它们配起来。
lesson-86796850 = 第二张和最后一张是一样的。
lesson-0a73ba9d = 趁着还记得清楚，赶紧配成一对。
lesson-8c2fe34a = 牌更多了，办法还是一样。从没配上的牌里找出一对，把它们配起来。
lesson-89bb64c2 = 一张在中间一行，它的伙伴在最下面一行。
lesson-6a5e900c = 不用猜，稳稳配成一对。连着配对不翻错，得分还会更高。

## The lessons of Numerical

lesson-84b653d2 = 凑成 15
lesson-ee333ca8 = 填满一条线，让三个数加起来等于 15。对方的数字也可以用。
lesson-704693ac = 格子对了！5 加 4 等于 9，再加几等于 15？
lesson-3d023758 = 看看最上面一行。5 和 4 还差几才到 15？
lesson-dd2fb9e4 = 5 + 4 + 6 = 15。谁填完这条线，谁就赢。
lesson-ec823f2e = 现在你用单数。找一条你能凑成 15 的线。
lesson-14916729 = 格子对了！3 加 7 等于 10，再加几等于 15？
lesson-7f205f0c = 看看最右边一列。
lesson-506ed68f = 3 + 5 + 7 = 15。先把两个数加起来，再看还差几。
lesson-f05ef6c8 = 9 加 6 已经是 15 了，可一条线要有三个数字。你能赢吗？
lesson-ac06e73b = 格子对了，可这样就超过 15 了。哪个数字加了等于没加？
lesson-4830496e = 把有 9 和 6 的那条斜线填完。
lesson-d6273d37 = 9 + 6 + 0 = 15。0 也算一个数字。
lesson-e09d7ba7 = 小心地挡
lesson-32a781ff = 3 和 4 还差一个 8，对方正好有。这就是威胁。快挡住它！
lesson-68c1f0e0 = 有 3 和 4 的那条斜线还剩一格，把它填上。
lesson-0f20e3a9 = 这条线填满了，又不是 15，谁也不能靠它赢了。
lesson-0e487b3a = 对方在中心填 0 就能赢。挡住它，不过选数字要小心。
lesson-54052a53 = 格子对了，可 4 和 5 还差一个 6，对方正好有。
lesson-64f7da6b = 格子对了，可 4 和 9 还差一个 2，对方正好有。
lesson-56052d54 = 填在中心。算一算你的数字和它上面的 4 加起来是几。
lesson-22683380 = 4 和 1 还差 10，可是没有 10 可以填。
lesson-0cf2fa75 = 对方还剩 3 和 5。找出对方的威胁，安全地挡住它。
lesson-7a1fef2d = 格子对了，可 6 和 4 还差一个 5，对方正好有。
lesson-b3441581 = 格子对了，可 8 和 4 还差一个 3，对方正好有。
lesson-719fd56c = 中间一行的 1 和 9 还差一个 5。就挡在那里。
lesson-bce4972c = 你的 0 挡住了这一行，而且它太小，对方在最右边一列也用不上。
lesson-f85e0f56 = 留意对方的数字
lesson-44d67461 = 对方还剩 6 和 8。走一步棋，别帮对方凑成 15。
lesson-0ed6dbf5 = 最上面一行的 5 和 2 还差一个 8。对方正好有！
lesson-30efaa52 = 把你的数字所在的每条线都加一加。再加 6 或 8 会是 15 吗？
lesson-4fb3de2a = 走之前，先看看对方还剩哪些数字。
lesson-ec90cd4a = 每个空格都和 6 在一条线上。对方还剩 1、3、5。选一个安全的数字。
lesson-4fa0eee4 = 4 和 6 还差一个 5，对方正好有。
lesson-7197f694 = 8 和 6 还差一个 1，对方正好有。
lesson-baf631fe = 把你的数字和 6 加起来。对方能接着凑成 15 吗？
lesson-bd8accdc = 这条线差的是 7 或 9，可它们都用掉了。用过的数字伤不到你。
lesson-b715dec0 = 对方还剩 0、2、4。只有一个格子对你是安全的。找出它。
lesson-50bbd684 = 这样就和 6 搭上了一条线，对方能把它凑成。找一个能把线填满的格子。
lesson-9fb7935b = 这样斜线就填满了，对方没法再用 6 和你的数字凑 15。
lesson-ebee578c = 摆出两条你都能凑成的线，这叫双杀。然后赢下来。
lesson-b44f6150 = 格子对了！找一个数字，配上 1 或配上 3 都能做出威胁。
lesson-d498b25a = 找一个角，它既能和 1 连线，又能和 3 连线，但不和 8 在一条线上。
lesson-9529f94f = 1 和 5 还差一个 9，3 和 5 还差一个 7，你都有。对方只能挡住一个。
lesson-e4b4f212 = 做一个双杀。凑成两条线要用的数字，记得留着。
lesson-1458f2cc = 格子对了！找一个数字，配上 1 或配上 7 都能做出威胁。
lesson-74b05b19 = 找一个边格，它既能和 1 连线，又能和 7 连线。
lesson-21251cf3 = 1 和 5 还差一个 9，7 和 5 还差一个 3，你都有。
lesson-41d9c7bb = 现在你用双数。借对方的 7 和 9 做一个双杀。
lesson-497ccab6 = 格子对了！找一个数字，配上 7 或配上 9 都能做出威胁，在 4 旁边也安全。
lesson-5e8e7347 = 中心既能和 7 连线，又能和 9 连线。试试很小的数字。
lesson-5e791e5b = 7 和 0 还差一个 8，9 和 0 还差一个 6，你都有。
lesson-6bfb8169 = 对方还剩 0、4、8，正想做双杀。抢下对方需要的格子。
lesson-bc0fef83 = 哪个空格既能和 7 连线，又能和 3 连线？
lesson-5a1a318b = 对方要是在中心填了 8，接下来用 0 或用 4 都能赢。
lesson-f2f2a7f6 = 怎么挡都不安全
lesson-bf946624 = 对方还剩 4、6、8。做一个威胁，让对方用哪个挡都不安全。
lesson-4cd72940 = 在你的 1 所在的线上填一个数字，并留着能凑成这条线的数字。
lesson-0ed20911 = 5 和 1 还差一个 9，你正好有。对方不管怎么挡，你都能在别处凑成 15。
lesson-cd62fdb9 = 对方还剩 1 和 7。挡住最上面一行，同时做出一个威胁。
lesson-83886d44 = 占住左上角，选一个能让最左边一列成为威胁的数字。
lesson-450a069b = 对方在最左边一列填 1 或 7，你都能凑成中间一行。
lesson-d5798009 = 对方在中间一行有威胁，还剩 1 和 5。选对数字来挡。
lesson-fceaa32c = 占住中心，选一个能和对方的 9 一起做出威胁的数字。
lesson-cb27d990 = 2 和 9 还差一个 4，你正好有。对方用哪个数字挡，你都能凑成最上面一行。
lesson-0bd1aa95 = 连续威胁
lesson-ed98e8f1 = 做一个威胁，逼对方来挡。然后再做一个。
lesson-09fc0c5f = 从最上面一行开始，填在对方的 5 旁边。留着你的 8。
lesson-f27b201e = 对方一直得挡，就没空做自己的打算。
lesson-227a50d1 = 先做一个威胁，看看对方只能挡在哪里。
lesson-d4afb705 = 从最下面一行开始，填在对方的 7 旁边。留着你的 6。
lesson-fa7feeb6 = 对方挡在哪里很好猜，所以你能提前想好后面的棋。
lesson-b335a55e = 借对方的 9 做第一个威胁。然后一个接一个地做下去。
lesson-10c8936d = 从最右边一列开始，填在对方的 9 正下方。留着你的 6。
lesson-c223d5c0 = 一共三步，对方一步都没得选。
lesson-b771d87a = 轮到谁，谁就必须走。对方还剩 5 和 7。让这两个数填在哪里都不安全。
lesson-c39852c8 = 格子对了，不过要留着你的 6 和 8。你得靠它们赢。
lesson-32633889 = 把你的 4 填在左下角，看看对方还能怎么办。
lesson-8fea7f3d = 你没有做威胁，可对方怎么走都是在帮你。这叫迫移。
lesson-2c6bc8ba = 对方还剩 5 和 7。抢走对方最后一个安全的格子，然后赢下来。
lesson-4e848a3c = 用你最用不着的数字，填满最右边一列。
lesson-6938d86f = 不管对方把 5 或 7 填在哪里，你的 6 或 8 都能凑成 15。
lesson-3f6b9653 = 对方还剩 7 和 9。找一步不做威胁的棋，让对方怎么走都不安全。
lesson-efe82623 = 格子对了，可对方的数字很大。留着你的小数字来凑 15。
lesson-49b01992 = 用你最用不着的数字，填满最上面一行。
lesson-10553b1b = 对方的数字很大，所以你留下小数字来凑成连线。

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = 三子连线
lesson-7f54f3e5 = 三子连成一线就赢。你已经有两颗了，加上第三颗吧！
lesson-32246a50 = 把最上面一行连完。
lesson-33dfa75b = 横着连成三子，赢啦！
lesson-351a2a67 = 连线可以从一个角斜着连到对角，这叫斜线。把你的斜线连完吧。
lesson-2c6f5559 = 看看你的两个角之间。
lesson-641c6f9c = 最后一颗棋子也可以下在连线的中间。
lesson-20851b4e = 对方就要赢了。不过现在轮到你，先找找自己的连线。
lesson-5f1e6a7d = 看看最左边一列。
lesson-f79ffd50 = 对方再下一颗就赢了，这叫威胁。快挡住它！
lesson-5c0f3d51 = 对方在最上面一行有两颗。占住第三格。
lesson-f4554a5d = 对方下一步在哪里能赢？抢先占住那里。
lesson-7f26c110 = 这样你有了两颗，可对方会先连成三颗。
lesson-e9f8a950 = 从右上角开始，顺着对方的斜线往下看。
lesson-28eca851 = 你挡住了斜线，还做出了自己的威胁。
lesson-c12875e9 = 对方的棋子不挨在一起，也可能很危险。找出威胁。
lesson-6edb4338 = 看看对方的两个角之间。
lesson-41e741cd = 一颗棋子可以做出两个威胁，这叫双杀。找到它，然后赢下来。
lesson-7bb13c46 = 这样只有一个威胁，对方能挡住。
lesson-5213443f = 看看最后一个空着的角。你的哪些棋子和它在一条线上？
lesson-41961ad6 = 一个威胁在最左边一列，一个在斜线上。对方只能挡住一个。
lesson-88c4cdb7 = 这里有两种办法做双杀。找出一种，然后赢下来。
lesson-5410eeaf = 看看最左边一列。那里的每个空格都在你的两条线上。
lesson-824f023e = 双杀需要两条线，线上都不能有对方的棋子挡路。
lesson-168ef655 = 有时候，挡的那一步正好也是双杀。挡住对方的连线，然后赢下来。
lesson-2efbe4f4 = 对方在最下面一行有两颗。
lesson-bc0451f1 = 一颗棋子既挡住了对方的横线，又给你做出了两个威胁。
lesson-4ee94f19 = 对方还没有威胁，但正想做双杀。走一步安全的棋。
lesson-5d445c49 = 下在边格，对方就能做双杀。试试角上。
lesson-2328fd27 = 现在对方必须来挡你，而挡的那一步做不成双杀。
lesson-10ceb63e = 对方会挡在角上，还能顺势发起进攻。
lesson-8c5f84cc = 这样做不出威胁，因为对方角上的棋子堵住了斜线。
lesson-26bb9d06 = 先占一个角。等对方挡了，再占最后一个角。
lesson-58cdada0 = 多想几步。做一个威胁，看对方只能挡在哪里，再找出你的双杀。
lesson-56f84a92 = 对方会挡在中心，接着就该你去挡对方了。
lesson-9412a670 = 试试中心，或者最左边一列。
lesson-9e47cc8c = 你知道对方只能下在哪里，所以能提前想好下一步。
lesson-8c12a41f = 对方在两个空角都能做双杀。做一个威胁，让对方哪个角都去不了。
lesson-82a9dca2 = 对方只能挡在最后一个角，而那一步正好是双杀。
lesson-616c2002 = 做一个威胁，让对方只能挡在边格。
lesson-461911b7 = 对方只能挡在边格，就没空做双杀了。
lesson-43219fff = 后手怎么走
lesson-302094d2 = 对方占了中心。下角上还是边格？只有一种是安全的。
lesson-50329580 = 下在边格，对方就能逼出双杀。试试角上。
lesson-dcff5308 = 角在三条线上，边格只在两条线上。
lesson-ee951902 = 对方先下在了角上。只有一个格子是安全的。
lesson-947366b6 = 对角看着安全，可对方会再占一个角，接着做出双杀。
lesson-ef3533fc = 占住能连线最多的那个格子。
lesson-cab94345 = 中心在四条线上。对方先下角，你就一定要占中心。
lesson-1f04b0c8 = 对方先下在了边格。找一步安全的棋。
lesson-ed17d97b = 选一个和对方棋子同一行或同一列的格子。
lesson-7f764349 = 对方的两条线被你堵住了一条。只要小心地下，就是平局。
lesson-5d8abaa1 = 九个棋盘合一
lesson-e4fcfaa6 = 终极井字棋
lesson-ae667cb5 = 你必须下在亮着的小棋盘里。你下的格子决定对方的下一个棋盘。把对方送到右上棋盘吧。
lesson-e2a7e30d = 下在亮着的小棋盘的右上角。
lesson-4e0519e5 = 下在右上角的格子，就会把对方送到右上棋盘。
lesson-d2def50c = 三子连线就能赢下一个小棋盘。赢下亮着的那个吧。
lesson-408730b8 = 你在它最上面一行已经有两颗了。
lesson-50265669 = 这个小棋盘归你了，谁都不能再下在那里。
lesson-27aead00 = 对方把你送到了已被赢下的小棋盘，所以你可以随便选地方下。把对方送到右下棋盘吧。
lesson-f133fa8d = 随便选一个没结束的小棋盘，下在它的右下角。
lesson-f98356bc = 被送到已被赢下的小棋盘，就能随便下。把对方送过去之前，要多想一想。
lesson-4439c7ee = 三个小棋盘连成一线，就赢下整局。你已经有两个了，拿下第三个！
lesson-dcfc40e5 = 在亮着的小棋盘里，把你的斜线连完。
lesson-a62daeb8 = 三个小棋盘斜着连成了一线。现在到游戏设置里选“终极”，开始玩吧！
