"""A web page on the public topics and services, in a process of its own."""
