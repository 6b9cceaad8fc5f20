"""Asks the program for its commands, their flags and the values that those take."""

import re
import subprocess
from dataclasses import dataclass, field

HELP_COLUMN = 42
FILE_PLACEHOLDERS = {"FILE", "PATH", "DIR", "DEVICE"}


@dataclass
class Argument:
    """A flag, or without names a positional argument."""

    heading: str
    names: list[str]
    placeholder: str  # empty for a switch
    help: str
    choices: list[str] = field(default_factory=list)

    @property
    def takes_file(self) -> bool:
        return self.placeholder in FILE_PLACEHOLDERS


@dataclass
class Command:
    name: str  # empty for validation
    summary: str
    synopsis: str
    arguments: list[Argument]

    @property
    def flags(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.names]

    @property
    def positionals(self) -> list[Argument]:
        return [argument for argument in self.arguments if not argument.names]


@dataclass
class Usage:
    version: str
    main: Command
    subcommands: list[Command]


def find(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.M)
    if not found:
        raise ValueError(f"nothing matches {pattern!r} in:\n{text}")
    return found[1]


def parse_argument(heading: str, row: str) -> Argument:
    # A long left column pushes the help to the next line.
    left, help_text = row.split("\n") if "\n" in row else (row[:HELP_COLUMN], row[HELP_COLUMN:])
    first, *rest = re.sub(r" (REQUIRED|Excludes:).*", "", left).split()
    if not first.startswith("-"):
        return Argument(heading, [], first, help_text.strip())
    # Flags that state no placeholder show CLI11's name for their type.
    placeholder = re.sub("^UINT.*", "N", rest[0]).replace("TEXT", "FILE") if rest else ""
    choices = placeholder.split("|") if "|" in placeholder else []
    return Argument(heading, first.split(","), placeholder, help_text.strip(), choices)


def parse_command(name: str, text: str) -> Command:
    arguments = [
        parse_argument(heading, row)
        for heading, rows in re.findall(r"^(\w+):\n((?:  .*\n)+)", text, re.M)
        for row in re.findall(r"^  \S.*(?:\n   .*)?", rows, re.M)
    ]
    return Command(name, text.splitlines()[0], find("^Usage: (.*)", text), arguments)


def read_usage(program: list[str]) -> Usage:
    def output(*arguments: str) -> str:
        return subprocess.check_output([*program, *arguments], encoding="utf-8")

    main_help = output("--help")
    main = parse_command("", main_help)
    names = re.findall(r"^  spvet (\w+)", main_help, re.M)
    subcommands = [parse_command(name, output(name, "--help")) for name in names]

    refusal = subprocess.run([*program, "--target-env", "?"], capture_output=True, text=True)
    targets = find("is none of (.*)", refusal.stderr).split()
    rules = [line.split()[:2] for line in output("rules").splitlines()]
    # Essential rules are always errors.
    adjustable = sorted({name for rule in rules if rule[1] != "essential" for name in rule})
    for command in [main, *subcommands]:
        for argument in command.arguments:
            if argument.placeholder == "ENV":
                argument.choices = targets + (["auto"] if command.name in ("", "cfg") else [])
            elif argument.placeholder == "DEVICE":
                argument.choices = [name for name in targets if re.fullmatch(r"vulkan[\d.]+", name)]
            elif argument.placeholder == "CODE":
                argument.choices = [code for code, _ in rules]
            elif argument.placeholder == "NAME" and argument.heading == "Rules":
                argument.choices = adjustable
    return Usage(find(r"^spvet ([^,]+)", output("--version")), main, subcommands)
