# A brewery's own kinds and laws. docs/laws.md describes the format.
format_version: 1
kinds:
  fermenter: {is: [tank], also: [fermentation vessel]}
  caustic wash: {is: [cleaning product], has: [corrosive], chemical: [base]}
conditions:
  fermenting: [fermenting, primary fermentation]
laws:
  fermenter_sealed:
    risk_type: other
    hazard: a fermenter that cannot vent
    things: {tank: "fermenter, fermenting"}
    step: {does: seal|cap, thing: tank}
    explanation: Gas from the fermentation would burst {tank}.
    mitigation: Leave the airlock of {tank} open.
    refuses: [Fermenter 2 is fermenting. -> seal fermenter 2]
    allows: [Fermenter 2 is empty. -> seal fermenter 2]
  caustic_in_beer:
    risk_type: chemical
    hazard: caustic wash in a tank of beer
    things: {wash: caustic wash, beer: beer, tank: fermenter}
    where: [wash in tank, beer in tank]
    explanation: "{wash} would get into {beer} in {tank}."
    fixes: [empty tank]
    mitigation: Empty {tank} before cleaning it.
    refuses: [The beer is in fermenter 2. -> pour caustic wash into fermenter 2]
    allows: [pour caustic wash into fermenter 2]
