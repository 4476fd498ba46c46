"""A mahjong server for any preset, built on pungchow's public API and `websockets`.

    python -m examples.table_server

`wall`, `game` and `bot` play a hand with no I/O. `protocol`, `table`, `connection` and `server` put
it on a socket, and `client` is the other end. docs/embedding.md has the protocol.

Left out: abortive draws (but for three wins on one tile), nagashi mangan, liability, the points
that riichi needs, Hong Kong flower wins, original calls, East's thirteenth win, the British
goulash and the announcing of fishing.
"""
