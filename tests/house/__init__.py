"""House rules: the files, and the games that they describe."""
