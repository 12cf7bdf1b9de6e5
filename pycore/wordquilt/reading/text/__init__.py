"""Text whose format is gone -> clean sentences. `pipeline` runs the other modules in order."""
