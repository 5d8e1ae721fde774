"""A device that exports and imports backups, without a browser."""

from tests.support.stores import MemoryStore
from web.features.backup.files import read_backup, write_backup
from web.features.backup.importing import Import
from web.features.backup.sorts import travelling
from web.features.miniatures.photos.merging import PhotoMerger, photo_entries
from web.shell.stored_sorts import stored_sorts
from web.storage.save_store import StorageRefused


class Device(MemoryStore):
    """Its storage has `room` for so many characters. It is its own library of photos."""

    room = float("inf")
    picture_refusal = ""

    def __init__(self, *entries):
        super().__init__(*entries)
        self.jpegs = {}

    def write(self, name, text):
        if sum(map(len, (self | {name: text}).values())) > self.room:
            raise StorageRefused("is full")
        super().write(name, text)

    def hold(self, jpegs, then):
        then([])

    def keep(self, jpegs, then):
        if not self.picture_refusal:
            self.jpegs |= jpegs
        then(self.picture_refusal)

    def export(self):
        entries = [*self.items(), *photo_entries(self, self.jpegs)]
        return write_backup(travelling(stored_sorts(PhotoMerger()), entries)).encode()

    def take(self, data):
        """Import a file, and return the finished `Import`."""
        entries, photos = read_backup(data), PhotoMerger()
        job = Import(self, stored_sorts(photos))
        photos.store_pictures(self, self, entries, lambda: list(job.add(entries)))
        return job
