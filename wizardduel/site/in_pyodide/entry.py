"""The script that PyScript runs."""

import gc
import sys

sys.path.insert(0, "/game.zip")

from web.main import start

start()

# What start-up made lives as long as the page, so collections need not look at it.
gc.freeze()
gc.enable()
