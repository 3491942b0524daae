"""Packs: JSON Lines files of cases."""

from pathlib import Path

from pydantic import ValidationError

from triage_core.errors import TriageError, describe_problems
from triage_core.mail.cases import Case


def read_text(path: str | Path) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise TriageError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise TriageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def read_pack(path: str | Path) -> list[Case]:
    cases = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
        except ValidationError as error:
            raise TriageError(f"{path}, line {number}: {describe_problems(error.errors())}. Mend that line.") from None
        case.scenario = case.scenario or f"line {number}"
        cases.append(case)
    return cases
