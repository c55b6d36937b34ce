"""Live drafts, and the slow work behind them. It knows no editor protocol."""
