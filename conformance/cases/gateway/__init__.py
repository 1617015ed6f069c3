"""Cases in which wirecheck is the backend too, so that every check is exact."""
