"""Players that see one seat's view and return a command."""
