"""Ways to tell the server's doing from the model's: controls, repeats and token counts."""
