"""Each screen and dialog of the page, bound to its part of `index.html`."""
