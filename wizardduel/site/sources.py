"""Where the page's sources are, in a checkout or in an installed copy."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from wizardduel.site.errors import BuildError

BUILDER = Path(__file__).resolve().parent

_NOT_FOR_THE_PAGE = {"__main__.py", "cli", "simulation", "site"}


@dataclass(frozen=True)
class Sources:
    root: Path
    """Holds index.html, pyscript.toml, LICENSE, the npm manifests, the rulebook and web/."""

    engine: Path
    """The wizardduel package."""

    @classmethod
    def find(cls) -> Sources:
        engine = BUILDER.parent
        installed = BUILDER / "page"
        return cls(installed if installed.is_dir() else engine.parent, engine)

    @property
    def web(self) -> Path:
        return self.root / "web"

    @property
    def shell(self) -> Path:
        return self.web / "shell"

    def markup(self) -> list[Path]:
        """The files that add to index.html."""
        return sorted(self.web.rglob("*.html"), key=Path.as_posix)

    @property
    def rulebook(self) -> Path:
        return self.root / "docs" / "rulebook.md"

    def rulebook_of(self, edition: int) -> Path:
        """The copy that was kept for this edition or the next to have one, or else the latest."""
        kept = {int(file.stem): file for file in self.engine.glob("content/rulebooks/*.md")}
        return kept[min(later)] if (later := [n for n in kept if n >= edition]) else self.rulebook

    def python_modules(self) -> dict[str, str]:
        """The source of every module that the page can import, by its path in the page."""
        modules = {}
        for package, folder in (("web", self.web), ("wizardduel", self.engine)):
            for file in sorted(folder.rglob("*.py")):
                path = file.relative_to(folder)
                if package == "web" or path.parts[0] not in _NOT_FOR_THE_PAGE:
                    modules[f"{package}/{path.as_posix()}"] = read_text(file)
        return modules


def read_bytes(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        raise BuildError(f"the build needs {file}, which does not exist") from None


def read_text(file: Path) -> str:
    """A file's text, the same whichever line endings the checkout has."""
    return read_bytes(file).decode("utf-8-sig").replace("\r\n", "\n")
