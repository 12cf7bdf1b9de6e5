"""Compresses a file in place, with the one checksum that the browser's small decoder knows."""

import lzma
import sys
from pathlib import Path

file = Path(sys.argv[1])
# pb=0 says that nothing in the file is aligned, which is true of WebAssembly and of bytecode.
filters = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
file.write_bytes(lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32, filters=filters))
