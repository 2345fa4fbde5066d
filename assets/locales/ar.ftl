### Arabic. Model-made, and not reviewed by a native speaker.

# Games: Connect Four أربعة في صف, Tic-Tac-Toe إكس أو, Ultimate الكبرى, Numerical إكس أو بالأرقام, Memory الذاكرة; a game played مباراة.
# Board لوحة, disc قرص, cell خانة, column عمود, row صف, line خط, diagonal قطر, centre مركز, corner زاوية, edge حافة, mark علامة, digit رقم.
# Move حركة, threat تهديد, odd/even threat تهديد فردي/زوجي, block صدّ, fork شوكة, open three ثلاثية مفتوحة, stacked متراكبان, "they" خصمك.
# Hint تلميح, review مراجعة, puzzle لغز, rating تصنيف, run سباق, streak سلسلة, series جولات, par العدد المثالي, History السجل, profile ملف لاعب.
# Card بطاقة, pair زوج, partner توأم, deck مجموعة, deal توزيعة, room غرفة, seat مقعد, server خادم, position وضعية, variant نوع.
# A colon follows a move's name, and no verb agrees with a player's name, so that any gender fits.
# U+200E, the left-to-right mark, must never touch text that is typed or copied: keep a space between them.

language-name = العربية
language-direction = rtl
language-plurals = zero: n = 0; one: n = 1; two: n = 2; few: n % 100 = 3..10; many: n % 100 = 11..99
language-title = اللغة
language-of-system = لغة هذا الجهاز
language-loading = جارٍ تحميل { $name }…
language-not-loaded = تعذّر تحميل { $name }. تحقّق من الاتصال وحاول مجددًا.
help-lang = لغة الجمل [الافتراضي: لغة النظام في الطرفية، والإنجليزية في الأنبوب]
bad-language = اللغات هي { $codes }

## Matches between programs

help-bot = العمل كبوت: الرد بحركة على كل كائن من `show --json` في الدخل القياسي
help-bot-level = المستوى الذي يختار الحركات
help-move-time = الوقت المسموح للبوت في كل حركة
help-swap = تناوب اللاعبَين على البدء
help-save = كتابة كل مباراة في ملف داخل هذا المجلد
bad-contestant = { $player } ليس bot:COMMAND وليس مستوى؛ المستويات من 1 إلى 12، أو { $levels }
bad-bot-command = بعد bot: يأتي أمر، كل علامات الاقتباس فيه مغلقة
bad-move-time = وقت الحركة عدد من الثواني أكبر من 0، مثل 10 أو 0.5
match-player =
    { $name } ({ $place ->
        [1] الأول
       *[2] الثاني
    })
match-forfeit = المباراة { $number }: احتُسبت خسارة على { $player }: { $cause }
match-stuck =
    المباراة { $number } تُحتسب تعادلًا: لم يُعثر على أي زوج في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
match-bot-says =
    البوت { $place ->
        [1] الأول
       *[2] الثاني
    }: { $line }
match-file-exists = الملف موجود من قبل؛ حدّد مجلدًا آخر في --save
match-rating = فرق التصنيف: { $difference } ± { $error } (الأول ناقص الثاني، بنقاط إيلو؛ مجال ثقة 95%)
bot-cannot-start = تعذّر تشغيل { $program }: { $cause }
bot-not-a-move = كان رده { $line }، وهذا ليس حركة
bot-illegal = كان رده { $line }، وهذه حركة غير مسموحة. { $cause }
bot-exited = انتهى تشغيله ({ $status })
bot-closed = أغلق خرجه القياسي
bot-flooded = أغرق خرجه القياسي بأكثر من { $bytes } بايت، والمطلوب حركة واحدة
bot-silent = انتهى وقته دون حركة خلال { $seconds } ث؛ يجب إنهاء الحركة بسطر جديد وتفريغ مخزن الخرج
bot-lines-left-out =
    { $count ->
        [zero] (لم يُحذف أي سطر)
        [one] (حُذف سطر واحد)
        [two] (حُذف سطران)
        [few] (حُذفت { $count } أسطر)
        [many] (حُذف { $count } سطرًا)
       *[other] (حُذف { $count } سطر)
    }
bot-bad-line = السطر { $line }: { $cause }
bot-bad-object = ليس كائنًا من `show --json`: { $cause }
bot-bad-cards = الحقول board وlegal وplayed وseen فيه لا تناسب الحقل variant
bot-no-move = لا توجد حركة يمكن لعبها

## The boards

picture-name =
    { $picture ->
        [dog] كلب
        [cat] قطة
        [rabbit] أرنب
        [fox] ثعلب
        [panda] باندا
        [koala] كوالا
        [lion] أسد
        [pig] خنزير
        [frog] ضفدع
        [monkey] قرد
        [penguin] بطريق
        [owl] بومة
        [duck] بطة
        [bee] نحلة
        [butterfly] فراشة
        [snail] حلزون
        [ladybird] دعسوقة
        [turtle] سلحفاة
        [snake] ثعبان
        [octopus] أخطبوط
        [crab] سلطعون
        [fish] سمكة
        [whale] حوت
        [elephant] فيل
        [giraffe] زرافة
        [zebra] حمار وحشي
        [camel] جمل
        [hedgehog] قنفذ
        [flamingo] فلامنغو
        [unicorn] حصان بقرن
        [dinosaur] ديناصور
        [rooster] ديك
        [bat] خفاش
        [peacock] طاووس
        [balloon] بالون
        [rainbow] قوس قزح
        [star] نجمة
        [sunflower] دوّار الشمس
        [mushroom] فطر
        [apple] تفاحة
        [banana] موزة
        [watermelon] بطيخ
        [ice-cream] مثلجات
        [present] هدية
        [train] قطار
        [boat] قارب
        [house] بيت
        [drum] طبل
        [kite] طائرة ورقية
        [football] كرة قدم
        [top-hat] قبعة
        [crown] تاج
        [key] مفتاح
        [bell] جرس
        [clock] ساعة
        [hourglass] ساعة رملية
        [candle] شمعة
        [books] كتب
        [violin] كمان
        [trumpet] بوق
        [piano] بيانو
        [die] نرد
        [pawn] بيدق
        [compass] بوصلة
        [anchor] مرساة
        [telescope] تلسكوب
        [globe] كرة أرضية
        [teapot] إبريق شاي
        [cup] فنجان
        [cake] كعكة
        [croissant] كرواسون
        [pretzel] بريتزل
        [cheese] جبن
        [grapes] عنب
        [cherries] كرز
        [lemon] ليمونة
        [pear] كمثرى
        [strawberry] فراولة
        [pineapple] أناناس
        [carrot] جزرة
        [corn] ذرة
        [rose] وردة
        [tulip] توليب
        [clover] برسيم
        [maple-leaf] ورقة قيقب
        [fir-tree] شجرة صنوبر
        [cactus] صبّار
        [horse] حصان
        [deer] غزال
        [parrot] ببغاء
        [squirrel] سنجاب
        [castle] قلعة
        [umbrella] مظلة
        [glasses] نظارة
        [boot] حذاء
        [scissors] مقص
        [palette] لوح ألوان
        [trophy] كأس
        [gem] جوهرة
        [bicycle] دراجة
        [rocket] صاروخ
        [flying-saucer] طبق طائر
        [planet] كوكب
        [moon] قمر
        [sun] شمس
        [comet] مذنّب
        [satellite] قمر صناعي
        [alien] كائن فضائي
        [robot] روبوت
        [ghost] شبح
        [pumpkin] يقطينة
        [dragon] تنين
        [shark] قرش
        [lightning] برق
        [fire] نار
        [snowflake] ندفة ثلج
        [drop] قطرة
        [tornado] إعصار
        [palm-tree] نخلة
        [heart] قلب
        [crystal-ball] كرة بلورية
        [magnet] مغناطيس
        [bulb] مصباح
        [battery] بطارية
        [test-tube] أنبوب اختبار
        [disc] أسطوانة
        [television] تلفاز
        [joystick] عصا تحكم
        [guitar] غيتار
        [saxophone] ساكسفون
        [target] هدف
        [bowling] بولينغ
        [basketball] كرة سلة
        [skateboard] لوح تزلج
        [roller-skate] حذاء تزلج
        [car] سيارة
        [helicopter] مروحية
        [aeroplane] طائرة
        [tractor] جرّار
        [traffic-light] إشارة مرور
        [big-wheel] عجلة الملاهي
        [pizza] بيتزا
        [burger] برغر
        [fries] بطاطس مقلية
        [doughnut] دونات
        [lollipop] مصّاصة
        [puzzle-piece] قطعة تركيب
        [medal] ميدالية
        [padlock] قفل
       *[other] { $picture }
    }
connect-four-drop-title = أسقِط قرصًا
connect-four-drop-lesson = يختار كل لاعب عمودًا في دوره، فيسقط قرصه إلى أدنى خانة فارغة. مع «خانة محددة» في الإعدادات، تختار تلك الخانة بنفسك.
connect-four-line-title = أربعة في خط تفوز
connect-four-line-lesson = قد يكون الخط أفقيًا أو عموديًا أو مائلًا. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
connect-four-ends-title = احذر الطرفين الفارغين
connect-four-ends-lesson = ثلاثة أقراص في خط طرفاه فارغان لا يمكن إيقافها. صُدّ الخط وهو ما زال قرصين.
connect-four-keys = اضغط رقم العمود لتُسقط فيه قرصًا.
memory-turn-title = اقلب بطاقتين
memory-turn-lesson = إذا اختلفتا عادتا كما كانتا. تذكّر مكانيهما! كل بطاقة تقلبها تُحسب حركة.
memory-pairs-title = ابحث عن الأزواج
memory-pairs-lesson = للزوج 10 نقاط، وللتالي دون خطأ 20، ثم 30، وهكذا. مع «تراجع عن حركة» أو «تلميح» لا تدخل المباراة في الأرقام القياسية.
memory-clear-title = أفرِغ الطاولة
memory-clear-lesson = إذا لعبت وحدك فأنهِها بأقل الحركات. مع لاعبَين، من يجد زوجًا يلعب مجددًا، ويفوز من يجمع أزواجًا أكثر.
memory-keys = لا داعي لانتظار عودة البطاقتين: اقلب التالية فورًا.
numerical-sides-title = الفردي ضد الزوجي
numerical-sides-lesson = يبدأ الفردي ويضع 1 أو 3 أو 5 أو 7 أو 9. ويضع الزوجي 0 أو 2 أو 4 أو 6 أو 8. كل رقم يُستعمل مرة. ابدأ بالخانة أو بالرقم كما تحب.
numerical-fifteen-title = كوّن 15 لتفوز
numerical-fifteen-lesson = املأ آخر خانة في خط ليصبح مجموعه 15. لا يهم من وضع الرقمين الآخرين.
numerical-three-title = لا بد من ثلاثة أرقام
numerical-three-lesson = لا فوز بالرقمين 6 و9 حتى يُكمل 0 الخط. اللعبة التقليدية، في الإعدادات، ليس فيها 0.
numerical-keys = اكتب رقمًا لتضعه في الخانة المختارة.
tic-tac-toe-mark-title = ضع علامتك
tic-tac-toe-mark-lesson = يبدأ X. يضع كل لاعب في دوره علامته في خانة فارغة.
tic-tac-toe-line-title = ثلاث في خط تفوز
tic-tac-toe-line-lesson = قد يكون الخط أفقيًا أو عموديًا أو من زاوية إلى زاوية. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
tic-tac-toe-threats-title = اصنع تهديدين
tic-tac-toe-threats-lesson = هنا يستطيع X الفوز في مكانين، ولا يصد O إلا واحدًا. ضد الحاسوب تلعب جولات، وتُمسح اللوحة وحدها.
tic-tac-toe-keys = اكتب حرفك، X أو O، لتضعه في الخانة المختارة.
cell-label = الصف { $row }، العمود { $column }: { $content }
digit-suggested = الرقم { $digit } مقترح
cell-suggested = مقترحة
digit-value = { $digit }: { $value }
cell-empty = فارغة
cell-first-disc = اللاعب الأول
cell-second-disc = اللاعب الثاني
prompt-lowest-cell = اختر أدنى خانة فارغة في عمود.
prompt-column = اختر عمودًا.
card-face-down = مخفية
card-matched = { $card }، وُجد توأمها
prompt-second-card = الآن ابحث عن توأمها.
prompt-first-card = اقلب بطاقة.
cell-picked = فارغة، مختارة
digit-awaited = ؟
prompt-cell-for-digit = الآن اختر له خانة.
prompt-odd-digit = الآن اختر رقمًا فرديًا.
prompt-even-digit = الآن اختر رقمًا زوجيًا.
prompt-odd-move = اختر خانة ورقمًا فرديًا.
prompt-even-move = اختر خانة ورقمًا زوجيًا.
tray-digit = الرقم { $digit }
tray-digit-used = الرقم { $digit }، مستعمل
prompt-free-cell = اختر خانة فارغة.

## The coach

verdict-best = أفضل حركة
verdict-longest = أطول دفاع
verdict-no-defence = لا دفاع
verdict-slower = فوز أبطأ
verdict-playable = مقبولة
verdict-inaccuracy = هفوة
verdict-mistake = خطأ
verdict-blunder = خطأ كبير
no-defence = { $move }: { $value }، مثل أي حركة أخرى.
longer-defence =
    الأفضل { $move }: صمود { $moves ->
        [zero] { $moves } حركة
        [one] لحركة واحدة
        [two] لحركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
fault-leaves-digit = { $move }: حركة تتيح إكمال 15 بالرقم { $digit }.
fault-centre = { $move }: الخطوط التي تمر من هنا أقل من خطوط المركز.
fault-allows =
    { $idea ->
        [missed-block] { $move }: حركة لا تصد الخط، فتخسر فورًا.
        [under-threat] { $move }: حركة تحت خانة فوز الخصم.
        [spoilt-threat] { $move }: حركة تفسد تهديد صاحبها، فيصبح صدّه ممكنًا.
        [open-three] { $move }: حركة تسمح بثلاثية مفتوحة.
        [two-threats] { $move }: حركة تسمح بتهديدين معًا.
        [stacked-threats] { $move }: حركة تسمح بتهديدين، أحدهما فوق الآخر.
        [odd-threat] { $move }: بعدها تنفد الحركات الآمنة تحت تهديد في صف فردي.
        [even-threat] { $move }: بعدها تنفد الحركات الآمنة تحت تهديد في صف زوجي.
        [unsafe-block] { $move }: حركة تسمح بتهديد لا يصده أي رقم بأمان.
       *[zugzwang] { $move }: حركة تسمح بردّ لا يترك أي حركة آمنة.
    }
fault-loses-to =
    { $move }: خسارة في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، { $idea ->
        [open-three] بسبب ثلاثية مفتوحة.
        [two-threats] بسبب تهديدين معًا.
        [stacked-threats] بسبب تهديدين متراكبين.
        [forcing-run] بسبب تهديد بعد تهديد.
        [odd-threat] لأن الحركات الآمنة تنفد تحت تهديد فردي.
        [even-threat] لأن الحركات الآمنة تنفد تحت تهديد زوجي.
        [unsafe-block] بسبب تهديد لا يُصد بأمان.
       *[zugzwang] لأن الحركات الآمنة تنفد.
    }
fault-misses =
    { $move }: ضاع فوز في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، كان ممكنًا { $idea ->
        [win-in-one] بإكمال خط الآن.
        [open-three] بثلاثية مفتوحة.
        [two-threats] بتهديدين معًا.
        [stacked-threats] بتهديدين متراكبين.
        [forcing-run] بتهديد بعد تهديد.
        [odd-threat] بالانتظار مع تهديد فردي.
        [even-threat] بالانتظار مع تهديد زوجي.
        [unsafe-block] بتهديد لا يُصد بأمان.
       *[zugzwang] بترك الخصم بلا حركة آمنة.
    }
idea-title =
    { $idea ->
        [win-in-one] فوز بحركة
        [missed-block] نسيان الصد
        [under-threat] اللعب تحت تهديد
        [leaves-digit] ترك رقم للخصم
        [open-three] ثلاثية مفتوحة
        [two-threats] تهديدان معًا
        [stacked-threats] تهديدان متراكبان
        [forcing-run] تهديدات متتالية
        [spoilt-threat] إفساد التهديد
        [odd-threat] تهديد فردي
        [even-threat] تهديد زوجي
        [unsafe-block] لا صدّ آمن
        [centre] المركز
       *[zugzwang] لا حركة آمنة
    }
value-wins = فوز
value-loses = خسارة
value-wins-brief = ف
value-loses-brief = خ
value-estimate = نحو { $percent }%
value-estimate-in-full = فرصة تُقدَّر بنحو { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = تبدو الأفضل
verdict-looks-playable = تبدو مقبولة
verdict-likely-inaccuracy = هفوة غالبًا
verdict-likely-mistake = خطأ غالبًا
verdict-likely-blunder = خطأ كبير غالبًا
likely-better-move = لعلّ الأفضل { $move }: { $value }.
accuracy-estimate = الدقة نحو { $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = تقدير دقة { $name }: { $percent }%
moment-likely = يبدو أن الحركة { $number } كانت الأهم.
moment-none-found = لا يبدو أن هناك حركة حاسمة.

## Decks

deck-caption = على البطاقات
deck-choose = اختر البطاقات: { $name }
decks-title = اختر البطاقات
decks-pictures = صور
decks-sums = الجمع
decks-times = جداول الضرب
decks-own = مجموعاتك
decks-own-advice = ضع كلماتك أو مسائلك على البطاقات: اكتبها أو الصقها أو افتح جدول بيانات.
decks-new = مجموعة جديدة
decks-letters = حروف
decks-picture-set =
    { $set ->
        [0] حيوانات
        [1] كنوز
       *[2] الفضاء
    }
deck-built-in =
    { $deck ->
        [sums10] الجمع حتى 10
        [sums20] الجمع حتى 20
        [sums100] الجمع حتى 100
        [times5] جداول الضرب حتى 5
        [times10] جداول الضرب حتى 10
        [times12] جداول الضرب حتى 12
       *[own] مجموعاتك
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] حتى 10
        [sums20] حتى 20
        [sums100] حتى 100
        [times5] حتى 5
        [times10] حتى 10
       *[times12] حتى 12
    }
deck-untitled = مجموعتي
deck-pairs =
    { $count ->
        [zero] لا أزواج
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    }
deck-deals =
    توزّع هذه المجموعة { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    } على الأكثر.
deck-more = مشاركة { $title } أو تعديلها
deck-prompt = الآن ابحث عمّا يطابق «{ $card }».
deck-edit = تعديل
deck-export = تصدير
deck-copy-link = نسخ الرابط
deck-link-advice = من يفتحه يلعب بهذه المجموعة ويحتفظ بها.
deck-qr = رمز QR لرابط المجموعة
deck-no-qr = نص هذه المجموعة أطول من أن يتسع له رمز QR. شارك رابطها.
deck-deleted = حُذفت المجموعة.
deck-edit-title = عدّل المجموعة
deck-name-field = اسم المجموعة
deck-card-field = البطاقة
deck-answer-field = الجواب
deck-add = أضف الزوج
deck-change = عدّل الزوج
deck-open-file = افتح ملفًا
deck-import-advice = اكتب كل زوج في الأسفل، أو أحضر عمودين من جدول بيانات.
deck-header = الصف الأول عناوين
deck-pair = { $card }، والجواب { $answer }
deck-row = الصف { $row }: { $pair }
deck-remove = حذف الصف { $row }
deck-unsaved = لم تُحفظ هذه المجموعة. أغلق مرة أخرى لتتركها.
deck-refused = لا يمكن حفظ هذه المجموعة بعد: { $cause }.
deck-header-guessed = اعتُبر الصف { $row } صف عناوين. إن كان زوجًا فأضف --header no.
deck-code-page = الملف ليس بترميز UTF-8، فقُرئ بترميز أوروبا الغربية. إن بدت الحروف غريبة فاحفظه بصيغة «CSV UTF-8».
deck-title-row = الصف { $row } بلا جواب، فاعتُبر اسمًا للمجموعة: { $line }.
deck-no-pairs = لا يوجد صف بخانتين؛ للمجموعة عمودان، البطاقة وجوابها
deck-third-cell = في الصف { $row } خانة ثالثة، { $cell }؛ للمجموعة عمودان، والبطاقة التي فيها فاصلة تحتاج إلى علامتي اقتباس
deck-too-few = تحتاج المجموعة إلى زوجين على الأقل
deck-too-many =
    الصف { $row } يتجاوز الحد: في المجموعة { $count ->
        [zero] { $count } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    }، والحد الأقصى { $most }
deck-empty-card = الصف { $row } يحتاج إلى بطاقة وجواب معًا
deck-long-card =
    في الصف { $row } بطاقة من { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }، والحد الأقصى { $most }
deck-control-character = في الصف { $row } رمز تحكم
deck-too-much-text = عند الصف { $row } يتجاوز النص سعة المجموعة، وهي { $most } بايت
deck-bad-title =
    يجب أن يكون اسمها نصًا عاديًا لا يزيد على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
deck-tangled = أجوبة بطاقاتها متداخلة، وقد تبقى بطاقة بلا توأم
deck-too-small =
    لا توزّع المجموعة أكثر من { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }
decks-full =
    لديك بالفعل { $most ->
        [zero] { $most } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $most } مجموعات
        [many] { $most } مجموعة
       *[other] { $most } مجموعة
    }؛ احذف واحدة أولًا

## Play a friend

friend-title = العب مع صديق
friend-new-game = مباراة جديدة
friend-game = اللعبة
friend-who-starts = من يبدأ
friend-clock = الساعة
friend-no-clock = بدون
friend-minutes = { $minutes } د
friend-join = انضم
friend-open = افتح غرفة
friend-host = استضف هنا
friend-by-links = العب بالروابط
friend-host-advice = دون خادم، يستطيع هذا الحاسوب استضافة المباراة لمن معه على الشبكة. هذا يفتح منفذًا إلى أن يُغلق بارلور.
friend-links-advice = دون خادم، يمكنك اللعب بإرسال رابط بعد كل حركة.
friend-bad-link = رابط الغرفة هذا ناقص.
friend-cannot-host-title = لا استضافة
friend-cannot-host = بارلور: { $cause }.
join-title = انضم إلى صديق
join-field = الرمز أو الرابط
join-advice = اكتب الرمز الذي يقرؤه لك صديقك، أو الصق رابطه.
join-refused = يتكون الرمز من ثمانية حروف وأرقام، مثل BCDF-2345.
join-needs-server = الرمز يحتاج إلى خادم، ولم يُحدَّد أي خادم. استعمل الرابط كاملًا.
server-title = الخادم
server-none = بدون
server-field = العنوان
server-advice = المكان الذي تُفتح فيه غرفك. اتركه فارغًا لاستعمال الخادم المعتاد، إن وُجد.
server-refused = يكون العنوان مثل https://parlor.example.org
title-with = { $news } - بارلور
title-your-turn = ● دورك
room-title = الغرفة { $code }
room-connecting-title = جارٍ الاتصال
room-no-server-title = لا خادم
room-may-be-static = ربما لا يوجد خادم في هذا العنوان.
room-shut-title = تعذّر الانضمام
room-reconnecting = انقطع الاتصال. مباراتك محفوظة. نحاول مجددًا…
room-watchers =
    { $count ->
        [zero] لا متفرجين
        [one] متفرج واحد
        [two] متفرجان
        [few] { $count } متفرجين
        [many] { $count } متفرجًا
       *[other] { $count } متفرج
    }
room-seat-free = لم يصل بعد
room-away = ليس هنا
room-clock-and = { $clock } · { $standing }
room-no-result = بلا نتيجة
room-you-resigned = لقد انسحبت.
room-your-time = انتهى وقتك.
room-in-history = المباراة محفوظة في السجل.
room-awaiting-guest = بانتظار وصول صديقك.
room-awaiting-move = بانتظار حركة صديقك.
room-friend-away = صديقك خارج الغرفة. المباراة ستنتظر.
room-invite = دعوة
room-react = تفاعل
room-hide-reactions = إخفاء التفاعلات
room-takeback = تراجع
room-end = إنهاء
room-leave = مغادرة
room-rematch = مرة أخرى
room-accept = قبول
room-decline = رفض
room-withdraw = إلغاء الطلب
invite-advice = أرسل الرابط إلى صديقك، أو دعه يمسح الرمز بالكاميرا.
invite-watchers = يستطيع أي شخص آخر معه الرابط أن يتفرج.
invite-copy = نسخ الرابط
end-later = مغادرة مؤقتة
end-later-clock = الساعة لن تتوقف
end-later-detail = تجدها في «متابعة»
end-abandon = إنهاء بلا نتيجة
end-abandon-detail = لا أحد يخسر
end-resign = انسحاب
end-resign-detail = يفوز صديقك

## The games and their rules

game-title =
    { $game ->
        [connect-four] أربعة في صف
        [tic-tac-toe] إكس أو
        [numerical] إكس أو بالأرقام
        [memory] الذاكرة
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] أربعة في صف
        [tic-tac-toe] إكس أو
        [numerical] الأرقام
        [memory] الذاكرة
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] أربعة أقراص في خط
        [tic-tac-toe] ثلاث علامات في خط
        [numerical] كوّن خطًا مجموعه 15
       *[memory] اعثر على كل الأزواج
    }
move-notation =
    { $game ->
        [numerical] خانة ورقم واحد، مثل b2=5
       *[other] حرف العمود ورقم الصف، مثل b2
    }
column-notation = رقم عمود من 1 إلى { $columns }
board-name =
    { $board ->
        [ultimate] الكبرى
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $game } { $board }
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] الفردي
        [even] الزوجي
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] العشوائي
        [easy] السهل
        [medium] المتوسط
        [hard] الصعب
        [perfect] المثالي
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] اللاعب 1
       *[2] اللاعب 2
    }
computer = الحاسوب
numbered-computer =
    { $number ->
        [1] الحاسوب 1
       *[2] الحاسوب 2
    }
friend = الصديق
row-and-column = الصف { $row }، العمود { $column }
refused-game-over = انتهت المباراة.
refused-not-your-turn = لم يأتِ دورك بعد.
refused-friends-turn = إنه دور صديقك. أرسل إليه الرابط.
refused-off-board =
    هذا خارج اللوحة، ففيها { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $columns ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودان
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }.
refused-taken = هذه الخانة مشغولة.
refused-column-full = هذا العمود ممتلئ.
refused-floating = القرص لا يبقى في الهواء. اختر أدنى خانة فارغة.
refused-wrong-letter = لا يمكن الآن إلا وضع { $letter }.
refused-needless-digit = حركات هذه اللعبة لا تحتاج إلى رقم.
refused-no-digit = هذه الحركة تحتاج إلى رقم واحد.
refused-not-odd = الفردي يضع أرقامًا فردية فقط.
refused-not-even = الزوجي يضع أرقامًا زوجية فقط.
refused-digit-used = الرقم { $digit } استُعمل من قبل.
refused-no-zero = اللعبة التقليدية ليس فيها 0.
refused-face-up = هذه البطاقة مكشوفة بالفعل.
refused-matched = هذه البطاقة وُجد توأمها من قبل.
refused-sent-elsewhere =
    { $board ->
        [1] العب في اللوحة العليا اليسرى.
        [2] العب في اللوحة العليا الوسطى.
        [3] العب في اللوحة العليا اليمنى.
        [4] العب في اللوحة الوسطى اليسرى.
        [5] العب في لوحة المركز.
        [6] العب في اللوحة الوسطى اليمنى.
        [7] العب في اللوحة السفلى اليسرى.
        [8] العب في اللوحة السفلى الوسطى.
       *[9] العب في اللوحة السفلى اليمنى.
    }
refused-board-closed = هذه اللوحة الصغيرة فاز بها لاعب من قبل.
refused-no-card = لا توجد بطاقة هناك.
setup-wrong-size =
    يجب أن تتكون اللوحة من { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }، في كل صف { $columns ->
        [zero] { $columns } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $columns } خانات
        [many] { $columns } خانة
       *[other] { $columns } خانة
    }
setup-needs-two = هذه اللعبة تحتاج إلى لاعبَين اثنين
setup-counts = أعداد مستحيلة: عدد قطع اللاعبَين { $first } و{ $second }، والفرق أكثر من قطعة
setup-wrong-mover = قطع اللاعب الذي عليه الدور أكثر من قطع الآخر
setup-two-winners = فائزان: لكل من اللاعبَين خط
setup-floating = قرص في الهواء، تحته خانة فارغة
setup-digit-twice = الرقم { $digit } مستعمل مرتين
setup-zero = اللعبة التقليدية ليس فيها 0
setup-even-ahead = الزوجي يسبق الفردي، مع أن الفردي يبدأ دائمًا
setup-card-count = تحتاج لعبة الذاكرة إلى عدد زوجي من البطاقات من 4 إلى 100، وليس { $cards }
setup-unpaired = بطاقة ليس لها توأم
setup-gap = مكان فارغ قبل البطاقة الأخيرة
bad-move = الحركة { $number } ({ $name }): { $cause }
bad-reversed-move = الحركة الملغاة { $number } ({ $name }): { $cause }
a-move-is = الحركة هي { $notation }
whose-turn = دور { $name }
wins = الفائز: { $name }!
tie = تعادل!
log-valid = حركة { $name } في ({ $row }، { $column }). هذه حركة صحيحة.
log-not-valid = حركة { $name } في ({ $row }، { $column }). هذه حركة غير صحيحة. دور { $name } مجددًا.
log-reversed = أُلغيت الحركة. دور { $name } مجددًا.
log-redone = أُعيدت الحركة.
log-digit = الرقم{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = متطابقتان!
cards-differ = مختلفتان.
wins-in = فوز في { $moves }
loses-in = خسارة في { $moves }
draws = تعادل
wins-in-moves =
    { $moves ->
        [zero] فوز في { $moves } حركة
        [one] فوز في حركة واحدة
        [two] فوز في حركتين
        [few] فوز في { $moves } حركات
        [many] فوز في { $moves } حركة
       *[other] فوز في { $moves } حركة
    }
loses-in-moves =
    { $moves ->
        [zero] خسارة في { $moves } حركة
        [one] خسارة في حركة واحدة
        [two] خسارة في حركتين
        [few] خسارة في { $moves } حركات
        [many] خسارة في { $moves } حركة
       *[other] خسارة في { $moves } حركة
    }
holds-a-draw = حفاظ على التعادل
brief-win = ف{ $moves }
brief-loss = خ{ $moves }
brief-draw = =
brief-legend = ف3 فوز في 3 حركات، خ3 خسارة في 3، = تعادل.
move-digit = الرقم { $digit } في ({ $row }، { $column })
move-column = العمود { $column }
move-cell = الخانة ({ $row }، { $column })
move-does = { $move }: { $effect }.
move-does-and = { $move }: { $effect }، والنتيجة { $value }.
better-move = الأفضل { $move }: { $value }.
point-wins-now = حركة تفوز الآن
point-blocks = حركة تصد خطًا
point-two-threats = حركة تصنع تهديدين معًا
point-known-pair = بطاقة من زوج ظهر من قبل
point-new-card = بطاقة لم تظهر بعد
point-as-good-as-any = حركة لا تقل عن غيرها
slip-passed-over = تُرك زوج معروف
slip-known-card = قُلبت بطاقة معروفة بلا فائدة

## History, who plays, and sharing

action-players = اللاعبون
action-send-link = أرسل الرابط
action-history = السجل
welcome-greeting-brief = أهلًا بك!
playing-as = تلعب باسم { $name }
friends-turn = دور صديقك
today = اليوم
today-detail = تحدّيان
streak-days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
streak-detail = بلا انقطاع
caption-puzzle = لغز
caption-deal = توزيعة
daily-open = جديد اليوم
next-opponent = الخصم التالي
all-opponents = كل الخصوم
yesterday = أمس
date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
history-list = المباريات
history-empty = كل مباراة تلعبها تُحفظ هنا.
history-none-fit = لا توجد مباراة تطابق هذه الاختيارات.
filter-game = اللعبة
filter-person = الشخص
filter-result = النتيجة
filter-all-games = كل الألعاب
filter-everyone = الجميع
filter-any-result = أي نتيجة
filter-unfinished = لم تنتهِ
filter-finished = انتهت
filter-won = فوز
filter-lost = خسارة
filter-tied = تعادل
stored-won = فوز { $name }
stored-tie = تعادل
stored-cleared = وُجدت كل الأزواج
stored-score =
    { $score ->
        [zero] { $score } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $score } نقاط
        [many] { $score } نقطة
       *[other] { $score } نقطة
    }
stored-unfinished = لم تنتهِ
stored-players = { $first } ضد { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }، { $players }، { $facts }
stored-no-moves = لم تُحفظ الحركات
stored-other-game = من إصدار أحدث
stored-reopened = أُعيد فتحها
stored-still-counts = النتيجة تبقى محسوبة
stored-practice = تدريب
stored-forfeit =
    { $cause ->
        [time] بالوقت
       *[resigned] بالانسحاب
    }
stored-assisted = بمساعدة
stored-no-moves-detail = لُعبت هذه المباراة قبل أن يبدأ بارلور بحفظ الحركات. نتيجتها تبقى محسوبة.
stored-other-game-detail = هذا الإصدار من بارلور لا يستطيع عرض هذه المباراة. ستبقى محفوظة كما هي.
stored-change-players = تغيير من لعب
delete-game = حذف المباراة
games-deleted =
    { $games ->
        [zero] لم تُحذف أي مباراة.
        [one] حُذفت المباراة.
        [two] حُذفت مباراتان.
        [few] حُذفت { $games } مباريات.
        [many] حُذفت { $games } مباراة.
       *[other] حُذفت { $games } مباراة.
    }
button-undo = تراجع
storage-may-clear = قد يمسح هذا المتصفح ما يخزّنه. احفظ ملف اللاعب لتبقى مبارياتك في أمان.
button-paste = لصق
load-advice = افتح مباراة محفوظة أو ملف لاعب، أو الصق رابطًا أو قائمة حركات أو لوحة.
load-from-history = مباريات في السجل
the-address = العنوان
open-pasted-failed-title = تعذّر اللصق
players-who-played = من لعب؟
players-first = الأول
players-second = الثاني
players-alone = اللاعب
players-to-move = { $side }، عليه الدور
players-pick = من سيكون الطرف { $side }؟
players-pick-first = من يلعب أولًا؟
players-pick-second = من يلعب ثانيًا؟
players-people = أشخاص
players-offer = بإمكان { $name } أخذ مقعد في هذه المباراة. اختر مقعدًا.
players-counts-as-help = تغيير الحاسوب الآن يُحسب مساعدة.
players-head-start = البدء من هذه الوضعية يُحسب مساعدة.
friend-by-link = صديق عبر رابط
caption-new = جديد
choose-picture = اختر صورة
option-picture = الصورة
statistics-of = إحصاءات { $name }
delete-profile-detail = سيُحذف ملف { $name } نهائيًا، ومعه كل مباراة لم يشارك فيها لاعب آخر له ملف هنا.
share-send = أرسل الرابط
share-send-detail = الحركة التالية لصديقك
share-send-result-detail = يرى صديقك النهاية
share-invite = ادعُ صديقًا
share-invite-detail = يلعب الحركة التالية
share-show = اعرض المباراة
share-show-detail = رابط للمشاهدة
share-challenge = تحدَّ صديقًا
share-challenge-detail = رابط للتوزيعة نفسها
share-move-first = العب حركتك، ثم أرسل الرابط.
share-show-advice = من يفتحه يرى هذه المباراة كما هي الآن.
share-result-advice = أرسله إلى صديقك لتصله النتيجة أيضًا.
copy-as = نسخ بصيغة
copy-moves = قائمة حركات
copy-grid = شبكة نصية
copy-emoji = شبكة إيموجي
copy-picture = صورة
save-picture = حفظ الصورة
copied = تم النسخ.
copied-advice = الصقه في محادثة أو منتدى أو في بارلور.
copied-picture-advice = الصق الصورة في محادثة أو مستند.
not-copied-title = لم يتم النسخ
not-copied = لم تقبله الحافظة.
library-not-a-column = الحركة { $number } ليست عمودًا من 1 إلى 7
library-full-column = الحركة { $number } في عمود ممتلئ
library-game-over = الحركة { $number } تأتي بعد نهاية المباراة
library-cancelled = أُلغي البحث

## The computer's animals

opponent-name =
    { $animal ->
        [chick] الكتكوت
        [bunny] الأرنب
        [puppy] الجرو
        [monkey] القرد
        [frog] الضفدع
        [panda] الباندا
        [crab] السلطعون
        [fox] الثعلب
        [shark] القرش
        [lion] الأسد
        [bear] الدب
       *[owl] البومة
    }
opponent-habit =
    { $animal ->
        [chick] يلعب في أي مكان، وقد يفوته الفوز.
        [bunny] يحب أن يزيد أعلى برج علوًا.
        [puppy] كثيرًا ما ينسى أن يصدك.
        [monkey] يحب أن يقلدك ويلعب في عمودك.
        [frog] كثيرًا ما تفوته الخطوط المائلة.
        [panda] يصد خطًا واحدًا، لكن يخدعه خطان معًا.
        [crab] يحب الاختباء عند الحواف.
        [fox] يكشف الفخاخ السريعة، لا البطيئة.
        [shark] يسرع إلى وضع ثلاثة في خط.
        [lion] يخطف العمود الأوسط، ولو كان فخًا.
        [bear] يبدأ بلا أخطاء، ثم يغلبه النعاس.
       *[owl] لا ترتكب أي خطأ أبدًا.
    }
opponent-not-offered = { $level } (المستوى { $number }) للعبة connect-four فقط؛ أقرب مستوى في { $game } هو { $nearest }
level-strongest = الأقوى
opponent-habit-strongest = خصم هزيمته صعبة جدًا، لكنه قد يخطئ.
opponent-habit-ultimate =
    { $level ->
        [random] يلعب في أي مكان، وقد يفوته الفوز.
        [easy] لا يكاد يفكر إلى أين يرسلك.
        [medium] يفكر قليلًا، لكنه يقع في الفخاخ.
       *[hard] يحسب عدة حركات مسبقًا.
    }

## The system

no-display = لا توجد شاشة لفتح نافذة عليها. للعب في الطرفية شغّل `parlor play connect-four`
no-opengl = مكتبة OpenGL ({ $library }) غير مثبتة. للعب في الطرفية شغّل `parlor play connect-four`
cannot-open-window = تعذّر فتح نافذة: { $cause }
system-chooser-save = حفظ
system-chooser-open = فتح مباراة محفوظة أو ملف لاعب
no-document-picker = ليس في هذا الجهاز أداة لاختيار الملفات
unnamed-document = الملف

## Reading and writing positions

file-is-empty = إنه فارغ
file-is-picture = إنه صورة، وبارلور لا يقرأ إلا النصوص
file-is-pdf = إنه ملف PDF؛ انسخ الوضعية منه نصًا
file-is-archive = إنه مصنّف جداول أو أرشيف؛ احفظ اللوحة بصيغة CSV
file-is-binary = ليس ملفًا نصيًا
file-is-utf-32 = ترميزه UTF-32؛ احفظه بترميز UTF-8
file-bad-utf-16 = يبدأ كنص بترميز UTF-16، لكنه مبتور أو ليس نصًا
file-bad-utf-8 = السطر { $line } ليس نصًا بترميز UTF-8 أو UTF-16؛ احفظ الملف بترميز UTF-8
read-nothing = ليس مباراة محفوظة: ليس فيه لوحة ولا قائمة حركات ولا رابط
read-too-many-lines =
    فيه أكثر من { $most ->
        [zero] { $most } سطر
        [one] سطر واحد
        [two] سطرين
        [few] { $most } أسطر
        [many] { $most } سطرًا
       *[other] { $most } سطر
    }، فهو ليس لوحة
read-no-notation = ليس بصيغة JSON، ولعبة { $game } ليس لها صيغة CSV
read-hidden-cards = لا يذكر ما في البطاقات المخفية؛ استعمل مباراة محفوظة أو رابطًا
read-several-links = فيه روابط لمباريات مختلفة؛ أبقِ فقط الرابط الذي تريد فتحه
read-bad-numbering = في ترقيم الحركات قفز أو تكرار قبل { $found }
read-unnumbered-move = { $found } يأتي بعد آخر دور مرقّم
read-wrong-row = هذا القرص يستقر في الصف { $row } من الأسفل.
read-short-row = خانات أحد الصفوف أقل من اللازم: { $found } بدل { $wanted }
read-long-row = خانات أحد الصفوف أكثر من اللازم: { $found } يأتي بعد اكتمال خاناته، وعددها { $wanted }
read-uneven-row = خانات أحد الصفوف أكثر من اللازم: { $found } بدل { $wanted }
read-too-many-rows = الصفوف أكثر من اللازم: في اللوحة { $wanted }، وفي الملف { $found }
read-too-few-rows =
    الصفوف أقل من اللازم: في اللوحة { $wanted }، { $found ->
        [zero] وليس في الملف أي صف
        [one] وفي الملف صف واحد
        [two] وفي الملف صفان
        [few] وفي الملف { $found } صفوف
        [many] وفي الملف { $found } صفًا
       *[other] وفي الملف { $found } صف
    }
read-stray-row = قد يكون هذا الصف جزءًا من اللوحة، لكنه لا يناسبها
read-unknown-symbol =
    { $game ->
        [connect-four] رمز غير معروف: { $found } ليس 0 أو 1 أو 2
        [tic-tac-toe] رمز غير معروف: { $found } ليس X أو O
        [numerical] رمز غير معروف: { $found } ليس رقمًا
       *[other] رمز غير معروف { $found }
    }
read-two-blanks = قد تكون الخانة الفارغة { $one } أو { $other }؛ اكتب نقطة لكل خانة فارغة
read-list-shape = قوائمه لا تطابق خانات لوحة أي لعبة
read-board-key = الحقل "board" فيه لا يطابق خانات لوحة أي لعبة
read-other-rules = قيمة "{ $key }" فيه { $found }، وبارلور يلعب بالقيمة { $own }
read-columns-from-0 = بين الحركات 0، لذا عُدّت الأعمدة من 0.
read-columns-from-1 = عُدّت الأعمدة من 1. إن كانت القائمة تعدّ من 0 فأضف 1 إلى كل رقم.
read-rows-and-columns = قُرئت كل حركة صفًا ثم عمودًا، والعد من 1 ما لم يكن بينها 0.
read-pairs-as-columns = قُرئ كل رقم على أنه عمود، لا نصف اسم خانة.
read-word-as-position = لا يوجد ملف بهذا الاسم، فقُرئت الحروف على أنها وضعية.
read-remark-left-out = اعتُبرت الكلمات التي بعد الخانات في الصف { $row } ملاحظة.
read-score-left-out = اعتُبر { $score } تقييمًا من برنامج حل، فأُهمل.
read-row-left-out = لم يُقرأ الصف { $row } ضمن الوضعية.
read-below-words = قُرئت اللوحة من تحت الكلمات التي في الصف { $row }.
read-spare-rows = صفوف فارغة زائدة: قُرئت اللوحة من الصف { $top } إلى الصف { $bottom }.
read-no-row-1 = توجد ثلاثة صفوف فقط، فقُرئ أولها على أنه أعلى اللوحة.
read-upside-down = الأقراص معلّقة من الأعلى، فقُرئ الصف الأول على أنه الأسفل.
read-by-columns = قُرئت كل قائمة على أنها عمود.
read-blank-guess = قُرئ { $mark } على أنه خانة فارغة.
read-zero-as-o = قُرئ "0" على أنه الحرف O.
read-first-mark = قُرئ { $mark } على أنه علامة اللاعب الأول.
read-equal-marks = قد يكون أي من الطرفين هو البادئ: قُرئ { $first } على أنه علامة اللاعب الأول، والدور له. إن كان البادئ { $second } فأضف سطرًا فيه { $second } وبعده: to move
read-equal-marks-in-object = قد يكون أي من الطرفين هو البادئ: قُرئ { $first } على أنه علامة اللاعب الأول، والدور له. إن كان البادئ { $second } فأضف المفتاح "turn" واجعل قيمته { $second }
read-blank-picture = اعتُبر رمز الخانة الفارغة { $mark }.
read-first-picture = اعتُبر رمز اللاعب الأول { $mark }.
read-equal-pictures = قد يكون أي من الطرفين هو البادئ: اعتُبر رمز اللاعب الأول { $first }، والدور له. إن كان رمز البادئ { $second } فأضف سطرًا فيه ذلك الرمز وبعده: to move
read-equal-pictures-in-object = قد يكون أي من الطرفين هو البادئ: اعتُبر رمز اللاعب الأول { $first }، والدور له. إن كان رمز البادئ { $second } فأضف المفتاح "turn" ومعه ذلك الرمز.
read-picture =
    { $picture ->
        [red-circle] الدائرة الحمراء
        [orange-circle] الدائرة البرتقالية
        [yellow-circle] الدائرة الصفراء
        [green-circle] الدائرة الخضراء
        [blue-circle] الدائرة الزرقاء
        [purple-circle] الدائرة البنفسجية
        [brown-circle] الدائرة البنية
        [black-circle] الدائرة السوداء
        [white-circle] الدائرة البيضاء
        [red-square] المربع الأحمر
        [orange-square] المربع البرتقالي
        [yellow-square] المربع الأصفر
        [green-square] المربع الأخضر
        [blue-square] المربع الأزرق
        [purple-square] المربع البنفسجي
        [brown-square] المربع البني
        [black-square] المربع الأسود
        [white-square] المربع الأبيض
        [cross] علامة الضرب
        [ring] الحلقة
       *[dash] الشَّرطة
    }
read-other-picture = الصورة ذات رمز يونيكود { $code }
read-turn-unknown = قيمة "{ $key }" فيه { $found }، وهي لا تدل على أي طرف، فحُدد الدور من عدد القطع.
read-moves-of-two-games = قُرئت هذه الحركات على أنها من لعبة { $game }، لكنها تناسب { $other } أيضًا. إن أردت ذلك فاكتب: { $moves }
read-board-of-two-games = قُرئت هذه اللوحة على أنها من لعبة { $game }، لكنها تناسب { $other } أيضًا. إن أردت ذلك فاكتب نقطة لكل خانة فارغة، أو حدّد { $id } في الخيار { "\u200e" } --game
read-board-not-moves = قُرئ هذا على أنه لوحة، لكنه قد يكون حركات من لعبة { $game }. إن أردت ذلك فرقّمها: { "\u200e" } 1. 4 4 2. 5 3
read-fitted-not-padded = قد تكون هذه أيضًا لوحة { $game } بجانبها صفوف أو أعمدة فارغة. إن أردت ذلك فاحذف الفارغ منها.
read-board-not-link = قُرئت اللوحة، لا العنوان الذي بجانبها. إن أردت العنوان فافتحه وحده.
read-moves-left-out = الحركات لا تؤدي من لوحة فارغة إلى هذه اللوحة، فقُرئت اللوحة وحدها.
read-mark-disagrees = قيمة "mark" فيه { $mark }، لكن الدور للاعب الآخر بحسب عدد القطع.
read-row-1-disagrees = الصف 1 يذكر { $letter }، لكن آخر من لعب بحسب عدد القطع هو { $side }: { $outcome }.
read-second-started = الصف 1 يذكر أن آخر من لعب هو { $letter }، فالبادئ { $side }: { $outcome }.
read-turn-disagrees = يذكر أن التالي هو { $side }، لكن بحسب عدد القطع: { $outcome }.
read-outcome-moves = الآن دور { $side }
read-outcome-won = الفائز { $side }
read-outcome-tie = النتيجة تعادل
read-went-on = الفائز { $side }، لكن يبدو من اللوحة أن اللعب استمر بعد ذلك.
csv-no-form = لعبة { $game } ليس لها صيغة CSV؛ احفظها بصيغة JSON
csv-cannot-say-turn = صيغة CSV لا تبيّن لمن الدور هنا، لأن اللاعب الثاني هو من بدأ؛ احفظ المباراة بصيغة JSON
solve-progress = جارٍ حل السطر { $line }
solve-bad-line = السطر { $line }: { $columns }: { $cause }
solve-not-a-column = الحركة { $number } ليست عمودًا من 1 إلى { $columns }
solve-full-column = الحركة { $number } في عمود ممتلئ
solve-game-over = الحركة { $number } تفوز، فالمباراة منتهية
solve-more-moves = السطر { $line }: جاء { $ignored } بعد مسافة فأُهمل؛ إن كان حركات فاكتب { $joined }

## Live rooms

room-malformed = لا يستطيع الخادم قراءة هذه الرسالة.
room-malformed-because = لا يستطيع الخادم قراءة هذه الرسالة: { $cause }
room-hello-first = يجب أن تكون الرسالة الأولى hello.
room-too-large = أقصى حجم للرسالة { $bytes } بايت.
room-too-fast = هذا كثير دفعة واحدة. انتظر لحظة.
room-silent = بقي الاتصال صامتًا وقتًا طويلًا.
room-version = هذه الغرفة تحتاج إلى إصدار آخر من بارلور.
room-missing =
    هذه الغرفة غير موجودة. تحقّق من الرمز: تُحذف الغرفة بعد { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } من آخر حركة فيها.
room-code-taken = هذا الرمز لغرفة أخرى. حاول مجددًا.
room-not-offered = هذا الخادم لا يوفر هذه اللعبة لشخصين، أو لا يوفر هذه الساعة.
room-wrong-token = هذا المقعد لشخص آخر.
room-full = لا مكان للمزيد الآن.
room-storage = لا يستطيع الخادم الحفظ الآن.
room-not-seated = هذا مسموح للاعبَين فقط.
room-stale = لقد تقدمت المباراة.
room-illegal = القواعد لا تسمح بهذه الحركة.
room-not-now = لا يمكن فعل ذلك الآن.
room-too-soon = يمكنك إنهاء المباراة بعد أن يغيب صديقك دقيقة في دوره.
room-too-long =
    لا يمكن أن تزيد المباراة على { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
room-refused = رفض الخادم ذلك.
room-still-sending = حركتك الأخيرة ما زالت في الطريق.
room-bad-address = { $text } ليس عنوان خادم، مثل https://parlor.example.org
room-bad-link = { $text } ليس رابط غرفة، فرابط الغرفة ينتهي بحروف رمزها الثمانية، تمامًا كما أُعطيت، مثل https://parlor.example.org/#room=BCDF2345
room-no-answer = الخادم لا يرد.
room-no-answer-because = الخادم لا يرد: { $cause }.
room-retrying = نحاول مجددًا…
room-back = عاد الاتصال.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = انتهت بانسحاب { $name }.
forfeit-time = انتهى وقت { $name }.
room-abandoned = أُنهيت المباراة بلا نتيجة.
room-watching = أنت تتفرج.
room-is-here = { $name } هنا.
room-is-away = { $name } خارج الغرفة.
room-asks-takeback = طلبٌ من { $name }: التراجع عن حركة.
room-asks-rematch = طلبٌ من { $name }: اللعب مرة أخرى.
room-asked = بانتظار رد { $name }.
room-declined = رُفض الطلب.
room-no-help = التلميح والقيم والمراجعة متوقفة حتى تنتهي المباراة.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] مرحبًا!
        [clap] حركة جميلة!
        [wow] مدهش!
        [think] همم…
        [oops] أوه!
       *[thanks] مباراة حلوة!
    }
help-serve = تشغيل خادم لغرف اللعب المباشر وللموقع
help-bind = عنوان الاستماع؛ 0.0.0.0 يفتحه للشبكة المحلية
help-port = المنفذ؛ 0 يختار منفذًا متاحًا
help-site = تقديم نسخة الويب التي في هذا المجلد أيضًا
help-data = مكان حفظ الغرف [الافتراضي: server، في مجلد البيانات]
help-proxy = الوثوق بترويسة X-Forwarded-For من هذا العنوان، كما من العنوان المحلي (loopback)
help-host = فتح غرفة على هذا الخادم وطباعة رابطها
help-clock = وقت كل لاعب في الغرفة، وما يضيفه كل دور
help-join = أخذ مقعدك في هذه الغرفة، أو المقعد الفارغ
help-watch = التفرج فقط
help-play-json = طباعة كائن JSON واحد في كل سطر، بلا جمل
bad-clock = الساعة عدد من الثواني من 1 إلى { $seconds }، وقد تليه + وزيادة لكل دور لا تتجاوز { $increment }، مثل `--clock 180+2`
built-without = هذه النسخة تنقصها الميزة `{ $feature }`
play-not-with-json = الأمر { $command } غير متاح مع --json.
room-not-here = الأمر { $command } غير متاح في الغرفة.
room-you-play = أنت الطرف { $side }.
room-send-link = أرسل الرابط إلى صديقك. اكتب share لتراه مجددًا.
room-type-answer = اكتب accept أو decline.
room-muted = التفاعلات مخفية.
room-unmuted = التفاعلات ظاهرة.
room-score = النتيجة: { $first } ({ $first_wins })، { $second } ({ $second_wins }). اكتب rematch أو review أو quit.
room-clocks = الوقت: { $first } ({ $first_time })، { $second } ({ $second_time })
room-help =
    الحركة هي { $notation }. وهي تنتظر حتى يأتي دورك. الأوامر الأخرى:
    { "  " }takeback, rematch      طلب التراجع، أو اللعب مرة أخرى
    { "  " }accept, decline        قبول الطلب أو رفضه
    { "  " }resign                 الانسحاب
    { "  " }abandon                إنهاء مباراة تركها صديقك، بلا نتيجة
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       إرسال تفاعل؛ والأمر mute يخفي التفاعلات
    { "  " }share                  طباعة رابط الغرفة
    { "  " }review                 تقييم كل حركة، بعد انتهاء المباراة
    { "  " }help, quit             يبقى مقعدك محفوظًا
serve-scan = افتح هذا العنوان على أي جهاز في هذه الشبكة، أو امسح الرمز:
serve-cannot-listen = تعذّر الاستماع على { $address }: { $cause }
serve-cannot-open = تعذّر فتح { $file }: { $cause }
serve-data-in-use = خادم آخر يستعمله
serve-data-newer = كتبه إصدار أحدث من بارلور
serve-bad-site = تعذّر تقديم { $folder }: { $cause }
serve-site-no-folder = ليس مجلدًا
serve-site-holds-data = فيه مجلد البيانات، الذي يجب أن يبقى سريًا
serve-not-found = هذا الملف غير موجود.
serve-no-site = على هذا الخادم غرف بارلور، وليس عليه موقعه. افتح هذا الرابط في تطبيق بارلور، أو الصقه هناك.
serve-open-in-parlor = افتح في بارلور
serve-started = بدأ التشغيل؛ الغرف المخزنة: { $rooms }
serve-stopped = توقف التشغيل
serve-figures = الاتصالات: { $connections }، الغرف المستعملة: { $open }، الغرف المخزنة: { $stored }
serve-deleted = الغرف القديمة المحذوفة: { $rooms }
serve-cannot-accept = تعذّر قبول اتصال: { $cause }
serve-cannot-save = تعذّر الحفظ، لذا تُرفض الحركات: { $cause }
serve-can-save = عاد الحفظ ممكنًا
friend-moved-title = هل انتقلت هذه الغرفة؟
friend-moved = لك مقعد في غرفة بهذا الرمز على { $old }. إن كان صديقك هو من أرسل هذا الرابط فانقل مقعدك إلى { $new }.
friend-move-seat = انقل مقعدي

## The web page

site-description = أربعة في صف، وإكس أو، وإكس أو بالأرقام، ولعبة الذاكرة. بلا إعلانات ولا حسابات ولا تتبّع.
site-loading = جارٍ تحميل بارلور…
site-late = التحميل أبطأ من المعتاد. تحقّق من الاتصال، أو أعد تحميل الصفحة.
site-no-web-assembly = يحتاج بارلور إلى WebAssembly، وهو غير موجود في هذا المتصفح أو معطّل فيه.
site-no-web-gl = يحتاج بارلور إلى WebGL، وهو غير موجود في هذا المتصفح أو معطّل فيه.
site-cannot-start = تعذّر تشغيل بارلور. تحقّق من الاتصال وأعد تحميل الصفحة.
site-context-lost = اختفت الصورة. بارلور سيعود حالًا…
site-art-is-late = بعض الصور والحروف لم تُحمَّل بعد. تحقّق من الاتصال.
site-engine-is-late = لاعب الحاسوب لم يُحمَّل بعد. تحقّق من الاتصال، أو أعد تحميل الصفحة.
site-engine-cannot-run = لاعب الحاسوب يحتاج إلى متصفح أحدث.
site-engine-failed = توقف لاعب الحاسوب. بارلور يعيد تشغيله.
site-book-is-late = سيبقى الحاسوب بطيئًا حتى يُحمَّل كتاب افتتاحياته. تحقّق من الاتصال.
site-search-is-long = الحاسوب يأخذ وقتًا طويلًا. يمكنك الانتظار أو إعادة تحميل الصفحة.
site-copy-by-hand = انسخ هذا:
site-paste-by-hand = الصقه هنا:
site-unreadable = لا يستطيع المتصفح قراءته
site-board = اللوحة
site-choices = الاختيارات
site-commands = الأوامر

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = الرابط
at-row-and-column = الصف { $row }، العمود { $column }: { $cause }
too-large = حجمه أكبر من الحد، وهو { $megabytes } ميغابايت
no-such-game = لا توجد لعبة اسمها { $name }
no-such-variant = ليس في هذا الإصدار من بارلور نوع من { $game } اسمه { $name }
holds-another-game = فيه لعبة { $found }، لا { $wanted }
json-cut-short = السطر { $line }، العمود { $column }: الملف مبتور: { $cause }
json-not-valid = السطر { $line }، العمود { $column }: صيغة JSON غير صالحة: { $cause }
json-wrong-value = السطر { $line }، العمود { $column }: { $cause }
json-newer = إنه من إصدار أحدث من بارلور (الصيغة { $found }؛ وهذا الإصدار يقرأ حتى { $newest })
json-no-format = إنه بصيغة JSON، لكن ينقصه الحقلان "format" و"version" اللازمان لملف بارلور
json-other-format = صيغته { $found }، لا "{ $wanted }"
saved-board-at = الحقل "board"، { $cell }: { $cause }
saved-board-uneven = الحقل "board" ليس صفوفًا متساوية الطول، بحد أقصى 255 في 255
saved-unknown-symbol = رمز غير معروف { $symbol }
saved-unknown-player = اللاعب الذي عليه الدور هو { $found }، وليس { $first } أو { $second }
link-not-a-number = قيمة { $field } فيه { $found }، وهي ليست عددًا
link-newer = إنه من إصدار أحدث من بارلور
link-incomplete = إنه ناقص؛ اطلب إرساله مرة أخرى
link-bad-size = الحجم فيه ليس بالشكل ROWSxCOLS
link-bad-id = معرّفه ليس 16 رقمًا بالنظام الست عشري
link-challenge =
    تحدٍّ: أنهِ هذه التوزيعة في أقل من { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
name-blank = لا يمكن ترك الاسم فارغًا
name-too-long =
    لا يزيد الاسم على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
name-taken = هذا الاسم لملف لاعب آخر
namesake = { $name } ({ $number })
profile-file-name = ملف { $name }
profile-is-deleted = حُذف ملف اللاعب
totals-disagree = مجاميعه في لعبة { $game } لا تطابق نتائجه
cannot-keep = تعذّر الحفظ: { $cause }.
file-set-aside = { $problem }. الملف تالف، ووُضع جانبًا باسم { $name }.
file-left-alone = { $problem }. تُرك الملف كما هو.
page-damaged = في { $file } مباراة لا يمكن قراءتها. تُركت كما هي، ولن تُحسب.
game-is-deleted = حُذفت هذه المباراة.
record-has-no-moves = لُعبت هذه المباراة قبل البدء بحفظ الحركات
folder-locked = نسخة أخرى من بارلور تقفل مجلد البيانات
browser-storage-full = مساحة تخزين المتصفح ممتلئة
browser-storage-blocked = مساحة تخزين المتصفح محظورة
browser-storage-busy = علامات تبويب أخرى تغيّر مساحة تخزين المتصفح باستمرار
file-is-a-folder = إنه مجلد، لا ملف
file-is-a-device = إنه جهاز أو أنبوب، لا ملف
file-read-only = الملف للقراءة فقط
opened-finished-before = أنهيت هذه المباراة من قبل، فلن تُحسب مرة أخرى.
opened-in-progress = بدأت هذه المباراة من قبل، وستكملها من حيث توقفت.
opened-seat-taken = { $name } الآن في مكان { $before }.
opened-old-link = تقدمت هذه المباراة بعد ذلك الرابط.
opened-other-moves = الحركات في هذا الرابط تختلف عن الحركات السابقة.
against-nobody = دون خصم
against-people = ضد أشخاص
against-level = ضد { $level }
counts = المباريات { $played }: فوز { $wins }، خسارة { $losses }، تعادل { $ties }

## Learn, the review, the analysis board and the puzzles

study-back = رجوع
threats-switch = التهديدات
threat-odd = فردي
threat-even = زوجي
threat-label =
    { $parity ->
        [odd] تهديد فردي
       *[even] تهديد زوجي
    } { $player ->
        [1] من اللاعب الأول
       *[2] من اللاعب الثاني
    }
action-show-threats = عرض التهديدات
digits-value = { $digits }: { $value }
tabs-game = اللعبة
analysis-title = التحليل
analysis-over = ارجع لتجرّب شيئًا آخر.
analysis-play-best = العب أفضل حركة
caption-play-best = أفضل حركة
analysis-no-moves = العب للطرفين. كل مسار تجرّبه يُحفظ هنا.
analysis-move = الحركة { $number }: { $move }
analysis-variation = مسار بديل، الحركة { $number }: { $move }
analysis-edit = تعديل الوضعية
caption-edit = تعديل
analysis-paste = لصق
analysis-copy = نسخ
analysis-pasted = تم اللصق
analysis-no-position = لا توجد وضعية لحركاتها قيم
opponents-play-on = اختر من يكمل اللعب ضدك. المباراة تدريب ولا تُحسب.
editor-title = تعديل الوضعية
editor-piece = القطعة
editor-prompt = اختر قطعة ثم خانة. اختر الخانة مرة أخرى لتفرغها.
editor-not-legal = ليست وضعية بعد
editor-cause = ما زال هناك خطأ: { $cause }.
editor-clear = مسح
editor-swap = بدّل الدور
goal-better = جِد حركة أفضل
goal-only-defence = جِد الدفاع الوحيد
goal-your-move = دورك
goal-win-in =
    { $moves ->
        [zero] فُز في { $moves } حركة
        [one] فُز بحركة واحدة
        [two] فُز في حركتين
        [few] فُز في { $moves } حركات
        [many] فُز في { $moves } حركة
       *[other] فُز في { $moves } حركة
    }
missed-draw = { $move }: حركة لا تحافظ على التعادل.
missed-better = { $move }: ليست الحركة المطلوبة. هناك أفضل منها.
missed-win-in =
    { $move }: لا فوز هكذا في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
shortfall-slower =
    ستحتاج إلى { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
shortfall-draw = هذا يسمح لخصمك بالتعادل.
shortfall-loss =
    هذا يسمح لخصمك بالفوز في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
lesson-again = من البداية
drill-helped = حُلّه دون مساعدة ليُحسب لك.
drill-well-done = أحسنت.
drill-go-on = واصل.
drill-puzzle-prompt = ابحث عن أسرع فوز.
drill-defence-prompt = كل الحركات تخسر إلا واحدة.
drill-retry-prompt = الحركة التي لُعبت هنا: { $move }.
drill-idea = الفكرة: { $idea }.
drill-your-side = أنت
drill-watch = راقب البطاقات
drill-wrong = ليست هذه
drill-right = صحيح!
drill-solved = تم الحل!
drill-better = هذا أفضل!
drill-play-on = أكمل اللعب
drill-reveal = أظهر الحركة
caption-reveal = الحل
study-next = التالي
drill-skip = تخطَّ
drill-again = حاول مجددًا
rating-rose = تصنيفك في الألغاز { $rating }، بزيادة { $change }.
rating-fell = تصنيفك في الألغاز { $rating }، بنقص { $change }.
retry-title = الخطأ { $number } من { $count }
mistake-comes-back =
    { $days ->
        [zero] سيعود هذا اللغز اليوم.
        [one] سيعود هذا اللغز غدًا.
        [two] سيعود هذا اللغز بعد يومين.
        [few] سيعود هذا اللغز بعد { $days } أيام.
        [many] سيعود هذا اللغز بعد { $days } يومًا.
       *[other] سيعود هذا اللغز بعد { $days } يوم.
    }
mistake-learnt = لقد تعلّمت هذا اللغز، ولن يعود.
run-title = السباق: حللت { $solved }
run-over = انتهى السباق
run-result = حللت { $solved }. أفضل نتيجة لك { $best }.
run-again = سباق جديد
run-stop = أنهِ السباق
lesson-step = الخطوة { $number } من { $count }
lesson-done = أنهيت الدرس!
lesson-next = الدرس التالي
lesson-practise = تدرّب
daily-puzzle = لغز اليوم
daily-deal = توزيعة اليوم
daily-deal-done = أنهيت توزيعة اليوم.
daily-deal-helped = لا تُحسب توزيعة اليوم إلا دون مساعدة.
daily-streak =
    السلسلة: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
daily-share =
    لغز بارلور ليوم { $date }: حللته { $tries ->
        [zero] في { $tries } محاولة
        [one] من أول محاولة
        [two] في محاولتين
        [few] في { $tries } محاولات
        [many] في { $tries } محاولة
       *[other] في { $tries } محاولة
    }.
daily-share-advice = الصقه في محادثة. إنه يخبر بنتيجتك ولا يكشف أي حركة.
learn-today =
    اليوم (السلسلة: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    })
learn-downloading = الدروس والألغاز في الطريق. إن طال الانتظار فتحقّق من الاتصال.
learn-daily = يومي
learn-daily-done = تم
learn-daily-open = جديد اليوم
learn-puzzles = ألغاز
learn-rated = تصنيف { $rating }
learn-unrated = بلا تصنيف
learn-run = سباق
learn-best = الأفضل: { $solved }
learn-mistakes = الأخطاء
learn-due = للتصحيح: { $count }
learn-none-due-title = لا أخطاء للتصحيح
learn-none-due = تأتي إلى هنا أخطاء مبارياتك. ما تخطئ فيه يعود في اليوم التالي. وما تحله يعود بعد 3 أيام، ثم بعد مدة أطول كل مرة.
old-games-reading = نقرأ مبارياتك…
old-games-failed = تعذّرت قراءة مبارياتك: { $cause }
learn-any-board = أي لوحة
learn-lesson-of = الدرس { $number } من { $count }
learn-lesson = الدرس { $number }: { $title }
learn-lesson-done = الدرس { $number }: { $title }، تم
learn-all-done = أنهيت كل الدروس!
learn-start = ابدأ الدرس
learn-solve = حل الألغاز
learn-play-deal = توزيعة اليوم
progress-title = التقدم
progress-of = تقدّم { $name }
progress-rating = التصنيف
progress-no-rating = أنهِ مباراة ضد الحاسوب دون مساعدة لتحصل على تصنيف.
progress-provisional = ما زال تقديرًا أوليًا.
progress-puzzles = تصنيف الألغاز
progress-solved = حللت { $count }.
progress-no-puzzles = جرّب لغزًا لتحصل على تصنيف.
progress-accuracy = الدقة
progress-no-accuracy = أنهِ مباراة دون مساعدة لترى دقة لعبك.
progress-mean =
    { $games ->
        [zero] لا مباريات بعد
        [one] في آخر مباراة لك
        [two] متوسط آخر مباراتين لك
        [few] متوسط آخر { $games } مباريات لك
        [many] متوسط آخر { $games } مباراة لك
       *[other] متوسط آخر { $games } مباراة لك
    }
progress-reviewing =
    { $games ->
        [zero] لم تبقَ مباريات للمراجعة
        [one] نراجع مباراة أخرى…
        [two] نراجع مباراتين أخريين…
        [few] نراجع { $games } مباريات أخرى…
        [many] نراجع { $games } مباراة أخرى…
       *[other] نراجع { $games } مباراة أخرى…
    }
progress-mistake = الخطأ الأكثر تكرارًا
progress-no-mistake = لم نجد أي خطأ في مبارياتك.
progress-times =
    { $count ->
        [zero] ولا مرة
        [one] مرة واحدة
        [two] مرتان
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
progress-lesson = افتح درسه
progress-by-start = حسب من بدأ
progress-you-started = أنت
progress-they-started = الخصم
progress-by-opening = حسب الافتتاح
progress-opening =
    { $who ->
        [you] { $moves } وأنت الأول
       *[they] { $moves } وأنت الثاني
    }
progress-no-games = ليس لديك بعد مباراة منتهية ضد خصم وحركاتها محفوظة.
progress-note =
    يُقاس التصنيف مقارنة بالحاسوب، لا بالأشخاص. بقية الأرقام من آخر { $games ->
        [zero] { $games } مباراة
        [one] مباراة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } لك من هذا النوع.
chart-line =
    رسم بياني فيه { $count ->
        [zero] { $count } قيمة
        [one] قيمة واحدة
        [two] قيمتان
        [few] { $count } قيم
        [many] { $count } قيمة
       *[other] { $count } قيمة
    }، من { $first } إلى { $last }
mistake-title =
    { $idea ->
        [win-in-one] تضييع فوز بحركة
        [missed-block] نسيان الصد
        [under-threat] اللعب تحت تهديد
        [leaves-digit] ترك رقم يفوز به الخصم
        [open-three] عدم رؤية ثلاثية مفتوحة
        [two-threats] عدم رؤية تهديدين معًا
        [stacked-threats] عدم رؤية تهديدين متراكبين
        [forcing-run] عدم رؤية تهديدات متتالية
        [spoilt-threat] إفساد تهديدك بنفسك
        [odd-threat] عدم رؤية تهديد فردي
        [even-threat] عدم رؤية تهديد زوجي
        [unsafe-block] عدم رؤية تهديد لا يُصد بأمان
        [centre] التخلي عن المركز
       *[zugzwang] عدم الانتباه لنفاد الحركات الآمنة
    }
graph-value = الحركة { $number } من { $count }
graph-label = الحركات
review-progress = مراجعة الحركات: { $done } من { $count }
review-accuracy = الدقة { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = دقة { $name }: { $percent }%
review-title = الحركة { $number } من { $count }
review-board = اللوحة بعد الحركة { $number }
review-not-judged = لم تُقيَّم هذه الحركة بعد.
review-previous = الحركة السابقة
caption-previous = السابق
review-next = الحركة التالية
review-show-me = أرني
review-retry = صحّح الأخطاء
caption-retry = صحّح
review-analyse = حلّل
slips-title =
    مراجعة: المثالي { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
slips-board = البطاقات في تلك اللحظة
slips-passed-over = تُرك زوج معروف في الحركة { $number }، عند { $place }.
slips-known-card = قُلبت بطاقة معروفة بلا فائدة في الحركة { $number }، عند { $place }.
slips-headline = الخطأ { $number } من { $count }
slips-none-headline = لا خطأ كان يمكن تجنبه
slips-none = كل محاولة لم تنجح كان سببها الحظ.
slips-previous = الخطأ السابق
slips-next = الخطأ التالي
slips-replay = العب من هنا
caption-replay = أعد اللعب

## At the table

opponents-title = اختر خصمًا
opponents-stars-rule = فُز دون مساعدة لتكسب نجمة عند الفوز الأول والثالث والخامس.
opponent-next = التالي
opponent-next-label = خصمك التالي.
opponent-rating = تصنيف { $rating }
opponent-label = { $name }، { $strength }، النجوم: { $stars } من 3. { $habit }
opponent-habit-lines =
    { $level ->
        [random] يلعب في أي مكان، وقد يفوته الفوز.
        [easy] كثيرًا ما ينسى أن يصدك.
        [medium] يصدك، لكنه يقع في الفخاخ.
        [hard] يحسب عدة حركات مسبقًا.
       *[perfect] خصم لا يخطئ أبدًا.
    }
opponent-habit-cards =
    { $level ->
        [random] يقلب أي بطاقة دون تفكير.
        [easy] ينسى معظم البطاقات.
        [medium] ينسى بعض البطاقات.
        [hard] نادرًا ما ينسى بطاقة.
       *[perfect] خصم لا ينسى أي بطاقة.
    }
your-turn = دورك
you-win = لقد فزت!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
        [zero] { $wins } فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } مرات فوز
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
seat-change = تغيير من يلعب
figure-score-of = نقاط { $name }
figure-wins-of = فوز { $name }
status-last-game-kept = مباراتك الأخيرة محفوظة في السجل.
status-send-link = أرسل الرابط ليلعب صديقك حركته.
action-full-screen = ملء الشاشة
caption-save-game = حفظ
log-place = { $row }، { $column }
log-card = البطاقة: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = مجموع الصف { $row } هو { $sum }
sum-of-column = مجموع العمود { $column } هو { $sum }
sum-of-falling-diagonal = مجموع القطر النازل من أعلى اليسار هو { $sum }
sum-of-rising-diagonal = مجموع القطر النازل من أعلى اليمين هو { $sum }
option-line-sums = عرض مجموع كل خط
option-vibrate = الاهتزاز
option-applies-next = يبدأ التغيير من مباراتك التالية.
result-title = النتيجة
result-stars = النجوم: { $stars } من 3
result-new-star = كسبت نجمة!
result-next-star =
    { $wins ->
        [zero] النجمة التالية لك الآن.
        [one] فُز مرة أخرى لتكسب النجمة التالية.
        [two] فُز مرتين أخريين لتكسب النجمة التالية.
        [few] فُز { $wins } مرات أخرى لتكسب النجمة التالية.
        [many] فُز { $wins } مرة أخرى لتكسب النجمة التالية.
       *[other] فُز { $wins } مرة أخرى لتكسب النجمة التالية.
    }
result-no-star = حصلت على مساعدة، لذا لا يمنحك هذا الفوز نجمة ولا يطيل سلسلتك.
result-no-streak = الفوز بمساعدة لا يطيل السلسلة.
result-good-game = مباراة حلوة!
result-tip = محاولة جيدة! معلومة عن { $name }: { $habit }
moment-searching = نبحث عن نقطة التحول…
moment-decided = الحركة { $number } حسمت المباراة.
moment-missed = الحركة { $number } كانت الأهم.
moment-none = لم تكن هناك حركة حاسمة.

## The command line

help-parlor = أربعة في صف، وإكس أو، وإكس أو بالأرقام، ولعبة الذاكرة. دون أمر، تُفتح النافذة
help-window-file = مباراة محفوظة أو ملف لاعب لفتحه في النافذة
help-play = اللعب في الطرفية
help-show = طباعة وضعية
help-analyze = طباعة وضعية مع قيمة كل حركة مسموحة
help-review = تقييم كل حركة في مباراة
help-solve = حل وضعيات «أربعة في صف» من الدخل القياسي، واحدة في كل سطر
help-match = إجراء مباريات بين المستويات أو البوتات
help-profiles = طباعة إحصاءات كل ملفات اللاعبين، أو إحصاءات ملف محفوظ
help-history = عرض المباريات التي لُعبت، الأحدث أولًا
help-completions = طباعة سكربت الإكمال التلقائي لصدفة أوامر
help-licenses = طباعة تراخيص بارلور وكل ما بُني منه
help-game-to-play = اللعبة التي تريد لعبها
help-load = المتابعة من مباراة محفوظة أو رابط أو وضعية
help-continue = متابعة آخر مباراة لم تنتهِ، إن وُجدت
help-opponent = من يأخذ المقعد الثاني [الافتراضي: human؛ وفي لعبة الذاكرة لا أحد]
help-second = ترك البداية للخصم
help-position = ملف، أو رابط، أو قائمة حركات، أو history:ID، أو history:last، أو - للدخل القياسي
help-position-game = اللعبة؛ ومع ملف، يحدد اللعبة التي فيه
help-moves = حركات تُلعب أولًا
help-json = طباعة كائن JSON واحد
help-weak = طباعة -1 أو 0 أو 1 فقط
help-solve-analyze = طباعة تقييم كل عمود، و-1000 للعمود الممتلئ
help-no-book = البحث حتى إن كان التقييم في كتاب الافتتاحيات
help-threads = عدد خيوط البحث [الافتراضي: خيط لكل نواة، حتى 8]
help-table = أقصى ذاكرة للجدول، بالميغابايت [الافتراضي: 64]
help-first-level = اللاعب الذي يبدأ: مستوى، أو bot:COMMAND
help-second-level = اللاعب الآخر
help-games = عدد المباريات
help-saved-profile = ملف لاعب محفوظ
help-seed = يعطي التوزيعة نفسها وحركات الحاسوب نفسها كل مرة
help-size = لوحة لعبة الذاكرة: عدد زوجي من البطاقات من 4 إلى 100 [الافتراضي: 4x5]
help-classic = إكس أو بالأرقام من 1 إلى 9
help-history-game = هذه اللعبة فقط
help-history-profile = مباريات اللاعب الذي يحمل هذا الاسم فقط
help-unfinished = عرض المباريات التي لم تنتهِ بدلًا من ذلك
help-limit = أقصى عدد للمباريات
neither-command-nor-file = { $word } ليس أمرًا ولا ملفًا؛ جرّب `parlor --help`
built-without-window = هذه النسخة بلا نافذة؛ جرّب `parlor play connect-four`
flag-does-not-apply = الخيار { $flag } لا ينطبق على { $game }
flag-differs = الخيار { $flag } لا يغيّر المباراة التي تتابعها، وهي { $variant }؛ احذف --continue لتبدأ غيرها
opponent-in-solo = الخيار --opponent لا ينطبق على هذه المباراة، فهي للاعب واحد
seed-in-solo = الخيار --seed لا يغيّر بطاقات وُزّعت من قبل
bad-size = يُكتب الحجم بالشكل ROWSxCOLS، مثل 4x5، وعدد البطاقات من 4 إلى 100
bad-seed = البذرة عدد صحيح، أو 16 رقمًا بالنظام الست عشري من مباراة محفوظة
no-position = حدّد FILE أو --game
standard-input = الدخل القياسي
profile-not-game = إنه ملف لاعب، لا مباراة محفوظة
game-not-profile = إنه مباراة محفوظة، لا ملف لاعب
nothing-to-continue = لا توجد مباراة غير منتهية لمتابعتها
no-values = في لعبة { $game } بطاقات مخفية، فليس لحركاتها قيم دقيقة
no-such-profile = لا يوجد ملف لاعب باسم { $name }
no-such-record = هذه المباراة ليست في السجل؛ الأمر `parlor history` يعرض المباريات
bad-record-id = بعد history: تأتي last، أو معرّف مباراة من 16 رقمًا بالنظام الست عشري
not-saved-at-exit = تعذّر حفظ التغييرات الأخيرة.
counters = الحركات: { $moves } النقاط: { $score }
pairs-line = الأزواج: { $first } ({ $first_pairs })، { $second } ({ $second_pairs })
digits-left = الأرقام الباقية: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. الحركة هي { $notation }. اكتب help لعرض الأوامر.
play-help =
    الحركة هي { $notation }. الأوامر الأخرى:
    { "  " }move ROW COL [DIGIT]   اختيار خانة، والعد من 0
    { "  " }undo, redo             التراجع عن حركة، أو إعادتها
    { "  " }hint                   عرض أفضل حركة وسببها
    { "  " }values                 عرض القيمة الدقيقة لكل حركة
    { "  " }new                    بدء مباراة أخرى
    { "  " }save FILE              حفظ المباراة كاملة، أو اللوحة إن كان في آخر FILE الامتداد .csv
    { "  " }load FILE              متابعة مباراة محفوظة
    { "  " }share                  طباعة رابط فيه المباراة
    { "  " }review                 تقييم كل حركة حتى الآن
    { "  " }help, quit
play-game-over = انتهت المباراة. اكتب new أو undo أو quit.
play-nothing-to-undo = لا توجد حركة للتراجع عنها.
play-nothing-to-redo = لا توجد حركة لإعادتها.
play-needs-file = الأمر { $command } يحتاج إلى اسم ملف.
play-overwrite = الملف { $file } موجود من قبل. هل تريد استبداله؟ (yes/no)
play-not-saved = لم يتم الحفظ.
play-saved = تم حفظ { $file }.
play-saved-classic = تم حفظ { $file }. يُفتح ملف CSV بلعبة الأرقام من 0 إلى 9.
play-cannot-save = تعذّر حفظ { $problem }.
play-cannot-load = تعذّر فتح { $problem }
play-loaded = فُتحت لعبة { $game } من { $file }.
play-new-game = مباراة جديدة.
play-bad-cell = { $text } ليس خانة: الأمر move يأخذ ROW COL [DIGIT]، والعد من 0.
play-bad-line = { $text } ليس حركة ولا أمرًا. الحركة هي { $notation }؛ اكتب help للمزيد.
play-hint = تلميح: { $advice }
play-no-values = في لعبة { $game } بطاقات مخفية، فليس لحركاتها قيم دقيقة.
play-send-link = الآن أرسل هذا الرابط إلى صديقك: { $link }
play-saved-again = تم حفظ كل شيء الآن.
card-shown = البطاقة { $cell } هي { $symbol }.
card-hidden = البطاقة { $cell } عادت مخفية.
card-removed = البطاقة { $cell } أُزيلت.
accuracy-line = دقة { $name }: { $accuracy }%
slip-line = الحركة { $number } ({ $cell }): { $mistake }.
slips-summary =
    { $mistakes ->
        [zero] لا خطأ كان يمكن تجنبه.
        [one] خطأ واحد كان يمكن تجنبه.
        [two] خطآن كان يمكن تجنبهما.
        [few] { $mistakes } أخطاء كان يمكن تجنبها.
        [many] { $mistakes } خطأً كان يمكن تجنبها.
       *[other] { $mistakes } خطأ كان يمكن تجنبها.
    } العدد المثالي { $par ->
        [zero] { $par } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $par } حركات
        [many] { $par } حركة
       *[other] { $par } حركة
    }.
match-score =
    { $games ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }: فوز { $first } (الأول) { $first_wins }، فوز { $second } (الثاني) { $second_wins }، تعادل { $draws }
no-profiles = لا توجد ملفات لاعبين بعد. العب مباراة ليُنشأ ملف.
streak-line = سلسلة الفوز { $streak }، والأفضل { $best }
counts-alone = { $game } دون خصم، { $counts }
counts-against = { $game } { $opponent }، { $counts }
memory-record-line =
    الذاكرة ({ $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }): أعلى نتيجة { $score }، أقل حركات { $moves }
no-finished-games = لا توجد مباريات منتهية كهذه.
no-unfinished-games = لا توجد مباريات غير منتهية كهذه.
listed-players = { $first } ضد { $second }
listed-computer = { $name } ({ $animal }، المستوى { $level })
listed-won = فوز { $name }
listed-tie = تعادل
listed-unfinished =
    { $moves ->
        [zero] لم تنتهِ، وليس فيها حركات
        [one] لم تنتهِ، وفيها حركة واحدة
        [two] لم تنتهِ، وفيها حركتان
        [few] لم تنتهِ، وفيها { $moves } حركات
        [many] لم تنتهِ، وفيها { $moves } حركة
       *[other] لم تنتهِ، وفيها { $moves } حركة
    }
listed-assisted = { $result }، بمساعدة
listed-practice = { $result }، غير محسوبة
progress-values = جارٍ حل كل حركة
progress-games = المباريات الملعوبة { $done } من { $all }: { $first_wins } مقابل { $second_wins }، تعادل { $draws }
progress-review = الحركات المقيَّمة: { $done } من { $all }
help-variant = اللوحة أو القواعد: من 4x4 إلى 9x9 للعبة connect-four، وultimate للعبة tic-tac-toe
help-solve-variant = اللوحة، من 4x4 إلى 9x9
help-history-variant = هذا النوع فقط
help-deck = توزيع بطاقات الذاكرة من ملف أزواج، أو من إحدى المجموعات { $built_in }
help-header = هل الصف الأول في المجموعة عناوين [الافتراضي: تخمين]
level-stands-in = لعبة { $board } فيها خمسة مستويات، لذا اختير المستوى { $nearest } بدل { $level }
variants-of =
    { $game ->
        [connect-four] COLUMNSxROWS من 4x4 إلى 9x9، مثل 7x6
        [tic-tac-toe] 3x3 وultimate
        [numerical] 0-9 و1-9
       *[memory] ROWSxCOLS بعدد زوجي من البطاقات من 4 إلى 100، مثل 4x5 أو 4x5-duel
    }
variant-unknown = ليس للعبة { $game } نوع اسمه { $name }؛ أنواعها { $variants }
game-has-variants = أنواع { $game } هي { $variants }.
variant-of-no-game = ليس لأي لعبة نوع اسمه { $name }. { $variants }
holds-another-variant = فيه النوع { $found }، لا { $wanted }
small-boards = اللوحات الصغيرة
play-where-marked = العب في أي خانة عليها *.
estimates-note = النسبة المئوية تقدير للنتيجة المتوقعة لمن عليه الدور، وليست قيمة دقيقة.
estimated-verdicts-note = الحركة التي عليها ~ قُيّمت بالتقدير، لا بقيم دقيقة.

## Other boards

option-board = اللوحة
option-columns =
    { $columns ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودان
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }
option-rows =
    { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
fewer-columns = أعمدة أقل
more-columns = أعمدة أكثر
fewer-rows = صفوف أقل
more-rows = صفوف أكثر
small-board =
    { $place ->
        [1] اللوحة العليا اليسرى
        [2] اللوحة العليا الوسطى
        [3] اللوحة العليا اليمنى
        [4] اللوحة الوسطى اليسرى
        [5] لوحة المركز
        [6] اللوحة الوسطى اليمنى
        [7] اللوحة السفلى اليسرى
        [8] اللوحة السفلى الوسطى
       *[9] اللوحة السفلى اليمنى
    }
small-board-won = { $board }، فاز بها { $side }
small-board-drawn = { $board }، تعادل
small-board-barred = { $board }، لا يمكن اللعب فيها الآن
sends-to = ترسل { $side } إلى { $board }
sends-anywhere = تترك { $side } يلعب في أي مكان
prompt-small-board = العب في { $board }.
prompt-any-small-board = العب في أي لوحة مفتوحة.
prompt-confirm = المس مجددًا لتلعب. حركتك { $effect }.
ultimate-send-title = خانتك تحدد لوحة خصمك
ultimate-send-lesson = لعب X في خانة عليا يمنى، فعلى O أن يلعب في اللوحة العليا اليمنى. اللوحة التي يمكنك اللعب فيها تكون مضاءة.
ultimate-small-title = فُز بلوحة صغيرة
ultimate-small-lesson = ثلاث علامات في خط تفوز بلوحة صغيرة، ولا يلعب فيها أحد بعد ذلك. اللوحة الممتلئة بلا خط لا تُحسب لأحد.
ultimate-free-title = اللوحة المغلقة تحرّرك
ultimate-free-lesson = إذا أُرسلت إلى لوحة فاز بها أحد أو امتلأت، يمكنك اللعب في أي لوحة مفتوحة.
ultimate-line-title = ثلاث لوحات في خط تفوز
ultimate-line-lesson = قد يكون الخط أفقيًا أو عموديًا أو من زاوية إلى زاوية. إذا أُغلقت كل اللوحات بلا خط فالنتيجة تعادل.
ultimate-touch = على شاشة اللمس، تريك اللمسة الأولى إلى أين ترسل الحركةُ اللاعبَ الآخر، واللمسة الثانية تلعبها.
read-no-such-board = لا توجد لوحة اسمها { $name }؛ في «أربعة في صف» من 4 إلى 9 أعمدة وصفوف، مثل 8x7
read-two-variants = يذكر نوعًا ثانيًا، { $name }
read-no-usual-shape = شكل الشبكة لا يطابق أي لوحة معتادة
read-name-the-board = { $cause }؛ إن كانت اللوحة { $board } فأضف السطر «{ $line }»
read-as-other-board = قُرئت اللوحة بحسب شكلها على أنها { $board }.
read-bad-last-move = لا يمكن أن تكون الحركة الأخيرة { $name }
read-next-board-unknown = الشبكة لا تبيّن اللوحة الصغيرة التالية، فيمكن اللعب في أي لوحة مفتوحة. لتحديدها أضف سطرًا مثل «{ $line }».

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] المظهر الأصلي
        [club-room] المظهر الأول
        [neon-arcade] المظهر الثاني
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] صندوق اللعب
        [club-room] قاعة النادي
        [neon-arcade] صالة النيون
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = تراجع عن حركة
action-redo = إعادة
action-hint = تلميح
action-show-values = عرض القيم
action-review = مراجعة
analysis-board = لوحة التحليل
action-try-level = جرّب { $level }
action-learn = تعلّم
action-share = مشاركة
how-to-play = طريقة اللعب
action-new-game = مباراة جديدة
move-log = الحركات
save-game = حفظ المباراة
load-game = فتح مباراة
action-profiles = الملفات
action-settings = الإعدادات
main-menu = الرئيسية
action-exit = خروج
caption-reverse = تراجع
caption-new-game = جديدة
caption-move-log = حركات
caption-load-game = فتح
data-not-read = لم تُقرأ بعض البيانات
error-sentence = { $error }.
export-profile-as-csv = ملف اللاعب ليس له صيغة CSV؛ اجعل امتداده json، مثل name.json
export-done-title = تم الحفظ
export-done = تم حفظ الملف.
export-failed-title = تعذّر الحفظ
export-subject = الملف
share-deal-advice = أرسله إلى صديق ليلعب التوزيعة نفسها تمامًا.
share-game-advice = أرسله إلى صديق ليلعب حركة ويعيد المباراة إليك. الصق رابطًا هنا لتفتحه.
link-copied = تم نسخ الرابط.
share-not-copied = تعذّر نسخ الرابط. ها هو:
share-not-copied-title = رابط هذه المباراة
the-clipboard = محتوى الحافظة
open-link-failed-title = تعذّر فتح الرابط
open-file-failed-title = تعذّر فتح الملف
open-profile-done =
    { $name }: { $results ->
        [zero] لم تُضف نتائج جديدة.
        [one] أُضيفت نتيجة جديدة.
        [two] أُضيفت نتيجتان جديدتان.
        [few] أُضيفت { $results } نتائج جديدة.
        [many] أُضيفت { $results } نتيجة جديدة.
       *[other] أُضيفت { $results } نتيجة جديدة.
    }
open-profile-done-title = فُتح ملف اللاعب
export-done-as = تم الحفظ باسم { $path }
open-game-done-title = فُتحت المباراة
open-game-done = فُتحت المباراة.
button-close = إغلاق
row-label = { $name }: { $detail }
who-is-playing = من يلعب؟
option-placement = وضع القرص
option-drop = إسقاط
option-exact-cell = خانة محددة
option-digits = الأرقام
option-with-zero = 0 إلى 9
option-classic = تقليدية 1 إلى 9
option-matched = الأزواج المتطابقة
option-remove = تُزال
option-stay-visible = تبقى ظاهرة
option-cards = عدد البطاقات
fewer-cards = بطاقات أقل
more-cards = بطاقات أكثر
option-card-count =
    { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }
figure-moves = الحركات
figure-score = النقاط
figure-high-score = أعلى نتيجة
figure-you = أنت
figure-draws = تعادل
figure-label = { $name }: { $value }
offer-harder = أحسنت اللعب! هل تجرّب { $level } الآن؟
offer-easier = جولات صعبة. هل تجرّب { $level }؟
profile-row-games =
    { $games ->
        [zero] لا مباريات بعد
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }
move-log-empty = ستظهر الحركات هنا.
button-ok = حسنًا
button-cancel = إلغاء
button-open-another = اختر غيره
button-save-elsewhere = جرّب غيره
button-overwrite = استبدال
button-delete = حذف
chooser-parent = المجلد الأعلى
chooser-files = الملفات
chooser-name = اسم الملف
overwrite-title = استبدال الملف؟
overwrite-warning = الملف { $name } موجود من قبل.
chooser-save-title = حفظ باسم
open-a-file = افتح ملفًا
button-save = حفظ
button-open = فتح
continue-game = متابعة { $game }
save-csv-classic-detail = تُفتح بالأرقام 0 إلى 9
save-csv-detail = لبرامج أخرى
save-json = كل المباراة (JSON)
save-json-detail = اللاعبون وكل الحركات
save-csv = اللوحة فقط (CSV)
got-it = فهمت
lesson-picture = صورة: { $title }
common-keys = تنقّل بمفتاح Tab والأسهم، واختر بمفتاح Enter، وارجع بمفتاح Escape. اضغط Ctrl+Z للتراجع عن حركة، وCtrl+Y لإعادتها.
menu-game-play = اللعب
menu-themes = المظاهر
menu-options = خيارات
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = العودة إلى الرئيسية
status-thinking = لحظة تفكير…
status-game-over = انتهت المباراة.
status-series-won = لقد فزت! الجولة التالية بعد قليل.
status-series-lost = خسرت هذه المرة. الجولة التالية بعد قليل.
status-series-drawn = تعادل. الجولة التالية بعد قليل.
list = { $first }، { $second }
seat-pairs =
    { $pairs ->
        [zero] { $pairs } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }
seat-side = الطرف { $side }
load-profile = فتح ملف لاعب
new-profile = ملف جديد
profiles-none-yet = ملف اللاعب يحفظ انتصاراتك وأرقامك القياسية باسمك. أنشئ ملفًا، أو ابدأ اللعب فورًا.
exit-title = نراك قريبًا
exit-unsaved = { $trouble } لتحتفظ بمباراة أو بملف لاعب، احفظ نسخة في مكان آخر.
exit-saved = ستجد مبارياتك ونتائجك هنا عندما تعود.
exit-save-offer = احفظ نسخة من ملف لاعب:
exit-save-profile = حفظ ملف { $name }
button-create = إنشاء
rename-profile = تغيير اسم اللاعب
button-rename = غيّر الاسم
naming-field = الاسم
naming-refused = اختر اسمًا آخر: { $cause }.
save-profile = حفظ ملف اللاعب
statistics-title = الإحصاءات
delete-profile-title = حذف ملف هذا اللاعب؟
figure-played = مباريات
figure-wins = فوز
figure-losses = خسارة
figure-ties = تعادل
figure-streak = سلسلة الفوز
figure-best-streak = أفضل سلسلة
statistics-none-yet = أنهِ مباراة وستظهر هنا.
statistics-latest = آخر المباريات
statistics-records = أفضل نتائج الذاكرة
statistics-record =
    { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }: أعلى نتيجة { $score }، أقل حركات { $moves }
chart-win = فوز
chart-loss = خسارة
chart-tie = تعادل
chart-label = آخر المباريات، الأقدم أولًا: { $results }
statistics-counts = المباريات { $played }: فوز { $wins }، خسارة { $losses }، تعادل { $ties }
statistics-counts-brief = { $wins } ف  { $losses } خ  { $ties } ت
statistics-row-label = { $game } { $opponent }، { $counts }
result-board = اللوحة النهائية
result-no-mistakes = لا خطأ كان يمكن تجنبه.
result-mistakes =
    { $mistakes ->
        [zero] لا خطأ كان يمكن تجنبه.
        [one] خطأ واحد كان يمكن تجنبه.
        [two] خطآن كان يمكن تجنبهما.
        [few] { $mistakes } أخطاء كان يمكن تجنبها.
        [many] { $mistakes } خطأً كان يمكن تجنبها.
       *[other] { $mistakes } خطأ كان يمكن تجنبها.
    }
result-par =
    العدد المثالي { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }: ما تحتاج إليه ذاكرة لا تنسى.
result-line =
    { $game }: فوز بعد { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
result-full-board = امتلأت اللوحة بلا خط.
result-pairs = الأزواج: { $most } مقابل { $fewest }.
result-assisted = بمساعدة، فلا يُسجَّل رقم قياسي.
result-high-score = هذه أعلى نتيجة حتى الآن!
result-all-pairs = وُجدت كل الأزواج.
result-play-again = العب مجددًا
caption-main-menu = قائمة
credits-title = الحقوق
button-done = تم
option-theme = المظهر
option-reduce-motion = تقليل التحريك
option-mute = صامت
credits-program = بارلور { $version } برنامج حر بترخيص MIT. ليس فيه إعلانات ولا حسابات ولا تتبّع.
credits-pictures = صور البطاقات هي Twemoji، من Twitter,{ "\u00a0" }Inc.{ "\u200e" } ومساهمين آخرين، بترخيص CC{ "\u00a0" }BY{ "\u00a0" }4.0.
credits-typefaces = الخطوط هي Inter وLibertinus Serif وJetBrains Mono، بترخيص SIL Open Font License.
credits-licences = كل التراخيص مرفقة كاملة بهذه النسخة: انظر licenses.txt، أو شغّل parlor licenses.
button-start = ابدأ
option-players = اللاعبون
option-one-player = واحد
option-two-players = اثنان
option-series = العب جولات
button-undo-series-reset = استرجاع النتيجة
button-reset-series = تصفير نتيجة الجولات
seat-starts = { $side } (يبدأ)
seat-person = شخص
seat-level = مستوى { $side }
seat-profile-label = ملف اللاعب في المقعد { $seat }: { $name }
seat-profile = الملف: { $name }
program-name = بارلور
welcome-greeting = أهلًا بك! ماذا نلعب؟
welcome-play = العب { $game }
welcome-set-up = تجهيز { $game }
caption-continue = متابعة
seating-solo = لاعب واحد
seating-against = ضد { $level }
seating-people = شخصان
seating-computers = حاسوبان

## The lessons of Connect Four

lesson-5a8d9e5a = أربعة بالعرض
lesson-43ed015e = الخطوط الأولى
lesson-144eff34 = أربعة في خط تفوز. لديك ثلاثة أقراص متجاورة. أسقِط الرابع!
lesson-26a8f79a = انظر إلى الصف السفلي. أحد طرفي ثلاثيتك فارغ.
lesson-da529f3d = أربعة بالعرض. هذا فوز!
lesson-a3a25890 = يمكن أن يكون الخط في أي صف. ابحث عن أربعتك.
lesson-0adf8a8e = قرص خصمك يغلق هذا الطرف من ثلاثيتك. جرّب الطرف الآخر.
lesson-340fbbcc = ثلاثيتك في الصف الثاني من الأسفل. أي طرفيها فارغ؟
lesson-0f623989 = استقر قرصك فوق قرص خصمك وأكمل الأربعة.
lesson-07661932 = تسقط الأقراص إلى أدنى مكان ممكن. أي طرفي ثلاثيتك تستطيع الوصول إليه؟
lesson-7afc309a = كان هذا العمود فارغًا، فسقط قرصك إلى الأسفل.
lesson-31b64255 = ليتوقف قرصك في الصف الثاني، يحتاج إلى قرص آخر تحته.
lesson-24f743c9 = قرص خصمك حمل قرصك في المكان المناسب تمامًا.
lesson-dbb4944a = أربعة بالطول
lesson-4a66be48 = برج من أربعة أقراص يفوز أيضًا. أكمل برجك.
lesson-af48c3f4 = أسقِط قرصًا فوق أقراصك الثلاثة.
lesson-9f1361cf = أربعة، بعضها فوق بعض!
lesson-071b4df7 = ليس ضروريًا أن يبدأ برجك من الأسفل.
lesson-916a5f9d = ابحث عن العمود الذي في أعلاه ثلاثة من أقراصك.
lesson-e98cb131 = أربعة من أقراصك في خط، وتحتها قرص خصمك. هذا فوز أيضًا.
lesson-250909a5 = لديك برجان من ثلاثة أقراص. واحد منهما فقط ما زال يستطيع الفوز.
lesson-c738cb09 = قرص خصمك فوق هذه الثلاثة، فهو يقطع الخط.
lesson-1901af35 = ابحث عن برجك الذي لا شيء فوقه.
lesson-493d4afd = يجب أن تتلاصق الأربعة، دون أي قرص لخصمك بينها.
lesson-9530adb9 = أربعة في خط مائل
lesson-dcdcd0e2 = قد يميل الخط مثل السلّم، واسمه القطر. أضف الدرجة العليا.
lesson-3d7f5a5a = ابدأ من قرصك في العمود 2، واصعد نحو اليمين.
lesson-2f68dcd0 = أربع درجات تصنع قطرًا فائزًا.
lesson-4a0d59fa = قد يصعد السلّم في الاتجاه الآخر أيضًا. ابحث عن أربعتك.
lesson-3034a757 = ابدأ من قرصك في العمود 6، واصعد نحو اليسار.
lesson-e81d09a4 = من السهل أن تفوتك الأقطار، فانظر في الاتجاهين.
lesson-e1a53711 = لا تستطيع الوصول إلى أعلى سلّمك. هل ما زال بإمكانك الفوز؟
lesson-f1ae6d5d = سقط قرصك بعيدًا تحت الدرجة العليا. جرّب الطرف الآخر.
lesson-688a68ab = اتبع قطرك نزولًا حتى الصف السفلي.
lesson-2b82fbc8 = يمكن إكمال الخط من أي طرف من طرفيه.
lesson-918b6653 = املأ الفجوة
lesson-e4085046 = قد يأتي القرص الأخير في وسط الخط. ابحث عن الفجوة.
lesson-318b377e = هذه ثلاثة في خط فقط. صِل قرصيك بقرصك المنفرد.
lesson-a619b918 = ابحث عن الفراغ بين أقراصك في الصف السفلي.
lesson-1bb52145 = قرصان وقرص، ومع الفجوة بينها تصبح أربعة.
lesson-ece0ac40 = هذه الفجوة في مكان أعلى. املأها وفُز.
lesson-2d38073d = انظر إلى الصف الثاني من الأسفل.
lesson-d82db30b = ليس ضروريًا أن تتلاصق أقراصك قبل أن يسقط القرص الأخير.
lesson-6242dad0 = تنقص سلّمك درجة واحدة. أين هي؟
lesson-6d87304e = الفجوة في القطر صعبة الرؤية. ابحث عن مثلها في كل دور.
lesson-1ab492c4 = صُدّ خط خصمك
lesson-9840ee1c = يحتاج خصمك إلى قرص واحد فقط ليفوز. هذا اسمه تهديد. صُدّه!
lesson-2be3f05d = لخصمك ثلاثة أقراص في الصف السفلي. خذ الطرف الفارغ.
lesson-3fb5c7ba = صددته. قبل كل حركة اسأل نفسك: أين يمكن أن يفوز خصمي؟
lesson-cb5c8754 = تريد أن تبني خطك. لكن انظر إلى خط خصمك أولًا.
lesson-d894fa66 = صار لديك ثلاثة، لكن خصمك يكمل الأربعة قبلك.
lesson-e5ce2991 = لخصمك برج من ثلاثة أقراص. ضع عليه غطاء.
lesson-c11957b1 = قرص واحد فوق البرج يوقفه.
lesson-a430ba2f = هذا التهديد مختبئ. اعثر عليه وصُدّه.
lesson-af56175e = لخصمك قطر فيه فجوة. يبدأ من أسفل العمود 6.
lesson-5b13a869 = ملأت الفجوة قبل خصمك.
lesson-09aef1fa = الفوز قبل الصد
lesson-c8446dd2 = لكل منكما ثلاثة في خط. لكن الدور دورك!
lesson-278e86c9 = لا داعي للصد. يمكنك إكمال الأربعة أولًا.
lesson-113355a6 = أكمل برجك أنت.
lesson-b9f3efe4 = من يكمل الأربعة أولًا يفوز، فلا تهم ثلاثية خصمك.
lesson-b6b1056e = برج خصمك يبدو مخيفًا. هل يجب أن تصده؟
lesson-1828fc37 = هذا يصد خصمك، لكن كان بإمكانك الفوز الآن.
lesson-0755059f = انظر إلى أقراصك في الصف السفلي.
lesson-0a1bbaad = ابحث عن فوزك أولًا، ثم عن فوز خصمك.
lesson-f288f454 = خصمك على وشك الفوز. انظر جيدًا قبل أن تصد.
lesson-a59763a3 = هذا يوقف خطًا واحدًا، لكن كان أمامك فوز.
lesson-f0ea00bf = لديك قطر فيه فجوة. يبدأ من أسفل العمود 2.
lesson-aa45f271 = فُز إن استطعت. وإن لم تستطع فصُدّ.
lesson-3362c6cf = لا تساعده على الصعود
lesson-60956946 = حيل اللعب
lesson-b047174a = يحتاج خصمك إلى الخانة المميَّزة، لكنه لا يصل إليها بعد. العب حركة تبقيها بعيدة عنه.
lesson-7665bd6d = صار قرصك درجة لخصمك. سيلعب فوقه ويفوز.
lesson-c922022a = ابتعد عن عمود الخانة المميَّزة.
lesson-70eb7daf = جيد. لا تلعب مباشرة تحت خانة يفوز فيها خصمك.
lesson-bc0e992f = لخصمك ثلاثة أقراص في الصف الثاني من الأسفل. هناك عمودان في كل منهما فخ. العب في عمود آمن.
lesson-3cddb2a7 = هذا لا يصده. قرصك يسقط إلى الأسفل، فيفوز خصمك فوقه.
lesson-f235ab28 = ابتعد عن طرفي ثلاثية خصمك.
lesson-773ac05b = لن يصل خصمك إلى أي طرف حتى يلعب أحد تحته.
lesson-66bc2a4c = هناك حركة تخسر فورًا. اكتشفها، والعب في مكان آخر.
lesson-da1d621a = يلعب خصمك فوق قرصك ويملأ الفجوة في قطره.
lesson-28e58d39 = اتبع قطر خصمك صعودًا من العمود 5 إلى العمود 2. ابتعد عن عمود الفجوة.
lesson-03ec524f = كان الفخ في العمود 3. انظر دائمًا إلى الخانة التي فوق خانتك.
lesson-334e64f4 = الثلاثية المفتوحة
lesson-1d9ae635 = ضع ثلاثة أقراص في خط طرفاه فارغان. ثم فُز.
lesson-111a475c = هذا يترك فجوة، فيكفي صدّ واحد لإيقافك.
lesson-1ee1c572 = ضع قرصًا بجانب قرصيك مباشرة في الصف السفلي.
lesson-8c7dbd19 = هذه ثلاثية مفتوحة. لا يستطيع خصمك أن يصد إلا طرفًا واحدًا.
lesson-e901384f = قرصاك متباعدان. هل ما زلت تستطيع صنع ثلاثية مفتوحة؟
lesson-6adf8308 = الآن تحتاج إلى العمود 4، وصدّ واحد هناك يوقفك.
lesson-9585458c = صِل بين قرصيك.
lesson-d6364363 = بملء الفجوة صارت ثلاثة، وطرفاها فارغان.
lesson-be576dcb = الآن اصنع ثلاثية مفتوحة في الصف الثاني. يجب أن تستطيع الوصول إلى طرفيها.
lesson-44ac9ea7 = العمود 7 فارغ، فلا تصل إلى ذلك الطرف. صدّ واحد يوقف الخط.
lesson-074cf0ff = كل طرف من طرفي ثلاثيتك يحتاج إلى قرص تحته.
lesson-b8efff37 = كان تحت كل طرف قرص، فلم يكفِ صدّ واحد.
lesson-b77475aa = امنع الثلاثية المفتوحة
lesson-8b9b936b = لخصمك قرصان في الصف السفلي، وعلى جانبيهما فراغ. أوقفه الآن.
lesson-348a2184 = هذا بعيد جدًا. سيصنع خصمك ثلاثية مفتوحة من الجانب الآخر.
lesson-53338ff6 = ضع قرصك بجانب قرصي خصمك مباشرة.
lesson-dd183353 = بعد إغلاق أحد الطرفين، يكفي صدّ واحد لإيقاف هذا الخط.
lesson-6038a4f1 = بين قرصي خصمك فجوة. الخطر هو نفسه.
lesson-d04f3698 = هذا بعيد جدًا. سيملأ خصمك الفجوة، ويبقى الطرفان فارغين.
lesson-61b44182 = العب في الفجوة، أو بجانب أحد قرصي خصمك مباشرة في الصف السفلي.
lesson-2c341665 = امنع الثلاثية المفتوحة وهي ما زالت قرصين.
lesson-7ab30798 = الصف السفلي آمن. هل الصف الذي فوقه آمن أيضًا؟
lesson-474107e0 = انظر إلى قرصي خصمك في الصف الثاني من الأسفل. العب بجانبهما مباشرة.
lesson-16a7eb8c = كان خصمك يريد العمود 4، ليصنع ثلاثية مفتوحة في الصف الثاني.
lesson-8ed4a55a = تهديدان معًا
lesson-e41e1f89 = قرص واحد قد يصنع تهديدين. هذا اسمه شوكة. اعثر عليها، ثم فُز.
lesson-3ed9eaa2 = ابحث عن الخانة التي تعطيك ثلاثة بالطول وثلاثة بالعرض.
lesson-ba005ee3 = تهديد بالطول وتهديد بالعرض. لم يستطع خصمك أن يصد إلا واحدًا.
lesson-ba21f806 = اصنع شوكة من صف وقطر.
lesson-c375b34f = هذا قد يفوز أيضًا، لكنه أبطأ. انظر إلى الصف السفلي.
lesson-0f47b8cb = اصنع ثلاثية في الصف السفلي. القرص نفسه يبدأ قطرًا.
lesson-74d9f2ef = هدّدت بالفوز في العمود 1 وفي العمود 4.
lesson-bb3b89df = هذه المرة، ابحث عن الخانة التي يتقاطع فيها قطران لك.
lesson-2b31707b = انظر إلى قرصيك في العمود 4. كل منهما على قطر يمر بالخانة نفسها.
lesson-9b1af262 = قطران وتهديدان، وصدّ واحد فقط.
lesson-22d3048f = الآن خصمك يخطط لشوكة. أفسدها عليه.
lesson-f12213e3 = يريد خصمك العمود 5، من أجل برج وقطر. خذ خانة يحتاج إليها.
lesson-d159fe10 = كانت شوكة خصمك تحتاج إلى برج وقطر معًا. أفسدتها في الوقت المناسب.
lesson-53f777c7 = تهديدان متراكبان
lesson-8508cd03 = اصنع تهديدين، أحدهما فوق الآخر مباشرة. ثم فُز.
lesson-5af1de35 = اصنع ثلاثية في الصف الثاني من الأسفل. القرص نفسه ينضم إلى قطرك.
lesson-af388836 = القرص الذي صدّك به خصمك كان درجتك إلى الخانة التي فوقه.
lesson-1e3d0943 = أجبر خصمك على الصد في العمود 5، وفُز فوق قرصه.
lesson-84a54c45 = اترك العمود 5 فارغًا الآن. أنت تريد أن يلعب خصمك فيه أولًا.
lesson-170d82b7 = اصنع في الصف السفلي تهديدًا فيه فجوة.
lesson-4692afa2 = اضطر خصمك إلى ملء الفجوة، فاستطعت إكمال قطرك.
lesson-379f7744 = قطرك يحتاج إلى خانة عالية في العمود 5. اجعل خصمك يساعدك على الصعود.
lesson-6bd383dc = هذا قد يفوز أيضًا، لكنه أبطأ. استعمل برجك.
lesson-3353d625 = ابنِ برجك في العمود 5، ليضطر خصمك إلى صدّه.
lesson-9eecb4bf = الغطاء فوق برجك كان درجة توصلك إلى قطرك.
lesson-8e3af552 = بقيت لخصمك حركة واحدة ليصنع تهديدين متراكبين في العمود 2. أوقفه.
lesson-eb7cfe32 = قرص في العمود 1 سيفيد خصمك في صفه السفلي وفي قطره. اسبقه إلى هناك.
lesson-a527bbd8 = كانت خطة خصمك تحتاج إلى أسفل خانة في العمودين 1 و2. والآن إحداهما لك.
lesson-eec88e11 = الشكل 7
lesson-dafb4a28 = ارسم الشكل 7 بأقراصك: ثلاثة بالعرض في الأعلى، وخط مائل ينزل نحو اليسار.
lesson-641213d6 = رأس الشكل 7 في الصف الثالث من الأسفل. ينقصه قرص واحد.
lesson-0222c9a2 = خطّا الشكل 7 يشيران إلى العمود نفسه. وهذا يصنع تهديدين متراكبين.
lesson-4d8aab18 = الشكل 7 المعكوس ينجح أيضًا. اصنعه، ثم العب في العمود الذي يشير إليه.
lesson-e8c22a48 = ضع ثلاثة بالعرض في الصف الثالث من الأسفل. ثم العب في العمود 2.
lesson-a39ecb1a = استطاع خصمك صد الصف، لكن القطر كان ينتظر فوقه مباشرة.
lesson-0e917ddc = اصنع الشكل 7. ثم املأ العمود الذي بجانبه حتى تفوز.
lesson-27d70b19 = هذا قد يفوز أيضًا، لكن الشكل 7 أسرع.
lesson-0a0558aa = أكمل رأس الشكل 7 في العمود 5. ثم واصل اللعب في العمود 6.
lesson-69c317fb = حتى العمود الفارغ يمتلئ. كان تهديداك المتراكبان ينتظران فقط.
lesson-da93866b = كاد خصمك يكمل الشكل 7. خذ الخانة التي يحتاج إليها.
lesson-65f1d7bb = هذا يساعد خصمك على الصعود. سيكمل الشكل 7 ويفوز أسرع.
lesson-e7e08bbd = رأس الشكل 7 عند خصمك في الصف الثالث من الأسفل. أي خانة تنقصه؟
lesson-8ca7ea79 = كانت هذه الخانة في صف خصمك وفي قطره معًا.
lesson-aa82a336 = أجبره على الصد
lesson-b8dcec43 = التهديد يجبر خصمك على الصد، فتختار أنت من جديد. اصنع تهديدًا، ثم شوكة.
lesson-698b19d8 = هذا قد يفوز أيضًا، لكنه أبطأ. ابدأ من الوسط.
lesson-922dde12 = اصنع ثلاثية في الصف الثاني من الأسفل. بعد أن يصد خصمك، ابنِ على ذلك القرص.
lesson-588ddcfa = انشغل خصمك بالصد، فلم يستطع منع شوكتك.
lesson-743c4a3f = اصنع تهديدًا لتستعد. ثم اصنع تهديدين متراكبين في العمود 1.
lesson-0cb307eb = ابدأ ببرج من ثلاثة أقراص. قرصه الأعلى يقع على قطر أيضًا.
lesson-51219d26 = صدّ خصمك برجك، لكن قرصك الأعلى فيه أفادك في قطرك.
lesson-90cfc730 = اصنع تهديدًا في كل حركة، ولا تدع خصمك يرتاح.
lesson-5cfb9395 = ابدأ بثلاثية في الصف الثاني من الأسفل. ثم انظر إلى العمود 6.
lesson-9d66693b = أجبرته على الصد مرتين، ثم جاءت الشوكة. لم تكن لخصمك أي حركة حرة.
lesson-e7dba6f1 = يخطط خصمك لبرج في العمود 5، ثم لتهديدين متراكبين في العمود 7. تصرّف الآن.
lesson-24e4ba20 = خذ خانة تحتاج إليها خطة خصمك. انظر إلى يمين الوسط.
lesson-7e7cf209 = أوقف التهديدات المتتالية قبل أن تبدأ.
lesson-b5f2b48d = حافظ على تهديدك
lesson-940e9e1d = الخانة المميَّزة تعطيك الفوز. العب حركة تحافظ على هذا التهديد.
lesson-e87fb10d = الآن يستطيع خصمك أن يلعب فوق قرصك ويصد. ضاع تهديدك.
lesson-b243d4ff = لا تلعب في العمود 2.
lesson-b94c7918 = انتظر، ودع خصمك يكون هو من يلعب تحت تهديدك.
lesson-ed3ecbc1 = قطرك يحتاج إلى الخانة المميَّزة. لا تستعجل. حافظ على تهديدك.
lesson-fff03cd6 = بنيت درجة إلى خانتك، لكن الدور لخصمك. يستطيع أن يأخذها.
lesson-0ca9198e = لا تلعب في العمود 3.
lesson-c1cbb99e = ما دام تهديدك ينتظر، لا يستطيع خصمك اللعب في العمود 3 دون أن يخسر.
lesson-d86ad795 = لا خانة مميَّزة هذه المرة. اعثر على تهديدك، ولا تفسده.
lesson-f2548f0d = كان قطرك يحتاج إلى الخانة التي فوق هذه. الآن يستطيع خصمك صدّه.
lesson-46879c46 = اتبع قطرك نزولًا من العمود 3 إلى العمود 6.
lesson-be79b351 = تهديدك في العمود 5. اترك هذا العمود لخصمك.
lesson-bff5a9a0 = دافع بتهديد
lesson-f813d51e = خصمك يخطط لشوكة. ابحث عن حركة تمنعها وتصنع تهديدًا أيضًا.
lesson-c90ff50d = هذا يوقف قطر خصمك، لكن ما زالت لديه تهديدات متتالية يفوز بها.
lesson-75e03fa5 = خذ الخانة التي فوق قرصي خصمك في العمود الأوسط.
lesson-00787551 = منعت شوكة خصمك، وعليه الآن أن يصد صفك.
lesson-8c19be1e = لدى خصمك أكثر من شوكة جاهزة. الصد الهادئ بطيء جدًا. أجبره على أن يصدك!
lesson-99751d4d = هذا يمنع شوكة واحدة، لكن خصمك يلعب غيرها.
lesson-89c3e6d4 = ابنِ برجًا من ثلاثة أقراص.
lesson-a0665843 = هذا يفسد صف خصمك. عليه أن يصد برجك، وبعدها تستطيع منع الشوكة التالية.
lesson-4bb20760 = يستطيع خصمك صنع شوكة في العمود 3 أو في العمود 5. كيف تجد وقتًا لمنع الاثنتين؟
lesson-5fce1cd7 = هذا يمنع شوكة واحدة، لكن خصمك يلعب الأخرى.
lesson-4e025726 = ابحث عن حركة يضطر خصمك إلى الرد عليها فورًا.
lesson-6a424ddc = قرصك يفسد شوكة. وبعد أن يصد خصمك برجك، يبقى لك وقت للأخرى.
lesson-a3473f7f = سيطر على المركز
lesson-bf125944 = التخطيط
lesson-de0d191a = هناك عمود يمر به كل خط رباعي بالعرض وكل قطر رباعي. العب فيه.
lesson-d8dfd056 = القرص عند الحافة يقع على خطوط قليلة جدًا.
lesson-cf5e4d22 = خذ العمود الأوسط.
lesson-11044105 = كل قرص في المركز يفيد خطوطك ويعترض خطوط خصمك.
lesson-3530a607 = أخذ خصمك أسفل المركز. الخانة التي فوقه تقع على خطوط أكثر.
lesson-53249a2d = اقتربت، لكن هذا تعادل فقط. المركز أهم.
lesson-0cf937e8 = العب فوق قرص خصمك في العمود الأوسط.
lesson-c508ca38 = الخانة السفلى في المركز تقع على 7 خطوط رباعية. وخانتك على 10.
lesson-89ac3be6 = لا تهديد لأحد بعد. خذ الخانة المتاحة التي تقع على أكبر عدد من الخطوط.
lesson-99645326 = اصعد في العمود الأوسط.
lesson-4b9bd0d6 = هذه الخانة تقع على 13 خطًا رباعيًا. لا توجد خانة تقع على أكثر.
lesson-f43d0c07 = نفاد الحركات الآمنة
lesson-c5b13663 = لا يجوز لأحد أن يترك دوره. خذ آخر خانة آمنة، وانظر ماذا سيضطر خصمك أن يفعل.
lesson-c28c5e9e = هذا يسمح لخصمك بصد خانتك المميَّزة. دعه هو يلعب تحتها.
lesson-009ac8ad = العب بعيدًا عن تهديدك.
lesson-cab5290c = اضطر خصمك إلى اللعب، وحركته الوحيدة كانت خاسرة. هذا اسمه «زوغزوانغ».
lesson-dc909c9a = املأ الخانات الآمنة، حتى يضطر خصمك إلى اللعب تحت تهديدك.
lesson-1d869f1e = الآن يستطيع خصمك صد خانتك المميَّزة. اترك هذا العمود له.
lesson-c4c32564 = لا تلعب في العمود 1.
lesson-cba069de = كانت هناك ثلاث خانات آمنة: لك، ثم له، ثم لك. وبعدها نفدت.
lesson-2a6fd63a = لكل منكما تهديد. عُدّ الخانات الفارغة. من تنفد حركاته الآمنة أولًا؟
lesson-fa45a972 = هذا يضيّع تهديدك. عُدّ خانات العمود 7 مجددًا: لك، ثم له، ثم لك.
lesson-26a5b1d0 = في العمود 7 ثلاث خانات فارغة، والأخيرة ستكون لك.
lesson-e6e5d147 = أخذت الخانة العليا التي يحتاج إليها خصمك، فنفدت حركاته.
lesson-31059567 = التهديدات الفردية
lesson-c4e51f70 = عُدّ من الأسفل: الصفوف 1 و3 و5 فردية. أنت بدأت، وتهديدك فردي. انتظره.
lesson-4897aa69 = الآن يستطيع خصمك صدّه. املأ العمود الآخر أولًا.
lesson-29907437 = املأ العمود 1، واترك العمود 7 لخصمك.
lesson-01640168 = عندما تمتلئ بقية الأعمدة، يأخذ اللاعب الأول الصفوف الفردية في العمود الباقي.
lesson-72fd697b = أنت بدأت، لذا تريد تهديدًا في صف فردي. اصنعه في الصف الثالث من الأسفل.
lesson-5475ee26 = هذا التهديد في الصف الثاني، وهو صف زوجي. تحتاج إلى تهديد فردي.
lesson-e06cdf90 = لديك قرصان متجاوران في الصف الثالث من الأسفل. أضف قرصًا آخر، واترك فجوة.
lesson-571245bf = تهديدك الفردي في العمود 2 يستطيع الانتظار حتى تنفد حركات خصمك.
lesson-ff08daa9 = أنت بدأت. ثلاث حركات تصنع تهديدًا، لكن تهديدًا واحدًا فقط فردي. اعثر عليه.
lesson-314798c7 = هذا التهديد في الصف الرابع، وهو صف زوجي. ابحث عن تهديد فردي.
lesson-fed7ee6b = هذا التهديد في الصف الثاني، وهو صف زوجي. ابحث عن تهديد فردي.
lesson-27d370b8 = ابحث عن قطر يحتاج إلى الصف الثالث من العمود 3.
lesson-c6ff7662 = تهديد فردي في العمود 3. إذا لعبت بحذر فستفوز به في النهاية.
lesson-f9074abb = هذه المرة بدأ خصمك. امنعه من صنع تهديد فردي.
lesson-41e813e8 = انظر إلى قطر خصمك الذي يبدأ من الزاوية السفلى اليسرى. خذ خانة عليه.
lesson-0f2474cf = كان هذا القطر سيعطي خصمك تهديدًا في الصف الثالث.
lesson-cef2e0b8 = التهديدات الزوجية
lesson-c1af1cd3 = عُدّ من الأسفل: الصفوف 2 و4 و6 زوجية. أنت اللاعب الثاني، وتهديدك زوجي. انتظره.
lesson-94103191 = عندما تمتلئ بقية الأعمدة، يأخذ اللاعب الثاني الصفوف الزوجية في العمود الباقي.
lesson-b3e6aec4 = أنت اللاعب الثاني، لذا تريد تهديدًا في صف زوجي. اصنعه.
lesson-f121397d = هذا التهديد في الصف الثالث، وهو صف فردي. تحتاج إلى تهديد زوجي.
lesson-6ec7a11d = ضع ثلاثة بالعرض في الصف الثاني من الأسفل.
lesson-7cbc5967 = تهديدك الزوجي في العمود 7 يمنع خصمك من بدء اللعب في هذا العمود.
lesson-a629dd75 = أنت اللاعب الثاني. قطران يمكن أن يصنعا تهديدًا. اختر التهديد الزوجي.
lesson-c0f85f2d = هذا التهديد في الصف الخامس، وهو صف فردي. يستطيع خصمك أن يتعادل.
lesson-9914933b = ابحث عن القطر الذي ينتهي في الصف الرابع من العمود 1.
lesson-feec7459 = الصف الرابع زوجي. إذا لعبت بحذر فستفوز بهذا التهديد في النهاية.
lesson-b1eccf20 = هذه المرة خصمك هو اللاعب الثاني. امنعه من صنع تهديد زوجي.
lesson-e6af8986 = انظر إلى قطر خصمك الذي يصعد من أسفل العمود 5 نحو اليسار.
lesson-d6d751a4 = كان هذا القطر سيعطي خصمك تهديدًا في الصف الرابع.
lesson-ac98d4ab = اتبع خصمك صعودًا
lesson-2bec454c = أنت اللاعب الثاني. كلما أسقط خصمك قرصًا، أسقِط قرصك فوقه مباشرة.
lesson-e238626f = هكذا تأخذ خانة فردية، وتسمح لخصمك بصد خانتك الزوجية.
lesson-1e70b0bf = لعب خصمك الآن في العمود 7. اتبعه.
lesson-9f54dda8 = باتباع خصمك أخذت الصفوف الزوجية، وكان تهديدك في أحدها.
lesson-1493d403 = تهديدك في صف زوجي. احتفظ بالصفوف الزوجية لنفسك.
lesson-fd0c8a9f = الآن يستطيع خصمك صد خانتك المميَّزة.
lesson-0d0f45c8 = لعب خصمك الآن في العمود 6. اتبعه.
lesson-bf72af2a = عاد عدد الخانات الفارغة زوجيًا في كل عمود. واصل اتباع خصمك وستفوز.
lesson-09ba0ee0 = يمكنك أن تتبع خصمك طويلًا. أي حركة تحفظ لك كل الخانات الزوجية الباقية؟
lesson-7334d6d3 = ابحث عن العمود الوحيد الذي فيه عدد فردي من الأقراص.
lesson-9e106098 = اتبع كل حركة من الآن، وسيفوز قطرك في الصف الرابع من العمود 5.
lesson-360f9e63 = هدّد تحت تهديده
lesson-f6af53a0 = لكل منكما تهديد في العمود 1. تهديدك تحت تهديده، فهو يأتي أولًا. انتظره.
lesson-89e67b0f = سيصد خصمك تهديدك، وستضطر إلى صد تهديده. الأفضل أن تنتظر.
lesson-084a49f2 = املأ خانات الأعمدة الأخرى.
lesson-036ff7b5 = انتهت المباراة قبل أن يصل أحد إلى تهديد خصمك.
lesson-b6e8dc49 = لخصمك تهديد في العمود 2. اصنع تهديدك تحته مباشرة.
lesson-5439b495 = هذا يصنع تهديدًا في عمود آخر، ونتيجته تعادل فقط.
lesson-e02a7034 = ضع ثلاثة أقراص في الصف الثاني من الأسفل، واترك فجوة في العمود 2.
lesson-2393e525 = خانتك تأتي أولًا، فلن يضرك تهديد خصمك فوقها وأنت تنتظر.
lesson-5c8d100e = لخصمك تهديد في الصف الرابع. أنت بدأت. اصنع تحته تهديدًا فرديًا.
lesson-df89b534 = هذا التهديد تحت تهديد خصمك، لكنه زوجي. تحتاج إلى الصف الثالث.
lesson-27d7ede6 = ابحث عن قطر يحتاج إلى الصف الثالث من العمود 5.
lesson-5d102d50 = تهديدك فردي، وهو تحت تهديد خصمك. الآن يمكنك الانتظار.
lesson-91a4db88 = الحركات الأولى
lesson-e1c3738c = الافتتاحيات
lesson-ef3bbb95 = مع اللعب المثالي، حركة أولى واحدة فقط تفوز. أيها تختار؟
lesson-e5c7ec1f = اقتربت! مع اللعب المثالي، هذا تعادل فقط.
lesson-7c215c13 = هذا بعيد جدًا عن المركز. مع اللعب المثالي يفوز خصمك.
lesson-2384f46a = ابدأ في العمود الذي يقع على أكبر عدد من الخطوط.
lesson-52598382 = المركز فوز، وما بجانبه تعادل، والباقي خسارة. هذا إن لم يخطئ أحد!
lesson-2f70139e = الآن بدأ خصمك في المركز. ابحث عن الرد الذي يصمد أطول وقت.
lesson-2fa7f33b = لا تدع خصمك يأخذ خانة المركز التالية أيضًا.
lesson-10121929 = اللاعب المثالي سيفوز رغم ذلك، لكن بآخر قرص لديه فقط.
lesson-d7182f87 = لعب خصمك فوق قرصك الأول. حركة واحدة فقط تحافظ على فوزك.
lesson-976b2b98 = قرصان متجاوران يبدوان فكرة جيدة، لكن خصمك يصدهما ويصبح وضعه أفضل.
lesson-00ea1983 = ابقَ في المركز.
lesson-0d1f16d2 = لك الصفان الأول والثالث في المركز. الصفوف الفردية تناسب اللاعب الأول.
lesson-a9702bbb = بدايات خارج المركز
lesson-bb03cebe = بدأ خصمك عند الحافة. الآن يمكنك أن تكون الفائز. اختر ردًا قويًا.
lesson-c6cdafc1 = مفاجأة! هذه الحركة تخسر أمام اللعب المثالي. المركز هو الأسهل تذكّرًا.
lesson-ba2c2c73 = ترك خصمك أفضل عمود فارغًا.
lesson-1e281af1 = الأعمدة 2 و3 و4 و6 كلها تفوز مع اللعب المثالي. يكفي أن تتذكر المركز.
lesson-1e905610 = بدأ خصمك في العمود 2. المركز هنا يؤدي إلى التعادل فقط. هل تجد الفوز؟
lesson-1b290b5c = اللعب فوق قرص خصمك يؤدي إلى التعادل فقط. جرّب بجانبه.
lesson-50b1aa2a = عادة جيدة، لكن نتيجتها هنا تعادل فقط. اقترب أكثر من قرص خصمك.
lesson-fe889201 = العب بجانب قرص خصمك مباشرة، من الجهة الأوسع.
lesson-63f74803 = الآن لن يدخل قرص خصمك الأول أبدًا في أربعة بالعرض.
lesson-dd6ef963 = بدأ خصمك بجانب المركز. مع اللعب المثالي تكون النتيجة تعادلًا. حافظ عليه.
lesson-c2856067 = هذه هي الجهة الضيقة. هكذا تترك الوسط لخصمك.
lesson-c61d362e = ابقَ قريبًا من وسط اللوحة.
lesson-30b8314a = الأعمدة 3 و4 و5 و6 كلها تحافظ على التعادل. إذا احترت فخذ المركز.
lesson-a1d99b2f = كومة المركز
lesson-ee2a18b5 = كثيرًا ما يكوّم اللاعبون الأقوياء أقراصهم في المركز. أنت اللاعب الثاني. قاوم بأفضل ما لديك.
lesson-3926c21b = خانة المركز التالية تقع على 13 خطًا. لا تتركها لخصمك.
lesson-c8ab49ed = ما زال خصمك متقدمًا، لكن هذا يؤخر فوزه قدر الإمكان.
lesson-08b372d6 = الآن أنت بدأت. الكومة تزداد ارتفاعًا. هل حان وقت تركها؟
lesson-eaed2397 = ليس بعد. هذا يضيّع فوزك. بقيت في المركز خانة مهمة.
lesson-30a9bc3c = خذ الصف الخامس. إنه فردي، وأنت بدأت.
lesson-a660d2b8 = لك الصفوف 1 و3 و5 في المركز. أي حركة أخرى كانت ستخسر أمام اللعب المثالي.
lesson-f018d00e = ملأ خصمك المركز. أين تبني الآن؟
lesson-5a8f6df4 = هذا تعادل فقط. ابقَ أقرب إلى أقراصك.
lesson-4fd70ee2 = العب بجانب قرصك السفلي مباشرة.
lesson-46cbd630 = أنت تهدد بثلاثية مفتوحة، فعلى خصمك أن يرد. ما زلت في طريقك إلى الفوز.
lesson-854a6bf0 = بعد قرصك في المركز
lesson-c1a8e711 = أخذت المركز، وذهب خصمك إلى الحافة. حافظ على فوزك.
lesson-c343b46f = هذا تعادل فقط. لا داعي لأن تتبع خصمك إلى الحافة.
lesson-6bb229c5 = ابنِ في الوسط، أو في الجهة البعيدة عن قرص خصمك.
lesson-12a516fc = خمسة أعمدة تفوز هنا. والمركز أسرعها.
lesson-3d95e1ad = لعب خصمك بجانبك مباشرة. هذه المرة يؤدي المركز إلى التعادل فقط. ابحث عن مكان واسع.
lesson-011718dd = اللعب فوق أحد القرصين يؤدي إلى التعادل فقط. توسّع نحو اليمين.
lesson-9fec22cc = هذا قريب جدًا، ويخسر أمام اللعب المثالي. اترك فجوة.
lesson-65386950 = العب في الجهة البعيدة عن قرص خصمك، واترك فجوة.
lesson-c4da8546 = العمودان 6 و7 يفوزان مع اللعب المثالي. لديك مكان لأربعة في هذه الجهة.
lesson-2b48c683 = ترك خصمك فجوة. حركتان تحافظان على فوزك. إحداهما مثل الخطوة السابقة.
lesson-ce0692eb = هذا تعادل فقط. جرّب أبعد قليلًا عن المركز.
lesson-a630bc94 = العب فوق قرص خصمك، أو في المكان المقابل له من الجهة الأخرى.
lesson-26cea3bd = قاعدة سهلة: إذا رد خصمك في العمود 1 أو 2 أو 3، فالعمود 6 يحافظ على فوزك.

## The lessons of Memory

lesson-28005e6a = اعثر على توأمها
lesson-c21cf202 = تذكّر
lesson-14bef09b = راقب البطاقات وهي تنقلب. رأيت مثل البطاقة الأخيرة من قبل. أين توأمها؟
lesson-87650ecf = رأيت هذه البطاقة، لكنها كانت مختلفة.
lesson-7241de9a = تذكّر أول بطاقة انقلبت.
lesson-39958363 = وجدت زوجًا! حتى المحاولة الخاطئة تفيدك، إذا تذكرت ما رأيت.
lesson-aaa7a10a = البطاقات أكثر الآن. قل لنفسك اسم كل بطاقة تنقلب. ثم أكمل الزوج.
lesson-a63203bf = اقتربت! توأمها بجانب هذه البطاقة مباشرة.
lesson-46982fdc = توأمها ثالث بطاقة انقلبت.
lesson-fe47508e = قول اسم البطاقة ومكانها يساعدك على تذكّرها.
lesson-bf2d371f = هذه البطاقات تنقلب في كل أنحاء اللوحة. راقب مكان كل واحدة، ثم أكمل الزوج.
lesson-e0b4784c = توأمها أول بطاقة انقلبت، في الصف العلوي.
lesson-164d4816 = الزوايا والحواف تساعدك على تذكّر الأماكن. كانت هذه البطاقة بجانب زاوية.
lesson-c8cc1c7f = اقلب بطاقة جديدة
lesson-5c1636c8 = أحسِن الاختيار
lesson-095ce5f9 = هاتان البطاقتان مختلفتان. الآن اقلب بطاقة لم ترها.
lesson-f60c70e3 = رأيت هذه من قبل، فلن تخبرك بشيء جديد. جرّب غيرها.
lesson-ed05401f = عندما لا تعرف أي زوج، فالبطاقة الجديدة هي الأكثر فائدة.
lesson-10bb233a = لم ترَ توأم هذه البطاقة بعد. اقلب بطاقة قد تكون توأمها.
lesson-8907a9fe = رأيت هذه البطاقة، وهي لا تطابقها. جرّب الصف السفلي.
lesson-a747ea23 = التوأم لا يمكن أن يكون إلا بطاقة جديدة. وحتى إن لم تجده، فستعرف شيئًا جديدًا.
lesson-058100aa = تذكّر أي البطاقات انقلبت. ثم اختر واحدة لم تنقلب.
lesson-c32eb5ad = هذه البطاقة انقلبت من قبل. في كل صف بطاقتان ما زالتا جديدتين.
lesson-5feac339 = قلب البطاقات الجديدة بالترتيب، صفًا بعد صف، يسهّل عليك التذكر.
lesson-315539a6 = زوج تعرفه
lesson-79ec8398 = راقب محاولتين خاطئتين. بين البطاقات الأربع اثنتان متطابقتان. اقلبهما.
lesson-ecb2f3c7 = لم ترَ توأم هذه البطاقة بعد. هناك زوج تعرفه.
lesson-7b99b2aa = البطاقة الأولى والبطاقة الأخيرة كانتا متطابقتين.
lesson-5c048907 = بعد كل محاولة خاطئة اسأل نفسك: هل رأيت مثل إحدى هاتين البطاقتين من قبل؟
lesson-0d552691 = لا داعي للتخمين. سترى بطاقتين متطابقتين. اقلبهما.
lesson-86796850 = البطاقة الثانية والبطاقة الأخيرة كانتا متطابقتين.
lesson-0a73ba9d = خذ الزوج قبل أن تنساه.
lesson-8c2fe34a = لوحة أكبر، والحيلة نفسها. اكتشف الزوج بين المحاولات الخاطئة، وخذه.
lesson-89bb64c2 = إحدى البطاقتين في الصف الأوسط، وتوأمها في الصف السفلي.
lesson-6a5e900c = زوج مضمون بلا تخمين. والأزواج المتتالية دون خطأ تعطي نقاطًا أكثر أيضًا.

## The lessons of Numerical

lesson-84b653d2 = كوّن خمسة عشر
lesson-ee333ca8 = أكمل خطًا من ثلاثة أرقام مجموعها 15. يمكنك الاستفادة من أرقام خصمك أيضًا.
lesson-704693ac = الخانة صحيحة! مجموع 5 و4 هو 9. كم تحتاج لتصل إلى 15؟
lesson-3d023758 = انظر إلى الصف العلوي. ماذا تضيف إلى 5 و4 لتصل إلى 15؟
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. من يكمل الخط يفوز.
lesson-ec823f2e = الآن معك الأرقام الفردية. ابحث عن خط تستطيع أن تجعل مجموعه 15.
lesson-14916729 = الخانة صحيحة! مجموع 3 و7 هو 10. كم تحتاج لتصل إلى 15؟
lesson-7f205f0c = انظر إلى العمود الأيمن.
lesson-506ed68f = 3 + 5 + 7 = 15. اجمع الرقمين، ثم انظر كم ينقص.
lesson-f05ef6c8 = مجموع 9 و6 هو 15 بالفعل، لكن الخط يحتاج إلى ثلاثة أرقام. هل تستطيع الفوز؟
lesson-ac06e73b = الخانة صحيحة، لكن المجموع أكثر من 15. أي رقم لا يضيف شيئًا؟
lesson-4830496e = أكمل القطر الذي فيه 9 و6.
lesson-d6273d37 = 9 + 6 + 0 = 15. الصفر رقم أيضًا.
lesson-e09d7ba7 = صُدّ بحذر
lesson-32a781ff = الرقمان 3 و4 ينقصهما 8، وهو مع خصمك. هذا تهديد. صُدّه!
lesson-68c1f0e0 = املأ آخر خانة في القطر الذي فيه 3 و4.
lesson-0f20e3a9 = امتلأ هذا الخط ومجموعه ليس 15، فلن يفوز به أحد.
lesson-0e487b3a = يستطيع خصمك الفوز بوضع 0 في المركز. صُدّه، لكن اختر رقمك بحذر.
lesson-54052a53 = الخانة صحيحة، لكن 4 و5 ينقصهما 6، وهو مع خصمك.
lesson-64f7da6b = الخانة صحيحة، لكن 4 و9 ينقصهما 2، وهو مع خصمك.
lesson-56052d54 = العب في المركز. احسب مجموع رقمك مع الرقم 4 الذي فوقه.
lesson-22683380 = الرقمان 4 و1 ينقصهما 10، ولا يوجد في اللعبة رقم كهذا.
lesson-0cf2fa75 = بقي مع خصمك 3 و5. اعثر على تهديده، وصُدّه بأمان.
lesson-7a1fef2d = الخانة صحيحة، لكن 6 و4 ينقصهما 5، وهو مع خصمك.
lesson-b3441581 = الخانة صحيحة، لكن 8 و4 ينقصهما 3، وهو مع خصمك.
lesson-719fd56c = في الصف الأوسط، الرقمان 1 و9 ينقصهما 5. صُدّ هناك.
lesson-bce4972c = رقمك 0 يصد الصف، وهو أصغر من أن يفيد خصمك في العمود الأيمن.
lesson-f85e0f56 = راقب أرقام خصمك
lesson-44d67461 = بقي مع خصمك 6 و8. العب حركة لا تساعده على تكوين 15.
lesson-0ed6dbf5 = في الصف العلوي، الرقمان 5 و2 ينقصهما 8. وهو مع خصمك!
lesson-30efaa52 = اجمع أرقام كل خط يدخل فيه رقمك. هل يصبح 15 بإضافة 6 أو 8؟
lesson-4fb3de2a = قبل أن تلعب، انظر إلى الأرقام الباقية مع خصمك.
lesson-ec90cd4a = كل خانة فارغة على خط مع الرقم 6. بقي مع خصمك 1 و3 و5. اختر رقمًا آمنًا.
lesson-4fa0eee4 = الرقمان 4 و6 ينقصهما 5، وهو مع خصمك.
lesson-7197f694 = الرقمان 8 و6 ينقصهما 1، وهو مع خصمك.
lesson-baf631fe = اجمع رقمك مع 6. هل يستطيع خصمك أن يكمل المجموع إلى 15؟
lesson-bd8accdc = هذا الخط ينقصه 7 أو 9، وكلاهما مستعمل. الرقم المستعمل لا يضرك.
lesson-b715dec0 = بقي مع خصمك 0 و2 و4. خانة واحدة فقط آمنة لك. اعثر عليها.
lesson-50bbd684 = هذا يبدأ خطًا مع الرقم 6، ويستطيع خصمك إكماله. ابحث عن خانة تملأ خطًا.
lesson-9fb7935b = هذا يملأ القطر، فلا يستطيع خصمك استعمال الرقم 6 مع رقمك.
lesson-ebee578c = جهّز خطين تستطيع إكمالهما. هذا اسمه شوكة. ثم فُز.
lesson-b44f6150 = الخانة صحيحة! ابحث عن رقم يناسب 1 ويناسب 3 أيضًا.
lesson-d498b25a = ابحث عن الزاوية التي على خط مع 1 وعلى خط مع 3، وليست على خط مع 8.
lesson-9529f94f = الرقمان 1 و5 احتاجا إلى رقمك 9. والرقمان 3 و5 إلى رقمك 7. لم يستطع خصمك أن يصد إلا خطًا واحدًا.
lesson-e4b4f212 = اصنع شوكة. احتفظ بالأرقام التي تحتاج إليها لإكمال الخطين.
lesson-1458f2cc = الخانة صحيحة! ابحث عن رقم يناسب 1 ويناسب 7 أيضًا.
lesson-74b05b19 = ابحث عن خانة الحافة التي على خط مع 1 وعلى خط مع 7.
lesson-21251cf3 = الرقمان 1 و5 احتاجا إلى رقمك 9. والرقمان 7 و5 إلى رقمك 3.
lesson-41d9c7bb = الآن معك الأرقام الزوجية. استفد من رقمي خصمك 7 و9 لتصنع شوكة.
lesson-497ccab6 = الخانة صحيحة! ابحث عن رقم يناسب 7 و9، ويكون آمنًا بجانب 4.
lesson-5e8e7347 = المركز على خط مع 7 وعلى خط مع 9. جرّب رقمًا صغيرًا جدًا.
lesson-5e791e5b = الرقمان 7 و0 احتاجا إلى رقمك 8. والرقمان 9 و0 إلى رقمك 6.
lesson-6bfb8169 = بقي مع خصمك 0 و4 و8، وهو يخطط لشوكة. خذ الخانة التي يحتاج إليها.
lesson-bc0fef83 = أي خانة فارغة على خط مع 7 وعلى خط مع 3؟
lesson-5a1a318b = لو وضع خصمك 8 في المركز لجهّز خطًا لرقمه 0 وخطًا لرقمه 4.
lesson-f2f2a7f6 = لا صدّ آمن
lesson-bf946624 = بقي مع خصمك 4 و6 و8. اصنع تهديدًا لا يصده أي منها بأمان.
lesson-4cd72940 = ضع رقمًا على خط مع رقمك 1، واحتفظ بالرقم الذي يكمل هذا الخط.
lesson-0ed20911 = الرقمان 5 و1 احتاجا إلى رقمك 9، وكل صدّ كان يعطيك 15 في خط آخر.
lesson-cd62fdb9 = بقي مع خصمك 1 و7. صُدّ صفه العلوي، واصنع تهديدًا بالحركة نفسها.
lesson-83886d44 = خذ الزاوية العليا اليسرى، برقم يجهّز لك العمود الأيسر.
lesson-450a069b = وضعُ 1 أو 7 في العمود الأيسر سمح لك بإكمال الصف الأوسط.
lesson-d5798009 = خصمك يهدد في الصف الأوسط، وبقي معه 1 و5. صُدّه بالرقم المناسب.
lesson-fceaa32c = خذ المركز، برقم يجهّز لك خطًا يمر برقم خصمك 9.
lesson-cb27d990 = الرقمان 2 و9 احتاجا إلى رقمك 4. وأي صدّ كان يسمح لك بإكمال الصف العلوي.
lesson-0bd1aa95 = تهديد بعد تهديد
lesson-ed98e8f1 = اصنع تهديدًا ليضطر خصمك إلى الصد. ثم اصنع تهديدًا آخر.
lesson-09fc0c5f = ابدأ في الصف العلوي، بجانب رقم خصمك 5. احتفظ برقمك 8.
lesson-f27b201e = انشغل خصمك بالصد، فلم يجد وقتًا لخطته.
lesson-227a50d1 = ابدأ بتهديد، وانظر أين سيضطر خصمك إلى الصد.
lesson-d4afb705 = ابدأ في الصف السفلي، بجانب رقم خصمك 7. احتفظ برقمك 6.
lesson-fa7feeb6 = من السهل أن تتوقع الصد، فتستطيع التخطيط لما بعده.
lesson-b335a55e = استفد من رقم خصمك 9 في تهديدك الأول. ثم واصل التهديد.
lesson-10c8936d = ابدأ في العمود الأيمن، تحت رقم خصمك 9 مباشرة. احتفظ برقمك 6.
lesson-c223d5c0 = ثلاث حركات، ولم تكن لخصمك أي حركة حرة.
lesson-b771d87a = لا يجوز لأحد أن يترك دوره. بقي مع خصمك 5 و7. لا تترك له مكانًا آمنًا لأي منهما.
lesson-c39852c8 = الخانة صحيحة، لكن احتفظ برقميك 6 و8. تحتاج إليهما لتفوز.
lesson-32633889 = ضع رقمك 4 في الزاوية السفلى اليسرى، وانظر ماذا يستطيع خصمك أن يفعل.
lesson-8fea7f3d = لم تصنع أي تهديد، لكن كل حركة لدى خصمك كانت تفيدك. هذا اسمه «زوغزوانغ».
lesson-2c6bc8ba = بقي مع خصمك 5 و7. خذ منه آخر خانة آمنة، ثم فُز.
lesson-4e848a3c = املأ العمود الأيمن بأقل أرقامك فائدة لك.
lesson-6938d86f = أينما وضع خصمك 5 أو 7، كان رقمك 6 أو 8 يكمل 15.
lesson-3f6b9653 = بقي مع خصمك 7 و9. ابحث عن حركة هادئة لا تترك له أي حركة آمنة.
lesson-efe82623 = الخانة صحيحة، لكن أرقام خصمك كبيرة. احتفظ بأرقامك الصغيرة لتكوّن 15.
lesson-49b01992 = املأ الصف العلوي بأقل أرقامك فائدة لك.
lesson-10553b1b = كانت أرقام خصمك كبيرة، فاحتفظت بأرقامك الصغيرة لتكمل الخط.

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = ثلاث في خط
lesson-7f54f3e5 = ثلاث علامات في خط تفوز. لديك اثنتان. أضف الثالثة!
lesson-32246a50 = أكمل الصف العلوي.
lesson-33dfa75b = ثلاث بالعرض. هذا فوز!
lesson-351a2a67 = قد يميل الخط من زاوية إلى زاوية، واسمه القطر. أكمل قطرك.
lesson-2c6f5559 = انظر بين زاويتيك.
lesson-641c6f9c = قد تأتي العلامة الأخيرة في وسط الخط.
lesson-20851b4e = خصمك على وشك الفوز. لكن الدور دورك، فابحث عن خطك أولًا.
lesson-5f1e6a7d = انظر إلى العمود الأيسر.
lesson-f79ffd50 = يحتاج خصمك إلى علامة واحدة فقط ليفوز. هذا اسمه تهديد. صُدّه!
lesson-5c0f3d51 = لخصمك علامتان في الصف العلوي. خذ الخانة الثالثة.
lesson-f4554a5d = أين يمكن أن يفوز خصمك في حركته التالية؟ اسبقه إلى هناك.
lesson-7f26c110 = صار لديك علامتان، لكن خصمك يكمل الثلاث قبلك.
lesson-e9f8a950 = اتبع قطر خصمك نزولًا من الزاوية العليا اليمنى.
lesson-28eca851 = صددت القطر، وصنعت تهديدًا لك أيضًا.
lesson-c12875e9 = علامات خصمك قد تكون خطرة وإن لم تتلاصق. اعثر على التهديد.
lesson-6edb4338 = انظر بين زاويتي خصمك.
lesson-41e741cd = علامة واحدة قد تصنع تهديدين. هذا اسمه شوكة. اعثر عليها، ثم فُز.
lesson-7bb13c46 = هذا يصنع تهديدًا واحدًا فقط، ويستطيع خصمك صدّه.
lesson-5213443f = انظر إلى آخر زاوية فارغة. أي علاماتك على خط معها؟
lesson-41961ad6 = تهديد في العمود الأيسر، وتهديد على قطر. لم يستطع خصمك أن يصد إلا واحدًا.
lesson-88c4cdb7 = هنا طريقتان لصنع شوكة. اعثر على إحداهما، ثم فُز.
lesson-5410eeaf = انظر إلى العمود الأيسر. كل خانة فارغة فيه تقع على خطين من خطوطك.
lesson-824f023e = تحتاج الشوكة إلى خطين ليس فيهما أي علامة لخصمك.
lesson-168ef655 = أحيانًا يكون الصد شوكة أيضًا. أوقف خط خصمك، ثم فُز.
lesson-2efbe4f4 = لخصمك علامتان في الصف السفلي.
lesson-bc0451f1 = علامة واحدة صدّت صف خصمك وصنعت لك تهديدين.
lesson-4ee94f19 = لا تهديد لخصمك بعد، لكنه يخطط لشوكة. ابقَ في أمان.
lesson-5d445c49 = اللعب على حافة يسمح لخصمك بصنع شوكة. جرّب زاوية.
lesson-2328fd27 = الآن على خصمك أن يصدك، وهذا الصد لا يصنع شوكة.
lesson-10ceb63e = سيصد خصمك في زاوية، ومنها يبدأ هجومه.
lesson-8c5f84cc = هذا لا يصنع تهديدًا، لأن زاوية خصمك تغلق القطر.
lesson-26bb9d06 = خذ زاوية. وبعد أن يصد خصمك، خذ الزاوية الأخيرة.
lesson-58cdada0 = فكّر مسبقًا. اصنع تهديدًا، وانظر أين سيضطر خصمك إلى الصد، ثم اعثر على شوكتك.
lesson-56f84a92 = سيصد خصمك في المركز، ثم تضطر أنت إلى صدّه.
lesson-9412a670 = جرّب المركز، أو العمود الأيسر.
lesson-9e47cc8c = عرفت أين سيضطر خصمك إلى اللعب، فاستطعت التخطيط للحركة التالية.
lesson-8c12a41f = يستطيع خصمك صنع شوكة في أي من الزاويتين الفارغتين. اصنع تهديدًا يبعده عنهما.
lesson-82a9dca2 = سيضطر خصمك إلى الصد في الزاوية الأخيرة، وهذا الصد شوكة.
lesson-616c2002 = اصنع تهديدًا يضطر خصمك إلى صدّه على حافة.
lesson-461911b7 = على خصمك أن يصد على حافة، فلا وقت لديه للشوكة.
lesson-43219fff = عندما تلعب ثانيًا
lesson-302094d2 = أخذ خصمك المركز. زاوية أم حافة؟ نوع واحد فقط من الخانات آمن.
lesson-50329580 = إذا لعبت على حافة، يستطيع خصمك أن يفرض شوكة. جرّب زاوية.
lesson-dcff5308 = الزاوية تقع على ثلاثة خطوط. والحافة على خطين فقط.
lesson-ee951902 = بدأ خصمك في زاوية. خانة واحدة فقط آمنة.
lesson-947366b6 = الزاوية البعيدة تبدو آمنة، لكن خصمك سيأخذ زاوية أخرى ثم يصنع شوكة.
lesson-ef3533fc = خذ الخانة التي تقع على أكبر عدد من الخطوط.
lesson-cab94345 = المركز يقع على أربعة خطوط. خذه دائمًا إذا بدأ خصمك في زاوية.
lesson-1f04b0c8 = بدأ خصمك على حافة. ابحث عن رد آمن.
lesson-ed17d97b = اختر خانة في صف علامة خصمك أو في عمودها.
lesson-7f764349 = هذا يغلق أحد خطّي خصمك. إذا لعبت بحذر فالنتيجة تعادل.
lesson-5d8abaa1 = تسع لوحات في واحدة
lesson-e4fcfaa6 = الكبرى
lesson-ae667cb5 = عليك أن تلعب في اللوحة المضاءة. خانتك تحدد لوحة خصمك التالية. أرسله إلى أعلى اليمين.
lesson-e2a7e30d = ضع علامتك في الخانة العليا اليمنى من اللوحة المضاءة.
lesson-4e0519e5 = الخانة العليا اليمنى ترسل خصمك إلى اللوحة العليا اليمنى.
lesson-d2def50c = ثلاث علامات في خط تفوز بلوحة صغيرة. فُز باللوحة المضاءة.
lesson-408730b8 = لديك علامتان في صفها العلوي.
lesson-50265669 = صارت هذه اللوحة لك، ولن يلعب فيها أحد بعد الآن.
lesson-27aead00 = أرسلك خصمك إلى لوحة فاز بها أحدكما، فيمكنك اللعب في أي مكان. أرسله إلى أسفل اليمين.
lesson-f133fa8d = ضع علامتك في الخانة السفلى اليمنى من أي لوحة مفتوحة.
lesson-f98356bc = اللوحة التي فاز بها أحد تحرّر من يُرسَل إليها. فكّر جيدًا قبل أن ترسل خصمك إلى واحدة منها.
lesson-4439c7ee = ثلاث لوحات صغيرة في خط تفوز بالمباراة. لديك اثنتان. فُز بالثالثة!
lesson-dcfc40e5 = أكمل قطرك في اللوحة المضاءة.
lesson-a62daeb8 = ثلاث لوحات من زاوية إلى زاوية. الآن اختر «الكبرى» عند تجهيز اللعبة، والعب!
