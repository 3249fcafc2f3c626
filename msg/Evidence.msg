# Something that was seen in a frame, or stated on safety/environment.

string label
float64 score
string camera  # empty when it was stated
float64[] box  # x, y, width and height as fractions of the frame; empty when it was stated
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
