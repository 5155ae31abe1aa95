"""One log, on standard error, for Surefoot and the libraries under it."""

import logging
import sys
from typing import Literal

import structlog
from structlog.processors import CallsiteParameter, CallsiteParameterAdder
from structlog.typing import Processor


def set_up_logs(log_format: Literal["auto", "json", "text"]) -> None:
    """Text for a terminal, and one JSON object a line for anything else."""
    as_text = sys.stderr.isatty() if log_format == "auto" else log_format == "text"
    context: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        CallsiteParameterAdder([CallsiteParameter.PROCESS]),
    ]
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *context,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*context, structlog.stdlib.add_logger_name],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                *_renderers(as_text),
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    logging.captureWarnings(True)
    # Its warnings are about what a client sent, and quote it.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


def _renderers(as_text: bool) -> list[Processor]:
    """Tracebacks are plain. The richer kinds print local variables: passwords and layouts."""
    if as_text:
        plain = structlog.dev.plain_traceback
        return [
            structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), exception_formatter=plain)
        ]
    return [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
