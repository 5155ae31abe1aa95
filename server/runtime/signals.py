"""The signals that ask Surefoot to stop."""

import signal


def stop_signals() -> list[signal.Signals]:
    """A closed terminal counts too, unless `nohup` has said otherwise."""
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [signal.SIGTERM, signal.SIGINT] + ([] if under_nohup else [signal.SIGHUP])
