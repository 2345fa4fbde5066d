### What the coach says of a move. $move is its name, and $idea an idea's id.

verdict-best = Best move
verdict-longest = Longest defence
verdict-no-defence = No defence
verdict-slower = A slower win
verdict-playable = Playable
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
# $move, $value
no-defence = { $move } { $value }, as any move would.
# $move, $moves
longer-defence = { $moves ->
    [one] Better: { $move } holds out for { $moves } move.
   *[other] Better: { $move } holds out for { $moves } moves.
  }
# $move, $digit
fault-leaves-digit = { $move } leaves the digit { $digit } to complete 15.
fault-centre = { $move } lies on fewer lines than the centre does.
# $move, $idea
fault-allows = { $idea ->
    [missed-block] { $move } does not block a line, and so loses at once.
    [under-threat] { $move } plays under the opponent's winning cell.
    [spoilt-threat] { $move } spoils its own side's threat, which can now be blocked.
    [open-three] { $move } allows an open three.
    [two-threats] { $move } allows two threats at once.
    [stacked-threats] { $move } allows two threats, one on top of the other.
    [odd-threat] { $move } runs out of safe moves, under a threat in an odd row.
    [even-threat] { $move } runs out of safe moves, under a threat in an even row.
    [unsafe-block] { $move } allows a threat that no digit can block safely.
   *[zugzwang] { $move } allows a reply that leaves no safe move.
  }
# $move, $idea, $moves
fault-loses-to = { $idea ->
    [open-three] { $move } loses in { $moves }, to an open three.
    [two-threats] { $move } loses in { $moves }, to two threats at once.
    [stacked-threats] { $move } loses in { $moves }, to stacked threats.
    [forcing-run] { $move } loses in { $moves }, to one threat after another.
    [odd-threat] { $move } loses in { $moves }: the safe moves run out under an odd threat.
    [even-threat] { $move } loses in { $moves }: the safe moves run out under an even threat.
    [unsafe-block] { $move } loses in { $moves }, to a threat with no safe block.
   *[zugzwang] { $move } loses in { $moves }: the safe moves run out.
  }
# $move, $idea, $moves
fault-misses = { $idea ->
    [win-in-one] { $move } misses a line that wins now.
    [open-three] { $move } misses a win in { $moves }, by an open three.
    [two-threats] { $move } misses a win in { $moves }, by two threats at once.
    [stacked-threats] { $move } misses a win in { $moves }, by stacked threats.
    [forcing-run] { $move } misses a win in { $moves }, by one threat after another.
    [odd-threat] { $move } misses a win in { $moves }, by waiting under an odd threat.
    [even-threat] { $move } misses a win in { $moves }, by waiting under an even threat.
    [unsafe-block] { $move } misses a win in { $moves }, by a threat with no safe block.
   *[zugzwang] { $move } misses a win in { $moves }, by leaving no safe move.
  }
idea-title = { $idea ->
    [win-in-one] Win in one
    [missed-block] Missed block
    [under-threat] Playing under a threat
    [leaves-digit] Leaving a digit
    [open-three] Open three
    [two-threats] Two threats at once
    [stacked-threats] Stacked threats
    [forcing-run] Forcing run
    [spoilt-threat] Spoilt threat
    [odd-threat] Odd threat
    [even-threat] Even threat
    [unsafe-block] No safe block
    [centre] The centre
   *[zugzwang] No safe move
  }

## Values that have no distance, and estimates

value-wins = wins
value-loses = loses
value-wins-brief = W
value-loses-brief = L
value-estimate = about { $percent }%
value-estimate-in-full = has an estimated score of { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Looks best
verdict-looks-playable = Looks playable
verdict-likely-inaccuracy = Likely inaccuracy
verdict-likely-mistake = Likely mistake
verdict-likely-blunder = Likely blunder
# $move, $value
likely-better-move = Looks better: { $move } { $value }.
accuracy-estimate = About { $percent }% accurate
accuracy-estimate-brief = ~{ $percent }%
# $name, $percent
accuracy-estimate-label = Estimated accuracy of { $name }: { $percent }%
moment-likely = Move { $number } may have mattered most.
moment-none-found = No one move seems to decide it.
