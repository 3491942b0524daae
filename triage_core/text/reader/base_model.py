"""Gets the pretrained model that the reader is tuned from: from a folder that the user names, or from the Hub."""

from hashlib import file_digest
from pathlib import Path

from triage_core.errors import UnavailableError
from triage_core.settings import setting

NAME = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
FOLDER_SETTING = "TRIAGE_READER_DIR"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
SHA256 = {
    TOKENIZER: "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    WEIGHTS: "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
}
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
_REMEDY = (
    f"Run `triage fetch` where huggingface.co can be reached, or put {WEIGHTS} and {TOKENIZER} from {NAME} "
    f"in a folder and set {FOLDER_SETTING} to it."
)


def base_files() -> dict[str, Path]:
    """By name, each checked against its hash. Only the first call on a machine needs the network."""
    folder = setting(FOLDER_SETTING)
    return {name: _checked(Path(folder, name), name) for name in SHA256} if folder else downloaded_files()


def downloaded_files() -> dict[str, Path]:
    return {name: _checked(_from_the_hub(name), name) for name in SHA256}


def _from_the_hub(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        # A file of a fixed revision that is already in the cache is used without a request.
        return Path(hf_hub_download(NAME, name, revision=REVISION, token=False))
    except Exception as error:  # The client lets its transport's errors through.
        raise UnavailableError(
            f"Items and replies are graded with {NAME} (380 MB), which could not be downloaded "
            f"({type(error).__name__}). {_REMEDY}"
        ) from None


def _checked(path: Path, name: str) -> Path:
    try:
        with path.open("rb") as file:
            digest = file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise UnavailableError(f"The graders' {name} cannot be read ({error.strerror}). {_REMEDY}") from None
    if digest != SHA256[name]:
        raise UnavailableError(
            f"The graders' {name} is damaged, or is another model's. Delete {path.resolve()}. {_REMEDY}"
        )
    return path
