"""`reviewrank report`: review files in, and a page and spreadsheets on every product out."""
