"""Runs ms-toollib in one spare process, since it aborts its interpreter on a file it dislikes."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from surefoot.engine.formats.replaying import replay


class Toollib:
    def __init__(self, pool):
        self._pool = pool

    def read(self, data):
        """What the product's reading process makes of a file."""
        return self._pool.submit(_read, data).result()

    def opinion(self, format_name, data):
        """By ms-toollib alone: the layout, whether it was won, the time and the 3BV."""
        return self._pool.submit(_opinion, format_name, data).result()


@contextmanager
def toollib_in(folder):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), os.chdir, (folder,)) as pool:
        yield Toollib(pool)


def _read(data):
    from surefoot.play.files.tapes import read_tape

    return replay(read_tape(data))


def _opinion(format_name, data):
    import ms_toollib

    video = getattr(ms_toollib, f"{format_name.title()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    layout = ["".join(".*"[number < 0] for number in row) for row in video.board]
    return layout, video.is_completed, video.rtime_ms, ms_toollib.cal_bbbv(video.board)
