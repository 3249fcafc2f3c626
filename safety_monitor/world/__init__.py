"""What is known when a step is judged: things, their properties and their relations."""
