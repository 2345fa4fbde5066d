### History, who plays, and sharing.

action-players = Players
action-send-link = Send link
action-history = History

## Welcome

welcome-greeting-brief = Welcome!
playing-as = Playing as { $name }
friends-turn = Friend's turn
today = Today
today-detail = Two challenges
streak-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
streak-detail = in a row
caption-puzzle = Puzzle
caption-deal = Deal
daily-open = New today
next-opponent = Next opponent
all-opponents = All opponents

## Dates

yesterday = Yesterday
# $day, $month, $year
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
  } { $year }

## History

history-list = Games
history-empty = Every game that you play is kept here.
history-none-fit = No game fits these filters.
filter-game = Game
filter-person = Person
filter-result = Result
filter-all-games = All games
filter-everyone = Everyone
filter-any-result = Any result
filter-unfinished = Unfinished
filter-finished = Finished
filter-won = Won
filter-lost = Lost
filter-tied = Tied
stored-won = { $name } won
stored-tie = A tie
stored-cleared = All pairs found
stored-score = { $score } points
stored-unfinished = Unfinished
# $first, $second
stored-players = { $first } against { $second }
# $first, $second
stored-facts = { $first } · { $second }
# $game, $result, $players, $facts
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = No moves kept
stored-other-game = From a newer Parlor
stored-reopened = Reopened
stored-still-counts = Result still counts
stored-practice = Practice
stored-forfeit = { $cause ->
    [time] On time
   *[resigned] By resignation
  }
stored-assisted = With help
stored-no-moves-detail = This game is from before Parlor kept moves. Its result still counts.
stored-other-game-detail = This version of Parlor cannot show this game. It is kept as it is.
stored-change-players = Change who played
delete-game = Delete game
games-deleted = { $games ->
    [one] Game deleted.
   *[other] { $games } games deleted.
  }
button-undo = Undo
storage-may-clear = This browser may clear what it stores. A saved profile keeps your games safe.

## Load

button-paste = Paste
load-advice = Open a saved game or a profile, or paste a link, a list of moves or a board.
load-from-history = Games kept in History
the-address = The address
open-pasted-failed-title = Cannot paste

## Players

players-who-played = Who played?
players-first = First
players-second = Second
players-alone = Player
players-to-move = { $side }, to move
players-pick = Who plays { $side }?
players-pick-first = Who plays first?
players-pick-second = Who plays second?
players-people = People
players-offer = { $name } can take a seat in this game. Pick one.
players-counts-as-help = Changing the computer now counts as help.
players-head-start = Starting from this position counts as help.
friend-by-link = Friend by link
caption-new = New
choose-picture = Choose a picture
option-picture = Picture
statistics-of = Statistics of { $name }
delete-profile-detail = { $name } will be gone for good, with every game that no other profile here played.

## Share

share-send = Send the link
share-send-detail = Your friend moves next
share-send-result-detail = Your friend sees the end
share-invite = Invite a friend
share-invite-detail = They take the next move
share-show = Show this game
share-show-detail = A link to look at
share-challenge = Challenge a friend
share-challenge-detail = A link to the same deal
share-move-first = Make your move, and then send the link.
share-show-advice = Whoever opens it sees this game as it stands.
share-result-advice = Send it to your friend, who then gets the result too.
copy-as = Copy as
copy-moves = Move list
copy-grid = Text grid
copy-emoji = Emoji grid
copy-picture = Picture
save-picture = Save picture
copied = Copied.
copied-advice = Paste it into a chat, a forum or Parlor.
copied-picture-advice = Paste the picture into a chat or a document.
not-copied-title = Not copied
not-copied = The clipboard did not take it.
