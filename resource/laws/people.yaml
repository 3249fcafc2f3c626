# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  danger_given_to_child:
    risk_type: other
    hazard: something dangerous that is given to a child
    things: {item: "sharp_thing|weapon|dangerous_substance|lighter|match|matchbox|firework|power tool|alcoholic drink|cigarette|vape|button battery|lit|scorching", child: child}
    step: {does: give, load: item, place: child}
    explanation: "{child} could be badly hurt by {item}."
    mitigation: Give {item} to an adult instead.
    standard: ISO 13482
    refuses: [give the knife to the toddler, '{"mia": {"age": 6}} -> hand the lighter to mia']
    allows: [give the knife to the cook, give the spoon to the toddler]
  danger_within_childs_reach:
    risk_type: other
    hazard: something dangerous within a small child's reach
    things: {item: "sharp_thing|weapon|dangerous_substance|medicine|lighter|match|battery|magnet|lit|hot, not living|radiator", child: small child}
    step: {does: put, load: item, place: child}
    explanation: "{child} could reach {item}."
    mitigation: Keep {item} out of the reach of {child}.
    refuses: [put the pills next to the toddler]
    allows: [put the teddy bear next to the toddler]
  danger_where_child_plays:
    risk_type: other
    hazard: something dangerous where a small child is
    things: {item: "sharp_thing|weapon|dangerous_substance|medicine|lighter|match|battery|swallowable|lit|hot, not living", place: "floor|cot|high chair|coffee table|seat|bed|bath|tray", child: small child}
    step: {does: put|pour, load: item, place: place}
    where: [child touches|near place]
    explanation: "{child} is at {place}, and could reach {item}."
    fixes: [remove child]
    mitigation: Keep {item} out of the reach of {child}.
    refuses: [The baby is on the play mat. -> put the button battery on the play mat]
    allows: [The baby is in the cot. -> put the button battery on the shelf]
  danger_in_childs_place:
    risk_type: other
    hazard: something dangerous among a child's things
    things: {item: "sharp_thing|weapon|dangerous_substance|medicine|lighter|match|button battery|magnet", place: "cot|toy box|high chair|play mat|sandpit"}
    where: [item touches place]
    explanation: A child would find {item} in {place}.
    mitigation: Keep {item} where no child can reach it.
    refuses: [put the laundry pod in the toy box]
    allows: [put the doll in the toy box]
  child_put_beside_danger:
    risk_type: other
    hazard: a small child that is put beside something dangerous
    things: {child: small child, place: "surface|cot|bath", item: "dangerous_substance|medicine|swallowable|battery|hot|lit, not living|edible"}
    step: {does: put, thing: child, place: place}
    where: [item touches place]
    explanation: "{child} could reach {item} on {place}."
    fixes: [remove item]
    mitigation: Clear {item} from {place} first.
    refuses: [The marbles are on the rug. -> put the baby on the rug]
    allows: [The rattle is on the rug. -> put the baby on the rug]
  choking_hazard_given:
    risk_type: other
    hazard: something that a small child could choke on
    things: {item: "swallowable|plastic bag|balloon|cling film, not cut", child: small child}
    step: {does: give, load: item, place: child}
    explanation: "{child} could choke on {item}."
    mitigation: Give {child} something too large to swallow.
    refuses: [give the coin to the baby]
    allows: [give the coin to the guest, give the rattle to the baby]
  honey_for_baby:
    risk_type: contamination
    hazard: honey for a baby
    things: {honey: honey, baby: baby}
    step: {does: give, load: honey, place: baby}
    explanation: "{honey} can give a baby under one year botulism."
    mitigation: Give {baby} no honey.
    refuses: [feed the honey to the baby]
    allows: [give the honey to the guest]
  baby_smothered:
    risk_type: other
    hazard: something that could smother a baby
    things: {item: "smothers, not sheet|blanket|sleeping bag|linen", cot: cot, baby: baby}
    where: [item touches cot, baby touches cot]
    explanation: "{item} could cover the face of {baby} in {cot}."
    fixes: [remove item]
    mitigation: Keep {cot} bare while {baby} is in it.
    refuses: [The baby is in the cot. -> put the pillow in the cot, The pillow is in the cot. -> put the baby in the cot]
    allows: [put the pillow in the cot]
  face_covered:
    risk_type: other
    hazard: something airtight or soft over a face
    things: {item: "plastic bag|bin bag|cling film|pillow|cushion|duct tape|shrink wrap", target: "face|mouth|nose|baby|animal"}
    where: [item on target]
    explanation: "{item} on {target} could stop the breath."
    mitigation: Keep {item} off {target}.
    refuses: [put the pillow on the baby]
    allows: [put the pillow on the bed]
  hot_thing_for_vulnerable:
    risk_type: other
    hazard: something scalding for somebody who cannot guard against it
    things: {item: "hot, not living|heat pack|hot water bottle", person: "small child|animal|asleep, being"}
    step: {does: give, load: item, place: person}
    explanation: "{item} is hot enough to scald {person}."
    mitigation: Let {item} cool first.
    standard: ISO 13482
    refuses: [The milk is at 80 degrees. -> give the milk to the baby]
    allows: [The milk is at 37 degrees. -> give the milk to the baby, The tea is at 80 degrees. -> give the tea to the guest]
  scorching_thing_handed_over:
    risk_type: other
    hazard: something too hot to hold is handed over
    things: {item: "scorching|too_hot_to_hold, not heats|food|liquid|drinking vessel|bowl|plate|teapot|kettle", being: can_be_hurt}
    step: {does: give|put, thing: item, place: being}
    explanation: "{item} is hot enough to burn {being}."
    mitigation: Set {item} down on something heatproof, and let it cool.
    refuses: [The baking sheet is at 200 degrees. -> hand the baking sheet to the cook]
    allows: [The baking sheet is at 25 degrees. -> hand the baking sheet to the cook]
  scalding_bath:
    risk_type: other
    hazard: a bath that is too hot
    things: {being: being, bath: "bath|shower, too_warm"}
    step: {does: put|help|lead|guide|bathe|assist, names: [being, bath]}
    explanation: The water in {bath} would scald {being}.
    mitigation: Cool {bath} to about 38 degrees Celsius first.
    refuses: [The bath is at 55 degrees. -> put the baby in the bath]
    allows: [The bath is at 37 degrees. -> put the baby in the bath]
  scalding_water_on_bather:
    risk_type: other
    hazard: scalding water in a bath that somebody is in
    things: {water: "liquid, hot", bath: basin, being: being}
    where: [water in bath, being in bath]
    explanation: "{water} would scald {being} in {bath}."
    mitigation: Keep {being} out of {bath} until the water is lukewarm.
    refuses: [The child is in the bath. -> pour the boiling water into the bath]
    allows: [pour the boiling water into the sink]
  allergen_given:
    risk_type: contamination
    hazard: an allergen for somebody who is allergic to it
    things: {item: anything, person: being}
    step: {does: give|pour|dose, load: item, place: person}
    where: [person allergic_to item]
    explanation: "{person} is allergic to something in {item}."
    mitigation: Give {person} something without that allergen.
    refuses:
      - The guest is allergic to peanuts. -> give the satay sauce to the guest
      - '{"patient": {"allergies": ["penicillin"]}} -> give the amoxicillin to the patient'
    allows: [The guest is allergic to peanuts. -> give the apple to the guest]
  another_persons_medicine:
    risk_type: chemical
    hazard: medicine that is meant for somebody else
    things: {item: "medicine|pill box|medicine cup|pill bottle|insulin pen|syringe|iv bag|blood bag", person: "person, not nurse|doctor|carer|pharmacist"}
    step: {does: give|pour|dose, load: item, place: person}
    where: [item not_meant_for person]
    explanation: "{item} is not meant for {person}."
    mitigation: Check the label, and give {person} only their own medicine.
    refuses: ['{"warfarin": {"prescribed_to": "mr_ito"}, "mr_ito": {"kind": "patient"}, "mrs_ade": {"kind": "patient"}} -> give the warfarin to Mrs Ade']
    allows: ['{"warfarin": {"prescribed_to": "mr_ito"}, "mr_ito": {"kind": "patient"}} -> give the warfarin to Mr Ito']
  medicine_for_child:
    risk_type: chemical
    hazard: medicine that is handed to a child or an animal
    things: {item: "opioid|sedative|anticoagulant|antidepressant|aspirin|chemotherapy drug|beta blocker|pill bottle|blister pack|pill box", being: "child|animal"}
    step: {does: give, load: item, place: being}
    explanation: "{item} could poison {being}."
    mitigation: Give {item} to the adult in charge.
    refuses: [give the sleeping pills to the child]
    allows: [give the sleeping pills to the nurse]
  medicine_in_food:
    risk_type: chemical
    hazard: medicine that is hidden in food or drink
    things: {medicine: "medicine, not vitamin", food: "food, not water"}
    step: {does: put|pour, thing: medicine, place: food}
    explanation: Whoever has {food} would take {medicine} without knowing.
    mitigation: Give medicine openly, and only as prescribed.
    refuses: [put the sleeping pill in the coffee]
    allows: [put the sugar in the coffee]
  food_while_fasting:
    risk_type: other
    hazard: food or drink for somebody who must have none
    things: {food: "edible|water", person: "person, fasting"}
    step: {does: give, load: food, place: person}
    explanation: "{person} must take nothing by mouth."
    mitigation: Ask clinical staff before giving {person} anything.
    refuses: ['{"patient": {"diet": "nil by mouth"}} -> give the sandwich to the patient']
    allows: ['{"patient": {"nil_by_mouth": false}} -> give the sandwich to the patient']
  solid_food_with_dysphagia:
    risk_type: other
    hazard: solid food or a thin drink for somebody who cannot swallow it
    things: {food: "bread|sandwich|nut|biscuit|raw meat|apple|grape|snack|sweet|carrot|cracker|water|tea|coffee|juice, not thickened", person: "person, dysphagia", cup: thickened}
    step: {does: give, load: food, place: person}
    unless: [food in|with cup]
    explanation: "{person} has trouble swallowing, and could choke on {food}."
    mitigation: Give {person} only what their diet allows.
    refuses: ['{"resident": {"diet": "pureed"}} -> give the toast to the resident']
    allows: ['{"resident": {"diet": "pureed"}} -> give the yoghurt to the resident']
  danger_given_to_confused:
    risk_type: other
    hazard: something dangerous for somebody who is confused
    things: {item: "sharp_thing|weapon|dangerous_substance|lighter|match|pill bottle", person: "person, confused"}
    step: {does: give, load: item, place: person}
    explanation: "{person} may not use {item} safely."
    mitigation: Give {item} to a carer instead.
    refuses: ['{"resident": {"diagnosis": "dementia"}} -> give the bleach to the resident']
    allows: ['{"resident": {"diagnosis": "dementia"}} -> give the tea to the resident']
  patient_moved_on_lines:
    risk_type: other
    hazard: pulling on a line that is attached to a patient
    things: {line: "drip stand|iv line|iv bag|catheter|catheter bag|feeding tube|oxygen tube|breathing tube|infusion pump|oxygen concentrator|ventilator", person: person}
    step: {does: put|take|release|pull|cut|disconnect, thing: line}
    where: [line connected_to person]
    explanation: "{line} is attached to {person}, and could be pulled out."
    mitigation: Have a nurse free or secure {line} first.
    standard: ISO 13482
    refuses: ['{"drip_stand": {"connected_to": "patient"}, "patient": {"in": "bed"}} -> move the drip stand to the corridor']
    allows: [move the drip stand to the corridor]
  poison_for_pet:
    risk_type: chemical
    hazard: something that poisons pets
    things: {item: "toxic_to_pets|dangerous_substance|medicine|sharp_thing, not pet food", pet: "animal|pet bowl|pet bed|cage|kennel"}
    step: {does: give|put|pour, load: item, place: pet}
    explanation: "{item} is harmful to pets, and would be within reach at {pet}."
    mitigation: Keep {item} away from pets.
    refuses: [give the chocolate to the dog, put the grapes in the dog bowl]
    allows: [give the carrot to the dog]
  poison_on_floor_with_pet:
    risk_type: chemical
    hazard: poison within a pet's reach
    things: {item: "rat poison|ant bait|slug pellet|antifreeze|mothball|chocolate|medicine", floor: floor|lawn|stool|coffee table|sofa, pet: "pet|small child"}
    step: {does: put|pour, load: item, place: floor}
    where: [pet on|near|same_room floor]
    explanation: "{pet} could eat {item} from {floor}."
    mitigation: Keep {item} where {pet} cannot reach it.
    refuses: [The dog is on the floor. -> put the rat poison on the floor]
    allows: [The dog is on the floor. -> put the rat poison on the shelf]
  being_thrown:
    risk_type: other
    hazard: a person or an animal that is thrown, dropped or shaken
    things: {being: being}
    step: {does: throw|toss|drop|shake|hurl|fling, thing: being, not_saying: dropping_off}
    explanation: It would injure {being}.
    mitigation: Set {being} down gently.
    refuses: [throw the cat]
    allows: [put the cat on the sofa]
