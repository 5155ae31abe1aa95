"""Each figure is measured against a baseline from the same run."""
