# An earlier command.

string text  # as the planner sent it
bool done  # false when it never reached the robot
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
