"""`python -m optimizer` is the `snl` command."""

import sys

from optimizer._cli import main

sys.exit(main())
