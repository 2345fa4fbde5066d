### The window's screens, menus and dialogs.

## Themes

theme-name = { $theme ->
    [toy-box] Original theme
    [club-room] Theme one
    [neon-arcade] Theme two
   *[other] { $theme }
  }
theme-subtitle = { $theme ->
    [toy-box] Toy box
    [club-room] Club room
    [neon-arcade] Neon arcade
   *[other] { $theme }
  }

## Widgets

# $group, $option
radio-label = { $group }: { $option }

## Action

action-reverse = Reverse move
action-redo = Redo
action-hint = Hint
action-show-values = Show values
action-review = Review
analysis-board = Analysis board
action-try-level = Try { $level }
action-learn = Learn
action-share = Share
how-to-play = How to play
action-new-game = New game
move-log = Move log
save-game = Save game
load-game = Load game
action-profiles = Profiles
action-settings = Settings
main-menu = Main menu
action-exit = Exit
caption-reverse = Reverse
caption-new-game = New
caption-move-log = Log
caption-load-game = Load

## App

data-not-read = Some data was not read

## Files

error-sentence = { $error }.
export-profile-as-csv = a profile has no CSV form; end the name in .json
export-done-title = Saved
export-done = The file has been saved.
export-failed-title = Cannot save
export-subject = The file
share-deal-advice = Send it to a friend, who then plays the very same deal.
share-game-advice = Send it to a friend, who makes a move and shares the game back. Paste a link here to open it.
link-copied = Link copied.
share-not-copied = The link could not be copied. Here it is:
share-not-copied-title = Link to this game
the-clipboard = The clipboard
open-link-failed-title = Cannot open the link
open-file-failed-title = Cannot open the file
# $name, $results
open-profile-done = { $results ->
    [one] { $name }: { $results } new result added.
   *[other] { $name }: { $results } new results added.
  }
open-profile-done-title = Profile loaded
export-done-as = Saved as { $path }
open-game-done-title = Game loaded
open-game-done = Game loaded.

## Sheet

button-close = Close
# $name, $detail
row-label = { $name }: { $detail }
who-is-playing = Who is playing?

## Choices

option-placement = Placing a disc
option-drop = Drop
option-exact-cell = Exact cell
option-digits = Digits
option-with-zero = 0 to 9
option-classic = Classic 1 to 9
option-matched = Matched pairs
option-remove = Remove
option-stay-visible = Stay visible
option-cards = Number of cards
fewer-cards = Fewer cards
more-cards = More cards
option-card-count = { $cards } cards

## Figures

figure-moves = Moves
figure-score = Score
figure-high-score = High score
figure-you = You
figure-draws = Draws
# $name, $value
figure-label = { $name }: { $value }

## Level offer

offer-harder = Well played! Next, try { $level }?
offer-easier = A hard run. Try { $level }?

## Profile row

profile-row-games = { $games ->
    [one] { $games } game played
   *[other] { $games } games played
  }

## Move log

move-log-empty = Moves will be listed here.

## Dialog

button-ok = OK
button-cancel = Cancel
button-open-another = Pick another
button-save-elsewhere = Try another
button-overwrite = Overwrite
button-delete = Delete

## Chooser

chooser-parent = Parent folder
chooser-files = Files
chooser-name = File name
overwrite-title = Overwrite the file?
overwrite-warning = { $name } exists already.
chooser-save-title = Save as
open-a-file = Open a file
button-save = Save
button-open = Open

## Load

continue-game = Continue { $game }

## Save

save-csv-classic-detail = Loads as the 0 to 9 game
save-csv-detail = For other programs
save-json = Whole game (JSON)
save-json-detail = Players and every move
save-csv = Board only (CSV)

## How to play

got-it = Got it
lesson-picture = Picture: { $title }
common-keys = Tab and the arrows move, Enter picks, Escape goes back. Ctrl+Z reverses a move and Ctrl+Y redoes it.

## Menus

menu-game-play = Game Play
menu-themes = Themes
menu-options = Options
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = Back to the main menu

## Scoreboard

status-thinking = Thinking…
status-game-over = Game over.
status-series-won = You win! Next game coming up.
status-series-lost = You lose this one. Next game coming up.
status-series-drawn = A draw. Next game coming up.
# $first, $second
list = { $first }, { $second }
seat-pairs = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
  }
seat-side = Plays { $side }

## Profiles

load-profile = Load profile
new-profile = New profile
profiles-none-yet = A profile keeps your wins and records under your name. Make one, or just play.

## Exit

exit-title = See you soon
exit-unsaved = { $trouble } To keep a game or a profile, save it to a file elsewhere.
exit-saved = Your games and results will be here when you come back.
exit-save-offer = Save a profile to a file:
exit-save-profile = Save profile { $name }

## Naming

button-create = Create
rename-profile = Rename profile
button-rename = Rename
naming-field = Name
naming-refused = Pick another: { $cause }.

## Statistics

save-profile = Save profile
statistics-title = Statistics
delete-profile-title = Delete this profile?
figure-played = Played
figure-wins = Wins
figure-losses = Losses
figure-ties = Ties
figure-streak = Winning streak
figure-best-streak = Best streak
statistics-none-yet = Finish a game, and it will show here.
statistics-latest = Latest games
statistics-records = Memory records
# $cards, $score, $moves
statistics-record = { $cards } cards: best score { $score }, fewest moves { $moves }
chart-win = win
chart-loss = loss
chart-tie = tie
chart-label = Latest games, oldest first: { $results }
# $played, $wins, $losses, $ties
statistics-counts = { $played } played: { $wins } won, { $losses } lost, { $ties } tied
# $wins, $losses, $ties
statistics-counts-brief = { $wins } W  { $losses } L  { $ties } T
# $game, $opponent, $counts
statistics-row-label = { $game } { $opponent }, { $counts }

## Result

result-board = The final board
result-no-mistakes = No avoidable mistake.
result-mistakes = { $mistakes ->
    [one] { $mistakes } avoidable mistake.
   *[other] { $mistakes } avoidable mistakes.
  }
result-par = Par is { $moves } moves: what a perfect memory needs.
# $game, $moves
result-line = { $moves ->
    [one] { $game } in { $moves } move.
   *[other] { $game } in { $moves } moves.
  }
result-full-board = The board is full, with no line.
# $most, $fewest
result-pairs = Pairs found: { $most } to { $fewest }.
result-assisted = With help, so no record is set.
result-high-score = That is the high score!
result-all-pairs = All pairs found.
result-play-again = Play again
caption-main-menu = Menu

## Settings

credits-title = Credits
button-done = Done
option-theme = Theme
option-reduce-motion = Reduce motion
option-mute = Mute
credits-program = Parlor { $version } is free software under the MIT licence. It has no ads, accounts or tracking.
credits-pictures = The card pictures are Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.
credits-typefaces = The typefaces are Inter, Libertinus Serif and JetBrains Mono, under the SIL Open Font License.
credits-licences = Every licence comes in full with this copy: see licenses.txt, or run parlor licenses.

## Setup

button-start = Start
option-players = Players
option-one-player = One
option-two-players = Two
option-series = Play a series
button-undo-series-reset = Bring the score back
button-reset-series = Reset the series score
seat-starts = { $side } (starts)
seat-person = Person
seat-level = { $side } level
# $seat, $name
seat-profile-label = Profile for seat { $seat }: { $name }
seat-profile = Profile: { $name }

## Welcome

program-name = Parlor
welcome-greeting = Welcome! What shall we play?
welcome-play = Play { $game }
welcome-set-up = Set up { $game }
caption-continue = Continue
seating-solo = One player
seating-against = vs { $level }
seating-people = Two people
seating-computers = Computers
