"""The messages between the show core and the console. Both sides import these, and not each other."""
