"""Coverage and findings for one draft."""
