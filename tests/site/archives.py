"""Looking inside the bundles of a built site."""

import gzip
from io import BytesIO
from zipfile import ZipFile


def archive(site, name):
    """Its files' contents, by path."""
    (address,) = [address for address in site if address.startswith(f"assets/{name}-")]
    with ZipFile(BytesIO(gzip.decompress(site[address]))) as opened:
        return {path: opened.read(path) for path in opened.namelist()}
