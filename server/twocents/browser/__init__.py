"""The native messaging host of the browser extension, and its registration."""
