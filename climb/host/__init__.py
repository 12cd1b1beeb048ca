"""Everything that differs between the desktop and the browser."""
