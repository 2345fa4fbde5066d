### Play a friend, in the window.

friend-title = Play a friend
friend-new-game = A new game
friend-game = Game
friend-who-starts = Who starts
friend-clock = Clock
friend-no-clock = None
friend-minutes = { $minutes } min
friend-join = Join
friend-open = Open a room
friend-host = Host here
friend-by-links = Play by links
friend-host-advice = With no server, this computer can host the game for others on its network. That opens a port until Parlor closes.
friend-links-advice = With no server, you can play by sending a link after each move.
friend-bad-link = That link to a room is not whole.
friend-cannot-host-title = Cannot host
friend-cannot-host = Parlor { $cause }.

join-title = Join a friend
join-field = Code or link
join-advice = Type the code that your friend reads out, or paste their link.
join-refused = A code has eight letters and digits, such as BCDF-2345.
join-needs-server = A code needs a server, and none is set. Use the whole link.

server-title = Server
server-none = None
server-field = Address
server-advice = Where your rooms are opened. Leave it empty for the usual one, if there is any.
server-refused = An address looks like https://parlor.example.org

## The room

title-with = { $news } - Parlor
title-your-turn = ● Your turn
room-title = Room { $code }
room-connecting-title = Connecting
room-no-server-title = No server
room-may-be-static = There may be none at this address.
room-shut-title = Cannot join
room-reconnecting = Connection lost. Your game is safe. Trying again…
room-watchers = { $count } watching
room-seat-free = Not here
room-away = Away
# $clock, $standing
room-clock-and = { $clock } · { $standing }
room-no-result = No result
room-you-resigned = You resigned.
room-your-time = You ran out of time.
room-in-history = The game is in your History.
room-awaiting-guest = Waiting for your friend to come.
room-awaiting-move = Waiting for their move.
room-friend-away = Your friend is away. The game will wait.
room-invite = Invite
room-react = React
room-hide-reactions = Hide reactions
room-takeback = Take back
room-end = End game
room-leave = Leave
room-rematch = Rematch
room-accept = Accept
room-decline = Decline
room-withdraw = Never mind

invite-advice = Send your friend the link, or let them scan this.
invite-watchers = Anyone else with the link can watch.
invite-copy = Copy link

end-later = Leave for now
end-later-clock = The clock keeps running
end-later-detail = It waits under Continue
end-abandon = End with no result
end-abandon-detail = Nobody loses
end-resign = Resign
end-resign-detail = Your friend wins
