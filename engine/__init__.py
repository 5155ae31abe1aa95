"""The rules of Surefoot, its generator and its solver. Standard library only, and no I/O."""

from .generator import NoGuessLayout, generate_no_guess

__all__ = ["NoGuessLayout", "generate_no_guess"]
