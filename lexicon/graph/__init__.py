"""From a trie to the packed DAWG, a cursor on it, and its cache."""
