"""The exact Markov chain as a source of candidates. markov.py is the place to start."""
