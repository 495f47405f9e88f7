"""Getting a show ready: reading and choosing it, opening its journal, and preflight."""
