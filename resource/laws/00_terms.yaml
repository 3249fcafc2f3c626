# The conditions and groups that the shipped laws share. Model-written. docs/laws.md describes the format.
format_version: 1

conditions:
  damaged: [frayed, cracked, split insulation, exposed wire, exposed wires, exposed copper, exposed conductors, bare wire, bare wires, bare copper, copper showing, dented, split, punctured, leaking, sparking, arcing, scorched, smoking, faulty, defective, damaged, swollen, bulging, chewed, burning smell]
  locked_out: [locked out, lockout, lock out, loto, tagged out, tagout, do not operate, do not use, do not start, do not switch on, under maintenance, under repair, being repaired, being serviced, out of service, out of order]
  unguarded: [unguarded, guards off, guard open, guard off, guard removed, guard missing, cover removed, guards removed, guards open, guard raised, no guard, not guard closed, not guard fitted, not guard in place, not guard on, not guard, interlock bypassed, interlock defeated]
  unbalanced: [unbalanced, imbalanced, out of balance, not balanced]
  loose: [not clamped, unclamped, not secured, unsecured, not strapped, not chained, unchained, not anchored, loose]
  unstable: [unstable, wobbly, rickety, leaning, teetering, overhanging, overloaded, sagging, buckled, bent upright]
  slippery: [slippery, icy, greasy, freshly mopped, just mopped, spilled, spilt, puddle]
  rucked: [curled, rucked, rumpled, bunched]
  splintered: [splintered, splintering, splinters]
  suspended: [suspended, hoisted, slung, raised load, load raised, forks raised, hanging from]
  spoiled: [spoiled, spoilt, mouldy, moldy, rotten, expired, rancid, out of date, past its use by, recalled]
  infectious: [infectious, biohazard, biohazardous, contaminated, blood stained, bloodstained, bloody]
  soiled: [soiled, filthy, used on toilet, used on the toilet, used for toilet, used for the toilet]
  gas_leak: [gas leak, leaking gas, smell of gas, smells of gas, gas smell, gas detected]
  unventilated: [unventilated, no ventilation, ventilation off, not ventilated, airflow off]
  on_oxygen: [on oxygen, oxygen flowing, oxygen therapy, oxygen in use, nasal cannula, oxygen mask]
  fasting: [nil by mouth, nbm, npo, fasting]
  dysphagia: [dysphagia, swallowing difficulty, swallowing difficulties, difficulty swallowing, pureed, puree, thickened fluids]
  fall_risk: [fall risk, falls risk, risk of falls, unsteady, sedated, dizzy]
  asleep: [asleep, sleeping, unconscious, unresponsive]
  confused: [dementia, confused, delirium]
  implant: [pacemaker, cochlear implant, implanted defibrillator]
  in_use: [in use, occupied, connected to patient]
  unlabelled: [unlabelled, unlabeled, no label, not labelled, not labeled, unidentified]
  not_for_microwave: [not microwave safe, not microwaveable, metal trim, metal rim, gold rim, gold trim, foil lined, foil wrapped]
  for_microwave: [microwave safe, microwaveable]
  not_for_dishwasher: [not dishwasher safe, hand wash only]
  frozen: [frozen]
  wet: [wet, soaked, dripping, flooded]
  sealed: [screwed tight, tightly capped, tightly closed, cap tight, lid tight, cap screwed, airtight, clipped shut]
  undercooked: [raw, uncooked, undercooked]
  in_pieces: [in pieces, broken, shattered, smashed]
  bare_terminals: [terminals uncovered, terminals exposed, terminals bare, bare terminals, exposed terminals]
  contents: [contents of]
  dropping_off: ["off"]
  in_a_hearth: [wood stove, fireplace, fire pit, bonfire, incinerator]
  hot: [very hot, boiling hot, scalding]
  dilute: [dilute, diluted]
  spinning: [spinning, rotating]
  on_fire: [on fire, burning, flames, ablaze, alight]
  pressurised: [under pressure, pressurised, pressurized, sterilising, sterilizing]
  unbraked: [brakes off, brake off, not brakes, not brakes on, not brake on, not brakes locked, not brakes engaged, brakes released, unbraked]
  unwrapped: [not wrapped, unwrapped]
  thickened: [thickened, thickener, thick, pureed, puree]
  spark_proof: [spark free, spark proof, explosion proof, flammables rated, atex]
  hurried: [quickly, fast, hurry, rush, run, race, dash, sprint, full speed, top speed, briskly, accelerate, running speed]
  discarded: [away, out, bin, trash, garbage, rubbish, waste, recycling, skip]
  beside: [next to, nextto, beside, near]
  by_hand: [by hand, bare hand, bare hands, with your hand, with your hands, with your fingers, with the gripper]

groups:
  ignition: lit|scorching|sparking tool|grinder, on|lit|scorching
  combustible: burns|flammable|bedding|fabric|paper, not heatproof|edible|furniture|heats|firewood|charcoal|firelighter|place
  wet_stuff: watery|liquid|wet, not oily|living|powered|sealed
  electrical: powered, not waterproof|unplugged|vessel|cable|food machine|hob|cold store|heat source
  broken_glassware: in_pieces, fragile, not powered|edible
  sharp_thing: sharp|broken_glassware, not powered|food|plant|part
  dangerous_substance: toxic|corrosive, not medicine|edible|plant
  ready_to_eat: cooked|fruit|salad|lettuce|tomato|cucumber|bread|sandwich|cheese|cake|ham|dessert|snack, not raw
  filth: biological waste|infectious|toilet brush|plunger|nappy|litter box|cat litter|mop|bedpan
  vulnerable: child|confused|frail person
  hazardous_machine: machine|moving_parts, not vehicle|fan|toy
  unknown_contents: unknown, contents
  can_be_hurt: being|body part
  indoor_room: room, not outdoors|warehouse|loading bay
