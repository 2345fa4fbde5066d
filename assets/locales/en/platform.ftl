### The window and the system around it. A message with no capital follows a colon.

## Opening a window on Linux

no-display = there is no display to open a window on. To play in the terminal, run `parlor play connect-four`
no-opengl = OpenGL ({ $library }) is not installed. To play in the terminal, run `parlor play connect-four`
cannot-open-window = cannot open a window: { $cause }

## The titles of the system's file chooser

system-chooser-save = Save
system-chooser-open = Open a saved game or a profile

## Android's document picker

no-document-picker = this device has no document picker
unnamed-document = The file
