### Portuguese. Model-made, and not reviewed by a native speaker.

# Brazilian, with "você", and without slang that Portugal would misread. 0 is `one` in the rules, so [0] gives it the usual plural.
# Games: Quatro em Linha, Jogo da Velha, Super (Ultimate), Jogo da Velha Numérico, Jogo da Memória. One game played: partida (jogo on short buttons).
# disc peça; mark marca; digit número; cell casa; column coluna; row fileira (in a file: linha); line linha; edge borda; gap buraco
# move jogada; tie, draw empate; threat ameaça; odd/even threat ameaça ímpar/par; stacked threats ameaças empilhadas
# forcing run ameaças seguidas; fork ataque duplo; open three trio aberto; "they" o rival; hint dica; review revisão; rating força
# puzzle enigma; challenge desafio; run rodada; streak sequência; series série; room sala; seat lugar; Settings Ajustes; Share Enviar
# card carta; deck baralho; deal as cartas; pair par; to turn a card virar; par meta (since "par" is "pair" and "even")

language-name = Português
language-direction = ltr
language-plurals = one: i = 0..1; many: e = 0 and i != 0 and i % 1000000 = 0 and v = 0
language-title = Idioma
language-of-system = O mesmo do aparelho
language-loading = Carregando { $name }…
language-not-loaded = Não foi possível carregar { $name }. Verifique a conexão e tente de novo.
help-lang = O idioma das mensagens [padrão: o do sistema em um terminal, inglês em um pipe]
bad-language = os idiomas são { $codes }

## Matches between programs

help-bot = Ser um bot: responder com uma jogada a cada objeto de `show --json` na entrada padrão
help-bot-level = O nível que escolhe as jogadas
help-move-time = Quanto tempo um bot pode levar em uma jogada
help-swap = Alternar o jogador que começa
help-save = Salvar cada partida em um arquivo nesta pasta
bad-contestant = { $player } não é bot:COMANDO nem um nível; os níveis vão de 1 a 12, ou { $levels }
bad-bot-command = depois de bot: vem um comando, com todas as aspas fechadas
bad-move-time = o tempo por jogada é um número de segundos maior que 0, como 10 ou 0.5
match-player =
    { $name } ({ $place ->
        [1] primeiro
       *[2] segundo
    })
match-forfeit = partida { $number }: { $player } perde por desclassificação: { $cause }
match-stuck = a partida { $number } conta como empate: nenhum par foi achado em { $moves } jogadas
match-bot-says =
    { $place ->
        [1] primeiro
       *[2] segundo
    } bot: { $line }
match-file-exists = já existe; indique outra pasta em --save
match-rating = Diferença de força: { $difference } ± { $error } (primeiro menos segundo, em pontos Elo; intervalo de 95%)
bot-cannot-start = não foi possível iniciar { $program }: { $cause }
bot-not-a-move = respondeu { $line }, que não é uma jogada
bot-illegal = respondeu { $line }, que as regras não permitem. { $cause }
bot-exited = encerrou ({ $status })
bot-closed = fechou a saída padrão
bot-flooded = inundou a saída padrão com mais de { $bytes } bytes, quando se esperava uma jogada
bot-silent = esgotou o tempo, sem jogar em { $seconds } s; a jogada deve terminar em quebra de linha e ser enviada com flush
bot-lines-left-out =
    { $count ->
        [one] ({ $count } linha omitida)
       *[other] ({ $count } linhas omitidas)
    }
bot-bad-line = linha { $line }: { $cause }
bot-bad-object = não é um objeto de `show --json`: { $cause }
bot-bad-cards = os campos board, legal, played e seen não combinam com a variante
bot-no-move = não há jogada a fazer

## The boards

picture-name =
    { $picture ->
        [dog] cão
        [cat] gato
        [rabbit] coelho
        [fox] raposa
        [panda] panda
        [koala] coala
        [lion] leão
        [pig] porco
        [frog] sapo
        [monkey] macaco
        [penguin] pinguim
        [owl] coruja
        [duck] pato
        [bee] abelha
        [butterfly] borboleta
        [snail] caracol
        [ladybird] joaninha
        [turtle] tartaruga
        [snake] cobra
        [octopus] polvo
        [crab] caranguejo
        [fish] peixe
        [whale] baleia
        [elephant] elefante
        [giraffe] girafa
        [zebra] zebra
        [camel] camelo
        [hedgehog] ouriço
        [flamingo] flamingo
        [unicorn] unicórnio
        [dinosaur] dinossauro
        [rooster] galo
        [bat] morcego
        [peacock] pavão
        [balloon] balão
        [rainbow] arco-íris
        [star] estrela
        [sunflower] girassol
        [mushroom] cogumelo
        [apple] maçã
        [banana] banana
        [watermelon] melancia
        [ice-cream] sorvete
        [present] presente
        [train] trem
        [boat] barco
        [house] casinha
        [drum] tambor
        [kite] pipa
        [football] bola de futebol
        [top-hat] cartola
        [crown] coroa
        [key] chave
        [bell] sino
        [clock] relógio
        [hourglass] ampulheta
        [candle] vela
        [books] livros
        [violin] violino
        [trumpet] trompete
        [piano] piano
        [die] dado
        [pawn] peão
        [compass] bússola
        [anchor] âncora
        [telescope] telescópio
        [globe] globo
        [teapot] bule
        [cup] xícara
        [cake] bolo
        [croissant] croissant
        [pretzel] pretzel
        [cheese] queijo
        [grapes] uvas
        [cherries] cerejas
        [lemon] limão
        [pear] pera
        [strawberry] morango
        [pineapple] abacaxi
        [carrot] cenoura
        [corn] milho
        [rose] rosa
        [tulip] tulipa
        [clover] trevo
        [maple-leaf] folha de outono
        [fir-tree] pinheiro
        [cactus] cacto
        [horse] cavalo
        [deer] cervo
        [parrot] arara
        [squirrel] esquilo
        [castle] castelo
        [umbrella] guarda-chuva
        [glasses] óculos
        [boot] bota
        [scissors] tesoura
        [palette] paleta de tintas
        [trophy] troféu
        [gem] diamante
        [bicycle] bicicleta
        [rocket] foguete
        [flying-saucer] disco voador
        [planet] planeta
        [moon] lua
        [sun] sol
        [comet] cometa
        [satellite] satélite
        [alien] extraterrestre
        [robot] robô
        [ghost] fantasma
        [pumpkin] abóbora
        [dragon] dragão
        [shark] tubarão
        [lightning] raio
        [fire] fogo
        [snowflake] floco de neve
        [drop] gota
        [tornado] tornado
        [palm-tree] palmeira
        [heart] coração
        [crystal-ball] bola de cristal
        [magnet] ímã
        [bulb] lâmpada
        [battery] pilha
        [test-tube] tubo de ensaio
        [disc] disco
        [television] televisão
        [joystick] joystick
        [guitar] guitarra
        [saxophone] saxofone
        [target] alvo
        [bowling] boliche
        [basketball] bola de basquete
        [skateboard] skate
        [roller-skate] patim
        [car] carro
        [helicopter] helicóptero
        [aeroplane] avião
        [tractor] trator
        [traffic-light] semáforo
        [big-wheel] roda-gigante
        [pizza] pizza
        [burger] hambúrguer
        [fries] batatas fritas
        [doughnut] rosquinha
        [lollipop] pirulito
        [puzzle-piece] peça de quebra-cabeça
        [medal] medalha
        [padlock] cadeado
       *[other] { $picture }
    }
connect-four-drop-title = Solte uma peça
connect-four-drop-lesson = Na sua vez, escolha uma coluna. A peça cai na casa livre mais baixa. Com Casa exata, em Ajustes, você escolhe direto a casa.
connect-four-line-title = Quatro em linha vence
connect-four-line-lesson = A linha pode ser deitada, em pé ou na diagonal. Tabuleiro cheio e sem linha é empate.
connect-four-ends-title = Cuidado com as pontas
connect-four-ends-lesson = Não dá para parar três em linha com as duas pontas livres. Bloqueie enquanto ainda são duas peças.
connect-four-keys = O número de uma coluna solta uma peça nela.
memory-turn-title = Vire duas cartas
memory-turn-lesson = Se forem diferentes, elas desviram. Lembre onde estão! Cada carta virada é uma jogada.
memory-pairs-title = Ache os pares
memory-pairs-lesson = Um par vale 10. O seguinte, sem errar, vale 20, depois 30, e assim por diante. Com Desfazer jogada ou Dica, a partida não vale recorde.
memory-clear-title = Limpe a mesa
memory-clear-lesson = Jogando só, use o mínimo de jogadas. Com dois jogadores, quem faz um par joga de novo, e vence quem tiver mais pares.
memory-keys = Não precisa esperar as duas cartas desvirarem: é só virar a próxima.
numerical-sides-title = Ímpar contra Par
numerical-sides-lesson = Ímpar começa e joga 1, 3, 5, 7 ou 9. Par joga 0, 2, 4, 6 ou 8. Cada número só vale uma vez. Escolha primeiro a casa ou o número, como quiser.
numerical-fifteen-title = Some 15 e vença
numerical-fifteen-lesson = Preencha a última casa de uma linha para que ela some 15. Não importa quem jogou os outros dois números.
numerical-three-title = São três números
numerical-three-lesson = 6 e 9 só vencem quando o 0 completa a linha. O jogo clássico, em Ajustes, não tem 0.
numerical-keys = Digite um número para colocá-lo na casa selecionada.
tic-tac-toe-mark-title = Marque uma casa
tic-tac-toe-mark-lesson = X começa. Cada um, na sua vez, põe sua marca em uma casa livre.
tic-tac-toe-line-title = Três em linha vence
tic-tac-toe-line-lesson = A linha pode ser deitada, em pé ou de canto a canto. Tabuleiro cheio e sem linha é empate.
tic-tac-toe-threats-title = Faça duas ameaças
tic-tac-toe-threats-lesson = Aqui X pode vencer em duas casas, e O só bloqueia uma. Contra o computador, você joga uma série, e o tabuleiro se limpa sozinho.
tic-tac-toe-keys = Digite a sua letra, X ou O, para marcar a casa selecionada.
cell-label = Fileira { $row }, coluna { $column }: { $content }
digit-suggested = sugestão: { $digit }
cell-suggested = sugestão
digit-value = { $digit } { $value }
cell-empty = vazia
cell-first-disc = jogador um
cell-second-disc = jogador dois
prompt-lowest-cell = Escolha a casa livre mais baixa da coluna.
prompt-column = Escolha a coluna.
card-face-down = virada para baixo
card-matched = { $card }, par feito
prompt-second-card = Agora ache o par.
prompt-first-card = Vire uma carta.
cell-picked = vazia, escolhida
digit-awaited = ?
prompt-cell-for-digit = Agora escolha a casa.
prompt-odd-digit = Agora, um número ímpar.
prompt-even-digit = Agora, um número par.
prompt-odd-move = Escolha a casa e um número ímpar.
prompt-even-move = Escolha a casa e um número par.
tray-digit = Número { $digit }
tray-digit-used = Número { $digit }, usado
prompt-free-cell = Marque uma casa.

## The coach

verdict-best = Melhor jogada
verdict-longest = Defesa mais longa
verdict-no-defence = Sem defesa
verdict-slower = Vitória mais lenta
verdict-playable = Aceitável
verdict-inaccuracy = Imprecisão
verdict-mistake = Erro
verdict-blunder = Erro grave
no-defence = { $move } { $value }, como qualquer outra jogada.
longer-defence =
    { $moves ->
        [one] Melhor: { $move } resiste por { $moves } jogada.
       *[other] Melhor: { $move } resiste por { $moves } jogadas.
    }
fault-leaves-digit = { $move } deixa o número { $digit } completar 15.
fault-centre = { $move } fica em menos linhas do que o centro.
fault-allows =
    { $idea ->
        [missed-block] { $move } não bloqueia uma linha, e por isso perde na hora.
        [under-threat] { $move } fica embaixo da casa em que o rival vence.
        [spoilt-threat] { $move } estraga a própria ameaça, que agora pode ser bloqueada.
        [open-three] { $move } permite um trio aberto.
        [two-threats] { $move } permite duas ameaças de uma vez.
        [stacked-threats] { $move } permite duas ameaças, uma em cima da outra.
        [odd-threat] { $move } leva a ficar sem jogadas seguras, sob uma ameaça em fileira ímpar.
        [even-threat] { $move } leva a ficar sem jogadas seguras, sob uma ameaça em fileira par.
        [unsafe-block] { $move } permite uma ameaça que nenhum número bloqueia com segurança.
       *[zugzwang] { $move } permite uma resposta que não deixa jogada segura.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move } perde em { $moves }, por um trio aberto.
        [two-threats] { $move } perde em { $moves }, por duas ameaças de uma vez.
        [stacked-threats] { $move } perde em { $moves }, por ameaças empilhadas.
        [forcing-run] { $move } perde em { $moves }, por uma ameaça atrás da outra.
        [odd-threat] { $move } perde em { $moves }: as jogadas seguras acabam sob uma ameaça ímpar.
        [even-threat] { $move } perde em { $moves }: as jogadas seguras acabam sob uma ameaça par.
        [unsafe-block] { $move } perde em { $moves }, por uma ameaça sem bloqueio seguro.
       *[zugzwang] { $move } perde em { $moves }: as jogadas seguras acabam.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } deixa passar uma linha que vence já.
        [open-three] { $move } deixa de vencer em { $moves } com um trio aberto.
        [two-threats] { $move } deixa de vencer em { $moves } com duas ameaças de uma vez.
        [stacked-threats] { $move } deixa de vencer em { $moves } com ameaças empilhadas.
        [forcing-run] { $move } deixa de vencer em { $moves } com uma ameaça atrás da outra.
        [odd-threat] { $move } deixa de vencer em { $moves }: era só esperar com uma ameaça ímpar.
        [even-threat] { $move } deixa de vencer em { $moves }: era só esperar com uma ameaça par.
        [unsafe-block] { $move } deixa de vencer em { $moves } com uma ameaça sem bloqueio seguro.
       *[zugzwang] { $move } deixa de vencer em { $moves }: o rival ficaria sem jogada segura.
    }
idea-title =
    { $idea ->
        [win-in-one] Vitória em 1 jogada
        [missed-block] Faltou bloquear
        [under-threat] Jogar sob uma ameaça
        [leaves-digit] Deixar um número
        [open-three] Trio aberto
        [two-threats] Duas ameaças de uma vez
        [stacked-threats] Ameaças empilhadas
        [forcing-run] Ameaças seguidas
        [spoilt-threat] Ameaça estragada
        [odd-threat] Ameaça ímpar
        [even-threat] Ameaça par
        [unsafe-block] Sem bloqueio seguro
        [centre] O centro
       *[zugzwang] Sem jogada segura
    }
value-wins = vence
value-loses = perde
value-wins-brief = V
value-loses-brief = D
value-estimate = uns { $percent }%
value-estimate-in-full = tem um valor estimado de { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Parece a melhor
verdict-looks-playable = Parece aceitável
verdict-likely-inaccuracy = Parece imprecisão
verdict-likely-mistake = Parece erro
verdict-likely-blunder = Parece erro grave
likely-better-move = Parece melhor: { $move } { $value }.
accuracy-estimate = Uns { $percent }% de precisão
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = { $name }: precisão estimada de { $percent }%
moment-likely = A jogada { $number } talvez tenha pesado mais.
moment-none-found = Nenhuma jogada parece decisiva.

## Decks

deck-caption = Nas cartas
deck-choose = Escolha as cartas: { $name }
decks-title = Escolha as cartas
decks-pictures = Figuras
decks-sums = Somas
decks-times = Tabuadas
decks-own = Seus baralhos
decks-own-advice = Ponha suas palavras ou contas nas cartas: digite, cole ou abra uma planilha.
decks-new = Novo baralho
decks-letters = Letras
decks-picture-set =
    { $set ->
        [0] Animais
        [1] Tesouros
       *[2] Espaço
    }
deck-built-in =
    { $deck ->
        [sums10] Somas até 10
        [sums20] Somas até 20
        [sums100] Somas até 100
        [times5] Tabuadas até 5
        [times10] Tabuadas até 10
        [times12] Tabuadas até 12
       *[own] Seus baralhos
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] Até 10
        [sums20] Até 20
        [sums100] Até 100
        [times5] Até 5
        [times10] Até 10
       *[times12] Até 12
    }
deck-untitled = Meu baralho
deck-pairs =
    { $count ->
        [0] { $count } pares
        [one] { $count } par
       *[other] { $count } pares
    }
deck-deals = Este baralho dá até { $cards } cartas.
deck-more = Enviar ou mudar { $title }
deck-prompt = Agora ache o par de “{ $card }”.
deck-edit = Editar
deck-export = Exportar
deck-copy-link = Copiar link
deck-link-advice = Quem abrir o link joga com este baralho e fica com ele.
deck-qr = Código QR do link do baralho
deck-no-qr = Este baralho tem texto demais para um código QR. Envie o link.
deck-deleted = O baralho foi apagado.
deck-edit-title = Editar baralho
deck-name-field = Nome do baralho
deck-card-field = Carta
deck-answer-field = Resposta
deck-add = Adicionar o par
deck-change = Mudar o par
deck-open-file = Abrir arquivo
deck-import-advice = Digite cada par abaixo ou traga duas colunas de uma planilha.
deck-header = A linha 1 é cabeçalho
deck-pair = { $card }, com a resposta { $answer }
deck-row = Linha { $row }: { $pair }
deck-remove = Remover a linha { $row }
deck-unsaved = Este baralho não foi salvo. Feche de novo para sair sem salvar.
deck-refused = Ainda não dá para salvar este baralho: { $cause }.
deck-header-guessed = A linha { $row } foi lida como cabeçalho. Se for um par, acrescente --header no.
deck-code-page = O arquivo não está em UTF-8, então foi lido como Europeu Ocidental. Se as letras saírem erradas, salve-o como “CSV UTF-8”.
deck-title-row = A linha { $row } não tem resposta, então foi lida como título: { $line }.
deck-no-pairs = nenhuma linha tem duas células; um baralho tem duas colunas, a carta e a resposta
deck-third-cell = a linha { $row } tem uma terceira célula, { $cell }; um baralho tem duas colunas, e uma carta com vírgula precisa de aspas
deck-too-few = um baralho precisa de pelo menos 2 pares
deck-too-many = a linha { $row } passa do limite: são { $count } pares, e em um baralho cabem { $most }
deck-empty-card = a linha { $row } precisa de carta e de resposta
deck-long-card = a linha { $row } tem uma carta de { $count } caracteres, e em uma carta cabem { $most }
deck-control-character = a linha { $row } tem um caractere de controle
deck-too-much-text = na linha { $row }, o texto passa dos { $most } bytes que cabem em um baralho
deck-bad-title = o nome deve ser um texto simples de até { $most } caracteres
deck-tangled = as cartas combinam entre si de uma forma que deixaria alguma sem par
deck-too-small = o baralho não dá mais de { $cards } cartas
decks-full = já há { $most } baralhos guardados; apague um primeiro

## Play a friend

friend-title = Jogar com amigo
friend-new-game = Nova partida
friend-game = Jogo
friend-who-starts = Quem começa
friend-clock = Relógio
friend-no-clock = Sem
friend-minutes = { $minutes } min
friend-join = Entrar
friend-open = Abrir sala
friend-host = Criar aqui
friend-by-links = Jogar por links
friend-host-advice = Sem servidor, este computador pode criar a sala para quem está na mesma rede. Isso abre uma porta até o Parlor fechar.
friend-links-advice = Sem servidor, você pode jogar enviando um link depois de cada jogada.
friend-bad-link = Esse link de sala está incompleto.
friend-cannot-host-title = Erro ao criar
friend-cannot-host = Houve um problema: { $cause }.
join-title = Entrar na sala
join-field = Código ou link
join-advice = Digite o código que seu amigo disser ou cole o link dele.
join-refused = Um código tem oito letras e números, como BCDF-2345.
join-needs-server = Um código precisa de servidor, e não há nenhum definido. Use o link inteiro.
server-title = Servidor
server-none = Nenhum
server-field = Endereço
server-advice = Onde suas salas são abertas. Deixe em branco para usar o de sempre, se houver.
server-refused = Um endereço é assim: https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● Sua vez
room-title = Sala { $code }
room-connecting-title = Conectando
room-no-server-title = Sem servidor
room-may-be-static = Talvez não haja nenhum neste endereço.
room-shut-title = Erro ao entrar
room-reconnecting = A conexão caiu. Sua partida está salva. Tentando de novo…
room-watchers = { $count } assistindo
room-seat-free = Não chegou
room-away = Ausente
room-clock-and = { $clock }, { $standing }
room-no-result = Anulada
room-you-resigned = Você desistiu.
room-your-time = Seu tempo acabou.
room-in-history = A partida está no Histórico.
room-awaiting-guest = Esperando seu amigo chegar.
room-awaiting-move = Esperando o amigo jogar.
room-friend-away = Seu amigo saiu. A partida fica esperando.
room-invite = Convidar
room-react = Reagir
room-hide-reactions = Ocultar reações
room-takeback = Desfazer
room-end = Encerrar
room-leave = Sair
room-rematch = Revanche
room-accept = Aceitar
room-decline = Recusar
room-withdraw = Cancelar
invite-advice = Envie o link ao seu amigo ou deixe que ele escaneie este código.
invite-watchers = Outras pessoas com o link podem assistir.
invite-copy = Copiar link
end-later = Sair por agora
end-later-clock = O relógio não para
end-later-detail = O jogo fica em Continuar
end-abandon = Anular a partida
end-abandon-detail = Ninguém perde
end-resign = Desistir
end-resign-detail = Seu amigo vence

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] Quatro em Linha
        [tic-tac-toe] Jogo da Velha
        [numerical] Jogo da Velha Numérico
        [memory] Memória
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] 4 em Linha
        [tic-tac-toe] Jogo da Velha
        [numerical] Numérico
        [memory] Memória
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Quatro peças em linha
        [tic-tac-toe] Três marcas em linha
        [numerical] Faça uma linha somar 15
       *[memory] Ache todos os pares
    }
move-notation =
    { $game ->
        [numerical] uma casa e um número, como b2=5
       *[other] a letra da coluna e o número da fileira, como b2
    }
column-notation = uma coluna de 1 a { $columns }
board-name =
    { $board ->
        [ultimate] Super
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
        [odd] Ímpar
        [even] Par
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Aleatório
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [perfect] Perfeito
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Jogador um
       *[2] Jogador dois
    }
computer = Computador
numbered-computer =
    { $number ->
        [1] Computador um
       *[2] Computador dois
    }
friend = Amigo
row-and-column = fileira { $row }, coluna { $column }
refused-game-over = A partida acabou.
refused-not-your-turn = Ainda não é a sua vez.
refused-friends-turn = É a vez do seu amigo. Envie o link a ele.
refused-off-board = Isso fica fora do tabuleiro, que tem { $rows } fileiras e { $columns } colunas.
refused-taken = Essa casa está ocupada.
refused-column-full = Essa coluna está cheia.
refused-floating = A peça não flutua. Escolha a casa livre mais baixa.
refused-wrong-letter = Agora só dá para jogar { $letter }.
refused-needless-digit = As jogadas deste jogo não levam número.
refused-no-digit = Essa jogada precisa de um número.
refused-not-odd = Ímpar só joga números ímpares.
refused-not-even = Par só joga números pares.
refused-digit-used = O { $digit } já foi usado.
refused-no-zero = O jogo clássico não tem 0.
refused-face-up = Essa carta já está virada.
refused-matched = Essa carta já fez par.
refused-sent-elsewhere =
    { $board ->
        [1] Jogue no tabuleiro de cima à esquerda.
        [2] Jogue no tabuleiro de cima no meio.
        [3] Jogue no tabuleiro de cima à direita.
        [4] Jogue no tabuleiro do meio à esquerda.
        [5] Jogue no tabuleiro do centro.
        [6] Jogue no tabuleiro do meio à direita.
        [7] Jogue no tabuleiro de baixo à esquerda.
        [8] Jogue no tabuleiro de baixo no meio.
       *[9] Jogue no tabuleiro de baixo à direita.
    }
refused-board-closed = Esse tabuleiro pequeno já tem dono.
refused-no-card = Não há carta aí.
setup-wrong-size = o tabuleiro deve ter { $rows } fileiras de { $columns } casas
setup-needs-two = este jogo precisa de dois jogadores
setup-counts = contagem impossível: os jogadores têm { $first } e { $second } peças, uma diferença maior que um
setup-wrong-mover = o jogador da vez tem mais peças que o outro
setup-two-winners = dois vencedores: os dois jogadores têm uma linha
setup-floating = uma peça flutuando, com uma casa vazia embaixo
setup-digit-twice = o número { $digit } aparece duas vezes
setup-zero = o jogo clássico não tem 0
setup-even-ahead = Par jogou mais que Ímpar, que sempre começa
setup-card-count = o jogo da Memória precisa de um número par de cartas, de 4 a 100, e não { $cards }
setup-unpaired = uma carta sem par
setup-gap = um lugar vazio antes da última carta
bad-move = jogada { $number } ({ $name }): { $cause }
bad-reversed-move = jogada desfeita { $number } ({ $name }): { $cause }
a-move-is = uma jogada é { $notation }
whose-turn = Vez de { $name }
wins = { $name } venceu!
tie = Empate!
log-valid = { $name } jogou em { $row },{ $column }. A jogada é válida.
log-not-valid = { $name } jogou em { $row },{ $column }. A jogada NÃO é válida. { $name }, escolha de novo.
log-reversed = Jogada desfeita. { $name } escolhe de novo.
log-redone = Jogada refeita.
log-digit = Número{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = Um par!
cards-differ = Não é par.
wins-in = vence em { $moves }
loses-in = perde em { $moves }
draws = empata
wins-in-moves =
    { $moves ->
        [one] vence em { $moves } jogada
       *[other] vence em { $moves } jogadas
    }
loses-in-moves =
    { $moves ->
        [one] perde em { $moves } jogada
       *[other] perde em { $moves } jogadas
    }
holds-a-draw = garante o empate
brief-win = V{ $moves }
brief-loss = D{ $moves }
brief-draw = =
brief-legend = V3 vitória em 3 jogadas, D3 derrota em 3, = empate.
move-digit = { $digit } em { $row },{ $column }
move-column = Coluna { $column }
move-cell = Casa { $row },{ $column }
move-does = { $move } { $effect }.
move-does-and = { $move } { $effect } e { $value }.
better-move = Melhor: { $move } { $value }.
point-wins-now = vence já
point-blocks = bloqueia uma linha
point-two-threats = faz duas ameaças de uma vez
point-known-pair = faz parte de um par já visto
point-new-card = é uma carta ainda não vista
point-as-good-as-any = vale tanto quanto as outras
slip-passed-over = Um par conhecido foi esquecido
slip-known-card = Uma carta conhecida foi virada à toa

## History, who plays, and sharing

action-players = Jogadores
action-send-link = Enviar link
action-history = Histórico
welcome-greeting-brief = Olá!
playing-as = Jogando como { $name }
friends-turn = Vez do amigo
today = Hoje
today-detail = Dois desafios
streak-days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
streak-detail = em sequência
caption-puzzle = Enigma
caption-deal = Cartas
daily-open = Novo hoje
next-opponent = Próximo rival
all-opponents = Todos os rivais
yesterday = Ontem
date =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
history-list = Partidas
history-empty = Todas as suas partidas ficam guardadas aqui.
history-none-fit = Nenhuma partida com estes filtros.
filter-game = Jogo
filter-person = Pessoa
filter-result = Resultado
filter-all-games = Todo jogo
filter-everyone = Todo mundo
filter-any-result = Resultados
filter-unfinished = Inacabadas
filter-finished = Terminadas
filter-won = Vitória
filter-lost = Derrota
filter-tied = Empate
stored-won = { $name } venceu
stored-tie = Empate
stored-cleared = Todos os pares
stored-score = { $score } pontos
stored-unfinished = Inacabada
stored-players = { $first } contra { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = Sem as jogadas
stored-other-game = De um Parlor mais novo
stored-reopened = Reaberta
stored-still-counts = O resultado ainda vale
stored-practice = Treino
stored-forfeit =
    { $cause ->
        [time] Por tempo
       *[resigned] Por desistência
    }
stored-assisted = Com ajuda
stored-no-moves-detail = Esta partida é de quando o Parlor não guardava as jogadas. O resultado ainda vale.
stored-other-game-detail = Esta versão do Parlor não consegue mostrar esta partida. Ela fica guardada como está.
stored-change-players = Mudar quem jogou
delete-game = Apagar partida
games-deleted =
    { $games ->
        [one] Partida apagada.
       *[other] { $games } partidas apagadas.
    }
button-undo = Desfazer
storage-may-clear = Este navegador pode apagar o que guarda. Salve o perfil para proteger suas partidas.
button-paste = Colar
load-advice = Abra uma partida salva ou um perfil, ou cole um link, uma lista de jogadas ou um tabuleiro.
load-from-history = Partidas do Histórico
the-address = O endereço
open-pasted-failed-title = Erro ao colar
players-who-played = Quem jogou?
players-first = Primeiro
players-second = Segundo
players-alone = Jogador
players-to-move = { $side }, joga agora
players-pick = Quem joga com { $side }?
players-pick-first = Quem joga primeiro?
players-pick-second = Quem joga depois?
players-people = Pessoas
players-offer = { $name } pode ocupar um lugar nesta partida. Escolha um.
players-counts-as-help = Trocar o computador agora conta como ajuda.
players-head-start = Começar desta posição conta como ajuda.
friend-by-link = Amigo por link
caption-new = Novo
choose-picture = Escolha uma figura
option-picture = Figura
statistics-of = Estatísticas: { $name }
delete-profile-detail = O perfil { $name } será apagado para sempre, com todas as partidas que nenhum outro perfil daqui jogou.
share-send = Enviar o link
share-send-detail = É a vez do seu amigo
share-send-result-detail = Seu amigo vê o final
share-invite = Convidar um amigo
share-invite-detail = Ele faz a próxima jogada
share-show = Mostrar a partida
share-show-detail = Um link só para ver
share-challenge = Desafiar um amigo
share-challenge-detail = Link com as mesmas cartas
share-move-first = Faça sua jogada e depois envie o link.
share-show-advice = Quem abrir o link vê a partida como ela está.
share-result-advice = Envie ao seu amigo, para ele também receber o resultado.
copy-as = Copiar como
copy-moves = Jogadas
copy-grid = Texto
copy-emoji = Emojis
copy-picture = Imagem
save-picture = Salvar imagem
copied = Copiado.
copied-advice = Cole em uma conversa, em um fórum ou no Parlor.
copied-picture-advice = Cole a imagem em uma conversa ou em um documento.
not-copied-title = Não copiado
not-copied = A área de transferência não aceitou a cópia.
library-not-a-column = a jogada { $number } não é uma coluna de 1 a 7
library-full-column = a jogada { $number } é em uma coluna cheia
library-game-over = a jogada { $number } vem depois do fim da partida
library-cancelled = a busca foi cancelada

## The computer's animals

opponent-name =
    { $animal ->
        [chick] Pintinho
        [bunny] Coelho
        [puppy] Cãozinho
        [monkey] Macaco
        [frog] Sapo
        [panda] Panda
        [crab] Siri
        [fox] Raposa
        [shark] Tubarão
        [lion] Leão
        [bear] Urso
       *[owl] Coruja
    }
opponent-habit =
    { $animal ->
        [chick] Joga ao acaso e pode nem ver a vitória.
        [bunny] Adora aumentar a torre mais alta.
        [puppy] Muitas vezes esquece de bloquear.
        [monkey] Gosta de imitar a sua coluna.
        [frog] Muitas vezes não vê as diagonais.
        [panda] Bloqueia uma linha, mas não duas de uma vez.
        [crab] Gosta de se esconder nas bordas.
        [fox] Vê armadilhas rápidas, mas não as lentas.
        [shark] Corre para fazer três em linha.
        [lion] Agarra a coluna do meio, até se for armadilha.
        [bear] Começa sem errar, depois fica com sono.
       *[owl] Nunca erra.
    }
opponent-not-offered = { $level } (nível { $number }) só joga connect-four; o nível mais próximo em { $game } é { $nearest }
level-strongest = Mais forte
opponent-habit-strongest = Muito difícil de vencer, mas pode errar.
opponent-habit-ultimate =
    { $level ->
        [random] Joga ao acaso e pode nem ver a vitória.
        [easy] Quase não pensa para onde manda você.
        [medium] Pensa um pouco, mas cai em armadilhas.
       *[hard] Pensa várias jogadas à frente.
    }

## The window and the system

no-display = não há tela onde abrir uma janela. Para jogar no terminal, execute `parlor play connect-four`
no-opengl = o OpenGL ({ $library }) não está instalado. Para jogar no terminal, execute `parlor play connect-four`
cannot-open-window = não foi possível abrir uma janela: { $cause }
system-chooser-save = Salvar
system-chooser-open = Abrir uma partida salva ou um perfil
no-document-picker = este aparelho não tem seletor de documentos
unnamed-document = O arquivo

## Reading and writing positions

file-is-empty = está vazio
file-is-picture = é uma imagem, e o Parlor só lê texto
file-is-pdf = é um PDF; copie a posição dele como texto
file-is-archive = é uma planilha ou um arquivo compactado; salve o tabuleiro como CSV
file-is-binary = não é um arquivo de texto
file-is-utf-32 = está em UTF-32; salve como UTF-8
file-bad-utf-16 = começa como texto UTF-16, mas está cortado ou não é texto
file-bad-utf-8 = a linha { $line } não é texto UTF-8 nem UTF-16; salve o arquivo como UTF-8
read-nothing = não é uma partida salva: não tem tabuleiro, lista de jogadas nem link
read-too-many-lines = tem mais de { $most } linhas, então não é um tabuleiro
read-no-notation = não é JSON, e { $game } não tem formato CSV
read-hidden-cards = não diz quais são as cartas viradas para baixo; use uma partida salva ou um link
read-several-links = tem links de partidas diferentes; deixe só o que você quer abrir
read-bad-numbering = a numeração das jogadas salta ou se repete antes de { $found }
read-unnumbered-move = { $found } vem depois da última jogada numerada
read-wrong-row = Essa peça cai na fileira { $row }, contando de baixo.
read-short-row = faltam casas em uma fileira: há { $found }, e não { $wanted }
read-long-row = sobram casas em uma fileira: { $found } vem depois de todas as { $wanted }
read-uneven-row = sobram casas em uma fileira: há { $found }, e não { $wanted }
read-too-many-rows = sobram fileiras: o tabuleiro tem { $wanted }, e o arquivo tem { $found }
read-too-few-rows =
    { $found ->
       *[other] faltam fileiras: o tabuleiro tem { $wanted }, e o arquivo tem { $found }
    }
read-stray-row = esta linha poderia ser parte do tabuleiro, mas não se encaixa nele
read-unknown-symbol =
    { $game ->
        [connect-four] símbolo desconhecido: { $found } não é 0, 1 nem 2
        [tic-tac-toe] símbolo desconhecido: { $found } não é X nem O
        [numerical] símbolo desconhecido: { $found } não é um número de 0 a 9
       *[other] símbolo desconhecido: { $found }
    }
read-two-blanks = tanto { $one } quanto { $other } podem ser a casa vazia; escreva um ponto em cada casa vazia
read-list-shape = as listas não têm as casas do tabuleiro de nenhum jogo
read-board-key = o campo "board" não tem as casas do tabuleiro de nenhum jogo
read-other-rules = o campo "{ $key }" é { $found }, e o Parlor joga com { $own }
read-columns-from-0 = Há um 0 entre as jogadas, então as colunas foram contadas a partir de 0.
read-columns-from-1 = As colunas foram contadas a partir de 1. Se a lista conta a partir de 0, some 1 a cada uma.
read-rows-and-columns = Cada jogada foi lida como fileira e depois coluna, contando de 1, a não ser que haja um 0.
read-pairs-as-columns = Cada número foi lido como uma coluna, e não como metade de uma casa.
read-word-as-position = Esse arquivo não existe, então as letras foram lidas como uma posição.
read-remark-left-out = As palavras depois das casas, na linha { $row }, foram lidas como comentário.
read-score-left-out = O valor { $score } foi lido como a avaliação de um programa e ficou de fora.
read-row-left-out = A linha { $row } não foi lida como parte da posição.
read-below-words = O tabuleiro foi lido abaixo das palavras da linha { $row }.
read-spare-rows = Sobram linhas vazias: o tabuleiro foi lido da linha { $top } à { $bottom }.
read-no-row-1 = Só há três linhas, então a primeira foi lida como o topo do tabuleiro.
read-upside-down = As peças estão penduradas no topo, então a primeira fileira foi lida como a de baixo.
read-by-columns = Cada lista foi lida como uma coluna.
read-blank-guess = O símbolo { $mark } foi lido como casa vazia.
read-zero-as-o = O "0" foi lido como a letra O.
read-first-mark = O símbolo { $mark } foi lido como o do primeiro jogador.
read-equal-marks = Qualquer lado pode ter começado: { $first } foi lido como o primeiro jogador, e é a vez dele. Se { $second } começou, acrescente a linha: { $second } to move
read-equal-marks-in-object = Qualquer lado pode ter começado: { $first } foi lido como o primeiro jogador, e é a vez dele. Se { $second } começou, acrescente a chave "turn": { $second }
read-blank-picture = Entendeu-se que a casa vazia é { $mark }.
read-first-picture = Entendeu-se que o primeiro jogador é { $mark }.
read-equal-pictures = Qualquer lado pode ter começado: { $first } foi lido como o primeiro jogador, e é a vez dele. Se { $second } começou, acrescente uma linha com essa marca e depois: to move
read-equal-pictures-in-object = Qualquer lado pode ter começado: { $first } foi lido como o primeiro jogador, e é a vez dele. Se { $second } começou, acrescente a chave "turn" com essa marca.
read-picture =
    { $picture ->
        [red-circle] o círculo vermelho
        [orange-circle] o círculo laranja
        [yellow-circle] o círculo amarelo
        [green-circle] o círculo verde
        [blue-circle] o círculo azul
        [purple-circle] o círculo roxo
        [brown-circle] o círculo marrom
        [black-circle] o círculo preto
        [white-circle] o círculo branco
        [red-square] o quadrado vermelho
        [orange-square] o quadrado laranja
        [yellow-square] o quadrado amarelo
        [green-square] o quadrado verde
        [blue-square] o quadrado azul
        [purple-square] o quadrado roxo
        [brown-square] o quadrado marrom
        [black-square] o quadrado preto
        [white-square] o quadrado branco
        [cross] o xis
        [ring] o anel
       *[dash] o traço
    }
read-other-picture = o desenho U+{ $code }
read-turn-unknown = O campo "{ $key }" é { $found }, que não indica nenhum lado, então a contagem das peças decidiu a vez.
read-moves-of-two-games = Estas jogadas foram lidas como { $game }, mas também servem para { $other }. Nesse caso, escreva: { $moves }
read-board-of-two-games = Este tabuleiro foi lido como { $game }, mas também serve para { $other }. Nesse caso, escreva um ponto em cada casa vazia ou use --game { $id }.
read-board-not-moves = Isto foi lido como tabuleiro, mas também podem ser jogadas de { $game }. Nesse caso, numere-as: 1. 4 4 2. 5 3
read-fitted-not-padded = Isto também pode ser um tabuleiro de { $game } com fileiras ou colunas vazias em volta. Nesse caso, remova-as.
read-board-not-link = Foi lido o tabuleiro, e não o endereço ao lado dele. Para ler o endereço, abra-o sozinho.
read-moves-left-out = As jogadas não levam de um tabuleiro vazio a este, então só o tabuleiro foi lido.
read-mark-disagrees = O campo "mark" é { $mark }, mas, pela contagem, a vez é do outro jogador.
read-row-1-disagrees = A linha 1 diz { $letter }, mas, pela contagem, { $side } jogou por último: { $outcome }.
read-second-started = A linha 1 diz que { $letter } jogou por último, então { $side } começou: { $outcome }.
read-turn-disagrees = O texto diz que { $side } joga a seguir, mas, pela contagem, { $outcome }.
read-outcome-moves = quem joga é { $side }
read-outcome-won = { $side } venceu
read-outcome-tie = é empate
read-went-on = { $side } venceu, mas, pelo tabuleiro, parece que a partida continuou depois disso.
csv-no-form = { $game } não tem formato CSV; salve como JSON
csv-cannot-say-turn = aqui o CSV não consegue dizer de quem é a vez, porque o segundo jogador começou; salve como JSON
solve-progress = Resolvendo a linha { $line }
solve-bad-line = linha { $line }: { $columns }: { $cause }
solve-not-a-column = a jogada { $number } não é uma coluna de 1 a { $columns }
solve-full-column = a jogada { $number } é em uma coluna cheia
solve-game-over = a jogada { $number } vence, então a partida acabou
solve-more-moves = linha { $line }: o trecho { $ignored } vem depois de um espaço, então foi ignorado; se forem jogadas, escreva { $joined }

## Live rooms, and their server

room-malformed = O servidor não consegue ler essa mensagem.
room-malformed-because = O servidor não consegue ler essa mensagem: { $cause }
room-hello-first = A primeira mensagem deve ser um hello.
room-too-large = Uma mensagem pode ter no máximo { $bytes } bytes.
room-too-fast = Foi muita coisa de uma vez. Espere um pouco.
room-silent = A conexão ficou parada por tempo demais.
room-version = Esta sala precisa de outra versão do Parlor.
room-missing = Essa sala não existe. Confira o código: uma sala é apagada { $days } dias depois da última jogada.
room-code-taken = Outra sala já tem esse código. Tente de novo.
room-not-offered = Este servidor não oferece esse jogo para dois, ou esse relógio.
room-wrong-token = Esse lugar é de outra pessoa.
room-full = Não cabe mais ninguém agora.
room-storage = O servidor não consegue salvar agora.
room-not-seated = Só os dois jogadores podem fazer isso.
room-stale = A partida já avançou.
room-illegal = As regras não permitem essa jogada.
room-not-now = Não dá para fazer isso agora.
room-too-soon = Você pode encerrar a partida quando seu amigo ficar um minuto ausente na vez dele.
room-too-long = Uma partida pode ter no máximo { $moves } jogadas.
room-refused = O servidor recusou o pedido.
room-still-sending = Sua última jogada ainda está a caminho.
room-bad-address = { $text } não é um endereço de servidor, como https://parlor.example.org
room-bad-link = { $text } não é um link de sala, que termina em #room= e nos oito caracteres do código, exatamente como foram dados
room-no-answer = O servidor não responde.
room-no-answer-because = O servidor não responde: { $cause }.
room-retrying = Tentando de novo…
room-back = A conexão voltou.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } desistiu.
forfeit-time = { $name } ficou sem tempo.
room-abandoned = A partida foi anulada, sem resultado.
room-watching = Você está assistindo.
room-is-here = { $name } chegou.
room-is-away = { $name } está ausente.
room-asks-takeback = { $name } pede para desfazer uma jogada.
room-asks-rematch = { $name } pede revanche.
room-asked = Esperando { $name } responder.
room-declined = O pedido foi recusado.
room-no-help = Dica, valores e revisão só depois do fim da partida.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] Olá!
        [clap] Boa jogada!
        [wow] Uau!
        [think] Hum…
        [oops] Ops!
       *[thanks] Bom jogo!
    }
help-serve = Servir salas para jogar ao vivo, e o site
help-bind = O endereço em que escutar; 0.0.0.0 abre para a rede local
help-port = A porta; 0 escolhe uma livre
help-site = Servir também a versão web que está nesta pasta
help-data = Onde as salas ficam guardadas [padrão: server, na pasta de dados]
help-proxy = Confiar no X-Forwarded-For deste endereço, como no do loopback
help-host = Abrir uma sala neste servidor e mostrar o link
help-clock = O tempo de cada jogador na sala, e o acréscimo por jogada
help-join = Ocupar o seu lugar nesta sala, ou o que estiver livre
help-watch = Só assistir
help-play-json = Mostrar um objeto JSON por linha, sem frases
bad-clock = um relógio tem de 1 a { $seconds } segundos e pode ter + e até { $increment } de acréscimo por jogada, como 180+2
built-without = esta compilação não tem o recurso `{ $feature }`
play-not-with-json = { $command } não está disponível com --json.
room-not-here = { $command } não está disponível em uma sala.
room-you-play = Você joga como { $side }.
room-send-link = Envie o link ao seu amigo. Digite share para vê-lo de novo.
room-type-answer = Digite accept (aceitar) ou decline (recusar).
room-muted = As reações estão ocultas.
room-unmuted = As reações estão visíveis.
room-score = Placar: { $first } { $first_wins }, { $second } { $second_wins }. Digite rematch, review ou quit.
room-clocks = Relógios: { $first } { $first_time }, { $second } { $second_time }
room-help =
    Uma jogada é { $notation }. Ela espera a sua vez. Os outros comandos:
    { "  " }takeback, rematch      pedir para desfazer, pedir revanche
    { "  " }accept, decline        aceitar, recusar
    { "  " }resign                 desistir
    { "  " }abandon                encerrar sem resultado, se seu amigo saiu
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       enviar uma reação; mute oculta as reações
    { "  " }share                  mostrar o link da sala
    { "  " }review                 avaliar cada jogada, depois do fim da partida
    { "  " }help, quit             ajuda, sair; seu lugar fica guardado
serve-scan = Abra este endereço em qualquer aparelho desta rede, ou leia o código:
serve-cannot-listen = não foi possível escutar em { $address }: { $cause }
serve-cannot-open = não foi possível abrir { $file }: { $cause }
serve-data-in-use = está em uso por outro servidor
serve-data-newer = foi gravado por uma versão mais nova do Parlor
serve-bad-site = não foi possível servir { $folder }: { $cause }
serve-site-no-folder = não é uma pasta
serve-site-holds-data = contém a pasta de dados, que deve ficar secreta
serve-not-found = Esse arquivo não existe.
serve-no-site = Este servidor tem as salas do Parlor, mas não o site. Abra este link no aplicativo Parlor, ou cole-o lá.
serve-open-in-parlor = Abrir no Parlor
serve-started = iniciado; salas guardadas: { $rooms }
serve-stopped = parado
serve-figures = conexões: { $connections }, salas em uso: { $open }, salas guardadas: { $stored }
serve-deleted = salas antigas apagadas: { $rooms }
serve-cannot-accept = não foi possível aceitar uma conexão: { $cause }
serve-cannot-save = não é possível salvar, então as jogadas são recusadas: { $cause }
serve-can-save = já é possível salvar de novo
friend-moved-title = Sala em novo endereço?
friend-moved = Você tem um lugar em uma sala com este código em { $old }. Se foi seu amigo quem enviou este link, leve seu lugar para { $new }.
friend-move-seat = Levar meu lugar

## The web page

site-description = Quatro em Linha, Jogo da Velha, Jogo da Velha Numérico e jogo da Memória. Sem anúncios, contas nem rastreamento.
site-loading = Carregando o Parlor…
site-late = Está demorando mais que o normal. Verifique a conexão ou recarregue a página.
site-no-web-assembly = O Parlor precisa de WebAssembly, que este navegador não tem ou desativou.
site-no-web-gl = O Parlor precisa de WebGL, que este navegador não tem ou desativou.
site-cannot-start = O Parlor não conseguiu iniciar. Verifique a conexão e recarregue a página.
site-context-lost = A imagem se perdeu. O Parlor já volta…
site-art-is-late = Algumas figuras e letras ainda não carregaram. Verifique a conexão.
site-engine-is-late = O jogador virtual ainda não carregou. Verifique a conexão ou recarregue a página.
site-engine-cannot-run = O jogador virtual precisa de um navegador mais novo.
site-engine-failed = O jogador virtual parou. O Parlor vai iniciá-lo de novo.
site-book-is-late = O computador fica lento até carregar o livro de aberturas. Verifique a conexão.
site-search-is-long = O computador está demorando. Você pode esperar ou recarregar a página.
site-copy-by-hand = Copie isto:
site-paste-by-hand = Cole aqui:
site-unreadable = o navegador não consegue lê-lo
site-board = Tabuleiro
site-choices = Escolhas
site-commands = Comandos

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = O link
at-row-and-column = linha { $row }, coluna { $column }: { $cause }
too-large = passa do limite de { $megabytes } MB
no-such-game = não existe um jogo chamado { $name }
no-such-variant = esta versão do Parlor não tem uma variante de { $game } chamada { $name }
holds-another-game = contém { $found }, e não { $wanted }
json-cut-short = linha { $line }, coluna { $column }: o arquivo está cortado: { $cause }
json-not-valid = linha { $line }, coluna { $column }: JSON inválido: { $cause }
json-wrong-value = linha { $line }, coluna { $column }: { $cause }
json-newer = vem de uma versão mais nova do Parlor (formato { $found }; esta lê até o { $newest })
json-no-format = é JSON, mas não tem os campos "format" e "version" de um arquivo do Parlor
json-other-format = o formato é { $found }, e não "{ $wanted }"
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" não é feito de fileiras do mesmo tamanho, com no máximo 255 por 255
saved-unknown-symbol = símbolo desconhecido: { $symbol }
saved-unknown-player = o jogador da vez é { $found }, e não { $first } nem { $second }
link-not-a-number = o campo { $field } é { $found }, e não um número
link-newer = vem de uma versão mais nova do Parlor
link-incomplete = está incompleto; peça que o enviem de novo
link-bad-size = o tamanho não está no formato FILEIRASxCOLUNAS
link-bad-id = o id não tem 16 dígitos hexadecimais
link-challenge = Desafio: termine estas cartas em menos de { $moves } jogadas.
name-blank = o nome não pode ficar em branco
name-too-long = o nome pode ter até { $most } caracteres
name-taken = outro perfil já tem esse nome
namesake = { $name } ({ $number })
profile-file-name = Perfil de { $name }
profile-is-deleted = o perfil foi apagado
totals-disagree = os totais de { $game } não correspondem aos resultados
cannot-keep = Não foi possível salvar: { $cause }.
file-set-aside = { $problem }. O arquivo está danificado e foi posto de lado como { $name }.
file-left-alone = { $problem }. O arquivo ficou como estava.
page-damaged = { $file } tem uma partida que não pode ser lida. Ela ficou como estava e não é contada.
game-is-deleted = Esta partida foi apagada.
record-has-no-moves = esta partida é de quando as jogadas não eram guardadas
folder-locked = outra cópia do Parlor bloqueou a pasta de dados
browser-storage-full = o armazenamento do navegador está cheio
browser-storage-blocked = o armazenamento do navegador está bloqueado
browser-storage-busy = outras abas não param de mudar o armazenamento do navegador
file-is-a-folder = é uma pasta, e não um arquivo
file-is-a-device = é um dispositivo ou um pipe, e não um arquivo
file-read-only = o arquivo é só de leitura
opened-finished-before = Você já terminou esta partida, então ela não vai contar de novo.
opened-in-progress = Você já tinha começado esta partida, então ela continua de onde parou.
opened-seat-taken = { $name } substitui { $before }.
opened-old-link = Esta partida já avançou desde esse link.
opened-other-moves = As jogadas deste link são diferentes das anteriores.
against-nobody = Solo
against-people = vs. pessoas
against-level = vs. { $level }
counts = partidas: { $played } (vitórias: { $wins }, derrotas: { $losses }, empates: { $ties })

## Learn, the review, the analysis board and the puzzles

study-back = Voltar
threats-switch = Ameaças
threat-odd = ímpar
threat-even = par
threat-label =
    { $parity ->
        [odd] ameaça ímpar
       *[even] ameaça par
    } { $player ->
        [1] do jogador um
       *[2] do jogador dois
    }
action-show-threats = Ver ameaças
digits-value = { $digits }: { $value }
tabs-game = Jogo
analysis-title = Análise
analysis-over = Volte para tentar outra coisa.
analysis-play-best = Fazer a melhor jogada
caption-play-best = A melhor
analysis-no-moves = Jogue pelos dois lados. Tudo o que você tentar fica guardado aqui.
analysis-move = Jogada { $number }: { $move }
analysis-variation = Variação, jogada { $number }: { $move }
analysis-edit = Editar a posição
caption-edit = Editar
analysis-paste = Colar
analysis-copy = Copiar
analysis-pasted = Colado
analysis-no-position = não contém uma posição cujas jogadas tenham valores
opponents-play-on = Escolha quem continua contra você. A partida é de treino e não conta.
editor-title = Editar a posição
editor-piece = Peça
editor-prompt = Escolha uma peça e uma casa. Escolha a casa de novo para esvaziá-la.
editor-not-legal = Posição inválida
editor-cause = Falta corrigir: { $cause }.
editor-clear = Limpar
editor-swap = Trocar vez
goal-better = Ache uma jogada melhor
goal-only-defence = Ache a única defesa
goal-your-move = Sua vez
goal-win-in =
    { $moves ->
        [one] Vença em { $moves } jogada
       *[other] Vença em { $moves } jogadas
    }
missed-draw = { $move } não garante o empate.
missed-better = { $move } não é a resposta. Há uma jogada melhor.
missed-win-in =
    { $moves ->
        [one] { $move } não vence em { $moves } jogada.
       *[other] { $move } não vence em { $moves } jogadas.
    }
shortfall-slower = Precisa de { $moves }.
shortfall-draw = Deixa o rival empatar.
shortfall-loss = Deixa o rival vencer em { $moves }.
lesson-again = Recomeçar
drill-helped = Só conta se resolver sem ajuda.
drill-well-done = Muito bem.
drill-go-on = Continue.
drill-puzzle-prompt = Ache a vitória mais rápida.
drill-defence-prompt = Só uma jogada não perde.
drill-retry-prompt = Aqui a jogada foi: { $move }.
drill-idea = A ideia: { $idea }.
drill-your-side = Você
drill-watch = Observe as cartas
drill-wrong = Essa não
drill-right = Certo!
drill-solved = Resolvido!
drill-better = Assim é melhor!
drill-play-on = Continuar
drill-reveal = Ver a jogada
caption-reveal = Ver jogada
study-next = Avançar
drill-skip = Pular
drill-again = Repetir
rating-rose = Sua força nos enigmas é { $rating }: subiu { $change }.
rating-fell = Sua força nos enigmas é { $rating }: caiu { $change }.
retry-title = Erro { $number } de { $count }
mistake-comes-back =
    { $days ->
        [1] Este volta amanhã.
        [one] Este volta em { $days } dias.
       *[other] Este volta em { $days } dias.
    }
mistake-learnt = Este você já aprendeu. Ele não volta mais.
run-title =
    { $solved ->
        [0] Rodada: { $solved } acertos
        [one] Rodada: { $solved } acerto
       *[other] Rodada: { $solved } acertos
    }
run-over = A rodada acabou
run-result = Você resolveu { $solved }. Seu recorde é { $best }.
run-again = De novo
run-stop = Parar a rodada
lesson-step = Passo { $number } de { $count }
lesson-done = Lição feita!
lesson-next = Próxima lição
lesson-practise = Treinar
daily-puzzle = Enigma do dia
daily-deal = Cartas do dia
daily-deal-done = Você completou as cartas do dia.
daily-deal-helped = As cartas do dia só contam sem ajuda.
daily-streak =
    { $days ->
        [0] Sequência: { $days } dias.
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
daily-share =
    { $tries ->
        [one] Enigma do Parlor de { $date }: resolvido na primeira tentativa.
       *[other] Enigma do Parlor de { $date }: resolvido em { $tries } tentativas.
    }
daily-share-advice = Cole em uma conversa. O texto diz como você se saiu, sem revelar nenhuma jogada.
learn-today =
    { $days ->
        [0] Hoje (sequência: { $days } dias)
        [one] Hoje (sequência: { $days } dia)
       *[other] Hoje (sequência: { $days } dias)
    }
learn-downloading = As lições e os enigmas estão a caminho. Se demorar, verifique a conexão.
learn-daily = Do dia
learn-daily-done = Feito
learn-daily-open = Novo hoje
learn-puzzles = Enigmas
learn-rated = Força { $rating }
learn-unrated = Força: ?
learn-run = Rodada
learn-best = Recorde: { $solved }
learn-mistakes = Erros
learn-due = { $count } a corrigir
learn-none-due-title = Nenhum erro a corrigir
learn-none-due = Os erros das suas partidas vêm para cá. O que você errar de novo volta no dia seguinte. O que acertar volta em 3 dias, e depois cada vez mais tarde.
old-games-reading = Lendo suas partidas…
old-games-failed = Não foi possível ler suas partidas: { $cause }
learn-any-board = Jogo livre
learn-lesson-of = Lição { $number } de { $count }
learn-lesson = Lição { $number }: { $title }
learn-lesson-done = Lição { $number }: { $title }, feita
learn-all-done = Você fez todas!
learn-start = Começar lição
learn-solve = Resolver enigmas
learn-play-deal = Cartas do dia
progress-title = Progresso
progress-of = Progresso: { $name }
progress-rating = Força
progress-no-rating = Termine uma partida contra o computador, sem ajuda, para saber sua força.
progress-provisional = Ainda é só um palpite.
progress-puzzles = Força nos enigmas
progress-solved = Resolvidos: { $count }.
progress-no-puzzles = Tente um enigma para saber sua força.
progress-accuracy = Precisão
progress-no-accuracy = Termine uma partida sem ajuda para ver sua precisão.
progress-mean =
    { $games ->
        [one] Na sua última partida
       *[other] Média das últimas { $games } partidas
    }
progress-reviewing =
    { $games ->
        [one] Revendo mais { $games } partida…
       *[other] Revendo mais { $games } partidas…
    }
progress-mistake = Erro mais comum
progress-no-mistake = Nenhum foi achado nas suas partidas.
progress-times =
    { $count ->
        [0] { $count } vezes
        [one] { $count } vez
       *[other] { $count } vezes
    }
progress-lesson = Abrir a lição
progress-by-start = Por quem começou
progress-you-started = Você
progress-they-started = Rival
progress-by-opening = Por abertura
progress-opening =
    { $who ->
        [you] { $moves } como 1º
       *[they] { $moves } como 2º
    }
progress-no-games = Você ainda não tem partidas terminadas contra um rival e com as jogadas guardadas.
progress-note = A força é medida contra o computador, e não contra pessoas. Os outros números são das suas últimas { $games } partidas deste tipo.
chart-line = Gráfico de { $count } valores, de { $first } a { $last }
mistake-title =
    { $idea ->
        [win-in-one] Não ver a vitória em 1 jogada
        [missed-block] Não bloquear
        [under-threat] Jogar sob uma ameaça
        [leaves-digit] Deixar um número que vence
        [open-three] Não ver um trio aberto
        [two-threats] Não ver duas ameaças de uma vez
        [stacked-threats] Não ver ameaças empilhadas
        [forcing-run] Não ver ameaças seguidas
        [spoilt-threat] Estragar a própria ameaça
        [odd-threat] Não ver uma ameaça ímpar
        [even-threat] Não ver uma ameaça par
        [unsafe-block] Não ver uma ameaça sem bloqueio seguro
        [centre] Entregar o centro
       *[zugzwang] Não ver que as jogadas seguras acabam
    }
graph-value = Jogada { $number } de { $count }
graph-label = Jogadas
review-progress = Revendo: { $done } de { $count } jogadas
review-accuracy = { $percent }% de precisão
review-accuracy-brief = { $percent }%
review-accuracy-label = { $name }: { $percent }% de precisão
review-title = Jogada { $number } de { $count }
review-board = O tabuleiro depois da jogada { $number }
review-not-judged = Esta jogada ainda não foi avaliada.
review-previous = Jogada anterior
caption-previous = Voltar
review-next = Próxima jogada
review-show-me = Mostrar
review-retry = Corrigir erros
caption-retry = Corrigir
review-analyse = Analisar
slips-title = Revisão: meta de { $moves } jogadas
slips-board = As cartas naquele momento
slips-passed-over = Um par conhecido foi esquecido na jogada { $number } ({ $place }).
slips-known-card = Uma carta conhecida foi virada à toa na jogada { $number } ({ $place }).
slips-headline = Erro { $number } de { $count }
slips-none-headline = Nenhum erro evitável
slips-none = Você só errou por azar.
slips-previous = Erro anterior
slips-next = Próximo erro
slips-replay = Repetir daqui
caption-replay = Repetir

## At the table

opponents-title = Escolha um rival
opponents-stars-rule = Vença sem ajuda e ganhe estrelas: com 1, 3 e 5 vitórias.
opponent-next = Próximo
opponent-next-label = Próximo rival a derrotar.
opponent-rating = Força { $rating }
opponent-label = { $name }, { $strength }, { $stars } de 3 estrelas. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Joga ao acaso e pode nem ver a vitória.
        [easy] Muitas vezes esquece de bloquear.
        [medium] Bloqueia, mas cai em armadilhas.
        [hard] Pensa várias jogadas à frente.
       *[perfect] Nunca erra.
    }
opponent-habit-cards =
    { $level ->
        [random] Vira qualquer carta.
        [easy] Esquece quase todas.
        [medium] Esquece algumas cartas.
        [hard] Quase nunca esquece.
       *[perfect] Nunca esquece uma carta.
    }
your-turn = Sua vez
you-win = Você venceu!
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
seat-change = Mudar quem joga
figure-score-of = Pontos: { $name }
figure-wins-of = Vitórias: { $name }
status-last-game-kept = A última partida está no Histórico.
status-send-link = Envie o link para seu amigo poder jogar.
action-full-screen = Tela cheia
caption-save-game = Salvar
log-place = { $row },{ $column }
log-card = Carta: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = A fileira { $row } soma { $sum }
sum-of-column = A coluna { $column } soma { $sum }
sum-of-falling-diagonal = A diagonal que desce da esquerda soma { $sum }
sum-of-rising-diagonal = A diagonal que desce da direita soma { $sum }
option-line-sums = Ver a soma das linhas
option-vibrate = Vibrar
option-applies-next = A mudança vale na próxima partida.
result-title = Resultado
result-stars = { $stars } de 3 estrelas
result-new-star = Ganhou uma estrela!
result-next-star =
    { $wins ->
        [one] Falta uma vitória para outra estrela.
       *[other] Faltam { $wins } vitórias para outra estrela.
    }
result-no-star = Você teve ajuda, então a vitória não dá estrela nem aumenta a sequência.
result-no-streak = Vitória com ajuda não aumenta a sequência.
result-good-game = Bom jogo!
result-tip = Boa tentativa! Uma dica sobre { $name }: { $habit }
moment-searching = Procurando a jogada decisiva…
moment-decided = A jogada { $number } decidiu.
moment-missed = A jogada { $number } pesou mais.
moment-none = Nenhuma jogada foi decisiva.

## The command line

help-parlor = Quatro em Linha, Jogo da Velha, Jogo da Velha Numérico e Memória. Sem comando, abre a janela
help-window-file = Uma partida salva ou um perfil para abrir na janela
help-play = Jogar no terminal
help-show = Mostrar uma posição
help-analyze = Mostrar uma posição com o valor de cada jogada válida
help-review = Avaliar cada jogada de uma partida
help-solve = Resolver posições de Quatro em Linha da entrada padrão, uma por linha
help-match = Pôr níveis ou bots para jogar entre si
help-profiles = Mostrar as estatísticas de todos os perfis, ou do perfil de um arquivo
help-history = Listar as partidas jogadas, começando pela mais recente
help-completions = Mostrar um script de autocompletar para um shell
help-licenses = Mostrar as licenças do Parlor e de tudo o que o compõe
help-game-to-play = O jogo a jogar
help-load = Continuar de uma partida salva, de um link ou de uma posição
help-continue = Continuar a última partida inacabada, se houver
help-opponent = Quem é o segundo jogador [padrão: human; em Memória, ninguém]
help-second = Deixar o rival começar
help-position = Um arquivo, um link, uma lista de jogadas, history:ID, history:last, ou - para a entrada padrão
help-position-game = O jogo; com um arquivo, define qual jogo ele contém
help-moves = Jogadas a fazer antes
help-json = Mostrar um objeto JSON
help-weak = Mostrar só -1, 0 ou 1
help-solve-analyze = Mostrar o valor de cada coluna, e -1000 para uma coluna cheia
help-no-book = Buscar mesmo quando o livro de aberturas já tem o valor
help-threads = Quantas threads fazem a busca [padrão: uma por núcleo, até 8]
help-table = O máximo de memória para a tabela, em megabytes [padrão: 64]
help-first-level = O jogador que começa: um nível, ou bot:COMANDO
help-second-level = O outro jogador
help-games = Quantas partidas
help-saved-profile = Um perfil salvo
help-seed = Dá sempre as mesmas cartas e as mesmas jogadas do computador
help-size = O tabuleiro de Memória: um número par de cartas, de 4 a 100 [padrão: 4x5]
help-classic = Numérico com os números de 1 a 9
help-history-game = Só este jogo
help-history-profile = Só as partidas do perfil com este nome
help-unfinished = Listar as partidas inacabadas, em vez das outras
help-limit = No máximo este número de partidas
neither-command-nor-file = { $word } não é um comando nem um arquivo; tente `parlor --help`
built-without-window = esta compilação não tem janela; tente `parlor play connect-four`
flag-does-not-apply = { $flag } não se aplica a { $game }
flag-differs = { $flag } não pode mudar a partida em andamento, que é de { $variant }; tire --continue para começar outra
opponent-in-solo = --opponent não se aplica a esta partida, que é para um jogador
seed-in-solo = --seed não pode mudar cartas que já foram dadas
bad-size = o tamanho é FILEIRASxCOLUNAS, como 4x5, com 4 a 100 cartas
bad-seed = a semente é um número inteiro, ou os 16 dígitos hexadecimais de uma partida salva
no-position = indique um arquivo (FILE) ou --game
standard-input = entrada padrão
profile-not-game = é um perfil, e não uma partida salva
game-not-profile = é uma partida salva, e não um perfil
nothing-to-continue = não há partida inacabada para continuar
no-values = { $game } tem cartas ocultas, então as jogadas não têm valores exatos
no-such-profile = não existe um perfil chamado { $name }
no-such-record = essa partida não está no histórico; `parlor history` mostra a lista
bad-record-id = depois de history: vem last, ou os 16 dígitos hexadecimais de uma partida
not-saved-at-exit = Não foi possível salvar as últimas mudanças.
counters = Jogadas: { $moves } Pontos: { $score }
pairs-line = Pares: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Números restantes: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Uma jogada é { $notation }. Digite help para ver os comandos.
play-help =
    Uma jogada é { $notation }. Os outros comandos:
    { "  " }move FIL COL [NÚMERO]  escolher fileira e coluna, contando de 0
    { "  " }undo, redo             desfazer ou refazer uma jogada
    { "  " }hint                   mostrar a melhor jogada, e o motivo
    { "  " }values                 mostrar o valor exato de cada jogada
    { "  " }new                    começar outra partida
    { "  " }save ARQUIVO           salvar a partida, ou o tabuleiro se terminar em .csv
    { "  " }load ARQUIVO           continuar uma partida salva
    { "  " }share                  mostrar um link que contém a partida
    { "  " }review                 avaliar cada jogada até aqui
    { "  " }help, quit             ajuda, sair
play-game-over = A partida acabou. Digite new, undo ou quit.
play-nothing-to-undo = Não há jogada para desfazer.
play-nothing-to-redo = Não há jogada para refazer.
play-needs-file = { $command } precisa de um nome de arquivo.
play-overwrite = { $file } já existe. Substituir? (yes/no)
play-not-saved = Nada foi salvo.
play-saved = Salvo em { $file }.
play-saved-classic = Salvo em { $file }. O CSV abre como o jogo de 0 a 9.
play-cannot-save = Não foi possível salvar { $problem }.
play-cannot-load = Não foi possível abrir { $problem }
play-loaded = Partida de { $game } aberta do arquivo { $file }.
play-new-game = Novo jogo.
play-bad-cell = { $text } não é uma casa: use move FILEIRA COLUNA [NÚMERO], contando de 0.
play-bad-line = { $text } não é uma jogada nem um comando. Uma jogada é { $notation }; digite help para saber mais.
play-hint = Dica: { $advice }
play-no-values = { $game } tem cartas ocultas, então as jogadas não têm valores exatos.
play-send-link = Agora envie este link ao seu amigo: { $link }
play-saved-again = Agora está tudo salvo.
card-shown = { $cell } é { $symbol }.
card-hidden = { $cell } desvira.
card-removed = { $cell } sai da mesa.
accuracy-line = { $name }: { $accuracy }% de precisão
slip-line = Jogada { $number } ({ $cell }): { $mistake }.
slips-summary =
    { $mistakes ->
        [0] { $mistakes } erros evitáveis. A meta é de { $par } jogadas.
        [one] { $mistakes } erro evitável. A meta é de { $par } jogadas.
       *[other] { $mistakes } erros evitáveis. A meta é de { $par } jogadas.
    }
match-score =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }: { $first } (primeiro) venceu { $first_wins }, { $second } (segundo) venceu { $second_wins }, empates: { $draws }
no-profiles = Ainda não há perfis. Jogar uma partida cria um.
streak-line = Sequência de vitórias: { $streak }, recorde: { $best }
counts-alone = { $game } solo, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = Memória com { $cards } cartas: recorde de { $score } pontos, mínimo de { $moves } jogadas
no-finished-games = Não há partidas terminadas desse tipo.
no-unfinished-games = Não há partidas inacabadas desse tipo.
listed-players = { $first } vs. { $second }
listed-computer = { $name } ({ $animal }, nível { $level })
listed-won = { $name } venceu
listed-tie = empate
listed-unfinished =
    { $moves ->
        [0] inacabada, com { $moves } jogadas
        [one] inacabada, com { $moves } jogada
       *[other] inacabada, com { $moves } jogadas
    }
listed-assisted = { $result }, com ajuda
listed-practice = { $result }, não conta
progress-values = Resolvendo cada jogada
progress-games = Partidas jogadas: { $done } de { $all }; { $first_wins } a { $second_wins }, empates: { $draws }
progress-review = Jogadas avaliadas: { $done } de { $all }
help-variant = O tabuleiro ou as regras: de 4x4 a 9x9 em connect-four, ultimate em tic-tac-toe
help-solve-variant = O tabuleiro, de 4x4 a 9x9
help-history-variant = Só esta variante
help-deck = Dar as cartas de Memória a partir de um arquivo de pares, ou de um destes: { $built_in }
help-header = Se a primeira linha do baralho é um cabeçalho [padrão: adivinhar]
level-stands-in = { $board } tem cinco níveis, então { $nearest } substitui { $level }
variants-of =
    { $game ->
        [connect-four] COLUNASxFILEIRAS de 4x4 a 9x9, como 7x6
        [tic-tac-toe] 3x3 e ultimate
        [numerical] 0-9 e 1-9
       *[memory] FILEIRASxCOLUNAS com um número par de cartas, de 4 a 100, como 4x5 ou 4x5-duel
    }
variant-unknown = { $game } não tem a variante { $name }; tem { $variants }
game-has-variants = { $game } tem { $variants }.
variant-of-no-game = nenhum jogo tem a variante { $name }. { $variants }
holds-another-variant = contém a variante { $found }, e não { $wanted }
small-boards = Tabuleiros pequenos
play-where-marked = Jogue em qualquer *.
estimates-note = Um valor em % é uma estimativa do resultado esperado para quem joga, e não um valor exato.
estimated-verdicts-note = Uma jogada marcada com ~ é avaliada por estimativas, e não por valores exatos.

## Other boards

option-board = Tabuleiro
option-columns = { $columns } colunas
option-rows = { $rows } fileiras
fewer-columns = Menos colunas
more-columns = Mais colunas
fewer-rows = Menos fileiras
more-rows = Mais fileiras
small-board =
    { $place ->
        [1] tabuleiro de cima à esquerda
        [2] tabuleiro de cima no meio
        [3] tabuleiro de cima à direita
        [4] tabuleiro do meio à esquerda
        [5] tabuleiro do centro
        [6] tabuleiro do meio à direita
        [7] tabuleiro de baixo à esquerda
        [8] tabuleiro de baixo no meio
       *[9] tabuleiro de baixo à direita
    }
small-board-won = { $board }, vencido por { $side }
small-board-drawn = { $board }, empatado
small-board-barred = { $board }, não disponível agora
sends-to = manda { $side } ao { $board }
sends-anywhere = deixa { $side } jogar onde quiser
prompt-small-board = Jogue no { $board }.
prompt-any-small-board = Jogue em qualquer tabuleiro aberto.
prompt-confirm = Toque de novo. Isso { $effect }.
ultimate-send-title = Sua casa indica o tabuleiro
ultimate-send-lesson = X marcou uma casa de cima à direita, então O deve jogar no tabuleiro de cima à direita. O tabuleiro onde você pode jogar fica aceso.
ultimate-small-title = Vença um tabuleiro
ultimate-small-lesson = Três em linha vence um tabuleiro pequeno, e ninguém mais joga nele. Se ele encher sem linha, não é de ninguém.
ultimate-free-title = Fechado? Você escolhe
ultimate-free-lesson = Se mandarem você a um tabuleiro vencido ou cheio, jogue em qualquer tabuleiro aberto.
ultimate-line-title = Alinhe três tabuleiros e vença
ultimate-line-lesson = A linha pode ser deitada, em pé ou de canto a canto. Se todos os tabuleiros fecharem sem linha, é empate.
ultimate-touch = Em uma tela de toque, um toque mostra para onde a jogada manda o rival, e o segundo toque faz a jogada.
read-no-such-board = não existe um tabuleiro chamado { $name }; Quatro em Linha tem de 4 a 9 colunas e fileiras, como em 8x7
read-two-variants = indica uma segunda variante, { $name }
read-no-usual-shape = as casas não formam nenhum tabuleiro comum
read-name-the-board = { $cause }; se for { $board }, acrescente a linha “{ $line }”
read-as-other-board = Pelo formato, isto foi lido como { $board }.
read-bad-last-move = a última jogada não pode ter sido { $name }
read-next-board-unknown = As casas não dizem qual é o próximo tabuleiro pequeno, então vale qualquer um aberto. Para indicar qual é, acrescente uma linha como “{ $line }”.

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] Tema original
        [club-room] Tema um
        [neon-arcade] Tema dois
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Brinquedos
        [club-room] Clube
        [neon-arcade] Arcade neon
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = Desfazer jogada
action-redo = Refazer
action-hint = Dica
action-show-values = Ver valores
action-review = Revisão
analysis-board = Mesa de análise
action-try-level = Contra { $level }
action-learn = Aprender
action-share = Enviar
how-to-play = Como jogar
action-new-game = Novo jogo
move-log = Jogadas
save-game = Salvar jogo
load-game = Abrir jogo
action-profiles = Perfis
action-settings = Ajustes
main-menu = Menu inicial
action-exit = Sair
caption-reverse = Desfazer
caption-new-game = Novo
caption-move-log = Lista
caption-load-game = Abrir
data-not-read = Há dados não lidos
error-sentence = { $error }.
export-profile-as-csv = um perfil não tem formato CSV; termine o nome em .json
export-done-title = Salvo
export-done = O arquivo foi salvo.
export-failed-title = Erro ao salvar
export-subject = O arquivo
share-deal-advice = Envie a um amigo, e ele joga com as mesmas cartas, nos mesmos lugares.
share-game-advice = Envie a um amigo: ele faz uma jogada e manda a partida de volta. Cole um link aqui para abri-lo.
link-copied = Link copiado.
share-not-copied = Não foi possível copiar o link. Aqui está ele:
share-not-copied-title = Link desta partida
the-clipboard = A área de transferência
open-link-failed-title = Erro ao abrir o link
open-file-failed-title = Erro ao abrir o arquivo
open-profile-done =
    { $results ->
        [0] { $name }: { $results } resultados novos adicionados.
        [one] { $name }: { $results } resultado novo adicionado.
       *[other] { $name }: { $results } resultados novos adicionados.
    }
open-profile-done-title = Perfil aberto
export-done-as = Salvo como { $path }
open-game-done-title = Partida aberta
open-game-done = Partida aberta.
button-close = Fechar
row-label = { $name }: { $detail }
who-is-playing = Quem vai jogar?
option-placement = Como pôr a peça
option-drop = Soltar
option-exact-cell = Casa exata
option-digits = Números
option-with-zero = 0 a 9
option-classic = Clássico 1 a 9
option-matched = Pares feitos
option-remove = Retirar
option-stay-visible = Deixar à vista
option-cards = Número de cartas
fewer-cards = Menos cartas
more-cards = Mais cartas
option-card-count = { $cards } cartas
figure-moves = Jogadas
figure-score = Pontos
figure-high-score = Recorde
figure-you = Você
figure-draws = Empates
figure-label = { $name }: { $value }
offer-harder = Muito bem! Agora contra { $level }?
offer-easier = Foi difícil. Que tal { $level }?
profile-row-games =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
move-log-empty = As jogadas vão aparecer aqui.
button-ok = OK
button-cancel = Cancelar
button-open-another = Escolher outro
button-save-elsewhere = Tentar outro
button-overwrite = Substituir
button-delete = Apagar
chooser-parent = Pasta acima
chooser-files = Arquivos
chooser-name = Nome
overwrite-title = Substituir o arquivo?
overwrite-warning = { $name } já existe.
chooser-save-title = Salvar como
open-a-file = Abrir arquivo
button-save = Salvar
button-open = Abrir
continue-game = Continuar { $game }
save-csv-classic-detail = Abre como o jogo de 0 a 9
save-csv-detail = Para outros programas
save-json = Partida toda (JSON)
save-json-detail = Jogadores e jogadas
save-csv = Só tabuleiro (CSV)
got-it = Entendi
lesson-picture = Figura: { $title }
common-keys = Tab e as setas movem, Enter escolhe, Esc volta. Ctrl+Z desfaz uma jogada, e Ctrl+Y a refaz.
menu-game-play = Partida
menu-themes = Temas
menu-options = Opções
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = Voltar ao menu inicial
status-thinking = Pensando…
status-game-over = Fim de jogo.
status-series-won = Você venceu! Já vem a próxima.
status-series-lost = Esta você perdeu. Já vem a próxima.
status-series-drawn = Empate. Já vem a próxima.
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [0] { $pairs } pares
        [one] { $pairs } par
       *[other] { $pairs } pares
    }
seat-side = Lado { $side }
load-profile = Abrir perfil
new-profile = Novo perfil
profiles-none-yet = Um perfil guarda suas vitórias e recordes com o seu nome. Crie um, ou apenas jogue.
exit-title = Até logo
exit-unsaved = { $trouble } Para guardar uma partida ou um perfil, salve em um arquivo em outro lugar.
exit-saved = Suas partidas e resultados estarão aqui quando você voltar.
exit-save-offer = Salvar um perfil em arquivo:
exit-save-profile = Salvar o perfil { $name }
button-create = Criar
rename-profile = Renomear perfil
button-rename = Renomear
naming-field = Nome
naming-refused = Escolha outro: { $cause }.
save-profile = Salvar perfil
statistics-title = Estatísticas
delete-profile-title = Apagar este perfil?
figure-played = Partidas
figure-wins = Vitórias
figure-losses = Derrotas
figure-ties = Empates
figure-streak = Sequência atual
figure-best-streak = Maior sequência
statistics-none-yet = Termine uma partida, e ela aparece aqui.
statistics-latest = Mais recentes
statistics-records = Recordes de Memória
statistics-record = { $cards } cartas: recorde de { $score } pontos, mínimo de { $moves } jogadas
chart-win = vitória
chart-loss = derrota
chart-tie = empate
chart-label = Últimas partidas, começando pela mais antiga: { $results }
statistics-counts =
    { $played ->
        [0] { $played } partidas
        [one] { $played } partida
       *[other] { $played } partidas
    }: venceu { $wins }, perdeu { $losses }, empatou { $ties }
statistics-counts-brief = { $wins } V  { $losses } D  { $ties } E
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = O tabuleiro final
result-no-mistakes = Nenhum erro evitável.
result-mistakes =
    { $mistakes ->
        [one] { $mistakes } erro evitável.
       *[other] { $mistakes } erros evitáveis.
    }
result-par = Meta: { $moves } jogadas, com uma memória perfeita.
result-line =
    { $moves ->
        [one] { $game } em { $moves } jogada.
       *[other] { $game } em { $moves } jogadas.
    }
result-full-board = O tabuleiro encheu, sem linha.
result-pairs = Pares achados: { $most } a { $fewest }.
result-assisted = Com ajuda, não vale recorde.
result-high-score = É o recorde de pontos!
result-all-pairs = Todos os pares!
result-play-again = Jogar de novo
caption-main-menu = Menu
credits-title = Créditos
button-done = Pronto
option-theme = Tema
option-reduce-motion = Menos animação
option-mute = Sem som
credits-program = O Parlor { $version } é software livre, sob a licença MIT. Não tem anúncios, contas nem rastreamento.
credits-pictures = As figuras das cartas são do Twemoji, de Twitter, Inc. e outros colaboradores, sob a licença CC BY 4.0.
credits-typefaces = As fontes são Inter, Libertinus Serif e JetBrains Mono, sob a SIL Open Font License.
credits-licences = Todas as licenças vêm completas com esta cópia: veja licenses.txt ou execute parlor licenses.
button-start = Começar
option-players = Jogadores
option-one-player = Um
option-two-players = Dois
option-series = Jogar uma série
button-undo-series-reset = Recuperar o placar
button-reset-series = Zerar o placar da série
seat-starts = { $side } (começa)
seat-person = Pessoa
seat-level = Nível ({ $side })
seat-profile-label = Perfil do lugar { $seat }: { $name }
seat-profile = Perfil: { $name }
program-name = Parlor
welcome-greeting = Olá! O que vamos jogar?
welcome-play = Jogar { $game }
welcome-set-up = Preparar { $game }
caption-continue = Continuar
seating-solo = Um jogador
seating-against = vs. { $level }
seating-people = Duas pessoas
seating-computers = Computadores

## The lessons of Connect Four

lesson-5a8d9e5a = Quatro lado a lado
lesson-43ed015e = Primeiras linhas
lesson-144eff34 = Quatro em linha vence. Você tem três peças lado a lado. Solte a quarta!
lesson-26a8f79a = Olhe a fileira de baixo. Uma ponta do seu trio está livre.
lesson-da529f3d = Quatro lado a lado. É vitória!
lesson-a3a25890 = A linha pode ficar em qualquer fileira. Ache a sua.
lesson-0adf8a8e = A peça do rival fecha essa ponta do seu trio. Tente a outra ponta.
lesson-340fbbcc = Seu trio está na segunda fileira de baixo para cima. Qual ponta está livre?
lesson-0f623989 = Sua peça caiu sobre a do rival e fez quatro.
lesson-07661932 = As peças caem até onde podem. Qual ponta do seu trio você alcança?
lesson-7afc309a = Essa coluna estava vazia, então sua peça caiu até o fundo.
lesson-31b64255 = Para parar na segunda fileira, sua peça precisa de outra embaixo.
lesson-24f743c9 = A peça do rival segurou a sua bem no lugar certo.
lesson-dbb4944a = Quatro para cima
lesson-4a66be48 = Uma torre de quatro também vence. Termine a sua.
lesson-af48c3f4 = Solte uma peça em cima das suas três.
lesson-9f1361cf = Quatro, uma sobre a outra!
lesson-071b4df7 = Sua torre não precisa começar lá embaixo.
lesson-916a5f9d = Ache a coluna com três peças suas no topo.
lesson-e98cb131 = Quatro suas em linha, com a do rival embaixo. Vale do mesmo jeito.
lesson-250909a5 = Você tem duas torres de três. Só uma ainda pode vencer.
lesson-c738cb09 = A peça do rival está em cima dessas três e corta a linha.
lesson-1901af35 = Ache a sua torre que não tem nada em cima.
lesson-493d4afd = As quatro precisam estar juntas, sem nenhuma do rival no meio.
lesson-9530adb9 = Quatro na diagonal
lesson-dcdcd0e2 = A linha pode ser inclinada, como uma escada. É uma diagonal. Ponha o degrau de cima.
lesson-3d7f5a5a = Comece na sua peça da coluna 2 e suba para a direita.
lesson-2f68dcd0 = Quatro degraus fazem uma diagonal que vence.
lesson-4a0d59fa = A escada também pode subir para o outro lado. Ache sua linha de quatro.
lesson-3034a757 = Comece na sua peça da coluna 6 e suba para a esquerda.
lesson-e81d09a4 = É fácil não ver uma diagonal, então olhe para os dois lados.
lesson-e1a53711 = Você não alcança o topo da sua escada. Ainda dá para vencer?
lesson-f1ae6d5d = Sua peça caiu bem abaixo do degrau de cima. Tente a outra ponta.
lesson-688a68ab = Desça pela sua diagonal até a fileira de baixo.
lesson-2b82fbc8 = Dá para completar uma linha por qualquer ponta.
lesson-918b6653 = Tape o buraco
lesson-e4085046 = A última peça pode entrar no meio da linha. Ache o buraco.
lesson-318b377e = Assim ficam só três em linha. Ligue suas duas peças à que está sozinha.
lesson-a619b918 = Procure o buraco entre as suas peças na fileira de baixo.
lesson-1bb52145 = Duas, mais uma, mais o buraco entre elas: quatro.
lesson-ece0ac40 = Este buraco está mais alto. Tape-o e vença.
lesson-2d38073d = Olhe a segunda fileira de baixo para cima.
lesson-d82db30b = Suas peças só precisam ficar juntas quando a última cair.
lesson-6242dad0 = Falta um degrau na sua escada. Qual?
lesson-6d87304e = É difícil ver buracos na diagonal. Procure por eles a cada jogada.
lesson-1ab492c4 = Bloqueie o rival
lesson-9840ee1c = Falta só uma peça para o rival vencer. Isso se chama ameaça. Bloqueie!
lesson-2be3f05d = O rival tem três na fileira de baixo. Ocupe a ponta livre.
lesson-3fb5c7ba = Bloqueou! Antes de cada jogada, pergunte: onde o rival pode vencer?
lesson-cb5c8754 = Você quer aumentar sua linha. Mas olhe primeiro a do rival.
lesson-d894fa66 = Assim você faz três, mas o rival faz quatro antes.
lesson-e5ce2991 = O rival tem uma torre de três. Ponha uma tampa nela.
lesson-c11957b1 = Basta uma peça em cima para parar uma torre.
lesson-a430ba2f = Esta ameaça está escondida. Ache e bloqueie.
lesson-af56175e = O rival tem uma diagonal com um buraco. Ela começa no fundo da coluna 6.
lesson-5b13a869 = Você tapou o buraco antes do rival.
lesson-09aef1fa = Vencer vem primeiro
lesson-c8446dd2 = Vocês dois têm três em linha. Mas a vez é sua!
lesson-278e86c9 = Não precisa bloquear. Você pode fazer quatro primeiro.
lesson-113355a6 = Termine a sua torre.
lesson-b9f3efe4 = Vence quem faz quatro primeiro, então o trio do rival não importa.
lesson-b6b1056e = A torre do rival assusta. Você precisa mesmo bloquear?
lesson-1828fc37 = Isso bloqueia o rival, mas você já podia ter vencido.
lesson-0755059f = Olhe as suas peças na fileira de baixo.
lesson-0a1bbaad = Primeiro, veja se você pode vencer. Depois, se o rival pode.
lesson-f288f454 = O rival está quase vencendo. Olhe bem antes de bloquear.
lesson-a59763a3 = Isso bloqueia uma linha, mas você podia vencer.
lesson-f0ea00bf = Você tem uma diagonal com um buraco. Ela começa no fundo da coluna 2.
lesson-aa45f271 = Vença, se puder. Só bloqueie se não puder.
lesson-3362c6cf = Não ajude o rival
lesson-60956946 = Táticas
lesson-b047174a = O rival precisa da casa marcada, mas ainda não a alcança. Jogue de modo que continue assim.
lesson-7665bd6d = Sua peça vira um degrau para o rival. Ele joga em cima e vence.
lesson-c922022a = Fique fora da coluna que tem a marca.
lesson-70eb7daf = Boa! Não jogue logo abaixo de uma casa em que o rival venceria.
lesson-bc0e992f = O rival tem três na segunda fileira. Duas colunas são armadilhas. Jogue em uma segura.
lesson-3cddb2a7 = Isso não bloqueia. Sua peça cai até o fundo, e o rival vence em cima dela.
lesson-f235ab28 = Fique longe das duas pontas do trio do rival.
lesson-773ac05b = O rival só alcança uma das pontas se alguém jogar embaixo dela.
lesson-66bc2a4c = Uma jogada perde na hora. Descubra qual é e jogue em outro lugar.
lesson-da1d621a = O rival joga sobre a sua peça e tapa o buraco da diagonal dele.
lesson-28e58d39 = Suba pela diagonal do rival, da coluna 5 até a 2. Fique fora da coluna do buraco.
lesson-03ec524f = A coluna 3 era a armadilha. Olhe sempre a casa acima da que você ocupa.
lesson-334e64f4 = O trio aberto
lesson-1d9ae635 = Faça três em linha com as duas pontas livres. Depois, vença.
lesson-111a475c = Assim fica um buraco, e basta um bloqueio.
lesson-1ee1c572 = Ponha uma peça bem ao lado das suas duas, na fileira de baixo.
lesson-8c7dbd19 = Isso é um trio aberto. O rival só consegue bloquear uma ponta.
lesson-e901384f = Suas duas peças estão separadas. Ainda dá para fazer um trio aberto?
lesson-6adf8308 = Agora você precisa da coluna 4, e basta o rival bloquear ali.
lesson-9585458c = Ligue as suas duas peças.
lesson-d6364363 = Ao tapar o buraco, você fez três, com as duas pontas livres.
lesson-be576dcb = Agora faça um na segunda fileira. Você precisa alcançar as duas pontas.
lesson-44ac9ea7 = A coluna 7 está vazia, então você não alcança essa ponta. Basta um bloqueio.
lesson-074cf0ff = Cada ponta do seu trio precisa de uma peça embaixo.
lesson-b8efff37 = As duas pontas tinham uma peça embaixo, então um bloqueio não bastou.
lesson-b77475aa = Impeça o trio aberto
lesson-8b9b936b = O rival tem duas na fileira de baixo, com espaço dos dois lados. Bloqueie já.
lesson-348a2184 = Longe demais. O rival faz um trio aberto do outro lado.
lesson-53338ff6 = Ponha sua peça bem ao lado das duas do rival.
lesson-dd183353 = Com uma ponta fechada, basta um bloqueio para parar essa linha.
lesson-6038a4f1 = Há um buraco entre as duas peças do rival. O perigo é o mesmo.
lesson-d04f3698 = Longe demais. O rival tapa o buraco e fica com as duas pontas livres.
lesson-61b44182 = Jogue no buraco, ou bem ao lado de uma peça do rival na fileira de baixo.
lesson-2c341665 = Impeça o trio aberto enquanto ainda são só duas peças.
lesson-7ab30798 = A fileira de baixo está segura. E a seguinte, também está?
lesson-474107e0 = Olhe as duas peças do rival na segunda fileira de baixo para cima. Jogue bem ao lado.
lesson-16a7eb8c = O rival queria a coluna 4, para fazer um trio aberto na segunda fileira.
lesson-8ed4a55a = Duas ameaças juntas
lesson-e41e1f89 = Uma peça pode fazer duas ameaças. Isso se chama ataque duplo. Ache-o e vença.
lesson-3ed9eaa2 = Ache a casa que dá a você três para cima e três na mesma fileira.
lesson-ba005ee3 = Uma ameaça para cima, outra para o lado. O rival só podia bloquear uma.
lesson-ba21f806 = Faça um ataque duplo com uma fileira e uma diagonal.
lesson-c375b34f = Assim também dá para vencer, mas demora mais. Olhe a fileira de baixo.
lesson-0f47b8cb = Faça três na fileira de baixo. A mesma peça começa uma diagonal.
lesson-74d9f2ef = Você ameaçou vencer na coluna 1 e na coluna 4.
lesson-bb3b89df = Desta vez, ache a casa onde duas diagonais suas se cruzam.
lesson-2b31707b = Olhe suas duas peças na coluna 4. Cada uma está em uma diagonal, e as duas passam pela mesma casa.
lesson-9b1af262 = Duas diagonais, duas ameaças e um só bloqueio.
lesson-22d3048f = Agora é o rival que prepara um ataque duplo. Estrague o plano.
lesson-f12213e3 = O rival quer a coluna 5, para uma torre e uma diagonal. Ocupe uma casa de que ele precisa.
lesson-d159fe10 = O ataque duplo do rival precisava da torre e da diagonal. Você o desfez a tempo.
lesson-53f777c7 = Ameaças empilhadas
lesson-8508cd03 = Faça duas ameaças, uma bem em cima da outra. Depois, vença.
lesson-5af1de35 = Faça três na segunda fileira de baixo para cima. A mesma peça entra na sua diagonal.
lesson-af388836 = O bloqueio do rival foi o degrau que faltava para você chegar à casa de cima.
lesson-1e3d0943 = Obrigue o rival a bloquear na coluna 5 e vença em cima da peça dele.
lesson-84a54c45 = Deixe a coluna 5 vazia por enquanto. Você quer que o rival jogue lá primeiro.
lesson-170d82b7 = Faça uma ameaça na fileira de baixo, deixando um buraco.
lesson-4692afa2 = O rival teve de tapar o buraco, e assim você completou sua diagonal.
lesson-379f7744 = Sua diagonal precisa de uma casa no alto da coluna 5. Faça o rival ajudar você a subir.
lesson-6bd383dc = Assim também dá para vencer, mas demora mais. Use a sua torre.
lesson-3353d625 = Aumente sua torre na coluna 5, para o rival ter de bloquear.
lesson-9eecb4bf = A tampa da sua torre virou um degrau para a sua diagonal.
lesson-8e3af552 = Falta uma jogada para o rival empilhar duas ameaças na coluna 2. Não deixe.
lesson-eb7cfe32 = Uma peça na coluna 1 ajudaria o rival na fileira de baixo e na diagonal. Chegue antes.
lesson-a527bbd8 = O plano do rival precisava das casas de baixo das colunas 1 e 2. Agora uma delas é sua.
lesson-eec88e11 = O sete
lesson-dafb4a28 = Desenhe um 7 com suas peças: três lado a lado em cima e uma diagonal descendo para a esquerda.
lesson-641213d6 = O topo do seu 7 fica na terceira fileira de baixo para cima. Falta uma peça nele.
lesson-0222c9a2 = As duas linhas do 7 apontam para a mesma coluna. Isso cria ameaças empilhadas.
lesson-4d8aab18 = Um 7 espelhado também funciona. Faça um e jogue na coluna para onde ele aponta.
lesson-e8c22a48 = Faça três lado a lado na terceira fileira de baixo para cima. Depois, jogue na coluna 2.
lesson-a39ecb1a = O rival podia bloquear a fileira, mas a diagonal esperava logo acima.
lesson-0e917ddc = Faça um 7. Depois, encha a coluna ao lado dele até vencer.
lesson-27d70b19 = Assim também dá para vencer, mas o 7 é mais rápido.
lesson-0a0558aa = Complete o topo do seu 7 na coluna 5. Depois, jogue sempre na coluna 6.
lesson-69c317fb = Até uma coluna vazia acaba enchendo. Suas ameaças empilhadas só esperaram.
lesson-da93866b = O rival quase fez um 7. Ocupe a casa de que ele precisa.
lesson-65f1d7bb = Isso ajuda o rival a subir. Ele completa o 7 e vence ainda mais cedo.
lesson-e7e08bbd = O topo do 7 do rival fica na terceira fileira de baixo para cima. Qual casa falta?
lesson-8ca7ea79 = Essa casa estava na fileira e também na diagonal do rival.
lesson-aa82a336 = Obrigue a bloquear
lesson-b8dcec43 = Uma ameaça obriga o rival a bloquear, e você escolhe de novo. Ameace, depois faça um ataque duplo.
lesson-698b19d8 = Assim também dá para vencer, mas demora mais. Comece no meio.
lesson-922dde12 = Faça três na segunda fileira de baixo para cima. Depois do bloqueio, aproveite a peça que você jogou.
lesson-588ddcfa = O rival estava tão ocupado em bloquear que não impediu seu ataque duplo.
lesson-743c4a3f = Faça uma ameaça para preparar. Depois, empilhe duas ameaças na coluna 1.
lesson-0cb307eb = Comece com uma torre de três. A peça de cima também fica em uma diagonal.
lesson-51219d26 = O rival bloqueou sua torre, mas a peça de cima dela ajudou sua diagonal.
lesson-90cfc730 = Faça uma ameaça a cada jogada e não deixe o rival descansar.
lesson-5cfb9395 = Comece com três na segunda fileira de baixo para cima. Depois, olhe a coluna 6.
lesson-9d66693b = Dois bloqueios forçados e um ataque duplo. O rival nunca teve escolha.
lesson-e7dba6f1 = O rival quer uma torre na coluna 5 e depois ameaças empilhadas na coluna 7. Não espere!
lesson-24e4ba20 = Ocupe uma casa de que o plano do rival precisa. Olhe à direita do meio.
lesson-7e7cf209 = A hora de parar ameaças seguidas é antes de elas começarem.
lesson-b5f2b48d = Guarde sua ameaça
lesson-940e9e1d = Você venceria na casa marcada. Faça uma jogada que mantenha essa ameaça.
lesson-e87fb10d = Agora o rival pode jogar sobre a sua peça e bloquear. Sua ameaça acabou.
lesson-b243d4ff = Não mexa na coluna 2.
lesson-b94c7918 = Espere, e deixe que o rival jogue embaixo da sua ameaça.
lesson-ed3ecbc1 = Sua diagonal precisa da casa marcada. Não tenha pressa. Guarde sua ameaça.
lesson-fff03cd6 = Você fez um degrau até a sua casa, mas a vez é do rival. Ele pode ocupá-la.
lesson-0ca9198e = Não mexa na coluna 3.
lesson-c1cbb99e = Enquanto sua ameaça espera, o rival não pode jogar na coluna 3 sem perder.
lesson-d86ad795 = Desta vez não há marca. Ache sua ameaça e não a estrague.
lesson-f2548f0d = Sua diagonal precisava da casa acima dessa. Agora o rival pode bloquear.
lesson-46879c46 = Desça pela sua diagonal, da coluna 3 até a 6.
lesson-be79b351 = Sua ameaça está na coluna 5. Deixe essa coluna para o rival.
lesson-bff5a9a0 = Defenda com uma ameaça
lesson-f813d51e = O rival prepara um ataque duplo. Ache uma jogada que o impeça e também faça uma ameaça.
lesson-c90ff50d = Isso bloqueia a diagonal, mas o rival ainda vence com ameaças seguidas.
lesson-75e03fa5 = Ocupe a casa em cima das duas peças do rival, na coluna do meio.
lesson-00787551 = Você impediu o ataque duplo, e agora o rival precisa bloquear sua fileira.
lesson-8c19be1e = O rival tem mais de um ataque duplo pronto. Só bloquear não basta. Obrigue-o a bloquear você!
lesson-99751d4d = Isso impede um ataque duplo, mas o rival faz outro.
lesson-89c3e6d4 = Faça uma torre de três.
lesson-a0665843 = Isso estraga a fileira do rival. Ele tem de bloquear sua torre, e você impede o próximo ataque duplo.
lesson-4bb20760 = O rival pode fazer um ataque duplo na coluna 3 ou na 5. Como ganhar tempo para impedir os dois?
lesson-5fce1cd7 = Isso impede um ataque duplo, mas o rival faz o outro.
lesson-4e025726 = Ache uma jogada que obrigue o rival a responder na hora.
lesson-6a424ddc = Sua peça estraga um ataque duplo. Depois que o rival bloquear sua torre, dá tempo de impedir o outro.
lesson-a3473f7f = Domine o centro
lesson-bf125944 = Estratégia
lesson-de0d191a = Toda linha de quatro, deitada ou na diagonal, passa por uma mesma coluna. Jogue nela.
lesson-d8dfd056 = Uma peça na borda fica em bem poucas linhas.
lesson-cf5e4d22 = Jogue na coluna do meio.
lesson-11044105 = Cada peça no centro ajuda as suas linhas e atrapalha as do rival.
lesson-3530a607 = O rival tem a casa de baixo do centro. A casa acima dela fica em mais linhas ainda.
lesson-53249a2d = Quase, mas isso só empata. O centro vale mais.
lesson-0cf937e8 = Jogue em cima da peça do rival, na coluna do meio.
lesson-c508ca38 = A casa de baixo do centro fica em 7 linhas de quatro. A sua fica em 10.
lesson-89ac3be6 = Ninguém tem ameaça ainda. Ocupe a casa livre que fica em mais linhas.
lesson-99645326 = Suba pela coluna do meio.
lesson-4b9bd0d6 = Essa casa fica em 13 linhas de quatro. Nenhuma fica em mais.
lesson-f43d0c07 = Sem jogadas seguras
lesson-c5b13663 = Ninguém pode passar a vez. Ocupe a última casa segura e veja o que resta ao rival.
lesson-c28c5e9e = Assim o rival bloqueia sua casa marcada. Deixe que ele jogue embaixo dela.
lesson-009ac8ad = Jogue longe da sua ameaça.
lesson-cab5290c = O rival tinha de jogar, e a única jogada dele perdia. Isso se chama zugzwang.
lesson-dc909c9a = Gaste as casas seguras, até o rival ter de jogar embaixo da sua ameaça.
lesson-1d869f1e = Agora o rival pode bloquear sua casa marcada. Guarde essa coluna para ele.
lesson-c4c32564 = Não mexa na coluna 1.
lesson-cba069de = Havia três casas seguras: você, o rival, você. Depois, não sobrou nenhuma para ele.
lesson-2a6fd63a = Cada um tem uma ameaça. Conte as casas livres. Quem fica sem jogadas seguras primeiro?
lesson-fa45a972 = Assim você perde sua ameaça. Conte de novo a coluna 7: você, o rival, você.
lesson-26a5b1d0 = A coluna 7 tem três casas livres, e a última fica para você.
lesson-e6e5d147 = Você ficou com a casa do topo, de que o rival precisava, e ele ficou sem jogadas.
lesson-31059567 = Ameaças ímpares
lesson-c4e51f70 = Conte de baixo: as fileiras 1, 3 e 5 são ímpares. Você começou, e sua ameaça é ímpar. Espere por ela.
lesson-4897aa69 = Agora o rival pode bloquear. Encha a outra coluna primeiro.
lesson-29907437 = Encha a coluna 1 e deixe a coluna 7 para o rival.
lesson-01640168 = Quando as outras colunas enchem, o primeiro jogador fica com as fileiras ímpares da última.
lesson-72fd697b = Você começou, então quer uma ameaça em fileira ímpar. Faça uma na terceira, contando de baixo.
lesson-5475ee26 = Essa ameaça fica na segunda fileira, que é par. Você precisa de uma ímpar.
lesson-e06cdf90 = Você tem duas peças lado a lado na terceira fileira. Ponha mais uma, deixando um buraco.
lesson-571245bf = Sua ameaça ímpar na coluna 2 pode esperar até o rival ficar sem jogadas.
lesson-ff08daa9 = Você começou. Três jogadas fazem uma ameaça, mas só uma ameaça é ímpar. Qual?
lesson-314798c7 = Essa ameaça fica na quarta fileira, que é par. Procure uma ímpar.
lesson-fed7ee6b = Essa ameaça fica na segunda fileira, que é par. Procure uma ímpar.
lesson-27d370b8 = Ache uma diagonal que precise da terceira fileira da coluna 3.
lesson-c6ff7662 = Uma ameaça ímpar, na coluna 3. Se você jogar com cuidado, ela vence no final.
lesson-f9074abb = Desta vez o rival começou. Não deixe que ele faça uma ameaça ímpar.
lesson-41e813e8 = Olhe a diagonal do rival que sai do canto de baixo à esquerda. Ocupe uma casa dela.
lesson-0f2474cf = Essa diagonal daria ao rival uma ameaça na terceira fileira.
lesson-cef2e0b8 = Ameaças pares
lesson-c1af1cd3 = Conte de baixo: as fileiras 2, 4 e 6 são pares. O rival começou, e a sua ameaça é par. Espere por ela.
lesson-94103191 = Quando as outras colunas enchem, o segundo jogador fica com as fileiras pares da última.
lesson-b3e6aec4 = O rival começou, então você quer uma ameaça em fileira par. Faça uma.
lesson-f121397d = Essa ameaça fica na terceira fileira, que é ímpar. Você precisa de uma ameaça par.
lesson-6ec7a11d = Faça três na segunda fileira de baixo para cima.
lesson-7cbc5967 = Com a sua ameaça par na coluna 7, o rival não pode começar essa coluna.
lesson-a629dd75 = O rival começou. Você pode fazer uma ameaça em duas diagonais. Escolha a ameaça par.
lesson-c0f85f2d = Essa ameaça fica na quinta fileira, que é ímpar. O rival consegue empatar.
lesson-9914933b = Ache a diagonal que termina na quarta fileira da coluna 1.
lesson-feec7459 = A quarta fileira é par. Se você jogar com cuidado, essa ameaça vence no final.
lesson-b1eccf20 = Desta vez o rival é o segundo a jogar. Não deixe que ele faça uma ameaça par.
lesson-e6af8986 = Olhe a diagonal do rival que sai do fundo da coluna 5 e sobe para a esquerda.
lesson-d6d751a4 = Essa diagonal daria ao rival uma ameaça na quarta fileira.
lesson-ac98d4ab = Siga o rival
lesson-2bec454c = O rival começou. Sempre que ele soltar uma peça, solte a sua bem em cima.
lesson-e238626f = Assim você ocupa uma casa ímpar e deixa o rival bloquear a sua casa par.
lesson-1e70b0bf = O rival acabou de jogar na coluna 7. Vá atrás dele.
lesson-9f54dda8 = Seguindo o rival, você ficou com as fileiras pares, e sua ameaça estava em uma delas.
lesson-1493d403 = Sua ameaça está em uma fileira par. Guarde as fileiras pares para você.
lesson-fd0c8a9f = Agora o rival pode bloquear sua casa marcada.
lesson-0d0f45c8 = O rival acabou de jogar na coluna 6. Vá atrás dele.
lesson-bf72af2a = Cada coluna voltou a ter um número par de casas livres. Siga sempre o rival, e você vence.
lesson-09ba0ee0 = Dá para seguir o rival por muito tempo. Qual jogada guarda todas as casas pares que restam?
lesson-7334d6d3 = Ache a única coluna com um número ímpar de peças.
lesson-9e106098 = Siga cada jogada daqui em diante, e sua diagonal vence na quarta fileira da coluna 5.
lesson-360f9e63 = Ameace por baixo
lesson-f6af53a0 = Vocês dois têm uma ameaça na coluna 1. A sua é mais baixa, então vem primeiro. Espere por ela.
lesson-89e67b0f = O rival bloqueia a sua ameaça, e você tem de bloquear a dele. É melhor esperar.
lesson-084a49f2 = Gaste as casas das outras colunas.
lesson-036ff7b5 = A partida acabou antes de alguém alcançar a ameaça do rival.
lesson-b6e8dc49 = O rival tem uma ameaça na coluna 2. Faça a sua logo abaixo dela.
lesson-5439b495 = Isso faz uma ameaça em outra coluna, e só empata.
lesson-e02a7034 = Faça três na segunda fileira de baixo para cima, com um buraco na coluna 2.
lesson-2393e525 = Sua casa vem primeiro, então a ameaça do rival, acima dela, não é perigo enquanto você espera.
lesson-5c8d100e = O rival tem uma ameaça na quarta fileira. Você começou. Faça uma ameaça ímpar abaixo dela.
lesson-df89b534 = Essa ameaça fica abaixo da do rival, mas é par. Você precisa da terceira fileira.
lesson-27d7ede6 = Ache uma diagonal que precise da terceira fileira da coluna 5.
lesson-5d102d50 = Sua ameaça é ímpar e mais baixa que a do rival. Agora você pode esperar.
lesson-91a4db88 = As primeiras jogadas
lesson-e1c3738c = Aberturas
lesson-ef3bbb95 = Se ninguém errar, só uma primeira jogada vence. Qual você escolhe?
lesson-e5c7ec1f = Quase! Se ninguém errar, isso só empata.
lesson-7c215c13 = Longe demais do centro. Se ninguém errar, o rival vence.
lesson-2384f46a = Comece na coluna que fica em mais linhas.
lesson-52598382 = O centro vence, as colunas ao lado empatam, e as outras perdem. Mas só se ninguém errar!
lesson-2f70139e = Agora o rival começou no centro. Ache a resposta que resiste por mais tempo.
lesson-2fa7f33b = Não deixe o rival ficar também com a próxima casa do centro.
lesson-10121929 = Um jogador perfeito ainda venceria, mas só com a última peça.
lesson-d7182f87 = O rival jogou em cima da sua primeira peça. Só uma jogada mantém sua vitória.
lesson-976b2b98 = Duas lado a lado parece bom, mas o rival bloqueia e fica em vantagem.
lesson-00ea1983 = Fique no centro.
lesson-0d1f16d2 = Você tem a primeira e a terceira fileiras do centro. As ímpares são boas para quem começa.
lesson-a9702bbb = Começos fora do centro
lesson-bb03cebe = O rival começou na borda. Agora é você quem pode vencer. Escolha uma resposta forte.
lesson-c6cdafc1 = Surpresa! Essa perde, se o rival não errar. O centro é o mais fácil de lembrar.
lesson-ba2c2c73 = O rival deixou a melhor coluna livre.
lesson-1e281af1 = As colunas 2, 3, 4 e 6 vencem, se você não errar. Basta lembrar do centro.
lesson-1e905610 = O rival começou na coluna 2. Aqui o centro só empata. Consegue achar a vitória?
lesson-1b290b5c = Jogar em cima só empata. Tente ao lado da peça do rival.
lesson-50b1aa2a = É um bom hábito, mas aqui só empata. Chegue mais perto da peça do rival.
lesson-fe889201 = Jogue bem junto à peça do rival, do lado que tem mais espaço.
lesson-63f74803 = Agora a primeira peça do rival nunca vai fazer quatro lado a lado.
lesson-dd6ef963 = O rival começou ao lado do centro. Se ninguém errar, é empate. Mantenha assim.
lesson-c2856067 = Esse é o lado estreito. Assim o meio fica para o rival.
lesson-c61d362e = Fique perto do meio do tabuleiro.
lesson-30b8314a = As colunas 3, 4, 5 e 6 garantem o empate. Na dúvida, jogue no centro.
lesson-a1d99b2f = A pilha do centro
lesson-ee2a18b5 = Bons jogadores costumam empilhar peças no centro. O rival começou. Resista o quanto puder.
lesson-3926c21b = A próxima casa do centro fica em 13 linhas. Não a deixe para o rival.
lesson-c8ab49ed = O rival ainda está na frente, mas assim a vitória dele demora o máximo possível.
lesson-08b372d6 = Agora foi você que começou. A pilha está ficando alta. É hora de sair dela?
lesson-eaed2397 = Ainda não. Assim você deixa a vitória escapar. Mais uma casa do centro faz diferença.
lesson-30a9bc3c = Ocupe a quinta fileira. Ela é ímpar, e você começou.
lesson-a660d2b8 = Você tem as fileiras 1, 3 e 5 do centro. Qualquer outra jogada perderia para um rival perfeito.
lesson-f018d00e = O rival encheu o centro. Onde você vai construir agora?
lesson-5a8f6df4 = Isso só empata. Fique mais perto das suas peças.
lesson-4fd70ee2 = Jogue bem ao lado da sua peça de baixo.
lesson-46cbd630 = Você ameaça fazer um trio aberto, e o rival tem de responder. Você segue a caminho da vitória.
lesson-854a6bf0 = Depois de ir ao centro
lesson-c1a8e711 = Você jogou no centro, e o rival foi para a borda. Mantenha sua vitória.
lesson-c343b46f = Isso só empata. Não precisa seguir o rival até a borda.
lesson-6bb229c5 = Construa no meio, ou do lado oposto à peça do rival.
lesson-12a516fc = Aqui, cinco colunas vencem. A do centro é a mais rápida.
lesson-3d95e1ad = O rival jogou bem ao seu lado. Desta vez, o centro só empata. Procure espaço livre.
lesson-011718dd = Jogar em cima só empata. Espalhe-se para a direita.
lesson-9fec22cc = Perto demais: isso perde, se o rival não errar. Deixe um buraco.
lesson-65386950 = Jogue do lado oposto à peça do rival, deixando um buraco.
lesson-c4da8546 = As colunas 6 e 7 vencem, se você não errar. Desse lado há espaço para quatro.
lesson-2b48c683 = O rival deixou um buraco. Duas jogadas mantêm sua vitória. Uma é como a do passo anterior.
lesson-ce0692eb = Isso só empata. Tente um pouco mais longe do centro.
lesson-a630bc94 = Jogue em cima da peça do rival, ou no mesmo lugar do outro lado.
lesson-26cea3bd = Uma regra fácil: se o rival responder na coluna 1, 2 ou 3, a coluna 6 mantém sua vitória.

## The lessons of Memory

lesson-28005e6a = Ache a carta igual
lesson-c21cf202 = Lembre
lesson-14bef09b = Veja as cartas virarem. Você já viu uma igual à última. Onde está o par dela?
lesson-87650ecf = Você viu essa carta, mas ela era diferente.
lesson-7241de9a = Tente lembrar da primeira carta de todas.
lesson-39958363 = Um par! Até errar ajuda, se você lembrar o que viu.
lesson-aaa7a10a = Agora há mais cartas. Diga baixinho o nome de cada uma que virar. Depois, faça o par.
lesson-a63203bf = Quase! O par está bem ao lado dessa carta.
lesson-46982fdc = O par dela foi a terceira carta a virar.
lesson-fe47508e = Dizer o nome da carta e o lugar dela ajuda a lembrar.
lesson-bf2d371f = Estas cartas viram por todo o tabuleiro. Veja onde fica cada uma e depois faça o par.
lesson-e0b4784c = O par dela foi a primeira carta de todas, na fileira de cima.
lesson-164d4816 = Cantos e bordas ajudam a lembrar o lugar. Essa carta estava ao lado de um canto.
lesson-c8cc1c7f = Vire uma carta nova
lesson-5c1636c8 = Escolha bem
lesson-095ce5f9 = Essas duas não fazem par. Agora vire uma carta que você ainda não viu.
lesson-f60c70e3 = Você já viu essa, então ela não mostra nada de novo. Tente outra.
lesson-ed05401f = Quando você não conhece nenhum par, uma carta nova é a que mais ensina.
lesson-10bb233a = Você ainda não viu o par desta carta. Vire uma que possa ser o par.
lesson-8907a9fe = Você já viu essa carta, e ela não faz par. Tente a fileira de baixo.
lesson-a747ea23 = Só uma carta nova podia ser o par. Mesmo que não seja, você aprende algo.
lesson-058100aa = Repare em quais cartas já viraram. Depois, escolha uma que ainda não virou.
lesson-c32eb5ad = Essa carta já virou. Em cada fileira ainda há duas cartas novas.
lesson-5feac339 = Virar as cartas novas em ordem, fileira por fileira, ajuda a não se perder.
lesson-315539a6 = Um par conhecido
lesson-79ec8398 = Veja duas tentativas erradas. Duas dessas quatro cartas são iguais. Vire as duas.
lesson-ecb2f3c7 = Você ainda não viu o par dessa carta. Mas há um par que você conhece.
lesson-7b99b2aa = A primeira carta e a última eram iguais.
lesson-5c048907 = Depois de errar, pergunte: já vi alguma dessas cartas antes?
lesson-0d552691 = Não precisa adivinhar. Você vai ver as duas cartas de um par. Vire esse par.
lesson-86796850 = A segunda carta e a última eram iguais.
lesson-0a73ba9d = Faça o par enquanto ele está fresco na memória.
lesson-8c2fe34a = Um tabuleiro maior, e o mesmo truque. Descubra o par entre as tentativas erradas e vire-o.
lesson-89bb64c2 = Uma está na fileira do meio, e o par dela, na fileira de baixo.
lesson-6a5e900c = Um par certo, sem adivinhar. E pares seguidos, sem errar, valem mais pontos.

## The lessons of Numerical Tic-Tac-Toe

lesson-84b653d2 = Some quinze
lesson-ee333ca8 = Complete uma linha de três que some 15. Você pode usar os números do rival também.
lesson-704693ac = Casa certa! Veja: 5 mais 4 dá 9. Quanto falta para 15?
lesson-3d023758 = Olhe a fileira de cima. Quanto falta a 5 e 4 para somar 15?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Vence quem completa a linha.
lesson-ec823f2e = Agora você tem os números ímpares. Ache uma linha em que dá para somar 15.
lesson-14916729 = Casa certa! Veja: 3 mais 7 dá 10. Quanto falta para 15?
lesson-7f205f0c = Olhe a coluna da direita.
lesson-506ed68f = 3 + 5 + 7 = 15. Some os dois números e veja quanto falta.
lesson-f05ef6c8 = 9 mais 6 já dá 15, mas a linha precisa de três números. Você consegue vencer?
lesson-ac06e73b = Casa certa, mas assim passa de 15. Qual número não acrescenta nada?
lesson-4830496e = Complete a diagonal que tem o 9 e o 6.
lesson-d6273d37 = 9 + 6 + 0 = 15. O zero também conta como número.
lesson-e09d7ba7 = Bloqueie com cuidado
lesson-32a781ff = 3 e 4 precisam do 8, e o rival tem o 8. Isso é uma ameaça. Bloqueie!
lesson-68c1f0e0 = Preencha a última casa da diagonal que tem o 3 e o 4.
lesson-0f20e3a9 = Essa linha está cheia e não soma 15, então ninguém vence com ela.
lesson-0e487b3a = O rival pode vencer com o 0 no centro. Bloqueie, mas escolha bem o seu número.
lesson-54052a53 = Casa certa, mas 4 e 5 precisam do 6, e o rival tem o 6.
lesson-64f7da6b = Casa certa, mas 4 e 9 precisam do 2, e o rival tem o 2.
lesson-56052d54 = Jogue no centro. Veja quanto dá o seu número com o 4 que está acima.
lesson-22683380 = 4 e 1 precisariam de um 10, e não há 10 neste jogo.
lesson-0cf2fa75 = O rival ainda tem o 3 e o 5. Ache a ameaça dele e bloqueie com segurança.
lesson-7a1fef2d = Casa certa, mas 6 e 4 precisam do 5, e o rival tem o 5.
lesson-b3441581 = Casa certa, mas 8 e 4 precisam do 3, e o rival tem o 3.
lesson-719fd56c = Na fileira do meio, 1 e 9 precisam do 5. Bloqueie ali.
lesson-bce4972c = Seu 0 bloqueia a fileira e é pequeno demais para ajudar o rival na coluna da direita.
lesson-f85e0f56 = Os números do rival
lesson-44d67461 = O rival ainda tem o 6 e o 8. Faça uma jogada que não o ajude a somar 15.
lesson-0ed6dbf5 = Na fileira de cima, 5 e 2 precisam do 8. E o rival tem o 8!
lesson-30efaa52 = Some cada linha em que seu número entra. Com um 6 ou um 8, ela daria 15?
lesson-4fb3de2a = Antes de jogar, veja quais números o rival ainda tem.
lesson-ec90cd4a = Toda casa livre fica em linha com o 6. O rival ainda tem 1, 3 e 5. Escolha um número seguro.
lesson-4fa0eee4 = 4 e 6 precisam do 5, e o rival tem o 5.
lesson-7197f694 = 8 e 6 precisam do 1, e o rival tem o 1.
lesson-baf631fe = Some seu número ao 6. Com isso, o rival consegue chegar a 15?
lesson-bd8accdc = Essa linha precisa do 7 ou do 9, e os dois já foram usados. Número usado não é perigo.
lesson-b715dec0 = O rival ainda tem 0, 2 e 4. Só uma casa é segura para você. Qual?
lesson-50bbd684 = Isso começa uma linha com o 6, e o rival pode completá-la. Ache uma casa que encha uma linha.
lesson-9fb7935b = Isso enche a diagonal, então o rival não pode usar o 6 com o seu número.
lesson-ebee578c = Prepare duas linhas que você possa completar. Isso se chama ataque duplo. Depois, vença.
lesson-b44f6150 = Casa certa! Ache um número que combine com o 1 e também com o 3.
lesson-d498b25a = Ache o canto que fica em linha com o 1 e com o 3, mas não com o 8.
lesson-9529f94f = 1 e 5 precisavam do seu 9. 3 e 5 precisavam do seu 7. O rival só podia bloquear uma linha.
lesson-e4b4f212 = Faça um ataque duplo. Guarde os números de que precisa para completar as duas linhas.
lesson-1458f2cc = Casa certa! Ache um número que combine com o 1 e também com o 7.
lesson-74b05b19 = Ache a casa da borda que fica em linha com o 1 e com o 7.
lesson-21251cf3 = 1 e 5 precisavam do seu 9. 7 e 5 precisavam do seu 3.
lesson-41d9c7bb = Agora você tem os números pares. Use o 7 e o 9 do rival para fazer um ataque duplo.
lesson-497ccab6 = Casa certa! Ache um número que combine com o 7 e o 9 e seja seguro ao lado do 4.
lesson-5e8e7347 = O centro fica em linha com o 7 e com o 9. Tente um número bem pequeno.
lesson-5e791e5b = 7 e 0 precisavam do seu 8. 9 e 0 precisavam do seu 6.
lesson-6bfb8169 = O rival ainda tem 0, 4 e 8, e prepara um ataque duplo. Ocupe a casa de que ele precisa.
lesson-bc0fef83 = Qual casa livre fica em linha com o 7 e com o 3?
lesson-5a1a318b = Com um 8 no centro, o rival ameaçaria vencer com o 0 e com o 4.
lesson-f2f2a7f6 = Sem bloqueio seguro
lesson-bf946624 = O rival ainda tem 4, 6 e 8. Faça uma ameaça que nenhum deles bloqueie com segurança.
lesson-4cd72940 = Ponha um número em linha com o seu 1 e guarde o número que completa essa linha.
lesson-0ed20911 = 5 e 1 precisavam do seu 9, e qualquer bloqueio dava a você outro 15.
lesson-cd62fdb9 = O rival ainda tem 1 e 7. Bloqueie a fileira de cima e faça uma ameaça na mesma jogada.
lesson-83886d44 = Ocupe o canto de cima à esquerda, com um número que prepare a coluna da esquerda.
lesson-450a069b = Com um 1 ou um 7 na coluna da esquerda, você podia completar a fileira do meio.
lesson-d5798009 = O rival ameaça a fileira do meio e ainda tem 1 e 5. Bloqueie com o número certo.
lesson-fceaa32c = Ocupe o centro, com um número que prepare uma linha com o 9 do rival.
lesson-cb27d990 = 2 e 9 precisavam do seu 4. Com qualquer bloqueio, você podia completar a fileira de cima.
lesson-0bd1aa95 = Ameaça atrás de ameaça
lesson-ed98e8f1 = Faça uma ameaça, para o rival ter de bloquear. Depois, faça outra.
lesson-09fc0c5f = Comece na fileira de cima, ao lado do 5 do rival. Guarde o seu 8.
lesson-f27b201e = Tendo de bloquear, o rival ficou sem tempo para o próprio plano.
lesson-227a50d1 = Comece com uma ameaça e veja onde o rival vai ter de bloquear.
lesson-d4afb705 = Comece na fileira de baixo, ao lado do 7 do rival. Guarde o seu 6.
lesson-fa7feeb6 = É fácil prever um bloqueio, então dá para pensar no que vem depois.
lesson-b335a55e = Use o 9 do rival na sua primeira ameaça. Depois, não pare de ameaçar.
lesson-10c8936d = Comece na coluna da direita, logo abaixo do 9 do rival. Guarde o seu 6.
lesson-c223d5c0 = Três jogadas, e o rival nunca teve escolha.
lesson-b771d87a = Ninguém pode passar a vez. O rival ainda tem 5 e 7. Não deixe casa segura para nenhum dos dois.
lesson-c39852c8 = Casa certa, mas guarde o 6 e o 8. Você precisa deles para vencer.
lesson-32633889 = Ponha seu 4 no canto de baixo à esquerda e veja o que o rival pode fazer.
lesson-8fea7f3d = Você não fez ameaça, mas qualquer jogada do rival ajudava você. Isso se chama zugzwang.
lesson-2c6bc8ba = O rival ainda tem 5 e 7. Tire dele a última casa segura e depois vença.
lesson-4e848a3c = Encha a coluna da direita, com o número de que você menos precisa.
lesson-6938d86f = Onde quer que o rival jogasse o 5 ou o 7, seu 6 ou seu 8 faria 15.
lesson-3f6b9653 = O rival ainda tem 7 e 9. Ache uma jogada sem ameaça que o deixe sem nada seguro.
lesson-efe82623 = Casa certa, mas os números do rival são grandes. Guarde os seus pequenos para somar 15.
lesson-49b01992 = Encha a fileira de cima, com o número de que você menos precisa.
lesson-10553b1b = Os números do rival eram grandes, então você guardou os pequenos para completar a linha.

## The lessons of Tic-Tac-Toe

lesson-661ff7d5 = Três em linha
lesson-7f54f3e5 = Três em linha vence. Você tem duas marcas. Faça a terceira!
lesson-32246a50 = Complete a fileira de cima.
lesson-33dfa75b = Três lado a lado. É vitória!
lesson-351a2a67 = A linha pode ser inclinada, de canto a canto. É uma diagonal. Complete a sua.
lesson-2c6f5559 = Olhe entre os seus dois cantos.
lesson-641c6f9c = A última marca pode entrar no meio da linha.
lesson-20851b4e = O rival está quase vencendo. Mas a vez é sua, então procure primeiro a sua linha.
lesson-5f1e6a7d = Olhe a coluna da esquerda.
lesson-f79ffd50 = Falta só uma marca para o rival vencer. Isso se chama ameaça. Bloqueie!
lesson-5c0f3d51 = O rival tem duas na fileira de cima. Ocupe a terceira casa.
lesson-f4554a5d = Onde o rival pode vencer na próxima jogada? Chegue antes.
lesson-7f26c110 = Assim você faz duas, mas o rival faz três antes.
lesson-e9f8a950 = Desça pela diagonal do rival, a partir do canto de cima à direita.
lesson-28eca851 = Você bloqueou a diagonal e ainda fez uma ameaça.
lesson-c12875e9 = As marcas do rival não precisam estar juntas para serem um perigo. Ache a ameaça.
lesson-6edb4338 = Olhe entre os dois cantos do rival.
lesson-41e741cd = Uma marca pode fazer duas ameaças. Isso se chama ataque duplo. Ache-o e vença.
lesson-7bb13c46 = Isso faz só uma ameaça, e o rival pode bloquear.
lesson-5213443f = Olhe o último canto livre. Quais marcas suas ficam em linha com ele?
lesson-41961ad6 = Uma ameaça na coluna da esquerda, outra na diagonal. O rival só podia bloquear uma.
lesson-88c4cdb7 = Aqui há duas formas de fazer um ataque duplo. Ache uma e vença.
lesson-5410eeaf = Olhe a coluna da esquerda. Cada casa livre ali fica em duas linhas suas.
lesson-824f023e = Um ataque duplo precisa de duas linhas sem marcas do rival no caminho.
lesson-168ef655 = Às vezes, um bloqueio também é um ataque duplo. Bloqueie a linha do rival e vença.
lesson-2efbe4f4 = O rival tem duas na fileira de baixo.
lesson-bc0451f1 = Uma só marca bloqueou a fileira do rival e fez duas ameaças para você.
lesson-4ee94f19 = O rival ainda não tem ameaça, mas prepara um ataque duplo. Proteja-se.
lesson-5d445c49 = Na borda, você deixa o rival fazer um ataque duplo. Tente um canto.
lesson-2328fd27 = Agora o rival tem de bloquear você, e esse bloqueio não faz ataque duplo.
lesson-10ceb63e = O rival bloqueia em um canto e, com isso, começa o próprio ataque.
lesson-8c5f84cc = Isso não faz ameaça, porque o canto do rival fecha a diagonal.
lesson-26bb9d06 = Ocupe um canto. Depois do bloqueio, ocupe o último canto.
lesson-58cdada0 = Pense à frente. Faça uma ameaça, veja onde o rival tem de bloquear e ache seu ataque duplo.
lesson-56f84a92 = O rival bloqueia no centro, e depois é você que tem de bloquear.
lesson-9412a670 = Tente o centro ou a coluna da esquerda.
lesson-9e47cc8c = Você sabia onde o rival tinha de jogar, então pôde preparar a jogada seguinte.
lesson-8c12a41f = O rival pode fazer um ataque duplo em qualquer canto livre. Faça uma ameaça que o afaste dos dois.
lesson-82a9dca2 = O rival tem de bloquear no último canto, e esse bloqueio é um ataque duplo.
lesson-616c2002 = Faça uma ameaça que o rival tenha de bloquear em uma borda.
lesson-461911b7 = O rival tem de bloquear em uma borda e fica sem tempo para o ataque duplo.
lesson-43219fff = Quando o rival começa
lesson-302094d2 = O rival jogou no centro. Canto ou borda? Só um tipo de casa é seguro.
lesson-50329580 = Se você jogar na borda, o rival força um ataque duplo. Tente um canto.
lesson-dcff5308 = Um canto fica em três linhas. Uma borda, só em duas.
lesson-ee951902 = O rival começou em um canto. Só uma casa é segura.
lesson-947366b6 = O canto oposto parece seguro, mas o rival ocupa outro canto e depois faz um ataque duplo.
lesson-ef3533fc = Ocupe a casa que fica em mais linhas.
lesson-cab94345 = O centro fica em quatro linhas. Jogue sempre nele quando o rival começar em um canto.
lesson-1f04b0c8 = O rival começou em uma borda. Ache uma resposta segura.
lesson-ed17d97b = Escolha uma casa na mesma fileira ou coluna da marca do rival.
lesson-7f764349 = Isso fecha uma das duas linhas do rival. Jogando com cuidado, dá empate.
lesson-5d8abaa1 = Nove tabuleiros em um
lesson-e4fcfaa6 = Super
lesson-ae667cb5 = Jogue no tabuleiro aceso. Sua casa indica onde o rival joga. Mande-o ao tabuleiro de cima à direita.
lesson-e2a7e30d = Marque a casa de cima à direita do tabuleiro aceso.
lesson-4e0519e5 = Uma casa de cima à direita manda o rival ao tabuleiro de cima à direita.
lesson-d2def50c = Três em linha vence um tabuleiro pequeno. Vença o que está aceso.
lesson-408730b8 = Você tem duas na fileira de cima dele.
lesson-50265669 = Esse tabuleiro é seu, e ninguém mais joga nele.
lesson-27aead00 = Você caiu em um tabuleiro vencido: jogue onde quiser. Mande o rival ao tabuleiro de baixo à direita.
lesson-f133fa8d = Marque a casa de baixo à direita de qualquer tabuleiro aberto.
lesson-f98356bc = Quem cai em um tabuleiro vencido joga onde quiser. Pense bem antes de mandar o rival para um.
lesson-4439c7ee = Três tabuleiros pequenos em linha vencem a partida. Você tem dois. Vença o terceiro!
lesson-dcfc40e5 = Complete sua diagonal no tabuleiro aceso.
lesson-a62daeb8 = Três tabuleiros de canto a canto. Agora escolha Super ao preparar a partida, e jogue!
