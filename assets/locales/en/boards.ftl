### The boards: what their cells are called, their prompts, and How to play.

## Card pictures

picture-name = { $picture ->
    [dog] dog
    [cat] cat
    [rabbit] rabbit
    [fox] fox
    [panda] panda
    [koala] koala
    [lion] lion
    [pig] pig
    [frog] frog
    [monkey] monkey
    [penguin] penguin
    [owl] owl
    [duck] duck
    [bee] bee
    [butterfly] butterfly
    [snail] snail
    [ladybird] ladybird
    [turtle] turtle
    [snake] snake
    [octopus] octopus
    [crab] crab
    [fish] fish
    [whale] whale
    [elephant] elephant
    [giraffe] giraffe
    [zebra] zebra
    [camel] camel
    [hedgehog] hedgehog
    [flamingo] flamingo
    [unicorn] unicorn
    [dinosaur] dinosaur
    [rooster] rooster
    [bat] bat
    [peacock] peacock
    [balloon] balloon
    [rainbow] rainbow
    [star] star
    [sunflower] sunflower
    [mushroom] mushroom
    [apple] apple
    [banana] banana
    [watermelon] watermelon
    [ice-cream] ice cream
    [present] present
    [train] train
    [boat] boat
    [house] house
    [drum] drum
    [kite] kite
    [football] football
    [top-hat] top hat
    [crown] crown
    [key] key
    [bell] bell
    [clock] clock
    [hourglass] hourglass
    [candle] candle
    [books] books
    [violin] violin
    [trumpet] trumpet
    [piano] piano
    [die] die
    [pawn] pawn
    [compass] compass
    [anchor] anchor
    [telescope] telescope
    [globe] globe
    [teapot] teapot
    [cup] cup
    [cake] cake
    [croissant] croissant
    [pretzel] pretzel
    [cheese] cheese
    [grapes] grapes
    [cherries] cherries
    [lemon] lemon
    [pear] pear
    [strawberry] strawberry
    [pineapple] pineapple
    [carrot] carrot
    [corn] corn
    [rose] rose
    [tulip] tulip
    [clover] clover
    [maple-leaf] maple leaf
    [fir-tree] fir tree
    [cactus] cactus
    [horse] horse
    [deer] deer
    [parrot] parrot
    [squirrel] squirrel
    [castle] castle
    [umbrella] umbrella
    [glasses] glasses
    [boot] boot
    [scissors] scissors
    [palette] palette
    [trophy] trophy
    [gem] gem
    [bicycle] bicycle
    [rocket] rocket
    [flying-saucer] flying saucer
    [planet] planet
    [moon] moon
    [sun] sun
    [comet] comet
    [satellite] satellite
    [alien] alien
    [robot] robot
    [ghost] ghost
    [pumpkin] pumpkin
    [dragon] dragon
    [shark] shark
    [lightning] lightning
    [fire] fire
    [snowflake] snowflake
    [drop] drop
    [tornado] tornado
    [palm-tree] palm tree
    [heart] heart
    [crystal-ball] crystal ball
    [magnet] magnet
    [bulb] bulb
    [battery] battery
    [test-tube] test tube
    [disc] disc
    [television] television
    [joystick] joystick
    [guitar] guitar
    [saxophone] saxophone
    [target] target
    [bowling] bowling
    [basketball] basketball
    [skateboard] skateboard
    [roller-skate] roller skate
    [car] car
    [helicopter] helicopter
    [aeroplane] aeroplane
    [tractor] tractor
    [traffic-light] traffic light
    [big-wheel] big wheel
    [pizza] pizza
    [burger] burger
    [fries] fries
    [doughnut] doughnut
    [lollipop] lollipop
    [puzzle-piece] puzzle piece
    [medal] medal
    [padlock] padlock
   *[other] { $picture }
  }

## Connect four

connect-four-drop-title = Drop a disc
connect-four-drop-lesson = Take turns picking a column. Your disc falls to the lowest free cell. With Exact cell in Settings, you pick that cell itself.
connect-four-line-title = Four in a line wins
connect-four-line-lesson = The line may run across, up or on a slant. A full board with no line is a tie.
connect-four-ends-title = Watch the open ends
connect-four-ends-lesson = Three in a line with both ends free cannot be stopped. Block it while it is still two.
connect-four-keys = A column's number drops a disc in that column.

## Memory

memory-turn-title = Turn two cards
memory-turn-lesson = If they differ, they turn back. Remember where they are! Each card that you turn is one move.
memory-pairs-title = Find the pairs
memory-pairs-lesson = A match scores 10. The next match without a miss scores 20, the next 30, and so on. Reverse move and Hint keep a game out of the records.
memory-clear-title = Clear the table
memory-clear-lesson = Alone, use as few moves as you can. With two players a match earns another turn, and the most pairs wins.
memory-keys = You need not wait for two cards to turn back: just turn the next.

## Numerical

numerical-sides-title = Odd against Even
numerical-sides-lesson = Odd starts and places 1, 3, 5, 7 or 9. Even places 0, 2, 4, 6 or 8. Each digit is used once. Pick the cell or the digit first, as you like.
numerical-fifteen-title = Make 15 to win
numerical-fifteen-lesson = Fill the last cell of a line so that it adds up to 15. It does not matter who placed the other two digits.
numerical-three-title = It takes three digits
numerical-three-lesson = 6 and 9 are no win until 0 fills the line. The classic game, in Settings, has no 0.
numerical-keys = Type a digit to put it in the selected cell.

## Tic tac toe

tic-tac-toe-mark-title = Mark a cell
tic-tac-toe-mark-lesson = X starts. Take turns putting your mark in a free cell.
tic-tac-toe-line-title = Three in a line wins
tic-tac-toe-line-lesson = The line may run across, down or corner to corner. A full board with no line is a tie.
tic-tac-toe-threats-title = Make two threats
tic-tac-toe-threats-lesson = Here X can win in two places, and O can block only one. Against the computer you play a series, and the board resets by itself.
tic-tac-toe-keys = Type your own letter, X or O, to mark the selected cell.

## Cells

# $row, $column, $content
cell-label = Row { $row }, column { $column }: { $content }

## Marks

digit-suggested = { $digit } suggested
cell-suggested = suggested
# $digit, $value
digit-value = { $digit } { $value }

## Connect four

cell-empty = empty
cell-first-disc = player one
cell-second-disc = player two
prompt-lowest-cell = Pick the lowest free cell of a column.
prompt-column = Pick a column.

## Memory

card-face-down = face down
card-matched = { $card }, matched
prompt-second-card = Now find its pair.
prompt-first-card = Turn a card.

## Numerical

cell-picked = empty, picked
digit-awaited = ?
prompt-cell-for-digit = Now pick a cell for it.
prompt-odd-digit = Now pick an odd digit.
prompt-even-digit = Now pick an even digit.
prompt-odd-move = Pick a cell and an odd digit.
prompt-even-move = Pick a cell and an even digit.
tray-digit = Digit { $digit }
tray-digit-used = Digit { $digit }, used

## Tic tac toe

prompt-free-cell = Pick a free cell.
