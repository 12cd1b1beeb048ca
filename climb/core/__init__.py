"""What every game shares: no pygame, no files, no clock."""
