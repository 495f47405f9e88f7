"""The hot spare: a second core that follows the journal entry by entry, and can take the show over."""
