"""A build starts its own site under Node before it writes anything."""

from pathlib import Path

import pytest

from climb.bundle import node, release, smoke_test
from climb.bundle.archives import as_tar, from_tar
from climb.bundle.options import SiteOptions
from climb.bundle.packs import FIRST, PACKAGE
from climb.bundle.tools import BuildError
from climb.cli.build import build
from climb.testing.driver import RUNTIME


@pytest.mark.parametrize(
    ("module", "fault", "message"),
    [
        ("ui/scene", "_paint_stroke = lambda *_: None", "the first frame is blank"),
        ("shell/display", "Display.show = lambda *_: 1 / 0", "ZeroDivisionError"),
        ("core/session", "Session.digest = 'other'", "digest other, not the desktop's"),
    ],
)
def test_a_site_that_fails_only_on_its_own_runtime_is_not_written(
    monkeypatch, tmp_path, module, fault, message
):
    def with_fault(contents, game):
        app = from_tar(contents[FIRST])
        del app[f"assets/climb/{module}.bytecode"]
        app[f"assets/climb/{module}.py"] = (PACKAGE / f"{module}.py").read_bytes() + fault.encode()
        smoke_test.smoke_test(contents | {FIRST: as_tar(app)}, game)

    monkeypatch.setattr(release, "smoke_test", with_fault)
    with pytest.raises(BuildError, match=f"(?s)was not written.*{message}"):
        build(tmp_path / "site", RUNTIME, SiteOptions())
    assert not (tmp_path / "site").exists()


def test_the_same_content_is_started_only_once(monkeypatch):
    first = release.build_parts(RUNTIME)
    monkeypatch.setattr(smoke_test, "run_job", lambda *_: pytest.fail("it was started again"))
    assert release.build_parts(RUNTIME) == first


def test_node_is_given_real_paths(monkeypatch, tmp_path):
    commands = []
    monkeypatch.setattr(node, "run_tool", lambda *command: commands.append(command))
    monkeypatch.setattr(node, "find_node", lambda: Path("work/../node"))
    monkeypatch.chdir(tmp_path)
    Path("work").mkdir()
    node.run_job(Path("work/../runtime"), Path("stdlib.zip"), Path("work"), smoke_test.JOB, "check", {})
    real = tmp_path.resolve()
    assert commands[0][:5] == (
        real / "node",
        node.RUNNER.resolve(),
        real / "runtime",
        real / "stdlib.zip",
        real / "work",
    )
