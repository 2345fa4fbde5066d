### Japanese. Model-made, and not reviewed by a native speaker.

# Games: 四目ならべ, マルバツゲーム (short: マルバツ; Ultimate: スーパー), 数字マルバツ, 絵あわせ (Memory).
# disc コマ, mark マーク, cell マス, marked cell しるしのマス, board ボード, position ばんめん (盤面), line ライン, move 手,
# column 列, row だん (in lessons and sizes) or 行 (in coordinates and files), centre まん中, corner かど, edge cell へり.
# threat リーチ, odd/even threat きすうリーチ/ぐうすうリーチ, fork ダブルリーチ, stacked threats かさねリーチ,
# forcing run れんぞくリーチ, open three 両あきの3, block 止める, first/second player 先手/後手, you きみ, they 相手.
# hint ヒント, review ふりかえり, analysis 研究, value ひょうか (評価), puzzle パズル, run チャレンジ, rating レート, par めやす,
# deck デッキ, room ルーム, History りれき (履歴), record きろく, statistics せいせき, help 助け, take back まった.
# What a child reads is in a friendly plain style, with kanji up to about the third school year. Errors are in です・ます.
# The command line, the server and the details of files use ordinary kanji.

## The language

language-name = 日本語
language-direction = ltr
language-plurals = other
language-title = ことば
language-of-system = この端末と同じ
language-loading = { $name }を読みこみ中…
language-not-loaded = { $name }を読みこめませんでした。通信をたしかめて、もう一度ためしてください。
help-lang = 表示する言語 [既定: ターミナルではシステムの言語、パイプでは英語]
bad-language = 使える言語は { $codes } です

## Matches between programs

help-bot = ボットとして動く：標準入力の `show --json` オブジェクトごとに手を返す
help-bot-level = 手を選ぶレベル
help-move-time = ボットが1手に使える時間
help-swap = 先手を1ゲームごとに交代する
help-save = 各ゲームをこのフォルダーのファイルに書き出す
bad-contestant = { $player } は bot:COMMAND でもレベルでもありません。レベルは1～12、または { $levels } です
bad-bot-command = bot: の後にはコマンドを書き、引用符はすべて閉じてください
bad-move-time = 1手の時間は、10 や 0.5 のような0より大きい秒数です
match-player =
    { $name }（{ $place ->
        [1] 1人目
       *[2] 2人目
    }）
match-forfeit = 第{ $number }ゲーム：{ $player }の反則負け：{ $cause }
match-stuck = 第{ $number }ゲームは引き分けとします：{ $moves }手の間、ペアが見つかりませんでした
match-bot-says =
    { $place ->
        [1] 1人目
       *[2] 2人目
    }のボット：{ $line }
match-file-exists = すでにあります。--save に別のフォルダーを指定してください
match-rating = レート差：{ $difference } ± { $error }（1人目から2人目を引いたイロレーティングの差、95%区間）
bot-cannot-start = { $program } を起動できません：{ $cause }
bot-not-a-move = { $line } と答えましたが、これは手ではありません
bot-illegal = { $line } と答えましたが、これは反則です。{ $cause }
bot-exited = 終了しました（{ $status }）
bot-closed = 標準出力を閉じました
bot-flooded = 1手を答えるところで、標準出力に{ $bytes }バイトを超える出力をしました
bot-silent = { $seconds }秒以内に手を答えず、時間切れになりました。手の後には改行を付けて、フラッシュしてください
bot-lines-left-out = （{ $count }行を省略）
bot-bad-line = { $line }行目：{ $cause }
bot-bad-object = `show --json` のオブジェクトではありません：{ $cause }
bot-bad-cards = board、legal、played、seen が variant と合いません
bot-no-move = 打てる手がありません

## The boards

picture-name =
    { $picture ->
        [dog] イヌ
        [cat] ネコ
        [rabbit] ウサギ
        [fox] キツネ
        [panda] パンダ
        [koala] コアラ
        [lion] ライオン
        [pig] ブタ
        [frog] カエル
        [monkey] サル
        [penguin] ペンギン
        [owl] フクロウ
        [duck] カモ
        [bee] ハチ
        [butterfly] チョウチョ
        [snail] カタツムリ
        [ladybird] テントウムシ
        [turtle] カメ
        [snake] ヘビ
        [octopus] タコ
        [crab] カニ
        [fish] さかな
        [whale] クジラ
        [elephant] ゾウ
        [giraffe] キリン
        [zebra] シマウマ
        [camel] ラクダ
        [hedgehog] ハリネズミ
        [flamingo] フラミンゴ
        [unicorn] ユニコーン
        [dinosaur] きょうりゅう
        [rooster] ニワトリ
        [bat] コウモリ
        [peacock] クジャク
        [balloon] ふうせん
        [rainbow] にじ
        [star] 星
        [sunflower] ヒマワリ
        [mushroom] キノコ
        [apple] リンゴ
        [banana] バナナ
        [watermelon] スイカ
        [ice-cream] アイスクリーム
        [present] プレゼント
        [train] 汽車
        [boat] ふね
        [house] 家
        [drum] たいこ
        [kite] たこあげ
        [football] サッカーボール
        [top-hat] シルクハット
        [crown] 王かん
        [key] かぎ
        [bell] ベル
        [clock] 時計
        [hourglass] すな時計
        [candle] ろうそく
        [books] 本
        [violin] バイオリン
        [trumpet] トランペット
        [piano] ピアノ
        [die] サイコロ
        [pawn] チェスのコマ
        [compass] 方位じしん
        [anchor] いかり
        [telescope] ぼうえんきょう
        [globe] ちきゅう
        [teapot] ティーポット
        [cup] カップ
        [cake] ケーキ
        [croissant] クロワッサン
        [pretzel] プレッツェル
        [cheese] チーズ
        [grapes] ブドウ
        [cherries] サクランボ
        [lemon] レモン
        [pear] 洋ナシ
        [strawberry] イチゴ
        [pineapple] パイナップル
        [carrot] ニンジン
        [corn] トウモロコシ
        [rose] バラ
        [tulip] チューリップ
        [clover] クローバー
        [maple-leaf] もみじ
        [fir-tree] モミの木
        [cactus] サボテン
        [horse] ウマ
        [deer] シカ
        [parrot] オウム
        [squirrel] リス
        [castle] おしろ
        [umbrella] かさ
        [glasses] めがね
        [boot] ブーツ
        [scissors] はさみ
        [palette] パレット
        [trophy] トロフィー
        [gem] ほうせき
        [bicycle] 自転車
        [rocket] ロケット
        [flying-saucer] ユーフォー
        [planet] わくせい
        [moon] 月
        [sun] 太陽
        [comet] すいせい
        [satellite] 人工えいせい
        [alien] うちゅう人
        [robot] ロボット
        [ghost] おばけ
        [pumpkin] カボチャ
        [dragon] ドラゴン
        [shark] サメ
        [lightning] いなずま
        [fire] ほのお
        [snowflake] 雪のけっしょう
        [drop] しずく
        [tornado] たつまき
        [palm-tree] ヤシの木
        [heart] ハート
        [crystal-ball] すいしょう玉
        [magnet] じしゃく
        [bulb] 電球
        [battery] 電池
        [test-tube] しけんかん
        [disc] ディスク
        [television] テレビ
        [joystick] ジョイスティック
        [guitar] ギター
        [saxophone] サックス
        [target] まと
        [bowling] ボウリング
        [basketball] バスケットボール
        [skateboard] スケートボード
        [roller-skate] ローラースケート
        [car] 車
        [helicopter] ヘリコプター
        [aeroplane] ひこうき
        [tractor] トラクター
        [traffic-light] しんごう
        [big-wheel] かんらん車
        [pizza] ピザ
        [burger] ハンバーガー
        [fries] フライドポテト
        [doughnut] ドーナツ
        [lollipop] ペロペロキャンディー
        [puzzle-piece] パズルのピース
        [medal] メダル
        [padlock] なんきんじょう
       *[other] { $picture }
    }
connect-four-drop-title = コマを落とそう
connect-four-drop-lesson = 交代で列をえらぼう。コマは、いちばん下のあいたマスに落ちるよ。「せってい」で「マスをえらぶ」にすると、そのマスを自分でえらぶよ。
connect-four-line-title = 4つならべたら勝ち
connect-four-line-lesson = ラインは、よこ・たて・ななめのどれでもいいよ。ラインができずにボードがうまったら引き分け。
connect-four-ends-title = あいたはしに注意
connect-four-ends-lesson = 両はしがあいた3つならびは、もう止められない。2つのうちに止めよう。
connect-four-keys = 列の番号のキーをおすと、その列にコマが落ちるよ。
memory-turn-title = 2まいめくろう
memory-turn-lesson = ちがっていたら、うらにもどるよ。場所をおぼえておこう！1まいめくるごとに1手と数えるよ。
memory-pairs-title = ペアを見つけよう
memory-pairs-lesson = そろうと10点。はずさずにつづけてそろえると、20点、30点とふえていくよ。「1手もどす」や「ヒント」を使うと、きろくにはならないよ。
memory-clear-title = ぜんぶそろえよう
memory-clear-lesson = ひとりのときは、なるべく少ない手数でそろえよう。ふたりのときは、そろえるともう一度めくれて、ペアの多いほうが勝ち。
memory-keys = 2まいがうらにもどるのを待たずに、つぎをめくってもいいよ。
numerical-sides-title = きすう対ぐうすう
numerical-sides-lesson = 「きすう」が先で、1・3・5・7・9をおくよ。「ぐうすう」は0・2・4・6・8。どの数字も1回だけ。マスと数字は、どちらを先にえらんでもいいよ。
numerical-fifteen-title = 15を作ったら勝ち
numerical-fifteen-lesson = ラインのさいごのマスをうめて、合計を15にしよう。ほかの2つは、だれがおいた数字でもいいよ。
numerical-three-title = 数字は3つひつよう
numerical-three-lesson = 6と9だけでは、まだ勝ちじゃない。0でラインをうめたら勝ち。「せってい」でえらべるクラシックには、0がないよ。
numerical-keys = 数字のキーをおすと、えらんだマスにその数字が入るよ。
tic-tac-toe-mark-title = マークをおこう
tic-tac-toe-mark-lesson = Xが先だよ。あいたマスに、交代で自分のマークをおこう。
tic-tac-toe-line-title = 3つならべたら勝ち
tic-tac-toe-line-lesson = ラインは、よこ・たて・ななめのどれでもいいよ。ラインができずにボードがうまったら引き分け。
tic-tac-toe-threats-title = リーチを2つ作ろう
tic-tac-toe-threats-lesson = ここではXの勝てるマスが2つあって、Oは1つしか止められない。コンピューターとはシリーズで対戦して、ボードは自動で新しくなるよ。
tic-tac-toe-keys = 自分のマーク（XかO）のキーをおすと、えらんだマスにおけるよ。
cell-label = { $row }行{ $column }列：{ $content }
digit-suggested = おすすめは{ $digit }
cell-suggested = おすすめ
digit-value = { $digit }なら{ $value }
cell-empty = あき
cell-first-disc = プレイヤー1
cell-second-disc = プレイヤー2
prompt-lowest-cell = いちばん下のあいたマスをえらぼう。
prompt-column = 列をえらぼう。
card-face-down = うら向き
card-matched = { $card }、そろったカード
prompt-second-card = ペアのカードをさがそう。
prompt-first-card = カードをめくろう。
cell-picked = あき、えらんだマス
digit-awaited = ?
prompt-cell-for-digit = おくマスをえらぼう。
prompt-odd-digit = きすうをえらぼう。
prompt-even-digit = ぐうすうをえらぼう。
prompt-odd-move = マスと、きすうをえらぼう。
prompt-even-move = マスと、ぐうすうをえらぼう。
tray-digit = 数字の{ $digit }
tray-digit-used = 数字の{ $digit }、もう使えない
prompt-free-cell = あいたマスをえらぼう。

## The coach

verdict-best = ベストの手
verdict-longest = いちばんねばる手
verdict-no-defence = ふせげない
verdict-slower = 遠回りの勝ち
verdict-playable = わるくない
verdict-inaccuracy = おしい手
verdict-mistake = ミス
verdict-blunder = 大ミス
no-defence = { $move }は{ $value }。ほかのどの手でも同じだよ。
longer-defence = もっといい手：{ $move }なら{ $moves }手ねばれる。
fault-leaves-digit = { $move }だと、相手に{ $digit }で15を作られてしまう。
fault-centre = { $move }は、まん中よりも通るラインが少ない。
fault-allows =
    { $idea ->
        [missed-block] { $move }だと、相手のラインを止められず、すぐに負けてしまう。
        [under-threat] { $move }だと、相手が勝てるマスのすぐ下においてしまう。
        [spoilt-threat] { $move }だと、せっかくの自分のリーチを止められてしまう。
        [open-three] { $move }だと、両あきの3を作られてしまう。
        [two-threats] { $move }だと、ダブルリーチを作られてしまう。
        [stacked-threats] { $move }だと、上下にかさなる2つのリーチを作られてしまう。
        [odd-threat] { $move }だと、きすうのだんのリーチの下で、安全な手がなくなる。
        [even-threat] { $move }だと、ぐうすうのだんのリーチの下で、安全な手がなくなる。
        [unsafe-block] { $move }だと、どの数字でも安全に止められないリーチを作られてしまう。
       *[zugzwang] { $move }だと、相手のつぎの手で、安全な手がなくなる。
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move }だと、両あきの3を作られて{ $moves }手で負け。
        [two-threats] { $move }だと、ダブルリーチを作られて{ $moves }手で負け。
        [stacked-threats] { $move }だと、かさねリーチを作られて{ $moves }手で負け。
        [forcing-run] { $move }だと、れんぞくリーチをかけられて{ $moves }手で負け。
        [odd-threat] { $move }だと{ $moves }手で負け。きすうリーチの下で、安全な手がなくなる。
        [even-threat] { $move }だと{ $moves }手で負け。ぐうすうリーチの下で、安全な手がなくなる。
        [unsafe-block] { $move }だと、安全に止められないリーチを作られて{ $moves }手で負け。
       *[zugzwang] { $move }だと{ $moves }手で負け。安全な手がなくなる。
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move }は、すぐに勝てるラインを見のがしている。
        [open-three] { $move }はもったいない。両あきの3を作れば{ $moves }手で勝てた。
        [two-threats] { $move }はもったいない。ダブルリーチを作れば{ $moves }手で勝てた。
        [stacked-threats] { $move }はもったいない。かさねリーチを作れば{ $moves }手で勝てた。
        [forcing-run] { $move }はもったいない。れんぞくリーチをかければ{ $moves }手で勝てた。
        [odd-threat] { $move }はもったいない。きすうリーチで待てば{ $moves }手で勝てた。
        [even-threat] { $move }はもったいない。ぐうすうリーチで待てば{ $moves }手で勝てた。
        [unsafe-block] { $move }はもったいない。安全に止められないリーチを作れば{ $moves }手で勝てた。
       *[zugzwang] { $move }はもったいない。相手の安全な手をなくせば{ $moves }手で勝てた。
    }
idea-title =
    { $idea ->
        [win-in-one] 1手で勝ち
        [missed-block] 止めわすれ
        [under-threat] リーチの下におく
        [leaves-digit] 15を作らせる
        [open-three] 両あきの3
        [two-threats] ダブルリーチ
        [stacked-threats] かさねリーチ
        [forcing-run] れんぞくリーチ
        [spoilt-threat] リーチのむだづかい
        [odd-threat] きすうリーチ
        [even-threat] ぐうすうリーチ
        [unsafe-block] 止めても負け
        [centre] まん中
       *[zugzwang] 安全な手がない
    }
value-wins = 勝ち
value-loses = 負け
value-wins-brief = 勝
value-loses-brief = 負
value-estimate = 約{ $percent }%
value-estimate-in-full = 予想スコア{ $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = たぶんベスト
verdict-looks-playable = わるくなさそう
verdict-likely-inaccuracy = たぶんおしい手
verdict-likely-mistake = たぶんミス
verdict-likely-blunder = たぶん大ミス
likely-better-move = もっとよさそうな手：{ $move }なら{ $value }。
accuracy-estimate = せいかくさ 約{ $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = { $name }のおよそのせいかくさ：{ $percent }%
moment-likely = { $number }手目がいちばん大事だったみたい。
moment-none-found = 1手で決まった勝負ではなさそう。

## Decks

deck-caption = カードのしゅるい
deck-choose = カードをえらぶ：{ $name }
decks-title = カードをえらぶ
decks-pictures = 絵
decks-sums = たし算
decks-times = かけ算
decks-own = マイデッキ
decks-own-advice = すきなことばや計算をカードにしよう。入力しても、はりつけても、表計算のファイルを開いてもいいよ。
decks-new = 新デッキ
decks-letters = 文字
decks-picture-set =
    { $set ->
        [0] どうぶつ
        [1] たからもの
       *[2] うちゅう
    }
deck-built-in =
    { $deck ->
        [sums10] 10までのたし算
        [sums20] 20までのたし算
        [sums100] 100までのたし算
        [times5] 5のだんまでのかけ算
        [times10] 10のだんまでのかけ算
        [times12] 12のだんまでのかけ算
       *[own] マイデッキ
    }
deck-results = { $game }：{ $deck }
deck-built-in-short =
    { $deck ->
        [sums10] 10まで
        [sums20] 20まで
        [sums100] 100まで
        [times5] 5まで
        [times10] 10まで
       *[times12] 12まで
    }
deck-untitled = マイデッキ
deck-pairs = { $count }ペア
deck-deals = このデッキは{ $cards }まいまで配れるよ。
deck-more = { $title }をシェア・へんしゅう
deck-prompt = 「{ $card }」に合うカードをさがそう。
deck-edit = なおす
deck-export = 書き出す
deck-copy-link = リンクコピー
deck-link-advice = リンクを開いた人は、このデッキで遊べて、デッキももらえるよ。
deck-qr = デッキのリンクのQRコード
deck-no-qr = このデッキは文字が多くて、QRコードにできません。リンクをシェアしてください。
deck-deleted = デッキを消しました。
deck-edit-title = デッキをなおす
deck-name-field = デッキの名前
deck-card-field = カード
deck-answer-field = 答え
deck-add = ペアをたす
deck-change = ペアをかえる
deck-open-file = ファイルを開く
deck-import-advice = 下にペアを1つずつ入力するか、表計算ソフトから2列を取りこもう。
deck-header = 1行目は見出し
deck-pair = { $card }、答えは{ $answer }
deck-row = { $row }行目：{ $pair }
deck-remove = { $row }行目を消す
deck-unsaved = このデッキはまだほぞんしていません。ほぞんせずにやめるなら、もう一度とじてください。
deck-refused = このデッキはまだほぞんできません：{ $cause }。
deck-header-guessed = { $row }行目は見出しとして読みました。ペアなら --header no を付けてください。
deck-code-page = ファイルがUTF-8ではないため、西ヨーロッパの文字コードで読みました。文字化けするときは「CSV UTF-8」で保存してください。
deck-title-row = { $row }行目には答えがないので、タイトルとして読みました：{ $line }。
deck-no-pairs = セルが2つある行がありません。デッキは、カードと答えの2列です
deck-third-cell = { $row }行目に3つ目のセル{ $cell }があります。デッキは2列なので、カンマのあるカードは引用符で囲んでください
deck-too-few = デッキには2ペア以上いります
deck-too-many = { $row }行目で上限をこえます。{ $count }ペアありますが、デッキに入るのは{ $most }ペアまでです
deck-empty-card = { $row }行目には、カードと答えの両方がいります
deck-long-card = { $row }行目のカードは{ $count }文字ですが、カードに入るのは{ $most }文字までです
deck-control-character = { $row }行目に制御文字が入っています
deck-too-much-text = { $row }行目で、文字がデッキの上限の{ $most }バイトをこえます
deck-bad-title = 名前は、ふつうの文字で{ $most }文字までにしてください
deck-tangled = カードと答えが入り組んでいて、ペアにならないカードがのこってしまいます
deck-too-small = このデッキで配れるのは{ $cards }まいまでです
decks-full = デッキがもう{ $most }こあります。先にどれかを消してください

## Play a friend

friend-title = 友だちと遊ぶ
friend-new-game = 新しいゲーム
friend-game = ゲーム
friend-who-starts = 先手
friend-clock = 持ち時間
friend-no-clock = なし
friend-minutes = { $minutes }分
friend-join = 入る
friend-open = ルームを作る
friend-host = ホストになる
friend-by-links = リンクで遊ぶ
friend-host-advice = サーバーがなくても、このコンピューターがホストになれば、同じネットワークの人と遊べます。Parlorをとじるまで、ポートが1つ開きます。
friend-links-advice = サーバーがなくても、1手ごとにリンクを送って遊べます。
friend-bad-link = ルームのリンクが、とちゅうで切れています。
friend-cannot-host-title = ホストになれません
friend-cannot-host = Parlorのエラー：{ $cause }。
join-title = ルームに入る
join-field = コードかリンク
join-advice = 友だちに聞いたコードを入力するか、もらったリンクをはりつけよう。
join-refused = コードは、BCDF-2345のように、英字と数字で8文字です。
join-needs-server = コードで入るにはサーバーがいりますが、せっていされていません。リンク全体を使ってください。
server-title = サーバー
server-none = なし
server-field = アドレス
server-advice = ルームを作る場所です。空のままにすると、いつものサーバーがあれば、それを使います。
server-refused = アドレスは https://parlor.example.org のように書きます
title-with = { $news } - Parlor
title-your-turn = ● きみの番
room-title = ルーム { $code }
room-connecting-title = せつぞく中
room-no-server-title = サーバーなし
room-may-be-static = このアドレスには、サーバーがないのかもしれません。
room-shut-title = 入れません
room-reconnecting = 通信が切れました。ゲームはのこっています。つなぎ直し中…
room-watchers = { $count }人が見学中
room-seat-free = まだいない
room-away = るす
room-clock-and = { $clock } · { $standing }
room-no-result = 勝負なし
room-you-resigned = きみはこうさんしたよ。
room-your-time = きみの時間切れだよ。
room-in-history = このゲームは「りれき」にあるよ。
room-awaiting-guest = 友だちが来るのを待っているよ。
room-awaiting-move = 相手の手を待っているよ。
room-friend-away = 友だちはるすだよ。ゲームはこのまま待つよ。
room-invite = さそう
room-react = スタンプ
room-hide-reactions = スタンプをかくす
room-takeback = まった
room-end = 終わる
room-leave = 出る
room-rematch = もう1回
room-accept = いいよ
room-decline = ことわる
room-withdraw = 取り消す
invite-advice = 友だちにリンクを送るか、これを読み取ってもらおう。
invite-watchers = リンクを知っているほかの人は、見学できるよ。
invite-copy = リンクコピー
end-later = いったん出る
end-later-clock = 時計は止まらないよ
end-later-detail = 「つづき」からもどれるよ
end-abandon = 勝負なしで終わる
end-abandon-detail = だれも負けないよ
end-resign = こうさん
end-resign-detail = 友だちの勝ちになるよ

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] 四目ならべ
        [tic-tac-toe] マルバツゲーム
        [numerical] 数字マルバツ
        [memory] 絵あわせ
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] 四目ならべ
        [tic-tac-toe] マルバツ
        [numerical] 数字マルバツ
        [memory] 絵あわせ
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] コマを4つならべよう
        [tic-tac-toe] マークを3つならべよう
        [numerical] ラインの合計を15に
       *[memory] ペアをぜんぶさがそう
    }
move-notation =
    { $game ->
        [numerical] マスと数字1つ（例：b2=5）
       *[other] 列の英字と行の番号（例：b2）
    }
column-notation = 1～{ $columns }の列の番号
board-name =
    { $board ->
        [ultimate] スーパー
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $board }{ $game }
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] きすう
        [even] ぐうすう
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] でたらめ
        [easy] よわい
        [medium] ふつう
        [hard] つよい
        [perfect] かんぺき
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] プレイヤー1
       *[2] プレイヤー2
    }
computer = コンピューター
numbered-computer =
    { $number ->
        [1] コンピューター1
       *[2] コンピューター2
    }
friend = 友だち
row-and-column = { $row }行{ $column }列
refused-game-over = ゲームはもう終わったよ。
refused-not-your-turn = まだきみの番じゃないよ。
refused-friends-turn = 友だちの番だよ。リンクを送ろう。
refused-off-board = そこはボードの外だよ。ボードは{ $rows }行{ $columns }列。
refused-taken = そのマスはうまっているよ。
refused-column-full = その列はいっぱいだよ。
refused-floating = コマはうかせられないよ。いちばん下のあいたマスをえらぼう。
refused-wrong-letter = 今おけるのは{ $letter }だけだよ。
refused-needless-digit = このゲームでは、数字はおかないよ。
refused-no-digit = 数字も1つえらんでね。
refused-not-odd = 「きすう」がおけるのは、きすうだけだよ。
refused-not-even = 「ぐうすう」がおけるのは、ぐうすうだけだよ。
refused-digit-used = { $digit }はもう使われているよ。
refused-no-zero = クラシックには0がないよ。
refused-face-up = そのカードはもう表向きだよ。
refused-matched = そのカードはもうそろっているよ。
refused-sent-elsewhere =
    { $board ->
        [1] 左上のボードにおこう。
        [2] 上のまん中のボードにおこう。
        [3] 右上のボードにおこう。
        [4] 左のまん中のボードにおこう。
        [5] まん中のボードにおこう。
        [6] 右のまん中のボードにおこう。
        [7] 左下のボードにおこう。
        [8] 下のまん中のボードにおこう。
       *[9] 右下のボードにおこう。
    }
refused-board-closed = その小さいボードは、もう取られているよ。
refused-no-card = そこにカードはないよ。
setup-wrong-size = ボードは{ $rows }行で、1行{ $columns }マスにしてください
setup-needs-two = このゲームにはプレイヤーが2人いります
setup-counts = コマの数が{ $first }と{ $second }で、2つ以上ちがいます
setup-wrong-mover = つぎにおく人のコマが、相手より多くなっています
setup-two-winners = 両方にラインがあり、勝った人が2人になっています
setup-floating = 下のマスがあいていて、ういているコマがあります
setup-digit-twice = 数字の{ $digit }が2回使われています
setup-zero = クラシックには0がありません
setup-even-ahead = 先手はいつも「きすう」なのに、「ぐうすう」のほうが多くなっています
setup-card-count = 絵あわせのカードは4～100まいのぐうすうです。{ $cards }まいでは遊べません
setup-unpaired = ペアにならないカードがあります
setup-gap = さいごのカードより前に、あいた場所があります
bad-move = { $number }手目（{ $name }）：{ $cause }
bad-reversed-move = もどした手の{ $number }手目（{ $name }）：{ $cause }
a-move-is = 手は{ $notation }で書きます
whose-turn = { $name }の番
wins = { $name }の勝ち！
tie = 引き分け！
log-valid = { $name }が{ $row },{ $column }をえらんだ。ルールどおりの手だよ。
log-not-valid = { $name }が{ $row },{ $column }をえらんだ。この手はルールに合わないよ。{ $name }はえらび直してね。
log-reversed = 1手もどした。{ $name }がえらび直すよ。
log-redone = もどした手をすすめた。
log-digit = 数字は{ $digit }。
two-sentences = { $first }{ $second }
cards-match = そろった！
cards-differ = はずれ。
wins-in = { $moves }手で勝ち
loses-in = { $moves }手で負け
draws = 引き分け
wins-in-moves = { $moves }手で勝ち
loses-in-moves = { $moves }手で負け
holds-a-draw = 引き分けをキープ
brief-win = 勝{ $moves }
brief-loss = 負{ $moves }
brief-draw = =
brief-legend = 勝3は3手で勝ち、負3は3手で負け、=は引き分け。
move-digit = マス{ $row },{ $column }の{ $digit }
move-column = { $column }列目
move-cell = マス{ $row },{ $column }
move-does = { $move }は、{ $effect }。
move-does-and = { $move }は{ $effect }で、{ $value }。
better-move = もっといい手：{ $move }なら{ $value }。
point-wins-now = すぐに勝てる手
point-blocks = 相手のラインを止める手
point-two-threats = ダブルリーチを作る手
point-known-pair = もう見たペアのうちの1まい
point-new-card = まだ見ていないカード
point-as-good-as-any = ほかと同じくらいの手
slip-passed-over = わかっていたペアを見のがした
slip-known-card = もう見たカードをむだにめくった

## History, who plays, and sharing

action-players = プレイヤー
action-send-link = リンクを送る
action-history = りれき
welcome-greeting-brief = ようこそ！
playing-as = 遊ぶ人：{ $name }
friends-turn = 友だちの番
today = 今日
today-detail = お題が2つ
streak-days = { $days }日
streak-detail = れんぞく
caption-puzzle = パズル
caption-deal = カード
daily-open = 新しいお題
next-opponent = つぎの相手
all-opponents = すべての相手
yesterday = きのう
date = { $year }年{ $month }月{ $day }日
history-list = ゲーム
history-empty = 遊んだゲームは、ぜんぶここにのこるよ。
history-none-fit = 当てはまるゲームはないよ。
filter-game = ゲーム
filter-person = 人
filter-result = けっか
filter-all-games = 全ゲーム
filter-everyone = みんな
filter-any-result = 全けっか
filter-unfinished = とちゅう
filter-finished = 終わった
filter-won = 勝ち
filter-lost = 負け
filter-tied = 引き分け
stored-won = { $name }の勝ち
stored-tie = 引き分け
stored-cleared = ぜんぶそろえた
stored-score = { $score }点
stored-unfinished = とちゅう
stored-players = { $first } 対 { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }：{ $result }、{ $players }、{ $facts }
stored-no-moves = 手のデータなし
stored-other-game = 新しいParlorのもの
stored-reopened = やり直し中
stored-still-counts = けっかはそのまま
stored-practice = 練習
stored-forfeit =
    { $cause ->
        [time] 時間切れ
       *[resigned] こうさん
    }
stored-assisted = 助けあり
stored-no-moves-detail = Parlorが手をのこすようになる前のゲームです。けっかは、せいせきに入ります。
stored-other-game-detail = このバージョンのParlorでは、このゲームを見られません。データはそのままのこります。
stored-change-players = 遊んだ人をかえる
delete-game = ゲームを消す
games-deleted =
    { $games ->
        [1] ゲームを消しました。
       *[other] ゲームを{ $games }こ消しました。
    }
button-undo = もどす
storage-may-clear = このブラウザーは、データを消してしまうことがあります。プロフィールをほぞんしておくと安心です。
button-paste = はりつけ
load-advice = ほぞんしたゲームやプロフィールを開くか、リンク・手のリスト・ボードをはりつけよう。
load-from-history = 「りれき」にあるゲーム
the-address = アドレス
open-pasted-failed-title = はりつけできません
players-who-played = 遊んだのはだれ？
players-first = 先手
players-second = 後手
players-alone = プレイヤー
players-to-move = { $side }（今の番）
players-pick = { $side }はだれ？
players-pick-first = 先手はだれ？
players-pick-second = 後手はだれ？
players-people = 人
players-offer = { $name }もこのゲームに入れるよ。せきをえらぼう。
players-counts-as-help = 今コンピューターをかえると「助けあり」になるよ。
players-head-start = このばんめんから始めると「助けあり」になるよ。
friend-by-link = リンクの友だち
caption-new = 新しく
choose-picture = 絵をえらぶ
option-picture = 絵
statistics-of = { $name }のせいせき
delete-profile-detail = { $name }を消すと、元にもどせません。ここにあるほかのプロフィールが遊んでいないゲームも、いっしょに消えます。
share-send = リンクを送る
share-send-detail = つぎは友だちの番
share-send-result-detail = 友だちにけっかを見せる
share-invite = 友だちをさそう
share-invite-detail = つぎの手は友だちがおく
share-show = ゲームを見せる
share-show-detail = 見るためのリンク
share-challenge = 友だちにちょうせん
share-challenge-detail = 同じならびで遊べるリンク
share-move-first = 自分の手をおいてから、リンクを送ろう。
share-show-advice = リンクを開いた人は、今のゲームのようすを見られるよ。
share-result-advice = 友だちに送ると、友だちにもけっかがとどくよ。
copy-as = コピー
copy-moves = 手のリスト
copy-grid = 文字の図
copy-emoji = 絵文字の図
copy-picture = 画像
save-picture = 画像をほぞん
copied = コピーしたよ。
copied-advice = チャットやけいじ板、Parlorにはりつけよう。
copied-picture-advice = 画像をチャットや文書にはりつけよう。
not-copied-title = コピーできません
not-copied = クリップボードに入れられませんでした。

## The Rust library

library-not-a-column = { $number }手目が1～7の列ではありません
library-full-column = { $number }手目の列はいっぱいです
library-game-over = { $number }手目はゲームが終わった後の手です
library-cancelled = 探索は中止されました

## The animals

opponent-name =
    { $animal ->
        [chick] ヒヨコ
        [bunny] ウサギ
        [puppy] コイヌ
        [monkey] サル
        [frog] カエル
        [panda] パンダ
        [crab] カニ
        [fox] キツネ
        [shark] サメ
        [lion] ライオン
        [bear] クマ
       *[owl] フクロウ
    }
opponent-habit =
    { $animal ->
        [chick] どこにでもおく。勝ちも見のがすよ。
        [bunny] いちばん高いタワーにつむのが大すき。
        [puppy] 止めるのをよくわすれる。
        [monkey] きみと同じ列におきたがる。
        [frog] ななめのラインをよく見のがす。
        [panda] 1つは止めるけど、2つ同時にはよわい。
        [crab] はしっこにかくれるのがすき。
        [fox] すぐのわなは見ぬくけど、先のわなはにがて。
        [shark] いそいで3つならべたがる。
        [lion] わなでも、まん中の列にとびつく。
        [bear] はじめはかんぺき。あとでねむくなる。
       *[owl] ぜったいにミスしない。
    }
opponent-not-offered = { $level }（レベル{ $number }）は connect-four 専用です。{ $game }でいちばん近いレベルは { $nearest } です
level-strongest = さいきょう
opponent-habit-strongest = とてもつよいけど、まちがえることもある。
opponent-habit-ultimate =
    { $level ->
        [random] どこにでもおく。勝ちも見のがすよ。
        [easy] きみをどこへ送るか、あまり考えない。
        [medium] 少し考えるけど、わなにかかる。
       *[hard] 何手も先を読む。
    }

## The window and the system

no-display = ウィンドウを開くディスプレイがありません。ターミナルで遊ぶには `parlor play connect-four` を実行してください
no-opengl = OpenGL（{ $library }）がインストールされていません。ターミナルで遊ぶには `parlor play connect-four` を実行してください
cannot-open-window = ウィンドウを開けません：{ $cause }
system-chooser-save = ほぞん
system-chooser-open = ほぞんしたゲームやプロフィールを開く
no-document-picker = この端末には、ファイルを選ぶ機能がありません
unnamed-document = ファイル

## Reading and writing positions

file-is-empty = 中身が空です
file-is-picture = これは画像です。Parlorが読めるのはテキストだけです
file-is-pdf = これはPDFです。盤面をテキストとしてコピーしてください
file-is-archive = これはブックか圧縮ファイルです。ボードをCSVで保存してください
file-is-binary = テキストファイルではありません
file-is-utf-32 = 文字コードがUTF-32です。UTF-8で保存してください
file-bad-utf-16 = UTF-16のテキストとして始まっていますが、途中で切れているか、テキストではありません
file-bad-utf-8 = { $line }行目がUTF-8でもUTF-16でもありません。ファイルをUTF-8で保存してください
read-nothing = 保存したゲームではありません。ボードも、手のリストも、リンクもありません
read-too-many-lines = { $most }行を超えているので、ボードではありません
read-no-notation = JSONではありません。{ $game }にはCSV形式がありません
read-hidden-cards = 裏向きのカードが何なのか書かれていません。保存したゲームかリンクを使ってください
read-several-links = 別々のゲームへのリンクが入っています。開きたいものだけ残してください
read-bad-numbering = { $found }の前で、手の番号が飛んでいるか、重なっています
read-unnumbered-move = 番号の付いた最後の手の後に{ $found }があります
read-wrong-row = そのコマは下から{ $row }だん目に落ちます。
read-short-row = マスが足りない行があります：{ $wanted }個のはずが{ $found }個です
read-long-row = マスが多すぎる行があります：{ $wanted }個すべての後に{ $found }があります
read-uneven-row = マスが多すぎる行があります：{ $wanted }個のはずが{ $found }個です
read-too-many-rows = 行が多すぎます：ボードは{ $wanted }行ですが、ファイルには{ $found }行あります
read-too-few-rows = 行が足りません：ボードは{ $wanted }行ですが、ファイルには{ $found }行しかありません
read-stray-row = この行はボードの一部のようですが、形が合いません
read-unknown-symbol =
    { $game ->
        [connect-four] 不明な記号：{ $found }は0、1、2のどれでもありません
        [tic-tac-toe] 不明な記号：{ $found }はXでもOでもありません
        [numerical] 不明な記号：{ $found }は数字ではありません
       *[other] 不明な記号{ $found }
    }
read-two-blanks = { $one }と{ $other }のどちらが空きマスかわかりません。空きマスはピリオド（.）で書いてください
read-list-shape = リストのマスの数が、どのゲームのボードとも合いません
read-board-key = "board" のマスの数が、どのゲームのボードとも合いません
read-other-rules = "{ $key }" が{ $found }ですが、Parlorのルールでは{ $own }です
read-columns-from-0 = 手の中に0があるので、列は0から数えました。
read-columns-from-1 = 列は1から数えました。0から数えたリストなら、それぞれに1を足してください。
read-rows-and-columns = それぞれの手を行、列の順に読みました。0がなければ、1から数えています。
read-pairs-as-columns = 数は2つで1マスとは見なさず、1つずつ列として読みました。
read-word-as-position = その名前のファイルがないので、文字を盤面として読みました。
read-remark-left-out = { $row }行目のマスの後にある言葉は、コメントと見なしました。
read-score-left-out = { $score }はソルバーの評価値と見なして、省きました。
read-row-left-out = { $row }行目は、盤面の一部としては読みませんでした。
read-below-words = { $row }行目の言葉より下を、ボードとして読みました。
read-spare-rows = 余分な空の行があります。{ $top }～{ $bottom }行目をボードとして読みました。
read-no-row-1 = 3行しかないので、1行目をボードのいちばん上として読みました。
read-upside-down = コマが上からぶら下がっているので、1行目をいちばん下として読みました。
read-by-columns = それぞれのリストを列として読みました。
read-blank-guess = { $mark }は空きマスとして読みました。
read-zero-as-o = "0" は英字のOとして読みました。
read-first-mark = { $mark }を先手として読みました。
read-equal-marks = どちらが先手かわからないので、{ $first }を先手とし、その番として読みました。{ $second }が先手なら、次の行を足してください：{ $second } to move
read-equal-marks-in-object = どちらが先手かわからないので、{ $first }を先手とし、その番として読みました。{ $second }が先手なら、次のキーを足してください："turn": { $second }
read-blank-picture = { $mark }を空きマスと見なしました。
read-first-picture = { $mark }を先手と見なしました。
read-equal-pictures = どちらが先手かわからないので、{ $first }を先手とし、その番として読みました。{ $second }が先手なら、そのマークの後に to move と書いた行を足してください
read-equal-pictures-in-object = どちらが先手かわからないので、{ $first }を先手とし、その番として読みました。{ $second }が先手なら、そのマークを値にしたキー "turn" を足してください。
read-picture =
    { $picture ->
        [red-circle] 赤い丸
        [orange-circle] オレンジの丸
        [yellow-circle] 黄色い丸
        [green-circle] 緑の丸
        [blue-circle] 青い丸
        [purple-circle] むらさきの丸
        [brown-circle] 茶色い丸
        [black-circle] 黒い丸
        [white-circle] 白い丸
        [red-square] 赤い四角
        [orange-square] オレンジの四角
        [yellow-square] 黄色い四角
        [green-square] 緑の四角
        [blue-square] 青い四角
        [purple-square] むらさきの四角
        [brown-square] 茶色い四角
        [black-square] 黒い四角
        [white-square] 白い四角
        [cross] バツ
        [ring] マル
       *[dash] 横線
    }
read-other-picture = 絵文字U+{ $code }
read-turn-unknown = "{ $key }" の{ $found }はどちらの側でもないので、コマの数から番を決めました。
read-moves-of-two-games = この手順は{ $game }として読みましたが、{ $other }にも合います。そちらにするには、こう書いてください：{ $moves }
read-board-of-two-games = このボードは{ $game }として読みましたが、{ $other }にも合います。そちらにするには、空きマスをピリオド（.）で書くか、--game { $id } を指定してください。
read-board-not-moves = ボードとして読みましたが、{ $game }の手順かもしれません。そちらにするには、番号を付けてください：1. 4 4 2. 5 3
read-fitted-not-padded = まわりに空の行や列が付いた{ $game }のボードかもしれません。そちらにするには、その行や列を消してください。
read-board-not-link = そばにあるアドレスではなく、ボードを読みました。アドレスを読むには、アドレスだけを開いてください。
read-moves-left-out = 空のボードから手順どおりに進めてもこの盤面にならないので、ボードだけを読みました。
read-mark-disagrees = "mark" は{ $mark }ですが、コマの数からすると、もう一方の番です。
read-row-1-disagrees = 1行目には{ $letter }とありますが、コマの数からすると、最後に置いたのは{ $side }です：{ $outcome }。
read-second-started = 1行目によると最後に置いたのは{ $letter }なので、先手は{ $side }です：{ $outcome }。
read-turn-disagrees = 次は{ $side }と書かれていますが、コマの数からすると{ $outcome }。
read-outcome-moves = { $side }の番です
read-outcome-won = { $side }の勝ちです
read-outcome-tie = 引き分けです
read-went-on = { $side }の勝ちですが、その後もゲームが続いたような盤面です。
csv-no-form = { $game }にはCSV形式がありません。JSONで保存してください
csv-cannot-say-turn = 2人目のプレイヤーから始めたため、CSVではどちらの番かを表せません。JSONで保存してください
solve-progress = { $line }行目を解析中
solve-bad-line = { $line }行目：{ $columns }：{ $cause }
solve-not-a-column = { $number }手目が1～{ $columns }の列ではありません
solve-full-column = { $number }手目の列はいっぱいです
solve-game-over = { $number }手目で勝ちになり、ゲームは終わっています
solve-more-moves = { $line }行目：{ $ignored } は空白の後にあるので無視しました。手の続きなら { $joined } と書いてください

## Live rooms, and their server

room-malformed = サーバーがメッセージを読めません。
room-malformed-because = サーバーがメッセージを読めません：{ $cause }
room-hello-first = 最初のメッセージは hello にしてください。
room-too-large = メッセージは{ $bytes }バイトまでです。
room-too-fast = 一度に送りすぎです。少し待ってください。
room-silent = 長い間、通信がありませんでした。
room-version = このルームに入るには、べつのバージョンのParlorがいります。
room-missing = そのルームはありません。コードをたしかめてください。ルームは、さいごの手から{ $days }日で消えます。
room-code-taken = そのコードは、ほかのルームが使っています。もう一度ためしてください。
room-not-offered = このサーバーでは、そのゲームのふたり対戦か、その持ち時間が使えません。
room-wrong-token = そのせきは、ほかの人のものです。
room-full = 今はいっぱいで、あきがありません。
room-storage = 今はサーバーにほぞんできません。
room-not-seated = それができるのは、対戦しているふたりだけです。
room-stale = ゲームはもう先に進んでいます。
room-illegal = その手はルールに合いません。
room-not-now = 今はできません。
room-too-soon = 友だちの番で、友だちが1分間るすにしたら、ゲームを終わりにできます。
room-too-long = 1ゲームは{ $moves }手までです。
room-refused = サーバーにことわられました。
room-still-sending = さっきの手をまだ送っています。
room-bad-address = { $text } はサーバーのアドレスではありません（例：https://parlor.example.org）
room-bad-link = { $text } はルームのリンクではありません。リンクの最後は #room= と8文字のコードで、もらったとおりに書きます
room-no-answer = サーバーから返事がありません。
room-no-answer-because = サーバーから返事がありません：{ $cause }。
room-retrying = つなぎ直し中…
room-back = またつながりました。
room-cannot-enter = { $server }：{ $cause }
forfeit-resigned = { $name }がこうさんしたよ。
forfeit-time = { $name }の時間切れだよ。
room-abandoned = ゲームは勝負なしで終わったよ。
room-watching = 見学しているよ。
room-is-here = { $name }が来たよ。
room-is-away = { $name }はるすだよ。
room-asks-takeback = { $name }が「まった」をおねがいしているよ。
room-asks-rematch = { $name }が「もう1回」と言っているよ。
room-asked = { $name }の返事を待っているよ。
room-declined = おねがいは、ことわられたよ。
room-no-help = ヒント・ひょうか・ふりかえりは、ゲームが終わるまで使えないよ。
room-says = { $name }：{ $words }
reaction =
    { $id ->
        [wave] よろしく！
        [clap] うまい！
        [wow] すごい！
        [think] うーん…
        [oops] しまった！
       *[thanks] いい勝負！
    }
help-serve = リアルタイム対戦のルームと、サイトを提供する
help-bind = 待ち受けるアドレス。0.0.0.0 ならローカルネットワークに公開する
help-port = ポート。0 なら空いているものを選ぶ
help-site = このフォルダーのウェブ版も配信する
help-data = ルームの保存先 [既定: データフォルダー内の server]
help-proxy = ループバックと同じく、このアドレスからの X-Forwarded-For を信頼する
help-host = このサーバーにルームを作り、リンクを表示する
help-clock = ルームでの各プレイヤーの持ち時間と、1手ごとに足す時間
help-join = このルームの自分の席か、空いている席に着く
help-watch = 見学だけする
help-play-json = 文章は出さず、1行に1つのJSONオブジェクトを出力する
bad-clock = 持ち時間は1～{ $seconds }秒です。その後に + と、1手ごとに足す秒数（{ $increment }まで）も書けます（例：180+2）
built-without = このビルドには機能 `{ $feature }` がありません
play-not-with-json = { $command } は --json では使えません。
room-not-here = { $command } はルームでは使えません。
room-you-play = きみは { $side } です。
room-send-link = 友だちにリンクを送ってください。share と入力すると、もう一度表示します。
room-type-answer = accept（受ける）か decline（断る）と入力してください。
room-muted = スタンプをかくしました。
room-unmuted = スタンプを表示します。
room-score = スコア：{ $first } { $first_wins }、{ $second } { $second_wins }。rematch、review、quit のどれかを入力してください。
room-clocks = 持ち時間：{ $first } { $first_time }、{ $second } { $second_time }
room-help =
    手は{ $notation }で入力します。入力した手は、自分の番になると打たれます。ほかのコマンド：
    { "  " }takeback, rematch      「まった」や「もう1回」をお願いする
    { "  " }accept, decline        受ける、断る
    { "  " }resign                 こうさんする
    { "  " }abandon                友だちがいなくなったゲームを勝負なしで終える
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       スタンプを送る（mute でかくす）
    { "  " }share                  ルームのリンクを表示する
    { "  " }review                 ゲームが終わった後、1手ずつふりかえる
    { "  " }help, quit             席はそのまま残る
serve-scan = このネットワークの端末でこのアドレスを開くか、これを読み取ってください：
serve-cannot-listen = { $address } で待ち受けできません：{ $cause }
serve-cannot-open = { $file } を開けません：{ $cause }
serve-data-in-use = 別のサーバーが使用中です
serve-data-newer = もっと新しいバージョンのParlorが書いたものです
serve-bad-site = { $folder } を配信できません：{ $cause }
serve-site-no-folder = フォルダーではありません
serve-site-holds-data = 公開してはいけないデータフォルダーが中にあります
serve-not-found = そのファイルはありません。
serve-no-site = このサーバーにはParlorのルームはありますが、サイトはありません。このリンクをParlorのアプリで開くか、アプリにはりつけてください。
serve-open-in-parlor = Parlorで開く
serve-started = 起動しました。保存済みのルーム：{ $rooms }
serve-stopped = 停止しました
serve-figures = 接続：{ $connections }、使用中のルーム：{ $open }、保存済みのルーム：{ $stored }
serve-deleted = 削除した古いルーム：{ $rooms }
serve-cannot-accept = 接続を受け付けられません：{ $cause }
serve-cannot-save = 保存できないため、手を受け付けません：{ $cause }
serve-can-save = また保存できるようになりました
friend-moved-title = ルームが引っこした？
friend-moved = { $old } にある同じコードのルームに、きみのせきがあります。このリンクが友だちからもらったものなら、せきを { $new } にうつしてください。
friend-move-seat = せきをうつす

## The web page

site-description = 四目ならべ、マルバツゲーム、数字マルバツ、絵あわせ（神経衰弱）。広告も、アカウント登録も、トラッキングもありません。
site-loading = Parlorを読みこみ中…
site-late = いつもより時間がかかっています。通信をたしかめるか、ページを読みこみ直してください。
site-no-web-assembly = ParlorにはWebAssemblyが必要ですが、このブラウザーでは使えないか、オフになっています。
site-no-web-gl = ParlorにはWebGLが必要ですが、このブラウザーでは使えないか、オフになっています。
site-cannot-start = Parlorを始められませんでした。通信をたしかめて、ページを読みこみ直してください。
site-context-lost = 画面が消えてしまいました。元にもどしています…
site-art-is-late = まだ読みこめていない絵や文字があります。通信をたしかめてください。
site-engine-is-late = 対戦相手のコンピューターをまだ読みこめていません。通信をたしかめるか、ページを読みこみ直してください。
site-engine-cannot-run = コンピューターと対戦するには、もっと新しいブラウザーがいります。
site-engine-failed = 対戦相手のコンピューターが止まりました。もう一度動かしています。
site-book-is-late = 序盤のデータを読みこむまで、コンピューターは考えるのがおそくなります。通信をたしかめてください。
site-search-is-long = コンピューターが長く考えています。このまま待つか、ページを読みこみ直してください。
site-copy-by-hand = これをコピーしてください：
site-paste-by-hand = ここにはりつけてください：
site-unreadable = ブラウザーで読めません
site-board = ボード
site-choices = 選択肢
site-commands = 操作

## Files, links and the data folder

about-file = { $file }：{ $cause }
the-link = リンク
at-row-and-column = { $row }行{ $column }列：{ $cause }
too-large = 上限の{ $megabytes } MBを超えています
no-such-game = { $name }というゲームはありません
no-such-variant = このバージョンのParlorの{ $game }には、{ $name }という種類はありません
holds-another-game = 中身は{ $wanted }ではなく、{ $found }です
json-cut-short = { $line }行目の{ $column }文字目：ファイルが途中で切れています：{ $cause }
json-not-valid = { $line }行目の{ $column }文字目：正しいJSONではありません：{ $cause }
json-wrong-value = { $line }行目の{ $column }文字目：{ $cause }
json-newer = もっと新しいバージョンのParlorで作られています（形式{ $found }。このバージョンで読めるのは{ $newest }まで）
json-no-format = JSONですが、Parlorのファイルにある "format" と "version" がありません
json-other-format = 形式が "{ $wanted }" ではなく、{ $found }です
saved-board-at = "board" の{ $cell }：{ $cause }
saved-board-uneven = "board" は、同じ長さの行で、255×255までにしてください
saved-unknown-symbol = 不明な記号{ $symbol }
saved-unknown-player = 次に置くプレイヤーが、{ $first }でも{ $second }でもなく、{ $found }になっています
link-not-a-number = { $field } が数ではなく、{ $found }になっています
link-newer = もっと新しいバージョンのParlorで作られています
link-incomplete = とちゅうで切れています。もう一度送ってもらってください
link-bad-size = size が ROWSxCOLS（行x列）の形ではありません
link-bad-id = id が16けたの16進数ではありません
link-challenge = ちょうせん：このカードを{ $moves }手より少ない手数でそろえよう。
name-blank = 名前が空です
name-too-long = 名前は{ $most }文字までです
name-taken = その名前は、ほかのプロフィールが使っています
namesake = { $name } ({ $number })
profile-file-name = { $name }のプロフィール
profile-is-deleted = このプロフィールは消されています
totals-disagree = { $game }の合計が、結果と合いません
cannot-keep = ほぞんできません：{ $cause }。
file-set-aside = { $problem }。こわれているので、{ $name }という名前で別に残しました。
file-left-alone = { $problem }。そのままにしてあります。
page-damaged = { $file }に読めないゲームがあります。そのままにしてあり、せいせきには入れていません。
game-is-deleted = このゲームは消されています。
record-has-no-moves = 手をのこすようになる前のゲームです
folder-locked = 別のParlorがデータフォルダーをロックしています
browser-storage-full = ブラウザーの保存場所がいっぱいです
browser-storage-blocked = ブラウザーへの保存がブロックされています
browser-storage-busy = ほかのタブが、ブラウザーの保存データを書きかえ続けています
file-is-a-folder = ファイルではなく、フォルダーです
file-is-a-device = ファイルではなく、デバイスかパイプです
file-read-only = ファイルが読み取り専用です
opened-finished-before = 前に終わらせたゲームだから、もうせいせきには入らないよ。
opened-in-progress = とちゅうまで遊んだゲームだから、つづきから始めるよ。
opened-seat-taken = { $before }のかわりに{ $name }が遊ぶよ。
opened-old-link = このゲームは、そのリンクより先に進んでいるよ。
opened-other-moves = このリンクの手は、前のものとちがっているよ。
against-nobody = ひとり
against-people = 人と対戦
against-level = 対 { $level }
counts = { $played }戦：{ $wins }勝{ $losses }敗{ $ties }引き分け

## Learn, the review, the analysis board and the puzzles

study-back = もどる
threats-switch = リーチ
threat-odd = きすう
threat-even = ぐうすう
threat-label =
    { $player ->
        [1] プレイヤー1
       *[2] プレイヤー2
    }の{ $parity ->
        [odd] きすうリーチ
       *[even] ぐうすうリーチ
    }
action-show-threats = リーチを見る
digits-value = { $digits }:{ $value }
tabs-game = ゲーム
analysis-title = 研究
analysis-over = もどって、べつの手をためそう。
analysis-play-best = ベストの手をおく
caption-play-best = ベスト
analysis-no-moves = 両方の手を自分でおこう。ためした手は、ぜんぶここにのこるよ。
analysis-move = { $number }手目：{ $move }
analysis-variation = べつの手、{ $number }手目：{ $move }
analysis-edit = ばんめんをなおす
caption-edit = なおす
analysis-paste = はりつけ
analysis-copy = コピー
analysis-pasted = はりつけた
analysis-no-position = 手をひょうかできるばんめんが入っていません
opponents-play-on = つづきの相手をえらぼう。練習だから、せいせきには入らないよ。
editor-title = ばんめんをなおす
editor-piece = コマ
editor-prompt = コマをえらんで、マスをえらぼう。同じマスをもう一度えらぶと消えるよ。
editor-not-legal = まだ遊べないばんめん
editor-cause = なおすところ：{ $cause }。
editor-clear = ぜんぶ消す
editor-swap = 番を交代
goal-better = もっといい手をさがそう
goal-only-defence = ただ1つの守りをさがそう
goal-your-move = きみの番
goal-win-in = { $moves }手で勝とう
missed-draw = { $move }では、引き分けにできないよ。
missed-better = { $move }じゃないよ。もっといい手がある。
missed-win-in = { $move }だと、{ $moves }手では勝てないよ。
shortfall-slower = { $moves }手かかってしまう。
shortfall-draw = 引き分けにされてしまう。
shortfall-loss = 相手に{ $moves }手で勝たれてしまう。
lesson-again = はじめから
drill-helped = 助けなしでとけたら、せいせきに入るよ。
drill-well-done = よくできたね。
drill-go-on = そのちょうし。
drill-puzzle-prompt = いちばん早い勝ち方をさがそう。
drill-defence-prompt = 負けない手は1つだけ。
drill-retry-prompt = ここでえらんだ手は{ $move }だったよ。
drill-idea = ポイント：{ $idea }。
drill-your-side = きみ
drill-watch = カードをよく見て
drill-wrong = ちがうよ
drill-right = せいかい！
drill-solved = とけた！
drill-better = よくなった！
drill-play-on = つづける
drill-reveal = 答えを見る
caption-reveal = 答え
study-next = つぎへ
drill-skip = とばす
drill-again = もう一度
rating-rose = パズルレートは{ $change }上がって、{ $rating }になったよ。
rating-fell = パズルレートは{ $change }下がって、{ $rating }になったよ。
retry-title = ミス { $number }/{ $count }
mistake-comes-back =
    { $days ->
        [1] この問題は、あしたまた出るよ。
       *[other] この問題は、{ $days }日後にまた出るよ。
    }
mistake-learnt = この問題はマスターしたね。もう出ないよ。
run-title = チャレンジ：{ $solved }問
run-over = チャレンジ終わり
run-result = { $solved }問とけたよ。ベストは{ $best }問。
run-again = もう一度
run-stop = やめる
lesson-step = ステップ { $number }/{ $count }
lesson-done = レッスンクリア！
lesson-next = つぎのレッスン
lesson-practise = 練習する
daily-puzzle = 今日のパズル
daily-deal = 今日のカード
daily-deal-done = 今日のカードをクリアしたよ。
daily-deal-helped = 今日のカードは、助けなしのときだけクリアになるよ。
daily-streak = { $days }日れんぞく。
daily-share =
    { $tries ->
        [1] { $date }のParlorのパズル：一発でとけた。
       *[other] { $date }のParlorのパズル：{ $tries }回目でとけた。
    }
daily-share-advice = チャットにはりつけよう。つたわるのはけっかだけで、答えはばれないよ。
learn-today = 今日（{ $days }日れんぞく）
learn-downloading = レッスンとパズルを読みこんでいます。時間がかかるときは、通信をたしかめてください。
learn-daily = 日がわり
learn-daily-done = クリア
learn-daily-open = 新しいお題
learn-puzzles = パズル
learn-rated = レート{ $rating }
learn-unrated = レートなし
learn-run = チャレンジ
learn-best = ベスト{ $solved }問
learn-mistakes = ミス
learn-due = あと{ $count }問
learn-none-due-title = やり直すミスはないよ
learn-none-due = きみがゲームでしたミスが、ここに出るよ。まちがえた問題は、つぎの日にまた出る。とけた問題は3日後に出て、そのあとはだんだん間があくよ。
old-games-reading = ゲームを読みこみ中…
old-games-failed = ゲームを読みこめませんでした：{ $cause }
learn-any-board = 自由にためす
learn-lesson-of = レッスン { $number }/{ $count }
learn-lesson = レッスン{ $number }：{ $title }
learn-lesson-done = レッスン{ $number }：{ $title }、クリアずみ
learn-all-done = 全レッスンクリア！
learn-start = レッスン開始
learn-solve = パズルをとく
learn-play-deal = 今日のカード
progress-title = せいちょう
progress-of = { $name }のせいちょう
progress-rating = レート
progress-no-rating = 助けなしでコンピューターとさいごまで対戦すると、レートがつくよ。
progress-provisional = まだ、だいたいの数字だよ。
progress-puzzles = パズルレート
progress-solved = { $count }問とけた。
progress-no-puzzles = パズルをやってみると、レートがつくよ。
progress-accuracy = せいかくさ
progress-no-accuracy = 助けなしでさいごまで遊ぶと、手のせいかくさがわかるよ。
progress-mean =
    { $games ->
        [1] 前回のゲーム
       *[other] さいきん{ $games }ゲームのへいきん
    }
progress-reviewing = あと{ $games }ゲームをふりかえり中…
progress-mistake = いちばん多いミス
progress-no-mistake = きみのゲームにミスは見つかっていないよ。
progress-times = { $count }回
progress-lesson = レッスンを開く
progress-by-start = 先手はどっち？
progress-you-started = きみ
progress-they-started = 相手
progress-by-opening = はじめの手ごと
progress-opening =
    { $who ->
        [you] 先手で { $moves }
       *[they] 後手で { $moves }
    }
progress-no-games = さいごまで対戦して、手がのこっているゲームは、まだないよ。
progress-note = レートは、人ではなくコンピューターを相手にはかったものだよ。ほかの数字は、このしゅるいのさいきん{ $games }ゲームのもの。
chart-line = { $first }から{ $last }までのグラフ（数は{ $count }こ）
mistake-title =
    { $idea ->
        [win-in-one] 1手で勝てるのを見のがす
        [missed-block] 止めわすれる
        [under-threat] リーチの下におく
        [leaves-digit] 相手に15を作らせる
        [open-three] 両あきの3を見落とす
        [two-threats] ダブルリーチを見落とす
        [stacked-threats] かさねリーチを見落とす
        [forcing-run] れんぞくリーチを見落とす
        [spoilt-threat] 自分のリーチをむだにする
        [odd-threat] きすうリーチを見落とす
        [even-threat] ぐうすうリーチを見落とす
        [unsafe-block] 安全に止められないリーチを見落とす
        [centre] まん中をゆずる
       *[zugzwang] 安全な手がなくなるのを見落とす
    }
graph-value = { $count }手中の{ $number }手目
graph-label = 手のグラフ
review-progress = ふりかえり中：{ $done }/{ $count }手
review-accuracy = せいかくさ{ $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = { $name }のせいかくさ：{ $percent }%
review-title = { $number }手目 / { $count }手
review-board = { $number }手目のあとのボード
review-not-judged = この手は、まだ調べていないよ。
review-previous = 前の手
caption-previous = 前へ
review-next = つぎの手
review-show-me = 見せて
review-retry = ミスをやり直す
caption-retry = やり直す
review-analyse = 研究する
slips-title = ふりかえり：めやす{ $moves }手
slips-board = そのときのカード
slips-passed-over = { $number }手目（{ $place }）で、わかっていたペアを見のがしたよ。
slips-known-card = { $number }手目（{ $place }）で、もう見たカードをむだにめくったよ。
slips-headline = ミス { $number }/{ $count }
slips-none-headline = うっかりミスはなし
slips-none = はずれたのは、どれも運のせいだよ。
slips-previous = 前のミス
slips-next = つぎのミス
slips-replay = ここからやり直す
caption-replay = やり直す

## At the table

opponents-title = 相手をえらぼう
opponents-stars-rule = 助けなしで1勝・3勝・5勝すると、星がもらえるよ。
opponent-next = つぎ
opponent-next-label = つぎにたおす相手。
opponent-rating = レート{ $rating }
opponent-label = { $name }、{ $strength }、星は3こ中{ $stars }こ。{ $habit }
opponent-habit-lines =
    { $level ->
        [random] どこにでもおく。勝ちも見のがすよ。
        [easy] 止めるのをよくわすれる。
        [medium] ちゃんと止めるけど、わなにかかる。
        [hard] 何手も先を読む。
       *[perfect] ぜったいにミスしない。
    }
opponent-habit-cards =
    { $level ->
        [random] でたらめにめくる。
        [easy] カードをほとんどわすれる。
        [medium] カードをときどきわすれる。
        [hard] カードをめったにわすれない。
       *[perfect] カードをぜったいわすれない。
    }
your-turn = きみの番
you-win = きみの勝ち！
numbered-name = { $name } { $number }
seat-wins = { $wins }勝
seat-change = 遊ぶ人をかえる
figure-score-of = { $name }の点数
figure-wins-of = { $name }の勝ち
status-last-game-kept = 前のゲームは「りれき」にあるよ。
status-send-link = リンクを送ると、友だちがおけるよ。
action-full-screen = 全画面
caption-save-game = ほぞん
log-place = { $row },{ $column }
log-card = カード：{ $card }。
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = { $row }行目の合計は{ $sum }
sum-of-column = { $column }列目の合計は{ $sum }
sum-of-falling-diagonal = 左上からのななめの合計は{ $sum }
sum-of-rising-diagonal = 右上からのななめの合計は{ $sum }
option-line-sums = ラインの合計を出す
option-vibrate = しんどう
option-applies-next = かわるのは、つぎのゲームからだよ。
result-title = けっか
result-stars = 星は3こ中{ $stars }こ
result-new-star = 星をもらったよ！
result-next-star = あと{ $wins }勝で、つぎの星がもらえるよ。
result-no-star = 助けありの勝ちだから、星はもらえず、れんしょうものびないよ。
result-no-streak = 助けありの勝ちでは、れんしょうはのびないよ。
result-good-game = いい勝負だったね！
result-tip = がんばったね！{ $name }のくせ：{ $habit }
moment-searching = 勝負の分かれ目をさがしているよ…
moment-decided = { $number }手目で勝負が決まったよ。
moment-missed = { $number }手目がいちばん大事だったよ。
moment-none = 1手で決まった勝負ではなかったよ。

## The command line

help-parlor = 四目ならべ、マルバツゲーム、数字マルバツ、絵あわせ。コマンドなしならウィンドウを開く
help-window-file = ウィンドウで開く、保存したゲームかプロフィール
help-play = ターミナルで遊ぶ
help-show = 盤面を表示する
help-analyze = 盤面と、打てるすべての手の評価を表示する
help-review = ゲームを1手ずつふりかえる
help-solve = 標準入力から四目ならべの盤面を1行に1つずつ読んで解く
help-match = レベルやボットどうしを対戦させる
help-profiles = すべてのプロフィール、またはファイルにあるプロフィールの成績を表示する
help-history = 遊んだゲームを新しい順に表示する
help-completions = シェルの補完スクリプトを出力する
help-licenses = Parlorと、使われているすべてのもののライセンスを表示する
help-game-to-play = 遊ぶゲーム
help-load = 保存したゲーム、リンク、盤面の続きから遊ぶ
help-continue = 途中のゲームがあれば、最後のものの続きから遊ぶ
help-opponent = 2つ目の席に着く相手 [既定: human、絵あわせでは相手なし]
help-second = 相手を先手にする
help-position = ファイル、リンク、手のリスト、history:ID、history:last、または標準入力を表す -
help-position-game = ゲーム。ファイルと一緒に指定すると、その中身をこのゲームとして読む
help-moves = 先に進めておく手
help-json = JSONオブジェクトを1つ出力する
help-weak = -1、0、1 だけを出力する
help-solve-analyze = 各列の評価値を出力する。いっぱいの列は -1000
help-no-book = 序盤のデータに評価値があっても探索する
help-threads = 探索するスレッドの数 [既定: コアごとに1つ、最大8]
help-table = テーブルに使うメモリーの上限（メガバイト） [既定: 64]
help-first-level = 先手のプレイヤー：レベル、または bot:COMMAND
help-second-level = もう一方のプレイヤー
help-games = ゲームの回数
help-saved-profile = 保存したプロフィール
help-seed = カードの並びとコンピューターの手を、毎回同じにする
help-size = 絵あわせのボード：カードは4～100枚の偶数 [既定: 4x5]
help-classic = 数字マルバツを1～9の数字で遊ぶ
help-history-game = このゲームだけ
help-history-profile = この名前のプロフィールのゲームだけ
help-unfinished = 代わりに、途中のゲームを表示する
help-limit = 表示するゲーム数の上限
neither-command-nor-file = { $word } はコマンドでもファイルでもありません。`parlor --help` を見てください
built-without-window = このビルドにはウィンドウがありません。`parlor play connect-four` を試してください
flag-does-not-apply = { $flag } は{ $game }には使えません
flag-differs = 続きから遊ぶゲーム（{ $variant }）は { $flag } では変えられません。別のゲームを始めるには --continue を外してください
opponent-in-solo = このゲームは1人用なので、--opponent は使えません
seed-in-solo = 配り終えたカードは --seed では変えられません
bad-size = サイズは 4x5 のように ROWSxCOLS（行x列）で書き、カードは4～100枚にします
bad-seed = シードは整数か、保存したゲームにある16けたの16進数です
no-position = FILE か --game を指定してください
standard-input = 標準入力
profile-not-game = 保存したゲームではなく、プロフィールです
game-not-profile = プロフィールではなく、保存したゲームです
nothing-to-continue = 続きから遊べる、途中のゲームがありません
no-values = { $game }には見えないカードがあるので、手の正確な評価は出せません
no-such-profile = { $name }というプロフィールはありません
no-such-record = そのゲームは履歴にありません。`parlor history` で一覧を見られます
bad-record-id = history: の後には last か、ゲームの16けたの16進数を書きます
not-saved-at-exit = 最後の変更を保存できませんでした。
counters = 手数：{ $moves }　点数：{ $score }
pairs-line = ペア：{ $first } { $first_pairs }、{ $second } { $second_pairs }
digits-left = のこりの数字：{ $digits }
status-with-side = { $headline }（{ $side }）
play-greeting = { $game }。手は{ $notation }で入力します。help と入力すると、コマンドを表示します。
play-help =
    手は{ $notation }で入力します。ほかのコマンド：
    { "  " }move ROW COL [DIGIT]   マスを選ぶ（行、列は0から数える）
    { "  " }undo, redo             1手もどす、1手すすめる
    { "  " }hint                   ベストの手と、その理由を表示する
    { "  " }values                 すべての手の正確な評価を表示する
    { "  " }new                    新しいゲームを始める
    { "  " }save FILE              ゲーム全体を保存する（FILE が .csv ならボードだけ）
    { "  " }load FILE              保存したゲームの続きから遊ぶ
    { "  " }share                  ゲームが入ったリンクを表示する
    { "  " }review                 ここまでを1手ずつふりかえる
    { "  " }help, quit
play-game-over = ゲームは終わりました。new、undo、quit のどれかを入力してください。
play-nothing-to-undo = もどせる手がありません。
play-nothing-to-redo = すすめられる手がありません。
play-needs-file = { $command } にはファイル名が必要です。
play-overwrite = { $file } はすでにあります。上書きしますか？ (yes/no)
play-not-saved = 保存しませんでした。
play-saved = { $file } に保存しました。
play-saved-classic = { $file } に保存しました。CSVは0～9のゲームとして読みこまれます。
play-cannot-save = 保存できません：{ $problem }。
play-cannot-load = 読みこめません：{ $problem }
play-loaded = { $file } から{ $game }を読みこみました。
play-new-game = 新しいゲームです。
play-bad-cell = { $text } はマスではありません。move の後には ROW COL [DIGIT] を書きます（行、列は0から数えます）。
play-bad-line = { $text } は手でもコマンドでもありません。手は{ $notation }で入力します。くわしくは help と入力してください。
play-hint = ヒント：{ $advice }
play-no-values = { $game }には見えないカードがあるので、手の正確な評価は出せません。
play-send-link = 友だちにこのリンクを送ってください：{ $link }
play-saved-again = すべて保存できました。
card-shown = { $cell } は { $symbol }。
card-hidden = { $cell } はうらにもどります。
card-removed = { $cell } を取りのぞきます。
accuracy-line = { $name }のせいかくさ：{ $accuracy }%
slip-line = { $number }手目（{ $cell }）：{ $mistake }。
slips-summary = うっかりミスは{ $mistakes }回。めやすは{ $par }手。
match-score = { $games }ゲーム：{ $first }（1人目）{ $first_wins }勝、{ $second }（2人目）{ $second_wins }勝、{ $draws }引き分け
no-profiles = プロフィールはまだありません。ゲームを遊ぶと作られます。
streak-line = { $streak }連勝中、最高{ $best }連勝
counts-alone = { $game } ひとり、{ $counts }
counts-against = { $game } { $opponent }、{ $counts }
memory-record-line = 絵あわせ（{ $cards }枚）：最高{ $score }点、最少{ $moves }手
no-finished-games = 当てはまる、終わったゲームはありません。
no-unfinished-games = 当てはまる、途中のゲームはありません。
listed-players = { $first } 対 { $second }
listed-computer = { $name }（{ $animal }、レベル{ $level }）
listed-won = { $name }の勝ち
listed-tie = 引き分け
listed-unfinished = { $moves }手目までで途中
listed-assisted = { $result }、助けあり
listed-practice = { $result }、成績に入れない
progress-values = それぞれの手を解析中
progress-games = { $all }ゲーム中{ $done }ゲーム終了：{ $first_wins }対{ $second_wins }、{ $draws }引き分け
progress-review = { $all }手中{ $done }手を判定済み
help-variant = ボードやルールの種類：connect-four は 4x4～9x9、tic-tac-toe は ultimate
help-solve-variant = ボードの大きさ（4x4～9x9）
help-history-variant = この種類だけ
help-deck = 絵あわせのカードを、ペアを書いたファイルか、次のどれかから配る：{ $built_in }
help-header = デッキの1行目が見出しかどうか [既定: 自動で判断]
level-stands-in = { $board }のレベルは5つなので、{ $level }の代わりに{ $nearest }が対戦します
variants-of =
    { $game ->
        [connect-four] 4x4～9x9 の COLUMNSxROWS（列x行、例：7x6）
        [tic-tac-toe] 3x3 と ultimate
        [numerical] 0-9 と 1-9
       *[memory] カードが4～100枚の偶数になる ROWSxCOLS（行x列、例：4x5、4x5-duel）
    }
variant-unknown = { $game }に { $name } という種類はありません。あるのは { $variants } です
game-has-variants = { $game }の種類は { $variants } です。
variant-of-no-game = { $name } という種類は、どのゲームにもありません。{ $variants }
holds-another-variant = 中身の種類は { $wanted } ではなく、{ $found } です
small-boards = 小さいボード
play-where-marked = * のマスならどこでもおけます。
estimates-note = %の数字は、手を打つ側の予想スコアで、正確な評価ではありません。
estimated-verdicts-note = ~ の付いた手は、正確な評価ではなく、予想をもとに判定しています。

## Other boards

option-board = ボード
option-columns = { $columns }列
option-rows = { $rows }だん
fewer-columns = 列をへらす
more-columns = 列をふやす
fewer-rows = だんをへらす
more-rows = だんをふやす
small-board =
    { $place ->
        [1] 左上のボード
        [2] 上のまん中のボード
        [3] 右上のボード
        [4] 左のまん中のボード
        [5] まん中のボード
        [6] 右のまん中のボード
        [7] 左下のボード
        [8] 下のまん中のボード
       *[9] 右下のボード
    }
small-board-won = { $board }、{ $side }が取った
small-board-drawn = { $board }、引き分け
small-board-barred = { $board }、今はおけない
sends-to = { $side }を{ $board }へ送る
sends-anywhere = { $side }はどこにでもおける
prompt-small-board = { $board }におこう。
prompt-any-small-board = のこりのボードならどこでもおけるよ。
prompt-confirm = もう一度タップで決定。{ $effect }よ。
ultimate-send-title = マスで相手のボードが決まる
ultimate-send-lesson = Xが右上のマスにおいたから、Oは右上のボードにおくよ。おけるボードは光っているよ。
ultimate-small-title = 小さいボードを取ろう
ultimate-small-lesson = 3つならべると小さいボードを取れて、そこにはもうだれもおけない。ラインなしでうまったボードは、どちらのものにもならないよ。
ultimate-free-title = 送り先が終わっていたら自由
ultimate-free-lesson = 取られたボードや、うまったボードへ送られたら、のこりのボードのどこにおいてもいいよ。
ultimate-line-title = ボードを3つならべたら勝ち
ultimate-line-lesson = ラインは、よこ・たて・ななめのどれでもいいよ。ラインができずに、ぜんぶのボードが終わったら引き分け。
ultimate-touch = タッチ画面では、1回タップすると相手をどこへ送るかがわかり、もう1回タップするとおけるよ。
read-no-such-board = { $name }というボードはありません。四目ならべの列と行は、8x7 のようにそれぞれ4～9です
read-two-variants = 2つ目の種類{ $name }が書かれています
read-no-usual-shape = マス目の形が、ふつうのどのボードとも合いません
read-name-the-board = { $cause }。{ $board }なら、「{ $line }」という行を足してください
read-as-other-board = 形から、{ $board }として読みました。
read-bad-last-move = 最後の手が{ $name }ということはありえません
read-next-board-unknown = マス目だけでは次の小さいボードがわからないので、残りのボードならどこでもおけます。指定するには、「{ $line }」のような行を足してください。

## The window's screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] いつものテーマ
        [club-room] テーマ1
        [neon-arcade] テーマ2
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] おもちゃ箱
        [club-room] クラブルーム
        [neon-arcade] ネオンの町
       *[other] { $theme }
    }
radio-label = { $group }：{ $option }
action-reverse = 1手もどす
action-redo = すすめる
action-hint = ヒント
action-show-values = ひょうかを見る
action-review = ふりかえり
analysis-board = 研究ボード
action-try-level = { $level }と対戦
action-learn = まなぶ
action-share = シェア
how-to-play = 遊び方
action-new-game = 新ゲーム
move-log = 手のログ
save-game = ほぞんする
load-game = 読みこむ
action-profiles = プロフィール
action-settings = せってい
main-menu = メニュー
action-exit = 終わる
caption-reverse = もどす
caption-new-game = 新しく
caption-move-log = ログ
caption-load-game = 開く
data-not-read = 読めないデータがあります
error-sentence = { $error }。
export-profile-as-csv = プロフィールにはCSV形式がありません。名前のさいごを .json にしてください
export-done-title = ほぞんしました
export-done = ファイルをほぞんしました。
export-failed-title = ほぞんできません
export-subject = ファイル
share-deal-advice = 友だちに送ると、まったく同じならびのカードで遊んでもらえるよ。
share-game-advice = 友だちに送って、1手おいたら送り返してもらおう。もらったリンクは、ここにはりつけると開けるよ。
link-copied = リンクをコピーしたよ。
share-not-copied = リンクをコピーできませんでした。リンクはこちらです：
share-not-copied-title = このゲームのリンク
the-clipboard = クリップボード
open-link-failed-title = リンクを開けません
open-file-failed-title = ファイルを開けません
open-profile-done = { $name }：新しいけっかを{ $results }こ足しました。
open-profile-done-title = 読みこみました
export-done-as = { $path } にほぞんしました
open-game-done-title = 読みこみました
open-game-done = ゲームを読みこみました。
button-close = とじる
row-label = { $name }：{ $detail }
who-is-playing = 遊ぶのはだれ？
option-placement = コマのおき方
option-drop = 落とす
option-exact-cell = マスをえらぶ
option-digits = 数字
option-with-zero = 0～9
option-classic = クラシック1～9
option-matched = そろったペア
option-remove = 消す
option-stay-visible = のこす
option-cards = カードの数
fewer-cards = カードをへらす
more-cards = カードをふやす
option-card-count = { $cards }まい
figure-moves = 手数
figure-score = 点数
figure-high-score = ハイスコア
figure-you = きみ
figure-draws = 引き分け
figure-label = { $name }：{ $value }
offer-harder = おみごと！つぎは「{ $level }」とやってみる？
offer-easier = 手ごわいね。「{ $level }」とやってみる？
profile-row-games = { $games }ゲーム遊んだ
move-log-empty = おいた手が、ここにならぶよ。
button-ok = OK
button-cancel = やめる
button-open-another = えらび直す
button-save-elsewhere = べつの場所
button-overwrite = 上書き
button-delete = 消す
chooser-parent = 上のフォルダー
chooser-files = ファイル
chooser-name = ファイル名
overwrite-title = 上書きしますか？
overwrite-warning = { $name }はもうあります。
chooser-save-title = ファイルにほぞん
open-a-file = ファイルを開く
button-save = ほぞん
button-open = 開く
continue-game = { $game }のつづき
save-csv-classic-detail = 0～9のゲームとして開く
save-csv-detail = ほかのソフト用
save-json = ゲーム全体 (JSON)
save-json-detail = プレイヤーとぜんぶの手
save-csv = ボードだけ (CSV)
got-it = わかった
lesson-picture = 図：{ $title }
common-keys = Tabと矢じるしキーで動かし、Enterで決定、Escでもどるよ。Ctrl+Zで1手もどし、Ctrl+Yですすめるよ。
menu-game-play = ゲーム
menu-themes = テーマ
menu-options = オプション
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = メニューにもどる
status-thinking = 考え中…
status-game-over = ゲーム終わり。
status-series-won = きみの勝ち！つぎが始まるよ。
status-series-lost = 今回は負け。つぎが始まるよ。
status-series-drawn = 引き分け。つぎが始まるよ。
list = { $first }、{ $second }
seat-pairs = { $pairs }ペア
seat-side = { $side }をおく
load-profile = 読みこむ
new-profile = 新しく作る
profiles-none-yet = プロフィールを作ると、勝ちやきろくがきみの名前でのこるよ。作らずに遊んでもいいよ。
exit-title = またね
exit-unsaved = { $trouble }ゲームやプロフィールをのこすには、べつの場所のファイルにほぞんしてください。
exit-saved = ゲームもけっかも、つぎに来るときまでのこっているよ。
exit-save-offer = プロフィールをファイルにほぞん：
exit-save-profile = { $name }をほぞん
button-create = 作る
rename-profile = 名前をかえる
button-rename = 名前かえる
naming-field = 名前
naming-refused = べつの名前にしてください：{ $cause }。
save-profile = ほぞんする
statistics-title = せいせき
delete-profile-title = プロフィールを消す？
figure-played = 回数
figure-wins = 勝ち
figure-losses = 負け
figure-ties = 引き分け
figure-streak = れんしょう
figure-best-streak = 最高れんしょう
statistics-none-yet = ゲームをさいごまで遊ぶと、ここに出るよ。
statistics-latest = さいきんのゲーム
statistics-records = 絵あわせのきろく
statistics-record = { $cards }まい：ハイスコア{ $score }点、ベスト{ $moves }手
chart-win = 勝ち
chart-loss = 負け
chart-tie = 引き分け
chart-label = さいきんのゲーム（古いじゅん）：{ $results }
statistics-counts = { $played }回：勝ち{ $wins }、負け{ $losses }、引き分け{ $ties }
statistics-counts-brief = { $wins }勝 { $losses }敗 { $ties }分
statistics-row-label = { $game } { $opponent }、{ $counts }
result-board = さいごのボード
result-no-mistakes = うっかりミスはなし。
result-mistakes = うっかりミスは{ $mistakes }回。
result-par = めやすは{ $moves }手。ぜんぶおぼえていれば、この手数でできるよ。
result-line = { $game }、{ $moves }手で決着。
result-full-board = ラインができずに、ボードがうまったよ。
result-pairs = そろえたペアは{ $most }対{ $fewest }。
result-assisted = 助けありだから、きろくにはならないよ。
result-high-score = ハイスコアだよ！
result-all-pairs = ぜんぶそろえたよ。
result-play-again = もう1回
caption-main-menu = メニュー
credits-title = クレジット
button-done = OK
option-theme = テーマ
option-reduce-motion = 動きをへらす
option-mute = 音なし
credits-program = Parlor { $version }は、MITライセンスのフリーソフトウェアです。広告も、アカウント登録も、トラッキングもありません。
credits-pictures = カードの絵は、Twitter, Inc.とほかの協力者によるTwemojiです（CC BY 4.0）。
credits-typefaces = 書体は、Inter、Libertinus Serif、JetBrains Monoです（SIL Open Font License）。
credits-licences = すべてのライセンスの全文が付いています。licenses.txt を見るか、parlor licenses を実行してください。
button-start = はじめる
option-players = 人数
option-one-player = 1人
option-two-players = 2人
option-series = シリーズで遊ぶ
button-undo-series-reset = スコアを元にもどす
button-reset-series = シリーズのスコアを0にする
seat-starts = { $side }（先手）
seat-person = 人
seat-level = { $side }のレベル
seat-profile-label = せき{ $seat }のプロフィール：{ $name }
seat-profile = プロフィール：{ $name }
program-name = Parlor
welcome-greeting = ようこそ！何をして遊ぶ？
welcome-play = { $game }で遊ぶ
welcome-set-up = { $game }のじゅんび
caption-continue = つづき
seating-solo = ひとり
seating-against = 対 { $level }
seating-people = ふたり
seating-computers = コンピューター

## The lessons of Connect Four

lesson-5a8d9e5a = よこに4つ
lesson-43ed015e = はじめてのライン
lesson-144eff34 = 4つならべたら勝ち。もう、よこに3つならんでいるね。4つ目を落とそう！
lesson-26a8f79a = いちばん下のだんを見よう。3つならびの、かたほうのはしがあいているよ。
lesson-da529f3d = よこに4つ。きみの勝ち！
lesson-a3a25890 = ラインは、どのだんに作ってもいいよ。4つならぶところをさがそう。
lesson-0adf8a8e = そっちのはしは、相手のコマがふさいでいるよ。反対のはしをためそう。
lesson-340fbbcc = きみの3つは、下から2だん目にあるよ。あいているのは、どっちのはし？
lesson-0f623989 = 相手のコマの上にのって、4つならんだね。
lesson-07661932 = コマは、行けるところまで落ちるよ。3つならびの、どっちのはしにおけるかな？
lesson-7afc309a = その列はからっぽだから、いちばん下まで落ちてしまったね。
lesson-31b64255 = 2だん目におくには、その下にコマが1つひつようだよ。
lesson-24f743c9 = 相手のコマが、ちょうどいい高さでささえてくれたね。

lesson-dbb4944a = たてに4つ
lesson-4a66be48 = 4つつんだタワーでも勝ちだよ。タワーを仕上げよう。
lesson-af48c3f4 = きみの3つの上に、コマを落とそう。
lesson-9f1361cf = まっすぐ、たてに4つ！
lesson-071b4df7 = タワーは、いちばん下から始まっていなくてもいいよ。
lesson-916a5f9d = 上の3つがきみのコマになっている列をさがそう。
lesson-e98cb131 = いちばん下が相手のコマでも、きみのコマが4つならべば勝ちだよ。
lesson-250909a5 = 3だんのタワーが2本あるね。まだ勝てるのは1本だけ。
lesson-c738cb09 = その3つの上には相手のコマがあるから、ラインが切れてしまうよ。
lesson-1901af35 = 上に何ものっていないタワーをさがそう。
lesson-493d4afd = 4つは、間に相手のコマをはさまずに、つながっていないといけないよ。

lesson-9530adb9 = ななめに4つ
lesson-dcdcd0e2 = ラインは、かいだんみたいに、ななめでもいいよ。いちばん上の1だんをたそう。
lesson-3d7f5a5a = 2列目のきみのコマから、右上へのぼっていこう。
lesson-2f68dcd0 = 4だんのかいだんで、ななめの勝ち。
lesson-4a0d59fa = かいだんは、反対向きでもいいよ。4つならぶところをさがそう。
lesson-3034a757 = 6列目のきみのコマから、左上へのぼっていこう。
lesson-e81d09a4 = ななめは見落としやすいから、両方の向きをたしかめよう。
lesson-e1a53711 = かいだんのてっぺんには、とどかないね。それでも勝てるかな？
lesson-f1ae6d5d = てっぺんより、ずっと下に落ちてしまったね。反対のはしをためそう。
lesson-688a68ab = きみのななめを、いちばん下のだんまでたどってみよう。
lesson-2b82fbc8 = ラインは、どちらのはしで仕上げてもいいんだ。

lesson-918b6653 = すきまをうめよう
lesson-e4085046 = さいごのコマは、ラインのとちゅうに入れてもいいよ。すきまをさがそう。
lesson-318b377e = それだと3つしかならばないよ。2つのコマと1つのコマをつなげよう。
lesson-a619b918 = いちばん下のだんで、きみのコマの間にあるあなをさがそう。
lesson-1bb52145 = 2つと1つ、その間のすきまをうめて4つだね。
lesson-ece0ac40 = こんどのすきまは、もっと上にあるよ。うめて勝とう。
lesson-2d38073d = 下から2だん目を、よこに見てみよう。
lesson-d82db30b = さいごの1つが入るまでは、コマがはなれていてもいいんだ。
lesson-6242dad0 = きみのかいだんは、1だんぬけているよ。どこかな？
lesson-6d87304e = ななめのすきまは見つけにくい。自分の番のたびにさがそう。

lesson-1ab492c4 = 相手のラインを止めよう
lesson-9840ee1c = 相手は、あと1つで勝ち。これを「リーチ」というよ。止めよう！
lesson-2be3f05d = 相手は、いちばん下のだんに3つならべているよ。あいたはしを取ろう。
lesson-3fb5c7ba = 止めたね。おく前にはいつも「相手はどこで勝てる？」と考えよう。
lesson-cb5c8754 = 自分のラインをのばしたいよね。でも、まず相手のラインを見よう。
lesson-d894fa66 = きみは3つになるけど、相手が先に4つならべてしまうよ。
lesson-e5ce2991 = 相手に3だんのタワーがあるよ。ふたをしよう。
lesson-c11957b1 = 上に1つのせれば、タワーは止まるよ。
lesson-a430ba2f = こんどのリーチは、かくれているよ。見つけて止めよう。
lesson-af56175e = 相手に、すきまのあるななめがあるよ。6列目のいちばん下から始まっている。
lesson-5b13a869 = 相手より先に、すきまをうめられたね。

lesson-09aef1fa = 止めるより先に勝とう
lesson-c8446dd2 = ふたりとも3つならんでいる。でも、今はきみの番！
lesson-278e86c9 = 止めなくていいよ。きみが先に4つならべられる。
lesson-113355a6 = 自分のタワーを仕上げよう。
lesson-b9f3efe4 = 先に4つならべたほうが勝ち。相手の3つは気にしなくていいんだ。
lesson-b6b1056e = 相手のタワーがこわいね。止めないといけないかな？
lesson-1828fc37 = それで止められるけど、今すぐ勝てる手があったよ。
lesson-0755059f = いちばん下のだんの、きみのコマを見よう。
lesson-0a1bbaad = まず自分の勝ちをさがそう。相手の勝ちをさがすのは、そのつぎ。
lesson-f288f454 = 相手が勝ちそうだ。でも、止める前によく見よう。
lesson-a59763a3 = ラインを1つ止めたけど、きみが勝てる手があったよ。
lesson-f0ea00bf = きみには、すきまのあるななめがあるよ。2列目のいちばん下から始まっている。
lesson-aa45f271 = 勝てるなら勝とう。止めるのは、勝てないときだけ。

lesson-3362c6cf = ふみ台を作らないで
lesson-60956946 = わざ
lesson-b047174a = 相手はしるしのマスがほしいけど、まだとどかない。とどかないままにしておこう。
lesson-7665bd6d = きみのコマがふみ台になってしまう。相手はその上において勝つよ。
lesson-c922022a = しるしのある列には、おかないでおこう。
lesson-70eb7daf = いいね。相手が勝てるマスのすぐ下には、おかないようにしよう。
lesson-bc0e992f = 相手は下から2だん目に3つならべている。わなの列が2つあるよ。安全な列におこう。
lesson-3cddb2a7 = それでは止められないよ。コマはいちばん下に落ちて、相手がその上において勝つ。
lesson-f235ab28 = 相手の3つならびの、両はしの列をさけよう。
lesson-773ac05b = だれかが下におくまで、相手はどちらのはしにもとどかないよ。
lesson-66bc2a4c = すぐに負けてしまう手が1つあるよ。見つけて、ほかのところにおこう。
lesson-da1d621a = 相手はきみのコマの上において、ななめのすきまをうめてしまうよ。
lesson-28e58d39 = 相手のななめを、5列目から2列目へのぼってみよう。すきまのある列はさけよう。
lesson-03ec524f = わなは3列目だったね。自分がおくマスの1つ上を、いつもたしかめよう。

lesson-334e64f4 = 両あきの3
lesson-1d9ae635 = 両はしがあくように、3つならべよう。それから勝とう。
lesson-111a475c = それだとすきまができて、1手で止められてしまうよ。
lesson-1ee1c572 = いちばん下のだんで、きみの2つのすぐとなりにおこう。
lesson-8c7dbd19 = これが「両あきの3」。相手は、かたほうのはししか止められないよ。
lesson-e901384f = きみの2つのコマは、はなれているね。それでも両あきの3を作れるかな？
lesson-6adf8308 = それだと4列目がひつようになって、そこを1手で止められてしまうよ。
lesson-9585458c = きみの2つのコマをつなげよう。
lesson-d6364363 = すきまをうめたら、両はしのあいた3つならびになったね。
lesson-be576dcb = こんどは2だん目に作ろう。両はしとも、とどかないといけないよ。
lesson-44ac9ea7 = 7列目はからっぽだから、そのはしにはとどかない。1手で止められてしまうよ。
lesson-074cf0ff = 3つならびの両はしとも、下にコマがひつようだよ。
lesson-b8efff37 = 両はしの下にコマがあったから、1手では止めきれなかったね。

lesson-b77475aa = 両あきの3を止めよう
lesson-8b9b936b = 相手はいちばん下のだんに2つならべていて、両がわがあいている。今のうちに止めよう。
lesson-348a2184 = 遠すぎるよ。相手は反対がわにおいて、両あきの3を作ってしまう。
lesson-53338ff6 = 相手の2つの、すぐとなりにおこう。
lesson-dd183353 = かたほうのはしをふさいでおけば、そのラインは1手で止められるよ。
lesson-6038a4f1 = 相手の2つのコマの間に、すきまがあるね。これも同じようにあぶないよ。
lesson-d04f3698 = 遠すぎるよ。相手がすきまをうめると、両あきの3になってしまう。
lesson-61b44182 = すきまにおくか、いちばん下のだんで、相手のコマのすぐとなりにおこう。
lesson-2c341665 = 両あきの3は、まだ2つのうちに止めよう。
lesson-7ab30798 = いちばん下のだんは安全だね。その上のだんも安全かな？
lesson-474107e0 = 下から2だん目にある、相手の2つのコマを見よう。そのすぐとなりにおこう。
lesson-16a7eb8c = 相手は4列目において、2だん目に両あきの3を作るつもりだったんだ。

lesson-8ed4a55a = ダブルリーチ
lesson-e41e1f89 = 1つのコマでリーチを2つ作ることを「ダブルリーチ」というよ。見つけて勝とう。
lesson-3ed9eaa2 = たてに3つ、よこにも3つならぶマスをさがそう。
lesson-ba005ee3 = たてとよこのリーチ。相手は1つしか止められなかったね。
lesson-ba21f806 = よことななめで、ダブルリーチを作ろう。
lesson-c375b34f = それでも勝てるけど、時間がかかるよ。いちばん下のだんを見よう。
lesson-0f47b8cb = いちばん下のだんに3つならべよう。そのコマから、ななめも始まるよ。
lesson-74d9f2ef = 1列目と4列目の、両方にリーチをかけたね。
lesson-bb3b89df = こんどは、きみの2本のななめが交わるマスをさがそう。
lesson-2b31707b = 4列目の、きみの2つのコマを見よう。それぞれのななめが、同じマスを通るよ。
lesson-9b1af262 = ななめが2本で、リーチが2つ。止められるのは1つだけ。
lesson-22d3048f = こんどは相手がダブルリーチをねらっているよ。じゃましよう。
lesson-f12213e3 = 相手は5列目において、タワーとななめを作りたいんだ。相手のほしいマスを取ろう。
lesson-d159fe10 = 相手のダブルリーチには、タワーとななめの両方がひつよう。その前にくずせたね。

lesson-53f777c7 = かさねリーチ
lesson-8508cd03 = 2つのリーチを、上下にぴったりかさねて作ろう。それから勝とう。
lesson-5af1de35 = 下から2だん目に3つならべよう。そのコマは、きみのななめにもつながるよ。
lesson-af388836 = 相手が止めたコマがふみ台になって、上のマスにとどいたね。
lesson-1e3d0943 = 相手に5列目で止めさせて、そのコマの上において勝とう。
lesson-84a54c45 = 5列目は、まだあけておこう。相手に先におかせたいんだ。
lesson-170d82b7 = いちばん下のだんに、すきまのあるリーチを作ろう。
lesson-4692afa2 = 相手はすきまをうめるしかなかった。おかげで、ななめができあがったね。
lesson-379f7744 = きみのななめには、5列目の高いマスがひつようだよ。相手にふみ台を作らせよう。
lesson-6bd383dc = それでも勝てるけど、時間がかかるよ。タワーを使おう。
lesson-3353d625 = 5列目のタワーをのばして、相手に止めさせよう。
lesson-9eecb4bf = タワーのふたが、ななめへのふみ台になったね。
lesson-8e3af552 = 相手はあと1手で、2列目にかさねリーチを作れるよ。止めよう。
lesson-eb7cfe32 = 相手が1列目におくと、いちばん下のだんにも、ななめにもきいてしまう。先に取ろう。
lesson-a527bbd8 = 相手には、1列目と2列目のいちばん下のマスがひつようだった。その1つをきみが取ったね。

lesson-eec88e11 = 7の形
lesson-dafb4a28 = コマで「7」をかこう。上はよこに3つ、そこから左下へななめだよ。
lesson-641213d6 = 7の上のよこ線は、下から3だん目だよ。コマがあと1つ足りないね。
lesson-0222c9a2 = 7の2本のラインは、同じ列に向かっている。だから、かさねリーチになるんだ。
lesson-4d8aab18 = 左右反対の7でもいいよ。作ったら、ラインが向かう列におこう。
lesson-e8c22a48 = 下から3だん目で、よこに3つならべよう。つぎに2列目におこう。
lesson-a39ecb1a = よこは止められたけど、そのすぐ上で、ななめが待っていたね。
lesson-0e917ddc = 7を作ろう。それから、勝つまでとなりの列をうめていこう。
lesson-27d70b19 = それでも勝てるけど、7のほうが早いよ。
lesson-0a0558aa = 5列目において、7の上のよこ線を仕上げよう。あとは6列目におきつづけよう。
lesson-69c317fb = からっぽの列も、いつかはうまる。かさねリーチは、待っているだけでよかったね。
lesson-da93866b = 相手の7が、もう少しでできそうだ。相手のほしいマスを取ろう。
lesson-65f1d7bb = それは相手のふみ台になるよ。7を作られて、もっと早く負けてしまう。
lesson-e7e08bbd = 相手の7の上のよこ線は、下から3だん目だよ。足りないマスはどこ？
lesson-8ca7ea79 = そのマスは、相手のよこにも、ななめにも入っていたんだ。

lesson-aa82a336 = 相手に止めさせよう
lesson-b8dcec43 = リーチなら相手は止めるしかないから、またきみがえらべる。リーチのあと、ダブルリーチを作ろう。
lesson-698b19d8 = それでも勝てるけど、時間がかかるよ。まん中から始めよう。
lesson-922dde12 = 下から2だん目に3つならべよう。相手が止めたら、さっきの自分のコマの上につもう。
lesson-588ddcfa = 相手は止めるのにいそがしくて、ダブルリーチをふせげなかったね。
lesson-743c4a3f = まずリーチを1つかけて、じゅんびしよう。つぎに、1列目にかさねリーチを作ろう。
lesson-0cb307eb = まず3だんのタワーを作ろう。てっぺんのコマは、ななめにも入るよ。
lesson-51219d26 = タワーは止められたけど、てっぺんのコマが、ななめの役に立ったね。
lesson-90cfc730 = 毎回リーチをかけて、相手を休ませないようにしよう。
lesson-5cfb9395 = まず、下から2だん目に3つならべよう。つぎに6列目を見よう。
lesson-9d66693b = 2回止めさせてから、ダブルリーチ。相手は一度も自由におけなかったね。
lesson-e7dba6f1 = 相手のねらいは、5列目のタワーから、7列目のかさねリーチ。今のうちにふせごう。
lesson-24e4ba20 = 相手の作戦にひつようなマスを取ろう。まん中より右を見てね。
lesson-7e7cf209 = れんぞくリーチは、始まる前に止めるのが大事だよ。

lesson-b5f2b48d = リーチを大切に
lesson-940e9e1d = しるしのマスにおければ、きみの勝ち。このリーチがのこる手をえらぼう。
lesson-e87fb10d = 相手はきみのコマの上において、止められるよ。リーチがなくなってしまった。
lesson-b243d4ff = 2列目は、そのままにしておこう。
lesson-b94c7918 = きみのリーチの下に相手がおくまで、待っていよう。
lesson-ed3ecbc1 = きみのななめには、しるしのマスがひつようだよ。あわてずに、リーチをのこそう。
lesson-fff03cd6 = ふみ台はできたけど、つぎは相手の番。ほしいマスを取られてしまうよ。
lesson-0ca9198e = 3列目は、そのままにしておこう。
lesson-c1cbb99e = きみのリーチが待っている間は、相手は3列目におくと負けなんだ。
lesson-d86ad795 = こんどは、しるしなし。自分のリーチを見つけて、むだにしないようにおこう。
lesson-f2548f0d = きみのななめにひつようなのは、その1つ上のマスだよ。これでは止められてしまう。
lesson-46879c46 = きみのななめを、3列目から6列目へたどってみよう。
lesson-be79b351 = きみのリーチは5列目にあるよ。その列は、相手におかせよう。

lesson-bff5a9a0 = リーチで守ろう
lesson-f813d51e = 相手がダブルリーチをねらっている。それを止めながら、リーチもかける手をさがそう。
lesson-c90ff50d = ななめは止まるけど、相手にはまだ、れんぞくリーチで勝つ手があるよ。
lesson-75e03fa5 = まん中の列で、相手の2つのコマの上のマスを取ろう。
lesson-00787551 = ダブルリーチをふせいだね。こんどは相手が、きみのよこのラインを止める番だ。
lesson-8c19be1e = 相手のダブルリーチは、1つだけじゃない。ただ止めても間に合わないよ。相手に止めさせよう！
lesson-99751d4d = ダブルリーチを1つふせいでも、べつのを作られてしまうよ。
lesson-89c3e6d4 = 3だんのタワーを作ろう。
lesson-a0665843 = 相手のよこをくずしたね。相手はタワーを止めるしかないから、つぎのダブルリーチもふせげるよ。
lesson-4bb20760 = 相手は3列目でも5列目でも、ダブルリーチを作れる。どうすれば両方ふせげるかな？
lesson-5fce1cd7 = ダブルリーチを1つふせいでも、もう1つを作られてしまうよ。
lesson-4e025726 = 相手がすぐに止めないといけない手をさがそう。
lesson-6a424ddc = ダブルリーチを1つくずしたね。相手がタワーを止めたら、もう1つもふせげるよ。

lesson-a3473f7f = まん中を取ろう
lesson-bf125944 = 作戦
lesson-de0d191a = よこの4つも、ななめの4つも、かならず通る列が1つあるよ。そこにおこう。
lesson-d8dfd056 = はしの列のコマを通るラインは、とても少ないよ。
lesson-cf5e4d22 = まん中の列を取ろう。
lesson-11044105 = まん中のコマは、きみのラインを助けて、相手のラインのじゃまもするよ。
lesson-3530a607 = まん中のいちばん下は、相手に取られたね。その上のマスは、もっと多くのラインが通るよ。
lesson-53249a2d = おしい。それだと引き分けどまり。まん中のほうが強いよ。
lesson-0cf937e8 = まん中の列で、相手のコマの上におこう。
lesson-c508ca38 = まん中のいちばん下を通るラインは7本。きみのマスを通るラインは10本だよ。
lesson-89ac3be6 = まだどちらにもリーチはないね。ラインがいちばん多く通る、あいたマスを取ろう。
lesson-99645326 = まん中の列をのぼろう。
lesson-4b9bd0d6 = そのマスを通るラインは13本。これより多いマスはないよ。

lesson-f43d0c07 = 安全な手がない
lesson-c5b13663 = パスはできないよ。さいごの安全なマスを取って、相手がどうなるか見てみよう。
lesson-c28c5e9e = それだと、しるしのマスを止められてしまう。その下には、相手におかせよう。
lesson-009ac8ad = きみのリーチから、遠いところにおこう。
lesson-cab5290c = 相手は、負ける手しかないのに、おくしかなかった。これを「ツークツワンク」というよ。
lesson-dc909c9a = 安全なマスを使いきって、きみのリーチの下に、相手がおくしかないようにしよう。
lesson-1d869f1e = これでは、しるしのマスを止められてしまう。その列は、相手にのこしておこう。
lesson-c4c32564 = 1列目は、そのままにしておこう。
lesson-cba069de = 安全なマスは3つだったね。きみ、相手、きみ。これで相手の分はなくなった。
lesson-2a6fd63a = ふたりともリーチがあるね。あいたマスを数えよう。安全な手が先になくなるのはどっち？
lesson-fa45a972 = それではリーチをすててしまうよ。7列目をもう一度数えよう。きみ、相手、きみ。
lesson-26a5b1d0 = 7列目のあいたマスは3つ。さいごの1つは、きみのものになるよ。
lesson-e6e5d147 = 相手がほしかったてっぺんのマスをきみが取って、相手は手がなくなったね。

lesson-31059567 = きすうリーチ
lesson-c4e51f70 = 下から1・3・5だん目が、きすうのだん。きみは先手で、リーチはきすうのだんにある。待とう。
lesson-4897aa69 = これでは止められてしまうよ。もう1つの列を先にうめよう。
lesson-29907437 = 1列目をうめて、7列目は相手にのこそう。
lesson-01640168 = ほかの列がぜんぶうまると、さいごの列のきすうのだんは、先手のものになるよ。
lesson-72fd697b = きみは先手だから、きすうのだんのリーチがほしい。下から3だん目に作ろう。
lesson-5475ee26 = そのリーチは2だん目で、ぐうすうのだんだよ。ほしいのは、きすうのだん。
lesson-e06cdf90 = 下から3だん目に、きみのコマが2つならんでいるね。すきまをあけて、もう1つおこう。
lesson-571245bf = 2列目のきすうリーチは、相手の手がなくなるまで、そこで待っていられるよ。
lesson-ff08daa9 = きみは先手。リーチになる手は3つあるけど、きすうリーチは1つだけ。さがそう。
lesson-314798c7 = そのリーチは4だん目で、ぐうすうのだんだよ。きすうのだんをさがそう。
lesson-fed7ee6b = そのリーチは2だん目で、ぐうすうのだんだよ。きすうのだんをさがそう。
lesson-27d370b8 = 3列目の3だん目でできあがる、ななめをさがそう。
lesson-c6ff7662 = 3列目にきすうリーチができたね。ていねいに進めれば、さいごに勝てるよ。
lesson-f9074abb = こんどは相手が先手。きすうリーチを作らせないようにしよう。
lesson-41e813e8 = 左下のかどからのびる、相手のななめを見よう。そのラインのマスを取ろう。
lesson-0f2474cf = そのななめをほうっておくと、3だん目にリーチを作られるところだったね。

lesson-cef2e0b8 = ぐうすうリーチ
lesson-c1af1cd3 = 下から2・4・6だん目が、ぐうすうのだん。きみは後手で、リーチはぐうすうのだんにある。待とう。
lesson-94103191 = ほかの列がぜんぶうまると、さいごの列のぐうすうのだんは、後手のものになるよ。
lesson-b3e6aec4 = きみは後手だから、ぐうすうのだんのリーチがほしい。作ってみよう。
lesson-f121397d = そのリーチは3だん目で、きすうのだんだよ。ほしいのは、ぐうすうのだん。
lesson-6ec7a11d = 下から2だん目で、よこに3つならべよう。
lesson-7cbc5967 = 7列目にきみのぐうすうリーチがあるから、相手はその列に先におけないよ。
lesson-a629dd75 = きみは後手。リーチにできるななめが2本あるよ。ぐうすうリーチのほうをえらぼう。
lesson-c0f85f2d = そのリーチは5だん目で、きすうのだんだよ。引き分けにされてしまう。
lesson-9914933b = 1列目の4だん目で終わる、ななめをさがそう。
lesson-feec7459 = 4だん目は、ぐうすうのだん。ていねいに進めれば、そのリーチでさいごに勝てるよ。
lesson-b1eccf20 = こんどは相手が後手。ぐうすうリーチを作らせないようにしよう。
lesson-e6af8986 = 5列目のいちばん下から左上へのびる、相手のななめを見よう。
lesson-d6d751a4 = そのななめをほうっておくと、4だん目にリーチを作られるところだったね。

lesson-ac98d4ab = 相手についていこう
lesson-2bec454c = きみは後手。相手がコマを落とすたびに、そのすぐ上に落とそう。
lesson-e238626f = それだと、きすうのマスを取ることになって、ぐうすうのマスを止められてしまうよ。
lesson-1e70b0bf = 相手は今、7列目においたね。ついていこう。
lesson-9f54dda8 = ついていったから、ぐうすうのだんを取れた。きみのリーチも、そこにあったね。
lesson-1493d403 = きみのリーチは、ぐうすうのだんにあるよ。ぐうすうのだんを、自分のものにしつづけよう。
lesson-fd0c8a9f = これでは、しるしのマスを止められてしまうよ。
lesson-0d0f45c8 = 相手は今、6列目においたね。ついていこう。
lesson-bf72af2a = どの列も、あいたマスの数がまたぐうすうになったね。このままついていけば勝ちだよ。
lesson-09ba0ee0 = ずっとついていくこともできるよ。のこりのぐうすうのマスを、ぜんぶ取れる手はどれ？
lesson-7334d6d3 = コマの数がきすうの列が、1つだけあるよ。さがそう。
lesson-9e106098 = ここから毎回ついていけば、5列目の4だん目で、ななめができて勝てるよ。

lesson-360f9e63 = 相手より下にリーチ
lesson-f6af53a0 = ふたりとも1列目にリーチがある。きみのほうが下だから、先にとどくよ。待とう。
lesson-89e67b0f = きみのリーチを止められて、こんどはきみが止めることになるよ。ここは待とう。
lesson-084a49f2 = ほかの列のマスを使いきろう。
lesson-036ff7b5 = 相手のリーチにとどく前に、ゲームが終わったね。
lesson-b6e8dc49 = 相手は2列目にリーチがある。そのすぐ下に、きみのリーチを作ろう。
lesson-5439b495 = それだとリーチがべつの列にできて、引き分けどまりだよ。
lesson-e02a7034 = 2列目がすきまになるように、下から2だん目に3つならべよう。
lesson-2393e525 = きみのマスが先に来るから、待っている間、その上の相手のリーチはこわくないよ。
lesson-5c8d100e = 相手は4だん目にリーチがある。きみは先手。その下に、きすうリーチを作ろう。
lesson-df89b534 = 相手のリーチより下だけど、ぐうすうのだんだよ。ほしいのは3だん目。
lesson-27d7ede6 = 5列目の3だん目でできあがる、ななめをさがそう。
lesson-5d102d50 = きみのリーチはきすうのだんで、相手のより下にある。あとは待てばいいね。

lesson-91a4db88 = さいしょの手
lesson-e1c3738c = はじめの手
lesson-ef3bbb95 = ふたりともかんぺきなら、勝てる1手目は1つだけ。きみならどこにおく？
lesson-e5c7ec1f = おしい！ふたりともかんぺきなら、それは引き分けどまり。
lesson-7c215c13 = 外がわすぎるよ。相手がかんぺきなら、負けてしまう。
lesson-2384f46a = ラインがいちばん多く通る列から始めよう。
lesson-52598382 = まん中は勝ち、そのとなりは引き分け、ほかは負け。だれもミスしなければね！
lesson-2f70139e = こんどは相手がまん中から始めたよ。いちばん長くねばれる手をさがそう。
lesson-2fa7f33b = まん中のつぎのマスまで、相手に取られないようにしよう。
lesson-10121929 = かんぺきな相手には、それでも負ける。でも、相手のさいごのコマまでねばれるよ。
lesson-d7182f87 = 相手は、きみのさいしょのコマの上においたね。勝ちをのがさない手は1つだけ。
lesson-976b2b98 = よこに2つはよさそうに見えるけど、止められて、相手が有利になるよ。
lesson-00ea1983 = まん中から、はなれないで。
lesson-0d1f16d2 = まん中の1だん目と3だん目を取れたね。きすうのだんは、先手の味方だよ。

lesson-a9702bbb = 1手目がまん中以外
lesson-bb03cebe = 相手は、はしの列から始めたよ。きみが勝てるチャンスだ。強い手をえらぼう。
lesson-c6cdafc1 = びっくり！その手は、かんぺきな相手には負けるんだ。おぼえやすいのは、まん中だよ。
lesson-ba2c2c73 = いちばんいい列が、あいたままだよ。
lesson-1e281af1 = かんぺきに進めれば、2・3・4・6列目のどれでも勝てる。まん中だけおぼえておこう。
lesson-1e905610 = 相手は2列目から始めたよ。ここでは、まん中だと引き分けどまり。勝てる手はどこかな？
lesson-1b290b5c = 上におくと引き分けどまり。相手のコマのとなりをためそう。
lesson-50b1aa2a = ふだんはいい手だけど、ここでは引き分けどまり。相手のコマに、もっと近づこう。
lesson-fe889201 = 相手のコマのすぐとなりで、広いほうにおこう。
lesson-63f74803 = これで相手のさいしょのコマは、もうよこの4つには使えないよ。
lesson-dd6ef963 = 相手は、まん中のとなりから始めたよ。ふたりともかんぺきなら引き分け。それを守ろう。
lesson-c2856067 = そっちは、せまいほうだよ。まん中を相手に取られてしまう。
lesson-c61d362e = ボードのまん中の近くにおこう。
lesson-30b8314a = 3・4・5・6列目なら、どれでも引き分けにできる。まよったら、まん中を取ろう。

lesson-a1d99b2f = まん中につみ上げる
lesson-ee2a18b5 = 強い人は、よくまん中につみ上げるよ。きみは後手。せいいっぱい、ねばろう。
lesson-3926c21b = まん中のつぎのマスは、13本のラインが通るよ。相手にわたさないで。
lesson-c8ab49ed = まだ相手が有利だけど、これで相手の勝ちを、いちばんおくらせられるよ。
lesson-08b372d6 = こんどはきみが先手。まん中が高くなってきたね。そろそろ、ほかの列におくべきかな？
lesson-eaed2397 = まだ早いよ。それだと勝ちをのがしてしまう。まん中のもう1マスが大事なんだ。
lesson-30a9bc3c = 5だん目を取ろう。きすうのだんだし、きみは先手だからね。
lesson-a660d2b8 = まん中の1・3・5だん目を取れたね。ほかの手だと、かんぺきな相手には負けていたよ。
lesson-f018d00e = 相手がまん中の列をうめたよ。つぎはどこにおこう？
lesson-5a8f6df4 = それだと引き分けどまり。自分のコマの、もっと近くにおこう。
lesson-4fd70ee2 = いちばん下のきみのコマの、すぐとなりにおこう。
lesson-46cbd630 = 両あきの3をねらっているから、相手はふせぐしかない。まだ勝ちに向かっているよ。

lesson-854a6bf0 = まん中を取ったあと
lesson-c1a8e711 = きみはまん中、相手ははしの列においたね。勝ちをのがさないようにしよう。
lesson-c343b46f = それだと引き分けどまり。はしまで、ついていかなくていいよ。
lesson-6bb229c5 = まん中か、相手のコマと反対がわにおこう。
lesson-12a516fc = ここでは、勝てる列が5つあるよ。いちばん早いのは、まん中。
lesson-3d95e1ad = 相手は、きみのすぐとなりにおいたね。こんどは、まん中だと引き分けどまり。広い場所をさがそう。
lesson-011718dd = 上におくと引き分けどまり。右のほうへ広げよう。
lesson-9fec22cc = 近すぎるよ。かんぺきな相手には負けてしまう。すきまをあけよう。
lesson-65386950 = 相手のコマと反対がわに、すきまをあけてコマをおこう。
lesson-c4da8546 = かんぺきに進めれば、6列目でも7列目でも勝てる。そっちには、4つならべる広さがあるね。
lesson-2b48c683 = 相手はすきまをあけたね。勝ちをのがさない手は2つ。1つは、前のステップとにているよ。
lesson-ce0692eb = それだと引き分けどまり。もう少し外がわをためそう。
lesson-a630bc94 = 相手のコマの上か、反対がわの同じ場所におこう。
lesson-26cea3bd = かんたんなおぼえ方：相手が1・2・3列目においたら、6列目で勝ちをのがさないよ。

## The lessons of Memory

lesson-28005e6a = ペアをさがそう
lesson-c21cf202 = おぼえる
lesson-14bef09b = カードがめくれるのをよく見て。さいごの1まいは、前にも見たね。ペアはどこ？
lesson-87650ecf = そのカードも見たけど、ちがうカードだったよ。
lesson-7241de9a = いちばんはじめのカードを思い出そう。
lesson-39958363 = そろった！はずれても、見たカードをおぼえておけば役に立つよ。
lesson-aaa7a10a = カードがふえたよ。めくれるたびに、心の中で名前を言おう。それからペアをそろえよう。
lesson-a63203bf = おしい！ペアのカードは、そのすぐとなりだよ。
lesson-46982fdc = ペアのカードは、3番目にめくれたよ。
lesson-fe47508e = カードの名前と場所をことばにすると、おぼえやすいよ。
lesson-bf2d371f = こんどは、あちこちのカードがめくれるよ。場所をよく見て、ペアをそろえよう。
lesson-e0b4784c = ペアのカードは、いちばんはじめの1まい。上のだんにあったよ。
lesson-164d4816 = かどやへりは、いい目じるしになるよ。あのカードは、かどのとなりだったね。

lesson-c8cc1c7f = 新しいカードをめくろう
lesson-5c1636c8 = じょうずにえらぶ
lesson-095ce5f9 = この2まいは、はずれ。こんどは、まだ見ていないカードをめくろう。
lesson-f60c70e3 = それはもう見たから、新しいことはわからないよ。ほかのカードにしよう。
lesson-ed05401f = わかるペアがないときは、新しいカードをめくるのが、いちばんためになるよ。
lesson-10bb233a = このカードのペアは、まだ見ていないね。ペアかもしれないカードをめくろう。
lesson-8907a9fe = それはもう見たカードで、ペアじゃないよ。下のだんをためそう。
lesson-a747ea23 = ペアかもしれないのは、新しいカードだけ。はずれても、わかることがふえるよ。
lesson-058100aa = どのカードがめくれたか、おぼえておこう。それから、まだのカードをえらぼう。
lesson-c32eb5ad = そのカードは、もうめくれたよ。どのだんにも、新しいカードが2まいずつあるよ。
lesson-5feac339 = 新しいカードを1だんずつ、じゅんばんにめくると、おぼえやすいよ。

lesson-315539a6 = わかっているペア
lesson-79ec8398 = 2回はずれるのを見よう。その4まいのうち、2まいは同じだよ。両方めくろう。
lesson-ecb2f3c7 = そのカードのペアは、まだ見ていないよ。もうわかっているペアがあるはず。
lesson-7b99b2aa = さいしょのカードと、さいごのカードが同じだったよ。
lesson-5c048907 = はずれたら、「どちらかのカードを前に見たかな？」と考えよう。
lesson-0d552691 = かんにたよらなくていいよ。ペアのカードが2まいとも出てくるから、それを取ろう。
lesson-86796850 = 2番目のカードと、さいごのカードが同じだったよ。
lesson-0a73ba9d = ペアは、わすれないうちに取ろう。
lesson-8c2fe34a = ボードが大きくなっても、やり方は同じ。はずれたカードの中からペアを見つけて取ろう。
lesson-89bb64c2 = 1まいはまん中のだん、もう1まいは下のだんにあるよ。
lesson-6a5e900c = かんにたよらず、しっかりそろえたね。はずさずにつづけてそろえると、点数も上がるよ。

## The lessons of Numerical Tic-Tac-Toe

lesson-84b653d2 = 15を作ろう
lesson-ee333ca8 = 3つたすと15になるラインを仕上げよう。相手の数字を使ってもいいよ。
lesson-704693ac = マスは合っているよ！5と4で9だね。あといくつで15？
lesson-3d023758 = 上のだんを見よう。5と4に、いくつたすと15？
lesson-dd2fb9e4 = 5 + 4 + 6 = 15。ラインを仕上げた人の勝ちだよ。
lesson-ec823f2e = こんどは、きみがきすうだよ。15にできるラインをさがそう。
lesson-14916729 = マスは合っているよ！3と7で10だね。あといくつで15？
lesson-7f205f0c = 右の列を、たてに見てみよう。
lesson-506ed68f = 3 + 5 + 7 = 15。2つの数字をたして、いくつ足りないか考えよう。
lesson-f05ef6c8 = 9と6でもう15だけど、ラインには数字が3つひつようだよ。勝てるかな？
lesson-ac06e73b = マスは合っているけど、15をこえてしまうよ。たしてもふえない数字はどれ？
lesson-4830496e = 9と6のある、ななめを仕上げよう。
lesson-d6273d37 = 9 + 6 + 0 = 15。0もりっぱな数字だよ。

lesson-e09d7ba7 = よく考えて止めよう
lesson-32a781ff = 3と4は、あと8で15。相手は8を持っている。これが「リーチ」だよ。止めよう！
lesson-68c1f0e0 = 3と4のあるななめの、さいごのマスをうめよう。
lesson-0f20e3a9 = そのラインは15にならずにうまったから、もうだれもそこでは勝てないよ。
lesson-0e487b3a = 相手は、まん中に0をおけば勝ち。止めよう。でも、数字はよく考えてえらんでね。
lesson-54052a53 = マスは合っているけど、4と5は、あと6で15。相手は6を持っているよ。
lesson-64f7da6b = マスは合っているけど、4と9は、あと2で15。相手は2を持っているよ。
lesson-56052d54 = まん中におこう。きみの数字と、その上の4をたすといくつになるか、たしかめてね。
lesson-22683380 = 4と1を15にするには10がひつようだけど、そんな数字はないね。
lesson-0cf2fa75 = 相手ののこりは3と5。相手のリーチを見つけて、安全に止めよう。
lesson-7a1fef2d = マスは合っているけど、6と4は、あと5で15。相手は5を持っているよ。
lesson-b3441581 = マスは合っているけど、8と4は、あと3で15。相手は3を持っているよ。
lesson-719fd56c = まん中のだんの1と9は、あと5で15。そこを止めよう。
lesson-bce4972c = 0でよこを止めたね。0は小さすぎて、相手は右の列でも15を作れないよ。

lesson-f85e0f56 = 相手の数字を見よう
lesson-44d67461 = 相手ののこりは6と8。相手に15を作らせない手をえらぼう。
lesson-0ed6dbf5 = 上のだんの5と2は、あと8で15。相手は8を持っているよ！
lesson-30efaa52 = きみの数字が入るラインを、1つずつたしてみよう。6か8で15にならないかな？
lesson-4fb3de2a = おく前に、相手ののこりの数字をたしかめよう。
lesson-ec90cd4a = あいたマスは、どれも6と同じラインにある。相手ののこりは1・3・5。安全な数字をえらぼう。
lesson-4fa0eee4 = 4と6は、あと5で15。相手は5を持っているよ。
lesson-7197f694 = 8と6は、あと1で15。相手は1を持っているよ。
lesson-baf631fe = きみの数字と6をたしてみよう。相手はそこから15を作れるかな？
lesson-bd8accdc = そのラインにひつようなのは7か9だけど、どちらももう使われたね。使われた数字はこわくないよ。
lesson-b715dec0 = 相手ののこりは0・2・4。安全なマスは1つだけ。さがそう。
lesson-50bbd684 = それだと6とのラインができて、相手に仕上げられてしまう。ラインがうまるマスをさがそう。
lesson-9fb7935b = ななめがうまったから、相手はきみの数字と6を、いっしょに使えないよ。

lesson-ebee578c = 自分で仕上げられるラインを2つ作ろう。これを「ダブルリーチ」というよ。それから勝とう。
lesson-b44f6150 = マスは合っているよ！1とも3とも、うまく合う数字をさがそう。
lesson-d498b25a = 1とも3とも同じラインにあって、8とは同じラインにない、かどをさがそう。
lesson-9529f94f = 1と5はきみの9で、3と5はきみの7で15になる。相手は1つしか止められなかったね。
lesson-e4b4f212 = ダブルリーチを作ろう。2つのラインを仕上げる数字は、のこしておいてね。
lesson-1458f2cc = マスは合っているよ！1とも7とも、うまく合う数字をさがそう。
lesson-74b05b19 = 1とも7とも同じラインにある、へり（かどとかどの間）のマスをさがそう。
lesson-21251cf3 = 1と5はきみの9で、7と5はきみの3で15になる形だったね。
lesson-41d9c7bb = こんどは、きみがぐうすうだよ。相手の7と9を使って、ダブルリーチを作ろう。
lesson-497ccab6 = マスは合っているよ！7とも9ともうまく合って、4のとなりでも安全な数字をさがそう。
lesson-5e8e7347 = まん中は、7とも9とも同じラインにあるよ。とても小さい数字をためそう。
lesson-5e791e5b = 7と0はきみの8で、9と0はきみの6で15になる形だったね。
lesson-6bfb8169 = 相手ののこりは0・4・8で、ダブルリーチをねらっている。相手のほしいマスを取ろう。
lesson-bc0fef83 = 7とも3とも同じラインにある、あいたマスはどれ？
lesson-5a1a318b = まん中に8をおかれたら、0でも4でも勝たれる形になっていたよ。

lesson-f2f2a7f6 = 止めても負け
lesson-bf946624 = 相手ののこりは4・6・8。そのどれでも、安全には止められないリーチを作ろう。
lesson-4cd72940 = きみの1と同じラインに数字をおこう。そのラインを仕上げる数字は、のこしておいてね。
lesson-0ed20911 = 5と1は、きみの9で15になる。相手がどの数字で止めても、べつの15が作れたね。
lesson-cd62fdb9 = 相手ののこりは1と7。上のだんを止めながら、同じ手でリーチもかけよう。
lesson-83886d44 = 左上のかどに、左の列がリーチになる数字をおこう。
lesson-450a069b = 相手が左の列に1をおいても7をおいても、まん中のだんを仕上げられたね。
lesson-d5798009 = 相手はまん中のだんがリーチで、のこりは1と5。ぴったりの数字で止めよう。
lesson-fceaa32c = まん中に、相手の9を通るラインがリーチになる数字をおこう。
lesson-cb27d990 = 2と9は、きみの4で15になる。相手がどちらで止めても、上のだんを仕上げられたね。

lesson-0bd1aa95 = つぎつぎにリーチ
lesson-ed98e8f1 = リーチをかけて、相手に止めさせよう。それから、またリーチをかけよう。
lesson-09fc0c5f = 上のだんの、相手の5のとなりから始めよう。8はのこしておいてね。
lesson-f27b201e = 相手は止めてばかりで、自分の作戦を進めるひまがなかったね。
lesson-227a50d1 = まずリーチをかけて、相手がどこで止めることになるか見てみよう。
lesson-d4afb705 = 下のだんの、相手の7のとなりから始めよう。6はのこしておいてね。
lesson-fa7feeb6 = 止める場所はすぐにわかるから、その先まで考えられるよ。
lesson-b335a55e = 相手の9を使って、さいしょのリーチをかけよう。そのあとも、リーチをつづけよう。
lesson-10c8936d = 右の列の、相手の9のすぐ下から始めよう。6はのこしておいてね。
lesson-c223d5c0 = 3手の間、相手は一度も自由におけなかったね。

lesson-b771d87a = パスはできないよ。相手ののこりは5と7。どちらにも、安全な場所をのこさないようにしよう。
lesson-c39852c8 = マスは合っているけど、6と8はのこしておこう。勝つために使うよ。
lesson-32633889 = 左下のかどに4をおいて、相手がどうなるか見てみよう。
lesson-8fea7f3d = リーチはないのに、相手はどこにおいても、きみを助けてしまう。これを「ツークツワンク」というよ。
lesson-2c6bc8ba = 相手ののこりは5と7。相手のさいごの安全なマスを取ってから、勝とう。
lesson-4e848a3c = いちばんいらない数字で、右の列をうめよう。
lesson-6938d86f = 相手が5や7をどこにおいても、きみの6か8で15が作れたね。
lesson-3f6b9653 = 相手ののこりは7と9。リーチはかけずに、相手の安全な手をなくそう。
lesson-efe82623 = マスは合っているけど、相手の数字は大きいよ。15を作るために、小さい数字をのこそう。
lesson-49b01992 = いちばんいらない数字で、上のだんをうめよう。
lesson-10553b1b = 相手の数字が大きいから、ラインを仕上げるために、小さい数字をのこしたんだね。

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = 3つならべよう
lesson-7f54f3e5 = 3つならべたら勝ち。もう2つあるね。3つ目をおこう！
lesson-32246a50 = 上のだんを仕上げよう。
lesson-33dfa75b = よこに3つ。きみの勝ち！
lesson-351a2a67 = ラインは、かどからかどへ、ななめでもいいよ。きみのななめを仕上げよう。
lesson-2c6f5559 = きみの2つのかどの間を見よう。
lesson-641c6f9c = さいごのマークは、ラインのまん中においてもいいんだ。
lesson-20851b4e = 相手が勝ちそうだ。でも今はきみの番。まず自分のラインをさがそう。
lesson-5f1e6a7d = 左の列を、たてに見てみよう。

lesson-f79ffd50 = 相手は、あと1つで勝ち。これを「リーチ」というよ。止めよう！
lesson-5c0f3d51 = 相手は、上のだんに2つならべているよ。3つ目のマスを取ろう。
lesson-f4554a5d = 相手はつぎに、どこで勝てるかな？先にそこを取ろう。
lesson-7f26c110 = きみは2つになるけど、相手が先に3つならべてしまうよ。
lesson-e9f8a950 = 相手のななめを、右上のかどから下へたどってみよう。
lesson-28eca851 = ななめを止めて、自分のリーチもできたね。
lesson-c12875e9 = 相手のマークは、はなれていてもあぶないよ。リーチをさがそう。
lesson-6edb4338 = 相手の2つのかどの間を見よう。

lesson-41e741cd = 1つのマークでリーチを2つ作ることを「ダブルリーチ」というよ。見つけて勝とう。
lesson-7bb13c46 = それだとリーチは1つだけ。止められてしまうよ。
lesson-5213443f = あいている、さいごのかどを見よう。同じラインにある、きみのマークはどれ？
lesson-41961ad6 = 左の列とななめのリーチ。相手は1つしか止められなかったね。
lesson-88c4cdb7 = ダブルリーチの作り方が2つあるよ。どちらかを見つけて勝とう。
lesson-5410eeaf = 左の列を見よう。あいたマスは、どちらもきみのラインが2本通っているよ。
lesson-824f023e = ダブルリーチには、相手のマークがないラインが2本ひつようだよ。
lesson-168ef655 = 止める手が、ダブルリーチになることもあるよ。相手のラインを止めて、勝とう。
lesson-2efbe4f4 = 相手は、下のだんに2つならべているよ。
lesson-bc0451f1 = 1つのマークで、相手のよこを止めて、リーチも2つ作れたね。
lesson-4ee94f19 = 相手はまだリーチじゃないけど、ダブルリーチをねらっているよ。安全な手をえらぼう。
lesson-5d445c49 = へり（かどとかどの間）におくと、ダブルリーチを作られるよ。かどをためそう。
lesson-2328fd27 = こんどは相手が止める番。その手は、ダブルリーチにならないよ。

lesson-10ceb63e = 相手はかどで止めて、そこからせめてくるよ。
lesson-8c5f84cc = 相手のかどがななめをふさいでいるから、それはリーチにならないよ。
lesson-26bb9d06 = かどを取ろう。相手が止めたら、さいごのかどを取ろう。
lesson-58cdada0 = 先を読もう。リーチをかけて、相手が止める場所を考えて、ダブルリーチをさがそう。
lesson-56f84a92 = 相手はまん中で止めて、こんどはきみが止めることになるよ。
lesson-9412a670 = まん中か、左の列をためそう。
lesson-9e47cc8c = 相手のおく場所がわかっていたから、つぎの手まで考えられたね。
lesson-8c12a41f = 相手は、あいたかどのどちらでもダブルリーチになる。どちらにもおかせないリーチをかけよう。
lesson-82a9dca2 = 相手はさいごのかどで止めるしかなくて、それがダブルリーチになってしまうよ。
lesson-616c2002 = 相手がへり（かどとかどの間）で止めるしかないリーチをかけよう。
lesson-461911b7 = 相手はへりで止めるしかないから、ダブルリーチを作るひまがないね。

lesson-43219fff = 後手のとき
lesson-302094d2 = 相手がまん中を取ったよ。かどと、へり（かどとかどの間）。安全なのは、どちらかだけ。
lesson-50329580 = へりにおくと、ダブルリーチをふせげなくなるよ。かどをためそう。
lesson-dcff5308 = かどを通るラインは3本。へりは2本だけだよ。
lesson-ee951902 = 相手は、かどから始めたよ。安全なマスは1つだけ。
lesson-947366b6 = 反対のかどは安全そうだけど、べつのかどを取られて、そのあとダブルリーチにされるよ。
lesson-ef3533fc = ラインがいちばん多く通るマスを取ろう。
lesson-cab94345 = まん中を通るラインは4本。相手がかどから始めたら、かならずまん中を取ろう。
lesson-1f04b0c8 = 相手は、へりから始めたよ。安全な手をさがそう。
lesson-ed17d97b = 相手のマークと、同じだんか同じ列のマスをえらぼう。
lesson-7f764349 = 相手の2本のラインのうち、1本をふさいだね。ていねいに進めれば引き分けだよ。

lesson-5d8abaa1 = 9つのボードで勝負
lesson-e4fcfaa6 = スーパー
lesson-ae667cb5 = 光っているボードにおくよ。おいたマスで、相手のつぎのボードが決まる。相手を右上へ送ろう。
lesson-e2a7e30d = 光っているボードの、右上のマスにおこう。
lesson-4e0519e5 = 右上のマスにおくと、相手を右上のボードへ送れるよ。
lesson-d2def50c = 3つならべると、小さいボードを取れるよ。光っているボードを取ろう。
lesson-408730b8 = そのボードの上のだんに、きみのマークが2つあるよ。
lesson-50265669 = そのボードは、きみのもの。もうだれもそこにはおけないよ。
lesson-27aead00 = もう取られたボードへ送られたから、どこにおいてもいいよ。相手を右下へ送ろう。
lesson-f133fa8d = のこりのボードをどれかえらんで、その右下のマスにおこう。
lesson-f98356bc = 取られたボードへ送られた人は、どこにでもおけるよ。そこへ送る前に、よく考えよう。
lesson-4439c7ee = 小さいボードを3つならべたら、ゲームの勝ち。もう2つあるね。3つ目を取ろう！
lesson-dcfc40e5 = 光っているボードで、きみのななめを仕上げよう。
lesson-a62daeb8 = かどからかどへ、ボードが3つ。じゅんびの画面で「スーパー」をえらんで、遊んでみよう！
