"""Who is on the studio floor in Seifukuou, and where they are told to walk."""
