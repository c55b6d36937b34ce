"""Mining, ranking and coverage of topics."""
