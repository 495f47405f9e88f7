"""The show core: everything between the rules and the screens, gear and people of a studio."""

from studio.released import finder

finder.install()
