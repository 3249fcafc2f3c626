"""The timings of `safety-monitor bench`."""
