"""One module for each format. `detect` chooses among them, and each is imported when it is first met."""
