/** Prints the version of Pyodide, and of each library in it that can tell its own, for test_build.py. */
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
/** @param {string} name */
const module = (name) => pyodide.pyimport(name);
const { CDLL, c_char_p } = module("ctypes");
/** @param {string} name A C function that returns a version. */
function called(name) {
  const version = CDLL(undefined)[name];
  version.restype = c_char_p;
  return version().decode().split(",")[0];
}

console.log(
  JSON.stringify({
    Pyodide: pyodide.version,
    CPython: module("platform").python_version(),
    Emscripten: module("platform").release(),
    bzip2: called("BZ2_bzlibVersion"),
    Expat: module("pyexpat").EXPAT_VERSION.replace("expat_", ""),
    liblzma: called("lzma_version_string"),
    libmpdec: module("decimal").__libmpdec_version__,
    SQLite: module("sqlite3").sqlite_version,
    zlib: module("zlib").ZLIB_RUNTIME_VERSION,
    Zstandard: module("compression.zstd").zstd_version,
  }),
);
