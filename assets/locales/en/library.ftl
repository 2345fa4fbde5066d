### The errors of the Rust library.

library-not-a-column = move { $number } is not a column from 1 to 7
library-full-column = move { $number } is in a full column
library-game-over = move { $number } comes after the end of the game
library-cancelled = the search was cancelled
