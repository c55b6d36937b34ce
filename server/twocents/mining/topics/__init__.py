"""A product's topics, mined from its reviews."""
