"""Work on designs that needs no screen: editing them and writing them out."""
