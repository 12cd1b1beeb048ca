"""A Dask cluster on loopback. Run as a script, it prints its address and serves until its input closes."""

import asyncio
import logging
import subprocess
import sys
from contextlib import contextmanager

HOST = "127.0.0.1"


@contextmanager
def loopback_cluster(folder):
    """The address of a cluster whose two workers start in `folder`, and so cannot import from ours."""
    command = [sys.executable, "-P", __file__]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, "the cluster did not start"
            yield address
        finally:
            process.kill()


def _stay_on_loopback(event, arguments):
    # Dask finds its own address by connecting to a public one, wherever it is not given a host.
    if event in ("socket.connect", "socket.bind") and arguments[1][0] != HOST:
        raise PermissionError(f"{event} to {arguments[1]}")


async def _serve():
    import dask
    from distributed import Scheduler, Worker

    logging.disable(logging.INFO)
    dask.config.set({f"distributed.{part}.http.routes": [] for part in ("scheduler", "worker")})
    local = {"host": HOST, "dashboard": False, "dashboard_address": f"{HOST}:0"}
    async with (
        Scheduler(port=0, **local) as scheduler,
        Worker(scheduler.address, nthreads=1, local_directory=".", **local),
        Worker(scheduler.address, nthreads=1, local_directory=".", **local),
    ):
        print(scheduler.address, flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    sys.addaudithook(_stay_on_loopback)
    asyncio.run(_serve())
