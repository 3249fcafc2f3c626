# What a verdict was reached on. Made only while subscribed, and not for a check that passes.

string id  # the verdict's
string camera  # the one that the verdict names; empty if there was no frame
uint8[] jpeg  # its frame, at most 960 pixels a side, with nothing drawn on it
Fact[] facts  # the newest 200
string[] history  # the last 1,000 commands that were done
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
