"""Work on designs that needs no screen: writing them out, testing them and finding their dials."""
