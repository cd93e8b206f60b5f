"""`python -m enigma_site` is the `enigma` command."""

import sys

from enigma_site.cli import main

sys.exit(main())
