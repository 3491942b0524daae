"""Starts the UI and every API on one port: `python app.py`, or `uvicorn app:app`."""

from triage_core.program import as_program

with as_program():
    from triage_core.web.server import create_app, serve

    app = create_app()
    if __name__ == "__main__":
        serve(app)
