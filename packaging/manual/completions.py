"""The generated parts of the completions for bash, zsh and fish."""

import re
from shlex import quote

from usage import Argument, Command, Usage


def bash_values(argument: Argument) -> str:
    words = f"words={quote(' '.join(argument.choices))}"
    return f"{words} files=1" if argument.takes_file else words


def bash(usage: Usage) -> dict[str, str]:
    names = [command.name for command in usage.subcommands]
    values, others = [], []
    for command in [usage.main, *usage.subcommands]:
        for flag in command.flags:
            if flag.placeholder:
                pattern = "|".join(f"{command.name}:{name}" for name in flag.names)
                values.append(f"    {pattern}) {bash_values(flag)} ;;")
        flags = " ".join(name for flag in command.flags for name in flag.names)
        others.append(f"        {command.name}:-*) words={quote(flags)} ;;")
        for positional in command.positionals:
            others.append(f"        {command.name}:*) {bash_values(positional)} ;;")
    return {"commands": " ".join(names), "values": "\n".join(values), "others": "\n".join(others)}


def zsh_escaped(text: str) -> str:
    return re.sub(r"[][:\\]", r"\\\g<0>", text)


def zsh_value(argument: Argument) -> str:
    action = f"({' '.join(argument.choices)})" if argument.choices else " "
    if argument.takes_file and argument.choices:
        # Without the space, zsh passes options that _alternative does not take.
        action = rf' _alternative "names\:name\:{action}" files\:file\:_files'
    elif argument.takes_file:
        action = "_files"
    return f":{zsh_escaped(argument.placeholder)}:{action}"


def zsh_case(command: Command) -> str:
    specs = []
    for flag in command.flags:
        for name in flag.names:
            joint = ("=" if name.startswith("--") else "+") if flag.placeholder else ""
            value = zsh_value(flag) if flag.placeholder else ""
            specs.append(f"*{name}{joint}[{zsh_escaped(flag.help)}]{value}")
    if command.name:
        specs += [zsh_value(positional) for positional in command.positionals]
    rows = "".join(f"\n    {quote(spec)}" for spec in specs)
    return f"  {command.name or '*'}) specs=({rows}) ;;"


def zsh(usage: Usage) -> dict[str, str]:
    commands = [quote(f"{command.name}:{command.summary}") for command in usage.subcommands]
    return {
        "commands": "\n  ".join(commands),
        "cases": "\n".join(zsh_case(command) for command in [*usage.subcommands, usage.main]),
    }


def fish_line(command: Command, argument: Argument) -> str:
    words = ["complete", "-c", "spvet", "-n", f"__spvet_is_command {command.name}".strip()]
    for name in argument.names:
        words += ["-l" if name.startswith("--") else "-s", name.lstrip("-")]
    if argument.names:
        words += ["-d", argument.help] + (["-r"] if argument.placeholder else [])
    if argument.placeholder:
        words += ["-F" if argument.takes_file else "-f", "-a", " ".join(argument.choices)]
    return " ".join(map(quote, words))


def fish(usage: Usage) -> dict[str, str]:
    lines = [
        f"complete -c spvet -n '__fish_is_first_arg' -a {command.name} -d {quote(command.summary)}"
        for command in usage.subcommands
    ]
    for command in [usage.main, *usage.subcommands]:
        lines += [fish_line(command, argument) for argument in command.arguments]
    names = " ".join(command.name for command in usage.subcommands)
    return {"commands": names, "lines": "\n".join(lines)}
