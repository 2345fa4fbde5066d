### Other boards: Connect Four's sizes, and Ultimate Tic-Tac-Toe.

## Choosing a board

option-board = Board
option-columns = { $columns } columns
option-rows = { $rows } rows
fewer-columns = Fewer columns
more-columns = More columns
fewer-rows = Fewer rows
more-rows = More rows

## Ultimate's board. The small boards are numbered in reading order.

small-board = { $place ->
    [1] top left board
    [2] top middle board
    [3] top right board
    [4] middle left board
    [5] centre board
    [6] middle right board
    [7] bottom left board
    [8] bottom middle board
   *[9] bottom right board
  }
# $board, $side
small-board-won = { $board }, won by { $side }
small-board-drawn = { $board }, drawn
small-board-barred = { $board }, not playable now
# $side, $board
sends-to = sends { $side } to the { $board }
sends-anywhere = lets { $side } play anywhere
prompt-small-board = Play in the { $board }.
prompt-any-small-board = Play in any open board.
prompt-confirm = Tap again to play. It { $effect }.

## How to play Ultimate

ultimate-send-title = Your cell picks their board
ultimate-send-lesson = X marked a top right cell, so O must play in the top right board. The board in which you may play is lit.
ultimate-small-title = Win a small board
ultimate-small-lesson = Three in a line wins a small board, and nobody plays there again. A full one with no line counts for nobody.
ultimate-free-title = A closed board frees you
ultimate-free-lesson = If you are sent to a board that is won or full, you may play in any open board.
ultimate-line-title = Three boards in a line win
ultimate-line-lesson = The line may run across, down or corner to corner. If every board is closed with no line, it is a tie.
ultimate-touch = On a touch screen, one tap shows where a move would send the other player, and a second tap plays it.

## Reading and writing positions. The reader looks for the first two as they stand.

written-variant = Variant: { $name }
written-last-move = Last move: { $name }
read-no-such-board = there is no board called { $name }; Connect Four has 4 to 9 columns and rows, as in 8x7
read-two-variants = it names a second variant, { $name }
read-no-usual-shape = the grid has the shape of no usual board
# $cause, $board, $line
read-name-the-board = { $cause }; if it is { $board }, add the line “{ $line }”
read-as-other-board = By its shape, this was read as { $board }.
read-bad-last-move = the last move cannot have been { $name }
read-next-board-unknown = A grid does not say which small board is next, so any open one may be played. To say so, add a line such as “{ $line }”.
