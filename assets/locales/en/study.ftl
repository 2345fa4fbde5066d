### Learn, the review, the analysis board and the puzzles.

## Study

study-back = Back

## Analysis

analysis-over = Go back to try something else.
analysis-play-best = Play the best move
caption-play-best = Best move

## Drill

goal-draw = Hold the draw
goal-win = Keep the win
goal-win-in = { $moves ->
    [one] Win in { $moves } move
   *[other] Win in { $moves } moves
  }
missed-draw = { $move } does not hold the draw.
missed-win = { $move } does not keep the win.
# $move, $moves
missed-win-in = { $moves ->
    [one] { $move } does not win in { $moves } move.
   *[other] { $move } does not win in { $moves } moves.
  }
drill-retried = Play on from here, or go on to what is next.
drill-helped = Solve it without help, and it will count.
drill-well-done = Well done.
drill-defence = The defence is the longest there is.
drill-puzzle-prompt = Find the fastest win.
drill-retry-prompt = Here the game went wrong. Find a better move.
drill-wrong = Not that one
drill-right = Right!
drill-solved = Solved!
drill-holds = That holds!
daily-puzzle = Daily puzzle
drill-puzzle-title = { $grade } puzzle
drill-retry-title = Retry: move { $number }
drill-play-on = Play on
drill-reveal = Show the move
caption-reveal = Show move
study-next = Next
drill-skip = Skip

## Learn

learn-daily-done = Done
learn-daily-waiting = The same for everyone
learn-today = { $days ->
    [one] Today (streak: { $days } day)
   *[other] Today (streak: { $days } days)
  }
daily-deal = Daily deal
# $game, $grade
learn-puzzles-label = { $game } { $grade } puzzles
learn-puzzles = { $grade } puzzles
# $solved, $count
learn-solved = { $solved } of { $count } solved
learn-analysis-label = { $game } analysis board
learn-analysis-detail = Every move's value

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
review-title = Review: move { $number } of { $count }
review-board = The board after move { $number }
review-not-judged = This move has not been judged yet.
review-previous = Previous move
caption-previous = Back
review-next = Next move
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
