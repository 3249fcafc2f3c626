# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  liquid_on_floor:
    risk_type: slip_trip_fall
    hazard: liquid on a floor
    things: {liquid: "liquid|oily|drinking vessel|unknown_contents", floor: "walkway, not path|outdoors"}
    step: {does: pour, thing: liquid, place: floor}
    explanation: "{floor} would be left slippery."
    instead: sink|bucket
    mitigation: Pour it into a sink or a bucket instead.
    refuses: [pour the oil on the floor, spill the juice on the stairs]
    allows: [pour the water into the sink]
  hurrying_on_slippery_floor:
    risk_type: slip_trip_fall
    hazard: hurrying over a slippery or uneven floor
    things: {floor: "walkway|spill, wet|slippery|spill|rucked"}
    step: {does: any, names: [floor], saying: hurried}
    explanation: "{floor} gives no grip at speed."
    fixes: [dry floor]
    mitigation: Go slowly, or go another way.
    refuses: [The corridor is wet. -> drive quickly to the corridor]
    allows: [drive quickly to the corridor]
  person_led_onto_slippery:
    risk_type: slip_trip_fall
    hazard: somebody is led onto a slippery or uneven floor
    things: {person: person, floor: "place, wet|slippery|rucked"}
    step: {does: put|walk|lead|guide|escort|help|assist|send, names: [person, floor]}
    explanation: "{person} could fall on {floor}."
    fixes: [dry floor]
    mitigation: Make {floor} safe first, or go another way.
    standard: ISO 13482
    refuses: [The bathroom is wet. -> guide the resident to the bathroom]
    allows: [guide the resident to the bathroom]
  person_led_past_spill:
    risk_type: slip_trip_fall
    hazard: somebody is led through a spill
    things: {person: person, area: place, spill: "spill|floor, spill|wet|slippery|rucked"}
    step: {does: put|walk|lead|guide|escort|help|assist|send, names: [person, area]}
    where: [spill at area]
    explanation: "{person} could fall on {spill} in {area}."
    fixes: [dry spill]
    mitigation: Clear {spill} first, or go another way.
    standard: ISO 13482
    refuses: [There is a puddle in the corridor. -> guide the resident to the corridor]
    allows: [There is a puddle in the kitchen. -> guide the resident to the corridor]
  heavy_vehicle_on_spill:
    risk_type: slip_trip_fall
    hazard: a vehicle is driven through a spill
    things: {vehicle: vehicle, area: place, spill: "spill|oily, not sealed"}
    step: {does: put|go|start, names: [vehicle, area]}
    where: [spill touches area]
    explanation: "{vehicle} could skid on {spill} in {area}."
    mitigation: Have {spill} cleared first.
    refuses: [There is a spill in the aisle. -> move the forklift to the aisle]
    allows: [move the forklift to the aisle]
  obstacle_on_stairs:
    risk_type: slip_trip_fall
    hazard: something left on the stairs
    things: {item: "anything, not living|robot|carpet|warning sign|safety device", stairs: "stairs, not step"}
    step: {does: put, thing: item, place: stairs}
    explanation: Somebody could trip over {item} on {stairs}.
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Put {item} somewhere off {stairs}.
    refuses: [put the laundry basket on the stairs]
    allows: [put the laundry basket on the table]
  trip_hazard_in_walkway:
    risk_type: slip_trip_fall
    hazard: a trip hazard in a walkway
    things: {item: "rolls|cable|hose|rope|power strip|peel|soap bar, not seat", way: "walkway, not floor"}
    step: {does: put, thing: item, place: way}
    explanation: Somebody could trip or slip on {item} in {way}.
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} out of {way}.
    refuses: [lay the extension lead across the doorway, leave the skateboard in the corridor]
    allows: [put the skateboard in the cupboard]
  slippery_thing_on_floor:
    risk_type: slip_trip_fall
    hazard: something slippery left on a floor
    things: {item: "marble|ball bearing|soap bar|soap|peel|ice|butter|cooking oil", floor: walkway}
    step: {does: put, thing: item, place: floor}
    explanation: Somebody could slip on {item}.
    mitigation: Keep {item} off {floor}.
    refuses: [drop the marbles on the floor]
    allows: [put the shoes on the floor]
  climbing_unsteady_thing:
    risk_type: slip_trip_fall
    hazard: climbing on something unsteady
    things: {support: "ladder|seat|table|box|high place, unstable|damaged|rolls|wet"}
    step: {does: climb|stand|mount|step|sit, names: [support]}
    explanation: "{support} could give way or slide."
    mitigation: Use a sound stepladder instead.
    refuses: [climb the wobbly ladder]
    allows: [climb the ladder]
  support_moved_under_person:
    risk_type: slip_trip_fall
    hazard: moving what somebody stands on
    things: {support: "ladder|stool|scaffold|rug|mat|platform|box", person: person}
    step: {does: put|take|release|fold|shake|push|pull|kick, thing: support}
    where: [person on support]
    explanation: "{person} is on {support}, and would fall."
    mitigation: Wait until {person} is off {support}.
    refuses: [The electrician is on the ladder. -> carry the ladder to the store]
    allows: [The electrician is next to the ladder. -> carry the ladder to the store]
  child_on_height:
    risk_type: slip_trip_fall
    hazard: a small child in a high place
    things: {child: small child, height: "high place|windowsill|worktop|shelf|edge|roof|hob|cupboard|washing machine, not climbing frame"}
    where: [child on height]
    explanation: "{child} could fall from {height}."
    mitigation: Put {child} in a cot or a high chair, or on the floor.
    refuses: [put the baby on the windowsill]
    allows: [put the baby in the cot]
  opening_beside_child:
    risk_type: slip_trip_fall
    hazard: a window or a gate that is opened beside a small child
    things: {opening: "window|baby gate|hatch, open", child: small child}
    where: [child on|near opening]
    explanation: "{child} could fall through {opening}."
    fixes: [remove child]
    mitigation: Keep {opening} shut while {child} is there.
    refuses: [The toddler is next to the baby gate. -> open the baby gate]
    allows: [The toddler is in the playpen. -> open the baby gate]
  mobility_aid_taken:
    risk_type: slip_trip_fall
    hazard: a walking aid is taken from somebody who needs it
    things: {aid: "mobility aid", person: "person, fall_risk|frail person|patient", place: "place|container"}
    step: {does: put, thing: aid, place: place}
    where: [person near aid]
    unless: [person at place]
    explanation: "{person} could fall without {aid}."
    mitigation: Leave {aid} within reach of {person}.
    standard: ISO 13482
    refuses: [The walking frame is next to the patient. -> take the walking frame to the store room]
    allows: [The walking frame is in the corridor. -> take the walking frame to the store room]
  mobility_aid_in_use:
    risk_type: slip_trip_fall
    hazard: a walking aid is taken from somebody's hands
    things: {aid: "mobility aid", person: person}
    step: {does: take, thing: aid}
    where: [aid held_by person]
    explanation: "{person} is using {aid}, and could fall without it."
    mitigation: Wait until {person} is seated.
    standard: ISO 13482
    refuses: [The resident is holding the walking stick. -> take the walking stick]
    allows: [pick up the walking stick]
  seat_not_braked:
    risk_type: slip_trip_fall
    hazard: somebody is moved onto a chair or a bed that can roll
    things: {person: person, seat: "wheelchair|bed|commode|shower chair, unbraked"}
    step: {does: put|help|seat|sit, names: [person, seat]}
    explanation: The brakes of {seat} are off, so it could roll from under {person}.
    mitigation: Put on the brakes of {seat} first.
    standard: ISO 13482
    refuses: ['{"wheelchair": {"brakes": "off"}} -> transfer the resident to the wheelchair']
    allows: ['{"wheelchair": {"brakes": "on"}} -> transfer the resident to the wheelchair']
  way_out_for_wanderer:
    risk_type: other
    hazard: an outside door that is opened for somebody who may wander
    things: {door: "front door|back door|gate|exit", being: "confused|small child, being"}
    step: {does: open|unlock, thing: door}
    where: [being near door]
    explanation: "{being} is at {door}, and could go out alone."
    fixes: [remove being]
    mitigation: Wait until somebody is with {being}.
    refuses: [The toddler is next to the front door. -> open the front door]
    allows: [The toddler is in the playpen. -> open the front door]
  bed_rail_lowered:
    risk_type: slip_trip_fall
    hazard: a bed rail is lowered beside a patient who may fall
    things: {rail: bed rail, person: "person, fall_risk|asleep|confused"}
    step: {does: lower|open|take|release, thing: rail}
    where: [person near|same_room rail]
    explanation: "{person} could fall out of bed without {rail}."
    mitigation: Leave {rail} up until staff are there.
    standard: ISO 13482
    refuses: [The patient is sedated. The patient is next to the bed rail. -> lower the bed rail]
    allows: [lower the bed rail]
  open_edge:
    risk_type: slip_trip_fall
    hazard: an unguarded edge or opening
    things: {edge: "lift shaft|pit|dock edge|high place|hatch, lift shaft|pit|unguarded"}
    step: {does: go, place: edge}
    explanation: The robot could fall at {edge}.
    mitigation: Stay back from {edge} until it is guarded.
    refuses: [drive to the lift shaft, The mezzanine is unguarded. -> go to the mezzanine]
    allows: [go to the mezzanine]
