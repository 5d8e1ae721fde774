"""The one error that the builder raises."""


class BuildError(ValueError):
    """The site cannot be built. The message is one line that names the cause."""
