"""`python -m studio.keeper MODULE ARGUMENTS...` keeps a program of your own that calls `put_on`."""

import sys

from studio.keeper.keeper import exit_as, keep

exit_as(keep(sys.argv[1:]))
