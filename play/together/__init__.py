"""Playing with others: groups, matches and profiles."""
