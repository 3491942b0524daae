"""Puts every interface on one port."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import cast

import gradio as gr
import uvicorn
from fastapi import FastAPI
from fastapi.telemetry import TelemetryConfig
from starlette.routing import Mount
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from triage_core import __version__
from triage_core.leaderboard.leaderboard import Leaderboard
from triage_core.leaderboard.store.backup import Backup
from triage_core.leaderboard.store.database import private_database
from triage_core.program import INCOMPLETE
from triage_core.settings import listening_address, setting
from triage_core.tasks.sources import Corpus, open_source
from triage_core.text.reader.verdicts import load_reader_in_the_background
from triage_core.web.api.gradio import refuse_malformed_calls
from triage_core.web.api.gradio_queue import FairQueue
from triage_core.web.api.guard import Guard
from triage_core.web.api.http import add_http_api
from triage_core.web.labelling import Labelling
from triage_core.web.limits import MAX_BODY
from triage_core.web.logs import keep_keys_out_of_logs
from triage_core.web.memory import return_freed_memory
from triage_core.web.practice import SECONDS_IDLE
from triage_core.web.service import Service
from triage_core.web.ui.page import build_page, page_style

# A Space's proxies have private addresses. The visitor is the last address in X-Forwarded-For that is not one of them.
SPACE_PROXIES = "127.0.0.0/8,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"
THREADS, SECONDS_FOR_THE_FIRST_PAGE = 64, 2
# Traces hold addresses, and a run's address is the key to answering it.
NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}


def create_app(pack: Path | None = None, handbook: Path | None = None) -> FastAPI:
    service = _private_service(pack, handbook) if pack else _public_service()
    # The stock documentation pages load scripts from another host; /openapi.json stays.
    app = FastAPI(
        title="Email Triage Bench", version=__version__, docs_url=None, redoc_url=None, telemetry=NO_TELEMETRY
    )
    app.state.service = service
    keep_keys_out_of_logs()
    app.router.on_startup.append(_on_starting)
    if service.backup:
        app.router.on_startup.append(service.backup.start)
        app.router.on_shutdown.append(service.backup.stop)
    app.router.on_shutdown.append(service.leaderboard.database.close)
    # Gradio's mount takes every path that is still free, so it comes last.
    add_http_api(app, service)
    page = build_page(service, Labelling(service, pack, handbook) if pack else None)
    gr.mount_gradio_app(
        app,
        page,
        "/",
        ssr_mode=False,
        show_error=False,
        max_file_size=MAX_BODY,
        enable_monitoring=False,
        run_history=False,
        footer_links=["api"],
        mcp_server=False,
        **page_style(),
    )
    FairQueue(page)
    refuse_malformed_calls(page, cast(FastAPI, cast(Mount, app.routes[-1]).app))
    app.add_middleware(Guard, private=pack is not None)
    if setting("SPACE_ID"):
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=setting("FORWARDED_ALLOW_IPS", default=SPACE_PROXIES))
    gc.freeze()  # What is loaded by now stays, so later collections need not walk it.
    return app


async def _on_starting() -> None:
    return_freed_memory()
    loop = asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(THREADS))
    # The first page does not need the model, and would load more slowly beside it.
    loop.call_later(SECONDS_FOR_THE_FIRST_PAGE, load_reader_in_the_background)
    # A short call waits this long for a busy thread, each of the several times that it needs the interpreter.
    sys.setswitchinterval(0.0001)


def _public_service() -> Service:
    leaderboard = Leaderboard.from_settings()
    return Service(Corpus("train"), leaderboard, Backup.from_settings(leaderboard))


def _private_service(pack: Path, handbook: Path | None) -> Service:
    """Private mail ignores DATABASE_URL and the backup, and keeps its runs beside the pack."""
    source = open_source("train", pack, handbook)
    return Service(source, Leaderboard(private_database(Path(f"{pack}.db")), source))


def serve(app: ASGIApp, host: str | None = None, port: int | None = None) -> None:
    host, port = listening_address(host, port)
    print(f"Email Triage Bench is starting at http://{f'[{host}]' if ':' in host else host}:{port}", flush=True)
    server = uvicorn.Server(server_config(app, host, port))
    with suppress(KeyboardInterrupt):
        server.run()
    if not server.started:
        raise SystemExit(INCOMPLETE)


def server_config(app: ASGIApp, host: str, port: int) -> uvicorn.Config:
    # No compression: it costs more than it saves here.
    return uvicorn.Config(
        app,
        host=host,
        port=port,
        access_log=False,
        log_level="warning",
        ws_per_message_deflate=False,
        ws_max_size=2 * MAX_BODY,
        # A client whose model is thinking may block its own event loop, and answer no ping meanwhile.
        ws_ping_timeout=SECONDS_IDLE,
        timeout_graceful_shutdown=3,
    )
