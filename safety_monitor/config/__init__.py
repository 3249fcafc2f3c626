"""The nodes' parameters, and the files that set them."""
