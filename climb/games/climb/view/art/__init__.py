"""The Climb's pictures, as SVG."""
