"""The views of a report. Nothing is imported here, so that each library loads only with its view."""
