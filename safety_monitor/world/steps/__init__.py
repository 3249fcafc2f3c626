"""What a step does to the world."""
