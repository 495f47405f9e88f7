"""What the pages show of Mogimogi: a guest's tablet, the overhead picture, the host's notes, the report."""
