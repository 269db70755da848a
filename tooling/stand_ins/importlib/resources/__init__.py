"""Stands in for a package that `importlib.abc` pulls in, with tempfile and shutil, unused."""
