"""The canvas. It draws the `Scene` and `Overlay` that it is handed."""
