"""The board editor, apart from the browser."""
