"""One file for each thing that the server does for an editor."""
