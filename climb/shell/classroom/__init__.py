"""The screens of a lesson: setting it, handing it in, and looking at the class."""
