### At the table: the opponents, the play screen and the result.

## Opponents

opponents-title = Pick an opponent
opponents-stars-rule = Win with no help to earn stars: at 1, 3 and 5 wins.
opponent-next = Next
opponent-next-label = Next to beat.
opponent-rating = Rated { $rating }
# $name, $strength, $stars, $habit
opponent-label = { $name }, { $strength }, { $stars } of 3 stars. { $habit }
# How each level plays the three-by-three games.
opponent-habit-lines = { $level ->
    [random] Plays anywhere, and can even miss a win.
    [easy] Often forgets to block you.
    [medium] Blocks you, but falls for traps.
    [hard] Looks several moves ahead.
   *[perfect] Never makes a mistake.
  }
# How each level plays Memory.
opponent-habit-cards = { $level ->
    [random] Turns any card at all.
    [easy] Forgets most cards.
    [medium] Forgets some cards.
    [hard] Seldom forgets a card.
   *[perfect] Never forgets a card.
  }

## The play screen

your-turn = Your turn
you-win = You win!
# $name, $number
numbered-name = { $name } { $number }
seat-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
seat-change = Change who plays
figure-score-of = { $name }'s score
figure-wins-of = { $name }'s wins
status-last-game-kept = Your last game is kept in History.
status-send-link = Send the link, so that your friend can move.
action-full-screen = Full screen
caption-save-game = Save
# $row, $column
log-place = { $row },{ $column }
log-card = Card: { $card }.

## Numerical's sums

# $first, $second, $third, $sum
winning-sum = { $first } + { $second } + { $third } = { $sum }
# $row, $sum
sum-of-row = Row { $row } adds up to { $sum }
# $column, $sum
sum-of-column = Column { $column } adds up to { $sum }
sum-of-falling-diagonal = The diagonal from the top left adds up to { $sum }
sum-of-rising-diagonal = The diagonal from the top right adds up to { $sum }

## Settings

option-line-sums = Show each line's sum
option-vibrate = Vibrate
option-applies-next = A change applies from your next game.

## The result

result-title = Result
result-stars = { $stars } of 3 stars
result-new-star = You earn a star!
result-next-star = { $wins ->
    [one] One more win earns the next star.
   *[other] { $wins } more wins earn the next star.
  }
result-no-star = You had help, so this win earns no star and extends no streak.
result-no-streak = A win with help extends no streak.
result-good-game = Good game!
# $name, $habit
result-tip = Good try! A tip about { $name }: { $habit }
moment-searching = Looking for the turning point…
moment-decided = Move { $number } decided it.
moment-missed = Move { $number } mattered most.
moment-none = No one move decided it.
