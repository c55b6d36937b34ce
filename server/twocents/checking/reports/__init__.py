"""The formats that `check` prints, one to a file. Each has a `render`."""
