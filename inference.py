"""Plays every task with the model that API_BASE_URL and MODEL_NAME name. See docs/integrations.md."""

from triage_core.integrations.inference import main
from triage_core.program import as_program

if __name__ == "__main__":
    with as_program():
        raise SystemExit(main())
