"""Plumbing with no knowledge of robots: files, caches, deadlines and progress bars."""
