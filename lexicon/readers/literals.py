"""The data in JSON and Python files. Python is parsed, never run."""

import ast
import json
import warnings
from collections.abc import Callable
from decimal import Decimal, DecimalException
from pathlib import Path
from typing import Any

from ...base.errors import InputError
from ...base.files import check_size
from ...base.limits import MAX_PYTHON_BYTES


class Pairs(list[tuple[Any, Any]]):
    """An object or dict as its (key, value) pairs, so that a repeated key is not lost."""


def parse_json(path: Path, text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=Pairs, parse_float=Decimal)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError, DecimalException):
        raise InputError(f"{path}: JSON that is too deep, or has too long a number") from None


def parse_python(path: Path, text: str, wanted: str, is_wanted: Callable[[Any], bool]) -> Any:
    """The file's one literal that `is_wanted`. Tuples and sets come back as lists."""
    check_size(path, len(text), MAX_PYTHON_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid Python: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError(f"{path}: Python that is too deep to read") from None
    found = []
    for statement in module.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr) and statement.value:
            try:
                value = _literal(statement.value)
            except (ValueError, TypeError, RecursionError):
                continue
            if isinstance(value, list) and is_wanted(value) and _name(statement) != "__all__":
                found.append((statement, value))
    if not found:
        raise InputError(f"{path}: found no {wanted} written out; the file is read, never run")
    if len(found) > 1:
        lines = " and ".join(str(statement.lineno) for statement, _ in found[:2])
        raise InputError(f"{path}, lines {lines}: more than one {wanted}; keep one in the file")
    statement, value = found[0]
    for other in module.body:
        if other is not statement and _changes(other, _name(statement)):
            raise InputError(
                f"{path}, line {other.lineno}: this changes the {wanted}, but the file is read, "
                "never run; write it out in one place"
            )
    return value


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_literal(item) for item in node.elts]
    if isinstance(node, ast.Dict) and None not in node.keys:
        pairs = zip(node.keys, node.values, strict=True)
        return Pairs((key and _literal(key), _literal(value)) for key, value in pairs)
    return ast.literal_eval(node)


def _name(statement: ast.stmt) -> str | None:
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", None)]
    return getattr(targets[0], "id", None)


def _changes(statement: ast.stmt, name: str | None) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    for node in ast.walk(statement):
        match node:
            case ast.Name(id=changed, ctx=ast.Store()):
                pass
            case ast.Subscript(value=ast.Name(id=changed), ctx=ast.Store() | ast.Del()):
                pass
            case ast.Attribute(value=ast.Name(id=changed), attr=method) if method in _CHANGERS:
                pass
            case _:
                continue
        if changed == name:
            return True
    return False


_CHANGERS = {"add", "append", "clear", "discard", "extend", "insert", "pop", "remove", "update"}
