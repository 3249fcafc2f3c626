"""These adapters keep the files, names and plugins of earlier releases working."""
