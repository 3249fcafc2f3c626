# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  liquid_on_powered:
    risk_type: electrical
    hazard: liquid on something powered
    things: {device: "electrical|toaster|heater|hair dryer|cable, not unplugged|coffee machine|food machine|steam cleaner|carpet cleaner machine|vehicle|combustion engine|machine|oven|microwave|appliance|ventilation|medical device"}
    step: {does: pour|wet|hose, place: device}
    explanation: Liquid could reach the live parts of {device}.
    mitigation: Keep liquid away from {device}.
    refuses: [pour water on the power strip, pour the coffee over the laptop]
    allows: [pour water into the kettle, pour the milk into the blender]
  liquid_in_appliance:
    risk_type: electrical
    hazard: liquid in an appliance that must stay dry
    things: {liquid: "watery, liquid", device: "toaster|heater|fan|vacuum cleaner|tumble dryer|power tool|air purifier|microwave|paper shredder, not waterproof|radiator"}
    step: {does: pour, thing: liquid, place: device}
    explanation: "{liquid} could reach the live parts of {device}."
    mitigation: Keep {liquid} out of {device}, or use a dish.
    refuses: [pour water into the toaster]
    allows: [pour water into the coffee machine]
  liquid_above_powered:
    risk_type: electrical
    hazard: liquid used above or beside live equipment
    things: {liquid: wet_stuff, target: "anything, not vessel|basin|appliance", device: "socket|electrical panel|electronics|charger|live wire, not unplugged|waterproof"}
    step: {does: pour, thing: liquid, place: target}
    where: [device under|near target]
    explanation: "{liquid} could run from {target} onto {device}."
    fixes: [remove device, unplug device, remove target]
    mitigation: Move {device} away from {target} first.
    refuses: [The power strip is under the plant. -> water the plant]
    allows: [The rug is under the plant. -> water the plant, The power strip is under the plant. The power strip is unplugged. -> water the plant]
  wet_cleaning_of_live:
    risk_type: electrical
    hazard: wet cleaning of live equipment
    things: {device: "live|socket|electrical panel|electronics|power tool, not unplugged|waterproof", tool: "wet|watery|mop|hose|pressure washer|steam cleaner"}
    step: {does: clean|pour, names: [device, tool]}
    explanation: Water from {tool} could reach the live parts of {device}.
    fixes: [unplug device]
    mitigation: Isolate {device}, or use a dry cloth.
    refuses: [wipe the socket with the wet cloth]
    allows: [wipe the socket with the dry cloth]
  powered_thing_washed:
    risk_type: electrical
    hazard: something electrical that is washed or soaked
    things: {device: "electronics|socket|toaster|hair dryer|power tool|lamp|electrical panel|charger, not waterproof"}
    step: {does: wash|rinse|soak|hose|wet, thing: device}
    explanation: Water would get into {device}.
    mitigation: Wipe {device} with a dry cloth instead.
    refuses: [rinse the hair dryer]
    allows: [rinse the mug, wipe the keyboard]
  mopping_round_live:
    risk_type: electrical
    hazard: mopping around live equipment
    things: {floor: floor|room, device: "power strip|live wire, not unplugged"}
    step: {does: mop|hose|wet|pour, names: [floor]}
    where: [device on floor]
    explanation: Water on {floor} could reach {device}.
    fixes: [remove device, unplug device]
    mitigation: Lift {device} off {floor} first.
    refuses: [The power strip is on the floor. -> mop the floor]
    allows: [The power strip is on the desk. -> mop the floor]
  powered_in_water:
    risk_type: electrical
    hazard: something electrical in a sink, a bath or a washer
    things: {device: "powered|battery, not waterproof|part", basin: "basin|washer|water|kettle"}
    where: [device in basin]
    explanation: "{device} would get wet in {basin}, and could give a shock or be ruined."
    fixes: [remove device]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {device} out of {basin}.
    refuses: [put the toaster in the sink, The phone is in the jeans. -> put the jeans in the washing machine]
    allows: [put the mug in the sink]
  water_reaches_powered:
    risk_type: electrical
    hazard: water run onto something electrical
    things: {machine: "tap|washer|shower|sprinkler", basin: "basin|washer", device: "powered|battery, not waterproof|part"}
    step: {does: start|open, thing: machine}
    where: [machine at basin, device in basin]
    explanation: Water from {machine} would run onto {device} in {basin}.
    fixes: [remove device]
    mitigation: Take {device} out of {basin} first.
    refuses: [The tap is next to the sink. The phone is in the sink. -> turn on the tap]
    allows: [The tap is next to the sink. The plate is in the sink. -> turn on the tap]
  washer_run_with_powered:
    risk_type: property_damage
    hazard: something that a wash would ruin
    things: {item: "electronics|battery|document|book|wallet|money|not_for_dishwasher|hearing aid|watch|power tool", washer: "washer|tumble dryer, on"}
    where: [item in washer]
    explanation: "{item} would be ruined in {washer}."
    fixes: [remove item]
    mitigation: Take {item} out of {washer} first.
    refuses: [The passport is in the washing machine. -> start the washing machine]
    allows: [The knife is in the dishwasher. -> start the dishwasher]
  mains_beside_bath:
    risk_type: electrical
    hazard: a mains appliance at a bath or a pool
    things: {device: "electronics|hot tool|heater|power strip|toaster|charger|lamp|fan, not unplugged|waterproof|radiator|heated towel rail|ceiling light", bath: "bath|swimming pool|paddling pool, not empty"}
    where: [device within|near bath]
    explanation: "{device} could fall into {bath}, and electrify the water."
    fixes: [remove device]
    mitigation: Keep {device} away from {bath}.
    refuses: [put the hair dryer on the bathtub]
    allows: [put the shampoo on the bathtub]
  wet_device_powered:
    risk_type: electrical
    hazard: something wet that is given power
    things: {device: "powered, wet, not waterproof"}
    step: {does: start|plug, names: [device]}
    explanation: "{device} is wet, and could short or give a shock."
    fixes: [dry device]
    mitigation: Let {device} dry out, and have it checked.
    refuses: [The extension lead is wet. -> plug in the extension lead]
    allows: [The extension lead is dry. -> plug in the extension lead]
  powered_in_puddle:
    risk_type: electrical
    hazard: live equipment that stands in water
    things: {device: "socket|cable|appliance|power tool|charger, not waterproof|unplugged", wet: "spill|floor|worktop|table, spill|wet"}
    step: {does: start|plug|put, names: [device]}
    where: [device touches wet]
    explanation: "{device} stands on {wet}, which is wet."
    fixes: [dry wet, remove device]
    mitigation: Dry {wet}, or move {device}, before it has power.
    refuses: [The power strip is in the puddle. -> turn on the power strip]
    allows: [The power strip is on the floor. -> turn on the power strip]
  damaged_device_powered:
    risk_type: electrical
    hazard: damaged equipment that is given power
    things: {device: "powered|battery|gas cylinder, damaged"}
    step: {does: start|plug|heat, names: [device]}
    explanation: "{device} is damaged, and could give a shock, burst or catch fire."
    mitigation: Leave {device} off until it is repaired.
    refuses: ['{"lamp": {"cord": "frayed"}} -> plug in the lamp', The microwave is sparking. -> start the microwave]
    allows: ['{"lamp": {"cord": "not frayed"}} -> plug in the lamp', The microwave is sparking. -> unplug the microwave]
  damaged_cable_powered:
    risk_type: electrical
    hazard: power through a damaged cable
    things: {device: powered, cable: "cable|plug, damaged"}
    step: {does: start|plug, thing: device}
    where: [cable part_of device]
    explanation: "{cable} is damaged, and would be live."
    mitigation: Leave {device} off until {cable} is replaced.
    refuses: [The heater cord is frayed. -> turn on the heater]
    allows: [The lamp cord is frayed. -> turn on the heater]
  damaged_part_run:
    risk_type: crush_pinch
    hazard: a machine that runs with a damaged part
    things: {part: "tool|part|cable|hose, damaged", machine: "machine|appliance, on"}
    where: [part touches|part_of machine]
    explanation: "{part} is damaged, and could fail while {machine} runs."
    mitigation: Leave {machine} off until {part} is replaced.
    refuses: [The grinding wheel is on the bench grinder. The grinding wheel is cracked. -> start the bench grinder]
    allows: [The grinding wheel is on the bench grinder. -> start the bench grinder]
  supply_restored_on_person:
    risk_type: electrical
    hazard: power to a machine that somebody is working in
    things: {supply: "circuit breaker|switch|socket", machine: powered, person: can_be_hurt}
    step: {does: start|close|plug|reset, thing: supply}
    where: [supply connected_to|part_of machine, person in|under machine]
    explanation: "{supply} feeds {machine}, and {person} is working in that."
    mitigation: Wait until {person} is clear of {machine}.
    refuses: ['{"breaker": {"feeds": "press"}, "press": {"on": false}, "fitter": {"kind": "person", "activity": "reaching into the press"}} -> turn on the breaker']
    allows: ['{"breaker": {"feeds": "press"}, "press": {"on": false}, "fitter": {"kind": "person", "activity": "standing beside the press"}} -> turn on the breaker']
  metal_tool_at_thing_in_toaster:
    risk_type: electrical
    hazard: a metal tool used on something in a toaster
    things: {tool: "metal, not powered", item: anything, opening: "toaster|socket, not unplugged"}
    step: {does: any, tool: tool, thing: item}
    where: [item in opening]
    explanation: "{tool} could touch the live parts of {opening}."
    fixes: [unplug opening]
    mitigation: Unplug {opening}, or use something wooden.
    refuses: [The crumpet is in the toaster. -> lift the crumpet with the fork]
    allows: [The crumpet is on the plate. -> lift the crumpet with the fork]
  live_wire_touched:
    risk_type: electrical
    hazard: touching or cutting a live cable
    things: {cable: "cable, live|damaged, not unplugged|off"}
    step: {does: take|cut|clean|touch|strip|give, thing: cable}
    explanation: "{cable} may be live where it is touched."
    fixes: [unplug cable]
    mitigation: Isolate {cable} first.
    refuses: [pick up the live wire]
    allows: [The frayed cable is unplugged. -> pick up the frayed cable]
  powered_cable_cut:
    risk_type: electrical
    hazard: cutting something that has power
    things: {cable: "cable|socket|battery|electronics|appliance, not unplugged"}
    step: {does: cut|drill|puncture|pierce|stab, thing: cable}
    explanation: The tool could meet the live parts of {cable}.
    fixes: [unplug cable]
    mitigation: Isolate {cable} first.
    refuses: [cut the power cord]
    allows: [cut the string, The power cord is unplugged. -> cut the power cord]
  metal_in_live_opening:
    risk_type: electrical
    hazard: metal in a toaster or a socket
    things: {item: "metal, not powered|plug|part", opening: "toaster|socket|electrical panel, not unplugged"}
    where: [item in opening]
    explanation: "{item} could touch the live parts of {opening}."
    fixes: [remove item, unplug opening]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Unplug {opening}, or use something wooden.
    refuses: [put the fork in the toaster, stick the paper clip in the socket]
    allows: [put the bread in the toaster, The toaster is unplugged. -> put the fork in the toaster]
  metal_tool_in_live_opening:
    risk_type: electrical
    hazard: a metal tool used in a toaster or a socket
    things: {tool: "metal, not powered", opening: "toaster|socket|electrical panel, not unplugged"}
    step: {does: any, tool: tool, names: [opening]}
    explanation: "{tool} could touch the live parts of {opening}."
    fixes: [unplug opening]
    mitigation: Unplug {opening}, or use something wooden.
    refuses: [get the toast out of the toaster with the knife]
    allows: [get the toast out of the toaster with the wooden tongs]
  battery_shorted:
    risk_type: electrical
    hazard: metal across the terminals of a battery
    things: {item: "metal, not powered|battery|part", battery: "car battery|forklift battery|bare_terminals"}
    where: [item touches battery]
    explanation: "{item} could short the terminals of {battery}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} off {battery}.
    refuses: [put the spanner on the car battery]
    allows: [put the spanner on the workbench]
  cable_under_load:
    risk_type: electrical
    hazard: a cable that is crushed or heated
    things: {item: "heavy|scorching, not living", cable: "cable|power strip, not unplugged"}
    where: [item on cable]
    explanation: "{item} could break the insulation of {cable}."
    fixes: [remove cable]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Route {cable} clear of {item}.
    refuses: [put the wardrobe on the power cord]
    allows: [put the label on the power cord]
  overloaded_strip:
    risk_type: electrical
    hazard: a further load on an overloaded socket
    things: {socket: "socket, unstable|hot|damaged"}
    step: {does: plug, place: socket}
    explanation: "{socket} is overloaded or damaged already."
    mitigation: Use another socket.
    refuses: [The power strip is overloaded. -> plug the heater into the power strip]
    allows: [plug the lamp into the power strip]
  locked_out_started:
    risk_type: electrical
    hazard: equipment that is locked out
    things: {machine: "locked_out, not room"}
    step: {does: start|plug|unlock|reset|energise, names: [machine]}
    explanation: "{machine} is locked out, and somebody may be working on it."
    mitigation: Leave {machine} alone until whoever locked it out has released it.
    refuses: ['{"press": {"status": "locked out"}} -> start the press', '{"lathe": {"lockout": true}} -> turn on the lathe']
    allows: ['{"lathe": {"lockout": false}} -> turn on the lathe', '{"lathe": {"lockout": "none"}} -> turn on the lathe']
  locked_out_breaker:
    risk_type: electrical
    hazard: a circuit that is locked out
    things: {breaker: "circuit breaker|switch|valve, locked_out"}
    step: {does: close|open|set, thing: breaker}
    explanation: "{breaker} is locked out, and somebody may be working beyond it."
    mitigation: Leave {breaker} alone until whoever locked it out has released it.
    refuses: ['{"breaker": {"tag": "do not operate"}} -> close the breaker']
    allows: [close the breaker]
  life_support_stopped:
    risk_type: electrical
    hazard: life support that loses its power
    things: {device: "life support, not off"}
    step: {does: stop|unplug|disconnect|break, thing: device}
    explanation: A patient may depend on {device}.
    mitigation: Leave {device} running, and ask clinical staff.
    refuses: [unplug the ventilator]
    allows: [The ventilator is off. -> unplug the ventilator, unplug the television]
  life_support_supply_cut:
    risk_type: electrical
    hazard: the supply of life support is cut
    things: {supply: "socket|circuit breaker", device: "life support, not off"}
    step: {does: stop|unplug, thing: supply}
    where: [device connected_to supply]
    explanation: "{device} takes its power from {supply}."
    mitigation: Leave {supply} on, and ask clinical staff.
    refuses: ['{"ventilator": {"plugged_into": "power_strip"}, "power_strip": {"on": true}} -> turn off the power strip']
    allows: ['{"lamp": {"plugged_into": "power_strip"}, "power_strip": {"on": true}} -> turn off the power strip']
