"""`python -m wordquilt` is the `wordquilt` command."""

import sys

from wordquilt.cli import main

sys.exit(main())
