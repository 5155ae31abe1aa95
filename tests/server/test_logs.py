"""The log's two formats, each in a process of its own, since logging is set up only once."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.subprocess

_SCRIPT = """
import logging, sys, structlog
from surefoot.server.logs import set_up_logs

set_up_logs(sys.argv[1])
logging.getLogger("a_library").warning("Said by %s", "a library")

def sign_in(password):
    raise RuntimeError("broken")

try:
    sign_in(sys.argv[2])
except RuntimeError:
    structlog.get_logger().exception("Fault", error_id="e1")
"""


def log_in_format(log_format: str) -> str:
    command = [sys.executable, "-c", _SCRIPT, log_format, "private"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_it_is_json_unless_a_terminal_reads_it():
    log = log_in_format("auto")
    library, fault = map(json.loads, log.splitlines())
    assert (library["event"], library["level"]) == ("Said by a library", "warning")
    assert fault["error_id"] == "e1"
    assert "RuntimeError: broken" in fault["exception"]
    assert "private" not in log


def test_text_tracebacks_show_no_variables():
    log = log_in_format("text")
    assert "RuntimeError: broken" in log
    assert "private" not in log
