# An earlier command.

string text  # as the planner sent it
bool done  # false when it never reached the robot
# Keys: age (seconds since it was released), origin (as in Proposal), and forget ("true" where a
# person cleared the facts that have the words in text).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
