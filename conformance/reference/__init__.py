"""A correct server around a toy model, and its named faults. It imports nothing from the checker."""
