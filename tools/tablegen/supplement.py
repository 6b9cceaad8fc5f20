"""Applies supplement.json: what the grammar gained after SPIRV-Headers 1.4.350.0.

Newer headers win. An entry under "add" is used only if its table lacks the value, and one
under "amend" only while the headers still say what its "was" says.
"""

from __future__ import annotations

import json
from pathlib import Path

from grammar import Entry, Grammar, Json, Table

WORD_LISTS = ("operands", "capabilities", "extensions", "aliases")


def _fields(source: Json) -> Json:
    return {key: text.split() if key in WORD_LISTS else text for key, text in source.items()}


def apply(grammar: Grammar, path: Path) -> None:
    supplement = json.loads(path.read_bytes())
    for name in supplement["value_enums"]:
        grammar.kinds.setdefault(name, Table(name, "ValueEnum"))
    tables = grammar.sets | grammar.kinds
    for name, additions in supplement["add"].items():
        entries = tables[name].entries
        known = {entry.value for entry in entries}
        entries += [Entry(**_fields(added)) for added in additions if added["value"] not in known]
    for name, amendments in supplement["amend"].items():
        by_value = {entry.value: entry for entry in tables[name].entries}
        for amendment in amendments:
            fields = vars(by_value[amendment["value"]])
            if all(fields[key] == old for key, old in _fields(amendment["was"]).items()):
                now = _fields(amendment["now"])
                if len(now.get("operands", fields["operands"])) != len(fields["operands"]):
                    now["operand_names"] = []
                fields.update(now)
    for table in tables.values():
        table.entries.sort(key=lambda entry: entry.value)
