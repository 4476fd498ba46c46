"""Serves mahjong tables on this machine's loopback address, until Ctrl-C."""

import argparse
import asyncio
import logging
from contextlib import suppress

from .server import log, running


async def serve(port: int, timeout: float, seed: int | None, origins: list[str]) -> None:
    async with running(port, timeout=timeout, seed=seed, origins=origins) as url:
        print(f"listening on {url}", flush=True)
        await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="table_server", description=__doc__)
    parser.add_argument("--port", type=int, default=8765, help="0 for any free one (default: 8765)")
    parser.add_argument("--timeout", type=float, default=30, help="seconds a move (default: 30)")
    parser.add_argument("--seed", type=int, help="deal the same walls every time, for testing")
    parser.add_argument(
        "--origin",
        action="append",
        default=[],
        help="let web pages from here connect, such as http://localhost:3000; may be repeated",
    )
    args = parser.parse_args()
    if not args.timeout > 0:
        parser.error("--timeout must be above 0")
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(args.port, args.timeout, args.seed, args.origin))
    except (OSError, OverflowError) as error:
        parser.error(f"cannot listen on port {args.port}: {error}")


if __name__ == "__main__":
    main()
