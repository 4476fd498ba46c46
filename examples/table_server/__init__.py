"""A mahjong server for any preset, built on pungchow's public API and `websockets`.

    python -m examples.table_server

`wall`, `game`, `variants` and `bot` play a hand with no I/O. `protocol`, `table`, `connection` and
`server` put it on a socket, and `client` is the other end. docs/embedding.md has the protocol.

Left out: abortive draws (but for three wins on one tile), nagashi mangan, liability, the points
that riichi needs, flower wins, original calls, East's thirteenth win, the British goulash, the
announcing of a ready hand outside riichi, and Sichuan's passing of three tiles.
"""
