"""Playing by keyboard or screen reader: cursor, typed questions and text view."""
