"""One package for each feature. None imports another: the shell connects them."""
