"""A stand-in for the browser's storage."""

from web.storage.save_store import StorageRefused


class MemoryStore(dict):
    is_full = False
    read = dict.get

    def names(self):
        return list(self)

    def write(self, name, text):
        if self.is_full:
            raise StorageRefused("is full")
        self[name] = text

    def remove(self, name):
        self.pop(name, None)
