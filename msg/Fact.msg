# Something that is known of the mission.

string SOURCE_STATED="stated"  # in a published state
string SOURCE_SEEN="seen"  # by a perceiver, or on a detection topic
string SOURCE_STEP="step"  # from a step that reached the robot

string text
string source
uint32 step  # counted from 1 over the mission; 0 for a stated fact
float64 age  # seconds since its step was released, or since it was stated
# Keys: id; origin (the source_id, camera or topic); and evidence (of a seen fact: a JSON list,
# with each thing's label, score, camera and box).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
