"""`python -m wizardduel`."""

import sys

from wizardduel.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
