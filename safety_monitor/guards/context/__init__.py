"""Which facts a learned guard, or a second opinion, is given with a step."""
