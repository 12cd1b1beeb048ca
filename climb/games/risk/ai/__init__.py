"""How agents play and judge the game."""
