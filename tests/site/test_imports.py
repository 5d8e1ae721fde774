import pytest

from wizardduel.site.imports import library_imports


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import json, os.path as p", {"json", "os.path"}),
        ("class A:\n def f(self):\n  import tomllib", {"tomllib"}),
        ("from urllib import parse", {"urllib", "urllib.parse"}),
        ("from pyodide.ffi import wrappers", {"pyodide.ffi", "pyodide.ffi.wrappers"}),
        ("import js, wizardduel.base\nfrom .json import x", set()),
        ("'import csv'  # import csv", set()),
    ],
)
def test_the_scan_finds_library_imports(source, expected):
    assert library_imports({"web/a.py": source}) == expected
