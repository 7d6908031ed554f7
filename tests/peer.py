"""ms_toollib, the oracle for Minesweeper's counters and for ZiNi."""

import ms_toollib
import pytest

VIDEOS = {".avf": "AvfVideo", ".evf": "EvfVideo", ".rmv": "RmvVideo", ".mvf": "MvfVideo"}


def video_of(content, suffix=".evf"):
    """A replay, wound to its end."""
    video = getattr(ms_toollib, VIDEOS[suffix])(raw_data=list(content))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video


def numbered(setup):
    """A layout as the peer takes it: -1 for a mine, and else the number."""
    size, mines = setup.size, setup.layout

    def value(cell):
        return -1 if cell in mines else len(mines.intersection(size.neighbours(*cell)))

    return [[value((x, y)) for x in range(size.width)] for y in range(size.height)]


def assert_same_counters(counters, video):
    effort = counters.effort
    ours = effort.clicks._asdict() | {"path": effort.path, "rtime_ms": effort.ms}
    ours |= {"ce": counters.effective, "bbbv_solved": counters.solved_bbbv}
    ours |= {"bbbv": counters.bbbv, "zini": counters.zini, "ioe": counters.ioe}
    ours |= {"corr": counters.correctness, "thrp": counters.throughput}
    if effort.ms and counters.solved_bbbv:
        ours |= {"bbbv_s": counters.rate, "etime": counters.estimated_ms / 1000}
        ours |= {"stnb": counters.stnb or 0}
    assert ours == pytest.approx({name: getattr(video, name) for name in ours})
