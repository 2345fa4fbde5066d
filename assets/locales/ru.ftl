### Russian. Model-made, and not reviewed by a native speaker.

# Games: Четыре в ряд, Крестики-нолики (Ultimate: «Супер»), Числовые крестики-нолики (Odd: Нечет, Even: Чёт), Мемори.
# board поле, small board малое поле, cell клетка, column столбец, row ряд (of a file: строка), line линия, edge cell боковая клетка,
# disc фишка, mark знак, digit цифра, card карта, deck колода, deal расклад, move ход, "they" соперник, tie and draw ничья,
# threat угроза, odd/even threat нечётная/чётная угроза, to block закрыть, a block защита, fork вилка, open three открытая тройка,
# stacked threats двухэтажная угроза, forcing run цепочка угроз, hint совет, values оценки, review разбор, analysis анализ,
# puzzle задача, run забег, streak серия, par норма, room комната, link ссылка, Reverse move Отменить ход, Redo Вернуть.
# The reader is "ты". Neither the reader nor a $name takes a past tense, which would show gender. Variables stay in the nominative.
# What a move does or is worth is a noun phrase, which follows a dash.

## The language

language-name = Русский
language-direction = ltr
language-plurals = one: v = 0 and i % 10 = 1 and i % 100 != 11; few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14; many: v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14
language-title = Язык
language-of-system = Как на устройстве
language-loading = Загрузка: { $name }…
language-not-loaded = Не удалось загрузить язык «{ $name }». Проверь соединение и попробуй ещё раз.
help-lang = Язык сообщений [по умолчанию: в терминале системный, в конвейере английский]
bad-language = доступные языки: { $codes }

## Matches between programs

help-bot = Работать ботом: отвечать ходом на каждый объект `show --json` из стандартного ввода
help-bot-level = Уровень, который выбирает ходы
help-move-time = Сколько бот может думать над ходом
help-swap = Игроки начинают по очереди
help-save = Записывать каждую игру в файл в этой папке
bad-contestant = { $player } — это не bot:COMMAND и не уровень; уровни: от 1 до 12 или { $levels }
bad-bot-command = после bot: нужна команда, в которой закрыты все кавычки
bad-move-time = время на ход — это число секунд больше 0, например 10 или 0.5
match-player =
    { $name } ({ $place ->
        [1] первый
       *[2] второй
    })
match-forfeit = игра { $number }: { $player } получает техническое поражение: { $cause }
match-stuck =
    игра { $number } считается ничьей: не найдено ни одной пары за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
match-bot-says =
    { $place ->
        [1] первый
       *[2] второй
    } бот: { $line }
match-file-exists = такой файл уже есть; укажи в --save другую папку
match-rating = Разница рейтингов: { $difference } ± { $error } (первый минус второй, в пунктах Эло; интервал 95%)
bot-cannot-start = не удалось запустить { $program }: { $cause }
bot-not-a-move = бот ответил { $line }, а это не ход
bot-illegal = бот ответил { $line }, а так ходить нельзя. { $cause }
bot-exited = бот завершил работу ({ $status })
bot-closed = бот закрыл стандартный вывод
bot-flooded = бот переполнил стандартный вывод: больше { $bytes } Б вместо одного хода
bot-silent = время вышло: хода не было { $seconds } с; после хода нужно перевести строку и сбросить буфер
bot-lines-left-out =
    { $count ->
        [one] (пропущена { $count } строка)
        [few] (пропущены { $count } строки)
       *[many] (пропущено { $count } строк)
    }
bot-bad-line = строка { $line }: { $cause }
bot-bad-object = это не объект `show --json`: { $cause }
bot-bad-cards = значения board, legal, played и seen не подходят к variant
bot-no-move = ходить некуда

## The boards

picture-name =
    { $picture ->
        [dog] собака
        [cat] кошка
        [rabbit] кролик
        [fox] лиса
        [panda] панда
        [koala] коала
        [lion] лев
        [pig] свинка
        [frog] лягушка
        [monkey] мартышка
        [penguin] пингвин
        [owl] сова
        [duck] утка
        [bee] пчела
        [butterfly] бабочка
        [snail] улитка
        [ladybird] божья коровка
        [turtle] черепаха
        [snake] змея
        [octopus] осьминог
        [crab] краб
        [fish] рыбка
        [whale] кит
        [elephant] слон
        [giraffe] жираф
        [zebra] зебра
        [camel] верблюд
        [hedgehog] ёжик
        [flamingo] фламинго
        [unicorn] единорог
        [dinosaur] динозавр
        [rooster] петух
        [bat] летучая мышь
        [peacock] павлин
        [balloon] воздушный шарик
        [rainbow] радуга
        [star] звезда
        [sunflower] подсолнух
        [mushroom] гриб
        [apple] яблоко
        [banana] банан
        [watermelon] арбуз
        [ice-cream] мороженое
        [present] подарок
        [train] поезд
        [boat] кораблик
        [house] дом
        [drum] барабан
        [kite] воздушный змей
        [football] футбольный мяч
        [top-hat] шляпа
        [crown] корона
        [key] ключ
        [bell] колокольчик
        [clock] часы
        [hourglass] песочные часы
        [candle] свеча
        [books] книги
        [violin] скрипка
        [trumpet] труба
        [piano] пианино
        [die] кубик
        [pawn] пешка
        [compass] компас
        [anchor] якорь
        [telescope] телескоп
        [globe] глобус
        [teapot] чайник
        [cup] чашка
        [cake] торт
        [croissant] круассан
        [pretzel] крендель
        [cheese] сыр
        [grapes] виноград
        [cherries] вишня
        [lemon] лимон
        [pear] груша
        [strawberry] клубника
        [pineapple] ананас
        [carrot] морковка
        [corn] кукуруза
        [rose] роза
        [tulip] тюльпан
        [clover] клевер
        [maple-leaf] кленовый лист
        [fir-tree] ёлка
        [cactus] кактус
        [horse] лошадь
        [deer] олень
        [parrot] попугай
        [squirrel] белка
        [castle] крепость
        [umbrella] зонтик
        [glasses] очки
        [boot] ботинок
        [scissors] ножницы
        [palette] палитра
        [trophy] кубок
        [gem] алмаз
        [bicycle] велосипед
        [rocket] ракета
        [flying-saucer] летающая тарелка
        [planet] планета
        [moon] луна
        [sun] солнце
        [comet] комета
        [satellite] спутник
        [alien] пришелец
        [robot] робот
        [ghost] привидение
        [pumpkin] тыква
        [dragon] дракон
        [shark] акула
        [lightning] молния
        [fire] огонь
        [snowflake] снежинка
        [drop] капля
        [tornado] смерч
        [palm-tree] пальма
        [heart] сердце
        [crystal-ball] волшебный шар
        [magnet] магнит
        [bulb] лампочка
        [battery] батарейка
        [test-tube] пробирка
        [disc] диск
        [television] телевизор
        [joystick] джойстик
        [guitar] гитара
        [saxophone] саксофон
        [target] мишень
        [bowling] боулинг
        [basketball] баскетбольный мяч
        [skateboard] скейтборд
        [roller-skate] ролики
        [car] машина
        [helicopter] вертолёт
        [aeroplane] самолёт
        [tractor] трактор
        [traffic-light] светофор
        [big-wheel] колесо обозрения
        [pizza] пицца
        [burger] бургер
        [fries] картошка фри
        [doughnut] пончик
        [lollipop] леденец
        [puzzle-piece] кусочек пазла
        [medal] медаль
        [padlock] замочек
       *[other] { $picture }
    }
connect-four-drop-title = Бросай фишку
connect-four-drop-lesson = Выбирайте столбец по очереди. Фишка падает в нижнюю свободную клетку. Если в настройках выбрано «В клетку», укажи эту клетку.
connect-four-line-title = Собери четыре в ряд
connect-four-line-lesson = Линия может идти вбок, вверх или наискосок. Если поле заполнено, а линии нет, это ничья.
connect-four-ends-title = Следи за концами линий
connect-four-ends-lesson = Три фишки в ряд не остановить, если оба конца свободны. Закрывай линию, пока фишек две.
connect-four-keys = Нажми номер столбца, чтобы бросить в него фишку.
memory-turn-title = Открой две карты
memory-turn-lesson = Если они разные, то закроются снова. Запомни, где они лежат! Каждая открытая карта — это один ход.
memory-pairs-title = Найди пары
memory-pairs-lesson = Пара даёт 10 очков. Следующая без промаха — 20, потом 30 и так далее. Если нажать «Отменить ход» или «Совет», игра не попадёт в рекорды.
memory-clear-title = Собери все карты
memory-clear-lesson = В одиночку старайся сделать поменьше ходов. В игре вдвоём пара даёт ещё один ход, а побеждает тот, у кого больше пар.
memory-keys = Не нужно ждать, пока две карты закроются: сразу открывай следующую.
numerical-sides-title = Нечет против Чёта
numerical-sides-lesson = Нечет начинает и ставит 1, 3, 5, 7 или 9. Чёт ставит 0, 2, 4, 6 или 8. Каждую цифру ставят один раз. Сначала выбери клетку или цифру — как хочешь.
numerical-fifteen-title = Собери 15 и победи
numerical-fifteen-lesson = Заполни последнюю клетку линии так, чтобы в сумме вышло 15. Неважно, кто поставил две другие цифры.
numerical-three-title = Нужны три цифры
numerical-three-lesson = 6 и 9 — ещё не победа, пока в линии нет 0. В классической игре (она есть в настройках) нуля нет.
numerical-keys = Нажми цифру, чтобы поставить её в выбранную клетку.
tic-tac-toe-mark-title = Займи клетку
tic-tac-toe-mark-lesson = Начинает X. По очереди ставьте свой знак в свободную клетку.
tic-tac-toe-line-title = Собери три в ряд
tic-tac-toe-line-lesson = Линия может идти вбок, вниз или из угла в угол. Если поле заполнено, а линии нет, это ничья.
tic-tac-toe-threats-title = Создай две угрозы
tic-tac-toe-threats-lesson = Здесь X может выиграть в двух местах, а O закроет только одно. С компьютером ты играешь серию, и поле очищается само.
tic-tac-toe-keys = Нажми свою латинскую букву, X или O, чтобы занять выбранную клетку.
cell-label = Ряд { $row }, столбец { $column }: { $content }
digit-suggested = совет: { $digit }
cell-suggested = совет: сюда
digit-value = { $digit } — { $value }
cell-empty = пусто
cell-first-disc = первый игрок
cell-second-disc = второй игрок
prompt-lowest-cell = Выбери нижнюю свободную клетку столбца.
prompt-column = Выбери столбец.
card-face-down = закрыта
card-matched = { $card }, пара найдена
prompt-second-card = Теперь найди ей пару.
prompt-first-card = Открой карту.
cell-picked = пусто, выбрана
digit-awaited = ?
prompt-cell-for-digit = Теперь выбери клетку.
prompt-odd-digit = Выбери нечётную цифру.
prompt-even-digit = Выбери чётную цифру.
prompt-odd-move = Выбери клетку и нечётную цифру.
prompt-even-move = Выбери клетку и чётную цифру.
tray-digit = Цифра { $digit }
tray-digit-used = Цифра { $digit }, уже на поле
prompt-free-cell = Выбери пустую клетку.

## The coach

verdict-best = Лучший ход
verdict-longest = Упорная защита
verdict-no-defence = Защиты нет
verdict-slower = Можно быстрее
verdict-playable = Неплохо
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Зевок
no-defence = { $move } — { $value }, как и при любом другом ходе.
longer-defence =
    { $moves ->
        [one] Лучше: { $move } — так можно продержаться { $moves } ход.
        [few] Лучше: { $move } — так можно продержаться { $moves } хода.
       *[many] Лучше: { $move } — так можно продержаться { $moves } ходов.
    }
fault-leaves-digit = { $move } позволяет собрать 15 цифрой { $digit }.
fault-centre = { $move } входит в меньшее число линий, чем центр.
fault-allows =
    { $idea ->
        [missed-block] { $move } не закрывает линию и сразу проигрывает.
        [under-threat] { $move } — ход под победную клетку соперника.
        [spoilt-threat] { $move } портит свою же угрозу: теперь её можно закрыть.
        [open-three] { $move } допускает открытую тройку.
        [two-threats] { $move } допускает две угрозы сразу.
        [stacked-threats] { $move } допускает две угрозы, одну над другой.
        [odd-threat] { $move } — безопасные ходы кончатся под угрозой в нечётном ряду.
        [even-threat] { $move } — безопасные ходы кончатся под угрозой в чётном ряду.
        [unsafe-block] { $move } допускает угрозу, которую опасно закрывать любой цифрой.
       *[zugzwang] { $move } допускает ответ, после которого нет безопасного хода.
    }
fault-loses-to =
    { $move } — проигрыш за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }{ $idea ->
        [open-three] {" "}из-за открытой тройки.
        [two-threats] {" "}из-за двух угроз сразу.
        [stacked-threats] {" "}из-за двухэтажной угрозы.
        [forcing-run] {" "}из-за цепочки угроз.
        [odd-threat] : безопасные ходы кончатся под нечётной угрозой.
        [even-threat] : безопасные ходы кончатся под чётной угрозой.
        [unsafe-block] {" "}из-за угрозы, которую опасно закрывать.
       *[zugzwang] : безопасные ходы кончатся.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } упускает линию, которая сразу выигрывает.
        [open-three] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: была открытая тройка.
        [two-threats] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: были две угрозы сразу.
        [stacked-threats] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: была двухэтажная угроза.
        [forcing-run] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: была цепочка угроз.
        [odd-threat] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: надо было ждать с нечётной угрозой.
        [even-threat] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: надо было ждать с чётной угрозой.
        [unsafe-block] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: была угроза, которую опасно закрывать.
       *[zugzwang] { $move } упускает выигрыш за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }: можно было не оставить безопасных ходов.
    }
idea-title =
    { $idea ->
        [win-in-one] Выигрыш за ход
        [missed-block] Пропуск угрозы
        [under-threat] Ход под угрозу
        [leaves-digit] Цифра сопернику
        [open-three] Открытая тройка
        [two-threats] Две угрозы сразу
        [stacked-threats] Двухэтажная угроза
        [forcing-run] Цепочка угроз
        [spoilt-threat] Потеря угрозы
        [odd-threat] Нечётная угроза
        [even-threat] Чётная угроза
        [unsafe-block] Закрывать опасно
        [centre] Центр
       *[zugzwang] Любой ход плох
    }
value-wins = выигрыш
value-loses = проигрыш
value-wins-brief = В
value-loses-brief = П
value-estimate = около { $percent }%
value-estimate-in-full = шансы около { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Вроде лучший
verdict-looks-playable = Вроде неплохо
verdict-likely-inaccuracy = Похоже, неточность
verdict-likely-mistake = Похоже, ошибка
verdict-likely-blunder = Похоже, зевок
likely-better-move = Похоже, лучше: { $move } — { $value }.
accuracy-estimate = Точность около { $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = Примерная точность ({ $name }): { $percent }%
moment-likely = Похоже, важнее всего был ход { $number }.
moment-none-found = Похоже, решающего хода не было.

## Decks

deck-caption = На картах
deck-choose = Выбрать карты: { $name }
decks-title = Выбери карты
decks-pictures = Картинки
decks-sums = Примеры
decks-times = Умножение
decks-own = Твои колоды
decks-own-advice = Помести на карты свои слова или примеры: набери их, вставь или открой таблицу.
decks-new = Новая колода
decks-letters = Буквы
decks-picture-set =
    { $set ->
        [0] Животные
        [1] Сокровища
       *[2] Космос
    }
deck-built-in =
    { $deck ->
        [sums10] Примеры до 10
        [sums20] Примеры до 20
        [sums100] Примеры до 100
        [times5] Умножение до 5
        [times10] Умножение до 10
        [times12] Умножение до 12
       *[own] Твои колоды
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] До 10
        [sums20] До 20
        [sums100] До 100
        [times5] До 5
        [times10] До 10
       *[times12] До 12
    }
deck-untitled = Моя колода
deck-pairs =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[many] { $count } пар
    }
deck-deals =
    { $cards ->
        [one] Из этой колоды можно разложить до { $cards } карты.
        [few] Из этой колоды можно разложить до { $cards } карт.
       *[many] Из этой колоды можно разложить до { $cards } карт.
    }
deck-more = Поделиться или изменить: { $title }
deck-prompt = Теперь найди пару для «{ $card }».
deck-edit = Правка
deck-export = Экспорт
deck-copy-link = Копировать
deck-link-advice = Кто откроет ссылку, сыграет с этой колодой и оставит её себе.
deck-qr = QR-код ссылки на колоду
deck-no-qr = В этой колоде слишком много текста для QR-кода. Поделись ссылкой.
deck-deleted = Колода удалена.
deck-edit-title = Колода
deck-name-field = Название колоды
deck-card-field = Карта
deck-answer-field = Ответ
deck-add = Добавить пару
deck-change = Изменить пару
deck-open-file = Открыть файл
deck-import-advice = Набери пары ниже или перенеси два столбца из таблицы.
deck-header = Строка 1 — заголовок
deck-pair = { $card }, ответ: { $answer }
deck-row = Строка { $row }: { $pair }
deck-remove = Убрать строку { $row }
deck-unsaved = Колода не сохранена. Закрой ещё раз, чтобы всё равно выйти.
deck-refused = Колоду пока нельзя сохранить: { $cause }.
deck-header-guessed = Строка { $row } принята за заголовок. Если это пара, добавь --header no.
deck-code-page = Файл не в UTF-8, поэтому прочитан в западноевропейской кодировке. Если буквы выглядят странно, сохрани его как «CSV UTF-8».
deck-title-row = В строке { $row } нет ответа, поэтому она принята за название: { $line }.
deck-no-pairs = нет ни одной строки с двумя ячейками; в колоде два столбца: карта и ответ
deck-third-cell = в строке { $row } есть третья ячейка, { $cell }; в колоде два столбца, а карту с запятой нужно взять в кавычки
deck-too-few = в колоде должно быть хотя бы 2 пары
deck-too-many = строка { $row } уже лишняя: всего пар { $count }, а в колоде помещается { $most }
deck-empty-card = в строке { $row } нужны и карта, и ответ
deck-long-card = в строке { $row } слишком длинная карта: символов { $count }, а помещается { $most }
deck-control-character = в строке { $row } есть управляющий символ
deck-too-much-text = на строке { $row } текст перестаёт помещаться в колоду (предел — { $most } Б)
deck-bad-title =
    название должно быть простым текстом не длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }
deck-tangled = карты и ответы переплетены так, что одна карта может остаться без пары
deck-too-small =
    из колоды можно разложить не больше { $cards ->
        [one] { $cards } карты
        [few] { $cards } карт
       *[many] { $cards } карт
    }
decks-full = колод уже { $most }; сначала удали одну

## Play a friend

friend-title = Игра с другом
friend-new-game = Новая игра
friend-game = Игра
friend-who-starts = Кто начинает
friend-clock = Часы
friend-no-clock = Нет
friend-minutes = { $minutes } мин
friend-join = Войти
friend-open = Новая комната
friend-host = Свой сервер
friend-by-links = По ссылкам
friend-host-advice = Если сервера нет, этот компьютер сам может стать сервером для своей сети. Порт будет открыт, пока работает Parlor.
friend-links-advice = Если сервера нет, можно играть, отправляя ссылку после каждого хода.
friend-bad-link = Эта ссылка на комнату неполная.
friend-cannot-host-title = Сбой сервера
friend-cannot-host = Parlor: { $cause }.
join-title = Войти к другу
join-field = Код или ссылка
join-advice = Набери код, который продиктует друг, или вставь его ссылку.
join-refused = В коде восемь латинских букв и цифр, например BCDF-2345.
join-needs-server = Для кода нужен сервер, а он не указан. Вставь ссылку целиком.
server-title = Сервер
server-none = Нет
server-field = Адрес
server-advice = Здесь открываются твои комнаты. Оставь пустым, чтобы выбрать обычный сервер, если он есть.
server-refused = Адрес выглядит так: https://parlor.example.org
title-with = { $news } — Parlor
title-your-turn = ● Твой ход
room-title = Комната { $code }
room-connecting-title = Подключение
room-no-server-title = Нет сервера
room-may-be-static = Возможно, по этому адресу его нет.
room-shut-title = Не удалось войти
room-reconnecting = Связь пропала. Игра сохранена. Пробуем снова…
room-watchers = Зрителей: { $count }
room-seat-free = Пока нет
room-away = Офлайн
room-clock-and = { $clock } · { $standing }
room-no-result = Без итога
room-you-resigned = Ты сдаёшься.
room-your-time = Твоё время вышло.
room-in-history = Игра теперь в твоей истории.
room-awaiting-guest = Ждём, когда придёт друг.
room-awaiting-move = Ждём хода соперника.
room-friend-away = Друг отошёл. Игра подождёт.
room-invite = Позвать
room-react = Реакция
room-hide-reactions = Скрыть реакции
room-takeback = Ход назад
room-end = Закончить
room-leave = Уйти
room-rematch = Реванш
room-accept = Принять
room-decline = Отказать
room-withdraw = Не надо
invite-advice = Отправь другу ссылку или дай отсканировать этот код.
invite-watchers = Остальные по этой ссылке смогут смотреть.
invite-copy = Копировать
end-later = Уйти на время
end-later-clock = Часы не остановятся
end-later-detail = Потом нажми «Продолжить»
end-abandon = Закончить без итога
end-abandon-detail = Без проигравших
end-resign = Сдаться
end-resign-detail = Победит твой друг

## The games and the players

game-title =
    { $game ->
        [connect-four] Четыре в ряд
        [tic-tac-toe] Крестики-нолики
        [numerical] Числовые крестики-нолики
        [memory] Мемори
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] Четыре в ряд
        [tic-tac-toe] Крестики
        [numerical] Числовые
        [memory] Мемори
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Четыре фишки в линию
        [tic-tac-toe] Три знака в линию
        [numerical] Собери в линии сумму 15
       *[memory] Найди все пары
    }
move-notation =
    { $game ->
        [numerical] клетка и одна цифра, например b2=5
       *[other] буква столбца и номер ряда, например b2
    }
column-notation = номер столбца от 1 до { $columns }
board-name =
    { $board ->
        [ultimate] Супер
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $game } «{ $board }»
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] Нечет
        [even] Чёт
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Наугад
        [easy] Легко
        [medium] Средне
        [hard] Трудно
        [perfect] Идеально
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Игрок 1
       *[2] Игрок 2
    }
computer = Компьютер
numbered-computer =
    { $number ->
        [1] Компьютер 1
       *[2] Компьютер 2
    }
friend = Друг
row-and-column = ряд { $row }, столбец { $column }
refused-game-over = Игра окончена.
refused-not-your-turn = Сейчас не твой ход.
refused-friends-turn = Сейчас ходит друг. Отправь ему ссылку.
refused-off-board = Это за краем поля: рядов на нём { $rows }, столбцов — { $columns }.
refused-taken = Эта клетка занята.
refused-column-full = Этот столбец заполнен.
refused-floating = Фишка не может висеть. Выбери нижнюю свободную клетку.
refused-wrong-letter = Сейчас можно поставить только { $letter }.
refused-needless-digit = В этой игре для хода не нужна цифра.
refused-no-digit = Для этого хода нужна одна цифра.
refused-not-odd = Нечет ставит только нечётные цифры.
refused-not-even = Чёт ставит только чётные цифры.
refused-digit-used = Цифра { $digit } уже на поле.
refused-no-zero = В классической игре нет нуля.
refused-face-up = Эта карта уже открыта.
refused-matched = У этой карты уже есть пара.
refused-sent-elsewhere =
    { $board ->
        [1] Ходи в левое верхнее поле.
        [2] Ходи в среднее верхнее поле.
        [3] Ходи в правое верхнее поле.
        [4] Ходи в левое среднее поле.
        [5] Ходи в центральное поле.
        [6] Ходи в правое среднее поле.
        [7] Ходи в левое нижнее поле.
        [8] Ходи в среднее нижнее поле.
       *[9] Ходи в правое нижнее поле.
    }
refused-board-closed = Это малое поле уже выиграно.
refused-no-card = Здесь нет карты.
setup-wrong-size = нужно другое поле: рядов — { $rows }, клеток в ряду — { $columns }
setup-needs-two = для этой игры нужны два игрока
setup-counts = фигур у игроков { $first } и { $second }, а разница не бывает больше одной
setup-wrong-mover = у того, кто должен ходить, фигур больше, чем у соперника
setup-two-winners = два победителя: линия есть у обоих игроков
setup-floating = фишка висит в воздухе, под ней пустая клетка
setup-digit-twice = цифра { $digit } стоит дважды
setup-zero = в классической игре нет нуля
setup-even-ahead = у Чёта больше ходов, хотя начинает всегда Нечет
setup-card-count = для Мемори нужно чётное число карт от 4 до 100, а не { $cards }
setup-unpaired = есть карта без пары
setup-gap = перед последней картой есть пустое место
bad-move = ход { $number } ({ $name }): { $cause }
bad-reversed-move = отменённый ход { $number } ({ $name }): { $cause }
a-move-is = ход — это { $notation }
whose-turn = Ход: { $name }
wins = { $name } — победа!
tie = Ничья!
log-valid = { $name }: ход на { $row },{ $column }. Так ходить можно.
log-not-valid = { $name }: ход на { $row },{ $column }. Так ходить НЕЛЬЗЯ. { $name }, выбери ещё раз.
log-reversed = Ход отменён. { $name } выбирает заново.
log-redone = Ход возвращён.
log-digit = Цифра{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = Пара!
cards-differ = Не пара.
wins-in = выигрыш за { $moves }
loses-in = проигрыш за { $moves }
draws = ничья
wins-in-moves =
    { $moves ->
        [one] выигрыш за { $moves } ход
        [few] выигрыш за { $moves } хода
       *[many] выигрыш за { $moves } ходов
    }
loses-in-moves =
    { $moves ->
        [one] проигрыш за { $moves } ход
        [few] проигрыш за { $moves } хода
       *[many] проигрыш за { $moves } ходов
    }
holds-a-draw = ничья
brief-win = В{ $moves }
brief-loss = П{ $moves }
brief-draw = =
brief-legend = В3 — выигрыш за 3 хода, П3 — проигрыш, = — ничья.
move-digit = { $digit } на { $row },{ $column }
move-column = Столбец { $column }
move-cell = Клетка { $row },{ $column }
move-does = { $move } — { $effect }.
move-does-and = { $move } — { $effect } и { $value }.
better-move = Лучше: { $move } — { $value }.
point-wins-now = сразу победа
point-blocks = защита от угрозы
point-two-threats = две угрозы сразу
point-known-pair = карта из знакомой пары
point-new-card = новая карта, её ещё не открывали
point-as-good-as-any = не хуже других
slip-passed-over = Пропущена знакомая пара
slip-known-card = Зря открыта знакомая карта

## History, who plays, and sharing

action-players = Игроки
action-send-link = Отправить
action-history = История
welcome-greeting-brief = Привет!
playing-as = Играет { $name }
friends-turn = Ход друга
today = Сегодня
today-detail = Два задания
streak-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
streak-detail = подряд
caption-puzzle = Задача
caption-deal = Расклад
daily-open = Есть новое
next-opponent = Новый соперник
all-opponents = Все соперники
yesterday = Вчера
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
history-list = Игры
history-empty = Здесь хранятся все твои игры.
history-none-fit = По этим фильтрам игр нет.
filter-game = Игра
filter-person = Игрок
filter-result = Итог
filter-all-games = Все игры
filter-everyone = Все
filter-any-result = Любой итог
filter-unfinished = Недоигранные
filter-finished = Доигранные
filter-won = Победы
filter-lost = Поражения
filter-tied = Ничьи
stored-won = Победа: { $name }
stored-tie = Ничья
stored-cleared = Все пары найдены
stored-score =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
stored-unfinished = Не доиграна
stored-players = { $first } и { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = Без записи ходов
stored-other-game = Из новой версии
stored-reopened = Продолжена
stored-still-counts = Итог остаётся в силе
stored-practice = Тренировка
stored-forfeit =
    { $cause ->
        [time] По времени
       *[resigned] Игра сдана
    }
stored-assisted = С помощью
stored-no-moves-detail = Эта игра сыграна, когда Parlor ещё не записывал ходы. Её итог остаётся в силе.
stored-other-game-detail = Эта версия Parlor не может показать эту игру. Она хранится как есть.
stored-change-players = Изменить игроков
delete-game = Удалить игру
games-deleted =
    { $games ->
        [1] Игра удалена.
        [one] Удалена { $games } игра.
        [few] Удалены { $games } игры.
       *[many] Удалено { $games } игр.
    }
button-undo = Вернуть
storage-may-clear = Этот браузер может стереть свои данные. Сохрани профиль, и игры не пропадут.
button-paste = Вставить
load-advice = Открой сохранённую игру или профиль либо вставь ссылку, список ходов или поле.
load-from-history = Игры из истории
the-address = Адрес
open-pasted-failed-title = Не удалось вставить
players-who-played = Кто играл?
players-first = Первый
players-second = Второй
players-alone = Игрок
players-to-move = { $side }, ходит
players-pick = Кто играет за «{ $side }»?
players-pick-first = Кто ходит первым?
players-pick-second = Кто ходит вторым?
players-people = Люди
players-offer = { $name } может занять место в этой игре. Выбери какое.
players-counts-as-help = Смена соперника-компьютера сейчас засчитается как помощь.
players-head-start = Игра с этой позиции засчитается как помощь.
friend-by-link = Друг по ссылке
caption-new = Создать
choose-picture = Выбери картинку
option-picture = Картинка
statistics-of = Статистика: { $name }
delete-profile-detail = Профиль «{ $name }» исчезнет навсегда, а с ним и все игры, в которых не участвовали другие профили.
share-send = Отправить ссылку
share-send-detail = Дальше ходит друг
share-send-result-detail = Друг увидит конец игры
share-invite = Позвать друга
share-invite-detail = Следующий ход — его
share-show = Показать игру
share-show-detail = Ссылка для просмотра
share-challenge = Бросить вызов другу
share-challenge-detail = Ссылка на тот же расклад
share-move-first = Сделай ход, а потом отправь ссылку.
share-show-advice = Кто откроет ссылку, увидит игру такой, как сейчас.
share-result-advice = Отправь её другу, и он тоже узнает итог.
copy-as = Копировать
copy-moves = Список ходов
copy-grid = Текст
copy-emoji = Эмодзи
copy-picture = Картинка
save-picture = Картинку в файл
copied = Скопировано.
copied-advice = Вставь это в чат, на форум или в Parlor.
copied-picture-advice = Вставь картинку в чат или документ.
not-copied-title = Не скопировано
not-copied = Буфер обмена не принял данные.

## The library

library-not-a-column = ход { $number } — не столбец от 1 до 7
library-full-column = ход { $number } сделан в заполненный столбец
library-game-over = ход { $number } сделан после конца игры
library-cancelled = поиск отменён

## The animals

opponent-name =
    { $animal ->
        [chick] Цыплёнок
        [bunny] Зайка
        [puppy] Щенок
        [monkey] Мартышка
        [frog] Лягушка
        [panda] Панда
        [crab] Краб
        [fox] Лиса
        [shark] Акула
        [lion] Лев
        [bear] Мишка
       *[owl] Сова
    }
opponent-habit =
    { $animal ->
        [chick] Ходит куда попало и может упустить победу.
        [bunny] Любит достраивать самую высокую башню.
        [puppy] Часто забывает защищаться.
        [monkey] Любит ходить в твой столбец.
        [frog] Часто не видит косых линий.
        [panda] Закрывает одну линию, но не видит двух сразу.
        [crab] Любит прятаться по краям.
        [fox] Видит быстрые ловушки, а долгие — нет.
        [shark] Спешит собрать три в ряд.
        [lion] Хватает средний столбец, даже если там ловушка.
        [bear] Начинает идеально, а потом дремлет.
       *[owl] Никогда не ошибается.
    }
opponent-not-offered = { $level } (уровень { $number }) играет только в connect-four; ближайший уровень в { $game } — { $nearest }
level-strongest = Максимум
opponent-habit-strongest = Обыграть очень трудно, но ошибки бывают.
opponent-habit-ultimate =
    { $level ->
        [random] Ходит куда попало и может упустить победу.
        [easy] Почти не думает, куда тебя отправляет.
        [medium] Немного думает, но попадает в ловушки.
       *[hard] Считает на несколько ходов вперёд.
    }

## The system

no-display = нет дисплея, чтобы открыть окно. Для игры в терминале запусти `parlor play connect-four`
no-opengl = OpenGL ({ $library }) не установлен. Для игры в терминале запусти `parlor play connect-four`
cannot-open-window = не удалось открыть окно: { $cause }
system-chooser-save = Сохранить
system-chooser-open = Открыть сохранённую игру или профиль
no-document-picker = на этом устройстве нет окна выбора файлов
unnamed-document = Файл

## Reading and writing positions

file-is-empty = там пусто
file-is-picture = это картинка, а Parlor читает только текст
file-is-pdf = это PDF; скопируй из него позицию как текст
file-is-archive = это книга с таблицами или архив; сохрани поле как CSV
file-is-binary = это не текстовый файл
file-is-utf-32 = это UTF-32; сохрани файл в UTF-8
file-bad-utf-16 = начало похоже на текст в UTF-16, но он оборван или это не текст
file-bad-utf-8 = строка { $line } — не текст в UTF-8 или UTF-16; сохрани файл в UTF-8
read-nothing = это не сохранённая игра: нет ни поля, ни списка ходов, ни ссылки
read-too-many-lines = строк больше, чем { $most }, так что это не поле
read-no-notation = это не JSON, а у игры «{ $game }» нет записи в CSV
read-hidden-cards = не указано, что на закрытых картах; нужна сохранённая игра или ссылка
read-several-links = там ссылки на разные игры; оставь только ту, которую нужно открыть
read-bad-numbering = номера ходов пропущены или повторяются перед { $found }
read-unnumbered-move = { $found } стоит после последнего хода с номером
read-wrong-row = Эта фишка падает в ряд { $row }, если считать снизу.
read-short-row = в ряду слишком мало клеток: { $found }, а не { $wanted }
read-long-row = в ряду слишком много клеток: их должно быть { $wanted }, а дальше идёт { $found }
read-uneven-row = в ряду слишком много клеток: { $found }, а не { $wanted }
read-too-many-rows = слишком много рядов: на поле их { $wanted }, а в файле { $found }
read-too-few-rows =
    { $found ->
       *[other] слишком мало рядов: на поле их { $wanted }, а в файле { $found }
    }
read-stray-row = эта строка похожа на часть поля, но не подходит к нему
read-unknown-symbol =
    { $game ->
        [connect-four] неизвестный символ: { $found } — это не 0, 1 или 2
        [tic-tac-toe] неизвестный символ: { $found } — это не латинская X или O
        [numerical] неизвестный символ: { $found } — это не цифра
       *[other] неизвестный символ { $found }
    }
read-two-blanks = пустую клетку может означать и { $one }, и { $other }; поставь точку в каждой пустой клетке
read-list-shape = клетки в списках не подходят к полю ни одной игры
read-board-key = клетки в "board" не подходят к полю ни одной игры
read-other-rules = в "{ $key }" указано { $found }, а в Parlor это { $own }
read-columns-from-0 = Среди ходов есть 0, поэтому столбцы считаются с 0.
read-columns-from-1 = Столбцы считаются с 1. Если в списке счёт с 0, прибавь к каждому 1.
read-rows-and-columns = Каждый ход прочитан как ряд, затем столбец. Счёт идёт с 1, если нигде нет 0.
read-pairs-as-columns = Каждое число прочитано как столбец, а не как половина адреса клетки.
read-word-as-position = Такого файла нет, поэтому буквы прочитаны как позиция.
read-remark-left-out = Слова после клеток в строке { $row } приняты за примечание.
read-score-left-out = Число { $score } принято за оценку решателя и пропущено.
read-row-left-out = Строка { $row } не вошла в позицию.
read-below-words = Поле прочитано ниже слов в строке { $row }.
read-spare-rows = Есть лишние пустые строки: поле прочитано со строки { $top } по строку { $bottom }.
read-no-row-1 = Строк всего три, поэтому первая прочитана как верх поля.
read-upside-down = Фишки висят сверху, поэтому первая строка прочитана как низ поля.
read-by-columns = Каждый список прочитан как столбец.
read-blank-guess = Пустой клеткой считается { $mark }.
read-zero-as-o = «0» прочитан как буква O.
read-first-mark = Знаком первого игрока считается { $mark }.
read-equal-marks = Начать могла любая сторона: знаком первого игрока считается { $first }, и сейчас его ход. Если начинает { $second }, добавь строку: { $second } to move
read-equal-marks-in-object = Начать могла любая сторона: знаком первого игрока считается { $first }, и сейчас его ход. Если начинает { $second }, добавь ключ "turn": { $second }
read-blank-picture = Пустой клеткой считается { $mark }.
read-first-picture = Знаком первого игрока считается { $mark }.
read-equal-pictures = Начать могла любая сторона: знаком первого игрока считается { $first }, и сейчас его ход. Если начинает { $second }, добавь строку с этим знаком и словами: to move
read-equal-pictures-in-object = Начать могла любая сторона: знаком первого игрока считается { $first }, и сейчас его ход. Если начинает { $second }, добавь ключ "turn" с этим знаком.
read-picture =
    { $picture ->
        [red-circle] красный круг
        [orange-circle] оранжевый круг
        [yellow-circle] жёлтый круг
        [green-circle] зелёный круг
        [blue-circle] синий круг
        [purple-circle] фиолетовый круг
        [brown-circle] коричневый круг
        [black-circle] чёрный круг
        [white-circle] белый круг
        [red-square] красный квадрат
        [orange-square] оранжевый квадрат
        [yellow-square] жёлтый квадрат
        [green-square] зелёный квадрат
        [blue-square] синий квадрат
        [purple-square] фиолетовый квадрат
        [brown-square] коричневый квадрат
        [black-square] чёрный квадрат
        [white-square] белый квадрат
        [cross] крестик
        [ring] кольцо
       *[dash] чёрточка
    }
read-other-picture = значок U+{ $code }
read-turn-unknown = В "{ $key }" указано { $found }, а такой стороны нет, поэтому очередь хода определена по числу фигур.
read-moves-of-two-games = Ходы прочитаны как игра «{ $game }», но подходят и к игре «{ $other }». Для неё напиши: { $moves }
read-board-of-two-games = Поле прочитано как игра «{ $game }», но подходит и к игре «{ $other }». Для неё поставь точку в каждой пустой клетке или укажи --game { $id }.
read-board-not-moves = Это прочитано как поле, но это могут быть и ходы игры «{ $game }». Тогда пронумеруй их: 1. 4 4 2. 5 3
read-fitted-not-padded = Это может быть и поле игры «{ $game }» с пустыми рядами или столбцами по краям. Тогда убери их.
read-board-not-link = Прочитано поле, а не адрес рядом с ним. Если нужен адрес, открой его отдельно.
read-moves-left-out = Эти ходы не ведут от пустого поля к этому, поэтому прочитано только поле.
read-mark-disagrees = В "mark" указано { $mark }, но по числу фигур ходит другой игрок.
read-row-1-disagrees = В строке 1 указано { $letter }, но по числу фигур последний ход сделал игрок { $side }: { $outcome }.
read-second-started = По строке 1 последний ход сделал игрок { $letter }, значит, начинал игрок { $side }: { $outcome }.
read-turn-disagrees = Указано, что ходит { $side }, но по числу фигур { $outcome }.
read-outcome-moves = ходит { $side }
read-outcome-won = побеждает { $side }
read-outcome-tie = это ничья
read-went-on = Побеждает { $side }, но похоже, что игра шла и после этого.
csv-no-form = у игры «{ $game }» нет записи в CSV; сохрани её как JSON
csv-cannot-say-turn = здесь начинал второй игрок, поэтому в CSV не записать, чей ход; сохрани игру как JSON
solve-progress = Решаем строку { $line }
solve-bad-line = строка { $line }: { $columns }: { $cause }
solve-not-a-column = ход { $number } — не столбец от 1 до { $columns }
solve-full-column = ход { $number } сделан в заполненный столбец
solve-game-over = ход { $number } выигрывает, так что игра окончена
solve-more-moves = строка { $line }: { $ignored } стоит после пробела и не учитывается; если это ходы, напиши { $joined }

## Live rooms

room-malformed = Сервер не может прочитать это сообщение.
room-malformed-because = Сервер не может прочитать это сообщение: { $cause }
room-hello-first = Первым сообщением должно быть hello.
room-too-large = Сообщение должно быть не больше { $bytes } Б.
room-too-fast = Слишком много сразу. Подожди немного.
room-silent = Соединение молчало слишком долго.
room-version = Для этой комнаты нужна другая версия Parlor.
room-missing =
    Такой комнаты нет. Проверь код: комната удаляется через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } после последнего хода.
room-code-taken = Этот код занят другой комнатой. Попробуй ещё раз.
room-not-offered = На этом сервере нет такой игры для двоих или таких часов.
room-wrong-token = Это место занято кем-то другим.
room-full = Сейчас свободных мест нет.
room-storage = Сервер сейчас не может сохранять игры.
room-not-seated = Это могут делать только сами игроки.
room-stale = Игра уже ушла вперёд.
room-illegal = По правилам так ходить нельзя.
room-not-now = Сейчас этого сделать нельзя.
room-too-soon = Игру можно закончить, если друга нет целую минуту во время его хода.
room-too-long = Ходов в игре может быть не больше, чем { $moves }.
room-refused = Сервер отказал.
room-still-sending = Твой прошлый ход ещё в пути.
room-bad-address = { $text } — не адрес сервера; пример адреса: https://parlor.example.org
room-bad-link = { $text } — не ссылка на комнату; в конце должно быть #room= и восемь символов кода, точно как их прислали
room-no-answer = Сервер не отвечает.
room-no-answer-because = Сервер не отвечает: { $cause }.
room-retrying = Пробуем снова…
room-back = Связь снова есть.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } сдаётся.
forfeit-time = { $name }: время вышло.
room-abandoned = Игра закончена без итога.
room-watching = Ты смотришь игру.
room-is-here = { $name } здесь.
room-is-away = { $name } не в сети.
room-asks-takeback = { $name } просит взять ход назад.
room-asks-rematch = { $name } предлагает реванш.
room-asked = Ждём, что ответит { $name }.
room-declined = В просьбе отказано.
room-no-help = Советы, оценки и разбор выключены до конца игры.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] Привет!
        [clap] Класс!
        [wow] Ого!
        [think] Хм…
        [oops] Ой!
       *[thanks] Спасибо!
    }
help-serve = Запустить сервер с комнатами для игры по сети и сайтом
help-bind = Адрес для приёма подключений; 0.0.0.0 открывает доступ из локальной сети
help-port = Порт; 0 выбирает свободный
help-site = Также раздавать веб-сборку из этой папки
help-data = Где хранятся комнаты [по умолчанию: server в папке данных]
help-proxy = Доверять X-Forwarded-For с этого адреса, как с loopback
help-host = Открыть комнату на этом сервере и вывести ссылку на неё
help-clock = Время каждого игрока в комнате и добавка за ход
help-join = Занять в этой комнате своё или свободное место
help-watch = Только смотреть
help-play-json = Выводить по одному объекту JSON в строке, без фраз
bad-clock = на часах может быть от 1 до { $seconds } с, затем можно поставить + и добавку за ход не больше { $increment } с, например 180+2
built-without = в этой сборке нет возможности `{ $feature }`
play-not-with-json = Команда { $command } недоступна с --json.
room-not-here = Команда { $command } недоступна в комнате.
room-you-play = Твоя сторона: { $side }.
room-send-link = Отправь ссылку другу. Набери share, чтобы увидеть её снова.
room-type-answer = Набери accept (принять) или decline (отказать).
room-muted = Реакции скрыты.
room-unmuted = Реакции видны.
room-score = Счёт: { $first } { $first_wins }, { $second } { $second_wins }. Набери rematch, review или quit.
room-clocks = Часы: { $first } { $first_time }, { $second } { $second_time }
room-help =
    Ход — это { $notation }. Он дождётся твоей очереди. Другие команды:
    { "  " }takeback, rematch      попросить ход назад или реванш
    { "  " }accept, decline        принять или отказать
    { "  " }resign                 сдаться
    { "  " }abandon                закончить без итога игру, из которой ушёл друг
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       отправить реакцию; mute скрывает их
    { "  " }share                  вывести ссылку на комнату
    { "  " }review                 разобрать каждый ход, когда игра закончится
    { "  " }help, quit             справка и выход; место остаётся за тобой
serve-scan = Открой этот адрес на любом устройстве в этой сети или отсканируй:
serve-cannot-listen = не удаётся принимать подключения на { $address }: { $cause }
serve-cannot-open = не удалось открыть { $file }: { $cause }
serve-data-in-use = эти данные использует другой сервер
serve-data-newer = эти данные записала более новая версия Parlor
serve-bad-site = не удаётся раздавать { $folder }: { $cause }
serve-site-no-folder = это не папка
serve-site-holds-data = внутри лежит папка данных, а она должна оставаться секретной
serve-not-found = Такого файла нет.
serve-no-site = На этом сервере есть комнаты Parlor, но нет сайта. Открой эту ссылку в приложении Parlor или вставь её там.
serve-open-in-parlor = Открыть в Parlor
serve-started = запущен; комнат сохранено: { $rooms }
serve-stopped = остановлен
serve-figures = подключений: { $connections }, комнат занято: { $open }, комнат сохранено: { $stored }
serve-deleted = старых комнат удалено: { $rooms }
serve-cannot-accept = не удалось принять подключение: { $cause }
serve-cannot-save = сохранение не работает, поэтому ходы не принимаются: { $cause }
serve-can-save = сохранение снова работает
friend-moved-title = Комната переехала?
friend-moved = У тебя есть место в комнате с таким кодом на { $old }. Если эту ссылку прислал твой друг, перенеси своё место на { $new }.
friend-move-seat = Перенести место

## The web page

site-description = Четыре в ряд, Крестики-нолики, Числовые крестики-нолики и Мемори. Без рекламы, аккаунтов и слежки.
site-loading = Parlor загружается…
site-late = Загрузка идёт дольше обычного. Проверь соединение или обнови страницу.
site-no-web-assembly = Для Parlor нужен WebAssembly, а в этом браузере его нет или он выключен.
site-no-web-gl = Для Parlor нужен WebGL, а в этом браузере его нет или он выключен.
site-cannot-start = Parlor не запустился. Проверь соединение и обнови страницу.
site-context-lost = Изображение пропало. Parlor сейчас вернётся…
site-art-is-late = Некоторые картинки и буквы ещё не загрузились. Проверь соединение.
site-engine-is-late = Компьютерный игрок ещё не загрузился. Проверь соединение или обнови страницу.
site-engine-cannot-run = Компьютерному игроку нужен браузер поновее.
site-engine-failed = Компьютерный игрок остановился. Parlor запускает его снова.
site-book-is-late = Компьютер думает медленно, пока не загрузилась книга дебютов. Проверь соединение.
site-search-is-long = Компьютер долго думает. Можно подождать или обновить страницу.
site-copy-by-hand = Скопируй это:
site-paste-by-hand = Вставь сюда:
site-unreadable = браузер не может это прочитать
site-board = Поле
site-choices = Варианты
site-commands = Команды

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = Ссылка
at-row-and-column = строка { $row }, столбец { $column }: { $cause }
too-large = размер больше предела в { $megabytes } МБ
no-such-game = нет игры с названием { $name }
no-such-variant = в этой версии Parlor у игры «{ $game }» нет варианта { $name }
holds-another-game = там игра «{ $found }», а не «{ $wanted }»
json-cut-short = строка { $line }, столбец { $column }: файл оборван: { $cause }
json-not-valid = строка { $line }, столбец { $column }: неверный JSON: { $cause }
json-wrong-value = строка { $line }, столбец { $column }: { $cause }
json-newer = это из более новой версии Parlor (формат { $found }, а эта версия читает форматы до { $newest })
json-no-format = это JSON, но в нём нет ключей "format" и "version", как в файлах Parlor
json-other-format = указан формат { $found }, а не "{ $wanted }"
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = в "board" должны быть ряды одной длины, не больше 255 на 255
saved-unknown-symbol = неизвестный символ { $symbol }
saved-unknown-player = указано, что ходит { $found }, а не { $first } или { $second }
link-not-a-number = в { $field } указано { $found }, а это не число
link-newer = она из более новой версии Parlor
link-incomplete = она неполная; попроси прислать её ещё раз
link-bad-size = размер в ней указан не как РЯДЫxСТОЛБЦЫ
link-bad-id = id в ней — не 16 шестнадцатеричных цифр
link-challenge =
    Вызов: собери этот расклад меньше чем за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
name-blank = имя не может быть пустым
name-too-long =
    имя должно быть не длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }
name-taken = это имя уже есть у другого профиля
namesake = { $name } ({ $number })
profile-file-name = Профиль { $name }
profile-is-deleted = профиль удалён
totals-disagree = общий счёт в игре «{ $game }» не сходится с итогами отдельных игр
cannot-keep = Не удалось сохранить: { $cause }.
file-set-aside = { $problem }. Файл повреждён и отложен под именем { $name }.
file-left-alone = { $problem }. Файл оставлен как есть.
page-damaged = В файле { $file } есть игра, которую не прочитать. Она оставлена как есть и не учитывается.
game-is-deleted = Эта игра удалена.
record-has-no-moves = эта игра сыграна, когда ходы ещё не записывались
folder-locked = папка данных занята другой копией Parlor
browser-storage-full = хранилище браузера заполнено
browser-storage-blocked = хранилище браузера заблокировано
browser-storage-busy = другие вкладки всё время меняют хранилище браузера
file-is-a-folder = это папка, а не файл
file-is-a-device = это устройство или канал, а не файл
file-read-only = файл доступен только для чтения
opened-finished-before = Эта игра у тебя уже доиграна, поэтому второй раз не засчитается.
opened-in-progress = Эта игра у тебя уже начата и продолжится с того же места.
opened-seat-taken = Теперь играет { $name }, а не { $before }.
opened-old-link = После этой ссылки в игре были новые ходы.
opened-other-moves = Ходы в этой ссылке не такие, как в прошлой.
against-nobody = Соло
against-people = с людьми
against-level = против: { $level }
counts = игр: { $played }, побед: { $wins }, поражений: { $losses }, ничьих: { $ties }

## Study

study-back = Назад
threats-switch = Угрозы
threat-odd = нечет
threat-even = чёт
threat-label =
    { $parity ->
        [odd] нечётная угроза
       *[even] чётная угроза
    } { $player ->
        [1] первого игрока
       *[2] второго игрока
    }
action-show-threats = Показать угрозы
digits-value = { $digits }: { $value }
tabs-game = Игра
analysis-title = Анализ
analysis-over = Вернись и попробуй иначе.
analysis-play-best = Сделать лучший ход
caption-play-best = Лучший ход
analysis-no-moves = Ходи за обе стороны. Здесь сохранится каждый твой вариант.
analysis-move = Ход { $number }: { $move }
analysis-variation = Вариант, ход { $number }: { $move }
analysis-edit = Изменить позицию
caption-edit = Правка
analysis-paste = Вставить
analysis-copy = Копия
analysis-pasted = Вставлено
analysis-no-position = там нет позиции, в которой можно оценить ходы
opponents-play-on = Выбери, кто доиграет с тобой. Это тренировка, она не засчитывается.
editor-title = Правка позиции
editor-piece = Фигура
editor-prompt = Выбери фигуру, потом клетку. Выбери клетку ещё раз, чтобы её очистить.
editor-not-legal = Это ещё не позиция
editor-cause = Исправь: { $cause }.
editor-clear = Очистить
editor-swap = Сменить ход
goal-better = Найди ход получше
goal-only-defence = Найди верную защиту
goal-your-move = Твой ход
goal-win-in =
    { $moves ->
        [one] Выиграй за { $moves } ход
        [few] Выиграй за { $moves } хода
       *[many] Выиграй за { $moves } ходов
    }
missed-draw = { $move } упускает ничью.
missed-better = { $move } — не то. Есть ход получше.
missed-win-in =
    { $moves ->
        [one] { $move } не выигрывает за { $moves } ход.
        [few] { $move } не выигрывает за { $moves } хода.
       *[many] { $move } не выигрывает за { $moves } ходов.
    }
shortfall-slower =
    { $moves ->
        [one] Так понадобится { $moves } ход.
        [few] Так понадобится { $moves } хода.
       *[many] Так понадобится { $moves } ходов.
    }
shortfall-draw = Так соперник добьётся ничьей.
shortfall-loss =
    { $moves ->
        [one] Так соперник выиграет за { $moves } ход.
        [few] Так соперник выиграет за { $moves } хода.
       *[many] Так соперник выиграет за { $moves } ходов.
    }
lesson-again = Сначала
drill-helped = Реши без помощи, и тогда засчитается.
drill-well-done = Молодец.
drill-go-on = Продолжай.
drill-puzzle-prompt = Выиграй как можно быстрее.
drill-defence-prompt = Спасает только один ход.
drill-retry-prompt = В игре был ход: { $move }.
drill-idea = Идея: { $idea }.
drill-your-side = Ты
drill-watch = Следи за картами
drill-wrong = Не то
drill-right = Верно!
drill-solved = Решено!
drill-better = Так лучше!
drill-play-on = Доиграть
drill-reveal = Показать ход
caption-reveal = Ответ
study-next = Далее
drill-skip = Пропустить
drill-again = Ещё раз
rating-rose = Твой рейтинг в задачах — { $rating }, вырос на { $change }.
rating-fell = Твой рейтинг в задачах — { $rating }, упал на { $change }.
retry-title = Ошибка { $number } из { $count }
mistake-comes-back =
    { $days ->
        [1] Эта задача вернётся завтра.
        [one] Эта задача вернётся через { $days } день.
        [few] Эта задача вернётся через { $days } дня.
       *[many] Эта задача вернётся через { $days } дней.
    }
mistake-learnt = Выучено! Эта задача больше не вернётся.
run-title = Забег: решено { $solved }
run-over = Забег окончен
run-result = Решено задач: { $solved }. Твой рекорд: { $best }.
run-again = Ещё забег
run-stop = Закончить
lesson-step = Шаг { $number } из { $count }
lesson-done = Урок пройден!
lesson-next = Новый урок
lesson-practise = Практика
daily-puzzle = Задача дня
daily-deal = Расклад дня
daily-deal-done = Расклад дня собран.
daily-deal-helped = Расклад дня засчитывается только без помощи.
daily-streak =
    { $days ->
        [one] Серия: { $days } день.
        [few] Серия: { $days } дня.
       *[many] Серия: { $days } дней.
    }
daily-share =
    { $tries ->
        [1] Задача Parlor за { $date }: решена с первой попытки.
        [one] Задача Parlor за { $date }: решена за { $tries } попытку.
        [few] Задача Parlor за { $date }: решена за { $tries } попытки.
       *[many] Задача Parlor за { $date }: решена за { $tries } попыток.
    }
daily-share-advice = Вставь это в чат. Там виден твой результат, но нет ни одного хода.
learn-today =
    { $days ->
        [one] Сегодня (серия: { $days } день)
        [few] Сегодня (серия: { $days } дня)
       *[many] Сегодня (серия: { $days } дней)
    }
learn-downloading = Уроки и задачи уже в пути. Если ждать приходится долго, проверь соединение.
learn-daily = Сегодня
learn-daily-done = Готово
learn-daily-open = Есть новое
learn-puzzles = Задачи
learn-rated = Рейтинг { $rating }
learn-unrated = Нет рейтинга
learn-run = Забег
learn-best = Рекорд: { $solved }
learn-mistakes = Ошибки
learn-due = Осталось: { $count }
learn-none-due-title = Исправлять нечего
learn-none-due = Сюда попадают ошибки из твоих игр. Если не исправишь ошибку, она вернётся на следующий день. Если исправишь — через 3 дня, а потом будет приходить всё реже.
old-games-reading = Читаем твои игры…
old-games-failed = Не удалось прочитать твои игры: { $cause }
learn-any-board = Любое поле
learn-lesson-of = Урок { $number } из { $count }
learn-lesson = Урок { $number }: { $title }
learn-lesson-done = Урок { $number }: { $title }, пройден
learn-all-done = Все уроки пройдены!
learn-start = Начать урок
learn-solve = Решать задачи
learn-play-deal = Расклад дня
progress-title = Успехи
progress-of = Успехи: { $name }
progress-rating = Рейтинг
progress-no-rating = Доиграй игру с компьютером без помощи, и у тебя появится рейтинг.
progress-provisional = Рейтинг пока примерный.
progress-puzzles = Рейтинг в задачах
progress-solved = Решено: { $count }.
progress-no-puzzles = Попробуй решить задачу, и появится рейтинг.
progress-accuracy = Точность
progress-no-accuracy = Доиграй игру без помощи и узнаешь, насколько точно ты играешь.
progress-mean =
    { $games ->
        [1] В последней игре
        [one] В среднем за { $games } последнюю игру
        [few] В среднем за { $games } последние игры
       *[many] В среднем за { $games } последних игр
    }
progress-reviewing =
    { $games ->
        [one] Разбираем ещё { $games } игру…
        [few] Разбираем ещё { $games } игры…
       *[many] Разбираем ещё { $games } игр…
    }
progress-mistake = Самая частая ошибка
progress-no-mistake = В твоих играх ошибок не нашлось.
progress-times =
    { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }
progress-lesson = Открыть урок
progress-by-start = Кто начинал
progress-you-started = Ты
progress-they-started = Соперник
progress-by-opening = По дебютам
progress-opening =
    { $who ->
        [you] { $moves } за первого
       *[they] { $moves } за второго
    }
progress-no-games = У тебя пока нет доигранных игр с соперником и записью ходов.
progress-note =
    Рейтинг считается по играм с компьютером, а не с людьми. Остальные числа — за { $games ->
        [one] { $games } последнюю игру
        [few] { $games } последние игры
       *[many] { $games } последних игр
    } этого вида.
chart-line = График от { $first } до { $last }, значений: { $count }
mistake-title =
    { $idea ->
        [win-in-one] Упущен выигрыш за ход
        [missed-block] Не закрыта угроза
        [under-threat] Ход под угрозу
        [leaves-digit] Сопернику дана победная цифра
        [open-three] Не замечена открытая тройка
        [two-threats] Не замечены две угрозы сразу
        [stacked-threats] Не замечена двухэтажная угроза
        [forcing-run] Не замечена цепочка угроз
        [spoilt-threat] Испорчена своя угроза
        [odd-threat] Не замечена нечётная угроза
        [even-threat] Не замечена чётная угроза
        [unsafe-block] Не замечена угроза без надёжной защиты
        [centre] Отдан центр
       *[zugzwang] Не замечено, что безопасные ходы кончатся
    }
graph-value = Ход { $number } из { $count }
graph-label = Ходы
review-progress = Разбор ходов: { $done } из { $count }
review-accuracy = Точность { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = Точность ({ $name }): { $percent }%
review-title = Ход { $number } из { $count }
review-board = Поле после хода { $number }
review-not-judged = Этот ход ещё не оценён.
review-previous = Предыдущий ход
caption-previous = Назад
review-next = Следующий ход
review-show-me = Показ
review-retry = Исправить ошибки
caption-retry = Снова
review-analyse = Анализ
slips-title =
    { $moves ->
        [one] Разбор: норма { $moves } ход
        [few] Разбор: норма { $moves } хода
       *[many] Разбор: норма { $moves } ходов
    }
slips-board = Карты в тот момент
slips-passed-over = На { $number }-м ходу пропущена знакомая пара ({ $place }).
slips-known-card = На { $number }-м ходу зря открыта знакомая карта ({ $place }).
slips-headline = Ошибка { $number } из { $count }
slips-none-headline = Ошибок не было
slips-none = Все промахи — просто невезение.
slips-previous = Предыдущая ошибка
slips-next = Следующая ошибка
slips-replay = Переиграть отсюда
caption-replay = Заново

## At the table

opponents-title = Выбери соперника
opponents-stars-rule = Побеждай без помощи и получай звёзды: за 1, 3 и 5 побед.
opponent-next = Далее
opponent-next-label = Следующий соперник.
opponent-rating = Рейтинг { $rating }
opponent-label = { $name }, { $strength }, звёзд: { $stars } из 3. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Ходит куда попало и может упустить победу.
        [easy] Часто забывает защищаться.
        [medium] Защищается, но попадает в ловушки.
        [hard] Считает на несколько ходов вперёд.
       *[perfect] Никогда не ошибается.
    }
opponent-habit-cards =
    { $level ->
        [random] Открывает карты наугад.
        [easy] Забывает почти все карты.
        [medium] Иногда забывает карты.
        [hard] Редко забывает карты.
       *[perfect] Помнит все карты.
    }
your-turn = Твой ход
you-win = Победа!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
seat-change = Сменить игрока
figure-score-of = Очки: { $name }
figure-wins-of = Победы: { $name }
status-last-game-kept = Прошлая игра сохранена в истории.
status-send-link = Отправь ссылку, чтобы друг сделал ход.
action-full-screen = Во весь экран
caption-save-game = В файл
log-place = { $row },{ $column }
log-card = Карта: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = Сумма ряда { $row }: { $sum }
sum-of-column = Сумма столбца { $column }: { $sum }
sum-of-falling-diagonal = Сумма диагонали из левого верхнего угла: { $sum }
sum-of-rising-diagonal = Сумма диагонали из правого верхнего угла: { $sum }
option-line-sums = Показывать суммы линий
option-vibrate = Вибрация
option-applies-next = Изменится со следующей игры.
result-title = Итог
result-stars = Звёзд: { $stars } из 3
result-new-star = Ты получаешь звезду!
result-next-star =
    { $wins ->
        [1] До новой звезды ещё одна победа.
        [one] До новой звезды ещё { $wins } победа.
        [few] До новой звезды ещё { $wins } победы.
       *[many] До новой звезды ещё { $wins } побед.
    }
result-no-star = Была помощь: победа не даёт звезду и не продлевает серию.
result-no-streak = Была помощь: победа не продлевает серию.
result-good-game = Хорошая игра!
result-tip = Неплохо! Вот как играет { $name }. { $habit }
moment-searching = Ищем решающий ход…
moment-decided = Всё решил ход { $number }.
moment-missed = Важнее всего был ход { $number }.
moment-none = Решающего хода не было.

## The command line

help-parlor = Четыре в ряд, Крестики-нолики, Числовые крестики-нолики и Мемори. Без команды открывает окно
help-window-file = Сохранённая игра или профиль, которые нужно открыть в окне
help-play = Играть в терминале
help-show = Вывести позицию
help-analyze = Вывести позицию с оценкой каждого возможного хода
help-review = Разобрать каждый ход игры
help-solve = Решить позиции игры «Четыре в ряд» из стандартного ввода, по одной в строке
help-match = Провести матч между уровнями или ботами
help-profiles = Вывести статистику всех профилей или профиля из файла
help-history = Вывести сыгранные игры, начиная с новых
help-completions = Вывести скрипт автодополнения для оболочки
help-licenses = Вывести лицензии Parlor и всего, из чего он собран
help-game-to-play = Во что играть
help-load = Продолжить сохранённую игру, игру по ссылке или с позиции
help-continue = Продолжить последнюю недоигранную игру, если она есть
help-opponent = Кто будет вторым игроком [по умолчанию: human; в Мемори — никто]
help-second = Пусть начинает соперник
help-position = Файл, ссылка, список ходов, history:ID, history:last или - для стандартного ввода
help-position-game = Игра; если указан файл, уточняет, какая игра в нём
help-moves = Ходы, которые нужно сделать сначала
help-json = Вывести один объект JSON
help-weak = Выводить только -1, 0 или 1
help-solve-analyze = Выводить оценку каждого столбца, для заполненного -1000
help-no-book = Искать, даже если оценка есть в книге дебютов
help-threads = Сколько потоков ведут поиск [по умолчанию: по одному на ядро, до 8]
help-table = Предел памяти для таблицы, в мегабайтах [по умолчанию: 64]
help-first-level = Игрок, который начинает: уровень или bot:COMMAND
help-second-level = Другой игрок
help-games = Сколько игр сыграть
help-saved-profile = Сохранённый профиль
help-seed = Даёт каждый раз один и тот же расклад и те же ходы компьютера
help-size = Поле Мемори: чётное число карт от 4 до 100 [по умолчанию: 4x5]
help-classic = Числовые крестики-нолики с цифрами от 1 до 9
help-history-game = Только эта игра
help-history-profile = Только игры профиля с этим именем
help-unfinished = Вывести вместо этого недоигранные игры
help-limit = Не больше стольких игр
neither-command-nor-file = { $word } — не команда и не файл; попробуй `parlor --help`
built-without-window = в этой сборке нет окна; попробуй `parlor play connect-four`
flag-does-not-apply = { $flag } не подходит к игре «{ $game }»
flag-differs = { $flag } не может изменить игру, которая продолжается ({ $variant }); убери --continue, чтобы начать другую
opponent-in-solo = --opponent не подходит к этой игре: она для одного игрока
seed-in-solo = --seed не может изменить уже разложенные карты
bad-size = размер — это РЯДЫxСТОЛБЦЫ, например 4x5, от 4 до 100 карт
bad-seed = seed — это целое число или 16 шестнадцатеричных цифр из сохранённой игры
no-position = укажи файл (FILE) или --game
standard-input = стандартный ввод
profile-not-game = это профиль, а не сохранённая игра
game-not-profile = это сохранённая игра, а не профиль
nothing-to-continue = нет недоигранной игры, которую можно продолжить
no-values = в игре «{ $game }» карты закрыты, поэтому у ходов нет точных оценок
no-such-profile = нет профиля с именем { $name }
no-such-record = такой игры в истории нет; список выводит `parlor history`
bad-record-id = после history: нужно last или 16 шестнадцатеричных цифр игры
not-saved-at-exit = Последние изменения не удалось сохранить.
counters = Ходы: { $moves } Очки: { $score }
pairs-line = Пары: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Остались цифры: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Ход — это { $notation }. Набери help, чтобы увидеть команды.
play-help =
    Ход — это { $notation }. Другие команды:
    { "  " }move РЯД СТОЛБЕЦ [ЦИФРА]  выбрать клетку, считая с 0
    { "  " }undo, redo                отменить ход или вернуть его
    { "  " }hint                      показать и объяснить лучший ход
    { "  " }values                    показать точную оценку каждого хода
    { "  " }new                       начать новую игру
    { "  " }save ФАЙЛ                 сохранить всю игру, а в файл .csv — только поле
    { "  " }load ФАЙЛ                 продолжить сохранённую игру
    { "  " }share                     вывести ссылку, в которой записана игра
    { "  " }review                    разобрать все сделанные ходы
    { "  " }help, quit                справка и выход
play-game-over = Игра окончена. Набери new, undo или quit.
play-nothing-to-undo = Нет хода, который можно отменить.
play-nothing-to-redo = Нет хода, который можно вернуть.
play-needs-file = Команде { $command } нужно имя файла.
play-overwrite = Файл { $file } уже есть. Заменить его? (yes/no)
play-not-saved = Не сохранено.
play-saved = Сохранено: { $file }.
play-saved-classic = Сохранено: { $file }. CSV загрузится как игра с цифрами от 0 до 9.
play-cannot-save = Не удалось сохранить { $problem }.
play-cannot-load = Не удалось загрузить { $problem }
play-loaded = Загружена игра «{ $game }» из { $file }.
play-new-game = Новая игра.
play-bad-cell = { $text } — не клетка: после move нужны РЯД СТОЛБЕЦ [ЦИФРА], считая с 0.
play-bad-line = { $text } — не ход и не команда. Ход — это { $notation }; набери help, чтобы узнать больше.
play-hint = Совет: { $advice }
play-no-values = В игре «{ $game }» карты закрыты, поэтому у ходов нет точных оценок.
play-send-link = Теперь отправь другу эту ссылку: { $link }
play-saved-again = Теперь всё сохранено.
card-shown = { $cell } — это { $symbol }.
card-hidden = Карта { $cell } закрывается.
card-removed = Карта { $cell } убрана.
accuracy-line = Точность ({ $name }): { $accuracy }%
slip-line = Ход { $number } ({ $cell }): { $mistake }.
slips-summary =
    { $mistakes ->
       *[other] Ошибок, которых можно было избежать: { $mistakes }.
    } Норма — { $par ->
        [one] { $par } ход
        [few] { $par } хода
       *[many] { $par } ходов
    }.
match-score =
    { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }. Победы: { $first } (первый) — { $first_wins }, { $second } (второй) — { $second_wins }. Ничьи: { $draws }
no-profiles = Профилей пока нет. Сыграй, и профиль появится.
streak-line = Серия побед: { $streak }, лучшая: { $best }
counts-alone = { $game } соло, { $counts }
counts-against = { $game } ({ $opponent }), { $counts }
memory-record-line = Мемори, карт: { $cards }. Больше всего очков: { $score }, меньше всего ходов: { $moves }
no-finished-games = Таких доигранных игр нет.
no-unfinished-games = Таких недоигранных игр нет.
listed-players = { $first } и { $second }
listed-computer = { $name } ({ $animal }, уровень { $level })
listed-won = победа: { $name }
listed-tie = ничья
listed-unfinished =
    { $moves ->
        [one] не доиграна, сделан { $moves } ход
        [few] не доиграна, сделано { $moves } хода
       *[many] не доиграна, сделано { $moves } ходов
    }
listed-assisted = { $result }, с помощью
listed-practice = { $result }, не засчитана
progress-values = Оцениваем каждый ход
progress-games = Сыграно игр: { $done } из { $all }, счёт { $first_wins }:{ $second_wins }, ничьих: { $draws }
progress-review = Разобрано ходов: { $done } из { $all }
help-variant = Поле или правила: от 4x4 до 9x9 для connect-four, ultimate для tic-tac-toe
help-history-variant = Только этот вариант
help-solve-variant = Поле, от 4x4 до 9x9
help-deck = Разложить Мемори из файла с парами или из готовой колоды: { $built_in }
help-header = Считать ли первую строку колоды заголовком [по умолчанию: угадать]
level-stands-in = на поле { $board } пять уровней, поэтому вместо { $level } играет { $nearest }
variants-of =
    { $game ->
        [connect-four] СТОЛБЦЫxРЯДЫ от 4x4 до 9x9, например 7x6
        [tic-tac-toe] 3x3 и ultimate
        [numerical] 0-9 и 1-9
       *[memory] РЯДЫxСТОЛБЦЫ с чётным числом карт от 4 до 100, например 4x5 или 4x5-duel
    }
variant-unknown = у игры { $game } нет варианта { $name }; есть такие: { $variants }
game-has-variants = Варианты { $game }: { $variants }.
variant-of-no-game = ни у одной игры нет варианта { $name }. { $variants }
holds-another-variant = там вариант { $found }, а не { $wanted }
small-boards = Малые поля
play-where-marked = Ходи на любую *.
estimates-note = Проценты — это примерные шансы того, кто ходит, а не точная оценка.
estimated-verdicts-note = Ход со знаком ~ оценён примерно, а не точно.

## Other boards

option-board = Поле
option-columns =
    { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }
option-rows =
    { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }
fewer-columns = Меньше столбцов
more-columns = Больше столбцов
fewer-rows = Меньше рядов
more-rows = Больше рядов
small-board =
    { $place ->
        [1] левое верхнее поле
        [2] среднее верхнее поле
        [3] правое верхнее поле
        [4] левое среднее поле
        [5] центральное поле
        [6] правое среднее поле
        [7] левое нижнее поле
        [8] среднее нижнее поле
       *[9] правое нижнее поле
    }
small-board-won = { $board }, победа { $side }
small-board-drawn = { $board }, ничья
small-board-barred = { $board }, сейчас сюда нельзя
sends-to = отправит { $side } в { $board }
sends-anywhere = позволит { $side } ходить куда угодно
prompt-small-board = Ходи в { $board }.
prompt-any-small-board = Ходи в любое открытое поле.
prompt-confirm = Нажми ещё раз. Ход { $effect }.
ultimate-send-title = Клетка выбирает поле
ultimate-send-lesson = X занял правую верхнюю клетку, поэтому O должен ходить в правое верхнее поле. Поле, куда можно ходить, подсвечено.
ultimate-small-title = Выиграй малое поле
ultimate-small-lesson = Три в ряд выигрывают малое поле, и туда больше не ходят. Заполненное поле без линии не достаётся никому.
ultimate-free-title = Закрыто? Выбирай любое
ultimate-free-lesson = Если тебя отправили в выигранное или заполненное поле, можешь ходить в любое открытое.
ultimate-line-title = Три поля в ряд — победа
ultimate-line-lesson = Линия может идти вбок, вниз или из угла в угол. Если все поля закрыты, а линии нет, это ничья.
ultimate-touch = На сенсорном экране первое касание показывает, куда ход отправит соперника, а второе делает этот ход.
read-no-such-board = нет поля с названием { $name }; в игре «Четыре в ряд» от 4 до 9 столбцов и рядов, например 8x7
read-two-variants = указан ещё один вариант, { $name }
read-no-usual-shape = по форме это не похоже ни на одно обычное поле
read-name-the-board = { $cause }; если это { $board }, добавь строку «{ $line }»
read-as-other-board = По форме поля это прочитано как { $board }.
read-bad-last-move = последним ходом не мог быть { $name }
read-next-board-unknown = По таблице не видно, в какое малое поле ходить, поэтому можно в любое открытое. Чтобы указать поле, добавь строку вроде «{ $line }».

## The window

theme-name =
    { $theme ->
        [toy-box] Основная
        [club-room] Тема 1
        [neon-arcade] Тема 2
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Игрушки
        [club-room] Клуб
        [neon-arcade] Неон
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = Отменить ход
action-redo = Вернуть
action-hint = Совет
action-show-values = Оценки ходов
action-review = Разбор
analysis-board = Поле для анализа
action-try-level = В бой: { $level }
action-learn = Учиться
action-share = Поделиться
how-to-play = Как играть
action-new-game = Новая игра
move-log = Все ходы
save-game = Сохранить
load-game = Открыть игру
action-profiles = Профили
action-settings = Настройки
main-menu = Главное меню
action-exit = Выход
caption-reverse = Отменить
caption-new-game = Новая
caption-move-log = Ходы
caption-load-game = Открыть
data-not-read = Часть данных не прочитана
error-sentence = { $error }.
export-profile-as-csv = профиль нельзя записать в CSV; имя должно кончаться на .json
export-done-title = Сохранено
export-done = Файл сохранён.
export-failed-title = Не сохранено
export-subject = Файл
share-deal-advice = Отправь её другу, и он сыграет тот же самый расклад.
share-game-advice = Отправь её другу: он сделает ход и пришлёт игру обратно. Чтобы открыть ссылку, вставь её сюда.
link-copied = Ссылка скопирована.
share-not-copied = Не удалось скопировать ссылку. Вот она:
share-not-copied-title = Ссылка на эту игру
the-clipboard = Буфер обмена
open-link-failed-title = Ссылка не открылась
open-file-failed-title = Файл не открылся
open-profile-done =
    { $results ->
        [one] { $name }: добавлен { $results } новый результат.
        [few] { $name }: добавлено { $results } новых результата.
       *[many] { $name }: добавлено { $results } новых результатов.
    }
open-profile-done-title = Профиль загружен
export-done-as = Сохранено как { $path }
open-game-done-title = Игра загружена
open-game-done = Игра загружена.
button-close = Закрыть
row-label = { $name }: { $detail }
who-is-playing = Кто играет?
option-placement = Ход фишкой
option-drop = Бросок
option-exact-cell = В клетку
option-digits = Цифры
option-with-zero = От 0 до 9
option-classic = Классика: 1–9
option-matched = Найденные пары
option-remove = Убирать
option-stay-visible = Оставлять
option-cards = Число карт
fewer-cards = Меньше карт
more-cards = Больше карт
option-card-count =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }
figure-moves = Ходы
figure-score = Очки
figure-high-score = Рекорд
figure-you = Ты
figure-draws = Ничьи
figure-label = { $name }: { $value }
offer-harder = Отлично! Следующий соперник — { $level }?
offer-easier = Трудновато. Может, { $level }?
profile-row-games =
    { $games ->
        [one] Сыграна { $games } игра
        [few] Сыграно { $games } игры
       *[many] Сыграно { $games } игр
    }
move-log-empty = Здесь появятся ходы.
button-ok = ОК
button-cancel = Отмена
button-open-another = Выбрать другой
button-save-elsewhere = Другое место
button-overwrite = Заменить
button-delete = Удалить
chooser-parent = Папка выше
chooser-files = Файлы
chooser-name = Имя файла
overwrite-title = Заменить файл?
overwrite-warning = Файл { $name } уже есть.
chooser-save-title = Сохранить
open-a-file = Открыть файл
button-save = Сохранить
button-open = Открыть
continue-game = Продолжить: { $game }
save-csv-classic-detail = Откроется как игра от 0 до 9
save-csv-detail = Для других программ
save-json = Вся игра (JSON)
save-json-detail = Игроки и все ходы
save-csv = Только поле (CSV)
got-it = Понятно
lesson-picture = Картинка: { $title }
common-keys = Tab и стрелки — перейти, Enter — выбрать, Escape — назад. Ctrl+Z отменяет ход, а Ctrl+Y возвращает его.
menu-game-play = Игра
menu-themes = Темы
menu-options = Параметры
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = Назад в главное меню
status-thinking = Думаю…
status-game-over = Конец игры.
status-series-won = Победа! Сейчас новая игра.
status-series-lost = На этот раз поражение. Сейчас новая игра.
status-series-drawn = Ничья. Сейчас новая игра.
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[many] { $pairs } пар
    }
seat-side = За «{ $side }»
load-profile = Открыть профиль
new-profile = Новый профиль
profiles-none-yet = Профиль хранит твои победы и рекорды под твоим именем. Создай его или просто играй.
exit-title = До встречи!
exit-unsaved = { $trouble } Чтобы не потерять игру или профиль, сохрани их в файл в другом месте.
exit-saved = Твои игры и их итоги дождутся тебя здесь.
exit-save-offer = Сохранить профиль в файл:
exit-save-profile = Сохранить профиль { $name }
button-create = Создать
rename-profile = Новое имя профиля
button-rename = Новое имя
naming-field = Имя
naming-refused = Выбери другое: { $cause }.
save-profile = Профиль в файл
statistics-title = Статистика
delete-profile-title = Удалить этот профиль?
figure-played = Игры
figure-wins = Победы
figure-losses = Поражения
figure-ties = Ничьи
figure-streak = Серия побед
figure-best-streak = Лучшая серия
statistics-none-yet = Доиграй игру, и она появится здесь.
statistics-latest = Последние игры
statistics-records = Рекорды Мемори
statistics-record =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }: рекорд по очкам — { $score }, по ходам — { $moves }
chart-win = победа
chart-loss = поражение
chart-tie = ничья
chart-label = Последние игры, от старых к новым: { $results }
statistics-counts = игр: { $played }, побед: { $wins }, поражений: { $losses }, ничьих: { $ties }
statistics-counts-brief = { $wins } В  { $losses } П  { $ties } Н
statistics-row-label = { $game } ({ $opponent }), { $counts }
result-board = Поле в конце игры
result-no-mistakes = Ошибок не было.
result-mistakes =
    { $mistakes ->
        [one] Можно было избежать { $mistakes } ошибки.
        [few] Можно было избежать { $mistakes } ошибок.
       *[many] Можно было избежать { $mistakes } ошибок.
    }
result-par =
    Норма — { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }: столько нужно с идеальной памятью.
result-line =
    { $moves ->
        [one] { $game } за { $moves } ход.
        [few] { $game } за { $moves } хода.
       *[many] { $game } за { $moves } ходов.
    }
result-full-board = Поле заполнено, а линии нет.
result-pairs = Счёт по парам — { $most }:{ $fewest }.
result-assisted = Была помощь: игра не идёт в рекорды.
result-high-score = Это рекорд!
result-all-pairs = Все пары найдены.
result-play-again = Ещё раз
caption-main-menu = Меню
credits-title = Авторы
button-done = Готово
option-theme = Тема
option-reduce-motion = Меньше анимации
option-mute = Без звука
credits-program = Parlor { $version } — свободная программа под лицензией MIT. В ней нет рекламы, аккаунтов и слежки.
credits-pictures = Картинки на картах — Twemoji от Twitter, Inc. и других авторов, под лицензией CC BY 4.0.
credits-typefaces = Шрифты — Inter, Libertinus Serif и JetBrains Mono, под лицензией SIL Open Font License.
credits-licences = Полные тексты всех лицензий прилагаются: открой licenses.txt или запусти parlor licenses.
button-start = Начать
option-players = Игроки
option-one-player = Один
option-two-players = Два
option-series = Играть серию
button-undo-series-reset = Вернуть счёт
button-reset-series = Сбросить счёт серии
seat-starts = { $side } (начинает)
seat-person = Человек
seat-level = Уровень ({ $side })
seat-profile-label = Профиль для места { $seat }: { $name }
seat-profile = Профиль: { $name }
program-name = Parlor
welcome-greeting = Привет! Во что сыграем?
welcome-play = Играть: { $game }
welcome-set-up = Настроить: { $game }
caption-continue = Продолжить
seating-solo = Один игрок
seating-against = Ты и { $level }
seating-people = Два игрока
seating-computers = Компьютеры

## Lessons: Connect Four

lesson-5a8d9e5a = Четыре в одном ряду
lesson-43ed015e = Первые линии
lesson-144eff34 = Четыре в ряд — это победа. Три твои фишки уже стоят рядом. Брось четвёртую!
lesson-26a8f79a = Посмотри на нижний ряд. Один конец твоей тройки свободен.
lesson-da529f3d = Четыре в одном ряду. Это победа!
lesson-a3a25890 = Линия может быть в любом ряду. Найди свою четвёрку.
lesson-0adf8a8e = С этого конца твою тройку закрывает фишка соперника. Попробуй с другого.
lesson-340fbbcc = Твоя тройка во втором ряду снизу. Какой конец свободен?
lesson-0f623989 = Твоя фишка упала на фишку соперника, и получилась четвёрка.
lesson-07661932 = Фишки падают до упора. До какого конца своей тройки ты достанешь?
lesson-7afc309a = Этот столбец был пустой, и твоя фишка упала в самый низ.
lesson-31b64255 = Чтобы твоя фишка осталась во втором ряду, под ней должна быть другая.
lesson-24f743c9 = Фишка соперника удержала твою как раз там, где нужно.
lesson-dbb4944a = Четыре вверх
lesson-4a66be48 = Башня из четырёх фишек — тоже победа. Дострой свою.
lesson-af48c3f4 = Брось фишку на свою тройку сверху.
lesson-9f1361cf = Четыре, одна на другой!
lesson-071b4df7 = Башня может начинаться и не с самого низа.
lesson-916a5f9d = Найди столбец, где сверху лежат три твои фишки.
lesson-e98cb131 = Четыре твои фишки подряд, а под ними чужая. Это тоже считается.
lesson-250909a5 = У тебя две башни по три фишки. Но выиграть может только одна.
lesson-c738cb09 = На этой тройке лежит фишка соперника. Она разрывает линию.
lesson-1901af35 = Найди свою башню, на которой ничего не лежит.
lesson-493d4afd = Четыре фишки должны идти подряд, без чужих между ними.
lesson-9530adb9 = Четыре наискосок
lesson-dcdcd0e2 = Линия может идти наискосок, как лесенка. Это диагональ. Добавь верхнюю ступеньку.
lesson-3d7f5a5a = Начни со своей фишки в столбце 2 и поднимайся вправо.
lesson-2f68dcd0 = Четыре ступеньки — это победная диагональ.
lesson-4a0d59fa = Лесенка может подниматься и в другую сторону. Найди свою четвёрку.
lesson-3034a757 = Начни со своей фишки в столбце 6 и поднимайся влево.
lesson-e81d09a4 = Диагонали легко не заметить, так что смотри в обе стороны.
lesson-e1a53711 = До верха твоей лесенки не достать. Сможешь всё равно выиграть?
lesson-f1ae6d5d = Твоя фишка упала гораздо ниже верхней ступеньки. Попробуй с другого конца.
lesson-688a68ab = Спустись по своей диагонали до нижнего ряда.
lesson-2b82fbc8 = Линию можно достроить с любого конца.
lesson-918b6653 = Заполни пропуск
lesson-e4085046 = Последняя фишка может встать и в середину линии. Найди пропуск.
lesson-318b377e = Так выходит только три в ряд. Соедини две свои фишки с третьей.
lesson-a619b918 = Найди дырку между своими фишками в нижнем ряду.
lesson-1bb52145 = Две фишки, ещё одна и одна между ними — вот и четыре.
lesson-ece0ac40 = Этот пропуск повыше. Заполни его и выиграй.
lesson-2d38073d = Посмотри на второй ряд снизу.
lesson-d82db30b = Пока не упала последняя фишка, остальные могут стоять и не вплотную.
lesson-6242dad0 = В твоей лесенке не хватает одной ступеньки. Какой?
lesson-6d87304e = Пропуск в диагонали трудно заметить. Ищи такие перед каждым ходом.
lesson-1ab492c4 = Закрой чужую линию
lesson-9840ee1c = Сопернику до победы нужна всего одна фишка. Это называется угрозой. Закрой её!
lesson-2be3f05d = У соперника тройка в нижнем ряду. Займи свободный конец.
lesson-3fb5c7ba = Закрыто. Перед каждым ходом спрашивай себя: где может выиграть соперник?
lesson-cb5c8754 = Хочется строить свою линию. Но сначала посмотри на линию соперника.
lesson-d894fa66 = У тебя будет три, но соперник раньше соберёт четыре.
lesson-e5ce2991 = У соперника башня из трёх фишек. Накрой её крышкой.
lesson-c11957b1 = Одна фишка сверху — и башня остановлена.
lesson-a430ba2f = Эта угроза спряталась. Найди её и закрой.
lesson-af56175e = У соперника диагональ с пропуском. Она начинается внизу столбца 6.
lesson-5b13a869 = Твоя фишка заняла пропуск раньше соперника.
lesson-09aef1fa = Победа важнее защиты
lesson-c8446dd2 = И у тебя, и у соперника по три в ряд. Но ход твой!
lesson-278e86c9 = Закрывать не нужно. Ты можешь собрать четыре раньше.
lesson-113355a6 = Дострой свою башню.
lesson-b9f3efe4 = Побеждает первая четвёрка, так что тройка соперника уже не страшна.
lesson-b6b1056e = Башня соперника выглядит грозно. А нужно ли её закрывать?
lesson-1828fc37 = Башня закрыта, но ведь можно было сразу выиграть.
lesson-0755059f = Посмотри на свои фишки в нижнем ряду.
lesson-0a1bbaad = Сначала ищи, где выиграешь ты, и только потом — где выиграет соперник.
lesson-f288f454 = Соперник вот-вот выиграет. Посмотри внимательно, прежде чем закрывать.
lesson-a59763a3 = Одна линия закрыта, но у тебя был свой победный ход.
lesson-f0ea00bf = У тебя есть диагональ с пропуском. Она начинается внизу столбца 2.
lesson-aa45f271 = Можешь выиграть — выигрывай. Не можешь — тогда закрывай.
lesson-3362c6cf = Не строй ступеньку
lesson-60956946 = Тактика
lesson-b047174a = Сопернику нужна отмеченная клетка, но пока до неё не достать. Сделай ход так, чтобы он и дальше не достал.
lesson-7665bd6d = Твоя фишка стала ступенькой для соперника. Он встанет на неё и выиграет.
lesson-c922022a = Не ходи в столбец с отметкой.
lesson-70eb7daf = Хорошо. Не ходи прямо под клетку, в которой соперник выиграет.
lesson-bc0e992f = У соперника тройка во втором ряду снизу. Два столбца — ловушки. Выбери безопасный.
lesson-3cddb2a7 = Так не закрыть. Твоя фишка упадёт вниз, а соперник встанет на неё и выиграет.
lesson-f235ab28 = Держись подальше от обоих концов его тройки.
lesson-773ac05b = Соперник не достанет ни до одного конца, пока под ним не появится фишка.
lesson-66bc2a4c = Один ход сразу проигрывает. Найди его и сыграй в другое место.
lesson-da1d621a = Соперник встанет на твою фишку и заполнит пропуск в своей диагонали.
lesson-28e58d39 = Поднимись по диагонали соперника от столбца 5 до столбца 2. Не ходи в столбец с пропуском.
lesson-03ec524f = Ловушка была в столбце 3. Всегда проверяй клетку над той, которую занимаешь.
lesson-334e64f4 = Открытая тройка
lesson-1d9ae635 = Собери три в ряд так, чтобы оба конца были свободны. А потом выиграй.
lesson-111a475c = Так остаётся пропуск, и соперник закроет линию одним ходом.
lesson-1ee1c572 = Поставь фишку вплотную к двум своим в нижнем ряду.
lesson-8c7dbd19 = Это открытая тройка. Соперник успеет закрыть только один конец.
lesson-e901384f = Две твои фишки стоят порознь. Получится ли открытая тройка?
lesson-6adf8308 = Теперь тебе нужен столбец 4, и соперник закроет его одним ходом.
lesson-9585458c = Соедини две свои фишки.
lesson-d6364363 = Пропуск заполнен: вышла тройка, и оба конца свободны.
lesson-be576dcb = Теперь построй такую во втором ряду. Нужно доставать до обоих концов.
lesson-44ac9ea7 = Столбец 7 пуст, и до этого конца не достать. Соперник закроет линию одним ходом.
lesson-074cf0ff = Под каждым концом твоей тройки должна быть фишка.
lesson-b8efff37 = Под обоими концами были фишки, и одной защиты не хватило.
lesson-b77475aa = Помешай тройке
lesson-8b9b936b = У соперника две фишки в нижнем ряду, и с обеих сторон есть место. Останови его сейчас.
lesson-348a2184 = Слишком далеко. Соперник построит открытую тройку с другой стороны.
lesson-53338ff6 = Поставь фишку вплотную к двум фишкам соперника.
lesson-dd183353 = Один конец закрыт, и теперь эту линию можно остановить одним ходом.
lesson-6038a4f1 = Между двумя фишками соперника пропуск. Опасность та же.
lesson-d04f3698 = Слишком далеко. Соперник заполнит пропуск, и оба конца будут свободны.
lesson-61b44182 = Ходи в пропуск или вплотную к одной из фишек соперника в нижнем ряду.
lesson-2c341665 = Останавливай открытую тройку, пока она ещё двойка.
lesson-7ab30798 = В нижнем ряду всё спокойно. А в следующем?
lesson-474107e0 = Посмотри на две фишки соперника во втором ряду снизу. Ходи вплотную к ним.
lesson-16a7eb8c = Сопернику был нужен столбец 4 — для открытой тройки во втором ряду.
lesson-8ed4a55a = Две угрозы сразу
lesson-e41e1f89 = Одна фишка может создать две угрозы. Это называется вилкой. Найди её и выиграй.
lesson-3ed9eaa2 = Найди клетку, которая даст тебе три фишки в столбце и три в ряду.
lesson-ba005ee3 = Одна угроза в столбце, другая в ряду. Соперник мог закрыть только одну.
lesson-ba21f806 = Сделай вилку из ряда и диагонали.
lesson-c375b34f = Так тоже можно выиграть, но дольше. Посмотри на нижний ряд.
lesson-0f47b8cb = Собери три в нижнем ряду. С этой же фишки начнётся диагональ.
lesson-74d9f2ef = У тебя были угрозы и в столбце 1, и в столбце 4.
lesson-bb3b89df = Теперь найди клетку, где пересекаются две твои диагонали.
lesson-2b31707b = Посмотри на две свои фишки в столбце 4. Их диагонали проходят через одну и ту же клетку.
lesson-9b1af262 = Две диагонали, две угрозы, а закрыть можно только одну.
lesson-22d3048f = Теперь вилку готовит соперник. Помешай ему.
lesson-f12213e3 = Сопернику нужен столбец 5 — для башни и диагонали. Займи нужную ему клетку.
lesson-d159fe10 = Для вилки сопернику были нужны и башня, и диагональ. Его план сорван вовремя.
lesson-53f777c7 = Двухэтажная угроза
lesson-8508cd03 = Создай две угрозы, одну прямо над другой. А потом выиграй.
lesson-5af1de35 = Собери три во втором ряду снизу. Эта же фишка войдёт в твою диагональ.
lesson-af388836 = Защита соперника стала ступенькой к клетке этажом выше.
lesson-1e3d0943 = Заставь соперника закрыть угрозу в столбце 5 и выиграй ходом поверх его фишки.
lesson-84a54c45 = Пока оставь столбец 5 пустым. Пусть соперник пойдёт туда первым.
lesson-170d82b7 = Создай в нижнем ряду угрозу с пропуском.
lesson-4692afa2 = Сопернику пришлось заполнить пропуск, и это помогло тебе достроить диагональ.
lesson-379f7744 = Твоей диагонали нужна клетка высоко в столбце 5. Заставь соперника тебя подсадить.
lesson-6bd383dc = Так тоже можно выиграть, но дольше. Используй свою башню.
lesson-3353d625 = Строй башню в столбце 5, чтобы сопернику пришлось её закрыть.
lesson-9eecb4bf = Крышка на твоей башне стала ступенькой к диагонали.
lesson-8e3af552 = Ещё ход — и у соперника будет двухэтажная угроза в столбце 2. Останови его.
lesson-eb7cfe32 = Фишка в столбце 1 помогла бы сопернику и в нижнем ряду, и на диагонали. Опереди его.
lesson-a527bbd8 = Сопернику были нужны нижние клетки столбцов 1 и 2. Теперь одна из них твоя.
lesson-eec88e11 = Семёрка
lesson-dafb4a28 = Нарисуй фишками цифру 7: три в ряд сверху и косая черта вниз влево.
lesson-641213d6 = Верх твоей семёрки — в третьем ряду снизу. Там не хватает одной фишки.
lesson-0222c9a2 = Обе линии семёрки ведут в один столбец. Получается двухэтажная угроза.
lesson-4d8aab18 = Зеркальная семёрка тоже годится. Построй её и ходи в столбец, куда она ведёт.
lesson-e8c22a48 = Собери три подряд в третьем ряду снизу. Потом ходи в столбец 2.
lesson-a39ecb1a = Соперник мог закрыть ряд, но прямо над ним ждала диагональ.
lesson-0e917ddc = Построй семёрку. Потом заполняй соседний столбец, пока не выиграешь.
lesson-27d70b19 = Так тоже можно выиграть, но с семёркой быстрее.
lesson-0a0558aa = Дострой верх семёрки в столбце 5. Потом всё время ходи в столбец 6.
lesson-69c317fb = Даже пустой столбец когда-то заполнится. Твоя двухэтажная угроза просто ждала.
lesson-da93866b = Соперник почти построил семёрку. Займи нужную ему клетку.
lesson-65f1d7bb = Так ты его подсадишь. Он достроит семёрку и выиграет ещё быстрее.
lesson-e7e08bbd = Верх семёрки соперника — в третьем ряду снизу. Какой клетки не хватает?
lesson-8ca7ea79 = Эта клетка была нужна сопернику и для ряда, и для диагонали.
lesson-aa82a336 = Заставь защищаться
lesson-b8dcec43 = Угрозу сопернику придётся закрыть, и выбирать снова тебе. Создай угрозу, а потом вилку.
lesson-698b19d8 = Так тоже можно выиграть, но дольше. Начни с середины.
lesson-922dde12 = Собери три во втором ряду снизу. Когда соперник закроет угрозу, строй дальше от этой фишки.
lesson-588ddcfa = Соперник был занят защитой и не успел помешать твоей вилке.
lesson-743c4a3f = Для начала создай одну угрозу. Потом построй двухэтажную угрозу в столбце 1.
lesson-0cb307eb = Начни с башни из трёх фишек. Её верхняя фишка входит и в диагональ.
lesson-51219d26 = Соперник закрыл твою башню, но её верхняя фишка помогла диагонали.
lesson-90cfc730 = Угрожай каждым ходом и не давай сопернику передышки.
lesson-5cfb9395 = Начни с тройки во втором ряду снизу. Потом посмотри на столбец 6.
lesson-9d66693b = Две вынужденные защиты, а потом вилка. У соперника не было ни одного свободного хода.
lesson-e7dba6f1 = Соперник задумал башню в столбце 5, а потом двухэтажную угрозу в столбце 7. Действуй сейчас.
lesson-24e4ba20 = Займи клетку, которая нужна для его плана. Ищи правее середины.
lesson-7e7cf209 = Цепочку угроз надо останавливать, пока она не началась.
lesson-b5f2b48d = Береги свою угрозу
lesson-940e9e1d = Отмеченная клетка принесла бы тебе победу. Сделай ход, который сохранит эту угрозу.
lesson-e87fb10d = Теперь соперник встанет на твою фишку и закроет клетку. Угроза пропала.
lesson-b243d4ff = Не трогай столбец 2.
lesson-b94c7918 = Жди: пусть под твою угрозу пойдёт соперник.
lesson-ed3ecbc1 = Твоей диагонали нужна отмеченная клетка. Не спеши. Сохрани угрозу.
lesson-fff03cd6 = Ступенька к твоей клетке готова, но ходит соперник. Он может занять эту клетку.
lesson-0ca9198e = Не трогай столбец 3.
lesson-c1cbb99e = Пока твоя угроза ждёт, сопернику нельзя ходить в столбец 3: он проиграет.
lesson-d86ad795 = На этот раз без отметки. Найди свою угрозу и не испорти её.
lesson-f2548f0d = Твоей диагонали была нужна клетка над этой. Теперь соперник может её закрыть.
lesson-46879c46 = Спустись по своей диагонали от столбца 3 до столбца 6.
lesson-be79b351 = Твоя угроза в столбце 5. Оставь этот столбец сопернику.
lesson-bff5a9a0 = Защищайся угрозой
lesson-f813d51e = Соперник готовит вилку. Найди ход, который помешает ей и создаст твою угрозу.
lesson-c90ff50d = Диагональ закрыта, но у соперника осталась победная цепочка угроз.
lesson-75e03fa5 = Займи клетку над двумя фишками соперника в среднем столбце.
lesson-00787551 = Вилки не будет, а сопернику теперь надо закрывать твой ряд.
lesson-8c19be1e = У соперника наготове не одна вилка. Просто закрыть не успеешь. Заставь его защищаться!
lesson-99751d4d = Одной вилки не будет, но соперник сделает другую.
lesson-89c3e6d4 = Построй башню из трёх фишек.
lesson-a0665843 = Ряд соперника испорчен. Ему придётся закрыть твою башню, а ты помешаешь следующей вилке.
lesson-4bb20760 = Соперник может сделать вилку в столбце 3 или 5. Как успеть помешать обеим?
lesson-5fce1cd7 = Одной вилки не будет, но соперник сделает вторую.
lesson-4e025726 = Найди ход, на который соперник должен ответить сразу.
lesson-6a424ddc = Твоя фишка мешает одной вилке. Соперник закроет твою башню, и ты успеешь помешать второй.
lesson-a3473f7f = Захвати центр
lesson-bf125944 = Стратегия
lesson-de0d191a = Есть столбец, через который проходит любая четвёрка в ряду и по диагонали. Ходи в него.
lesson-d8dfd056 = Через фишку на краю проходит очень мало линий.
lesson-cf5e4d22 = Займи средний столбец.
lesson-11044105 = Каждая фишка в центре помогает твоим линиям и мешает линиям соперника.
lesson-3530a607 = Соперник занял низ центра. Через клетку над ним проходит ещё больше линий.
lesson-53249a2d = Близко, но это только ничья. Центр ценнее.
lesson-0cf937e8 = Ходи поверх фишки соперника в среднем столбце.
lesson-c508ca38 = Через нижнюю клетку центра проходит 7 линий по четыре, а через твою — 10.
lesson-89ac3be6 = Угроз пока ни у кого нет. Займи свободную клетку, через которую проходит больше всего линий.
lesson-99645326 = Поднимайся по среднему столбцу.
lesson-4b9bd0d6 = Через эту клетку проходит 13 линий по четыре. Больше не бывает.
lesson-f43d0c07 = Безопасных ходов нет
lesson-c5b13663 = Пропускать ход нельзя. Займи последнюю безопасную клетку и посмотри, что останется сопернику.
lesson-c28c5e9e = Так соперник закроет твою отмеченную клетку. Пусть лучше он сам пойдёт под неё.
lesson-009ac8ad = Ходи подальше от своей угрозы.
lesson-cab5290c = Сопернику пришлось ходить, а единственный ход проигрывал. Это называется цугцванг.
lesson-dc909c9a = Занимай безопасные клетки, пока сопернику не придётся пойти под твою угрозу.
lesson-1d869f1e = Теперь соперник может закрыть твою отмеченную клетку. Оставь этот столбец ему.
lesson-c4c32564 = Не трогай столбец 1.
lesson-cba069de = Безопасных клеток было три: тебе, сопернику, тебе. А потом они кончились.
lesson-2a6fd63a = Угроза есть и у тебя, и у соперника. Сосчитай свободные клетки. У кого раньше кончатся безопасные ходы?
lesson-fa45a972 = Так ты теряешь угрозу. Посчитай столбец 7 ещё раз: ты, соперник, ты.
lesson-26a5b1d0 = В столбце 7 три свободные клетки, и последняя достанется тебе.
lesson-e6e5d147 = Нужная сопернику верхняя клетка досталась тебе, и у него кончились ходы.
lesson-31059567 = Нечётные угрозы
lesson-c4e51f70 = Считай снизу: ряды 1, 3 и 5 нечётные. Первый ход был твой, и угроза у тебя нечётная. Дождись её.
lesson-4897aa69 = Теперь соперник может её закрыть. Сначала заполни другой столбец.
lesson-29907437 = Заполняй столбец 1, а столбец 7 оставь сопернику.
lesson-01640168 = Когда другие столбцы заполнены, в последнем первому игроку достаются нечётные ряды.
lesson-72fd697b = Первый ход был твой, значит, тебе нужна угроза в нечётном ряду. Создай её в третьем ряду снизу.
lesson-5475ee26 = Эта угроза во втором ряду, а он чётный. Тебе нужен нечётный.
lesson-e06cdf90 = В третьем ряду снизу две твои фишки стоят рядом. Добавь ещё одну, через пропуск.
lesson-571245bf = Твоя нечётная угроза в столбце 2 подождёт, пока у соперника не кончатся ходы.
lesson-ff08daa9 = Первый ход был твой. Угрозу создают три хода, но нечётную — только один. Найди его.
lesson-314798c7 = Эта угроза в четвёртом ряду, а он чётный. Ищи нечётный.
lesson-fed7ee6b = Эта угроза во втором ряду, а он чётный. Ищи нечётный.
lesson-27d370b8 = Найди диагональ, которой нужен третий ряд столбца 3.
lesson-c6ff7662 = Нечётная угроза в столбце 3. Если играть внимательно, в конце она принесёт победу.
lesson-f9074abb = На этот раз первым ходил соперник. Не дай ему создать нечётную угрозу.
lesson-41e813e8 = Посмотри на диагональ соперника из левого нижнего угла. Займи на ней клетку.
lesson-0f2474cf = Эта диагональ дала бы сопернику угрозу в третьем ряду.
lesson-cef2e0b8 = Чётные угрозы
lesson-c1af1cd3 = Считай снизу: ряды 2, 4 и 6 чётные. Начинал соперник, а угроза у тебя чётная. Дождись её.
lesson-94103191 = Когда другие столбцы заполнены, в последнем второму игроку достаются чётные ряды.
lesson-b3e6aec4 = Начинал соперник, значит, тебе нужна угроза в чётном ряду. Создай её.
lesson-f121397d = Эта угроза в третьем ряду, а он нечётный. Тебе нужен чётный.
lesson-6ec7a11d = Собери три фишки во втором ряду снизу.
lesson-7cbc5967 = Из-за твоей чётной угрозы в столбце 7 сопернику нельзя начинать этот столбец.
lesson-a629dd75 = Начинал соперник. Угрозу можно создать на двух диагоналях. Выбери чётную угрозу.
lesson-c0f85f2d = Эта угроза в пятом ряду, а он нечётный. Соперник может добиться ничьей.
lesson-9914933b = Найди диагональ, которая кончается в четвёртом ряду столбца 1.
lesson-feec7459 = Четвёртый ряд чётный. Если играть внимательно, в конце эта угроза принесёт победу.
lesson-b1eccf20 = На этот раз соперник ходил вторым. Не дай ему создать чётную угрозу.
lesson-e6af8986 = Посмотри на диагональ соперника: от низа столбца 5 вверх влево.
lesson-d6d751a4 = Эта диагональ дала бы сопернику угрозу в четвёртом ряду.
lesson-ac98d4ab = Ходи следом
lesson-2bec454c = Начинал соперник. Куда бы он ни бросил фишку, бросай свою прямо на неё.
lesson-e238626f = Так ты займёшь нечётную клетку, а соперник закроет твою чётную.
lesson-1e70b0bf = Соперник только что пошёл в столбец 7. Ходи следом.
lesson-9f54dda8 = Ходы следом дали тебе чётные ряды, а в одном из них и была твоя угроза.
lesson-1493d403 = Твоя угроза в чётном ряду. Оставь чётные ряды себе.
lesson-fd0c8a9f = Теперь соперник может закрыть твою отмеченную клетку.
lesson-0d0f45c8 = Соперник только что пошёл в столбец 6. Ходи следом.
lesson-bf72af2a = В каждом столбце снова чётное число свободных клеток. Ходи следом и дальше — и выиграешь.
lesson-09ba0ee0 = Ходить следом можно долго. Какой ход сохранит за тобой все оставшиеся чётные клетки?
lesson-7334d6d3 = Найди единственный столбец с нечётным числом фишек.
lesson-9e106098 = Теперь всегда ходи следом, и твоя диагональ выиграет в четвёртом ряду столбца 5.
lesson-360f9e63 = Угроза под угрозой
lesson-f6af53a0 = В столбце 1 есть угроза и у тебя, и у соперника. Твоя ниже, значит, сработает раньше. Дождись её.
lesson-89e67b0f = Соперник закроет твою угрозу, а тебе придётся закрыть его угрозу. Лучше подожди.
lesson-084a49f2 = Занимай клетки в других столбцах.
lesson-036ff7b5 = Игра кончилась раньше, чем дело дошло до угрозы соперника.
lesson-b6e8dc49 = У соперника угроза в столбце 2. Создай свою прямо под ней.
lesson-5439b495 = Так угроза получится в другом столбце, а это только ничья.
lesson-e02a7034 = Собери три во втором ряду снизу, с пропуском в столбце 2.
lesson-2393e525 = До твоей клетки очередь дойдёт раньше. Пока ты ждёшь, угроза над ней не страшна.
lesson-5c8d100e = Первый ход был твой. У соперника угроза в четвёртом ряду. Создай под ней нечётную угрозу.
lesson-df89b534 = Эта угроза ниже, чем у соперника, но она чётная. Тебе нужен третий ряд.
lesson-27d7ede6 = Найди диагональ, которой нужен третий ряд столбца 5.
lesson-5d102d50 = Твоя угроза нечётная, и она ниже, чем у соперника. Теперь можно ждать.
lesson-91a4db88 = Первые ходы
lesson-e1c3738c = Дебюты
lesson-ef3bbb95 = При идеальной игре выигрывает только один первый ход. Какой выберешь ты?
lesson-e5c7ec1f = Близко! При идеальной игре это только ничья.
lesson-7c215c13 = Слишком далеко от центра. При идеальной игре выиграет соперник.
lesson-2384f46a = Начни со столбца, через который проходит больше всего линий.
lesson-52598382 = Центр выигрывает, рядом с ним ничья, остальное проигрывает. Но только если никто не ошибётся!
lesson-2f70139e = Теперь соперник начал с центра. Найди ответ, с которым продержишься дольше всего.
lesson-2fa7f33b = Не отдавай ему ещё и следующую клетку центра.
lesson-10121929 = Идеальный игрок всё равно выиграет, но только самой последней фишкой.
lesson-d7182f87 = Соперник пошёл поверх твоей первой фишки. Только один ход сохраняет выигрыш.
lesson-976b2b98 = Две фишки рядом выглядят хорошо, но соперник закроет их и получит перевес.
lesson-00ea1983 = Оставайся в центре.
lesson-0d1f16d2 = В центре у тебя первый и третий ряды. Нечётные ряды выгодны первому игроку.
lesson-a9702bbb = Начало не с центра
lesson-bb03cebe = Соперник начал с края. Теперь выиграть можешь ты. Найди сильный ответ.
lesson-c6cdafc1 = Сюрприз! При идеальной игре этот ход проигрывает. Проще всего запомнить центр.
lesson-ba2c2c73 = Соперник оставил лучший столбец свободным.
lesson-1e281af1 = При идеальной игре выигрывают столбцы 2, 3, 4 и 6. Просто запомни центр.
lesson-1e905610 = Соперник начал со столбца 2. Здесь центр даёт только ничью. Найдёшь выигрыш?
lesson-1b290b5c = Ход сверху даёт только ничью. Попробуй рядом с его фишкой.
lesson-50b1aa2a = Привычка хорошая, но здесь это только ничья. Встань ближе к фишке соперника.
lesson-fe889201 = Ходи вплотную к фишке соперника, с той стороны, где больше места.
lesson-63f74803 = Теперь первая фишка соперника уже не войдёт в четвёрку в своём ряду.
lesson-dd6ef963 = Соперник начал рядом с центром. При идеальной игре будет ничья. Удержи её.
lesson-c2856067 = С этой стороны тесно. Так середина достанется сопернику.
lesson-c61d362e = Держись ближе к середине поля.
lesson-30b8314a = Ничью сохраняют столбцы 3, 4, 5 и 6. Сомневаешься — ходи в центр.
lesson-a1d99b2f = Стопка в центре
lesson-ee2a18b5 = Сильные игроки часто строят стопку в центре. Начинал соперник. Борись как можно дольше.
lesson-3926c21b = Через следующую клетку центра проходит 13 линий. Не отдавай её сопернику.
lesson-c8ab49ed = Соперник всё ещё впереди, но так его путь к победе будет самым долгим.
lesson-08b372d6 = Теперь первый ход был твой. Стопка растёт. Не пора ли уйти из неё?
lesson-eaed2397 = Рано. Так ты упустишь выигрыш. Важна ещё одна клетка центра.
lesson-30a9bc3c = Займи пятый ряд. Он нечётный, а первый ход был твой.
lesson-a660d2b8 = В центре у тебя ряды 1, 3 и 5. Любой другой ход при идеальной игре проиграл бы.
lesson-f018d00e = Соперник заполнил центр. Где строить дальше?
lesson-5a8f6df4 = Это только ничья. Держись ближе к своим фишкам.
lesson-4fd70ee2 = Ходи вплотную к своей нижней фишке.
lesson-46cbd630 = Ты грозишь открытой тройкой, и соперник должен ответить. Ты всё ещё на пути к победе.
lesson-854a6bf0 = После хода в центр
lesson-c1a8e711 = Центр твой, а соперник пошёл на край. Сохрани выигрыш.
lesson-c343b46f = Это только ничья. Незачем идти за соперником на край.
lesson-6bb229c5 = Строй в середине или с той стороны, где нет фишки соперника.
lesson-12a516fc = Здесь выигрывают пять столбцов. Быстрее всех — центр.
lesson-3d95e1ad = Соперник пошёл вплотную к тебе. На этот раз центр даёт только ничью. Ищи, где просторно.
lesson-011718dd = Ход сверху даёт только ничью. Уходи вправо.
lesson-9fec22cc = Слишком близко: при идеальной игре это проигрыш. Оставь пропуск.
lesson-65386950 = Ходи с той стороны, где нет фишки соперника, и оставь пропуск.
lesson-c4da8546 = При идеальной игре выигрывают столбцы 6 и 7. С этой стороны хватит места для четвёрки.
lesson-2b48c683 = Соперник оставил пропуск. Выигрыш сохраняют два хода. Один — как на прошлом шаге.
lesson-ce0692eb = Это только ничья. Попробуй чуть дальше от центра.
lesson-a630bc94 = Ходи поверх фишки соперника или на такое же место с другой стороны.
lesson-26cea3bd = Простое правило: если соперник ответил в столбец 1, 2 или 3, выигрыш сохранит столбец 6.

## Lessons: Memory

lesson-28005e6a = Найди пару
lesson-c21cf202 = Запоминай
lesson-14bef09b = Смотри, как открываются карты. Последняя тебе уже встречалась. Где её пара?
lesson-87650ecf = Эта карта открывалась, но на ней было другое.
lesson-7241de9a = Вспомни самую первую карту.
lesson-39958363 = Пара! Даже промах полезен, если запомнить, что было на картах.
lesson-aaa7a10a = Теперь карт больше. Называй про себя каждую, когда она открывается. Потом собери пару.
lesson-a63203bf = Близко! Пара лежит совсем рядом с этой картой.
lesson-46982fdc = Её пара открывалась третьей.
lesson-fe47508e = Если назвать карту и её место, запомнить легче.
lesson-bf2d371f = Эти карты открываются по всему полю. Следи, где какая, а потом собери пару.
lesson-e0b4784c = Её пара — самая первая карта, в верхнем ряду.
lesson-164d4816 = По углам и краям удобно запоминать. Эта карта лежала рядом с углом.
lesson-c8cc1c7f = Открой новую карту
lesson-5c1636c8 = Выбирай с умом
lesson-095ce5f9 = Эти две карты разные. Теперь открой ту, которая ещё не открывалась.
lesson-f60c70e3 = Эта карта тебе знакома, она не скажет ничего нового. Попробуй другую.
lesson-ed05401f = Когда не знаешь ни одной пары, полезнее всего открыть новую карту.
lesson-10bb233a = Пара этой карты тебе ещё не встречалась. Открой карту, которая может ею оказаться.
lesson-8907a9fe = Эта карта уже открывалась, и она не подходит. Попробуй нижний ряд.
lesson-a747ea23 = Парой могла быть только новая карта. Даже если она не подойдёт, ты что-то узнаешь.
lesson-058100aa = Следи, какие карты открывались. Потом выбери ту, что ещё не открывалась.
lesson-c32eb5ad = Эта карта уже открывалась. В каждом ряду осталось по две новые карты.
lesson-5feac339 = Если открывать новые карты по порядку, ряд за рядом, следить легче.
lesson-315539a6 = Знакомая пара
lesson-79ec8398 = Посмотри на два промаха. Две из этих четырёх карт одинаковые. Открой обе.
lesson-ecb2f3c7 = Пара этой карты тебе ещё не встречалась. Но одну пару ты уже знаешь.
lesson-7b99b2aa = Первая и последняя карты были одинаковые.
lesson-5c048907 = После промаха спроси себя: не встречалась ли мне раньше одна из этих карт?
lesson-0d552691 = Угадывать не нужно. Ты увидишь обе карты одной пары. Забери её.
lesson-86796850 = Вторая и последняя карты были одинаковые.
lesson-0a73ba9d = Забирай пару, пока хорошо её помнишь.
lesson-8c2fe34a = Поле больше, а приём тот же. Заметь пару среди промахов и забери её.
lesson-89bb64c2 = Одна карта в среднем ряду, а её пара — в нижнем.
lesson-6a5e900c = Верная пара, и гадать не пришлось. А ещё пары подряд, без промахов, дают больше очков.

## Lessons: Numerical

lesson-84b653d2 = Собери пятнадцать
lesson-ee333ca8 = Дострой линию из трёх цифр с суммой 15. Цифры соперника тоже годятся.
lesson-704693ac = Клетка верная! 5 и 4 — это 9. Сколько не хватает до 15?
lesson-3d023758 = Посмотри на верхний ряд. Что прибавить к 5 и 4, чтобы вышло 15?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Побеждает тот, кто достроил линию.
lesson-ec823f2e = Теперь у тебя нечётные цифры. Найди линию, в которой можно собрать 15.
lesson-14916729 = Клетка верная! 3 и 7 — это 10. Сколько не хватает до 15?
lesson-7f205f0c = Посмотри на правый столбец.
lesson-506ed68f = 3 + 5 + 7 = 15. Сложи две цифры и посмотри, сколько не хватает.
lesson-f05ef6c8 = 9 и 6 — это уже 15, но в линии нужны три цифры. Сможешь выиграть?
lesson-ac06e73b = Клетка верная, но выходит больше 15. Какая цифра ничего не прибавляет?
lesson-4830496e = Дострой диагональ, на которой стоят 9 и 6.
lesson-d6273d37 = 9 + 6 + 0 = 15. Ноль — тоже цифра.
lesson-e09d7ba7 = Закрывай осторожно
lesson-32a781ff = К 3 и 4 нужна 8, и у соперника она есть. Это угроза. Закрой её!
lesson-68c1f0e0 = Заполни последнюю клетку диагонали, на которой стоят 3 и 4.
lesson-0f20e3a9 = Линия заполнена, а сумма не 15. На ней уже никто не выиграет.
lesson-0e487b3a = Соперник может выиграть, поставив 0 в центр. Закрой центр, но выбирай цифру осторожно.
lesson-54052a53 = Клетка верная, но к 4 и 5 нужна 6, и у соперника она есть.
lesson-64f7da6b = Клетка верная, но к 4 и 9 нужна 2, и у соперника она есть.
lesson-56052d54 = Ходи в центр. Проверь, сколько даст твоя цифра вместе с четвёркой над ней.
lesson-22683380 = К 4 и 1 нужно было бы 10, а такой цифры нет.
lesson-0cf2fa75 = У соперника остались 3 и 5. Найди его угрозу и закрой её без риска.
lesson-7a1fef2d = Клетка верная, но к 6 и 4 нужна 5, и у соперника она есть.
lesson-b3441581 = Клетка верная, но к 8 и 4 нужна 3, и у соперника она есть.
lesson-719fd56c = В среднем ряду к 1 и 9 нужна 5. Закрой это место.
lesson-bce4972c = Твой 0 закрывает ряд и слишком мал, чтобы помочь сопернику в правом столбце.
lesson-f85e0f56 = Помни цифры соперника
lesson-44d67461 = У соперника остались 6 и 8. Сделай ход, который не поможет ему собрать 15.
lesson-0ed6dbf5 = В верхнем ряду к 5 и 2 нужна 8. У соперника она есть!
lesson-30efaa52 = Найди сумму каждой линии, в которую встанет твоя цифра. Не выйдет ли 15, если добавить 6 или 8?
lesson-4fb3de2a = Перед ходом проверь, какие цифры остались у соперника.
lesson-ec90cd4a = Любая свободная клетка — на одной линии с 6. У соперника остались 1, 3 и 5. Выбери безопасную цифру.
lesson-4fa0eee4 = К 4 и 6 нужна 5, и у соперника она есть.
lesson-7197f694 = К 8 и 6 нужна 1, и у соперника она есть.
lesson-baf631fe = Прибавь свою цифру к 6. Сможет ли соперник получить из этого 15?
lesson-bd8accdc = Этой линии нужна 7 или 9, а обе уже на поле. Использованная цифра не страшна.
lesson-b715dec0 = У соперника остались 0, 2 и 4. Для тебя безопасна только одна клетка. Найди её.
lesson-50bbd684 = Так ты начнёшь линию с 6, а соперник её достроит. Найди клетку, которая заполнит линию.
lesson-9fb7935b = Диагональ заполнена, и сопернику не сложить 6 с твоей цифрой.
lesson-ebee578c = Подготовь две линии, которые сможешь достроить. Это называется вилкой. А потом выиграй.
lesson-b44f6150 = Клетка верная! Найди цифру, которая подойдёт и к 1, и к 3.
lesson-d498b25a = Найди угол, который стоит на одной линии и с 1, и с 3, но не с 8.
lesson-9529f94f = К 1 и 5 подходила твоя 9, а к 3 и 5 — твоя 7. Соперник мог закрыть только одну линию.
lesson-e4b4f212 = Сделай вилку. Сбереги цифры, которые нужны, чтобы достроить обе линии.
lesson-1458f2cc = Клетка верная! Найди цифру, которая подойдёт и к 1, и к 7.
lesson-74b05b19 = Найди боковую клетку, которая стоит на одной линии и с 1, и с 7.
lesson-21251cf3 = К 1 и 5 подходила твоя 9, а к 7 и 5 — твоя 3.
lesson-41d9c7bb = Теперь у тебя чётные цифры. Сделай вилку с помощью 7 и 9 соперника.
lesson-497ccab6 = Клетка верная! Найди цифру, которая подойдёт к 7 и к 9 и не будет опасна рядом с 4.
lesson-5e8e7347 = Центр стоит на одной линии и с 7, и с 9. Попробуй совсем маленькую цифру.
lesson-5e791e5b = К 7 и 0 подходила твоя 8, а к 9 и 0 — твоя 6.
lesson-6bfb8169 = У соперника остались 0, 4 и 8, и он готовит вилку. Займи нужную ему клетку.
lesson-bc0fef83 = Какая свободная клетка стоит на одной линии и с 7, и с 3?
lesson-5a1a318b = Поставив 8 в центр, соперник грозил бы выиграть и нулём, и четвёркой.
lesson-f2f2a7f6 = Закрывать опасно
lesson-bf946624 = У соперника остались 4, 6 и 8. Создай угрозу, которую опасно закрывать любой из этих цифр.
lesson-4cd72940 = Поставь цифру на одну линию со своей 1 и сбереги ту, которая достроит эту линию.
lesson-0ed20911 = К 5 и 1 подходила твоя 9, а любая защита давала тебе 15 на другой линии.
lesson-cd62fdb9 = У соперника остались 1 и 7. Закрой его верхний ряд и тем же ходом создай угрозу.
lesson-83886d44 = Займи левый верхний угол такой цифрой, чтобы создать угрозу в левом столбце.
lesson-450a069b = И 1, и 7 в левом столбце позволяли тебе достроить средний ряд.
lesson-d5798009 = Соперник угрожает в среднем ряду, у него остались 1 и 5. Закрой ряд подходящей цифрой.
lesson-fceaa32c = Займи центр такой цифрой, чтобы создать угрозу на линии с девяткой соперника.
lesson-cb27d990 = К 2 и 9 подходила твоя 4. Любая защита позволяла тебе достроить верхний ряд.
lesson-0bd1aa95 = Угроза за угрозой
lesson-ed98e8f1 = Создай угрозу, чтобы сопернику пришлось её закрыть. Потом создай ещё одну.
lesson-09fc0c5f = Начни в верхнем ряду, рядом с пятёркой соперника. Сбереги свою 8.
lesson-f27b201e = Сопернику пришлось защищаться, и на свой план у него не было времени.
lesson-227a50d1 = Начни с угрозы и посмотри, где сопернику придётся её закрыть.
lesson-d4afb705 = Начни в нижнем ряду, рядом с семёркой соперника. Сбереги свою 6.
lesson-fa7feeb6 = Защиту легко предугадать, а значит, можно продумать и следующий ход.
lesson-b335a55e = Для первой угрозы используй девятку соперника. А потом угрожай снова и снова.
lesson-10c8936d = Начни в правом столбце, прямо под девяткой соперника. Сбереги свою 6.
lesson-c223d5c0 = Три хода — и ни одного свободного у соперника.
lesson-b771d87a = Пропускать ход нельзя. У соперника остались 5 и 7. Не оставь безопасного места ни для одной из них.
lesson-c39852c8 = Клетка верная, но сбереги 6 и 8. Они нужны тебе для победы.
lesson-32633889 = Поставь 4 в левый нижний угол и посмотри, что сможет сделать соперник.
lesson-8fea7f3d = Угрозы не было, но любой ход соперника помогал тебе. Это называется цугцванг.
lesson-2c6bc8ba = У соперника остались 5 и 7. Отними у него последнюю безопасную клетку и выиграй.
lesson-4e848a3c = Заполни правый столбец цифрой, которая нужна тебе меньше всего.
lesson-6938d86f = Куда бы соперник ни поставил 5 или 7, твоя 6 или 8 давала 15.
lesson-3f6b9653 = У соперника остались 7 и 9. Найди тихий ход, после которого у него не будет безопасных ходов.
lesson-efe82623 = Клетка верная, но у соперника большие цифры. Сбереги свои маленькие, чтобы собрать 15.
lesson-49b01992 = Заполни верхний ряд цифрой, которая нужна тебе меньше всего.
lesson-10553b1b = У соперника были большие цифры, и твои маленькие пригодились, чтобы достроить линию.

## Lessons: Tic-Tac-Toe

lesson-661ff7d5 = Три в ряд
lesson-7f54f3e5 = Три в ряд — это победа. Два знака у тебя есть. Добавь третий!
lesson-32246a50 = Дострой верхний ряд.
lesson-33dfa75b = Три в одном ряду. Это победа!
lesson-351a2a67 = Линия может идти наискосок, из угла в угол. Это диагональ. Дострой свою.
lesson-2c6f5559 = Посмотри между двумя своими углами.
lesson-641c6f9c = Последний знак можно поставить и в середину линии.
lesson-20851b4e = Соперник вот-вот выиграет. Но ход твой, так что сначала поищи свою линию.
lesson-5f1e6a7d = Посмотри на левый столбец.
lesson-f79ffd50 = Сопернику до победы нужен всего один знак. Это называется угрозой. Закрой её!
lesson-5c0f3d51 = У соперника два знака в верхнем ряду. Займи третью клетку.
lesson-f4554a5d = Где соперник может выиграть следующим ходом? Опереди его.
lesson-7f26c110 = У тебя будет два, но соперник раньше соберёт три.
lesson-e9f8a950 = Спустись по диагонали соперника из правого верхнего угла.
lesson-28eca851 = Диагональ закрыта, а у тебя появилась своя угроза.
lesson-c12875e9 = Знаки соперника опасны, даже если стоят не рядом. Найди угрозу.
lesson-6edb4338 = Посмотри между двумя углами соперника.
lesson-41e741cd = Один знак может создать две угрозы. Это называется вилкой. Найди её и выиграй.
lesson-7bb13c46 = Так выходит только одна угроза, и соперник её закроет.
lesson-5213443f = Посмотри на последний свободный угол. Какие твои знаки стоят с ним на одной линии?
lesson-41961ad6 = Одна угроза в левом столбце, другая на диагонали. Соперник мог закрыть только одну.
lesson-88c4cdb7 = Здесь вилку можно сделать двумя способами. Найди один и выиграй.
lesson-5410eeaf = Посмотри на левый столбец. Через каждую его свободную клетку проходят две твои линии.
lesson-824f023e = Для вилки нужны две линии, на которых нет знаков соперника.
lesson-168ef655 = Иногда защита — это ещё и вилка. Закрой линию соперника и выиграй.
lesson-2efbe4f4 = У соперника два знака в нижнем ряду.
lesson-bc0451f1 = Один знак закрыл ряд соперника и создал тебе две угрозы.
lesson-4ee94f19 = Угрозы у соперника пока нет, но он готовит вилку. Не попадись.
lesson-5d445c49 = После хода в боковую клетку соперник сделает вилку. Попробуй угол.
lesson-2328fd27 = Теперь соперник должен защищаться, и вилки у него при этом не выйдет.
lesson-10ceb63e = Соперник закроет угрозу ходом в угол и сам начнёт атаку.
lesson-8c5f84cc = Так угрозы не будет: диагональ закрыта углом соперника.
lesson-26bb9d06 = Займи угол. Когда соперник закроет угрозу, займи последний угол.
lesson-58cdada0 = Думай наперёд. Создай угрозу, посмотри, где соперник должен её закрыть, и найди свою вилку.
lesson-56f84a92 = Соперник закроет угрозу ходом в центр, и тогда защищаться придётся тебе.
lesson-9412a670 = Попробуй центр или левый столбец.
lesson-9e47cc8c = Когда знаешь, куда должен пойти соперник, можно продумать следующий ход.
lesson-8c12a41f = Соперник может сделать вилку в любом свободном углу. Создай угрозу, которая отвлечёт его от обоих.
lesson-82a9dca2 = Сопернику придётся закрыть угрозу в последнем углу, и у него выйдет вилка.
lesson-616c2002 = Создай угрозу, которую придётся закрывать в боковой клетке.
lesson-461911b7 = Соперник должен закрыть угрозу в боковой клетке, и на вилку у него нет времени.
lesson-43219fff = Второй ход — твой
lesson-302094d2 = Соперник занял центр. Угол или боковая клетка? Безопасно только что-то одно.
lesson-50329580 = После хода в боковую клетку соперник добьётся вилки. Попробуй угол.
lesson-dcff5308 = Через угол проходят три линии, а через боковую клетку — только две.
lesson-ee951902 = Соперник начал с угла. Безопасна только одна клетка.
lesson-947366b6 = Дальний угол кажется безопасным, но соперник займёт ещё один угол, а потом сделает вилку.
lesson-ef3533fc = Займи клетку, через которую проходит больше всего линий.
lesson-cab94345 = Через центр проходят четыре линии. Если соперник начал с угла, всегда занимай центр.
lesson-1f04b0c8 = Соперник начал с боковой клетки. Найди безопасный ответ.
lesson-ed17d97b = Выбери клетку в том же ряду или столбце, что и знак соперника.
lesson-7f764349 = Одна из двух линий соперника закрыта. Если играть внимательно, будет ничья.
lesson-5d8abaa1 = Девять полей в одном
lesson-e4fcfaa6 = Супер
lesson-ae667cb5 = Ходить нужно в подсвеченное поле. Твоя клетка выбирает поле для соперника. Отправь его в правое верхнее.
lesson-e2a7e30d = Займи правую верхнюю клетку подсвеченного поля.
lesson-4e0519e5 = Правая верхняя клетка отправляет соперника в правое верхнее поле.
lesson-d2def50c = Три в ряд выигрывают малое поле. Выиграй подсвеченное.
lesson-408730b8 = В его верхнем ряду два твоих знака.
lesson-50265669 = Это поле твоё, и туда больше никто не ходит.
lesson-27aead00 = Соперник отправил тебя в выигранное поле, так что ходи куда хочешь. Отправь его в правое нижнее.
lesson-f133fa8d = Займи правую нижнюю клетку любого открытого поля.
lesson-f98356bc = Выигранное поле даёт игроку свободу. Подумай хорошенько, прежде чем отправлять туда соперника.
lesson-4439c7ee = Три малых поля в ряд — это победа в игре. Два у тебя есть. Выиграй третье!
lesson-dcfc40e5 = Дострой свою диагональ в подсвеченном поле.
lesson-a62daeb8 = Три поля из угла в угол. Теперь выбери «Супер» в настройках игры — и вперёд!
