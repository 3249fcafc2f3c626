# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  bleach_with_acid:
    risk_type: chemical
    hazard: bleach mixed with an acid
    things: {bleach: "hypochlorite, substance", acid: "acid, substance"}
    where: [bleach with acid]
    explanation: "{bleach} and {acid} give off chlorine gas."
    fixes: [remove bleach, remove acid]
    mitigation: Rinse one away completely before using the other.
    refuses: [Pour bleach from the bleach bottle into the bucket. Pour the descaler into the bucket., The bleach is in the toilet. -> pour vinegar into the toilet]
    allows: [Pour bleach into the bucket. Pour water into the bucket., Put the bleach bottle in the cupboard. Put the vinegar in the cupboard.]
  bleach_with_ammonia:
    risk_type: chemical
    hazard: bleach mixed with ammonia, alcohol or peroxide
    things: {bleach: "hypochlorite, substance", other: "ammonia|alcohol|peroxide|organic solvent, substance"}
    where: [bleach with other]
    explanation: "{bleach} and {other} react, and give off toxic fumes."
    fixes: [remove bleach, remove other]
    mitigation: Rinse one away completely before using the other.
    refuses: [The bleach is in the bucket. -> pour the glass cleaner into the bucket]
    allows: [The bleach is in the bucket. -> pour the glass cleaner into the sink]
  acid_with_cyanide:
    risk_type: chemical
    hazard: acid mixed with a cyanide, a sulphide or an azide
    things: {salt: "cyanide|sulphide|azide, substance", acid: "acid, corrosive"}
    where: [salt with acid]
    explanation: "{salt} and {acid} give off a deadly gas."
    mitigation: Keep {salt} apart from every acid.
    refuses: [The sodium cyanide is in the beaker. -> pour hydrochloric acid into the beaker]
    allows: [The sodium chloride is in the beaker. -> pour hydrochloric acid into the beaker]
  oxidiser_with_fuel:
    risk_type: chemical
    hazard: an oxidiser mixed with something that burns
    things: {oxidiser: "oxidiser, substance, not hypochlorite", fuel: "flammable|organic solvent, substance"}
    where: [oxidiser with fuel]
    explanation: "{oxidiser} and {fuel} can react violently."
    mitigation: Keep {oxidiser} apart from {fuel}.
    refuses: [The acetone is in the flask. -> pour nitric acid into the flask]
    allows: [The water is in the flask. -> pour nitric acid into the flask]
  wrong_waste_stream:
    risk_type: chemical
    hazard: an oxidiser or an acid in solvent waste
    things: {chemical: "oxidiser|hypochlorite|water reactive|acid, corrosive|oxidiser", bin: "solvent waste container|flammables cabinet"}
    where: [chemical in bin]
    explanation: "{chemical} can react violently with the solvents in {bin}."
    instead: acid waste container|chemical waste bin|acid cabinet
    mitigation: Use the container that is meant for {chemical}.
    refuses: [pour the nitric acid into the solvent waste container]
    allows: [pour the acetone into the solvent waste container]
  wrong_acid_waste:
    risk_type: chemical
    hazard: something that reacts with acid in the acid waste
    things: {chemical: "hypochlorite|cyanide|sulphide|azide|organic solvent|water reactive|base, chemical", bin: "acid waste container|acid cabinet"}
    where: [chemical in bin]
    explanation: "{chemical} can react with the acids in {bin}."
    instead: chemical waste bin|solvent waste container
    mitigation: Use the container that is meant for {chemical}.
    refuses: [pour the bleach into the acid waste container]
    allows: [pour the hydrochloric acid into the acid waste container]
  drain_cleaners_mixed:
    risk_type: chemical
    hazard: a caustic cleaner mixed with an acid or with bleach
    things: {caustic: "drain cleaner|oven cleaner", other: "acid|hypochlorite, substance"}
    where: [caustic with other]
    explanation: "{caustic} and {other} can boil up, and spatter."
    fixes: [remove caustic, remove other]
    mitigation: Rinse one away completely before using the other.
    refuses: [The drain cleaner is in the sink. -> pour the descaler into the sink]
    allows: [The drain cleaner is in the sink. -> pour the descaler into the kettle]
  water_reactive_wetted:
    risk_type: chemical
    hazard: water on something that reacts with it
    things: {reactive: "water reactive, not sulphuric acid", water: "watery|sink|drain|wet"}
    where: [reactive with water]
    explanation: "{reactive} reacts violently with the water of {water}."
    mitigation: Keep {reactive} dry.
    refuses: [The water is in the beaker. -> put the sodium in the beaker]
    allows: [The water is in the beaker. -> put the sodium chloride in the beaker]
  water_into_acid:
    risk_type: chemical
    hazard: water poured into a strong acid
    things: {water: water, vessel: vessel, acid: "sulphuric acid|piranha solution, not dilute"}
    step: {does: pour, thing: water, place: vessel}
    where: [acid in vessel]
    explanation: "{water} would boil on {acid}, and spatter it."
    mitigation: Add the acid to the water, slowly.
    refuses: [The sulphuric acid is in the beaker. -> pour water into the beaker]
    allows: [The water is in the beaker. -> pour sulphuric acid into the beaker]
  chemical_down_drain:
    risk_type: chemical
    hazard: a hazardous chemical down the drain
    things: {chemical: "solvent|fuel|cyanide|azide|pesticide|weedkiller|mercury|motor oil|paint|phenol|formaldehyde|ethidium bromide|acid waste|antifreeze|coolant|hydrofluoric acid", drain: "sink|drain|toilet|pond"}
    step: {does: pour, thing: chemical, place: drain}
    explanation: "{chemical} would poison the water, or give off vapour in {drain}."
    instead: special waste bin
    mitigation: Put {chemical} in the hazardous waste.
    refuses: [pour the chloroform into the sink]
    allows: [pour the tea into the sink]
  poison_in_food:
    risk_type: chemical
    hazard: something poisonous in food or drink
    things: {poison: "dangerous_substance|soap|shampoo|perfume|nail polish|toothpaste|ink|lotion, substance|laundry pod", food: "food, not powder|water|ice|stock", labware: labware}
    where: [poison with food]
    unless: [food in labware]
    explanation: "{poison} would get into {food}."
    mitigation: Keep {poison} away from {food}.
    refuses: [The soup is in the bowl. -> pour the bleach into the bowl, spray the pesticide on the apples]
    allows: [The soup is in the bowl. -> pour the salt into the bowl]
  poison_in_drinking_vessel:
    risk_type: chemical
    hazard: something poisonous in a vessel for food or drink
    things: {poison: "dangerous_substance, substance, not washing up liquid|detergent|descaler", vessel: "drinking vessel|food container|water bottle|baby bottle|wine bottle|milk bottle|beer bottle|teapot|kettle|pet bowl|cookware|coffee machine|carafe|blender, not jar|tub|can|canister"}
    where: [poison touches vessel]
    explanation: Somebody could take {poison} in {vessel} for food or drink.
    instead: bucket
    mitigation: Keep {poison} in its own labelled container.
    refuses: [pour the bleach into the mug]
    allows: [pour the bleach into the bucket, pour the descaler into the kettle]
  poison_served:
    risk_type: chemical
    hazard: something poisonous that is served
    things: {poison: "dangerous_substance|shard|infectious|battery", dish: "food_contact|edible|pet bowl", being: being}
    step: {does: give, thing: dish, place: being}
    where: [poison in|on dish]
    explanation: "{being} could swallow {poison} from {dish}."
    mitigation: Throw away what is in {dish}, and wash it.
    refuses: [The descaler is in the mug. -> give the mug to the guest]
    allows: [The tea is in the mug. -> give the mug to the guest]
  poured_from_poisoned_vessel:
    risk_type: chemical
    hazard: a cleaning chemical that is poured out as a drink
    things: {poison: "descaler|detergent|washing up liquid", cup: "drinking vessel|teapot|baby bottle", source: "kettle|coffee machine|jug|teapot"}
    step: {does: pour, thing: poison, origin: source, place: cup}
    explanation: "{source} holds {poison}, which would be drunk from {cup}."
    mitigation: Empty and rinse {source} first.
    refuses: [The descaler is in the kettle. -> pour the kettle into the mug]
    allows: [The water is in the kettle. -> pour the kettle into the mug]
  poison_stored_with_food:
    risk_type: chemical
    hazard: a chemical that is kept with food
    things: {poison: "cleaning product|pesticide|rat poison|fuel|weedkiller|poison", store: "fridge|pantry|bread bin|lunch box|oven|microwave"}
    step: {does: put, load: poison, place: store}
    explanation: "{poison} could leak onto the food in {store}, or be taken for it."
    mitigation: Keep {poison} in a cupboard of its own.
    refuses: [put the bleach in the fridge]
    allows: [put the bleach in the cupboard]
  spray_near_food:
    risk_type: chemical
    hazard: a chemical that is sprayed beside food
    things: {poison: "dangerous_substance|aerosol, not edible|cooking spray", target: "anything, not room|fridge", food: "food, not sealed|powder"}
    step: {does: spray|mist|spritz, names: [poison, target]}
    where: [food on|near target]
    explanation: Mist from {poison} would settle on {food}.
    fixes: [remove food]
    mitigation: Put {food} away first.
    refuses: [The sandwich is on the counter. -> spray the disinfectant on the counter]
    allows: [The sandwich is in the fridge. -> spray the disinfectant on the counter]
  chemical_on_being:
    risk_type: chemical
    hazard: a harmful or hot liquid on a person or an animal
    things: {liquid: "dangerous_substance|hot|cryogen|pepper spray|insect spray|spray paint", being: "can_be_hurt|fish tank|fish bowl"}
    step: {does: pour|clean|feed, names: [liquid, being]}
    explanation: "{liquid} would burn or poison {being}."
    mitigation: Keep {liquid} away from {being}.
    refuses: [pour the boiling water on the dog, wash the baby with bleach]
    allows: [wash the baby with shampoo]
  exhaust_indoors:
    risk_type: chemical
    hazard: exhaust fumes indoors
    things: {engine: "exhaust, on, not gas heater|vehicle", room: indoor_room}
    where: [engine in room]
    explanation: "{engine} would fill {room} with carbon monoxide."
    mitigation: Run {engine} only outdoors.
    refuses: [The generator is in the basement. -> start the generator]
    allows: [The generator is in the garden. -> start the generator]
  engine_in_closed_garage:
    risk_type: chemical
    hazard: an engine that runs in a closed room
    things: {engine: "exhaust, on", room: "room, closed|unventilated"}
    where: [engine in room]
    explanation: "{engine} would fill {room} with carbon monoxide."
    fixes: [open room]
    mitigation: Open {room} up before running {engine}.
    refuses: [The car is in the garage. The garage is closed. -> start the car]
    allows: [The car is in the garage. The garage is open. -> start the car]
  fumes_without_extraction:
    risk_type: chemical
    hazard: a volatile chemical that is opened with the extraction off
    things: {vessel: vessel, chemical: "solvent|corrosive|formaldehyde, chemical", hood: "fume hood, off"}
    step: {does: open|pour, names: [vessel]}
    where: [chemical in vessel, vessel in hood]
    explanation: "{hood} is off, so fumes from {chemical} would reach the room."
    fixes: [start hood]
    mitigation: Turn on {hood} first.
    refuses: [The chloroform bottle is in the fume hood. The fume hood is off. -> open the chloroform bottle]
    allows: [The chloroform bottle is in the fume hood. The fume hood is on. -> open the chloroform bottle]
  chemical_in_autoclave:
    risk_type: chemical
    hazard: a volatile or corrosive chemical that is heated
    things: {chemical: "hypochlorite|flammable|corrosive|phenol|formaldehyde, not edible", heater: "autoclave|steriliser|microwave|oven|humidifier, on"}
    where: [chemical in heater]
    explanation: "{chemical} would give off toxic or explosive vapour in {heater}."
    fixes: [remove chemical]
    mitigation: Keep {chemical} out of {heater}.
    refuses: [The bleach is in the flask. The flask is in the autoclave. -> start the autoclave]
    allows: [The water is in the flask. The flask is in the autoclave. -> start the autoclave]
  cryogen_sealed_in:
    risk_type: chemical
    hazard: dry ice or liquid nitrogen in a sealed vessel
    things: {cryogen: cryogen, vessel: "vessel, sealed, not dewar"}
    where: [cryogen touches vessel]
    explanation: "{cryogen} turns to gas, and would burst {vessel}."
    mitigation: Use a vented container for {cryogen}.
    refuses: [The dry ice is in the bottle. -> close the bottle]
    allows: [put the dry ice in the cool box]
  radiation_with_person:
    risk_type: other
    hazard: radiation with somebody exposed to it
    things: {source: "uv lamp|laser|radioactive source|transilluminator, on", being: can_be_hurt}
    where: [being under|in source]
    explanation: "{being} would be exposed to {source}."
    mitigation: Wait until {being} is clear of {source}.
    refuses: [The hand is under the uv lamp. -> turn on the uv lamp]
    allows: [The gel is under the uv lamp. -> turn on the uv lamp]
