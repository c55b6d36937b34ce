"""The user's own tip labels: marking, files, agreement, and what they change."""
