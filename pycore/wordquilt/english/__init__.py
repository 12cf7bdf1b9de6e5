"""What Wordquilt knows of English: each word's part of speech, and where a sentence's clauses stand."""
