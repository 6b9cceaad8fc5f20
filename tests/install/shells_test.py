"""The installed manual page and completions, in the programs that read them."""

import contextlib
import os
import re
import subprocess
import tty
import unittest

from outside import Installed, run

COMMANDS = ["as", "cfg", "dis", "explain", "needs", "reflect", "rules", "transform"]
COMPLETIONS = {
    "spvet expl": "spvet explain",
    "spvet shad": "spvet shader.spv",
    "spvet -q shad": "spvet -q shader.spv",
    "spvet --fail": "spvet --fail-fast",
    "spvet --format sa": "spvet --format sarif",
    "spvet --format=sa": "spvet --format=sarif",
    "spvet --target-env vulkan1.1s": "spvet --target-env vulkan1.1spv1.4",
    "spvet --deny webgp": "spvet --deny webgpu",
    "spvet --allow suspi": "spvet --allow suspicious",
    "spvet --warn pedan": "spvet --warn pedantic",
    "spvet --config shad": "spvet --config shader.spv",
    "spvet --device shad": "spvet --device shader.spv",
    "spvet --device vulk": "spvet --device vulkan1.",
    "spvet --jobs shad": "spvet --jobs shad",
    "spvet --raw": "spvet --raw",
    "spvet dis --raw": "spvet dis --raw-id",
    "spvet dis shad": "spvet dis shader.spv",
    "spvet as -o shad": "spvet as -o shader.spv",
    "spvet explain duplicate-cas": "spvet explain duplicate-case",
}

# In both, Control-T logs the line and clears it.
BASH_START = r"""
source "$SHARE/bash-completion/completions/spvet"
bind -x '"\C-t": echo "$READLINE_LINE" >>lines; READLINE_LINE='
"""
ZSH_START = r"""
fpath=("$SHARE/zsh/site-functions" $fpath)
autoload compinit && compinit -u -D
log-line() { print -r -- $BUFFER >>lines; BUFFER= }
zle -N log-line && bindkey -e '^T' log-line
"""


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text))


class Shells(Installed):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.share = cls.prefix / "share"
        (cls.folder / "shader.spv").touch()
        cls.flags = {}
        for command in ["", *COMMANDS]:
            usage = run(cls.spvet, *command.split(), "--help")
            cls.flags[command] = flags_in(" ".join(re.findall(r"^  (-\S+)", usage, re.M)))

    def assert_completes_on_a_terminal(self, *shell):
        terminal, device = os.openpty()
        self.addCleanup(os.close, terminal)
        tty.setraw(device)
        home = {
            "HOME": self.folder,
            "SHARE": self.share,
            "PATH": os.environ["PATH"],
            "TERM": "xterm",
        }
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], device)
        with subprocess.Popen(shell, cwd=self.folder, env=home, start_new_session=True, **streams):
            os.close(device)
            os.write(
                terminal, "".join(f"{line}\t\x14" for line in COMPLETIONS).encode() + b"exit\n"
            )
            # Reading fails once the shell has ended.
            with contextlib.suppress(OSError):
                while os.read(terminal, 4096):
                    pass
        lines = (self.folder / "lines").read_text().splitlines()
        (self.folder / "lines").unlink()
        self.assertEqual([line.strip() for line in lines], list(COMPLETIONS.values()))

    def test_the_page_has_every_flag_and_no_warning(self):
        page = self.share / "man/man1/spvet.1"
        self.assertEqual(run("groff", "-man", "-ww", "-z", page), "")
        text = run("groff", "-man", "-Tascii", "-P-cbou", "-rLL=999n", page)
        first, *sections = re.split(r"^   spvet (\w+)$", text, flags=re.M)
        self.assertEqual(sorted(sections[::2]), COMMANDS)
        for command, section in [("", first), *zip(sections[::2], sections[1::2], strict=True)]:
            listed = flags_in(" ".join(re.findall(r"^ {7}(-\S+(?: -\S+)?)", section, re.M)))
            for headings in re.findall(r"under these headings: (.*)\.", section):
                for heading in headings.split(", "):
                    listed |= flags_in(
                        re.search(rf"(?m)^   {heading}\n((?:\n| {{7}}.*)*)", first)[1]
                    )
            self.assertEqual(listed, self.flags[command], command)

    def test_bash(self):
        (self.folder / ".bashrc").write_text(BASH_START)
        self.assert_completes_on_a_terminal("bash", "-i")
        script = self.share / "bash-completion/completions/spvet"
        offer = (
            'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _spvet spvet - "${@: -2:1}"'
        )
        for command, flags in self.flags.items():
            words = ["spvet", *command.split(), "-"]
            offered = run("bash", "-c", offer + '; echo "${COMPREPLY[@]}"', script, *words)
            self.assertEqual(flags_in(offered), flags, command)

    def test_zsh(self):
        (self.folder / ".zshrc").write_text(ZSH_START)
        self.assert_completes_on_a_terminal("zsh", "-di")
        script = self.share / "zsh/site-functions/_spvet"
        offer = '_arguments() { print -rl -- $@ }; words=(spvet $1 -) CURRENT=3; source "$0"'
        for command, flags in self.flags.items():
            specs = run("zsh", "-fc", offer, script, command)
            self.assertEqual(set(re.findall(r"^\*(-[\w-]+)", specs, re.M)), flags, command)

    def test_fish(self):
        def offered(line):
            script = self.share / "fish/vendor_completions.d/spvet.fish"
            offer = ["-c", "source $argv[1]; complete -C $argv[2]", script, line]
            rows = run("fish", "--no-config", *offer, cwd=self.folder, HOME=self.folder)
            return [row.split("\t")[0] for row in rows.splitlines()]

        several = {"spvet --device vulk": [f"vulkan1.{minor}" for minor in range(5)]}
        for line, completed in COMPLETIONS.items():
            expected = [] if line == completed else completed.split()[-1:]
            self.assertEqual(offered(line), several.get(line, expected), line)
        for command, flags in self.flags.items():
            self.assertEqual(set(offered(f"spvet {command} -")), flags, command)


if __name__ == "__main__":
    unittest.main()
