### The computer's twelve animals. Each is chosen by its animal's id.

opponent-name = { $animal ->
    [chick] Chick
    [bunny] Bunny
    [puppy] Puppy
    [monkey] Monkey
    [frog] Frog
    [panda] Panda
    [crab] Crab
    [fox] Fox
    [shark] Shark
    [lion] Lion
    [bear] Bear
   *[owl] Owl
  }
# How each plays Connect Four.
opponent-habit = { $animal ->
    [chick] Plays anywhere, and can even miss a win.
    [bunny] Loves to make the tallest tower taller.
    [puppy] Often forgets to block you.
    [monkey] Likes to copy your column.
    [frog] Often misses slanting lines.
    [panda] Blocks one line, but falls for two at once.
    [crab] Likes to hide at the edges.
    [fox] Spots quick traps, but not slow ones.
    [shark] Rushes to make three in a line.
    [lion] Grabs the middle column, even when it's a trap.
    [bear] Starts perfectly, then gets sleepy.
   *[owl] Never makes a mistake.
  }
# $level, $number, $game, $nearest
opponent-not-offered = { $level } (level { $number }) plays only connect-four; the nearest level in { $game } is { $nearest }

## Where the top level is not perfect

level-strongest = Strongest
opponent-habit-strongest = Very hard to beat, but can go wrong.
opponent-habit-ultimate = { $level ->
    [random] Plays anywhere, and can even miss a win.
    [easy] Hardly thinks about where it sends you.
    [medium] Thinks a little, but falls for traps.
   *[hard] Looks several moves ahead.
  }
