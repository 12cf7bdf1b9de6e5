"""Writes a file whole or not at all."""

import os

from wordquilt.errors import WordquiltError


def save(path: str | os.PathLike[str], data: bytes) -> None:
    """If this fails, a file that was there is left as it was."""
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            file.write(data)
        os.replace(draft, target)
    except OSError as error:
        raise WordquiltError(f"{path} cannot be written ({error.strerror}): choose another place.") from error
    finally:
        if os.path.exists(draft):
            os.remove(draft)
