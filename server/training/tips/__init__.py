"""Trains the tip classifier and its prefilter, and the models that it is compared with."""
