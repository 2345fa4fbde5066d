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
name-taken = another profile has that name
# $name, $number
namesake = { $name } ({ $number })
profile-file-name = { $name } profile
profile-is-deleted = the profile has been deleted
totals-disagree = its totals for { $game } do not agree with its results

## What is kept

cannot-keep = Cannot save: { $cause }.
# $problem, $name
file-set-aside = { $problem }. It is damaged, and was set aside as { $name }.
file-left-alone = { $problem }. It was left alone.
page-damaged = { $file } has a game that cannot be read. It was left alone, and is not counted.
game-is-deleted = This game has been deleted.
record-has-no-moves = this game is from before its moves were kept
folder-locked = another copy of Parlor has the data folder locked
browser-storage-full = the browser's storage is full
browser-storage-blocked = the browser's storage is blocked
browser-storage-busy = other tabs keep changing the browser's storage
file-is-a-folder = it is a folder, not a file
file-is-a-device = it is a device or a pipe, not a file
file-read-only = the file is read-only

## Opening a game that is stored already

opened-finished-before = You have finished this one before, so it will not count again.
opened-in-progress = You had begun this one, so it goes on where you left it.
# $name, $before
opened-seat-taken = { $name } plays in place of { $before }.
opened-old-link = This game has gone on since that link.
opened-other-moves = The moves in this link differ from the last ones.

## Statistics

against-nobody = Alone
against-people = vs people
against-level = vs { $level }
# $played, $wins, $losses, $ties
counts = { $played } played: { $wins } won, { $losses } lost, { $ties } tied
