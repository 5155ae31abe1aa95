"""Asking the solver, in processes of its own."""
