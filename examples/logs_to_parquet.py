"""Turns an archive of logs into Parquet files of decisions, on a local or a remote Dask cluster."""

import argparse
import sys
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from dask.utils import parse_bytes
from distributed import Client, as_completed

from pungchow import LogError, logs

GROUP = 20_000  # Rows in memory at a time, for each thread of the cluster.
TYPES = {str: pa.string(), int: pa.int32()}
SCHEMA = pa.schema((name, TYPES[kind]) for name, kind in logs.COLUMNS.items())


def convert(archive: Path, folder: Path, part: int, parts: int) -> tuple[int, list[str]]:
    """Writes one share of the games. It gives how many rows that was, and what was refused."""
    refused: list[LogError] = []
    games = logs.read_named(archive, errors=refused.append, share=(part, parts))
    rows = (row for name, log in games for row in logs.rows(log, name))
    count = 0
    with pq.ParquetWriter(folder / f"part-{part:04}.parquet", SCHEMA) as writer:
        while group := list(islice(rows, GROUP)):
            writer.write_table(pa.Table.from_pylist(group, SCHEMA))
            count += len(group)
    return count, [str(error) for error in refused]


def cluster(scheduler: str | None, memory: int | None = None, workers: int | None = None) -> Client:
    """The cluster at this address, or else a new one on loopback with no dashboard."""
    if scheduler:
        return Client(scheduler)
    return Client(
        host="127.0.0.1",
        dashboard_address=None,
        memory_limit=memory or "auto",
        n_workers=workers,
        threads_per_worker=1,  # Making rows holds the GIL.
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="a zip archive or a folder of logs")
    parser.add_argument("folder", type=Path, help="a new folder for the Parquet files")
    parser.add_argument("--parts", type=int, default=8, help="how many files (default: 8)")
    parser.add_argument("--scheduler", help="a running cluster's address (default: start one here)")
    parser.add_argument("--workers", type=int, help="how many local workers to start")
    parser.add_argument("--memory", type=parse_bytes, help="each local worker's limit, as in 400MB")
    args = parser.parse_args()
    if args.parts < 1 or (args.workers is not None and args.workers < 1):
        parser.error("--parts and --workers must be at least 1")
    if not args.archive.exists() or args.folder.exists():
        parser.error("the archive must be there, and the folder must not be yet")
    args.folder.mkdir(parents=True)
    paths = args.archive.resolve(), args.folder.resolve()
    total = 0
    status = 0
    with cluster(args.scheduler, args.memory, args.workers) as client:
        jobs = [client.submit(convert, *paths, part, args.parts) for part in range(args.parts)]
        for _, (count, refused) in as_completed(jobs, with_results=True):
            total += count
            for why in refused:
                print(ascii(why)[1:-1], file=sys.stderr)  # A file's name may hold anything.
                status = 1
    print(f"{total:,} decisions")
    return status


if __name__ == "__main__":
    sys.exit(main())
