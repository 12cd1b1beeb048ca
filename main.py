"""Climb Lab's entry point, the same on the desktop and in the browser."""

import asyncio
import sys

from climb.host.base import Host
from climb.shell.loop import run


def open_host() -> Host:
    if sys.platform == "emscripten":
        from climb.host.browser import BrowserHost

        return BrowserHost()
    from climb.cli.play import host_from_command_line

    return host_from_command_line(sys.argv[1:])


async def main() -> None:
    await run(open_host())


if __name__ == "__main__":
    asyncio.run(main())
