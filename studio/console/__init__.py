"""The show core's side of the operator's console: what it is shown, and what it may ask."""
