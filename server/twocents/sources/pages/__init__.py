"""Reviews in saved web pages, and in text copied from them."""
