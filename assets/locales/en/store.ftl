### Files, links and the data folder. A message with no capital follows a colon.

# $file, $cause
about-file = { $file }: { $cause }
the-link = The link
# $row, $column, $cause
at-row-and-column = row { $row }, column { $column }: { $cause }
too-large = it is larger than the limit of { $megabytes } MB
no-such-game = there is no game called { $name }
# $game, $name
no-such-variant = this version of Parlor has no variant of { $game } called { $name }
# $found, $wanted
holds-another-game = it holds { $found }, not { $wanted }

## JSON

# $line, $column, $cause
json-cut-short = line { $line }, column { $column }: the file is cut short: { $cause }
# $line, $column, $cause
json-not-valid = line { $line }, column { $column }: not valid JSON: { $cause }
# $line, $column, $cause
json-wrong-value = line { $line }, column { $column }: { $cause }
# $found, $newest
json-newer = it comes from a newer version of Parlor (format { $found }; this one reads up to { $newest })
json-no-format = it is JSON, but lacks the "format" and "version" of a Parlor file
# $found, $wanted
json-other-format = its format is { $found }, not "{ $wanted }"

## A saved game

# $cell, $cause
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" is not rows of one length, at most 255 by 255
saved-unknown-symbol = unknown symbol { $symbol }
# $found, $first, $second
saved-unknown-player = the player to move is { $found }, not { $first } or { $second }

## A link

# $field, $found
link-not-a-number = its { $field } is { $found }, not a number
link-newer = it comes from a newer version of Parlor
link-incomplete = it is incomplete; ask for it to be sent again
link-bad-size = its size is not ROWSxCOLS
link-bad-id = its id is not 16 hexadecimal digits
link-challenge = A challenge: beat { $moves } moves on this deal.

## A profile

name-blank = a name cannot be blank
name-too-long = a name has at most { $most } characters
