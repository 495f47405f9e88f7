"""All that is said of Seifukuou, in both languages."""
