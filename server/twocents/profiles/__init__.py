"""What a draft is about, and what is known of that."""
