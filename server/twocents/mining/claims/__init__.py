"""What reviewers claim of a product, merged and counted on both sides."""
