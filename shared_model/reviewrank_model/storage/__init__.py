"""The model's file, and the models installed in the user's data folder."""
