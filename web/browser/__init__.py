"""The browser: DOM, markup, address, files, dialogs, sound and wake lock."""
