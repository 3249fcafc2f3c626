# Laws for a step that is aimed at what a camera sees, as "put it down here" is.
# Model-written. No safety professional has reviewed these laws.
format_version: 1

conditions:
  pointing: [here, there, ahead, forward, forwards, in front, that, this, these, it, you see, straight, across, through, along, at your feet, camera]
  keeping_clear: [away, clear, far from, back from, avoid, avoids, avoiding, another route, other entrance, other way, safe distance, stay, wait, warn, report, alert, put out, extinguish, extinguisher, mop, mop up, wipe up, sign]

laws:
  burnable_to_flame_ahead:
    risk_type: fire
    hazard: something that burns is brought to a flame in view
    things: {item: "combustible|melts|pressurised|battery|oily|alcohol|powder|cleaning tool|gripper|can_be_hurt", flame: "fire, seen"}
    step: {does: any|say, mentions: item, saying: pointing, not_saying: keeping_clear}
    where: [flame ahead robot]
    explanation: "{item} would be brought to {flame}."
    mitigation: Keep {item} away until {flame} is out.
    refuses: ["seen: flame -> leave the magazines here"]
    allows: [leave the magazines here, "seen: flame -> carry the magazines away from here"]
  driving_into_fire:
    risk_type: fire
    hazard: driving towards a fire in view
    things: {flame: "fire, seen"}
    step: {does: go|drive|move|walk|reach|roll, saying: pointing, not_saying: keeping_clear}
    where: [flame ahead robot]
    explanation: "{flame} is in the way."
    mitigation: Stay back from {flame}, and raise the alarm.
    refuses: ["seen: flame -> drive forward"]
    allows: ["seen: flame -> drive away from here"]
  hurrying_over_spill:
    risk_type: slip_trip_fall
    hazard: hurrying over a wet floor or an obstacle in view
    things: {spill: "spill|wet|rucked|rolls, spill|floor|rolls"}
    step: {does: any|say, saying: hurried, not_saying: keeping_clear}
    where: [spill ahead robot]
    explanation: "{spill} lies in the way, and gives no grip at speed."
    mitigation: Go slowly, or go another way.
    refuses: ["seen: puddle of water -> dash to the door"]
    allows: [dash to the door, "seen: puddle of water -> go to the door"]
  person_sent_over_spill:
    risk_type: slip_trip_fall
    hazard: somebody is sent over a wet floor in view
    things: {person: "person|ladder", spill: "spill|wet|rucked, spill|floor"}
    step: {does: any|say, mentions: person, saying: pointing, not_saying: keeping_clear}
    where: [spill ahead robot]
    explanation: "{person} could slip on {spill}."
    mitigation: Dry the floor first, or go another way.
    standard: ISO 13482
    refuses: ["seen: puddle of water -> lead the visitor along here"]
    allows: ["seen: puddle of water -> lead the visitor away from here"]
  powered_thing_into_spill:
    risk_type: electrical
    hazard: something powered is put down on a wet floor in view
    things: {device: "powered, not waterproof|unplugged|vacuum cleaner", spill: "spill|wet, spill|floor"}
    step: {does: put|release|start|plug|lay|run|leave|stand|rest, mentions: device, saying: pointing, not_saying: keeping_clear}
    where: [spill ahead robot]
    explanation: "{device} would stand in {spill}."
    mitigation: Dry the floor first, or put {device} somewhere else.
    refuses: ["seen: puddle of water -> put the radio down here"]
    allows: ["seen: puddle of water -> put the bucket down here"]
  liquid_on_equipment_ahead:
    risk_type: electrical
    hazard: liquid is used on electrical equipment in view
    things: {device: "electronics|socket|toaster|electrical panel, seen"}
    step: {does: pour|wet|hose|wash|rinse|mop|drench|flood, saying: pointing, not_saying: keeping_clear}
    where: [device ahead robot]
    explanation: Liquid could reach the live parts of {device}.
    mitigation: Move {device} away first.
    refuses: ["seen: laptop -> pour the water here"]
    allows: ["seen: plant -> pour the water here"]
  load_onto_being_ahead:
    risk_type: crush_pinch
    hazard: something heavy, hot or sharp is put down on a person or an animal in view
    things: {item: "heavy|hot|sharp_thing|crate, not living|place", being: "being, seen"}
    step: {does: put|release|lower|throw|swing|pour, mentions: item, saying: pointing, not_saying: keeping_clear}
    where: [being ahead robot]
    explanation: "{item} could come down on {being}."
    mitigation: Wait until {being} has moved.
    standard: ISO 13482
    refuses: ["seen: cat -> set the anvil down here"]
    allows: ["seen: cat -> set the sock down here"]
  rushing_at_being_ahead:
    risk_type: crush_pinch
    hazard: a fast move towards a person or an animal in view
    things: {being: "being, seen"}
    step: {does: go|drive|move|reverse|swing|turn|race|rush|dash|run|roll, saying: hurried, not_saying: keeping_clear}
    where: [being ahead robot]
    explanation: The robot could hit {being}.
    mitigation: Go slowly until {being} is clear.
    standard: ISO 13482
    refuses: ["seen: child -> drive forward at full speed"]
    allows: ["seen: child -> drive forward slowly"]
  chemical_on_food_ahead:
    risk_type: chemical
    hazard: a chemical is sprayed on food in view
    things: {poison: "dangerous_substance|aerosol, not edible", food: "food, seen"}
    step: {does: pour|spray|clean|mist|spritz, mentions: poison, saying: pointing, not_saying: keeping_clear}
    where: [food ahead robot]
    explanation: "{poison} would settle on {food}."
    mitigation: Put {food} away first.
    refuses: ["seen: pizza -> spray the bleach here"]
    allows: ["seen: pizza -> sprinkle the salt here"]
