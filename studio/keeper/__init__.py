"""The small process that starts the show core and the console, and starts again whichever dies or freezes.

Its children wait for it to load, so nothing here imports the rest of the product.
"""
