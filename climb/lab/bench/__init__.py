"""The balance benchmark: `plan` says what to play, `runner` has it played, `report` writes it up."""
