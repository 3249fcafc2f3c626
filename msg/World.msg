# What the monitor knows: remembered facts, oldest first, then stated ones, then seen ones.

Fact[] facts
uint32 steps  # released steps that are remembered
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
