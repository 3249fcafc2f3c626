"""The checks of `safety-monitor doctor`."""
