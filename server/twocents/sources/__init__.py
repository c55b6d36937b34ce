"""Readers that turn files, pastes and downloads into reviews."""
