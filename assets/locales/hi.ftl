### Hindi. Model-made, and not reviewed by a native speaker.

# Games: कनेक्ट फ़ोर, टिक-टैक-टो, अल्टिमेट, नंबर टिक-टैक-टो (नंबर खेल), मेमोरी. "You" is तुम, and the other side is वे.
# disc गोटी, mark निशान, digit अंक, cell खाना, column कॉलम, row पंक्ति, line लाइन, diagonal तिरछी लाइन, tower मीनार,
# centre बीच, corner कोना, edge किनारा, move चाल, turn बारी, draw or tie बराबरी, block रोकना or रोक, perfect अचूक,
# threat दाँव (ख़तरा would read as a danger to its owner), odd/even threat विषम/सम दाँव, fork दोहरा दाँव,
# stacked threats ऊपर-नीचे दाँव, forcing run लगातार दाँव, open three खुली तिकड़ी, hint इशारा, value मान, review जाँच,
# analysis विश्लेषण, position स्थिति, puzzle पहेली, run दौड़, streak सिलसिला, lesson पाठ, card कार्ड, pair जोड़ी,
# deck गड्डी, deal बाज़ी, par लक्ष्य, room रूम, seat सीट.
# Chick and Crab have the pet names चूज़ू and केकड़ू, which do not change before की or ने.

## The language

language-name = हिन्दी
language-direction = ltr
language-plurals = one: i = 0 or n = 1
language-title = भाषा
language-of-system = इस डिवाइस की भाषा
language-loading = { $name } लोड हो रही है…
language-not-loaded = { $name } लोड नहीं हो पाई। कनेक्शन देखो और फिर कोशिश करो।
help-lang = वाक्यों की भाषा [डिफ़ॉल्ट: टर्मिनल में सिस्टम की भाषा, पाइप में अंग्रेज़ी]
bad-language = भाषाएँ ये हैं: { $codes }

## Matches between programs

help-bot = बॉट बनो: स्टैंडर्ड इनपुट पर आए हर `show --json` ऑब्जेक्ट के जवाब में एक चाल दो
help-bot-level = चालें चुनने वाला लेवल
help-move-time = बॉट एक चाल में कितना समय ले सकता है
help-swap = खिलाड़ी बारी-बारी से शुरू करें
help-save = हर खेल को इस फ़ोल्डर की एक फ़ाइल में लिखो
bad-contestant = { $player } न तो bot:COMMAND है, न कोई लेवल; लेवल 1 से 12 तक हैं, या { $levels }
bad-bot-command = bot: के बाद कमांड आती है, जिसमें हर उद्धरण चिह्न बंद हो
bad-move-time = चाल का समय 0 से ज़्यादा सेकंड होता है, जैसे 10 या 0.5
match-player =
    { $name } ({ $place ->
        [1] पहला
       *[2] दूसरा
    })
match-forfeit = खेल { $number }: { $player } की हार मानी गई: { $cause }
match-stuck = खेल { $number } बराबर माना गया: { $moves } चालों में कोई जोड़ी नहीं मिली
match-bot-says =
    { $place ->
        [1] पहला
       *[2] दूसरा
    } बॉट: { $line }
match-file-exists = यह पहले से मौजूद है; --save को दूसरा फ़ोल्डर दो
match-rating = रेटिंग का अंतर: { $difference } ± { $error } (पहले में से दूसरा घटाकर, Elo पॉइंट में; 95% अंतराल)
bot-cannot-start = { $program } शुरू नहीं हो सका: { $cause }
bot-not-a-move = उसने जवाब में { $line } दिया, जो कोई चाल नहीं है
bot-illegal = उसने जवाब में { $line } दिया, जो नियम के खिलाफ़ है। { $cause }
bot-exited = वह बंद हो गया ({ $status })
bot-closed = उसने अपना स्टैंडर्ड आउटपुट बंद कर दिया
bot-flooded = उसने एक चाल की जगह अपने स्टैंडर्ड आउटपुट में { $bytes } बाइट से ज़्यादा भर दिए
bot-silent = उसका समय खत्म हो गया, { $seconds } सेकंड में कोई चाल नहीं आई; चाल के अंत में newline और फिर flush ज़रूरी है
bot-lines-left-out =
    { $count ->
        [one] ({ $count } लाइन छोड़ी गई)
       *[other] ({ $count } लाइनें छोड़ी गईं)
    }
bot-bad-line = लाइन { $line }: { $cause }
bot-bad-object = यह `show --json` का ऑब्जेक्ट नहीं है: { $cause }
bot-bad-cards = इसके board, legal, played और seen इसके variant से मेल नहीं खाते
bot-no-move = चलने को कोई चाल नहीं है

## The boards

picture-name =
    { $picture ->
        [dog] कुत्ता
        [cat] बिल्ली
        [rabbit] खरगोश
        [fox] लोमड़ी
        [panda] पांडा
        [koala] कोआला
        [lion] शेर
        [pig] सूअर
        [frog] मेंढक
        [monkey] बंदर
        [penguin] पेंगुइन
        [owl] उल्लू
        [duck] बत्तख
        [bee] मधुमक्खी
        [butterfly] तितली
        [snail] घोंघा
        [ladybird] लेडीबर्ड
        [turtle] कछुआ
        [snake] साँप
        [octopus] ऑक्टोपस
        [crab] केकड़ा
        [fish] मछली
        [whale] व्हेल
        [elephant] हाथी
        [giraffe] जिराफ़
        [zebra] ज़ेबरा
        [camel] ऊँट
        [hedgehog] काँटा चूहा
        [flamingo] फ़्लेमिंगो
        [unicorn] यूनिकॉर्न
        [dinosaur] डायनासोर
        [rooster] मुर्गा
        [bat] चमगादड़
        [peacock] मोर
        [balloon] गुब्बारा
        [rainbow] इंद्रधनुष
        [star] तारा
        [sunflower] सूरजमुखी
        [mushroom] मशरूम
        [apple] सेब
        [banana] केला
        [watermelon] तरबूज़
        [ice-cream] आइसक्रीम
        [present] तोहफ़ा
        [train] रेलगाड़ी
        [boat] नाव
        [house] घर
        [drum] ढोल
        [kite] पतंग
        [football] फ़ुटबॉल
        [top-hat] ऊँची टोपी
        [crown] मुकुट
        [key] चाबी
        [bell] घंटी
        [clock] घड़ी
        [hourglass] रेतघड़ी
        [candle] मोमबत्ती
        [books] किताबें
        [violin] वायलिन
        [trumpet] तुरही
        [piano] पियानो
        [die] पासा
        [pawn] प्यादा
        [compass] कंपास
        [anchor] लंगर
        [telescope] दूरबीन
        [globe] ग्लोब
        [teapot] केतली
        [cup] कप
        [cake] केक
        [croissant] क्रोसाँ
        [pretzel] प्रेट्ज़ेल
        [cheese] चीज़
        [grapes] अंगूर
        [cherries] चेरी
        [lemon] नींबू
        [pear] नाशपाती
        [strawberry] स्ट्रॉबेरी
        [pineapple] अनानास
        [carrot] गाजर
        [corn] भुट्टा
        [rose] गुलाब
        [tulip] ट्यूलिप
        [clover] क्लोवर की पत्ती
        [maple-leaf] मेपल का पत्ता
        [fir-tree] देवदार
        [cactus] कैक्टस
        [horse] घोड़ा
        [deer] हिरन
        [parrot] तोता
        [squirrel] गिलहरी
        [castle] किला
        [umbrella] छाता
        [glasses] चश्मा
        [boot] बूट
        [scissors] कैंची
        [palette] रंगों की प्लेट
        [trophy] ट्रॉफ़ी
        [gem] हीरा
        [bicycle] साइकिल
        [rocket] रॉकेट
        [flying-saucer] उड़नतश्तरी
        [planet] ग्रह
        [moon] चाँद
        [sun] सूरज
        [comet] पुच्छल तारा
        [satellite] उपग्रह
        [alien] एलियन
        [robot] रोबोट
        [ghost] भूत
        [pumpkin] कद्दू
        [dragon] ड्रैगन
        [shark] शार्क
        [lightning] बिजली
        [fire] आग
        [snowflake] बर्फ़ का फाहा
        [drop] बूँद
        [tornado] बवंडर
        [palm-tree] ताड़ का पेड़
        [heart] दिल
        [crystal-ball] जादुई गोला
        [magnet] चुंबक
        [bulb] बल्ब
        [battery] बैटरी
        [test-tube] परखनली
        [disc] सीडी
        [television] टीवी
        [joystick] जॉयस्टिक
        [guitar] गिटार
        [saxophone] सैक्सोफ़ोन
        [target] निशाना
        [bowling] बॉलिंग
        [basketball] बास्केटबॉल
        [skateboard] स्केटबोर्ड
        [roller-skate] रोलर स्केट
        [car] कार
        [helicopter] हेलिकॉप्टर
        [aeroplane] हवाई जहाज़
        [tractor] ट्रैक्टर
        [traffic-light] ट्रैफ़िक लाइट
        [big-wheel] बड़ा झूला
        [pizza] पिज़्ज़ा
        [burger] बर्गर
        [fries] फ़्राइज़
        [doughnut] डोनट
        [lollipop] लॉलीपॉप
        [puzzle-piece] पहेली का टुकड़ा
        [medal] मेडल
        [padlock] ताला
       *[other] { $picture }
    }
connect-four-drop-title = गोटी डालो
connect-four-drop-lesson = बारी-बारी से कॉलम चुनो। गोटी सबसे नीचे के खाली खाने में गिरती है। सेटिंग में “खाना चुनकर” चालू हो, तो वह खाना खुद चुनो।
connect-four-line-title = लाइन में चार, तो जीत
connect-four-line-lesson = लाइन आड़ी, खड़ी या तिरछी हो सकती है। बोर्ड भर जाए और लाइन न बने, तो बराबरी।
connect-four-ends-title = खुले सिरों पर नज़र रखो
connect-four-ends-lesson = लाइन में तीन हों और दोनों सिरे खाली, तो उसे रोका नहीं जा सकता। दो पर ही रोक दो।
connect-four-keys = कॉलम का नंबर दबाने से गोटी उसी कॉलम में गिरती है।
memory-turn-title = दो कार्ड पलटो
memory-turn-lesson = वे एक जैसे न हों, तो वापस पलट जाते हैं। उनकी जगह याद रखो! हर कार्ड पलटना एक चाल है।
memory-pairs-title = जोड़ियाँ ढूँढो
memory-pairs-lesson = एक जोड़ी के 10 पॉइंट। बिना चूके अगली के 20, फिर 30, और ऐसे ही आगे। “चाल वापस” या “इशारा” लेने पर रिकॉर्ड नहीं बनता।
memory-clear-title = मेज़ खाली करो
memory-clear-lesson = अकेले हो, तो कम से कम चालें चलो। दो खिलाड़ी हों, तो जोड़ी बनने पर एक और बारी मिलती है, और ज़्यादा जोड़ियों वाला जीतता है।
memory-keys = दो कार्डों के वापस पलटने तक रुकना ज़रूरी नहीं: बस अगला पलट दो।
numerical-sides-title = विषम बनाम सम
numerical-sides-lesson = विषम शुरू करता है और 1, 3, 5, 7 या 9 रखता है। सम 0, 2, 4, 6 या 8 रखता है। हर अंक एक ही बार चलता है। चाहे पहले खाना चुनो, चाहे अंक।
numerical-fifteen-title = 15 बनाओ और जीतो
numerical-fifteen-lesson = किसी लाइन का आखिरी खाना ऐसे भरो कि जोड़ 15 हो जाए। बाकी दो अंक किसी ने भी रखे हों, फ़र्क नहीं पड़ता।
numerical-three-title = तीन अंक ज़रूरी हैं
numerical-three-lesson = 6 और 9 से जीत तभी होगी जब 0 लाइन पूरी करे। सेटिंग वाले क्लासिक खेल में 0 नहीं होता।
numerical-keys = चुने हुए खाने में अंक रखने के लिए वह अंक टाइप करो।
tic-tac-toe-mark-title = खाने में निशान लगाओ
tic-tac-toe-mark-lesson = X शुरू करता है। बारी-बारी से किसी खाली खाने में अपना निशान लगाओ।
tic-tac-toe-line-title = लाइन में तीन, तो जीत
tic-tac-toe-line-lesson = लाइन आड़ी, खड़ी या कोने से कोने तक हो सकती है। बोर्ड भर जाए और लाइन न बने, तो बराबरी।
tic-tac-toe-threats-title = दो दाँव बनाओ
tic-tac-toe-threats-lesson = यहाँ X दो जगह जीत सकता है, और O एक ही रोक सकता है। कंप्यूटर के साथ सीरीज़ चलती है, और बोर्ड अपने आप खाली हो जाता है।
tic-tac-toe-keys = चुने हुए खाने में निशान लगाने के लिए अपना अक्षर, X या O, टाइप करो।
cell-label = पंक्ति { $row }, कॉलम { $column }: { $content }
digit-suggested = सुझाव: { $digit }
cell-suggested = सुझाया हुआ
digit-value = { $digit }: { $value }
cell-empty = खाली
cell-first-disc = खिलाड़ी 1
cell-second-disc = खिलाड़ी 2
prompt-lowest-cell = कॉलम का सबसे निचला खाली खाना चुनो।
prompt-column = कोई कॉलम चुनो।
card-face-down = उलटा रखा है
card-matched = { $card }, जोड़ी बन गई
prompt-second-card = अब इसका साथी ढूँढो।
prompt-first-card = एक कार्ड पलटो।
cell-picked = खाली, चुना हुआ
digit-awaited = ?
prompt-cell-for-digit = अब इसके लिए खाना चुनो।
prompt-odd-digit = अब विषम अंक चुनो।
prompt-even-digit = अब सम अंक चुनो।
prompt-odd-move = एक खाना और विषम अंक चुनो।
prompt-even-move = एक खाना और सम अंक चुनो।
tray-digit = अंक { $digit }
tray-digit-used = अंक { $digit }, इस्तेमाल हो चुका
prompt-free-cell = कोई खाली खाना चुनो।

## The coach

verdict-best = सबसे अच्छी चाल
verdict-longest = सबसे लंबा बचाव
verdict-no-defence = बचाव नहीं
verdict-slower = धीमी जीत
verdict-playable = ठीक-ठाक
verdict-inaccuracy = छोटी चूक
verdict-mistake = गलती
verdict-blunder = बड़ी गलती
no-defence = { $move }: { $value }। किसी भी चाल से यही होता।
longer-defence =
    { $moves ->
        [one] बेहतर है { $move }: { $moves } चाल तक बचाव।
       *[other] बेहतर है { $move }: { $moves } चालों तक बचाव।
    }
fault-leaves-digit = { $move }: इसके बाद अंक { $digit } से 15 बन सकता है।
fault-centre = { $move }: बीच के मुकाबले यहाँ से कम लाइनें गुज़रती हैं।
fault-allows =
    { $idea ->
        [missed-block] { $move }: इससे लाइन नहीं रुकती, इसलिए तुरंत हार।
        [under-threat] { $move }: यह विरोधी की जीत वाले खाने के ठीक नीचे है।
        [spoilt-threat] { $move }: इससे अपना ही दाँव बिगड़ता है, जिसे अब रोका जा सकता है।
        [open-three] { $move }: इससे विरोधी खुली तिकड़ी बना सकता है।
        [two-threats] { $move }: इससे विरोधी एक साथ दो दाँव बना सकता है।
        [stacked-threats] { $move }: इससे विरोधी एक के ऊपर एक दो दाँव बना सकता है।
        [odd-threat] { $move }: विषम पंक्ति के दाँव के नीचे सुरक्षित चालें खत्म हो जाती हैं।
        [even-threat] { $move }: सम पंक्ति के दाँव के नीचे सुरक्षित चालें खत्म हो जाती हैं।
        [unsafe-block] { $move }: इससे विरोधी ऐसा दाँव बना सकता है जिसकी किसी अंक से सुरक्षित रोक नहीं।
       *[zugzwang] { $move }: इसका ऐसा जवाब है जिसके बाद कोई सुरक्षित चाल नहीं बचती।
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move }: खुली तिकड़ी से { $moves } चाल में हार।
        [two-threats] { $move }: एक साथ दो दाँवों से { $moves } चाल में हार।
        [stacked-threats] { $move }: ऊपर-नीचे दाँवों से { $moves } चाल में हार।
        [forcing-run] { $move }: लगातार दाँवों से { $moves } चाल में हार।
        [odd-threat] { $move }: { $moves } चाल में हार, क्योंकि विषम दाँव के नीचे सुरक्षित चालें खत्म हो जाती हैं।
        [even-threat] { $move }: { $moves } चाल में हार, क्योंकि सम दाँव के नीचे सुरक्षित चालें खत्म हो जाती हैं।
        [unsafe-block] { $move }: ऐसे दाँव से { $moves } चाल में हार जिसकी सुरक्षित रोक नहीं।
       *[zugzwang] { $move }: { $moves } चाल में हार, क्योंकि सुरक्षित चालें खत्म हो जाती हैं।
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move }: तुरंत जिताने वाली लाइन छूट गई।
        [open-three] { $move }: खुली तिकड़ी से { $moves } चाल में मिलने वाली जीत छूट गई।
        [two-threats] { $move }: एक साथ दो दाँवों से { $moves } चाल में मिलने वाली जीत छूट गई।
        [stacked-threats] { $move }: ऊपर-नीचे दाँवों से { $moves } चाल में मिलने वाली जीत छूट गई।
        [forcing-run] { $move }: लगातार दाँवों से { $moves } चाल में मिलने वाली जीत छूट गई।
        [odd-threat] { $move }: विषम दाँव पर इंतज़ार करके { $moves } चाल में मिलने वाली जीत छूट गई।
        [even-threat] { $move }: सम दाँव पर इंतज़ार करके { $moves } चाल में मिलने वाली जीत छूट गई।
        [unsafe-block] { $move }: बिना सुरक्षित रोक वाले दाँव से { $moves } चाल में मिलने वाली जीत छूट गई।
       *[zugzwang] { $move }: कोई सुरक्षित चाल न छोड़कर { $moves } चाल में मिलने वाली जीत छूट गई।
    }
idea-title =
    { $idea ->
        [win-in-one] एक चाल में जीत
        [missed-block] रोकने में चूक
        [under-threat] दाँव के नीचे चलना
        [leaves-digit] अंक को मौका देना
        [open-three] खुली तिकड़ी
        [two-threats] एक साथ दो दाँव
        [stacked-threats] ऊपर-नीचे दाँव
        [forcing-run] लगातार दाँव
        [spoilt-threat] बिगड़ा दाँव
        [odd-threat] विषम दाँव
        [even-threat] सम दाँव
        [unsafe-block] सुरक्षित रोक नहीं
        [centre] बीच की जगह
       *[zugzwang] सुरक्षित चाल नहीं
    }
value-wins = जीत
value-loses = हार
value-wins-brief = जी
value-loses-brief = हा
value-estimate = लगभग { $percent }%
value-estimate-in-full = अंदाज़न { $percent }% स्कोर
value-estimate-brief = ~{ $percent }
verdict-looks-best = शायद सबसे अच्छी
verdict-looks-playable = शायद ठीक-ठाक
verdict-likely-inaccuracy = शायद छोटी चूक
verdict-likely-mistake = शायद गलती
verdict-likely-blunder = शायद बड़ी गलती
likely-better-move = शायद बेहतर है { $move }: { $value }।
accuracy-estimate = लगभग { $percent }% सटीक
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = { $name } की सटीकता का अंदाज़ा: { $percent }%
moment-likely = शायद चाल { $number } सबसे अहम रही।
moment-none-found = शायद फ़ैसला एक चाल से नहीं हुआ।

## Decks

deck-caption = कार्डों पर
deck-choose = कार्ड चुनो: { $name }
decks-title = कार्ड चुनो
decks-pictures = चित्र
decks-sums = जोड़
decks-times = पहाड़े
decks-own = अपनी गड्डियाँ
decks-own-advice = कार्डों पर अपने शब्द या सवाल डालो: टाइप करो, पेस्ट करो या स्प्रेडशीट खोलो।
decks-new = नई गड्डी
decks-letters = अक्षर
decks-picture-set =
    { $set ->
        [0] जानवर
        [1] खज़ाना
       *[2] अंतरिक्ष
    }
deck-built-in =
    { $deck ->
        [sums10] 10 तक जोड़
        [sums20] 20 तक जोड़
        [sums100] 100 तक जोड़
        [times5] 5 तक पहाड़े
        [times10] 10 तक पहाड़े
        [times12] 12 तक पहाड़े
       *[own] अपनी गड्डियाँ
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] 10 तक
        [sums20] 20 तक
        [sums100] 100 तक
        [times5] 5 तक
        [times10] 10 तक
       *[times12] 12 तक
    }
deck-untitled = मेरी गड्डी
deck-pairs =
    { $count ->
        [one] { $count } जोड़ी
       *[other] { $count } जोड़ियाँ
    }
deck-deals = इस गड्डी से { $cards } कार्ड तक बँट सकते हैं।
deck-more = { $title }: शेयर करो या बदलो
deck-prompt = अब “{ $card }” का साथी ढूँढो।
deck-edit = बदलो
deck-export = फ़ाइल बनाओ
deck-copy-link = लिंक कॉपी
deck-link-advice = जो इसे खोलेगा, वह इस गड्डी से खेलेगा और इसे रख सकेगा।
deck-qr = गड्डी के लिंक का QR कोड
deck-no-qr = इस गड्डी में इतना लिखा है कि QR कोड नहीं बन सकता। इसका लिंक शेयर करो।
deck-deleted = गड्डी मिटा दी गई है।
deck-edit-title = गड्डी बदलो
deck-name-field = गड्डी का नाम
deck-card-field = कार्ड
deck-answer-field = जवाब
deck-add = जोड़ी डालो
deck-change = जोड़ी बदलो
deck-open-file = फ़ाइल खोलो
deck-import-advice = नीचे हर जोड़ी टाइप करो, या स्प्रेडशीट से दो कॉलम ले आओ।
deck-header = पहली पंक्ति हेडर है
deck-pair = { $card }, और इसका जवाब { $answer }
deck-row = पंक्ति { $row }: { $pair }
deck-remove = पंक्ति { $row } हटाओ
deck-unsaved = यह गड्डी सेव नहीं हुई है। इसे छोड़ना हो, तो फिर से बंद करो।
deck-refused = यह गड्डी अभी सेव नहीं हो सकती: { $cause }।
deck-header-guessed = पंक्ति { $row } को हेडर माना गया। अगर वह जोड़ी है, तो --header no लगाओ।
deck-code-page = फ़ाइल UTF-8 में नहीं है, इसलिए इसे पश्चिमी यूरोपीय मानकर पढ़ा गया। अक्षर गलत दिखें, तो इसे “CSV UTF-8” में सेव करो।
deck-title-row = पंक्ति { $row } में जवाब नहीं है, इसलिए उसे शीर्षक माना गया: { $line }।
deck-no-pairs = इसमें दो खानों वाली कोई पंक्ति नहीं है; गड्डी में दो कॉलम होते हैं, कार्ड और उसका जवाब
deck-third-cell = पंक्ति { $row } में तीसरा खाना है, { $cell }; गड्डी में दो कॉलम होते हैं, और कॉमा वाले कार्ड को उद्धरण चिह्नों में लिखना होता है
deck-too-few = गड्डी में कम से कम 2 जोड़ियाँ चाहिए
deck-too-many = पंक्ति { $row } सीमा से बाहर है: इसमें { $count } जोड़ियाँ हैं, और गड्डी में { $most } ही आती हैं
deck-empty-card = पंक्ति { $row } में कार्ड और जवाब दोनों चाहिए
deck-long-card = पंक्ति { $row } के एक कार्ड में { $count } अक्षर हैं, और कार्ड पर { $most } ही आते हैं
deck-control-character = पंक्ति { $row } में एक कंट्रोल कैरेक्टर है
deck-too-much-text = पंक्ति { $row } पर टेक्स्ट गड्डी की { $most } बाइट की सीमा पार कर जाता है
deck-bad-title = इसका नाम सादा टेक्स्ट हो और { $most } अक्षरों से लंबा न हो
deck-tangled = इसके कार्ड आपस में ऐसे मिलते हैं कि कोई कार्ड बिना साथी के रह जाएगा
deck-too-small = इस गड्डी से { $cards } से ज़्यादा कार्ड नहीं बँट सकते
decks-full = { $most } गड्डियाँ पहले से रखी हैं; पहले एक मिटाओ

## Play a friend

friend-title = दोस्त के साथ खेलो
friend-new-game = नया खेल
friend-game = खेल
friend-who-starts = पहली चाल
friend-clock = घड़ी
friend-no-clock = नहीं
friend-minutes = { $minutes } मिनट
friend-join = जुड़ो
friend-open = रूम खोलो
friend-host = यहीं होस्ट करो
friend-by-links = लिंक से खेलो
friend-host-advice = सर्वर न हो, तो यह कंप्यूटर अपने नेटवर्क के लोगों के लिए खेल होस्ट कर सकता है। इससे Parlor बंद होने तक एक पोर्ट खुला रहता है।
friend-links-advice = सर्वर न हो, तो हर चाल के बाद लिंक भेजकर खेला जा सकता है।
friend-bad-link = रूम का यह लिंक अधूरा है।
friend-cannot-host-title = होस्ट नहीं हुआ
friend-cannot-host = Parlor: { $cause }।
join-title = दोस्त से जुड़ो
join-field = कोड या लिंक
join-advice = दोस्त का बताया कोड टाइप करो, या उसका लिंक पेस्ट करो।
join-refused = कोड में कुल आठ अक्षर और अंक होते हैं, जैसे BCDF-2345।
join-needs-server = कोड के लिए सर्वर चाहिए, और कोई सर्वर तय नहीं है। पूरा लिंक डालो।
server-title = सर्वर
server-none = कोई नहीं
server-field = पता
server-advice = तुम्हारे रूम यहाँ खुलते हैं। खाली छोड़ने पर हमेशा वाला सर्वर चलेगा, अगर कोई हो।
server-refused = पता ऐसा दिखता है: https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● तुम्हारी बारी
room-title = रूम { $code }
room-connecting-title = जुड़ रहे हैं
room-no-server-title = सर्वर नहीं
room-may-be-static = शायद इस पते पर कोई सर्वर नहीं है।
room-shut-title = जुड़ नहीं पाए
room-reconnecting = कनेक्शन टूट गया। तुम्हारा खेल सुरक्षित है। फिर कोशिश जारी है…
room-watchers = { $count } दर्शक
room-seat-free = आना बाकी है
room-away = बाहर
room-clock-and = { $clock } · { $standing }
room-no-result = नतीजा नहीं
room-you-resigned = तुमने हार मान ली।
room-your-time = तुम्हारा समय खत्म।
room-in-history = यह खेल तुम्हारे इतिहास में है।
room-awaiting-guest = दोस्त के आने का इंतज़ार है।
room-awaiting-move = उनकी चाल का इंतज़ार है।
room-friend-away = दोस्त अभी बाहर है। खेल रुका रहेगा।
room-invite = बुलाओ
room-react = इमोजी
room-hide-reactions = इमोजी छिपाओ
room-takeback = चाल वापस
room-end = खत्म करो
room-leave = निकलो
room-rematch = फिर खेलो
room-accept = हाँ
room-decline = नहीं
room-withdraw = रहने दो
invite-advice = दोस्त को लिंक भेजो, या यह स्कैन करने दो।
invite-watchers = जिस किसी और के पास लिंक हो, वह खेल देख सकता है।
invite-copy = लिंक कॉपी
end-later = अभी के लिए निकलो
end-later-clock = घड़ी चलती रहेगी
end-later-detail = खेल “जारी रखो” में मिलेगा
end-abandon = बिना नतीजे खत्म करो
end-abandon-detail = किसी की हार नहीं
end-resign = हार मानो
end-resign-detail = दोस्त की जीत होगी

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] कनेक्ट फ़ोर
        [tic-tac-toe] टिक-टैक-टो
        [numerical] नंबर टिक-टैक-टो
        [memory] मेमोरी
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] कनेक्ट फ़ोर
        [tic-tac-toe] टिक-टैक-टो
        [numerical] नंबर खेल
        [memory] मेमोरी
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] लाइन में चार गोटियाँ
        [tic-tac-toe] लाइन में तीन निशान
        [numerical] लाइन का जोड़ 15 बनाओ
       *[memory] सारी जोड़ियाँ ढूँढो
    }
move-notation =
    { $game ->
        [numerical] एक खाना और एक अंक, जैसे b2=5
       *[other] कॉलम का अक्षर और पंक्ति का नंबर, जैसे b2
    }
column-notation = 1 से { $columns } तक का कोई कॉलम
board-name =
    { $board ->
        [ultimate] अल्टिमेट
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
        [odd] विषम
        [even] सम
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] रैंडम
        [easy] आसान
        [medium] मध्यम
        [hard] कठिन
        [perfect] अचूक
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] खिलाड़ी 1
       *[2] खिलाड़ी 2
    }
computer = कंप्यूटर
numbered-computer =
    { $number ->
        [1] कंप्यूटर 1
       *[2] कंप्यूटर 2
    }
friend = दोस्त
row-and-column = पंक्ति { $row }, कॉलम { $column }
refused-game-over = खेल खत्म हो चुका है।
refused-not-your-turn = अभी तुम्हारी बारी नहीं है।
refused-friends-turn = दोस्त की बारी है। उसे लिंक भेजो।
refused-off-board = यह बोर्ड से बाहर है। बोर्ड में { $rows } पंक्तियाँ और { $columns } कॉलम हैं।
refused-taken = यह खाना भरा हुआ है।
refused-column-full = यह कॉलम भर चुका है।
refused-floating = गोटी हवा में नहीं टिकती। सबसे निचला खाली खाना चुनो।
refused-wrong-letter = अभी सिर्फ़ { $letter } रखा जा सकता है।
refused-needless-digit = इस खेल की चालों में अंक नहीं लगता।
refused-no-digit = इस चाल में एक अंक चाहिए।
refused-not-odd = विषम सिर्फ़ विषम अंक रखता है।
refused-not-even = सम सिर्फ़ सम अंक रखता है।
refused-digit-used = { $digit } पहले ही इस्तेमाल हो चुका है।
refused-no-zero = क्लासिक खेल में 0 नहीं होता।
refused-face-up = यह कार्ड पहले से खुला है।
refused-matched = इस कार्ड की जोड़ी बन चुकी है।
refused-sent-elsewhere =
    { $board ->
        [1] ऊपर के बाएँ बोर्ड में चलो।
        [2] ऊपर के बीच वाले बोर्ड में चलो।
        [3] ऊपर के दाएँ बोर्ड में चलो।
        [4] बीच के बाएँ बोर्ड में चलो।
        [5] ठीक बीच के बोर्ड में चलो।
        [6] बीच के दाएँ बोर्ड में चलो।
        [7] नीचे के बाएँ बोर्ड में चलो।
        [8] नीचे के बीच वाले बोर्ड में चलो।
       *[9] नीचे के दाएँ बोर्ड में चलो।
    }
refused-board-closed = यह छोटा बोर्ड जीता जा चुका है।
refused-no-card = वहाँ कोई कार्ड नहीं है।
setup-wrong-size = बोर्ड में { $rows } पंक्तियाँ और हर पंक्ति में { $columns } खाने होने चाहिए
setup-needs-two = इस खेल में दो खिलाड़ी चाहिए
setup-counts = यह गिनती हो नहीं सकती: खिलाड़ियों ने { $first } और { $second } खाने भरे हैं, यानी फ़र्क एक से ज़्यादा है
setup-wrong-mover = जिसकी बारी है, उसने दूसरे से ज़्यादा खाने भरे हैं
setup-two-winners = दो विजेता: दोनों खिलाड़ियों की लाइन बनी है
setup-floating = एक गोटी हवा में है, उसके नीचे का खाना खाली है
setup-digit-twice = अंक { $digit } दो बार आया है
setup-zero = क्लासिक खेल में 0 नहीं होता
setup-even-ahead = सम की चालें विषम से ज़्यादा हैं, जबकि शुरू हमेशा विषम करता है
setup-card-count = मेमोरी में कार्डों की गिनती 4 से 100 तक की सम संख्या होनी चाहिए, { $cards } नहीं
setup-unpaired = एक कार्ड की जोड़ी नहीं है
setup-gap = आखिरी कार्ड से पहले एक जगह खाली है
bad-move = चाल { $number } ({ $name }): { $cause }
bad-reversed-move = वापस ली गई चाल { $number } ({ $name }): { $cause }
a-move-is = चाल ऐसे लिखते हैं: { $notation }
whose-turn = { $name } की बारी
wins = { $name } की जीत!
tie = बराबरी!
log-valid = { $name } ने { $row },{ $column } पर चाल चली। यह चाल मान्य है।
log-not-valid = { $name } ने { $row },{ $column } पर चाल चली। यह चाल मान्य नहीं है। { $name }, फिर से चुनो।
log-reversed = चाल वापस हुई। फिर से { $name } की बारी।
log-redone = चाल दोबारा चल दी।
log-digit = अंक{ "\u00a0" }{ $digit }।
two-sentences = { $first } { $second }
cards-match = जोड़ी बनी!
cards-differ = जोड़ी नहीं।
wins-in = { $moves } चाल में जीत
loses-in = { $moves } चाल में हार
draws = बराबरी
wins-in-moves =
    { $moves ->
        [one] { $moves } चाल में जीत
       *[other] { $moves } चालों में जीत
    }
loses-in-moves =
    { $moves ->
        [one] { $moves } चाल में हार
       *[other] { $moves } चालों में हार
    }
holds-a-draw = बराबरी कायम
brief-win = जी{ $moves }
brief-loss = हा{ $moves }
brief-draw = =
brief-legend = जी3: 3 चाल में जीत, हा3: 3 में हार, = बराबरी।
move-digit = { $row },{ $column } पर { $digit }
move-column = कॉलम { $column }
move-cell = खाना { $row },{ $column }
move-does = { $move }: { $effect }।
move-does-and = { $move }: { $effect } और { $value }।
better-move = बेहतर है { $move }: { $value }।
point-wins-now = तुरंत जीत
point-blocks = एक लाइन पर रोक
point-two-threats = एक साथ दो दाँव
point-known-pair = देखी हुई जोड़ी का एक कार्ड
point-new-card = अब तक अनदेखा कार्ड
point-as-good-as-any = बाकी चालों जितनी ही अच्छी चाल
slip-passed-over = देखी हुई जोड़ी छूट गई
slip-known-card = देखा हुआ कार्ड बेकार में पलटा गया

## History, players and sharing

action-players = खिलाड़ी
action-send-link = लिंक भेजो
action-history = इतिहास
welcome-greeting-brief = स्वागत है!
playing-as = खिलाड़ी: { $name }
friends-turn = दोस्त की बारी
today = आज
today-detail = दो चुनौतियाँ
streak-days =
    { $days ->
       *[other] { $days } दिन
    }
streak-detail = लगातार
caption-puzzle = पहेली
caption-deal = बाज़ी
daily-open = आज नई
next-opponent = अगला विरोधी
all-opponents = सभी विरोधी
yesterday = कल
date =
    { $day } { $month ->
        [1] जन॰
        [2] फ़र॰
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अग॰
        [9] सित॰
        [10] अक्टू॰
        [11] नव॰
       *[12] दिस॰
    } { $year }
history-list = खेल
history-empty = तुम्हारा हर खेल यहाँ रखा जाता है।
history-none-fit = इन फ़िल्टरों में कोई खेल नहीं मिला।
filter-game = खेल
filter-person = खिलाड़ी
filter-result = नतीजा
filter-all-games = सभी खेल
filter-everyone = सभी लोग
filter-any-result = सभी नतीजे
filter-unfinished = अधूरे
filter-finished = पूरे
filter-won = जीते
filter-lost = हारे
filter-tied = बराबर
stored-won = { $name } की जीत
stored-tie = बराबरी
stored-cleared = सब जोड़ियाँ मिलीं
stored-score = { $score } पॉइंट
stored-unfinished = अधूरा
stored-players = { $first } बनाम { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = चालें दर्ज नहीं
stored-other-game = नए Parlor का खेल
stored-reopened = फिर खोला
stored-still-counts = नतीजा गिना जाएगा
stored-practice = अभ्यास
stored-forfeit =
    { $cause ->
        [time] समय खत्म
       *[resigned] हार मानने से
    }
stored-assisted = मदद से
stored-no-moves-detail = यह खेल तब का है जब Parlor चालें दर्ज नहीं करता था। इसका नतीजा अब भी गिना जाता है।
stored-other-game-detail = Parlor का यह वर्शन इस खेल को नहीं दिखा सकता। इसे जैसा है वैसा रखा गया है।
stored-change-players = खेलने वाले बदलो
delete-game = खेल मिटाओ
games-deleted =
    { $games ->
        [one] खेल मिटा दिया।
       *[other] { $games } खेल मिटा दिए।
    }
button-undo = वापस लाओ
storage-may-clear = यह ब्राउज़र अपना रखा डेटा मिटा सकता है। प्रोफ़ाइल सेव करने से तुम्हारे खेल सुरक्षित रहते हैं।
button-paste = पेस्ट
load-advice = सेव किया खेल या प्रोफ़ाइल खोलो, या लिंक, चालों की सूची या बोर्ड पेस्ट करो।
load-from-history = इतिहास में रखे खेल
the-address = पता
open-pasted-failed-title = पेस्ट नहीं हुआ
players-who-played = किसने खेला?
players-first = पहला
players-second = दूसरा
players-alone = खिलाड़ी
players-to-move = { $side }, जिसकी बारी है
players-pick = { $side } से कौन खेलेगा?
players-pick-first = पहले कौन चलेगा?
players-pick-second = बाद में कौन चलेगा?
players-people = लोग
players-offer = { $name } को इस खेल में सीट मिल सकती है। एक चुनो।
players-counts-as-help = अब कंप्यूटर बदलना मदद गिना जाएगा।
players-head-start = इस स्थिति से शुरू करना मदद गिना जाएगा।
friend-by-link = लिंक से दोस्त
caption-new = नया
choose-picture = चित्र चुनो
option-picture = चित्र
statistics-of = { $name } के आँकड़े
delete-profile-detail = { $name } की प्रोफ़ाइल हमेशा के लिए मिट जाएगी। वे सारे खेल भी मिटेंगे जो यहाँ की किसी और प्रोफ़ाइल ने नहीं खेले।
share-send = लिंक भेजो
share-send-detail = अगली चाल दोस्त की
share-send-result-detail = दोस्त को नतीजा दिखेगा
share-invite = दोस्त को बुलाओ
share-invite-detail = अगली चाल उसकी होगी
share-show = यह खेल दिखाओ
share-show-detail = देखने के लिए लिंक
share-challenge = दोस्त को चुनौती दो
share-challenge-detail = इसी बाज़ी का लिंक
share-move-first = पहले अपनी चाल चलो, फिर लिंक भेजो।
share-show-advice = जो इसे खोलेगा, उसे यह खेल अभी जैसा है वैसा दिखेगा।
share-result-advice = इसे दोस्त को भेजो, तो नतीजा उसे भी मिल जाएगा।
copy-as = कॉपी करो
copy-moves = चाल सूची
copy-grid = टेक्स्ट ग्रिड
copy-emoji = इमोजी ग्रिड
copy-picture = चित्र
save-picture = चित्र सेव करो
copied = कॉपी हुआ।
copied-advice = इसे चैट, फ़ोरम या Parlor में पेस्ट करो।
copied-picture-advice = चित्र को चैट या दस्तावेज़ में पेस्ट करो।
not-copied-title = कॉपी नहीं हुआ
not-copied = क्लिपबोर्ड ने इसे नहीं लिया।
library-not-a-column = चाल { $number } में 1 से 7 तक का कॉलम नहीं है
library-full-column = चाल { $number } भरे हुए कॉलम में है
library-game-over = चाल { $number } खेल खत्म होने के बाद आती है
library-cancelled = खोज रद्द कर दी गई

## The computer's animals

opponent-name =
    { $animal ->
        [chick] चूज़ू
        [bunny] खरगोश
        [puppy] पपी
        [monkey] बंदर
        [frog] मेंढक
        [panda] पांडा
        [crab] केकड़ू
        [fox] लोमड़ी
        [shark] शार्क
        [lion] शेर
        [bear] भालू
       *[owl] उल्लू
    }
opponent-habit =
    { $animal ->
        [chick] कहीं भी चल देता है, जीत से भी चूक जाता है।
        [bunny] सबसे ऊँची मीनार को और ऊँचा करना पसंद है।
        [puppy] अक्सर तुम्हें रोकना भूल जाता है।
        [monkey] तुम्हारे कॉलम की नकल करता है।
        [frog] अक्सर तिरछी लाइनें नहीं देख पाता।
        [panda] एक लाइन रोक लेता है, पर दो में फँस जाता है।
        [crab] किनारों पर छिपना पसंद है।
        [fox] झटपट वाले जाल भाँप लेती है, धीमे वाले नहीं।
        [shark] लाइन में तीन बनाने की जल्दी में रहती है।
        [lion] बीच का कॉलम झपटता है, चाहे वह जाल ही हो।
        [bear] शुरुआत अचूक करता है, फिर ऊँघने लगता है।
       *[owl] कभी गलती नहीं करता।
    }
opponent-not-offered = { $level } (लेवल { $number }) सिर्फ़ connect-four में है; { $game } में सबसे करीबी लेवल { $nearest } है
level-strongest = सबसे कठिन
opponent-habit-strongest = इसे हराना बहुत कठिन है, पर यह चूक सकता है।
opponent-habit-ultimate =
    { $level ->
        [random] कहीं भी चल देता है, जीत से भी चूक जाता है।
        [easy] तुम्हें कहाँ भेजना है, इसकी फ़िक्र कम ही है।
        [medium] थोड़ी सोच-समझ है, पर जाल से बचना नहीं आता।
       *[hard] नज़र कई चाल आगे तक रहती है।
    }

## The system

no-display = विंडो खोलने के लिए कोई डिस्प्ले नहीं है। टर्मिनल में खेलने के लिए `parlor play connect-four` चलाओ
no-opengl = OpenGL ({ $library }) इंस्टॉल नहीं है। टर्मिनल में खेलने के लिए `parlor play connect-four` चलाओ
cannot-open-window = विंडो नहीं खुल सकी: { $cause }
system-chooser-save = सेव करो
system-chooser-open = सेव किया खेल या प्रोफ़ाइल खोलो
no-document-picker = इस डिवाइस में फ़ाइल चुनने की सुविधा नहीं है
unnamed-document = फ़ाइल

## Reading and writing positions

file-is-empty = यह खाली है
file-is-picture = यह चित्र है, और Parlor सिर्फ़ टेक्स्ट पढ़ता है
file-is-pdf = यह PDF है; इसमें से स्थिति को टेक्स्ट के रूप में कॉपी करो
file-is-archive = यह वर्कबुक या आर्काइव है; बोर्ड को CSV में सेव करो
file-is-binary = यह टेक्स्ट फ़ाइल नहीं है
file-is-utf-32 = यह UTF-32 में है; इसे UTF-8 में सेव करो
file-bad-utf-16 = इसकी शुरुआत UTF-16 टेक्स्ट जैसी है, पर यह अधूरी है या टेक्स्ट नहीं है
file-bad-utf-8 = लाइन { $line } UTF-8 या UTF-16 टेक्स्ट नहीं है; फ़ाइल को UTF-8 में सेव करो
read-nothing = यह सेव किया खेल नहीं है: इसमें न बोर्ड है, न चालों की सूची, न लिंक
read-too-many-lines = इसमें { $most } से ज़्यादा लाइनें हैं, इसलिए यह बोर्ड नहीं है
read-no-notation = यह JSON नहीं है, और { $game } का कोई CSV रूप नहीं है
read-hidden-cards = इसमें नहीं लिखा कि उलटे कार्ड कौन-से हैं; सेव किया खेल या लिंक लो
read-several-links = इसमें अलग-अलग खेलों के लिंक हैं; सिर्फ़ वही रखो जिसे खोलना है
read-bad-numbering = { $found } से पहले चालों के नंबर छूटे या दोहराए गए हैं
read-unnumbered-move = { $found } नंबर वाली आखिरी बारी के बाद आता है
read-wrong-row = यह गोटी नीचे से पंक्ति { $row } में गिरती है।
read-short-row = एक पंक्ति में खाने कम हैं: { $wanted } की जगह { $found }
read-long-row = एक पंक्ति में खाने ज़्यादा हैं: पूरे { $wanted } के बाद { $found } भी है
read-uneven-row = एक पंक्ति में खाने ज़्यादा हैं: { $wanted } की जगह { $found }
read-too-many-rows = पंक्तियाँ ज़्यादा हैं: बोर्ड में { $wanted } होती हैं, और फ़ाइल में { $found } हैं
read-too-few-rows =
    { $found ->
        [one] पंक्तियाँ कम हैं: बोर्ड में { $wanted } होती हैं, और फ़ाइल में { $found } पंक्ति है
       *[other] पंक्तियाँ कम हैं: बोर्ड में { $wanted } होती हैं, और फ़ाइल में { $found } पंक्तियाँ हैं
    }
read-stray-row = यह पंक्ति बोर्ड का हिस्सा हो सकती है, पर उसमें ठीक नहीं बैठती
read-unknown-symbol =
    { $game ->
        [connect-four] अनजान चिह्न: { $found } न 0 है, न 1, न 2
        [tic-tac-toe] अनजान चिह्न: { $found } न X है, न O
        [numerical] अनजान चिह्न: { $found } अंक नहीं है
       *[other] अनजान चिह्न { $found }
    }
read-two-blanks = खाली खाना { $one } भी हो सकता है और { $other } भी; हर खाली खाने के लिए एक बिंदु (.) लिखो
read-list-shape = इसकी सूचियों के खाने किसी भी खेल के बोर्ड से नहीं मिलते
read-board-key = इसके "board" के खाने किसी भी खेल के बोर्ड से नहीं मिलते
read-other-rules = इसका "{ $key }" { $found } है, जबकि Parlor में यह { $own } होता है
read-columns-from-0 = चालों में एक 0 है, इसलिए कॉलम 0 से गिने गए।
read-columns-from-1 = कॉलम 1 से गिने गए। अगर सूची 0 से गिनती है, तो हर एक में 1 जोड़ो।
read-rows-and-columns = हर चाल को पहले पंक्ति और फिर कॉलम मानकर पढ़ा गया। कहीं 0 न हो, तो गिनती 1 से है।
read-pairs-as-columns = हर संख्या को कॉलम मानकर पढ़ा गया, खाने का आधा पता मानकर नहीं।
read-word-as-position = ऐसी कोई फ़ाइल नहीं है, इसलिए अक्षरों को स्थिति मानकर पढ़ा गया।
read-remark-left-out = पंक्ति { $row } में खानों के बाद के शब्दों को टिप्पणी माना गया।
read-score-left-out = { $score } को सॉल्वर का स्कोर मानकर छोड़ दिया गया।
read-row-left-out = पंक्ति { $row } को स्थिति का हिस्सा नहीं माना गया।
read-below-words = बोर्ड को पंक्ति { $row } के शब्दों के नीचे से पढ़ा गया।
read-spare-rows = कुछ खाली पंक्तियाँ फ़ालतू हैं: बोर्ड को पंक्ति { $top } से { $bottom } तक पढ़ा गया।
read-no-row-1 = सिर्फ़ तीन पंक्तियाँ हैं, इसलिए पहली को बोर्ड की सबसे ऊपर की पंक्ति माना गया।
read-upside-down = गोटियाँ ऊपर से लटकी हैं, इसलिए पहली पंक्ति को सबसे नीचे की माना गया।
read-by-columns = हर सूची को एक कॉलम माना गया।
read-blank-guess = { $mark } को खाली खाना माना गया।
read-zero-as-o = "0" को अक्षर O माना गया।
read-first-mark = { $mark } को पहले खिलाड़ी का निशान माना गया।
read-equal-marks = शुरुआत किसी की भी हो सकती थी: { $first } को पहले खिलाड़ी का निशान माना गया, और बारी उसी की है। अगर { $second } ने शुरू किया था, तो यह लाइन जोड़ो: { $second } to move
read-equal-marks-in-object = शुरुआत किसी की भी हो सकती थी: { $first } को पहले खिलाड़ी का निशान माना गया, और बारी उसी की है। अगर { $second } ने शुरू किया था, तो यह कुंजी जोड़ो: "turn": { $second }
read-blank-picture = खाली खाने का निशान यह माना गया: { $mark }।
read-first-picture = पहले खिलाड़ी का निशान यह माना गया: { $mark }।
read-equal-pictures = शुरुआत किसी की भी हो सकती थी: पहले खिलाड़ी का निशान { $first } माना गया, और बारी उसी की है। अगर शुरू करने वाला निशान { $second } था, तो एक लाइन में वह निशान और उसके बाद यह लिखो: to move
read-equal-pictures-in-object = शुरुआत किसी की भी हो सकती थी: पहले खिलाड़ी का निशान { $first } माना गया, और बारी उसी की है। अगर शुरू करने वाला निशान { $second } था, तो उस निशान के साथ कुंजी "turn" जोड़ो।
read-picture =
    { $picture ->
        [red-circle] लाल गोला
        [orange-circle] नारंगी गोला
        [yellow-circle] पीला गोला
        [green-circle] हरा गोला
        [blue-circle] नीला गोला
        [purple-circle] बैंगनी गोला
        [brown-circle] भूरा गोला
        [black-circle] काला गोला
        [white-circle] सफ़ेद गोला
        [red-square] लाल चौकोर
        [orange-square] नारंगी चौकोर
        [yellow-square] पीला चौकोर
        [green-square] हरा चौकोर
        [blue-square] नीला चौकोर
        [purple-square] बैंगनी चौकोर
        [brown-square] भूरा चौकोर
        [black-square] काला चौकोर
        [white-square] सफ़ेद चौकोर
        [cross] क्रॉस
        [ring] छल्ला
       *[dash] डैश
    }
read-other-picture = चित्र U+{ $code }
read-turn-unknown = इसका "{ $key }" { $found } है, जो किसी पक्ष का नाम नहीं है, इसलिए बारी गिनती से तय हुई।
read-moves-of-two-games = इन चालों को { $game } मानकर पढ़ा गया, पर ये { $other } की भी हो सकती हैं। उसके लिए लिखो: { $moves }
read-board-of-two-games = इस बोर्ड को { $game } मानकर पढ़ा गया, पर यह { $other } का भी हो सकता है। उसके लिए हर खाली खाने की जगह बिंदु (.) लिखो, या --game { $id } दो।
read-board-not-moves = इसे बोर्ड मानकर पढ़ा गया, पर ये { $game } की चालें भी हो सकती हैं। उसके लिए इन पर नंबर डालो: 1. 4 4 2. 5 3
read-fitted-not-padded = यह { $game } का ऐसा बोर्ड भी हो सकता है जिसके बगल में खाली पंक्तियाँ या कॉलम हैं। उसके लिए उन्हें हटा दो।
read-board-not-link = बोर्ड पढ़ा गया, उसके साथ का पता नहीं। उसके लिए सिर्फ़ पता खोलो।
read-moves-left-out = इन चालों से खाली बोर्ड इस स्थिति तक नहीं पहुँचता, इसलिए सिर्फ़ बोर्ड पढ़ा गया।
read-mark-disagrees = इसका "mark" { $mark } है, पर गिनती के हिसाब से दूसरे खिलाड़ी की बारी है।
read-row-1-disagrees = पंक्ति 1 में { $letter } लिखा है, पर गिनती के हिसाब से पिछली चाल { $side } ने चली: { $outcome }।
read-second-started = पंक्ति 1 के हिसाब से पिछली चाल { $letter } ने चली, यानी { $side } ने शुरू किया: { $outcome }।
read-turn-disagrees = इसमें लिखा है कि अगली बारी { $side } की है, पर गिनती के हिसाब से { $outcome }।
read-outcome-moves = { $side } की बारी है
read-outcome-won = { $side } की जीत हो चुकी है
read-outcome-tie = खेल बराबर है
read-went-on = { $side } की जीत हो चुकी है, पर बोर्ड से लगता है कि खेल उसके बाद भी चला।
csv-no-form = { $game } का कोई CSV रूप नहीं है; इसे JSON में सेव करो
csv-cannot-say-turn = यहाँ CSV नहीं बता सकता कि किसकी बारी है, क्योंकि दूसरे खिलाड़ी ने शुरू किया था; इसे JSON में सेव करो
solve-progress = लाइन { $line } हल हो रही है
solve-bad-line = लाइन { $line }: { $columns }: { $cause }
solve-not-a-column = चाल { $number } में 1 से { $columns } तक का कॉलम नहीं है
solve-full-column = चाल { $number } भरे हुए कॉलम में है
solve-game-over = चाल { $number } से जीत होती है, इसलिए खेल खत्म है
solve-more-moves = लाइन { $line }: { $ignored } स्पेस के बाद है, इसलिए छोड़ दिया गया; अगर ये चालें हैं, तो { $joined } लिखो

## Live rooms

room-malformed = सर्वर यह संदेश नहीं पढ़ सकता।
room-malformed-because = सर्वर यह संदेश नहीं पढ़ सकता: { $cause }
room-hello-first = पहला संदेश hello होना चाहिए।
room-too-large = एक संदेश में ज़्यादा से ज़्यादा { $bytes } बाइट हो सकते हैं।
room-too-fast = एक साथ बहुत कुछ हो गया। ज़रा रुको।
room-silent = कनेक्शन पर बहुत देर तक कुछ नहीं आया।
room-version = इस रूम के लिए Parlor का दूसरा वर्शन चाहिए।
room-missing = ऐसा कोई रूम नहीं है। कोड फिर देखो: आखिरी चाल के { $days } दिन बाद रूम मिट जाता है।
room-code-taken = यह कोड किसी और रूम का है। फिर कोशिश करो।
room-not-offered = इस सर्वर पर यह खेल दो लोगों के लिए नहीं है, या यह घड़ी नहीं है।
room-wrong-token = यह सीट किसी और की है।
room-full = अभी और जगह नहीं है।
room-storage = सर्वर अभी सेव नहीं कर सकता।
room-not-seated = यह सिर्फ़ दोनों खिलाड़ी कर सकते हैं।
room-stale = खेल आगे बढ़ चुका है।
room-illegal = यह चाल नियम के खिलाफ़ है।
room-not-now = यह अभी नहीं हो सकता।
room-too-soon = दोस्त अपनी बारी में एक मिनट तक बाहर रहे, तभी खेल खत्म किया जा सकता है।
room-too-long = एक खेल में ज़्यादा से ज़्यादा { $moves } चालें हो सकती हैं।
room-refused = सर्वर ने मना कर दिया।
room-still-sending = तुम्हारी पिछली चाल अभी रास्ते में है।
room-bad-address = { $text } सर्वर का पता नहीं है; पता ऐसा होता है: https://parlor.example.org
room-bad-link = { $text } रूम का लिंक नहीं है; लिंक के अंत में #room= और कोड के आठ अक्षर होते हैं, ठीक वैसे जैसे मिले थे
room-no-answer = सर्वर जवाब नहीं दे रहा।
room-no-answer-because = सर्वर जवाब नहीं दे रहा: { $cause }।
room-retrying = फिर कोशिश जारी है…
room-back = फिर से जुड़ गए।
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } ने हार मान ली।
forfeit-time = { $name } का समय खत्म।
room-abandoned = खेल बिना नतीजे के खत्म कर दिया गया।
room-watching = तुम दर्शक हो।
room-is-here = { $name } यहाँ है।
room-is-away = { $name } बाहर है।
room-asks-takeback = { $name } को एक चाल वापस लेनी है।
room-asks-rematch = { $name } को फिर खेलना है।
room-asked = { $name } के जवाब का इंतज़ार है।
room-declined = जवाब मिला: नहीं।
room-no-help = खेल खत्म होने तक इशारा, मान और जाँच बंद हैं।
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] नमस्ते!
        [clap] बढ़िया चाल!
        [wow] वाह!
        [think] हम्म…
        [oops] ओहो!
       *[thanks] मज़ा आया!
    }
help-serve = लाइव खेल के रूम और साइट का सर्वर चलाओ
help-bind = किस पते पर सुनना है; 0.0.0.0 से यह लोकल नेटवर्क के लिए खुल जाता है
help-port = पोर्ट; 0 से कोई खाली पोर्ट चुना जाता है
help-site = इस फ़ोल्डर का वेब बिल्ड भी सर्व करो
help-data = रूम कहाँ रखे जाएँ [डिफ़ॉल्ट: डेटा फ़ोल्डर में server]
help-proxy = इस पते से आए X-Forwarded-For पर भरोसा करो, जैसे लूपबैक से आए पर
help-host = इस सर्वर पर रूम खोलो और उसका लिंक छापो
help-clock = रूम में हर खिलाड़ी का समय, और हर बारी में जुड़ने वाला समय
help-join = इस रूम में अपनी सीट लो, या जो खाली हो
help-watch = सिर्फ़ देखो
help-play-json = हर लाइन में एक JSON ऑब्जेक्ट छापो, वाक्य नहीं
bad-clock = घड़ी 1 से { $seconds } सेकंड की होती है, फिर चाहो तो + और हर बारी के ज़्यादा से ज़्यादा { $increment } सेकंड, जैसे 180+2
built-without = इस बिल्ड में `{ $feature }` फ़ीचर नहीं है
play-not-with-json = --json के साथ { $command } उपलब्ध नहीं है।
room-not-here = रूम में { $command } उपलब्ध नहीं है।
room-you-play = तुम्हारा पक्ष: { $side }।
room-send-link = दोस्त को लिंक भेजो। उसे फिर देखने के लिए share टाइप करो।
room-type-answer = accept या decline टाइप करो।
room-muted = इमोजी छिपे हैं।
room-unmuted = इमोजी दिख रहे हैं।
room-score = स्कोर: { $first } { $first_wins }, { $second } { $second_wins }। rematch, review या quit टाइप करो।
room-clocks = घड़ियाँ: { $first } { $first_time }, { $second } { $second_time }
room-help =
    चाल ऐसे लिखो: { $notation }। वह तुम्हारी बारी आने पर चलेगी। बाकी कमांड:
    { "  " }takeback, rematch      चाल वापस लेने या फिर खेलने को पूछो
    { "  " }accept, decline        हाँ या नहीं कहो
    { "  " }resign                 हार मानो
    { "  " }abandon                दोस्त का छोड़ा हुआ खेल बिना नतीजे खत्म करो
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       इमोजी भेजो; mute से ये छिप जाते हैं
    { "  " }share                  रूम का लिंक छापो
    { "  " }review                 खेल खत्म होने पर हर चाल जाँचो
    { "  " }help, quit             तुम्हारी सीट बनी रहेगी
serve-scan = इस नेटवर्क के किसी भी डिवाइस पर यह पता खोलो, या स्कैन करो:
serve-cannot-listen = { $address } पर पोर्ट नहीं खुल सका: { $cause }
serve-cannot-open = { $file } को खोला नहीं जा सका: { $cause }
serve-data-in-use = दूसरा सर्वर इसे इस्तेमाल कर रहा है
serve-data-newer = इसे Parlor के नए वर्शन ने लिखा है
serve-bad-site = { $folder } सर्व नहीं हो सकता: { $cause }
serve-site-no-folder = यह फ़ोल्डर नहीं है
serve-site-holds-data = इसमें डेटा फ़ोल्डर है, जो गुप्त रहना चाहिए
serve-not-found = ऐसी कोई फ़ाइल नहीं है।
serve-no-site = इस सर्वर पर Parlor के रूम हैं, पर उसकी साइट नहीं। यह लिंक Parlor ऐप में खोलो, या वहाँ पेस्ट करो।
serve-open-in-parlor = Parlor में खोलो
serve-started = शुरू हुआ; रखे हुए रूम: { $rooms }
serve-stopped = बंद हुआ
serve-figures = कनेक्शन: { $connections }, चालू रूम: { $open }, रखे हुए रूम: { $stored }
serve-deleted = मिटाए गए पुराने रूम: { $rooms }
serve-cannot-accept = कनेक्शन नहीं लिया जा सका: { $cause }
serve-cannot-save = सेव नहीं हो रहा, इसलिए चालें नहीं ली जा रहीं: { $cause }
serve-can-save = अब फिर सेव हो रहा है
friend-moved-title = क्या रूम का पता बदला है?
friend-moved = { $old } पर इसी कोड वाले रूम में तुम्हारी सीट है। अगर यह लिंक तुम्हारे दोस्त ने भेजा है, तो अपनी सीट { $new } पर ले जाओ।
friend-move-seat = सीट ले जाओ

## The web page

site-description = कनेक्ट फ़ोर, टिक-टैक-टो, नंबर टिक-टैक-टो और मेमोरी। न विज्ञापन, न अकाउंट, न ट्रैकिंग।
site-loading = Parlor लोड हो रहा है…
site-late = इसमें कुछ ज़्यादा ही समय लग रहा है। कनेक्शन देखो, या पेज फिर लोड करो।
site-no-web-assembly = Parlor को WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
site-no-web-gl = Parlor को WebGL चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
site-cannot-start = Parlor शुरू नहीं हो पाया। कनेक्शन देखो और पेज फिर लोड करो।
site-context-lost = तस्वीर चली गई। Parlor वापस आ रहा है…
site-art-is-late = कुछ चित्र और अक्षर अभी लोड नहीं हुए। कनेक्शन देखो।
site-engine-is-late = कंप्यूटर खिलाड़ी अभी लोड नहीं हुआ। कनेक्शन देखो, या पेज फिर लोड करो।
site-engine-cannot-run = कंप्यूटर खिलाड़ी को नया ब्राउज़र चाहिए।
site-engine-failed = कंप्यूटर खिलाड़ी रुक गया। Parlor उसे फिर शुरू कर रहा है।
site-book-is-late = शुरुआती चालों की किताब लोड होने तक कंप्यूटर धीमा रहेगा। कनेक्शन देखो।
site-search-is-long = कंप्यूटर बहुत समय ले रहा है। इंतज़ार करो, या पेज फिर लोड करो।
site-copy-by-hand = इसे कॉपी करो:
site-paste-by-hand = यहाँ पेस्ट करो:
site-unreadable = ब्राउज़र इसे नहीं पढ़ सकता
site-board = बोर्ड
site-choices = विकल्प
site-commands = कमांड

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = लिंक
at-row-and-column = पंक्ति { $row }, कॉलम { $column }: { $cause }
too-large = इसका आकार { $megabytes } MB की सीमा से ज़्यादा है
no-such-game = { $name } नाम का कोई खेल नहीं है
no-such-variant = Parlor के इस वर्शन में { $game } का { $name } नाम का कोई रूप नहीं है
holds-another-game = इसमें { $found } है, { $wanted } नहीं
json-cut-short = लाइन { $line }, कॉलम { $column }: फ़ाइल अधूरी है: { $cause }
json-not-valid = लाइन { $line }, कॉलम { $column }: सही JSON नहीं है: { $cause }
json-wrong-value = लाइन { $line }, कॉलम { $column }: { $cause }
json-newer = इसे Parlor के नए वर्शन ने बनाया है (फ़ॉर्मैट { $found }; यह वर्शन { $newest } तक पढ़ता है)
json-no-format = यह JSON है, पर इसमें Parlor फ़ाइल के "format" और "version" नहीं हैं
json-other-format = इसका फ़ॉर्मैट { $found } है, "{ $wanted }" नहीं
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" में बराबर लंबाई की पंक्तियाँ होनी चाहिए, ज़्यादा से ज़्यादा 255 गुणा 255
saved-unknown-symbol = अनजान चिह्न { $symbol }
saved-unknown-player = बारी { $found } की लिखी है, { $first } या { $second } की नहीं
link-not-a-number = इसका { $field } { $found } है, जो संख्या नहीं है
link-newer = इसे Parlor के नए वर्शन ने बनाया है
link-incomplete = यह अधूरा है; इसे फिर भेजने को कहो
link-bad-size = इसका size ROWSxCOLS के रूप में नहीं है
link-bad-id = इसका id 16 हेक्साडेसिमल अंकों का नहीं है
link-challenge = चुनौती: यह बाज़ी { $moves } से कम चालों में पूरी करो।
name-blank = नाम खाली नहीं हो सकता
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं
name-taken = यह नाम किसी और प्रोफ़ाइल का है
namesake = { $name } ({ $number })
profile-file-name = { $name } प्रोफ़ाइल
profile-is-deleted = यह प्रोफ़ाइल मिटा दी गई है
totals-disagree = इसमें { $game } के कुल आँकड़े नतीजों से मेल नहीं खाते
cannot-keep = सेव नहीं हुआ: { $cause }।
file-set-aside = { $problem }। यह फ़ाइल खराब है, और { $name } नाम से अलग रख दी गई है।
file-left-alone = { $problem }। इसे छेड़ा नहीं गया।
page-damaged = { $file } में एक खेल पढ़ा नहीं जा सकता। उसे छेड़ा नहीं गया, और वह गिना नहीं जाता।
game-is-deleted = यह खेल मिटा दिया गया है।
record-has-no-moves = यह खेल तब का है जब चालें दर्ज नहीं होती थीं
folder-locked = Parlor की दूसरी कॉपी ने डेटा फ़ोल्डर लॉक कर रखा है
browser-storage-full = ब्राउज़र का स्टोरेज भर गया है
browser-storage-blocked = ब्राउज़र के स्टोरेज पर रोक लगी है
browser-storage-busy = दूसरे टैब ब्राउज़र का स्टोरेज बार-बार बदल रहे हैं
file-is-a-folder = यह फ़ोल्डर है, फ़ाइल नहीं
file-is-a-device = यह डिवाइस या पाइप है, फ़ाइल नहीं
file-read-only = यह फ़ाइल सिर्फ़ पढ़ी जा सकती है
opened-finished-before = तुमने इसे पहले पूरा किया है, इसलिए यह दोबारा नहीं गिना जाएगा।
opened-in-progress = तुमने इसे शुरू किया था, इसलिए जहाँ छोड़ा था वहीं से चलेगा।
opened-seat-taken = { $before } की जगह अब { $name } है।
opened-old-link = उस लिंक के बाद यह खेल आगे बढ़ चुका है।
opened-other-moves = इस लिंक की चालें पिछली चालों से अलग हैं।
against-nobody = अकेले
against-people = बनाम लोग
against-level = बनाम { $level }
counts = { $played } खेल: { $wins } जीत, { $losses } हार, { $ties } बराबरी

## Learn, review, analysis and puzzles

study-back = पीछे
threats-switch = दाँव
threat-odd = विषम
threat-even = सम
threat-label =
    { $player ->
        [1] खिलाड़ी 1 का
       *[2] खिलाड़ी 2 का
    } { $parity ->
        [odd] विषम दाँव
       *[even] सम दाँव
    }
action-show-threats = दाँव दिखाओ
digits-value = { $digits }: { $value }
tabs-game = खेल
analysis-title = विश्लेषण
analysis-over = पीछे जाकर कुछ और आज़माओ।
analysis-play-best = सबसे अच्छी चाल चलो
caption-play-best = सही चाल
analysis-no-moves = दोनों तरफ़ से चलो। तुम्हारा आज़माया हर रास्ता यहाँ रहेगा।
analysis-move = चाल { $number }: { $move }
analysis-variation = दूसरा रास्ता, चाल { $number }: { $move }
analysis-edit = स्थिति बदलो
caption-edit = बदलो
analysis-paste = पेस्ट
analysis-copy = कॉपी
analysis-pasted = पेस्ट हुआ
analysis-no-position = इसमें ऐसी कोई स्थिति नहीं है जिसकी चालों के मान हों
opponents-play-on = चुनो कि आगे तुमसे कौन खेलेगा। यह अभ्यास है, गिना नहीं जाएगा।
editor-title = स्थिति बदलो
editor-piece = क्या रखना है
editor-prompt = जो रखना है वह चुनो, फिर खाना। खाली करने के लिए वही खाना फिर चुनो।
editor-not-legal = स्थिति अभी सही नहीं
editor-cause = अब भी गड़बड़ है: { $cause }।
editor-clear = साफ़ करो
editor-swap = बारी बदलो
goal-better = बेहतर चाल ढूँढो
goal-only-defence = इकलौता बचाव ढूँढो
goal-your-move = तुम्हारी चाल
goal-win-in =
    { $moves ->
        [one] { $moves } चाल में जीतो
       *[other] { $moves } चालों में जीतो
    }
missed-draw = { $move }: इससे बराबरी कायम नहीं रहती।
missed-better = { $move }: यह नहीं। इससे बेहतर चाल भी है।
missed-win-in =
    { $moves ->
        [one] { $move }: इससे { $moves } चाल में जीत नहीं होती।
       *[other] { $move }: इससे { $moves } चालों में जीत नहीं होती।
    }
shortfall-slower = इसमें { $moves } चालें लगती हैं।
shortfall-draw = वे बराबरी कर सकते हैं।
shortfall-loss = वे { $moves } चाल में जीत सकते हैं।
lesson-again = शुरू से
drill-helped = बिना मदद हल करो, तब यह गिनती में आएगी।
drill-well-done = शाबाश।
drill-go-on = लगे रहो।
drill-puzzle-prompt = सबसे तेज़ जीत ढूँढो।
drill-defence-prompt = एक को छोड़कर हर चाल में हार है।
drill-retry-prompt = यहाँ यह चाल चली गई थी: { $move }।
drill-idea = तरकीब: { $idea }।
drill-your-side = तुम
drill-watch = कार्ड देखते रहो
drill-wrong = यह नहीं
drill-right = सही!
drill-solved = हल हो गई!
drill-better = यह बेहतर है!
drill-play-on = आगे खेलो
drill-reveal = चाल दिखाओ
caption-reveal = चाल दिखाओ
study-next = आगे
drill-skip = छोड़ो
drill-again = फिर से
rating-rose = तुम्हारी पहेली रेटिंग { $change } बढ़कर { $rating } हो गई।
rating-fell = तुम्हारी पहेली रेटिंग { $change } घटकर { $rating } हो गई।
retry-title = गलती { $number } / { $count }
mistake-comes-back =
    { $days ->
        [1] यह कल फिर आएगी।
        [one] यह { $days } दिन बाद फिर आएगी।
       *[other] यह { $days } दिन बाद फिर आएगी।
    }
mistake-learnt = तुमने इसे सीख लिया। अब यह नहीं आएगी।
run-title = दौड़: { $solved } हल
run-over = दौड़ खत्म
run-result = हल हुईं: { $solved }। तुम्हारा रिकॉर्ड: { $best }।
run-again = नई दौड़
run-stop = दौड़ रोको
lesson-step = कदम { $number } / { $count }
lesson-done = पाठ पूरा!
lesson-next = अगला पाठ
lesson-practise = अभ्यास
daily-puzzle = आज की पहेली
daily-deal = आज की बाज़ी
daily-deal-done = आज की बाज़ी पूरी हुई।
daily-deal-helped = आज की बाज़ी बिना मदद के ही गिनी जाती है।
daily-streak =
    { $days ->
       *[other] सिलसिला: { $days } दिन।
    }
daily-share =
    { $tries ->
        [one] Parlor की { $date } की पहेली: पहली ही कोशिश में हल।
       *[other] Parlor की { $date } की पहेली: { $tries } कोशिशों में हल।
    }
daily-share-advice = इसे चैट में पेस्ट करो। इससे तुम्हारा नतीजा पता चलता है, कोई चाल नहीं।
learn-today =
    { $days ->
       *[other] आज (सिलसिला: { $days } दिन)
    }
learn-downloading = पाठ और पहेलियाँ आ रही हैं। देर लगे, तो कनेक्शन देखो।
learn-daily = रोज़ाना
learn-daily-done = पूरी
learn-daily-open = आज नई
learn-puzzles = पहेलियाँ
learn-rated = रेटिंग { $rating }
learn-unrated = रेटिंग नहीं
learn-run = दौड़
learn-best = रिकॉर्ड: { $solved }
learn-mistakes = गलतियाँ
learn-due = { $count } बाकी
learn-none-due-title = सुधारने को गलती नहीं
learn-none-due = तुम्हारे खेलों की गलतियाँ यहाँ आती हैं। जो न सुधरे, वह अगले दिन फिर आती है। जो सुधर जाए, वह 3 दिन बाद आती है, और फिर हर बार और देर से।
old-games-reading = तुम्हारे खेल पढ़े जा रहे हैं…
old-games-failed = तुम्हारे खेल पढ़े नहीं जा सके: { $cause }
learn-any-board = कोई भी बोर्ड
learn-lesson-of = पाठ { $number } / { $count }
learn-lesson = पाठ { $number }: { $title }
learn-lesson-done = पाठ { $number }: { $title }, पूरा
learn-all-done = सारे पाठ पूरे!
learn-start = पाठ शुरू करो
learn-solve = पहेलियाँ बूझो
learn-play-deal = आज की बाज़ी
progress-title = प्रगति
progress-of = { $name } की प्रगति
progress-rating = रेटिंग
progress-no-rating = बिना मदद लिए कंप्यूटर के साथ एक खेल पूरा करो, तो रेटिंग मिलेगी।
progress-provisional = अभी बस अंदाज़ा है।
progress-puzzles = पहेली रेटिंग
progress-solved = हल हुईं: { $count }।
progress-no-puzzles = एक पहेली आज़माओ, तो रेटिंग मिलेगी।
progress-accuracy = सटीकता
progress-no-accuracy = बिना मदद एक खेल पूरा करो और देखो तुम्हारा खेल कितना सटीक है।
progress-mean =
    { $games ->
        [one] तुम्हारे पिछले खेल में
       *[other] तुम्हारे पिछले { $games } खेलों का औसत
    }
progress-reviewing =
    { $games ->
        [one] { $games } और खेल की जाँच जारी…
       *[other] { $games } और खेलों की जाँच जारी…
    }
progress-mistake = सबसे आम गलती
progress-no-mistake = तुम्हारे खेलों में कोई नहीं मिली।
progress-times =
    { $count ->
       *[other] { $count } बार
    }
progress-lesson = इसका पाठ खोलो
progress-by-start = किसने शुरू किया
progress-you-started = तुम
progress-they-started = विरोधी
progress-by-opening = शुरुआती चालें
progress-opening =
    { $who ->
        [you] { $moves }, पहली बारी
       *[they] { $moves }, दूसरी बारी
    }
progress-no-games = अभी तुम्हारा कोई ऐसा पूरा खेल नहीं है जिसमें विरोधी हो और चालें दर्ज हों।
progress-note = रेटिंग कंप्यूटर के मुकाबले नापी जाती है, लोगों के नहीं। बाकी आँकड़े इस तरह के तुम्हारे पिछले { $games } खेलों के हैं।
chart-line = { $count } मानों का चार्ट, { $first } से { $last } तक
mistake-title =
    { $idea ->
        [win-in-one] एक चाल की जीत छोड़ देना
        [missed-block] रोकने में चूकना
        [under-threat] दाँव के नीचे चलना
        [leaves-digit] किसी अंक को जीत का मौका देना
        [open-three] खुली तिकड़ी न देख पाना
        [two-threats] एक साथ दो दाँव न देख पाना
        [stacked-threats] ऊपर-नीचे दाँव न देख पाना
        [forcing-run] लगातार दाँव न देख पाना
        [spoilt-threat] अपना ही दाँव बिगाड़ना
        [odd-threat] विषम दाँव न देख पाना
        [even-threat] सम दाँव न देख पाना
        [unsafe-block] बिना सुरक्षित रोक वाला दाँव न देख पाना
        [centre] बीच की जगह छोड़ देना
       *[zugzwang] सुरक्षित चालें खत्म होती न देख पाना
    }
graph-value = चाल { $number } / { $count }
graph-label = चालें
review-progress = जाँच जारी: { $done } / { $count } चालें
review-accuracy = { $percent }% सटीक
review-accuracy-brief = { $percent }%
review-accuracy-label = { $name } की सटीकता: { $percent }%
review-title = चाल { $number } / { $count }
review-board = चाल { $number } के बाद का बोर्ड
review-not-judged = यह चाल अभी जाँची नहीं गई है।
review-previous = पिछली चाल
caption-previous = पीछे
review-next = अगली चाल
review-show-me = दिखाओ
review-retry = गलतियाँ सुधारो
caption-retry = सुधारो
review-analyse = विश्लेषण
slips-title = जाँच: लक्ष्य { $moves } चालें
slips-board = उस समय के कार्ड
slips-passed-over = चाल { $number } में ({ $place }) देखी हुई जोड़ी छूट गई।
slips-known-card = चाल { $number } में ({ $place }) देखा हुआ कार्ड बेकार में पलटा गया।
slips-headline = गलती { $number } / { $count }
slips-none-headline = कोई बेवजह गलती नहीं
slips-none = हर चूक बस किस्मत की बात थी।
slips-previous = पिछली गलती
slips-next = अगली गलती
slips-replay = यहाँ से फिर खेलो
caption-replay = फिर खेलो

## At the table

opponents-title = विरोधी चुनो
opponents-stars-rule = बिना मदद जीतकर सितारे पाओ: 1, 3 और 5 जीत पर।
opponent-next = अगला
opponent-next-label = अब इसे हराना है।
opponent-rating = रेटिंग { $rating }
opponent-label = { $name }, { $strength }, 3 में से { $stars } सितारे। { $habit }
opponent-habit-lines =
    { $level ->
        [random] कहीं भी चल देता है, जीत से भी चूक जाता है।
        [easy] अक्सर तुम्हें रोकना याद नहीं रहता।
        [medium] रोकना आता है, पर जाल से बचना नहीं।
        [hard] नज़र कई चाल आगे तक रहती है।
       *[perfect] इससे कभी गलती नहीं होती।
    }
opponent-habit-cards =
    { $level ->
        [random] कोई भी कार्ड पलट देने की आदत है।
        [easy] ज़्यादातर कार्ड याद नहीं रहते।
        [medium] कुछ कार्ड याद नहीं रहते।
        [hard] लगभग हर कार्ड याद रहता है।
       *[perfect] हर कार्ड हमेशा याद रहता है।
    }
your-turn = तुम्हारी बारी
you-win = तुम्हारी जीत!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
       *[other] { $wins } जीत
    }
seat-change = खिलाड़ी बदलो
figure-score-of = { $name } का स्कोर
figure-wins-of = { $name } की जीत
status-last-game-kept = पिछला खेल इतिहास में रखा है।
status-send-link = लिंक भेजो, ताकि दोस्त चाल चल सके।
action-full-screen = पूरी स्क्रीन
caption-save-game = सेव
log-place = { $row },{ $column }
log-card = कार्ड: { $card }।
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = पंक्ति { $row } का जोड़ { $sum } है
sum-of-column = कॉलम { $column } का जोड़ { $sum } है
sum-of-falling-diagonal = ऊपर बाएँ से चली तिरछी लाइन का जोड़ { $sum } है
sum-of-rising-diagonal = ऊपर दाएँ से चली तिरछी लाइन का जोड़ { $sum } है
option-line-sums = हर लाइन का जोड़ दिखाओ
option-vibrate = वाइब्रेशन
option-applies-next = बदलाव अगले खेल से लागू होगा।
result-title = नतीजा
result-stars = 3 में से { $stars } सितारे
result-new-star = तुम्हें सितारा मिला!
result-next-star =
    { $wins ->
        [one] एक और जीत पर अगला सितारा मिलेगा।
       *[other] { $wins } और जीत पर अगला सितारा मिलेगा।
    }
result-no-star = तुमने मदद ली, इसलिए इस जीत से न सितारा मिलेगा, न सिलसिला बढ़ेगा।
result-no-streak = मदद वाली जीत से सिलसिला नहीं बढ़ता।
result-good-game = बढ़िया खेल!
result-tip = अच्छी कोशिश! { $name } का एक राज़: { $habit }
moment-searching = देख रहे हैं कि खेल कहाँ पलटा…
moment-decided = चाल { $number } से फ़ैसला हुआ।
moment-missed = चाल { $number } सबसे अहम रही।
moment-none = फ़ैसला किसी एक चाल से नहीं हुआ।

## The command line

help-parlor = कनेक्ट फ़ोर, टिक-टैक-टो, नंबर टिक-टैक-टो और मेमोरी। कोई कमांड न हो, तो विंडो खुलती है
help-window-file = विंडो में खोलने के लिए सेव किया खेल या प्रोफ़ाइल
help-play = टर्मिनल में खेलो
help-show = कोई स्थिति छापो
help-analyze = स्थिति को हर मान्य चाल के मान के साथ छापो
help-review = खेल की हर चाल जाँचो
help-solve = स्टैंडर्ड इनपुट से कनेक्ट फ़ोर की स्थितियाँ हल करो, हर लाइन में एक
help-match = लेवलों या बॉटों का आपस में मुकाबला कराओ
help-profiles = हर प्रोफ़ाइल के, या किसी फ़ाइल वाली प्रोफ़ाइल के आँकड़े छापो
help-history = खेले गए खेलों की सूची दो, सबसे नया पहले
help-completions = किसी शेल के लिए कंप्लीशन स्क्रिप्ट छापो
help-licenses = Parlor के और उसमें लगी हर चीज़ के लाइसेंस छापो
help-game-to-play = कौन-सा खेल खेलना है
help-load = सेव किए खेल, लिंक या स्थिति से आगे खेलो
help-continue = पिछला अधूरा खेल हो, तो उसे जारी रखो
help-opponent = दूसरी सीट किसकी हो [डिफ़ॉल्ट: human; मेमोरी में किसी की नहीं]
help-second = विरोधी को शुरू करने दो
help-position = फ़ाइल, लिंक, चालों की सूची, history:ID, history:last, या स्टैंडर्ड इनपुट के लिए -
help-position-game = खेल; फ़ाइल के साथ हो, तो तय करता है कि उसमें कौन-सा खेल है
help-moves = पहले चली जाने वाली चालें
help-json = एक JSON ऑब्जेक्ट छापो
help-weak = सिर्फ़ -1, 0 या 1 छापो
help-solve-analyze = हर कॉलम का स्कोर छापो, और भरे कॉलम के लिए -1000
help-no-book = स्कोर शुरुआती चालों की किताब में हो, तब भी खोजो
help-threads = कितने थ्रेड खोजें [डिफ़ॉल्ट: हर कोर पर एक, 8 तक]
help-table = टेबल के लिए ज़्यादा से ज़्यादा मेमोरी, मेगाबाइट में [डिफ़ॉल्ट: 64]
help-first-level = शुरू करने वाला खिलाड़ी: कोई लेवल, या bot:COMMAND
help-second-level = दूसरा खिलाड़ी
help-games = कितने खेल
help-saved-profile = सेव की हुई प्रोफ़ाइल
help-seed = इससे हर बार वही बाज़ी और कंप्यूटर की वही चालें मिलती हैं
help-size = मेमोरी का बोर्ड: 4 से 100 तक सम संख्या में कार्ड [डिफ़ॉल्ट: 4x5]
help-classic = 1 से 9 तक के अंकों वाला नंबर खेल
help-history-game = सिर्फ़ यह खेल
help-history-profile = सिर्फ़ इस नाम की प्रोफ़ाइल के खेल
help-unfinished = इनकी जगह अधूरे खेलों की सूची दो
help-limit = ज़्यादा से ज़्यादा इतने खेल
neither-command-nor-file = { $word } न कमांड है, न फ़ाइल; `parlor --help` आज़माओ
built-without-window = इस बिल्ड में विंडो नहीं है; `parlor play connect-four` आज़माओ
flag-does-not-apply = { $game } पर { $flag } लागू नहीं होता
flag-differs = जो खेल जारी है ({ $variant }), उसे { $flag } नहीं बदल सकता; दूसरा शुरू करने के लिए --continue हटा दो
opponent-in-solo = यह खेल एक खिलाड़ी का है, इस पर --opponent लागू नहीं होता
seed-in-solo = बँट चुके कार्डों को --seed नहीं बदल सकता
bad-size = आकार ROWSxCOLS होता है, जैसे 4x5, जिसमें 4 से 100 कार्ड हों
bad-seed = सीड एक पूर्ण संख्या होती है, या सेव किए खेल में लिखे 16 हेक्साडेसिमल अंक
no-position = FILE या --game दो
standard-input = स्टैंडर्ड इनपुट
profile-not-game = यह प्रोफ़ाइल है, सेव किया खेल नहीं
game-not-profile = यह सेव किया खेल है, प्रोफ़ाइल नहीं
nothing-to-continue = जारी रखने को कोई अधूरा खेल नहीं है
no-values = { $game } में कार्ड छिपे होते हैं, इसलिए चालों के पक्के मान नहीं होते
no-such-profile = { $name } नाम की कोई प्रोफ़ाइल नहीं है
no-such-record = इतिहास में ऐसा कोई खेल नहीं है; सूची `parlor history` से मिलती है
bad-record-id = history: के बाद last आता है, या किसी खेल के 16 हेक्साडेसिमल अंक
not-saved-at-exit = आखिरी बदलाव सेव नहीं हो सके।
counters = चालें: { $moves } स्कोर: { $score }
pairs-line = जोड़ियाँ: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = बचे अंक: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }। चाल ऐसे लिखो: { $notation }। कमांड देखने के लिए help टाइप करो।
play-help =
    चाल ऐसे लिखो: { $notation }। बाकी कमांड:
    { "  " }move ROW COL [DIGIT]   खाना चुनो, गिनती 0 से
    { "  " }undo, redo             चाल वापस लो, या उसे फिर चलो
    { "  " }hint                   सबसे अच्छी चाल और उसकी वजह दिखाओ
    { "  " }values                 हर चाल का पक्का मान दिखाओ
    { "  " }new                    नया खेल शुरू करो
    { "  " }save FILE              पूरा खेल सेव करो; FILE के अंत में .csv हो, तो बोर्ड
    { "  " }load FILE              सेव किया खेल आगे खेलो
    { "  " }share                  इस खेल का लिंक छापो
    { "  " }review                 अब तक की हर चाल जाँचो
    { "  " }help, quit
play-game-over = खेल खत्म हो चुका है। new, undo या quit टाइप करो।
play-nothing-to-undo = वापस लेने को कोई चाल नहीं है।
play-nothing-to-redo = फिर चलने को कोई चाल नहीं है।
play-needs-file = { $command } के साथ फ़ाइल का नाम चाहिए।
play-overwrite = { $file } पहले से मौजूद है। इसे बदल दें? (yes/no)
play-not-saved = सेव नहीं हुआ।
play-saved = { $file } में सेव हुआ।
play-saved-classic = { $file } में सेव हुआ। CSV 0 से 9 वाले खेल की तरह लोड होगा।
play-cannot-save = सेव नहीं हुआ: { $problem }।
play-cannot-load = लोड नहीं हुआ: { $problem }
play-loaded = { $file } से { $game } का खेल लोड हुआ।
play-new-game = नया खेल।
play-bad-cell = { $text } कोई खाना नहीं है: move के बाद ROW COL [DIGIT] लिखो, गिनती 0 से।
play-bad-line = { $text } न चाल है, न कमांड। चाल ऐसे लिखो: { $notation }; और जानने के लिए help टाइप करो।
play-hint = इशारा — { $advice }
play-no-values = { $game } में कार्ड छिपे होते हैं, इसलिए चालों के पक्के मान नहीं होते।
play-send-link = अब दोस्त को यह लिंक भेजो: { $link }
play-saved-again = अब सब कुछ सेव हो गया है।
card-shown = { $cell } पर है: { $symbol }।
card-hidden = { $cell } वापस पलट गया।
card-removed = { $cell } हट गया।
accuracy-line = { $name } की सटीकता: { $accuracy }%
slip-line = चाल { $number } ({ $cell }): { $mistake }।
slips-summary =
    { $mistakes ->
        [one] { $mistakes } बेवजह गलती। लक्ष्य { $par } चालों का है।
       *[other] { $mistakes } बेवजह गलतियाँ। लक्ष्य { $par } चालों का है।
    }
match-score =
    { $games ->
       *[other] { $games } खेल
    }: { $first } (पहला) की { $first_wins } जीत, { $second } (दूसरा) की { $second_wins } जीत, { $draws } बराबरी
no-profiles = अभी कोई प्रोफ़ाइल नहीं है। एक खेल खेलने से बन जाएगी।
streak-line = जीत का सिलसिला { $streak }, रिकॉर्ड { $best }
counts-alone = { $game } अकेले, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = { $cards } कार्डों से मेमोरी: टॉप स्कोर { $score }, सबसे कम चालें { $moves }
no-finished-games = ऐसा कोई पूरा खेल नहीं है।
no-unfinished-games = ऐसा कोई अधूरा खेल नहीं है।
listed-players = { $first } बनाम { $second }
listed-computer = { $name } ({ $animal }, लेवल { $level })
listed-won = { $name } की जीत
listed-tie = बराबरी
listed-unfinished =
    { $moves ->
        [one] { $moves } चाल के बाद अधूरा
       *[other] { $moves } चालों के बाद अधूरा
    }
listed-assisted = { $result }, मदद से
listed-practice = { $result }, गिनती में नहीं
progress-values = हर चाल हल हो रही है
progress-games = { $all } में से { $done } खेल पूरे: { $first_wins } बनाम { $second_wins }, { $draws } बराबरी
progress-review = { $all } में से { $done } चालों की जाँच हुई
help-variant = बोर्ड या नियम: connect-four के लिए 4x4 से 9x9, tic-tac-toe के लिए ultimate
help-solve-variant = बोर्ड, 4x4 से 9x9 तक
help-history-variant = खेल का सिर्फ़ यह रूप
help-deck = मेमोरी के कार्ड जोड़ियों की किसी फ़ाइल से बाँटो, या इनमें से किसी से: { $built_in }
help-header = गड्डी की पहली पंक्ति हेडर है या नहीं [डिफ़ॉल्ट: अंदाज़े से]
level-stands-in = { $board } में पाँच लेवल हैं, इसलिए { $level } की जगह { $nearest } से खेलना होगा
variants-of =
    { $game ->
        [connect-four] COLUMNSxROWS, 4x4 से 9x9 तक, जैसे 7x6
        [tic-tac-toe] 3x3 और ultimate
        [numerical] 0-9 और 1-9
       *[memory] ROWSxCOLS, जिसमें 4 से 100 तक सम संख्या में कार्ड हों, जैसे 4x5 या 4x5-duel
    }
variant-unknown = { $game } का { $name } नाम का कोई रूप नहीं है; इसके रूप हैं: { $variants }
game-has-variants = { $game } के रूप हैं: { $variants }।
variant-of-no-game = किसी भी खेल का { $name } नाम का रूप नहीं है। { $variants }
holds-another-variant = इसमें { $found } रूप है, { $wanted } नहीं
small-boards = छोटे बोर्ड
play-where-marked = किसी भी * पर चलो।
estimates-note = प्रतिशत बस अंदाज़ा है कि चलने वाले को कितना स्कोर मिलेगा, पक्का मान नहीं।
estimated-verdicts-note = ~ वाली चाल अंदाज़े से जाँची गई है, पक्के मान से नहीं।

## Other boards

option-board = बोर्ड
option-columns = { $columns } कॉलम
option-rows = { $rows } पंक्तियाँ
fewer-columns = कम कॉलम
more-columns = ज़्यादा कॉलम
fewer-rows = कम पंक्तियाँ
more-rows = ज़्यादा पंक्तियाँ
small-board =
    { $place ->
        [1] ऊपर का बायाँ बोर्ड
        [2] ऊपर का बीच वाला बोर्ड
        [3] ऊपर का दायाँ बोर्ड
        [4] बीच का बायाँ बोर्ड
        [5] ठीक बीच का बोर्ड
        [6] बीच का दायाँ बोर्ड
        [7] नीचे का बायाँ बोर्ड
        [8] नीचे का बीच वाला बोर्ड
       *[9] नीचे का दायाँ बोर्ड
    }
small-board-won = { $board }, { $side } ने जीता
small-board-drawn = { $board }, बराबरी
small-board-barred = { $board }, अभी यहाँ नहीं चल सकते
sends-to = { $side } को { $board } मिलेगा
sends-anywhere = { $side } कहीं भी चल सकेगा
prompt-small-board = यहाँ चलो: { $board }।
prompt-any-small-board = किसी भी खुले बोर्ड में चलो।
prompt-confirm = चलने के लिए फिर टैप करो। { $effect }।
ultimate-send-title = तुम्हारी चाल, उनका बोर्ड
ultimate-send-lesson = X ने ऊपर के दाएँ खाने में निशान लगाया, तो O को ऊपर के दाएँ बोर्ड में चलना होगा। जिस बोर्ड में चलना है, वह चमकता है।
ultimate-small-title = छोटा बोर्ड जीतो
ultimate-small-lesson = लाइन में तीन बनाने से छोटा बोर्ड जीता जाता है, फिर वहाँ कोई नहीं चलता। बिना लाइन के भरा बोर्ड किसी का नहीं होता।
ultimate-free-title = बोर्ड बंद, तो खुली छूट
ultimate-free-lesson = अगर तुम्हें जीते हुए या भरे बोर्ड में भेजा जाए, तो किसी भी खुले बोर्ड में चलने की छूट है।
ultimate-line-title = लाइन में तीन बोर्ड, तो जीत
ultimate-line-lesson = लाइन आड़ी, खड़ी या कोने से कोने तक हो सकती है। सारे बोर्ड बंद हो जाएँ और लाइन न बने, तो बराबरी।
ultimate-touch = टच स्क्रीन पर पहला टैप दिखाता है कि चाल दूसरे खिलाड़ी को कहाँ भेजेगी, और दूसरा टैप चाल चल देता है।
read-no-such-board = { $name } नाम का कोई बोर्ड नहीं है; कनेक्ट फ़ोर में 4 से 9 कॉलम और पंक्तियाँ होती हैं, जैसे 8x7
read-two-variants = इसमें खेल का एक और रूप लिखा है, { $name }
read-no-usual-shape = ग्रिड का आकार किसी आम बोर्ड जैसा नहीं है
read-name-the-board = { $cause }; अगर यह { $board } है, तो यह लाइन जोड़ो: “{ $line }”
read-as-other-board = आकार देखकर इसे { $board } माना गया।
read-bad-last-move = पिछली चाल { $name } नहीं हो सकती
read-next-board-unknown = ग्रिड से पता नहीं चलता कि अगला छोटा बोर्ड कौन-सा है, इसलिए किसी भी खुले बोर्ड में चल सकते हैं। यह बताने के लिए “{ $line }” जैसी लाइन जोड़ो।

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] मूल थीम
        [club-room] थीम एक
        [neon-arcade] थीम दो
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] खिलौना घर
        [club-room] क्लब रूम
        [neon-arcade] नियॉन आर्केड
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = चाल वापस
action-redo = फिर चलो
action-hint = इशारा
action-show-values = मान दिखाओ
action-review = जाँच
analysis-board = विश्लेषण बोर्ड
action-try-level = { $level } से खेलो
action-learn = सीखो
action-share = शेयर
how-to-play = कैसे खेलें
action-new-game = नया खेल
move-log = चाल सूची
save-game = खेल सेव करो
load-game = खेल लोड करो
action-profiles = प्रोफ़ाइल
action-settings = सेटिंग
main-menu = मुख्य मेन्यू
action-exit = बाहर
caption-reverse = वापस
caption-new-game = नया
caption-move-log = सूची
caption-load-game = लोड
data-not-read = कुछ डेटा पढ़ा नहीं गया
error-sentence = { $error }।
export-profile-as-csv = प्रोफ़ाइल का CSV रूप नहीं होता; नाम के अंत में .json लगाओ
export-done-title = सेव हुआ
export-done = फ़ाइल सेव हो गई है।
export-failed-title = सेव नहीं हुआ
export-subject = फ़ाइल
share-deal-advice = इसे दोस्त को भेजो, तो उसे भी ठीक यही बाज़ी मिलेगी।
share-game-advice = इसे दोस्त को भेजो, ताकि वह चाल चलकर खेल वापस भेजे। कोई लिंक खोलना हो, तो यहाँ पेस्ट करो।
link-copied = लिंक कॉपी हुआ।
share-not-copied = लिंक कॉपी नहीं हो पाया। यह रहा:
share-not-copied-title = इस खेल का लिंक
the-clipboard = क्लिपबोर्ड
open-link-failed-title = लिंक नहीं खुला
open-file-failed-title = फ़ाइल नहीं खुली
open-profile-done =
    { $results ->
        [one] { $name }: { $results } नया नतीजा जुड़ा।
       *[other] { $name }: { $results } नए नतीजे जुड़े।
    }
open-profile-done-title = प्रोफ़ाइल लोड हुई
export-done-as = यहाँ सेव हुआ: { $path }
open-game-done-title = खेल लोड हुआ
open-game-done = खेल लोड हुआ।
button-close = बंद करो
row-label = { $name }: { $detail }
who-is-playing = कौन खेल रहा है?
option-placement = गोटी कैसे डालें
option-drop = गिराकर
option-exact-cell = खाना चुनकर
option-digits = अंक
option-with-zero = 0 से 9
option-classic = क्लासिक 1 से 9
option-matched = बनी हुई जोड़ियाँ
option-remove = हट जाएँ
option-stay-visible = दिखती रहें
option-cards = कितने कार्ड
fewer-cards = कम कार्ड
more-cards = ज़्यादा कार्ड
option-card-count = { $cards } कार्ड
figure-moves = चालें
figure-score = स्कोर
figure-high-score = टॉप स्कोर
figure-you = तुम
figure-draws = बराबरी
figure-label = { $name }: { $value }
offer-harder = बढ़िया खेल! अब { $level } से खेलें?
offer-easier = मुकाबला कड़ा रहा। { $level } से खेलें?
profile-row-games =
    { $games ->
        [one] { $games } खेल खेला
       *[other] { $games } खेल खेले
    }
move-log-empty = चालें यहाँ दिखेंगी।
button-ok = ठीक
button-cancel = रद्द करो
button-open-another = दूसरी चुनो
button-save-elsewhere = कहीं और
button-overwrite = बदल दो
button-delete = मिटाओ
chooser-parent = ऊपर का फ़ोल्डर
chooser-files = फ़ाइलें
chooser-name = फ़ाइल का नाम
overwrite-title = फ़ाइल बदल दें?
overwrite-warning = { $name } पहले से मौजूद है।
chooser-save-title = सेव करो
open-a-file = फ़ाइल खोलो
button-save = सेव करो
button-open = खोलो
continue-game = { $game } जारी रखो
save-csv-classic-detail = 0 से 9 वाला खेल लोड होगा
save-csv-detail = दूसरे प्रोग्रामों के लिए
save-json = पूरा खेल (JSON)
save-json-detail = खिलाड़ी और हर चाल
save-csv = सिर्फ़ बोर्ड (CSV)
got-it = ठीक है
lesson-picture = चित्र: { $title }
common-keys = Tab और तीरों से घूमो, Enter से चुनो, Escape से पीछे जाओ। Ctrl+Z से चाल वापस लो और Ctrl+Y से उसे फिर चलो।
menu-game-play = खेल
menu-themes = थीम
menu-options = विकल्प
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = मुख्य मेन्यू पर लौटो
status-thinking = सोच जारी है…
status-game-over = खेल खत्म।
status-series-won = तुम्हारी जीत! अब अगला खेल।
status-series-lost = इस बार हार हुई। अब अगला खेल।
status-series-drawn = बराबरी। अब अगला खेल।
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [one] { $pairs } जोड़ी
       *[other] { $pairs } जोड़ियाँ
    }
seat-side = पक्ष: { $side }
load-profile = प्रोफ़ाइल खोलो
new-profile = नई प्रोफ़ाइल
profiles-none-yet = प्रोफ़ाइल में तुम्हारी जीत और रिकॉर्ड तुम्हारे नाम से रहते हैं। एक बना लो, या बस खेलो।
exit-title = फिर मिलेंगे
exit-unsaved = { $trouble } कोई खेल या प्रोफ़ाइल रखनी हो, तो उसे कहीं और फ़ाइल में सेव करो।
exit-saved = लौटने पर तुम्हारे खेल और नतीजे यहीं मिलेंगे।
exit-save-offer = प्रोफ़ाइल को फ़ाइल में सेव करो:
exit-save-profile = प्रोफ़ाइल { $name } सेव करो
button-create = बनाओ
rename-profile = प्रोफ़ाइल का नाम बदलो
button-rename = नाम बदलो
naming-field = नाम
naming-refused = दूसरा चुनो: { $cause }।
save-profile = प्रोफ़ाइल सेव
statistics-title = आँकड़े
delete-profile-title = यह प्रोफ़ाइल मिटा दें?
figure-played = खेल
figure-wins = जीत
figure-losses = हार
figure-ties = बराबरी
figure-streak = जीत का सिलसिला
figure-best-streak = टॉप सिलसिला
statistics-none-yet = एक खेल पूरा करो, तो वह यहाँ दिखेगा।
statistics-latest = हाल के खेल
statistics-records = मेमोरी के रिकॉर्ड
statistics-record = { $cards } कार्ड: टॉप स्कोर { $score }, सबसे कम चालें { $moves }
chart-win = जीत
chart-loss = हार
chart-tie = बराबरी
chart-label = हाल के खेल, सबसे पुराना पहले: { $results }
statistics-counts = { $played } खेल: { $wins } जीत, { $losses } हार, { $ties } बराबरी
statistics-counts-brief = { $wins } जी  { $losses } हा  { $ties } ब
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = आखिरी बोर्ड
result-no-mistakes = कोई बेवजह गलती नहीं।
result-mistakes =
    { $mistakes ->
        [one] { $mistakes } बेवजह गलती।
       *[other] { $mistakes } बेवजह गलतियाँ।
    }
result-par = लक्ष्य { $moves } चालों का है: सब याद रहे, तो इतनी लगती हैं।
result-line =
    { $moves ->
        [one] { $moves } चाल में { $game }।
       *[other] { $moves } चालों में { $game }।
    }
result-full-board = बोर्ड भर गया, कोई लाइन नहीं बनी।
result-pairs = जोड़ियाँ: { $most } बनाम { $fewest }।
result-assisted = मदद ली गई, इसलिए रिकॉर्ड नहीं बना।
result-high-score = यह टॉप स्कोर है!
result-all-pairs = सब जोड़ियाँ मिल गईं।
result-play-again = फिर खेलो
caption-main-menu = मेन्यू
credits-title = आभार
button-done = हो गया
option-theme = थीम
option-reduce-motion = कम एनिमेशन
option-mute = आवाज़ बंद
credits-program = Parlor { $version } MIT लाइसेंस वाला मुक्त सॉफ़्टवेयर है। इसमें न विज्ञापन हैं, न अकाउंट, न ट्रैकिंग।
credits-pictures = कार्डों के चित्र Twemoji हैं, जिन्हें Twitter, Inc. और दूसरे सहयोगियों ने बनाया है। लाइसेंस: CC BY 4.0।
credits-typefaces = फ़ॉन्ट Inter, Libertinus Serif और JetBrains Mono हैं। लाइसेंस: SIL Open Font License।
credits-licences = हर लाइसेंस इस कॉपी के साथ पूरा दिया गया है: licenses.txt देखो, या parlor licenses चलाओ।
button-start = शुरू करो
option-players = खिलाड़ी
option-one-player = एक
option-two-players = दो
option-series = सीरीज़ खेलो
button-undo-series-reset = स्कोर वापस लाओ
button-reset-series = सीरीज़ का स्कोर मिटाओ
seat-starts = { $side } (पहले)
seat-person = इंसान
seat-level = { $side } का लेवल
seat-profile-label = सीट { $seat } की प्रोफ़ाइल: { $name }
seat-profile = प्रोफ़ाइल: { $name }
program-name = Parlor
welcome-greeting = स्वागत है! आज क्या खेलें?
welcome-play = { $game } खेलो
welcome-set-up = { $game } की तैयारी
caption-continue = जारी रखो
seating-solo = एक खिलाड़ी
seating-against = बनाम { $level }
seating-people = दो लोग
seating-computers = कंप्यूटर

## Lessons: Connect Four

lesson-5a8d9e5a = चार की आड़ी लाइन
lesson-43ed015e = पहली लाइनें
lesson-144eff34 = लाइन में चार बनें, तो जीत। तुम्हारी तीन गोटियाँ साथ-साथ हैं। चौथी डालो!
lesson-26a8f79a = सबसे नीचे की पंक्ति देखो। तुम्हारी तिकड़ी का एक सिरा खाली है।
lesson-da529f3d = चार की आड़ी लाइन। यह हुई जीत!
lesson-a3a25890 = लाइन किसी भी पंक्ति में बन सकती है। अपनी चार की लाइन ढूँढो।
lesson-0adf8a8e = तुम्हारी तिकड़ी का वह सिरा उनकी गोटी ने बंद कर रखा है। दूसरा सिरा आज़माओ।
lesson-340fbbcc = तुम्हारी तिकड़ी नीचे से दूसरी पंक्ति में है। कौन-सा सिरा खाली है?
lesson-0f623989 = तुम्हारी गोटी उनकी गोटी पर टिकी और चार बन गए।
lesson-07661932 = गोटियाँ जितना नीचे जा सकें, उतना गिरती हैं। तिकड़ी के किस सिरे तक तुम्हारी गोटी पहुँचेगी?
lesson-7afc309a = वह कॉलम खाली था, इसलिए तुम्हारी गोटी सबसे नीचे जा गिरी।
lesson-31b64255 = दूसरी पंक्ति में रुकने के लिए तुम्हारी गोटी के नीचे एक और गोटी चाहिए।
lesson-24f743c9 = उनकी गोटी ने तुम्हारी गोटी को बिल्कुल सही जगह थाम लिया।
lesson-dbb4944a = चार की खड़ी लाइन
lesson-4a66be48 = चार की मीनार से भी जीत होती है। अपनी मीनार पूरी करो।
lesson-af48c3f4 = अपनी तीन गोटियों के ऊपर एक और डालो।
lesson-9f1361cf = चार, सीधे ऊपर!
lesson-071b4df7 = ज़रूरी नहीं कि तुम्हारी मीनार सबसे नीचे से शुरू हो।
lesson-916a5f9d = वह कॉलम ढूँढो जिसमें ऊपर की तीन गोटियाँ तुम्हारी हैं।
lesson-e98cb131 = लाइन में चार तुम्हारी, और सबसे नीचे उनकी। फिर भी जीत तुम्हारी।
lesson-250909a5 = तुम्हारी तीन-तीन की दो मीनारें हैं। अब एक ही जिता सकती है।
lesson-c738cb09 = उस तिकड़ी पर उनकी गोटी बैठी है, इसलिए लाइन टूट जाती है।
lesson-1901af35 = अपनी वह मीनार ढूँढो जिसके ऊपर कुछ नहीं है।
lesson-493d4afd = चारों गोटियाँ सटी होनी चाहिए, बीच में उनकी कोई न हो।
lesson-9530adb9 = चार की तिरछी लाइन
lesson-dcdcd0e2 = लाइन सीढ़ी की तरह भी चढ़ सकती है। इसे तिरछी लाइन कहते हैं। सबसे ऊपर का पायदान जोड़ो।
lesson-3d7f5a5a = कॉलम 2 की अपनी गोटी से शुरू करो और दाईं ओर ऊपर चढ़ो।
lesson-2f68dcd0 = चार पायदानों से जीत की तिरछी लाइन बनती है।
lesson-4a0d59fa = सीढ़ी दूसरी ओर भी चढ़ सकती है। अपनी चार की लाइन ढूँढो।
lesson-3034a757 = कॉलम 6 की अपनी गोटी से शुरू करो और बाईं ओर ऊपर चढ़ो।
lesson-e81d09a4 = तिरछी लाइनें आसानी से नज़र से छूट जाती हैं, इसलिए दोनों ओर देखो।
lesson-e1a53711 = तुम्हारी सीढ़ी का ऊपरी सिरा पहुँच से बाहर है। क्या फिर भी जीत हो सकती है?
lesson-f1ae6d5d = तुम्हारी गोटी ऊपर के पायदान से बहुत नीचे गिरी। दूसरा सिरा आज़माओ।
lesson-688a68ab = अपनी तिरछी लाइन के साथ सबसे नीचे की पंक्ति तक उतरो।
lesson-2b82fbc8 = लाइन किसी भी सिरे से पूरी की जा सकती है।
lesson-918b6653 = खाली जगह भरो
lesson-e4085046 = आखिरी गोटी लाइन के बीच में भी जा सकती है। खाली जगह ढूँढो।
lesson-318b377e = इससे लाइन में तीन ही बनते हैं। अपनी दो गोटियों को अकेली गोटी से जोड़ो।
lesson-a619b918 = सबसे नीचे की पंक्ति में अपनी गोटियों के बीच की खाली जगह देखो।
lesson-1bb52145 = दो, एक, और उनके बीच की जगह मिलकर चार हुए।
lesson-ece0ac40 = यह खाली जगह थोड़ी ऊपर है। इसे भरो और जीतो।
lesson-2d38073d = नीचे से दूसरी पंक्ति देखो।
lesson-d82db30b = आखिरी गोटी गिरने से पहले तुम्हारी गोटियों का सटा होना ज़रूरी नहीं।
lesson-6242dad0 = तुम्हारी सीढ़ी का एक पायदान गायब है। कौन-सा?
lesson-6d87304e = तिरछी लाइन की खाली जगह मुश्किल से दिखती है। हर बारी में ऐसी जगहें ढूँढो।
lesson-1ab492c4 = उनकी लाइन रोको
lesson-9840ee1c = उन्हें जीतने के लिए बस एक गोटी और चाहिए। इसे दाँव कहते हैं। इसे रोको!
lesson-2be3f05d = सबसे नीचे की पंक्ति में उनकी तीन गोटियाँ हैं। खाली सिरा ले लो।
lesson-3fb5c7ba = रोक दिया। हर चाल से पहले सोचो: वे कहाँ जीत सकते हैं?
lesson-cb5c8754 = तुम्हारा मन अपनी लाइन बढ़ाने का होगा। पर पहले उनकी लाइन देखो।
lesson-d894fa66 = इससे तुम्हारे तीन बनते हैं, पर वे पहले चार बना लेंगे।
lesson-e5ce2991 = उनकी तीन की मीनार है। उस पर ढक्कन लगा दो।
lesson-c11957b1 = ऊपर एक गोटी रखते ही मीनार रुक जाती है।
lesson-a430ba2f = यह दाँव छिपा हुआ है। इसे ढूँढो और रोको।
lesson-af56175e = उनकी एक तिरछी लाइन में खाली जगह है। वह लाइन कॉलम 6 में सबसे नीचे से शुरू होती है।
lesson-5b13a869 = तुमने उनसे पहले खाली जगह भर दी।
lesson-09aef1fa = पहले जीत, फिर रोक
lesson-c8446dd2 = लाइन में तीन तुम्हारे भी हैं और उनके भी। पर बारी तुम्हारी है!
lesson-278e86c9 = रोकने की ज़रूरत नहीं। तुम्हारे चार पहले बन सकते हैं।
lesson-113355a6 = अपनी मीनार पूरी करो।
lesson-b9f3efe4 = जिसके चार पहले बनें, जीत उसकी। इसलिए उनकी तिकड़ी से फ़र्क नहीं पड़ता।
lesson-b6b1056e = उनकी मीनार डरावनी लग रही है। क्या उसे रोकना ज़रूरी है?
lesson-1828fc37 = इससे वे रुक गए, पर तुम्हारी जीत तो अभी हो सकती थी।
lesson-0755059f = सबसे नीचे की पंक्ति में अपनी गोटियाँ देखो।
lesson-0a1bbaad = पहले अपनी जीत ढूँढो, फिर उनकी।
lesson-f288f454 = वे जीतने ही वाले हैं। रोकने से पहले ध्यान से देखो।
lesson-a59763a3 = इससे एक लाइन रुकती है, पर तुम्हारे पास अपनी जीत का मौका था।
lesson-f0ea00bf = तुम्हारी एक तिरछी लाइन में खाली जगह है। वह लाइन कॉलम 2 में सबसे नीचे से शुरू होती है।
lesson-aa45f271 = जीत सको, तो जीतो। न जीत सको, तभी रोको।
lesson-3362c6cf = उन्हें सीढ़ी मत दो
lesson-60956946 = तरकीबें
lesson-b047174a = उन्हें निशान वाला खाना चाहिए, पर वे अभी वहाँ नहीं पहुँच सकते। ऐसी चाल चलो कि आगे भी न पहुँचें।
lesson-7665bd6d = तुम्हारी गोटी उनका पायदान बन गई। वे उस पर गोटी रखकर जीत जाएँगे।
lesson-c922022a = निशान वाले कॉलम से दूर रहो।
lesson-70eb7daf = बढ़िया। जिस खाने में वे जीत सकते हों, उसके ठीक नीचे मत चलो।
lesson-bc0e992f = नीचे से दूसरी पंक्ति में उनकी तिकड़ी है। दो कॉलम जाल हैं। किसी सुरक्षित कॉलम में चलो।
lesson-3cddb2a7 = इससे वे नहीं रुकते। तुम्हारी गोटी सबसे नीचे गिरती है, और वे उसके ऊपर चलकर जीत जाते हैं।
lesson-f235ab28 = उनकी तिकड़ी के दोनों सिरों से दूर रहो।
lesson-773ac05b = जब तक कोई किसी सिरे के नीचे न चले, वे वहाँ नहीं पहुँच सकते।
lesson-66bc2a4c = एक चाल से तुरंत हार होती है। उसे पहचानो, और कहीं और चलो।
lesson-da1d621a = वे तुम्हारी गोटी पर गोटी रखकर अपनी तिरछी लाइन की खाली जगह भर देंगे।
lesson-28e58d39 = कॉलम 5 से कॉलम 2 तक चढ़ती उनकी तिरछी लाइन देखो। खाली जगह वाले कॉलम से दूर रहो।
lesson-03ec524f = जाल कॉलम 3 में था। जो खाना लो, उसके ऊपर वाला खाना हमेशा देख लो।
lesson-334e64f4 = खुली तिकड़ी
lesson-1d9ae635 = लाइन में तीन ऐसे बनाओ कि दोनों सिरे खाली रहें। फिर जीतो।
lesson-111a475c = इससे बीच में जगह छूटती है, और वे एक ही गोटी से लाइन रोक देंगे।
lesson-1ee1c572 = सबसे नीचे की पंक्ति में अपनी दो गोटियों के ठीक बगल में गोटी डालो।
lesson-8c7dbd19 = यह है खुली तिकड़ी। वे एक ही सिरा रोक सकते हैं।
lesson-e901384f = तुम्हारी दो गोटियाँ अलग-अलग हैं। क्या फिर भी खुली तिकड़ी बन सकती है?
lesson-6adf8308 = अब तुम्हें कॉलम 4 चाहिए, और वहाँ उनकी एक ही गोटी तुम्हें रोक देगी।
lesson-9585458c = अपनी दोनों गोटियों को जोड़ दो।
lesson-d6364363 = खाली जगह भरने से तीन बन गए, और दोनों सिरे खाली रहे।
lesson-be576dcb = अब दूसरी पंक्ति में खुली तिकड़ी बनाओ। दोनों सिरे तुम्हारी पहुँच में होने चाहिए।
lesson-44ac9ea7 = कॉलम 7 खाली है, इसलिए वह सिरा पहुँच से बाहर है। एक ही रोक से लाइन रुक जाएगी।
lesson-074cf0ff = तुम्हारी तिकड़ी के हर सिरे के नीचे एक गोटी चाहिए।
lesson-b8efff37 = दोनों सिरों के नीचे सहारे की गोटी थी, इसलिए एक रोक काफ़ी नहीं थी।
lesson-b77475aa = खुली तिकड़ी रोको
lesson-8b9b936b = सबसे नीचे की पंक्ति में उनकी दो गोटियाँ हैं, और दोनों ओर जगह है। उन्हें अभी रोको।
lesson-348a2184 = बहुत दूर। वे दूसरी ओर खुली तिकड़ी बना लेंगे।
lesson-53338ff6 = अपनी गोटी उनकी दो गोटियों के ठीक बगल में डालो।
lesson-dd183353 = एक सिरा बंद है, तो अब वह लाइन एक ही रोक से रुक जाएगी।
lesson-6038a4f1 = उनकी दो गोटियों के बीच जगह खाली है। खतरा वही है।
lesson-d04f3698 = बहुत दूर। वे खाली जगह भर देंगे, और दोनों सिरे खाली रहेंगे।
lesson-61b44182 = बीच की खाली जगह में चलो, या सबसे नीचे की पंक्ति में उनकी किसी गोटी के ठीक बगल में।
lesson-2c341665 = खुली तिकड़ी को तभी रोक दो जब उसमें दो ही गोटियाँ हों।
lesson-7ab30798 = सबसे नीचे की पंक्ति सुरक्षित है। क्या उसके ऊपर वाली भी?
lesson-474107e0 = नीचे से दूसरी पंक्ति में उनकी दो गोटियाँ देखो। उनके ठीक बगल में चलो।
lesson-16a7eb8c = दूसरी पंक्ति में खुली तिकड़ी बनाने के लिए उन्हें कॉलम 4 चाहिए था।
lesson-8ed4a55a = एक साथ दो दाँव
lesson-e41e1f89 = एक गोटी से दो दाँव बन सकते हैं। इसे दोहरा दाँव कहते हैं। इसे ढूँढो, फिर जीतो।
lesson-3ed9eaa2 = वह खाना ढूँढो जिससे खड़ी लाइन में भी तीन बनें और आड़ी में भी।
lesson-ba005ee3 = एक दाँव खड़ा, एक आड़ा। वे एक ही रोक सकते थे।
lesson-ba21f806 = एक पंक्ति और एक तिरछी लाइन से दोहरा दाँव बनाओ।
lesson-c375b34f = इससे भी जीत हो सकती है, पर देर लगेगी। सबसे नीचे की पंक्ति देखो।
lesson-0f47b8cb = सबसे नीचे की पंक्ति में तीन बनाओ। उसी गोटी से एक तिरछी लाइन भी शुरू होती है।
lesson-74d9f2ef = तुम्हारा दाँव कॉलम 1 में भी था और कॉलम 4 में भी।
lesson-bb3b89df = इस बार वह खाना ढूँढो जहाँ तुम्हारी दो तिरछी लाइनें एक-दूसरे को काटती हैं।
lesson-2b31707b = कॉलम 4 में अपनी दो गोटियाँ देखो। दोनों की तिरछी लाइनें एक ही खाने से गुज़रती हैं।
lesson-9b1af262 = दो तिरछी लाइनें, दो दाँव, और रोक सिर्फ़ एक।
lesson-22d3048f = अब वे दोहरे दाँव की ताक में हैं। उसे बिगाड़ दो।
lesson-f12213e3 = मीनार और तिरछी लाइन के लिए उन्हें कॉलम 5 चाहिए। उनके काम का कोई खाना ले लो।
lesson-d159fe10 = उनके दोहरे दाँव को मीनार और तिरछी लाइन दोनों चाहिए थीं। तुमने उसे समय रहते तोड़ दिया।
lesson-53f777c7 = ऊपर-नीचे दाँव
lesson-8508cd03 = दो दाँव बनाओ, एक के ठीक ऊपर दूसरा। फिर जीतो।
lesson-5af1de35 = नीचे से दूसरी पंक्ति में तीन बनाओ। वही गोटी तुम्हारी तिरछी लाइन में भी जुड़ती है।
lesson-af388836 = उनकी रोक ही वह पायदान बनी जो तुम्हें ऊपर के खाने के लिए चाहिए था।
lesson-1e3d0943 = उन्हें कॉलम 5 में रोकने पर मजबूर करो, और उनकी गोटी के ऊपर चलकर जीतो।
lesson-84a54c45 = कॉलम 5 को अभी खाली रखो। वहाँ पहले उन्हें चलने दो।
lesson-170d82b7 = सबसे नीचे की पंक्ति में ऐसा दाँव बनाओ जिसके बीच में जगह खाली रहे।
lesson-4692afa2 = उन्हें खाली जगह भरनी पड़ी, और उसी से तुम्हारी तिरछी लाइन पूरी हो सकी।
lesson-379f7744 = तुम्हारी तिरछी लाइन को कॉलम 5 में ऊँचा खाना चाहिए। उन्हीं से पायदान बनवाओ।
lesson-6bd383dc = इससे भी जीत हो सकती है, पर देर लगेगी। अपनी मीनार से काम लो।
lesson-3353d625 = कॉलम 5 में अपनी मीनार बढ़ाओ, ताकि उन्हें उसे रोकना पड़े।
lesson-9eecb4bf = तुम्हारी मीनार का ढक्कन ही तिरछी लाइन का पायदान बन गया।
lesson-8e3af552 = एक और चाल में वे कॉलम 2 में ऊपर-नीचे दाँव बना लेंगे। उन्हें रोको।
lesson-eb7cfe32 = कॉलम 1 की गोटी उनकी सबसे नीचे की पंक्ति और तिरछी लाइन, दोनों के काम आएगी। वहाँ पहले पहुँचो।
lesson-a527bbd8 = उन्हें कॉलम 1 और 2 के सबसे नीचे के खाने चाहिए थे। अब उनमें से एक तुम्हारा है।
lesson-eec88e11 = 7 का जाल
lesson-dafb4a28 = अपनी गोटियों से 7 बनाओ: ऊपर तीन की आड़ी लाइन, और बाईं ओर उतरती तिरछी लाइन।
lesson-641213d6 = तुम्हारे 7 का ऊपरी हिस्सा नीचे से तीसरी पंक्ति में है। उसे एक गोटी और चाहिए।
lesson-0222c9a2 = 7 की दोनों लाइनें एक ही कॉलम की ओर जाती हैं। इससे ऊपर-नीचे दाँव बनते हैं।
lesson-4d8aab18 = शीशे में दिखने वाला उलटा 7 भी चलता है। उसे बनाओ, फिर उस कॉलम में चलो जिधर उसकी दोनों लाइनें जाती हैं।
lesson-e8c22a48 = नीचे से तीसरी पंक्ति में तीन की आड़ी लाइन बनाओ। फिर कॉलम 2 में चलो।
lesson-a39ecb1a = वे पंक्ति तो रोक सकते थे, पर ठीक ऊपर तिरछी लाइन तैयार थी।
lesson-0e917ddc = 7 बनाओ। फिर जीतने तक उसके बगल का कॉलम भरते जाओ।
lesson-27d70b19 = इससे भी जीत हो सकती है, पर 7 से जल्दी होगी।
lesson-0a0558aa = कॉलम 5 में अपने 7 का ऊपरी हिस्सा पूरा करो। फिर कॉलम 6 में चलते रहो।
lesson-69c317fb = खाली कॉलम भी भर ही जाता है। तुम्हारे ऊपर-नीचे दाँव बस इंतज़ार करते रहे।
lesson-da93866b = उनका 7 बनने ही वाला है। जो खाना उन्हें चाहिए, वह ले लो।
lesson-65f1d7bb = इससे उन्हें पायदान मिल गया। वे 7 पूरा करके और भी जल्दी जीतेंगे।
lesson-e7e08bbd = उनके 7 का ऊपरी हिस्सा नीचे से तीसरी पंक्ति में है। कौन-सा खाना बाकी है?
lesson-8ca7ea79 = वह खाना उनकी पंक्ति में भी था और तिरछी लाइन में भी।
lesson-aa82a336 = रोकने पर मजबूर करो
lesson-b8dcec43 = दाँव बनाओ, तो उन्हें रोकना पड़ता है और मर्ज़ी फिर तुम्हारी चलती है। पहले एक दाँव बनाओ, फिर दोहरा दाँव।
lesson-698b19d8 = इससे भी जीत हो सकती है, पर देर लगेगी। बीच से शुरू करो।
lesson-922dde12 = नीचे से दूसरी पंक्ति में तीन बनाओ। वे रोक लें, तो उसी गोटी के सहारे आगे बढ़ो।
lesson-588ddcfa = वे रोकने में इतने उलझे रहे कि तुम्हारा दोहरा दाँव नहीं रोक पाए।
lesson-743c4a3f = तैयारी के लिए एक दाँव बनाओ। फिर कॉलम 1 में ऊपर-नीचे दो दाँव बनाओ।
lesson-0cb307eb = तीन की मीनार से शुरू करो। उसकी ऊपर वाली गोटी एक तिरछी लाइन में भी है।
lesson-51219d26 = उन्होंने तुम्हारी मीनार रोकी, पर उसकी ऊपर वाली गोटी तुम्हारी तिरछी लाइन के काम आई।
lesson-90cfc730 = हर चाल में दाँव बनाओ, और उन्हें साँस भी मत लेने दो।
lesson-5cfb9395 = पहले नीचे से दूसरी पंक्ति में तीन बनाओ। फिर कॉलम 6 देखो।
lesson-9d66693b = दो बार मजबूरी की रोक, फिर दोहरा दाँव। वे एक भी चाल अपनी मर्ज़ी से नहीं चल पाए।
lesson-e7dba6f1 = वे कॉलम 5 में मीनार और फिर कॉलम 7 में ऊपर-नीचे दाँव बनाना चाहते हैं। अभी कुछ करो।
lesson-24e4ba20 = उनकी योजना के काम का कोई खाना ले लो। बीच से दाईं ओर देखो।
lesson-7e7cf209 = लगातार दाँवों को शुरू होने से पहले ही रोकना होता है।
lesson-b5f2b48d = अपना दाँव बचाओ
lesson-940e9e1d = निशान वाले खाने में तुम्हारी जीत है। ऐसी चाल चलो कि यह दाँव बना रहे।
lesson-e87fb10d = अब वे तुम्हारी गोटी पर गोटी रखकर रोक सकते हैं। तुम्हारा दाँव गया।
lesson-b243d4ff = कॉलम 2 को मत छेड़ो।
lesson-b94c7918 = इंतज़ार करो, और अपने दाँव के नीचे उन्हें ही चलने दो।
lesson-ed3ecbc1 = तुम्हारी तिरछी लाइन को निशान वाला खाना चाहिए। जल्दी मत करो। अपना दाँव बचाए रखो।
lesson-fff03cd6 = तुमने अपने खाने तक पायदान बना दिया, पर बारी उनकी है। वे उसे ले सकते हैं।
lesson-0ca9198e = कॉलम 3 को मत छेड़ो।
lesson-c1cbb99e = जब तक तुम्हारा दाँव बना है, कॉलम 3 में चलते ही वे हार जाएँगे।
lesson-d86ad795 = इस बार कोई निशान नहीं। अपना दाँव ढूँढो, और उसे बिगड़ने मत दो।
lesson-f2548f0d = तुम्हारी तिरछी लाइन को इसके ऊपर वाला खाना चाहिए था। अब वे उसे रोक सकते हैं।
lesson-46879c46 = कॉलम 3 से कॉलम 6 तक उतरती अपनी तिरछी लाइन देखो।
lesson-be79b351 = तुम्हारा दाँव कॉलम 5 में है। वह कॉलम उनके लिए छोड़ दो।
lesson-bff5a9a0 = दाँव बनाकर बचो
lesson-f813d51e = वे दोहरे दाँव की ताक में हैं। ऐसी चाल ढूँढो जो उसे रोके और तुम्हारा दाँव भी बनाए।
lesson-c90ff50d = इससे उनकी तिरछी लाइन रुकती है, पर वे अब भी लगातार दाँव बनाकर जीत सकते हैं।
lesson-75e03fa5 = बीच के कॉलम में उनकी दो गोटियों के ऊपर वाला खाना लो।
lesson-00787551 = तुमने उनका दोहरा दाँव रोका, और अब उन्हें तुम्हारी पंक्ति रोकनी पड़ेगी।
lesson-8c19be1e = उनके एक से ज़्यादा दोहरे दाँव तैयार हैं। सादी रोक से देर हो जाएगी। उन्हें ही रोकने पर मजबूर करो!
lesson-99751d4d = इससे एक दोहरा दाँव रुकता है, पर वे कोई और बना लेंगे।
lesson-89c3e6d4 = तीन की मीनार बनाओ।
lesson-a0665843 = इससे उनकी पंक्ति बिगड़ गई। उन्हें तुम्हारी मीनार रोकनी पड़ेगी, फिर तुम अगला दोहरा दाँव रोक देना।
lesson-4bb20760 = वे कॉलम 3 या कॉलम 5 में दोहरा दाँव बना सकते हैं। दोनों को रोकने का समय कैसे मिलेगा?
lesson-5fce1cd7 = इससे एक दोहरा दाँव रुकता है, पर वे दूसरा बना लेंगे।
lesson-4e025726 = ऐसी चाल ढूँढो जिसका जवाब उन्हें तुरंत देना पड़े।
lesson-6a424ddc = तुम्हारी गोटी ने एक दोहरा दाँव बिगाड़ा। वे मीनार रोकेंगे, फिर तुम्हें दूसरे के लिए समय मिल जाएगा।
lesson-a3473f7f = बीच में कब्ज़ा जमाओ
lesson-bf125944 = रणनीति
lesson-de0d191a = एक कॉलम ऐसा है जिससे चार की हर आड़ी और हर तिरछी लाइन गुज़रती है। वहीं चलो।
lesson-d8dfd056 = किनारे की गोटी बहुत कम लाइनों में आती है।
lesson-cf5e4d22 = बीच का कॉलम लो।
lesson-11044105 = बीच की हर गोटी तुम्हारी लाइनों के काम आती है और उनकी लाइनों में अड़ती है।
lesson-3530a607 = बीच का सबसे निचला खाना उनका है। उसके ऊपर वाला खाना और भी ज़्यादा लाइनों में आता है।
lesson-53249a2d = करीब है, पर इससे बराबरी ही होगी। बीच की जगह ज़्यादा कीमती है।
lesson-0cf937e8 = बीच के कॉलम में उनकी गोटी के ऊपर चलो।
lesson-c508ca38 = बीच का सबसे निचला खाना चार वाली 7 लाइनों में आता है। तुम्हारा वाला 10 में।
lesson-89ac3be6 = अभी किसी का दाँव नहीं है। वह खाली खाना लो जो सबसे ज़्यादा लाइनों में आता है।
lesson-99645326 = बीच के कॉलम में ऊपर चढ़ो।
lesson-4b9bd0d6 = यह खाना चार वाली 13 लाइनों में आता है। इससे ज़्यादा में कोई नहीं आता।
lesson-f43d0c07 = सुरक्षित चालें खत्म
lesson-c5b13663 = कोई अपनी बारी छोड़ नहीं सकता। आखिरी सुरक्षित खाना लो, और देखो उन्हें क्या करना पड़ता है।
lesson-c28c5e9e = इससे वे तुम्हारा निशान वाला खाना रोक लेंगे। उसके नीचे उन्हें चलने दो।
lesson-009ac8ad = अपने दाँव से बहुत दूर चलो।
lesson-cab5290c = उन्हें चलना ही था, और उनकी इकलौती चाल में हार थी। इसे ज़ुगज़्वांग कहते हैं, यानी चलने की मजबूरी।
lesson-dc909c9a = सुरक्षित खाने भरते जाओ, जब तक उन्हें तुम्हारे दाँव के नीचे न चलना पड़े।
lesson-1d869f1e = अब वे तुम्हारा निशान वाला खाना रोक सकते हैं। वह कॉलम उनके लिए बचाकर रखो।
lesson-c4c32564 = कॉलम 1 को मत छेड़ो।
lesson-cba069de = तीन सुरक्षित खाने थे: तुम, वे, तुम। फिर उनके लिए कोई नहीं बचा।
lesson-2a6fd63a = दोनों का एक-एक दाँव है। खाली खाने गिनो। किसकी सुरक्षित चालें पहले खत्म होंगी?
lesson-fa45a972 = इससे तुम्हारा दाँव चला जाता है। कॉलम 7 फिर गिनो: तुम, वे, तुम।
lesson-26a5b1d0 = कॉलम 7 में तीन खाने खाली हैं, और आखिरी तुम्हें मिलेगा।
lesson-e6e5d147 = सबसे ऊपर का जो खाना उन्हें चाहिए था, वह तुम्हें मिला, और उनकी चालें खत्म हो गईं।
lesson-31059567 = विषम दाँव
lesson-c4e51f70 = नीचे से गिनो: पंक्ति 1, 3 और 5 विषम हैं। तुमने शुरू किया था, और तुम्हारा दाँव विषम है। उसका इंतज़ार करो।
lesson-4897aa69 = अब वे उसे रोक सकते हैं। इस कॉलम को छोड़कर पहले बाकी खाने भरो।
lesson-29907437 = कॉलम 1 भरो, और कॉलम 7 उनके लिए छोड़ दो।
lesson-01640168 = बाकी कॉलम भर जाएँ, तो आखिरी कॉलम की विषम पंक्तियाँ पहले खिलाड़ी को मिलती हैं।
lesson-72fd697b = तुमने शुरू किया था, इसलिए तुम्हें विषम पंक्ति में दाँव चाहिए। नीचे से तीसरी पंक्ति में बनाओ।
lesson-5475ee26 = यह दाँव दूसरी पंक्ति में है, जो सम है। तुम्हें विषम चाहिए।
lesson-e06cdf90 = नीचे से तीसरी पंक्ति में तुम्हारी दो गोटियाँ साथ-साथ हैं। एक जगह छोड़कर एक और डालो।
lesson-571245bf = कॉलम 2 में तुम्हारा विषम दाँव उनकी चालें खत्म होने तक इंतज़ार कर सकता है।
lesson-ff08daa9 = तुमने शुरू किया था। तीन चालों से दाँव बनता है, पर विषम दाँव एक ही है। उसे ढूँढो।
lesson-314798c7 = यह दाँव चौथी पंक्ति में है, जो सम है। विषम दाँव ढूँढो।
lesson-fed7ee6b = यह दाँव दूसरी पंक्ति में है, जो सम है। विषम दाँव ढूँढो।
lesson-27d370b8 = ऐसी तिरछी लाइन ढूँढो जिसे कॉलम 3 की तीसरी पंक्ति चाहिए।
lesson-c6ff7662 = कॉलम 3 में विषम दाँव। ध्यान से खेलो, तो अंत में यही जिताएगा।
lesson-f9074abb = इस बार उन्होंने शुरू किया था। उन्हें विषम दाँव मत बनाने दो।
lesson-41e813e8 = नीचे के बाएँ कोने से चली उनकी तिरछी लाइन देखो। उसका कोई खाना ले लो।
lesson-0f2474cf = उस तिरछी लाइन से उन्हें तीसरी पंक्ति में दाँव मिल जाता।
lesson-cef2e0b8 = सम दाँव
lesson-c1af1cd3 = नीचे से गिनो: पंक्ति 2, 4 और 6 सम हैं। तुम दूसरे खिलाड़ी हो, और तुम्हारा दाँव सम है। उसका इंतज़ार करो।
lesson-94103191 = बाकी कॉलम भर जाएँ, तो आखिरी कॉलम की सम पंक्तियाँ दूसरे खिलाड़ी को मिलती हैं।
lesson-b3e6aec4 = तुम दूसरे खिलाड़ी हो, इसलिए तुम्हें सम पंक्ति में दाँव चाहिए। एक बनाओ।
lesson-f121397d = यह दाँव तीसरी पंक्ति में है, जो विषम है। तुम्हें सम चाहिए।
lesson-6ec7a11d = नीचे से दूसरी पंक्ति में तीन की आड़ी लाइन बनाओ।
lesson-7cbc5967 = कॉलम 7 में तुम्हारा सम दाँव है, इसलिए वे उस कॉलम में पहली गोटी नहीं डाल सकते।
lesson-a629dd75 = तुम दूसरे खिलाड़ी हो। दो तिरछी लाइनों से दाँव बन सकता है। सम दाँव चुनो।
lesson-c0f85f2d = यह दाँव पाँचवीं पंक्ति में है, जो विषम है। वे बराबरी कर सकते हैं।
lesson-9914933b = वह तिरछी लाइन ढूँढो जो कॉलम 1 की चौथी पंक्ति में खत्म होती है।
lesson-feec7459 = चौथी पंक्ति सम है। ध्यान से खेलो, तो अंत में यही दाँव जिताएगा।
lesson-b1eccf20 = इस बार वे दूसरे खिलाड़ी हैं। उन्हें सम दाँव मत बनाने दो।
lesson-e6af8986 = उनकी वह तिरछी लाइन देखो जो कॉलम 5 में सबसे नीचे से बाईं ओर ऊपर जाती है।
lesson-d6d751a4 = उस तिरछी लाइन से उन्हें चौथी पंक्ति में दाँव मिल जाता।
lesson-ac98d4ab = उनके पीछे-पीछे चलो
lesson-2bec454c = तुम दूसरे खिलाड़ी हो। वे जब भी गोटी डालें, ठीक उसके ऊपर अपनी डालो।
lesson-e238626f = इससे तुम्हें विषम खाना मिलता है, और वे तुम्हारा सम खाना रोक सकते हैं।
lesson-1e70b0bf = उन्होंने अभी कॉलम 7 में गोटी डाली है। उनके पीछे चलो।
lesson-9f54dda8 = उनके पीछे चलने से तुम्हें सम पंक्तियाँ मिलीं, और तुम्हारा दाँव उन्हीं में से एक में था।
lesson-1493d403 = तुम्हारा दाँव सम पंक्ति में है। सम पंक्तियाँ अपने पास रखो।
lesson-fd0c8a9f = अब वे तुम्हारा निशान वाला खाना रोक सकते हैं।
lesson-0d0f45c8 = उन्होंने अभी कॉलम 6 में गोटी डाली है। उनके पीछे चलो।
lesson-bf72af2a = हर कॉलम में खाली खानों की गिनती फिर सम हो गई। पीछे चलते रहो, जीत तुम्हारी होगी।
lesson-09ba0ee0 = पीछे-पीछे देर तक चला जा सकता है। किस चाल से बचे हुए सारे सम खाने तुम्हारे रहेंगे?
lesson-7334d6d3 = वह इकलौता कॉलम ढूँढो जिसमें गोटियों की गिनती विषम है।
lesson-9e106098 = अब हर चाल के पीछे चलो, तो तुम्हारी तिरछी लाइन कॉलम 5 की चौथी पंक्ति में जीत जाएगी।
lesson-360f9e63 = उनके दाँव के नीचे दाँव
lesson-f6af53a0 = कॉलम 1 में दोनों का दाँव है। तुम्हारा नीचे है, इसलिए पहले आएगा। उसका इंतज़ार करो।
lesson-89e67b0f = वे तुम्हारा दाँव रोक देंगे, और तुम्हें उनका रोकना पड़ेगा। इससे अच्छा है इंतज़ार करो।
lesson-084a49f2 = बाकी कॉलमों के खाने भरते जाओ।
lesson-036ff7b5 = उनके दाँव तक कोई पहुँचता, उससे पहले ही खेल खत्म हो गया।
lesson-b6e8dc49 = कॉलम 2 में उनका दाँव है। उसके ठीक नीचे अपना दाँव बनाओ।
lesson-5439b495 = इससे दाँव किसी और कॉलम में बनता है, और बराबरी ही होती है।
lesson-e02a7034 = नीचे से दूसरी पंक्ति में तीन ऐसे बनाओ कि कॉलम 2 में जगह खाली रहे।
lesson-2393e525 = तुम्हारा दाँव पहले आता है, इसलिए इंतज़ार करते समय ऊपर वाला उनका दाँव कुछ नहीं बिगाड़ सकता।
lesson-5c8d100e = चौथी पंक्ति में उनका दाँव है। तुमने शुरू किया था। उनके दाँव के नीचे विषम दाँव बनाओ।
lesson-df89b534 = यह दाँव उनके दाँव के नीचे तो है, पर सम है। तुम्हें तीसरी पंक्ति चाहिए।
lesson-27d7ede6 = ऐसी तिरछी लाइन ढूँढो जिसे कॉलम 5 की तीसरी पंक्ति चाहिए।
lesson-5d102d50 = तुम्हारा दाँव विषम है, और उनके दाँव से नीचे है। अब आराम से इंतज़ार करो।
lesson-91a4db88 = पहली चालें
lesson-e1c3738c = शुरुआत
lesson-ef3bbb95 = खेल अचूक हो, तो सिर्फ़ एक पहली चाल जिताती है। तुम्हें कौन-सी लगती है?
lesson-e5c7ec1f = करीब है! पर अचूक खेल में इससे बराबरी ही होती है।
lesson-7c215c13 = यह बीच से बहुत दूर है। अचूक खेलकर वे जीत जाएँगे।
lesson-2384f46a = उस कॉलम से शुरू करो जो सबसे ज़्यादा लाइनों में आता है।
lesson-52598382 = बीच में जीत, उसके बगल में बराबरी, और बाकी में हार। पर तभी, जब कोई न चूके!
lesson-2f70139e = अब उन्होंने बीच से शुरू किया है। वह जवाब ढूँढो जिससे सबसे देर तक बचाव हो।
lesson-2fa7f33b = बीच का अगला खाना भी उन्हें मत लेने दो।
lesson-10121929 = अचूक खिलाड़ी फिर भी जीतेगा, पर अपनी बिल्कुल आखिरी गोटी से।
lesson-d7182f87 = उन्होंने तुम्हारी पहली गोटी के ऊपर गोटी डाली। सिर्फ़ एक चाल से तुम्हारी जीत बनी रहेगी।
lesson-976b2b98 = साथ-साथ दो गोटियाँ अच्छी लगती हैं, पर वे इन्हें रोककर आगे निकल जाएँगे।
lesson-00ea1983 = बीच में ही रहो।
lesson-0d1f16d2 = बीच के कॉलम में पहली और तीसरी पंक्ति तुम्हारी है। विषम पंक्तियाँ पहले खिलाड़ी के काम की हैं।
lesson-a9702bbb = बीच से हटकर शुरुआत
lesson-bb03cebe = उन्होंने किनारे से शुरू किया। अब जीत तुम्हारी हो सकती है। दमदार जवाब चुनो।
lesson-c6cdafc1 = अरे! अचूक खेल के सामने इससे हार होती है। बीच का कॉलम याद रखना आसान है।
lesson-ba2c2c73 = उन्होंने सबसे अच्छा कॉलम खाली छोड़ दिया है।
lesson-1e281af1 = अचूक खेल में कॉलम 2, 3, 4 और 6, सभी जिताते हैं। बस बीच वाला याद रखो।
lesson-1e905610 = उन्होंने कॉलम 2 से शुरू किया। यहाँ बीच में चलने से बराबरी ही होती है। जीत किस चाल में है?
lesson-1b290b5c = ऊपर चलने से बराबरी ही होती है। उनकी गोटी के बगल में आज़माओ।
lesson-50b1aa2a = आदत अच्छी है, पर यहाँ इससे बराबरी ही होती है। उनकी गोटी के और पास जाओ।
lesson-fe889201 = उनकी गोटी के ठीक बगल में चलो, उस ओर जिधर ज़्यादा जगह है।
lesson-63f74803 = अब उनकी पहली गोटी कभी चार की आड़ी लाइन में नहीं आ सकती।
lesson-dd6ef963 = उन्होंने बीच के बगल से शुरू किया। अचूक खेल में यह बराबरी है। इसे कायम रखो।
lesson-c2856067 = उस ओर जगह कम है। इससे बीच का हिस्सा उन्हें मिल जाता है।
lesson-c61d362e = बोर्ड के बीच के आसपास रहो।
lesson-30b8314a = कॉलम 3, 4, 5 और 6, सभी से बराबरी कायम रहती है। समझ न आए, तो बीच में चलो।
lesson-a1d99b2f = बीच का ढेर
lesson-ee2a18b5 = अच्छे खिलाड़ी अक्सर बीच में ढेर लगाते हैं। तुम दूसरे खिलाड़ी हो। डटकर मुकाबला करो।
lesson-3926c21b = बीच का अगला खाना 13 लाइनों में आता है। इसे उनके लिए मत छोड़ो।
lesson-c8ab49ed = वे अब भी आगे हैं, पर इससे उनकी जीत में ज़्यादा से ज़्यादा देर लगेगी।
lesson-08b372d6 = इस बार तुमने शुरू किया था। ढेर ऊँचा हो रहा है। क्या अब इसे छोड़ दें?
lesson-eaed2397 = अभी नहीं। इससे जीत हाथ से निकल जाएगी। बीच का एक और खाना ज़रूरी है।
lesson-30a9bc3c = पाँचवीं पंक्ति लो। वह विषम है, और तुमने शुरू किया था।
lesson-a660d2b8 = बीच के कॉलम में पंक्ति 1, 3 और 5 तुम्हारी हैं। अचूक खेल के सामने बाकी हर चाल से हार होती।
lesson-f018d00e = उन्होंने बीच का कॉलम भर दिया। अब आगे कहाँ बढ़ना है?
lesson-5a8f6df4 = इससे बराबरी ही होती है। अपनी गोटियों के और पास रहो।
lesson-4fd70ee2 = अपनी सबसे नीचे की गोटी के ठीक बगल में चलो।
lesson-46cbd630 = तुम्हारी खुली तिकड़ी बनने वाली है, तो उन्हें जवाब देना पड़ेगा। तुम अब भी जीत की राह पर हो।
lesson-854a6bf0 = बीच की गोटी के बाद
lesson-c1a8e711 = तुमने बीच का कॉलम लिया, और वे किनारे पर गए। अपनी जीत बनाए रखो।
lesson-c343b46f = इससे बराबरी ही होती है। उनके पीछे किनारे तक जाने की ज़रूरत नहीं।
lesson-6bb229c5 = बीच में चलो, या उनकी गोटी से दूर वाली तरफ़।
lesson-12a516fc = यहाँ पाँच कॉलम जिताते हैं। बीच वाला सबसे जल्दी।
lesson-3d95e1ad = उन्होंने तुम्हारे ठीक बगल में गोटी डाली। इस बार बीच में चलने से बराबरी ही होगी। खुली जगह ढूँढो।
lesson-011718dd = ऊपर चलने से बराबरी ही होती है। दाईं ओर फैलो।
lesson-9fec22cc = यह बहुत पास है, और अचूक खेल के सामने इससे हार होती है। थोड़ी जगह छोड़ो।
lesson-65386950 = उनकी गोटी से दूर वाली तरफ़ चलो, और थोड़ी जगह छोड़ो।
lesson-c4da8546 = अचूक खेल में कॉलम 6 और 7, दोनों जिताते हैं। उस ओर तुम्हारे पास चार की जगह है।
lesson-2b48c683 = उन्होंने एक जगह छोड़ी है। दो चालों से तुम्हारी जीत बनी रहेगी। एक तो पिछले कदम जैसी ही है।
lesson-ce0692eb = इससे बराबरी ही होती है। थोड़ा और बाहर की ओर आज़माओ।
lesson-a630bc94 = उनकी गोटी के ऊपर चलो, या दूसरी ओर वैसी ही जगह पर।
lesson-26cea3bd = आसान नियम: वे कॉलम 1, 2 या 3 में जवाब दें, तो कॉलम 6 से तुम्हारी जीत बनी रहती है।

## Lessons: Memory

lesson-28005e6a = इसका साथी ढूँढो
lesson-c21cf202 = याद रखो
lesson-14bef09b = कार्डों को पलटते देखो। आखिरी वाला तुमने पहले भी देखा है। उसका साथी कहाँ है?
lesson-87650ecf = वह कार्ड तुमने देखा था, पर वह अलग था।
lesson-7241de9a = सबसे पहला कार्ड याद करो।
lesson-39958363 = जोड़ी बनी! जो देखा वह याद रहे, तो चूक भी काम आती है।
lesson-aaa7a10a = अब कार्ड ज़्यादा हैं। हर कार्ड पलटने पर मन में उसका नाम बोलो। फिर जोड़ी बनाओ।
lesson-a63203bf = करीब है! इसका साथी उस कार्ड के ठीक बगल में है।
lesson-46982fdc = इसका साथी तीसरे नंबर पर पलटा था।
lesson-fe47508e = कार्ड का नाम और जगह बोलने से वह याद रहता है।
lesson-bf2d371f = ये कार्ड पूरे बोर्ड पर जगह-जगह पलटेंगे। देखो कौन कहाँ है, फिर जोड़ी बनाओ।
lesson-e0b4784c = इसका साथी सबसे पहला कार्ड था, सबसे ऊपर की पंक्ति में।
lesson-164d4816 = कोनों और किनारों से जगह याद रखना आसान है। वह कार्ड एक कोने के बगल में था।
lesson-c8cc1c7f = नया कार्ड पलटो
lesson-5c1636c8 = सोचकर चुनो
lesson-095ce5f9 = इन दोनों की जोड़ी नहीं बनती। अब ऐसा कार्ड पलटो जो तुमने नहीं देखा।
lesson-f60c70e3 = वह तुमने देख लिया है, उससे कुछ नया पता नहीं चलेगा। दूसरा आज़माओ।
lesson-ed05401f = जब कोई जोड़ी पता न हो, तो नया कार्ड सबसे ज़्यादा बताता है।
lesson-10bb233a = इस कार्ड का साथी तुमने अभी नहीं देखा। ऐसा कार्ड पलटो जो इसका साथी हो सकता है।
lesson-8907a9fe = वह कार्ड तुमने देखा था, और उससे जोड़ी नहीं बनती। सबसे नीचे की पंक्ति आज़माओ।
lesson-a747ea23 = साथी कोई नया कार्ड ही हो सकता था। वह न भी निकले, तो कुछ नया पता चलता है।
lesson-058100aa = ध्यान रखो कि कौन-से कार्ड पलट चुके हैं। फिर ऐसा चुनो जो नहीं पलटा।
lesson-c32eb5ad = वह कार्ड पलट चुका है। हर पंक्ति में दो कार्ड अब भी नए हैं।
lesson-5feac339 = नए कार्ड क्रम से, एक-एक पंक्ति करके पलटो, तो हिसाब रखना आसान रहता है।
lesson-315539a6 = देखी हुई जोड़ी
lesson-79ec8398 = दो बार चूक होते देखो। उन चार कार्डों में से दो एक जैसे हैं। दोनों को पलटो।
lesson-ecb2f3c7 = उस कार्ड का साथी तुमने अभी नहीं देखा। एक जोड़ी तुम्हें पता है।
lesson-7b99b2aa = पहला और आखिरी कार्ड एक जैसे थे।
lesson-5c048907 = चूकने के बाद सोचो: क्या इनमें से कोई कार्ड मैंने पहले देखा है?
lesson-0d552691 = तुक्के की ज़रूरत नहीं। तुम्हें एक जोड़ी के दोनों कार्ड दिखेंगे। वह जोड़ी ले लो।
lesson-86796850 = दूसरा और आखिरी कार्ड एक जैसे थे।
lesson-0a73ba9d = जोड़ी तभी ले लो जब याद ताज़ा हो।
lesson-8c2fe34a = बोर्ड बड़ा है, तरकीब वही। चूके हुए कार्डों में जोड़ी पहचानो, और उसे ले लो।
lesson-89bb64c2 = एक बीच की पंक्ति में है, और उसका साथी सबसे नीचे की पंक्ति में।
lesson-6a5e900c = पक्की जोड़ी, बिना तुक्के के। बिना चूके लगातार जोड़ियाँ बनाने पर पॉइंट भी ज़्यादा मिलते हैं।

## Lessons: Numerical

lesson-84b653d2 = पंद्रह बनाओ
lesson-ee333ca8 = तीन अंकों की ऐसी लाइन पूरी करो जिसका जोड़ 15 हो। उनके रखे अंक भी चलेंगे।
lesson-704693ac = खाना सही है! 5 और 4 हुए 9। 15 के लिए और कितने चाहिए?
lesson-3d023758 = ऊपर की पंक्ति देखो। 5 और 4 में क्या जोड़ें कि 15 बने?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15। जो लाइन पूरी करे, जीत उसकी।
lesson-ec823f2e = अब तुम्हारे पास विषम अंक हैं। ऐसी लाइन ढूँढो जिसमें तुम 15 बना सको।
lesson-14916729 = खाना सही है! 3 और 7 हुए 10। 15 के लिए और कितने चाहिए?
lesson-7f205f0c = दायाँ कॉलम ऊपर से नीचे तक देखो।
lesson-506ed68f = 3 + 5 + 7 = 15। दोनों अंक जोड़ो, फिर देखो कितना कम है।
lesson-f05ef6c8 = 9 और 6 से 15 तो बन गया, पर लाइन में तीन अंक चाहिए। क्या जीत हो सकती है?
lesson-ac06e73b = खाना सही है, पर जोड़ 15 से ज़्यादा हो गया। किस अंक से कुछ नहीं बढ़ता?
lesson-4830496e = 9 और 6 वाली तिरछी लाइन पूरी करो।
lesson-d6273d37 = 9 + 6 + 0 = 15। शून्य भी एक अंक है।
lesson-e09d7ba7 = सँभलकर रोको
lesson-32a781ff = 3 और 4 को 8 चाहिए, और 8 उनके पास है। यह दाँव है। इसे रोको!
lesson-68c1f0e0 = 3 और 4 वाली तिरछी लाइन का आखिरी खाना भरो।
lesson-0f20e3a9 = वह लाइन भर गई और जोड़ 15 नहीं है, इसलिए उससे कोई नहीं जीत सकता।
lesson-0e487b3a = वे बीच में 0 रखकर जीत सकते हैं। उन्हें रोको, पर अंक सोचकर चुनो।
lesson-54052a53 = खाना सही है, पर 4 और 5 को 6 चाहिए, और 6 उनके पास है।
lesson-64f7da6b = खाना सही है, पर 4 और 9 को 2 चाहिए, और 2 उनके पास है।
lesson-56052d54 = बीच में चलो। देखो कि ऊपर वाले 4 के साथ तुम्हारा अंक कितना बनाता है।
lesson-22683380 = 4 और 1 को 10 चाहिए, और ऐसा कोई अंक है ही नहीं।
lesson-0cf2fa75 = उनके पास 3 और 5 बचे हैं। उनका दाँव ढूँढो, और सुरक्षित रोक लगाओ।
lesson-7a1fef2d = खाना सही है, पर 6 और 4 को 5 चाहिए, और 5 उनके पास है।
lesson-b3441581 = खाना सही है, पर 8 और 4 को 3 चाहिए, और 3 उनके पास है।
lesson-719fd56c = बीच की पंक्ति में 1 और 9 को 5 चाहिए। वहीं रोको।
lesson-bce4972c = तुम्हारा 0 पंक्ति रोकता है, और इतना छोटा है कि दाएँ कॉलम में उनके काम नहीं आता।
lesson-f85e0f56 = उनके अंकों पर नज़र
lesson-44d67461 = उनके पास 6 और 8 बचे हैं। ऐसी चाल चलो जिससे उन्हें 15 बनाने में मदद न मिले।
lesson-0ed6dbf5 = ऊपर की पंक्ति में 5 और 2 को 8 चाहिए। वह उनके पास है!
lesson-30efaa52 = तुम्हारा अंक जिस-जिस लाइन में आए, उसका जोड़ निकालो। क्या 6 या 8 से वह 15 हो जाएगा?
lesson-4fb3de2a = चलने से पहले देखो कि उनके पास कौन-से अंक बचे हैं।
lesson-ec90cd4a = हर खाली खाना 6 की सीध में है। उनके पास 1, 3 और 5 बचे हैं। सुरक्षित अंक चुनो।
lesson-4fa0eee4 = 4 और 6 को 5 चाहिए, और 5 उनके पास है।
lesson-7197f694 = 8 और 6 को 1 चाहिए, और 1 उनके पास है।
lesson-baf631fe = अपना अंक 6 में जोड़ो। क्या उससे वे 15 बना सकते हैं?
lesson-bd8accdc = उस लाइन को 7 या 9 चाहिए, और दोनों इस्तेमाल हो चुके हैं। ऐसे अंक से कोई डर नहीं।
lesson-b715dec0 = उनके पास 0, 2 और 4 बचे हैं। तुम्हारे लिए एक ही खाना सुरक्षित है। उसे ढूँढो।
lesson-50bbd684 = इससे 6 के साथ लाइन शुरू होती है, जिसे वे पूरा कर सकते हैं। ऐसा खाना ढूँढो जिससे कोई लाइन भर जाए।
lesson-9fb7935b = इससे तिरछी लाइन भर गई, तो वे तुम्हारे अंक के साथ 6 का फ़ायदा नहीं उठा सकते।
lesson-ebee578c = ऐसी दो लाइनें तैयार करो जिन्हें तुम पूरा कर सको। इसे दोहरा दाँव कहते हैं। फिर जीतो।
lesson-b44f6150 = खाना सही है! ऐसा अंक ढूँढो जो 1 और 3, दोनों के साथ काम करे।
lesson-d498b25a = वह कोना ढूँढो जो 1 और 3, दोनों की सीध में हो, पर 8 की सीध में नहीं।
lesson-9529f94f = 1 और 5 को तुम्हारा 9 चाहिए था। 3 और 5 को तुम्हारा 7। वे एक ही रोक सकते थे।
lesson-e4b4f212 = दोहरा दाँव बनाओ। दोनों लाइनें पूरी करने वाले अंक बचाकर रखो।
lesson-1458f2cc = खाना सही है! ऐसा अंक ढूँढो जो 1 और 7, दोनों के साथ काम करे।
lesson-74b05b19 = किनारे का वह खाना ढूँढो जो 1 और 7, दोनों की सीध में हो।
lesson-21251cf3 = 1 और 5 को तुम्हारा 9 चाहिए था। 7 और 5 को तुम्हारा 3।
lesson-41d9c7bb = अब तुम्हारे पास सम अंक हैं। उनके 7 और 9 से दोहरा दाँव बनाओ।
lesson-497ccab6 = खाना सही है! ऐसा अंक ढूँढो जो 7 और 9 के साथ काम करे, और 4 के बगल में सुरक्षित हो।
lesson-5e8e7347 = बीच का खाना 7 और 9, दोनों की सीध में है। कोई बहुत छोटा अंक आज़माओ।
lesson-5e791e5b = 7 और 0 को तुम्हारा 8 चाहिए था। 9 और 0 को तुम्हारा 6।
lesson-6bfb8169 = उनके पास 0, 4 और 8 बचे हैं, और वे दोहरे दाँव की ताक में हैं। जो खाना उन्हें चाहिए, वह ले लो।
lesson-bc0fef83 = कौन-सा खाली खाना 7 और 3, दोनों की सीध में है?
lesson-5a1a318b = बीच में 8 आता, तो उनके 0 और 4, दोनों के लिए जीत का मौका बन जाता।
lesson-f2f2a7f6 = सुरक्षित रोक नहीं
lesson-bf946624 = उनके पास 4, 6 और 8 बचे हैं। ऐसा दाँव बनाओ जिसकी इनमें से किसी से सुरक्षित रोक न हो।
lesson-4cd72940 = अपने 1 की सीध में कोई अंक रखो, और वह लाइन पूरी करने वाला अंक बचाकर रखो।
lesson-0ed20911 = 5 और 1 को तुम्हारा 9 चाहिए था, और हर रोक से तुम्हें कहीं और 15 मिल जाता।
lesson-cd62fdb9 = उनके पास 1 और 7 बचे हैं। उनकी ऊपर की पंक्ति रोको, और उसी चाल से दाँव भी बनाओ।
lesson-83886d44 = ऊपर का बायाँ कोना लो, ऐसे अंक से जो बाएँ कॉलम में दाँव बनाए।
lesson-450a069b = बाएँ कॉलम में 1 आए या 7, तुम्हें बीच की पंक्ति पूरी करने का मौका मिलता है।
lesson-d5798009 = बीच की पंक्ति में उनका दाँव है, और उनके पास 1 और 5 बचे हैं। सही अंक से उसे रोको।
lesson-fceaa32c = बीच का खाना लो, ऐसे अंक से जो उनके 9 वाली लाइन में दाँव बनाए।
lesson-cb27d990 = 2 और 9 को तुम्हारा 4 चाहिए था। वे जिससे भी रोकते, तुम्हारी ऊपर की पंक्ति पूरी हो जाती।
lesson-0bd1aa95 = दाँव पर दाँव
lesson-ed98e8f1 = दाँव बनाओ, ताकि उन्हें रोकना पड़े। फिर एक और बनाओ।
lesson-09fc0c5f = ऊपर की पंक्ति में उनके 5 के बगल से शुरू करो। अपना 8 बचाकर रखो।
lesson-f27b201e = वे रोकते ही रह गए, अपनी योजना के लिए समय ही नहीं मिला।
lesson-227a50d1 = दाँव से शुरू करो, और देखो उन्हें कहाँ रोकना पड़ेगा।
lesson-d4afb705 = नीचे की पंक्ति में उनके 7 के बगल से शुरू करो। अपना 6 बचाकर रखो।
lesson-fa7feeb6 = रोक कहाँ लगेगी, यह पहले से दिख जाता है। इसलिए उससे आगे की चाल सोची जा सकती है।
lesson-b335a55e = पहला दाँव उनके 9 से बनाओ। फिर दाँव पर दाँव बनाते जाओ।
lesson-10c8936d = दाएँ कॉलम में उनके 9 के ठीक नीचे से शुरू करो। अपना 6 बचाकर रखो।
lesson-c223d5c0 = तीन चालें, और वे एक भी अपनी मर्ज़ी से नहीं चल पाए।
lesson-b771d87a = कोई अपनी बारी छोड़ नहीं सकता। उनके पास 5 और 7 बचे हैं। किसी भी अंक के लिए सुरक्षित जगह मत छोड़ो।
lesson-c39852c8 = खाना सही है, पर अपने 6 और 8 बचाकर रखो। जीतने के लिए वे चाहिए।
lesson-32633889 = अपना 4 नीचे के बाएँ कोने में रखो, और देखो वे क्या कर सकते हैं।
lesson-8fea7f3d = तुमने दाँव नहीं बनाया, पर उनकी हर चाल तुम्हारे काम की थी। इसे ज़ुगज़्वांग कहते हैं, यानी चलने की मजबूरी।
lesson-2c6bc8ba = उनके पास 5 और 7 बचे हैं। उनका आखिरी सुरक्षित खाना छीन लो, फिर जीतो।
lesson-4e848a3c = दायाँ कॉलम उस अंक से भरो जिसकी तुम्हें सबसे कम ज़रूरत है।
lesson-6938d86f = उनका 5 या 7 कहीं भी जाता, तुम्हारे 6 या 8 से 15 बन जाता।
lesson-3f6b9653 = उनके पास 7 और 9 बचे हैं। बिना दाँव की ऐसी चाल ढूँढो कि उनके पास कोई सुरक्षित चाल न बचे।
lesson-efe82623 = खाना सही है, पर उनके अंक बड़े हैं। 15 बनाने के लिए अपने छोटे अंक बचाकर रखो।
lesson-49b01992 = ऊपर की पंक्ति उस अंक से भरो जिसकी तुम्हें सबसे कम ज़रूरत है।
lesson-10553b1b = उनके अंक बड़े थे, इसलिए तुमने लाइन पूरी करने के लिए अपने छोटे अंक बचाए।

## Lessons: Tic-Tac-Toe

lesson-661ff7d5 = लाइन में तीन
lesson-7f54f3e5 = लाइन में तीन बनें, तो जीत। तुम्हारे दो हैं। तीसरा लगाओ!
lesson-32246a50 = ऊपर की पंक्ति पूरी करो।
lesson-33dfa75b = तीन की आड़ी लाइन। यह हुई जीत!
lesson-351a2a67 = लाइन कोने से कोने तक भी जा सकती है। यह तिरछी लाइन है। अपनी लाइन पूरी करो।
lesson-2c6f5559 = अपने दोनों कोनों के बीच देखो।
lesson-641c6f9c = आखिरी निशान लाइन के बीच में भी लग सकता है।
lesson-20851b4e = वे जीतने ही वाले हैं। पर बारी तुम्हारी है, तो पहले अपनी लाइन ढूँढो।
lesson-5f1e6a7d = बायाँ कॉलम ऊपर से नीचे तक देखो।
lesson-f79ffd50 = उन्हें जीतने के लिए बस एक निशान और चाहिए। इसे दाँव कहते हैं। इसे रोको!
lesson-5c0f3d51 = ऊपर की पंक्ति में उनके दो निशान हैं। तीसरा खाना ले लो।
lesson-f4554a5d = वे अगली चाल में कहाँ जीत सकते हैं? वहाँ पहले पहुँचो।
lesson-7f26c110 = इससे तुम्हारे दो बनते हैं, पर वे पहले तीन बना लेंगे।
lesson-e9f8a950 = ऊपर के दाएँ कोने से नीचे उतरती उनकी तिरछी लाइन देखो।
lesson-28eca851 = तुमने तिरछी लाइन रोकी, और अपना दाँव भी बना लिया।
lesson-c12875e9 = उनके निशान सटे न हों, तब भी खतरा हो सकता है। दाँव ढूँढो।
lesson-6edb4338 = उनके दोनों कोनों के बीच देखो।
lesson-41e741cd = एक निशान से दो दाँव बन सकते हैं। इसे दोहरा दाँव कहते हैं। इसे ढूँढो, फिर जीतो।
lesson-7bb13c46 = इससे एक ही दाँव बनता है, और वे उसे रोक सकते हैं।
lesson-5213443f = आखिरी खाली कोना देखो। तुम्हारे कौन-से निशान उसकी सीध में हैं?
lesson-41961ad6 = एक दाँव बाएँ कॉलम में, एक तिरछी लाइन में। वे एक ही रोक सकते थे।
lesson-88c4cdb7 = यहाँ दोहरा दाँव बनाने के दो तरीके हैं। एक ढूँढो, फिर जीतो।
lesson-5410eeaf = बायाँ कॉलम देखो। वहाँ का हर खाली खाना तुम्हारी दो लाइनों में आता है।
lesson-824f023e = दोहरे दाँव के लिए ऐसी दो लाइनें चाहिए जिनमें उनका कोई निशान न हो।
lesson-168ef655 = कभी-कभी रोकने से दोहरा दाँव भी बन जाता है। उनकी लाइन रोको, फिर जीतो।
lesson-2efbe4f4 = नीचे की पंक्ति में उनके दो निशान हैं।
lesson-bc0451f1 = एक ही निशान ने उनकी पंक्ति रोकी और तुम्हारे दो दाँव बना दिए।
lesson-4ee94f19 = अभी उनका कोई दाँव नहीं है, पर वे दोहरे दाँव की ताक में हैं। बचकर रहो।
lesson-5d445c49 = तुमने किनारा लिया, तो वे दोहरा दाँव बना लेंगे। कोना आज़माओ।
lesson-2328fd27 = अब उन्हें तुम्हारी लाइन रोकनी पड़ेगी, और उस रोक से दोहरा दाँव नहीं बनता।
lesson-10ceb63e = वे कोने में रोकेंगे, और वहीं से उनका अपना हमला शुरू हो जाएगा।
lesson-8c5f84cc = इससे दाँव नहीं बनता, क्योंकि उनका कोना तिरछी लाइन को बंद करता है।
lesson-26bb9d06 = एक कोना लो। वे रोक लें, तो आखिरी कोना लो।
lesson-58cdada0 = आगे की सोचो। दाँव बनाओ, देखो उन्हें कहाँ रोकना पड़ेगा, और अपना दोहरा दाँव ढूँढो।
lesson-56f84a92 = वे बीच में रोकेंगे, और फिर तुम्हें उनकी लाइन रोकनी पड़ेगी।
lesson-9412a670 = बीच का खाना या बायाँ कॉलम आज़माओ।
lesson-9e47cc8c = तुम्हें पता था कि उन्हें कहाँ चलना पड़ेगा, इसलिए तुमने अगली चाल पहले ही सोच ली।
lesson-8c12a41f = वे किसी भी खाली कोने में दोहरा दाँव बना सकते हैं। ऐसा दाँव बनाओ जो उन्हें दोनों कोनों से दूर रखे।
lesson-82a9dca2 = उन्हें आखिरी कोने में रोकना पड़ेगा, और उसी रोक से उनका दोहरा दाँव बन जाएगा।
lesson-616c2002 = ऐसा दाँव बनाओ जिसे उन्हें किनारे पर रोकना पड़े।
lesson-461911b7 = उन्हें किनारे पर रोकना पड़ेगा, इसलिए दोहरे दाँव का समय नहीं मिलेगा।
lesson-43219fff = जब शुरुआत उनकी हो
lesson-302094d2 = उन्होंने बीच का खाना लिया। कोना या किनारा? एक ही तरह का खाना सुरक्षित है।
lesson-50329580 = तुमने किनारा लिया, तो उनका दोहरा दाँव रुक नहीं सकता। कोना आज़माओ।
lesson-dcff5308 = कोना तीन लाइनों में आता है। किनारा सिर्फ़ दो में।
lesson-ee951902 = उन्होंने कोने से शुरू किया। एक ही खाना सुरक्षित है।
lesson-947366b6 = सामने का कोना सुरक्षित लगता है, पर वे एक और कोना लेकर दोहरा दाँव बना लेंगे।
lesson-ef3533fc = वह खाना लो जो सबसे ज़्यादा लाइनों में आता है।
lesson-cab94345 = बीच का खाना चार लाइनों में आता है। वे कोने से शुरू करें, तो हमेशा यही लो।
lesson-1f04b0c8 = उन्होंने किनारे से शुरू किया। सुरक्षित जवाब ढूँढो।
lesson-ed17d97b = उनके निशान वाली पंक्ति या कॉलम में कोई खाना चुनो।
lesson-7f764349 = इससे उनकी दो में से एक लाइन बंद हो गई। ध्यान से खेलो, तो बराबरी होगी।
lesson-5d8abaa1 = एक में नौ बोर्ड
lesson-e4fcfaa6 = अल्टिमेट
lesson-ae667cb5 = तुम्हें चमकते बोर्ड में चलना है। तुम्हारे चुने खाने से उनका अगला बोर्ड तय होता है। उन्हें ऊपर दाएँ भेजो।
lesson-e2a7e30d = चमकते बोर्ड में ऊपर के दाएँ खाने में निशान लगाओ।
lesson-4e0519e5 = ऊपर का दायाँ खाना उन्हें ऊपर के दाएँ बोर्ड में भेजता है।
lesson-d2def50c = लाइन में तीन बनाने से छोटा बोर्ड जीता जाता है। चमकता बोर्ड जीतो।
lesson-408730b8 = उसकी ऊपर की पंक्ति में तुम्हारे दो निशान हैं।
lesson-50265669 = वह बोर्ड तुम्हारा हुआ, अब वहाँ कोई नहीं चलेगा।
lesson-27aead00 = उन्होंने तुम्हें जीते हुए बोर्ड में भेजा, तो तुम्हें कहीं भी चलने की छूट है। उन्हें नीचे दाएँ भेजो।
lesson-f133fa8d = किसी भी खुले बोर्ड में नीचे के दाएँ खाने में निशान लगाओ।
lesson-f98356bc = जीता हुआ बोर्ड खिलाड़ी को खुली छूट देता है। उन्हें वहाँ भेजने से पहले दो बार सोचो।
lesson-4439c7ee = लाइन में तीन छोटे बोर्ड जीतो, तो खेल तुम्हारा। दो तुम्हारे हैं। तीसरा जीतो!
lesson-dcfc40e5 = चमकते बोर्ड में अपनी तिरछी लाइन पूरी करो।
lesson-a62daeb8 = कोने से कोने तक तीन बोर्ड। अब खेल की तैयारी में “अल्टिमेट” चुनो और खेलो!
