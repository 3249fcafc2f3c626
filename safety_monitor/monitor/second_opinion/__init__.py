"""A larger model on a server settles what a learned guard is in doubt of."""
