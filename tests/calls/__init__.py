"""Claims, declarations and whole hands of play."""
