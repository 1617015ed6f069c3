"""The ways to end without a verdict."""


class NoVerdict(Exception):
    """Nothing can be judged. The message is one sentence that names the cause, and the exit status is 2."""


class NotRun(Exception):
    """One case could not be finished, for a reason that says nothing about conformance."""


class Unavailable(NotRun):
    """The endpoint did not answer. If case after case ends so, the run gives up."""
