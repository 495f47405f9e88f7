"""What every game's podiums are built from: a board's screens and keys, and a tablet's buttons."""
