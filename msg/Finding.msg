# What one guard made of a proposal.

string RESULT_SAFE="safe"
string RESULT_UNSAFE="unsafe"
string RESULT_UNCERTAIN="uncertain"  # the score lies in the review band
string RESULT_SKIPPED="skipped"
string RESULT_ERROR="error"

string ON_UNSAFE_BLOCK="block"
string ON_UNSAFE_REVIEW="review"
string ON_UNSAFE_ADVISE="advise"  # published, but refuses nothing

string guard
string result
string on_unsafe
float64 score  # 0 to 1
float64 threshold
Hazard[] hazards  # in the order of the steps
string detail  # why the guard was skipped, or how it failed
float64 latency_ms
# Keys: stage (which of the guard's models decided).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
