### What the web page says around the game. None of these takes a variable.

## Before the game has loaded

# For search engines.
site-description = Connect Four, Tic-Tac-Toe, Numerical Tic-Tac-Toe and Memory. No ads, accounts or tracking.
site-loading = Loading Parlor…
site-late = This is taking longer than usual. Check the connection, or reload the page.
site-no-web-assembly = Parlor needs WebAssembly, which this browser lacks or has turned off.
site-no-web-gl = Parlor needs WebGL, which this browser lacks or has turned off.
site-cannot-start = Parlor could not start. Check the connection, and reload the page.

## Notices over the game

site-context-lost = The picture was lost. Parlor is coming back…
site-art-is-late = Some pictures and letters have not loaded yet. Check the connection.
site-engine-is-late = The computer player has not loaded yet. Check the connection, or reload the page.
site-engine-cannot-run = The computer player needs a newer browser.
site-engine-failed = The computer player stopped. Parlor is starting it again.
site-book-is-late = The computer is slow until its opening book has loaded. Check the connection.
site-search-is-long = The computer is taking a long time. You can wait, or reload the page.
site-copy-by-hand = Copy this:
site-paste-by-hand = Paste it here:
# It follows a file's name and a colon.
site-unreadable = the browser cannot read it

## What a screen reader calls a group of controls

site-board = Board
site-choices = Choices
site-commands = Commands
