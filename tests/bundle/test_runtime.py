"""Choosing a provider, and the official one against a loopback server."""

import hashlib

import pytest

from climb.bundle import runtime
from climb.bundle.runtime import pins
from climb.bundle.runtime.official import Official
from climb.bundle.runtime.source import Source
from climb.bundle.server import SiteHandler
from climb.bundle.tools import BuildError
from climb.testing.driver import serving

FILES = {name: f"the content of {name}".encode() * 999 for name in (*pins.CORE, pins.WHEEL)}
SUMS = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}


class Handler(SiteHandler):
    cut_short = None

    def copyfile(self, source, output):
        content = source.read()
        output.write(content[:100] if self.path == f"/{self.cut_short}" else content)


@pytest.fixture
def published(tmp_path, monkeypatch):
    """The folder that the official provider downloads from, on a machine without the source tools."""
    folder = tmp_path / "published"
    folder.mkdir()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    monkeypatch.setenv("CLIMB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PATH", str(tmp_path))
    with serving(folder, Handler) as server:
        monkeypatch.setattr(runtime, "PROVIDERS", (Source(), Official(server.url, SUMS)))
        yield folder


def test_good_files_are_downloaded_once(published):
    folder = runtime.get_runtime("auto")
    expected = {"pygame.zip" if name == pins.WHEEL else name: content for name, content in FILES.items()}
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == expected
    (published / pins.WHEEL).unlink()
    assert runtime.get_runtime("official") == folder


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", pins.WHEEL])
@pytest.mark.parametrize(
    ("fault", "cause"), [("wrong", "SHA-256"), ("short", "cut short"), ("missing", "HTTP Error 404")]
)
def test_a_bad_download_is_named_and_not_kept(published, monkeypatch, name, fault, cause):
    if fault == "wrong":
        (published / name).write_bytes(FILES[name].upper())
    elif fault == "short":
        monkeypatch.setattr(Handler, "cut_short", name)
    else:
        (published / name).unlink()
    with pytest.raises(BuildError) as error:
        runtime.get_runtime("auto")
    assert all(part in str(error.value) for part in (name, cause, "--runtime official", "--runtime source"))

    monkeypatch.setattr(Handler, "cut_short", None)
    (published / name).write_bytes(FILES[name])
    assert (runtime.get_runtime("auto") / "pyodide.asm.wasm").read_bytes() == FILES["pyodide.asm.wasm"]


def test_source_names_the_tools_it_lacks(published):
    with pytest.raises(BuildError, match=r"lacks micromamba, npm, apt-get.*--runtime official"):
        runtime.get_runtime("source")


def test_auto_prefers_the_cache_and_then_source(published, monkeypatch):
    assert runtime.choose("auto").name == "official"
    monkeypatch.setattr(Source, "missing", lambda self: [])
    assert runtime.choose("auto").name == "source"
    runtime.get_runtime("official")
    assert runtime.choose("auto").name == "official"
    assert runtime.choose("source").name == "source"
