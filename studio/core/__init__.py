"""The one writer, which turns commands into journal entries, and the history read from them."""
