# The monitor's sign of life.

string boot_id  # changes when the monitor restarts
bool ready  # false while it is inactive, or its worker hangs
string status  # a Verdict status: whether the cameras and the environment state are usable
string detail
uint32 queued
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
