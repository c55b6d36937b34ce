"""Rebuilds models/guides and the shares in the guides."""
