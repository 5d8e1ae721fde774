"""What the real game downloads before it is ready."""

import gzip
import json
import re
from html import unescape

from tests.site.archives import archive

# The stock PyScript "hello" of `benchmarks/startup.py`, gzipped in the same way.
HELLO_BYTES = 5_530_000
BUDGET = 0.78 * HELLO_BYTES
PAGE_BUDGET = 20_000
# Fetched only for a link's preview, an installed app, a QR code or the credits.
ON_REQUEST = r"\.(png|jpg|txt)$|/qr-|^service-worker"


def gzipped_size(contents):
    return len(gzip.compress(contents, 6))


def late_archives(site):
    manifest = re.search('name="bundles" content="(.+?)"', site["index.html"].decode())[1]
    return {one for bundle in json.loads(unescape(manifest)).values() for one in bundle["archives"]}


def test_the_first_download_is_within_its_budget(site):
    first = [file for file in site.keys() - late_archives(site) if not re.search(ON_REQUEST, file)]
    sizes = {file: gzipped_size(site[file]) for file in first}
    largest = sorted(sizes.items(), key=lambda entry: -entry[1])[:6]
    assert sum(sizes.values()) <= BUDGET, f"add a line to web/bundles.toml; largest: {largest}"


def test_the_page_itself_is_small(site):
    assert gzipped_size(site["index.html"]) <= PAGE_BUDGET


def test_the_offline_copy_has_every_late_archive_and_starts_without_any(site):
    worker = site["service-worker.js"].decode()
    release = json.JSONDecoder().raw_decode(worker, worker.index("{"))[0]
    assert late_archives(site)
    assert late_archives(site) <= release["files"].keys() & set(release["extras"])


def test_start_up_imports_no_sockets_processes_or_installer(site):
    unwanted = {"socket.pyc", "subprocess.pyc", "logging/__init__.pyc", "zipfile/__init__.pyc"}
    assert not unwanted & archive(site, "library").keys()
