### Reading and writing positions. A message with no capital follows a colon.

## What a file is

file-is-empty = it is empty
file-is-picture = it is a picture, and Parlor reads only text
file-is-pdf = it is a PDF; copy the position from it as text
file-is-archive = it is a workbook or an archive; save the board as CSV
file-is-binary = it is not a text file
file-is-utf-32 = it is UTF-32; save it as UTF-8
file-bad-utf-16 = it starts as UTF-16 text but is cut short or is not text
file-bad-utf-8 = line { $line } is not UTF-8 or UTF-16 text; save the file as UTF-8

## Why a text is no position

read-nothing = it is not a saved game: it has no board, list of moves or link
read-too-many-lines = it has more than { $most } lines, so it is no board
read-no-notation = it is not JSON, and { $game } has no CSV form
read-hidden-cards = it does not say what the face-down cards are; use a saved game or a link
read-several-links = it holds links to different games; keep only the one to open
read-bad-numbering = the numbers of the moves skip or repeat before { $found }
read-unnumbered-move = { $found } comes after the last numbered turn
read-wrong-row = That disc lands in row { $row } from the bottom.
# $found, $wanted
read-short-row = a row has too few cells: { $found }, not { $wanted }
# $found, $wanted
read-long-row = a row has too many cells: { $found } comes after all { $wanted }
# $found, $wanted
read-uneven-row = a row has too many cells: { $found }, not { $wanted }
# $wanted, $found
read-too-many-rows = too many rows: the board has { $wanted }, and the file has { $found }
# $wanted, $found
read-too-few-rows = { $found ->
    [one] too few rows: the board has { $wanted }, and the file has { $found } row
   *[other] too few rows: the board has { $wanted }, and the file has { $found } rows
  }
read-stray-row = this row could be part of the board, but does not fit it
# $found, $game
read-unknown-symbol = { $game ->
    [connect-four] unknown symbol: { $found } is not 0, 1 or 2
    [tic-tac-toe] unknown symbol: { $found } is not X or O
    [numerical] unknown symbol: { $found } is not a digit
   *[other] unknown symbol { $found }
  }
# $one, $other
read-two-blanks = either { $one } or { $other } could be the empty cell; write a dot for each empty cell
read-list-shape = its lists do not have the cells of any game's board
read-board-key = its "board" does not have the cells of any game's board
# $key, $found, $own
read-other-rules = its "{ $key }" is { $found }, and Parlor plays with { $own }

## How a text was read

read-columns-from-0 = There is a 0 among the moves, so the columns were counted from 0.
read-columns-from-1 = The columns were counted from 1. If the list counts from 0, add 1 to each.
read-rows-and-columns = Each move was read as a row and then a column, counted from 1 unless one is 0.
read-pairs-as-columns = Each number was read as a column, and not as half of a cell.
read-word-as-position = There is no such file, so the letters were read as a position.
read-remark-left-out = The words after the cells in row { $row } were taken for a remark.
read-score-left-out = { $score } was taken for a solver's score, and left out.
read-row-left-out = Row { $row } was not read as part of the position.
read-below-words = The board was read from below the words in row { $row }.
# $top, $bottom
read-spare-rows = Spare empty rows: the board was read from rows { $top } to { $bottom }.
read-no-row-1 = There are only three rows, so the first was read as the top of the board.
read-upside-down = The discs hang from the top, so the first row was read as the bottom.
read-by-columns = Each list was read as a column.
read-blank-guess = { $mark } was read as an empty cell.
read-zero-as-o = "0" was read as the letter O.
read-first-mark = { $mark } was read as the first player's.
# $first, $second
read-equal-marks = Either side could have begun: { $first } was read as the first player's, and moves. If { $second } began, add the line: { $second } to move
# $first, $second
read-equal-marks-in-object = Either side could have begun: { $first } was read as the first player's, and moves. If { $second } began, add the key "turn": { $second }
read-blank-picture = An empty cell was taken to be { $mark }.
read-first-picture = The first player was taken to be { $mark }.
# $first, $second
read-equal-pictures = Either side could have begun: { $first } was read as the first player's, and moves. If { $second } began, add a line with that mark and then: to move
# $first, $second
read-equal-pictures-in-object = Either side could have begun: { $first } was read as the first player's, and moves. If { $second } began, add the key "turn" with that mark.
read-picture = { $picture ->
    [red-circle] the red circle
    [orange-circle] the orange circle
    [yellow-circle] the yellow circle
    [green-circle] the green circle
    [blue-circle] the blue circle
    [purple-circle] the purple circle
    [brown-circle] the brown circle
    [black-circle] the black circle
    [white-circle] the white circle
    [red-square] the red square
    [orange-square] the orange square
    [yellow-square] the yellow square
    [green-square] the green square
    [blue-square] the blue square
    [purple-square] the purple square
    [brown-square] the brown square
    [black-square] the black square
    [white-square] the white square
    [cross] the cross
    [ring] the ring
   *[dash] the dash
  }
read-other-picture = the picture U+{ $code }
# $key, $found
read-turn-unknown = Its "{ $key }" is { $found }, which names no side, so the counts gave the turn.
# $game, $other, $moves
read-moves-of-two-games = These moves were read as { $game }, but fit { $other } too. For that, write: { $moves }
# $game, $other, $id
read-board-of-two-games = This board was read as { $game }, but fits { $other } too. For that, write a dot for each empty cell, or give --game { $id }.
read-board-not-moves = This was read as a board, but could be moves of { $game } too. For that, number them: 1. 4 4 2. 5 3
read-fitted-not-padded = This could also be a board of { $game } with empty rows or columns beside it. For that, remove them.
read-board-not-link = The board was read, and not the address beside it. For that, open the address alone.
read-moves-left-out = The moves do not lead from an empty board to this one, so only the board was read.
read-mark-disagrees = Its "mark" is { $mark }, but by the counts the other player moves.
# $letter, $side, $outcome
read-row-1-disagrees = Row 1 says { $letter }, but by the counts { $side } moved last: { $outcome }.
# $letter, $side, $outcome
read-second-started = Row 1 says { $letter } moved last, so { $side } started: { $outcome }.
# $side, $outcome
read-turn-disagrees = It says that { $side } is next, but by the counts { $outcome }.
read-outcome-moves = { $side } moves
read-outcome-won = { $side } has won
read-outcome-tie = it is a tie
read-went-on = { $side } has won, but the board looks as if play went on after that.

## Writing. The reader looks for the digits after the colon, and the side in brackets at the end.

written-digits-left = Digits left: { $digits }
written-turn = To move ({ $side })
csv-no-form = { $game } has no CSV form; save it as JSON
csv-cannot-say-turn = CSV cannot say whose turn it is here, because the second player started; save it as JSON

## parlor solve

solve-progress = Solving line { $line }
# $line, $columns, $cause
solve-bad-line = line { $line }: { $columns }: { $cause }
# $number, $columns
solve-not-a-column = move { $number } is not a column from 1 to { $columns }
solve-full-column = move { $number } is in a full column
solve-game-over = move { $number } wins, so the game is over
# $line, $ignored, $joined
solve-more-moves = line { $line }: { $ignored } follows a space, so it was ignored; if it is moves, write { $joined }
