"""The command line's tests that say nothing about Windows, by what they need."""

UNIX_ONLY = {}
