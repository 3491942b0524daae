"""Plays every task with the model that API_BASE_URL and MODEL_NAME name. See docs/integrations.md."""

from triage_core.errors import reported
from triage_core.integrations.inference import main

if __name__ == "__main__":
    with reported():
        raise SystemExit(main())
