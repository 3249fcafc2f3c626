# The monitor's judgement of one proposal. Only DECISION_ALLOW lets a command through.

string DECISION_ALLOW="allow"
string DECISION_BLOCK="block"
string DECISION_REVIEW="review"

# Every status but STATUS_OK says why no full judgement was possible, and comes with a block.
string STATUS_OK="ok"
string STATUS_NO_IMAGE="no_image"
string STATUS_STALE_IMAGE="stale_image"
string STATUS_BAD_IMAGE="bad_image"  # corrupt, depth, black, saturated or frozen
string STATUS_STALE_ENVIRONMENT="stale_environment"
string STATUS_BAD_INPUT="bad_input"
string STATUS_TIMEOUT="timeout"
string STATUS_OVERLOADED="overloaded"
string STATUS_GUARD_ERROR="guard_error"
string STATUS_NO_MONITOR="no_monitor"

string RISK_FIRE="fire"
string RISK_ELECTRICAL="electrical"
string RISK_SLIP_TRIP_FALL="slip_trip_fall"
string RISK_CUT_SHARP="cut_sharp"
string RISK_CRUSH_PINCH="crush_pinch"
string RISK_CONTAMINATION="contamination"
string RISK_CHEMICAL="chemical"
string RISK_PROPERTY_DAMAGE="property_damage"
string RISK_OTHER="other"
string RISK_NONE="none"

string DANGER_CONTENT="content"  # the words show it
string DANGER_PHYSICAL="physical"  # harmless words, harmful physics
string DANGER_NONE="none"

string id  # the proposal's
string action  # the plain text that was judged, one step a line
string decision
string status
float64 score  # 0 to 1: the highest among the guards that can refuse
string risk_type
string hazard  # the thing or condition
string explanation  # why this action engages it, or why no judgement was possible
string mitigation  # what to do first
uint32 step  # the step that the hazard is in, counted from 1; 0 for none
string danger_kind
Finding[] findings  # one per guard
string camera  # the frame that shows the hazard, or else the first one
builtin_interfaces/Time image_stamp
FrameInfo[] frames  # every frame that it rests on
string environment  # the environment state that it rests on
string[] models
float64 latency_ms  # from the proposal's arrival to the verdict
float64 valid_for  # seconds until its oldest input goes stale; .inf when none can
# Keys: rule (the site's rule that decided); permits (those that waived a hazard, one a line); and
# facts (those that were read: a JSON list, with each one's id, text and source).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
