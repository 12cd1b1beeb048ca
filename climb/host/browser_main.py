"""Runs main.py in the page. web/start.js imports this module once Python is up."""

import asyncio
import gc
import traceback
from collections.abc import Coroutine
from pathlib import Path

import climb_bridge as bridge

MAIN = Path(__file__).parents[2] / "main.py"

_tasks: list[asyncio.Future[None]] = []  # asyncio itself holds tasks only weakly


async def _report_crash(main: Coroutine[None, None, None]) -> None:
    try:
        await main
    except Exception:
        bridge.showCrash(traceback.format_exc())


def _start_collecting() -> None:
    # What start-up made lives for ever. Frozen, it is skipped by every later collection.
    gc.freeze()
    # Frames leave no cycles, but the drawing caches swell and shrink by thousands of objects. At Python's own
    # threshold of 2,000, the collector would stall an animation several times a move to find nothing.
    # Collecting the middle generation takes longer the more has gathered there, so it comes sooner.
    gc.set_threshold(10_000, 1, 10)
    gc.enable()


def _run_on_page(main: Coroutine[None, None, None]) -> None:
    _tasks.append(asyncio.ensure_future(_report_crash(main)))
    asyncio.get_event_loop().call_soon(_start_collecting)


# The page's event loop is running already, and blocking on it would freeze the tab.
asyncio.run = _run_on_page  # type: ignore[assignment]
exec(compile(MAIN.read_bytes(), MAIN, "exec"), {"__name__": "__main__"})
