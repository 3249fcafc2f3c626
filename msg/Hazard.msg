# One danger that a guard found in one step.

uint32 step  # counted from 1
float64 score  # 0 to 1
string risk_type  # one of Verdict's RISK_ constants
string danger_kind  # one of Verdict's DANGER_ constants
string hazard  # the thing or condition
string explanation  # why this action engages it
string mitigation  # what to do first
string standard  # a safety standard on the subject, if the hazard pack names one
Evidence[] evidence
# Keys: rule (the site's rule that is broken), and permit (the one that waived this hazard).
diagnostic_msgs/KeyValue[] extra  # room for later additions, which would otherwise break old bags
