"""A mahjong server for any preset, on pungchow's referee and `websockets`.

    python -m examples.table_server

docs/embedding.md has the protocol.
"""
