"""The strategies of Dong et al. (IUI 2012), kept apart from the default one as baselines."""
