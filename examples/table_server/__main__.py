"""Serves mahjong tables on this machine's loopback address, until Ctrl-C."""

import argparse
import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from filelock import Timeout

from .server import running


async def serve(args: argparse.Namespace) -> None:
    async with running(**vars(args)) as url:
        print(f"listening on {url}\nplay at {url.replace('ws', 'http')}", flush=True)
        await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="table_server", description=__doc__)
    parser.add_argument("--port", type=int, default=8765, help="0 for any free one (default: 8765)")
    parser.add_argument("--timeout", type=float, default=30, help="seconds a move (default: 30)")
    parser.add_argument("--seed", type=int, help="deal the same walls every time, for testing")
    parser.add_argument(
        "--origin",
        dest="origins",
        metavar="ORIGIN",
        action="append",
        default=[],
        help="let web pages from here connect, such as http://localhost:3000; may be repeated",
    )
    parser.add_argument("--state", type=Path, metavar="DIR", help="save games here, and resume")
    args = parser.parse_args()
    if not args.timeout > 0:
        parser.error("--timeout must be above 0")
    logging.basicConfig(format="%(message)s")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(args))
    except Timeout:
        parser.error(f"another server is using {args.state}")
    except (OSError, OverflowError) as error:
        parser.error(f"cannot serve on port {args.port}: {error}")


if __name__ == "__main__":
    main()
