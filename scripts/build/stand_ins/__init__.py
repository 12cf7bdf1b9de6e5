"""Pyodide boots with three modules that the first sentence never uses, and they import half its library.

So the first archive has these stand-ins, and `whole_stdlib` later puts the real modules in their places.
"""
