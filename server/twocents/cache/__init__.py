"""Values that are derived from reviews, and their keys."""
