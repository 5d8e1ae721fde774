"""Python runs this as it starts in the page, before Pyodide's and PyScript's own imports."""

import gc

# Starting makes almost no garbage. The page's entry script turns collection back on.
gc.disable()
