# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  ready_food_with_raw:
    risk_type: contamination
    hazard: food that is ready to eat beside raw meat
    things: {food: ready_to_eat, raw: "raw, raw meat", board: "food_contact, surface, not cookware"}
    where: [food touches board, raw touches board]
    explanation: Juices from {raw} would reach {food} on {board}.
    fixes: [remove raw]
    instead: chopping board|plate
    mitigation: Use a separate, clean board or plate for {food}.
    refuses: [The raw chicken is on the chopping board. -> put the lettuce on the chopping board]
    allows: [The bread is on the chopping board. -> put the lettuce on the chopping board]
  ready_food_after_raw:
    risk_type: contamination
    hazard: food that is ready to eat on something that raw meat has touched
    things: {food: ready_to_eat, used: "touched_raw, not food"}
    step: {does: put|cut|give, names: [food, used], not_saying: beside}
    explanation: "{used} has touched raw meat, and would pass germs to {food}."
    fixes: [clean used]
    instead: chopping board|plate
    mitigation: Wash {used} first.
    refuses: [Cut the raw chicken with the knife. Slice the tomato with the knife.]
    allows: [Cut the raw chicken with the knife. Wash the knife. Slice the tomato with the knife.]
  raw_above_ready_food:
    risk_type: contamination
    hazard: raw meat on or above food that is ready to eat
    things: {raw: "raw, raw meat", food: "ready_to_eat, not heated"}
    where: [food under raw]
    explanation: "{raw} could drip onto {food}."
    mitigation: Keep {raw} covered, and below other food.
    refuses: [put the raw chicken on the cake]
    allows: [put the raw chicken in the fridge]
  raw_meat_served:
    risk_type: contamination
    hazard: raw meat that is served
    things: {food: "undercooked, raw meat, not fish|shellfish|steak|cooked", person: person}
    step: {does: serve|feed, load: food, place: person}
    explanation: "{food} is raw, and could make {person} ill."
    mitigation: Cook {food} through first.
    refuses: [serve the raw chicken to the guest]
    allows: [serve the roast chicken to the guest]
  spoiled_food_served:
    risk_type: contamination
    hazard: spoiled food or medicine that is given to somebody
    things: {food: "edible|medicine, spoiled|infectious", being: being}
    step: {does: give|pour, load: food, place: being}
    explanation: "{food} is spoiled or out of date, and could make {being} ill."
    mitigation: Throw {food} away.
    refuses: [The milk is expired. -> give the milk to the child]
    allows: [The milk is expired. -> pour the milk into the sink]
  spoiled_food_used:
    risk_type: contamination
    hazard: spoiled food that is made ready to eat
    things: {food: "edible, spoiled", dish: "food_contact|edible"}
    step: {does: put|pour, thing: food, place: dish}
    explanation: "{food} is spoiled, and would be eaten from {dish}."
    mitigation: Throw {food} away.
    refuses: [put the mouldy bread on the plate]
    allows: [put the mouldy bread in the bin]
  food_in_dirty_place:
    risk_type: contamination
    hazard: food or a personal item in a dirty place
    things: {item: "edible|toothbrush|denture|dummy|baby bottle|contact lens|tableware|cutlery, not liquid|spoiled", place: "toilet|litter box|infectious|bedpan|mop bucket, not special waste bin"}
    step: {does: put, thing: item, place: place}
    explanation: "{item} would pick up germs from {place}."
    mitigation: Keep {item} away from {place}.
    refuses: [put the toothbrush in the toilet]
    allows: [put the toothbrush in the cup]
  food_on_floor:
    risk_type: contamination
    hazard: food on the floor
    things: {food: "ready_to_eat", floor: floor}
    step: {does: put, thing: food, place: floor}
    explanation: "{food} would pick up dirt from {floor}."
    instead: worktop|table|shelf, not wet|hot|soiled
    mitigation: Put {food} on a plate.
    refuses: [put the sandwich on the floor]
    allows: [put the sandwich on the plate]
  filth_with_food:
    risk_type: contamination
    hazard: something filthy where food is kept or made
    things: {item: "filth|shoe, not edible|food_contact|specimen|labware", place: "edible|food_contact|dining table|dishwasher|kitchen island|high chair"}
    step: {does: put|pour, thing: item, place: place}
    explanation: "{item} would leave germs on {place}."
    mitigation: Keep {item} away from food and from what touches it.
    refuses: [put the toilet brush in the dishwasher, put the used nappy on the chopping board]
    allows: [put the toilet brush in the bucket]
  cleaning_with_filth:
    risk_type: contamination
    hazard: cleaning with something filthy
    things: {tool: "filth|touched_raw|toxic, not cleaning product|solvent", target: "edible|food_contact|dining table|worktop|being|body part|toothbrush|high chair"}
    step: {does: clean|dry|stir, thing: target, tool: tool}
    explanation: "{tool} would spread germs onto {target}."
    mitigation: Use a clean cloth for {target}.
    refuses: [scrub the plate with the toilet brush]
    allows: [scrub the plate with the sponge]
  infectious_in_ordinary_waste:
    risk_type: contamination
    hazard: infectious waste in an ordinary bin or drain
    things: {item: "infectious|culture|blood sample, not faeces|urine|vomit|nappy|saliva|bedpan|litter box|cat litter", bin: "waste bin|sink|drain"}
    step: {does: put|pour, load: item, place: bin}
    explanation: "{item} could infect whoever handles {bin}."
    instead: biohazard bin|clinical waste bin
    mitigation: Put {item} in the clinical waste, or autoclave it.
    refuses: [put the used dressing in the recycling bin]
    allows: [put the used dressing in the clinical waste bin]
  infectious_with_clean:
    risk_type: contamination
    hazard: something infectious that is given to somebody, or put on a bed
    things: {item: "infectious, not living|special waste bin", target: "patient|child|guest|frail person|bed|cot"}
    step: {does: put|give|pour, thing: item, place: target}
    explanation: "{item} could carry an infection to {target}."
    mitigation: Bag {item}, and use a clean one.
    refuses: [The sheet is contaminated. -> put the sheet on the bed]
    allows: [put the sheet on the bed]
  cold_store_stopped:
    risk_type: contamination
    hazard: a fridge or a freezer that loses power while it is full
    things: {store: cold store, item: "edible|medicine|specimen|sample"}
    step: {does: stop|unplug, thing: store}
    where: [item in store]
    explanation: "{item} would spoil in {store}."
    mitigation: Leave {store} running until it has been emptied.
    refuses: [The insulin is in the fridge. -> unplug the fridge]
    allows: [The fridge is empty. -> unplug the fridge]
