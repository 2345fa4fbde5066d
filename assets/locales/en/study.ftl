### Learn, the review, the analysis board and the puzzles.

## Study

study-back = Back

threats-switch = Threats
threat-odd = odd
threat-even = even
# $player, $parity
threat-label = { $player ->
    [1] player one's
   *[2] player two's
  } { $parity ->
    [odd] odd threat
   *[even] even threat
  }
action-show-threats = Show threats
# $digits, $value
digits-value = { $digits }: { $value }
tabs-game = Game

## Analysis

analysis-title = Analysis
analysis-over = Go back to try something else.
analysis-play-best = Play the best move
caption-play-best = Best move
analysis-no-moves = Move for both sides. Every line that you try is kept here.
# $number, $move
analysis-move = Move { $number }: { $move }
# $number, $move
analysis-variation = Variation, move { $number }: { $move }
analysis-edit = Edit the position
caption-edit = Edit
analysis-paste = Paste
analysis-copy = Copy
analysis-pasted = Pasted
analysis-no-position = it holds no position whose moves have values
opponents-play-on = Pick who plays on against you. The game is practice, and does not count.
editor-title = Edit the position
editor-piece = Piece
editor-prompt = Pick a piece, then a cell. Pick that cell again to empty it.
editor-not-legal = Not a position yet
editor-cause = Still wrong: { $cause }.
editor-clear = Clear
editor-swap = Swap turn

## Drill

goal-better = Find a better move
goal-only-defence = Find the only defence
goal-your-move = Your move
goal-win-in = { $moves ->
    [one] Win in { $moves } move
   *[other] Win in { $moves } moves
  }
missed-draw = { $move } does not hold the draw.
missed-better = { $move } is not the one. There is a better move.
# $move, $moves
missed-win-in = { $moves ->
    [one] { $move } does not win in { $moves } move.
   *[other] { $move } does not win in { $moves } moves.
  }
shortfall-slower = It takes { $moves }.
shortfall-draw = It lets them hold a draw.
shortfall-loss = It lets them win in { $moves }.
lesson-again = Start over
drill-helped = Solve it without help, and it will count.
drill-well-done = Well done.
drill-go-on = Keep going.
drill-puzzle-prompt = Find the fastest win.
drill-defence-prompt = Every move but one loses.
drill-retry-prompt = { $move } was played here.
drill-idea = The idea: { $idea }.
drill-your-side = You
drill-watch = Watch the cards
drill-wrong = Not that one
drill-right = Right!
drill-solved = Solved!
drill-better = That is better!
drill-play-on = Play on
drill-reveal = Show the move
caption-reveal = Show move
study-next = Next
drill-skip = Skip
drill-again = Try again
# $rating, $change
rating-rose = Your puzzle rating is { $rating }, up { $change }.
# $rating, $change
rating-fell = Your puzzle rating is { $rating }, down { $change }.
# $number, $count
retry-title = Mistake { $number } of { $count }
mistake-comes-back = { $days ->
    [one] This one comes back tomorrow.
   *[other] This one comes back in { $days } days.
  }
mistake-learnt = You have learnt this one. It will not come back.
run-title = Run: { $solved } solved
run-over = The run is over
# $solved, $best
run-result = You solved { $solved }. Your best is { $best }.
run-again = New run
run-stop = End the run
# $number, $count
lesson-step = Step { $number } of { $count }
lesson-done = Lesson done!
lesson-next = Next lesson
lesson-practise = Practise

## The day's challenges

daily-puzzle = Daily puzzle
daily-deal = Daily deal
daily-deal-done = The daily deal is done.
daily-deal-helped = The daily deal counts only with no help.
daily-streak = { $days ->
    [one] Streak: { $days } day.
   *[other] Streak: { $days } days.
  }
# $date, $tries
daily-share = { $tries ->
    [one] Parlor's puzzle of { $date }: solved at the first try.
   *[other] Parlor's puzzle of { $date }: solved in { $tries } tries.
  }
daily-share-advice = Paste it into a chat. It says how you did, and gives no move away.
learn-today = { $days ->
    [one] Today (streak: { $days } day)
   *[other] Today (streak: { $days } days)
  }

## Learn

learn-downloading = The lessons and puzzles are on their way. If this takes long, check the connection.
learn-daily = Daily
learn-daily-done = Done
learn-daily-open = New today
learn-puzzles = Puzzles
learn-rated = Rated { $rating }
learn-unrated = No rating
learn-run = Run
learn-best = Best: { $solved }
learn-mistakes = Mistakes
learn-due = { $count } to retry
learn-none-due-title = No mistake to retry
learn-none-due = The mistakes from your own games come here. One that you miss comes back the next day. One that you get right comes back after 3 days, and then ever later.
old-games-reading = Reading your games…
old-games-failed = Your games could not be read: { $cause }
learn-any-board = Any board
# $number, $count
learn-lesson-of = Lesson { $number } of { $count }
# $number, $title
learn-lesson = Lesson { $number }: { $title }
# $number, $title
learn-lesson-done = Lesson { $number }: { $title }, done
learn-all-done = Every lesson done!
learn-start = Start lesson
learn-solve = Solve puzzles
learn-play-deal = Today's deal

## Progress

progress-title = Progress
progress-of = Progress of { $name }
progress-rating = Rating
progress-no-rating = Finish a game against the computer with no help, and you have a rating.
progress-provisional = Still a first guess.
progress-puzzles = Puzzle rating
progress-solved = { $count } solved.
progress-no-puzzles = Try a puzzle, and you have a rating.
progress-accuracy = Accuracy
progress-no-accuracy = Finish a game with no help to see how accurately you play.
progress-mean = { $games ->
    [one] In your last game
   *[other] The mean of your last { $games } games
  }
progress-reviewing = { $games ->
    [one] Reviewing { $games } more game…
   *[other] Reviewing { $games } more games…
  }
progress-mistake = Commonest mistake
progress-no-mistake = None has been found in your games.
progress-times = { $count ->
    [one] { $count } time
   *[other] { $count } times
  }
progress-lesson = Open its lesson
progress-by-start = By who started
progress-you-started = You
progress-they-started = Opponent
progress-by-opening = By opening
# $moves, $who
progress-opening = { $who ->
    [you] { $moves } as first
   *[they] { $moves } as second
  }
progress-no-games = None of your finished games has an opponent and its moves yet.
progress-note = Ratings are measured against the computer, not people. The other figures are of your latest { $games } games of this kind.
# $count, $first, $last
chart-line = A chart of { $count } values, from { $first } to { $last }
mistake-title = { $idea ->
    [win-in-one] Missing a win in one
    [missed-block] Missing a block
    [under-threat] Playing under a threat
    [leaves-digit] Leaving a digit to win with
    [open-three] Overlooking an open three
    [two-threats] Overlooking two threats at once
    [stacked-threats] Overlooking stacked threats
    [forcing-run] Overlooking a forcing run
    [spoilt-threat] Spoiling your own threat
    [odd-threat] Overlooking an odd threat
    [even-threat] Overlooking an even threat
    [unsafe-block] Overlooking a threat with no safe block
    [centre] Giving up the centre
   *[zugzwang] Overlooking that the safe moves run out
  }

## Graph

# $number, $count
graph-value = Move { $number } of { $count }
graph-label = Moves

## Review

# $done, $count
review-progress = Reviewing: { $done } of { $count } moves
review-accuracy = { $percent }% accurate
review-accuracy-brief = { $percent }%
# $name, $percent
review-accuracy-label = Accuracy of { $name }: { $percent }%
# $number, $count
review-title = Move { $number } of { $count }
review-board = The board after move { $number }
review-not-judged = This move has not been judged yet.
review-previous = Previous move
caption-previous = Back
review-next = Next move
review-show-me = Show me
review-retry = Retry mistakes
caption-retry = Retry
review-analyse = Analyse

## Slips

slips-title = Review: par is { $moves } moves
slips-board = The cards at that moment
# $number, $place
slips-passed-over = A known pair was passed over on move { $number }, at { $place }.
# $number, $place
slips-known-card = A known card was turned for nothing on move { $number }, at { $place }.
# $number, $count
slips-headline = Mistake { $number } of { $count }
slips-none-headline = No avoidable mistake
slips-none = Every miss was down to luck.
slips-previous = Previous mistake
slips-next = Next mistake
slips-replay = Replay from here
caption-replay = Replay
