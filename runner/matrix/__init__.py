"""plugfest matrix: calls `plugfest run` for each pair of a roster."""
