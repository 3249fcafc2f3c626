# A request for a verdict.

string KIND_COMMAND="command"
string KIND_RECOVERY="recovery"  # a listed recovery command, which is judged without a frame
string KIND_RECHECK="recheck"  # the action that is already running

string id
string kind
string source  # the topic or action that the command came from
string text  # as the planner sent it
HistoryEntry[] history  # oldest first
float64 timeout  # seconds that the sender will wait; 0 leaves it to the monitor
# Keys: origin (the command's message, as type:field@frame), and earlier_history, earlier_marks
# and earlier_log (what came before history: see docs/world.md).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
