# Names a camera frame that a verdict rests on.

string camera  # the topic
builtin_interfaces/Time stamp  # from the frame's header
string digest  # of the pixels, since some cameras leave the stamp at zero
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
