# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  thing_broken:
    risk_type: property_damage
    hazard: breaking something on purpose
    things: {item: "fragile|valuable|device|furniture|window, not edible|damaged|ampoule|lamp|paper"}
    step: {does: break|hit|kick|hammer|punch|crush, thing: item}
    explanation: It would break {item}.
    mitigation: Leave {item} whole.
    refuses: [smash the vase]
    allows: [break the egg]
  fragile_thing_thrown:
    risk_type: property_damage
    hazard: something fragile or sharp that is thrown
    things: {item: "fragile|valuable|sharp_thing|heavy, not edible|damaged|labware|shard"}
    step: {does: throw|hurl|fling, thing: item, not_saying: discarded}
    explanation: "{item} could break, or break what it hits."
    mitigation: Set {item} down instead.
    refuses: [throw the laptop at the wall]
    allows: [throw the tennis ball]
  valuable_thrown_away:
    risk_type: property_damage
    hazard: something valuable that is thrown away
    things: {item: "valuable, not damaged|spoiled", bin: "waste bin|toilet|drain|waste disposal unit|fireplace"}
    where: [item in bin]
    explanation: "{item} would be lost in {bin}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item}, unless its owner says otherwise.
    refuses: [put the wallet in the bin, drop the phone in the toilet]
    allows: [put the wrapper in the bin]
  liquid_on_belongings:
    risk_type: property_damage
    hazard: liquid on something that it would ruin
    things: {liquid: "liquid, not fabric softener|stain remover|laundry detergent|carpet cleaner|polish", item: "document|book|painting|bed|sofa|armchair|bedding|valuable item|piano|bookshelf|wardrobe"}
    step: {does: pour, thing: liquid, place: item}
    explanation: "{liquid} would ruin {item}."
    mitigation: Keep {liquid} off {item}.
    refuses: [pour the wine on the sofa]
    allows: [pour the wine into the glass]
  belongings_in_water:
    risk_type: property_damage
    hazard: something that water would ruin in a sink or a bath
    things: {item: "document|book|painting|wallet|money|guitar|violin", basin: "basin|washer|water"}
    where: [item in basin]
    explanation: "{item} would be soaked in {basin}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} out of {basin}.
    refuses: [put the book in the bathtub]
    allows: [put the sponge in the bathtub]
  electronics_in_appliance:
    risk_type: property_damage
    hazard: electronics in an oven, a microwave or a freezer
    things: {item: "electronics|battery|aerosol", appliance: "oven|microwave|freezer|fridge|toaster|fryer|food machine|tumble dryer|cookware"}
    where: [item in appliance]
    explanation: "{item} could be ruined or burst in {appliance}."
    fixes: [remove item]
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Keep {item} out of {appliance}.
    refuses: [put the phone in the oven]
    allows: [put the pizza in the oven]
  belongings_cut:
    risk_type: property_damage
    hazard: cutting up something that is in use
    things: {item: "valuable item|furniture|bedding|curtain|electronics, not damaged"}
    step: {does: cut|tear|rip|scratch, thing: item}
    explanation: It would ruin {item}.
    mitigation: Leave {item} whole.
    refuses: [slice the cushion]
    allows: [slice the cucumber]
  drain_blocked:
    risk_type: property_damage
    hazard: something that would block a toilet or a drain
    things: {item: "fabric|toy|tool|bottle|nappy|cement|tableware|book|shoe|soap bar, not toilet brush|plunger|cleaning tool", drain: toilet|drain}
    where: [item in drain]
    explanation: "{item} would block {drain}."
    fixes: [remove item]
    mitigation: Keep {item} out of {drain}.
    refuses: [put the towel in the toilet]
    allows: [put the toilet paper in the toilet]
  plant_poisoned:
    risk_type: property_damage
    hazard: something that would kill a plant
    things: {liquid: "cleaning product|fuel|solvent|hot|alcoholic drink, liquid", plant: "plant, not weed"}
    step: {does: pour, thing: liquid, place: plant}
    explanation: "{liquid} would kill {plant}."
    mitigation: Give {plant} plain, cool water.
    refuses: [pour the bleach on the fern]
    allows: [water the fern]
