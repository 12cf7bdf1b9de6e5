"""Writing from a corpus that has just learnt more, without indexing all of it again. Only bots come here."""

from wordquilt.generating.replies.writing import replies

__all__ = ["replies"]
