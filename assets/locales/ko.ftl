### Korean. Model-made, and not reviewed by a native speaker.
# Polite 해요체. No particle that changes with the last sound (이/가, 은/는, 을/를, 과/와, 으로/로) follows a variable.
# Connect Four 사목, Tic-Tac-Toe 틱택토, Ultimate 얼티밋, Numerical 숫자 틱택토, Memory 짝 맞추기; player 선수, you 나, they 상대
# board 판, disc 돌, mark 표시, cell 칸, line 줄, column 열, row 행 (Connect Four's rows, counted from the bottom: 층)
# corner 구석, edge cell 변, move 수, position 배치, deal 카드 배치, variant 종류, value 평가, par 기준
# threat 위협, odd/even threat 홀수/짝수 위협, stacked threats 겹친 위협, forcing run 연속 위협, open three 열린 3, fork 포크
# hint 힌트, review 복기, reverse 무르기, puzzle 퍼즐, lesson 레슨, run 연속 도전, rating 실력 점수
# deck 카드 묶음, room 방, seat 자리, History 기록, record 최고 기록, move log 수순, profile 프로필

## Language

language-name = 한국어
language-direction = ltr
language-plurals = other
language-title = 언어
language-of-system = 기기 언어와 같게
language-loading = { $name } 불러오는 중…
language-not-loaded = 언어({ $name })를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
help-lang = 문장에 쓸 언어 [기본값: 터미널에서는 시스템 언어, 파이프에서는 영어]
bad-language = 쓸 수 있는 언어: { $codes }

## Matches between programs

help-bot = 봇이 되어, 표준 입력의 `show --json` 객체마다 수 하나로 답해요
help-bot-level = 수를 고를 레벨
help-move-time = 봇이 한 수에 쓸 수 있는 시간
help-swap = 번갈아 가며 먼저 시작해요
help-save = 각 게임을 이 폴더에 파일로 저장해요
bad-contestant = { $player }: bot:COMMAND도 레벨도 아니에요. 레벨은 1~12 또는 { $levels } 중 하나예요
bad-bot-command = bot: 뒤에는 명령을 쓰고, 따옴표는 모두 닫아야 해요
bad-move-time = 한 수의 시간은 10이나 0.5처럼 0보다 큰 초 단위 숫자예요
match-player =
    { $name }({ $place ->
        [1] 첫째
       *[2] 둘째
    })
match-forfeit = { $number }번째 게임: { $player } 몰수패: { $cause }
match-stuck = { $number }번째 게임은 무승부로 쳐요: { $moves }수 동안 짝을 찾지 못했어요
match-bot-says =
    { $place ->
        [1] 첫째
       *[2] 둘째
    } 봇: { $line }
match-file-exists = 이미 있어요. --save에 다른 폴더를 지정하세요
match-rating = 실력 점수 차이: { $difference } ± { $error } (첫째에서 둘째를 뺀 Elo 점수, 95% 구간)
bot-cannot-start = { $program } 실행에 실패했어요: { $cause }
bot-not-a-move = 수가 아닌 답을 했어요: { $line }
bot-illegal = 규칙에 어긋나는 답을 했어요: { $line }. { $cause }
bot-exited = 종료됐어요({ $status })
bot-closed = 표준 출력을 닫았어요
bot-flooded = 수 하나만 보내야 하는데 표준 출력에 { $bytes }바이트 넘게 쏟아냈어요
bot-silent = { $seconds }초 안에 두지 않아 시간이 다 됐어요. 수는 줄 바꿈으로 끝내고 플러시해야 해요
bot-lines-left-out = ({ $count }줄 생략)
bot-bad-line = { $line }번째 줄: { $cause }
bot-bad-object = `show --json` 객체가 아니에요: { $cause }
bot-bad-cards = board, legal, played, seen이 variant와 맞지 않아요
bot-no-move = 둘 수 있는 수가 없어요

## The boards

picture-name =
    { $picture ->
        [dog] 개
        [cat] 고양이
        [rabbit] 토끼
        [fox] 여우
        [panda] 판다
        [koala] 코알라
        [lion] 사자
        [pig] 돼지
        [frog] 개구리
        [monkey] 원숭이
        [penguin] 펭귄
        [owl] 부엉이
        [duck] 오리
        [bee] 꿀벌
        [butterfly] 나비
        [snail] 달팽이
        [ladybird] 무당벌레
        [turtle] 거북
        [snake] 뱀
        [octopus] 문어
        [crab] 게
        [fish] 물고기
        [whale] 고래
        [elephant] 코끼리
        [giraffe] 기린
        [zebra] 얼룩말
        [camel] 낙타
        [hedgehog] 고슴도치
        [flamingo] 홍학
        [unicorn] 유니콘
        [dinosaur] 공룡
        [rooster] 수탉
        [bat] 박쥐
        [peacock] 공작
        [balloon] 풍선
        [rainbow] 무지개
        [star] 별
        [sunflower] 해바라기
        [mushroom] 버섯
        [apple] 사과
        [banana] 바나나
        [watermelon] 수박
        [ice-cream] 아이스크림
        [present] 선물
        [train] 기차
        [boat] 돛단배
        [house] 집
        [drum] 북
        [kite] 연
        [football] 축구공
        [top-hat] 신사 모자
        [crown] 왕관
        [key] 열쇠
        [bell] 종
        [clock] 시계
        [hourglass] 모래시계
        [candle] 양초
        [books] 책
        [violin] 바이올린
        [trumpet] 트럼펫
        [piano] 피아노
        [die] 주사위
        [pawn] 체스 말
        [compass] 나침반
        [anchor] 닻
        [telescope] 망원경
        [globe] 지구본
        [teapot] 찻주전자
        [cup] 컵
        [cake] 케이크
        [croissant] 크루아상
        [pretzel] 프레첼
        [cheese] 치즈
        [grapes] 포도
        [cherries] 체리
        [lemon] 레몬
        [pear] 배
        [strawberry] 딸기
        [pineapple] 파인애플
        [carrot] 당근
        [corn] 옥수수
        [rose] 장미
        [tulip] 튤립
        [clover] 클로버
        [maple-leaf] 단풍잎
        [fir-tree] 전나무
        [cactus] 선인장
        [horse] 말
        [deer] 사슴
        [parrot] 앵무새
        [squirrel] 다람쥐
        [castle] 성
        [umbrella] 우산
        [glasses] 안경
        [boot] 부츠
        [scissors] 가위
        [palette] 팔레트
        [trophy] 트로피
        [gem] 보석
        [bicycle] 자전거
        [rocket] 로켓
        [flying-saucer] 비행접시
        [planet] 행성
        [moon] 달
        [sun] 해
        [comet] 혜성
        [satellite] 인공위성
        [alien] 외계인
        [robot] 로봇
        [ghost] 유령
        [pumpkin] 호박
        [dragon] 용
        [shark] 상어
        [lightning] 번개
        [fire] 불
        [snowflake] 눈송이
        [drop] 물방울
        [tornado] 회오리바람
        [palm-tree] 야자나무
        [heart] 하트
        [crystal-ball] 수정 구슬
        [magnet] 자석
        [bulb] 전구
        [battery] 건전지
        [test-tube] 시험관
        [disc] 디스크
        [television] 텔레비전
        [joystick] 조이스틱
        [guitar] 기타
        [saxophone] 색소폰
        [target] 과녁
        [bowling] 볼링
        [basketball] 농구공
        [skateboard] 스케이트보드
        [roller-skate] 롤러스케이트
        [car] 자동차
        [helicopter] 헬리콥터
        [aeroplane] 비행기
        [tractor] 트랙터
        [traffic-light] 신호등
        [big-wheel] 관람차
        [pizza] 피자
        [burger] 햄버거
        [fries] 감자튀김
        [doughnut] 도넛
        [lollipop] 막대 사탕
        [puzzle-piece] 퍼즐 조각
        [medal] 메달
        [padlock] 자물쇠
       *[other] { $picture }
    }
connect-four-drop-title = 돌을 넣어요
connect-four-drop-lesson = 번갈아 열을 골라요. 돌은 가장 낮은 빈칸에 떨어져요. 설정에서 ‘칸 고르기’를 쓰면 그 칸을 직접 골라요.
connect-four-line-title = 넷을 이으면 이겨요
connect-four-line-lesson = 가로, 세로, 대각선 모두 돼요. 아무도 잇지 못하고 판이 꽉 차면 비겨요.
connect-four-ends-title = 열린 양 끝을 조심해요
connect-four-ends-lesson = 셋이 이어지고 양 끝이 비어 있으면 막을 수 없어요. 아직 둘일 때 막으세요.
connect-four-keys = 열 번호를 누르면 그 열에 돌이 떨어져요.
memory-turn-title = 카드 두 장을 뒤집어요
memory-turn-lesson = 서로 다르면 다시 덮여요. 어디 있는지 기억하세요! 카드 한 장을 뒤집는 게 한 수예요.
memory-pairs-title = 짝을 찾아요
memory-pairs-lesson = 짝을 맞추면 10점이에요. 틀리지 않고 또 맞추면 20점, 30점으로 늘어나요. ‘무르기’나 ‘힌트’를 쓰면 최고 기록에 오르지 않아요.
memory-clear-title = 카드를 모두 맞춰요
memory-clear-lesson = 혼자 할 때는 되도록 적은 수로 끝내요. 둘이 할 때는 짝을 맞추면 한 번 더 하고, 짝이 많은 쪽이 이겨요.
memory-keys = 두 장이 다시 덮일 때까지 기다리지 않아도 돼요. 바로 다음 카드를 뒤집으세요.
numerical-sides-title = 홀수 대 짝수
numerical-sides-lesson = 홀수가 먼저 1, 3, 5, 7, 9 중 하나를 놓아요. 짝수는 0, 2, 4, 6, 8을 놓아요. 숫자는 한 번씩만 써요. 칸과 숫자 중 아무거나 먼저 골라요.
numerical-fifteen-title = 15를 만들면 이겨요
numerical-fifteen-lesson = 한 줄의 마지막 칸을 채워 합이 15가 되게 하세요. 다른 두 숫자는 누가 놓았든 상관없어요.
numerical-three-title = 숫자 세 개가 필요해요
numerical-three-lesson = 6과 9만으로는 안 되고, 0으로 줄을 채워야 이겨요. 설정에 있는 ‘클래식’ 게임에는 0이 없어요.
numerical-keys = 숫자를 입력하면 고른 칸에 놓여요.
tic-tac-toe-mark-title = 칸에 표시해요
tic-tac-toe-mark-lesson = X가 먼저 해요. 번갈아 빈칸에 자기 표시를 놓아요.
tic-tac-toe-line-title = 셋을 이으면 이겨요
tic-tac-toe-line-lesson = 가로, 세로, 대각선 모두 돼요. 아무도 잇지 못하고 판이 꽉 차면 비겨요.
tic-tac-toe-threats-title = 위협을 두 개 만들어요
tic-tac-toe-threats-lesson = 여기서 X는 두 곳에서 이길 수 있고, O는 하나만 막을 수 있어요. 컴퓨터와는 연속 대결을 하고, 판은 저절로 비워져요.
tic-tac-toe-keys = 내 글자인 X나 O를 입력하면 고른 칸에 표시돼요.
cell-label = { $row }행 { $column }열: { $content }
digit-suggested = { $digit } 추천
cell-suggested = 추천
digit-value = { $digit }: { $value }
cell-empty = 빈칸
cell-first-disc = 선수 1
cell-second-disc = 선수 2
prompt-lowest-cell = 열에서 가장 낮은 빈칸을 고르세요.
prompt-column = 열을 고르세요.
card-face-down = 덮인 카드
card-matched = { $card }, 짝 맞춤
prompt-second-card = 이제 짝을 찾으세요.
prompt-first-card = 카드를 뒤집으세요.
cell-picked = 빈칸, 선택됨
digit-awaited = ?
prompt-cell-for-digit = 이제 놓을 칸을 고르세요.
prompt-odd-digit = 이제 홀수를 고르세요.
prompt-even-digit = 이제 짝수를 고르세요.
prompt-odd-move = 칸과 홀수를 고르세요.
prompt-even-move = 칸과 짝수를 고르세요.
tray-digit = 숫자 { $digit }
tray-digit-used = 숫자 { $digit }, 이미 씀
prompt-free-cell = 빈칸을 고르세요.

## The coach

verdict-best = 최선의 수
verdict-longest = 가장 긴 버티기
verdict-no-defence = 막을 수 없음
verdict-slower = 느린 승리
verdict-playable = 괜찮은 수
verdict-inaccuracy = 아쉬운 수
verdict-mistake = 실수
verdict-blunder = 큰 실수
no-defence = { $move }: { $value }. 어디에 둬도 마찬가지예요.
longer-defence = 더 좋은 수: { $move } — { $moves }수를 버텨요.
fault-leaves-digit = { $move }: 상대가 숫자 { $digit } 하나로 15를 만들 수 있어요.
fault-centre = { $move }: 지나가는 줄이 가운데보다 적어요.
fault-allows =
    { $idea ->
        [missed-block] { $move }: 줄을 막지 않아서 바로 져요.
        [under-threat] { $move }: 상대가 이기는 칸 바로 밑에 두는 수예요.
        [spoilt-threat] { $move }: 자기 위협을 망쳐서, 이제 상대가 막을 수 있어요.
        [open-three] { $move }: 상대가 열린 3을 만들 수 있어요.
        [two-threats] { $move }: 상대가 위협 두 개를 한꺼번에 만들 수 있어요.
        [stacked-threats] { $move }: 상대가 위협 두 개를 위아래로 겹칠 수 있어요.
        [odd-threat] { $move }: 홀수 층의 위협 때문에 안전한 수가 바닥나요.
        [even-threat] { $move }: 짝수 층의 위협 때문에 안전한 수가 바닥나요.
        [unsafe-block] { $move }: 어떤 숫자로도 안전하게 못 막는 위협을 당해요.
       *[zugzwang] { $move }: 상대가 잘 받으면 안전한 수가 남지 않아요.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move }: 열린 3에 당해 { $moves }수 만에 져요.
        [two-threats] { $move }: 동시에 오는 두 위협에 { $moves }수 만에 져요.
        [stacked-threats] { $move }: 겹친 위협에 당해 { $moves }수 만에 져요.
        [forcing-run] { $move }: 연속 위협에 당해 { $moves }수 만에 져요.
        [odd-threat] { $move }: 홀수 위협 때문에 안전한 수가 바닥나 { $moves }수 만에 져요.
        [even-threat] { $move }: 짝수 위협 때문에 안전한 수가 바닥나 { $moves }수 만에 져요.
        [unsafe-block] { $move }: 안전하게 못 막는 위협에 { $moves }수 만에 져요.
       *[zugzwang] { $move }: 안전한 수가 바닥나 { $moves }수 만에 져요.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move }: 바로 이기는 줄을 놓쳤어요.
        [open-three] { $move }: 열린 3으로 { $moves }수 만에 이길 기회를 놓쳤어요.
        [two-threats] { $move }: 동시에 두 곳을 위협해 { $moves }수 만에 이길 기회를 놓쳤어요.
        [stacked-threats] { $move }: 겹친 위협으로 { $moves }수 만에 이길 기회를 놓쳤어요.
        [forcing-run] { $move }: 연속 위협으로 { $moves }수 만에 이길 기회를 놓쳤어요.
        [odd-threat] { $move }: 홀수 위협을 두고 기다려 { $moves }수 만에 이길 기회를 놓쳤어요.
        [even-threat] { $move }: 짝수 위협을 두고 기다려 { $moves }수 만에 이길 기회를 놓쳤어요.
        [unsafe-block] { $move }: 안전하게 못 막는 위협으로 { $moves }수 만에 이길 기회를 놓쳤어요.
       *[zugzwang] { $move }: 상대의 안전한 수를 없애 { $moves }수 만에 이길 기회를 놓쳤어요.
    }
idea-title =
    { $idea ->
        [win-in-one] 한 수에 이기기
        [missed-block] 막을 곳 놓치기
        [under-threat] 위협 밑에 두기
        [leaves-digit] 숫자 남겨 주기
        [open-three] 열린 3
        [two-threats] 동시에 두 위협
        [stacked-threats] 겹친 위협
        [forcing-run] 연속 위협
        [spoilt-threat] 망친 위협
        [odd-threat] 홀수 위협
        [even-threat] 짝수 위협
        [unsafe-block] 막아도 지는 위협
        [centre] 가운데
       *[zugzwang] 안전한 수 없음
    }
value-wins = 승리
value-loses = 패배
value-wins-brief = 승
value-loses-brief = 패
value-estimate = 약 { $percent }%
value-estimate-in-full = 예상 점수는 { $percent }%예요
value-estimate-brief = ~{ $percent }
verdict-looks-best = 아마 최선
verdict-looks-playable = 아마 괜찮은 수
verdict-likely-inaccuracy = 아마 아쉬운 수
verdict-likely-mistake = 아마 실수
verdict-likely-blunder = 아마 큰 실수
likely-better-move = 더 좋아 보이는 수: { $move } — { $value }.
accuracy-estimate = 정확도 약 { $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = { $name }의 예상 정확도: { $percent }%
moment-likely = { $number }번째 수가 가장 중요했던 것 같아요.
moment-none-found = 승부를 가른 한 수는 없는 것 같아요.

## Decks

deck-caption = 카드 내용
deck-choose = 카드 고르기: { $name }
decks-title = 카드 고르기
decks-pictures = 그림
decks-sums = 덧셈
decks-times = 곱셈구구
decks-own = 내 카드 묶음
decks-own-advice = 카드에 원하는 낱말이나 계산식을 넣어 보세요. 입력하거나, 붙여넣거나, 스프레드시트를 열면 돼요.
decks-new = 새 묶음
decks-letters = 알파벳
decks-picture-set =
    { $set ->
        [0] 동물
        [1] 보물
       *[2] 우주
    }
deck-built-in =
    { $deck ->
        [sums10] 10까지 덧셈
        [sums20] 20까지 덧셈
        [sums100] 100까지 덧셈
        [times5] 5단까지 곱셈구구
        [times10] 10단까지 곱셈구구
        [times12] 12단까지 곱셈구구
       *[own] 내 카드 묶음
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] 10까지
        [sums20] 20까지
        [sums100] 100까지
        [times5] 5단까지
        [times10] 10단까지
       *[times12] 12단까지
    }
deck-untitled = 나의 묶음
deck-pairs = { $count }쌍
deck-deals = 이 묶음으로는 카드를 { $cards }장까지 깔 수 있어요.
deck-more = { $title } 공유 또는 바꾸기
deck-prompt = 이제 ‘{ $card }’의 짝을 찾으세요.
deck-edit = 편집
deck-export = 내보내기
deck-copy-link = 링크 복사
deck-link-advice = 링크를 연 사람은 이 묶음으로 게임하고, 묶음도 갖게 돼요.
deck-qr = 카드 묶음 링크의 QR 코드
deck-no-qr = 이 묶음은 글자가 너무 많아 QR 코드에 담을 수 없어요. 링크를 공유하세요.
deck-deleted = 카드 묶음을 삭제했어요.
deck-edit-title = 묶음 편집
deck-name-field = 묶음 이름
deck-card-field = 카드
deck-answer-field = 답
deck-add = 짝 추가
deck-change = 짝 바꾸기
deck-open-file = 파일 열기
deck-import-advice = 아래에 짝을 하나씩 입력하거나, 스프레드시트에서 두 열을 가져오세요.
deck-header = 첫 행은 머리글
deck-pair = { $card }, 답은 { $answer }
deck-row = { $row }행: { $pair }
deck-remove = { $row }행 지우기
deck-unsaved = 이 묶음은 저장되지 않았어요. 그냥 나가려면 한 번 더 닫으세요.
deck-refused = 아직 이 묶음을 저장할 수 없어요: { $cause }.
deck-header-guessed = { $row }행을 머리글로 봤어요. 그 행도 카드라면 --header no를 붙이세요.
deck-code-page = UTF-8 파일이 아니라서 서유럽어로 읽었어요. 글자가 깨져 보이면 ‘CSV UTF-8’로 저장하세요.
deck-title-row = { $row }행에는 답이 없어서 제목으로 봤어요: { $line }.
deck-no-pairs = 칸이 두 개인 행이 없어요. 묶음에는 카드와 답, 두 열이 있어야 해요
deck-third-cell = { $row }행에 셋째 칸({ $cell })이 있어요. 묶음은 두 열이고, 쉼표가 든 카드는 따옴표로 감싸야 해요
deck-too-few = 묶음에는 적어도 2쌍이 있어야 해요
deck-too-many = { $row }행에서 한도를 넘어요. 모두 { $count }쌍인데 묶음에는 { $most }쌍까지 들어가요
deck-empty-card = { $row }행에 카드와 답이 모두 있어야 해요
deck-long-card = { $row }행의 카드는 { $count }자인데, 카드에는 { $most }자까지 들어가요
deck-control-character = { $row }행에 제어 문자가 있어요
deck-too-much-text = { $row }행에서 글이 묶음의 한도인 { $most }바이트를 넘어요
deck-bad-title = 이름은 { $most }자 이하의 일반 글자여야 해요
deck-tangled = 카드와 답이 서로 얽혀 있어서 짝 없는 카드가 남을 수 있어요
deck-too-small = 이 묶음으로는 카드를 { $cards }장까지만 깔 수 있어요
decks-full = 묶음이 벌써 { $most }개 있어요. 먼저 하나를 삭제하세요

## Play a friend

friend-title = 친구와 하기
friend-new-game = 새 게임
friend-game = 게임
friend-who-starts = 먼저 할 사람
friend-clock = 시계
friend-no-clock = 없음
friend-minutes = { $minutes }분
friend-join = 참가
friend-open = 방 만들기
friend-host = 여기서 열기
friend-by-links = 링크로 하기
friend-host-advice = 서버가 없어도 이 컴퓨터가 같은 네트워크의 사람들에게 게임을 열어 줄 수 있어요. Parlor를 닫을 때까지 포트 하나가 열려요.
friend-links-advice = 서버가 없어도 한 수마다 링크를 보내며 게임할 수 있어요.
friend-bad-link = 방 링크의 일부가 빠져 있어요.
friend-cannot-host-title = 열 수 없어요
friend-cannot-host = Parlor에 문제가 생겼어요: { $cause }.
join-title = 친구 방에 참가
join-field = 코드 또는 링크
join-advice = 친구가 불러 주는 코드를 입력하거나 친구의 링크를 붙여넣으세요.
join-refused = 코드는 BCDF-2345처럼 알파벳과 숫자 여덟 자예요.
join-needs-server = 코드를 쓰려면 서버가 필요한데 설정된 서버가 없어요. 링크 전체를 쓰세요.
server-title = 서버
server-none = 없음
server-field = 주소
server-advice = 내 방이 만들어지는 곳이에요. 비워 두면 기본 서버가 있을 때 그 서버를 써요.
server-refused = 주소는 이렇게 써요: https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● 내 차례
room-title = 방 { $code }
room-connecting-title = 연결 중
room-no-server-title = 서버 없음
room-may-be-static = 이 주소에는 서버가 없을지도 몰라요.
room-shut-title = 참가할 수 없어요
room-reconnecting = 연결이 끊겼어요. 게임은 그대로 있어요. 다시 연결 중…
room-watchers = { $count }명 구경 중
room-seat-free = 아직 안 옴
room-away = 자리 비움
room-clock-and = { $clock } · { $standing }
room-no-result = 결과 없음
room-you-resigned = 기권했어요.
room-your-time = 내 시간이 다 됐어요.
room-in-history = 이 게임은 ‘기록’에 있어요.
room-awaiting-guest = 친구가 오기를 기다려요.
room-awaiting-move = 상대가 두기를 기다려요.
room-friend-away = 친구가 자리를 비웠어요. 게임은 그대로 있어요.
room-invite = 초대
room-react = 반응
room-hide-reactions = 반응 숨기기
room-takeback = 무르기
room-end = 끝내기
room-leave = 나가기
room-rematch = 재대결
room-accept = 수락
room-decline = 거절
room-withdraw = 요청 취소
invite-advice = 친구에게 링크를 보내거나 이걸 스캔하게 하세요.
invite-watchers = 링크가 있는 다른 사람은 구경할 수 있어요.
invite-copy = 링크 복사
end-later = 잠시 나가기
end-later-clock = 시계는 계속 가요
end-later-detail = ‘이어 하기’에 남아요
end-abandon = 결과 없이 끝내기
end-abandon-detail = 아무도 안 져요
end-resign = 기권
end-resign-detail = 친구가 이겨요

## The games and their rules

game-title =
    { $game ->
        [connect-four] 사목
        [tic-tac-toe] 틱택토
        [numerical] 숫자 틱택토
        [memory] 짝 맞추기
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] 사목
        [tic-tac-toe] 틱택토
        [numerical] 숫자 틱택토
        [memory] 짝 맞추기
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] 돌 네 개를 한 줄로
        [tic-tac-toe] 표시 세 개를 한 줄로
        [numerical] 한 줄의 합을 15로
       *[memory] 짝을 모두 찾아요
    }
move-notation =
    { $game ->
        [numerical] 칸과 숫자 하나(예: b2=5)
       *[other] 열 글자와 행 번호(예: b2)
    }
column-notation = 1부터 { $columns }까지의 열 번호
board-name =
    { $board ->
        [ultimate] 얼티밋
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $board } { $game }
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] 홀수
        [even] 짝수
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] 무작위
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [perfect] 완벽
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] 선수 1
       *[2] 선수 2
    }
computer = 컴퓨터
numbered-computer =
    { $number ->
        [1] 컴퓨터 1
       *[2] 컴퓨터 2
    }
friend = 친구
row-and-column = { $row }행 { $column }열
refused-game-over = 게임이 끝났어요.
refused-not-your-turn = 아직 내 차례가 아니에요.
refused-friends-turn = 친구 차례예요. 친구에게 링크를 보내세요.
refused-off-board = 판 바깥이에요. 판은 { $rows }행 { $columns }열이에요.
refused-taken = 그 칸은 이미 찼어요.
refused-column-full = 그 열은 꽉 찼어요.
refused-floating = 돌은 떠 있을 수 없어요. 가장 낮은 빈칸을 고르세요.
refused-wrong-letter = 지금은 { $letter }만 놓을 수 있어요.
refused-needless-digit = 이 게임에서는 숫자를 놓지 않아요.
refused-no-digit = 그 수에는 숫자 하나가 필요해요.
refused-not-odd = 홀수 쪽은 홀수만 놓아요.
refused-not-even = 짝수 쪽은 짝수만 놓아요.
refused-digit-used = { $digit }: 이미 쓴 숫자예요.
refused-no-zero = 클래식 게임에는 0이 없어요.
refused-face-up = 이미 앞면이 보이는 카드예요.
refused-matched = 이미 짝을 맞춘 카드예요.
refused-sent-elsewhere =
    { $board ->
        [1] 왼쪽 위 판에 두세요.
        [2] 가운데 위 판에 두세요.
        [3] 오른쪽 위 판에 두세요.
        [4] 왼쪽 가운데 판에 두세요.
        [5] 한가운데 판에 두세요.
        [6] 오른쪽 가운데 판에 두세요.
        [7] 왼쪽 아래 판에 두세요.
        [8] 가운데 아래 판에 두세요.
       *[9] 오른쪽 아래 판에 두세요.
    }
refused-board-closed = 그 작은 판은 이미 승부가 났어요.
refused-no-card = 거기에는 카드가 없어요.
setup-wrong-size = 판은 { $columns }칸씩 { $rows }행이어야 해요
setup-needs-two = 이 게임은 둘이 해야 해요
setup-counts = 나올 수 없는 개수예요. 양쪽 말이 { $first }개와 { $second }개로, 두 개 이상 차이 나요
setup-wrong-mover = 둘 차례인 쪽의 말이 상대보다 많아요
setup-two-winners = 양쪽 다 줄을 완성해서 이긴 쪽이 둘이에요
setup-floating = 빈칸 위에 떠 있는 돌이 있어요
setup-digit-twice = 같은 숫자({ $digit })가 두 번 쓰였어요
setup-zero = 클래식 게임에는 0이 없어요
setup-even-ahead = 언제나 홀수가 먼저 하는데 짝수가 더 많이 뒀어요
setup-card-count = 짝 맞추기의 카드 수는 4~100 사이의 짝수여야 하는데 { $cards }장이에요
setup-unpaired = 짝이 없는 카드가 있어요
setup-gap = 마지막 카드 앞에 빈자리가 있어요
bad-move = { $number }번째 수({ $name }): { $cause }
bad-reversed-move = 무른 { $number }번째 수({ $name }): { $cause }
a-move-is = 수는 { $notation } 형식으로 써요
whose-turn = { $name } 차례
wins = { $name } 승리!
tie = 비겼어요!
log-valid = { $name }: { $row },{ $column }에 뒀어요. 올바른 수예요.
log-not-valid = { $name }: { $row },{ $column }에 뒀어요. 둘 수 없는 수예요. { $name }, 다시 고르세요.
log-reversed = 수를 물렀어요. 다시 { $name } 차례예요.
log-redone = 수를 다시 뒀어요.
log-digit = 숫자{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = 짝이 맞아요!
cards-differ = 짝이 아니에요.
wins-in = { $moves }수 만에 승리
loses-in = { $moves }수 만에 패배
draws = 무승부
wins-in-moves = { $moves }수 만에 이겨요
loses-in-moves = { $moves }수 만에 져요
holds-a-draw = 무승부를 지켜요
brief-win = 승{ $moves }
brief-loss = 패{ $moves }
brief-draw = =
brief-legend = 승3은 3수 만에 승리, 패3은 3수 만에 패배, =는 무승부.
move-digit = { $row },{ $column } 칸에 { $digit }
move-column = { $column }열
move-cell = { $row },{ $column } 칸
move-does = { $move }: { $effect }.
move-does-and = { $move }: { $effect }({ $value }).
better-move = 더 좋은 수: { $move } — { $value }.
point-wins-now = 바로 이겨요
point-blocks = 상대의 줄을 막아요
point-two-threats = 위협 두 개를 한꺼번에 만들어요
point-known-pair = 이미 본 짝 중 한 장이에요
point-new-card = 아직 안 본 카드예요
point-as-good-as-any = 다른 수만큼 괜찮아요
slip-passed-over = 아는 짝을 지나쳤어요
slip-known-card = 아는 카드를 괜히 뒤집었어요

## History, players and sharing

action-players = 선수
action-send-link = 링크 보내기
action-history = 기록
welcome-greeting-brief = 반가워요!
playing-as = 선수: { $name }
friends-turn = 친구 차례
today = 오늘
today-detail = 도전 두 가지
streak-days = { $days }일
streak-detail = 연속
caption-puzzle = 퍼즐
caption-deal = 카드
daily-open = 새 도전
next-opponent = 다음 상대
all-opponents = 모든 상대
yesterday = 어제
date =
    { $year }년 { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    } { $day }일
history-list = 게임
history-empty = 내가 한 게임은 모두 여기에 남아요.
history-none-fit = 조건에 맞는 게임이 없어요.
filter-game = 게임
filter-person = 사람
filter-result = 결과
filter-all-games = 모든 게임
filter-everyone = 모든 사람
filter-any-result = 모든 결과
filter-unfinished = 안 끝남
filter-finished = 끝남
filter-won = 승리
filter-lost = 패배
filter-tied = 무승부
stored-won = { $name } 승리
stored-tie = 무승부
stored-cleared = 짝을 모두 찾음
stored-score = { $score }점
stored-unfinished = 안 끝남
stored-players = { $first } 대 { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = 수순 없음
stored-other-game = 새 Parlor의 게임
stored-reopened = 다시 열림
stored-still-counts = 결과는 그대로 반영
stored-practice = 연습
stored-forfeit =
    { $cause ->
        [time] 시간 초과
       *[resigned] 기권
    }
stored-assisted = 도움받음
stored-no-moves-detail = Parlor가 수순을 저장하기 전에 한 게임이에요. 결과는 그대로 반영돼요.
stored-other-game-detail = 이 버전의 Parlor로는 이 게임을 볼 수 없어요. 게임은 그대로 보관돼요.
stored-change-players = 선수 바꾸기
delete-game = 게임 삭제
games-deleted = 게임 { $games }개를 삭제했어요.
button-undo = 되돌리기
storage-may-clear = 이 브라우저는 저장한 내용을 지울 수도 있어요. 프로필을 저장해 두면 게임을 잃지 않아요.
button-paste = 붙여넣기
load-advice = 저장한 게임이나 프로필을 열거나, 링크나 수순, 판을 붙여넣으세요.
load-from-history = ‘기록’에 있는 게임
the-address = 주소
open-pasted-failed-title = 붙여넣기 실패
players-who-played = 누가 했나요?
players-first = 먼저
players-second = 나중
players-alone = 선수
players-to-move = { $side }, 지금 차례
players-pick = { $side } 쪽은 누가 할까요?
players-pick-first = 누가 먼저 할까요?
players-pick-second = 누가 나중에 할까요?
players-people = 사람
players-offer = { $name } 님도 이 게임을 할 수 있어요. 자리를 고르세요.
players-counts-as-help = 지금 컴퓨터를 바꾸면 도움받은 것으로 쳐요.
players-head-start = 이 배치에서 시작하면 도움받은 것으로 쳐요.
friend-by-link = 친구와 링크로
caption-new = 추가
choose-picture = 그림 고르기
option-picture = 그림
statistics-of = { $name }의 통계
delete-profile-detail = { $name } 프로필이 영영 사라져요. 여기의 다른 프로필과 함께 하지 않은 게임도 모두 사라져요.
share-send = 링크 보내기
share-send-detail = 친구가 다음 수를 둬요
share-send-result-detail = 친구가 결과를 봐요
share-invite = 친구 초대하기
share-invite-detail = 친구가 다음 수를 맡아요
share-show = 이 게임 보여 주기
share-show-detail = 구경하는 링크
share-challenge = 친구에게 도전하기
share-challenge-detail = 같은 카드 배치 링크
share-move-first = 내 수를 둔 다음 링크를 보내세요.
share-show-advice = 링크를 열면 이 게임이 지금 모습 그대로 보여요.
share-result-advice = 친구에게 보내면 친구도 결과를 받아요.
copy-as = 복사 형식
copy-moves = 수순
copy-grid = 글자 판
copy-emoji = 이모지 판
copy-picture = 그림
save-picture = 그림 저장
copied = 복사했어요.
copied-advice = 채팅이나 게시판, Parlor에 붙여넣으세요.
copied-picture-advice = 그림을 채팅이나 문서에 붙여넣으세요.
not-copied-title = 복사 실패
not-copied = 클립보드에 넣지 못했어요.
library-not-a-column = { $number }번째 수는 1~7열이 아니에요
library-full-column = { $number }번째 수는 꽉 찬 열에 둔 수예요
library-game-over = { $number }번째 수는 게임이 끝난 뒤의 수예요
library-cancelled = 탐색이 취소됐어요

## The animals

opponent-name =
    { $animal ->
        [chick] 병아리
        [bunny] 토끼
        [puppy] 강아지
        [monkey] 원숭이
        [frog] 개구리
        [panda] 판다
        [crab] 꽃게
        [fox] 여우
        [shark] 상어
        [lion] 사자
        [bear] 곰
       *[owl] 부엉이
    }
opponent-habit =
    { $animal ->
        [chick] 아무 데나 두고, 이길 기회도 놓쳐요.
        [bunny] 가장 높은 탑을 더 높이 쌓기 좋아해요.
        [puppy] 막는 걸 자주 깜빡해요.
        [monkey] 같은 열에 따라 두기를 좋아해요.
        [frog] 대각선을 자주 놓쳐요.
        [panda] 한 줄은 막지만, 한꺼번에 두 줄이면 당해요.
        [crab] 가장자리에 숨기를 좋아해요.
        [fox] 빠른 함정은 알아채도 느린 함정은 몰라요.
        [shark] 셋을 이으려고 서둘러요.
        [lion] 함정이어도 가운데 열을 차지해요.
        [bear] 처음엔 완벽하지만 점점 졸려 해요.
       *[owl] 절대 실수하지 않아요.
    }
opponent-not-offered = { $level }(레벨 { $number }): connect-four만 해요. { $game }에서 가장 가까운 레벨: { $nearest }
level-strongest = 최강
opponent-habit-strongest = 아주 강하지만 실수할 때도 있어요.
opponent-habit-ultimate =
    { $level ->
        [random] 아무 데나 두고, 이길 기회도 놓쳐요.
        [easy] 상대를 어디로 보낼지 거의 생각하지 않아요.
        [medium] 조금은 생각하지만 함정에 빠져요.
       *[hard] 몇 수 앞을 내다봐요.
    }

## The window and the system

no-display = 창을 열 디스플레이가 없어요. 터미널에서 하려면 `parlor play connect-four` 명령을 실행하세요
no-opengl = OpenGL({ $library })이 설치되어 있지 않아요. 터미널에서 하려면 `parlor play connect-four` 명령을 실행하세요
cannot-open-window = 창을 열 수 없어요: { $cause }
system-chooser-save = 저장
system-chooser-open = 저장한 게임이나 프로필 열기
no-document-picker = 이 기기에는 문서 선택기가 없어요
unnamed-document = 파일

## Reading and writing positions

file-is-empty = 비어 있어요
file-is-picture = 그림 파일이에요. Parlor는 텍스트만 읽어요
file-is-pdf = PDF 파일이에요. 그 안의 배치를 텍스트로 복사하세요
file-is-archive = 통합 문서나 압축 파일이에요. 판을 CSV로 저장하세요
file-is-binary = 텍스트 파일이 아니에요
file-is-utf-32 = UTF-32 파일이에요. UTF-8로 저장하세요
file-bad-utf-16 = UTF-16 텍스트로 시작하지만 중간에 끊겼거나 텍스트가 아니에요
file-bad-utf-8 = { $line }번째 줄이 UTF-8이나 UTF-16 텍스트가 아니에요. 파일을 UTF-8로 저장하세요
read-nothing = 저장한 게임이 아니에요. 판도, 수순도, 링크도 없어요
read-too-many-lines = { $most }줄이 넘으니 판이 아니에요
read-no-notation = JSON이 아닌데, { $game }에는 CSV 형식이 없어요
read-hidden-cards = 덮인 카드가 무엇인지 적혀 있지 않아요. 저장한 게임이나 링크를 쓰세요
read-several-links = 서로 다른 게임의 링크가 들어 있어요. 열 링크 하나만 남기세요
read-bad-numbering = { $found } 앞에서 수의 번호가 빠지거나 겹쳐요
read-unnumbered-move = 번호가 붙은 마지막 차례 뒤에 더 있어요: { $found }
read-wrong-row = 그 돌은 아래에서 { $row }번째 층에 떨어져요.
read-short-row = 칸이 모자란 행이 있어요: { $wanted }칸이어야 하는데 { $found }칸이에요
read-long-row = 칸이 너무 많은 행이 있어요: { $wanted }칸 뒤에 더 있어요({ $found })
read-uneven-row = 칸이 너무 많은 행이 있어요: { $wanted }칸이어야 하는데 { $found }칸이에요
read-too-many-rows = 행이 너무 많아요: 판은 { $wanted }행인데 파일은 { $found }행이에요
read-too-few-rows = 행이 모자라요: 판은 { $wanted }행인데 파일은 { $found }행이에요
read-stray-row = 이 행은 판의 일부 같지만 판에 맞지 않아요
read-unknown-symbol =
    { $game ->
        [connect-four] 모르는 기호 { $found }: 0, 1, 2 중 하나가 아니에요
        [tic-tac-toe] 모르는 기호 { $found }: X나 O가 아니에요
        [numerical] 모르는 기호 { $found }: 숫자가 아니에요
       *[other] 모르는 기호 { $found }
    }
read-two-blanks = { $one }, { $other } 중 어느 것이 빈칸인지 모르겠어요. 빈칸마다 점을 찍으세요
read-list-shape = 목록의 칸이 어느 게임의 판과도 맞지 않아요
read-board-key = "board"의 칸이 어느 게임의 판과도 맞지 않아요
read-other-rules = "{ $key }" 값({ $found })이 Parlor가 쓰는 값({ $own })과 달라요
read-columns-from-0 = 수 중에 0이 있어서 열을 0부터 셌어요.
read-columns-from-1 = 열을 1부터 셌어요. 0부터 세는 목록이라면 모두 1씩 더하세요.
read-rows-and-columns = 각 수를 행, 열 순서로 읽었어요. 0이 하나도 없으면 1부터 세어요.
read-pairs-as-columns = 각 숫자를 칸 좌표의 절반이 아니라 열로 읽었어요.
read-word-as-position = 그런 파일이 없어서 글자를 배치로 읽었어요.
read-remark-left-out = { $row }행에서 칸 뒤에 오는 말은 메모로 봤어요.
read-score-left-out = { $score } 부분은 풀이 프로그램의 점수로 보고 뺐어요.
read-row-left-out = { $row }행은 배치의 일부로 읽지 않았어요.
read-below-words = { $row }행의 글 아래부터 판을 읽었어요.
read-spare-rows = 남는 빈 행이 있어서 { $top }행부터 { $bottom }행까지를 판으로 읽었어요.
read-no-row-1 = 행이 세 개뿐이라서 첫 행을 판의 맨 위로 읽었어요.
read-upside-down = 돌이 위에 매달려 있어서 첫 행을 맨 아래로 읽었어요.
read-by-columns = 각 목록을 열로 읽었어요.
read-blank-guess = { $mark } 표시를 빈칸으로 읽었어요.
read-zero-as-o = "0"을 알파벳 O로 읽었어요.
read-first-mark = { $mark } 표시를 먼저 두는 쪽의 것으로 읽었어요.
read-equal-marks = 어느 쪽이 시작했는지 알 수 없어서, { $first } 쪽이 먼저 뒀고 지금 둘 차례라고 읽었어요. { $second } 쪽이 시작했다면 이 줄을 추가하세요: { $second } to move
read-equal-marks-in-object = 어느 쪽이 시작했는지 알 수 없어서, { $first } 쪽이 먼저 뒀고 지금 둘 차례라고 읽었어요. { $second } 쪽이 시작했다면 이 키를 추가하세요. "turn": { $second }
read-blank-picture = { $mark } 표시를 빈칸으로 봤어요.
read-first-picture = { $mark } 표시를 먼저 두는 쪽으로 봤어요.
read-equal-pictures = 어느 쪽이 시작했는지 알 수 없어서, { $first } 쪽이 먼저 뒀고 지금 둘 차례라고 읽었어요. { $second } 쪽이 시작했다면 새 줄에 그 표시를 쓰고 이어서 이렇게 쓰세요: to move
read-equal-pictures-in-object = 어느 쪽이 시작했는지 알 수 없어서, { $first } 쪽이 먼저 뒀고 지금 둘 차례라고 읽었어요. { $second } 쪽이 시작했다면 "turn" 키에 그 표시를 넣으세요.
read-picture =
    { $picture ->
        [red-circle] 빨간 동그라미
        [orange-circle] 주황 동그라미
        [yellow-circle] 노란 동그라미
        [green-circle] 초록 동그라미
        [blue-circle] 파란 동그라미
        [purple-circle] 보라 동그라미
        [brown-circle] 갈색 동그라미
        [black-circle] 검은 동그라미
        [white-circle] 흰 동그라미
        [red-square] 빨간 네모
        [orange-square] 주황 네모
        [yellow-square] 노란 네모
        [green-square] 초록 네모
        [blue-square] 파란 네모
        [purple-square] 보라 네모
        [brown-square] 갈색 네모
        [black-square] 검은 네모
        [white-square] 흰 네모
        [cross] 가위표
        [ring] 고리
       *[dash] 줄표
    }
read-other-picture = 그림 U+{ $code }
read-turn-unknown = "{ $key }" 값({ $found })이 어느 쪽도 가리키지 않아서 말의 개수로 차례를 정했어요.
read-moves-of-two-games = 이 수순은 { $game } 게임으로 읽었지만 { $other }에도 맞아요. 그 게임이라면 이렇게 쓰세요: { $moves }
read-board-of-two-games = 이 판은 { $game } 게임으로 읽었지만 { $other }에도 맞아요. 그 게임이라면 빈칸마다 점을 찍거나 --game { $id } 옵션을 쓰세요.
read-board-not-moves = 판으로 읽었지만 { $game }의 수순일 수도 있어요. 수순이라면 번호를 붙이세요: 1. 4 4 2. 5 3
read-fitted-not-padded = 옆에 빈 행이나 열이 붙은 { $game } 판일 수도 있어요. 그렇다면 빈 행과 열을 지우세요.
read-board-not-link = 옆에 있는 주소가 아니라 판을 읽었어요. 주소를 열려면 주소만 따로 여세요.
read-moves-left-out = 빈 판에서 수순대로 둬도 이 판이 나오지 않아서 판만 읽었어요.
read-mark-disagrees = "mark" 값({ $mark })과 달리, 말의 개수로 보면 다른 쪽 차례예요.
read-row-1-disagrees = 1행에 적힌 것({ $letter })과 달리, 말의 개수로 보면 { $side } 쪽이 마지막에 뒀어요: { $outcome }.
read-second-started = 1행에 { $letter } 쪽이 마지막에 뒀다고 되어 있으니 { $side } 쪽이 시작했어요: { $outcome }.
read-turn-disagrees = 다음이 { $side } 차례라고 되어 있지만, 말의 개수로 보면 { $outcome }.
read-outcome-moves = { $side } 차례예요
read-outcome-won = { $side } 쪽이 이겼어요
read-outcome-tie = 무승부예요
read-went-on = { $side } 쪽이 이겼는데, 판을 보면 그 뒤에도 계속 둔 것 같아요.
csv-no-form = { $game }에는 CSV 형식이 없어요. JSON으로 저장하세요
csv-cannot-say-turn = 선수 2가 먼저 시작해서 CSV로는 누구 차례인지 나타낼 수 없어요. JSON으로 저장하세요
solve-progress = { $line }번째 줄 푸는 중
solve-bad-line = { $line }번째 줄: { $columns }: { $cause }
solve-not-a-column = { $number }번째 수는 1~{ $columns }열이 아니에요
solve-full-column = { $number }번째 수는 꽉 찬 열에 둔 수예요
solve-game-over = { $number }번째 수로 이겨서 게임이 끝났어요
solve-more-moves = { $line }번째 줄: 공백 뒤의 { $ignored } 부분은 무시했어요. 수순이라면 이렇게 쓰세요: { $joined }

## Live rooms

room-malformed = 서버가 그 메시지를 읽을 수 없어요.
room-malformed-because = 서버가 그 메시지를 읽을 수 없어요: { $cause }
room-hello-first = 첫 메시지는 hello여야 해요.
room-too-large = 메시지는 { $bytes }바이트까지만 돼요.
room-too-fast = 한꺼번에 너무 많이 보냈어요. 잠깐 기다리세요.
room-silent = 연결에 너무 오래 응답이 없었어요.
room-version = 이 방에는 다른 버전의 Parlor가 필요해요.
room-missing = 그런 방이 없어요. 코드를 확인하세요. 방은 마지막 수를 두고 { $days }일이 지나면 삭제돼요.
room-code-taken = 다른 방이 그 코드를 쓰고 있어요. 다시 해 보세요.
room-not-offered = 이 서버에서는 그 게임을 둘이 할 수 없거나, 그 시계를 쓸 수 없어요.
room-wrong-token = 그 자리는 다른 사람의 자리예요.
room-full = 지금은 더 들어갈 자리가 없어요.
room-storage = 지금은 서버가 저장할 수 없어요.
room-not-seated = 게임하는 두 사람만 할 수 있어요.
room-stale = 그사이 게임이 더 진행됐어요.
room-illegal = 규칙에 맞지 않는 수예요.
room-not-now = 지금은 할 수 없어요.
room-too-soon = 친구가 자기 차례에 1분 동안 자리를 비우면 게임을 끝낼 수 있어요.
room-too-long = 한 게임에 { $moves }수까지만 둘 수 있어요.
room-refused = 서버가 거절했어요.
room-still-sending = 방금 둔 수를 아직 보내는 중이에요.
room-bad-address = { $text }: 서버 주소가 아니에요. 예: https://parlor.example.org
room-bad-link = { $text }: 방 링크가 아니에요. 방 링크는 #room= 뒤에 받은 그대로의 코드 여덟 자로 끝나요
room-no-answer = 서버가 응답하지 않아요.
room-no-answer-because = 서버가 응답하지 않아요: { $cause }.
room-retrying = 다시 연결 중…
room-back = 다시 연결됐어요.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } 님이 기권했어요.
forfeit-time = { $name } 님의 시간이 다 됐어요.
room-abandoned = 게임이 결과 없이 끝났어요.
room-watching = 구경하고 있어요.
room-is-here = { $name } 님이 왔어요.
room-is-away = { $name } 님이 자리를 비웠어요.
room-asks-takeback = { $name } 님이 한 수 물러 달래요.
room-asks-rematch = { $name } 님이 재대결을 하재요.
room-asked = { $name } 님의 대답을 기다려요.
room-declined = 요청이 거절됐어요.
room-no-help = 게임이 끝날 때까지 힌트, 평가, 복기는 쓸 수 없어요.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] 안녕하세요!
        [clap] 멋진 수예요!
        [wow] 우와!
        [think] 흠…
        [oops] 앗!
       *[thanks] 즐거웠어요!
    }
help-serve = 실시간 게임 방과 사이트를 제공하는 서버를 열어요
help-bind = 연결을 받을 주소. 0.0.0.0이면 로컬 네트워크에 열려요
help-port = 포트. 0이면 빈 포트를 골라요
help-site = 이 폴더의 웹 빌드도 함께 제공해요
help-data = 방을 보관할 곳 [기본값: 데이터 폴더 안의 server]
help-proxy = 이 주소에서 온 X-Forwarded-For를 루프백에서 온 것처럼 믿어요
help-host = 이 서버에 방을 만들고 링크를 출력해요
help-clock = 방에서 각자 쓸 시간과 차례마다 더해지는 시간
help-join = 이 방의 내 자리나 빈자리에 앉아요
help-watch = 구경만 해요
help-play-json = 문장 없이 한 줄에 JSON 객체 하나씩 출력해요
bad-clock = 시계는 1~{ $seconds }초이고, 뒤에 +와 차례마다 더할 시간({ $increment }초까지)을 붙일 수 있어요. 예: 180+2
built-without = 이 빌드에는 `{ $feature }` 기능이 없어요
play-not-with-json = { $command } 명령은 --json과 함께 쓸 수 없어요.
room-not-here = { $command } 명령은 방에서 쓸 수 없어요.
room-you-play = 나는 { $side } 쪽이에요.
room-send-link = 친구에게 링크를 보내세요. share를 입력하면 다시 볼 수 있어요.
room-type-answer = accept(수락) 또는 decline(거절)을 입력하세요.
room-muted = 반응을 숨겼어요.
room-unmuted = 반응을 보여 줘요.
room-score = 점수: { $first } { $first_wins }, { $second } { $second_wins }. rematch, review, quit 중 하나를 입력하세요.
room-clocks = 시계: { $first } { $first_time }, { $second } { $second_time }
room-help =
    수는 { $notation } 형식으로 써요. 미리 쓴 수는 내 차례에 놓여요. 그 밖의 명령:
    { "  " }takeback, rematch      무르기, 재대결 요청하기
    { "  " }accept, decline        수락하기, 거절하기
    { "  " }resign                 기권하기
    { "  " }abandon                친구가 떠난 게임을 결과 없이 끝내기
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       반응 보내기(숨기려면 mute)
    { "  " }share                  방 링크 출력하기
    { "  " }review                 게임이 끝난 뒤 한 수씩 복기하기
    { "  " }help, quit             내 자리는 그대로 남아요
serve-scan = 이 네트워크의 아무 기기에서나 이 주소를 열거나 스캔하세요:
serve-cannot-listen = { $address }에서 연결을 받을 수 없어요: { $cause }
serve-cannot-open = { $file } 파일을 열 수 없어요: { $cause }
serve-data-in-use = 다른 서버가 쓰고 있어요
serve-data-newer = 더 새로운 버전의 Parlor가 만든 파일이에요
serve-bad-site = { $folder } 폴더를 제공할 수 없어요: { $cause }
serve-site-no-folder = 폴더가 아니에요
serve-site-holds-data = 공개하면 안 되는 데이터 폴더가 들어 있어요
serve-not-found = 그런 파일이 없어요.
serve-no-site = 이 서버에는 Parlor의 방만 있고 사이트는 없어요. 이 링크를 Parlor 앱에서 열거나 앱에 붙여넣으세요.
serve-open-in-parlor = Parlor에서 열기
serve-started = 시작했어요. 저장된 방: { $rooms }
serve-stopped = 멈췄어요
serve-figures = 연결: { $connections }, 사용 중인 방: { $open }, 저장된 방: { $stored }
serve-deleted = 삭제한 오래된 방: { $rooms }
serve-cannot-accept = 연결을 받을 수 없어요: { $cause }
serve-cannot-save = 저장할 수 없어서 수를 받지 않아요: { $cause }
serve-can-save = 다시 저장할 수 있어요
friend-moved-title = 방이 옮겨졌나요?
friend-moved = { $old }에 코드가 같은 방이 있고, 거기에 내 자리가 있어요. 친구가 보낸 링크가 맞다면 { $new } 주소로 자리를 옮기세요.
friend-move-seat = 자리 옮기기

## The web page

site-description = 사목, 틱택토, 숫자 틱택토, 짝 맞추기. 광고도, 계정도, 추적도 없어요.
site-loading = Parlor 불러오는 중…
site-late = 평소보다 오래 걸리고 있어요. 연결을 확인하거나 페이지를 새로 고치세요.
site-no-web-assembly = Parlor에는 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
site-no-web-gl = Parlor에는 WebGL이 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
site-cannot-start = Parlor를 시작하지 못했어요. 연결을 확인하고 페이지를 새로 고치세요.
site-context-lost = 화면이 사라졌어요. Parlor를 다시 띄우는 중…
site-art-is-late = 아직 불러오지 못한 그림과 글자가 있어요. 연결을 확인하세요.
site-engine-is-late = 컴퓨터 선수를 아직 불러오지 못했어요. 연결을 확인하거나 페이지를 새로 고치세요.
site-engine-cannot-run = 컴퓨터 선수를 쓰려면 더 새로운 브라우저가 필요해요.
site-engine-failed = 컴퓨터 선수가 멈췄어요. Parlor가 다시 시작하고 있어요.
site-book-is-late = 초반 수 모음을 다 불러올 때까지 컴퓨터가 느려요. 연결을 확인하세요.
site-search-is-long = 컴퓨터가 오래 생각하고 있어요. 기다리거나 페이지를 새로 고치세요.
site-copy-by-hand = 이걸 복사하세요:
site-paste-by-hand = 여기에 붙여넣으세요:
site-unreadable = 브라우저가 읽을 수 없어요
site-board = 게임판
site-choices = 선택 항목
site-commands = 명령

## Files and links

about-file = { $file }: { $cause }
the-link = 링크
at-row-and-column = { $row }행 { $column }열: { $cause }
too-large = 한도인 { $megabytes }MB보다 커요
no-such-game = 그런 이름의 게임은 없어요({ $name })
no-such-variant = 이 버전 Parlor의 { $game }에는 그런 종류가 없어요({ $name })
holds-another-game = { $wanted } 게임이 아니라 { $found } 게임이 들어 있어요
json-cut-short = { $line }번째 줄 { $column }번째 글자: 파일이 중간에 끊겼어요: { $cause }
json-not-valid = { $line }번째 줄 { $column }번째 글자: 올바른 JSON이 아니에요: { $cause }
json-wrong-value = { $line }번째 줄 { $column }번째 글자: { $cause }
json-newer = 더 새로운 버전의 Parlor에서 만든 거예요(형식 { $found }, 이 버전은 { $newest }까지 읽어요)
json-no-format = JSON이지만 Parlor 파일에 있어야 할 "format"과 "version"이 없어요
json-other-format = "{ $wanted }" 형식이 아니라 { $found } 형식이에요
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board"는 행의 길이가 모두 같고 크기가 255×255 이하여야 해요
saved-unknown-symbol = 모르는 기호 { $symbol }
saved-unknown-player = 둘 차례인 선수({ $found })가 { $first }도 { $second }도 아니에요
link-not-a-number = { $field } 값({ $found })이 숫자가 아니에요
link-newer = 더 새로운 버전의 Parlor에서 만든 거예요
link-incomplete = 일부가 빠져 있어요. 다시 보내 달라고 하세요
link-bad-size = 크기가 ROWSxCOLS(행x열) 형식이 아니에요
link-bad-id = id가 16자리 16진수가 아니에요
link-challenge = 도전! 이 카드 배치를 { $moves }수보다 빨리 끝내 보세요.
name-blank = 이름은 비워 둘 수 없어요
name-too-long = 이름은 { $most }자까지 쓸 수 있어요
name-taken = 다른 프로필이 그 이름을 쓰고 있어요
namesake = { $name }({ $number })
profile-file-name = { $name } 프로필
profile-is-deleted = 삭제된 프로필이에요
totals-disagree = { $game }의 합계가 결과와 맞지 않아요
cannot-keep = 저장할 수 없어요: { $cause }.
file-set-aside = { $problem }. 손상된 파일이라서 다른 이름({ $name })으로 따로 뒀어요.
file-left-alone = { $problem }. 건드리지 않고 그대로 뒀어요.
page-damaged = { $file }에 읽을 수 없는 게임이 있어요. 그대로 두었고, 통계에는 넣지 않아요.
game-is-deleted = 삭제된 게임이에요.
record-has-no-moves = 수순을 저장하기 전에 한 게임이에요
folder-locked = 실행 중인 다른 Parlor가 데이터 폴더를 잠갔어요
browser-storage-full = 브라우저 저장 공간이 꽉 찼어요
browser-storage-blocked = 브라우저 저장 공간이 차단되어 있어요
browser-storage-busy = 다른 탭이 브라우저 저장 공간을 계속 바꾸고 있어요
file-is-a-folder = 파일이 아니라 폴더예요
file-is-a-device = 파일이 아니라 장치나 파이프예요
file-read-only = 읽기 전용 파일이에요
opened-finished-before = 전에 끝낸 게임이라서 다시 반영되지 않아요.
opened-in-progress = 하던 게임이라서 멈춘 곳부터 이어서 해요.
opened-seat-taken = { $before } 대신 { $name } 님이 해요.
opened-old-link = 그 링크 뒤로 게임이 더 진행됐어요.
opened-other-moves = 이 링크의 수순은 지난번과 달라요.
against-nobody = 혼자
against-people = 사람 상대
against-level = { $level } 상대
counts = { $played }전 { $wins }승 { $losses }패 { $ties }무

## Learn, review and analysis

study-back = 뒤로
threats-switch = 위협
threat-odd = 홀
threat-even = 짝
threat-label =
    { $player ->
        [1] 선수 1의
       *[2] 선수 2의
    } { $parity ->
        [odd] 홀수 위협
       *[even] 짝수 위협
    }
action-show-threats = 위협 보기
digits-value = { $digits }: { $value }
tabs-game = 게임
analysis-title = 분석
analysis-over = 뒤로 가서 다른 수를 둬 보세요.
analysis-play-best = 최선의 수 두기
caption-play-best = 최선의 수
analysis-no-moves = 양쪽 수를 모두 둬 보세요. 둬 본 수순은 모두 여기에 남아요.
analysis-move = { $number }번째 수: { $move }
analysis-variation = 다른 수순, { $number }번째 수: { $move }
analysis-edit = 배치 편집
caption-edit = 편집
analysis-paste = 붙여넣기
analysis-copy = 복사
analysis-pasted = 붙여넣음
analysis-no-position = 수를 평가할 수 있는 배치가 들어 있지 않아요
opponents-play-on = 이어서 둘 상대를 고르세요. 연습 게임이라 결과는 반영되지 않아요.
editor-title = 배치 편집
editor-piece = 말
editor-prompt = 말을 고른 다음 칸을 고르세요. 그 칸을 다시 고르면 비워져요.
editor-not-legal = 아직 안 맞는 배치
editor-cause = 고칠 곳: { $cause }.
editor-clear = 비우기
editor-swap = 차례 변경
goal-better = 더 좋은 수 찾기
goal-only-defence = 하나뿐인 방어 찾기
goal-your-move = 내 차례
goal-win-in = { $moves }수 만에 이기기
missed-draw = { $move }: 무승부를 지키지 못해요.
missed-better = { $move }: 정답이 아니에요. 더 좋은 수가 있어요.
missed-win-in = { $move }: { $moves }수 만에 이기지 못해요.
shortfall-slower = { $moves }수가 걸려요.
shortfall-draw = 상대가 무승부로 버틸 수 있어요.
shortfall-loss = 상대가 { $moves }수 만에 이길 수 있어요.
lesson-again = 처음부터
drill-helped = 도움 없이 풀어야 인정돼요.
drill-well-done = 잘했어요.
drill-go-on = 계속해 보세요.
drill-puzzle-prompt = 가장 빨리 이기는 수를 찾으세요.
drill-defence-prompt = 딱 한 수 말고는 모두 져요.
drill-retry-prompt = 여기서 뒀던 수: { $move }.
drill-idea = 핵심: { $idea }.
drill-your-side = 나
drill-watch = 카드를 잘 보세요
drill-wrong = 그건 아니에요
drill-right = 맞아요!
drill-solved = 풀었어요!
drill-better = 더 좋은 수예요!
drill-play-on = 계속 두기
drill-reveal = 정답 보기
caption-reveal = 정답 보기
study-next = 다음
drill-skip = 건너뛰기
drill-again = 다시 하기
rating-rose = 퍼즐 실력 점수가 { $change }점 올라 { $rating }점이에요.
rating-fell = 퍼즐 실력 점수가 { $change }점 내려 { $rating }점이에요.
retry-title = 실수 { $number }/{ $count }
mistake-comes-back =
    { $days ->
        [1] 이 문제는 내일 다시 나와요.
       *[other] 이 문제는 { $days }일 뒤에 다시 나와요.
    }
mistake-learnt = 이 문제는 다 익혔어요. 이제 나오지 않아요.
run-title = 연속 도전: { $solved }개
run-over = 연속 도전 끝
run-result = { $solved }개 풀었어요. 최고 기록은 { $best }개예요.
run-again = 새 도전
run-stop = 도전 끝내기
lesson-step = { $number }/{ $count }단계
lesson-done = 레슨 완료!
lesson-next = 다음 레슨
lesson-practise = 연습하기
daily-puzzle = 오늘의 퍼즐
daily-deal = 오늘의 카드
daily-deal-done = 오늘의 카드를 끝냈어요.
daily-deal-helped = 오늘의 카드는 도움 없이 해야 인정돼요.
daily-streak = { $days }일 연속이에요.
daily-share =
    { $tries ->
        [1] { $date } Parlor 퍼즐: 한 번에 풀었어요.
       *[other] { $date } Parlor 퍼즐: { $tries }번 만에 풀었어요.
    }
daily-share-advice = 채팅에 붙여넣으세요. 내 결과만 나오고 정답은 드러나지 않아요.
learn-today = 오늘({ $days }일 연속)
learn-downloading = 레슨과 퍼즐을 받는 중이에요. 오래 걸리면 연결을 확인하세요.
learn-daily = 오늘
learn-daily-done = 완료
learn-daily-open = 새 도전
learn-puzzles = 퍼즐
learn-rated = 실력 { $rating }
learn-unrated = 점수 없음
learn-run = 연속 도전
learn-best = 최고: { $solved }
learn-mistakes = 실수
learn-due = 복습 { $count }개
learn-none-due-title = 복습할 실수가 없어요
learn-none-due = 내 게임에서 한 실수가 여기에 모여요. 틀린 문제는 다음 날 다시 나와요. 맞힌 문제는 3일 뒤에 나오고, 그다음부터는 점점 더 늦게 나와요.
old-games-reading = 내 게임을 읽는 중…
old-games-failed = 내 게임을 읽지 못했어요: { $cause }
learn-any-board = 모든 판
learn-lesson-of = 레슨 { $number }/{ $count }
learn-lesson = 레슨 { $number }: { $title }
learn-lesson-done = 레슨 { $number }: { $title }, 완료
learn-all-done = 모든 레슨 완료!
learn-start = 레슨 시작
learn-solve = 퍼즐 풀기
learn-play-deal = 오늘의 카드
progress-title = 성장
progress-of = { $name }의 성장
progress-rating = 실력 점수
progress-no-rating = 도움 없이 컴퓨터와 끝까지 겨루면 실력 점수가 생겨요.
progress-provisional = 아직은 어림한 점수예요.
progress-puzzles = 퍼즐 실력 점수
progress-solved = { $count }개 풀었어요.
progress-no-puzzles = 퍼즐에 도전하면 실력 점수가 생겨요.
progress-accuracy = 정확도
progress-no-accuracy = 도움 없이 게임을 끝내면 얼마나 정확하게 두는지 볼 수 있어요.
progress-mean =
    { $games ->
        [1] 지난 게임 결과
       *[other] 최근 { $games }게임의 평균
    }
progress-reviewing = { $games }게임 더 복기하는 중…
progress-mistake = 가장 잦은 실수
progress-no-mistake = 내 게임에서 찾은 실수가 없어요.
progress-times = { $count }번
progress-lesson = 레슨 열기
progress-by-start = 먼저 둔 쪽에 따라
progress-you-started = 나
progress-they-started = 상대
progress-by-opening = 초반 수에 따라
progress-opening =
    { $who ->
        [you] { $moves } (먼저)
       *[they] { $moves } (나중)
    }
progress-no-games = 끝낸 게임 중에 상대가 있고 수순도 남은 게임이 아직 없어요.
progress-note = 실력 점수는 사람이 아니라 컴퓨터를 상대로 매겨요. 다른 숫자는 이 종류의 최근 { $games }게임에서 나온 거예요.
chart-line = { $first }부터 { $last }까지, 값 { $count }개의 그래프
mistake-title =
    { $idea ->
        [win-in-one] 한 수에 이길 기회 놓치기
        [missed-block] 막을 곳 놓치기
        [under-threat] 위협 밑에 두기
        [leaves-digit] 이길 숫자 남겨 주기
        [open-three] 열린 3 놓치기
        [two-threats] 동시에 두 위협 놓치기
        [stacked-threats] 겹친 위협 놓치기
        [forcing-run] 연속 위협 놓치기
        [spoilt-threat] 내 위협 망치기
        [odd-threat] 홀수 위협 놓치기
        [even-threat] 짝수 위협 놓치기
        [unsafe-block] 막아도 지는 위협 놓치기
        [centre] 가운데 내주기
       *[zugzwang] 안전한 수가 바닥나는 것 놓치기
    }
graph-value = { $count }수 중 { $number }번째
graph-label = 수
review-progress = 복기 중: { $done }/{ $count }수
review-accuracy = 정확도 { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = { $name }의 정확도: { $percent }%
review-title = { $count }수 중 { $number }번째
review-board = { $number }번째 수를 둔 뒤의 판
review-not-judged = 아직 평가하지 않은 수예요.
review-previous = 이전 수
caption-previous = 이전
review-next = 다음 수
review-show-me = 보여 주기
review-retry = 실수 복습하기
caption-retry = 복습
review-analyse = 분석
slips-title = 복기: 기준은 { $moves }수
slips-board = 그때의 카드
slips-passed-over = { $number }번째 수({ $place })에서 아는 짝을 지나쳤어요.
slips-known-card = { $number }번째 수({ $place })에서 아는 카드를 괜히 뒤집었어요.
slips-headline = 실수 { $number }/{ $count }
slips-none-headline = 피할 수 있던 실수 없음
slips-none = 틀린 건 모두 운 때문이었어요.
slips-previous = 이전 실수
slips-next = 다음 실수
slips-replay = 여기부터 다시 하기
caption-replay = 다시 하기

## At the table

opponents-title = 상대 고르기
opponents-stars-rule = 도움 없이 1번, 3번, 5번 이기면 별을 받아요.
opponent-next = 다음
opponent-next-label = 다음에 이길 상대예요.
opponent-rating = 실력 { $rating }
opponent-label = { $name }, { $strength }, 별 3개 중 { $stars }개. { $habit }
opponent-habit-lines =
    { $level ->
        [random] 아무 데나 두고, 이길 기회도 놓쳐요.
        [easy] 막는 걸 자주 깜빡해요.
        [medium] 막기는 하지만 함정에 빠져요.
        [hard] 몇 수 앞을 내다봐요.
       *[perfect] 절대 실수하지 않아요.
    }
opponent-habit-cards =
    { $level ->
        [random] 아무 카드나 뒤집어요.
        [easy] 카드를 거의 다 잊어요.
        [medium] 카드를 가끔 잊어요.
        [hard] 카드를 좀처럼 잊지 않아요.
       *[perfect] 카드를 절대 잊지 않아요.
    }
your-turn = 내 차례
you-win = 이겼어요!
numbered-name = { $name } { $number }
seat-wins = { $wins }승
seat-change = 선수 바꾸기
figure-score-of = { $name } 점수
figure-wins-of = { $name } 승수
status-last-game-kept = 지난 게임은 ‘기록’에 있어요.
status-send-link = 친구가 둘 수 있게 링크를 보내세요.
action-full-screen = 전체 화면
caption-save-game = 저장
log-place = { $row },{ $column }
log-card = 카드: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = { $row }행의 합은 { $sum }
sum-of-column = { $column }열의 합은 { $sum }
sum-of-falling-diagonal = 왼쪽 위에서 내려오는 대각선의 합은 { $sum }
sum-of-rising-diagonal = 오른쪽 위에서 내려오는 대각선의 합은 { $sum }
option-line-sums = 줄마다 합 보기
option-vibrate = 진동
option-applies-next = 바꾼 내용은 다음 게임부터 적용돼요.
result-title = 결과
result-stars = 별 3개 중 { $stars }개
result-new-star = 별을 받았어요!
result-next-star = { $wins }번 더 이기면 다음 별을 받아요.
result-no-star = 도움을 받아 이겨서 별도 없고 연승도 늘지 않아요.
result-no-streak = 도움을 받아 이기면 연승이 늘지 않아요.
result-good-game = 좋은 게임이었어요!
result-tip = 잘 싸웠어요! { $name }의 비밀: { $habit }
moment-searching = 승부처를 찾는 중…
moment-decided = { $number }번째 수가 승부를 갈랐어요.
moment-missed = { $number }번째 수가 가장 중요했어요.
moment-none = 승부를 가른 한 수는 없었어요.

## The command line

help-parlor = 사목, 틱택토, 숫자 틱택토, 짝 맞추기. 명령 없이 실행하면 창을 열어요
help-window-file = 창에서 열 저장한 게임이나 프로필
help-play = 터미널에서 게임해요
help-show = 배치를 출력해요
help-analyze = 배치와 함께 둘 수 있는 모든 수의 평가를 출력해요
help-review = 게임을 한 수씩 복기해요
help-solve = 표준 입력에서 사목 배치를 한 줄에 하나씩 읽어 풀어요
help-match = 레벨이나 봇끼리 대결시켜요
help-profiles = 모든 프로필이나 파일에 든 프로필의 통계를 출력해요
help-history = 지금까지 한 게임을 최근 것부터 보여 줘요
help-completions = 셸 자동 완성 스크립트를 출력해요
help-licenses = Parlor와 Parlor에 쓰인 모든 것의 라이선스를 출력해요
help-game-to-play = 할 게임
help-load = 저장한 게임, 링크, 배치에서 이어서 해요
help-continue = 끝내지 않은 마지막 게임이 있으면 이어서 해요
help-opponent = 둘째 자리에 앉을 상대 [기본값: human, 짝 맞추기에서는 없음]
help-second = 상대가 먼저 시작해요
help-position = 파일, 링크, 수순, history:ID, history:last, 또는 표준 입력을 뜻하는 -
help-position-game = 게임. 파일과 함께 쓰면 그 파일에 든 게임을 정해요
help-moves = 먼저 둘 수들
help-json = JSON 객체 하나를 출력해요
help-weak = -1, 0, 1만 출력해요
help-solve-analyze = 각 열의 점수를 출력해요. 꽉 찬 열은 -1000이에요
help-no-book = 초반 수 모음에 점수가 있어도 탐색해요
help-threads = 탐색에 쓸 스레드 수 [기본값: 코어마다 하나, 최대 8개]
help-table = 테이블에 쓸 최대 메모리(메가바이트) [기본값: 64]
help-first-level = 먼저 시작하는 선수: 레벨 또는 bot:COMMAND
help-second-level = 다른 선수
help-games = 게임 수
help-saved-profile = 저장한 프로필
help-seed = 카드 배치와 컴퓨터의 수가 매번 똑같이 나오게 해요
help-size = 짝 맞추기의 판: 4~100장 사이의 짝수 [기본값: 4x5]
help-classic = 숫자 1~9로 하는 숫자 틱택토
help-history-game = 이 게임만
help-history-profile = 이 이름의 프로필이 한 게임만
help-unfinished = 끝나지 않은 게임을 대신 보여 줘요
help-limit = 보여 줄 최대 게임 수
neither-command-nor-file = { $word }: 명령도 파일도 아니에요. `parlor --help`를 실행해 보세요
built-without-window = 이 빌드에는 창이 없어요. `parlor play connect-four` 명령을 실행해 보세요
flag-does-not-apply = { $flag } 옵션은 { $game }에 쓸 수 없어요
flag-differs = { $flag } 옵션으로는 이어서 하는 게임({ $variant })을 바꿀 수 없어요. 새 게임을 하려면 --continue를 빼세요
opponent-in-solo = 혼자 하는 게임이라서 --opponent를 쓸 수 없어요
seed-in-solo = --seed로는 이미 깐 카드를 바꿀 수 없어요
bad-size = 크기는 4x5처럼 ROWSxCOLS(행x열)로 쓰고, 카드는 4~100장이어야 해요
bad-seed = 시드는 정수이거나, 저장한 게임에 든 16자리 16진수예요
no-position = FILE이나 --game을 지정하세요
standard-input = 표준 입력
profile-not-game = 저장한 게임이 아니라 프로필이에요
game-not-profile = 프로필이 아니라 저장한 게임이에요
nothing-to-continue = 이어서 할 게임이 없어요
no-values = { $game }에는 덮인 카드가 있어서 수를 정확히 평가할 수 없어요
no-such-profile = 그런 이름의 프로필은 없어요({ $name })
no-such-record = 기록에 그런 게임이 없어요. `parlor history`로 목록을 볼 수 있어요
bad-record-id = history: 뒤에는 last나 게임의 16자리 16진수를 써요
not-saved-at-exit = 마지막으로 바뀐 내용을 저장하지 못했어요.
counters = 뒤집은 수: { $moves } 점수: { $score }
pairs-line = 맞춘 짝: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = 남은 숫자: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. 수는 { $notation } 형식으로 써요. 명령을 보려면 help를 입력하세요.
play-help =
    수는 { $notation } 형식으로 써요. 그 밖의 명령:
    { "  " }move ROW COL [DIGIT]   칸 고르기(0부터 세어요)
    { "  " }undo, redo             수 무르기, 다시 두기
    { "  " }hint                   최선의 수와 그 이유 보기
    { "  " }values                 모든 수의 정확한 평가 보기
    { "  " }new                    새 게임 시작하기
    { "  " }save FILE              게임 전체 저장하기(FILE이 .csv로 끝나면 판만)
    { "  " }load FILE              저장한 게임 이어 하기
    { "  " }share                  게임이 담긴 링크 출력하기
    { "  " }review                 지금까지 둔 수 복기하기
    { "  " }help, quit
play-game-over = 게임이 끝났어요. new, undo, quit 중 하나를 입력하세요.
play-nothing-to-undo = 무를 수 있는 수가 없어요.
play-nothing-to-redo = 다시 둘 수 있는 수가 없어요.
play-needs-file = { $command } 명령에는 파일 이름이 필요해요.
play-overwrite = { $file } 파일이 이미 있어요. 덮어쓸까요? (yes/no)
play-not-saved = 저장하지 않았어요.
play-saved = { $file } 파일을 저장했어요.
play-saved-classic = { $file } 파일을 저장했어요. CSV는 0~9 게임으로 열려요.
play-cannot-save = 저장할 수 없어요. { $problem }.
play-cannot-load = 불러올 수 없어요. { $problem }
play-loaded = { $file }에서 { $game } 게임을 불러왔어요.
play-new-game = 새 게임이에요.
play-bad-cell = { $text }: 칸이 아니에요. move 뒤에는 ROW COL [DIGIT] 순서로 쓰고, 0부터 세어요.
play-bad-line = { $text }: 수도 명령도 아니에요. 수는 { $notation } 형식으로 써요. 더 알아보려면 help를 입력하세요.
play-hint = 힌트: { $advice }
play-no-values = { $game }에는 덮인 카드가 있어서 수를 정확히 평가할 수 없어요.
play-send-link = 이제 친구에게 이 링크를 보내세요: { $link }
play-saved-again = 이제 모두 저장됐어요.
card-shown = { $cell } 카드: { $symbol }.
card-hidden = { $cell } 카드가 다시 덮여요.
card-removed = { $cell } 카드를 치웠어요.
accuracy-line = { $name }의 정확도: { $accuracy }%
slip-line = { $number }번째 수({ $cell }): { $mistake }.
slips-summary = 피할 수 있던 실수는 { $mistakes }번이에요. 기준은 { $par }수예요.
match-score = { $games }게임: { $first }(첫째) { $first_wins }승, { $second }(둘째) { $second_wins }승, { $draws }무
no-profiles = 아직 프로필이 없어요. 게임을 하면 하나 생겨요.
streak-line = { $streak }연승, 최고 { $best }연승
counts-alone = { $game } 혼자, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = 짝 맞추기 { $cards }장: 최고 { $score }점, 최소 { $moves }수
no-finished-games = 끝난 게임 중에 그런 게임은 없어요.
no-unfinished-games = 끝나지 않은 게임 중에 그런 게임은 없어요.
listed-players = { $first } 대 { $second }
listed-computer = { $name }({ $animal }, 레벨 { $level })
listed-won = { $name } 승리
listed-tie = 무승부
listed-unfinished = { $moves }수까지 두고 안 끝남
listed-assisted = { $result }, 도움받음
listed-practice = { $result }, 반영 안 됨
progress-values = 각 수를 푸는 중
progress-games = { $all }게임 중 { $done }게임 완료: { $first_wins } 대 { $second_wins }, { $draws }무
progress-review = { $all }수 중 { $done }수 평가 완료
help-variant = 판 또는 규칙: connect-four는 4x4~9x9, tic-tac-toe는 ultimate
help-solve-variant = 판 크기, 4x4~9x9
help-history-variant = 이 종류만
help-deck = 짝이 적힌 파일이나 다음 중 하나로 짝 맞추기 카드를 깔아요: { $built_in }
help-header = 카드 묶음의 첫 행이 머리글인지 여부 [기본값: 추측]
level-stands-in = { $board }에는 레벨이 다섯 개라서 { $level } 대신 { $nearest } 레벨이 상대해요
variants-of =
    { $game ->
        [connect-four] 4x4부터 9x9까지의 COLUMNSxROWS(열x행, 예: 7x6)
        [tic-tac-toe] 3x3, ultimate
        [numerical] 0-9, 1-9
       *[memory] 카드가 4~100장 사이의 짝수인 ROWSxCOLS(행x열, 예: 4x5, 4x5-duel)
    }
variant-unknown = { $game }에는 { $name } 종류가 없어요. 있는 종류: { $variants }
game-has-variants = { $game }의 종류: { $variants }.
variant-of-no-game = { $name } 종류가 있는 게임은 없어요. { $variants }
holds-another-variant = { $wanted } 종류가 아니라 { $found } 종류가 들어 있어요
small-boards = 작은 판
play-where-marked = * 표시가 있는 곳에 두세요.
estimates-note = 퍼센트는 두는 쪽의 예상 점수를 어림한 것이고, 정확한 평가가 아니에요.
estimated-verdicts-note = ~ 표시가 붙은 수는 정확한 평가가 아니라 어림값으로 판단했어요.

## Other boards

option-board = 판
option-columns = { $columns }열
option-rows = { $rows }행
fewer-columns = 열 줄이기
more-columns = 열 늘리기
fewer-rows = 행 줄이기
more-rows = 행 늘리기
small-board =
    { $place ->
        [1] 왼쪽 위 판
        [2] 가운데 위 판
        [3] 오른쪽 위 판
        [4] 왼쪽 가운데 판
        [5] 한가운데 판
        [6] 오른쪽 가운데 판
        [7] 왼쪽 아래 판
        [8] 가운데 아래 판
       *[9] 오른쪽 아래 판
    }
small-board-won = { $board }, { $side } 승리
small-board-drawn = { $board }, 무승부
small-board-barred = { $board }, 지금은 둘 수 없음
sends-to = { $side } 쪽은 { $board }에 두게 돼요
sends-anywhere = { $side } 쪽은 어디든 둘 수 있게 돼요
prompt-small-board = { $board }에 두세요.
prompt-any-small-board = 열린 판 어디에나 두세요.
prompt-confirm = 두려면 다시 누르세요. { $effect }.
ultimate-send-title = 내 칸이 상대 판을 정해요
ultimate-send-lesson = X가 오른쪽 위 칸에 표시했으니 O는 오른쪽 위 판에 둬야 해요. 둘 수 있는 판은 밝게 보여요.
ultimate-small-title = 작은 판을 따내요
ultimate-small-lesson = 셋을 이으면 작은 판을 따내고, 거기엔 아무도 더 못 둬요. 줄 없이 꽉 찬 판은 누구 것도 아니에요.
ultimate-free-title = 닫힌 판이면 어디든 둬요
ultimate-free-lesson = 가야 할 판이 이미 승부가 났거나 꽉 찼으면, 열린 판 어디에나 둘 수 있어요.
ultimate-line-title = 판 셋을 이으면 이겨요
ultimate-line-lesson = 가로, 세로, 대각선 모두 돼요. 아무도 잇지 못하고 모든 판이 닫히면 비겨요.
ultimate-touch = 터치 화면에서는 한 번 누르면 상대가 어느 판으로 가는지 보이고, 한 번 더 누르면 그 수를 둬요.
read-no-such-board = 그런 판은 없어요({ $name }). 사목의 열과 행은 8x7처럼 4~9개예요
read-two-variants = 종류가 하나 더 적혀 있어요({ $name })
read-no-usual-shape = 표의 모양이 흔히 쓰는 판과 달라요
read-name-the-board = { $cause }. { $board } 판이라면 “{ $line }” 줄을 추가하세요
read-as-other-board = 모양을 보고 { $board } 판으로 읽었어요.
read-bad-last-move = 마지막 수({ $name })는 나올 수 없는 수예요
read-next-board-unknown = 표만으로는 다음 작은 판을 알 수 없어서, 열린 판 어디에나 둘 수 있어요. 정하려면 “{ $line }” 같은 줄을 추가하세요.

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] 기본 테마
        [club-room] 테마 1
        [neon-arcade] 테마 2
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] 장난감 상자
        [club-room] 클럽 룸
        [neon-arcade] 네온 오락실
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = 무르기
action-redo = 다시 두기
action-hint = 힌트
action-show-values = 평가 보기
action-review = 복기
analysis-board = 분석판
action-try-level = { $level } 도전
action-learn = 배우기
action-share = 공유
how-to-play = 게임 방법
action-new-game = 새 게임
move-log = 수순
save-game = 게임 저장
load-game = 게임 열기
action-profiles = 프로필
action-settings = 설정
main-menu = 메인 메뉴
action-exit = 종료
caption-reverse = 무르기
caption-new-game = 새 게임
caption-move-log = 수순
caption-load-game = 열기
data-not-read = 일부 데이터를 못 읽었어요
error-sentence = { $error }.
export-profile-as-csv = 프로필에는 CSV 형식이 없어요. 이름을 .json으로 끝내세요
export-done-title = 저장 완료
export-done = 파일을 저장했어요.
export-failed-title = 저장 실패
export-subject = 파일
share-deal-advice = 친구에게 보내면 친구도 똑같은 카드 배치로 게임해요.
share-game-advice = 친구에게 보내면 친구가 한 수 두고 게임을 다시 공유해요. 받은 링크는 여기에 붙여넣어 여세요.
link-copied = 링크를 복사했어요.
share-not-copied = 링크를 복사하지 못했어요. 링크는 여기 있어요:
share-not-copied-title = 이 게임의 링크
the-clipboard = 클립보드
open-link-failed-title = 링크를 열 수 없어요
open-file-failed-title = 파일을 열 수 없어요
open-profile-done = { $name }: 새 결과 { $results }개를 추가했어요.
open-profile-done-title = 프로필을 열었어요
export-done-as = { $path }에 저장했어요
open-game-done-title = 게임을 열었어요
open-game-done = 게임을 열었어요.
button-close = 닫기
row-label = { $name }: { $detail }
who-is-playing = 누가 할까요?
option-placement = 돌 놓는 방법
option-drop = 열에 넣기
option-exact-cell = 칸 고르기
option-digits = 숫자
option-with-zero = 0~9
option-classic = 클래식 1~9
option-matched = 맞춘 짝
option-remove = 치우기
option-stay-visible = 그대로 두기
option-cards = 카드 수
fewer-cards = 카드 줄이기
more-cards = 카드 늘리기
option-card-count = { $cards }장
figure-moves = 뒤집은 수
figure-score = 점수
figure-high-score = 최고 점수
figure-you = 나
figure-draws = 무승부
figure-label = { $name }: { $value }
offer-harder = 잘했어요! 다음 상대로 { $level } 어때요?
offer-easier = 쉽지 않네요. 다음 상대로 { $level } 어때요?
profile-row-games = { $games }게임 했어요
move-log-empty = 둔 수가 여기에 나와요.
button-ok = 확인
button-cancel = 취소
button-open-another = 다른 파일
button-save-elsewhere = 다른 곳에
button-overwrite = 덮어쓰기
button-delete = 삭제
chooser-parent = 상위 폴더
chooser-files = 파일
chooser-name = 파일 이름
overwrite-title = 파일을 덮어쓸까요?
overwrite-warning = { $name } 파일이 이미 있어요.
chooser-save-title = 파일 저장
open-a-file = 파일 열기
button-save = 저장
button-open = 열기
continue-game = { $game } 이어 하기
save-csv-classic-detail = 0~9 게임으로 열려요
save-csv-detail = 다른 프로그램용
save-json = 게임 전체(JSON)
save-json-detail = 선수와 모든 수
save-csv = 판만(CSV)
got-it = 알겠어요
lesson-picture = 그림: { $title }
common-keys = Tab과 화살표로 움직이고, Enter로 고르고, Esc로 돌아가요. Ctrl+Z는 무르기, Ctrl+Y는 다시 두기예요.
menu-game-play = 게임
menu-themes = 테마
menu-options = 옵션
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = 메인 메뉴로 돌아가기
status-thinking = 생각 중…
status-game-over = 게임 끝.
status-series-won = 이겼어요! 곧 다음 게임이에요.
status-series-lost = 이번엔 졌어요. 곧 다음 게임이에요.
status-series-drawn = 비겼어요. 곧 다음 게임이에요.
list = { $first }, { $second }
seat-pairs = { $pairs }쌍
seat-side = { $side } 쪽
load-profile = 프로필 열기
new-profile = 새 프로필
profiles-none-yet = 프로필이 있으면 승리와 최고 기록이 내 이름으로 남아요. 하나 만들어도 되고, 그냥 게임해도 돼요.
exit-title = 또 만나요
exit-unsaved = { $trouble } 게임이나 프로필을 남기려면 다른 곳에 파일로 저장하세요.
exit-saved = 다시 왔을 때도 게임과 결과는 그대로 있어요.
exit-save-offer = 프로필을 파일로 저장하기:
exit-save-profile = { $name } 프로필 저장
button-create = 만들기
rename-profile = 프로필 이름 변경
button-rename = 이름 변경
naming-field = 이름
naming-refused = 다른 이름을 쓰세요: { $cause }.
save-profile = 프로필 저장
statistics-title = 통계
delete-profile-title = 프로필을 삭제할까요?
figure-played = 게임 수
figure-wins = 승리
figure-losses = 패배
figure-ties = 무승부
figure-streak = 연승
figure-best-streak = 최고 연승
statistics-none-yet = 게임을 끝내면 여기에 나와요.
statistics-latest = 최근 게임
statistics-records = 짝 맞추기 최고 기록
statistics-record = { $cards }장: 최고 { $score }점, 최소 { $moves }수
chart-win = 승리
chart-loss = 패배
chart-tie = 무승부
chart-label = 최근 게임, 오래된 것부터: { $results }
statistics-counts = { $played }전 { $wins }승 { $losses }패 { $ties }무
statistics-counts-brief = { $wins }승 { $losses }패 { $ties }무
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = 끝났을 때의 판
result-no-mistakes = 피할 수 있던 실수는 없어요.
result-mistakes = 피할 수 있던 실수는 { $mistakes }번이에요.
result-par = 기준은 { $moves }수예요. 기억력이 완벽할 때 필요한 수예요.
result-line = { $game }, { $moves }수 만에 끝났어요.
result-full-board = 완성된 줄 없이 판이 꽉 찼어요.
result-pairs = 찾은 짝: { $most } 대 { $fewest }.
result-assisted = 도움을 받아서 최고 기록에는 오르지 않아요.
result-high-score = 최고 점수예요!
result-all-pairs = 짝을 모두 찾았어요.
result-play-again = 한 판 더
caption-main-menu = 메뉴
credits-title = 만든 이들
button-done = 완료
option-theme = 테마
option-reduce-motion = 움직임 줄이기
option-mute = 음소거
credits-program = Parlor { $version } 버전은 MIT 라이선스를 따르는 자유 소프트웨어예요. 광고도, 계정도, 추적도 없어요.
credits-pictures = 카드 그림은 Twitter, Inc.와 여러 기여자가 만든 Twemoji이고, CC BY 4.0을 따라요.
credits-typefaces = 글꼴은 Inter, Libertinus Serif, JetBrains Mono이고, SIL Open Font License를 따라요.
credits-licences = 모든 라이선스 전문이 함께 들어 있어요. licenses.txt를 보거나 parlor licenses 명령을 실행하세요.
button-start = 시작
option-players = 인원
option-one-player = 1명
option-two-players = 2명
option-series = 연속 대결
button-undo-series-reset = 점수 되돌리기
button-reset-series = 연속 대결 점수 지우기
seat-starts = { $side }(먼저)
seat-person = 사람
seat-level = { $side } 레벨
seat-profile-label = { $seat }번 자리의 프로필: { $name }
seat-profile = 프로필: { $name }
program-name = Parlor
welcome-greeting = 반가워요! 뭘 하고 놀까요?
welcome-play = { $game } 하기
welcome-set-up = { $game } 준비하기
caption-continue = 이어 하기
seating-solo = 혼자
seating-against = { $level } 상대
seating-people = 둘이서
seating-computers = 컴퓨터끼리

## Lessons: Connect Four

lesson-5a8d9e5a = 가로로 넷
lesson-43ed015e = 첫 줄 만들기
lesson-144eff34 = 넷을 한 줄로 이으면 이겨요. 내 돌 셋이 나란히 있어요. 네 번째 돌을 넣으세요!
lesson-26a8f79a = 맨 아래층을 보세요. 내 돌 셋의 한쪽 끝이 비어 있어요.
lesson-da529f3d = 가로로 넷. 이겼어요!
lesson-a3a25890 = 줄은 어느 층에서든 만들 수 있어요. 넷을 이어 보세요.
lesson-0adf8a8e = 그쪽 끝은 상대 돌이 막고 있어요. 반대쪽 끝에 둬 보세요.
lesson-340fbbcc = 내 돌 셋은 아래에서 두 번째인 2층에 있어요. 어느 쪽 끝이 비었나요?
lesson-0f623989 = 내 돌이 상대 돌 위에 떨어져 넷이 됐어요.
lesson-07661932 = 돌은 끝까지 떨어져요. 내 돌 셋의 양 끝 중 어디에 닿을 수 있을까요?
lesson-7afc309a = 그 열은 비어 있어서 돌이 바닥까지 떨어졌어요.
lesson-31b64255 = 돌이 2층에 멈추려면 밑에 다른 돌이 있어야 해요.
lesson-24f743c9 = 상대 돌이 내 돌을 딱 맞는 자리에 받쳐 줬어요.
lesson-dbb4944a = 세로로 넷
lesson-4a66be48 = 돌 넷으로 탑을 쌓아도 이겨요. 내 탑을 완성하세요.
lesson-af48c3f4 = 내 돌 셋 위에 하나를 더 넣으세요.
lesson-9f1361cf = 위로 곧게 넷!
lesson-071b4df7 = 탑은 바닥에서 시작하지 않아도 돼요.
lesson-916a5f9d = 맨 위에 내 돌 셋이 쌓인 열을 찾으세요.
lesson-e98cb131 = 내 돌 넷이 이어졌어요. 바닥에 상대 돌이 있어도 괜찮아요.
lesson-250909a5 = 돌 셋짜리 내 탑이 두 개 있어요. 이길 수 있는 건 하나뿐이에요.
lesson-c738cb09 = 그 탑은 위에 상대 돌이 있어서 줄이 끊겨요.
lesson-1901af35 = 위에 아무것도 없는 내 탑을 찾으세요.
lesson-493d4afd = 돌 넷은 사이에 상대 돌 없이 서로 붙어 있어야 해요.
lesson-9530adb9 = 비스듬히 넷
lesson-dcdcd0e2 = 줄은 계단처럼 비스듬해도 돼요. 이걸 대각선이라고 해요. 맨 위 계단을 놓으세요.
lesson-3d7f5a5a = 2열의 내 돌에서 시작해 오른쪽 위로 올라가 보세요.
lesson-2f68dcd0 = 계단 네 칸으로 대각선을 만들어 이겼어요.
lesson-4a0d59fa = 계단은 반대쪽으로도 올라갈 수 있어요. 넷을 이어 보세요.
lesson-3034a757 = 6열의 내 돌에서 시작해 왼쪽 위로 올라가 보세요.
lesson-e81d09a4 = 대각선은 놓치기 쉬우니 양쪽 방향을 다 보세요.
lesson-e1a53711 = 계단 꼭대기에는 닿을 수 없어요. 그래도 이길 수 있을까요?
lesson-f1ae6d5d = 돌이 맨 위 계단보다 한참 아래로 떨어졌어요. 반대쪽 끝에 둬 보세요.
lesson-688a68ab = 내 대각선을 따라 맨 아래층까지 내려가 보세요.
lesson-2b82fbc8 = 줄은 어느 쪽 끝에서든 완성할 수 있어요.
lesson-918b6653 = 빈틈 채우기
lesson-e4085046 = 마지막 돌은 줄의 중간에 놓아도 돼요. 빈틈을 찾으세요.
lesson-318b377e = 그러면 셋만 이어져요. 내 돌 둘과 하나를 이어 보세요.
lesson-a619b918 = 맨 아래층에서 내 돌 사이의 빈틈을 찾으세요.
lesson-1bb52145 = 둘과 하나, 그 사이의 빈틈을 채우면 넷이에요.
lesson-ece0ac40 = 이번 빈틈은 더 높은 곳에 있어요. 채워서 이기세요.
lesson-2d38073d = 2층을 따라 살펴보세요.
lesson-d82db30b = 마지막 돌을 놓기 전에는 돌이 서로 붙어 있지 않아도 돼요.
lesson-6242dad0 = 내 계단에서 한 칸이 빠졌어요. 어디일까요?
lesson-6d87304e = 대각선의 빈틈은 잘 안 보여요. 차례마다 찾아보세요.
lesson-1ab492c4 = 상대의 줄 막기
lesson-9840ee1c = 상대는 돌 하나만 더 놓으면 이겨요. 이걸 위협이라고 해요. 막으세요!
lesson-2be3f05d = 맨 아래층에 상대 돌이 셋 있어요. 비어 있는 끝에 두세요.
lesson-3fb5c7ba = 막았어요. 두기 전에 늘 생각하세요. 상대는 어디서 이길 수 있을까?
lesson-cb5c8754 = 내 줄을 만들고 싶지요? 하지만 상대의 줄부터 보세요.
lesson-d894fa66 = 내 돌은 셋이 되지만, 상대가 먼저 넷을 만들어요.
lesson-e5ce2991 = 상대에게 돌 셋짜리 탑이 있어요. 뚜껑을 덮으세요.
lesson-c11957b1 = 위에 돌 하나만 놓으면 탑을 막을 수 있어요.
lesson-a430ba2f = 이번 위협은 숨어 있어요. 찾아서 막으세요.
lesson-af56175e = 상대에게 빈틈 있는 대각선이 있어요. 6열 맨 아래에서 시작해요.
lesson-5b13a869 = 상대보다 먼저 빈틈을 채웠어요.
lesson-09aef1fa = 막기보다 이기기 먼저
lesson-c8446dd2 = 양쪽 다 셋을 이었어요. 하지만 내 차례예요!
lesson-278e86c9 = 막지 않아도 돼요. 내가 먼저 넷을 만들 수 있어요.
lesson-113355a6 = 내 탑을 완성하세요.
lesson-b9f3efe4 = 먼저 넷을 이으면 이기니까 상대의 셋은 상관없어요.
lesson-b6b1056e = 상대의 탑이 무서워 보여요. 꼭 막아야 할까요?
lesson-1828fc37 = 막기는 했지만, 지금 바로 이길 수 있었어요.
lesson-0755059f = 맨 아래층의 내 돌을 보세요.
lesson-0a1bbaad = 내가 이길 곳을 먼저 찾고, 그다음에 상대가 이길 곳을 찾으세요.
lesson-f288f454 = 상대가 곧 이기려고 해요. 막기 전에 잘 살펴보세요.
lesson-a59763a3 = 한 줄은 막았지만, 내가 이길 수 있었어요.
lesson-f0ea00bf = 나에게 빈틈 있는 대각선이 있어요. 2열 맨 아래에서 시작해요.
lesson-aa45f271 = 이길 수 있으면 이기세요. 막는 건 이길 수 없을 때만 해요.
lesson-3362c6cf = 발판을 주지 마세요
lesson-60956946 = 전술
lesson-b047174a = 상대는 표시된 칸이 필요하지만 아직 닿지 못해요. 계속 닿지 못하게 두세요.
lesson-7665bd6d = 내 돌이 발판이 됐어요. 상대가 그 위에 놓고 이겨요.
lesson-c922022a = 표시가 있는 열은 피하세요.
lesson-70eb7daf = 좋아요. 상대가 이기는 칸 바로 밑에는 두지 마세요.
lesson-bc0e992f = 2층에 상대 돌이 셋 있어요. 두 개의 열이 함정이에요. 안전한 열에 두세요.
lesson-3cddb2a7 = 그러면 못 막아요. 내 돌은 바닥에 떨어지고, 상대가 그 위에 놓고 이겨요.
lesson-f235ab28 = 상대 돌 셋의 양 끝을 모두 피하세요.
lesson-773ac05b = 누군가 밑에 두기 전에는 상대가 어느 쪽 끝에도 닿지 못해요.
lesson-66bc2a4c = 바로 지는 수가 하나 있어요. 그 수를 찾아내고 다른 곳에 두세요.
lesson-da1d621a = 상대가 내 돌 위에 놓아서 대각선의 빈틈을 채워요.
lesson-28e58d39 = 상대의 대각선을 5열에서 2열까지 따라 올라가 보세요. 빈틈이 있는 열은 피하세요.
lesson-03ec524f = 3열이 함정이었어요. 내가 둘 칸의 바로 위 칸을 늘 확인하세요.
lesson-334e64f4 = 열린 3
lesson-1d9ae635 = 양 끝이 비도록 셋을 이으세요. 그런 다음 이기세요.
lesson-111a475c = 그러면 빈틈이 생겨서 한 번에 막혀요.
lesson-1ee1c572 = 맨 아래층의 내 돌 둘 바로 옆에 두세요.
lesson-8c7dbd19 = 이게 열린 3이에요. 상대는 한쪽 끝만 막을 수 있어요.
lesson-e901384f = 내 돌 둘이 떨어져 있어요. 그래도 열린 3을 만들 수 있을까요?
lesson-6adf8308 = 이제 4열이 필요한데, 상대가 거기만 막으면 끝이에요.
lesson-9585458c = 내 돌 둘을 서로 이으세요.
lesson-d6364363 = 빈틈을 채우니 양 끝이 빈 셋이 됐어요.
lesson-be576dcb = 이번엔 2층에 만들어 보세요. 양 끝에 모두 닿을 수 있어야 해요.
lesson-44ac9ea7 = 7열이 비어 있어서 그쪽 끝에는 닿지 못해요. 한 번에 막혀요.
lesson-074cf0ff = 내 돌 셋의 양 끝 밑에 돌이 하나씩 있어야 해요.
lesson-b8efff37 = 양 끝에 모두 받쳐 줄 돌이 있어서, 한 번 막는 걸로는 모자랐어요.
lesson-b77475aa = 열린 3 막기
lesson-8b9b936b = 맨 아래층에 상대 돌이 둘 있고 양옆이 비었어요. 지금 막으세요.
lesson-348a2184 = 너무 멀어요. 상대가 반대쪽에서 열린 3을 만들어요.
lesson-53338ff6 = 상대 돌 둘의 바로 옆에 두세요.
lesson-dd183353 = 한쪽 끝을 닫았으니 그 줄은 한 번만 막으면 돼요.
lesson-6038a4f1 = 상대 돌 둘 사이에 빈틈이 있어요. 위험한 건 똑같아요.
lesson-d04f3698 = 너무 멀어요. 상대가 빈틈을 채우면 양 끝이 다 비어 있어요.
lesson-61b44182 = 빈틈에 두거나, 맨 아래층의 상대 돌 바로 옆에 두세요.
lesson-2c341665 = 열린 3은 아직 둘일 때 막으세요.
lesson-7ab30798 = 맨 아래층은 안전해요. 그 위층도 안전할까요?
lesson-474107e0 = 2층의 상대 돌 둘을 보세요. 그 바로 옆에 두세요.
lesson-16a7eb8c = 상대는 4열에 둬서 2층에 열린 3을 만들려고 했어요.
lesson-8ed4a55a = 동시에 두 위협
lesson-e41e1f89 = 돌 하나로 위협 두 개를 만들 수 있어요. 이걸 포크라고 해요. 찾아서 이기세요.
lesson-3ed9eaa2 = 세로로도 셋, 가로로도 셋이 되는 칸을 찾으세요.
lesson-ba005ee3 = 세로 위협 하나, 가로 위협 하나. 상대는 하나만 막을 수 있었어요.
lesson-ba21f806 = 가로줄과 대각선으로 포크를 만드세요.
lesson-c375b34f = 그래도 이길 수 있지만 더 오래 걸려요. 맨 아래층을 보세요.
lesson-0f47b8cb = 맨 아래층에 셋을 만드세요. 그 돌에서 대각선도 시작돼요.
lesson-74d9f2ef = 1열과 4열, 두 곳에 위협을 만들었어요.
lesson-bb3b89df = 이번엔 내 대각선 두 개가 만나는 칸을 찾으세요.
lesson-2b31707b = 4열의 내 돌 둘을 보세요. 두 돌의 대각선이 같은 칸을 지나요.
lesson-9b1af262 = 대각선도 둘, 위협도 둘인데 막는 건 한 번뿐이에요.
lesson-22d3048f = 이번엔 상대가 포크를 노려요. 못 하게 하세요.
lesson-f12213e3 = 상대는 5열에 둬서 탑과 대각선을 만들려고 해요. 상대에게 필요한 칸을 차지하세요.
lesson-d159fe10 = 상대의 포크에는 탑과 대각선이 다 필요했어요. 제때 끊었어요.
lesson-53f777c7 = 겹친 위협
lesson-8508cd03 = 위협 두 개를 바로 위아래로 겹쳐 만드세요. 그런 다음 이기세요.
lesson-5af1de35 = 2층에 셋을 만드세요. 그 돌은 내 대각선에도 이어져요.
lesson-af388836 = 상대가 막은 돌이 위 칸에 닿는 발판이 됐어요.
lesson-1e3d0943 = 상대가 5열을 막게 한 다음, 그 돌 위에 놓아 이기세요.
lesson-84a54c45 = 5열은 아직 비워 두세요. 상대가 먼저 거기에 둬야 해요.
lesson-170d82b7 = 맨 아래층에 빈틈이 있는 위협을 만드세요.
lesson-4692afa2 = 상대가 빈틈을 채울 수밖에 없었고, 덕분에 내 대각선을 완성했어요.
lesson-379f7744 = 내 대각선에는 5열의 높은 칸이 필요해요. 상대가 발판을 놓게 하세요.
lesson-6bd383dc = 그래도 이길 수 있지만 더 오래 걸려요. 내 탑을 쓰세요.
lesson-3353d625 = 5열의 내 탑을 쌓아서 상대가 막을 수밖에 없게 하세요.
lesson-9eecb4bf = 내 탑을 덮은 뚜껑이 대각선으로 가는 발판이 됐어요.
lesson-8e3af552 = 상대는 한 수만 더 두면 2열에 겹친 위협을 만들어요. 막으세요.
lesson-eb7cfe32 = 상대가 1열에 두면 맨 아래층과 대각선에 모두 도움이 돼요. 먼저 차지하세요.
lesson-a527bbd8 = 상대의 계획에는 1열과 2열의 맨 아래 칸이 필요했어요. 이제 그중 하나는 내 거예요.
lesson-eec88e11 = 7자 모양
lesson-dafb4a28 = 돌로 7을 그려 보세요. 위는 가로로 셋, 거기서 왼쪽 아래로 비스듬히 내려와요.
lesson-641213d6 = 7의 윗줄은 3층에 있어요. 돌 하나가 더 필요해요.
lesson-0222c9a2 = 7의 두 줄은 같은 열을 가리켜요. 그래서 겹친 위협이 돼요.
lesson-4d8aab18 = 좌우가 뒤집힌 7도 돼요. 만든 다음, 그 7이 가리키는 열에 두세요.
lesson-e8c22a48 = 3층에 가로로 셋을 만드세요. 그런 다음 2열에 두세요.
lesson-a39ecb1a = 상대가 가로줄은 막았지만, 바로 위에서 대각선이 기다리고 있었어요.
lesson-0e917ddc = 7을 만드세요. 그런 다음 이길 때까지 그 옆 열을 채우세요.
lesson-27d70b19 = 그래도 이길 수 있지만 7을 만드는 게 더 빨라요.
lesson-0a0558aa = 5열에 둬서 7의 윗줄을 완성하세요. 그런 다음 6열에 계속 두세요.
lesson-69c317fb = 빈 열도 결국은 차올라요. 겹친 위협은 기다리기만 하면 됐어요.
lesson-da93866b = 상대가 7을 거의 다 만들었어요. 상대에게 필요한 칸을 차지하세요.
lesson-65f1d7bb = 그러면 발판이 돼요. 상대가 7을 완성하고 더 빨리 이겨요.
lesson-e7e08bbd = 상대가 만드는 7의 윗줄은 3층에 있어요. 어느 칸이 빠졌나요?
lesson-8ca7ea79 = 그 칸은 상대의 가로줄과 대각선에 모두 들어 있었어요.
lesson-aa82a336 = 막게 만들기
lesson-b8dcec43 = 위협하면 상대는 막아야 하니 내가 또 고를 수 있어요. 위협한 다음 포크를 만드세요.
lesson-698b19d8 = 그래도 이길 수 있지만 더 오래 걸려요. 가운데에서 시작하세요.
lesson-922dde12 = 2층에 셋을 만드세요. 상대가 막으면, 방금 둔 내 돌 위에 쌓으세요.
lesson-588ddcfa = 상대는 위협을 막느라 바빠서 내 포크는 막지 못했어요.
lesson-743c4a3f = 먼저 위협 하나로 준비하세요. 그런 다음 1열에 겹친 위협을 만드세요.
lesson-0cb307eb = 돌 셋짜리 탑부터 쌓으세요. 맨 위의 돌은 대각선에도 들어가요.
lesson-51219d26 = 상대가 탑은 막았지만, 탑 맨 위의 내 돌이 대각선을 도왔어요.
lesson-90cfc730 = 둘 때마다 위협해서 상대에게 쉴 틈을 주지 마세요.
lesson-5cfb9395 = 먼저 2층에 셋을 만드세요. 그런 다음 6열을 보세요.
lesson-9d66693b = 두 번 막게 한 다음 포크! 상대는 한 번도 마음대로 두지 못했어요.
lesson-e7dba6f1 = 상대는 5열에 탑을 쌓은 뒤 7열에 겹친 위협을 만들려고 해요. 지금 막으세요.
lesson-24e4ba20 = 상대의 계획에 필요한 칸을 차지하세요. 가운데의 오른쪽을 보세요.
lesson-7e7cf209 = 연속 위협은 시작되기 전에 막아야 해요.
lesson-b5f2b48d = 내 위협 아껴 두기
lesson-940e9e1d = 표시된 칸에 놓으면 내가 이겨요. 이 위협을 살려 두는 수를 두세요.
lesson-e87fb10d = 이제 상대가 내 돌 위에 놓아 막을 수 있어요. 내 위협이 사라졌어요.
lesson-b243d4ff = 2열은 건드리지 마세요.
lesson-b94c7918 = 상대가 내 위협 밑에 둘 때까지 기다리세요.
lesson-ed3ecbc1 = 내 대각선에는 표시된 칸이 필요해요. 서두르지 말고 위협을 지키세요.
lesson-fff03cd6 = 내 칸으로 가는 발판을 놓았지만 상대 차례예요. 상대가 그 칸을 차지할 수 있어요.
lesson-0ca9198e = 3열은 건드리지 마세요.
lesson-c1cbb99e = 내 위협이 기다리는 동안, 상대는 3열에 두면 져요.
lesson-d86ad795 = 이번엔 표시가 없어요. 내 위협을 찾고, 망치지 않게 두세요.
lesson-f2548f0d = 내 대각선에는 그 바로 위 칸이 필요했어요. 이제 상대가 막을 수 있어요.
lesson-46879c46 = 내 대각선을 3열에서 6열까지 따라 내려가 보세요.
lesson-be79b351 = 내 위협은 5열에 있어요. 그 열은 상대가 두도록 남겨 두세요.
lesson-bff5a9a0 = 위협으로 막기
lesson-f813d51e = 상대가 포크를 노려요. 그걸 막으면서 위협도 만드는 수를 찾으세요.
lesson-c90ff50d = 대각선은 막았지만, 상대는 여전히 연속 위협으로 이길 수 있어요.
lesson-75e03fa5 = 가운데 열에 있는 상대 돌 둘의 바로 위 칸을 차지하세요.
lesson-00787551 = 포크를 막았고, 이제 상대가 내 가로줄을 막아야 해요.
lesson-8c19be1e = 상대가 노리는 포크가 여럿이에요. 그냥 막기만 하면 늦어요. 상대가 막게 만드세요!
lesson-99751d4d = 포크 하나는 막았지만, 상대가 다른 포크를 만들어요.
lesson-89c3e6d4 = 돌 셋짜리 탑을 만드세요.
lesson-a0665843 = 상대의 가로줄을 끊었어요. 상대가 내 탑을 막고 나면 다음 포크도 막을 수 있어요.
lesson-4bb20760 = 상대는 3열이나 5열에서 포크를 만들 수 있어요. 둘 다 막을 시간을 어떻게 벌까요?
lesson-5fce1cd7 = 포크 하나는 막았지만, 상대가 나머지 하나를 만들어요.
lesson-4e025726 = 상대가 바로 막아야만 하는 수를 찾으세요.
lesson-6a424ddc = 내 돌이 포크 하나를 없앴어요. 상대가 내 탑을 막고 나면 나머지도 막을 수 있어요.
lesson-a3473f7f = 가운데 차지하기
lesson-bf125944 = 전략
lesson-de0d191a = 가로나 대각선으로 넷을 이으려면 꼭 지나야 하는 열이 있어요. 거기에 두세요.
lesson-d8dfd056 = 가장자리의 돌로는 만들 수 있는 줄이 아주 적어요.
lesson-cf5e4d22 = 가운데 열에 두세요.
lesson-11044105 = 가운데에 둔 돌은 내 줄은 돕고 상대의 줄은 방해해요.
lesson-3530a607 = 가운데 맨 아래 칸은 상대 거예요. 그 위 칸은 더 많은 줄이 지나가요.
lesson-53249a2d = 아깝지만 그러면 비겨요. 가운데가 더 좋아요.
lesson-0cf937e8 = 가운데 열의 상대 돌 위에 두세요.
lesson-c508ca38 = 가운데 맨 아래 칸을 지나는 네 칸짜리 줄은 7개예요. 내 칸을 지나는 줄은 10개예요.
lesson-89ac3be6 = 아직 아무도 위협이 없어요. 가장 많은 줄이 지나는 빈칸에 두세요.
lesson-99645326 = 가운데 열을 쌓아 올리세요.
lesson-4b9bd0d6 = 그 칸을 지나는 네 칸짜리 줄은 13개예요. 이보다 많은 칸은 없어요.
lesson-f43d0c07 = 안전한 수가 바닥나면
lesson-c5b13663 = 차례는 건너뛸 수 없어요. 마지막 안전한 칸에 두고, 상대가 어디에 둬야 하는지 보세요.
lesson-c28c5e9e = 그러면 상대가 표시된 칸을 막아요. 상대가 그 밑에 두게 하세요.
lesson-009ac8ad = 내 위협에서 멀리 떨어진 곳에 두세요.
lesson-cab5290c = 상대는 꼭 둬야 했는데, 남은 건 지는 수뿐이었어요. 이걸 추크츠방이라고 해요.
lesson-dc909c9a = 상대가 내 위협 밑에 둘 수밖에 없을 때까지 안전한 칸을 채우세요.
lesson-1d869f1e = 이제 상대가 표시된 칸을 막을 수 있어요. 그 열은 상대가 두도록 남겨 두세요.
lesson-c4c32564 = 1열은 건드리지 마세요.
lesson-cba069de = 안전한 칸은 셋이었어요. 나, 상대, 나. 그러고는 바닥났어요.
lesson-2a6fd63a = 양쪽 다 위협이 있어요. 빈칸을 세어 보세요. 누구의 안전한 수가 먼저 바닥날까요?
lesson-fa45a972 = 그러면 내 위협을 잃어요. 7열을 다시 세어 보세요. 나, 상대, 나.
lesson-26a5b1d0 = 7열에는 빈칸이 셋 있고, 마지막 칸은 내 차지예요.
lesson-e6e5d147 = 상대에게 필요했던 맨 위 칸을 내가 차지했고, 상대는 둘 곳이 바닥났어요.
lesson-31059567 = 홀수 위협
lesson-c4e51f70 = 아래부터 세어 1, 3, 5층은 홀수예요. 내가 먼저 시작했고 내 위협은 홀수예요. 기다리세요.
lesson-4897aa69 = 이제 상대가 막을 수 있어요. 다른 열부터 채우세요.
lesson-29907437 = 1열을 채우고, 7열은 상대에게 남겨 두세요.
lesson-01640168 = 다른 열이 다 차면, 마지막 열의 홀수 층은 먼저 시작한 쪽이 차지해요.
lesson-72fd697b = 내가 먼저 시작했으니 홀수 층의 위협이 좋아요. 3층에 하나 만드세요.
lesson-5475ee26 = 그 위협은 짝수 층인 2층에 있어요. 홀수 위협이 필요해요.
lesson-e06cdf90 = 3층에 내 돌 둘이 나란히 있어요. 한 칸 띄워서 하나 더 놓으세요.
lesson-571245bf = 2열의 홀수 위협은 상대가 둘 곳이 바닥날 때까지 기다려 줘요.
lesson-ff08daa9 = 내가 먼저 시작했어요. 위협을 만드는 수는 셋인데 홀수 위협은 하나뿐이에요. 찾아보세요.
lesson-314798c7 = 그 위협은 짝수 층인 4층에 있어요. 홀수 위협을 찾으세요.
lesson-fed7ee6b = 그 위협은 짝수 층인 2층에 있어요. 홀수 위협을 찾으세요.
lesson-27d370b8 = 3열의 3층이 필요한 대각선을 찾으세요.
lesson-c6ff7662 = 3열에 홀수 위협이 생겼어요. 조심해서 두면 마지막에 이겨요.
lesson-f9074abb = 이번엔 상대가 먼저 시작했어요. 홀수 위협을 못 만들게 하세요.
lesson-41e813e8 = 왼쪽 아래 구석에서 시작하는 상대의 대각선을 보세요. 그중 한 칸을 차지하세요.
lesson-0f2474cf = 그 대각선을 놔뒀다면 3층에 상대의 위협이 생겼을 거예요.
lesson-cef2e0b8 = 짝수 위협
lesson-c1af1cd3 = 아래부터 세어 2, 4, 6층은 짝수예요. 내가 나중에 시작했고 내 위협은 짝수예요. 기다리세요.
lesson-94103191 = 다른 열이 다 차면, 마지막 열의 짝수 층은 나중에 시작한 쪽이 차지해요.
lesson-b3e6aec4 = 내가 나중에 시작했으니 짝수 층의 위협이 좋아요. 하나 만드세요.
lesson-f121397d = 그 위협은 홀수 층인 3층에 있어요. 짝수 위협이 필요해요.
lesson-6ec7a11d = 2층에 가로로 셋을 만드세요.
lesson-7cbc5967 = 7열에 내 짝수 위협이 있어서 상대는 그 열에 먼저 둘 수 없어요.
lesson-a629dd75 = 내가 나중에 시작했어요. 위협을 만들 대각선이 둘 있어요. 짝수 쪽을 고르세요.
lesson-c0f85f2d = 그 위협은 홀수 층인 5층에 있어요. 상대가 무승부로 버틸 수 있어요.
lesson-9914933b = 1열의 4층에서 끝나는 대각선을 찾으세요.
lesson-feec7459 = 4층은 짝수 층이에요. 조심해서 두면 그 위협으로 마지막에 이겨요.
lesson-b1eccf20 = 이번엔 상대가 나중에 시작했어요. 짝수 위협을 못 만들게 하세요.
lesson-e6af8986 = 5열 맨 아래에서 왼쪽 위로 올라가는 상대의 대각선을 보세요.
lesson-d6d751a4 = 그 대각선을 놔뒀다면 4층에 상대의 위협이 생겼을 거예요.
lesson-ac98d4ab = 위에 따라 두기
lesson-2bec454c = 내가 나중에 시작했어요. 상대가 돌을 넣을 때마다 바로 그 위에 넣으세요.
lesson-e238626f = 그러면 홀수 층 칸을 갖게 되고, 내 짝수 층 칸은 상대가 막아요.
lesson-1e70b0bf = 상대가 방금 7열에 뒀어요. 따라 두세요.
lesson-9f54dda8 = 따라 두니 짝수 층이 내 차지가 됐고, 내 위협도 짝수 층에 있었어요.
lesson-1493d403 = 내 위협은 짝수 층에 있어요. 짝수 층을 계속 차지하세요.
lesson-fd0c8a9f = 이제 상대가 표시된 칸을 막을 수 있어요.
lesson-0d0f45c8 = 상대가 방금 6열에 뒀어요. 따라 두세요.
lesson-bf72af2a = 모든 열의 빈칸이 다시 짝수 개가 됐어요. 계속 따라 두면 이겨요.
lesson-09ba0ee0 = 오랫동안 따라 둘 수 있어요. 남은 짝수 층 칸을 모두 지키는 수는 무엇일까요?
lesson-7334d6d3 = 돌이 홀수 개인 단 하나의 열을 찾으세요.
lesson-9e106098 = 이제부터 계속 따라 두면 5열의 4층에서 내 대각선으로 이겨요.
lesson-360f9e63 = 상대 위협보다 낮게
lesson-f6af53a0 = 양쪽 다 1열에 위협이 있어요. 내 위협이 더 낮아서 먼저예요. 기다리세요.
lesson-89e67b0f = 상대가 내 위협을 막고, 나도 상대의 위협을 막아야 해요. 그러지 말고 기다리세요.
lesson-084a49f2 = 다른 열의 칸을 다 채우세요.
lesson-036ff7b5 = 상대의 위협까지 올라가기도 전에 게임이 끝났어요.
lesson-b6e8dc49 = 2열에 상대의 위협이 있어요. 바로 그 밑에 내 위협을 만드세요.
lesson-5439b495 = 그러면 다른 열에 위협이 생겨서 비기고 말아요.
lesson-e02a7034 = 2열을 빈틈으로 남기고 2층에 셋을 만드세요.
lesson-2393e525 = 내 칸이 먼저라서, 기다리는 동안 그 위의 상대 위협은 걱정 없어요.
lesson-5c8d100e = 4층에 상대의 위협이 있어요. 내가 먼저 시작했어요. 그 밑에 홀수 위협을 만드세요.
lesson-df89b534 = 상대 위협보다 낮지만 짝수 위협이에요. 3층이 필요해요.
lesson-27d7ede6 = 5열의 3층이 필요한 대각선을 찾으세요.
lesson-5d102d50 = 내 위협은 홀수이고 상대 위협보다 낮아요. 이제 기다리면 돼요.
lesson-91a4db88 = 처음 몇 수
lesson-e1c3738c = 초반
lesson-ef3bbb95 = 서로 완벽하게 둔다면 이기는 첫 수는 하나뿐이에요. 어디에 둘까요?
lesson-e5c7ec1f = 아까워요! 서로 완벽하게 두면 그 수로는 비겨요.
lesson-7c215c13 = 너무 바깥쪽이에요. 완벽하게 두면 상대가 이겨요.
lesson-2384f46a = 가장 많은 줄이 지나는 열에서 시작하세요.
lesson-52598382 = 가운데는 이기고, 그 옆은 비기고, 나머지는 져요. 아무도 실수하지 않는다면요!
lesson-2f70139e = 이번엔 상대가 가운데에서 시작했어요. 가장 오래 버티는 수를 찾으세요.
lesson-2fa7f33b = 가운데의 다음 칸까지 내주지 마세요.
lesson-10121929 = 상대가 완벽하게 두면 결국 상대가 이기지만, 맨 마지막 돌까지 써야 해요.
lesson-d7182f87 = 상대가 내 첫 돌 위에 뒀어요. 승리를 지키는 수는 하나뿐이에요.
lesson-976b2b98 = 나란히 둘을 놓으면 좋아 보이지만, 상대가 막고 더 유리해져요.
lesson-00ea1983 = 계속 가운데에 두세요.
lesson-0d1f16d2 = 가운데의 1층과 3층이 내 거예요. 홀수 층은 먼저 시작한 쪽에 좋아요.
lesson-a9702bbb = 가운데가 아닌 첫 수
lesson-bb03cebe = 상대가 가장자리에서 시작했어요. 이제 내가 이길 수 있어요. 강한 수를 고르세요.
lesson-c6cdafc1 = 놀랍죠! 그 수는 상대가 완벽하게 두면 내가 져요. 기억하기 쉬운 건 가운데예요.
lesson-ba2c2c73 = 상대가 가장 좋은 열을 비워 뒀어요.
lesson-1e281af1 = 완벽하게 두면 2, 3, 4, 6열 모두 이겨요. 가운데만 기억하세요.
lesson-1e905610 = 상대가 2열에서 시작했어요. 이번엔 가운데에 두면 비겨요. 이기는 수를 찾아볼까요?
lesson-1b290b5c = 위에 두면 비기고 말아요. 상대 돌 옆에 둬 보세요.
lesson-50b1aa2a = 좋은 습관이지만 여기서는 비기고 말아요. 상대 돌에 더 가까이 두세요.
lesson-fe889201 = 상대 돌 바로 옆, 자리가 더 넓은 쪽에 두세요.
lesson-63f74803 = 이제 상대의 첫 돌로는 절대 가로로 넷을 만들 수 없어요.
lesson-dd6ef963 = 상대가 가운데 옆에서 시작했어요. 완벽하게 두면 비겨요. 무승부를 지키세요.
lesson-c2856067 = 그쪽은 좁아요. 가운데를 상대에게 내주게 돼요.
lesson-c61d362e = 판의 가운데 가까이에 두세요.
lesson-30b8314a = 3, 4, 5, 6열 모두 무승부를 지켜요. 헷갈릴 땐 가운데에 두세요.
lesson-a1d99b2f = 가운데 쌓기
lesson-ee2a18b5 = 잘하는 사람들은 가운데를 자주 쌓아요. 내가 나중에 시작했어요. 가장 잘 버텨 보세요.
lesson-3926c21b = 가운데의 다음 칸은 13개의 줄이 지나요. 상대에게 내주지 마세요.
lesson-c8ab49ed = 아직 상대가 유리하지만, 이러면 상대의 승리를 가장 오래 늦출 수 있어요.
lesson-08b372d6 = 이번엔 내가 먼저 시작했어요. 가운데가 꽤 높아졌어요. 이제 다른 곳에 둘 때일까요?
lesson-eaed2397 = 아직이에요. 그러면 승리를 놓쳐요. 가운데를 한 칸 더 차지해야 해요.
lesson-30a9bc3c = 5층을 차지하세요. 홀수 층이고, 내가 먼저 시작했으니까요.
lesson-a660d2b8 = 가운데의 1, 3, 5층이 내 거예요. 다른 곳에 뒀다면 완벽한 상대에게 졌을 거예요.
lesson-f018d00e = 상대가 가운데를 다 채웠어요. 이제 어디에 쌓을까요?
lesson-5a8f6df4 = 그러면 비기고 말아요. 내 돌에 더 가까이 두세요.
lesson-4fd70ee2 = 맨 아래 내 돌의 바로 옆에 두세요.
lesson-46cbd630 = 내가 열린 3을 노리니 상대는 막아야 해요. 여전히 이기는 길로 가고 있어요.
lesson-854a6bf0 = 가운데에 둔 다음
lesson-c1a8e711 = 나는 가운데에, 상대는 가장자리에 뒀어요. 승리를 지키세요.
lesson-c343b46f = 그러면 비기고 말아요. 가장자리까지 따라갈 필요는 없어요.
lesson-6bb229c5 = 가운데나 상대 돌의 반대쪽에 두세요.
lesson-12a516fc = 여기서는 이기는 열이 다섯 개예요. 가운데가 가장 빨라요.
lesson-3d95e1ad = 상대가 바로 옆에 뒀어요. 이번엔 가운데에 두면 비겨요. 넓게 빈 곳을 찾으세요.
lesson-011718dd = 위에 두면 비기고 말아요. 오른쪽으로 넓혀 보세요.
lesson-9fec22cc = 너무 가까워요. 상대가 완벽하게 두면 내가 져요. 사이를 띄우세요.
lesson-65386950 = 상대 돌의 반대쪽에, 사이를 띄워서 두세요.
lesson-c4da8546 = 완벽하게 두면 6열과 7열 모두 이겨요. 그쪽에는 넷을 이을 자리가 있어요.
lesson-2b48c683 = 상대가 한 칸 띄워 뒀어요. 승리를 지키는 수는 둘이고, 하나는 앞 단계와 비슷해요.
lesson-ce0692eb = 그러면 비기고 말아요. 조금 더 바깥쪽에 둬 보세요.
lesson-a630bc94 = 상대 돌 위에 두거나, 반대쪽의 같은 자리에 두세요.
lesson-26cea3bd = 쉬운 규칙이에요. 상대가 1, 2, 3열 중 하나에 두면, 6열에 둬서 승리를 지켜요.

## Lessons: Memory

lesson-28005e6a = 짝 찾기
lesson-c21cf202 = 기억하기
lesson-14bef09b = 뒤집히는 카드를 잘 보세요. 마지막 카드는 아까 본 그림이에요. 짝은 어디 있을까요?
lesson-87650ecf = 그 카드도 봤지만 다른 그림이었어요.
lesson-7241de9a = 맨 처음 카드를 떠올려 보세요.
lesson-39958363 = 짝이에요! 틀려도 본 것을 기억하면 도움이 돼요.
lesson-aaa7a10a = 카드가 늘었어요. 뒤집힐 때마다 속으로 이름을 말해 보세요. 그런 다음 짝을 맞추세요.
lesson-a63203bf = 아까워요! 짝은 그 카드 바로 옆에 있어요.
lesson-46982fdc = 짝은 세 번째로 뒤집힌 카드였어요.
lesson-fe47508e = 카드의 이름과 자리를 말해 보면 기억하기 쉬워요.
lesson-bf2d371f = 이번엔 판 여기저기서 카드가 뒤집혀요. 자리를 잘 보고 짝을 맞추세요.
lesson-e0b4784c = 짝은 맨 처음 카드였어요. 맨 윗줄에 있어요.
lesson-164d4816 = 구석과 가장자리를 기준으로 기억하면 좋아요. 그 카드는 구석 옆에 있었어요.
lesson-c8cc1c7f = 새 카드 뒤집기
lesson-5c1636c8 = 잘 고르기
lesson-095ce5f9 = 저 두 장은 짝이 아니에요. 이제 아직 안 본 카드를 뒤집으세요.
lesson-f60c70e3 = 이미 본 카드라서 새로 알 게 없어요. 다른 카드를 골라 보세요.
lesson-ed05401f = 아는 짝이 없을 때는 새 카드에서 가장 많이 알 수 있어요.
lesson-10bb233a = 이 카드의 짝은 아직 못 봤어요. 짝일 수도 있는 카드를 뒤집으세요.
lesson-8907a9fe = 그 카드는 이미 봤고, 짝이 아니에요. 맨 아랫줄에서 골라 보세요.
lesson-a747ea23 = 새 카드만 짝일 수 있어요. 짝이 아니어도 새로 알게 되는 게 있어요.
lesson-058100aa = 어느 카드가 뒤집혔는지 기억하세요. 그런 다음 안 뒤집힌 카드를 고르세요.
lesson-c32eb5ad = 그 카드는 이미 뒤집혔어요. 가로줄마다 새 카드가 두 장씩 남아 있어요.
lesson-5feac339 = 새 카드를 한 줄씩 차례대로 뒤집으면 기억하기 쉬워요.
lesson-315539a6 = 내가 아는 짝
lesson-79ec8398 = 두 번 틀리는 걸 잘 보세요. 그 네 장 중 두 장이 같아요. 둘 다 뒤집으세요.
lesson-ecb2f3c7 = 그 카드의 짝은 아직 못 봤어요. 이미 아는 짝이 있어요.
lesson-7b99b2aa = 첫 번째 카드와 마지막 카드가 같았어요.
lesson-5c048907 = 틀린 뒤에는 생각해 보세요. 둘 중에 전에 본 그림이 있었나?
lesson-0d552691 = 찍지 않아도 돼요. 짝이 되는 두 장이 모두 나올 거예요. 그 짝을 맞추세요.
lesson-86796850 = 두 번째 카드와 마지막 카드가 같았어요.
lesson-0a73ba9d = 기억이 생생할 때 짝을 맞추세요.
lesson-8c2fe34a = 판은 커졌지만 방법은 같아요. 틀린 카드들 속에서 짝을 찾아 맞추세요.
lesson-89bb64c2 = 한 장은 가운데 가로줄에, 그 짝은 맨 아랫줄에 있어요.
lesson-6a5e900c = 찍지 않고 확실히 맞췄어요. 틀리지 않고 이어서 맞추면 점수도 더 높아요.

## Lessons: Numerical

lesson-84b653d2 = 15 만들기
lesson-ee333ca8 = 숫자 셋의 합이 15인 줄을 완성하세요. 상대가 놓은 숫자를 써도 돼요.
lesson-704693ac = 칸은 맞아요! 5와 4를 더하면 9예요. 얼마를 더해야 15가 될까요?
lesson-3d023758 = 맨 윗줄을 보세요. 5와 4에 얼마를 더하면 15가 될까요?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. 줄을 완성하는 사람이 이겨요.
lesson-ec823f2e = 이번엔 내가 홀수예요. 15를 만들 수 있는 줄을 찾으세요.
lesson-14916729 = 칸은 맞아요! 3과 7을 더하면 10이에요. 얼마를 더해야 15가 될까요?
lesson-7f205f0c = 오른쪽 세로줄을 보세요.
lesson-506ed68f = 3 + 5 + 7 = 15. 두 숫자를 더한 다음 얼마가 모자란지 보세요.
lesson-f05ef6c8 = 9와 6을 더하면 벌써 15지만, 한 줄에는 숫자 셋이 필요해요. 이길 수 있을까요?
lesson-ac06e73b = 칸은 맞지만 15가 넘어요. 더해도 그대로인 숫자는 뭘까요?
lesson-4830496e = 9와 6이 있는 대각선을 완성하세요.
lesson-d6273d37 = 9 + 6 + 0 = 15. 0도 숫자예요.
lesson-e09d7ba7 = 조심해서 막기
lesson-32a781ff = 3과 4에는 8이 필요한데 상대에게 8이 있어요. 이게 위협이에요. 막으세요!
lesson-68c1f0e0 = 3과 4가 있는 대각선의 마지막 칸을 채우세요.
lesson-0f20e3a9 = 그 줄은 꽉 찼고 15가 아니라서, 아무도 그 줄로 이길 수 없어요.
lesson-0e487b3a = 상대는 한가운데에 0을 놓으면 이겨요. 막되, 숫자를 잘 고르세요.
lesson-54052a53 = 칸은 맞지만, 4와 5에는 6이 필요하고 상대에게 6이 있어요.
lesson-64f7da6b = 칸은 맞지만, 4와 9에는 2가 필요하고 상대에게 2가 있어요.
lesson-56052d54 = 한가운데에 두세요. 내 숫자와 바로 위의 4를 더하면 얼마인지 확인하세요.
lesson-22683380 = 4와 1에는 10이 필요한데, 그런 숫자는 이 게임에 없어요.
lesson-0cf2fa75 = 상대에게 3과 5가 남았어요. 상대의 위협을 찾아 안전하게 막으세요.
lesson-7a1fef2d = 칸은 맞지만, 6과 4에는 5가 필요하고 상대에게 5가 있어요.
lesson-b3441581 = 칸은 맞지만, 8과 4에는 3이 필요하고 상대에게 3이 있어요.
lesson-719fd56c = 가운데 가로줄의 1과 9에는 5가 필요해요. 거기를 막으세요.
lesson-bce4972c = 내 0이 가로줄을 막았고, 너무 작아서 오른쪽 세로줄에서도 상대를 돕지 않아요.
lesson-f85e0f56 = 상대의 숫자 살피기
lesson-44d67461 = 상대에게 6과 8이 남았어요. 상대가 15를 만드는 걸 돕지 않는 수를 두세요.
lesson-0ed6dbf5 = 맨 윗줄의 5와 2에는 8이 필요해요. 상대에게 8이 있어요!
lesson-30efaa52 = 내 숫자가 들어가는 줄마다 합을 구해 보세요. 6이나 8을 더하면 15가 되나요?
lesson-4fb3de2a = 두기 전에 상대에게 어떤 숫자가 남았는지 확인하세요.
lesson-ec90cd4a = 빈칸은 모두 6과 한 줄이에요. 상대에게 1, 3, 5가 남았어요. 안전한 숫자를 고르세요.
lesson-4fa0eee4 = 4와 6에는 5가 필요한데 상대에게 5가 있어요.
lesson-7197f694 = 8과 6에는 1이 필요한데 상대에게 1이 있어요.
lesson-baf631fe = 내 숫자와 6을 더해 보세요. 상대가 거기서 15를 만들 수 있나요?
lesson-bd8accdc = 그 줄에는 7이나 9가 필요한데 둘 다 이미 썼어요. 쓴 숫자는 걱정 없어요.
lesson-b715dec0 = 상대에게 0, 2, 4가 남았어요. 안전한 칸은 하나뿐이에요. 찾아보세요.
lesson-50bbd684 = 그러면 6과 한 줄이 되고 상대가 완성할 수 있어요. 줄을 꽉 채우는 칸을 찾으세요.
lesson-9fb7935b = 대각선이 꽉 차서, 상대는 6과 내 숫자를 함께 쓸 수 없어요.
lesson-ebee578c = 내가 완성할 수 있는 줄을 두 개 만드세요. 이걸 포크라고 해요. 그런 다음 이기세요.
lesson-b44f6150 = 칸은 맞아요! 1과도, 3과도 어울리는 숫자를 찾으세요.
lesson-d498b25a = 1과도 3과도 한 줄이지만, 8과는 한 줄이 아닌 구석을 찾으세요.
lesson-9529f94f = 1과 5에는 내 9가, 3과 5에는 내 7이 필요했어요. 상대는 하나만 막을 수 있었어요.
lesson-e4b4f212 = 포크를 만드세요. 두 줄을 완성할 때 필요한 숫자는 남겨 두세요.
lesson-1458f2cc = 칸은 맞아요! 1과도, 7과도 어울리는 숫자를 찾으세요.
lesson-74b05b19 = 1과도 7과도 한 줄인 변(구석 사이의 칸)을 찾으세요.
lesson-21251cf3 = 1과 5에는 내 9가, 7과 5에는 내 3이 필요했어요.
lesson-41d9c7bb = 이번엔 내가 짝수예요. 상대의 7과 9를 써서 포크를 만드세요.
lesson-497ccab6 = 칸은 맞아요! 7과도 9와도 어울리고, 4 옆에서도 안전한 숫자를 찾으세요.
lesson-5e8e7347 = 한가운데는 7과도 9와도 한 줄이에요. 아주 작은 숫자를 놓아 보세요.
lesson-5e791e5b = 7과 0에는 내 8이, 9와 0에는 내 6이 필요했어요.
lesson-6bfb8169 = 상대는 0, 4, 8이 남았고 포크를 노려요. 상대에게 필요한 칸을 차지하세요.
lesson-bc0fef83 = 7과도 3과도 한 줄인 빈칸은 어디일까요?
lesson-5a1a318b = 상대가 한가운데에 8을 놓았다면 0으로도 4로도 이길 수 있었을 거예요.
lesson-f2f2a7f6 = 막아도 지는 위협
lesson-bf946624 = 상대에게 4, 6, 8이 남았어요. 그 어느 것으로도 안전하게 못 막는 위협을 만드세요.
lesson-4cd72940 = 내 1과 한 줄이 되게 숫자를 놓고, 그 줄을 완성할 숫자는 남겨 두세요.
lesson-0ed20911 = 5와 1에는 내 9가 필요했고, 상대가 어떻게 막아도 내가 또 15를 만들 수 있었어요.
lesson-cd62fdb9 = 상대에게 1과 7이 남았어요. 맨 윗줄을 막으면서 위협도 만드세요.
lesson-83886d44 = 왼쪽 위 구석에, 왼쪽 세로줄에 위협이 생기는 숫자를 놓으세요.
lesson-450a069b = 상대가 왼쪽 세로줄에 1을 놓든 7을 놓든, 내가 가운데 가로줄을 완성할 수 있었어요.
lesson-d5798009 = 상대는 가운데 가로줄을 노리고, 1과 5가 남았어요. 알맞은 숫자로 막으세요.
lesson-fceaa32c = 한가운데에, 상대의 9를 지나는 줄에 위협이 생기는 숫자를 놓으세요.
lesson-cb27d990 = 2와 9에는 내 4가 필요했어요. 상대가 뭘로 막든 내가 맨 윗줄을 완성할 수 있었어요.
lesson-0bd1aa95 = 위협 또 위협
lesson-ed98e8f1 = 상대가 막을 수밖에 없게 위협하세요. 그런 다음 또 위협하세요.
lesson-09fc0c5f = 맨 윗줄, 상대의 5 옆에서 시작하세요. 8은 남겨 두세요.
lesson-f27b201e = 상대는 막느라 자기 계획을 세울 틈이 없었어요.
lesson-227a50d1 = 위협으로 시작하고, 상대가 어디를 막아야 하는지 보세요.
lesson-d4afb705 = 맨 아랫줄, 상대의 7 옆에서 시작하세요. 6은 남겨 두세요.
lesson-fa7feeb6 = 상대가 막을 곳은 미리 알기 쉬우니, 그다음까지 계획할 수 있어요.
lesson-b335a55e = 상대의 9를 써서 첫 위협을 만드세요. 그런 다음 계속 위협하세요.
lesson-10c8936d = 오른쪽 세로줄, 상대의 9 바로 밑에서 시작하세요. 6은 남겨 두세요.
lesson-c223d5c0 = 세 수를 두는 동안 상대는 한 번도 마음대로 두지 못했어요.
lesson-b771d87a = 차례는 건너뛸 수 없어요. 상대에게 남은 5와 7을 놓을 안전한 곳이 없게 하세요.
lesson-c39852c8 = 칸은 맞지만 6과 8은 남겨 두세요. 이기려면 필요해요.
lesson-32633889 = 4를 왼쪽 아래 구석에 놓고, 상대가 뭘 할 수 있는지 보세요.
lesson-8fea7f3d = 위협하지 않았는데도 상대의 모든 수가 나를 도왔어요. 이걸 추크츠방이라고 해요.
lesson-2c6bc8ba = 상대에게 5와 7이 남았어요. 상대의 마지막 안전한 칸을 빼앗고 이기세요.
lesson-4e848a3c = 가장 덜 필요한 숫자로 오른쪽 세로줄을 채우세요.
lesson-6938d86f = 상대가 5나 7을 어디에 놓든, 내 6이나 8로 15를 만들 수 있었어요.
lesson-3f6b9653 = 상대에게 7과 9가 남았어요. 위협 없이도 상대의 안전한 수를 없애는 수를 찾으세요.
lesson-efe82623 = 칸은 맞지만 상대의 숫자가 커요. 15를 만들 작은 숫자는 남겨 두세요.
lesson-49b01992 = 가장 덜 필요한 숫자로 맨 윗줄을 채우세요.
lesson-10553b1b = 상대의 숫자가 커서, 줄을 완성할 작은 숫자를 남겨 뒀어요.

## Lessons: Tic-Tac-Toe

lesson-661ff7d5 = 한 줄에 셋
lesson-7f54f3e5 = 셋을 한 줄로 이으면 이겨요. 벌써 둘이 있어요. 세 번째를 놓으세요!
lesson-32246a50 = 맨 윗줄을 완성하세요.
lesson-33dfa75b = 가로로 셋. 이겼어요!
lesson-351a2a67 = 줄은 구석에서 구석으로 비스듬해도 돼요. 이게 대각선이에요. 내 대각선을 완성하세요.
lesson-2c6f5559 = 내가 둔 두 구석 사이를 보세요.
lesson-641c6f9c = 마지막 표시는 줄의 중간에 놓아도 돼요.
lesson-20851b4e = 상대가 곧 이기려고 해요. 하지만 내 차례니까 내 줄부터 찾아보세요.
lesson-5f1e6a7d = 왼쪽 세로줄을 보세요.
lesson-f79ffd50 = 상대는 표시 하나만 더 놓으면 이겨요. 이걸 위협이라고 해요. 막으세요!
lesson-5c0f3d51 = 맨 윗줄에 상대 표시가 둘 있어요. 남은 한 칸에 두세요.
lesson-f4554a5d = 상대는 다음에 어디서 이길 수 있을까요? 먼저 차지하세요.
lesson-7f26c110 = 내 표시는 둘이 되지만, 상대가 먼저 셋을 만들어요.
lesson-e9f8a950 = 오른쪽 위 구석에서 상대의 대각선을 따라 내려가 보세요.
lesson-28eca851 = 대각선을 막으면서 내 위협도 만들었어요.
lesson-c12875e9 = 상대의 표시는 떨어져 있어도 위험할 수 있어요. 위협을 찾으세요.
lesson-6edb4338 = 상대가 둔 두 구석 사이를 보세요.
lesson-41e741cd = 표시 하나로 위협 두 개를 만들 수 있어요. 이걸 포크라고 해요. 찾아서 이기세요.
lesson-7bb13c46 = 그러면 위협이 하나뿐이라 상대가 막을 수 있어요.
lesson-5213443f = 마지막 남은 빈 구석을 보세요. 내 표시 중 어느 것과 한 줄인가요?
lesson-41961ad6 = 왼쪽 세로줄에 위협 하나, 대각선에 하나. 상대는 하나만 막을 수 있었어요.
lesson-88c4cdb7 = 여기서 포크를 만드는 방법은 두 가지예요. 하나를 찾아서 이기세요.
lesson-5410eeaf = 왼쪽 세로줄을 보세요. 그곳의 빈칸마다 내 줄이 두 개씩 지나가요.
lesson-824f023e = 포크에는 상대 표시가 가로막지 않은 줄이 두 개 필요해요.
lesson-168ef655 = 막는 수가 포크가 될 때도 있어요. 상대의 줄을 막고 이기세요.
lesson-2efbe4f4 = 맨 아랫줄에 상대 표시가 둘 있어요.
lesson-bc0451f1 = 표시 하나로 상대의 가로줄을 막고 내 위협도 두 개 만들었어요.
lesson-4ee94f19 = 상대는 아직 위협이 없지만 포크를 노려요. 안전하게 두세요.
lesson-5d445c49 = 변(구석 사이의 칸)에 두면 상대가 포크를 만들어요. 구석에 둬 보세요.
lesson-2328fd27 = 이제 상대가 막아야 하고, 그 수로는 포크가 안 돼요.
lesson-10ceb63e = 상대가 구석에서 막으면서 자기 공격을 시작해요.
lesson-8c5f84cc = 구석의 상대 표시가 대각선을 막고 있어서 위협이 안 돼요.
lesson-26bb9d06 = 구석에 두세요. 상대가 막으면 마지막 구석에 두세요.
lesson-58cdada0 = 앞을 내다보세요. 위협하고, 상대가 어디를 막아야 하는지 본 다음 포크를 찾으세요.
lesson-56f84a92 = 상대가 한가운데에서 막고, 그러면 내가 막아야 해요.
lesson-9412a670 = 한가운데나 왼쪽 세로줄에 둬 보세요.
lesson-9e47cc8c = 상대가 어디에 둬야 하는지 알았으니 다음 수를 계획할 수 있었어요.
lesson-8c12a41f = 상대는 빈 구석 두 곳 어디서든 포크를 만들어요. 둘 다 못 가게 위협하세요.
lesson-82a9dca2 = 상대는 마지막 구석에서 막아야 하는데, 그 수가 포크가 돼요.
lesson-616c2002 = 상대가 변(구석 사이의 칸)에서 막아야 하는 위협을 만드세요.
lesson-461911b7 = 상대는 변에서 막아야 하니 포크를 만들 틈이 없어요.
lesson-43219fff = 나중에 시작할 때
lesson-302094d2 = 상대가 한가운데에 뒀어요. 구석일까요, 변일까요? 한 종류만 안전해요.
lesson-50329580 = 변에 두면 상대의 포크를 피할 수 없어요. 구석에 둬 보세요.
lesson-dcff5308 = 구석은 줄 세 개가 지나고, 변은 두 개만 지나요.
lesson-ee951902 = 상대가 구석에서 시작했어요. 안전한 칸은 하나뿐이에요.
lesson-947366b6 = 맞은편 구석은 안전해 보이지만, 상대가 다른 구석에 둔 다음 포크를 만들어요.
lesson-ef3533fc = 가장 많은 줄이 지나는 칸에 두세요.
lesson-cab94345 = 한가운데는 줄 네 개가 지나요. 상대가 구석에서 시작하면 꼭 한가운데에 두세요.
lesson-1f04b0c8 = 상대가 변에서 시작했어요. 안전한 수를 찾으세요.
lesson-ed17d97b = 상대 표시와 같은 가로줄이나 세로줄의 칸을 고르세요.
lesson-7f764349 = 상대의 두 줄 중 하나를 막았어요. 조심해서 두면 비겨요.
lesson-5d8abaa1 = 판 하나에 아홉 판
lesson-e4fcfaa6 = 얼티밋
lesson-ae667cb5 = 밝은 판에 둬야 해요. 내가 둔 칸이 상대의 다음 판을 정해요. 오른쪽 위로 보내세요.
lesson-e2a7e30d = 밝은 판의 오른쪽 위 칸에 표시하세요.
lesson-4e0519e5 = 오른쪽 위 칸에 두면 상대는 오른쪽 위 판으로 가요.
lesson-d2def50c = 셋을 이으면 작은 판을 따내요. 밝은 판을 따내세요.
lesson-408730b8 = 그 판의 맨 윗줄에 내 표시가 둘 있어요.
lesson-50265669 = 그 판은 내 거예요. 이제 거기엔 아무도 못 둬요.
lesson-27aead00 = 승부가 난 판으로 오게 됐으니 어디든 둘 수 있어요. 상대를 오른쪽 아래로 보내세요.
lesson-f133fa8d = 열린 판 아무 곳이나 골라 오른쪽 아래 칸에 표시하세요.
lesson-f98356bc = 승부가 난 판으로 가면 어디든 둘 수 있어요. 상대를 보내기 전에 잘 생각하세요.
lesson-4439c7ee = 작은 판 셋을 한 줄로 이으면 게임을 이겨요. 벌써 둘을 땄어요. 세 번째도 따내세요!
lesson-dcfc40e5 = 밝은 판에서 내 대각선을 완성하세요.
lesson-a62daeb8 = 구석에서 구석까지 판 셋! 이제 준비 화면에서 ‘얼티밋’을 골라 게임해 보세요!
