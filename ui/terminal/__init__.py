"""The commands for a terminal. They import no Qt."""
