"""Exit statuses other than success."""

FAILED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
