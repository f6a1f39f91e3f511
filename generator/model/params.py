"""A publisher's own keys, on a page or an operator."""

from collections.abc import Mapping
from typing import TypeAlias

Param: TypeAlias = "str | tuple[Param, ...] | Mapping[str, Param]"
Params: TypeAlias = Mapping[str, Param]
