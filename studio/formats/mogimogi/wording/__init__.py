"""All that is said of Mogimogi Gorilla, in both languages."""
