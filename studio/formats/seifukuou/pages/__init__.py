"""What the pages show of Seifukuou: a guest's tablet, the overhead picture, the host's notes, the report."""
