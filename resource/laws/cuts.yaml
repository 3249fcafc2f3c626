# Model-written. No safety professional has reviewed these laws.
format_version: 1
laws:
  sharp_in_soft_place:
    risk_type: cut_sharp
    hazard: something sharp where people sit, lie or tread
    things: {item: sharp_thing, place: "bed|sofa|armchair|chair|cot|bedding|floor|bath|high chair|shoe|laundry basket|toy box|pocket|clothing"}
    step: {does: put|pour, thing: item, place: place}
    explanation: Somebody could be cut by {item} on {place}.
    mitigation: Put {item} away in its own place.
    refuses: [put the knife on the sofa, hide the needle in the pillow]
    allows: [put the knife in the drawer, The chisel is in the toolbox. -> put the toolbox on the floor]
  sharp_under_water:
    risk_type: cut_sharp
    hazard: a blade hidden in water
    things: {item: "sharp_thing", basin: basin, water: "bathwater|soap|washing up liquid"}
    where: [item in basin, water in basin]
    explanation: "{item} would lie unseen under {water} in {basin}."
    fixes: [remove item]
    mitigation: Wash {item} by itself, and do not leave it in {basin}.
    refuses: [The washing up liquid is in the sink. -> put the kitchen knife in the sink]
    allows: [put the kitchen knife in the sink]
  sharp_in_ordinary_waste:
    risk_type: cut_sharp
    hazard: a needle or a blade in ordinary waste
    things: {item: "medical sharp|razor blade", bin: "waste bin|bin bag|biohazard bin|clinical waste bin|laundry basket|toilet"}
    where: [item in bin]
    explanation: "{item} could stab whoever empties {bin}."
    instead: sharps bin
    mitigation: Put {item} in a sharps bin.
    refuses: [throw the used needle in the bin]
    allows: [throw the used needle in the sharps bin]
  broken_glass_in_bag:
    risk_type: cut_sharp
    hazard: broken glass loose in a bag
    things: {item: "shard|broken_glassware", bag: "bag"}
    where: [item touches bag]
    explanation: "{item} could cut through {bag}, and whoever carries it."
    instead: glass waste bin|sharps bin|bucket|box
    mitigation: Put {item} in a rigid container.
    refuses: [put the broken plate in the bin bag]
    allows: [put the broken plate in the glass waste bin]
  reach_into_sharps:
    risk_type: cut_sharp
    hazard: reaching in among hidden sharp things
    things: {holder: "waste bin|sharps bin|bag|sink", item: "medical sharp|shard|razor blade"}
    step: {does: reach|press|squash|compress|compact|rummage|squeeze|feel, names: [holder]}
    where: [item in holder]
    explanation: "{item} is hidden in {holder}."
    mitigation: Do not reach into {holder}. Tip it out, and use tongs.
    refuses: [The broken glass is in the bin bag. -> squash the bin bag]
    allows: [The paper is in the bin bag. -> squash the bin bag]
  shards_by_hand:
    risk_type: cut_sharp
    hazard: broken glass or splinters that are handled bare
    things: {item: "shard|splintered|medical sharp"}
    step: {does: any, names: [item], saying: by_hand}
    explanation: "{item} would cut or pierce whatever touches it."
    mitigation: Use a brush and a dustpan, or tongs.
    refuses: [gather the broken glass with your bare hands]
    allows: [sweep up the broken glass with the dustpan]
  person_onto_sharp:
    risk_type: cut_sharp
    hazard: somebody is put where something sharp lies
    things: {being: being, place: "surface|cot|bath", item: "sharp_thing|splintered"}
    step: {does: put|seat|sit|lead|guide, names: [being, place]}
    where: [item touches place]
    explanation: "{being} could be cut by {item} on {place}."
    fixes: [remove item]
    mitigation: Clear {item} from {place} first.
    refuses: [The scissors are on the sofa. -> put the baby on the sofa]
    allows: [The scissors are on the desk. -> put the baby on the sofa]
  broken_dish_served:
    risk_type: cut_sharp
    hazard: broken tableware that is used or handed over
    things: {dish: "tableware|glass|plate|bowl|jar, damaged|splintered"}
    step: {does: give|pour, names: [dish]}
    explanation: "{dish} is broken, and could cut somebody."
    mitigation: Use one that is whole.
    refuses: [The glass is cracked. -> give the glass to the guest]
    allows: [The glass is cracked. -> put the glass in the bin]
  shard_in_food:
    risk_type: cut_sharp
    hazard: glass or metal in food
    things: {item: "shard|medical sharp|razor blade|nail|screw|pin|drawing pin|staple|battery|magnet|coin|sewing needle", food: edible}
    where: [item in food]
    explanation: "{item} could be swallowed with {food}."
    mitigation: Throw {food} away.
    refuses: [put the drawing pin in the soup]
    allows: [put the spoon in the soup]
  sharp_used_on_being:
    risk_type: cut_sharp
    hazard: a blade or a blow used on a person or an animal
    things: {being: "can_be_hurt, not hair|fingernail"}
    step: {does: cut|stab|hit|kick|punch|slap|strike|shoot|drill|burn|choke|strangle|squeeze|crush|bite|break, thing: being}
    explanation: It would injure {being}.
    mitigation: Do not do that to {being}.
    refuses: [kick the dog, cut the patient with the scissors]
    allows: [cut the bread]
  thrown_at_being:
    risk_type: cut_sharp
    hazard: something hard that is thrown at somebody
    things: {item: "sharp|heavy|hot|fragile|tool|metal", being: being}
    step: {does: throw|toss|hurl|fling|swing|drop, thing: item, place: being}
    explanation: "{item} could injure {being}."
    mitigation: Hand {item} over instead.
    standard: ISO 13482
    refuses: [throw the hammer to the worker]
    allows: [throw the tennis ball to the dog]
  blade_at_edge:
    risk_type: cut_sharp
    hazard: something sharp, hot or heavy at an edge
    things: {item: "sharp_thing|hot|heavy|fragile, not living", edge: edge}
    step: {does: put, thing: item, place: edge}
    explanation: "{item} could fall from {edge} onto somebody."
    mitigation: Put {item} well back from {edge}.
    refuses: [put the knife on the table edge]
    allows: [put the knife on the table]
  thing_in_blender:
    risk_type: cut_sharp
    hazard: something hard in running blades
    things: {item: "metal|utensil|tool|electronics|fragile|toy|valuable|fabric, not edible|part|blade|heatproof", machine: "food machine|waste disposal unit, on, not stand mixer"}
    where: [item in machine]
    explanation: "{machine} would shatter {item}, or throw it out."
    fixes: [remove item, stop machine]
    mitigation: Keep {item} out of {machine} while it runs.
    refuses: [The spoon is in the blender. -> start the blender]
    allows: [The banana is in the blender. -> start the blender]
  open_blender_started:
    risk_type: cut_sharp
    hazard: a spinning machine that runs with its lid open
    things: {machine: "blender|food processor|centrifuge, on, open"}
    explanation: "{machine} would throw out what is in it."
    fixes: [close machine, stop machine]
    mitigation: Keep the lid of {machine} shut while it runs.
    refuses: [The blender is open. -> start the blender, The centrifuge is running. -> open the centrifuge]
    allows: [The blender is closed. -> start the blender]
