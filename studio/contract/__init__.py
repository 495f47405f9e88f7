"""What a game must give the studio, beyond its rules, and the tools to make it with."""
