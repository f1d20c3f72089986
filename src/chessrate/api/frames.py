"""Data frames and rows as CSV, so that they are read exactly as a file is."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from chessrate.formats.files.source import Source, from_content
from chessrate.model.errors import InputError


def is_frame(item: object) -> bool:
    # Asking a lazy frame for its columns would run its query.
    return any(hasattr(type(item), name) for name in ("columns", "__arrow_c_stream__"))


def from_rows(rows: Sequence[Mapping[object, object]]) -> Source:
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: None for row in rows for key in row}))
    writer.writeheader()
    writer.writerows({key: _as_text(value) for key, value in row.items()} for row in rows)
    return from_content({"name": "rows", "content": text.getvalue()})


def from_frame(native: object) -> Source:
    try:
        text = _plain(native).write_csv()
    except Exception as error:  # Each library has errors of its own.
        raise InputError(f"The frame cannot be read as a table: {error}") from None
    return from_content({"name": "frame", "content": text})


def _plain(native: Any) -> Any:  # noqa: ANN401 - no library of frames is a dependency
    import narwhals as nw

    frame = nw.from_native(_with_index_as_columns(native), pass_through=True)
    if isinstance(frame, nw.LazyFrame):
        frame = frame.collect()
    elif not isinstance(frame, nw.DataFrame):
        frame = nw.from_arrow(native, backend="pyarrow")
    changed = []
    for name, kind in frame.schema.items():
        if kind.is_float():
            changed.append(frame.get_column(name).fill_nan(None))
        elif kind in (nw.Binary, nw.Object):
            texts = [_as_text(each) for each in frame.get_column(name).to_list()]
            backend = nw.get_native_namespace(frame)
            changed.append(
                nw.new_series(
                    name, texts, nw.Object if kind == nw.Object else nw.String, backend=backend
                )
            )
        elif isinstance(kind, nw.Datetime) and kind.time_zone:
            # A game belongs to the day on which it was played there.
            changed.append(frame.get_column(name).dt.replace_time_zone(None))
    nested = [name for name, kind in frame.schema.items() if kind.is_nested()]
    return frame.with_columns(changed).drop(nested) if changed or nested else frame


def _as_text(value: object) -> object:
    return value.decode() if isinstance(value, bytes) else value


def _with_index_as_columns(native: Any) -> Any:  # noqa: ANN401 - as above
    """pandas keeps dates and names in an index, which a table of columns would lose."""
    if not hasattr(native, "reset_index"):
        return native
    if native.index.name is None and native.index.dtype.kind == "M":
        native = native.rename_axis("date")
    levels = [name for name in native.index.names if name is not None and name not in native]
    return native.reset_index(levels) if levels else native
