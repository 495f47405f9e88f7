"""Plain values that describe a show: beats, crew calls, and what a seat or the host is told."""
