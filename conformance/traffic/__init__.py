"""Traffic in and out: live HTTP, cassettes, other recorders' captures, and redaction."""
