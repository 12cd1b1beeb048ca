"""The UI kit. It knows no game and no shell. docs/ui-kit.md is its manual."""
