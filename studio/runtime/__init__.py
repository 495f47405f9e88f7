"""What any part needs from the running process: the time, notice of changes, and a way to report health."""
