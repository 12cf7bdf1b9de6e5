"""Makes the English word list and the tagger's rules. docs/seams.md says how to run it."""
