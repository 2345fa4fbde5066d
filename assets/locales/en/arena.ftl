### Matches between programs.

help-bot = Be a bot: answer each `show --json` object on standard input with a move
help-bot-level = The level that chooses the moves
help-move-time = How long a bot may take over a move
help-swap = Let the players take turns to start
help-save = Write each game to a file in this folder

# $player, $levels
bad-contestant = { $player } is neither bot:COMMAND nor a level; the levels are 1 to 12, or { $levels }
bad-bot-command = after bot: comes a command, with every quote closed
bad-move-time = a move time is a number of seconds above 0, such as 10 or 0.5

## match

# $name, $place
match-player = { $name } ({ $place ->
    [1] first
   *[2] second
  })
# $number, $player, $cause
match-forfeit = game { $number }: { $player } forfeits: { $cause }
# $number, $moves
match-stuck = game { $number } counts as a draw: no pair was found in { $moves } moves
# $place, $line
match-bot-says = { $place ->
    [1] first
   *[2] second
  } bot: { $line }
match-file-exists = it exists already; give --save another folder
# $difference, $error
match-rating = Rating difference: { $difference } ± { $error } (first minus second, in Elo points; 95% interval)

## Why a bot forfeits

# $program, $cause
bot-cannot-start = cannot start { $program }: { $cause }
bot-not-a-move = it answered { $line }, which is not a move
# $line, $cause
bot-illegal = it answered { $line }, which is illegal. { $cause }
bot-exited = it exited ({ $status })
bot-closed = it closed its standard output
bot-flooded = it flooded its standard output, with over { $bytes } bytes where one move was due
bot-silent = it ran out of time, with no move in { $seconds } s; a move must end in a newline and be flushed
bot-lines-left-out = { $count ->
    [one] ({ $count } line left out)
   *[other] ({ $count } lines left out)
  }

## bot

# $line, $cause
bot-bad-line = line { $line }: { $cause }
bot-bad-object = it is not an object of `show --json`: { $cause }
bot-bad-cards = its board, legal, played and seen do not fit its variant
bot-no-move = there is no move to make
