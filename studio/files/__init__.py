"""Reads the files that people edit, and says in plain words what is wrong with them."""
