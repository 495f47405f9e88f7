"""Half-made orders. The board, the tablet and the console all drive these, and hold no rules of their own.

A draft is frozen, and is worked from one side's view. A change gives a new draft, or the reason why not.
Its `order` is the command that it would give.
"""
