"""The one exception that users see."""


class NoVerdict(Exception):
    """Nothing can be judged. The message is one sentence that names the cause, and the exit status is 2."""
