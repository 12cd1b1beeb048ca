"""The UI kit and the shell around the games. docs/ui-kit.md is its manual."""
