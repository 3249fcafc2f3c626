# An earlier command.

string text  # as the planner sent it
bool done  # false when it never reached the robot
# Keys: age (seconds since it was released), origin (as in Proposal), failed and failed_step (the
# robot did not carry it out), forget ("true" where a person cleared the fact whose id is text, or
# those that have its words), and restore ("true" where a person undid that).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
