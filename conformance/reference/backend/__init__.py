"""The backend that a gateway under test calls: scripted where a case says so, and else the toy model."""
