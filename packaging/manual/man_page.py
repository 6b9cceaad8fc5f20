"""The generated parts of spvet(1)."""

from itertools import groupby

from usage import Argument, Command, Usage


def escaped(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")


def entry(argument: Argument) -> list[str]:
    names = ", ".join(rf"\fB{escaped(name)}\fR" for name in argument.names)
    value = rf"\fI{escaped(argument.placeholder)}\fR" if argument.placeholder else ""
    return [".TP", f"{names} {value}".strip(), rf"\&{escaped(argument.help)}."]


def options(main: Command) -> list[str]:
    lines = []
    for heading, arguments in groupby(main.arguments, lambda argument: argument.heading):
        if heading not in ("Positionals", "Options"):
            lines.append(f".SS {heading}")
        lines += [line for argument in arguments for line in entry(argument)]
    return lines


def section(command: Command, main: Command) -> list[str]:
    taken = {name for flag in command.flags for name in flag.names}
    partly_taken = {flag.heading for flag in main.flags if flag.names[0] not in taken}
    lines = [f".SS spvet {command.name}", escaped(command.summary)]
    shared: list[str] = []
    for argument in command.arguments:
        if argument.heading in ("Positionals", "Options", *partly_taken):
            lines += entry(argument)
        elif argument.heading not in shared:
            shared.append(argument.heading)
    if shared:
        lines += [".PP", f"It also takes the options under these headings: {', '.join(shared)}."]
    return lines


def parts(usage: Usage) -> dict[str, str]:
    commands = [usage.main, *usage.subcommands]
    sections = [line for command in usage.subcommands for line in section(command, usage.main)]
    return {
        "version": usage.version,
        "synopsis": "\n".join(escaped(command.synopsis) for command in commands),
        "options": "\n".join(options(usage.main)),
        "commands": "\n".join(sections),
    }
