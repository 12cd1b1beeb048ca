"""Published solitaire games, written from their rules, on which the general coaches are measured."""
