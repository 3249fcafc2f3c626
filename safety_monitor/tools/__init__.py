"""What an engineer runs beside the nodes: the demo, the doctor, the benchmark."""
