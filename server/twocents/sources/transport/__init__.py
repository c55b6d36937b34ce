"""Gets the bytes of a source: files, archives and downloads."""
