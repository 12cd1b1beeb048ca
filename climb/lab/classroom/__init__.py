"""A class's runs: finding them among other words, adding them up and writing them out."""
