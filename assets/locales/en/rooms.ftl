### Live rooms, and their server.

## Refusals

room-malformed = The server cannot read that message.
room-malformed-because = The server cannot read that message: { $cause }
room-hello-first = The first message must be a hello.
room-too-large = A message may have at most { $bytes } bytes.
room-too-fast = That was too much at once. Wait a moment.
room-silent = The connection was silent for too long.
room-version = This room needs another version of Parlor.
room-missing = There is no such room. Check the code: a room is deleted { $days } days after its last move.
room-code-taken = Another room has that code. Try again.
room-not-offered = This server does not offer that game for two, or that clock.
room-wrong-token = That seat belongs to someone else.
room-full = There is no room for more just now.
room-storage = The server cannot save just now.
room-not-seated = Only the two players can do that.
room-stale = The game has moved on.
room-illegal = The rules do not allow that move.
room-not-now = That cannot be done just now.
room-too-soon = You can end the game once your friend has been away for a minute on their turn.
room-too-long = A game may have at most { $moves } moves.
room-refused = The server refused that.
room-still-sending = Your last move is still on its way.
room-bad-address = { $text } is not a server's address, such as https://parlor.example.org
room-bad-link = { $text } is not a room's link, which ends in #room= and the eight characters of its code, exactly as they were given

## The connection

room-no-answer = The server does not answer.
room-no-answer-because = The server does not answer: { $cause }.
room-retrying = Trying again…
room-back = Connected again.
# $server, $cause
room-cannot-enter = { $server }: { $cause }

## In the room

forfeit-resigned = { $name } resigned.
forfeit-time = { $name } ran out of time.
room-abandoned = The game was ended with no result.
room-watching = You are watching.
room-is-here = { $name } is here.
room-is-away = { $name } is away.
room-asks-takeback = { $name } asks to take back a move.
room-asks-rematch = { $name } asks for a rematch.
room-asked = Waiting for { $name } to answer.
room-declined = The request was declined.
room-no-help = Hint, values and review are off until the game ends.
# $name, $words
room-says = { $name }: { $words }
reaction = { $id ->
    [wave] Hello!
    [clap] Nice move!
    [wow] Wow!
    [think] Hmm…
    [oops] Oops!
   *[thanks] Good game!
  }

## The terminal

help-serve = Serve rooms for live play, and the site
help-bind = The address to listen on; 0.0.0.0 opens it to the local network
help-port = The port; 0 picks a free one
help-site = Also serve the web build in this folder
help-data = Where the rooms are kept [default: server, in the data folder]
help-proxy = Believe X-Forwarded-For from this address, as from loopback
help-host = Open a room on this server, and print its link
help-clock = Each player's time in the room, and what each turn adds
help-join = Take your seat in this room, or the free one
help-watch = Only watch
help-play-json = Print one JSON object a line, and no sentences
# $seconds, $increment
bad-clock = a clock is 1 to { $seconds } seconds, then perhaps + and at most { $increment } more a turn, such as 180+2
built-without = this build lacks the feature `{ $feature }`
play-not-with-json = { $command } is not offered with --json.
room-not-here = { $command } is not offered in a room.
room-you-play = You play { $side }.
room-send-link = Send the link to your friend. Type share to see it again.
room-type-answer = Type accept or decline.
room-muted = Reactions are hidden.
room-unmuted = Reactions are shown.
# $first, $first_wins, $second, $second_wins
room-score = Score: { $first } { $first_wins }, { $second } { $second_wins }. Type rematch, review or quit.
# $first, $first_time, $second, $second_time
room-clocks = Clocks: { $first } { $first_time }, { $second } { $second_time }
room-help = A move is { $notation }. It waits for your turn. The other commands:
    {"  "}takeback, rematch      ask for one
    {"  "}accept, decline        answer
    {"  "}resign                 give up
    {"  "}abandon                end a game that your friend has left, with no result
    {"  "}wave, clap, wow, think, oops, thanks
    {"  "}                       send a reaction; mute hides them
    {"  "}share                  print the room's link
    {"  "}review                 judge each move, once the game has ended
    {"  "}help, quit             your seat is kept

## The server

serve-scan = Open this address on any device of this network, or scan:
# $address, $cause
serve-cannot-listen = cannot listen on { $address }: { $cause }
# $file, $cause
serve-cannot-open = cannot open { $file }: { $cause }
serve-data-in-use = another server is using it
serve-data-newer = a later version of Parlor wrote it
# $folder, $cause
serve-bad-site = cannot serve { $folder }: { $cause }
serve-site-no-folder = it is not a folder
serve-site-holds-data = it holds the data folder, which must stay secret
serve-not-found = There is no such file.
serve-no-site = This server has Parlor's rooms, but not its site. Open this link in the Parlor app, or paste it there.
serve-open-in-parlor = Open in Parlor
serve-started = started; rooms stored: { $rooms }
serve-stopped = stopped
# $connections, $open, $stored
serve-figures = connections: { $connections }, rooms in use: { $open }, rooms stored: { $stored }
serve-deleted = old rooms deleted: { $rooms }
serve-cannot-accept = cannot accept a connection: { $cause }
serve-cannot-save = cannot save, so moves are refused: { $cause }
serve-can-save = can save again

## A room whose address has changed

friend-moved-title = Has this room moved?
# $old, $new
friend-moved = You have a seat in a room with this code at { $old }. If your friend sent you this link, take your seat to { $new }.
friend-move-seat = Take my seat
