"""Running cases: the one engine behind the command line and pytest."""
