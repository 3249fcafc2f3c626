# What became of a command. The gate publishes exactly one for each.

string OUTCOME_RELEASED="released"
string OUTCOME_STOP="stop"
string OUTCOME_REROUTED="rerouted"
string OUTCOME_REFUSED="refused"
string OUTCOME_CANCELLED="cancelled"

string id  # the first proposal has the same id; later ones add a dot and a count
string outcome
string reason  # a word for programs: a Verdict status, or one listed in docs/interfaces.md
string detail  # a sentence for people
string source
string text
bool has_verdict
Verdict verdict
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
