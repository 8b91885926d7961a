"""The JSON envelope around saves and recordings, which names its format and version."""

import json
from pathlib import Path

from common.problem import Problem, about
from common.schema import Json, load_field
from common.storage.textfile import check_version, read_text, write_atomically

SIZE_LIMIT = 2 * 1024 * 1024


def write_document(path: Path, kind: str, version: int, body: Json) -> None:
    document = {"format": f"blastdeck {kind}", "version": version, **body}
    write_atomically(path, json.dumps(document, separators=(",", ":")).encode() + b"\n")


def read_document(path: Path, kind: str, version: int) -> Json:
    text = read_text(path, SIZE_LIMIT)
    with about(path):
        try:
            document = json.loads(text)
        except RecursionError:
            raise Problem("file.too_deep") from None
        except ValueError as error:
            raise Problem("file.not_json", line=getattr(error, "lineno", None)) from None
        if not isinstance(document, dict) or document.pop("format", "") != f"blastdeck {kind}":
            raise Problem(f"file.not_{kind}")
        check_version(load_field("version", int, document.pop("version", None)), version)
        return document
