import asyncio
import json

import numpy as np
import pygame
import pytest

from climb.cli.play import host_from_command_line
from climb.host.base import Tone
from climb.host.desktop_sound import RATE, synthesise
from climb.host.desktop_storage import FileStorage, data_folder
from climb.saves.storage import StorageError
from climb.shell.loop import Loop


async def session(argv, script):
    """Runs the desktop host on SDL's dummy driver, posting the script's events one frame at a time."""
    loop = Loop(host_from_command_line(argv))
    await loop.start()
    for event in [*script(loop), pygame.Event(pygame.QUIT)]:
        pygame.event.post(event)
        loop.frame(await loop.host.next_frame(0))
    assert loop.quit
    pygame.quit()
    return loop.app


def test_the_window_takes_clicks_and_keys_and_the_next_start_resumes():
    def script(loop):
        box, zoom = loop.app.controls.find("dial:cards").box, loop.host.environment.width / 390
        position = ((box.right - 4) * zoom, box.cy * zoom)
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        yield pygame.Event(pygame.MOUSEBUTTONUP, pos=position, button=1)
        yield pygame.Event(pygame.KEYDOWN, key=pygame.K_KP4, mod=0, unicode="4")

    app = asyncio.run(session(["--seed", "desk", "--set", "slope=1,6", "--lang", "zh"], script))
    assert app.runs.table.session.actions == ["set cards 4", "pick 3"]
    assert app.t.language == "zh"
    assert json.loads((data_folder() / "climb.settings.json").read_text())["game"] == "climb"
    resumed = asyncio.run(session([], lambda loop: [])).runs.table.session
    assert (resumed.seed, resumed.params["slope"], resumed.actions[:2]) == (
        "desk",
        1.6,
        ["set cards 4", "pick 3"],
    )


def test_bytes_that_are_not_text_are_stored_back_unchanged(tmp_path):
    storage = FileStorage(tmp_path)
    (tmp_path / "climb.a.json").write_bytes(b"\xff\r\n\x00")
    storage.write("climb.b", storage.read("climb.a"))
    assert (tmp_path / "climb.b.json").read_bytes() == b"\xff\r\n\x00"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["climb.a.json", "climb.b.json"]


def test_a_folder_that_cannot_be_made_is_a_storage_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError):
        FileStorage(tmp_path / "file" / "saves").write("climb.a", "{}")


def test_a_tone_has_its_pitch_and_delay():
    samples = synthesise([Tone(440, 0.5, delay=0.5)])
    assert not samples[: RATE // 2].any()
    assert np.abs(np.fft.rfft(samples)).argmax() == pytest.approx(440, abs=1)
