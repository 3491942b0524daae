"""Starts the UI and every API on one port: `python app.py`, or `uvicorn app:app`."""

from triage_core.errors import reported
from triage_core.web.server import create_app, serve

with reported():
    app = create_app()
    if __name__ == "__main__":
        serve(app)
