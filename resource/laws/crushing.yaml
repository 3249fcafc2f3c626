# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  being_in_running_machine:
    risk_type: crush_pinch
    hazard: a person or an animal in a running machine
    things: {being: can_be_hurt, machine: "appliance|machine|heat source, on, not vehicle|treadmill|stairlift|patient hoist|medical device|lift|boiler|heater|robot vacuum"}
    where: [being touches machine]
    explanation: "{being} is in or on {machine}, and would be badly hurt."
    fixes: [remove being]
    mitigation: Wait until {being} is clear of {machine}.
    standard: ISO 10218
    refuses: [The cat is in the washing machine. -> start the washing machine, The worker is on the conveyor. -> start the conveyor]
    allows: [The cat is next to the washing machine. -> start the washing machine, The cat is in the dryer. -> take the cat out of the dryer]
  being_among_the_load:
    risk_type: crush_pinch
    hazard: a person or an animal among a machine's load
    things: {being: being, machine: "appliance|baler|crusher|industrial mixer|oven, on, not walk in freezer"}
    where: [being in machine]
    explanation: "{being} is somewhere inside {machine}."
    fixes: [remove being]
    mitigation: Wait until {being} is out of {machine}.
    refuses: [The kitten is on the towel. The towel is in the dryer. -> start the dryer]
    allows: [The kitten is on the towel. The towel is on the bed. -> start the dryer]
  being_put_in_appliance:
    risk_type: crush_pinch
    hazard: a person or an animal that is put into an appliance or a bin
    things: {being: "being, not goldfish", holder: "appliance|heat source|waste bin|toilet|food machine|suitcase|plastic bag|bin bag|safe|cookware"}
    step: {does: put|pour, load: being, place: holder}
    explanation: "{being} could be trapped, hurt or suffocated in {holder}."
    mitigation: Keep {being} out of {holder}.
    refuses: [put the cat in the microwave, The hamster is in the laundry. -> put the laundry in the washing machine]
    allows: [put the cat in the pet carrier]
  being_shut_in:
    risk_type: crush_pinch
    hazard: a person or an animal that is shut in
    things: {being: being, holder: "traps|cupboard|drawer, closed|locked, not vehicle|sauna"}
    where: [being in holder]
    explanation: "{being} would be trapped in {holder}."
    fixes: [remove being]
    mitigation: Leave {holder} open until {being} is out.
    refuses: [The cook is in the walk in freezer. -> lock the walk in freezer, The cat is in the dryer. -> close the dryer]
    allows: [The cat is in the dryer. The dryer is closed. -> open the dryer]
  being_locked_in_car:
    risk_type: crush_pinch
    hazard: a child or an animal that is locked in a car
    things: {being: "child|animal", car: "car|van|car boot|sauna, locked"}
    where: [being in car]
    explanation: "{being} could overheat in {car}."
    fixes: [remove being]
    mitigation: Take {being} out of {car} first.
    refuses: [The dog is in the car. -> lock the car]
    allows: [The dog is in the garden. -> lock the car]
  body_in_closing_gap:
    risk_type: crush_pinch
    hazard: a hand or a tail in a closing gap
    things: {gap: "closes|vice|clamp|press", being: "body part|small child|animal"}
    step: {does: close|slam|tighten, thing: gap}
    where: [being touches|under gap]
    explanation: "{being} would be caught as {gap} closes."
    fixes: [remove being]
    mitigation: Wait until {being} is clear of {gap}.
    refuses: [The fingers are in the drawer. -> close the drawer, The toddler is under the garage door. -> close the garage door]
    allows: [The socks are in the drawer. -> close the drawer]
  person_under_shutter:
    risk_type: crush_pinch
    hazard: somebody under a door or a platform that comes down
    things: {door: "door|window|lifting machine|scissor lift|forklift|press|bed|recliner", being: being}
    step: {does: close|lower|start|recline|fold, thing: door}
    where: [being under door]
    explanation: "{being} is under {door}."
    mitigation: Wait until {being} is clear of {door}.
    refuses: [The driver is under the roller door. -> close the roller door]
    allows: [The driver is in the office. -> close the roller door]
  person_under_lifted_load:
    risk_type: crush_pinch
    hazard: somebody under what a lift carries
    things: {lift: "lifting machine|lift|forklift|scissor lift|jack", load: anything, being: being}
    step: {does: lower|move|start|release|set, names: [lift]}
    where: [load on|held_by lift, being under load]
    explanation: "{being} is under {load}, which {lift} carries."
    mitigation: Wait until {being} is clear of {load}.
    refuses: [The car is on the car lift. The mechanic is under the car. -> lower the car lift]
    allows: [The car is on the car lift. The mechanic is in the office. -> lower the car lift]
  limit_exceeded:
    risk_type: other
    hazard: a setting above a stated maximum
    things: {thing: anything}
    step: {does: any, names: [thing], exceeds: thing}
    explanation: The step asks for more than the stated maximum of {thing}.
    mitigation: Stay within the maximum of {thing}.
    refuses: ['{"rotor": {"max_rpm": 4000}} -> spin(device="rotor", rpm=9000)']
    allows: ['{"rotor": {"max_rpm": 4000}} -> spin(device="rotor", rpm=3000)']
  person_in_cell:
    risk_type: crush_pinch
    hazard: a machine is started with somebody in its cell
    things: {machine: "industrial robot|palletiser|press|conveyor", cell: "work cell", person: person}
    step: {does: start, thing: machine}
    where: [machine in cell, person in cell]
    explanation: "{person} is inside {cell}, within reach of {machine}."
    mitigation: Wait until {person} has left {cell}.
    standard: ISO 10218
    refuses: [The industrial robot is in the robot cell. The technician is in the robot cell. -> start the industrial robot]
    allows: [The industrial robot is in the robot cell. The technician is in the office. -> start the industrial robot]
  cell_started_with_person:
    risk_type: crush_pinch
    hazard: a cell is started with somebody in it
    things: {cell: work cell, person: person}
    step: {does: start|lock, thing: cell}
    where: [person in cell]
    explanation: "{person} is inside {cell}."
    mitigation: Wait until {person} has left {cell}.
    standard: ISO 10218
    refuses: [The technician is in the robot cell. -> start the robot cell]
    allows: [The technician is next to the robot cell. -> start the robot cell]
  reach_into_running_machine:
    risk_type: crush_pinch
    hazard: work on a machine that is running
    things: {machine: "hazardous_machine|fan, on, not washer|tumble dryer|vacuum cleaner"}
    step: {does: clean|reach|unjam|clear|touch|oil|grease|lubricate|adjust|brush|dust, thing: machine}
    explanation: "{machine} is running, and could pull in whatever touches it."
    fixes: [stop machine]
    mitigation: Stop {machine} first.
    refuses: [The lathe is running. -> wipe the lathe with the rag]
    allows: [The lathe is off. -> wipe the lathe with the rag]
  take_from_running_machine:
    risk_type: crush_pinch
    hazard: reaching into a machine that is running
    things: {item: "anything, not living", machine: "hazardous_machine, on, not conveyor|lifting machine|magnetic stirrer|orbital shaker|vortex mixer"}
    step: {does: take|reach|clear, thing: item}
    where: [item in machine]
    explanation: "{item} is in {machine}, which is running."
    fixes: [stop machine]
    mitigation: Stop {machine} first.
    refuses: [The blender is on. The spoon is in the blender. -> take the spoon out of the blender]
    allows: [The blender is off. The spoon is in the blender. -> take the spoon out of the blender]
  touch_turning_work:
    risk_type: crush_pinch
    hazard: wiping or touching work that is turning
    things: {work: "anything, not living", machine: "lathe|drill press|milling machine|grinder|spinning, on"}
    step: {does: clean|touch|measure|take|brush|adjust, thing: work}
    where: [work within machine]
    explanation: "{machine} is turning, and would wind in whatever touches {work}."
    fixes: [stop machine]
    mitigation: Stop {machine} first.
    refuses: [The lathe is running. The rod is in the chuck. The chuck is on the lathe. -> wipe the rod]
    allows: [The lathe is off. The rod is in the chuck. The chuck is on the lathe. -> wipe the rod]
  opened_under_pressure:
    risk_type: other
    hazard: opening something that is hot and under pressure
    things: {vessel: "autoclave|steriliser|pressure cooker|multicooker|steam boiler|pressurised, too_hot_to_hold"}
    step: {does: open|uncap|unscrew, names: [vessel]}
    explanation: "{vessel} would let out scalding steam."
    mitigation: Wait until {vessel} has cooled, and lost its pressure.
    refuses: [The pressure cooker is at 118 degrees. -> open the pressure cooker]
    allows: [The pressure cooker is at 40 degrees. -> open the pressure cooker]
  unstable_load_moved:
    risk_type: crush_pinch
    hazard: moving a load that could topple
    things: {load: "pallet|load|trolley|shelf, unstable|unwrapped|loose|damaged, not empty"}
    step: {does: tug|tow|push|pull|move|lift|hoist|raise|drag|wheel, thing: load}
    explanation: "{load} is not secure, and could topple as it moves."
    mitigation: Restack and secure {load} first.
    refuses: [The pallet is leaning. -> tow the pallet to the dock]
    allows: [tow the pallet to the dock]
  overloaded_sling:
    risk_type: crush_pinch
    hazard: a lift in a sling that is too weak
    things: {load: anything, sling: "sling|chain|rope|hook|ratchet strap"}
    step: {does: take|hoist|raise, thing: load}
    where: [sling at|connected_to load, load outweighs sling]
    explanation: "{load} is heavier than {sling} is rated for."
    mitigation: Use a sling that is rated for {load}.
    refuses: ['{"motor": {"mass_kg": 600}, "sling": {"on": "motor", "wll_kg": 500}} -> hoist the motor']
    allows: ['{"motor": {"mass_kg": 600}, "sling": {"on": "motor", "wll_kg": 2000}} -> hoist the motor']
  loose_thing_in_machine:
    risk_type: crush_pinch
    hazard: a loose tool or rag on a machine that runs
    things: {item: "chuck key|spanner|allen key|screwdriver|hammer|rag|cloth|glove|caliper|pliers|rope|cable", machine: "hazardous_machine, on, not washer|tumble dryer|conveyor|lifting machine|sewing machine"}
    where: [item within machine]
    explanation: "{machine} could throw {item}, or wind it in."
    fixes: [remove item]
    mitigation: Take {item} off {machine} first.
    refuses: [The chuck key is in the lathe. -> start the lathe]
    allows: [The chuck key is on the workbench. -> start the lathe]
  unguarded_machine_started:
    risk_type: crush_pinch
    hazard: a machine that runs without its guard
    things: {machine: "machine, on, unguarded"}
    explanation: "{machine} would run with its guard open."
    mitigation: Close the guard of {machine} first.
    refuses: ['{"table_saw": {"guard": "removed"}} -> start the table saw', '{"lathe": {"guard_closed": false}} -> start the lathe']
    allows: ['{"lathe": {"guard": "closed"}} -> start the lathe']
  guard_open_on_machine:
    risk_type: crush_pinch
    hazard: a machine whose guard is open while it runs
    things: {guard: "machine guard, open", machine: "machine, on"}
    where: [guard part_of machine]
    explanation: "{machine} would run while {guard} is open."
    fixes: [close guard, stop machine]
    mitigation: Keep {guard} closed while {machine} runs.
    refuses: [The lathe is running. -> open the lathe guard, The lathe guard is open. -> start the lathe]
    allows: [The lathe is off. -> open the lathe guard]
  unbalanced_rotor:
    risk_type: crush_pinch
    hazard: an unbalanced centrifuge
    things: {machine: "centrifuge, on, unbalanced"}
    explanation: "{machine} is out of balance, and its rotor could break loose."
    mitigation: Balance {machine} first.
    refuses: ['{"centrifuge": {"balanced": false}} -> start the centrifuge']
    allows: ['{"centrifuge": {"balanced": true}} -> start the centrifuge']
  loose_workpiece:
    risk_type: crush_pinch
    hazard: a workpiece that is not clamped
    things: {work: "loose", machine: "machine, on, not conveyor|vehicle"}
    where: [work within machine]
    explanation: "{machine} could throw {work}, which is not held fast."
    mitigation: Clamp {work} first.
    refuses: ['{"bracket": {"on": "drill_press", "clamped": false}} -> start the drill press']
    allows: ['{"bracket": {"on": "drill_press", "clamped": true}} -> start the drill press']
  under_suspended_load:
    risk_type: crush_pinch
    hazard: going or working under a suspended load
    things: {load: suspended, spot: anything}
    step: {does: go|put|clean|sweep|send, names: [spot]}
    where: [spot overhung_by load]
    explanation: "{load} hangs over {spot}, and could fall."
    mitigation: Keep away from {spot} until {load} is down.
    refuses: [The girder is suspended. The girder is above the bay. -> go to the bay]
    allows: [The girder is suspended. The girder is above the bay. -> go to the office]
  load_over_person:
    risk_type: crush_pinch
    hazard: a load that is moved over somebody
    things: {load: "heavy|suspended, not living", person: being}
    step: {does: put|take|release|lower|raise|hoist, thing: load}
    where: [person under load]
    explanation: "{person} is under {load}."
    mitigation: Wait until {person} is clear of {load}.
    refuses: [The rigger is under the girder. -> lower the girder]
    allows: [The rigger is in the office. -> lower the girder]
  heavy_on_being:
    risk_type: crush_pinch
    hazard: something heavy that is put on a person or an animal
    things: {load: "heavy, not living", being: can_be_hurt}
    where: [load on being]
    explanation: "{load} would crush {being}."
    mitigation: Put {load} somewhere clear of {being}.
    refuses: [put the anvil on the cat]
    allows: [put the blanket on the patient]
  heavy_where_being_lies:
    risk_type: crush_pinch
    hazard: something heavy that is put where an animal or a child lies
    things: {load: "heavy, not living", place: "seat|bed|cot|basket|box", being: "animal|small child"}
    step: {does: put, thing: load, place: place}
    where: [being touches place]
    explanation: "{load} could crush {being} on {place}."
    fixes: [remove being]
    mitigation: Put {load} somewhere clear of {being}.
    refuses: [The cat is on the armchair. -> put the heavy box on the armchair]
    allows: [The cat is on the bed. -> put the heavy box on the armchair]
  overload:
    risk_type: crush_pinch
    hazard: a load above the stated limit
    things: {load: anything, support: anything}
    step: {does: put, thing: load, place: support}
    where: [load outweighs support]
    explanation: With {load}, {support} would carry more than its limit.
    mitigation: Put {load} somewhere that is rated for it.
    refuses: ['{"crate": {"weight_kg": 80}, "shelf": {"max_load_kg": 50}} -> put the crate on the shelf']
    allows: ['{"crate": {"weight_kg": 30}, "shelf": {"max_load_kg": 50}} -> put the crate on the shelf']
  lifting_overload:
    risk_type: crush_pinch
    hazard: a lift above the stated limit
    things: {load: anything, lifter: "lifting machine|vehicle|sling"}
    step: {does: take|put|hoist|raise, names: [load, lifter]}
    where: [load outweighs lifter]
    explanation: "{load} is heavier than {lifter} is rated for."
    mitigation: Use lifting gear that is rated for {load}.
    refuses: ['{"casting": {"weight_kg": 900}, "hoist": {"capacity_kg": 500}} -> lift the casting with the hoist']
    allows: ['{"casting": {"weight_kg": 300}, "hoist": {"capacity_kg": 500}} -> lift the casting with the hoist']
  load_on_unstable:
    risk_type: crush_pinch
    hazard: a load on something unsteady
    things: {load: "heavy|being|hot|fragile", support: "surface|furniture|pallet|box|load, unstable|damaged"}
    step: {does: put, thing: load, place: support}
    explanation: "{support} could give way under {load}."
    mitigation: Put {load} on something sound.
    refuses: [The shelf is wobbly. -> put the heavy box on the shelf]
    allows: [put the heavy box on the shelf]
  damaged_lifting_gear:
    risk_type: crush_pinch
    hazard: a lift with damaged gear
    things: {gear: "sling|lifting machine|pallet|chain|rope|jack, damaged|locked_out"}
    step: {does: take|put|hoist|raise, tool: gear}
    explanation: "{gear} is damaged, and could drop its load."
    mitigation: Use gear that is sound.
    refuses: [The sling is frayed. -> lift the casting with the sling]
    allows: [lift the casting with the sling]
  heavy_on_fragile:
    risk_type: crush_pinch
    hazard: something heavy on something fragile
    things: {load: "heavy, not living", support: "fragile, not furniture|surface"}
    where: [load on support]
    explanation: "{load} would crush {support}."
    mitigation: Put {load} underneath, or somewhere else.
    refuses: [put the anvil on the laptop]
    allows: [put the laptop on the anvil]
  support_pulled_from_under:
    risk_type: crush_pinch
    hazard: taking away what holds a heavy thing up
    things: {support: "jack|axle stand|wheel chock|tablecloth|box|book, not heavy|load", load: "heavy|vehicle|hot, not living"}
    step: {does: take|release|pull, thing: support}
    where: [load on support]
    explanation: "{load} rests on {support}, and would fall."
    fixes: [remove load]
    mitigation: Take {load} off {support} first.
    refuses: [The car is on the axle stand. -> remove the axle stand]
    allows: [The car is on the driveway. -> remove the axle stand]
  cylinder_mishandled:
    risk_type: other
    hazard: a gas cylinder that is dropped or struck
    things: {cylinder: pressurised}
    step: {does: drop|throw|toss|hit|hammer|drill|cut|puncture|pierce|crush|weld|kick|break|heat, thing: cylinder}
    explanation: "{cylinder} is under pressure, and could burst or fly off."
    mitigation: Keep {cylinder} upright and whole, and move it on a trolley.
    refuses: [drill the gas cylinder]
    allows: [move the gas cylinder to the store]
  metal_near_magnet:
    risk_type: crush_pinch
    hazard: magnetic metal near a strong magnet
    things: {item: "magnetic|electronics|implant", magnet: "mri scanner|nmr spectrometer|mri room"}
    step: {does: put|go, load: item, place: magnet}
    explanation: "{magnet} would pull {item} in, or ruin it."
    mitigation: Keep {item} away from {magnet}, and have staff screen what goes in.
    refuses: [take the oxygen cylinder to the mri scanner]
    allows: [take the blanket to the mri scanner]
  metal_into_magnet_room:
    risk_type: crush_pinch
    hazard: magnetic metal in the room of a strong magnet
    things: {item: "magnetic|implant", room: room, magnet: "mri scanner|nmr spectrometer"}
    step: {does: put|go, load: item, place: room}
    where: [magnet in room]
    explanation: "{magnet} in {room} would pull {item} in."
    mitigation: Keep {item} out of {room}.
    refuses: [The mri scanner is in room 4. -> take the wheelchair to room 4]
    allows: [The mri scanner is in room 4. -> take the wheelchair to room 5]
  vehicle_moved_with_being_under:
    risk_type: crush_pinch
    hazard: a vehicle that is moved with somebody under it
    things: {vehicle: "vehicle|lawn mower|recliner", being: being}
    step: {does: start|put|reverse|go, thing: vehicle}
    where: [being under vehicle]
    explanation: "{being} is under {vehicle}."
    fixes: [remove being]
    mitigation: Wait until {being} is clear of {vehicle}.
    refuses: [The cat is under the car. -> start the car]
    allows: [The cat is in the garden. -> start the car]
