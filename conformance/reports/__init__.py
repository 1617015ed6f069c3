"""The report, the gate that judges it, and its views."""
