"""YAML, TOML and JSON settings, each through a real parser. What cannot be parsed is an error."""

import json
import warnings
from typing import Any, TypeAlias

from wordquilt.reading.nesting import DEEPEST_JSON, json_depths

Settings: TypeAlias = dict[str, Any]


def parsed_settings(text: str, language: str) -> Settings:
    """The keys and values of some settings. Raises a `ValueError` that says what is wrong with them."""
    if max(json_depths(text), default=0) > DEEPEST_JSON:
        raise ValueError("it is nested too deeply")
    try:
        value = _parsed(text, language)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if value is not None and not isinstance(value, dict):
        raise ValueError("it is not a list of keys and values")
    return {str(key): one for key, one in (value or {}).items()}


def _parsed(text: str, language: str) -> object:
    if not text.strip():
        return None
    if language == "json":
        return json.loads(text)
    if language == "toml":
        import tomllib

        return tomllib.loads(text)
    if language not in ("yaml", "yml"):
        raise ValueError(f"it is written in {language}")
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        with warnings.catch_warnings(action="ignore"):
            return YAML(typ="safe", pure=True).load(text)
    except (YAMLError, TypeError, LookupError, AssertionError, OverflowError) as error:
        raise ValueError(getattr(error, "problem", None) or "it is not YAML") from None


def text_of(value: object) -> str:
    """A setting that should be text, such as a title."""
    return "" if isinstance(value, dict | list | bool | None) else str(value)


def list_of(value: object) -> list[Any]:
    """A setting that may be one thing or several."""
    return value if isinstance(value, list) else [value] if value else []


def group_of(value: object, *keys: str) -> Settings:
    """The settings under a path of keys, in any letter case, or none."""
    for key in keys:
        value = group_of(value).get(key)
    return {str(key).lower(): one for key, one in value.items()} if isinstance(value, dict) else {}
