import socket

import pytest

from climb.bundle.options import RECORD, SiteOptions
from climb.bundle.output import write_site
from climb.bundle.packs import read_folder
from climb.bundle.server import SiteServer
from climb.cli import main


def test_a_rebuild_removes_only_its_own_old_files(tmp_path):
    write_site({"index.html": b"old", "files/a.bin": b"a"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"new", "files/b.bin": b"b"}, tmp_path)
    found = read_folder(tmp_path)
    del found[".climb-site"]
    assert found == {"index.html": b"new", "files/b.bin": b"b", "CNAME": b"mine"}


@pytest.mark.parametrize(("out", "cause"), [("", "did not write"), ("index.html", "not a folder")])
def test_build_refuses_someone_elses_files(tmp_path, capsys, out, cause):
    (tmp_path / "index.html").write_bytes(b"my home page")
    assert main(["build", "--out", str(tmp_path / out)]) == 2
    assert cause in capsys.readouterr().err
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["build", "--url", "example.org"], "--url must start with"),
        (["build", "--rules", "absent.toml"], "cannot read absent.toml"),
        (["build", "--runtime", "cdn"], "invalid choice"),
        (["serve", "--port", "70000"], "--port must be a whole number from 0 to 65535"),
    ],
)
def test_bad_options_are_named_before_anything_is_built(tmp_path, capsys, arguments, cause):
    assert main([*arguments, "--out", str(tmp_path / "site")]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_serve_rebuilds_with_the_options_of_the_last_build(tmp_path, monkeypatch, capsys):
    built = SiteOptions({"climb": {"design": {"rounds": 3}}}, "https://example.org", zipped=True)
    write_site({RECORD: built.to_bytes()}, tmp_path)
    asked = []
    monkeypatch.setattr("climb.cli.serve.build", lambda out, runtime, options: asked.append(options))
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: None)
    assert main(["serve", "--port", "0", "--out", str(tmp_path)]) == 0
    assert asked == [built]
    assert capsys.readouterr().out.startswith("http://127.0.0.1:")


def test_serve_names_a_taken_port(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--out", str(tmp_path)]) == 2
    assert f"cannot listen on port {port}" in capsys.readouterr().err
