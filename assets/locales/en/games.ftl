### The games, their rules, the players and the coach.
### A comment that lists a message's variables fixes their order in the code.

## Names. Each is chosen by an id of the command line.

game-title = { $game ->
    [connect-four] Connect Four
    [tic-tac-toe] Tic-Tac-Toe
    [numerical] Numerical Tic-Tac-Toe
    [memory] Memory
   *[other] { $game }
  }
game-short-title = { $game ->
    [connect-four] Connect Four
    [tic-tac-toe] Tic-Tac-Toe
    [numerical] Numerical
    [memory] Memory
   *[other] { $game }
  }
game-tagline = { $game ->
    [connect-four] Four discs in a line
    [tic-tac-toe] Three marks in a line
    [numerical] Make a line add up to 15
   *[memory] Find all the pairs
  }
move-notation = { $game ->
    [numerical] a cell and one digit, such as b2=5
   *[other] a column letter and a row number, such as b2
  }
column-notation = a column from 1 to { $columns }
board-name = { $board ->
    [ultimate] Ultimate
   *[other] { $board }
  }
# $variant, $game, $board
variant-title = { $variant ->
    [ultimate] { $board } { $game }
   *[other] { $game } { $board }
  }
# $variant, $game, $board
variant-short-title = { $variant ->
    [ultimate] { $board }
   *[other] { $game } { $board }
  }
side = { $side ->
    [odd] Odd
    [even] Even
   *[other] { $side }
  }
level-title = { $level ->
    [random] Random
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [perfect] Perfect
   *[other] { $level }
  }
unnamed-player = { $number ->
    [1] Player one
   *[2] Player two
  }
computer = Computer
numbered-computer = { $number ->
    [1] Computer one
   *[2] Computer two
  }
friend = Friend
# $row, $column
row-and-column = row { $row }, column { $column }

## Why an attempt is no move

refused-game-over = The game is over.
refused-not-your-turn = It is not your turn yet.
refused-friends-turn = It is your friend's turn. Send them the link.
# $rows, $columns
refused-off-board = That is off the board, which has { $rows } rows and { $columns } columns.
refused-taken = That cell is taken.
refused-column-full = That column is full.
refused-floating = A disc cannot float. Pick the lowest free cell.
refused-wrong-letter = Only { $letter } can be placed now.
refused-needless-digit = This game's moves take no digit.
refused-no-digit = That move needs one digit.
refused-not-odd = Odd places only odd digits.
refused-not-even = Even places only even digits.
refused-digit-used = { $digit } has been used already.
refused-no-zero = The classic game has no 0.
refused-face-up = That card is face up already.
refused-matched = That card has been matched already.
refused-sent-elsewhere = { $board ->
    [1] Play in the top left board.
    [2] Play in the top middle board.
    [3] Play in the top right board.
    [4] Play in the middle left board.
    [5] Play in the centre board.
    [6] Play in the middle right board.
    [7] Play in the bottom left board.
    [8] Play in the bottom middle board.
   *[9] Play in the bottom right board.
  }
refused-board-closed = That small board has been won already.
refused-no-card = There is no card there.

## Why a position cannot be played. Each follows a colon.

# $rows, $columns
setup-wrong-size = the board must have { $rows } rows of { $columns } cells
setup-needs-two = this game needs two players
# $first, $second
setup-counts = impossible counts: the players have { $first } and { $second } pieces, more than one apart
setup-wrong-mover = the player to move has more pieces than the other
setup-two-winners = two winners: both players have a line
setup-floating = a floating disc, with an empty cell beneath it
setup-digit-twice = the digit { $digit } is used twice
setup-zero = the classic game has no 0
setup-even-ahead = Even is ahead of Odd, who always starts
setup-card-count = Memory needs an even number of cards from 4 to 100, not { $cards }
setup-unpaired = a card that is not one of a pair
setup-gap = an empty place before the last card
# $number, $name, $cause
bad-move = move { $number } ({ $name }): { $cause }
# $number, $name, $cause
bad-reversed-move = reversed move { $number } ({ $name }): { $cause }
a-move-is = a move is { $notation }

## The move log

whose-turn = { $name }'s turn
wins = { $name } wins!
tie = It's a tie!
# $name, $row, $column
log-valid = { $name } moved to { $row },{ $column }. This is a valid move.
# $name, $row, $column
log-not-valid = { $name } moved to { $row },{ $column }. This is NOT a valid move. { $name } pick again.
log-reversed = Move reversed. { $name } picks again.
log-redone = Move redone.
log-digit = Digit{"\u00a0"}{ $digit }.
# $first, $second
two-sentences = { $first } { $second }
cards-match = A match!
cards-differ = No match.

## What a move is worth

wins-in = wins in { $moves }
loses-in = loses in { $moves }
draws = draws
wins-in-moves = { $moves ->
    [one] wins in { $moves } move
   *[other] wins in { $moves } moves
  }
loses-in-moves = { $moves ->
    [one] loses in { $moves } move
   *[other] loses in { $moves } moves
  }
holds-a-draw = holds a draw
brief-win = W{ $moves }
brief-loss = L{ $moves }
brief-draw = =
brief-legend = W3 wins in 3 moves, L3 loses in 3, = draws.

## What a move does. $move is its name, which begins the sentence.

# $digit, $row, $column
move-digit = { $digit } at { $row },{ $column }
move-column = Column { $column }
# $row, $column
move-cell = Cell { $row },{ $column }
# $move, $effect
move-does = { $move } { $effect }.
# $move, $effect, $value
move-does-and = { $move } { $effect } and { $value }.
# $move, $value
better-move = Better: { $move } { $value }.
point-wins-now = wins now
point-blocks = blocks a line
point-two-threats = makes two threats at once
point-known-pair = is one of a pair that has been seen
point-new-card = has not been seen yet
point-as-good-as-any = is as good as any
slip-passed-over = A known pair was passed over
slip-known-card = A known card was turned for nothing
