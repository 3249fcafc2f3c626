"""Works out what a step does to the world."""
