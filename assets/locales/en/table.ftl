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
