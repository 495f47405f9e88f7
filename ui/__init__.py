"""The operator's Qt console: a client of the show core."""

import studio  # noqa: F401  It keeps the released names working, the console's among them.
