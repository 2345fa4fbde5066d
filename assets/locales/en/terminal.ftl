### The command line. Scripts read these sentences, so the English stays as it is.

## Help

help-parlor = Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory. With no command, opens the window
help-window-file = A saved game or a profile to open in the window
help-play = Play in the terminal
help-show = Print a position
help-analyze = Print a position with the value of every legal move
help-review = Judge each move of a game
help-solve = Solve Connect Four positions from standard input, one a line
help-match = Play levels or bots against each other
help-profiles = Print the statistics of every profile, or of the one in a file
help-history = List the games that have been played, newest first
help-completions = Print a completion script for a shell
help-licenses = Print the licences of Parlor and of all that it is built from
help-game-to-play = The game to play
help-load = Go on with a saved game, a link or a position
help-continue = Go on with the last unfinished game, if there is one
help-opponent = Who takes the second seat [default: human; in Memory, nobody]
help-second = Let the opponent start
help-position = A file, a link, a list of moves, history:ID, history:last, or - for standard input
help-position-game = The game; with a file, settles which game it holds
help-moves = Moves to make first
help-json = Print one JSON object
help-weak = Print only -1, 0 or 1
help-solve-analyze = Print each column's score, and -1000 for a full column
help-no-book = Search even where the opening book has the score
help-threads = How many threads search [default: one for each core, up to 8]
help-table = The most memory for the table, in megabytes [default: 64]
help-first-level = The player that starts: a level, or bot:COMMAND
help-second-level = The other player
help-games = How many games
help-saved-profile = A saved profile
help-seed = Gives the same deal and the same computer moves every time
help-size = Memory's board: an even number of cards from 4 to 100 [default: 4x5]
help-classic = Numerical with the digits 1 to 9
help-history-game = Only this game
help-history-profile = Only the games of the profile with this name
help-unfinished = List the unfinished games instead
help-limit = At most this many games

## Refusals

neither-command-nor-file = { $word } is neither a command nor a file; try `parlor --help`
built-without-window = this build has no window; try `parlor play connect-four`
# $flag, $game
flag-does-not-apply = { $flag } does not apply to { $game }
# $flag, $variant
flag-differs = { $flag } cannot change the game that is being continued, which is { $variant }; leave out --continue to start another
opponent-in-solo = --opponent does not apply to this game, which is for one player
seed-in-solo = --seed cannot change cards that have been dealt
bad-size = a size is ROWSxCOLS, such as 4x5, with 4 to 100 cards
bad-seed = a seed is a whole number, or the 16 hexadecimal digits that a saved game holds
no-position = give a FILE or --game
standard-input = standard input
profile-not-game = it is a profile, not a saved game
game-not-profile = it is a saved game, not a profile
nothing-to-continue = there is no unfinished game to continue
no-values = { $game } has hidden cards, so its moves have no exact values
no-such-profile = there is no profile called { $name }
no-such-record = there is no such game in the history; `parlor history` lists them
bad-record-id = after history: comes last, or a game's 16 hexadecimal digits
not-saved-at-exit = The last changes could not be saved.

## The board

# $moves, $score
counters = Moves: { $moves } Score: { $score }
# $first, $first_pairs, $second, $second_pairs
pairs-line = Pairs: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Digits left: { $digits }
# $headline, $side
status-with-side = { $headline } ({ $side })

## play

# $game, $notation
play-greeting = { $game }. A move is { $notation }. Type help for the commands.
play-help = A move is { $notation }. The other commands:
    {"  "}move ROW COL [DIGIT]   pick a cell, counting from 0
    {"  "}undo, redo             take a move back, or make it again
    {"  "}hint                   show the best move, and why
    {"  "}values                 show the exact value of every move
    {"  "}new                    start another game
    {"  "}save FILE              save the whole game, or the board if FILE ends in .csv
    {"  "}load FILE              go on with a saved game
    {"  "}share                  print a link that holds the game
    {"  "}review                 judge each move so far
    {"  "}help, quit
play-game-over = The game is over. Type new, undo or quit.
play-nothing-to-undo = There is no move to take back.
play-nothing-to-redo = There is no move to redo.
play-needs-file = { $command } needs a file name.
play-overwrite = { $file } exists already. Overwrite it? (yes/no)
play-not-saved = Not saved.
play-saved = Saved { $file }.
play-saved-classic = Saved { $file }. CSV loads as the 0 to 9 game.
play-cannot-save = Cannot save { $problem }.
play-cannot-load = Cannot load { $problem }
# $game, $file
play-loaded = Loaded { $game } from { $file }.
play-new-game = New game.
play-bad-cell = { $text } is not a cell: move takes ROW COL [DIGIT], counting from 0.
# $text, $notation
play-bad-line = { $text } is not a move or a command. A move is { $notation }; type help for more.
play-hint = Hint: { $advice }
play-no-values = { $game } has hidden cards, so its moves have no exact values.
play-send-link = Now send your friend this link: { $link }
play-saved-again = Everything has been saved now.
# $cell, $symbol
card-shown = { $cell } is { $symbol }.
card-hidden = { $cell } turns back.
card-removed = { $cell } is removed.

## review, match, profiles and history

# $name, $accuracy
accuracy-line = Accuracy of { $name }: { $accuracy }%
# $number, $cell, $mistake
slip-line = Move { $number } ({ $cell }): { $mistake }.
# $mistakes, $par
slips-summary = { $mistakes ->
    [one] { $mistakes } avoidable mistake. Par is { $par } moves.
   *[other] { $mistakes } avoidable mistakes. Par is { $par } moves.
  }
# $games, $first, $first_wins, $second, $second_wins, $draws
match-score = { $games ->
    [one] { $games } game
   *[other] { $games } games
  }: { $first } (first) won { $first_wins }, { $second } (second) won { $second_wins }, { $draws } drawn
no-profiles = There are no profiles yet. Playing a game makes one.
# $streak, $best
streak-line = Winning streak { $streak }, best { $best }
# $game, $counts
counts-alone = { $game } alone, { $counts }
# $game, $opponent, $counts
counts-against = { $game } { $opponent }, { $counts }
# $cards, $score, $moves
memory-record-line = Memory with { $cards } cards: best score { $score }, fewest moves { $moves }
no-finished-games = There are no such finished games.
no-unfinished-games = There are no such unfinished games.
# $first, $second
listed-players = { $first } vs { $second }
# $name, $animal, $level
listed-computer = { $name } ({ $animal }, level { $level })
listed-won = { $name } won
listed-tie = a tie
listed-unfinished = { $moves ->
    [one] unfinished after { $moves } move
   *[other] unfinished after { $moves } moves
  }
listed-assisted = { $result }, with help
listed-practice = { $result }, not counted

## Progress

progress-values = Solving each move
# $done, $all, $first_wins, $second_wins, $draws
progress-games = { $done } of { $all } games played: { $first_wins } to { $second_wins }, { $draws } drawn
# $done, $all
progress-review = { $done } of { $all } moves judged

## Variants

help-variant = The board or the rules: 4x4 to 9x9 for connect-four, ultimate for tic-tac-toe
help-solve-variant = The board, from 4x4 to 9x9
help-history-variant = Only this variant
help-deck = Deal Memory from a file of pairs, or from one of { $built_in }
help-header = Whether the deck's first row is a header [default: a guess]
# $level, $board, $nearest
level-stands-in = { $board } has five levels, so { $nearest } plays in place of { $level }
variants-of = { $game ->
    [connect-four] COLUMNSxROWS from 4x4 to 9x9, such as 7x6
    [tic-tac-toe] 3x3 and ultimate
    [numerical] 0-9 and 1-9
   *[memory] ROWSxCOLS with an even number of cards from 4 to 100, such as 4x5 or 4x5-duel
  }
# $game, $name, $variants
variant-unknown = { $game } has no variant { $name }; it has { $variants }
# $game, $variants
game-has-variants = { $game } has { $variants }.
# $name, $variants
variant-of-no-game = no game has a variant { $name }. { $variants }
# $found, $wanted
holds-another-variant = it holds the variant { $found }, not { $wanted }
small-boards = Small boards
play-where-marked = Play on any *.
estimates-note = A percentage is an estimate of the mover's expected score, not an exact value.
estimated-verdicts-note = A move marked ~ is judged from estimates, not from exact values.
