## Choosing what Memory's cards show

deck-caption = Cards show
deck-choose = Choose the cards: { $name }
decks-title = Choose the cards
decks-pictures = Pictures
decks-sums = Sums
decks-times = Times tables
decks-own = Your decks
decks-own-advice = Put your own words or sums on the cards: type them, paste them, or open a spreadsheet.
decks-new = New deck
decks-letters = Letters
decks-picture-set = { $set ->
    [0] Animals
    [1] Treasures
   *[2] Space
  }
deck-built-in = { $deck ->
    [sums10] Sums to 10
    [sums20] Sums to 20
    [sums100] Sums to 100
    [times5] Times tables to 5
    [times10] Times tables to 10
    [times12] Times tables to 12
   *[own] Your decks
  }
# $game, $deck
deck-results = { $game }: { $deck }
deck-built-in-short = { $deck ->
    [sums10] To 10
    [sums20] To 20
    [sums100] To 100
    [times5] To 5
    [times10] To 10
   *[times12] To 12
  }
deck-untitled = My deck
deck-pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
  }
deck-deals = This deck deals up to { $cards } cards.
deck-more = Share or change { $title }
deck-prompt = Now find the match for “{ $card }”.

## A deck of one's own

deck-edit = Edit
deck-export = Export
deck-copy-link = Copy link
deck-link-advice = Whoever opens it plays this deck, and keeps it.
deck-qr = QR code of the deck's link
deck-no-qr = This deck has too much text for a QR code. Share its link.
deck-deleted = The deck has been deleted.
deck-edit-title = Edit deck
deck-name-field = Name of the deck
deck-card-field = Card
deck-answer-field = Answer
deck-add = Add the pair
deck-change = Change the pair
deck-open-file = Open a file
deck-import-advice = Type each pair below, or bring two columns from a spreadsheet.
deck-header = First row is a header
# $card, $answer
deck-pair = { $card }, and its answer { $answer }
# $row, $pair
deck-row = Row { $row }: { $pair }
deck-remove = Remove row { $row }
deck-unsaved = This deck has not been saved. Close again to leave it.
deck-refused = This deck cannot be saved yet: { $cause }.
deck-header-guessed = Row { $row } was taken as a header. If it is a pair, add --header no.

## How a deck's file was read

deck-code-page = The file is not in UTF-8, so it was read as Western European. If letters look wrong, save it as “CSV UTF-8”.
# $row, $line
deck-title-row = Row { $row } has no answer, so it was taken as a title: { $line }.

## Why a deck is refused. Each follows a colon.

deck-no-pairs = it has no row with two cells; a deck has two columns, a card and its answer
# $row, $cell
deck-third-cell = row { $row } has a third cell, { $cell }; a deck has two columns, and a card with a comma needs quotes
deck-too-few = a deck needs at least 2 pairs
# $row, $count, $most
deck-too-many = row { $row } is past the limit: it has { $count } pairs, and a deck holds { $most }
deck-empty-card = row { $row } needs both a card and an answer
# $row, $count, $most
deck-long-card = row { $row } has a card of { $count } characters, and a card holds { $most }
deck-control-character = row { $row } holds a control character
# $row, $most
deck-too-much-text = at row { $row } the text passes the { $most } bytes that a deck holds
deck-bad-title = its name must be plain text of at most { $most } characters
deck-tangled = its cards answer each other in ways that would leave one with no partner
deck-too-small = the deck deals no more than { $cards } cards
decks-full = { $most } decks are kept already; delete one first
