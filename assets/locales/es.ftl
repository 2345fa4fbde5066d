### Spanish. Model-made, and not reviewed by a native speaker.

# For both Spain and Latin America: "tú", and never "coger", "ordenador" or "computadora".
# Games: Cuatro en línea, Tres en raya, Súper (Ultimate), Tres en raya numérico, Memoria. One game played: partida.
# disc ficha; mark marca; digit número; cell casilla; column columna; row fila; edge borde; move jugada; tie, draw empate
# threat amenaza; odd/even threat amenaza impar/par; stacked threats amenazas apiladas; forcing run cadena de amenazas
# fork ataque doble; open three trío abierto; "they" tu rival; computer máquina; hint pista; review repaso; rating fuerza
# puzzle reto; challenge desafío; run ronda; streak racha; series serie; room sala; seat puesto; link enlace; Settings Ajustes
# card carta; deck mazo; deal reparto; pair pareja; to turn a card destapar; par meta (since "par" is "even")

language-name = Español
language-direction = ltr
language-plurals = one: n = 1; many: e = 0 and i != 0 and i % 1000000 = 0 and v = 0
language-title = Idioma
language-of-system = El del dispositivo
language-loading = Cargando { $name }…
language-not-loaded = No se pudo cargar { $name }. Revisa la conexión y prueba otra vez.
help-lang = El idioma de los mensajes [por defecto: el del sistema en una terminal, inglés en una tubería]
bad-language = los idiomas son { $codes }

## Matches between programs

help-bot = Hacer de bot: responder con una jugada a cada objeto de `show --json` de la entrada estándar
help-bot-level = El nivel que elige las jugadas
help-move-time = Cuánto puede tardar un bot en cada jugada
help-swap = Hacer que los jugadores se turnen para empezar
help-save = Guardar cada partida en un archivo de esta carpeta
bad-contestant = { $player } no es ni bot:COMANDO ni un nivel; los niveles son del 1 al 12, o { $levels }
bad-bot-command = después de bot: va un comando, con todas las comillas cerradas
bad-move-time = el tiempo por jugada es un número de segundos mayor que 0, como 10 o 0.5
match-player =
    { $name } ({ $place ->
        [1] primero
       *[2] segundo
    })
match-forfeit = partida { $number }: { $player } pierde por descalificación: { $cause }
match-stuck = la partida { $number } cuenta como empate: no se encontró ninguna pareja en { $moves } jugadas
match-bot-says =
    { $place ->
        [1] primer
       *[2] segundo
    } bot: { $line }
match-file-exists = ya existe; indica otra carpeta con --save
match-rating = Diferencia de fuerza: { $difference } ± { $error } (primero menos segundo, en puntos Elo; intervalo del 95%)
bot-cannot-start = no se puede iniciar { $program }: { $cause }
bot-not-a-move = respondió { $line }, que no es una jugada
bot-illegal = respondió { $line }, que no está permitido. { $cause }
bot-exited = terminó ({ $status })
bot-closed = cerró su salida estándar
bot-flooded = saturó su salida estándar, con más de { $bytes } bytes cuando se esperaba una sola jugada
bot-silent = se quedó sin tiempo, sin jugar en { $seconds } s; tras cada jugada hay que escribir un salto de línea y vaciar el búfer
bot-lines-left-out =
    { $count ->
        [one] ({ $count } línea omitida)
       *[other] ({ $count } líneas omitidas)
    }
bot-bad-line = línea { $line }: { $cause }
bot-bad-object = no es un objeto de `show --json`: { $cause }
bot-bad-cards = sus campos board, legal, played y seen no encajan con su variant
bot-no-move = no hay ninguna jugada que hacer

## The boards

picture-name =
    { $picture ->
        [dog] perro
        [cat] gato
        [rabbit] conejo
        [fox] zorro
        [panda] panda
        [koala] koala
        [lion] león
        [pig] cerdo
        [frog] rana
        [monkey] mono
        [penguin] pingüino
        [owl] búho
        [duck] pato
        [bee] abeja
        [butterfly] mariposa
        [snail] caracol
        [ladybird] mariquita
        [turtle] tortuga
        [snake] serpiente
        [octopus] pulpo
        [crab] cangrejo
        [fish] pez
        [whale] ballena
        [elephant] elefante
        [giraffe] jirafa
        [zebra] cebra
        [camel] camello
        [hedgehog] erizo
        [flamingo] flamenco
        [unicorn] unicornio
        [dinosaur] dinosaurio
        [rooster] gallo
        [bat] murciélago
        [peacock] pavo real
        [balloon] globo
        [rainbow] arcoíris
        [star] estrella
        [sunflower] girasol
        [mushroom] hongo
        [apple] manzana
        [banana] plátano
        [watermelon] sandía
        [ice-cream] helado
        [present] regalo
        [train] tren
        [boat] barco
        [house] casa
        [drum] tambor
        [kite] cometa de papel
        [football] balón de fútbol
        [top-hat] sombrero de copa
        [crown] corona
        [key] llave
        [bell] campana
        [clock] reloj
        [hourglass] reloj de arena
        [candle] vela
        [books] libros
        [violin] violín
        [trumpet] trompeta
        [piano] piano
        [die] dado
        [pawn] peón
        [compass] brújula
        [anchor] ancla
        [telescope] telescopio
        [globe] globo terráqueo
        [teapot] tetera
        [cup] taza
        [cake] pastel
        [croissant] cruasán
        [pretzel] pretzel
        [cheese] queso
        [grapes] uvas
        [cherries] cerezas
        [lemon] limón
        [pear] pera
        [strawberry] fresa
        [pineapple] piña
        [carrot] zanahoria
        [corn] maíz
        [rose] rosa
        [tulip] tulipán
        [clover] trébol
        [maple-leaf] hoja de arce
        [fir-tree] abeto
        [cactus] cactus
        [horse] caballo
        [deer] ciervo
        [parrot] loro
        [squirrel] ardilla
        [castle] castillo
        [umbrella] paraguas
        [glasses] gafas
        [boot] bota
        [scissors] tijeras
        [palette] paleta de pintor
        [trophy] trofeo
        [gem] diamante
        [bicycle] bicicleta
        [rocket] cohete
        [flying-saucer] ovni
        [planet] planeta
        [moon] luna
        [sun] sol
        [comet] cometa
        [satellite] satélite
        [alien] extraterrestre
        [robot] robot
        [ghost] fantasma
        [pumpkin] calabaza
        [dragon] dragón
        [shark] tiburón
        [lightning] rayo
        [fire] fuego
        [snowflake] copo de nieve
        [drop] gota
        [tornado] tornado
        [palm-tree] palmera
        [heart] corazón
        [crystal-ball] bola de cristal
        [magnet] imán
        [bulb] bombilla
        [battery] pila
        [test-tube] tubo de ensayo
        [disc] disco
        [television] televisor
        [joystick] palanca de juego
        [guitar] guitarra
        [saxophone] saxofón
        [target] diana
        [bowling] bolos
        [basketball] baloncesto
        [skateboard] monopatín
        [roller-skate] patín
        [car] auto
        [helicopter] helicóptero
        [aeroplane] avión
        [tractor] tractor
        [traffic-light] semáforo
        [big-wheel] rueda de la fortuna
        [pizza] pizza
        [burger] hamburguesa
        [fries] papas fritas
        [doughnut] rosquilla
        [lollipop] caramelo con palito
        [puzzle-piece] pieza de rompecabezas
        [medal] medalla
        [padlock] candado
       *[other] { $picture }
    }
connect-four-drop-title = Suelta fichas
connect-four-drop-lesson = En tu turno, elige una columna. Tu ficha cae a la casilla libre más baja. Con «Por casilla», en Ajustes, eliges tú esa casilla.
connect-four-line-title = Cuatro en línea ganan
connect-four-line-lesson = La línea puede ser horizontal, vertical o diagonal. Si el tablero se llena sin línea, hay empate.
connect-four-ends-title = Vigila los extremos
connect-four-ends-lesson = Tres en línea con los dos extremos libres no se pueden parar. Bloquea cuando aún son dos.
connect-four-keys = El número de una columna suelta una ficha en ella.
memory-turn-title = Destapa 2 cartas
memory-turn-lesson = Si son distintas, se tapan otra vez. ¡Recuerda dónde están! Cada carta que destapas es una jugada.
memory-pairs-title = Busca las parejas
memory-pairs-lesson = Una pareja da 10 puntos. La siguiente sin fallar da 20, luego 30, y así. Con «Deshacer jugada» o «Pista», la partida no vale para los récords.
memory-clear-title = Vacía la mesa
memory-clear-lesson = A solas, haz el menor número de jugadas. Entre dos, quien acierta repite turno, y gana quien tenga más parejas.
memory-keys = No hace falta esperar a que dos cartas se tapen: destapa ya la siguiente.
numerical-sides-title = Impar contra Par
numerical-sides-lesson = Impar empieza y pone 1, 3, 5, 7 o 9. Par pone 0, 2, 4, 6 u 8. Cada número se usa una vez. Elige primero la casilla o el número, como quieras.
numerical-fifteen-title = Suma 15 y gana
numerical-fifteen-lesson = Llena la última casilla de una línea para que sume 15. No importa quién puso los otros dos números.
numerical-three-title = Deben ser tres números
numerical-three-lesson = El 6 y el 9 no ganan hasta que el 0 llena la línea. El juego clásico, en Ajustes, no tiene 0.
numerical-keys = Escribe un número para ponerlo en la casilla elegida.
tic-tac-toe-mark-title = Pon tu marca
tic-tac-toe-mark-lesson = Empieza X. En tu turno, pon tu marca en una casilla libre.
tic-tac-toe-line-title = Tres en línea ganan
tic-tac-toe-line-lesson = La línea puede ser horizontal, vertical o diagonal. Si el tablero se llena sin línea, hay empate.
tic-tac-toe-threats-title = Crea dos amenazas
tic-tac-toe-threats-lesson = Aquí X puede ganar en dos lugares, y O solo puede bloquear uno. Contra la máquina juegas una serie, y el tablero se vacía solo.
tic-tac-toe-keys = Escribe tu letra, X u O, para marcar la casilla elegida.
cell-label = Fila { $row }, columna { $column }: { $content }
digit-suggested = se sugiere el { $digit }
cell-suggested = sugerida
digit-value = { $digit } { $value }
cell-empty = vacía
cell-first-disc = jugador 1
cell-second-disc = jugador 2
prompt-lowest-cell = Elige la casilla libre más baja de una columna.
prompt-column = Elige una columna.
card-face-down = boca abajo
card-matched = { $card }, ya con pareja
prompt-second-card = Busca su pareja.
prompt-first-card = Destapa una carta.
cell-picked = vacía, elegida
digit-awaited = ?
prompt-cell-for-digit = Ahora elige su casilla.
prompt-odd-digit = Elige un número impar.
prompt-even-digit = Elige un número par.
prompt-odd-move = Elige casilla y número impar.
prompt-even-move = Elige casilla y número par.
tray-digit = Número { $digit }
tray-digit-used = Número { $digit }, usado
prompt-free-cell = Elige una casilla libre.

## The coach

verdict-best = La mejor
verdict-longest = La que más resiste
verdict-no-defence = Sin defensa
verdict-slower = Gana más lento
verdict-playable = Aceptable
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Gran error
no-defence = { $move } { $value }, como cualquier otra jugada.
longer-defence =
    { $moves ->
        [one] Mejor: { $move } resiste { $moves } jugada.
       *[other] Mejor: { $move } resiste { $moves } jugadas.
    }
fault-leaves-digit = { $move } deja que el { $digit } complete 15.
fault-centre = { $move } está en menos líneas que el centro.
fault-allows =
    { $idea ->
        [missed-block] { $move } no bloquea una línea y pierde enseguida.
        [under-threat] { $move } juega bajo la casilla ganadora del rival.
        [spoilt-threat] { $move } arruina su propia amenaza, que ya se puede bloquear.
        [open-three] { $move } permite un trío abierto.
        [two-threats] { $move } permite dos amenazas a la vez.
        [stacked-threats] { $move } permite dos amenazas, una encima de otra.
        [odd-threat] { $move } lleva a quedarse sin jugadas seguras, bajo una amenaza en fila impar.
        [even-threat] { $move } lleva a quedarse sin jugadas seguras, bajo una amenaza en fila par.
        [unsafe-block] { $move } permite una amenaza que ningún número bloquea sin peligro.
       *[zugzwang] { $move } permite una respuesta que no deja jugadas seguras.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move } pierde en { $moves }, por un trío abierto.
        [two-threats] { $move } pierde en { $moves }, por dos amenazas a la vez.
        [stacked-threats] { $move } pierde en { $moves }, por amenazas apiladas.
        [forcing-run] { $move } pierde en { $moves }, por una amenaza tras otra.
        [odd-threat] { $move } pierde en { $moves }: se acaban las jugadas seguras bajo una amenaza impar.
        [even-threat] { $move } pierde en { $moves }: se acaban las jugadas seguras bajo una amenaza par.
        [unsafe-block] { $move } pierde en { $moves }, por una amenaza sin bloqueo seguro.
       *[zugzwang] { $move } pierde en { $moves }: se acaban las jugadas seguras.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } deja pasar una línea que ganaba ya.
        [open-three] { $move } deja pasar una victoria en { $moves }, con un trío abierto.
        [two-threats] { $move } deja pasar una victoria en { $moves }, con dos amenazas a la vez.
        [stacked-threats] { $move } deja pasar una victoria en { $moves }, con amenazas apiladas.
        [forcing-run] { $move } deja pasar una victoria en { $moves }, con una amenaza tras otra.
        [odd-threat] { $move } deja pasar una victoria en { $moves }: bastaba esperar con una amenaza impar.
        [even-threat] { $move } deja pasar una victoria en { $moves }: bastaba esperar con una amenaza par.
        [unsafe-block] { $move } deja pasar una victoria en { $moves }, con una amenaza sin bloqueo seguro.
       *[zugzwang] { $move } deja pasar una victoria en { $moves }: bastaba no dejar jugadas seguras.
    }
idea-title =
    { $idea ->
        [win-in-one] Ganar en una
        [missed-block] No bloquear
        [under-threat] Jugar bajo una amenaza
        [leaves-digit] Regalar un número
        [open-three] Trío abierto
        [two-threats] Dos amenazas a la vez
        [stacked-threats] Amenazas apiladas
        [forcing-run] Cadena de amenazas
        [spoilt-threat] Amenaza perdida
        [odd-threat] Amenaza impar
        [even-threat] Amenaza par
        [unsafe-block] Sin bloqueo seguro
        [centre] El centro
       *[zugzwang] Sin jugada segura
    }
value-wins = gana
value-loses = pierde
value-wins-brief = G
value-loses-brief = P
value-estimate = ronda el { $percent }%
value-estimate-in-full = tiene un valor estimado del { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Parece la mejor
verdict-looks-playable = Parece aceptable
verdict-likely-inaccuracy = Parece imprecisa
verdict-likely-mistake = Parece un error
verdict-likely-blunder = Parece un gran error
likely-better-move = Parece mejor: { $move } { $value }.
accuracy-estimate = Precisión: ~{ $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = Precisión estimada ({ $name }): { $percent }%
moment-likely = La jugada { $number } pudo ser la clave.
moment-none-found = Ninguna jugada parece decisiva.

## Decks

deck-caption = Las cartas
deck-choose = Elige las cartas: { $name }
decks-title = Elige las cartas
decks-pictures = Dibujos
decks-sums = Sumas
decks-times = Multiplicar
decks-own = Tus mazos
decks-own-advice = Pon tus palabras o sumas en las cartas: escríbelas, pégalas o abre una hoja de cálculo.
decks-new = Nuevo mazo
decks-letters = Letras
decks-picture-set =
    { $set ->
        [0] Animales
        [1] Tesoros
       *[2] Espacio
    }
deck-built-in =
    { $deck ->
        [sums10] Sumas hasta 10
        [sums20] Sumas hasta 20
        [sums100] Sumas hasta 100
        [times5] Tablas hasta el 5
        [times10] Tablas hasta el 10
        [times12] Tablas hasta el 12
       *[own] Tus mazos
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] Hasta 10
        [sums20] Hasta 20
        [sums100] Hasta 100
        [times5] Hasta 5
        [times10] Hasta 10
       *[times12] Hasta 12
    }
deck-untitled = Mi mazo
deck-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
deck-deals = Este mazo reparte hasta { $cards } cartas.
deck-more = Compartir o cambiar { $title }
deck-prompt = Busca la pareja de «{ $card }».
deck-edit = Editar
deck-export = Exportar
deck-copy-link = Copiar enlace
deck-link-advice = Quien lo abra juega con este mazo y se lo queda.
deck-qr = Código QR del enlace del mazo
deck-no-qr = Este mazo tiene demasiado texto para un código QR. Comparte su enlace.
deck-deleted = Se borró el mazo.
deck-edit-title = Editar mazo
deck-name-field = Nombre del mazo
deck-card-field = Carta
deck-answer-field = Respuesta
deck-add = Añadir pareja
deck-change = Cambiar pareja
deck-open-file = Abrir archivo
deck-import-advice = Escribe abajo cada pareja, o trae dos columnas de una hoja de cálculo.
deck-header = La fila 1 es encabezado
deck-pair = { $card }, y su respuesta { $answer }
deck-row = Fila { $row }: { $pair }
deck-remove = Quitar la fila { $row }
deck-unsaved = Este mazo no está guardado. Cierra otra vez para descartarlo.
deck-refused = Este mazo aún no se puede guardar: { $cause }.
deck-header-guessed = La fila { $row } se tomó como encabezado. Si es una pareja, añade --header no.
deck-code-page = El archivo no está en UTF-8, así que se leyó como europeo occidental. Si las letras se ven mal, guárdalo como «CSV UTF-8».
deck-title-row = La fila { $row } no tiene respuesta, así que se tomó como título: { $line }.
deck-no-pairs = no tiene ninguna fila con dos celdas; un mazo tiene dos columnas, la carta y su respuesta
deck-third-cell = la fila { $row } tiene una tercera celda, { $cell }; un mazo tiene dos columnas, y una carta con coma necesita comillas
deck-too-few = un mazo necesita al menos 2 parejas
deck-too-many = la fila { $row } pasa del límite: hay { $count } parejas, y en un mazo caben { $most }
deck-empty-card = la fila { $row } necesita una carta y una respuesta
deck-long-card = la fila { $row } tiene una carta de { $count } caracteres, y en una carta caben { $most }
deck-control-character = la fila { $row } contiene un carácter de control
deck-too-much-text = en la fila { $row }, el texto pasa de los { $most } bytes que caben en un mazo
deck-bad-title = su nombre debe ser texto simple, de { $most } caracteres como máximo
deck-tangled = sus cartas se responden entre sí de modo que alguna quedaría sin pareja
deck-too-small = el mazo no reparte más de { $cards } cartas
decks-full = ya hay { $most } mazos guardados; borra uno primero

## Play a friend

friend-title = Con un amigo
friend-new-game = Nueva partida
friend-game = Juego
friend-who-starts = Quién empieza
friend-clock = Reloj
friend-no-clock = No
friend-minutes = { $minutes } min
friend-join = Unirse
friend-open = Abrir sala
friend-host = Alojar aquí
friend-by-links = Por enlaces
friend-host-advice = Sin servidor, este equipo puede alojar la partida para otros de su red. Eso abre un puerto hasta que se cierre Parlor.
friend-links-advice = Sin servidor, puedes jugar enviando un enlace tras cada jugada.
friend-bad-link = Ese enlace de sala está incompleto.
friend-cannot-host-title = Error al alojar
friend-cannot-host = Parlor: { $cause }.
join-title = Unirse a una sala
join-field = Código o enlace
join-advice = Escribe el código que te diga tu amigo, o pega su enlace.
join-refused = Un código tiene ocho letras y números, como BCDF-2345.
join-needs-server = Un código necesita un servidor, y no hay ninguno. Usa el enlace entero.
server-title = Servidor
server-none = Ninguno
server-field = Dirección
server-advice = Donde se abren tus salas. Déjala vacía para usar el servidor habitual, si lo hay.
server-refused = Una dirección es algo como https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● Tu turno
room-title = Sala { $code }
room-connecting-title = Conectando
room-no-server-title = Sin servidor
room-may-be-static = Puede que no haya ninguno en esta dirección.
room-shut-title = Sin acceso
room-reconnecting = Sin conexión. Tu partida está a salvo. Reintentando…
room-watchers = { $count } mirando
room-seat-free = Aún no llega
room-away = Ausente
room-clock-and = { $clock } · { $standing }
room-no-result = Sin resultado
room-you-resigned = Te rendiste.
room-your-time = Se acabó tu tiempo.
room-in-history = La partida está en tu Historial.
room-awaiting-guest = Esperando a que llegue tu amigo.
room-awaiting-move = Esperando su jugada.
room-friend-away = Tu amigo no está. La partida espera.
room-invite = Invitar
room-react = Emojis
room-hide-reactions = Ocultar emojis
room-takeback = Deshacer
room-end = Terminar
room-leave = Salir
room-rematch = Revancha
room-accept = Aceptar
room-decline = Rechazar
room-withdraw = Mejor no
invite-advice = Envía el enlace a tu amigo, o pídele que escanee esto.
invite-watchers = Con el enlace, los demás pueden mirar.
invite-copy = Copiar enlace
end-later = Salir por ahora
end-later-clock = El reloj no se detiene
end-later-detail = Te espera en Continuar
end-abandon = Acabar sin resultado
end-abandon-detail = Nadie pierde
end-resign = Rendirse
end-resign-detail = Gana tu amigo

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] Cuatro en línea
        [tic-tac-toe] Tres en raya
        [numerical] Tres en raya numérico
        [memory] Memoria
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] Cuatro en línea
        [tic-tac-toe] Tres en raya
        [numerical] Numérico
        [memory] Memoria
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Alinea cuatro fichas
        [tic-tac-toe] Alinea tres marcas
        [numerical] Suma 15 en una línea
       *[memory] Busca las parejas
    }
move-notation =
    { $game ->
        [numerical] una casilla y un número, como b2=5
       *[other] una letra de columna y un número de fila, como b2
    }
column-notation = una columna del 1 al { $columns }
board-name =
    { $board ->
        [ultimate] Súper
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
        [odd] Impar
        [even] Par
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Al azar
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [perfect] Perfecto
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Jugador 1
       *[2] Jugador 2
    }
computer = Máquina
numbered-computer =
    { $number ->
        [1] Máquina 1
       *[2] Máquina 2
    }
friend = Amigo
row-and-column = fila { $row }, columna { $column }
refused-game-over = La partida terminó.
refused-not-your-turn = Aún no es tu turno.
refused-friends-turn = Le toca a tu amigo. Envíale el enlace.
refused-off-board = Eso está fuera del tablero, que tiene { $rows } filas y { $columns } columnas.
refused-taken = Esa casilla está ocupada.
refused-column-full = Esa columna está llena.
refused-floating = Las fichas no flotan. Elige la casilla libre más baja.
refused-wrong-letter = Ahora solo se puede poner { $letter }.
refused-needless-digit = En este juego no se ponen números.
refused-no-digit = A esa jugada le falta un número.
refused-not-odd = Impar solo pone números impares.
refused-not-even = Par solo pone números pares.
refused-digit-used = El { $digit } ya se usó.
refused-no-zero = El juego clásico no tiene 0.
refused-face-up = Esa carta ya está destapada.
refused-matched = Esa carta ya tiene pareja.
refused-sent-elsewhere =
    { $board ->
        [1] Juega en el tablero de arriba a la izquierda.
        [2] Juega en el tablero central de arriba.
        [3] Juega en el tablero de arriba a la derecha.
        [4] Juega en el tablero del medio a la izquierda.
        [5] Juega en el tablero del centro.
        [6] Juega en el tablero del medio a la derecha.
        [7] Juega en el tablero de abajo a la izquierda.
        [8] Juega en el tablero central de abajo.
       *[9] Juega en el tablero de abajo a la derecha.
    }
refused-board-closed = Ese tablero pequeño ya está ganado.
refused-no-card = Ahí no hay ninguna carta.
setup-wrong-size = el tablero debe tener { $rows } filas de { $columns } casillas
setup-needs-two = este juego necesita dos jugadores
setup-counts = cantidades imposibles: los jugadores tienen { $first } y { $second } piezas, con más de una de diferencia
setup-wrong-mover = el jugador al que le toca tiene más piezas que el otro
setup-two-winners = dos ganadores: los dos jugadores tienen una línea
setup-floating = una ficha flota, con una casilla vacía debajo
setup-digit-twice = el número { $digit } se usa dos veces
setup-zero = el juego clásico no tiene 0
setup-even-ahead = Par lleva más jugadas que Impar, que siempre empieza
setup-card-count = Memoria necesita un número par de cartas, de 4 a 100, y no { $cards }
setup-unpaired = una carta no tiene pareja
setup-gap = hay un hueco antes de la última carta
bad-move = jugada { $number } ({ $name }): { $cause }
bad-reversed-move = jugada deshecha { $number } ({ $name }): { $cause }
a-move-is = una jugada es { $notation }
whose-turn = Turno: { $name }
wins = ¡Gana { $name }!
tie = ¡Empate!
log-valid = { $name } jugó en { $row },{ $column }. La jugada es válida.
log-not-valid = { $name } jugó en { $row },{ $column }. La jugada NO es válida. { $name }, elige otra vez.
log-reversed = Jugada deshecha. { $name } elige otra vez.
log-redone = Jugada rehecha.
log-digit = Número{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = ¡Pareja!
cards-differ = No son pareja.
wins-in = gana en { $moves }
loses-in = pierde en { $moves }
draws = empata
wins-in-moves =
    { $moves ->
        [one] gana en { $moves } jugada
       *[other] gana en { $moves } jugadas
    }
loses-in-moves =
    { $moves ->
        [one] pierde en { $moves } jugada
       *[other] pierde en { $moves } jugadas
    }
holds-a-draw = mantiene el empate
brief-win = G{ $moves }
brief-loss = P{ $moves }
brief-draw = =
brief-legend = G3 gana en 3 jugadas, P3 pierde en 3, = empata.
move-digit = { $digit } en { $row },{ $column }
move-column = La columna { $column }
move-cell = La casilla { $row },{ $column }
move-does = { $move } { $effect }.
move-does-and = { $move } { $effect } y { $value }.
better-move = Mejor: { $move } { $value }.
point-wins-now = gana ya
point-blocks = bloquea una línea
point-two-threats = crea dos amenazas a la vez
point-known-pair = es de una pareja ya vista
point-new-card = aún no se ha visto
point-as-good-as-any = vale tanto como cualquier otra
slip-passed-over = Se dejó pasar una pareja conocida
slip-known-card = Se destapó en vano una carta conocida

## History, who plays, and sharing

action-players = Jugadores
action-send-link = Enviar enlace
action-history = Historial
welcome-greeting-brief = ¡Hola!
playing-as = Juegas como { $name }
friends-turn = Juega tu amigo
today = Hoy
today-detail = Dos desafíos
streak-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
streak-detail = de racha
caption-puzzle = Reto
caption-deal = Reparto
daily-open = Nuevo hoy
next-opponent = Próximo rival
all-opponents = Ver rivales
yesterday = Ayer
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
history-list = Partidas
history-empty = Aquí se guardan todas tus partidas.
history-none-fit = No hay partidas con estos filtros.
filter-game = Juego
filter-person = Persona
filter-result = Resultado
filter-all-games = Todo juego
filter-everyone = Todos
filter-any-result = Cualquiera
filter-unfinished = Sin terminar
filter-finished = Terminadas
filter-won = Ganadas
filter-lost = Perdidas
filter-tied = Empates
stored-won = Ganó { $name }
stored-tie = Empate
stored-cleared = Todas las parejas
stored-score = { $score } puntos
stored-unfinished = Sin terminar
stored-players = { $first } contra { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = Sin jugadas
stored-other-game = De un Parlor más nuevo
stored-reopened = Reabierta
stored-still-counts = El resultado cuenta
stored-practice = Práctica
stored-forfeit =
    { $cause ->
        [time] Por tiempo
       *[resigned] Por rendición
    }
stored-assisted = Con ayuda
stored-no-moves-detail = Esta partida es de antes de que Parlor guardara las jugadas. Su resultado sí cuenta.
stored-other-game-detail = Esta versión de Parlor no puede mostrar esta partida. Se guarda tal como está.
stored-change-players = Cambiar quién jugó
delete-game = Borrar partida
games-deleted =
    { $games ->
        [one] Partida borrada.
       *[other] { $games } partidas borradas.
    }
button-undo = Deshacer
storage-may-clear = Este navegador puede borrar sus datos. Guarda tu perfil para no perder tus partidas.
button-paste = Pegar
load-advice = Abre una partida guardada o un perfil, o pega un enlace, una lista de jugadas o un tablero.
load-from-history = Partidas del Historial
the-address = La dirección
open-pasted-failed-title = Error al pegar
players-who-played = ¿Quién jugó?
players-first = Primero
players-second = Segundo
players-alone = Jugador
players-to-move = { $side }, le toca
players-pick = ¿Quién es { $side }?
players-pick-first = ¿Quién va primero?
players-pick-second = ¿Quién va segundo?
players-people = Personas
players-offer = { $name } puede ocupar un puesto en esta partida. Elige uno.
players-counts-as-help = Cambiar la máquina ahora cuenta como ayuda.
players-head-start = Empezar desde esta posición cuenta como ayuda.
friend-by-link = Amigo por enlace
caption-new = Nuevo
choose-picture = Elige un dibujo
option-picture = Dibujo
statistics-of = Estadísticas de { $name }
delete-profile-detail = { $name } se borrará para siempre, con todas las partidas en que no jugó otro perfil de aquí.
share-send = Enviar el enlace
share-send-detail = Le toca a tu amigo
share-send-result-detail = Tu amigo ve el final
share-invite = Invitar a un amigo
share-invite-detail = Hará la próxima jugada
share-show = Mostrar partida
share-show-detail = Un enlace para mirar
share-challenge = Desafiar a un amigo
share-challenge-detail = Enlace al mismo reparto
share-move-first = Haz tu jugada y luego envía el enlace.
share-show-advice = Quien lo abra verá la partida tal como está.
share-result-advice = Envíaselo a tu amigo para que también tenga el resultado.
copy-as = Copiar como
copy-moves = Jugadas
copy-grid = Texto
copy-emoji = Emojis
copy-picture = Imagen
save-picture = Guardar imagen
copied = Copiado.
copied-advice = Pégalo en un chat, en un foro o en Parlor.
copied-picture-advice = Pega la imagen en un chat o en un documento.
not-copied-title = No se copió
not-copied = El portapapeles no lo aceptó.
library-not-a-column = la jugada { $number } no es una columna del 1 al 7
library-full-column = la jugada { $number } es en una columna llena
library-game-over = la jugada { $number } viene después del final de la partida
library-cancelled = se canceló la búsqueda

## The computer's animals

opponent-name =
    { $animal ->
        [chick] Pollito
        [bunny] Conejo
        [puppy] Perrito
        [monkey] Mono
        [frog] Rana
        [panda] Panda
        [crab] Cangrejo
        [fox] Zorro
        [shark] Tiburón
        [lion] León
        [bear] Oso
       *[owl] Búho
    }
opponent-habit =
    { $animal ->
        [chick] Juega donde sea, aunque pueda ganar.
        [bunny] Le encanta hacer crecer la torre más alta.
        [puppy] Suele olvidar bloquearte.
        [monkey] Le gusta copiar tu columna.
        [frog] No suele ver las diagonales.
        [panda] Bloquea una línea, pero no dos a la vez.
        [crab] Le gusta esconderse en los bordes.
        [fox] Ve las trampas rápidas, no las lentas.
        [shark] Se lanza a hacer tres en línea.
        [lion] Va a la columna central, aunque sea una trampa.
        [bear] Empieza perfecto, pero le da sueño.
       *[owl] Nunca se equivoca.
    }
opponent-not-offered = { $level } (nivel { $number }) solo juega a connect-four; el nivel más cercano en { $game } es { $nearest }
level-strongest = Máximo
opponent-habit-strongest = Cuesta mucho ganarle, pero puede fallar.
opponent-habit-ultimate =
    { $level ->
        [random] Juega donde sea, aunque pueda ganar.
        [easy] Casi no piensa adónde te manda.
        [medium] Piensa un poco, pero cae en trampas.
       *[hard] Piensa varias jugadas por adelantado.
    }

## The window and the system

no-display = no hay ninguna pantalla donde abrir una ventana. Para jugar en la terminal, ejecuta `parlor play connect-four`
no-opengl = OpenGL ({ $library }) no está instalado. Para jugar en la terminal, ejecuta `parlor play connect-four`
cannot-open-window = no se puede abrir una ventana: { $cause }
system-chooser-save = Guardar
system-chooser-open = Abrir una partida guardada o un perfil
no-document-picker = este dispositivo no tiene selector de documentos
unnamed-document = El archivo

## Reading and writing positions

file-is-empty = está vacío
file-is-picture = es una imagen, y Parlor solo lee texto
file-is-pdf = es un PDF; copia de él la posición como texto
file-is-archive = es una hoja de cálculo o un archivo comprimido; guarda el tablero como CSV
file-is-binary = no es un archivo de texto
file-is-utf-32 = está en UTF-32; guárdalo como UTF-8
file-bad-utf-16 = empieza como texto UTF-16, pero está cortado o no es texto
file-bad-utf-8 = la línea { $line } no es texto UTF-8 ni UTF-16; guarda el archivo como UTF-8
read-nothing = no es una partida guardada: no tiene tablero, lista de jugadas ni enlace
read-too-many-lines = tiene más de { $most } líneas, así que no es un tablero
read-no-notation = no es JSON, y { $game } no tiene formato CSV
read-hidden-cards = no dice cuáles son las cartas boca abajo; usa una partida guardada o un enlace
read-several-links = contiene enlaces a varias partidas; deja solo el que quieras abrir
read-bad-numbering = los números de las jugadas saltan o se repiten antes de { $found }
read-unnumbered-move = { $found } viene después del último turno numerado
read-wrong-row = Esa ficha cae en la fila { $row }, contando desde abajo.
read-short-row = a una fila le faltan casillas: tiene { $found }, no { $wanted }
read-long-row = a una fila le sobran casillas: { $found } viene después de las { $wanted }
read-uneven-row = a una fila le sobran casillas: tiene { $found }, no { $wanted }
read-too-many-rows = sobran filas: el tablero tiene { $wanted }, y el archivo tiene { $found }
read-too-few-rows =
    { $found ->
        [one] faltan filas: el tablero tiene { $wanted }, y el archivo tiene { $found } fila
       *[other] faltan filas: el tablero tiene { $wanted }, y el archivo tiene { $found } filas
    }
read-stray-row = esta fila podría ser parte del tablero, pero no encaja
read-unknown-symbol =
    { $game ->
        [connect-four] símbolo desconocido: { $found } no es 0, 1 ni 2
        [tic-tac-toe] símbolo desconocido: { $found } no es X ni O
        [numerical] símbolo desconocido: { $found } no es un número del 0 al 9
       *[other] símbolo desconocido: { $found }
    }
read-two-blanks = tanto { $one } como { $other } podrían ser la casilla vacía; escribe un punto en cada casilla vacía
read-list-shape = sus listas no tienen las casillas del tablero de ningún juego
read-board-key = su "board" no tiene las casillas del tablero de ningún juego
read-other-rules = su "{ $key }" es { $found }, y Parlor juega con { $own }
read-columns-from-0 = Hay un 0 entre las jugadas, así que las columnas se contaron desde 0.
read-columns-from-1 = Las columnas se contaron desde 1. Si la lista cuenta desde 0, suma 1 a cada una.
read-rows-and-columns = Cada jugada se leyó como fila y luego columna, contando desde 1 salvo que haya un 0.
read-pairs-as-columns = Cada número se leyó como una columna, y no como la mitad de una casilla.
read-word-as-position = Ese archivo no existe, así que las letras se leyeron como una posición.
read-remark-left-out = Las palabras tras las casillas de la fila { $row } se tomaron como un comentario.
read-score-left-out = { $score } se tomó como la puntuación de un programa de análisis, y se omitió.
read-row-left-out = La fila { $row } no se leyó como parte de la posición.
read-below-words = El tablero se leyó debajo de las palabras de la fila { $row }.
read-spare-rows = Sobran filas vacías: el tablero se leyó de la fila { $top } a la { $bottom }.
read-no-row-1 = Solo hay tres filas, así que la primera se leyó como la de arriba del tablero.
read-upside-down = Las fichas cuelgan de arriba, así que la primera fila se leyó como la de abajo.
read-by-columns = Cada lista se leyó como una columna.
read-blank-guess = { $mark } se leyó como una casilla vacía.
read-zero-as-o = "0" se leyó como la letra O.
read-first-mark = { $mark } se leyó como la marca del primer jugador.
read-equal-marks = Pudo empezar cualquiera: { $first } se leyó como la marca del primer jugador, y le toca. Si empezó { $second }, añade la línea: { $second } to move
read-equal-marks-in-object = Pudo empezar cualquiera: { $first } se leyó como la marca del primer jugador, y le toca. Si empezó { $second }, añade la clave "turn": { $second }
read-blank-picture = Se entendió que una casilla vacía es { $mark }.
read-first-picture = Se entendió que el primer jugador es { $mark }.
read-equal-pictures = Pudo empezar cualquiera: { $first } se leyó como la marca del primer jugador, y le toca. Si empezó { $second }, añade una línea con esa marca y después: to move
read-equal-pictures-in-object = Pudo empezar cualquiera: { $first } se leyó como la marca del primer jugador, y le toca. Si empezó { $second }, añade la clave "turn" con esa marca.
read-picture =
    { $picture ->
        [red-circle] el círculo rojo
        [orange-circle] el círculo naranja
        [yellow-circle] el círculo amarillo
        [green-circle] el círculo verde
        [blue-circle] el círculo azul
        [purple-circle] el círculo morado
        [brown-circle] el círculo marrón
        [black-circle] el círculo negro
        [white-circle] el círculo blanco
        [red-square] el cuadrado rojo
        [orange-square] el cuadrado naranja
        [yellow-square] el cuadrado amarillo
        [green-square] el cuadrado verde
        [blue-square] el cuadrado azul
        [purple-square] el cuadrado morado
        [brown-square] el cuadrado marrón
        [black-square] el cuadrado negro
        [white-square] el cuadrado blanco
        [cross] la cruz
        [ring] el aro
       *[dash] el guion
    }
read-other-picture = el dibujo U+{ $code }
read-turn-unknown = Su "{ $key }" es { $found }, que no nombra a ningún bando, así que el turno se dedujo contando las piezas.
read-moves-of-two-games = Estas jugadas se leyeron como { $game }, pero también valen para { $other }. En ese caso, escribe: { $moves }
read-board-of-two-games = Este tablero se leyó como { $game }, pero también vale para { $other }. En ese caso, escribe un punto en cada casilla vacía, o indica --game { $id }.
read-board-not-moves = Esto se leyó como un tablero, pero también podrían ser jugadas de { $game }. En ese caso, numéralas: 1. 4 4 2. 5 3
read-fitted-not-padded = Esto también podría ser un tablero de { $game } con filas o columnas vacías al lado. En ese caso, quítalas.
read-board-not-link = Se leyó el tablero, y no la dirección que lo acompaña. Si quieres la dirección, ábrela sola.
read-moves-left-out = Las jugadas no llevan de un tablero vacío a este, así que solo se leyó el tablero.
read-mark-disagrees = Su "mark" es { $mark }, pero según las piezas le toca al otro jugador.
read-row-1-disagrees = La fila 1 dice { $letter }, pero según las piezas la última jugada fue de { $side }: { $outcome }.
read-second-started = La fila 1 dice que la última jugada fue de { $letter }, así que empezó { $side }: { $outcome }.
read-turn-disagrees = Dice que le toca a { $side }, pero según las piezas { $outcome }.
read-outcome-moves = juega { $side }
read-outcome-won = ganó { $side }
read-outcome-tie = hay empate
read-went-on = Ganó { $side }, pero por el tablero parece que se siguió jugando.
csv-no-form = { $game } no tiene formato CSV; guarda la partida como JSON
csv-cannot-say-turn = CSV no puede indicar a quién le toca aquí, porque empezó el segundo jugador; guarda la partida como JSON
solve-progress = Resolviendo la línea { $line }
solve-bad-line = línea { $line }: { $columns }: { $cause }
solve-not-a-column = la jugada { $number } no es una columna del 1 al { $columns }
solve-full-column = la jugada { $number } es en una columna llena
solve-game-over = la jugada { $number } gana, así que la partida terminó
solve-more-moves = línea { $line }: { $ignored } va después de un espacio, así que se ignoró; si son jugadas, escribe { $joined }

## Live rooms, and their server

room-malformed = El servidor no puede leer ese mensaje.
room-malformed-because = El servidor no puede leer ese mensaje: { $cause }
room-hello-first = El primer mensaje debe ser un saludo (hello).
room-too-large = Un mensaje puede tener { $bytes } bytes como máximo.
room-too-fast = Fue demasiado de golpe. Espera un momento.
room-silent = La conexión estuvo inactiva demasiado tiempo.
room-version = Esta sala necesita otra versión de Parlor.
room-missing = Esa sala no existe. Revisa el código: una sala se borra { $days } días después de su última jugada.
room-code-taken = Otra sala tiene ese código. Prueba otra vez.
room-not-offered = Este servidor no ofrece ese juego para dos, o ese reloj.
room-wrong-token = Ese puesto es de otra persona.
room-full = Ahora mismo no hay lugar para más.
room-storage = Ahora mismo el servidor no puede guardar.
room-not-seated = Solo los dos jugadores pueden hacer eso.
room-stale = La partida ya avanzó.
room-illegal = Las reglas no permiten esa jugada.
room-not-now = Eso no se puede hacer ahora.
room-too-soon = Podrás terminar la partida cuando tu amigo lleve un minuto ausente en su turno.
room-too-long = Una partida puede tener { $moves } jugadas como máximo.
room-refused = El servidor lo rechazó.
room-still-sending = Tu última jugada aún va en camino.
room-bad-address = { $text } no es la dirección de un servidor, como https://parlor.example.org
room-bad-link = { $text } no es el enlace de una sala, que termina en #room= y los ocho caracteres de su código, tal como se dieron
room-no-answer = El servidor no responde.
room-no-answer-because = El servidor no responde: { $cause }.
room-retrying = Reintentando…
room-back = Volvió la conexión.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } se rindió.
forfeit-time = { $name } agotó su tiempo.
room-abandoned = La partida acabó sin resultado.
room-watching = Estás mirando.
room-is-here = { $name } está aquí.
room-is-away = { $name } no está.
room-asks-takeback = { $name } pide deshacer una jugada.
room-asks-rematch = { $name } pide la revancha.
room-asked = Esperando a que { $name } responda.
room-declined = Se rechazó la petición.
room-no-help = No hay pistas, valores ni repaso hasta el final de la partida.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] ¡Hola!
        [clap] ¡Qué jugada!
        [wow] ¡Guau!
        [think] Mmm…
        [oops] ¡Uy!
       *[thanks] ¡Gracias!
    }
help-serve = Servir salas para jugar en vivo, y el sitio web
help-bind = La dirección en la que escuchar; 0.0.0.0 lo abre a la red local
help-port = El puerto; 0 elige uno libre
help-site = Servir también la versión web de esta carpeta
help-data = Dónde se guardan las salas [por defecto: server, en la carpeta de datos]
help-proxy = Confiar en X-Forwarded-For desde esta dirección, igual que desde loopback
help-host = Abrir una sala en este servidor y mostrar su enlace
help-clock = El tiempo de cada jugador en la sala, y lo que suma cada turno
help-join = Ocupar tu puesto en esta sala, o el que esté libre
help-watch = Solo mirar
help-play-json = Mostrar un objeto JSON por línea, sin frases
bad-clock = un reloj es de 1 a { $seconds } segundos, y puede seguir con + y hasta { $increment } más por turno, como 180+2
built-without = esta compilación no incluye la función `{ $feature }`
play-not-with-json = { $command } no se puede usar con --json.
room-not-here = { $command } no se puede usar en una sala.
room-you-play = Juegas como { $side }.
room-send-link = Envía el enlace a tu amigo. Escribe share para verlo otra vez.
room-type-answer = Escribe accept (aceptar) o decline (rechazar).
room-muted = Los emojis están ocultos.
room-unmuted = Los emojis están visibles.
room-score = Marcador: { $first } { $first_wins }, { $second } { $second_wins }. Escribe rematch, review o quit.
room-clocks = Relojes: { $first } { $first_time }, { $second } { $second_time }
room-help =
    Una jugada es { $notation }. Queda en espera hasta tu turno. Los demás comandos:
    { "  " }takeback, rematch      pedir deshacer una jugada, o la revancha
    { "  " }accept, decline        aceptar o rechazar
    { "  " }resign                 rendirse
    { "  " }abandon                acabar sin resultado si tu amigo se fue
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       enviar un emoji; mute los oculta
    { "  " }share                  mostrar el enlace de la sala
    { "  " }review                 evaluar cada jugada, al terminar la partida
    { "  " }help, quit             ayuda, salir; tu puesto se guarda
serve-scan = Abre esta dirección en cualquier dispositivo de esta red, o escanea:
serve-cannot-listen = no se puede escuchar en { $address }: { $cause }
serve-cannot-open = no se puede abrir { $file }: { $cause }
serve-data-in-use = otro servidor lo está usando
serve-data-newer = lo escribió una versión más nueva de Parlor
serve-bad-site = no se puede servir { $folder }: { $cause }
serve-site-no-folder = no es una carpeta
serve-site-holds-data = contiene la carpeta de datos, que debe ser secreta
serve-not-found = Ese archivo no existe.
serve-no-site = Este servidor tiene las salas de Parlor, pero no su sitio web. Abre este enlace en la aplicación Parlor, o pégalo allí.
serve-open-in-parlor = Abrir en Parlor
serve-started = iniciado; salas guardadas: { $rooms }
serve-stopped = detenido
serve-figures = conexiones: { $connections }, salas en uso: { $open }, salas guardadas: { $stored }
serve-deleted = salas antiguas borradas: { $rooms }
serve-cannot-accept = no se puede aceptar una conexión: { $cause }
serve-cannot-save = no se puede guardar, así que se rechazan las jugadas: { $cause }
serve-can-save = ya se puede guardar otra vez
friend-moved-title = ¿Se mudó esta sala?
friend-moved = Tienes un puesto en una sala con este código en { $old }. Si tu amigo te envió este enlace, lleva tu puesto a { $new }.
friend-move-seat = Llevar puesto

## The web page

site-description = Cuatro en línea, Tres en raya, Tres en raya numérico y Memoria. Sin anuncios, cuentas ni rastreo.
site-loading = Cargando Parlor…
site-late = Está tardando más de lo normal. Revisa la conexión o recarga la página.
site-no-web-assembly = Parlor necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
site-no-web-gl = Parlor necesita WebGL, y este navegador no lo tiene o lo tiene desactivado.
site-cannot-start = Parlor no pudo iniciarse. Revisa la conexión y recarga la página.
site-context-lost = Se perdió la imagen. Parlor ya vuelve…
site-art-is-late = Faltan por cargar algunos dibujos y letras. Revisa la conexión.
site-engine-is-late = La máquina aún no se ha cargado. Revisa la conexión o recarga la página.
site-engine-cannot-run = Para jugar contra la máquina hace falta un navegador más nuevo.
site-engine-failed = La máquina dejó de jugar. Parlor la está reiniciando.
site-book-is-late = La máquina irá lenta hasta que se cargue su libro de aperturas. Revisa la conexión.
site-search-is-long = La máquina está tardando mucho. Puedes esperar o recargar la página.
site-copy-by-hand = Copia esto:
site-paste-by-hand = Pégalo aquí:
site-unreadable = el navegador no puede leerlo
site-board = Tablero
site-choices = Opciones
site-commands = Comandos

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = El enlace
at-row-and-column = fila { $row }, columna { $column }: { $cause }
too-large = supera el límite de { $megabytes } MB
no-such-game = no hay ningún juego llamado { $name }
no-such-variant = esta versión de Parlor no tiene ninguna variante de { $game } llamada { $name }
holds-another-game = contiene { $found }, no { $wanted }
json-cut-short = línea { $line }, columna { $column }: el archivo está cortado: { $cause }
json-not-valid = línea { $line }, columna { $column }: JSON no válido: { $cause }
json-wrong-value = línea { $line }, columna { $column }: { $cause }
json-newer = viene de una versión más nueva de Parlor (formato { $found }; esta lee hasta el { $newest })
json-no-format = es JSON, pero le faltan "format" y "version", que todo archivo de Parlor tiene
json-other-format = su formato es { $found }, no "{ $wanted }"
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" no tiene filas del mismo largo, de 255 por 255 como máximo
saved-unknown-symbol = símbolo desconocido: { $symbol }
saved-unknown-player = el jugador al que le toca es { $found }, y no { $first } ni { $second }
link-not-a-number = su { $field } es { $found }, no un número
link-newer = viene de una versión más nueva de Parlor
link-incomplete = está incompleto; pide que te lo envíen otra vez
link-bad-size = su tamaño no es FILASxCOLUMNAS
link-bad-id = su id no tiene 16 dígitos hexadecimales
link-challenge = Desafío: baja de { $moves } jugadas en este reparto.
name-blank = el nombre no puede estar vacío
name-too-long = un nombre tiene { $most } caracteres como máximo
name-taken = otro perfil tiene ese nombre
namesake = { $name } ({ $number })
profile-file-name = Perfil de { $name }
profile-is-deleted = el perfil se borró
totals-disagree = sus totales de { $game } no coinciden con sus resultados
cannot-keep = No se puede guardar: { $cause }.
file-set-aside = { $problem }. Está dañado, y se apartó como { $name }.
file-left-alone = { $problem }. Se dejó como estaba.
page-damaged = { $file } tiene una partida que no se puede leer. Se dejó como estaba, y no cuenta.
game-is-deleted = Esta partida se borró.
record-has-no-moves = esta partida es de antes de que se guardaran las jugadas
folder-locked = otra copia de Parlor tiene bloqueada la carpeta de datos
browser-storage-full = el almacenamiento del navegador está lleno
browser-storage-blocked = el almacenamiento del navegador está bloqueado
browser-storage-busy = otras pestañas no dejan de cambiar el almacenamiento del navegador
file-is-a-folder = es una carpeta, no un archivo
file-is-a-device = es un dispositivo o una tubería, no un archivo
file-read-only = el archivo es de solo lectura
opened-finished-before = Ya habías terminado esta partida, así que no contará otra vez.
opened-in-progress = Ya habías empezado esta partida, así que sigue donde la dejaste.
opened-seat-taken = { $name } juega en lugar de { $before }.
opened-old-link = La partida avanzó después de ese enlace.
opened-other-moves = Las jugadas de este enlace no coinciden con las anteriores.
against-nobody = A solas
against-people = vs. personas
against-level = vs. { $level }
counts =
    { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }: { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }, { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }

## Learn, the review, the analysis board and the puzzles

study-back = Volver
threats-switch = Amenazas
threat-odd = impar
threat-even = par
threat-label =
    { $parity ->
        [odd] amenaza impar
       *[even] amenaza par
    } { $player ->
        [1] del jugador 1
       *[2] del jugador 2
    }
action-show-threats = Ver amenazas
digits-value = { $digits }: { $value }
tabs-game = Juego
analysis-title = Análisis
analysis-over = Retrocede y prueba otra cosa.
analysis-play-best = Hacer la mejor jugada
caption-play-best = La mejor
analysis-no-moves = Juega por los dos bandos. Aquí se guarda todo lo que pruebes.
analysis-move = Jugada { $number }: { $move }
analysis-variation = Variante, jugada { $number }: { $move }
analysis-edit = Editar la posición
caption-edit = Editar
analysis-paste = Pegar
analysis-copy = Copiar
analysis-pasted = Pegado
analysis-no-position = no contiene ninguna posición cuyas jugadas tengan valores
opponents-play-on = Elige contra quién sigues jugando. La partida es de práctica y no cuenta.
editor-title = Editar la posición
editor-piece = Pieza
editor-prompt = Elige una pieza y una casilla. Elígela otra vez para vaciarla.
editor-not-legal = Aún no es válida
editor-cause = Aún está mal: { $cause }.
editor-clear = Vaciar
editor-swap = Cambiar turno
goal-better = Busca algo mejor
goal-only-defence = Busca la única defensa
goal-your-move = Te toca
goal-win-in =
    { $moves ->
        [one] Gana en { $moves } jugada
       *[other] Gana en { $moves } jugadas
    }
missed-draw = { $move } no mantiene el empate.
missed-better = { $move } no es la buena. Hay una jugada mejor.
missed-win-in =
    { $moves ->
        [one] { $move } no gana en { $moves } jugada.
       *[other] { $move } no gana en { $moves } jugadas.
    }
shortfall-slower = Necesita { $moves }.
shortfall-draw = Deja que tu rival empate.
shortfall-loss = Deja que tu rival gane en { $moves }.
lesson-again = Reiniciar
drill-helped = Resuélvelo sin ayuda para que cuente.
drill-well-done = Muy bien.
drill-go-on = Sigue así.
drill-puzzle-prompt = Gana lo antes posible.
drill-defence-prompt = Solo una jugada no pierde.
drill-retry-prompt = { $move } fue lo que se jugó.
drill-idea = La idea: { $idea }.
drill-your-side = Tú
drill-watch = Mira las cartas
drill-wrong = Esa no
drill-right = ¡Bien!
drill-solved = ¡Resuelto!
drill-better = ¡Esa es mejor!
drill-play-on = Seguir
drill-reveal = Ver la jugada
caption-reveal = Ver jugada
study-next = Avanzar
drill-skip = Saltar
drill-again = Reintentar
rating-rose = Tu fuerza en retos es { $rating }: sube { $change }.
rating-fell = Tu fuerza en retos es { $rating }: baja { $change }.
retry-title = Error { $number } de { $count }
mistake-comes-back =
    { $days ->
        [one] Este volverá mañana.
       *[other] Este volverá en { $days } días.
    }
mistake-learnt = Este ya lo aprendiste. No volverá.
run-title = Ronda: llevas { $solved }
run-over = Fin de la ronda
run-result = Resolviste { $solved }. Tu récord es { $best }.
run-again = Otra ronda
run-stop = Acabar ronda
lesson-step = Paso { $number } de { $count }
lesson-done = ¡Lección superada!
lesson-next = Siguiente
lesson-practise = Practicar
daily-puzzle = Reto diario
daily-deal = Reparto diario
daily-deal-done = Completaste el reparto diario.
daily-deal-helped = El reparto diario solo cuenta sin ayuda.
daily-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-share =
    { $tries ->
        [one] Reto de Parlor del { $date }: resuelto al primer intento.
       *[other] Reto de Parlor del { $date }: resuelto en { $tries } intentos.
    }
daily-share-advice = Pégalo en un chat. Dice cómo te fue, sin revelar ninguna jugada.
learn-today =
    { $days ->
        [one] Hoy (racha: { $days } día)
       *[other] Hoy (racha: { $days } días)
    }
learn-downloading = Las lecciones y los retos vienen en camino. Si tardan mucho, revisa la conexión.
learn-daily = Del día
learn-daily-done = Hecho
learn-daily-open = Nuevo hoy
learn-puzzles = Retos
learn-rated = Fuerza { $rating }
learn-unrated = Sin medir
learn-run = Ronda
learn-best = Récord: { $solved }
learn-mistakes = Errores
learn-due = Quedan: { $count }
learn-none-due-title = Nada que corregir
learn-none-due = Aquí llegan los errores de tus partidas. Si fallas uno, vuelve al día siguiente. Si lo aciertas, vuelve a los 3 días, y luego cada vez más tarde.
old-games-reading = Leyendo tus partidas…
old-games-failed = No se pudieron leer tus partidas: { $cause }
learn-any-board = Juego libre
learn-lesson-of = Lección { $number } de { $count }
learn-lesson = Lección { $number }: { $title }
learn-lesson-done = Lección { $number }: { $title }, hecha
learn-all-done = ¡Las hiciste todas!
learn-start = Empezar lección
learn-solve = Resolver retos
learn-play-deal = Reparto de hoy
progress-title = Progreso
progress-of = Progreso de { $name }
progress-rating = Fuerza
progress-no-rating = Termina sin ayuda una partida contra la máquina para medir tu fuerza.
progress-provisional = Aún es aproximada.
progress-puzzles = Fuerza en retos
progress-solved =
    { $count ->
        [one] { $count } resuelto.
       *[other] { $count } resueltos.
    }
progress-no-puzzles = Prueba un reto para medir tu fuerza.
progress-accuracy = Precisión
progress-no-accuracy = Termina una partida sin ayuda para ver con qué precisión juegas.
progress-mean =
    { $games ->
        [one] En tu última partida
       *[other] Media de tus últimas { $games } partidas
    }
progress-reviewing =
    { $games ->
        [one] Repasando { $games } partida más…
       *[other] Repasando { $games } partidas más…
    }
progress-mistake = Error más común
progress-no-mistake = No se encontró ninguno en tus partidas.
progress-times =
    { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    }
progress-lesson = Abrir su lección
progress-by-start = Por quién empezó
progress-you-started = Tú
progress-they-started = Rival
progress-by-opening = Por apertura
progress-opening =
    { $who ->
        [you] { $moves } (abres tú)
       *[they] { $moves } (abre rival)
    }
progress-no-games = Aún no tienes partidas terminadas con rival y con sus jugadas.
progress-note = La fuerza se mide contra la máquina, no contra personas. Los demás datos son de tus últimas { $games } partidas de este tipo.
chart-line =
    { $count ->
        [one] Gráfico de { $count } valor, de { $first } a { $last }
       *[other] Gráfico de { $count } valores, de { $first } a { $last }
    }
mistake-title =
    { $idea ->
        [win-in-one] No ver que ganas en una
        [missed-block] No bloquear
        [under-threat] Jugar bajo una amenaza
        [leaves-digit] Regalar un número ganador
        [open-three] No ver un trío abierto
        [two-threats] No ver dos amenazas a la vez
        [stacked-threats] No ver amenazas apiladas
        [forcing-run] No ver una cadena de amenazas
        [spoilt-threat] Arruinar tu propia amenaza
        [odd-threat] No ver una amenaza impar
        [even-threat] No ver una amenaza par
        [unsafe-block] No ver una amenaza sin bloqueo seguro
        [centre] Ceder el centro
       *[zugzwang] No ver que se acaban las jugadas seguras
    }
graph-value = Jugada { $number } de { $count }
graph-label = Jugadas
review-progress = Repasando: { $done } de { $count } jugadas
review-accuracy = Precisión: { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = Precisión ({ $name }): { $percent }%
review-title = Jugada { $number } de { $count }
review-board = El tablero tras la jugada { $number }
review-not-judged = Esta jugada aún no se ha evaluado.
review-previous = Jugada anterior
caption-previous = Atrás
review-next = Jugada siguiente
review-show-me = Ver
review-retry = Corregir errores
caption-retry = Corregir
review-analyse = Analizar
slips-title = Repaso: meta de { $moves } jugadas
slips-board = Las cartas en ese momento
slips-passed-over = Se dejó pasar una pareja conocida en la jugada { $number } ({ $place }).
slips-known-card = Se destapó en vano una carta conocida en la jugada { $number } ({ $place }).
slips-headline = Error { $number } de { $count }
slips-none-headline = Ningún error evitable
slips-none = Cada fallo fue por mala suerte.
slips-previous = Error anterior
slips-next = Error siguiente
slips-replay = Repetir desde aquí
caption-replay = Repetir

## At the table

opponents-title = Elige un rival
opponents-stars-rule = Gana sin ayuda y tendrás estrellas: con 1, 3 y 5 victorias.
opponent-next = Próximo
opponent-next-label = Tu próximo rival.
opponent-rating = Fuerza { $rating }
opponent-label = { $name }, { $strength }, { $stars } de 3 estrellas. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Juega donde sea, aunque pueda ganar.
        [easy] Suele olvidar bloquearte.
        [medium] Te bloquea, pero cae en trampas.
        [hard] Piensa varias jugadas por adelantado.
       *[perfect] Nunca se equivoca.
    }
opponent-habit-cards =
    { $level ->
        [random] Destapa cualquier carta.
        [easy] Olvida casi todo.
        [medium] Olvida algunas cartas.
        [hard] Rara vez olvida una carta.
       *[perfect] Nunca olvida una carta.
    }
your-turn = Tu turno
you-win = ¡Ganaste!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
       *[other] { $wins } vict.
    }
seat-change = Cambiar quién juega
figure-score-of = Puntos de { $name }
figure-wins-of = Ganadas por { $name }
status-last-game-kept = Tu última partida está en el Historial.
status-send-link = Envía el enlace para que juegue tu amigo.
action-full-screen = Pantalla completa
caption-save-game = Guardar
log-place = { $row },{ $column }
log-card = Carta: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = La fila { $row } suma { $sum }
sum-of-column = La columna { $column } suma { $sum }
sum-of-falling-diagonal = La diagonal desde arriba a la izquierda suma { $sum }
sum-of-rising-diagonal = La diagonal desde arriba a la derecha suma { $sum }
option-line-sums = Ver suma de cada línea
option-vibrate = Vibrar
option-applies-next = Los cambios valen desde tu próxima partida.
result-title = Resultado
result-stars = { $stars } de 3 estrellas
result-new-star = ¡Nueva estrella!
result-next-star =
    { $wins ->
        [one] Gana una más y tendrás otra estrella.
       *[other] Gana { $wins } más y tendrás otra estrella.
    }
result-no-star = Tuviste ayuda: esta victoria no da estrella ni alarga la racha.
result-no-streak = Ganar con ayuda no alarga la racha.
result-good-game = ¡Bien jugado!
result-tip = ¡Buen intento! Así juega { $name }: { $habit }
moment-searching = Buscando el momento clave…
moment-decided = La jugada { $number } fue decisiva.
moment-missed = La jugada { $number } fue la clave.
moment-none = No hubo jugada decisiva.

## The command line

help-parlor = Cuatro en línea, Tres en raya, Tres en raya numérico y Memoria. Sin comando, abre la ventana
help-window-file = Una partida guardada o un perfil para abrir en la ventana
help-play = Jugar en la terminal
help-show = Mostrar una posición
help-analyze = Mostrar una posición con el valor de cada jugada válida
help-review = Evaluar cada jugada de una partida
help-solve = Resolver posiciones de Cuatro en línea de la entrada estándar, una por línea
help-match = Enfrentar niveles o bots entre sí
help-profiles = Mostrar las estadísticas de todos los perfiles, o del que haya en un archivo
help-history = Listar las partidas jugadas, empezando por la más reciente
help-completions = Mostrar un script de autocompletado para un intérprete de comandos
help-licenses = Mostrar las licencias de Parlor y de todo lo que lo compone
help-game-to-play = El juego al que jugar
help-load = Seguir con una partida guardada, un enlace o una posición
help-continue = Seguir con la última partida sin terminar, si la hay
help-opponent = Quién ocupa el segundo puesto [por defecto: human; en Memoria, nadie]
help-second = Dejar que empiece el rival
help-position = Un archivo, un enlace, una lista de jugadas, history:ID, history:last, o - para la entrada estándar
help-position-game = El juego; con un archivo, aclara qué juego contiene
help-moves = Jugadas que hacer primero
help-json = Mostrar un objeto JSON
help-weak = Mostrar solo -1, 0 o 1
help-solve-analyze = Mostrar la puntuación de cada columna, y -1000 si está llena
help-no-book = Buscar aunque el libro de aperturas tenga la puntuación
help-threads = Cuántos hilos buscan [por defecto: uno por núcleo, hasta 8]
help-table = La memoria máxima para la tabla, en megabytes [por defecto: 64]
help-first-level = El jugador que empieza: un nivel, o bot:COMANDO
help-second-level = El otro jugador
help-games = Cuántas partidas
help-saved-profile = Un perfil guardado
help-seed = Da siempre el mismo reparto y las mismas jugadas de la máquina
help-size = El tablero de Memoria: un número par de cartas, de 4 a 100 [por defecto: 4x5]
help-classic = Numérico con los números del 1 al 9
help-history-game = Solo este juego
help-history-profile = Solo las partidas del perfil con este nombre
help-unfinished = Listar en cambio las partidas sin terminar
help-limit = El máximo de partidas
neither-command-nor-file = { $word } no es ni un comando ni un archivo; prueba `parlor --help`
built-without-window = esta compilación no tiene ventana; prueba `parlor play connect-four`
flag-does-not-apply = { $flag } no se aplica a { $game }
flag-differs = { $flag } no puede cambiar la partida que se continúa, que es de { $variant }; quita --continue para empezar otra
opponent-in-solo = --opponent no se aplica a esta partida, que es para un solo jugador
seed-in-solo = --seed no puede cambiar las cartas ya repartidas
bad-size = un tamaño es FILASxCOLUMNAS, como 4x5, con entre 4 y 100 cartas
bad-seed = una semilla es un número entero, o los 16 dígitos hexadecimales que contiene una partida guardada
no-position = indica un archivo (FILE) o --game
standard-input = entrada estándar
profile-not-game = es un perfil, no una partida guardada
game-not-profile = es una partida guardada, no un perfil
nothing-to-continue = no hay ninguna partida sin terminar que continuar
no-values = { $game } tiene cartas ocultas, así que sus jugadas no tienen valores exactos
no-such-profile = no hay ningún perfil llamado { $name }
no-such-record = esa partida no está en el historial; `parlor history` las muestra todas
bad-record-id = después de history: va last, o los 16 dígitos hexadecimales de una partida
not-saved-at-exit = No se pudieron guardar los últimos cambios.
counters = Jugadas: { $moves } Puntos: { $score }
pairs-line = Parejas: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Números que quedan: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Una jugada es { $notation }. Escribe help para ver los comandos.
play-help =
    Una jugada es { $notation }. Los demás comandos:
    { "  " }move FILA COL [NÚM]    elegir una casilla, contando desde 0
    { "  " }undo, redo             deshacer una jugada, o rehacerla
    { "  " }hint                   ver la mejor jugada, y por qué lo es
    { "  " }values                 ver el valor exacto de cada jugada
    { "  " }new                    empezar otra partida
    { "  " }save ARCHIVO           guardar la partida, o el tablero si termina en .csv
    { "  " }load ARCHIVO           seguir con una partida guardada
    { "  " }share                  mostrar un enlace que contiene la partida
    { "  " }review                 evaluar cada jugada hecha hasta ahora
    { "  " }help, quit             ayuda, salir
play-game-over = La partida terminó. Escribe new, undo o quit.
play-nothing-to-undo = No hay ninguna jugada que deshacer.
play-nothing-to-redo = No hay ninguna jugada que rehacer.
play-needs-file = { $command } necesita un nombre de archivo.
play-overwrite = { $file } ya existe. ¿Reemplazarlo? (yes/no)
play-not-saved = No se guardó.
play-saved = Se guardó { $file }.
play-saved-classic = Se guardó { $file }. El CSV se carga como el juego del 0 al 9.
play-cannot-save = No se puede guardar { $problem }.
play-cannot-load = No se puede cargar { $problem }
play-loaded = Se cargó { $game } desde { $file }.
play-new-game = Nueva partida.
play-bad-cell = { $text } no es una casilla: move lleva FILA COL [NÚM], contando desde 0.
play-bad-line = { $text } no es una jugada ni un comando. Una jugada es { $notation }; escribe help para saber más.
play-hint = Pista: { $advice }
play-no-values = { $game } tiene cartas ocultas, así que sus jugadas no tienen valores exactos.
play-send-link = Ahora envía este enlace a tu amigo: { $link }
play-saved-again = Ya está todo guardado.
card-shown = { $cell } es { $symbol }.
card-hidden = { $cell } se tapa.
card-removed = { $cell } se retira.
accuracy-line = Precisión de { $name }: { $accuracy }%
slip-line = Jugada { $number } ({ $cell }): { $mistake }.
slips-summary =
    { $mistakes ->
        [one] { $mistakes } error evitable. La meta es de { $par } jugadas.
       *[other] { $mistakes } errores evitables. La meta es de { $par } jugadas.
    }
match-score =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }: { $first } (primero) ganó { $first_wins }, { $second } (segundo) ganó { $second_wins }, { $draws } en empate
no-profiles = Aún no hay perfiles. Al jugar una partida se crea uno.
streak-line = Racha ganadora: { $streak }; la mejor: { $best }
counts-alone = { $game } a solas, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = Memoria con { $cards } cartas: máximo de { $score } puntos, mínimo de { $moves } jugadas
no-finished-games = No hay partidas terminadas de ese tipo.
no-unfinished-games = No hay partidas sin terminar de ese tipo.
listed-players = { $first } vs. { $second }
listed-computer = { $name } ({ $animal }, nivel { $level })
listed-won = ganó { $name }
listed-tie = empate
listed-unfinished =
    { $moves ->
        [one] sin terminar tras { $moves } jugada
       *[other] sin terminar tras { $moves } jugadas
    }
listed-assisted = { $result }, con ayuda
listed-practice = { $result }, no cuenta
progress-values = Resolviendo cada jugada
progress-games = Partidas: { $done } de { $all }; { $first_wins } a { $second_wins }, { $draws } en empate
progress-review = Jugadas evaluadas: { $done } de { $all }
help-variant = El tablero o las reglas: de 4x4 a 9x9 para connect-four, ultimate para tic-tac-toe
help-solve-variant = El tablero, de 4x4 a 9x9
help-history-variant = Solo esta variante
help-deck = Repartir Memoria desde un archivo de parejas, o desde uno de estos mazos: { $built_in }
help-header = Si la primera fila del mazo es un encabezado [por defecto: se deduce]
level-stands-in = { $board } tiene cinco niveles, así que juega { $nearest } en lugar de { $level }
variants-of =
    { $game ->
        [connect-four] COLUMNASxFILAS de 4x4 a 9x9, como 7x6
        [tic-tac-toe] 3x3 y ultimate
        [numerical] 0-9 y 1-9
       *[memory] FILASxCOLUMNAS con un número par de cartas de 4 a 100, como 4x5 o 4x5-duel
    }
variant-unknown = { $game } no tiene la variante { $name }; tiene { $variants }
game-has-variants = { $game } tiene { $variants }.
variant-of-no-game = ningún juego tiene la variante { $name }. { $variants }
holds-another-variant = contiene la variante { $found }, no { $wanted }
small-boards = Tableros pequeños
play-where-marked = Juega en cualquier *.
estimates-note = Un porcentaje estima el resultado que puede esperar quien juega; no es un valor exacto.
estimated-verdicts-note = Una jugada con ~ se evalúa con estimaciones, no con valores exactos.

## Other boards

option-board = Tablero
option-columns = { $columns } columnas
option-rows = { $rows } filas
fewer-columns = Menos columnas
more-columns = Más columnas
fewer-rows = Menos filas
more-rows = Más filas
small-board =
    { $place ->
        [1] tablero de arriba a la izquierda
        [2] tablero central de arriba
        [3] tablero de arriba a la derecha
        [4] tablero del medio a la izquierda
        [5] tablero del centro
        [6] tablero del medio a la derecha
        [7] tablero de abajo a la izquierda
        [8] tablero central de abajo
       *[9] tablero de abajo a la derecha
    }
small-board-won = { $board }, ganado por { $side }
small-board-drawn = { $board }, empatado
small-board-barred = { $board }, no disponible ahora
sends-to = manda a { $side } al { $board }
sends-anywhere = deja a { $side } jugar donde quiera
prompt-small-board = Juega en el { $board }.
prompt-any-small-board = Elige un tablero abierto.
prompt-confirm = Toca otra vez. Esto { $effect }.
ultimate-send-title = Tu casilla elige su tablero
ultimate-send-lesson = X marcó una casilla de arriba a la derecha, así que O debe jugar en el tablero de arriba a la derecha. El tablero que te toca se ilumina.
ultimate-small-title = Gana un tablero
ultimate-small-lesson = Tres en línea ganan un tablero pequeño, y ahí ya nadie juega. Si se llena sin línea, no es de nadie.
ultimate-free-title = ¿Cerrado? Eliges tú
ultimate-free-lesson = Si te mandan a un tablero ganado o lleno, puedes jugar en cualquier tablero abierto.
ultimate-line-title = Tres tableros en línea ganan
ultimate-line-lesson = La línea puede ser horizontal, vertical o diagonal. Si todos los tableros se cierran sin línea, hay empate.
ultimate-touch = En una pantalla táctil, un toque muestra adónde mandarías a tu rival, y otro toque hace la jugada.
read-no-such-board = no hay ningún tablero llamado { $name }; Cuatro en línea tiene de 4 a 9 columnas y filas, como en 8x7
read-two-variants = nombra una segunda variante, { $name }
read-no-usual-shape = la cuadrícula no tiene la forma de ningún tablero habitual
read-name-the-board = { $cause }; si es { $board }, añade la línea «{ $line }»
read-as-other-board = Por su forma, se leyó como { $board }.
read-bad-last-move = la última jugada no pudo ser { $name }
read-next-board-unknown = Una cuadrícula no dice qué tablero pequeño sigue, así que vale cualquiera abierto. Para indicarlo, añade una línea como «{ $line }».

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] Tema original
        [club-room] Tema uno
        [neon-arcade] Tema dos
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Juguetes
        [club-room] Club social
        [neon-arcade] Luces de neón
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = Deshacer jugada
action-redo = Rehacer
action-hint = Pista
action-show-values = Ver valores
action-review = Repaso
analysis-board = Análisis
action-try-level = Retar a { $level }
action-learn = Aprender
action-share = Enviar
how-to-play = Cómo se juega
action-new-game = Nueva partida
move-log = Lista de jugadas
save-game = Guardar
load-game = Cargar
action-profiles = Perfiles
action-settings = Ajustes
main-menu = Menú inicial
action-exit = Salir
caption-reverse = Deshacer
caption-new-game = Nueva
caption-move-log = Lista
caption-load-game = Cargar
data-not-read = Hay datos sin leer
error-sentence = { $error }.
export-profile-as-csv = un perfil no tiene formato CSV; termina el nombre en .json
export-done-title = Guardado
export-done = Se guardó el archivo.
export-failed-title = No se guardó
export-subject = El archivo
share-deal-advice = Envíaselo a un amigo para que juegue el mismo reparto.
share-game-advice = Envíaselo a un amigo: hará su jugada y te devolverá la partida. Pega aquí un enlace para abrirlo.
link-copied = Enlace copiado.
share-not-copied = No se pudo copiar el enlace. Aquí lo tienes:
share-not-copied-title = Enlace a la partida
the-clipboard = El portapapeles
open-link-failed-title = No se abrió el enlace
open-file-failed-title = No se abrió el archivo
open-profile-done =
    { $results ->
        [one] { $name }: se añadió { $results } resultado nuevo.
       *[other] { $name }: se añadieron { $results } resultados nuevos.
    }
open-profile-done-title = Perfil cargado
export-done-as = Se guardó como { $path }
open-game-done-title = Partida cargada
open-game-done = Partida cargada.
button-close = Cerrar
row-label = { $name }: { $detail }
who-is-playing = ¿Quién juega?
option-placement = Poner la ficha
option-drop = Soltar
option-exact-cell = Por casilla
option-digits = Números
option-with-zero = 0 a 9
option-classic = Clásico 1 a 9
option-matched = Parejas hechas
option-remove = Quitar
option-stay-visible = Dejar visibles
option-cards = Número de cartas
fewer-cards = Menos cartas
more-cards = Más cartas
option-card-count = { $cards } cartas
figure-moves = Jugadas
figure-score = Puntos
figure-high-score = Récord
figure-you = Tú
figure-draws = Empates
figure-label = { $name }: { $value }
offer-harder = ¡Muy bien! ¿Pruebas con { $level }?
offer-easier = Mala racha. ¿Pruebas con { $level }?
profile-row-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
move-log-empty = Aquí saldrán las jugadas.
button-ok = Aceptar
button-cancel = Cancelar
button-open-another = Elegir otro
button-save-elsewhere = Probar otro
button-overwrite = Reemplazar
button-delete = Borrar
chooser-parent = Carpeta superior
chooser-files = Archivos
chooser-name = Nombre
overwrite-title = ¿Reemplazar archivo?
overwrite-warning = { $name } ya existe.
chooser-save-title = Guardar como
open-a-file = Abrir archivo
button-save = Guardar
button-open = Abrir
continue-game = Continuar { $game }
save-csv-classic-detail = Se carga como juego 0 a 9
save-csv-detail = Para otros programas
save-json = Partida (JSON)
save-json-detail = Jugadores y cada jugada
save-csv = Solo tablero (CSV)
got-it = Entendido
lesson-picture = Imagen: { $title }
common-keys = Tab y las flechas mueven, Enter elige y Esc vuelve atrás. Ctrl+Z deshace una jugada y Ctrl+Y la rehace.
menu-game-play = Partida
menu-themes = Temas
menu-options = Opciones
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = Volver al menú inicial
status-thinking = Pensando…
status-game-over = Se terminó.
status-series-won = ¡Ganaste! Ya viene otra partida.
status-series-lost = Esta vez perdiste. Ya viene otra partida.
status-series-drawn = Empate. Ya viene otra partida.
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }
seat-side = Con { $side }
load-profile = Cargar perfil
new-profile = Nuevo perfil
profiles-none-yet = Un perfil guarda tus victorias y récords con tu nombre. Crea uno, o juega sin más.
exit-title = Hasta pronto
exit-unsaved = { $trouble } Para conservar una partida o un perfil, guárdalos en un archivo en otro lugar.
exit-saved = Tus partidas y resultados estarán aquí cuando vuelvas.
exit-save-offer = Guardar un perfil en archivo:
exit-save-profile = Guardar perfil { $name }
button-create = Crear
rename-profile = Renombrar perfil
button-rename = Renombrar
naming-field = Nombre
naming-refused = Elige otro: { $cause }.
save-profile = Guardar perfil
statistics-title = Estadísticas
delete-profile-title = ¿Borrar este perfil?
figure-played = Partidas
figure-wins = Ganadas
figure-losses = Perdidas
figure-ties = Empates
figure-streak = Racha ganadora
figure-best-streak = Mejor racha
statistics-none-yet = Termina una partida y saldrá aquí.
statistics-latest = Últimas partidas
statistics-records = Récords: Memoria
statistics-record = { $cards } cartas: máximo { $score } puntos, mínimo { $moves } jugadas
chart-win = victoria
chart-loss = derrota
chart-tie = empate
chart-label = Últimas partidas, desde la más antigua: { $results }
statistics-counts = Jugó { $played }: ganó { $wins }, perdió { $losses }, empató { $ties }
statistics-counts-brief = { $wins } G  { $losses } P  { $ties } E
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = El tablero final
result-no-mistakes = Ningún error evitable.
result-mistakes =
    { $mistakes ->
        [one] { $mistakes } error evitable.
       *[other] { $mistakes } errores evitables.
    }
result-par = Meta: { $moves } jugadas, las de una memoria perfecta.
result-line =
    { $moves ->
        [one] { $game } en { $moves } jugada.
       *[other] { $game } en { $moves } jugadas.
    }
result-full-board = El tablero se llenó sin línea.
result-pairs = Parejas: { $most } a { $fewest }.
result-assisted = Con ayuda, no cuenta como récord.
result-high-score = ¡Es el récord!
result-all-pairs = Todas las parejas encontradas.
result-play-again = Otra partida
caption-main-menu = Menú
credits-title = Créditos
button-done = Listo
option-theme = Tema
option-reduce-motion = Menos animación
option-mute = Silencio
credits-program = Parlor { $version } es software libre con licencia MIT. No tiene anuncios, cuentas ni rastreo.
credits-pictures = Los dibujos de las cartas son Twemoji, de Twitter, Inc. y otros colaboradores, con licencia CC BY 4.0.
credits-typefaces = Las tipografías son Inter, Libertinus Serif y JetBrains Mono, con licencia SIL Open Font License.
credits-licences = Esta copia incluye todas las licencias completas: mira licenses.txt o ejecuta parlor licenses.
button-start = Empezar
option-players = Jugadores
option-one-player = Uno
option-two-players = Dos
option-series = Jugar una serie
button-undo-series-reset = Recuperar el marcador
button-reset-series = Poner la serie a cero
seat-starts = { $side } (empieza)
seat-person = Persona
seat-level = Nivel de { $side }
seat-profile-label = Perfil del puesto { $seat }: { $name }
seat-profile = Perfil: { $name }
program-name = Parlor
welcome-greeting = ¡Hola! ¿A qué jugamos?
welcome-play = Jugar a { $game }
welcome-set-up = Preparar { $game }
caption-continue = Continuar
seating-solo = Un jugador
seating-against = vs. { $level }
seating-people = Dos personas
seating-computers = Máquinas

## The lessons of Connect Four

lesson-5a8d9e5a = Cuatro en horizontal
lesson-43ed015e = Primeras líneas
lesson-144eff34 = Cuatro en línea ganan. Tienes tres fichas juntas. ¡Suelta la cuarta!
lesson-26a8f79a = Mira la fila de abajo. Tu trío tiene un extremo libre.
lesson-da529f3d = Cuatro en horizontal. ¡Así se gana!
lesson-a3a25890 = La línea puede estar en cualquier fila. Busca tus cuatro.
lesson-0adf8a8e = Una ficha rival cierra ese extremo de tu trío. Prueba el otro.
lesson-340fbbcc = Tu trío está en la segunda fila desde abajo. ¿Qué extremo está libre?
lesson-0f623989 = Tu ficha cayó sobre la de tu rival, y ya son cuatro.
lesson-07661932 = Las fichas caen hasta donde pueden. ¿A qué extremo de tu trío llegas?
lesson-7afc309a = Esa columna estaba vacía, y tu ficha cayó hasta abajo.
lesson-31b64255 = Para quedarse en la segunda fila, tu ficha necesita otra debajo.
lesson-24f743c9 = La ficha rival sostuvo la tuya en el lugar justo.

lesson-dbb4944a = Cuatro en vertical
lesson-4a66be48 = Una torre de cuatro también gana. Termina la tuya.
lesson-af48c3f4 = Suelta una ficha encima de tus tres.
lesson-9f1361cf = ¡Cuatro hacia arriba!
lesson-071b4df7 = Tu torre no tiene por qué empezar desde abajo.
lesson-916a5f9d = Busca la columna que tiene arriba tres fichas tuyas.
lesson-e98cb131 = Cuatro tuyas seguidas, con una de tu rival debajo. También vale.
lesson-250909a5 = Tienes dos torres de tres. Solo una puede ganar todavía.
lesson-c738cb09 = Hay una ficha rival sobre esas tres, y corta la línea.
lesson-1901af35 = Busca cuál de tus torres no tiene nada encima.
lesson-493d4afd = Las cuatro deben tocarse, sin ninguna ficha rival en medio.

lesson-9530adb9 = Cuatro en diagonal
lesson-dcdcd0e2 = Una línea puede subir como una escalera. Se llama diagonal. Pon el escalón de arriba.
lesson-3d7f5a5a = Empieza en tu ficha de la columna 2 y sube hacia la derecha.
lesson-2f68dcd0 = Cuatro escalones forman una diagonal ganadora.
lesson-4a0d59fa = La escalera también puede subir hacia el otro lado. Busca tus cuatro.
lesson-3034a757 = Empieza en tu ficha de la columna 6 y sube hacia la izquierda.
lesson-e81d09a4 = Es fácil no ver las diagonales, así que mira hacia los dos lados.
lesson-e1a53711 = No llegas a lo alto de tu escalera. ¿Aun así puedes ganar?
lesson-f1ae6d5d = Tu ficha cayó muy por debajo del escalón de arriba. Prueba el otro extremo.
lesson-688a68ab = Baja por tu diagonal hasta la fila de abajo.
lesson-2b82fbc8 = Una línea se puede terminar por cualquier extremo.

lesson-918b6653 = Llena el hueco
lesson-e4085046 = La última ficha puede ir en medio de la línea. Busca el hueco.
lesson-318b377e = Así solo tienes tres seguidas. Une tus dos fichas con la que está sola.
lesson-a619b918 = Busca el hueco entre tus fichas, en la fila de abajo.
lesson-1bb52145 = Dos fichas, otra más y el hueco de en medio suman cuatro.
lesson-ece0ac40 = Este hueco está más arriba. Llénalo y gana.
lesson-2d38073d = Mira la segunda fila desde abajo.
lesson-d82db30b = No hace falta que tus fichas se toquen hasta que caiga la última.
lesson-6242dad0 = A tu escalera le falta un escalón. ¿Cuál?
lesson-6d87304e = Cuesta ver los huecos en las diagonales. Búscalos en cada turno.

lesson-1ab492c4 = Bloquea su línea
lesson-9840ee1c = A tu rival le falta una sola ficha para ganar. Eso se llama amenaza. ¡Bloquéala!
lesson-2be3f05d = Tu rival tiene tres en la fila de abajo. Ocupa el extremo libre.
lesson-3fb5c7ba = ¡Bloqueada! Antes de cada jugada, piensa: ¿dónde podría ganar mi rival?
lesson-cb5c8754 = Te gustaría alargar tu línea. Pero mira primero la de tu rival.
lesson-d894fa66 = Así tienes tres, pero tu rival hace cuatro antes.
lesson-e5ce2991 = Tu rival tiene una torre de tres. Ponle una tapa.
lesson-c11957b1 = Basta una ficha encima para frenar una torre.
lesson-a430ba2f = Esta amenaza está escondida. Encuéntrala y bloquéala.
lesson-af56175e = Tu rival tiene una diagonal que empieza abajo, en la columna 6, y tiene un hueco.
lesson-5b13a869 = Llenaste el hueco antes que tu rival.

lesson-09aef1fa = Gana antes de bloquear
lesson-c8446dd2 = Tienes tres en línea, y tu rival también. ¡Pero te toca a ti!
lesson-278e86c9 = No hace falta bloquear. Tú puedes hacer cuatro antes.
lesson-113355a6 = Termina tu propia torre.
lesson-b9f3efe4 = Gana quien hace cuatro primero, así que su trío no importa.
lesson-b6b1056e = La torre de tu rival asusta. ¿Tienes que bloquearla?
lesson-1828fc37 = Así bloqueas, pero podías ganar ya mismo.
lesson-0755059f = Mira tus fichas de la fila de abajo.
lesson-0a1bbaad = Mira primero si ganas tú. Después, si gana tu rival.
lesson-f288f454 = Tu rival está a punto de ganar. Mira bien antes de bloquear.
lesson-a59763a3 = Así frenas una línea, pero tú podías ganar.
lesson-f0ea00bf = Tienes una diagonal que empieza abajo, en la columna 2, y tiene un hueco.
lesson-aa45f271 = Gana si puedes. Bloquea solo si no puedes ganar.

lesson-3362c6cf = No le ayudes a subir
lesson-60956946 = Táctica
lesson-b047174a = Tu rival necesita la casilla marcada, pero aún no llega. Juega de modo que siga sin llegar.
lesson-7665bd6d = Tu ficha le sirve de escalón. Tu rival juega encima y gana.
lesson-c922022a = No juegues en la columna de la marca.
lesson-70eb7daf = Bien. No juegues justo debajo de una casilla donde ganaría tu rival.
lesson-bc0e992f = Tu rival tiene tres en la segunda fila desde abajo. Dos columnas son trampas. Elige una segura.
lesson-3cddb2a7 = Eso no bloquea. Tu ficha cae hasta abajo, y tu rival gana encima de ella.
lesson-f235ab28 = Aléjate de los dos extremos de su trío.
lesson-773ac05b = Tu rival no llega a ningún extremo hasta que alguien juegue debajo.
lesson-66bc2a4c = Hay una jugada que pierde enseguida. Descúbrela y juega en otro lugar.
lesson-da1d621a = Tu rival juega sobre tu ficha y llena el hueco de su diagonal.
lesson-28e58d39 = Sube por su diagonal desde la columna 5 hasta la 2. No juegues en la columna del hueco.
lesson-03ec524f = La trampa era la columna 3. Mira siempre la casilla que queda encima de la tuya.

lesson-334e64f4 = El trío abierto
lesson-1d9ae635 = Haz tres en línea con los dos extremos libres. Luego gana.
lesson-111a475c = Así queda un hueco, y basta un bloqueo para frenarte.
lesson-1ee1c572 = Pon una ficha justo al lado de tus dos de la fila de abajo.
lesson-8c7dbd19 = Eso es un trío abierto. Tu rival solo puede bloquear un extremo.
lesson-e901384f = Tus dos fichas están separadas. ¿Aun así puedes hacer un trío abierto?
lesson-6adf8308 = Ahora necesitas la columna 4, y basta un bloqueo ahí para frenarte.
lesson-9585458c = Une tus dos fichas.
lesson-d6364363 = Al llenar el hueco hiciste tres, con los dos extremos libres.
lesson-be576dcb = Ahora haz uno en la segunda fila. Tienes que poder llegar a los dos extremos.
lesson-44ac9ea7 = La columna 7 está vacía, así que no llegas a ese extremo. Un bloqueo frena la línea.
lesson-074cf0ff = Cada extremo de tu trío necesita una ficha debajo.
lesson-b8efff37 = Los dos extremos tenían una ficha debajo, así que un bloqueo no bastó.

lesson-b77475aa = Evita el trío abierto
lesson-8b9b936b = Tu rival tiene dos en la fila de abajo, con espacio a los dos lados. Frena esa línea ya.
lesson-348a2184 = Demasiado lejos. Tu rival hace un trío abierto por el otro lado.
lesson-53338ff6 = Pon tu ficha justo al lado de las dos suyas.
lesson-dd183353 = Con un extremo cerrado, bastará un bloqueo para frenar esa línea.
lesson-6038a4f1 = Hay un hueco entre las dos fichas de tu rival. El peligro es el mismo.
lesson-d04f3698 = Demasiado lejos. Tu rival llena el hueco, y los dos extremos quedan libres.
lesson-61b44182 = Juega en el hueco, o justo al lado de una de sus fichas de la fila de abajo.
lesson-2c341665 = Evita el trío abierto cuando aún son dos fichas.
lesson-7ab30798 = En la fila de abajo no hay peligro. ¿Y en la siguiente?
lesson-474107e0 = Mira sus dos fichas de la segunda fila desde abajo. Juega justo al lado.
lesson-16a7eb8c = Tu rival quería la columna 4, para hacer un trío abierto en la segunda fila.

lesson-8ed4a55a = Dos amenazas a la vez
lesson-e41e1f89 = Una ficha puede crear dos amenazas. Eso se llama ataque doble. Encuéntralo y gana.
lesson-3ed9eaa2 = Busca la casilla que te da tres en vertical y tres en horizontal.
lesson-ba005ee3 = Una amenaza vertical y otra horizontal. Tu rival solo pudo bloquear una.
lesson-ba21f806 = Haz un ataque doble con una fila y una diagonal.
lesson-c375b34f = Así también puedes ganar, pero tardas más. Mira la fila de abajo.
lesson-0f47b8cb = Haz tres en la fila de abajo. Esa misma ficha empieza una diagonal.
lesson-74d9f2ef = Amenazabas con ganar en la columna 1 y en la columna 4.
lesson-bb3b89df = Esta vez, busca la casilla donde se cruzan dos diagonales tuyas.
lesson-2b31707b = Mira tus dos fichas de la columna 4. Cada una está en una diagonal que pasa por la misma casilla.
lesson-9b1af262 = Dos diagonales, dos amenazas y un solo bloqueo.
lesson-22d3048f = Ahora tu rival prepara un ataque doble. Impídelo.
lesson-f12213e3 = Tu rival quiere la columna 5, para una torre y una diagonal. Ocupa una casilla que necesite.
lesson-d159fe10 = Su ataque doble necesitaba una torre y una diagonal. Lo rompiste a tiempo.

lesson-53f777c7 = Amenazas apiladas
lesson-8508cd03 = Crea dos amenazas, una justo encima de la otra. Luego gana.
lesson-5af1de35 = Haz tres en la segunda fila desde abajo. Esa misma ficha se une a tu diagonal.
lesson-af388836 = Su bloqueo fue el escalón que necesitabas para llegar a la casilla de encima.
lesson-1e3d0943 = Obliga a tu rival a bloquear en la columna 5, y gana encima de su ficha.
lesson-84a54c45 = Deja vacía la columna 5 por ahora. Te conviene que tu rival juegue ahí primero.
lesson-170d82b7 = Crea en la fila de abajo una amenaza que deje un hueco.
lesson-4692afa2 = Tu rival tuvo que llenar el hueco, y así pudiste terminar tu diagonal.
lesson-379f7744 = Tu diagonal necesita una casilla alta de la columna 5. Haz que tu rival te ayude a subir.
lesson-6bd383dc = Así también puedes ganar, pero tardas más. Usa tu torre.
lesson-3353d625 = Haz crecer tu torre de la columna 5, para que tu rival tenga que bloquearla.
lesson-9eecb4bf = La tapa de tu torre fue un escalón hacia tu diagonal.
lesson-8e3af552 = A tu rival le falta una jugada para apilar dos amenazas en la columna 2. Impídelo.
lesson-eb7cfe32 = Una ficha en la columna 1 le serviría para su fila de abajo y su diagonal. Llega tú primero.
lesson-a527bbd8 = Su plan necesitaba las casillas de abajo de las columnas 1 y 2. Ahora una es tuya.

lesson-eec88e11 = El siete
lesson-dafb4a28 = Dibuja un 7 con tus fichas: tres arriba en horizontal y una diagonal que baje hacia la izquierda.
lesson-641213d6 = El techo de tu 7 está en la tercera fila desde abajo. Le falta una ficha.
lesson-0222c9a2 = Las dos líneas de un 7 apuntan a la misma columna. Así se crean amenazas apiladas.
lesson-4d8aab18 = Un 7 en espejo también sirve. Hazlo, y luego juega en la columna a la que apunta.
lesson-e8c22a48 = Haz tres en horizontal en la tercera fila desde abajo. Luego juega en la columna 2.
lesson-a39ecb1a = Tu rival pudo bloquear la fila, pero la diagonal esperaba justo encima.
lesson-0e917ddc = Haz un 7. Luego llena la columna de al lado hasta ganar.
lesson-27d70b19 = Así también puedes ganar, pero un 7 es más rápido.
lesson-0a0558aa = Termina el techo de tu 7 en la columna 5. Luego sigue jugando en la columna 6.
lesson-69c317fb = Hasta una columna vacía se llena. Tus amenazas apiladas solo tuvieron que esperar.
lesson-da93866b = Tu rival casi tiene un 7. Ocupa la casilla que necesita.
lesson-65f1d7bb = Así le ayudas a subir. Tu rival termina el 7 y gana aún antes.
lesson-e7e08bbd = El techo de su 7 está en la tercera fila desde abajo. ¿Qué casilla le falta?
lesson-8ca7ea79 = Esa casilla estaba en su fila y también en su diagonal.

lesson-aa82a336 = Obliga a bloquear
lesson-b8dcec43 = Una amenaza obliga a tu rival a bloquear, y vuelves a elegir tú. Crea una amenaza y luego un ataque doble.
lesson-698b19d8 = Así también puedes ganar, pero tardas más. Empieza por el centro.
lesson-922dde12 = Haz tres en la segunda fila desde abajo. Tras el bloqueo, construye sobre esa ficha tuya.
lesson-588ddcfa = De tanto bloquear, tu rival no pudo evitar tu ataque doble.
lesson-743c4a3f = Crea una amenaza para prepararte. Luego apila dos amenazas en la columna 1.
lesson-0cb307eb = Empieza con una torre de tres. La ficha de arriba también está en una diagonal.
lesson-51219d26 = Tu rival bloqueó tu torre, pero la última ficha de la torre ayudó a tu diagonal.
lesson-90cfc730 = Crea una amenaza con cada jugada, y no dejes descansar a tu rival.
lesson-5cfb9395 = Empieza con tres en la segunda fila desde abajo. Luego mira la columna 6.
lesson-9d66693b = Dos bloqueos obligados y un ataque doble. Tu rival nunca pudo elegir.
lesson-e7dba6f1 = Tu rival planea una torre en la columna 5, y luego amenazas apiladas en la 7. Actúa ya.
lesson-24e4ba20 = Ocupa una casilla que le haga falta para su plan. Mira a la derecha del centro.
lesson-7e7cf209 = Una cadena de amenazas se frena antes de que empiece.

lesson-b5f2b48d = Cuida tu amenaza
lesson-940e9e1d = Ganarías en la casilla marcada. Haz una jugada que mantenga viva esa amenaza.
lesson-e87fb10d = Ahora tu rival puede jugar sobre tu ficha y bloquear. Perdiste tu amenaza.
lesson-b243d4ff = No toques la columna 2.
lesson-b94c7918 = Espera, y que sea tu rival quien juegue bajo tu amenaza.
lesson-ed3ecbc1 = Tu diagonal necesita la casilla marcada. No tengas prisa. Cuida tu amenaza.
lesson-fff03cd6 = Pusiste un escalón hacia tu casilla, pero le toca a tu rival, y puede ocuparla.
lesson-0ca9198e = No toques la columna 3.
lesson-c1cbb99e = Mientras tu amenaza espera, tu rival no puede jugar en la columna 3 sin perder.
lesson-d86ad795 = Esta vez no hay marca. Encuentra tu amenaza, y no la arruines.
lesson-f2548f0d = Tu diagonal necesitaba la casilla de encima. Ahora tu rival puede bloquearla.
lesson-46879c46 = Baja por tu diagonal desde la columna 3 hasta la 6.
lesson-be79b351 = Tu amenaza está en la columna 5. Déjale esa columna a tu rival.

lesson-bff5a9a0 = Defiende amenazando
lesson-f813d51e = Tu rival prepara un ataque doble. Busca una jugada que lo evite y además cree una amenaza.
lesson-c90ff50d = Así frenas su diagonal, pero tu rival aún gana con una cadena de amenazas.
lesson-75e03fa5 = Ocupa la casilla que está sobre sus dos fichas de la columna central.
lesson-00787551 = Evitaste su ataque doble, y ahora tu rival tiene que bloquear tu fila.
lesson-8c19be1e = Tu rival tiene listo más de un ataque doble. Un simple bloqueo no basta. ¡Haz que te bloquee a ti!
lesson-99751d4d = Así evitas un ataque doble, pero tu rival hace otro.
lesson-89c3e6d4 = Haz una torre de tres.
lesson-a0665843 = Eso arruina su fila. Tu rival debe bloquear tu torre, y luego puedes evitar el otro ataque doble.
lesson-4bb20760 = Tu rival tiene un ataque doble en la columna 3 y otro en la 5. ¿Cómo ganas tiempo para evitar los dos?
lesson-5fce1cd7 = Así evitas un ataque doble, pero tu rival hace el otro.
lesson-4e025726 = Busca una jugada a la que tu rival deba responder enseguida.
lesson-6a424ddc = Tu ficha arruina un ataque doble. Cuando tu rival bloquee tu torre, tendrás tiempo para el otro.

lesson-a3473f7f = Domina el centro
lesson-bf125944 = Estrategia
lesson-de0d191a = Por una columna pasan todas las líneas de cuatro horizontales y diagonales. Juega ahí.
lesson-d8dfd056 = Una ficha en el borde está en muy pocas líneas.
lesson-cf5e4d22 = Juega en la columna central.
lesson-11044105 = Cada ficha en el centro ayuda a tus líneas y estorba a las de tu rival.
lesson-3530a607 = Tu rival tiene la casilla de abajo del centro. La de encima está en más líneas todavía.
lesson-53249a2d = Casi, pero así solo empatas. El centro vale más.
lesson-0cf937e8 = Juega encima de su ficha de la columna central.
lesson-c508ca38 = La casilla de abajo del centro está en 7 líneas de cuatro. La tuya está en 10.
lesson-89ac3be6 = Nadie tiene amenazas todavía. Ocupa la casilla libre que esté en más líneas.
lesson-99645326 = Sube por la columna central.
lesson-4b9bd0d6 = Esa casilla está en 13 líneas de cuatro. Ninguna está en más.

lesson-f43d0c07 = Sin jugadas seguras
lesson-c5b13663 = Nadie puede saltarse un turno. Ocupa la última casilla segura, y mira qué le queda a tu rival.
lesson-c28c5e9e = Así tu rival puede bloquear tu casilla marcada. Mejor haz que tenga que jugar debajo.
lesson-009ac8ad = Juega lejos de tu amenaza.
lesson-cab5290c = Tu rival tenía que jugar, y su única jugada perdía. Eso se llama zugzwang.
lesson-dc909c9a = Gasta las casillas seguras, hasta que tu rival tenga que jugar bajo tu amenaza.
lesson-1d869f1e = Ahora tu rival puede bloquear tu casilla marcada. Déjale esa columna.
lesson-c4c32564 = No toques la columna 1.
lesson-cba069de = Había tres casillas seguras: tú, tu rival, tú. Y ya no le quedó ninguna.
lesson-2a6fd63a = Hay una amenaza de cada bando. Cuenta las casillas libres. ¿Quién se queda antes sin jugadas seguras?
lesson-fa45a972 = Así pierdes tu amenaza. Cuenta otra vez la columna 7: tú, tu rival, tú.
lesson-26a5b1d0 = La columna 7 tiene tres casillas libres, y la última te toca a ti.
lesson-e6e5d147 = Ocupaste la casilla de arriba que necesitaba tu rival, y se quedó sin jugadas.

lesson-31059567 = Amenazas impares
lesson-c4e51f70 = Desde abajo, las filas 1, 3 y 5 son impares. Empezaste tú, y tu amenaza es impar. Espera su momento.
lesson-4897aa69 = Ahora tu rival puede bloquearla. Llena primero la otra columna.
lesson-29907437 = Llena la columna 1, y déjale la 7 a tu rival.
lesson-01640168 = Cuando las demás columnas están llenas, al primer jugador le tocan las filas impares de la última.
lesson-72fd697b = Empezaste tú, así que te conviene una amenaza en fila impar. Crea una en la tercera desde abajo.
lesson-5475ee26 = Esa amenaza está en la segunda fila, que es par. Necesitas una impar.
lesson-e06cdf90 = Tienes dos fichas juntas en la tercera fila desde abajo. Añade otra, dejando un hueco.
lesson-571245bf = Tu amenaza impar de la columna 2 puede esperar hasta que tu rival se quede sin jugadas.
lesson-ff08daa9 = Empezaste tú. Tres jugadas crean una amenaza, pero solo una amenaza es impar. Encuéntrala.
lesson-314798c7 = Esa amenaza está en la cuarta fila, que es par. Busca una impar.
lesson-fed7ee6b = Esa amenaza está en la segunda fila, que es par. Busca una impar.
lesson-27d370b8 = Busca una diagonal que necesite la tercera fila de la columna 3.
lesson-c6ff7662 = Una amenaza impar, en la columna 3. Si juegas con cuidado, ganará al final.
lesson-f9074abb = Esta vez empezó tu rival. Evita que cree una amenaza impar.
lesson-41e813e8 = Mira su diagonal desde la esquina de abajo a la izquierda. Ocupa una casilla de esa diagonal.
lesson-0f2474cf = Esa diagonal le habría dado a tu rival una amenaza en la tercera fila.

lesson-cef2e0b8 = Amenazas pares
lesson-c1af1cd3 = Desde abajo, las filas 2, 4 y 6 son pares. Empezó tu rival, y tu amenaza es par. Espera su momento.
lesson-94103191 = Cuando las demás columnas están llenas, al segundo jugador le tocan las filas pares de la última.
lesson-b3e6aec4 = Empezó tu rival, así que te conviene una amenaza en fila par. Crea una.
lesson-f121397d = Esa amenaza está en la tercera fila, que es impar. Necesitas una par.
lesson-6ec7a11d = Haz tres en horizontal en la segunda fila desde abajo.
lesson-7cbc5967 = Con tu amenaza par en la columna 7, tu rival no puede empezar esa columna.
lesson-a629dd75 = Empezó tu rival. Tienes dos diagonales para crear una amenaza. Elige la par.
lesson-c0f85f2d = Esa amenaza está en la quinta fila, que es impar. Tu rival puede empatar.
lesson-9914933b = Busca la diagonal que termina en la cuarta fila de la columna 1.
lesson-feec7459 = La cuarta fila es par. Si juegas con cuidado, esa amenaza ganará al final.
lesson-b1eccf20 = Esta vez empezaste tú. Evita que tu rival cree una amenaza par.
lesson-e6af8986 = Mira su diagonal que empieza abajo, en la columna 5, y sube hacia la izquierda.
lesson-d6d751a4 = Esa diagonal le habría dado a tu rival una amenaza en la cuarta fila.

lesson-ac98d4ab = Sigue a tu rival
lesson-2bec454c = Empezó tu rival. Cada vez que suelte una ficha, suelta la tuya justo encima.
lesson-e238626f = Así ocupas una casilla impar, y tu rival puede bloquear tu casilla par.
lesson-1e70b0bf = Tu rival acaba de jugar en la columna 7. Juega encima.
lesson-9f54dda8 = Al seguir a tu rival te quedaste con las filas pares, y en una estaba tu amenaza.
lesson-1493d403 = Tu amenaza está en una fila par. Quédate con las filas pares.
lesson-fd0c8a9f = Ahora tu rival puede bloquear tu casilla marcada.
lesson-0d0f45c8 = Tu rival acaba de jugar en la columna 6. Juega encima.
lesson-bf72af2a = Cada columna vuelve a tener un número par de casillas libres. Sigue a tu rival y ganarás.
lesson-09ba0ee0 = Puedes seguir a tu rival mucho rato. ¿Qué jugada te asegura todas las casillas pares que quedan?
lesson-7334d6d3 = Busca la única columna con un número impar de fichas.
lesson-9e106098 = Desde aquí, sigue cada jugada de tu rival: tu diagonal ganará en la cuarta fila de la columna 5.

lesson-360f9e63 = Amenaza por debajo
lesson-f6af53a0 = Hay una amenaza de cada bando en la columna 1. La tuya está más abajo y llega antes. Espera su momento.
lesson-89e67b0f = Tu rival bloquea tu amenaza, y tú tienes que bloquear la suya. Mejor espera.
lesson-084a49f2 = Gasta las casillas de las otras columnas.
lesson-036ff7b5 = La partida terminó antes de que nadie llegara a la amenaza de tu rival.
lesson-b6e8dc49 = Tu rival tiene una amenaza en la columna 2. Crea la tuya justo debajo.
lesson-5439b495 = Así creas una amenaza en otra columna, y solo empatas.
lesson-e02a7034 = Haz tres en la segunda fila desde abajo, con un hueco en la columna 2.
lesson-2393e525 = Tu casilla llega antes, así que su amenaza de encima no te hace daño mientras esperas.
lesson-5c8d100e = Tu rival tiene una amenaza en la cuarta fila. Empezaste tú. Crea una amenaza impar debajo.
lesson-df89b534 = Esa amenaza está debajo de la suya, pero es par. Necesitas la tercera fila.
lesson-27d7ede6 = Busca una diagonal que necesite la tercera fila de la columna 5.
lesson-5d102d50 = Tu amenaza es impar y está más abajo que la suya. Ahora puedes esperar.

lesson-91a4db88 = Las primeras jugadas
lesson-e1c3738c = Aperturas
lesson-ef3bbb95 = Si nadie falla, solo una primera jugada gana. ¿Cuál elegirías?
lesson-e5c7ec1f = ¡Casi! Si nadie falla, así solo empatas.
lesson-7c215c13 = Eso está muy lejos del centro. Si nadie falla, gana tu rival.
lesson-2384f46a = Empieza en la columna que está en más líneas.
lesson-52598382 = El centro gana, las columnas vecinas empatan y las demás pierden. ¡Pero solo si nadie falla!
lesson-2f70139e = Ahora tu rival empezó en el centro. Busca la respuesta que más resiste.
lesson-2fa7f33b = No le dejes también la siguiente casilla del centro.
lesson-10121929 = Un rival perfecto aún ganaría, pero solo con su última ficha.
lesson-d7182f87 = Tu rival jugó encima de tu primera ficha. Solo una jugada mantiene tu victoria.
lesson-976b2b98 = Dos fichas juntas parecen buena idea, pero tu rival las bloquea y queda mejor.
lesson-00ea1983 = Quédate en el centro.
lesson-0d1f16d2 = Tienes la primera y la tercera fila del centro. Las filas impares le convienen a quien empieza.

lesson-a9702bbb = Fuera del centro
lesson-bb03cebe = Tu rival empezó en el borde. Ahora puedes ganar tú. Elige una buena respuesta.
lesson-c6cdafc1 = ¡Sorpresa! Esa pierde contra un rival perfecto. Lo fácil de recordar es el centro.
lesson-ba2c2c73 = Tu rival dejó libre la mejor columna.
lesson-1e281af1 = Las columnas 2, 3, 4 y 6 ganan si nadie falla. Basta con recordar el centro.
lesson-1e905610 = Tu rival empezó en la columna 2. Aquí el centro solo empata. ¿Ves cómo ganar?
lesson-1b290b5c = Jugar encima solo empata. Prueba al lado de su ficha.
lesson-50b1aa2a = Es buena costumbre, pero aquí solo empata. Acércate a su ficha.
lesson-fe889201 = Juega justo al lado de su ficha, donde hay más espacio.
lesson-63f74803 = Ahora su primera ficha nunca podrá formar cuatro en horizontal.
lesson-dd6ef963 = Tu rival empezó junto al centro. Si nadie falla, hay empate. Haz que siga así.
lesson-c2856067 = Ese es el lado estrecho. Así le dejas el centro a tu rival.
lesson-c61d362e = Quédate cerca del centro del tablero.
lesson-30b8314a = Las columnas 3, 4, 5 y 6 mantienen el empate. Si dudas, juega en el centro.

lesson-a1d99b2f = La pila del centro
lesson-ee2a18b5 = Los buenos jugadores suelen apilar fichas en el centro. Empezó tu rival. Resiste todo lo que puedas.
lesson-3926c21b = La siguiente casilla del centro está en 13 líneas. No se la dejes a tu rival.
lesson-c8ab49ed = Tu rival aún lleva ventaja, pero así tardará lo más posible en ganar.
lesson-08b372d6 = Ahora empezaste tú. La pila ya está alta. ¿Es hora de dejarla?
lesson-eaed2397 = Todavía no. Así se te escapa la victoria. Hay otra casilla del centro que importa.
lesson-30a9bc3c = Ocupa la quinta fila. Es impar, y empezaste tú.
lesson-a660d2b8 = Tienes las filas 1, 3 y 5 del centro. Cualquier otra jugada perdería contra un rival perfecto.
lesson-f018d00e = Tu rival llenó el centro. ¿Dónde construyes ahora?
lesson-5a8f6df4 = Así solo empatas. Quédate más cerca de tus fichas.
lesson-4fd70ee2 = Juega justo al lado de tu ficha de abajo.
lesson-46cbd630 = Estás amenazando con un trío abierto, y tu rival tiene que responder. Sigues en camino de ganar.

lesson-854a6bf0 = Tras tu ficha central
lesson-c1a8e711 = Ocupaste el centro, y tu rival se fue al borde. Mantén tu victoria.
lesson-c343b46f = Así solo empatas. No hace falta seguir a tu rival hasta el borde.
lesson-6bb229c5 = Construye en el centro, o en el lado contrario a su ficha.
lesson-12a516fc = Aquí ganan cinco columnas. La del centro es la más rápida.
lesson-3d95e1ad = Tu rival jugó justo a tu lado. Esta vez, el centro solo empata. Busca espacio libre.
lesson-011718dd = Jugar encima solo empata. Extiéndete hacia la derecha.
lesson-9fec22cc = Eso está demasiado cerca, y pierde contra un rival perfecto. Deja un hueco.
lesson-65386950 = Juega en el lado contrario a su ficha, y deja un hueco.
lesson-c4da8546 = Las columnas 6 y 7 ganan si nadie falla. En ese lado tienes espacio para cuatro.
lesson-2b48c683 = Tu rival dejó un hueco. Dos jugadas mantienen tu victoria. Una es como la del paso anterior.
lesson-ce0692eb = Así solo empatas. Prueba un poco más hacia fuera.
lesson-a630bc94 = Juega encima de su ficha, o en el mismo lugar del otro lado.
lesson-26cea3bd = Una regla fácil: si tu rival responde en la columna 1, 2 o 3, la columna 6 mantiene tu victoria.

## The lessons of Memory

lesson-28005e6a = Busca su pareja
lesson-c21cf202 = Recuerda
lesson-14bef09b = Mira cómo se destapan las cartas. La última ya la viste antes. ¿Dónde está su pareja?
lesson-87650ecf = Viste esa carta, pero era distinta.
lesson-7241de9a = Piensa en la primera carta de todas.
lesson-39958363 = ¡Una pareja! Hasta un fallo ayuda, si recuerdas lo que viste.
lesson-aaa7a10a = Ahora hay más cartas. Nombra cada una en voz baja cuando se destape. Luego forma la pareja.
lesson-a63203bf = ¡Casi! Su pareja está justo al lado de esa carta.
lesson-46982fdc = Su pareja fue la tercera carta que se destapó.
lesson-fe47508e = Nombrar una carta y su lugar te ayuda a recordarla.
lesson-bf2d371f = Estas cartas se destapan por todo el tablero. Mira dónde está cada una, y forma la pareja.
lesson-e0b4784c = Su pareja fue la primera carta de todas, en la fila de arriba.
lesson-164d4816 = Las esquinas y los bordes sirven para orientarse. Esa carta estaba junto a una esquina.

lesson-c8cc1c7f = Destapa una nueva
lesson-5c1636c8 = Elige bien
lesson-095ce5f9 = Esas dos no son pareja. Ahora destapa una carta que no hayas visto.
lesson-f60c70e3 = Esa ya la viste, así que no te dice nada nuevo. Prueba otra.
lesson-ed05401f = Si no conoces ninguna pareja, una carta nueva es la que más te enseña.
lesson-10bb233a = Aún no has visto la pareja de esta carta. Destapa una que pueda serlo.
lesson-8907a9fe = Ya viste esa carta, y no es su pareja. Prueba en la fila de abajo.
lesson-a747ea23 = Solo una carta nueva podía ser la pareja. Y aunque no lo sea, aprendes algo.
lesson-058100aa = Fíjate en qué cartas se destapan. Luego elige una que no se haya destapado.
lesson-c32eb5ad = Esa carta ya se destapó. En cada fila quedan dos cartas nuevas.
lesson-5feac339 = Si destapas las cartas nuevas en orden, fila por fila, es más fácil no perderse.

lesson-315539a6 = Una pareja conocida
lesson-79ec8398 = Mira dos fallos. Dos de esas cuatro cartas son iguales. Destapa las dos.
lesson-ecb2f3c7 = Aún no has visto la pareja de esa carta. Hay una pareja que sí conoces.
lesson-7b99b2aa = La primera carta y la última eran iguales.
lesson-5c048907 = Después de un fallo, piensa: ¿ya había visto alguna de esas cartas?
lesson-0d552691 = No hace falta adivinar. Verás las dos cartas de una pareja. Llévatela.
lesson-86796850 = La segunda carta y la última eran iguales.
lesson-0a73ba9d = Llévate la pareja mientras la recuerdas bien.
lesson-8c2fe34a = Un tablero más grande, y el mismo truco. Descubre la pareja entre los fallos, y llévatela.
lesson-89bb64c2 = Una está en la fila del medio, y su pareja, en la de abajo.
lesson-6a5e900c = Una pareja segura, sin adivinar. Además, las parejas seguidas sin fallar dan más puntos.

## The lessons of Numerical

lesson-84b653d2 = Suma quince
lesson-ee333ca8 = Termina una línea de tres que sume 15. También puedes usar los números que puso tu rival.
lesson-704693ac = ¡Es esa casilla! 5 y 4 son 9. ¿Cuánto falta para 15?
lesson-3d023758 = Mira la fila de arriba. ¿Qué les falta al 5 y al 4 para sumar 15?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Gana quien termina la línea.
lesson-ec823f2e = Ahora tienes los números impares. Busca una línea donde puedas sumar 15.
lesson-14916729 = ¡Es esa casilla! 3 y 7 son 10. ¿Cuánto falta para 15?
lesson-7f205f0c = Mira la columna derecha.
lesson-506ed68f = 3 + 5 + 7 = 15. Suma los dos números, y mira cuánto falta.
lesson-f05ef6c8 = 9 y 6 ya suman 15, pero una línea necesita tres números. ¿Puedes ganar?
lesson-ac06e73b = Es esa casilla, pero te pasas de 15. ¿Qué número no añade nada?
lesson-4830496e = Termina la diagonal del 9 y el 6.
lesson-d6273d37 = 9 + 6 + 0 = 15. El cero también cuenta como número.

lesson-e09d7ba7 = Bloquea con cuidado
lesson-32a781ff = Al 3 y al 4 les falta un 8, y tu rival lo tiene. Eso es una amenaza. ¡Bloquéala!
lesson-68c1f0e0 = Llena la última casilla de la diagonal del 3 y el 4.
lesson-0f20e3a9 = Esa línea está llena y no suma 15, así que nadie puede ganar con ella.
lesson-0e487b3a = Tu rival puede ganar con un 0 en el centro. Bloquéalo, pero elige bien tu número.
lesson-54052a53 = Es esa casilla, pero al 4 y al 5 les falta un 6, y tu rival lo tiene.
lesson-64f7da6b = Es esa casilla, pero al 4 y al 9 les falta un 2, y tu rival lo tiene.
lesson-56052d54 = Juega en el centro. Mira cuánto suma tu número con el 4 de encima.
lesson-22683380 = Al 4 y al 1 les faltaría un 10, y en este juego no hay 10.
lesson-0cf2fa75 = A tu rival le quedan el 3 y el 5. Encuentra su amenaza, y bloquéala sin peligro.
lesson-7a1fef2d = Es esa casilla, pero al 6 y al 4 les falta un 5, y tu rival lo tiene.
lesson-b3441581 = Es esa casilla, pero al 8 y al 4 les falta un 3, y tu rival lo tiene.
lesson-719fd56c = En la fila del medio, al 1 y al 9 les falta un 5. Bloquea ahí.
lesson-bce4972c = Tu 0 bloquea la fila, y es demasiado pequeño para ayudar a tu rival en la columna derecha.

lesson-f85e0f56 = Vigila sus números
lesson-44d67461 = A tu rival le quedan el 6 y el 8. Haz una jugada que no le ayude a sumar 15.
lesson-0ed6dbf5 = En la fila de arriba, al 5 y al 2 les falta un 8. ¡Tu rival lo tiene!
lesson-30efaa52 = Suma cada línea en la que entra tu número. ¿Daría 15 con un 6 o un 8?
lesson-4fb3de2a = Antes de jugar, mira qué números le quedan a tu rival.
lesson-ec90cd4a = Toda casilla libre está en línea con el 6. A tu rival le quedan 1, 3 y 5. Elige un número seguro.
lesson-4fa0eee4 = Al 4 y al 6 les falta un 5, y tu rival lo tiene.
lesson-7197f694 = Al 8 y al 6 les falta un 1, y tu rival lo tiene.
lesson-baf631fe = Suma tu número al 6. ¿Puede tu rival llegar a 15 desde ahí?
lesson-bd8accdc = A esa línea le falta un 7 o un 9, y los dos ya se usaron. Un número usado no te hace daño.
lesson-b715dec0 = A tu rival le quedan 0, 2 y 4. Solo tienes una casilla segura. Encuéntrala.
lesson-50bbd684 = Así empiezas una línea con el 6, y tu rival puede terminarla. Busca una casilla que llene una línea.
lesson-9fb7935b = Así llenas la diagonal, y tu rival no puede usar el 6 con tu número.

lesson-ebee578c = Prepara dos líneas que puedas terminar. Eso se llama ataque doble. Luego gana.
lesson-b44f6150 = ¡Es esa casilla! Busca un número que sirva con el 1 y también con el 3.
lesson-d498b25a = Busca la esquina que está en línea con el 1 y con el 3, pero no con el 8.
lesson-9529f94f = Al 1 y al 5 les faltaba tu 9. Al 3 y al 5, tu 7. Tu rival solo pudo bloquear una línea.
lesson-e4b4f212 = Haz un ataque doble. Guarda los números que necesitas para terminar las dos líneas.
lesson-1458f2cc = ¡Es esa casilla! Busca un número que sirva con el 1 y también con el 7.
lesson-74b05b19 = Busca el borde que está en línea con el 1 y con el 7.
lesson-21251cf3 = Al 1 y al 5 les faltaba tu 9. Al 7 y al 5, tu 3.
lesson-41d9c7bb = Ahora tienes los números pares. Usa el 7 y el 9 de tu rival para hacer un ataque doble.
lesson-497ccab6 = ¡Es esa casilla! Busca un número que sirva con el 7 y el 9, y que sea seguro junto al 4.
lesson-5e8e7347 = El centro está en línea con el 7 y con el 9. Prueba un número muy pequeño.
lesson-5e791e5b = Al 7 y al 0 les faltaba tu 8. Al 9 y al 0, tu 6.
lesson-6bfb8169 = A tu rival le quedan 0, 4 y 8, y prepara un ataque doble. Ocupa la casilla que necesita.
lesson-bc0fef83 = ¿Qué casilla libre está en línea con el 7 y con el 3?
lesson-5a1a318b = Con un 8 en el centro, tu rival habría amenazado con su 0 y con su 4.

lesson-f2f2a7f6 = Sin bloqueo seguro
lesson-bf946624 = A tu rival le quedan 4, 6 y 8. Crea una amenaza que ninguno de ellos pueda bloquear sin peligro.
lesson-4cd72940 = Pon un número en línea con tu 1, y guarda el número que termina esa línea.
lesson-0ed20911 = Al 5 y al 1 les faltaba tu 9, y cualquier bloqueo te daba otro 15.
lesson-cd62fdb9 = A tu rival le quedan el 1 y el 7. Bloquea su fila de arriba, y crea una amenaza con la misma jugada.
lesson-83886d44 = Ocupa la esquina de arriba a la izquierda, con un número que prepare la columna izquierda.
lesson-450a069b = Con un 1 o un 7 en la columna izquierda, podías terminar la fila del medio.
lesson-d5798009 = Tu rival amenaza en la fila del medio, y le quedan el 1 y el 5. Bloquéala con el número correcto.
lesson-fceaa32c = Ocupa el centro, con un número que prepare una línea con su 9.
lesson-cb27d990 = Al 2 y al 9 les faltaba tu 4. Con cualquier bloqueo, podías terminar la fila de arriba.

lesson-0bd1aa95 = Amenaza tras amenaza
lesson-ed98e8f1 = Crea una amenaza, para que tu rival tenga que bloquear. Luego crea otra.
lesson-09fc0c5f = Empieza en la fila de arriba, junto a su 5. Guarda tu 8.
lesson-f27b201e = De tanto bloquear, tu rival no tuvo tiempo para su propio plan.
lesson-227a50d1 = Empieza con una amenaza, y mira dónde tendrá que bloquear tu rival.
lesson-d4afb705 = Empieza en la fila de abajo, junto a su 7. Guarda tu 6.
lesson-fa7feeb6 = Un bloqueo se ve venir, así que puedes planear lo que sigue.
lesson-b335a55e = Usa el 9 de tu rival para tu primera amenaza. Luego no pares de amenazar.
lesson-10c8936d = Empieza en la columna derecha, justo debajo de su 9. Guarda tu 6.
lesson-c223d5c0 = Tres jugadas, y tu rival nunca pudo elegir.

lesson-b771d87a = Nadie puede saltarse un turno. A tu rival le quedan el 5 y el 7. No le dejes lugar seguro para ninguno.
lesson-c39852c8 = Es esa casilla, pero guarda tu 6 y tu 8. Los necesitas para ganar.
lesson-32633889 = Pon tu 4 en la esquina de abajo a la izquierda, y mira qué puede hacer tu rival.
lesson-8fea7f3d = No creaste ninguna amenaza, pero cualquier jugada de tu rival te ayudaba. Eso se llama zugzwang.
lesson-2c6bc8ba = A tu rival le quedan el 5 y el 7. Quítale su última casilla segura, y luego gana.
lesson-4e848a3c = Llena la columna derecha con el número que menos necesites.
lesson-6938d86f = Pusiera donde pusiera su 5 o su 7, tu 6 o tu 8 podían sumar 15.
lesson-3f6b9653 = A tu rival le quedan el 7 y el 9. Busca una jugada tranquila que no le deje nada seguro.
lesson-efe82623 = Es esa casilla, pero sus números son grandes. Guarda los tuyos pequeños para sumar 15.
lesson-49b01992 = Llena la fila de arriba con el número que menos necesites.
lesson-10553b1b = Sus números eran grandes, así que guardaste los tuyos pequeños para terminar la línea.

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = Tres en línea
lesson-7f54f3e5 = Tres en línea ganan. Tienes dos marcas. ¡Pon la tercera!
lesson-32246a50 = Termina la fila de arriba.
lesson-33dfa75b = Tres en horizontal. ¡Así se gana!
lesson-351a2a67 = Una línea puede cruzar de esquina a esquina. Eso es una diagonal. Termina la tuya.
lesson-2c6f5559 = Mira entre tus dos esquinas.
lesson-641c6f9c = La última marca puede ir en medio de la línea.
lesson-20851b4e = Tu rival está a punto de ganar. Pero te toca a ti, así que busca primero tu propia línea.
lesson-5f1e6a7d = Mira la columna izquierda.

lesson-f79ffd50 = A tu rival le falta una sola marca para ganar. Eso se llama amenaza. ¡Bloquéala!
lesson-5c0f3d51 = Tu rival tiene dos en la fila de arriba. Ocupa la tercera casilla.
lesson-f4554a5d = ¿Dónde podría ganar tu rival ahora? Llega tú primero.
lesson-7f26c110 = Así tienes dos, pero tu rival hace tres antes.
lesson-e9f8a950 = Baja por su diagonal desde la esquina de arriba a la derecha.
lesson-28eca851 = Bloqueaste la diagonal, y además creaste tu propia amenaza.
lesson-c12875e9 = Las marcas de tu rival pueden ser un peligro aunque no se toquen. Busca la amenaza.
lesson-6edb4338 = Mira entre las dos esquinas de tu rival.

lesson-41e741cd = Una marca puede crear dos amenazas. Eso se llama ataque doble. Encuéntralo y gana.
lesson-7bb13c46 = Así creas una sola amenaza, y tu rival puede bloquearla.
lesson-5213443f = Mira la última esquina libre. ¿Qué marcas tuyas están en línea con ella?
lesson-41961ad6 = Una amenaza en la columna izquierda y otra en diagonal. Tu rival solo pudo bloquear una.
lesson-88c4cdb7 = Aquí hay dos formas de hacer un ataque doble. Encuentra una, y gana.
lesson-5410eeaf = Mira la columna izquierda. Ahí cada casilla libre está en dos líneas tuyas.
lesson-824f023e = Un ataque doble necesita dos líneas sin ninguna marca de tu rival.
lesson-168ef655 = A veces un bloqueo es también un ataque doble. Frena su línea, y luego gana.
lesson-2efbe4f4 = Tu rival tiene dos en la fila de abajo.
lesson-bc0451f1 = Una sola marca bloqueó su fila y te dio dos amenazas.
lesson-4ee94f19 = Tu rival aún no amenaza, pero prepara un ataque doble. Ponte a salvo.
lesson-5d445c49 = Si juegas en un borde, tu rival hace un ataque doble. Prueba una esquina.
lesson-2328fd27 = Ahora tu rival tiene que bloquearte, y ese bloqueo no crea un ataque doble.

lesson-10ceb63e = Tu rival bloquea en una esquina, y así empieza su propio ataque.
lesson-8c5f84cc = Eso no crea ninguna amenaza, porque la esquina de tu rival cierra la diagonal.
lesson-26bb9d06 = Ocupa una esquina. Cuando tu rival bloquee, ocupa la última esquina.
lesson-58cdada0 = Piensa por adelantado. Crea una amenaza, mira dónde debe bloquear tu rival y busca tu ataque doble.
lesson-56f84a92 = Tu rival bloquea en el centro, y luego tienes que bloquear tú.
lesson-9412a670 = Prueba el centro o la columna izquierda.
lesson-9e47cc8c = Sabías dónde tenía que jugar tu rival, y pudiste planear la siguiente jugada.
lesson-8c12a41f = Tu rival tiene un ataque doble en cada esquina libre. Crea una amenaza que no le deje ir a ninguna.
lesson-82a9dca2 = Tu rival tiene que bloquear en la última esquina, y ese bloqueo es un ataque doble.
lesson-616c2002 = Crea una amenaza que tu rival deba bloquear en un borde.
lesson-461911b7 = Tu rival tiene que bloquear en un borde, y no le da tiempo a hacer su ataque doble.

lesson-43219fff = Si empieza tu rival
lesson-302094d2 = Tu rival ocupó el centro. ¿Esquina o borde? Solo un tipo de casilla es seguro.
lesson-50329580 = Si juegas en un borde, tu rival puede forzar un ataque doble. Prueba una esquina.
lesson-dcff5308 = Una esquina está en tres líneas. Un borde, solo en dos.
lesson-ee951902 = Tu rival empezó en una esquina. Solo una casilla es segura.
lesson-947366b6 = La esquina opuesta parece segura, pero tu rival ocupa otra esquina y luego hace un ataque doble.
lesson-ef3533fc = Ocupa la casilla que está en más líneas.
lesson-cab94345 = El centro está en cuatro líneas. Ocúpalo siempre que tu rival empiece en una esquina.
lesson-1f04b0c8 = Tu rival empezó en un borde. Busca una respuesta segura.
lesson-ed17d97b = Elige una casilla de la misma fila o columna que su marca.
lesson-7f764349 = Así cierras una de sus dos líneas. Si juegas con cuidado, hay empate.

lesson-5d8abaa1 = Nueve tableros en uno
lesson-e4fcfaa6 = Súper
lesson-ae667cb5 = Juega en el tablero iluminado. Tu casilla elige el próximo tablero de tu rival. Mándalo arriba a la derecha.
lesson-e2a7e30d = Marca la casilla de arriba a la derecha del tablero iluminado.
lesson-4e0519e5 = Una casilla de arriba a la derecha manda a tu rival al tablero de arriba a la derecha.
lesson-d2def50c = Tres en línea ganan un tablero pequeño. Gana el que está iluminado.
lesson-408730b8 = Tienes dos en la fila de arriba de ese tablero.
lesson-50265669 = Ese tablero es tuyo, y ahí ya nadie juega.
lesson-27aead00 = Tu rival te mandó a un tablero ganado, así que juegas donde quieras. Mándalo abajo a la derecha.
lesson-f133fa8d = Marca la casilla de abajo a la derecha de cualquier tablero abierto.
lesson-f98356bc = Un tablero ganado deja jugar donde sea. Piénsalo bien antes de mandar ahí a tu rival.
lesson-4439c7ee = Tres tableros pequeños en línea ganan la partida. Tienes dos. ¡Gana el tercero!
lesson-dcfc40e5 = Termina tu diagonal en el tablero iluminado.
lesson-a62daeb8 = Tres tableros de esquina a esquina. Ahora elige Súper al preparar la partida, ¡y a jugar!
