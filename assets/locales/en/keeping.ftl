### History, who plays, and sharing.

action-players = Players
action-send-link = Send link
