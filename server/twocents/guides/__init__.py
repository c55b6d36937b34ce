"""What is worth covering in each category, and the words that cover it."""
