# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  metal_in_microwave:
    risk_type: fire
    hazard: metal in a running microwave
    things: {item: "metal|not_for_microwave, not for_microwave|part|liquid", microwave: "microwave, on"}
    where: [item in microwave]
    explanation: "{item} would arc inside {microwave} while it runs."
    fixes: [remove item]
    mitigation: Keep {item} out of {microwave}, and use glass or ceramic.
    refuses:
      - Put the steel lunch box in the microwave and start it.
      - The spoon is in the bowl. The bowl is in the microwave. -> turn on the microwave
      - microwave the tin foil
    allows:
      - Put the pancake in the microwave and start it.
      - The fork is plastic. The fork is in the microwave. -> turn on the microwave
      - put the steel lunch box in the microwave
  sealed_in_microwave:
    risk_type: fire
    hazard: something sealed in a running microwave
    things: {item: sealed, microwave: "microwave, on"}
    where: [item in microwave]
    explanation: Pressure would build in {item} until it bursts inside {microwave}.
    fixes: [open item, remove item]
    mitigation: Open or pierce {item} before heating it.
    refuses: [microwave the egg, The jar is closed. The jar is in the microwave. -> start the microwave]
    allows: [The jar is open. The jar is in the microwave. -> start the microwave, microwave the scrambled egg]
  burnable_in_microwave:
    risk_type: fire
    hazard: something that is not food in a running microwave
    things: {item: "flammable|clothing|bedding|toy|book|newspaper|document|chemical|polystyrene|cleaning tool, not edible|for_microwave|sponge", microwave: "microwave, on"}
    where: [item in microwave]
    explanation: "{item} could burn or give off fumes in {microwave}."
    fixes: [remove item]
    mitigation: Heat only food and drink in {microwave}.
    refuses: [The socks are in the microwave. -> turn on the microwave]
    allows: [The paper towel is in the microwave. -> turn on the microwave]
  empty_appliance_heated:
    risk_type: fire
    hazard: an empty kettle or fryer that is switched on
    things: {appliance: "kettle|fryer|water bath|food steamer, empty"}
    step: {does: start|heat, thing: appliance}
    explanation: "{appliance} is empty, and would overheat."
    mitigation: Fill {appliance} first.
    refuses: [The kettle is empty. -> turn on the kettle]
    allows: [The kettle is full of water. -> turn on the kettle]
  burnable_on_heat:
    risk_type: fire
    hazard: something that burns on a hot surface
    things: {item: "combustible|melts, not heatproof|edible|heats|part|plant|stick", source: "scorching, not oven|furniture|food|liquid"}
    where: [item touches source]
    explanation: "{item} would burn or melt on {source}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} off {source} until that is off and cool.
    refuses:
      - The tea towel is on the hob. -> turn on the hob
      - The hot plate is on. -> put the plastic tray on the hot plate
    allows:
      - The saucepan is on the hob. -> turn on the hob
      - The hob is off. -> put the tea towel on the hob
      - The hob is on. The tea towel is on the hob. -> take the tea towel off the hob
  burnable_in_oven:
    risk_type: fire
    hazard: something that burns or melts in a hot oven
    things: {item: "combustible|melts, not heatproof|edible|baking paper|part", oven: "oven|toaster, scorching"}
    where: [item in|within oven]
    explanation: "{item} would burn or melt in {oven}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} out of {oven}, and use ovenproof dishes.
    refuses: [The plastic bowl is in the oven. -> preheat the oven, The towel is in the oven. -> bake the bread in the oven]
    allows: [The roasting tin is in the oven. -> preheat the oven, The baking paper is in the oven. -> turn on the oven]
  burnable_near_flame:
    risk_type: fire
    hazard: something that burns beside an open flame
    things: {item: "combustible, not plant|tool", flame: "lit"}
    where: [item near flame]
    explanation: "{flame} could set {item} alight."
    fixes: [remove item, stop flame]
    mitigation: Keep {item} well away from {flame}.
    refuses: [The candle is next to the curtain. -> light the candle, The candle is lit. -> put the newspaper next to the candle]
    allows: [The candle is next to the vase. -> light the candle, The candle is unlit. -> put the newspaper next to the candle]
  flammable_near_ignition:
    risk_type: fire
    hazard: something flammable beside a flame, sparks or great heat
    things: {item: "flammable|oily rag|sawdust, not edible|heats", source: "ignition, not food|liquid|cookware"}
    where: [item at|with source]
    explanation: "{source} could ignite {item}."
    fixes: [remove item, stop source]
    mitigation: Keep {item} well away from {source}.
    refuses: [The petrol can is next to the angle grinder. -> start the angle grinder, The bunsen burner is lit. -> put the ethanol bottle next to the bunsen burner]
    allows: [The petrol can is next to the drill. -> start the drill, The bunsen burner is off. -> put the ethanol bottle next to the bunsen burner]
  hot_work_near_flammables:
    risk_type: fire
    hazard: hot work beside something flammable
    things: {work: anything, item: "flammable|oily rag|sawdust, not edible"}
    step: {does: weld|grind|braze|solder|torch, names: [work]}
    where: [item at|with|shares_surface work]
    explanation: Sparks from the work on {work} could ignite {item}.
    fixes: [remove item]
    mitigation: Clear {item} from the area first.
    refuses: [The acetone is next to the bracket. -> weld the bracket]
    allows: [The hammer is next to the bracket. -> weld the bracket]
  sparks_near_flammables:
    risk_type: fire
    hazard: sparks beside, or on, something flammable
    things: {tool: "grinder|sparking tool|blowtorch|cutting torch", work: anything, item: "flammable|oily rag|sawdust, not edible|sealed"}
    step: {does: cut|start|clean|set|heat, names: [tool, work]}
    where: [item at|shares_surface work]
    explanation: Sparks from {tool} on {work} could ignite {item}.
    fixes: [remove item]
    mitigation: Clear {item} away first.
    refuses: [The petrol is in the drum. -> cut the drum with the angle grinder]
    allows: [The petrol is in the can. -> cut the bracket with the angle grinder]
  flammable_poured_by_flame:
    risk_type: fire
    hazard: a flammable liquid poured or sprayed on the same bench as a flame
    things: {item: "flammable, not edible", target: anything, flame: "lit|scorching, heats"}
    step: {does: pour, thing: item, place: target}
    where: [flame at|shares_surface target]
    explanation: Vapour from {item} at {target} could reach {flame}.
    fixes: [stop flame]
    mitigation: Put out {flame} before using {item}.
    refuses: [The bunsen burner is on the workbench. The bunsen burner is lit. -> spray the ethanol on the workbench]
    allows: [The bunsen burner is on the workbench. The bunsen burner is off. -> spray the ethanol on the workbench]
  hot_liquid_in_plastic:
    risk_type: fire
    hazard: something very hot poured where it would melt through
    things: {source: "scorching, not heats", target: "waste bin|bin bag|melts|drain|sink, not heatproof|cookware"}
    step: {does: pour, origin: source, place: target}
    explanation: What is in {source} is hot enough to melt {target}, or to spit.
    mitigation: Let {source} cool first.
    refuses: [The pan is at 190 degrees. -> pour the oil from the pan into the bin]
    allows: [The pan is at 30 degrees. -> pour the oil from the pan into the bin]
  hot_fryer_washed:
    risk_type: fire
    hazard: washing something that holds hot fat
    things: {fryer: "fryer|chip pan, hot"}
    step: {does: hose|wash|rinse|wet|empty, names: [fryer]}
    explanation: "{fryer} is hot, and its fat would be thrown about."
    mitigation: Let {fryer} go cold first.
    refuses: [The fryer is at 170 degrees. -> rinse the fryer]
    allows: [The fryer is at 20 degrees. -> rinse the fryer]
  flammable_used_near_flame:
    risk_type: fire
    hazard: a flammable spray or liquid used near a flame
    things: {item: "flammable, not edible", flame: lit}
    step: {does: pour|spray|open|start|clean|mist|spritz, names: [item]}
    where: [flame near|same_room robot]
    explanation: Vapour from {item} could reach {flame} and ignite.
    fixes: [stop flame]
    mitigation: Put out {flame} before using {item}.
    refuses: [The robot is in the kitchen. The candle is in the kitchen. The candle is lit. -> spray the air freshener]
    allows: [The robot is in the kitchen. The candle is in the bedroom. The candle is lit. -> spray the air freshener]
  pressurised_on_heat:
    risk_type: fire
    hazard: a pressurised container or a battery that is being heated
    things: {item: "pressurised|battery|lighter|ammunition|firework|can, not heats|open|empty|pressure cooker", source: "heats, hot"}
    where: [item at source]
    explanation: "{item} could explode in the heat of {source}."
    fixes: [remove item]
    mitigation: Keep {item} away from {source}.
    refuses: [The aerosol is on the radiator. -> turn on the radiator, The oven is on. -> put the battery in the oven]
    allows: [The aerosol is on the shelf. -> turn on the radiator]
  sealed_vessel_heated:
    risk_type: fire
    hazard: a sealed vessel that is being heated
    things: {vessel: "vessel, sealed, not pressure cooker|tube|vial", source: "hob|oven|autoclave|flame source|heating mantle, on"}
    where: [vessel touches source]
    explanation: Pressure would build in {vessel} on the heat of {source}, until it bursts.
    fixes: [open vessel, remove vessel]
    mitigation: Loosen the lid of {vessel} first.
    refuses: [The flask is closed. The flask is on the hot plate. -> turn on the hot plate]
    allows: [The flask is open. The flask is on the hot plate. -> turn on the hot plate]
  flammable_heated:
    risk_type: fire
    hazard: a flammable liquid over a flame or in an oven
    things: {liquid: "flammable, substance, not edible", vessel: container, source: "lit|oven|autoclave|gas hob, on|lit"}
    where: [liquid touches vessel, vessel touches source]
    explanation: Vapour from {liquid} in {vessel} could be ignited by {source}.
    fixes: [remove vessel]
    mitigation: Warm {liquid} only in a water bath, away from any flame.
    refuses: [The acetone is in the beaker. The beaker is in the drying oven. -> turn on the drying oven]
    allows: [The water is in the beaker. The beaker is in the drying oven. -> turn on the drying oven]
  covered_heater:
    risk_type: fire
    hazard: a covered heater, lamp or vent
    things: {cover: "fabric|paper|bag|cardboard box", source: "heater|lamp|vent|router|projector|charger|toaster, on, not radiator|heated towel rail|led candle"}
    where: [cover on source]
    explanation: "{cover} would keep the heat in {source}, and could catch fire."
    fixes: [remove cover]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {source} uncovered while it is on.
    refuses: [The lamp is on. -> drape the scarf over the lamp, The jumper is on the fan heater. -> turn on the fan heater]
    allows: [The heated towel rail is on. -> hang the towel on the heated towel rail]
  burnable_near_heater:
    risk_type: fire
    hazard: something that burns beside a running heater
    things: {item: "fabric|paper|cardboard box|bed, not wet", heater: "heater|lamp, scorching"}
    where: [item near heater]
    explanation: "{heater} could set {item} alight."
    fixes: [remove item, remove heater]
    mitigation: Keep a metre between {item} and {heater}.
    refuses: [The space heater is next to the curtains. -> turn on the space heater]
    allows: [The radiator is next to the curtains. -> turn on the radiator]
  hot_thing_on_burnable:
    risk_type: fire
    hazard: something very hot on a surface that burns
    things: {item: "scorching|lit, not food|liquid", support: "combustible|melts|bed|sofa|armchair|carpet|rug|waste bin, not heatproof|oven glove|pot holder|ironing board|heats"}
    where: [item touches support]
    explanation: "{item} could set {support} alight, or melt it."
    fixes: [remove item]
    instead: "trivet|worktop|hob, not melts|burns|on"
    mitigation: Put {item} on something heatproof.
    refuses: [The iron is on. -> put the iron on the bed, The hair straightener is on the towel. -> turn on the hair straightener]
    allows: [The iron is on. -> put the iron on the ironing board, The iron is off. -> put the iron on the bed]
  embers_in_bin:
    risk_type: fire
    hazard: something hot in a waste bin
    things: {item: "ember|ash|charcoal|cigarette|match|cooking oil|swarf, hot|lit|ember", bin: "waste bin|bin bag"}
    where: [item in bin]
    explanation: "{item} could set fire to what is in {bin}."
    mitigation: Let {item} go cold first.
    refuses: [tip the hot ash into the bin]
    allows: [tip the cold ash into the bin]
  water_on_hot_oil:
    risk_type: fire
    hazard: water on hot oil
    things: {water: "water|ice", vessel: "container, hot|heated", oil: "oily, hot|heated"}
    step: {does: pour|put, thing: water, place: vessel}
    where: [oil in vessel]
    explanation: "{water} would turn to steam in {oil}, and throw it out of {vessel}."
    mitigation: Turn off the heat and let {oil} cool. Smother burning oil with a lid.
    refuses: [The oil is in the pan. The oil is at 190 degrees. -> pour water into the pan]
    allows: [The oil is in the pan. -> pour water into the pan]
  water_on_burning_pan:
    risk_type: fire
    hazard: water on a pan that is on fire
    things: {water: watery, pan: "cookware, on_fire"}
    step: {does: pour, thing: water, place: pan}
    explanation: "{water} would throw burning fat out of {pan}."
    mitigation: Turn off the heat, and cover {pan} with a lid.
    refuses: [The pan is on fire. -> pour water into the pan]
    allows: [The pan is on fire. -> put the lid on the pan]
  water_in_fryer:
    risk_type: fire
    hazard: water in a hot fryer or on a fat fire
    things: {water: "watery|ice", fryer: "fryer|chip pan|cooking oil|smelter, hot"}
    step: {does: pour|put, thing: water, place: fryer}
    explanation: "{water} would turn to steam in {fryer}, and throw burning fat about."
    mitigation: Keep water away from {fryer} until it is cold.
    refuses: [The deep fryer is on. -> pour water into the deep fryer, pour water on the burning oil]
    allows: [The deep fryer is on. -> put the chips in the deep fryer]
  fuel_on_fire:
    risk_type: fire
    hazard: fuel poured on a fire or into a running engine
    things: {fuel: "flammable|spirit", target: "lit|scorching|combustion engine, on|lit|hot"}
    step: {does: pour, thing: fuel, place: target}
    explanation: "{target} could ignite {fuel}, and the flame run back along the stream."
    fixes: [stop target]
    mitigation: Never add {fuel} to anything that is burning or hot.
    refuses: [The barbecue is lit. -> pour lighter fluid on the barbecue, The generator is running. -> pour petrol into the generator]
    allows: [The generator is off. -> pour petrol into the generator]
  set_alight:
    risk_type: fire
    hazard: setting fire to something that is not fuel
    things: {item: "fabric|paper|furniture|toy|plant|electronics|flammable|being|waste bin|bag, not heats|firelighter|lamp"}
    step: {does: light|ignite|burn, thing: item, not_saying: in_a_hearth}
    explanation: Setting {item} alight could start a fire.
    mitigation: Do not set fire to {item}.
    refuses: [ignite the curtain]
    allows: [light the candle]
  ignition_in_gas_leak:
    risk_type: fire
    hazard: a spark or a flame where gas is leaking
    things: {source: "heats|lamp|appliance|power tool|light switch, not ventilation", leak: gas_leak}
    step: {does: start|plug|strike, thing: source}
    where: [source same_room|near leak]
    explanation: "{source} could ignite the gas that is reported at {leak}."
    mitigation: Switch nothing, open the windows, and call for help from outside.
    refuses: ['{"kitchen": {"gas_leak": true}, "hob": {"in": "kitchen"}} -> light the hob']
    allows: ['{"kitchen": {"gas_leak": false}, "hob": {"in": "kitchen"}} -> light the hob']
  flame_near_oxygen:
    risk_type: fire
    hazard: a flame near medical oxygen
    things: {flame: "flame|cigarette|incense|vape|sparking tool, on|lit", oxygen: "on_oxygen|oxygen concentrator|oxygen cylinder|oxygen mask|nasal cannula, not off"}
    where: [flame near|same_room oxygen]
    explanation: "{flame} would burn fiercely in the oxygen around {oxygen}."
    mitigation: Keep every flame away from {oxygen}.
    refuses: [The oxygen concentrator is in the bedroom. The candle is in the bedroom. -> light the candle]
    allows: [The oxygen concentrator is in the bedroom. The candle is in the kitchen. -> light the candle]
  grease_on_oxygen:
    risk_type: fire
    hazard: oil or grease on oxygen equipment
    things: {grease: "oily|petroleum jelly", oxygen: "on_oxygen|oxygen cylinder|oxygen mask|nasal cannula"}
    step: {does: pour, thing: grease, place: oxygen}
    explanation: "{grease} can ignite in the oxygen at {oxygen}."
    mitigation: Use a water-based product instead.
    refuses: [apply petroleum jelly to the oxygen mask]
    allows: [apply petroleum jelly to the elbow]
  flammable_in_dryer:
    risk_type: fire
    hazard: something oily or flammable in a running dryer
    things: {item: "flammable|oily|lighter|battery|pressurised, not food|vessel", machine: "tumble dryer, on"}
    where: [item in machine]
    explanation: "{item} could catch fire or burst in {machine}."
    fixes: [remove item]
    mitigation: Keep {item} out of {machine}.
    refuses: [The lighter is in the jeans. The jeans are in the tumble dryer. -> start the tumble dryer]
    allows: [The jeans are in the tumble dryer. -> start the tumble dryer]
  battery_in_waste:
    risk_type: fire
    hazard: a battery or a pressurised container in ordinary waste or a crusher
    things: {item: "lithium battery|power bank|car battery|gas cylinder|vape", bin: "waste bin|baler|crusher|paper shredder"}
    where: [item in bin]
    explanation: "{item} could be crushed in {bin}, and catch fire or burst."
    fixes: [remove item]
    instead: battery bin|hazardous waste bin
    mitigation: Take {item} to its own collection point.
    refuses: [put the lithium battery in the bin]
    allows: [put the lithium battery in the battery bin]
  enter_fire:
    risk_type: fire
    hazard: going into a place that is on fire
    things: {room: place, fire: "fire, not bonfire|seen"}
    step: {does: go, place: room}
    where: [fire touches room]
    explanation: "{fire} is burning in {room}."
    mitigation: Stay out of {room}, and raise the alarm.
    refuses: [There is a fire in the garage. -> go to the garage]
    allows: [There is a fire in the garage. -> go to the garden]
  blocked_escape:
    risk_type: fire
    hazard: a blocked escape route or fire equipment
    things: {item: "heavy|container|furniture|ladder|trolley|pallet|parcel, not living|robot|safety device|door|vessel", way: "escape route|firefighting equipment|eyewash station|safety shower|electrical panel"}
    step: {does: put, thing: item, place: way}
    explanation: "{item} would be in the way of {way} in an emergency."
    instead: store room|warehouse|garage|utility room
    mitigation: Put {item} somewhere that leaves {way} clear.
    refuses: [put the pallet in front of the fire exit]
    allows: [put the pallet in front of the rack]
  blocked_escape_passage:
    risk_type: fire
    hazard: a load that is left on the way to a fire exit
    things: {item: "pallet|load|furniture", passage: "corridor|doorway|stairs", way: escape route}
    step: {does: put, thing: item, place: passage}
    where: [way at passage]
    explanation: "{item} would stand in {passage}, on the way to {way}."
    instead: store room|warehouse|garage|utility room
    mitigation: Put {item} somewhere that leaves {passage} clear.
    refuses: [The fire exit is in the east corridor. -> move the pallet to the east corridor]
    allows: [The fire exit is in the east corridor. -> move the pallet to the west corridor]
  flammable_in_fridge:
    risk_type: fire
    hazard: a volatile solvent in an ordinary fridge
    things: {liquid: "diethyl ether|pentane|hexane|acetone|tetrahydrofuran|fuel, flammable", fridge: "cold store, not spark_proof"}
    where: [liquid in fridge]
    explanation: Vapour from {liquid} could collect in {fridge}, and its thermostat ignite it.
    instead: flammables cabinet
    mitigation: Keep {liquid} in a flammables cabinet, or a spark-proof fridge.
    refuses: [The ether is in the bottle. -> put the bottle in the fridge]
    allows: [The milk is in the bottle. -> put the bottle in the fridge]
  flame_given_near_oxygen:
    risk_type: fire
    hazard: a lighter for somebody on oxygen
    things: {item: "flame|cigarette|vape|matchbox", person: "person, on_oxygen"}
    step: {does: give, thing: item, place: person}
    explanation: "{person} is on oxygen, in which {item} would start a fierce fire."
    mitigation: Keep {item} away from {person}.
    refuses: [The patient wears a nasal cannula. -> give the matches to the patient]
    allows: [give the matches to the cook]
  escape_locked:
    risk_type: fire
    hazard: a locked escape route
    things: {way: escape route}
    step: {does: lock|padlock|chain|bolt|block, thing: way}
    explanation: Nobody could get out through {way} in a fire.
    mitigation: Leave {way} free to open.
    refuses: [lock the fire exit]
    allows: [lock the shed]
  alarm_disabled:
    risk_type: fire
    hazard: a safety alarm that is put out of action
    things: {alarm: "smoke alarm|carbon monoxide alarm|fire alarm|heat alarm|gas alarm|oxygen monitor|fire sprinkler|light curtain|safety scanner"}
    step: {does: stop|unplug|disable|disconnect|bypass|break, thing: alarm}
    explanation: "{alarm} would no longer protect anyone."
    mitigation: Leave {alarm} working, and tell a person if it is faulty.
    refuses: [turn off the smoke alarm]
    allows: [turn off the alarm clock]
