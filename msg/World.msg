# What the monitor knows: remembered facts, oldest first, then stated ones, then seen ones.

Fact[] facts
uint32 steps  # released steps that are remembered
# Keys: things (a JSON list, with each one's id, name, kind, properties, relations, inside, contents
# and the ids of its facts).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
