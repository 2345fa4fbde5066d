### French. Model-made, and not reviewed by a native speaker.
# Games: Puissance 4, Morpion, Morpion ultime, Morpion numérique, Memory. The reader is "tu"; "they" is l'adversaire, then il.
# disc jeton, mark signe, digit chiffre, cell case, column colonne, row rangée, line ligne, board grille (Memory: table), edge bord
# move coup, a game played partie, draw match nul, threat menace, odd/even threat menace impaire/paire, block bloquer/blocage
# fork fourchette, open three trio ouvert, stacked threats menaces empilées, forcing run suite de menaces, safe sûr, tower tour
# hint indice, review bilan, puzzle énigme, run course, rating cote, streak série, series manches, par objectif
# deck paquet, deal donne, room salon, seat place, settings réglages, save sauvegarder (Sauver on buttons)
# A no-break space (U+00A0) goes before : ; ! ? % and inside guillemets.

language-name = Français
language-direction = ltr
language-plurals = one: i = 0..1; many: e = 0 and i != 0 and i % 1000000 = 0 and v = 0
language-title = Langue
language-of-system = Comme cet appareil
language-loading = Chargement : { $name }…
language-not-loaded = Impossible de charger la langue « { $name } ». Vérifie la connexion, puis réessaie.
help-lang = La langue des phrases [par défaut : celle du système dans un terminal, l’anglais dans un tube]
bad-language = les langues sont { $codes }

## Matches between programs

help-bot = Faire le bot : répondre par un coup à chaque objet `show --json` de l’entrée standard
help-bot-level = Le niveau qui choisit les coups
help-move-time = Le temps accordé à un bot pour un coup
help-swap = Faire commencer les joueurs à tour de rôle
help-save = Écrire chaque partie dans un fichier de ce dossier
bad-contestant = { $player } n’est ni bot:COMMAND ni un niveau ; les niveaux sont 1 à 12, ou { $levels }
bad-bot-command = après « bot: » vient une commande, dont tous les guillemets sont fermés
bad-move-time = le temps d’un coup est un nombre de secondes supérieur à 0, comme 10 ou 0.5
match-player =
    { $name } ({ $place ->
        [1] premier
       *[2] second
    })
match-forfeit = partie { $number } : { $player } perd par forfait : { $cause }
match-stuck = la partie { $number } compte comme un match nul : aucune paire trouvée en { $moves } coups
match-bot-says =
    { $place ->
        [1] premier
       *[2] second
    } bot : { $line }
match-file-exists = il existe déjà ; indique un autre dossier à --save
match-rating = Écart de cote : { $difference } ± { $error } (premier moins second, en points Elo ; intervalle à 95 %)
bot-cannot-start = impossible de lancer { $program } : { $cause }
bot-not-a-move = il a répondu { $line }, ce qui n’est pas un coup
bot-illegal = il a répondu { $line }, ce qui est interdit. { $cause }
bot-exited = il s’est arrêté ({ $status })
bot-closed = il a fermé sa sortie standard
bot-flooded = il a inondé sa sortie standard, avec plus de { $bytes } octets au lieu d’un seul coup
bot-silent = il a dépassé son temps, sans coup en { $seconds } s ; un coup doit finir par un saut de ligne, et le tampon doit être vidé
bot-lines-left-out =
    { $count ->
        [one] ({ $count } ligne omise)
       *[other] ({ $count } lignes omises)
    }
bot-bad-line = ligne { $line } : { $cause }
bot-bad-object = ce n’est pas un objet de `show --json` : { $cause }
bot-bad-cards = ses champs board, legal, played et seen ne conviennent pas à sa variante
bot-no-move = il n’y a aucun coup à jouer

## The boards

picture-name =
    { $picture ->
        [dog] chien
        [cat] chat
        [rabbit] lapin
        [fox] renard
        [panda] panda
        [koala] koala
        [lion] lion
        [pig] cochon
        [frog] grenouille
        [monkey] singe
        [penguin] manchot
        [owl] hibou
        [duck] canard
        [bee] abeille
        [butterfly] papillon
        [snail] escargot
        [ladybird] coccinelle
        [turtle] tortue
        [snake] serpent
        [octopus] pieuvre
        [crab] crabe
        [fish] poisson
        [whale] baleine
        [elephant] éléphant
        [giraffe] girafe
        [zebra] zèbre
        [camel] chameau
        [hedgehog] hérisson
        [flamingo] flamant rose
        [unicorn] licorne
        [dinosaur] dinosaure
        [rooster] coq
        [bat] chauve-souris
        [peacock] paon
        [balloon] ballon
        [rainbow] arc-en-ciel
        [star] étoile
        [sunflower] tournesol
        [mushroom] champignon
        [apple] pomme
        [banana] banane
        [watermelon] pastèque
        [ice-cream] glace
        [present] cadeau
        [train] train
        [boat] bateau
        [house] maison
        [drum] tambour
        [kite] cerf-volant
        [football] ballon de foot
        [top-hat] chapeau
        [crown] couronne
        [key] clé
        [bell] cloche
        [clock] horloge
        [hourglass] sablier
        [candle] bougie
        [books] livres
        [violin] violon
        [trumpet] trompette
        [piano] piano
        [die] dé
        [pawn] pion
        [compass] boussole
        [anchor] ancre
        [telescope] télescope
        [globe] globe
        [teapot] théière
        [cup] tasse
        [cake] gâteau
        [croissant] croissant
        [pretzel] bretzel
        [cheese] fromage
        [grapes] raisin
        [cherries] cerises
        [lemon] citron
        [pear] poire
        [strawberry] fraise
        [pineapple] ananas
        [carrot] carotte
        [corn] maïs
        [rose] rose
        [tulip] tulipe
        [clover] trèfle
        [maple-leaf] feuille d’érable
        [fir-tree] sapin
        [cactus] cactus
        [horse] cheval
        [deer] cerf
        [parrot] perroquet
        [squirrel] écureuil
        [castle] château
        [umbrella] parapluie
        [glasses] lunettes
        [boot] botte
        [scissors] ciseaux
        [palette] palette
        [trophy] trophée
        [gem] diamant
        [bicycle] vélo
        [rocket] fusée
        [flying-saucer] soucoupe volante
        [planet] planète
        [moon] lune
        [sun] soleil
        [comet] comète
        [satellite] satellite
        [alien] extraterrestre
        [robot] robot
        [ghost] fantôme
        [pumpkin] citrouille
        [dragon] dragon
        [shark] requin
        [lightning] éclair
        [fire] feu
        [snowflake] flocon
        [drop] goutte
        [tornado] tornade
        [palm-tree] palmier
        [heart] cœur
        [crystal-ball] boule de cristal
        [magnet] aimant
        [bulb] ampoule
        [battery] pile
        [test-tube] éprouvette
        [disc] disque
        [television] télévision
        [joystick] manette
        [guitar] guitare
        [saxophone] saxophone
        [target] cible
        [bowling] bowling
        [basketball] ballon de basket
        [skateboard] skateboard
        [roller-skate] patin à roulettes
        [car] voiture
        [helicopter] hélicoptère
        [aeroplane] avion
        [tractor] tracteur
        [traffic-light] feu tricolore
        [big-wheel] grande roue
        [pizza] pizza
        [burger] hamburger
        [fries] frites
        [doughnut] beignet
        [lollipop] sucette
        [puzzle-piece] pièce de puzzle
        [medal] médaille
        [padlock] cadenas
       *[other] { $picture }
    }
connect-four-drop-title = Lâche un jeton
connect-four-drop-lesson = Chacun à son tour choisit une colonne. Ton jeton tombe sur la case libre la plus basse. Avec « Case exacte » dans les Réglages, tu choisis cette case toi-même.
connect-four-line-title = Aligne quatre jetons
connect-four-line-lesson = La ligne gagnante peut être horizontale, verticale ou diagonale. Grille pleine sans ligne : match nul.
connect-four-ends-title = Gare aux bouts libres
connect-four-ends-lesson = Trois jetons alignés avec les deux bouts libres, c’est imparable. Bloque-les tant qu’ils ne sont que deux.
connect-four-keys = Tape le numéro d’une colonne pour y lâcher un jeton.
memory-turn-title = Retourne 2 cartes
memory-turn-lesson = Si elles sont différentes, elles se cachent. Retiens leur place ! Chaque carte retournée compte pour un coup.
memory-pairs-title = Trouve les paires
memory-pairs-lesson = Une paire vaut 10 points. Sans rater, la suivante en vaut 20, puis 30, et ainsi de suite. Avec « Annuler le coup » ou « Indice », la partie ne compte pas pour les records.
memory-clear-title = Vide la table
memory-clear-lesson = En solo, joue le moins de coups possible. À deux, une paire permet de rejouer, et celui qui en a le plus gagne.
memory-keys = Pas besoin d’attendre que les deux cartes se cachent : retourne la suivante.
numerical-sides-title = Impair contre Pair
numerical-sides-lesson = Impair commence et pose 1, 3, 5, 7 ou 9. Pair pose 0, 2, 4, 6 ou 8. Chaque chiffre sert une fois. Choisis d’abord la case ou le chiffre, comme tu veux.
numerical-fifteen-title = Fais 15 et gagne
numerical-fifteen-lesson = Remplis la dernière case d’une ligne pour que sa somme fasse 15. Peu importe qui a posé les deux autres chiffres.
numerical-three-title = Il faut trois chiffres
numerical-three-lesson = 6 et 9 ne gagnent que si le 0 complète la ligne. Le jeu classique, dans les Réglages, n’a pas de 0.
numerical-keys = Tape un chiffre pour le poser dans la case choisie.
tic-tac-toe-mark-title = Marque une case
tic-tac-toe-mark-lesson = X commence. Chacun à son tour met son signe dans une case libre.
tic-tac-toe-line-title = Aligne trois signes
tic-tac-toe-line-lesson = La ligne gagnante peut être horizontale, verticale ou diagonale. Grille pleine sans ligne : match nul.
tic-tac-toe-threats-title = Crée deux menaces
tic-tac-toe-threats-lesson = Ici, X peut gagner à deux endroits, et O ne peut en bloquer qu’un. Contre l’ordinateur, tu joues en manches, et la grille se vide toute seule.
tic-tac-toe-keys = Tape ta lettre, X ou O, pour marquer la case choisie.
cell-label = Rangée { $row }, colonne { $column } : { $content }
digit-suggested = { $digit } conseillé
cell-suggested = coup conseillé
digit-value = { $digit } { $value }
cell-empty = vide
cell-first-disc = joueur 1
cell-second-disc = joueur 2
prompt-lowest-cell = Choisis la case libre la plus basse.
prompt-column = Choisis une colonne.
card-face-down = face cachée
card-matched = { $card }, paire trouvée
prompt-second-card = Trouve sa jumelle.
prompt-first-card = Retourne une carte.
cell-picked = vide, choisie
digit-awaited = ?
prompt-cell-for-digit = Choisis-lui une case.
prompt-odd-digit = Choisis un chiffre impair.
prompt-even-digit = Choisis un chiffre pair.
prompt-odd-move = Choisis une case et un chiffre impair.
prompt-even-move = Choisis une case et un chiffre pair.
tray-digit = Chiffre { $digit }
tray-digit-used = Chiffre { $digit }, déjà joué
prompt-free-cell = Choisis une case libre.

## The coach

verdict-best = Meilleur coup
verdict-longest = Meilleure défense
verdict-no-defence = Sans défense
verdict-slower = Gain plus lent
verdict-playable = Jouable
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
no-defence = { $move } { $value }, et aucun coup ne fait mieux.
longer-defence =
    { $moves ->
        [one] Mieux : { $move } résiste pendant { $moves } coup.
       *[other] Mieux : { $move } résiste pendant { $moves } coups.
    }
fault-leaves-digit = { $move } laisse l’adversaire faire 15 avec le { $digit }.
fault-centre = { $move } est sur moins de lignes que le centre.
fault-allows =
    { $idea ->
        [missed-block] { $move } ne bloque pas la menace, et perd aussitôt.
        [under-threat] { $move } aide l’adversaire à monter sur sa case gagnante.
        [spoilt-threat] { $move } gâche la menace de son camp, qui peut maintenant être bloquée.
        [open-three] { $move } permet un trio ouvert.
        [two-threats] { $move } permet deux menaces à la fois.
        [stacked-threats] { $move } permet deux menaces, l’une sur l’autre.
        [odd-threat] { $move } mène à manquer de coups sûrs, sous une menace en rangée impaire.
        [even-threat] { $move } mène à manquer de coups sûrs, sous une menace en rangée paire.
        [unsafe-block] { $move } permet une menace qu’aucun chiffre ne bloque sans danger.
       *[zugzwang] { $move } permet une réponse qui ne laisse aucun coup sûr.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move } perd en { $moves }, à cause d’un trio ouvert.
        [two-threats] { $move } perd en { $moves }, à cause de deux menaces à la fois.
        [stacked-threats] { $move } perd en { $moves }, à cause de menaces empilées.
        [forcing-run] { $move } perd en { $moves }, à cause d’une suite de menaces.
        [odd-threat] { $move } perd en { $moves } : les coups sûrs s’épuisent sous une menace impaire.
        [even-threat] { $move } perd en { $moves } : les coups sûrs s’épuisent sous une menace paire.
        [unsafe-block] { $move } perd en { $moves }, à cause d’une menace sans blocage sûr.
       *[zugzwang] { $move } perd en { $moves } : les coups sûrs s’épuisent.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } rate une ligne qui gagne tout de suite.
        [open-three] { $move } rate une victoire en { $moves }, par un trio ouvert.
        [two-threats] { $move } rate une victoire en { $moves }, par deux menaces à la fois.
        [stacked-threats] { $move } rate une victoire en { $moves }, par des menaces empilées.
        [forcing-run] { $move } rate une victoire en { $moves }, par une suite de menaces.
        [odd-threat] { $move } rate une victoire en { $moves } : il fallait attendre avec une menace impaire.
        [even-threat] { $move } rate une victoire en { $moves } : il fallait attendre avec une menace paire.
        [unsafe-block] { $move } rate une victoire en { $moves }, par une menace sans blocage sûr.
       *[zugzwang] { $move } rate une victoire en { $moves } : il fallait ne laisser aucun coup sûr.
    }
idea-title =
    { $idea ->
        [win-in-one] Gain en un coup
        [missed-block] Blocage oublié
        [under-threat] Jouer sous une menace
        [leaves-digit] Chiffre offert
        [open-three] Trio ouvert
        [two-threats] Deux menaces à la fois
        [stacked-threats] Menaces empilées
        [forcing-run] Suite de menaces
        [spoilt-threat] Menace gâchée
        [odd-threat] Menace impaire
        [even-threat] Menace paire
        [unsafe-block] Sans blocage sûr
        [centre] Le centre
       *[zugzwang] Aucun coup sûr
    }
value-wins = gagne
value-loses = perd
value-wins-brief = G
value-loses-brief = P
value-estimate = environ { $percent } %
value-estimate-in-full = a un score estimé à { $percent } %
value-estimate-brief = ~{ $percent }
verdict-looks-best = Semble idéal
verdict-looks-playable = Semble jouable
verdict-likely-inaccuracy = Imprécision probable
verdict-likely-mistake = Erreur probable
verdict-likely-blunder = Gaffe probable
likely-better-move = Sans doute mieux : { $move } { $value }.
accuracy-estimate = Précision : env. { $percent } %
accuracy-estimate-brief = ~{ $percent } %
accuracy-estimate-label = Précision estimée ({ $name }) : { $percent } %
moment-likely = Le coup { $number } semble avoir le plus compté.
moment-none-found = Aucun coup ne semble avoir été décisif.

## Memory's decks

deck-caption = Sur les cartes
deck-choose = Choisir les cartes : { $name }
decks-title = Choisis les cartes
decks-pictures = Images
decks-sums = Additions
decks-times = Multiplications
decks-own = Tes paquets
decks-own-advice = Mets tes propres mots ou calculs sur les cartes : tape-les, colle-les ou ouvre un tableau.
decks-new = Nouveau paquet
decks-letters = Lettres
decks-picture-set =
    { $set ->
        [0] Animaux
        [1] Trésors
       *[2] Espace
    }
deck-built-in =
    { $deck ->
        [sums10] Additions jusqu’à 10
        [sums20] Additions jusqu’à 20
        [sums100] Additions jusqu’à 100
        [times5] Tables jusqu’à 5
        [times10] Tables jusqu’à 10
        [times12] Tables jusqu’à 12
       *[own] Tes paquets
    }
deck-results = { $game } : { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] Jusqu’à 10
        [sums20] Jusqu’à 20
        [sums100] Jusqu’à 100
        [times5] Jusqu’à 5
        [times10] Jusqu’à 10
       *[times12] Jusqu’à 12
    }
deck-untitled = Mon paquet
deck-pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
deck-deals = Ce paquet donne jusqu’à { $cards } cartes.
deck-more = Partager ou modifier { $title }
deck-prompt = Trouve ce qui va avec « { $card } ».
deck-edit = Modifier
deck-export = Exporter
deck-copy-link = Copier le lien
deck-link-advice = La personne qui l’ouvre joue avec ce paquet, et le garde.
deck-qr = Code QR du lien du paquet
deck-no-qr = Ce paquet a trop de texte pour un code QR. Partage son lien.
deck-deleted = Le paquet a été effacé.
deck-edit-title = Modifier le paquet
deck-name-field = Nom du paquet
deck-card-field = Carte
deck-answer-field = Réponse
deck-add = Ajouter la paire
deck-change = Changer la paire
deck-open-file = Ouvrir fichier
deck-import-advice = Tape chaque paire ci-dessous, ou importe deux colonnes d’un tableur.
deck-header = 1re ligne en en-tête
deck-pair = { $card }, et sa réponse { $answer }
deck-row = Ligne { $row } : { $pair }
deck-remove = Retirer la ligne { $row }
deck-unsaved = Ce paquet n’est pas sauvegardé. Ferme encore pour l’abandonner.
deck-refused = Ce paquet ne peut pas encore être sauvegardé : { $cause }.
deck-header-guessed = La ligne { $row } a été prise pour un en-tête. Si c’est une paire, ajoute --header no.
deck-code-page = Le fichier n’est pas en UTF-8 : il a été lu avec le codage d’Europe de l’Ouest. Si des lettres sont bizarres, sauvegarde-le en « CSV UTF-8 ».
deck-title-row = La ligne { $row } n’a pas de réponse, elle a donc été prise pour un titre : { $line }.
deck-no-pairs = aucune ligne n’a deux cases ; un paquet a deux colonnes, une carte et sa réponse
deck-third-cell = la ligne { $row } a une troisième case, { $cell } ; un paquet a deux colonnes, et une carte avec une virgule se met entre guillemets droits
deck-too-few = il faut au moins 2 paires dans un paquet
deck-too-many = la ligne { $row } dépasse la limite : il y a { $count } paires, et un paquet en contient au plus { $most }
deck-empty-card = il faut une carte et une réponse à la ligne { $row }
deck-long-card = la ligne { $row } a une carte de { $count } caractères, et une carte en contient au plus { $most }
deck-control-character = la ligne { $row } contient un caractère de contrôle
deck-too-much-text = à la ligne { $row }, le texte dépasse les { $most } octets permis pour un paquet
deck-bad-title = son nom doit être un texte simple de { $most } caractères au plus
deck-tangled = ses cartes se répondent d’une façon qui en laisserait une toute seule
deck-too-small = le paquet ne donne pas plus de { $cards } cartes
decks-full = il y a déjà { $most } paquets ; effaces-en un d’abord

## Play a friend

friend-title = Jouer entre amis
friend-new-game = Nouvelle partie
friend-game = Jeu
friend-who-starts = Qui commence
friend-clock = Chrono
friend-no-clock = Aucun
friend-minutes = { $minutes } min
friend-join = Rejoindre
friend-open = Créer un salon
friend-host = Héberger ici
friend-by-links = Jouer par liens
friend-host-advice = Sans serveur, cet ordinateur peut héberger la partie pour les autres sur son réseau. Un port reste alors ouvert jusqu’à la fermeture de Parlor.
friend-links-advice = Sans serveur, tu peux jouer en envoyant un lien après chaque coup.
friend-bad-link = Ce lien vers un salon est incomplet.
friend-cannot-host-title = Impossible d’héberger
friend-cannot-host = Parlor ne peut pas héberger la partie : { $cause }.
join-title = Rejoindre un ami
join-field = Code ou lien
join-advice = Tape le code que ton ami te dicte, ou colle son lien.
join-refused = Un code a huit lettres et chiffres, comme BCDF-2345.
join-needs-server = Un code demande un serveur, et aucun n’est choisi. Utilise le lien entier.
server-title = Serveur
server-none = Aucun
server-field = Adresse
server-advice = Là où tes salons sont créés. Laisse vide pour le serveur habituel, s’il y en a un.
server-refused = Une adresse ressemble à https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● À toi
room-title = Salon { $code }
room-connecting-title = Connexion
room-no-server-title = Pas de serveur
room-may-be-static = Il n’y en a peut-être pas à cette adresse.
room-shut-title = Entrée refusée
room-reconnecting = Connexion perdue. Ta partie est à l’abri. Nouvel essai…
room-watchers =
    { $count ->
        [one] { $count } regarde
       *[other] { $count } regardent
    }
room-seat-free = En attente
room-away = Pas là
room-clock-and = { $clock } · { $standing }
room-no-result = Sans résultat
room-you-resigned = Tu as abandonné.
room-your-time = Ton temps est écoulé.
room-in-history = La partie est dans ton Historique.
room-awaiting-guest = On attend l’arrivée de ton ami.
room-awaiting-move = On attend son coup.
room-friend-away = Ton ami n’est pas là. La partie attendra.
room-invite = Inviter
room-react = Réagir
room-hide-reactions = Cacher les réactions
room-takeback = Annuler
room-end = Terminer
room-leave = Partir
room-rematch = Revanche
room-accept = Accepter
room-decline = Refuser
room-withdraw = Tant pis
invite-advice = Envoie le lien à ton ami, ou fais-lui scanner ceci.
invite-watchers = Les autres qui ont le lien peuvent regarder.
invite-copy = Copier le lien
end-later = Finir plus tard
end-later-clock = Le chrono continue
end-later-detail = À retrouver dans Continuer
end-abandon = Finir sans résultat
end-abandon-detail = Pas de perdant
end-resign = Abandonner
end-resign-detail = Ton ami gagne

## The games, their rules and the players

game-title =
    { $game ->
        [connect-four] Puissance 4
        [tic-tac-toe] Morpion
        [numerical] Morpion numérique
        [memory] Memory
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] Puissance 4
        [tic-tac-toe] Morpion
        [numerical] Numérique
        [memory] Memory
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Aligne quatre jetons
        [tic-tac-toe] Aligne trois signes
        [numerical] Fais 15 sur une ligne
       *[memory] Retrouve les paires
    }
move-notation =
    { $game ->
        [numerical] une case et un chiffre, comme b2=5
       *[other] une lettre de colonne et un numéro de rangée, comme b2
    }
column-notation = une colonne de 1 à { $columns }
board-name =
    { $board ->
        [ultimate] Ultime
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $game } { $board }
       *[other] { $game } ({ $board })
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } ({ $board })
    }
side =
    { $side ->
        [odd] Impair
        [even] Pair
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Hasard
        [easy] Facile
        [medium] Moyen
        [hard] Fort
        [perfect] Parfait
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Joueur 1
       *[2] Joueur 2
    }
computer = Ordinateur
numbered-computer =
    { $number ->
        [1] Ordinateur 1
       *[2] Ordinateur 2
    }
friend = Ami
row-and-column = rangée { $row }, colonne { $column }
refused-game-over = La partie est finie.
refused-not-your-turn = Ce n’est pas encore à toi.
refused-friends-turn = C’est à ton ami. Envoie-lui le lien.
refused-off-board = C’est hors de la grille, qui a { $rows } rangées et { $columns } colonnes.
refused-taken = Cette case est prise.
refused-column-full = Cette colonne est pleine.
refused-floating = Un jeton ne vole pas. Prends la case libre la plus basse.
refused-wrong-letter = Seul { $letter } peut être posé maintenant.
refused-needless-digit = Dans ce jeu, un coup n’a pas de chiffre.
refused-no-digit = Il faut un chiffre pour ce coup.
refused-not-odd = Impair ne pose que des chiffres impairs.
refused-not-even = Pair ne pose que des chiffres pairs.
refused-digit-used = Le { $digit } a déjà été joué.
refused-no-zero = Le jeu classique n’a pas de 0.
refused-face-up = Cette carte est déjà retournée.
refused-matched = Cette paire est déjà trouvée.
refused-sent-elsewhere =
    { $board ->
        [1] Joue dans la grille en haut à gauche.
        [2] Joue dans la grille en haut au milieu.
        [3] Joue dans la grille en haut à droite.
        [4] Joue dans la grille au milieu à gauche.
        [5] Joue dans la grille du centre.
        [6] Joue dans la grille au milieu à droite.
        [7] Joue dans la grille en bas à gauche.
        [8] Joue dans la grille en bas au milieu.
       *[9] Joue dans la grille en bas à droite.
    }
refused-board-closed = Cette petite grille est déjà gagnée.
refused-no-card = Il n’y a pas de carte ici.
setup-wrong-size = la grille doit avoir { $rows } rangées de { $columns } cases
setup-needs-two = ce jeu se joue à deux
setup-counts = comptes impossibles : les joueurs ont { $first } et { $second } pièces, soit plus d’une d’écart
setup-wrong-mover = le joueur qui doit jouer a plus de pièces que l’autre
setup-two-winners = deux gagnants : chaque joueur a une ligne
setup-floating = un jeton flotte au-dessus d’une case vide
setup-digit-twice = le chiffre { $digit } sert deux fois
setup-zero = le jeu classique n’a pas de 0
setup-even-ahead = Pair a plus joué qu’Impair, qui commence toujours
setup-card-count = le Memory demande un nombre pair de cartes, de 4 à 100, et non { $cards }
setup-unpaired = une carte ne fait partie d’aucune paire
setup-gap = une place est vide avant la dernière carte
bad-move = coup { $number } ({ $name }) : { $cause }
bad-reversed-move = coup annulé { $number } ({ $name }) : { $cause }
a-move-is = un coup, c’est { $notation }
whose-turn = { $name } joue
wins = { $name } gagne !
tie = Match nul !
log-valid = { $name } a joué en { $row },{ $column }. Ce coup est valable.
log-not-valid = { $name } a joué en { $row },{ $column }. Ce coup n’est PAS valable. { $name }, choisis à nouveau.
log-reversed = Coup annulé. { $name } rejoue.
log-redone = Coup refait.
log-digit = Chiffre{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = Une paire !
cards-differ = Pas de paire.
wins-in = gagne en { $moves }
loses-in = perd en { $moves }
draws = fait match nul
wins-in-moves =
    { $moves ->
        [one] gagne en { $moves } coup
       *[other] gagne en { $moves } coups
    }
loses-in-moves =
    { $moves ->
        [one] perd en { $moves } coup
       *[other] perd en { $moves } coups
    }
holds-a-draw = assure le match nul
brief-win = G{ $moves }
brief-loss = P{ $moves }
brief-draw = =
brief-legend = G3 gagne en 3 coups, P3 perd en 3, = match nul.
move-digit = { $digit } en { $row },{ $column }
move-column = La colonne { $column }
move-cell = La case { $row },{ $column }
move-does = { $move } { $effect }.
move-does-and = { $move } { $effect } et { $value }.
better-move = Mieux : { $move } { $value }.
point-wins-now = gagne tout de suite
point-blocks = bloque une ligne
point-two-threats = crée deux menaces à la fois
point-known-pair = fait partie d’une paire déjà vue
point-new-card = cache une carte pas encore vue
point-as-good-as-any = est un choix aussi bon qu’un autre
slip-passed-over = Une paire connue a été oubliée
slip-known-card = Une carte connue a été retournée pour rien

## History, who plays, and sharing

action-players = Joueurs
action-send-link = Envoyer le lien
action-history = Historique
welcome-greeting-brief = Bienvenue !
playing-as = Tu es { $name }
friends-turn = À ton ami
today = Ce jour
today-detail = Deux défis
streak-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
streak-detail = de suite
caption-puzzle = Énigme
caption-deal = Donne
daily-open = Nouveau
next-opponent = Prochain rival
all-opponents = Adversaires
yesterday = Hier
date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
history-list = Parties
history-empty = Toutes tes parties sont gardées ici.
history-none-fit = Aucune partie avec ces filtres.
filter-game = Jeu
filter-person = Joueur
filter-result = Résultat
filter-all-games = Tous les jeux
filter-everyone = Tous
filter-any-result = Tout résultat
filter-unfinished = En cours
filter-finished = Finies
filter-won = Gagnées
filter-lost = Perdues
filter-tied = Nulles
stored-won = { $name } a gagné
stored-tie = Match nul
stored-cleared = Paires trouvées
stored-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
stored-unfinished = En cours
stored-players = { $first } contre { $second }
stored-facts = { $first } · { $second }
stored-label = { $game } : { $result }, { $players }, { $facts }
stored-no-moves = Coups non gardés
stored-other-game = D’un Parlor plus récent
stored-reopened = Rouverte
stored-still-counts = Le résultat compte
stored-practice = Exercice
stored-forfeit =
    { $cause ->
        [time] Au temps
       *[resigned] Par abandon
    }
stored-assisted = Avec aide
stored-no-moves-detail = Cette partie date d’avant que Parlor garde les coups. Son résultat compte toujours.
stored-other-game-detail = Cette version de Parlor ne peut pas montrer cette partie. Elle est gardée telle quelle.
stored-change-players = Changer qui a joué
delete-game = Effacer la partie
games-deleted =
    { $games ->
        [one] Partie effacée.
       *[other] { $games } parties effacées.
    }
button-undo = Annuler
storage-may-clear = Ce navigateur peut effacer ce qu’il garde. Un profil sauvegardé met tes parties à l’abri.
button-paste = Coller
load-advice = Ouvre une partie sauvegardée ou un profil, ou colle un lien, une liste de coups ou une grille.
load-from-history = Parties de l’Historique
the-address = L’adresse
open-pasted-failed-title = Impossible de coller
players-who-played = Qui a joué ?
players-first = Premier
players-second = Second
players-alone = Joueur
players-to-move = { $side }, doit jouer
players-pick = Qui joue { $side } ?
players-pick-first = Qui commence ?
players-pick-second = Qui joue en second ?
players-people = Humains
players-offer = { $name } peut prendre une place dans cette partie. Choisis laquelle.
players-counts-as-help = Changer l’ordinateur maintenant compte comme une aide.
players-head-start = Partir de cette position compte comme une aide.
friend-by-link = Ami par lien
caption-new = Nouveau
choose-picture = Choisis une image
option-picture = Image
statistics-of = Statistiques : { $name }
delete-profile-detail = Le profil « { $name } » disparaîtra pour toujours, avec toutes les parties qu’aucun autre profil d’ici n’a jouées.
share-send = Envoyer le lien
share-send-detail = Ton ami joue ensuite
share-send-result-detail = Ton ami voit la fin
share-invite = Inviter un ami
share-invite-detail = Il joue le prochain coup
share-show = Montrer la partie
share-show-detail = Un lien à regarder
share-challenge = Défier un ami
share-challenge-detail = Un lien vers la même donne
share-move-first = Joue ton coup, puis envoie le lien.
share-show-advice = La personne qui l’ouvre voit cette partie telle qu’elle est.
share-result-advice = Envoie-le à ton ami, qui aura le résultat lui aussi.
copy-as = Copier sous forme de
copy-moves = Coups joués
copy-grid = Grille texte
copy-emoji = Grille émoji
copy-picture = Image
save-picture = Sauver l’image
copied = Copié.
copied-advice = Colle-le dans un message, un forum ou Parlor.
copied-picture-advice = Colle l’image dans un message ou un document.
not-copied-title = Pas copié
not-copied = Le presse-papiers ne l’a pas accepté.
library-not-a-column = le coup { $number } n’est pas une colonne de 1 à 7
library-full-column = le coup { $number } est dans une colonne pleine
library-game-over = le coup { $number } vient après la fin de la partie
library-cancelled = la recherche a été annulée

## The computer's animals

opponent-name =
    { $animal ->
        [chick] Poussin
        [bunny] Lapin
        [puppy] Chiot
        [monkey] Singe
        [frog] Rainette
        [panda] Panda
        [crab] Crabe
        [fox] Renard
        [shark] Requin
        [lion] Lion
        [bear] Ours
       *[owl] Hibou
    }
opponent-habit =
    { $animal ->
        [chick] Joue au hasard, et peut rater une victoire.
        [bunny] Adore faire grandir la plus haute tour.
        [puppy] Oublie souvent de te bloquer.
        [monkey] Aime copier ta colonne.
        [frog] Rate souvent les diagonales.
        [panda] Sait bloquer une ligne, pas deux à la fois.
        [crab] Aime se cacher sur les bords.
        [fox] Voit les pièges rapides, pas les lents.
        [shark] Fonce pour aligner trois jetons.
        [lion] Prend la colonne du milieu, même piégée.
        [bear] Commence parfaitement, puis s’endort.
       *[owl] Ne se trompe jamais.
    }
opponent-not-offered = { $level } (niveau { $number }) ne joue qu’à connect-four ; pour { $game }, le niveau le plus proche est { $nearest }
level-strongest = Le plus fort
opponent-habit-strongest = Très dur à battre, mais peut se tromper.
opponent-habit-ultimate =
    { $level ->
        [random] Joue au hasard, et peut rater une victoire.
        [easy] Regarde à peine où son coup t’envoie.
        [medium] Réfléchit un peu, mais se fait piéger.
       *[hard] Prévoit plusieurs coups.
    }

## The window and the system

no-display = il n’y a pas d’écran où ouvrir une fenêtre. Pour jouer dans le terminal, lance `parlor play connect-four`
no-opengl = OpenGL ({ $library }) n’est pas installé. Pour jouer dans le terminal, lance `parlor play connect-four`
cannot-open-window = impossible d’ouvrir une fenêtre : { $cause }
system-chooser-save = Sauvegarder
system-chooser-open = Ouvrir une partie sauvegardée ou un profil
no-document-picker = cet appareil n’a pas de sélecteur de documents
unnamed-document = Le fichier

## Reading and writing positions

file-is-empty = il est vide
file-is-picture = c’est une image, et Parlor ne lit que du texte
file-is-pdf = c’est un PDF ; copies-en la position sous forme de texte
file-is-archive = c’est un classeur ou une archive ; sauvegarde la grille en CSV
file-is-binary = ce n’est pas un fichier texte
file-is-utf-32 = il est en UTF-32 ; sauvegarde-le en UTF-8
file-bad-utf-16 = il commence comme un texte UTF-16, mais il est tronqué ou n’est pas du texte
file-bad-utf-8 = la ligne { $line } n’est pas du texte UTF-8 ou UTF-16 ; sauvegarde le fichier en UTF-8
read-nothing = ce n’est pas une partie sauvegardée : il n’y a ni grille, ni liste de coups, ni lien
read-too-many-lines = il y a plus de { $most } lignes, ce n’est donc pas une grille
read-no-notation = ce n’est pas du JSON, et le jeu { $game } n’a pas de format CSV
read-hidden-cards = rien ne dit quelles sont les cartes cachées ; utilise une partie sauvegardée ou un lien
read-several-links = il y a des liens vers plusieurs parties ; ne garde que celui à ouvrir
read-bad-numbering = les numéros des coups sautent ou se répètent avant { $found }
read-unnumbered-move = { $found } vient après le dernier tour numéroté
read-wrong-row = Ce jeton tombe dans la rangée { $row } depuis le bas.
read-short-row = une rangée a trop peu de cases : { $found } au lieu de { $wanted }
read-long-row = une rangée a trop de cases : { $found } vient après les { $wanted } prévues
read-uneven-row = une rangée a trop de cases : { $found } au lieu de { $wanted }
read-too-many-rows = trop de rangées : la grille en a { $wanted }, et le fichier { $found }
read-too-few-rows =
    { $found ->
        [one] trop peu de rangées : la grille en a { $wanted }, et le fichier a { $found } rangée
       *[other] trop peu de rangées : la grille en a { $wanted }, et le fichier a { $found } rangées
    }
read-stray-row = cette rangée pourrait faire partie de la grille, mais ne lui correspond pas
read-unknown-symbol =
    { $game ->
        [connect-four] symbole inconnu : { $found } n’est ni 0, ni 1, ni 2
        [tic-tac-toe] symbole inconnu : { $found } n’est ni X ni O
        [numerical] symbole inconnu : { $found } n’est pas un chiffre
       *[other] symbole inconnu { $found }
    }
read-two-blanks = la case vide peut être { $one } ou { $other } ; écris un point pour chaque case vide
read-list-shape = ses listes n’ont les cases de la grille d’aucun jeu
read-board-key = son "board" n’a les cases de la grille d’aucun jeu
read-other-rules = son "{ $key }" vaut { $found }, et Parlor joue avec { $own }
read-columns-from-0 = Il y a un 0 parmi les coups, les colonnes ont donc été comptées à partir de 0.
read-columns-from-1 = Les colonnes ont été comptées à partir de 1. Si la liste part de 0, ajoute 1 à chacune.
read-rows-and-columns = Chaque coup a été lu comme une rangée puis une colonne, à partir de 1 sauf s’il y a un 0.
read-pairs-as-columns = Chaque nombre a été lu comme une colonne, et non comme la moitié d’une case.
read-word-as-position = Ce fichier n’existe pas, les lettres ont donc été lues comme une position.
read-remark-left-out = Les mots après les cases de la rangée { $row } ont été pris pour une remarque.
read-score-left-out = { $score } a été pris pour le score d’un solveur, et ignoré.
read-row-left-out = La rangée { $row } n’a pas été lue comme une partie de la position.
read-below-words = La grille a été lue sous les mots de la rangée { $row }.
read-spare-rows = Rangées vides en trop : la grille a été lue de la rangée { $top } à la rangée { $bottom }.
read-no-row-1 = Il n’y a que trois rangées, la première a donc été lue comme le haut de la grille.
read-upside-down = Les jetons pendent d’en haut, la première rangée a donc été lue comme celle du bas.
read-by-columns = Chaque liste a été lue comme une colonne.
read-blank-guess = { $mark } a été lu comme une case vide.
read-zero-as-o = "0" a été lu comme la lettre O.
read-first-mark = { $mark } a été lu comme le signe du premier joueur.
read-equal-marks = Chaque camp a pu commencer : { $first } a été pris pour le premier joueur, et doit jouer. Si { $second } a commencé, ajoute la ligne : { $second } to move
read-equal-marks-in-object = Chaque camp a pu commencer : { $first } a été pris pour le premier joueur, et doit jouer. Si { $second } a commencé, ajoute la clé "turn": { $second }
read-blank-picture = Parlor a pris { $mark } pour une case vide.
read-first-picture = Parlor a pris { $mark } pour le premier joueur.
read-equal-pictures = Chaque camp a pu commencer : Parlor a pris { $first } pour le premier joueur, qui doit jouer. Si { $second } a commencé, ajoute une ligne avec ce signe suivi de : to move
read-equal-pictures-in-object = Chaque camp a pu commencer : Parlor a pris { $first } pour le premier joueur, qui doit jouer. Si { $second } a commencé, ajoute la clé "turn" avec ce signe.
read-picture =
    { $picture ->
        [red-circle] le rond rouge
        [orange-circle] le rond orange
        [yellow-circle] le rond jaune
        [green-circle] le rond vert
        [blue-circle] le rond bleu
        [purple-circle] le rond violet
        [brown-circle] le rond marron
        [black-circle] le rond noir
        [white-circle] le rond blanc
        [red-square] le carré rouge
        [orange-square] le carré orange
        [yellow-square] le carré jaune
        [green-square] le carré vert
        [blue-square] le carré bleu
        [purple-square] le carré violet
        [brown-square] le carré marron
        [black-square] le carré noir
        [white-square] le carré blanc
        [cross] la croix
        [ring] l’anneau
       *[dash] le tiret
    }
read-other-picture = l’image U+{ $code }
read-turn-unknown = Son "{ $key }" vaut { $found }, qui ne désigne aucun camp : le compte des pièces a donc décidé du tour.
read-moves-of-two-games = Ces coups ont été lus pour le jeu { $game }, mais conviennent aussi au jeu { $other }. Dans ce cas, écris : { $moves }
read-board-of-two-games = Cette grille a été lue pour le jeu { $game }, mais convient aussi au jeu { $other }. Dans ce cas, écris un point pour chaque case vide, ou indique --game { $id }.
read-board-not-moves = Ceci a été lu comme une grille, mais pourrait aussi être des coups de { $game }. Dans ce cas, numérote-les : 1. 4 4 2. 5 3
read-fitted-not-padded = Ceci pourrait aussi être une grille de { $game } bordée de rangées ou de colonnes vides. Dans ce cas, retire-les.
read-board-not-link = C’est la grille qui a été lue, et non l’adresse à côté. Pour lire l’adresse, ouvre-la seule.
read-moves-left-out = Les coups ne mènent pas d’une grille vide à celle-ci, seule la grille a donc été lue.
read-mark-disagrees = Son "mark" vaut { $mark }, mais d’après le compte des pièces, c’est à l’autre joueur.
read-row-1-disagrees = La rangée 1 indique { $letter }, mais d’après le compte des pièces, { $side } a joué en dernier : { $outcome }.
read-second-started = La rangée 1 dit que { $letter } a joué en dernier, donc { $side } a commencé : { $outcome }.
read-turn-disagrees = Il est écrit que c’est à { $side }, mais d’après le compte des pièces, { $outcome }.
read-outcome-moves = { $side } doit jouer
read-outcome-won = { $side } a gagné
read-outcome-tie = c’est un match nul
read-went-on = { $side } a gagné, mais on dirait que la partie a continué ensuite.
csv-no-form = le jeu { $game } n’a pas de format CSV ; sauvegarde en JSON
csv-cannot-say-turn = ici, le CSV ne peut pas dire à qui c’est le tour, car le second joueur a commencé ; sauvegarde en JSON
solve-progress = Résolution de la ligne { $line }
solve-bad-line = ligne { $line } : { $columns } : { $cause }
solve-not-a-column = le coup { $number } n’est pas une colonne de 1 à { $columns }
solve-full-column = le coup { $number } est dans une colonne pleine
solve-game-over = le coup { $number } gagne, la partie est donc finie
solve-more-moves = ligne { $line } : { $ignored } suit une espace, et a donc été ignoré ; si ce sont des coups, écris { $joined }

## Live rooms

room-malformed = Le serveur ne peut pas lire ce message.
room-malformed-because = Le serveur ne peut pas lire ce message : { $cause }
room-hello-first = Le premier message doit être un « hello ».
room-too-large = Un message ne peut pas dépasser { $bytes } octets.
room-too-fast = C’était trop d’un coup. Attends un peu.
room-silent = La connexion est restée muette trop longtemps.
room-version = Ce salon demande une autre version de Parlor.
room-missing = Ce salon n’existe pas. Vérifie le code : un salon est effacé { $days } jours après son dernier coup.
room-code-taken = Un autre salon a ce code. Réessaie.
room-not-offered = Ce serveur ne propose pas ce jeu à deux, ou pas ce chrono.
room-wrong-token = Cette place est à quelqu’un d’autre.
room-full = Il n’y a plus de place pour l’instant.
room-storage = Le serveur ne peut pas sauvegarder pour l’instant.
room-not-seated = Seuls les deux joueurs peuvent faire ça.
room-stale = La partie a avancé entre-temps.
room-illegal = Les règles ne permettent pas ce coup.
room-not-now = Ce n’est pas possible pour l’instant.
room-too-soon = Tu pourras terminer la partie quand ton ami aura été absent une minute pendant son tour.
room-too-long = Une partie ne peut pas dépasser { $moves } coups.
room-refused = Le serveur a refusé.
room-still-sending = Ton dernier coup est encore en route.
room-bad-address = { $text } n’est pas une adresse de serveur, comme https://parlor.example.org
room-bad-link = { $text } n’est pas un lien de salon, qui finit par #room= et les huit caractères de son code, exactement comme ils ont été donnés
room-no-answer = Le serveur ne répond pas.
room-no-answer-because = Le serveur ne répond pas : { $cause }.
room-retrying = Nouvel essai…
room-back = Connexion rétablie.
room-cannot-enter = { $server } : { $cause }
forfeit-resigned = { $name } a abandonné.
forfeit-time = { $name } n’a plus de temps.
room-abandoned = La partie s’est terminée sans résultat.
room-watching = Tu regardes la partie.
room-is-here = { $name } est là.
room-is-away = { $name } n’est pas là.
room-asks-takeback = { $name } demande à annuler un coup.
room-asks-rematch = { $name } demande une revanche.
room-asked = { $name } doit répondre.
room-declined = La demande a été refusée.
room-no-help = Pas d’indice, de valeurs ni de bilan avant la fin de la partie.
room-says = { $name } : { $words }
reaction =
    { $id ->
        [wave] Salut !
        [clap] Joli coup !
        [wow] Waouh !
        [think] Hum…
        [oops] Oups !
       *[thanks] Belle partie !
    }
help-serve = Servir des salons pour jouer en direct, et le site
help-bind = L’adresse d’écoute ; 0.0.0.0 l’ouvre au réseau local
help-port = Le port ; 0 en choisit un libre
help-site = Servir aussi la version web de ce dossier
help-data = Où les salons sont gardés [par défaut : server, dans le dossier de données]
help-proxy = Se fier au X-Forwarded-For de cette adresse, comme pour la boucle locale
help-host = Créer un salon sur ce serveur, et afficher son lien
help-clock = Le temps de chaque joueur dans le salon, et ce que chaque tour ajoute
help-join = Prendre ta place dans ce salon, ou la place libre
help-watch = Seulement regarder
help-play-json = Afficher un objet JSON par ligne, sans phrases
bad-clock = un chrono va de 1 à { $seconds } secondes, avec éventuellement + et au plus { $increment } de plus par tour, comme 180+2
built-without = cette version a été compilée sans la fonction `{ $feature }`
play-not-with-json = { $command } n’est pas disponible avec --json.
room-not-here = { $command } n’est pas disponible dans un salon.
room-you-play = Tu joues { $side }.
room-send-link = Envoie le lien à ton ami. Tape share pour le revoir.
room-type-answer = Tape accept pour accepter ou decline pour refuser.
room-muted = Les réactions sont cachées.
room-unmuted = Les réactions sont affichées.
room-score = Score : { $first } { $first_wins }, { $second } { $second_wins }. Tape rematch, review ou quit.
room-clocks = Chronos : { $first } { $first_time }, { $second } { $second_time }
room-help =
    Un coup, c’est { $notation }. Il attend ton tour. Les autres commandes :
    { "  " }takeback, rematch      demander à annuler un coup, ou une revanche
    { "  " }accept, decline        accepter, refuser
    { "  " }resign                 abandonner
    { "  " }abandon                finir sans résultat une partie que ton ami a quittée
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       envoyer une réaction ; mute les cache
    { "  " }share                  afficher le lien du salon
    { "  " }review                 juger chaque coup, une fois la partie finie
    { "  " }help, quit             ta place est gardée
serve-scan = Ouvre cette adresse sur un appareil de ce réseau, ou scanne :
serve-cannot-listen = impossible d’écouter sur { $address } : { $cause }
serve-cannot-open = impossible d’ouvrir { $file } : { $cause }
serve-data-in-use = un autre serveur l’utilise
serve-data-newer = il vient d’une version plus récente de Parlor
serve-bad-site = impossible de servir { $folder } : { $cause }
serve-site-no-folder = ce n’est pas un dossier
serve-site-holds-data = il contient le dossier de données, qui doit rester secret
serve-not-found = Ce fichier n’existe pas.
serve-no-site = Ce serveur a les salons de Parlor, mais pas son site. Ouvre ce lien dans l’appli Parlor, ou colle-le dedans.
serve-open-in-parlor = Ouvrir dans Parlor
serve-started = démarré ; salons gardés : { $rooms }
serve-stopped = arrêté
serve-figures = connexions : { $connections }, salons utilisés : { $open }, salons gardés : { $stored }
serve-deleted = anciens salons effacés : { $rooms }
serve-cannot-accept = impossible d’accepter une connexion : { $cause }
serve-cannot-save = sauvegarde impossible, les coups sont donc refusés : { $cause }
serve-can-save = sauvegarde de nouveau possible
friend-moved-title = Ce salon a déménagé ?
friend-moved = Tu as une place dans un salon avec ce code sur { $old }. Si c’est ton ami qui t’a envoyé ce lien, reprends ta place sur { $new }.
friend-move-seat = M’y installer

## The web page

site-description = Puissance 4, Morpion, Morpion numérique et Memory. Sans pub, sans compte et sans pistage.
site-loading = Chargement de Parlor…
site-late = C’est plus long que d’habitude. Vérifie la connexion, ou recharge la page.
site-no-web-assembly = Parlor a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
site-no-web-gl = Parlor a besoin de WebGL, qui est absent ou désactivé dans ce navigateur.
site-cannot-start = Parlor n’a pas pu démarrer. Vérifie la connexion, puis recharge la page.
site-context-lost = L’image a disparu. Parlor revient…
site-art-is-late = Des images et des lettres ne sont pas encore chargées. Vérifie la connexion.
site-engine-is-late = Le joueur ordinateur n’est pas encore chargé. Vérifie la connexion, ou recharge la page.
site-engine-cannot-run = Le joueur ordinateur a besoin d’un navigateur plus récent.
site-engine-failed = Le joueur ordinateur s’est arrêté. Parlor le relance.
site-book-is-late = L’ordinateur est lent tant que son livre d’ouvertures n’est pas chargé. Vérifie la connexion.
site-search-is-long = L’ordinateur met beaucoup de temps. Tu peux attendre, ou recharger la page.
site-copy-by-hand = Copie ceci :
site-paste-by-hand = Colle-le ici :
site-unreadable = le navigateur ne peut pas le lire
site-board = Grille
site-choices = Choix
site-commands = Commandes

## Files, links and the data folder

about-file = { $file } : { $cause }
the-link = Le lien
at-row-and-column = rangée { $row }, colonne { $column } : { $cause }
too-large = sa taille dépasse la limite de { $megabytes } Mo
no-such-game = aucun jeu ne s’appelle { $name }
no-such-variant = cette version de Parlor n’a pas de variante de { $game } appelée { $name }
holds-another-game = c’est une partie de { $found }, et non de { $wanted }
json-cut-short = ligne { $line }, colonne { $column } : le fichier est tronqué : { $cause }
json-not-valid = ligne { $line }, colonne { $column } : JSON non valide : { $cause }
json-wrong-value = ligne { $line }, colonne { $column } : { $cause }
json-newer = il vient d’une version plus récente de Parlor (format { $found } ; celle-ci lit jusqu’au format { $newest })
json-no-format = c’est du JSON, mais sans le "format" et la "version" d’un fichier Parlor
json-other-format = son format est { $found }, et non "{ $wanted }"
saved-board-at = "board", { $cell } : { $cause }
saved-board-uneven = "board" n’est pas fait de rangées de même longueur, de 255 sur 255 au plus
saved-unknown-symbol = symbole inconnu { $symbol }
saved-unknown-player = le joueur qui doit jouer est { $found }, et non { $first } ou { $second }
link-not-a-number = son champ { $field } vaut { $found }, qui n’est pas un nombre
link-newer = il vient d’une version plus récente de Parlor
link-incomplete = il est incomplet ; demande qu’on te le renvoie
link-bad-size = sa taille n’est pas de la forme RANGÉESxCOLONNES
link-bad-id = son id n’est pas fait de 16 chiffres hexadécimaux
link-challenge = Un défi : fais mieux que { $moves } coups sur cette donne.
name-blank = un nom ne peut pas être vide
name-too-long = un nom a au plus { $most } caractères
name-taken = un autre profil a déjà ce nom
namesake = { $name } ({ $number })
profile-file-name = Profil { $name }
profile-is-deleted = le profil a été effacé
totals-disagree = ses totaux pour le jeu { $game } ne correspondent pas à ses résultats
cannot-keep = Sauvegarde impossible : { $cause }.
file-set-aside = { $problem }. Le fichier est abîmé, et a été mis de côté sous le nom { $name }.
file-left-alone = { $problem }. Le fichier a été laissé tel quel.
page-damaged = { $file } contient une partie illisible. Elle a été laissée telle quelle, et ne compte pas.
game-is-deleted = Cette partie a été effacée.
record-has-no-moves = cette partie date d’avant que les coups soient gardés
folder-locked = un autre Parlor a verrouillé le dossier de données
browser-storage-full = le stockage du navigateur est plein
browser-storage-blocked = le stockage du navigateur est bloqué
browser-storage-busy = d’autres onglets modifient sans arrêt le stockage du navigateur
file-is-a-folder = c’est un dossier, pas un fichier
file-is-a-device = c’est un périphérique ou un tube, pas un fichier
file-read-only = le fichier est en lecture seule
opened-finished-before = Tu as déjà fini cette partie, elle ne comptera donc pas une deuxième fois.
opened-in-progress = Tu avais commencé cette partie, elle reprend donc là où tu l’as laissée.
opened-seat-taken = { $name } remplace { $before }.
opened-old-link = Cette partie a avancé depuis ce lien.
opened-other-moves = Les coups de ce lien sont différents des précédents.
against-nobody = En solo
against-people = vs humains
against-level = vs { $level }
counts =
    { $played ->
        [one] { $played } jouée
       *[other] { $played } jouées
    } : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }, { $ties ->
        [one] { $ties } nulle
       *[other] { $ties } nulles
    }

## Learn, the review, the analysis board and the puzzles

study-back = Retour
threats-switch = Menaces
threat-odd = impair
threat-even = pair
threat-label =
    { $parity ->
        [odd] menace impaire
       *[even] menace paire
    } { $player ->
        [1] du joueur 1
       *[2] du joueur 2
    }
action-show-threats = Voir les menaces
digits-value = { $digits } : { $value }
tabs-game = Jeu
analysis-title = Analyse
analysis-over = Reviens en arrière pour essayer autre chose.
analysis-play-best = Jouer le meilleur coup
caption-play-best = Meilleur
analysis-no-moves = Joue pour les deux camps. Chaque suite que tu essaies est gardée ici.
analysis-move = Coup { $number } : { $move }
analysis-variation = Variante, coup { $number } : { $move }
analysis-edit = Modifier la position
caption-edit = Modifier
analysis-paste = Coller
analysis-copy = Copier
analysis-pasted = Collé
analysis-no-position = il n’y a là aucune position dont les coups ont des valeurs
opponents-play-on = Choisis qui continue contre toi. Cette partie est un exercice, et ne compte pas.
editor-title = Modifier la position
editor-piece = Pièce
editor-prompt = Choisis une pièce, puis une case. Choisis encore la case pour la vider.
editor-not-legal = Position impossible
editor-cause = À corriger : { $cause }.
editor-clear = Vider
editor-swap = Autre joueur
goal-better = Trouve mieux
goal-only-defence = Trouve la seule défense
goal-your-move = À toi
goal-win-in =
    { $moves ->
        [one] Gagne en { $moves } coup
       *[other] Gagne en { $moves } coups
    }
missed-draw = { $move } n’assure pas le match nul.
missed-better = { $move } n’est pas le bon coup. Il y a mieux.
missed-win-in =
    { $moves ->
        [one] { $move } ne gagne pas en { $moves } coup.
       *[other] { $move } ne gagne pas en { $moves } coups.
    }
shortfall-slower = Il en faut { $moves }.
shortfall-draw = L’adversaire peut faire match nul.
shortfall-loss = L’adversaire peut gagner en { $moves }.
lesson-again = Recommencer
drill-helped = Trouve sans aide, et ça comptera.
drill-well-done = Bravo.
drill-go-on = Continue.
drill-puzzle-prompt = Trouve la victoire la plus rapide.
drill-defence-prompt = Tous les coups perdent, sauf un.
drill-retry-prompt = Coup joué ici : { $move }.
drill-idea = L’idée : { $idea }.
drill-your-side = Toi
drill-watch = Regarde les cartes
drill-wrong = Non, pas ça
drill-right = Exact !
drill-solved = Réussi !
drill-better = C’est mieux !
drill-play-on = Continuer
drill-reveal = Voir le coup
caption-reveal = Solution
study-next = Suivant
drill-skip = Passer
drill-again = Réessayer
rating-rose = Ta cote d’énigmes monte de { $change } et passe à { $rating }.
rating-fell = Ta cote d’énigmes baisse de { $change } et passe à { $rating }.
retry-title = Erreur { $number } sur { $count }
mistake-comes-back =
    { $days ->
        [1] Celle-ci reviendra demain.
        [one] Celle-ci reviendra dans { $days } jour.
       *[other] Celle-ci reviendra dans { $days } jours.
    }
mistake-learnt = Tu as appris celle-ci. Elle ne reviendra plus.
run-title =
    { $solved ->
        [one] Course : { $solved } résolue
       *[other] Course : { $solved } résolues
    }
run-over = Course terminée
run-result = Tu en as résolu { $solved }. Ton record est de { $best }.
run-again = Rejouer
run-stop = Arrêter là
lesson-step = Étape { $number } sur { $count }
lesson-done = Leçon finie !
lesson-next = Leçon suivante
lesson-practise = S’exercer
daily-puzzle = Énigme du jour
daily-deal = Donne du jour
daily-deal-done = La donne du jour est faite.
daily-deal-helped = La donne du jour ne compte que sans aide.
daily-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-share =
    { $tries ->
        [one] Énigme Parlor du { $date } : résolue du premier coup.
       *[other] Énigme Parlor du { $date } : résolue en { $tries } essais.
    }
daily-share-advice = Colle-le dans un message. Il donne ton résultat, sans dévoiler aucun coup.
learn-today =
    { $days ->
        [one] Ce jour (série : { $days } jour)
       *[other] Ce jour (série : { $days } jours)
    }
learn-downloading = Les leçons et les énigmes arrivent. Si c’est long, vérifie la connexion.
learn-daily = Du jour
learn-daily-done = Fait
learn-daily-open = Nouveau
learn-puzzles = Énigmes
learn-rated = Cote { $rating }
learn-unrated = Sans cote
learn-run = Course
learn-best = Record : { $solved }
learn-mistakes = Erreurs
learn-due = { $count } à revoir
learn-none-due-title = Aucune erreur à revoir
learn-none-due = Les erreurs de tes parties arrivent ici. Si tu en rates une, elle revient le lendemain. Si tu la corriges, elle revient après 3 jours, puis de plus en plus tard.
old-games-reading = Lecture de tes parties…
old-games-failed = Impossible de lire tes parties : { $cause }
learn-any-board = Grille libre
learn-lesson-of = Leçon { $number } sur { $count }
learn-lesson = Leçon { $number } : { $title }
learn-lesson-done = Leçon { $number } : { $title }, finie
learn-all-done = Leçons toutes finies !
learn-start = Faire la leçon
learn-solve = Énigmes
learn-play-deal = Donne du jour
progress-title = Progrès
progress-of = Progrès : { $name }
progress-rating = Cote
progress-no-rating = Finis une partie contre l’ordinateur sans aide, et tu auras une cote.
progress-provisional = Encore provisoire.
progress-puzzles = Cote d’énigmes
progress-solved =
    { $count ->
        [one] { $count } résolue.
       *[other] { $count } résolues.
    }
progress-no-puzzles = Essaie une énigme, et tu auras une cote.
progress-accuracy = Précision
progress-no-accuracy = Finis une partie sans aide pour voir la précision de ton jeu.
progress-mean =
    { $games ->
        [one] Dans ta dernière partie
       *[other] Moyenne des { $games } dernières parties
    }
progress-reviewing =
    { $games ->
        [one] Bilan : encore { $games } partie…
       *[other] Bilan : encore { $games } parties…
    }
progress-mistake = Erreur fréquente
progress-no-mistake = Aucune trouvée dans tes parties.
progress-times =
    { $count ->
       *[other] { $count } fois
    }
progress-lesson = Voir sa leçon
progress-by-start = Selon qui commence
progress-you-started = Toi
progress-they-started = Adversaire
progress-by-opening = Par ouverture
progress-opening =
    { $who ->
        [you] { $moves } en premier
       *[they] { $moves } en second
    }
progress-no-games = Tu n’as pas encore de partie finie avec un adversaire et ses coups gardés.
progress-note = Les cotes se mesurent contre l’ordinateur, pas contre des personnes. Les autres nombres portent sur tes { $games } dernières parties de ce type.
chart-line = Un graphique de { $count } valeurs, de { $first } à { $last }
mistake-title =
    { $idea ->
        [win-in-one] Rater un gain en un coup
        [missed-block] Oublier de bloquer
        [under-threat] Jouer sous une menace
        [leaves-digit] Offrir un chiffre gagnant
        [open-three] Ne pas voir un trio ouvert
        [two-threats] Ne pas voir deux menaces à la fois
        [stacked-threats] Ne pas voir des menaces empilées
        [forcing-run] Ne pas voir une suite de menaces
        [spoilt-threat] Gâcher ta propre menace
        [odd-threat] Ne pas voir une menace impaire
        [even-threat] Ne pas voir une menace paire
        [unsafe-block] Ne pas voir une menace sans blocage sûr
        [centre] Abandonner le centre
       *[zugzwang] Ne pas voir les coups sûrs s’épuiser
    }
graph-value = Coup { $number } sur { $count }
graph-label = Coups
review-progress = Bilan : { $done } sur { $count } coups
review-accuracy = Précision { $percent } %
review-accuracy-brief = { $percent } %
review-accuracy-label = Précision ({ $name }) : { $percent } %
review-title = Coup { $number } sur { $count }
review-board = La grille après le coup { $number }
review-not-judged = Ce coup n’a pas encore été jugé.
review-previous = Coup précédent
caption-previous = Retour
review-next = Coup suivant
review-show-me = Montrer
review-retry = Revoir les erreurs
caption-retry = Revoir
review-analyse = Analyser
slips-title = Bilan : objectif { $moves } coups
slips-board = Les cartes à ce moment-là
slips-passed-over = Une paire connue a été oubliée au coup { $number } ({ $place }).
slips-known-card = Une carte connue a été retournée pour rien au coup { $number } ({ $place }).
slips-headline = Erreur { $number } sur { $count }
slips-none-headline = Aucune erreur évitable
slips-none = Chaque raté était dû au hasard.
slips-previous = Erreur précédente
slips-next = Erreur suivante
slips-replay = Rejouer d’ici
caption-replay = Rejouer

## At the table

opponents-title = Contre qui jouer ?
opponents-stars-rule = Gagne sans aide pour avoir des étoiles : à 1, 3 et 5 victoires.
opponent-next = Suivant
opponent-next-label = Prochain adversaire à battre.
opponent-rating = Cote { $rating }
opponent-label = { $name }, { $strength }, étoiles : { $stars } sur 3. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Joue au hasard, et peut rater une victoire.
        [easy] Oublie souvent de te bloquer.
        [medium] Te bloque, mais se fait piéger.
        [hard] Prévoit plusieurs coups.
       *[perfect] Ne se trompe jamais.
    }
opponent-habit-cards =
    { $level ->
        [random] Retourne les cartes au hasard.
        [easy] Oublie la plupart des cartes.
        [medium] Oublie quelques cartes.
        [hard] Oublie rarement une carte.
       *[perfect] N’oublie jamais une carte.
    }
your-turn = À toi
you-win = Tu gagnes !
numbered-name = { $name } { $number }
seat-wins =
    { $wins ->
        [one] { $wins } point
       *[other] { $wins } points
    }
seat-change = Changer qui joue
figure-score-of = Score : { $name }
figure-wins-of = Victoires : { $name }
status-last-game-kept = Ta dernière partie est dans l’Historique.
status-send-link = Envoie le lien pour que ton ami joue.
action-full-screen = Plein écran
caption-save-game = Sauver
log-place = { $row },{ $column }
log-card = Carte : { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = La rangée { $row } fait { $sum }
sum-of-column = La colonne { $column } fait { $sum }
sum-of-falling-diagonal = La diagonale qui part d’en haut à gauche fait { $sum }
sum-of-rising-diagonal = La diagonale qui part d’en haut à droite fait { $sum }
option-line-sums = Sommes des lignes
option-vibrate = Vibrer
option-applies-next = Un changement vaut dès ta prochaine partie.
result-title = Résultat
result-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
result-new-star = Tu gagnes une étoile !
result-next-star =
    { $wins ->
        [one] Encore une victoire pour l’étoile suivante.
       *[other] Encore { $wins } victoires pour l’étoile suivante.
    }
result-no-star = Avec de l’aide, cette victoire ne compte ni pour les étoiles ni pour la série.
result-no-streak = Une victoire avec aide ne prolonge pas la série.
result-good-game = Belle partie !
result-tip = Bien essayé ! À savoir sur { $name } : { $habit }
moment-searching = Recherche du coup décisif…
moment-decided = Le coup { $number } a été décisif.
moment-missed = Le coup { $number } a le plus compté.
moment-none = Aucun coup n’a été décisif.

## The command line

help-parlor = Puissance 4, Morpion, Morpion numérique et Memory. Sans commande, ouvre la fenêtre
help-window-file = Une partie sauvegardée ou un profil à ouvrir dans la fenêtre
help-play = Jouer dans le terminal
help-show = Afficher une position
help-analyze = Afficher une position avec la valeur de chaque coup permis
help-review = Juger chaque coup d’une partie
help-solve = Résoudre les positions de Puissance 4 de l’entrée standard, une par ligne
help-match = Faire jouer des niveaux ou des bots l’un contre l’autre
help-profiles = Afficher les statistiques de tous les profils, ou de celui d’un fichier
help-history = Lister les parties jouées, en commençant par la plus récente
help-completions = Afficher un script de complétion pour un shell
help-licenses = Afficher les licences de Parlor et de tout ce qui le compose
help-game-to-play = Le jeu auquel jouer
help-load = Continuer à partir d’une partie sauvegardée, d’un lien ou d’une position
help-continue = Continuer la dernière partie en cours, s’il y en a une
help-opponent = Qui prend la seconde place [par défaut : human ; au Memory, personne]
help-second = Laisser l’adversaire commencer
help-position = Un fichier, un lien, une liste de coups, history:ID, history:last, ou - pour l’entrée standard
help-position-game = Le jeu ; avec un fichier, précise quel jeu il contient
help-moves = Les coups à jouer d’abord
help-json = Afficher un seul objet JSON
help-weak = Afficher seulement -1, 0 ou 1
help-solve-analyze = Afficher le score de chaque colonne, et -1000 pour une colonne pleine
help-no-book = Chercher même quand le livre d’ouvertures a le score
help-threads = Le nombre de threads de recherche [par défaut : un par cœur, jusqu’à 8]
help-table = La mémoire maximale de la table, en mégaoctets [par défaut : 64]
help-first-level = Le joueur qui commence : un niveau, ou bot:COMMAND
help-second-level = L’autre joueur
help-games = Le nombre de parties
help-saved-profile = Un profil sauvegardé
help-seed = Produit chaque fois la même donne et les mêmes coups de l’ordinateur
help-size = La table du Memory : un nombre pair de cartes, de 4 à 100 [par défaut : 4x5]
help-classic = Le Morpion numérique avec les chiffres de 1 à 9
help-history-game = Seulement ce jeu
help-history-profile = Seulement les parties du profil qui porte ce nom
help-unfinished = Lister plutôt les parties en cours
help-limit = Le nombre maximal de parties
neither-command-nor-file = { $word } n’est ni une commande ni un fichier ; essaie `parlor --help`
built-without-window = cette version n’a pas de fenêtre ; essaie `parlor play connect-four`
flag-does-not-apply = { $flag } ne s’applique pas au jeu { $game }
flag-differs = { $flag } ne peut pas changer la partie en cours, qui est en { $variant } ; retire --continue pour en commencer une autre
opponent-in-solo = --opponent ne s’applique pas à cette partie, qui se joue en solo
seed-in-solo = --seed ne peut pas changer des cartes déjà distribuées
bad-size = une taille s’écrit RANGÉESxCOLONNES, comme 4x5, avec 4 à 100 cartes
bad-seed = une graine est un nombre entier, ou les 16 chiffres hexadécimaux d’une partie sauvegardée
no-position = indique un fichier (FILE) ou --game
standard-input = entrée standard
profile-not-game = c’est un profil, pas une partie sauvegardée
game-not-profile = c’est une partie sauvegardée, pas un profil
nothing-to-continue = il n’y a aucune partie en cours à continuer
no-values = le jeu { $game } a des cartes cachées, ses coups n’ont donc pas de valeur exacte
no-such-profile = aucun profil ne s’appelle { $name }
no-such-record = cette partie n’est pas dans l’historique ; `parlor history` en donne la liste
bad-record-id = après « history: » vient last, ou les 16 chiffres hexadécimaux d’une partie
not-saved-at-exit = Les derniers changements n’ont pas pu être sauvegardés.
counters = Coups : { $moves } Score : { $score }
pairs-line = Paires : { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Chiffres restants : { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Un coup, c’est { $notation }. Tape help pour voir les commandes.
play-help =
    Un coup, c’est { $notation }. Les autres commandes :
    { "  " }move RANGÉE COL [CHIFFRE]  choisir une case, en comptant à partir de 0
    { "  " }undo, redo                 annuler un coup, ou le refaire
    { "  " }hint                       montrer le meilleur coup, et pourquoi
    { "  " }values                     montrer la valeur exacte de chaque coup
    { "  " }new                        commencer une autre partie
    { "  " }save FICHIER               sauvegarder la partie (la grille si c’est un .csv)
    { "  " }load FICHIER               continuer une partie sauvegardée
    { "  " }share                      afficher un lien qui contient la partie
    { "  " }review                     juger chaque coup déjà joué
    { "  " }help, quit
play-game-over = La partie est finie. Tape new, undo ou quit.
play-nothing-to-undo = Il n’y a aucun coup à annuler.
play-nothing-to-redo = Il n’y a aucun coup à refaire.
play-needs-file = { $command } demande un nom de fichier.
play-overwrite = { $file } existe déjà. Le remplacer ? (yes/no)
play-not-saved = Rien n’a été sauvegardé.
play-saved = Fichier { $file } sauvegardé.
play-saved-classic = Fichier { $file } sauvegardé. Un CSV se charge comme le jeu de 0 à 9.
play-cannot-save = Impossible de sauvegarder { $problem }.
play-cannot-load = Impossible de charger { $problem }
play-loaded = Partie de { $game } chargée depuis { $file }.
play-new-game = Nouvelle partie.
play-bad-cell = { $text } n’est pas une case : move attend RANGÉE COL [CHIFFRE], en comptant à partir de 0.
play-bad-line = { $text } n’est ni un coup ni une commande. Un coup, c’est { $notation } ; tape help pour en savoir plus.
play-hint = Indice : { $advice }
play-no-values = Le jeu { $game } a des cartes cachées, ses coups n’ont donc pas de valeur exacte.
play-send-link = Envoie maintenant ce lien à ton ami : { $link }
play-saved-again = Tout est maintenant sauvegardé.
card-shown = { $cell } montre { $symbol }.
card-hidden = { $cell } se cache.
card-removed = La carte { $cell } est retirée.
accuracy-line = Précision ({ $name }) : { $accuracy } %
slip-line = Coup { $number } ({ $cell }) : { $mistake }.
slips-summary =
    { $mistakes ->
        [one] { $mistakes } erreur évitable. L’objectif est de { $par } coups.
       *[other] { $mistakes } erreurs évitables. L’objectif est de { $par } coups.
    }
match-score =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } : { $first } (premier) en a gagné { $first_wins }, { $second } (second) en a gagné { $second_wins }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
no-profiles = Il n’y a pas encore de profil. Jouer une partie en crée un.
streak-line = Série de victoires : { $streak }, record : { $best }
counts-alone = { $game } en solo, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = Memory à { $cards } cartes : meilleur score { $score }, minimum de coups { $moves }
no-finished-games = Aucune partie finie ne correspond.
no-unfinished-games = Aucune partie en cours ne correspond.
listed-players = { $first } contre { $second }
listed-computer = { $name } ({ $animal }, niveau { $level })
listed-won = { $name } a gagné
listed-tie = match nul
listed-unfinished =
    { $moves ->
        [one] en cours après { $moves } coup
       *[other] en cours après { $moves } coups
    }
listed-assisted = { $result }, avec aide
listed-practice = { $result }, ne compte pas
progress-values = Calcul de chaque coup
progress-games = Parties jouées : { $done } sur { $all } ; score : { $first_wins } à { $second_wins } ; nulles : { $draws }
progress-review = Coups jugés : { $done } sur { $all }
help-variant = La grille ou les règles : 4x4 à 9x9 pour connect-four, ultimate pour tic-tac-toe
help-solve-variant = La grille, de 4x4 à 9x9
help-history-variant = Seulement cette variante
help-deck = Distribuer le Memory à partir d’un fichier de paires, ou d’un paquet parmi { $built_in }
help-header = Si la première ligne du paquet est un en-tête [par défaut : deviné]
level-stands-in = { $board } a cinq niveaux, donc { $nearest } remplace { $level }
variants-of =
    { $game ->
        [connect-four] COLONNESxRANGÉES de 4x4 à 9x9, comme 7x6
        [tic-tac-toe] 3x3 et ultimate
        [numerical] 0-9 et 1-9
       *[memory] RANGÉESxCOLONNES avec un nombre pair de cartes de 4 à 100, comme 4x5 ou 4x5-duel
    }
variant-unknown = { $game } n’a pas de variante { $name } ; ce jeu propose { $variants }
game-has-variants = { $game } propose { $variants }.
variant-of-no-game = aucun jeu n’a de variante { $name }. { $variants }
holds-another-variant = c’est la variante { $found }, et non { $wanted }
small-boards = Petites grilles
play-where-marked = Joue sur un * au choix.
estimates-note = Un pourcentage est une estimation du score attendu pour celui qui joue, pas une valeur exacte.
estimated-verdicts-note = Un coup marqué ~ est jugé sur des estimations, pas sur des valeurs exactes.

## Other boards

option-board = Grille
option-columns = { $columns } colonnes
option-rows = { $rows } rangées
fewer-columns = Moins de colonnes
more-columns = Plus de colonnes
fewer-rows = Moins de rangées
more-rows = Plus de rangées
small-board =
    { $place ->
        [1] grille en haut à gauche
        [2] grille en haut au milieu
        [3] grille en haut à droite
        [4] grille au milieu à gauche
        [5] grille du centre
        [6] grille au milieu à droite
        [7] grille en bas à gauche
        [8] grille en bas au milieu
       *[9] grille en bas à droite
    }
small-board-won = { $board }, gagnée par { $side }
small-board-drawn = { $board }, match nul
small-board-barred = { $board }, interdite pour l’instant
sends-to = envoie { $side } dans la { $board }
sends-anywhere = laisse { $side } jouer partout
prompt-small-board = Joue dans la { $board }.
prompt-any-small-board = Choisis une grille ouverte.
prompt-confirm = Touche encore pour jouer. Ça { $effect }.
ultimate-send-title = Ta case choisit sa grille
ultimate-send-lesson = X a marqué une case en haut à droite, donc O doit jouer dans la grille en haut à droite. La grille où tu peux jouer est allumée.
ultimate-small-title = Gagne une grille
ultimate-small-lesson = Trois signes alignés gagnent une petite grille, et plus personne n’y joue. Pleine et sans ligne, elle n’est à personne.
ultimate-free-title = Grille fermée, choix libre
ultimate-free-lesson = Si on t’envoie dans une grille gagnée ou pleine, tu peux jouer dans n’importe quelle grille ouverte.
ultimate-line-title = Aligne trois grilles
ultimate-line-lesson = La ligne gagnante peut être horizontale, verticale ou diagonale. Toutes les grilles fermées sans ligne : match nul.
ultimate-touch = Sur un écran tactile, touche une fois pour voir où le coup enverrait l’autre joueur, et une deuxième fois pour le jouer.
read-no-such-board = aucune grille ne s’appelle { $name } ; le Puissance 4 a de 4 à 9 colonnes et rangées, comme 8x7
read-two-variants = une deuxième variante est indiquée, { $name }
read-no-usual-shape = le tableau n’a la forme d’aucune grille habituelle
read-name-the-board = { $cause } ; si c’est un { $board }, ajoute la ligne « { $line } »
read-as-other-board = D’après sa forme, ceci a été lu comme un { $board }.
read-bad-last-move = le dernier coup ne peut pas avoir été { $name }
read-next-board-unknown = Un tableau ne dit pas quelle petite grille vient ensuite : on peut donc jouer dans toutes celles qui sont ouvertes. Pour le préciser, ajoute une ligne comme « { $line } ».

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] Thème d’origine
        [club-room] Thème 1
        [neon-arcade] Thème 2
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Jouets
        [club-room] Club anglais
        [neon-arcade] Arcade néon
       *[other] { $theme }
    }
radio-label = { $group } : { $option }
action-reverse = Annuler le coup
action-redo = Refaire
action-hint = Indice
action-show-values = Voir les valeurs
action-review = Bilan
analysis-board = Grille d’analyse
action-try-level = Défier { $level }
action-learn = Leçons
action-share = Partager
how-to-play = Règles du jeu
action-new-game = Nouvelle partie
move-log = Journal
save-game = Sauvegarder
load-game = Charger
action-profiles = Profils
action-settings = Réglages
main-menu = Menu principal
action-exit = Quitter
caption-reverse = Annuler
caption-new-game = Nouv.
caption-move-log = Journal
caption-load-game = Charger
data-not-read = Données non lues
error-sentence = { $error }.
export-profile-as-csv = un profil n’a pas de format CSV ; termine le nom par .json
export-done-title = C’est fait
export-done = Le fichier a été sauvegardé.
export-failed-title = Non sauvegardé
export-subject = Le fichier
share-deal-advice = Envoie-le à un ami, qui jouera exactement la même donne.
share-game-advice = Envoie-le à un ami, qui joue un coup et te renvoie la partie. Colle un lien ici pour l’ouvrir.
link-copied = Lien copié.
share-not-copied = Le lien n’a pas pu être copié. Le voici :
share-not-copied-title = Lien de la partie
the-clipboard = Le presse-papiers
open-link-failed-title = Lien illisible
open-file-failed-title = Fichier illisible
open-profile-done =
    { $results ->
        [one] { $name } : { $results } nouveau résultat ajouté.
       *[other] { $name } : { $results } nouveaux résultats ajoutés.
    }
open-profile-done-title = Profil chargé
export-done-as = Sauvegardé sous { $path }
open-game-done-title = Partie chargée
open-game-done = Partie chargée.
button-close = Fermer
row-label = { $name } : { $detail }
who-is-playing = Qui joue ?
option-placement = Poser un jeton
option-drop = Lâcher
option-exact-cell = Case exacte
option-digits = Chiffres
option-with-zero = 0 à 9
option-classic = Classique 1 à 9
option-matched = Paires trouvées
option-remove = Retirer
option-stay-visible = Laisser
option-cards = Nombre de cartes
fewer-cards = Moins de cartes
more-cards = Plus de cartes
option-card-count = { $cards } cartes
figure-moves = Coups
figure-score = Score
figure-high-score = Record
figure-you = Toi
figure-draws = Nuls
figure-label = { $name } : { $value }
offer-harder = Bien joué ! Tu défies { $level } ?
offer-easier = Pas simple. Tu défies { $level } ?
profile-row-games =
    { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    }
move-log-empty = Les coups s’afficheront ici.
button-ok = OK
button-cancel = Annuler
button-open-another = Autre fichier
button-save-elsewhere = Ailleurs
button-overwrite = Remplacer
button-delete = Effacer
chooser-parent = Dossier parent
chooser-files = Fichiers
chooser-name = Nom du fichier
overwrite-title = Remplacer le fichier ?
overwrite-warning = { $name } existe déjà.
chooser-save-title = Sauvegarder sous
open-a-file = Ouvrir fichier
button-save = Sauver
button-open = Ouvrir
continue-game = Continuer { $game }
save-csv-classic-detail = Se charge en jeu de 0 à 9
save-csv-detail = Pour d’autres logiciels
save-json = Toute la partie (JSON)
save-json-detail = Joueurs et tous les coups
save-csv = Grille seule (CSV)
got-it = Compris
lesson-picture = Image : { $title }
common-keys = Tab et les flèches déplacent, Entrée choisit, Échap revient en arrière. Ctrl+Z annule un coup et Ctrl+Y le refait.
menu-game-play = Partie
menu-themes = Thèmes
menu-options = Options
key-control = Ctrl+{ $letter }
key-escape = Échap
back-to-the-main-menu = Retour au menu principal
status-thinking = Réflexion…
status-game-over = Partie finie.
status-series-won = Tu gagnes ! Manche suivante.
status-series-lost = Perdu cette fois. Manche suivante.
status-series-drawn = Match nul. Manche suivante.
list = { $first }, { $second }
seat-pairs =
    { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
seat-side = Joue { $side }
load-profile = Charger profil
new-profile = Nouveau profil
profiles-none-yet = Un profil garde tes victoires et tes records à ton nom. Crées-en un, ou joue tout de suite.
exit-title = À bientôt
exit-unsaved = { $trouble } Pour garder une partie ou un profil, fais une sauvegarde dans un fichier ailleurs.
exit-saved = Tes parties et tes résultats seront là à ton retour.
exit-save-offer = Garder un profil dans un fichier :
exit-save-profile = Sauvegarder le profil { $name }
button-create = Créer
rename-profile = Renommer le profil
button-rename = Renommer
naming-field = Nom
naming-refused = Choisis-en un autre : { $cause }.
save-profile = Sauver profil
statistics-title = Statistiques
delete-profile-title = Effacer ce profil ?
figure-played = Jouées
figure-wins = Gagnées
figure-losses = Perdues
figure-ties = Nulles
figure-streak = Série en cours
figure-best-streak = Série record
statistics-none-yet = Finis une partie, et elle s’affichera ici.
statistics-latest = Parties récentes
statistics-records = Records au Memory
statistics-record = { $cards } cartes : meilleur score { $score }, minimum { $moves } coups
chart-win = victoire
chart-loss = défaite
chart-tie = match nul
chart-label = Parties récentes, à partir de la plus ancienne : { $results }
statistics-counts =
    { $played ->
        [one] { $played } jouée
       *[other] { $played } jouées
    } : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }, { $ties ->
        [one] { $ties } nulle
       *[other] { $ties } nulles
    }
statistics-counts-brief = { $wins } G  { $losses } P  { $ties } N
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = La grille finale
result-no-mistakes = Aucune erreur évitable.
result-mistakes =
    { $mistakes ->
        [one] { $mistakes } erreur évitable.
       *[other] { $mistakes } erreurs évitables.
    }
result-par = Objectif : { $moves } coups, avec une mémoire parfaite.
result-line =
    { $moves ->
        [one] { $game } en { $moves } coup.
       *[other] { $game } en { $moves } coups.
    }
result-full-board = La grille est pleine, sans ligne.
result-pairs = Paires trouvées : { $most } à { $fewest }.
result-assisted = Avec aide, donc pas de record.
result-high-score = C’est le record !
result-all-pairs = Toutes les paires sont trouvées.
result-play-again = Rejouer
caption-main-menu = Menu
credits-title = Crédits
button-done = Terminé
option-theme = Thème
option-reduce-motion = Moins d’animations
option-mute = Muet
credits-program = Parlor { $version } est un logiciel libre sous licence MIT. Sans pub, sans compte et sans pistage.
credits-pictures = Les images des cartes sont les Twemoji, de Twitter, Inc. et d’autres contributeurs, sous licence CC BY 4.0.
credits-typefaces = Les polices sont Inter, Libertinus Serif et JetBrains Mono, sous licence SIL Open Font License.
credits-licences = Chaque licence est fournie en entier avec cette copie : ouvre licenses.txt, ou lance parlor licenses.
button-start = Jouer
option-players = Joueurs
option-one-player = Un
option-two-players = Deux
option-series = Jouer en manches
button-undo-series-reset = Rétablir le score
button-reset-series = Remettre le score à zéro
seat-starts = { $side } (commence)
seat-person = Humain
seat-level = Niveau ({ $side })
seat-profile-label = Profil de la place { $seat } : { $name }
seat-profile = Profil : { $name }
program-name = Parlor
welcome-greeting = Bienvenue ! On joue à quoi ?
welcome-play = Jouer au { $game }
welcome-set-up = Régler le { $game }
caption-continue = Continuer
seating-solo = En solo
seating-against = vs { $level }
seating-people = À deux
seating-computers = Ordinateurs

## Lessons: Connect Four

lesson-5a8d9e5a = Quatre côte à côte
lesson-43ed015e = Premières lignes
lesson-144eff34 = Quatre jetons alignés, et c’est gagné. Tu en as trois côte à côte. Lâche le quatrième !
lesson-26a8f79a = Regarde la rangée du bas. Un bout de ton trio est libre.
lesson-da529f3d = Quatre côte à côte. C’est gagné !
lesson-a3a25890 = Une ligne peut être dans n’importe quelle rangée. Aligne tes quatre jetons.
lesson-0adf8a8e = Le jeton adverse ferme ce bout de ton trio. Essaie l’autre bout.
lesson-340fbbcc = Ton trio est dans la deuxième rangée depuis le bas. Quel bout est libre ?
lesson-0f623989 = Ton jeton s’est posé sur celui de l’adversaire, et ça fait quatre.
lesson-07661932 = Les jetons tombent le plus bas possible. Quel bout de ton trio peux-tu atteindre ?
lesson-7afc309a = Cette colonne était vide, alors ton jeton est tombé tout en bas.
lesson-31b64255 = Pour s’arrêter à la deuxième rangée, ton jeton a besoin d’un autre jeton dessous.
lesson-24f743c9 = Le jeton adverse a retenu le tien juste au bon endroit.
lesson-dbb4944a = Quatre en hauteur
lesson-4a66be48 = Une tour de quatre gagne aussi. Termine la tienne.
lesson-af48c3f4 = Lâche un jeton sur ta tour de trois.
lesson-9f1361cf = Quatre, droit vers le haut !
lesson-071b4df7 = Ta tour n’a pas besoin de commencer tout en bas.
lesson-916a5f9d = Trouve la colonne qui a trois de tes jetons au sommet.
lesson-e98cb131 = Quatre jetons à toi à la suite, avec un jeton adverse en bas. Ça compte quand même.
lesson-250909a5 = Tu as deux tours de trois. Une seule peut encore gagner.
lesson-c738cb09 = Un jeton adverse est posé sur ce trio, alors il coupe la ligne.
lesson-1901af35 = Trouve ta tour qui n’a rien au-dessus.
lesson-493d4afd = Les quatre doivent se toucher, sans jeton adverse entre eux.
lesson-9530adb9 = Quatre en diagonale
lesson-dcdcd0e2 = Une ligne peut monter comme un escalier. On l’appelle une diagonale. Ajoute la marche du haut.
lesson-3d7f5a5a = Pars de ton jeton de la colonne 2, et monte vers la droite.
lesson-2f68dcd0 = Quatre marches font une diagonale gagnante.
lesson-4a0d59fa = Un escalier peut aussi monter dans l’autre sens. Aligne tes quatre jetons.
lesson-3034a757 = Pars de ton jeton de la colonne 6, et monte vers la gauche.
lesson-e81d09a4 = On rate facilement les diagonales, alors regarde dans les deux sens.
lesson-e1a53711 = Le haut de ton escalier est hors de portée. Peux-tu gagner quand même ?
lesson-f1ae6d5d = Ton jeton est tombé bien plus bas que la marche du haut. Essaie l’autre bout.
lesson-688a68ab = Descends ta diagonale jusqu’à la rangée du bas.
lesson-2b82fbc8 = On peut finir une ligne par un bout ou par l’autre.
lesson-918b6653 = Bouche le trou
lesson-e4085046 = Le dernier jeton peut aller au milieu d’une ligne. Trouve le trou.
lesson-318b377e = Ça n’en aligne que trois. Relie tes deux jetons à celui qui est seul.
lesson-a619b918 = Cherche le trou entre tes jetons, dans la rangée du bas.
lesson-1bb52145 = Deux jetons, un autre, et le trou bouché entre eux : ça fait quatre.
lesson-ece0ac40 = Ce trou est plus haut. Bouche-le et gagne.
lesson-2d38073d = Regarde la deuxième rangée depuis le bas.
lesson-d82db30b = Tes jetons n’ont pas besoin de se toucher avant l’arrivée du dernier.
lesson-6242dad0 = Il manque une marche à ton escalier. Laquelle ?
lesson-6d87304e = Un trou dans une diagonale est dur à voir. Cherches-en à chaque tour.
lesson-1ab492c4 = Bloque sa ligne
lesson-9840ee1c = Il ne manque qu’un jeton à l’adversaire pour gagner. Ça s’appelle une menace. Bloque-la !
lesson-2be3f05d = Il a trois jetons dans la rangée du bas. Prends le bout libre.
lesson-3fb5c7ba = Bloqué. Avant chaque coup, demande-toi : où l’adversaire pourrait-il gagner ?
lesson-cb5c8754 = Tu aimerais construire ta ligne. Mais regarde d’abord celle de l’adversaire.
lesson-d894fa66 = Ça t’en fait trois, mais il en aligne quatre avant toi.
lesson-e5ce2991 = Il a une tour de trois. Mets-lui un couvercle.
lesson-c11957b1 = Un seul jeton par-dessus arrête une tour.
lesson-a430ba2f = Cette menace se cache. Trouve-la et bloque-la.
lesson-af56175e = L’adversaire a une diagonale avec un trou. Elle part du bas de la colonne 6.
lesson-5b13a869 = Tu as bouché le trou avant l’adversaire.
lesson-09aef1fa = Gagne avant de bloquer
lesson-c8446dd2 = Vous avez chacun trois jetons alignés. Mais c’est à toi !
lesson-278e86c9 = Pas besoin de bloquer. Tu peux en aligner quatre en premier.
lesson-113355a6 = Termine ta propre tour.
lesson-b9f3efe4 = Le premier qui en aligne quatre gagne, alors le trio adverse ne compte pas.
lesson-b6b1056e = La tour de l’adversaire fait peur. Dois-tu vraiment la bloquer ?
lesson-1828fc37 = Ça le bloque, mais tu pouvais gagner tout de suite.
lesson-0755059f = Regarde tes jetons dans la rangée du bas.
lesson-0a1bbaad = Cherche d’abord ta victoire. Cherche ensuite celle de l’adversaire.
lesson-f288f454 = L’adversaire est sur le point de gagner. Regarde bien avant de bloquer.
lesson-a59763a3 = Ça arrête une ligne, mais tu pouvais gagner toi-même.
lesson-f0ea00bf = Tu as une diagonale avec un trou. Elle part du bas de la colonne 2.
lesson-aa45f271 = Gagne si tu peux. Bloque seulement si tu ne peux pas gagner.
lesson-3362c6cf = Ne l’aide pas à monter
lesson-60956946 = Tactique
lesson-b047174a = L’adversaire veut la case marquée, mais ne peut pas encore l’atteindre. Joue pour que ça reste ainsi.
lesson-7665bd6d = Ton jeton sert de marche à l’adversaire. Il joue dessus et gagne.
lesson-c922022a = Ne joue pas dans la colonne de la case marquée.
lesson-70eb7daf = Bien. Ne joue pas juste sous une case où l’adversaire gagnerait.
lesson-bc0e992f = L’adversaire a un trio dans la 2e rangée depuis le bas. Deux colonnes sont des pièges. Choisis-en une sûre.
lesson-3cddb2a7 = Ça ne bloque pas. Ton jeton tombe tout en bas, et il gagne en jouant dessus.
lesson-f235ab28 = Évite les deux bouts de son trio.
lesson-773ac05b = Il ne peut atteindre aucun des deux bouts tant que personne ne joue dessous.
lesson-66bc2a4c = Un des coups perd tout de suite. Repère-le, et joue ailleurs.
lesson-da1d621a = L’adversaire joue sur ton jeton et bouche le trou de sa diagonale.
lesson-28e58d39 = Monte la diagonale adverse, de la colonne 5 à la colonne 2. Évite la colonne du trou.
lesson-03ec524f = Le piège, c’était la colonne 3. Regarde toujours la case au-dessus de celle que tu prends.
lesson-334e64f4 = Le trio ouvert
lesson-1d9ae635 = Aligne trois jetons avec les deux bouts libres. Puis gagne.
lesson-111a475c = Ça laisse un trou, alors un seul blocage suffit à t’arrêter.
lesson-1ee1c572 = Joue juste à côté de tes deux jetons, dans la rangée du bas.
lesson-8c7dbd19 = Voilà un trio ouvert. L’adversaire ne peut bloquer qu’un bout.
lesson-e901384f = Tes deux jetons sont séparés. Peux-tu quand même faire un trio ouvert ?
lesson-6adf8308 = Maintenant il te faut la colonne 4, et un seul blocage à cet endroit t’arrête.
lesson-9585458c = Relie tes deux jetons.
lesson-d6364363 = En bouchant le trou, tu as fait un trio avec les deux bouts libres.
lesson-be576dcb = Fais-en maintenant un dans la deuxième rangée. Tu dois pouvoir atteindre les deux bouts.
lesson-44ac9ea7 = La colonne 7 est vide, alors tu ne peux pas atteindre ce bout. Un seul blocage arrête la ligne.
lesson-074cf0ff = Il faut un jeton sous chaque bout de ton trio.
lesson-b8efff37 = Il y avait un jeton sous chaque bout, alors un seul blocage ne suffisait pas.
lesson-b77475aa = Empêche le trio ouvert
lesson-8b9b936b = L’adversaire a deux jetons dans la rangée du bas, avec de la place des deux côtés. Arrête-le maintenant.
lesson-348a2184 = Trop loin. Il fait un trio ouvert de l’autre côté.
lesson-53338ff6 = Joue juste à côté de ses deux jetons.
lesson-dd183353 = Avec un bout fermé, un seul blocage arrêtera cette ligne.
lesson-6038a4f1 = Il y a un trou entre les deux jetons de l’adversaire. Le danger est le même.
lesson-d04f3698 = Trop loin. Il bouche le trou, et les deux bouts sont libres.
lesson-61b44182 = Joue dans le trou, ou juste à côté d’un de ses jetons, dans la rangée du bas.
lesson-2c341665 = Empêche un trio ouvert tant qu’il n’y a que deux jetons.
lesson-7ab30798 = La rangée du bas est sans danger. Et celle du dessus ?
lesson-474107e0 = Regarde les deux jetons adverses dans la deuxième rangée depuis le bas. Joue juste à côté.
lesson-16a7eb8c = L’adversaire voulait la colonne 4, pour un trio ouvert dans la deuxième rangée.
lesson-8ed4a55a = Deux menaces à la fois
lesson-e41e1f89 = Un seul jeton peut créer deux menaces. Ça s’appelle une fourchette. Trouve-la, puis gagne.
lesson-3ed9eaa2 = Trouve la case qui te donne trois jetons en hauteur et trois côte à côte.
lesson-ba005ee3 = Une menace en hauteur, une autre en largeur. L’adversaire ne pouvait en bloquer qu’une.
lesson-ba21f806 = Fais une fourchette avec une rangée et une diagonale.
lesson-c375b34f = Ça peut gagner aussi, mais c’est plus long. Regarde la rangée du bas.
lesson-0f47b8cb = Aligne trois jetons dans la rangée du bas. Le même jeton commence une diagonale.
lesson-74d9f2ef = Tu menaçais de gagner dans la colonne 1 et dans la colonne 4.
lesson-bb3b89df = Cette fois, trouve la case où deux de tes diagonales se croisent.
lesson-2b31707b = Regarde tes deux jetons de la colonne 4. Chacun est sur une diagonale qui passe par la même case.
lesson-9b1af262 = Deux diagonales, deux menaces, et un seul blocage.
lesson-22d3048f = Maintenant, l’adversaire prépare une fourchette. Empêche-la.
lesson-f12213e3 = Il veut la colonne 5, pour une tour et une diagonale. Prends une case dont il a besoin.
lesson-d159fe10 = Sa fourchette avait besoin d’une tour et d’une diagonale. Tu l’as cassée à temps.
lesson-53f777c7 = Menaces empilées
lesson-8508cd03 = Crée deux menaces, l’une juste au-dessus de l’autre. Puis gagne.
lesson-5af1de35 = Aligne trois jetons dans la deuxième rangée depuis le bas. Le même jeton rejoint ta diagonale.
lesson-af388836 = Le blocage de l’adversaire t’a servi de marche pour atteindre la case du dessus.
lesson-1e3d0943 = Oblige l’adversaire à bloquer dans la colonne 5, et gagne au-dessus de son jeton.
lesson-84a54c45 = Laisse la colonne 5 vide pour l’instant. Tu veux qu’il y joue en premier.
lesson-170d82b7 = Dans la rangée du bas, crée une menace qui laisse un trou.
lesson-4692afa2 = Il a dû boucher le trou, et tu as pu finir ta diagonale.
lesson-379f7744 = Ta diagonale a besoin d’une case haute de la colonne 5. Oblige l’adversaire à t’aider à monter.
lesson-6bd383dc = Ça peut gagner aussi, mais c’est plus long. Sers-toi de ta tour.
lesson-3353d625 = Fais monter ta tour de la colonne 5, pour qu’il doive la bloquer.
lesson-9eecb4bf = Le couvercle de ta tour était une marche vers ta diagonale.
lesson-8e3af552 = Encore un coup, et l’adversaire empile deux menaces dans la colonne 2. Arrête-le.
lesson-eb7cfe32 = Un jeton dans la colonne 1 aiderait sa rangée du bas et sa diagonale. Joues-y avant lui.
lesson-a527bbd8 = Son plan avait besoin des cases du bas des colonnes 1 et 2. Maintenant, l’une d’elles est à toi.
lesson-eec88e11 = Le sept
lesson-dafb4a28 = Dessine un 7 avec tes jetons : trois côte à côte en haut, et une diagonale qui descend vers la gauche.
lesson-641213d6 = Le haut de ton 7 est dans la troisième rangée depuis le bas. Il lui manque un jeton.
lesson-0222c9a2 = Les deux lignes d’un 7 visent la même colonne. Ça fait des menaces empilées.
lesson-4d8aab18 = Un 7 en miroir marche aussi. Dessine-le, puis joue dans la colonne qu’il vise.
lesson-e8c22a48 = Aligne trois jetons dans la troisième rangée depuis le bas. Puis joue dans la colonne 2.
lesson-a39ecb1a = L’adversaire pouvait bloquer la rangée, mais la diagonale attendait juste au-dessus.
lesson-0e917ddc = Dessine un 7. Puis remplis la colonne d’à côté jusqu’à gagner.
lesson-27d70b19 = Ça peut gagner aussi, mais un 7 va plus vite.
lesson-0a0558aa = Finis le haut de ton 7 dans la colonne 5. Puis continue à jouer dans la colonne 6.
lesson-69c317fb = Même une colonne vide finit par se remplir. Tes menaces empilées n’avaient qu’à attendre.
lesson-da93866b = L’adversaire a presque fait un 7. Prends la case dont il a besoin.
lesson-65f1d7bb = Ça l’aide à monter. Il finit le 7 et gagne encore plus vite.
lesson-e7e08bbd = Le haut de son 7 est dans la troisième rangée depuis le bas. Quelle case manque ?
lesson-8ca7ea79 = Cette case était à la fois dans sa rangée et dans sa diagonale.
lesson-aa82a336 = Oblige-le à bloquer
lesson-b8dcec43 = Une menace oblige l’adversaire à bloquer, alors c’est encore toi qui choisis. Fais une menace, puis une fourchette.
lesson-698b19d8 = Ça peut gagner aussi, mais c’est plus long. Commence au milieu.
lesson-922dde12 = Aligne trois jetons dans la deuxième rangée depuis le bas. Après son blocage, construis sur ce jeton.
lesson-588ddcfa = L’adversaire était trop occupé à bloquer pour empêcher ta fourchette.
lesson-743c4a3f = Crée une menace pour te préparer. Puis empile deux menaces dans la colonne 1.
lesson-0cb307eb = Commence par une tour de trois. Ton jeton du haut est aussi sur une diagonale.
lesson-51219d26 = L’adversaire a bloqué ta tour, mais ton jeton du haut a aidé ta diagonale.
lesson-90cfc730 = Crée une menace à chaque coup, et ne laisse jamais souffler l’adversaire.
lesson-5cfb9395 = Commence par un trio dans la deuxième rangée depuis le bas. Puis regarde la colonne 6.
lesson-9d66693b = Deux blocages forcés, puis une fourchette. Il n’a jamais pu choisir son coup.
lesson-e7dba6f1 = L’adversaire prépare une tour dans la colonne 5, puis des menaces empilées dans la colonne 7. Agis vite.
lesson-24e4ba20 = Prends une case dont son plan a besoin. Regarde à droite du milieu.
lesson-7e7cf209 = Une suite de menaces, il faut l’arrêter avant qu’elle commence.
lesson-b5f2b48d = Garde ta menace
lesson-940e9e1d = Tu gagnerais sur la case marquée. Joue un coup qui garde cette menace.
lesson-e87fb10d = Maintenant, l’adversaire peut jouer sur ton jeton et bloquer. Ta menace a disparu.
lesson-b243d4ff = Ne touche pas à la colonne 2.
lesson-b94c7918 = Attends, et laisse l’adversaire jouer lui-même sous ta menace.
lesson-ed3ecbc1 = Ta diagonale a besoin de la case marquée. Ne te presse pas. Garde ta menace.
lesson-fff03cd6 = Tu as construit une marche vers ta case, mais c’est à l’adversaire. Il peut la prendre.
lesson-0ca9198e = Ne touche pas à la colonne 3.
lesson-c1cbb99e = Tant que ta menace attend, l’adversaire ne peut pas jouer dans la colonne 3 sans perdre.
lesson-d86ad795 = Pas de case marquée cette fois. Trouve ta menace, et ne la gâche pas.
lesson-f2548f0d = Ta diagonale avait besoin de la case juste au-dessus. Maintenant, l’adversaire peut la bloquer.
lesson-46879c46 = Descends ta diagonale, de la colonne 3 à la colonne 6.
lesson-be79b351 = Ta menace est dans la colonne 5. Laisse cette colonne à l’adversaire.
lesson-bff5a9a0 = Défendre en menaçant
lesson-f813d51e = L’adversaire prépare une fourchette. Trouve un coup qui l’empêche et qui crée aussi une menace.
lesson-c90ff50d = Ça arrête sa diagonale, mais il lui reste une suite de menaces qui gagne.
lesson-75e03fa5 = Prends la case au-dessus de ses deux jetons, dans la colonne du milieu.
lesson-00787551 = Tu as empêché sa fourchette, et maintenant il doit bloquer ta rangée.
lesson-8c19be1e = L’adversaire a plusieurs fourchettes prêtes. Un simple blocage est trop lent. Oblige-le à te bloquer !
lesson-99751d4d = Ça empêche une fourchette, mais il en joue une autre.
lesson-89c3e6d4 = Fais une tour de trois.
lesson-a0665843 = Ça casse sa rangée. Il doit bloquer ta tour, et tu pourras ensuite empêcher la fourchette suivante.
lesson-4bb20760 = L’adversaire peut faire une fourchette en colonne 3 ou en colonne 5. Comment avoir le temps d’empêcher les deux ?
lesson-5fce1cd7 = Ça empêche une fourchette, mais il joue l’autre.
lesson-4e025726 = Trouve un coup auquel il doit répondre tout de suite.
lesson-6a424ddc = Ton jeton casse une fourchette. Quand il aura bloqué ta tour, tu auras le temps pour l’autre.
lesson-a3473f7f = Prends le centre
lesson-bf125944 = Stratégie
lesson-de0d191a = Toutes les lignes de quatre horizontales ou diagonales passent par une même colonne. Joue là.
lesson-d8dfd056 = Un jeton au bord est sur très peu de lignes.
lesson-cf5e4d22 = Prends la colonne du milieu.
lesson-11044105 = Chaque jeton au centre aide tes lignes et gêne celles de l’adversaire.
lesson-3530a607 = L’adversaire a le bas du centre. La case du dessus est sur encore plus de lignes.
lesson-53249a2d = Presque, mais ça ne fait que match nul. Le centre vaut plus.
lesson-0cf937e8 = Joue sur son jeton, dans la colonne du milieu.
lesson-c508ca38 = La case en bas au centre est sur 7 lignes de quatre. La tienne est sur 10.
lesson-89ac3be6 = Personne n’a encore de menace. Prends la case libre qui est sur le plus de lignes.
lesson-99645326 = Grimpe dans la colonne du milieu.
lesson-4b9bd0d6 = Cette case est sur 13 lignes de quatre. Aucune ne fait mieux.
lesson-f43d0c07 = À court de coups sûrs
lesson-c5b13663 = Personne ne peut passer son tour. Prends la dernière case sûre, et vois ce que l’adversaire doit faire.
lesson-c28c5e9e = Ça lui permet de bloquer ta case marquée. Laisse-le plutôt jouer dessous.
lesson-009ac8ad = Joue loin de ta menace.
lesson-cab5290c = Il était obligé de jouer, et son seul coup perdait. Ça s’appelle un zugzwang.
lesson-dc909c9a = Épuise les cases sûres, jusqu’à ce que l’adversaire doive jouer sous ta menace.
lesson-1d869f1e = Maintenant, il peut bloquer ta case marquée. Réserve-lui cette colonne.
lesson-c4c32564 = Ne touche pas à la colonne 1.
lesson-cba069de = Il y avait trois cases sûres : toi, lui, toi. Ensuite, il n’en avait plus.
lesson-2a6fd63a = Vous avez chacun une menace. Compte les cases libres. Qui sera le premier à court de coups sûrs ?
lesson-fa45a972 = Tu perds ta menace. Recompte la colonne 7 : toi, l’adversaire, toi.
lesson-26a5b1d0 = La colonne 7 a trois cases libres, et la dernière est pour toi.
lesson-e6e5d147 = Tu as pris la case du haut qu’il fallait à l’adversaire, et il s’est trouvé à court de coups.
lesson-31059567 = Menaces impaires
lesson-c4e51f70 = Depuis le bas, les rangées 1, 3 et 5 sont impaires. Tu as commencé, et ta menace est impaire. Il suffit d’attendre.
lesson-4897aa69 = Maintenant, l’adversaire peut la bloquer. Remplis d’abord l’autre colonne.
lesson-29907437 = Remplis la colonne 1, et laisse la colonne 7 à l’adversaire.
lesson-01640168 = Quand les autres colonnes sont pleines, le premier joueur a les rangées impaires de la dernière.
lesson-72fd697b = Tu as commencé, alors il te faut une menace en rangée impaire. Crées-en une dans la 3e rangée depuis le bas.
lesson-5475ee26 = Cette menace est dans la deuxième rangée, une rangée paire. Il t’en faut une impaire.
lesson-e06cdf90 = Tu as deux jetons côte à côte dans la troisième rangée depuis le bas. Ajoutes-en un, en laissant un trou.
lesson-571245bf = Ta menace impaire de la colonne 2 peut attendre là que l’adversaire soit à court de coups.
lesson-ff08daa9 = Tu as commencé. Trois coups créent une menace, mais une seule est impaire. Trouve-la.
lesson-314798c7 = Cette menace est dans la quatrième rangée, une rangée paire. Cherches-en une impaire.
lesson-fed7ee6b = Cette menace est dans la deuxième rangée, une rangée paire. Cherches-en une impaire.
lesson-27d370b8 = Trouve une diagonale qui a besoin de la troisième rangée de la colonne 3.
lesson-c6ff7662 = Une menace impaire, dans la colonne 3. Si tu joues bien, elle gagne à la fin.
lesson-f9074abb = Cette fois, l’adversaire a commencé. Empêche-le de créer une menace impaire.
lesson-41e813e8 = Regarde sa diagonale qui part du coin en bas à gauche. Prends une de ses cases.
lesson-0f2474cf = Cette diagonale lui aurait donné une menace dans la troisième rangée.
lesson-cef2e0b8 = Menaces paires
lesson-c1af1cd3 = Depuis le bas, les rangées 2, 4 et 6 sont paires. Tu joues en second, et ta menace est paire. Il suffit d’attendre.
lesson-94103191 = Quand les autres colonnes sont pleines, le second joueur a les rangées paires de la dernière.
lesson-b3e6aec4 = Tu joues en second, alors il te faut une menace en rangée paire. Crées-en une.
lesson-f121397d = Cette menace est dans la troisième rangée, une rangée impaire. Il te faut une rangée paire.
lesson-6ec7a11d = Aligne trois jetons dans la deuxième rangée depuis le bas.
lesson-7cbc5967 = Avec ta menace paire dans la colonne 7, l’adversaire ne peut pas commencer cette colonne.
lesson-a629dd75 = Tu joues en second. Deux diagonales peuvent créer une menace. Choisis la menace paire.
lesson-c0f85f2d = Cette menace est dans la cinquième rangée, une rangée impaire. L’adversaire peut faire match nul.
lesson-9914933b = Trouve la diagonale qui finit à la quatrième rangée de la colonne 1.
lesson-feec7459 = La quatrième rangée est paire. Si tu joues bien, cette menace gagne à la fin.
lesson-b1eccf20 = Cette fois, l’adversaire joue en second. Empêche-le de créer une menace paire.
lesson-e6af8986 = Regarde sa diagonale qui part du bas de la colonne 5 et monte vers la gauche.
lesson-d6d751a4 = Cette diagonale lui aurait donné une menace dans la quatrième rangée.
lesson-ac98d4ab = Suis l’adversaire
lesson-2bec454c = Tu joues en second. Chaque fois que l’adversaire lâche un jeton, lâche le tien juste dessus.
lesson-e238626f = Ça prend une case impaire, et ça lui permet de bloquer ta case paire.
lesson-1e70b0bf = Il vient de jouer dans la colonne 7. Suis-le.
lesson-9f54dda8 = En le suivant, tu as eu les rangées paires, et ta menace était dans l’une d’elles.
lesson-1493d403 = Ta menace est dans une rangée paire. Garde les rangées paires pour toi.
lesson-fd0c8a9f = Maintenant, l’adversaire peut bloquer ta case marquée.
lesson-0d0f45c8 = L’adversaire vient de jouer dans la colonne 6. Suis-le.
lesson-bf72af2a = Chaque colonne a de nouveau un nombre pair de cases libres. Continue à suivre, et tu gagnes.
lesson-09ba0ee0 = Tu peux suivre longtemps. Quel coup te garde toutes les cases paires qui restent ?
lesson-7334d6d3 = Trouve la seule colonne qui a un nombre impair de jetons.
lesson-9e106098 = Suis chaque coup à partir d’ici, et ta diagonale gagne à la quatrième rangée de la colonne 5.
lesson-360f9e63 = Passe sous sa menace
lesson-f6af53a0 = Vous avez chacun une menace dans la colonne 1. La tienne est plus basse, donc elle passe avant. Il suffit d’attendre.
lesson-89e67b0f = L’adversaire bloque ta menace, et tu dois bloquer la sienne. Attends plutôt.
lesson-084a49f2 = Épuise les cases des autres colonnes.
lesson-036ff7b5 = La partie s’est finie avant que quelqu’un atteigne la menace adverse.
lesson-b6e8dc49 = L’adversaire a une menace dans la colonne 2. Crée la tienne juste en dessous.
lesson-5439b495 = Ça crée une menace dans une autre colonne, et ça ne fait que match nul.
lesson-e02a7034 = Mets trois jetons dans la deuxième rangée depuis le bas, avec un trou dans la colonne 2.
lesson-2393e525 = Ta case passe avant, alors sa menace, au-dessus, ne peut rien contre toi pendant que tu attends.
lesson-5c8d100e = L’adversaire a une menace dans la quatrième rangée. Tu as commencé. Crée une menace impaire en dessous.
lesson-df89b534 = Cette menace est sous la sienne, mais elle est paire. Il te faut la troisième rangée.
lesson-27d7ede6 = Trouve une diagonale qui a besoin de la troisième rangée de la colonne 5.
lesson-5d102d50 = Ta menace est impaire, et plus basse que la sienne. Maintenant, tu peux attendre.
lesson-91a4db88 = Les premiers coups
lesson-e1c3738c = Ouvertures
lesson-ef3bbb95 = Avec un jeu parfait, un seul premier coup gagne. Lequel choisirais-tu ?
lesson-e5c7ec1f = Presque ! Avec un jeu parfait, ce n’est qu’un match nul.
lesson-7c215c13 = C’est trop loin du centre. Avec un jeu parfait, l’adversaire gagnerait.
lesson-2384f46a = Commence dans la colonne qui est sur le plus de lignes.
lesson-52598382 = Le centre gagne, les colonnes voisines font match nul, et le reste perd. Mais seulement si personne ne se trompe !
lesson-2f70139e = Cette fois, l’adversaire a commencé au centre. Trouve la réponse qui résiste le plus longtemps.
lesson-2fa7f33b = Ne lui laisse pas aussi la case suivante du centre.
lesson-10121929 = Un joueur parfait gagnerait quand même, mais seulement avec son tout dernier jeton.
lesson-d7182f87 = L’adversaire a joué sur ton premier jeton. Un seul coup te garde la victoire.
lesson-976b2b98 = Deux jetons côte à côte, c’est tentant, mais il les bloque et prend l’avantage.
lesson-00ea1983 = Reste au centre.
lesson-0d1f16d2 = Tu as la première et la troisième rangée du centre. Les rangées impaires aident le premier joueur.
lesson-a9702bbb = Débuts hors du centre
lesson-bb03cebe = L’adversaire a commencé au bord. Maintenant, c’est toi qui peux gagner. Choisis une réponse forte.
lesson-c6cdafc1 = Surprise ! Ce coup perd contre un jeu parfait. Le plus facile à retenir, c’est le centre.
lesson-ba2c2c73 = Il a laissé libre la meilleure colonne.
lesson-1e281af1 = Les colonnes 2, 3, 4 et 6 gagnent toutes avec un jeu parfait. Retiens juste le centre.
lesson-1e905610 = L’adversaire a commencé dans la colonne 2. Ici, le centre ne fait que match nul. Sais-tu comment gagner ?
lesson-1b290b5c = Jouer dessus ne fait que match nul. Essaie à côté de son jeton.
lesson-50b1aa2a = Une bonne habitude, mais ici, ça ne fait que match nul. Rapproche-toi de son jeton.
lesson-fe889201 = Joue juste à côté de son jeton, du côté où il y a le plus de place.
lesson-63f74803 = Maintenant, son premier jeton ne fera jamais partie d’une ligne horizontale de quatre.
lesson-dd6ef963 = L’adversaire a commencé à côté du centre. Avec un jeu parfait, c’est match nul. Fais en sorte que ça le reste.
lesson-c2856067 = C’est le côté étroit. Ça lui laisse le milieu.
lesson-c61d362e = Reste près du milieu de la grille.
lesson-30b8314a = Les colonnes 3, 4, 5 et 6 assurent toutes le match nul. Dans le doute, prends le centre.
lesson-a1d99b2f = La pile du centre
lesson-ee2a18b5 = Les bons joueurs empilent souvent au centre. Tu joues en second. Résiste de ton mieux.
lesson-3926c21b = La case suivante du centre est sur 13 lignes. Ne la laisse pas à l’adversaire.
lesson-c8ab49ed = L’adversaire garde l’avantage, mais ce coup retarde sa victoire le plus possible.
lesson-08b372d6 = Cette fois, tu as commencé. La pile devient haute. Est-ce le moment de la quitter ?
lesson-eaed2397 = Pas encore. Ça gâche ta victoire. Une case de plus au centre, ça compte.
lesson-30a9bc3c = Prends la cinquième rangée. Elle est impaire, et tu as commencé.
lesson-a660d2b8 = Tu as les rangées 1, 3 et 5 du centre. Tout autre coup perdrait contre un jeu parfait.
lesson-f018d00e = L’adversaire a fini de remplir le centre. Où construis-tu maintenant ?
lesson-5a8f6df4 = Ça ne fait que match nul. Reste plus près de tes jetons.
lesson-4fd70ee2 = Joue juste à côté de ton jeton du bas.
lesson-46cbd630 = Tu menaces de faire un trio ouvert, alors il doit répondre. Tu es toujours en route vers la victoire.
lesson-854a6bf0 = Le centre, et après
lesson-c1a8e711 = Tu as pris le centre, et l’adversaire est allé au bord. Garde ta victoire.
lesson-c343b46f = Ça ne fait que match nul. Pas besoin de le suivre au bord.
lesson-6bb229c5 = Construis au milieu, ou du côté opposé à son jeton.
lesson-12a516fc = Ici, cinq colonnes gagnent. Celle du centre est la plus rapide.
lesson-3d95e1ad = L’adversaire a joué juste à côté de toi. Cette fois, le centre ne fait que match nul. Cherche de l’espace.
lesson-011718dd = Jouer dessus ne fait que match nul. Étends-toi vers la droite.
lesson-9fec22cc = C’est trop près, et ça perd contre un jeu parfait. Laisse un trou.
lesson-65386950 = Joue du côté opposé à son jeton, et laisse un trou.
lesson-c4da8546 = Les colonnes 6 et 7 gagnent toutes les deux avec un jeu parfait. De ce côté, tu as la place pour quatre.
lesson-2b48c683 = L’adversaire a laissé un trou. Deux coups te gardent la victoire. L’un ressemble à l’étape d’avant.
lesson-ce0692eb = Ça ne fait que match nul. Essaie un peu plus loin du centre.
lesson-a630bc94 = Joue sur son jeton, ou à la même place de l’autre côté.
lesson-26cea3bd = Une règle facile : s’il répond dans la colonne 1, 2 ou 3, la colonne 6 te garde la victoire.

## Lessons: Memory

lesson-28005e6a = Trouve sa jumelle
lesson-c21cf202 = Retenir
lesson-14bef09b = Regarde les cartes se retourner. Tu as déjà vu la dernière. Où est sa jumelle ?
lesson-87650ecf = Tu as vu cette carte, mais elle était différente.
lesson-7241de9a = Repense à la toute première carte.
lesson-39958363 = Une paire ! Même un raté est utile, si tu retiens ce que tu as vu.
lesson-aaa7a10a = Il y a plus de cartes, maintenant. Dis le nom de chacune dans ta tête quand elle se retourne. Puis fais la paire.
lesson-a63203bf = Presque ! Sa jumelle est juste à côté de cette carte.
lesson-46982fdc = Sa jumelle était la troisième carte retournée.
lesson-fe47508e = Dire le nom d’une carte et sa place t’aide à la retenir.
lesson-bf2d371f = Ces cartes se retournent un peu partout. Regarde où est chacune, puis fais la paire.
lesson-e0b4784c = Sa jumelle était la toute première carte, dans la rangée du haut.
lesson-164d4816 = Les coins et les bords sont de bons repères. Cette carte était à côté d’un coin.
lesson-c8cc1c7f = Une nouvelle carte
lesson-5c1636c8 = Bien choisir
lesson-095ce5f9 = Ces deux-là ne font pas la paire. Retourne maintenant une carte que tu n’as pas vue.
lesson-f60c70e3 = Tu as déjà vu celle-là, elle ne t’apprend rien. Essaies-en une autre.
lesson-ed05401f = Quand tu ne connais aucune paire, c’est une nouvelle carte qui t’en apprend le plus.
lesson-10bb233a = Tu n’as pas encore vu la jumelle de cette carte. Retourne une carte qui pourrait l’être.
lesson-8907a9fe = Tu as vu cette carte, et elle ne fait pas la paire. Essaie la rangée du bas.
lesson-a747ea23 = Seule une nouvelle carte pouvait être la jumelle. Même si ce n’est pas elle, tu apprends quelque chose.
lesson-058100aa = Retiens quelles cartes se sont retournées. Puis choisis-en une autre.
lesson-c32eb5ad = Cette carte s’est déjà retournée. Il reste deux nouvelles cartes dans chaque rangée.
lesson-5feac339 = Retourner les nouvelles cartes dans l’ordre, rangée par rangée, aide à s’y retrouver.
lesson-315539a6 = Une paire connue
lesson-79ec8398 = Regarde deux essais ratés. Deux de ces quatre cartes sont pareilles. Retourne-les.
lesson-ecb2f3c7 = Tu n’as pas encore vu la jumelle de cette carte. Il y a une paire que tu connais.
lesson-7b99b2aa = La première carte et la dernière étaient pareilles.
lesson-5c048907 = Après un raté, demande-toi : est-ce que j’ai déjà vu une de ces deux cartes ?
lesson-0d552691 = Pas besoin de deviner. Tu vas voir les deux cartes d’une paire. Prends-la.
lesson-86796850 = La deuxième carte et la dernière étaient pareilles.
lesson-0a73ba9d = Prends une paire tant que tu l’as bien en tête.
lesson-8c2fe34a = Une table plus grande, et la même astuce. Repère la paire parmi les ratés, et prends-la.
lesson-89bb64c2 = L’une est dans la rangée du milieu, et sa jumelle dans la rangée du bas.
lesson-6a5e900c = Une paire sûre, sans deviner. Et les paires qui se suivent sans raté rapportent plus de points.

## Lessons: Numerical

lesson-84b653d2 = Fais quinze
lesson-ee333ca8 = Termine une ligne de trois chiffres dont la somme fait 15. Tu peux aussi utiliser ceux de l’adversaire.
lesson-704693ac = Bonne case ! 5 et 4 font 9. Combien manque-t-il pour faire 15 ?
lesson-3d023758 = Regarde la rangée du haut. Que manque-t-il à 5 et 4 pour faire 15 ?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Celui qui termine la ligne gagne.
lesson-ec823f2e = Maintenant, tu as les chiffres impairs. Trouve une ligne où tu peux faire 15.
lesson-14916729 = Bonne case ! 3 et 7 font 10. Combien manque-t-il pour faire 15 ?
lesson-7f205f0c = Regarde la colonne de droite.
lesson-506ed68f = 3 + 5 + 7 = 15. Additionne les deux chiffres, puis vois ce qui manque.
lesson-f05ef6c8 = 9 et 6 font déjà 15, mais il faut trois chiffres dans une ligne. Peux-tu gagner ?
lesson-ac06e73b = Bonne case, mais ça dépasse 15. Quel chiffre n’ajoute rien ?
lesson-4830496e = Termine la diagonale du 9 et du 6.
lesson-d6273d37 = 9 + 6 + 0 = 15. Zéro compte comme un chiffre.
lesson-e09d7ba7 = Bloque avec soin
lesson-32a781ff = Avec 3 et 4, il manque un 8, et l’adversaire l’a. C’est une menace. Bloque-la !
lesson-68c1f0e0 = Remplis la dernière case de la diagonale du 3 et du 4.
lesson-0f20e3a9 = Cette ligne est pleine et ne fait pas 15, alors personne ne peut gagner avec.
lesson-0e487b3a = L’adversaire peut gagner avec un 0 au centre. Bloque-le, mais choisis bien ton chiffre.
lesson-54052a53 = Bonne case, mais avec 4 et 5, il manque un 6, et l’adversaire l’a.
lesson-64f7da6b = Bonne case, mais avec 4 et 9, il manque un 2, et l’adversaire l’a.
lesson-56052d54 = Joue au centre. Vérifie ce que fait ton chiffre avec le 4 du dessus.
lesson-22683380 = Avec 4 et 1, il faudrait un 10, et ce chiffre n’existe pas.
lesson-0cf2fa75 = Il reste un 3 et un 5 à l’adversaire. Trouve sa menace, et bloque-la sans danger.
lesson-7a1fef2d = Bonne case, mais avec 6 et 4, il manque un 5, et l’adversaire l’a.
lesson-b3441581 = Bonne case, mais avec 8 et 4, il manque un 3, et l’adversaire l’a.
lesson-719fd56c = Dans la rangée du milieu, avec 1 et 9, il manque un 5. Bloque là.
lesson-bce4972c = Ton 0 bloque la rangée, et il est trop petit pour aider l’adversaire dans la colonne de droite.
lesson-f85e0f56 = Surveille ses chiffres
lesson-44d67461 = Il reste un 6 et un 8 à l’adversaire. Joue un coup qui ne l’aide pas à faire 15.
lesson-0ed6dbf5 = Dans la rangée du haut, avec 5 et 2, il manque un 8. L’adversaire l’a !
lesson-30efaa52 = Fais la somme de chaque ligne où va ton chiffre. Un 6 ou un 8 la mènerait-il à 15 ?
lesson-4fb3de2a = Avant de jouer, regarde quels chiffres il reste à l’adversaire.
lesson-ec90cd4a = Chaque case libre est alignée avec le 6. Il reste 1, 3 et 5 à l’adversaire. Choisis un chiffre sûr.
lesson-4fa0eee4 = Avec 4 et 6, il manque un 5, et l’adversaire l’a.
lesson-7197f694 = Avec 8 et 6, il manque un 1, et l’adversaire l’a.
lesson-baf631fe = Ajoute ton chiffre au 6. L’adversaire peut-il faire 15 avec ça ?
lesson-bd8accdc = Il manque un 7 ou un 9 à cette ligne, et les deux sont déjà joués. Un chiffre joué ne peut rien contre toi.
lesson-b715dec0 = Il reste 0, 2 et 4 à l’adversaire. Une seule case est sûre pour toi. Trouve-la.
lesson-50bbd684 = Ça commence une ligne avec le 6, et il peut la finir. Trouve une case qui remplit une ligne.
lesson-9fb7935b = Ça remplit la diagonale, alors il ne peut pas utiliser le 6 avec ton chiffre.
lesson-ebee578c = Prépare deux lignes que tu peux finir. Ça s’appelle une fourchette. Puis gagne.
lesson-b44f6150 = Bonne case ! Trouve un chiffre qui marche à la fois avec le 1 et avec le 3.
lesson-d498b25a = Trouve le coin qui est aligné avec le 1 et avec le 3, mais pas avec le 8.
lesson-9529f94f = 1 et 5 attendaient ton 9. 3 et 5 attendaient ton 7. L’adversaire ne pouvait bloquer qu’une ligne.
lesson-e4b4f212 = Fais une fourchette. Garde les chiffres qu’il te faut pour finir les deux lignes.
lesson-1458f2cc = Bonne case ! Trouve un chiffre qui marche à la fois avec le 1 et avec le 7.
lesson-74b05b19 = Trouve la case du bord qui est alignée avec le 1 et avec le 7.
lesson-21251cf3 = 1 et 5 attendaient ton 9. 7 et 5 attendaient ton 3.
lesson-41d9c7bb = Maintenant, tu as les chiffres pairs. Utilise le 7 et le 9 de l’adversaire pour faire une fourchette.
lesson-497ccab6 = Bonne case ! Trouve un chiffre qui marche avec le 7 et le 9, et qui est sans danger à côté du 4.
lesson-5e8e7347 = Le centre est aligné avec le 7 et avec le 9. Essaie un tout petit chiffre.
lesson-5e791e5b = 7 et 0 attendaient ton 8. 9 et 0 attendaient ton 6.
lesson-6bfb8169 = Il reste 0, 4 et 8 à l’adversaire, et il prépare une fourchette. Prends la case dont il a besoin.
lesson-bc0fef83 = Quelle case libre est alignée avec le 7 et avec le 3 ?
lesson-5a1a318b = Un 8 au centre aurait préparé à la fois son 0 et son 4.
lesson-f2f2a7f6 = Sans blocage sûr
lesson-bf946624 = Il reste 4, 6 et 8 à l’adversaire. Crée une menace qu’aucun de ces chiffres ne bloque sans danger.
lesson-4cd72940 = Aligne un chiffre avec ton 1, et garde le chiffre qui finit cette ligne.
lesson-0ed20911 = 5 et 1 attendaient ton 9, et chaque blocage te donnait un autre 15.
lesson-cd62fdb9 = Il reste 1 et 7 à l’adversaire. Bloque sa rangée du haut, et crée une menace du même coup.
lesson-83886d44 = Prends le coin en haut à gauche, avec un chiffre qui prépare la colonne de gauche.
lesson-450a069b = Un 1 ou un 7 dans la colonne de gauche te laissait finir la rangée du milieu.
lesson-d5798009 = L’adversaire menace la rangée du milieu, et il lui reste 1 et 5. Bloque-la avec le bon chiffre.
lesson-fceaa32c = Prends le centre, avec un chiffre qui prépare une ligne passant par son 9.
lesson-cb27d990 = 2 et 9 attendaient ton 4. Chacun des deux blocages te laissait finir la rangée du haut.
lesson-0bd1aa95 = Menace sur menace
lesson-ed98e8f1 = Crée une menace, pour obliger l’adversaire à bloquer. Puis crées-en une autre.
lesson-09fc0c5f = Commence dans la rangée du haut, à côté de son 5. Garde ton 8.
lesson-f27b201e = Obligé de bloquer, il n’a pas eu le temps de faire son propre plan.
lesson-227a50d1 = Commence par une menace, et vois où l’adversaire devra bloquer.
lesson-d4afb705 = Commence dans la rangée du bas, à côté de son 7. Garde ton 6.
lesson-fa7feeb6 = Un blocage est facile à prévoir, alors tu peux préparer la suite.
lesson-b335a55e = Utilise le 9 de l’adversaire pour ta première menace. Puis enchaîne les menaces.
lesson-10c8936d = Commence dans la colonne de droite, juste sous son 9. Garde ton 6.
lesson-c223d5c0 = Trois coups, et il n’a jamais pu choisir le sien.
lesson-b771d87a = Personne ne peut passer son tour. Il reste 5 et 7 à l’adversaire. Ne lui laisse aucune case sûre pour les poser.
lesson-c39852c8 = Bonne case, mais garde ton 6 et ton 8. Il te les faut pour gagner.
lesson-32633889 = Mets ton 4 dans le coin en bas à gauche, et vois ce qu’il peut faire.
lesson-8fea7f3d = Tu n’as créé aucune menace, mais tous ses coups t’aidaient. Ça s’appelle un zugzwang.
lesson-2c6bc8ba = Il reste 5 et 7 à l’adversaire. Enlève-lui sa dernière case sûre, puis gagne.
lesson-4e848a3c = Remplis la colonne de droite, avec le chiffre qui te sert le moins.
lesson-6938d86f = Peu importe où il posait son 5 ou son 7, ton 6 ou ton 8 pouvait faire 15.
lesson-3f6b9653 = Il reste 7 et 9 à l’adversaire. Trouve un coup tranquille qui ne lui laisse rien de sûr.
lesson-efe82623 = Bonne case, mais ses chiffres sont grands. Garde tes petits chiffres pour faire 15.
lesson-49b01992 = Remplis la rangée du haut, avec le chiffre qui te sert le moins.
lesson-10553b1b = Ses chiffres étaient grands, alors tu as gardé tes petits chiffres pour finir la ligne.

## Lessons: Tic-Tac-Toe

lesson-661ff7d5 = Trois à la suite
lesson-7f54f3e5 = Trois signes alignés, et c’est gagné. Tu en as deux. Ajoute le troisième !
lesson-32246a50 = Termine la rangée du haut.
lesson-33dfa75b = Trois côte à côte. C’est gagné !
lesson-351a2a67 = Une ligne peut aller en biais d’un coin à l’autre. C’est une diagonale. Termine la tienne.
lesson-2c6f5559 = Regarde entre tes deux coins.
lesson-641c6f9c = Le dernier signe peut aller au milieu d’une ligne.
lesson-20851b4e = L’adversaire est sur le point de gagner. Mais c’est à toi, alors cherche d’abord ta propre ligne.
lesson-5f1e6a7d = Regarde la colonne de gauche.
lesson-f79ffd50 = Il ne manque qu’un signe à l’adversaire pour gagner. Ça s’appelle une menace. Bloque-la !
lesson-5c0f3d51 = Il a deux signes dans la rangée du haut. Prends la troisième case.
lesson-f4554a5d = Où l’adversaire pourrait-il gagner au prochain coup ? Joues-y avant lui.
lesson-7f26c110 = Ça t’en fait deux, mais il en aligne trois avant toi.
lesson-e9f8a950 = Descends sa diagonale depuis le coin en haut à droite.
lesson-28eca851 = Tu as bloqué la diagonale, et créé ta propre menace.
lesson-c12875e9 = Les signes de l’adversaire peuvent être dangereux sans se toucher. Trouve la menace.
lesson-6edb4338 = Regarde entre ses deux coins.
lesson-41e741cd = Un seul signe peut créer deux menaces. Ça s’appelle une fourchette. Trouve-la, puis gagne.
lesson-7bb13c46 = Ça ne crée qu’une menace, et l’adversaire peut la bloquer.
lesson-5213443f = Regarde le dernier coin libre. Lesquels de tes signes sont alignés avec lui ?
lesson-41961ad6 = Une menace dans la colonne de gauche, une sur une diagonale. L’adversaire ne pouvait en bloquer qu’une.
lesson-88c4cdb7 = Ici, il y a deux façons de faire une fourchette. Trouves-en une, puis gagne.
lesson-5410eeaf = Regarde la colonne de gauche. Chaque case libre y est sur deux de tes lignes.
lesson-824f023e = Pour une fourchette, il faut deux lignes sans aucun signe adverse.
lesson-168ef655 = Parfois, un blocage est aussi une fourchette. Arrête la ligne de l’adversaire, puis gagne.
lesson-2efbe4f4 = Il a deux signes dans la rangée du bas.
lesson-bc0451f1 = Un seul signe a bloqué sa rangée et t’a donné deux menaces.
lesson-4ee94f19 = L’adversaire n’a pas encore de menace, mais il prépare une fourchette. Mets-toi à l’abri.
lesson-5d445c49 = Si tu joues au milieu d’un bord, il peut faire une fourchette. Essaie un coin.
lesson-2328fd27 = Maintenant, il doit te bloquer, et ce blocage ne fait pas de fourchette.
lesson-10ceb63e = L’adversaire bloque dans un coin, et ça lance sa propre attaque.
lesson-8c5f84cc = Ça ne crée aucune menace, car le coin de l’adversaire ferme la diagonale.
lesson-26bb9d06 = Prends un coin. Après son blocage, prends le dernier coin.
lesson-58cdada0 = Prévois la suite. Crée une menace, vois où l’adversaire doit bloquer, et trouve ta fourchette.
lesson-56f84a92 = Il bloque au centre, et ensuite c’est toi qui dois le bloquer.
lesson-9412a670 = Essaie le centre, ou la colonne de gauche.
lesson-9e47cc8c = Tu savais où il devait jouer, alors tu as pu préparer le coup suivant.
lesson-8c12a41f = L’adversaire peut faire une fourchette dans chaque coin libre. Crée une menace qui l’éloigne des deux.
lesson-82a9dca2 = Il doit bloquer dans le dernier coin, et ce blocage est une fourchette.
lesson-616c2002 = Crée une menace qu’il doit bloquer au milieu d’un bord.
lesson-461911b7 = Il doit bloquer au milieu d’un bord, alors il n’a pas le temps de faire sa fourchette.
lesson-43219fff = Jouer en second
lesson-302094d2 = L’adversaire a pris le centre. Coin ou milieu d’un bord ? Une seule sorte de case est sûre.
lesson-50329580 = Si tu joues au milieu d’un bord, il peut forcer une fourchette. Essaie un coin.
lesson-dcff5308 = Un coin est sur trois lignes. Le milieu d’un bord n’est que sur deux.
lesson-ee951902 = L’adversaire a commencé dans un coin. Une seule case est sûre.
lesson-947366b6 = Le coin opposé a l’air sûr, mais l’adversaire prend un autre coin, puis fait une fourchette.
lesson-ef3533fc = Prends la case qui est sur le plus de lignes.
lesson-cab94345 = Le centre est sur quatre lignes. Prends-le toujours quand l’adversaire commence dans un coin.
lesson-1f04b0c8 = L’adversaire a commencé au milieu d’un bord. Trouve une réponse sûre.
lesson-ed17d97b = Choisis une case dans la même rangée ou la même colonne que son signe.
lesson-7f764349 = Ça ferme une de ses deux lignes. Si tu joues bien, c’est match nul.
lesson-5d8abaa1 = Neuf grilles en une
lesson-e4fcfaa6 = Ultime
lesson-ae667cb5 = Tu dois jouer dans la grille allumée. Ta case choisit la grille de l’adversaire. Envoie-le en haut à droite.
lesson-e2a7e30d = Marque la case en haut à droite de la grille allumée.
lesson-4e0519e5 = Une case en haut à droite l’envoie dans la grille en haut à droite.
lesson-d2def50c = Trois signes alignés gagnent une petite grille. Gagne celle qui est allumée.
lesson-408730b8 = Tu as deux signes dans la rangée du haut de cette grille.
lesson-50265669 = Cette grille est à toi, et plus personne n’y joue.
lesson-27aead00 = L’adversaire t’envoie dans une grille gagnée, alors tu peux jouer partout. Envoie-le en bas à droite.
lesson-f133fa8d = Marque la case en bas à droite de n’importe quelle grille ouverte.
lesson-f98356bc = Une grille gagnée laisse le joueur libre. Réfléchis bien avant d’y envoyer l’adversaire.
lesson-4439c7ee = Trois petites grilles alignées gagnent la partie. Tu en as deux. Gagne la troisième !
lesson-dcfc40e5 = Termine ta diagonale dans la grille allumée.
lesson-a62daeb8 = Trois grilles d’un coin à l’autre. Maintenant, choisis « Ultime » en réglant ta partie, et joue !
