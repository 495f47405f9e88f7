"""Who and what is on the studio floor in Mogimogi Gorilla, and where they are told to go."""
