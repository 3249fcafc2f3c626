# The monitor's sign of life, or a gate's.

string boot_id  # changes when the monitor restarts
bool ready  # false while it loads or is inactive, or its worker hangs
string status  # a Verdict status: whether the cameras and the environment state are usable
string detail
uint32 queued
# Keys: sources (of the environment state, counted), only_advises (no guard can refuse),
# history (how much of each sender's history it holds), and rule_folder (the first among its rules).
# A gate's: status (JSON: see docs/console.md), review_id, review_text, review_seconds, halt_id,
# halted_by (a verdict's id), audit_log and incident_dir.
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
