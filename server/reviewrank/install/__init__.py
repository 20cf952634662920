"""`reviewrank setup` and `reviewrank doctor`: what is put on this computer, and whether it works."""
