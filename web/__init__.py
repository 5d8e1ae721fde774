"""The page: Python under PyScript. Controllers need no browser, so pytest drives them."""
