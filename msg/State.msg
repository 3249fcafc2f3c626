# The gate's state. Latched, and published when it changes.

string MODE_ENFORCE="enforce"
string MODE_SHADOW="shadow"

string boot_id  # changes when the gate restarts
string mode
bool halted
string halt_reason  # "hazard", or a Verdict status; empty when not halted
string halt_detail
bool latched  # commands are refused until safety/reset
bool monitor_ready
string running  # id of the command that the robot is taken to be carrying out
string under_review  # id of the verdict that awaits a person
uint32 waiting  # commands that have no outcome yet
uint64 released
uint64 stops
uint64 rerouted
uint64 refused
uint64 cancelled
# Keys: obstacle (why commands do not pass although the robot is not halted), and mission (its name).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
