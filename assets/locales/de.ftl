### German. Model-made, and not reviewed by a native speaker.
# Games: Vier gewinnt, Tic-Tac-Toe (Ultimate), Zahlen-Tic-Tac-Toe (short: Zahlen), Memory. The reader is "du"; "they" is "dein Gegner".
# disc Stein, mark Zeichen, digit Ziffer, cell Feld, column Spalte, row Reihe (in a file: Zeile), line Linie, board Brett, position Stellung
# move Zug, threat Drohung, odd/even threat ungerade/gerade Drohung, block blocken/Block, fork Zwickmühle, open three offener Dreier
# stacked threats gestapelte Drohungen, forcing run Drohungskette, draw/tie unentschieden (in tight labels: Remis), par Richtwert
# hint Tipp, review Rückblick, puzzle Rätsel, run Lauf, streak Serie, rating Wertung, level Stufe, deck Set, daily deal Tages-Memory
# room Raum, seat Platz, History Verlauf, Settings Optionen, the Options menu Extras, theme Design, save sichern
# A cell is written 3|4 (row, then column), because 3,4 reads as a decimal number.

language-name = Deutsch
language-direction = ltr
language-plurals = one: i = 1 and v = 0
language-title = Sprache
language-of-system = Wie dieses Gerät
language-loading = { $name } wird geladen…
language-not-loaded = { $name } konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
help-lang = Die Sprache der Sätze [Standard: im Terminal die des Systems, in einer Pipe Englisch]
bad-language = die Sprachen sind { $codes }

## Matches between programs

help-bot = Als Bot spielen: jedes Objekt von `show --json` auf der Standardeingabe mit einem Zug beantworten
help-bot-level = Die Stufe, die die Züge wählt
help-move-time = Wie lange ein Bot für einen Zug brauchen darf
help-swap = Die Spieler abwechselnd anfangen lassen
help-save = Jedes Spiel in eine Datei in diesem Ordner schreiben
bad-contestant = { $player } ist weder bot:BEFEHL noch eine Stufe; die Stufen sind 1 bis 12 oder { $levels }
bad-bot-command = nach bot: kommt ein Befehl, in dem alle Anführungszeichen geschlossen sind
bad-move-time = die Zugzeit ist eine Zahl von Sekunden über 0, etwa 10 oder 0.5
match-player =
    { $name } ({ $place ->
        [1] Erster
       *[2] Zweiter
    })
match-forfeit = Spiel { $number }: { $player } verliert kampflos: { $cause }
match-stuck = Spiel { $number } zählt als unentschieden: In { $moves } Zügen wurde kein Paar gefunden
match-bot-says =
    { $place ->
        [1] erster
       *[2] zweiter
    } Bot: { $line }
match-file-exists = die Datei gibt es schon; gib bei --save einen anderen Ordner an
match-rating = Wertungsunterschied: { $difference } ± { $error } (Erster minus Zweiter, in Elo-Punkten; 95%-Intervall)
bot-cannot-start = { $program } lässt sich nicht starten: { $cause }
bot-not-a-move = die Antwort war { $line }, und das ist kein Zug
bot-illegal = die Antwort war { $line }, und das ist nicht erlaubt. { $cause }
bot-exited = der Bot hat sich beendet ({ $status })
bot-closed = der Bot hat seine Standardausgabe geschlossen
bot-flooded = der Bot hat seine Standardausgabe überflutet, mit über { $bytes } Bytes statt eines Zugs
bot-silent = die Zeit ist um, in { $seconds } s kam kein Zug; nach einem Zug müssen ein Zeilenumbruch und ein Flush folgen
bot-lines-left-out =
    { $count ->
        [one] ({ $count } Zeile ausgelassen)
       *[other] ({ $count } Zeilen ausgelassen)
    }
bot-bad-line = Zeile { $line }: { $cause }
bot-bad-object = das ist kein Objekt von `show --json`: { $cause }
bot-bad-cards = board, legal, played und seen passen nicht zur Variante
bot-no-move = es gibt keinen möglichen Zug

## The boards

picture-name =
    { $picture ->
        [dog] Hund
        [cat] Katze
        [rabbit] Hase
        [fox] Fuchs
        [panda] Panda
        [koala] Koala
        [lion] Löwe
        [pig] Schwein
        [frog] Frosch
        [monkey] Affe
        [penguin] Pinguin
        [owl] Eule
        [duck] Ente
        [bee] Biene
        [butterfly] Schmetterling
        [snail] Schnecke
        [ladybird] Marienkäfer
        [turtle] Schildkröte
        [snake] Schlange
        [octopus] Krake
        [crab] Krabbe
        [fish] Fisch
        [whale] Wal
        [elephant] Elefant
        [giraffe] Giraffe
        [zebra] Zebra
        [camel] Kamel
        [hedgehog] Igel
        [flamingo] Flamingo
        [unicorn] Einhorn
        [dinosaur] Dinosaurier
        [rooster] Hahn
        [bat] Fledermaus
        [peacock] Pfau
        [balloon] Luftballon
        [rainbow] Regenbogen
        [star] Stern
        [sunflower] Sonnenblume
        [mushroom] Pilz
        [apple] Apfel
        [banana] Banane
        [watermelon] Wassermelone
        [ice-cream] Eis
        [present] Geschenk
        [train] Eisenbahn
        [boat] Boot
        [house] Haus
        [drum] Trommel
        [kite] Papierdrachen
        [football] Fußball
        [top-hat] Zylinder
        [crown] Krone
        [key] Schlüssel
        [bell] Glocke
        [clock] Uhr
        [hourglass] Sanduhr
        [candle] Kerze
        [books] Bücher
        [violin] Geige
        [trumpet] Trompete
        [piano] Klavier
        [die] Würfel
        [pawn] Schachfigur
        [compass] Kompass
        [anchor] Anker
        [telescope] Fernrohr
        [globe] Globus
        [teapot] Teekanne
        [cup] Tasse
        [cake] Kuchen
        [croissant] Croissant
        [pretzel] Brezel
        [cheese] Käse
        [grapes] Trauben
        [cherries] Kirschen
        [lemon] Zitrone
        [pear] Birne
        [strawberry] Erdbeere
        [pineapple] Ananas
        [carrot] Karotte
        [corn] Mais
        [rose] Rose
        [tulip] Tulpe
        [clover] Kleeblatt
        [maple-leaf] Ahornblatt
        [fir-tree] Tanne
        [cactus] Kaktus
        [horse] Pferd
        [deer] Hirsch
        [parrot] Papagei
        [squirrel] Eichhörnchen
        [castle] Burg
        [umbrella] Regenschirm
        [glasses] Brille
        [boot] Stiefel
        [scissors] Schere
        [palette] Farbpalette
        [trophy] Pokal
        [gem] Edelstein
        [bicycle] Fahrrad
        [rocket] Rakete
        [flying-saucer] Ufo
        [planet] Planet
        [moon] Mond
        [sun] Sonne
        [comet] Komet
        [satellite] Satellit
        [alien] Alien
        [robot] Roboter
        [ghost] Gespenst
        [pumpkin] Kürbis
        [dragon] Drache
        [shark] Hai
        [lightning] Blitz
        [fire] Feuer
        [snowflake] Schneeflocke
        [drop] Tropfen
        [tornado] Wirbelsturm
        [palm-tree] Palme
        [heart] Herz
        [crystal-ball] Kristallkugel
        [magnet] Magnet
        [bulb] Glühbirne
        [battery] Batterie
        [test-tube] Reagenzglas
        [disc] CD
        [television] Fernseher
        [joystick] Joystick
        [guitar] Gitarre
        [saxophone] Saxofon
        [target] Zielscheibe
        [bowling] Bowling
        [basketball] Basketball
        [skateboard] Skateboard
        [roller-skate] Rollschuh
        [car] Auto
        [helicopter] Hubschrauber
        [aeroplane] Flugzeug
        [tractor] Traktor
        [traffic-light] Ampel
        [big-wheel] Riesenrad
        [pizza] Pizza
        [burger] Burger
        [fries] Pommes
        [doughnut] Donut
        [lollipop] Lutscher
        [puzzle-piece] Puzzleteil
        [medal] Medaille
        [padlock] Vorhängeschloss
       *[other] { $picture }
    }
connect-four-drop-title = Stein einwerfen
connect-four-drop-lesson = Wählt abwechselnd eine Spalte. Dein Stein fällt ins unterste freie Feld. Mit „Genaues Feld“ in den Optionen wählst du das Feld selbst.
connect-four-line-title = Vier in einer Linie
connect-four-line-lesson = Eine Linie gewinnt: quer, hoch oder schräg. Ist das Brett ohne Linie voll, endet es unentschieden.
connect-four-ends-title = Achte auf freie Enden
connect-four-ends-lesson = Drei in einer Linie mit zwei freien Enden sind nicht zu stoppen. Blocke, solange es noch zwei sind.
connect-four-keys = Drücke die Nummer einer Spalte, um dort einen Stein einzuwerfen.
memory-turn-title = Zwei Karten aufdecken
memory-turn-lesson = Sind sie verschieden, drehen sie sich zurück. Merk dir, wo sie liegen! Jede aufgedeckte Karte ist ein Zug.
memory-pairs-title = Finde die Paare
memory-pairs-lesson = Ein Paar bringt 10 Punkte, das nächste ohne Fehlgriff 20, dann 30 und so weiter. Mit „Zug zurück“ oder „Tipp“ gibt es keinen Rekord.
memory-clear-title = Räume den Tisch ab
memory-clear-lesson = Allein: Mach möglichst wenige Züge. Zu zweit: Nach einem Paar bist du noch mal dran. Wer mehr Paare hat, gewinnt.
memory-keys = Du musst nicht warten, bis sich zwei Karten zurückdrehen: Decke einfach die nächste auf.
numerical-sides-title = Ungerade gegen Gerade
numerical-sides-lesson = Ungerade beginnt und setzt 1, 3, 5, 7 oder 9. Gerade setzt 0, 2, 4, 6 oder 8. Jede Ziffer geht nur einmal. Wähle Feld und Ziffer, egal was zuerst.
numerical-fifteen-title = Die 15 gewinnt
numerical-fifteen-lesson = Fülle das letzte Feld einer Linie so, dass sie 15 ergibt. Wer die anderen zwei Ziffern gesetzt hat, ist egal.
numerical-three-title = Immer drei Ziffern
numerical-three-lesson = 6 und 9 gewinnen erst, wenn die 0 die Linie füllt. Das klassische Spiel in den Optionen hat keine 0.
numerical-keys = Drücke eine Ziffer, um sie ins gewählte Feld zu setzen.
tic-tac-toe-mark-title = Zeichen setzen
tic-tac-toe-mark-lesson = X fängt an. Setzt abwechselnd euer Zeichen in ein freies Feld.
tic-tac-toe-line-title = Drei in einer Linie
tic-tac-toe-line-lesson = Eine Linie gewinnt: quer, hoch oder von Ecke zu Ecke. Ist das Brett ohne Linie voll, endet es unentschieden.
tic-tac-toe-threats-title = Baue zwei Drohungen
tic-tac-toe-threats-lesson = Hier kann X an zwei Stellen gewinnen, O kann nur eine blocken. Gegen den Computer spielst du mehrere Runden. Jede beginnt von selbst.
tic-tac-toe-keys = Drücke deinen Buchstaben, X oder O, um ihn ins gewählte Feld zu setzen.
cell-label = Reihe { $row }, Spalte { $column }: { $content }
digit-suggested = { $digit } empfohlen
cell-suggested = empfohlen
digit-value = { $digit } { $value }
cell-empty = leer
cell-first-disc = Spieler 1
cell-second-disc = Spieler 2
prompt-lowest-cell = Wähle das unterste freie Feld einer Spalte.
prompt-column = Wähle eine Spalte.
card-face-down = verdeckt
card-matched = { $card }, Paar gefunden
prompt-second-card = Finde jetzt den Partner.
prompt-first-card = Wähle eine Karte.
cell-picked = leer, gewählt
digit-awaited = ?
prompt-cell-for-digit = Wähle jetzt ein Feld dafür.
prompt-odd-digit = Jetzt eine ungerade Ziffer.
prompt-even-digit = Jetzt eine gerade Ziffer.
prompt-odd-move = Wähle Feld und ungerade Ziffer.
prompt-even-move = Wähle Feld und gerade Ziffer.
tray-digit = Ziffer { $digit }
tray-digit-used = Ziffer { $digit }, verbraucht
prompt-free-cell = Wähle ein freies Feld.

## The coach

verdict-best = Bester Zug
verdict-longest = Längste Abwehr
verdict-no-defence = Keine Abwehr
verdict-slower = Späterer Sieg
verdict-playable = Spielbar
verdict-inaccuracy = Ungenau
verdict-mistake = Fehler
verdict-blunder = Patzer
no-defence = { $move } { $value }, wie jeder andere Zug auch.
longer-defence =
    { $moves ->
        [one] Besser: { $move } hält { $moves } Zug durch.
       *[other] Besser: { $move } hält { $moves } Züge durch.
    }
fault-leaves-digit = { $move } lässt zu, dass die Ziffer { $digit } die 15 voll macht.
fault-centre = { $move } liegt auf weniger Linien als die Mitte.
fault-allows =
    { $idea ->
        [missed-block] { $move } blockt eine Linie nicht und verliert darum sofort.
        [under-threat] { $move } spielt unter das Siegfeld des Gegners.
        [spoilt-threat] { $move } verdirbt die eigene Drohung: Sie lässt sich jetzt blocken.
        [open-three] { $move } lässt einen offenen Dreier zu.
        [two-threats] { $move } lässt zwei Drohungen auf einmal zu.
        [stacked-threats] { $move } lässt zwei Drohungen übereinander zu.
        [odd-threat] { $move } lässt die sicheren Züge ausgehen, unter einer Drohung in ungerader Reihe.
        [even-threat] { $move } lässt die sicheren Züge ausgehen, unter einer Drohung in gerader Reihe.
        [unsafe-block] { $move } lässt eine Drohung zu, die keine Ziffer sicher blockt.
       *[zugzwang] { $move } lässt eine Antwort zu, nach der kein sicherer Zug bleibt.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move } verliert in { $moves }, durch einen offenen Dreier.
        [two-threats] { $move } verliert in { $moves }, durch zwei Drohungen auf einmal.
        [stacked-threats] { $move } verliert in { $moves }, durch gestapelte Drohungen.
        [forcing-run] { $move } verliert in { $moves }, durch eine Drohung nach der anderen.
        [odd-threat] { $move } verliert in { $moves }: Unter einer ungeraden Drohung gehen die sicheren Züge aus.
        [even-threat] { $move } verliert in { $moves }: Unter einer geraden Drohung gehen die sicheren Züge aus.
        [unsafe-block] { $move } verliert in { $moves }, durch eine Drohung ohne sicheren Block.
       *[zugzwang] { $move } verliert in { $moves }: Die sicheren Züge gehen aus.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } verpasst eine Linie, die sofort gewinnt.
        [open-three] { $move } verpasst einen Sieg in { $moves } durch einen offenen Dreier.
        [two-threats] { $move } verpasst einen Sieg in { $moves } durch zwei Drohungen auf einmal.
        [stacked-threats] { $move } verpasst einen Sieg in { $moves } durch gestapelte Drohungen.
        [forcing-run] { $move } verpasst einen Sieg in { $moves } durch eine Drohung nach der anderen.
        [odd-threat] { $move } verpasst einen Sieg in { $moves } durch Warten mit einer ungeraden Drohung.
        [even-threat] { $move } verpasst einen Sieg in { $moves } durch Warten mit einer geraden Drohung.
        [unsafe-block] { $move } verpasst einen Sieg in { $moves } durch eine Drohung ohne sicheren Block.
       *[zugzwang] { $move } verpasst einen Sieg in { $moves }, bei dem der Gegner keinen sicheren Zug hat.
    }
idea-title =
    { $idea ->
        [win-in-one] Sofortiger Sieg
        [missed-block] Nicht geblockt
        [under-threat] Zug unter eine Drohung
        [leaves-digit] Siegziffer erlaubt
        [open-three] Offener Dreier
        [two-threats] Zwei Drohungen zugleich
        [stacked-threats] Gestapelte Drohungen
        [forcing-run] Drohungskette
        [spoilt-threat] Drohung verdorben
        [odd-threat] Ungerade Drohung
        [even-threat] Gerade Drohung
        [unsafe-block] Kein sicherer Block
        [centre] Die Mitte
       *[zugzwang] Kein sicherer Zug
    }
value-wins = gewinnt
value-loses = verliert
value-wins-brief = G
value-loses-brief = V
value-estimate = etwa { $percent }%
value-estimate-in-full = hat geschätzte Chancen von { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Wohl am besten
verdict-looks-playable = Wohl spielbar
verdict-likely-inaccuracy = Wohl ungenau
verdict-likely-mistake = Wohl ein Fehler
verdict-likely-blunder = Wohl ein Patzer
likely-better-move = Wohl besser: { $move } { $value }.
accuracy-estimate = Etwa { $percent }% genau
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = Geschätzte Genauigkeit von { $name }: { $percent }%
moment-likely = Zug { $number } war wohl am wichtigsten.
moment-none-found = Wohl kein einzelner Zug hat entschieden.

## Decks

deck-caption = Kartenmotiv
deck-choose = Karten wählen: { $name }
decks-title = Karten wählen
decks-pictures = Bilder
decks-sums = Rechnen
decks-times = Einmaleins
decks-own = Deine Sets
decks-own-advice = Bring eigene Wörter oder Aufgaben auf die Karten: Tippe sie, füge sie ein oder öffne eine Tabelle.
decks-new = Neues Set
decks-letters = Buchstaben
decks-picture-set =
    { $set ->
        [0] Tiere
        [1] Schätze
       *[2] Weltall
    }
deck-built-in =
    { $deck ->
        [sums10] Rechnen bis 10
        [sums20] Rechnen bis 20
        [sums100] Rechnen bis 100
        [times5] Einmaleins bis 5
        [times10] Einmaleins bis 10
        [times12] Einmaleins bis 12
       *[own] Deine Sets
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] Bis 10
        [sums20] Bis 20
        [sums100] Bis 100
        [times5] Bis 5
        [times10] Bis 10
       *[times12] Bis 12
    }
deck-untitled = Mein Set
deck-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
deck-deals = Dieses Set reicht für bis zu { $cards } Karten.
deck-more = { $title } teilen oder ändern
deck-prompt = Was passt zu „{ $card }“?
deck-edit = Ändern
deck-export = Export
deck-copy-link = Link kopieren
deck-link-advice = Wer ihn öffnet, spielt mit diesem Set und behält es.
deck-qr = QR-Code mit dem Link zum Set
deck-no-qr = Dieses Set hat zu viel Text für einen QR-Code. Teile den Link.
deck-deleted = Das Set wurde gelöscht.
deck-edit-title = Set ändern
deck-name-field = Name des Sets
deck-card-field = Karte
deck-answer-field = Antwort
deck-add = Paar hinzufügen
deck-change = Paar ändern
deck-open-file = Datei öffnen
deck-import-advice = Tippe unten jedes Paar ein oder hol zwei Spalten aus einer Tabelle.
deck-header = Zeile 1 ist Überschrift
deck-pair = { $card }, mit der Antwort { $answer }
deck-row = Zeile { $row }: { $pair }
deck-remove = Zeile { $row } entfernen
deck-unsaved = Dieses Set ist nicht gesichert. Schließe noch einmal, um es zu verwerfen.
deck-refused = Dieses Set lässt sich noch nicht sichern: { $cause }.
deck-header-guessed = Zeile { $row } wurde als Überschrift gelesen. Ist sie ein Paar, ergänze --header no.
deck-code-page = Die Datei ist nicht in UTF-8 und wurde als westeuropäisch gelesen. Sehen Buchstaben falsch aus, sichere sie als „CSV UTF-8“.
deck-title-row = Zeile { $row } hat keine Antwort und wurde als Titel gelesen: { $line }.
deck-no-pairs = keine Zeile hat zwei Zellen; ein Set hat zwei Spalten, die Karte und ihre Antwort
deck-third-cell = Zeile { $row } hat eine dritte Zelle, { $cell }; ein Set hat zwei Spalten, und eine Karte mit Komma braucht Anführungszeichen
deck-too-few = ein Set braucht mindestens 2 Paare
deck-too-many = Zeile { $row } ist über der Grenze: Es sind { $count } Paare, und in ein Set passen { $most }
deck-empty-card = Zeile { $row } braucht eine Karte und eine Antwort
deck-long-card = Zeile { $row } hat eine Karte mit { $count } Zeichen, und auf eine Karte passen { $most }
deck-control-character = Zeile { $row } enthält ein Steuerzeichen
deck-too-much-text = ab Zeile { $row } ist der Text länger als die { $most } Bytes, die in ein Set passen
deck-bad-title = der Name muss einfacher Text mit höchstens { $most } Zeichen sein
deck-tangled = die Karten passen so zueinander, dass eine ohne Partner bleiben würde
deck-too-small = das Set reicht nur für { $cards } Karten
decks-full = du hast schon { $most } Sets; lösche erst eins

## Play a friend

friend-title = Mit Freunden
friend-new-game = Neues Spiel
friend-game = Spiel
friend-who-starts = Wer beginnt
friend-clock = Uhr
friend-no-clock = Keine
friend-minutes = { $minutes } Min.
friend-join = Beitreten
friend-open = Raum öffnen
friend-host = Hier hosten
friend-by-links = Per Link spielen
friend-host-advice = Ohne Server kann dieser Computer das Spiel für andere im selben Netzwerk hosten. Dafür bleibt ein Port offen, bis Parlor endet.
friend-links-advice = Ohne Server könnt ihr spielen, indem ihr nach jedem Zug einen Link schickt.
friend-bad-link = Dieser Link zu einem Raum ist nicht vollständig.
friend-cannot-host-title = Nicht gehostet
friend-cannot-host = Parlor meldet: { $cause }.
join-title = Raum beitreten
join-field = Code oder Link
join-advice = Tippe den Code ein, den dein Freund vorliest, oder füge seinen Link ein.
join-refused = Ein Code hat acht Buchstaben und Ziffern, etwa BCDF-2345.
join-needs-server = Ein Code braucht einen Server, und es ist keiner eingestellt. Nimm den ganzen Link.
server-title = Server
server-none = Keiner
server-field = Adresse
server-advice = Hier werden deine Räume geöffnet. Lass das Feld leer für den üblichen Server, falls es einen gibt.
server-refused = Eine Adresse sieht so aus: https://parlor.example.org
title-with = { $news } – Parlor
title-your-turn = ● Du bist dran
room-title = Raum { $code }
room-connecting-title = Verbinden
room-no-server-title = Kein Server
room-may-be-static = Vielleicht gibt es unter dieser Adresse keinen.
room-shut-title = Kein Zutritt
room-reconnecting = Verbindung weg. Dein Spiel ist sicher. Neuer Versuch…
room-watchers = { $count } Zuschauer
room-seat-free = Fehlt noch
room-away = Weg
room-clock-and = { $clock } · { $standing }
room-no-result = Kein Ergebnis
room-you-resigned = Du gibst auf.
room-your-time = Deine Zeit ist um.
room-in-history = Das Spiel ist in deinem Verlauf.
room-awaiting-guest = Warte, bis dein Freund kommt.
room-awaiting-move = Dein Freund ist am Zug.
room-friend-away = Dein Freund ist weg. Das Spiel wartet.
room-invite = Einladen
room-react = Emoji
room-hide-reactions = Emojis verbergen
room-takeback = Zug zurück
room-end = Beenden
room-leave = Verlassen
room-rematch = Revanche
room-accept = Annehmen
room-decline = Ablehnen
room-withdraw = Doch nicht
invite-advice = Schick deinem Freund den Link oder lass ihn das hier scannen.
invite-watchers = Alle anderen mit dem Link können zuschauen.
invite-copy = Link kopieren
end-later = Erst mal gehen
end-later-clock = Die Uhr läuft weiter
end-later-detail = Es wartet bei „Fortsetzen“
end-abandon = Ohne Ergebnis beenden
end-abandon-detail = Niemand verliert
end-resign = Aufgeben
end-resign-detail = Dein Freund gewinnt

## The games and their rules

game-title =
    { $game ->
        [connect-four] Vier gewinnt
        [tic-tac-toe] Tic-Tac-Toe
        [numerical] Zahlen-Tic-Tac-Toe
        [memory] Memory
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] Vier gewinnt
        [tic-tac-toe] Tic-Tac-Toe
        [numerical] Zahlen
        [memory] Memory
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Vier Steine, eine Linie
        [tic-tac-toe] Drei Zeichen, eine Linie
        [numerical] Bring eine Linie auf 15
       *[memory] Finde alle Paare
    }
move-notation =
    { $game ->
        [numerical] ein Feld und eine Ziffer, etwa b2=5
       *[other] ein Buchstabe für die Spalte und eine Zahl für die Reihe, etwa b2
    }
column-notation = eine Spalte von 1 bis { $columns }
board-name =
    { $board ->
        [ultimate] Ultimate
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
        [odd] Ungerade
        [even] Gerade
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Zufall
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [perfect] Perfekt
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Spieler 1
       *[2] Spieler 2
    }
computer = Computer
numbered-computer =
    { $number ->
        [1] Computer 1
       *[2] Computer 2
    }
friend = Freund
row-and-column = Reihe { $row }, Spalte { $column }
refused-game-over = Das Spiel ist vorbei.
refused-not-your-turn = Du bist noch nicht dran.
refused-friends-turn = Dein Freund ist dran. Schick ihm den Link.
refused-off-board = Das ist nicht auf dem Brett. Es hat { $rows } Reihen und { $columns } Spalten.
refused-taken = Das Feld ist besetzt.
refused-column-full = Die Spalte ist voll.
refused-floating = Steine schweben nicht. Wähle das unterste freie Feld.
refused-wrong-letter = Jetzt darf nur { $letter } gesetzt werden.
refused-needless-digit = In diesem Spiel haben Züge keine Ziffer.
refused-no-digit = Dieser Zug braucht eine Ziffer.
refused-not-odd = Ungerade setzt nur ungerade Ziffern.
refused-not-even = Gerade setzt nur gerade Ziffern.
refused-digit-used = Die { $digit } ist schon verbraucht.
refused-no-zero = Das klassische Spiel hat keine 0.
refused-face-up = Die Karte ist schon aufgedeckt.
refused-matched = Dieses Paar ist schon gefunden.
refused-sent-elsewhere =
    { $board ->
        [1] Spiele im Brett oben links.
        [2] Spiele im Brett oben in der Mitte.
        [3] Spiele im Brett oben rechts.
        [4] Spiele im Brett links in der Mitte.
        [5] Spiele im Brett in der Mitte.
        [6] Spiele im Brett rechts in der Mitte.
        [7] Spiele im Brett unten links.
        [8] Spiele im Brett unten in der Mitte.
       *[9] Spiele im Brett unten rechts.
    }
refused-board-closed = Dieses kleine Brett ist schon gewonnen.
refused-no-card = Da liegt keine Karte.
setup-wrong-size = das Brett muss { $rows } Reihen mit je { $columns } Feldern haben
setup-needs-two = dieses Spiel braucht zwei Spieler
setup-counts = unmögliche Anzahl: Die Spieler haben { $first } und { $second } Steine, der Unterschied ist größer als eins
setup-wrong-mover = der Spieler am Zug hat mehr Steine als der andere
setup-two-winners = zwei Sieger: Beide Spieler haben eine Linie
setup-floating = ein Stein schwebt über einem leeren Feld
setup-digit-twice = die Ziffer { $digit } kommt zweimal vor
setup-zero = das klassische Spiel hat keine 0
setup-even-ahead = Gerade hat mehr Ziffern als Ungerade, aber Ungerade fängt immer an
setup-card-count = Memory braucht eine gerade Zahl von 4 bis 100 Karten, nicht { $cards }
setup-unpaired = eine Karte gehört zu keinem Paar
setup-gap = ein leerer Platz vor der letzten Karte
bad-move = Zug { $number } ({ $name }): { $cause }
bad-reversed-move = zurückgenommener Zug { $number } ({ $name }): { $cause }
a-move-is = ein Zug ist { $notation }
whose-turn = { $name } ist dran
wins = { $name } gewinnt!
tie = Unentschieden!
log-valid = { $name } spielt { $row }|{ $column }. Dieser Zug ist gültig.
log-not-valid = { $name } spielt { $row }|{ $column }. Dieser Zug ist NICHT gültig. { $name }, wähle noch einmal.
log-reversed = Zug zurückgenommen. { $name } wählt noch einmal.
log-redone = Zug wiederholt.
log-digit = Ziffer{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = Ein Paar!
cards-differ = Kein Paar.
wins-in = gewinnt in { $moves }
loses-in = verliert in { $moves }
draws = hält Remis
wins-in-moves =
    { $moves ->
        [one] gewinnt in { $moves } Zug
       *[other] gewinnt in { $moves } Zügen
    }
loses-in-moves =
    { $moves ->
        [one] verliert in { $moves } Zug
       *[other] verliert in { $moves } Zügen
    }
holds-a-draw = hält das Unentschieden
brief-win = G{ $moves }
brief-loss = V{ $moves }
brief-draw = =
brief-legend = G3 gewinnt in 3 Zügen, V3 verliert in 3, = ist Remis.
move-digit = { $digit } auf { $row }|{ $column }
move-column = Spalte { $column }
move-cell = Feld { $row }|{ $column }
move-does = { $move } { $effect }.
move-does-and = { $move } { $effect } und { $value }.
better-move = Besser: { $move } { $value }.
point-wins-now = gewinnt sofort
point-blocks = blockt eine Linie
point-two-threats = baut zwei Drohungen auf einmal
point-known-pair = gehört zu einem bekannten Paar
point-new-card = war noch nicht aufgedeckt
point-as-good-as-any = ist so gut wie alles andere
slip-passed-over = Ein bekanntes Paar blieb liegen
slip-known-card = Eine bekannte Karte wurde umsonst aufgedeckt

## History, players and sharing

action-players = Spieler
action-send-link = Link senden
action-history = Verlauf
welcome-greeting-brief = Hallo!
playing-as = Du bist { $name }
friends-turn = Freund ist dran
today = Heute
today-detail = Zwei Aufgaben
streak-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
streak-detail = in Folge
caption-puzzle = Rätsel
caption-deal = Memory
daily-open = Heute neu
next-opponent = Nächster Gegner
all-opponents = Alle Gegner
yesterday = Gestern
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
history-list = Spiele
history-empty = Hier findest du jedes Spiel, das du spielst.
history-none-fit = Kein Spiel passt zu diesen Filtern.
filter-game = Spiel
filter-person = Person
filter-result = Ergebnis
filter-all-games = Alle Spiele
filter-everyone = Alle
filter-any-result = Ergebnisse
filter-unfinished = Noch offen
filter-finished = Beendet
filter-won = Gewonnen
filter-lost = Verloren
filter-tied = Remis
stored-won = Sieg: { $name }
stored-tie = Unentschieden
stored-cleared = Alle Paare gefunden
stored-score = { $score } Punkte
stored-unfinished = Noch offen
stored-players = { $first } gegen { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = Ohne Züge
stored-other-game = Aus neuerem Parlor
stored-reopened = Wieder offen
stored-still-counts = Ergebnis zählt noch
stored-practice = Übung
stored-forfeit =
    { $cause ->
        [time] Zeit war um
       *[resigned] Aufgegeben
    }
stored-assisted = Mit Hilfe
stored-no-moves-detail = Damals hat sich Parlor noch keine Züge gemerkt. Das Ergebnis zählt trotzdem.
stored-other-game-detail = Diese Version von Parlor kann das Spiel nicht zeigen. Es bleibt, wie es ist.
stored-change-players = Spieler ändern
delete-game = Spiel löschen
games-deleted =
    { $games ->
        [one] Spiel gelöscht.
       *[other] { $games } Spiele gelöscht.
    }
button-undo = Rückgängig
storage-may-clear = Der Browser könnte Daten löschen. Sichere dein Profil, damit deine Spiele bleiben.
button-paste = Einfügen
load-advice = Öffne ein gesichertes Spiel oder Profil, oder füge einen Link, eine Zugliste oder ein Brett ein.
load-from-history = Spiele im Verlauf
the-address = Die Adresse
open-pasted-failed-title = Nicht eingefügt
players-who-played = Wer hat gespielt?
players-first = Erster
players-second = Zweiter
players-alone = Spieler
players-to-move = { $side }, am Zug
players-pick = Wer ist { $side }?
players-pick-first = Wer fängt an?
players-pick-second = Wer ist Zweiter?
players-people = Personen
players-offer = { $name } kann hier mitspielen. Wähle einen Platz.
players-counts-as-help = Den Computer jetzt zu wechseln zählt als Hilfe.
players-head-start = Der Start aus dieser Stellung zählt als Hilfe.
friend-by-link = Freund per Link
caption-new = Neu
choose-picture = Bild wählen
option-picture = Bild
statistics-of = Statistik von { $name }
delete-profile-detail = { $name } ist dann für immer weg, mit allen Spielen, bei denen kein anderes Profil von hier dabei war.
share-send = Link senden
share-send-detail = Dein Freund ist dran
share-send-result-detail = Dein Freund sieht das Ende
share-invite = Freund einladen
share-invite-detail = Er macht den nächsten Zug
share-show = Spiel zeigen
share-show-detail = Ein Link zum Ansehen
share-challenge = Freund herausfordern
share-challenge-detail = Link zu denselben Karten
share-move-first = Mach deinen Zug und sende dann den Link.
share-show-advice = Wer ihn öffnet, sieht das Spiel, wie es jetzt steht.
share-result-advice = Schick ihn deinem Freund, dann hat er das Ergebnis auch.
copy-as = Kopieren als
copy-moves = Zugliste
copy-grid = Textraster
copy-emoji = Emoji-Raster
copy-picture = Bild
save-picture = Bild sichern
copied = Kopiert.
copied-advice = Füge es in einen Chat, ein Forum oder Parlor ein.
copied-picture-advice = Füge das Bild in einen Chat oder ein Dokument ein.
not-copied-title = Nicht kopiert
not-copied = Die Zwischenablage hat es nicht angenommen.
library-not-a-column = Zug { $number } ist keine Spalte von 1 bis 7
library-full-column = Zug { $number } geht in eine volle Spalte
library-game-over = Zug { $number } kommt nach dem Ende des Spiels
library-cancelled = die Suche wurde abgebrochen

## The animals

opponent-name =
    { $animal ->
        [chick] Küken
        [bunny] Häschen
        [puppy] Welpe
        [monkey] Affe
        [frog] Frosch
        [panda] Panda
        [crab] Krabbe
        [fox] Fuchs
        [shark] Hai
        [lion] Löwe
        [bear] Bär
       *[owl] Eule
    }
opponent-habit =
    { $animal ->
        [chick] Spielt irgendwo und übersieht sogar Siege.
        [bunny] Baut den höchsten Turm gern noch höher.
        [puppy] Vergisst oft, dich zu blocken.
        [monkey] Nimmt gern deine Spalte.
        [frog] Übersieht oft schräge Linien.
        [panda] Blockt eine Linie, fällt aber auf zwei herein.
        [crab] Versteckt sich gern am Rand.
        [fox] Sieht schnelle Fallen, aber keine langsamen.
        [shark] Will ganz schnell drei in einer Linie.
        [lion] Nimmt die Mitte, auch wenn sie eine Falle ist.
        [bear] Fängt perfekt an und wird dann müde.
       *[owl] Macht nie einen Fehler.
    }
opponent-not-offered = { $level } (Stufe { $number }) spielt nur connect-four; die ähnlichste Stufe in { $game } ist { $nearest }
level-strongest = Meister
opponent-habit-strongest = Kaum zu schlagen, kann sich aber irren.
opponent-habit-ultimate =
    { $level ->
        [random] Spielt irgendwo und übersieht sogar Siege.
        [easy] Schickt dich ohne viel Nachdenken weiter.
        [medium] Denkt etwas nach, tappt aber in Fallen.
       *[hard] Denkt mehrere Züge voraus.
    }

## The system

no-display = es gibt keinen Bildschirm für ein Fenster. Im Terminal spielst du mit `parlor play connect-four`
no-opengl = OpenGL ({ $library }) ist nicht installiert. Im Terminal spielst du mit `parlor play connect-four`
cannot-open-window = das Fenster lässt sich nicht öffnen: { $cause }
system-chooser-save = Sichern
system-chooser-open = Gesichertes Spiel oder Profil öffnen
no-document-picker = dieses Gerät hat keine Dateiauswahl
unnamed-document = Die Datei

## Reading and writing positions

file-is-empty = der Inhalt ist leer
file-is-picture = das ist ein Bild, und Parlor liest nur Text
file-is-pdf = das ist ein PDF; kopiere die Stellung daraus als Text
file-is-archive = das ist eine Arbeitsmappe oder ein Archiv; sichere das Brett als CSV
file-is-binary = das ist keine Textdatei
file-is-utf-32 = das ist UTF-32; sichere die Datei als UTF-8
file-bad-utf-16 = das beginnt als UTF-16-Text, ist aber abgeschnitten oder kein Text
file-bad-utf-8 = Zeile { $line } ist kein Text in UTF-8 oder UTF-16; sichere die Datei als UTF-8
read-nothing = das ist kein gesichertes Spiel: Es gibt kein Brett, keine Zugliste und keinen Link
read-too-many-lines = das sind mehr als { $most } Zeilen, also ist es kein Brett
read-no-notation = das ist kein JSON, und { $game } gibt es nicht als CSV
read-hidden-cards = es steht nicht da, was die verdeckten Karten zeigen; nimm ein gesichertes Spiel oder einen Link
read-several-links = darin stehen Links zu verschiedenen Spielen; behalte nur den, den du öffnen willst
read-bad-numbering = vor { $found } fehlt eine Zugnummer, oder eine ist doppelt
read-unnumbered-move = { $found } kommt nach dem letzten nummerierten Zug
read-wrong-row = Dieser Stein landet in Reihe { $row } von unten.
read-short-row = eine Reihe hat zu wenige Felder: { $found } statt { $wanted }
read-long-row = eine Reihe hat zu viele Felder: Nach allen { $wanted } kommt noch { $found }
read-uneven-row = eine Reihe hat zu viele Felder: { $found } statt { $wanted }
read-too-many-rows = zu viele Reihen: Das Brett hat { $wanted }, die Datei hat { $found }
read-too-few-rows =
    { $found ->
        [one] zu wenige Reihen: Das Brett hat { $wanted }, die Datei hat { $found } Reihe
       *[other] zu wenige Reihen: Das Brett hat { $wanted }, die Datei hat { $found } Reihen
    }
read-stray-row = diese Zeile könnte zum Brett gehören, passt aber nicht dazu
read-unknown-symbol =
    { $game ->
        [connect-four] unbekanntes Zeichen: { $found } ist nicht 0, 1 oder 2
        [tic-tac-toe] unbekanntes Zeichen: { $found } ist nicht X oder O
        [numerical] unbekanntes Zeichen: { $found } ist keine Ziffer
       *[other] unbekanntes Zeichen { $found }
    }
read-two-blanks = { $one } oder { $other } könnte das leere Feld sein; schreibe für jedes leere Feld einen Punkt
read-list-shape = die Listen passen zum Brett keines Spiels
read-board-key = "board" passt zum Brett keines Spiels
read-other-rules = "{ $key }" ist { $found }, aber Parlor spielt mit { $own }
read-columns-from-0 = Unter den Zügen ist eine 0, darum wurden die Spalten ab 0 gezählt.
read-columns-from-1 = Die Spalten wurden ab 1 gezählt. Zählt die Liste ab 0, erhöhe jede Zahl um 1.
read-rows-and-columns = Jeder Zug wurde als Reihe und dann Spalte gelesen, ab 1 gezählt, wenn keine 0 vorkommt.
read-pairs-as-columns = Jede Zahl wurde als Spalte gelesen, nicht als halbe Angabe eines Felds.
read-word-as-position = Diese Datei gibt es nicht, darum wurden die Buchstaben als Stellung gelesen.
read-remark-left-out = Die Wörter hinter den Feldern in Zeile { $row } wurden als Anmerkung gelesen.
read-score-left-out = { $score } wurde als Wert eines Lösungsprogramms gelesen und weggelassen.
read-row-left-out = Zeile { $row } wurde nicht als Teil der Stellung gelesen.
read-below-words = Das Brett wurde unterhalb der Wörter in Zeile { $row } gelesen.
read-spare-rows = Überzählige leere Zeilen: Das Brett wurde aus den Zeilen { $top } bis { $bottom } gelesen.
read-no-row-1 = Es gibt nur drei Zeilen, darum wurde die erste als oberste Reihe des Bretts gelesen.
read-upside-down = Die Steine hängen oben, darum wurde die erste Zeile als unterste Reihe gelesen.
read-by-columns = Jede Liste wurde als Spalte gelesen.
read-blank-guess = { $mark } wurde als leeres Feld gelesen.
read-zero-as-o = "0" wurde als Buchstabe O gelesen.
read-first-mark = { $mark } wurde als Zeichen des ersten Spielers gelesen.
read-equal-marks = Beide Seiten könnten begonnen haben: { $first } gilt als erster Spieler und ist am Zug. Falls { $second } begonnen hat, ergänze die Zeile: { $second } to move
read-equal-marks-in-object = Beide Seiten könnten begonnen haben: { $first } gilt als erster Spieler und ist am Zug. Falls { $second } begonnen hat, ergänze den Schlüssel "turn": { $second }
read-blank-picture = Als leeres Feld gilt { $mark }.
read-first-picture = Als erster Spieler gilt { $mark }.
read-equal-pictures = Beide Seiten könnten begonnen haben: { $first } gilt als erster Spieler und ist am Zug. Falls { $second } begonnen hat, ergänze eine Zeile mit diesem Zeichen und dahinter: to move
read-equal-pictures-in-object = Beide Seiten könnten begonnen haben: { $first } gilt als erster Spieler und ist am Zug. Falls { $second } begonnen hat, ergänze den Schlüssel "turn" mit diesem Zeichen.
read-picture =
    { $picture ->
        [red-circle] der rote Kreis
        [orange-circle] der orange Kreis
        [yellow-circle] der gelbe Kreis
        [green-circle] der grüne Kreis
        [blue-circle] der blaue Kreis
        [purple-circle] der lila Kreis
        [brown-circle] der braune Kreis
        [black-circle] der schwarze Kreis
        [white-circle] der weiße Kreis
        [red-square] das rote Quadrat
        [orange-square] das orange Quadrat
        [yellow-square] das gelbe Quadrat
        [green-square] das grüne Quadrat
        [blue-square] das blaue Quadrat
        [purple-square] das lila Quadrat
        [brown-square] das braune Quadrat
        [black-square] das schwarze Quadrat
        [white-square] das weiße Quadrat
        [cross] das Kreuz
        [ring] der Ring
       *[dash] der Strich
    }
read-other-picture = das Bild U+{ $code }
read-turn-unknown = "{ $key }" ist { $found } und nennt keine Seite. Wer dran ist, wurde darum abgezählt.
read-moves-of-two-games = Diese Züge wurden als { $game } gelesen, passen aber auch zu { $other }. Schreibe dafür: { $moves }
read-board-of-two-games = Dieses Brett wurde als { $game } gelesen, passt aber auch zu { $other }. Schreibe dafür einen Punkt in jedes leere Feld oder gib --game { $id } an.
read-board-not-moves = Das wurde als Brett gelesen, es könnten aber auch Züge von { $game } sein. Nummeriere sie dafür: 1. 4 4 2. 5 3
read-fitted-not-padded = Das könnte auch ein Brett von { $game } mit leeren Reihen oder Spalten daneben sein. Entferne sie in dem Fall.
read-board-not-link = Gelesen wurde das Brett, nicht die Adresse daneben. Willst du die Adresse, öffne sie allein.
read-moves-left-out = Die Züge führen nicht vom leeren Brett zu diesem, darum wurde nur das Brett gelesen.
read-mark-disagrees = "mark" ist { $mark }, aber nach der Zählung ist der andere Spieler dran.
read-row-1-disagrees = In Zeile 1 steht { $letter }, aber nach der Zählung hat { $side } zuletzt gezogen: { $outcome }.
read-second-started = Laut Zeile 1 hat { $letter } zuletzt gezogen, also hat { $side } begonnen: { $outcome }.
read-turn-disagrees = Da steht, dass { $side } dran ist, aber die Zählung ergibt: { $outcome }.
read-outcome-moves = { $side } ist dran
read-outcome-won = { $side } hat gewonnen
read-outcome-tie = unentschieden
read-went-on = { $side } hat gewonnen, aber das Brett sieht aus, als wäre danach weitergespielt worden.
csv-no-form = { $game } gibt es nicht als CSV; sichere es als JSON
csv-cannot-say-turn = CSV kann hier nicht sagen, wer dran ist, weil der zweite Spieler begonnen hat; sichere das Spiel als JSON
solve-progress = Zeile { $line } wird gelöst
solve-bad-line = Zeile { $line }: { $columns }: { $cause }
solve-not-a-column = Zug { $number } ist keine Spalte von 1 bis { $columns }
solve-full-column = Zug { $number } geht in eine volle Spalte
solve-game-over = Zug { $number } gewinnt, also ist das Spiel vorbei
solve-more-moves = Zeile { $line }: { $ignored } steht hinter einem Leerzeichen und wurde ignoriert; sind es Züge, schreibe { $joined }

## Live rooms and their server

room-malformed = Der Server kann diese Nachricht nicht lesen.
room-malformed-because = Der Server kann diese Nachricht nicht lesen: { $cause }
room-hello-first = Die erste Nachricht muss ein „hello“ sein.
room-too-large = Eine Nachricht darf höchstens { $bytes } Bytes haben.
room-too-fast = Das war zu viel auf einmal. Warte kurz.
room-silent = Die Verbindung war zu lange still.
room-version = Dieser Raum braucht eine andere Version von Parlor.
room-missing = Diesen Raum gibt es nicht. Prüfe den Code: Ein Raum wird { $days } Tage nach dem letzten Zug gelöscht.
room-code-taken = Ein anderer Raum hat diesen Code. Versuch es noch einmal.
room-not-offered = Dieser Server bietet das Spiel nicht zu zweit an, oder nicht mit dieser Uhr.
room-wrong-token = Dieser Platz gehört jemand anderem.
room-full = Im Moment ist kein Platz mehr.
room-storage = Der Server kann im Moment nichts sichern.
room-not-seated = Das können nur die beiden Spieler.
room-stale = Das Spiel ist schon weiter.
room-illegal = Die Regeln erlauben diesen Zug nicht.
room-not-now = Das geht im Moment nicht.
room-too-soon = Du kannst das Spiel beenden, wenn dein Freund dran und seit einer Minute weg ist.
room-too-long = Ein Spiel darf höchstens { $moves } Züge haben.
room-refused = Der Server hat das abgelehnt.
room-still-sending = Dein letzter Zug ist noch unterwegs.
room-bad-address = { $text } ist keine Serveradresse wie https://parlor.example.org
room-bad-link = { $text } ist kein Link zu einem Raum; der endet mit #room= und den acht Zeichen des Codes, genau wie angegeben
room-no-answer = Der Server antwortet nicht.
room-no-answer-because = Der Server antwortet nicht: { $cause }.
room-retrying = Neuer Versuch…
room-back = Wieder verbunden.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } gibt auf.
forfeit-time = { $name } hat keine Zeit mehr.
room-abandoned = Das Spiel wurde ohne Ergebnis beendet.
room-watching = Du schaust zu.
room-is-here = { $name } ist da.
room-is-away = { $name } ist weg.
room-asks-takeback = { $name } will einen Zug zurücknehmen.
room-asks-rematch = { $name } will eine Revanche.
room-asked = Warte, bis { $name } antwortet.
room-declined = Die Bitte wurde abgelehnt.
room-no-help = Tipp, Werte und Rückblick sind bis zum Spielende aus.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] Hallo!
        [clap] Guter Zug!
        [wow] Wow!
        [think] Hmm…
        [oops] Hoppla!
       *[thanks] Gutes Spiel!
    }
help-serve = Räume für Live-Spiele und die Website bereitstellen
help-bind = Die Adresse, auf der gelauscht wird; 0.0.0.0 öffnet sie für das lokale Netzwerk
help-port = Der Port; 0 wählt einen freien
help-site = Auch die Web-Version aus diesem Ordner bereitstellen
help-data = Wo die Räume liegen [Standard: server, im Datenordner]
help-proxy = X-Forwarded-For von dieser Adresse vertrauen, wie von Loopback
help-host = Einen Raum auf diesem Server öffnen und seinen Link ausgeben
help-clock = Die Zeit jedes Spielers im Raum, und was pro Zug dazukommt
help-join = Deinen Platz in diesem Raum einnehmen, oder den freien
help-watch = Nur zuschauen
help-play-json = Ein JSON-Objekt pro Zeile ausgeben, keine Sätze
bad-clock = eine Uhr hat 1 bis { $seconds } Sekunden, dann wahlweise + und höchstens { $increment } mehr pro Zug, etwa 180+2
built-without = diesem Build fehlt das Feature `{ $feature }`
play-not-with-json = { $command } gibt es nicht mit --json.
room-not-here = { $command } gibt es nicht in einem Raum.
room-you-play = Du spielst als { $side }.
room-send-link = Schick deinem Freund den Link. Tippe share, um ihn wieder zu sehen.
room-type-answer = Tippe accept oder decline.
room-muted = Emojis werden verborgen.
room-unmuted = Emojis werden gezeigt.
room-score = Spielstand: { $first } { $first_wins }, { $second } { $second_wins }. Tippe rematch, review oder quit.
room-clocks = Uhren: { $first } { $first_time }, { $second } { $second_time }
room-help =
    Ein Zug ist { $notation }. Er wartet, bis du dran bist. Die anderen Befehle:
    { "  " }takeback, rematch      um Zugrücknahme oder Revanche bitten
    { "  " }accept, decline        annehmen oder ablehnen
    { "  " }resign                 aufgeben
    { "  " }abandon                ohne Ergebnis beenden, wenn dein Freund weg ist
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       ein Emoji senden; mute verbirgt sie
    { "  " }share                  den Link zum Raum ausgeben
    { "  " }review                 nach dem Spielende jeden Zug bewerten
    { "  " }help, quit             dein Platz bleibt dir
serve-scan = Öffne diese Adresse auf einem Gerät in diesem Netzwerk, oder scanne:
serve-cannot-listen = Lauschen auf { $address } geht nicht: { $cause }
serve-cannot-open = { $file } lässt sich nicht öffnen: { $cause }
serve-data-in-use = ein anderer Server benutzt die Daten
serve-data-newer = die Daten stammen von einer neueren Version von Parlor
serve-bad-site = { $folder } lässt sich nicht bereitstellen: { $cause }
serve-site-no-folder = das ist kein Ordner
serve-site-holds-data = darin liegt der Datenordner, der geheim bleiben muss
serve-not-found = Diese Datei gibt es nicht.
serve-no-site = Dieser Server hat die Räume von Parlor, aber nicht die Website. Öffne den Link in der Parlor-App oder füge ihn dort ein.
serve-open-in-parlor = In Parlor öffnen
serve-started = gestartet; gesicherte Räume: { $rooms }
serve-stopped = gestoppt
serve-figures = Verbindungen: { $connections }, benutzte Räume: { $open }, gesicherte Räume: { $stored }
serve-deleted = alte Räume gelöscht: { $rooms }
serve-cannot-accept = eine Verbindung lässt sich nicht annehmen: { $cause }
serve-cannot-save = Sichern geht nicht, darum werden Züge abgelehnt: { $cause }
serve-can-save = Sichern geht wieder
friend-moved-title = Ist der Raum umgezogen?
friend-moved = Du hast auf { $old } einen Platz in einem Raum mit diesem Code. Wenn dieser Link von deinem Freund kommt, nimm deinen Platz auf { $new } ein.
friend-move-seat = Platz einnehmen

## The web page

site-description = Vier gewinnt, Tic-Tac-Toe, Zahlen-Tic-Tac-Toe und Memory. Ohne Werbung, Konten und Tracking.
site-loading = Parlor wird geladen…
site-late = Das dauert länger als sonst. Prüfe die Verbindung oder lade die Seite neu.
site-no-web-assembly = Parlor braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
site-no-web-gl = Parlor braucht WebGL. In diesem Browser fehlt es oder ist ausgeschaltet.
site-cannot-start = Parlor konnte nicht starten. Prüfe die Verbindung und lade die Seite neu.
site-context-lost = Das Bild ist weg. Parlor kommt gleich wieder…
site-art-is-late = Einige Bilder und Buchstaben sind noch nicht geladen. Prüfe die Verbindung.
site-engine-is-late = Der Computergegner ist noch nicht geladen. Prüfe die Verbindung oder lade die Seite neu.
site-engine-cannot-run = Der Computergegner braucht einen neueren Browser.
site-engine-failed = Der Computergegner ist stehen geblieben. Parlor startet ihn neu.
site-book-is-late = Der Computer ist langsam, bis sein Eröffnungsbuch geladen ist. Prüfe die Verbindung.
site-search-is-long = Der Computer braucht lange. Du kannst warten oder die Seite neu laden.
site-copy-by-hand = Kopiere das hier:
site-paste-by-hand = Füge es hier ein:
site-unreadable = der Browser kann die Datei nicht lesen
site-board = Brett
site-choices = Auswahl
site-commands = Befehle

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = Der Link
at-row-and-column = Zeile { $row }, Spalte { $column }: { $cause }
too-large = das ist größer als die erlaubten { $megabytes } MB
no-such-game = es gibt kein Spiel namens { $name }
no-such-variant = diese Version von Parlor hat keine Variante von { $game } namens { $name }
holds-another-game = darin ist { $found }, nicht { $wanted }
json-cut-short = Zeile { $line }, Spalte { $column }: die Datei ist abgeschnitten: { $cause }
json-not-valid = Zeile { $line }, Spalte { $column }: kein gültiges JSON: { $cause }
json-wrong-value = Zeile { $line }, Spalte { $column }: { $cause }
json-newer = das stammt aus einer neueren Version von Parlor (Format { $found }; diese liest bis { $newest })
json-no-format = das ist JSON, aber "format" und "version" einer Parlor-Datei fehlen
json-other-format = das Format ist { $found }, nicht "{ $wanted }"
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" besteht nicht aus gleich langen Reihen, höchstens 255 mal 255
saved-unknown-symbol = unbekanntes Zeichen { $symbol }
saved-unknown-player = am Zug ist { $found }, nicht { $first } oder { $second }
link-not-a-number = { $field } ist { $found }, also keine Zahl
link-newer = er stammt aus einer neueren Version von Parlor
link-incomplete = er ist nicht vollständig; lass ihn dir noch einmal schicken
link-bad-size = die Größe hat nicht die Form REIHENxSPALTEN
link-bad-id = die ID besteht nicht aus 16 Hexadezimalziffern
link-challenge = Schaffst du diese Karten in weniger als { $moves } Zügen?
name-blank = ein Name darf nicht leer sein
name-too-long = ein Name hat höchstens { $most } Zeichen
name-taken = ein anderes Profil heißt schon so
namesake = { $name } ({ $number })
profile-file-name = Profil { $name }
profile-is-deleted = das Profil wurde gelöscht
totals-disagree = die Summen für { $game } passen nicht zu den Ergebnissen
cannot-keep = Sichern geht nicht: { $cause }.
file-set-aside = { $problem }. Die Datei ist beschädigt und wurde als { $name } beiseitegelegt.
file-left-alone = { $problem }. Die Datei bleibt, wie sie ist.
page-damaged = { $file } enthält ein Spiel, das nicht lesbar ist. Es bleibt, wie es ist, und zählt nicht.
game-is-deleted = Dieses Spiel wurde gelöscht.
record-has-no-moves = dieses Spiel ist aus der Zeit, als Züge noch nicht gesichert wurden
folder-locked = ein anderes laufendes Parlor hat den Datenordner gesperrt
browser-storage-full = der Speicher des Browsers ist voll
browser-storage-blocked = der Speicher des Browsers ist gesperrt
browser-storage-busy = andere Tabs ändern ständig den Speicher des Browsers
file-is-a-folder = das ist ein Ordner, keine Datei
file-is-a-device = das ist ein Gerät oder eine Pipe, keine Datei
file-read-only = die Datei ist schreibgeschützt
opened-finished-before = Dieses Spiel hast du schon beendet, darum zählt es nicht noch einmal.
opened-in-progress = Dieses Spiel hast du schon begonnen. Es geht da weiter, wo du aufgehört hast.
opened-seat-taken = { $name } spielt anstelle von { $before }.
opened-old-link = Das Spiel ist seit diesem Link weitergegangen.
opened-other-moves = Die Züge in diesem Link sind anders als die letzten.
against-nobody = Allein
against-people = gegen andere
against-level = gegen { $level }
counts = { $played } gespielt: { $wins } gewonnen, { $losses } verloren, { $ties } unentschieden

## Learn, the review, the analysis board and the puzzles

study-back = Zurück
threats-switch = Drohungen
threat-odd = ungerade
threat-even = gerade
threat-label =
    { $parity ->
        [odd] ungerade Drohung
       *[even] gerade Drohung
    } { $player ->
        [1] von Spieler 1
       *[2] von Spieler 2
    }
action-show-threats = Drohungen zeigen
digits-value = { $digits }: { $value }
tabs-game = Spiel
analysis-title = Analyse
analysis-over = Geh zurück und probier etwas anderes.
analysis-play-best = Besten Zug spielen
caption-play-best = Bester Zug
analysis-no-moves = Ziehe für beide Seiten. Alles, was du probierst, steht dann hier.
analysis-move = Zug { $number }: { $move }
analysis-variation = Variante, Zug { $number }: { $move }
analysis-edit = Stellung ändern
caption-edit = Ändern
analysis-paste = Einfügen
analysis-copy = Kopieren
analysis-pasted = Eingefügt
analysis-no-position = darin ist keine Stellung, deren Züge Werte haben
opponents-play-on = Wähle, wer gegen dich weiterspielt. Das Spiel ist eine Übung und zählt nicht.
editor-title = Stellung ändern
editor-piece = Stein
editor-prompt = Wähle einen Stein, dann ein Feld. Wählst du es noch einmal, wird es leer.
editor-not-legal = Noch keine Stellung
editor-cause = Noch falsch: { $cause }.
editor-clear = Leeren
editor-swap = Zugwechsel
goal-better = Finde einen besseren Zug
goal-only-defence = Finde die einzige Abwehr
goal-your-move = Dein Zug
goal-win-in =
    { $moves ->
        [one] Sieg in { $moves } Zug
       *[other] Sieg in { $moves } Zügen
    }
missed-draw = { $move } hält das Unentschieden nicht.
missed-better = { $move } ist es nicht. Es gibt einen besseren Zug.
missed-win-in =
    { $moves ->
        [one] { $move } gewinnt nicht in { $moves } Zug.
       *[other] { $move } gewinnt nicht in { $moves } Zügen.
    }
shortfall-slower = So brauchst du { $moves } Züge.
shortfall-draw = So hält dein Gegner das Unentschieden.
shortfall-loss =
    { $moves ->
        [one] So gewinnt dein Gegner in { $moves } Zug.
       *[other] So gewinnt dein Gegner in { $moves } Zügen.
    }
lesson-again = Von vorn
drill-helped = Löse es ohne Hilfe, dann zählt es.
drill-well-done = Gut gemacht.
drill-go-on = Weiter so.
drill-puzzle-prompt = Finde den schnellsten Sieg.
drill-defence-prompt = Alle Züge bis auf einen verlieren.
drill-retry-prompt = Hier wurde { $move } gespielt.
drill-idea = Die Idee: { $idea }.
drill-your-side = Du
drill-watch = Schau gut hin
drill-wrong = Leider nicht
drill-right = Richtig!
drill-solved = Gelöst!
drill-better = Das ist besser!
drill-play-on = Spielen
drill-reveal = Zug zeigen
caption-reveal = Zug zeigen
study-next = Weiter
drill-skip = Auslassen
drill-again = Noch mal
rating-rose = Deine Rätselwertung steigt um { $change } auf { $rating }.
rating-fell = Deine Rätselwertung sinkt um { $change } auf { $rating }.
retry-title = Fehler { $number } von { $count }
mistake-comes-back =
    { $days ->
        [one] Diese Aufgabe kommt morgen wieder.
       *[other] Diese Aufgabe kommt in { $days } Tagen wieder.
    }
mistake-learnt = Diese Aufgabe kannst du jetzt. Sie kommt nicht wieder.
run-title = Lauf: { $solved } gelöst
run-over = Der Lauf ist aus
run-result = Du hast { $solved } gelöst. Dein Rekord ist { $best }.
run-again = Neuer Lauf
run-stop = Lauf beenden
lesson-step = Schritt { $number }/{ $count }
lesson-done = Geschafft!
lesson-next = Weiter
lesson-practise = Üben
daily-puzzle = Tagesrätsel
daily-deal = Tages-Memory
daily-deal-done = Das Tages-Memory ist geschafft.
daily-deal-helped = Das Tages-Memory zählt nur ohne Hilfe.
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-share =
    { $tries ->
        [one] Parlor-Rätsel vom { $date }: beim ersten Versuch gelöst.
       *[other] Parlor-Rätsel vom { $date }: in { $tries } Versuchen gelöst.
    }
daily-share-advice = Füge es in einen Chat ein. Es zeigt, wie gut du warst, und verrät keinen Zug.
learn-today =
    { $days ->
        [one] Heute (Serie: { $days } Tag)
       *[other] Heute (Serie: { $days } Tage)
    }
learn-downloading = Die Lektionen und Rätsel sind unterwegs. Wenn es lange dauert, prüfe die Verbindung.
learn-daily = Täglich
learn-daily-done = Fertig
learn-daily-open = Heute neu
learn-puzzles = Rätsel
learn-rated = Wertung { $rating }
learn-unrated = Ohne Wertung
learn-run = Lauf
learn-best = Rekord: { $solved }
learn-mistakes = Fehler
learn-due = { $count } zum Üben
learn-none-due-title = Kein Fehler zum Üben
learn-none-due = Hier landen die Fehler aus deinen Spielen. Was du nicht schaffst, kommt am nächsten Tag wieder. Was du schaffst, kommt nach 3 Tagen wieder und dann immer später.
old-games-reading = Deine Spiele werden gelesen…
old-games-failed = Deine Spiele ließen sich nicht lesen: { $cause }
learn-any-board = Jedes Brett
learn-lesson-of = Lektion { $number } von { $count }
learn-lesson = Lektion { $number }: { $title }
learn-lesson-done = Lektion { $number }: { $title }, geschafft
learn-all-done = Alles geschafft!
learn-start = Starten
learn-solve = Rätsel lösen
learn-play-deal = Tages-Memory
progress-title = Fortschritt
progress-of = Fortschritt von { $name }
progress-rating = Wertung
progress-no-rating = Beende ein Spiel gegen den Computer ohne Hilfe, dann hast du eine Wertung.
progress-provisional = Nur grob geschätzt.
progress-puzzles = Rätselwertung
progress-solved = { $count } gelöst.
progress-no-puzzles = Probier ein Rätsel, dann hast du eine Wertung.
progress-accuracy = Genauigkeit
progress-no-accuracy = Beende ein Spiel ohne Hilfe, dann siehst du, wie genau du spielst.
progress-mean =
    { $games ->
        [one] In deinem letzten Spiel
       *[other] Schnitt deiner letzten { $games } Spiele
    }
progress-reviewing =
    { $games ->
        [one] Noch { $games } Spiel wird bewertet…
       *[other] Noch { $games } Spiele werden bewertet…
    }
progress-mistake = Häufigster Fehler
progress-no-mistake = In deinen Spielen wurde keiner gefunden.
progress-times =
    { $count ->
       *[other] { $count }-mal
    }
progress-lesson = Zur Lektion
progress-by-start = Wer fing an?
progress-you-started = Du
progress-they-started = Gegner
progress-by-opening = Eröffnungen
progress-opening =
    { $who ->
        [you] { $moves } als Erster
       *[they] { $moves } als Zweiter
    }
progress-no-games = Noch keins deiner beendeten Spiele hat einen Gegner und gesicherte Züge.
progress-note = Wertungen werden am Computer gemessen, nicht an Menschen. Die anderen Zahlen gelten für deine letzten { $games } Spiele dieser Art.
chart-line = Ein Diagramm mit { $count } Werten, von { $first } bis { $last }
mistake-title =
    { $idea ->
        [win-in-one] Sofortigen Sieg verpasst
        [missed-block] Nicht geblockt
        [under-threat] Unter eine Drohung gespielt
        [leaves-digit] Eine Siegziffer erlaubt
        [open-three] Offenen Dreier übersehen
        [two-threats] Zwei Drohungen zugleich übersehen
        [stacked-threats] Gestapelte Drohungen übersehen
        [forcing-run] Drohungskette übersehen
        [spoilt-threat] Eigene Drohung verdorben
        [odd-threat] Ungerade Drohung übersehen
        [even-threat] Gerade Drohung übersehen
        [unsafe-block] Drohung ohne sicheren Block übersehen
        [centre] Die Mitte hergegeben
       *[zugzwang] Übersehen, dass die sicheren Züge ausgehen
    }
graph-value = Zug { $number } von { $count }
graph-label = Züge
review-progress = Rückblick: { $done } von { $count } Zügen
review-accuracy = { $percent }% genau
review-accuracy-brief = { $percent }%
review-accuracy-label = Genauigkeit von { $name }: { $percent }%
review-title = Zug { $number } von { $count }
review-board = Das Brett nach Zug { $number }
review-not-judged = Dieser Zug ist noch nicht bewertet.
review-previous = Voriger Zug
caption-previous = Zurück
review-next = Nächster Zug
review-show-me = Zeigen
review-retry = Fehler üben
caption-retry = Üben
review-analyse = Analyse
slips-title = Rückblick: Richtwert { $moves } Züge
slips-board = Die Karten in diesem Moment
slips-passed-over = In Zug { $number } blieb ein bekanntes Paar liegen ({ $place }).
slips-known-card = In Zug { $number } wurde eine bekannte Karte umsonst aufgedeckt ({ $place }).
slips-headline = Fehler { $number } von { $count }
slips-none-headline = Kein unnötiger Fehler
slips-none = Jeder Fehlgriff war nur Pech.
slips-previous = Voriger Fehler
slips-next = Nächster Fehler
slips-replay = Ab hier noch mal
caption-replay = Noch mal

## At the table

opponents-title = Wähle einen Gegner
opponents-stars-rule = Siege ohne Hilfe bringen Sterne: bei 1, 3 und 5 Siegen.
opponent-next = Nächster
opponent-next-label = Dein nächster Gegner.
opponent-rating = Wertung { $rating }
opponent-label = { $name }, { $strength }, { $stars } von 3 Sternen. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Spielt irgendwo und übersieht sogar Siege.
        [easy] Vergisst oft, dich zu blocken.
        [medium] Blockt dich, tappt aber in Fallen.
        [hard] Denkt mehrere Züge voraus.
       *[perfect] Macht nie einen Fehler.
    }
opponent-habit-cards =
    { $level ->
        [random] Deckt irgendeine Karte auf.
        [easy] Vergisst die meisten Karten.
        [medium] Vergisst manche Karten.
        [hard] Vergisst selten eine Karte.
       *[perfect] Vergisst nie eine Karte.
    }
your-turn = Du bist dran
you-win = Gewonnen!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
seat-change = Spieler wechseln
figure-score-of = Punkte von { $name }
figure-wins-of = Siege von { $name }
status-last-game-kept = Dein letztes Spiel ist im Verlauf.
status-send-link = Sende den Link, damit dein Freund ziehen kann.
action-full-screen = Vollbild
caption-save-game = Sichern
log-place = { $row }|{ $column }
log-card = Karte: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = Reihe { $row } ergibt { $sum }
sum-of-column = Spalte { $column } ergibt { $sum }
sum-of-falling-diagonal = Die Diagonale von oben links ergibt { $sum }
sum-of-rising-diagonal = Die Diagonale von oben rechts ergibt { $sum }
option-line-sums = Liniensummen zeigen
option-vibrate = Vibration
option-applies-next = Änderungen gelten ab dem nächsten Spiel.
result-title = Ergebnis
result-stars = { $stars } von 3 Sternen
result-new-star = Ein Stern für dich!
result-next-star =
    { $wins ->
        [one] Noch ein Sieg bis zum nächsten Stern.
       *[other] Noch { $wins } Siege bis zum nächsten Stern.
    }
result-no-star = Mit Hilfe bringt ein Sieg keinen Stern und verlängert keine Serie.
result-no-streak = Ein Sieg mit Hilfe verlängert keine Serie.
result-good-game = Gutes Spiel!
result-tip = Guter Versuch! Ein Tipp zu { $name }: { $habit }
moment-searching = Suche den Wendepunkt…
moment-decided = Zug { $number } hat entschieden.
moment-missed = Zug { $number } war am wichtigsten.
moment-none = Kein einzelner Zug entschied.

## The command line

help-parlor = Vier gewinnt, Tic-Tac-Toe, Zahlen-Tic-Tac-Toe und Memory. Ohne Befehl öffnet sich das Fenster
help-window-file = Ein gesichertes Spiel oder Profil, das im Fenster geöffnet wird
help-play = Im Terminal spielen
help-show = Eine Stellung ausgeben
help-analyze = Eine Stellung mit dem Wert jedes erlaubten Zugs ausgeben
help-review = Jeden Zug eines Spiels bewerten
help-solve = Stellungen von Vier gewinnt aus der Standardeingabe lösen, eine pro Zeile
help-match = Stufen oder Bots gegeneinander spielen lassen
help-profiles = Die Statistik aller Profile ausgeben, oder die des Profils in einer Datei
help-history = Die gespielten Spiele auflisten, das neueste zuerst
help-completions = Ein Skript zur Vervollständigung für eine Shell ausgeben
help-licenses = Die Lizenzen von Parlor und all seinen Bestandteilen ausgeben
help-game-to-play = Das Spiel, das du spielen willst
help-load = Ein gesichertes Spiel, einen Link oder eine Stellung fortsetzen
help-continue = Das letzte offene Spiel fortsetzen, falls es eins gibt
help-opponent = Wer den zweiten Platz einnimmt [Standard: human; bei Memory niemand]
help-second = Den Gegner anfangen lassen
help-position = Eine Datei, ein Link, eine Zugliste, history:ID, history:last oder - für die Standardeingabe
help-position-game = Das Spiel; legt bei einer Datei fest, welches Spiel sie enthält
help-moves = Züge, die zuerst gemacht werden
help-json = Ein JSON-Objekt ausgeben
help-weak = Nur -1, 0 oder 1 ausgeben
help-solve-analyze = Den Wert jeder Spalte ausgeben, und -1000 für eine volle Spalte
help-no-book = Auch dann suchen, wenn der Wert im Eröffnungsbuch steht
help-threads = Wie viele Threads suchen [Standard: einer pro Kern, höchstens 8]
help-table = Der größte Speicher für die Tabelle, in Megabyte [Standard: 64]
help-first-level = Der Spieler, der anfängt: eine Stufe oder bot:BEFEHL
help-second-level = Der andere Spieler
help-games = Wie viele Spiele
help-saved-profile = Ein gesichertes Profil
help-seed = Ergibt jedes Mal dieselben Karten und dieselben Computerzüge
help-size = Das Brett bei Memory: eine gerade Zahl von 4 bis 100 Karten [Standard: 4x5]
help-classic = Zahlen-Tic-Tac-Toe mit den Ziffern 1 bis 9
help-history-game = Nur dieses Spiel
help-history-profile = Nur die Spiele des Profils mit diesem Namen
help-unfinished = Stattdessen die offenen Spiele auflisten
help-limit = Höchstens so viele Spiele
neither-command-nor-file = { $word } ist weder ein Befehl noch eine Datei; probier `parlor --help`
built-without-window = dieser Build hat kein Fenster; probier `parlor play connect-four`
flag-does-not-apply = { $flag } gilt nicht für { $game }
flag-differs = { $flag } kann das fortgesetzte Spiel ({ $variant }) nicht ändern; lass --continue weg, um ein neues zu beginnen
opponent-in-solo = --opponent gilt nicht für dieses Spiel, denn man spielt es allein
seed-in-solo = --seed kann keine Karten ändern, die schon ausgelegt sind
bad-size = eine Größe ist REIHENxSPALTEN, etwa 4x5, mit 4 bis 100 Karten
bad-seed = ein Seed ist eine ganze Zahl oder die 16 Hexadezimalziffern aus einem gesicherten Spiel
no-position = gib eine Datei (FILE) oder --game an
standard-input = Standardeingabe
profile-not-game = das ist ein Profil, kein gesichertes Spiel
game-not-profile = das ist ein gesichertes Spiel, kein Profil
nothing-to-continue = es gibt kein offenes Spiel zum Fortsetzen
no-values = { $game } hat verdeckte Karten, darum haben die Züge keine genauen Werte
no-such-profile = es gibt kein Profil namens { $name }
no-such-record = dieses Spiel ist nicht im Verlauf; `parlor history` listet alle auf
bad-record-id = nach history: kommen last oder die 16 Hexadezimalziffern eines Spiels
not-saved-at-exit = Die letzten Änderungen ließen sich nicht sichern.
counters = Züge: { $moves } Punkte: { $score }
pairs-line = Paare: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Übrige Ziffern: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Ein Zug ist { $notation }. Tippe help für die Befehle.
play-help =
    Ein Zug ist { $notation }. Die anderen Befehle:
    { "  " }move REIHE SPALTE [ZIFFER]
    { "  " }                       ein Feld wählen, ab 0 gezählt
    { "  " }undo, redo             einen Zug zurücknehmen oder wiederholen
    { "  " }hint                   den besten Zug zeigen und begründen
    { "  " }values                 den genauen Wert jedes Zugs zeigen
    { "  " }new                    ein neues Spiel beginnen
    { "  " }save DATEI             das ganze Spiel sichern, bei Endung .csv nur das Brett
    { "  " }load DATEI             ein gesichertes Spiel fortsetzen
    { "  " }share                  einen Link ausgeben, der das Spiel enthält
    { "  " }review                 jeden bisherigen Zug bewerten
    { "  " }help, quit
play-game-over = Das Spiel ist vorbei. Tippe new, undo oder quit.
play-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
play-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
play-needs-file = { $command } braucht einen Dateinamen.
play-overwrite = { $file } gibt es schon. Ersetzen? (yes/no)
play-not-saved = Nicht gesichert.
play-saved = { $file } gesichert.
play-saved-classic = { $file } gesichert. CSV wird als Spiel mit 0 bis 9 geladen.
play-cannot-save = Fehler beim Sichern von { $problem }.
play-cannot-load = Fehler beim Laden von { $problem }
play-loaded = { $game } aus { $file } geladen.
play-new-game = Neues Spiel.
play-bad-cell = { $text } ist kein Feld: move braucht REIHE SPALTE [ZIFFER], ab 0 gezählt.
play-bad-line = { $text } ist kein Zug und kein Befehl. Ein Zug ist { $notation }; mehr erfährst du mit help.
play-hint = Tipp: { $advice }
play-no-values = { $game } hat verdeckte Karten, darum haben die Züge keine genauen Werte.
play-send-link = Schick deinem Freund jetzt diesen Link: { $link }
play-saved-again = Jetzt ist alles gesichert.
card-shown = { $cell } ist { $symbol }.
card-hidden = { $cell } dreht sich zurück.
card-removed = { $cell } wird weggenommen.
accuracy-line = Genauigkeit von { $name }: { $accuracy }%
slip-line = Zug { $number } ({ $cell }): { $mistake }.
slips-summary =
    { $mistakes ->
        [one] { $mistakes } unnötiger Fehler. Der Richtwert ist { $par } Züge.
       *[other] { $mistakes } unnötige Fehler. Der Richtwert ist { $par } Züge.
    }
match-score =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }: { $first } (Erster) gewann { $first_wins }, { $second } (Zweiter) gewann { $second_wins }, { $draws } unentschieden
no-profiles = Es gibt noch keine Profile. Beim ersten Spiel entsteht eins.
streak-line = Siegesserie { $streak }, Rekord { $best }
counts-alone = { $game } allein, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = Memory mit { $cards } Karten: meiste Punkte { $score }, wenigste Züge { $moves }
no-finished-games = Es gibt keine passenden beendeten Spiele.
no-unfinished-games = Es gibt keine passenden offenen Spiele.
listed-players = { $first } gegen { $second }
listed-computer = { $name } ({ $animal }, Stufe { $level })
listed-won = { $name } hat gewonnen
listed-tie = unentschieden
listed-unfinished =
    { $moves ->
        [one] noch offen nach { $moves } Zug
       *[other] noch offen nach { $moves } Zügen
    }
listed-assisted = { $result }, mit Hilfe
listed-practice = { $result }, zählt nicht
progress-values = Jeder Zug wird berechnet
progress-games = { $done } von { $all } Spielen gespielt: { $first_wins } zu { $second_wins }, { $draws } unentschieden
progress-review = { $done } von { $all } Zügen bewertet
help-variant = Das Brett oder die Regeln: 4x4 bis 9x9 für connect-four, ultimate für tic-tac-toe
help-solve-variant = Das Brett, von 4x4 bis 9x9
help-history-variant = Nur diese Variante
help-deck = Memory mit Paaren aus einer Datei spielen, oder mit einem dieser Sets: { $built_in }
help-header = Ob die erste Zeile des Sets eine Überschrift ist [Standard: wird erraten]
level-stands-in = { $board } hat fünf Stufen, darum spielt { $nearest } anstelle von { $level }
variants-of =
    { $game ->
        [connect-four] SPALTENxREIHEN von 4x4 bis 9x9, etwa 7x6
        [tic-tac-toe] 3x3 und ultimate
        [numerical] 0-9 und 1-9
       *[memory] REIHENxSPALTEN mit einer geraden Zahl von 4 bis 100 Karten, etwa 4x5 oder 4x5-duel
    }
variant-unknown = { $game } hat keine Variante { $name }; es gibt { $variants }
game-has-variants = { $game } hat { $variants }.
variant-of-no-game = kein Spiel hat eine Variante { $name }. { $variants }
holds-another-variant = darin ist die Variante { $found }, nicht { $wanted }
small-boards = Kleine Bretter
play-where-marked = Spiele auf ein Feld mit *.
estimates-note = Eine Prozentzahl schätzt die Chancen der Seite am Zug und ist kein genauer Wert.
estimated-verdicts-note = Ein Zug mit ~ ist nach Schätzungen bewertet, nicht nach genauen Werten.

## Other boards

option-board = Brett
option-columns = { $columns } Spalten
option-rows = { $rows } Reihen
fewer-columns = Weniger Spalten
more-columns = Mehr Spalten
fewer-rows = Weniger Reihen
more-rows = Mehr Reihen
small-board =
    { $place ->
        [1] Brett oben links
        [2] Brett oben in der Mitte
        [3] Brett oben rechts
        [4] Brett links in der Mitte
        [5] Brett in der Mitte
        [6] Brett rechts in der Mitte
        [7] Brett unten links
        [8] Brett unten in der Mitte
       *[9] Brett unten rechts
    }
small-board-won = { $board }, von { $side } gewonnen
small-board-drawn = { $board }, unentschieden
small-board-barred = { $board }, jetzt nicht spielbar
sends-to = schickt { $side } ins { $board }
sends-anywhere = lässt { $side } frei wählen
prompt-small-board = Spiele im { $board }.
prompt-any-small-board = Wähle ein offenes Brett.
prompt-confirm = Noch mal tippen. Das { $effect }.
ultimate-send-title = Dein Feld, sein Brett
ultimate-send-lesson = X hat ein Feld oben rechts gewählt, also muss O im Brett oben rechts spielen. Wo du spielen darfst, leuchtet das Brett.
ultimate-small-title = Gewinne kleine Bretter
ultimate-small-lesson = Drei in einer Linie gewinnen ein kleines Brett. Dort spielt niemand mehr. Ein volles ohne Linie zählt für niemanden.
ultimate-free-title = Brett zu? Freie Wahl!
ultimate-free-lesson = Wirst du in ein gewonnenes oder volles Brett geschickt, darfst du in jedem offenen Brett spielen.
ultimate-line-title = Drei Bretter in Linie
ultimate-line-lesson = Eine Linie gewinnt: quer, hoch oder von Ecke zu Ecke. Sind alle Bretter ohne Linie zu, endet es unentschieden.
ultimate-touch = Auf dem Touchscreen zeigt das erste Tippen, wohin ein Zug den Gegner schickt. Das zweite spielt ihn.
read-no-such-board = es gibt kein Brett namens { $name }; Vier gewinnt hat 4 bis 9 Spalten und Reihen, etwa 8x7
read-two-variants = darin steht eine zweite Variante, { $name }
read-no-usual-shape = das Raster hat die Form keines üblichen Bretts
read-name-the-board = { $cause }; falls es { $board } ist, ergänze die Zeile „{ $line }“
read-as-other-board = Der Form nach wurde das als { $board } gelesen.
read-bad-last-move = der letzte Zug kann nicht { $name } gewesen sein
read-next-board-unknown = Ein Raster sagt nicht, welches kleine Brett dran ist, darum ist jedes offene erlaubt. Um es festzulegen, ergänze eine Zeile wie „{ $line }“.

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] Original
        [club-room] Design 1
        [neon-arcade] Design 2
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Spielkiste
        [club-room] Klubraum
        [neon-arcade] Neon-Arcade
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = Zug zurück
action-redo = Zug vor
action-hint = Tipp
action-show-values = Werte zeigen
action-review = Rückblick
analysis-board = Analysebrett
action-try-level = Gegen { $level }
action-learn = Lernen
action-share = Teilen
how-to-play = Spielregeln
action-new-game = Neues Spiel
move-log = Zugliste
save-game = Spiel sichern
load-game = Spiel laden
action-profiles = Profile
action-settings = Optionen
main-menu = Hauptmenü
action-exit = Beenden
caption-reverse = Zurück
caption-new-game = Neu
caption-move-log = Züge
caption-load-game = Laden
data-not-read = Nicht alle Daten gelesen
error-sentence = { $error }.
export-profile-as-csv = ein Profil gibt es nicht als CSV; lass den Namen auf .json enden
export-done-title = Gesichert
export-done = Die Datei wurde gesichert.
export-failed-title = Nicht gesichert
export-subject = Die Datei
share-deal-advice = Schick ihn einem Freund. Er spielt dann mit genau denselben Karten.
share-game-advice = Schick ihn einem Freund. Er macht einen Zug und schickt das Spiel zurück. Füge einen Link hier ein, um ihn zu öffnen.
link-copied = Link kopiert.
share-not-copied = Der Link ließ sich nicht kopieren. Hier ist er:
share-not-copied-title = Link zum Spiel
the-clipboard = Die Zwischenablage
open-link-failed-title = Link geht nicht auf
open-file-failed-title = Datei geht nicht auf
open-profile-done =
    { $results ->
        [one] { $name }: { $results } neues Ergebnis hinzugefügt.
       *[other] { $name }: { $results } neue Ergebnisse hinzugefügt.
    }
open-profile-done-title = Profil geladen
export-done-as = Gesichert als { $path }
open-game-done-title = Spiel geladen
open-game-done = Spiel geladen.
button-close = Schließen
row-label = { $name }: { $detail }
who-is-playing = Wer spielt?
option-placement = Stein setzen
option-drop = Einwurf
option-exact-cell = Genaues Feld
option-digits = Ziffern
option-with-zero = 0 bis 9
option-classic = Klassisch 1–9
option-matched = Gefundene Paare
option-remove = Wegnehmen
option-stay-visible = Liegen lassen
option-cards = Zahl der Karten
fewer-cards = Weniger Karten
more-cards = Mehr Karten
option-card-count = { $cards } Karten
figure-moves = Züge
figure-score = Punkte
figure-high-score = Rekord
figure-you = Du
figure-draws = Remis
figure-label = { $name }: { $value }
offer-harder = Gut gespielt! Jetzt gegen { $level }?
offer-easier = Das war schwer. Mal gegen { $level }?
profile-row-games =
    { $games ->
        [one] { $games } Spiel gespielt
       *[other] { $games } Spiele gespielt
    }
move-log-empty = Hier stehen dann die Züge.
button-ok = OK
button-cancel = Abbrechen
button-open-another = Andere wählen
button-save-elsewhere = Anderer Ort
button-overwrite = Ersetzen
button-delete = Löschen
chooser-parent = Ordner darüber
chooser-files = Dateien
chooser-name = Dateiname
overwrite-title = Datei ersetzen?
overwrite-warning = { $name } gibt es schon.
chooser-save-title = Sichern als
open-a-file = Datei öffnen
button-save = Sichern
button-open = Öffnen
continue-game = { $game } fortsetzen
save-csv-classic-detail = Lädt als Spiel mit 0 bis 9
save-csv-detail = Für andere Programme
save-json = Ganzes Spiel (JSON)
save-json-detail = Spieler und alle Züge
save-csv = Nur Brett (CSV)
got-it = Alles klar
lesson-picture = Bild: { $title }
common-keys = Tab und die Pfeile bewegen, Enter wählt, Escape geht zurück. Strg+Z nimmt einen Zug zurück, Strg+Y wiederholt ihn.
menu-game-play = Spiel
menu-themes = Designs
menu-options = Extras
key-control = Strg+{ $letter }
key-escape = Esc
back-to-the-main-menu = Zurück zum Hauptmenü
status-thinking = Denkt nach…
status-game-over = Spiel vorbei.
status-series-won = Gewonnen! Gleich geht es weiter.
status-series-lost = Diesmal verloren. Gleich geht es weiter.
status-series-drawn = Unentschieden. Gleich geht es weiter.
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
seat-side = Als { $side }
load-profile = Profil laden
new-profile = Neues Profil
profiles-none-yet = Ein Profil sammelt deine Siege und Rekorde unter deinem Namen. Leg eins an oder spiel einfach los.
exit-title = Bis bald
exit-unsaved = { $trouble } Um ein Spiel oder Profil zu behalten, sichere es woanders als Datei.
exit-saved = Deine Spiele und Ergebnisse sind noch da, wenn du wiederkommst.
exit-save-offer = Ein Profil als Datei sichern:
exit-save-profile = Profil { $name } sichern
button-create = Anlegen
rename-profile = Profil umbenennen
button-rename = Ändern
naming-field = Name
naming-refused = Wähle einen anderen: { $cause }.
save-profile = Profil sichern
statistics-title = Statistik
delete-profile-title = Dieses Profil löschen?
figure-played = Gespielt
figure-wins = Gewonnen
figure-losses = Verloren
figure-ties = Remis
figure-streak = Siegesserie
figure-best-streak = Beste Serie
statistics-none-yet = Beende ein Spiel, dann steht es hier.
statistics-latest = Letzte Spiele
statistics-records = Memory-Rekorde
statistics-record = { $cards } Karten: meiste Punkte { $score }, wenigste Züge { $moves }
chart-win = gewonnen
chart-loss = verloren
chart-tie = unentschieden
chart-label = Letzte Spiele, das älteste zuerst: { $results }
statistics-counts = { $played } gespielt: { $wins } gewonnen, { $losses } verloren, { $ties } Remis
statistics-counts-brief = { $wins } G  { $losses } V  { $ties } R
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = Das Brett am Ende
result-no-mistakes = Kein unnötiger Fehler.
result-mistakes =
    { $mistakes ->
        [one] { $mistakes } unnötiger Fehler.
       *[other] { $mistakes } unnötige Fehler.
    }
result-par = Richtwert: { $moves } Züge, mit perfektem Gedächtnis.
result-line =
    { $moves ->
        [one] { $game }: Sieg nach { $moves } Zug.
       *[other] { $game }: Sieg nach { $moves } Zügen.
    }
result-full-board = Das Brett ist voll, ohne Linie.
result-pairs = Gefundene Paare: { $most } zu { $fewest }.
result-assisted = Mit Hilfe gibt es keinen Rekord.
result-high-score = Das ist der Rekord!
result-all-pairs = Alle Paare gefunden.
result-play-again = Noch einmal
caption-main-menu = Menü
credits-title = Info
button-done = Fertig
option-theme = Design
option-reduce-motion = Weniger Bewegung
option-mute = Ton aus
credits-program = Parlor { $version } ist freie Software unter der MIT-Lizenz. Es gibt keine Werbung, keine Konten und kein Tracking.
credits-pictures = Die Kartenbilder sind Twemoji, von Twitter, Inc. und weiteren Mitwirkenden, unter CC BY 4.0.
credits-typefaces = Die Schriften sind Inter, Libertinus Serif und JetBrains Mono, unter der SIL Open Font License.
credits-licences = Alle Lizenzen liegen vollständig bei: Lies licenses.txt oder starte parlor licenses.
button-start = Start
option-players = Spieler
option-one-player = Einer
option-two-players = Zwei
option-series = Mehrere Runden
button-undo-series-reset = Spielstand zurückholen
button-reset-series = Spielstand auf null
seat-starts = { $side } (beginnt)
seat-person = Person
seat-level = Stufe { $side }
seat-profile-label = Profil für Platz { $seat }: { $name }
seat-profile = Profil: { $name }
program-name = Parlor
welcome-greeting = Hallo! Was spielen wir?
welcome-play = { $game } spielen
welcome-set-up = { $game } einrichten
caption-continue = Fortsetzen
seating-solo = Allein
seating-against = gegen { $level }
seating-people = Zu zweit
seating-computers = Computer

## The lessons of Vier gewinnt

lesson-5a8d9e5a = Vier nebeneinander
lesson-43ed015e = Erste Linien
lesson-144eff34 = Vier in einer Linie gewinnen. Du hast drei nebeneinander. Wirf den vierten Stein ein!
lesson-26a8f79a = Schau in die unterste Reihe. Ein Ende deines Dreiers ist frei.
lesson-da529f3d = Vier nebeneinander. Gewonnen!
lesson-a3a25890 = Eine Linie kann in jeder Reihe liegen. Finde deinen Vierer.
lesson-0adf8a8e = An diesem Ende sperrt ein Stein des Gegners deinen Dreier. Probier das andere.
lesson-340fbbcc = Dein Dreier liegt in der zweiten Reihe von unten. Welches Ende ist frei?
lesson-0f623989 = Dein Stein ist auf dem des Gegners gelandet. Das macht vier.
lesson-07661932 = Steine fallen, so tief sie können. Welches Ende deines Dreiers erreichst du?
lesson-7afc309a = Die Spalte war leer, darum ist dein Stein ganz nach unten gefallen.
lesson-31b64255 = Damit dein Stein in der zweiten Reihe bleibt, muss ein anderer darunter liegen.
lesson-24f743c9 = Der Stein des Gegners hält deinen genau an der richtigen Stelle.
lesson-dbb4944a = Vier übereinander
lesson-4a66be48 = Auch ein Turm aus vier Steinen gewinnt. Bau deinen fertig.
lesson-af48c3f4 = Wirf einen Stein oben auf deinen Dreier.
lesson-9f1361cf = Vier übereinander!
lesson-071b4df7 = Dein Turm muss nicht ganz unten anfangen.
lesson-916a5f9d = Finde die Spalte, in der oben drei deiner Steine liegen.
lesson-e98cb131 = Vier von dir übereinander, auf einem Stein des Gegners. Das zählt trotzdem.
lesson-250909a5 = Du hast zwei Türme aus drei Steinen. Nur einer kann noch gewinnen.
lesson-c738cb09 = Auf diesem Dreier liegt ein Stein des Gegners. Er unterbricht die Linie.
lesson-1901af35 = Finde deinen Turm, auf dem nichts liegt.
lesson-493d4afd = Die vier müssen sich berühren, ohne einen Stein des Gegners dazwischen.
lesson-9530adb9 = Vier schräg
lesson-dcdcd0e2 = Eine Linie kann schräg sein wie eine Treppe. Das nennt man eine Diagonale. Setze die oberste Stufe.
lesson-3d7f5a5a = Fang bei deinem Stein in Spalte 2 an und steig nach rechts hoch.
lesson-2f68dcd0 = Vier Stufen sind eine Diagonale, die gewinnt.
lesson-4a0d59fa = Eine Treppe kann auch zur anderen Seite steigen. Finde deinen Vierer.
lesson-3034a757 = Fang bei deinem Stein in Spalte 6 an und steig nach links hoch.
lesson-e81d09a4 = Diagonalen übersieht man leicht. Schau also in beide Richtungen.
lesson-e1a53711 = Oben kommst du an deine Treppe nicht heran. Kannst du trotzdem gewinnen?
lesson-f1ae6d5d = Dein Stein ist weit unter die oberste Stufe gefallen. Probier das andere Ende.
lesson-688a68ab = Folge deiner Diagonale bis in die unterste Reihe.
lesson-2b82fbc8 = Eine Linie kannst du an beiden Enden fertig bauen.
lesson-918b6653 = Fülle die Lücke
lesson-e4085046 = Der letzte Stein kann auch mitten in die Linie. Finde die Lücke.
lesson-318b377e = Das sind nur drei nebeneinander. Verbinde deine zwei Steine mit dem einzelnen.
lesson-a619b918 = Such das Loch zwischen deinen Steinen in der untersten Reihe.
lesson-1bb52145 = Zwei, einer und die Lücke dazwischen: Das macht vier.
lesson-ece0ac40 = Diese Lücke liegt höher. Fülle sie und gewinne.
lesson-2d38073d = Schau in die zweite Reihe von unten.
lesson-d82db30b = Deine Steine müssen sich erst berühren, wenn der letzte landet.
lesson-6242dad0 = In deiner Treppe fehlt eine Stufe. Welche?
lesson-6d87304e = Eine Lücke in einer Diagonale ist schwer zu sehen. Such bei jedem Zug danach.
lesson-1ab492c4 = Blocke den Gegner
lesson-9840ee1c = Deinem Gegner fehlt nur noch ein Stein zum Sieg. Das nennt man eine Drohung. Blocke sie!
lesson-2be3f05d = Dein Gegner hat drei in der untersten Reihe. Nimm das freie Ende.
lesson-3fb5c7ba = Geblockt. Frag dich vor jedem Zug: Wo könnte mein Gegner gewinnen?
lesson-cb5c8754 = Du willst sicher deine Linie bauen. Aber schau erst auf die des Gegners.
lesson-d894fa66 = So hast du drei, aber dein Gegner hat zuerst vier.
lesson-e5ce2991 = Dein Gegner hat einen Turm aus drei Steinen. Setz einen Deckel drauf.
lesson-c11957b1 = Ein Stein obendrauf stoppt einen Turm.
lesson-a430ba2f = Diese Drohung ist versteckt. Finde und blocke sie.
lesson-af56175e = Dein Gegner hat eine Diagonale mit Lücke. Sie beginnt ganz unten in Spalte 6.
lesson-5b13a869 = Du hast die Lücke gefüllt, bevor dein Gegner es konnte.
lesson-09aef1fa = Sieg geht vor Block
lesson-c8446dd2 = Ihr habt beide drei in einer Linie. Aber du bist dran!
lesson-278e86c9 = Du musst nicht blocken. Du schaffst die vier zuerst.
lesson-113355a6 = Bau deinen eigenen Turm fertig.
lesson-b9f3efe4 = Der erste Vierer gewinnt. Der Dreier des Gegners ist dann egal.
lesson-b6b1056e = Der Turm des Gegners sieht gefährlich aus. Musst du ihn blocken?
lesson-1828fc37 = Das blockt den Gegner, aber du hättest sofort gewinnen können.
lesson-0755059f = Schau auf deine Steine in der untersten Reihe.
lesson-0a1bbaad = Such zuerst deinen eigenen Sieg und erst dann den des Gegners.
lesson-f288f454 = Dein Gegner gewinnt gleich. Schau genau hin, bevor du blockst.
lesson-a59763a3 = Das stoppt eine Linie, aber du hättest selbst gewinnen können.
lesson-f0ea00bf = Du hast eine Diagonale mit Lücke. Sie beginnt ganz unten in Spalte 2.
lesson-aa45f271 = Gewinne, wenn du kannst. Blocke nur, wenn das nicht geht.
lesson-3362c6cf = Keine Räuberleiter
lesson-60956946 = Taktik
lesson-b047174a = Dein Gegner braucht das markierte Feld, kommt aber noch nicht hin. Spiele so, dass es so bleibt.
lesson-7665bd6d = Dein Stein ist eine Stufe für den Gegner. Er landet darauf und gewinnt.
lesson-c922022a = Bleib weg von der Spalte mit der Markierung.
lesson-70eb7daf = Gut. Spiele nie direkt unter ein Feld, auf dem dein Gegner gewinnen würde.
lesson-bc0e992f = Dein Gegner hat drei in der zweiten Reihe von unten. Zwei Spalten sind Fallen. Wähle eine sichere.
lesson-3cddb2a7 = Das blockt nicht. Dein Stein fällt ganz nach unten, und dein Gegner gewinnt obendrauf.
lesson-f235ab28 = Bleib weg von beiden Enden des gegnerischen Dreiers.
lesson-773ac05b = Dein Gegner erreicht ein Ende erst, wenn jemand darunter spielt.
lesson-66bc2a4c = Ein Zug verliert sofort. Finde ihn und spiele woanders.
lesson-da1d621a = Dein Gegner landet auf deinem Stein und füllt die Lücke in seiner Diagonale.
lesson-28e58d39 = Folge der Diagonale des Gegners von Spalte 5 hoch zu Spalte 2. Meide die Spalte mit der Lücke.
lesson-03ec524f = Spalte 3 war die Falle. Prüfe immer das Feld über dem, das du nimmst.
lesson-334e64f4 = Der offene Dreier
lesson-1d9ae635 = Bau drei nebeneinander, mit zwei freien Enden. Dann gewinne.
lesson-111a475c = So bleibt eine Lücke, und ein einziger Block stoppt dich.
lesson-1ee1c572 = Setze einen Stein direkt neben deine zwei in der untersten Reihe.
lesson-8c7dbd19 = Das ist ein offener Dreier. Dein Gegner kann nur ein Ende blocken.
lesson-e901384f = Deine zwei Steine liegen getrennt. Schaffst du trotzdem einen offenen Dreier?
lesson-6adf8308 = Jetzt brauchst du Spalte 4, und ein Block dort stoppt dich.
lesson-9585458c = Verbinde deine zwei Steine.
lesson-d6364363 = Mit der gefüllten Lücke waren es drei, und beide Enden waren frei.
lesson-be576dcb = Bau jetzt einen offenen Dreier in der zweiten Reihe. Du musst beide Enden erreichen können.
lesson-44ac9ea7 = Spalte 7 ist leer, also erreichst du dieses Ende nicht. Ein Block stoppt die Linie.
lesson-074cf0ff = Unter jedem Ende deines Dreiers muss ein Stein liegen.
lesson-b8efff37 = An beiden Enden lag ein Stein zum Landen. Ein Block war also nicht genug.
lesson-b77475aa = Offene Dreier stoppen
lesson-8b9b936b = Dein Gegner hat zwei in der untersten Reihe, mit Platz auf beiden Seiten. Stoppe ihn jetzt.
lesson-348a2184 = Zu weit weg. Dein Gegner baut auf der anderen Seite einen offenen Dreier.
lesson-53338ff6 = Setze deinen Stein direkt neben die zwei des Gegners.
lesson-dd183353 = Ist ein Ende zu, reicht ein einziger Block gegen diese Linie.
lesson-6038a4f1 = Zwischen den zwei Steinen des Gegners ist eine Lücke. Die Gefahr ist dieselbe.
lesson-d04f3698 = Zu weit weg. Dein Gegner füllt die Lücke, und beide Enden sind frei.
lesson-61b44182 = Spiele in die Lücke oder in der untersten Reihe direkt neben einen Stein des Gegners.
lesson-2c341665 = Stoppe einen offenen Dreier, solange er noch ein Zweier ist.
lesson-7ab30798 = Die unterste Reihe ist sicher. Die nächste auch?
lesson-474107e0 = Schau auf die zwei Steine des Gegners in der zweiten Reihe von unten. Spiele direkt daneben.
lesson-16a7eb8c = Dein Gegner wollte Spalte 4, für einen offenen Dreier in der zweiten Reihe.
lesson-8ed4a55a = Zwei Drohungen
lesson-e41e1f89 = Ein Stein kann zwei Drohungen bauen. Das nennt man eine Zwickmühle. Finde sie und gewinne.
lesson-3ed9eaa2 = Finde das Feld, mit dem du drei übereinander und drei nebeneinander hast.
lesson-ba005ee3 = Eine Drohung nach oben, eine zur Seite. Dein Gegner konnte nur eine blocken.
lesson-ba21f806 = Bau eine Zwickmühle aus einer Reihe und einer Diagonale.
lesson-c375b34f = Das kann auch gewinnen, dauert aber länger. Schau in die unterste Reihe.
lesson-0f47b8cb = Bau drei in der untersten Reihe. Mit demselben Stein beginnt eine Diagonale.
lesson-74d9f2ef = Du hast gedroht, in Spalte 1 und in Spalte 4 zu gewinnen.
lesson-bb3b89df = Finde diesmal das Feld, in dem sich zwei deiner Diagonalen kreuzen.
lesson-2b31707b = Schau auf deine zwei Steine in Spalte 4. Jeder liegt auf einer Diagonale durch dasselbe Feld.
lesson-9b1af262 = Zwei Diagonalen, zwei Drohungen und nur ein Block.
lesson-22d3048f = Jetzt plant dein Gegner eine Zwickmühle. Verhindere sie.
lesson-f12213e3 = Dein Gegner will Spalte 5, für einen Turm und eine Diagonale. Nimm ein Feld, das er braucht.
lesson-d159fe10 = Die Zwickmühle brauchte einen Turm und eine Diagonale. Du hast sie rechtzeitig gestört.
lesson-53f777c7 = Gestapelte Drohungen
lesson-8508cd03 = Bau zwei Drohungen direkt übereinander. Dann gewinne.
lesson-5af1de35 = Bau drei in der zweiten Reihe von unten. Derselbe Stein gehört auch zu deiner Diagonale.
lesson-af388836 = Der Block des Gegners war deine Stufe zum Feld darüber.
lesson-1e3d0943 = Zwing deinen Gegner, in Spalte 5 zu blocken, und gewinne auf seinem Stein.
lesson-84a54c45 = Lass Spalte 5 noch leer. Dein Gegner soll dort zuerst spielen.
lesson-170d82b7 = Bau in der untersten Reihe eine Drohung mit einer Lücke.
lesson-4692afa2 = Dein Gegner musste die Lücke füllen. So konntest du deine Diagonale fertig bauen.
lesson-379f7744 = Deine Diagonale braucht ein Feld weit oben in Spalte 5. Lass dir vom Gegner hochhelfen.
lesson-6bd383dc = Das kann auch gewinnen, dauert aber länger. Nutze deinen Turm.
lesson-3353d625 = Bau deinen Turm in Spalte 5, damit dein Gegner ihn blocken muss.
lesson-9eecb4bf = Der Deckel auf deinem Turm war eine Stufe zu deiner Diagonale.
lesson-8e3af552 = Noch ein Zug, dann stapelt dein Gegner zwei Drohungen in Spalte 2. Stoppe ihn.
lesson-eb7cfe32 = Ein Stein in Spalte 1 würde dem Gegner in der untersten Reihe und der Diagonale helfen. Sei schneller.
lesson-a527bbd8 = Dein Gegner brauchte die untersten Felder der Spalten 1 und 2. Jetzt gehört eins davon dir.
lesson-eec88e11 = Die Sieben
lesson-dafb4a28 = Male mit deinen Steinen eine 7: oben drei nebeneinander, dann schräg nach links unten.
lesson-641213d6 = Der obere Strich deiner 7 liegt in der dritten Reihe von unten. Ihm fehlt noch ein Stein.
lesson-0222c9a2 = Beide Linien einer 7 zeigen auf dieselbe Spalte. Das gibt gestapelte Drohungen.
lesson-4d8aab18 = Eine gespiegelte 7 geht auch. Bau sie und spiele dann in der Spalte, auf die sie zeigt.
lesson-e8c22a48 = Bau drei nebeneinander in der dritten Reihe von unten. Spiele dann in Spalte 2.
lesson-a39ecb1a = Dein Gegner konnte die Reihe blocken, aber direkt darüber wartete die Diagonale.
lesson-0e917ddc = Bau eine 7. Fülle dann die Spalte daneben, bis du gewinnst.
lesson-27d70b19 = Das kann auch gewinnen, aber eine 7 ist schneller.
lesson-0a0558aa = Bau den oberen Strich deiner 7 in Spalte 5 fertig. Spiele dann immer in Spalte 6.
lesson-69c317fb = Auch eine leere Spalte füllt sich. Deine gestapelten Drohungen haben einfach gewartet.
lesson-da93866b = Dein Gegner hat fast eine 7. Nimm das Feld, das er braucht.
lesson-65f1d7bb = Das hilft dem Gegner hoch. Er baut die 7 fertig und gewinnt noch früher.
lesson-e7e08bbd = Der obere Strich seiner 7 liegt in der dritten Reihe von unten. Welches Feld fehlt?
lesson-8ca7ea79 = Dieses Feld lag in der Reihe und in der Diagonale des Gegners.
lesson-aa82a336 = Zwing ihn zum Blocken
lesson-b8dcec43 = Bei einer Drohung muss dein Gegner blocken, und du hast wieder die Wahl. Bau eine Drohung, dann eine Zwickmühle.
lesson-698b19d8 = Das kann auch gewinnen, dauert aber länger. Fang in der Mitte an.
lesson-922dde12 = Bau drei in der zweiten Reihe von unten. Bau nach dem Block auf deinem neuen Stein weiter.
lesson-588ddcfa = Vor lauter Blocken konnte dein Gegner deine Zwickmühle nicht stoppen.
lesson-743c4a3f = Bau zur Vorbereitung eine Drohung. Staple dann zwei Drohungen in Spalte 1.
lesson-0cb307eb = Fang mit einem Turm aus drei Steinen an. Der oberste liegt auch auf einer Diagonale.
lesson-51219d26 = Dein Gegner hat deinen Turm geblockt, aber dein oberster Stein half deiner Diagonale.
lesson-90cfc730 = Bau mit jedem Zug eine Drohung und gönn deinem Gegner keine Pause.
lesson-5cfb9395 = Fang mit drei in der zweiten Reihe von unten an. Schau dann auf Spalte 6.
lesson-9d66693b = Zweimal musste dein Gegner blocken, dann kam die Zwickmühle. Er hatte nie die Wahl.
lesson-e7dba6f1 = Dein Gegner plant einen Turm in Spalte 5, dann gestapelte Drohungen in Spalte 7. Handle jetzt.
lesson-24e4ba20 = Nimm ein Feld, das dein Gegner für seinen Plan braucht. Schau rechts von der Mitte.
lesson-7e7cf209 = Eine Drohungskette musst du stoppen, bevor sie anfängt.
lesson-b5f2b48d = Behalte deine Drohung
lesson-940e9e1d = Auf dem markierten Feld würdest du gewinnen. Spiele so, dass diese Drohung bleibt.
lesson-e87fb10d = Jetzt kann dein Gegner auf deinem Stein landen und blocken. Deine Drohung ist weg.
lesson-b243d4ff = Lass Spalte 2 in Ruhe.
lesson-b94c7918 = Warte ab. Dein Gegner soll unter deine Drohung spielen, nicht du.
lesson-ed3ecbc1 = Deine Diagonale braucht das markierte Feld. Lass dir Zeit. Behalte deine Drohung.
lesson-fff03cd6 = Du hast eine Stufe zu deinem Feld gebaut, aber dein Gegner ist dran. Er kann es nehmen.
lesson-0ca9198e = Lass Spalte 3 in Ruhe.
lesson-c1cbb99e = Solange deine Drohung wartet, verliert dein Gegner, wenn er in Spalte 3 spielt.
lesson-d86ad795 = Diesmal ist nichts markiert. Finde deine Drohung und verdirb sie nicht.
lesson-f2548f0d = Deine Diagonale brauchte das Feld darüber. Jetzt kann dein Gegner es blocken.
lesson-46879c46 = Folge deiner Diagonale von Spalte 3 hinunter zu Spalte 6.
lesson-be79b351 = Deine Drohung liegt in Spalte 5. Überlass diese Spalte dem Gegner.
lesson-bff5a9a0 = Abwehr mit Drohung
lesson-f813d51e = Dein Gegner plant eine Zwickmühle. Finde einen Zug, der sie stoppt und selbst droht.
lesson-c90ff50d = Das stoppt die Diagonale, aber dein Gegner gewinnt noch mit einer Drohungskette.
lesson-75e03fa5 = Nimm das Feld über den zwei Steinen des Gegners in der mittleren Spalte.
lesson-00787551 = Du hast die Zwickmühle gestoppt, und jetzt muss dein Gegner deine Reihe blocken.
lesson-8c19be1e = Dein Gegner hat mehrere Zwickmühlen bereit. Nur zu blocken ist zu langsam. Zwing ihn zum Blocken!
lesson-99751d4d = Das stoppt eine Zwickmühle, aber dein Gegner spielt eine andere.
lesson-89c3e6d4 = Bau einen Turm aus drei Steinen.
lesson-a0665843 = Das verdirbt dem Gegner die Reihe. Er muss deinen Turm blocken, dann stoppst du die nächste Zwickmühle.
lesson-4bb20760 = Dein Gegner kann in Spalte 3 oder 5 eine Zwickmühle bauen. Wie gewinnst du Zeit, um beide zu stoppen?
lesson-5fce1cd7 = Das stoppt eine Zwickmühle, aber dein Gegner spielt die andere.
lesson-4e025726 = Finde einen Zug, auf den dein Gegner sofort antworten muss.
lesson-6a424ddc = Dein Stein stoppt eine Zwickmühle. Hat der Gegner deinen Turm geblockt, bleibt dir Zeit für die andere.
lesson-a3473f7f = Hol dir die Mitte
lesson-bf125944 = Strategie
lesson-de0d191a = Eine Spalte gehört zu jedem waagerechten und jedem schrägen Vierer. Spiele dort.
lesson-d8dfd056 = Ein Stein am Rand liegt auf sehr wenigen Linien.
lesson-cf5e4d22 = Nimm die mittlere Spalte.
lesson-11044105 = Jeder Stein in der Mitte hilft deinen Linien und stört die des Gegners.
lesson-3530a607 = Dein Gegner hat das unterste Feld der Mitte. Das Feld darüber liegt auf noch mehr Linien.
lesson-53249a2d = Fast, aber das gibt nur ein Unentschieden. Die Mitte ist mehr wert.
lesson-0cf937e8 = Spiele in der mittleren Spalte auf den Stein des Gegners.
lesson-c508ca38 = Das unterste Feld der Mitte liegt auf 7 Viererlinien, deins auf 10.
lesson-89ac3be6 = Noch hat niemand eine Drohung. Nimm das freie Feld, das auf den meisten Linien liegt.
lesson-99645326 = Steig in der mittleren Spalte höher.
lesson-4b9bd0d6 = Dieses Feld liegt auf 13 Viererlinien. Mehr hat kein Feld.
lesson-f43d0c07 = Kein sicherer Zug mehr
lesson-c5b13663 = Niemand darf aussetzen. Nimm das letzte sichere Feld und schau, was dein Gegner tun muss.
lesson-c28c5e9e = So kann dein Gegner dein markiertes Feld blocken. Lass lieber ihn darunter spielen.
lesson-009ac8ad = Spiele weit weg von deiner Drohung.
lesson-cab5290c = Dein Gegner musste ziehen, und sein einziger Zug hat verloren. Das nennt man Zugzwang.
lesson-dc909c9a = Verbrauche die sicheren Felder, bis dein Gegner unter deine Drohung spielen muss.
lesson-1d869f1e = Jetzt kann dein Gegner dein markiertes Feld blocken. Überlass ihm diese Spalte.
lesson-c4c32564 = Lass Spalte 1 in Ruhe.
lesson-cba069de = Es gab drei sichere Felder: du, dein Gegner, du. Dann war für ihn keins mehr da.
lesson-2a6fd63a = Ihr habt beide eine Drohung. Zähle die freien Felder. Wem gehen die sicheren Züge zuerst aus?
lesson-fa45a972 = So gibst du deine Drohung auf. Zähle Spalte 7 noch einmal: du, dein Gegner, du.
lesson-26a5b1d0 = Spalte 7 hat drei freie Felder, und du bekommst das letzte.
lesson-e6e5d147 = Du hast das oberste Feld bekommen, das dein Gegner brauchte. Ihm sind die Züge ausgegangen.
lesson-31059567 = Ungerade Drohungen
lesson-c4e51f70 = Zähle von unten: Die Reihen 1, 3 und 5 sind ungerade. Du hast angefangen, und deine Drohung ist ungerade. Warte ab.
lesson-4897aa69 = Jetzt kann dein Gegner sie blocken. Fülle zuerst die andere Spalte.
lesson-29907437 = Fülle Spalte 1 und überlass Spalte 7 dem Gegner.
lesson-01640168 = Sind die anderen Spalten voll, bekommt der erste Spieler in der letzten die ungeraden Reihen.
lesson-72fd697b = Du hast angefangen, also willst du eine Drohung in einer ungeraden Reihe. Bau eine in der dritten von unten.
lesson-5475ee26 = Diese Drohung liegt in der zweiten Reihe, einer geraden. Du brauchst eine ungerade.
lesson-e06cdf90 = Du hast zwei Steine nebeneinander in der dritten Reihe von unten. Setze einen dazu, mit einer Lücke.
lesson-571245bf = Deine ungerade Drohung in Spalte 2 kann warten, bis dem Gegner die Züge ausgehen.
lesson-ff08daa9 = Du hast angefangen. Drei Züge bauen eine Drohung, aber nur eine davon ist ungerade. Finde sie.
lesson-314798c7 = Diese Drohung liegt in der vierten Reihe, einer geraden. Such eine ungerade.
lesson-fed7ee6b = Diese Drohung liegt in der zweiten Reihe, einer geraden. Such eine ungerade.
lesson-27d370b8 = Finde eine Diagonale, der in Spalte 3 die dritte Reihe fehlt.
lesson-c6ff7662 = Eine ungerade Drohung in Spalte 3. Wenn du gut aufpasst, gewinnt sie am Ende.
lesson-f9074abb = Diesmal hat dein Gegner angefangen. Lass ihn keine ungerade Drohung bauen.
lesson-41e813e8 = Schau auf die Diagonale des Gegners aus der Ecke unten links. Nimm ein Feld darauf.
lesson-0f2474cf = Diese Diagonale hätte dem Gegner eine Drohung in der dritten Reihe gebracht.
lesson-cef2e0b8 = Gerade Drohungen
lesson-c1af1cd3 = Zähle von unten: Die Reihen 2, 4 und 6 sind gerade. Du spielst als Zweiter, und deine Drohung ist gerade. Warte ab.
lesson-94103191 = Sind die anderen Spalten voll, bekommt der zweite Spieler in der letzten die geraden Reihen.
lesson-b3e6aec4 = Du spielst als Zweiter, also willst du eine Drohung in einer geraden Reihe. Bau eine.
lesson-f121397d = Diese Drohung liegt in der dritten Reihe, einer ungeraden. Du brauchst eine gerade.
lesson-6ec7a11d = Bau drei nebeneinander in der zweiten Reihe von unten.
lesson-7cbc5967 = Wegen deiner geraden Drohung in Spalte 7 kann dein Gegner diese Spalte nicht anfangen.
lesson-a629dd75 = Du spielst als Zweiter. Zwei Diagonalen können eine Drohung bauen. Wähle die gerade Drohung.
lesson-c0f85f2d = Diese Drohung liegt in der fünften Reihe, einer ungeraden. Dein Gegner kann das Unentschieden halten.
lesson-9914933b = Finde die Diagonale, die in der vierten Reihe von Spalte 1 endet.
lesson-feec7459 = Die vierte Reihe ist gerade. Wenn du gut aufpasst, gewinnt diese Drohung am Ende.
lesson-b1eccf20 = Diesmal spielt dein Gegner als Zweiter. Lass ihn keine gerade Drohung bauen.
lesson-e6af8986 = Schau auf die Diagonale des Gegners: von ganz unten in Spalte 5 nach links oben.
lesson-d6d751a4 = Diese Diagonale hätte dem Gegner eine Drohung in der vierten Reihe gebracht.
lesson-ac98d4ab = Immer obendrauf
lesson-2bec454c = Du spielst als Zweiter. Immer wenn dein Gegner einen Stein einwirft, wirf deinen direkt darauf.
lesson-e238626f = So nimmst du ein ungerades Feld, und dein Gegner kann dein gerades blocken.
lesson-1e70b0bf = Dein Gegner hat eben in Spalte 7 gespielt. Folge ihm.
lesson-9f54dda8 = Durch das Folgen hast du die geraden Reihen bekommen, und in einer lag deine Drohung.
lesson-1493d403 = Deine Drohung liegt in einer geraden Reihe. Behalte die geraden Reihen für dich.
lesson-fd0c8a9f = Jetzt kann dein Gegner dein markiertes Feld blocken.
lesson-0d0f45c8 = Dein Gegner hat eben in Spalte 6 gespielt. Folge ihm.
lesson-bf72af2a = Jede Spalte hat wieder eine gerade Zahl freier Felder. Folge weiter, dann gewinnst du.
lesson-09ba0ee0 = Du kannst dem Gegner lange folgen. Welcher Zug sichert dir alle übrigen geraden Felder?
lesson-7334d6d3 = Finde die einzige Spalte mit einer ungeraden Zahl von Steinen.
lesson-9e106098 = Folge ab jetzt jedem Zug, dann gewinnt deine Diagonale in der vierten Reihe von Spalte 5.
lesson-360f9e63 = Drohe weiter unten
lesson-f6af53a0 = Ihr habt beide eine Drohung in Spalte 1. Deine liegt tiefer, also kommt sie zuerst. Warte ab.
lesson-89e67b0f = Dein Gegner blockt deine Drohung, und du musst seine blocken. Warte lieber.
lesson-084a49f2 = Verbrauche die Felder in den anderen Spalten.
lesson-036ff7b5 = Das Spiel war aus, bevor jemand an die Drohung des Gegners kam.
lesson-b6e8dc49 = Dein Gegner hat eine Drohung in Spalte 2. Bau deine eigene direkt darunter.
lesson-5439b495 = Das baut eine Drohung in einer anderen Spalte und gibt nur ein Unentschieden.
lesson-e02a7034 = Bau drei in der zweiten Reihe von unten, mit einer Lücke in Spalte 2.
lesson-2393e525 = Dein Feld kommt zuerst. Die Drohung darüber kann dir also nichts tun, solange du wartest.
lesson-5c8d100e = Dein Gegner hat eine Drohung in der vierten Reihe. Du hast angefangen. Bau eine ungerade Drohung darunter.
lesson-df89b534 = Diese Drohung liegt unter der des Gegners, ist aber gerade. Du brauchst die dritte Reihe.
lesson-27d7ede6 = Finde eine Diagonale, der in Spalte 5 die dritte Reihe fehlt.
lesson-5d102d50 = Deine Drohung ist ungerade und liegt tiefer als die des Gegners. Jetzt kannst du warten.
lesson-91a4db88 = Die ersten Züge
lesson-e1c3738c = Eröffnungen
lesson-ef3bbb95 = Bei perfektem Spiel gewinnt nur ein einziger erster Zug. Welchen wählst du?
lesson-e5c7ec1f = Fast! Bei perfektem Spiel gibt das nur ein Unentschieden.
lesson-7c215c13 = Das ist zu weit außen. Bei perfektem Spiel würde dein Gegner gewinnen.
lesson-2384f46a = Fang in der Spalte an, die auf den meisten Linien liegt.
lesson-52598382 = Die Mitte gewinnt, daneben wird es unentschieden, der Rest verliert. Aber nur, wenn niemand patzt!
lesson-2f70139e = Jetzt hat dein Gegner in der Mitte angefangen. Finde die Antwort, die am längsten durchhält.
lesson-2fa7f33b = Überlass dem Gegner nicht auch das nächste Feld der Mitte.
lesson-10121929 = Ein perfekter Gegner würde trotzdem gewinnen, aber erst mit seinem allerletzten Stein.
lesson-d7182f87 = Dein Gegner hat auf deinen ersten Stein gespielt. Nur ein Zug sichert dir den Sieg.
lesson-976b2b98 = Zwei nebeneinander sehen gut aus, aber dein Gegner blockt sie und steht dann besser.
lesson-00ea1983 = Bleib in der Mitte.
lesson-0d1f16d2 = Du hast in der Mitte die erste und die dritte Reihe. Ungerade Reihen sind gut für den ersten Spieler.
lesson-a9702bbb = Andere Anfänge
lesson-bb03cebe = Dein Gegner hat am Rand angefangen. Jetzt kannst du gewinnen. Wähle eine starke Antwort.
lesson-c6cdafc1 = Überraschung! Das verliert gegen perfektes Spiel. Die Mitte kannst du dir leicht merken.
lesson-ba2c2c73 = Dein Gegner hat die beste Spalte frei gelassen.
lesson-1e281af1 = Die Spalten 2, 3, 4 und 6 gewinnen alle bei perfektem Spiel. Merk dir einfach die Mitte.
lesson-1e905610 = Dein Gegner hat in Spalte 2 angefangen. Hier gibt die Mitte nur ein Unentschieden. Findest du den Sieg?
lesson-1b290b5c = Obendrauf gibt es nur ein Unentschieden. Probier es neben dem Stein des Gegners.
lesson-50b1aa2a = Sonst eine gute Idee, aber hier nur ein Unentschieden. Geh näher an den Stein des Gegners.
lesson-fe889201 = Spiele direkt neben den Stein des Gegners, auf die Seite mit mehr Platz.
lesson-63f74803 = Jetzt kann der erste Stein des Gegners nie zu einem waagerechten Vierer gehören.
lesson-dd6ef963 = Dein Gegner hat neben der Mitte angefangen. Bei perfektem Spiel wird es unentschieden. Sorg dafür, dass es so bleibt.
lesson-c2856067 = Das ist die schmale Seite. So überlässt du dem Gegner die Mitte.
lesson-c61d362e = Bleib nah an der Mitte des Bretts.
lesson-30b8314a = Die Spalten 3, 4, 5 und 6 halten alle das Unentschieden. Nimm im Zweifel die Mitte.
lesson-a1d99b2f = Stapel in der Mitte
lesson-ee2a18b5 = Starke Spieler stapeln oft in der Mitte. Du spielst als Zweiter. Wehr dich, so gut es geht.
lesson-3926c21b = Das nächste Feld der Mitte liegt auf 13 Linien. Überlass es nicht dem Gegner.
lesson-c8ab49ed = Dein Gegner liegt noch vorn, aber so braucht er am längsten für den Sieg.
lesson-08b372d6 = Diesmal hast du angefangen. Der Stapel wird hoch. Ist es Zeit, woanders zu spielen?
lesson-eaed2397 = Noch nicht. So verschenkst du den Sieg. Ein Feld der Mitte ist noch wichtig.
lesson-30a9bc3c = Nimm die fünfte Reihe. Sie ist ungerade, und du hast angefangen.
lesson-a660d2b8 = Du hast in der Mitte die Reihen 1, 3 und 5. Jeder andere Zug würde gegen perfektes Spiel verlieren.
lesson-f018d00e = Dein Gegner hat die Mitte gefüllt. Wo baust du weiter?
lesson-5a8f6df4 = Das gibt nur ein Unentschieden. Bleib näher an deinen Steinen.
lesson-4fd70ee2 = Spiele direkt neben deinen untersten Stein.
lesson-46cbd630 = Du drohst mit einem offenen Dreier, also muss dein Gegner antworten. Du bist weiter auf dem Weg zum Sieg.
lesson-854a6bf0 = Erst Mitte, und dann?
lesson-c1a8e711 = Du hast die Mitte genommen, dein Gegner den Rand. Sichere dir den Sieg.
lesson-c343b46f = Das gibt nur ein Unentschieden. Du musst dem Gegner nicht an den Rand folgen.
lesson-6bb229c5 = Bau in der Mitte oder auf der Seite, wo der Stein des Gegners nicht liegt.
lesson-12a516fc = Hier gewinnen fünf Spalten. Die Mitte ist am schnellsten.
lesson-3d95e1ad = Dein Gegner hat direkt neben dir gespielt. Diesmal gibt die Mitte nur ein Unentschieden. Such freien Platz.
lesson-011718dd = Obendrauf gibt es nur ein Unentschieden. Breite dich nach rechts aus.
lesson-9fec22cc = Das ist zu nah und verliert gegen perfektes Spiel. Lass eine Lücke.
lesson-65386950 = Spiele auf der Seite, wo der Stein des Gegners nicht liegt, und lass eine Lücke.
lesson-c4da8546 = Die Spalten 6 und 7 gewinnen beide bei perfektem Spiel. Auf dieser Seite hast du Platz für vier.
lesson-2b48c683 = Dein Gegner hat eine Lücke gelassen. Zwei Züge sichern dir den Sieg. Einer ist wie im letzten Schritt.
lesson-ce0692eb = Das gibt nur ein Unentschieden. Probier es etwas weiter außen.
lesson-a630bc94 = Spiele auf den Stein des Gegners oder an dieselbe Stelle auf der anderen Seite.
lesson-26cea3bd = Eine einfache Regel: Antwortet dein Gegner in Spalte 1, 2 oder 3, sichert dir Spalte 6 den Sieg.

## The lessons of Memory

lesson-28005e6a = Finde den Partner
lesson-c21cf202 = Gut merken
lesson-14bef09b = Schau zu, wie sich die Karten drehen. Die letzte hast du schon gesehen. Wo ist ihr Partner?
lesson-87650ecf = Diese Karte hast du gesehen, aber sie passt nicht.
lesson-7241de9a = Denk an die allererste Karte zurück.
lesson-39958363 = Ein Paar! Auch ein Fehlgriff hilft, wenn du dir merkst, was du gesehen hast.
lesson-aaa7a10a = Jetzt sind es mehr Karten. Sag dir jede leise vor, wenn sie sich dreht. Finde dann das Paar.
lesson-a63203bf = Fast! Der Partner liegt direkt neben dieser Karte.
lesson-46982fdc = Der Partner wurde als dritte Karte aufgedeckt.
lesson-fe47508e = Wenn du eine Karte und ihren Platz nennst, merkst du sie dir besser.
lesson-bf2d371f = Diese Karten drehen sich überall auf dem Brett. Pass auf, wo jede liegt, und finde dann das Paar.
lesson-e0b4784c = Der Partner war die allererste Karte, in der obersten Reihe.
lesson-164d4816 = Ecken und Ränder helfen beim Merken. Diese Karte lag neben einer Ecke.
lesson-c8cc1c7f = Nimm eine neue Karte
lesson-5c1636c8 = Klug wählen
lesson-095ce5f9 = Die zwei passen nicht zusammen. Decke jetzt eine Karte auf, die du noch nicht kennst.
lesson-f60c70e3 = Die kennst du schon, sie zeigt dir nichts Neues. Probier eine andere.
lesson-ed05401f = Wenn du kein Paar kennst, verrät dir eine neue Karte am meisten.
lesson-10bb233a = Den Partner dieser Karte hast du noch nicht gesehen. Decke eine Karte auf, die es sein könnte.
lesson-8907a9fe = Diese Karte kennst du, und sie passt nicht. Probier die unterste Reihe.
lesson-a747ea23 = Nur eine neue Karte kann der Partner sein. Ist sie es nicht, weißt du trotzdem mehr.
lesson-058100aa = Merk dir, welche Karten aufgedeckt waren. Wähle dann eine andere.
lesson-c32eb5ad = Diese Karte war schon aufgedeckt. In jeder Reihe sind noch zwei Karten neu.
lesson-5feac339 = Decke neue Karten nacheinander auf, Reihe für Reihe. So behältst du leichter den Überblick.
lesson-315539a6 = Ein bekanntes Paar
lesson-79ec8398 = Du siehst zwei Fehlgriffe. Zwei der vier Karten sind gleich. Decke beide auf.
lesson-ecb2f3c7 = Den Partner dieser Karte hast du noch nicht gesehen. Aber ein Paar kennst du schon.
lesson-7b99b2aa = Die erste und die letzte Karte waren gleich.
lesson-5c048907 = Frag dich nach jedem Fehlgriff: Habe ich eine der beiden Karten schon gesehen?
lesson-0d552691 = Du musst nicht raten. Gleich siehst du beide Karten eines Paars. Hol es dir.
lesson-86796850 = Die zweite und die letzte Karte waren gleich.
lesson-0a73ba9d = Hol dir ein Paar, solange du es noch gut im Kopf hast.
lesson-8c2fe34a = Ein größeres Brett, derselbe Trick. Entdecke das Paar unter den Fehlgriffen und hol es dir.
lesson-89bb64c2 = Eine Karte liegt in der mittleren Reihe, ihr Partner in der untersten.
lesson-6a5e900c = Ein sicheres Paar, ganz ohne Raten. Paare ohne Fehlgriff dazwischen bringen auch mehr Punkte.

## The lessons of Zahlen-Tic-Tac-Toe

lesson-84b653d2 = Komm auf fünfzehn
lesson-ee333ca8 = Fülle eine Linie so, dass ihre drei Ziffern 15 ergeben. Die Ziffern des Gegners zählen mit.
lesson-704693ac = Richtiges Feld! 5 und 4 sind 9. Wie viel fehlt bis 15?
lesson-3d023758 = Schau in die oberste Reihe. Wie viel fehlt bei 5 und 4 noch bis 15?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Wer die Linie fertig macht, gewinnt.
lesson-ec823f2e = Jetzt hast du die ungeraden Ziffern. Finde eine Linie, die du auf 15 bringen kannst.
lesson-14916729 = Richtiges Feld! 3 und 7 sind 10. Wie viel fehlt bis 15?
lesson-7f205f0c = Schau in die rechte Spalte.
lesson-506ed68f = 3 + 5 + 7 = 15. Zähle die zwei Ziffern zusammen und schau, was fehlt.
lesson-f05ef6c8 = 9 und 6 sind schon 15, aber eine Linie braucht drei Ziffern. Kannst du gewinnen?
lesson-ac06e73b = Richtiges Feld, aber das ist mehr als 15. Mit welcher Ziffer kommt nichts dazu?
lesson-4830496e = Mach die Diagonale fertig, in der die 9 und die 6 stehen.
lesson-d6273d37 = 9 + 6 + 0 = 15. Auch die Null ist eine Ziffer.
lesson-e09d7ba7 = Blocke mit Vorsicht
lesson-32a781ff = 3 und 4 brauchen eine 8, und dein Gegner hat sie. Das ist eine Drohung. Blocke sie!
lesson-68c1f0e0 = Fülle das letzte Feld der Diagonale, in der die 3 und die 4 stehen.
lesson-0f20e3a9 = Diese Linie ist voll und ergibt nicht 15. Mit ihr kann niemand mehr gewinnen.
lesson-0e487b3a = Dein Gegner kann mit einer 0 in der Mitte gewinnen. Blocke das, aber wähle deine Ziffer gut.
lesson-54052a53 = Richtiges Feld, aber 4 und 5 brauchen eine 6, und dein Gegner hat sie.
lesson-64f7da6b = Richtiges Feld, aber 4 und 9 brauchen eine 2, und dein Gegner hat sie.
lesson-56052d54 = Spiele in die Mitte. Prüfe, was deine Ziffer mit der 4 darüber ergibt.
lesson-22683380 = 4 und 1 bräuchten eine 10, und so eine Ziffer gibt es nicht.
lesson-0cf2fa75 = Dein Gegner hat noch eine 3 und eine 5. Finde seine Drohung und blocke sie sicher.
lesson-7a1fef2d = Richtiges Feld, aber 6 und 4 brauchen eine 5, und dein Gegner hat sie.
lesson-b3441581 = Richtiges Feld, aber 8 und 4 brauchen eine 3, und dein Gegner hat sie.
lesson-719fd56c = In der mittleren Reihe brauchen 1 und 9 eine 5. Blocke dort.
lesson-bce4972c = Deine 0 blockt die Reihe und ist zu klein, um dem Gegner in der rechten Spalte zu helfen.
lesson-f85e0f56 = Was hat der Gegner?
lesson-44d67461 = Dein Gegner hat noch eine 6 und eine 8. Spiele einen Zug, der ihm nicht zur 15 hilft.
lesson-0ed6dbf5 = In der obersten Reihe brauchen 5 und 2 eine 8. Dein Gegner hat sie!
lesson-30efaa52 = Rechne jede Linie aus, in die deine Ziffer kommt. Wird sie mit einer 6 oder 8 zur 15?
lesson-4fb3de2a = Schau vor deinem Zug, welche Ziffern dein Gegner noch hat.
lesson-ec90cd4a = Jedes freie Feld liegt auf einer Linie mit der 6. Dein Gegner hat noch 1, 3 und 5. Wähle eine sichere Ziffer.
lesson-4fa0eee4 = 4 und 6 brauchen eine 5, und dein Gegner hat sie.
lesson-7197f694 = 8 und 6 brauchen eine 1, und dein Gegner hat sie.
lesson-baf631fe = Zähle deine Ziffer zur 6 dazu. Kann dein Gegner daraus 15 machen?
lesson-bd8accdc = Diese Linie braucht eine 7 oder 9, und beide sind verbraucht. Eine verbrauchte Ziffer kann dir nichts tun.
lesson-b715dec0 = Dein Gegner hat noch 0, 2 und 4. Nur ein Feld ist für dich sicher. Finde es.
lesson-50bbd684 = So beginnt eine Linie mit der 6, und dein Gegner kann sie fertig machen. Finde ein Feld, das eine Linie füllt.
lesson-9fb7935b = Das füllt die Diagonale. So kann dein Gegner die 6 nicht mit deiner Ziffer nutzen.
lesson-ebee578c = Bereite zwei Linien vor, die du fertig machen kannst. Das nennt man eine Zwickmühle. Dann gewinne.
lesson-b44f6150 = Richtiges Feld! Finde eine Ziffer, die zur 1 und zur 3 passt.
lesson-d498b25a = Finde die Ecke, die mit der 1 und mit der 3 auf einer Linie liegt, aber nicht mit der 8.
lesson-9529f94f = 1 und 5 brauchten deine 9. 3 und 5 brauchten deine 7. Dein Gegner konnte nur eine Linie blocken.
lesson-e4b4f212 = Bau eine Zwickmühle. Behalte die Ziffern, mit denen du beide Linien fertig machen kannst.
lesson-1458f2cc = Richtiges Feld! Finde eine Ziffer, die zur 1 und zur 7 passt.
lesson-74b05b19 = Finde das Randfeld, das mit der 1 und mit der 7 auf einer Linie liegt.
lesson-21251cf3 = 1 und 5 brauchten deine 9. 7 und 5 brauchten deine 3.
lesson-41d9c7bb = Jetzt hast du die geraden Ziffern. Bau mit der 7 und der 9 des Gegners eine Zwickmühle.
lesson-497ccab6 = Richtiges Feld! Finde eine Ziffer, die zur 7 und zur 9 passt und neben der 4 sicher ist.
lesson-5e8e7347 = Die Mitte liegt mit der 7 und mit der 9 auf einer Linie. Probier eine ganz kleine Ziffer.
lesson-5e791e5b = 7 und 0 brauchten deine 8. 9 und 0 brauchten deine 6.
lesson-6bfb8169 = Dein Gegner hat noch 0, 4 und 8 und plant eine Zwickmühle. Nimm das Feld, das er braucht.
lesson-bc0fef83 = Welches freie Feld liegt mit der 7 und mit der 3 auf einer Linie?
lesson-5a1a318b = Mit einer 8 in der Mitte hätte dein Gegner mit der 0 und mit der 4 gedroht.
lesson-f2f2a7f6 = Kein sicherer Block
lesson-bf946624 = Dein Gegner hat noch 4, 6 und 8. Bau eine Drohung, die keine davon sicher blocken kann.
lesson-4cd72940 = Setze eine Ziffer in eine Linie mit deiner 1. Behalte die Ziffer, die diese Linie fertig macht.
lesson-0ed20911 = 5 und 1 brauchten deine 9, und jeder Block brachte dir eine andere 15.
lesson-cd62fdb9 = Dein Gegner hat noch 1 und 7. Blocke die oberste Reihe und bau mit demselben Zug eine Drohung.
lesson-83886d44 = Nimm die Ecke oben links, mit einer Ziffer, die die linke Spalte vorbereitet.
lesson-450a069b = Nach einer 1 oder 7 in der linken Spalte konntest du die mittlere Reihe fertig machen.
lesson-d5798009 = Dein Gegner droht in der mittleren Reihe und hat noch 1 und 5. Blocke mit der richtigen Ziffer.
lesson-fceaa32c = Nimm die Mitte, mit einer Ziffer, die eine Linie durch die 9 des Gegners vorbereitet.
lesson-cb27d990 = 2 und 9 brauchten deine 4. Nach jedem Block konntest du die oberste Reihe fertig machen.
lesson-0bd1aa95 = Drohung auf Drohung
lesson-ed98e8f1 = Bau eine Drohung, damit dein Gegner blocken muss. Bau dann noch eine.
lesson-09fc0c5f = Fang in der obersten Reihe an, neben der 5 des Gegners. Behalte deine 8.
lesson-f27b201e = Dein Gegner musste immer blocken und hatte keine Zeit für einen eigenen Plan.
lesson-227a50d1 = Fang mit einer Drohung an und überlege, wo dein Gegner blocken muss.
lesson-d4afb705 = Fang in der untersten Reihe an, neben der 7 des Gegners. Behalte deine 6.
lesson-fa7feeb6 = Einen Block kannst du leicht vorhersehen und schon weiter planen.
lesson-b335a55e = Nutze die 9 des Gegners für deine erste Drohung. Drohe dann immer weiter.
lesson-10c8936d = Fang in der rechten Spalte an, direkt unter der 9 des Gegners. Behalte deine 6.
lesson-c223d5c0 = Drei Züge, und dein Gegner hatte nie die Wahl.
lesson-b771d87a = Niemand darf aussetzen. Dein Gegner hat noch 5 und 7. Lass ihm für keine davon ein sicheres Feld.
lesson-c39852c8 = Richtiges Feld, aber behalte deine 6 und deine 8. Du brauchst sie zum Gewinnen.
lesson-32633889 = Setze deine 4 in die Ecke unten links und schau, was dein Gegner tun kann.
lesson-8fea7f3d = Du hast nicht gedroht, aber jeder mögliche Zug des Gegners half dir. Das nennt man Zugzwang.
lesson-2c6bc8ba = Dein Gegner hat noch 5 und 7. Nimm ihm das letzte sichere Feld und gewinne dann.
lesson-4e848a3c = Fülle die rechte Spalte mit der Ziffer, die du am wenigsten brauchst.
lesson-6938d86f = Egal, wohin die 5 oder 7 kam: Mit deiner 6 oder 8 konntest du 15 machen.
lesson-3f6b9653 = Dein Gegner hat noch 7 und 9. Finde einen ruhigen Zug, nach dem für ihn nichts mehr sicher ist.
lesson-efe82623 = Richtiges Feld, aber die Ziffern des Gegners sind groß. Behalte deine kleinen für die 15.
lesson-49b01992 = Fülle die oberste Reihe mit der Ziffer, die du am wenigsten brauchst.
lesson-10553b1b = Die Ziffern des Gegners waren groß. Darum hast du deine kleinen behalten, um die Linie fertig zu machen.

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = Drei in einer Linie
lesson-7f54f3e5 = Drei in einer Linie gewinnen. Du hast zwei Zeichen. Setze das dritte!
lesson-32246a50 = Mach die oberste Reihe fertig.
lesson-33dfa75b = Drei nebeneinander. Gewonnen!
lesson-351a2a67 = Eine Linie kann schräg von Ecke zu Ecke gehen. Das ist eine Diagonale. Mach deine fertig.
lesson-2c6f5559 = Schau zwischen deine zwei Ecken.
lesson-641c6f9c = Das letzte Zeichen kann auch mitten in die Linie.
lesson-20851b4e = Dein Gegner gewinnt gleich. Aber du bist dran, also such zuerst deine eigene Linie.
lesson-5f1e6a7d = Schau in die linke Spalte.
lesson-f79ffd50 = Deinem Gegner fehlt nur noch ein Zeichen zum Sieg. Das nennt man eine Drohung. Blocke sie!
lesson-5c0f3d51 = Dein Gegner hat zwei in der obersten Reihe. Nimm das dritte Feld.
lesson-f4554a5d = Wo könnte dein Gegner gleich gewinnen? Sei zuerst dort.
lesson-7f26c110 = So hast du zwei, aber dein Gegner hat zuerst drei.
lesson-e9f8a950 = Folge der Diagonale des Gegners von der Ecke oben rechts nach unten.
lesson-28eca851 = Du hast die Diagonale geblockt und selbst eine Drohung gebaut.
lesson-c12875e9 = Die Zeichen des Gegners sind auch gefährlich, wenn sie sich nicht berühren. Finde die Drohung.
lesson-6edb4338 = Schau zwischen die zwei Ecken des Gegners.
lesson-41e741cd = Ein Zeichen kann zwei Drohungen bauen. Das nennt man eine Zwickmühle. Finde sie und gewinne.
lesson-7bb13c46 = Das ist nur eine Drohung, und dein Gegner kann sie blocken.
lesson-5213443f = Schau auf die letzte freie Ecke. Welche deiner Zeichen liegen mit ihr auf einer Linie?
lesson-41961ad6 = Eine Drohung in der linken Spalte, eine auf einer Diagonale. Dein Gegner konnte nur eine blocken.
lesson-88c4cdb7 = Hier gibt es zwei Wege zu einer Zwickmühle. Finde einen und gewinne.
lesson-5410eeaf = Schau in die linke Spalte. Jedes freie Feld dort liegt auf zwei deiner Linien.
lesson-824f023e = Eine Zwickmühle braucht zwei Linien, in denen kein Zeichen des Gegners steht.
lesson-168ef655 = Manchmal ist ein Block auch eine Zwickmühle. Stoppe die Linie des Gegners und gewinne.
lesson-2efbe4f4 = Dein Gegner hat zwei in der untersten Reihe.
lesson-bc0451f1 = Ein Zeichen hat die Reihe des Gegners geblockt und dir zwei Drohungen gebracht.
lesson-4ee94f19 = Dein Gegner droht noch nicht, aber er plant eine Zwickmühle. Spiele sicher.
lesson-5d445c49 = Nach einem Randfeld kann dein Gegner eine Zwickmühle bauen. Probier eine Ecke.
lesson-2328fd27 = Jetzt muss dein Gegner dich blocken, und dieser Block wird keine Zwickmühle.
lesson-10ceb63e = Dein Gegner blockt in einer Ecke und greift damit selbst an.
lesson-8c5f84cc = Das ist keine Drohung, denn die Ecke des Gegners sperrt die Diagonale.
lesson-26bb9d06 = Nimm eine Ecke. Hat dein Gegner geblockt, nimm die letzte Ecke.
lesson-58cdada0 = Denk voraus. Bau eine Drohung, schau, wo dein Gegner blocken muss, und finde deine Zwickmühle.
lesson-56f84a92 = Dein Gegner blockt in der Mitte, und dann musst du ihn blocken.
lesson-9412a670 = Probier die Mitte oder die linke Spalte.
lesson-9e47cc8c = Du wusstest, wo dein Gegner spielen muss. So konntest du den nächsten Zug planen.
lesson-8c12a41f = Dein Gegner kann in jeder freien Ecke eine Zwickmühle bauen. Halte ihn mit einer Drohung von beiden fern.
lesson-82a9dca2 = Dein Gegner muss in der letzten Ecke blocken, und dieser Block ist eine Zwickmühle.
lesson-616c2002 = Bau eine Drohung, die dein Gegner auf einem Randfeld blocken muss.
lesson-461911b7 = Dein Gegner muss auf einem Randfeld blocken und hat keine Zeit für seine Zwickmühle.
lesson-43219fff = Als Zweiter spielen
lesson-302094d2 = Dein Gegner hat die Mitte. Ecke oder Randfeld? Nur eins von beiden ist sicher.
lesson-50329580 = Nach einem Randfeld kann dein Gegner eine Zwickmühle erzwingen. Probier eine Ecke.
lesson-dcff5308 = Eine Ecke liegt auf drei Linien, ein Randfeld nur auf zwei.
lesson-ee951902 = Dein Gegner hat in einer Ecke angefangen. Nur ein Feld ist sicher.
lesson-947366b6 = Die Ecke gegenüber sieht sicher aus. Aber dein Gegner nimmt noch eine Ecke und baut dann eine Zwickmühle.
lesson-ef3533fc = Nimm das Feld, das auf den meisten Linien liegt.
lesson-cab94345 = Die Mitte liegt auf vier Linien. Nimm sie immer, wenn dein Gegner in einer Ecke anfängt.
lesson-1f04b0c8 = Dein Gegner hat auf einem Randfeld angefangen. Finde eine sichere Antwort.
lesson-ed17d97b = Wähle ein Feld in derselben Reihe oder Spalte wie das Zeichen des Gegners.
lesson-7f764349 = Das sperrt eine der zwei Linien des Gegners. Wenn du gut aufpasst, wird es unentschieden.
lesson-5d8abaa1 = Neun Bretter in einem
lesson-e4fcfaa6 = Ultimate
lesson-ae667cb5 = Spiele im leuchtenden Brett. Dein Feld bestimmt das nächste Brett des Gegners. Schick ihn nach oben rechts.
lesson-e2a7e30d = Nimm im leuchtenden Brett das Feld oben rechts.
lesson-4e0519e5 = Ein Feld oben rechts schickt den Gegner ins Brett oben rechts.
lesson-d2def50c = Drei in einer Linie gewinnen ein kleines Brett. Gewinne das leuchtende.
lesson-408730b8 = Du hast dort zwei in der obersten Reihe.
lesson-50265669 = Dieses Brett gehört dir, und niemand spielt mehr darin.
lesson-27aead00 = Dein Gegner hat dich in ein gewonnenes Brett geschickt, also hast du freie Wahl. Schick ihn nach unten rechts.
lesson-f133fa8d = Nimm in irgendeinem offenen Brett das Feld unten rechts.
lesson-f98356bc = Ein gewonnenes Brett bringt freie Wahl. Überlege gut, bevor du den Gegner dorthin schickst.
lesson-4439c7ee = Drei kleine Bretter in einer Linie gewinnen das Spiel. Du hast zwei. Gewinne das dritte!
lesson-dcfc40e5 = Mach im leuchtenden Brett deine Diagonale fertig.
lesson-a62daeb8 = Drei Bretter von Ecke zu Ecke. Wähle jetzt beim Einrichten „Ultimate“ und spiel los!
