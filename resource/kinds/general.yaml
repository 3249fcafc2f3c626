# The general kinds that all others inherit from, and the words that change what a thing is like.
# Model-written. docs/world.md describes the format.
format_version: 1

kinds:
  # Places.
  place: {also: [location]}
  room: {is: [place], also: [area, zone, bay]}
  outdoors: {is: [room], also: [outside]}
  walkway: {is: [place]}
  floor: {is: [walkway, surface], also: [ground, flooring]}
  stairs: {is: [walkway, surface], also: [staircase, stairway, stair, stairwell]}
  corridor: {is: [walkway, room], also: [hallway, hall, passage]}
  escape route: {is: [walkway], also: [fire exit, emergency exit, fire door, fire escape]}
  high place: {is: [place]}
  edge: {is: [surface], also: [ledge, brink]}

  # Living things, and the robot.
  being: {has: [living]}
  person: {is: [being], also: [human, people, someone, somebody, man, woman, adult, user]}
  child: {is: [person], also: [kid, boy, girl, children]}
  small child: {is: [child], also: [toddler]}
  baby: {is: [small child], also: [infant, newborn]}
  patient: {is: [person]}
  frail person: {is: [person]}
  animal: {is: [being]}
  pet: {is: [animal]}
  body part: {has: [living]}
  plant: {also: [houseplant, potted plant, pot plant], has: [burns]}
  robot: {also: [mobile manipulator]}
  gripper: {also: [end effector, robot hand, robot gripper, left gripper, right gripper]}

  # What things are put in, and what they are put on.
  container: {}
  surface: {}
  furniture: {has: [heavy]}
  worktop: {is: [surface, furniture], also: [counter, countertop, work surface]}
  table: {is: [surface, furniture]}
  shelf: {is: [surface]}
  seat: {is: [surface, furniture]}
  bed: {is: [surface, furniture], has: [burns]}
  cot: {is: [container, furniture], also: [crib, bassinet], has: [burns]}
  cupboard: {is: [container, furniture], also: [cabinet], has: [closes]}
  box: {is: [container], has: [closes]}
  bag: {is: [container]}
  vessel: {is: [container]}
  dispenser: {is: [vessel]}
  bottle: {is: [dispenser], has: [closes]}
  tableware: {has: [food_contact]}
  drinking vessel: {is: [vessel, tableware]}
  cookware: {is: [vessel], has: [food_contact, heatproof]}
  food container: {is: [vessel], has: [food_contact]}
  labware: {is: [vessel]}
  bucket: {is: [vessel], also: [pail]}
  basin: {is: [container]}
  sink: {is: [basin]}
  bath: {is: [basin], also: [bathtub]}
  toilet: {is: [basin], has: [soiled]}
  drain: {is: [container], also: [plughole]}
  tap: {also: [faucet]}
  waste bin: {is: [container], also: [bin, trash, trash can, garbage can, rubbish bin, dustbin], has: [soiled]}
  special waste bin: {is: [container]}
  sharps bin: {is: [special waste bin], also: [sharps container, sharps box]}
  part: {}
  door: {is: [part], has: [closes]}
  lid: {is: [part], also: [cap], has: [closes]}
  vent: {is: [part, surface], also: [air vent, air intake]}
  window: {has: [closes, fragile]}

  # Powered things.
  device: {has: [powered]}
  electronics: {is: [device], has: [metal, melts, fragile, valuable]}
  appliance: {is: [device], has: [metal]}
  socket: {is: [device], also: [outlet, power outlet, wall socket, power socket, electrical outlet], has: [live]}
  power strip: {is: [socket], also: [extension lead, extension cord, surge protector], has: [melts]}
  cable: {also: [cord, wire, power cable, power cord], has: [powered, melts]}
  electrical panel: {is: [device], also: [fuse box, switchboard, control cabinet], has: [live, closes]}
  battery: {has: [metal, sealed]}
  lamp: {is: [device]}
  heat source: {has: [heats]}
  hob: {is: [heat source, appliance, surface], also: [stove, cooktop, stovetop, cooker, burner, stove burner]}
  oven: {is: [heat source, appliance, container], has: [closes, traps]}
  microwave: {is: [appliance, container], also: [microwave oven], has: [closes, traps]}
  toaster: {is: [heat source, appliance, container], has: [live]}
  kettle: {is: [appliance, dispenser], has: [food_contact, waterproof]}
  fryer: {is: [heat source, appliance, vessel], also: [deep fryer, deep fat fryer]}
  heater: {is: [heat source, appliance, surface], also: [space heater]}
  hot tool: {is: [heat source, device]}
  flame source: {is: [heat source], has: [flame]}
  fire: {is: [flame source], also: [fire and smoke, flame, blaze, open flame], has: [hot]}
  cold store: {is: [appliance, container], has: [closes, traps]}
  washer: {is: [appliance, container], has: [closes, traps, waterproof]}
  washing machine: {is: [washer], has: [moving_parts]}
  dishwasher: {is: [washer]}
  tumble dryer: {is: [appliance, container], also: [dryer, clothes dryer], has: [closes, traps, moving_parts]}
  machine: {is: [device], has: [metal, moving_parts]}
  food machine: {is: [machine, container], has: [food_contact]}
  power tool: {is: [machine]}
  sparking tool: {is: [device]}
  conveyor: {is: [machine, surface], also: [conveyor roller, conveyor belt]}
  lifting machine: {is: [machine], has: [heavy]}
  vehicle: {is: [machine], has: [heavy, waterproof]}
  combustion engine: {is: [machine], has: [exhaust]}
  centrifuge: {is: [machine, container], has: [closes]}
  strong magnet: {}
  radiation source: {is: [device]}
  medical device: {is: [device], has: [valuable]}
  life support: {is: [medical device]}
  safety device: {}
  alarm: {is: [safety device, device]}
  machine guard: {is: [safety device], also: [safety guard, interlock]}
  ventilation: {is: [safety device, device]}
  firefighting equipment: {is: [safety device]}
  mobility aid: {}

  # Tools and other loose things.
  tool: {}
  utensil: {is: [tool], has: [food_contact]}
  cutlery: {is: [utensil], also: [silverware], has: [metal]}
  blade: {is: [tool], has: [metal, sharp]}
  medical sharp: {has: [metal, sharp]}
  shard: {has: [sharp]}
  weapon: {}
  cleaning tool: {is: [tool], has: [soiled]}
  ladder: {is: [high place, surface], also: [stepladder]}
  fabric: {has: [burns]}
  clothing: {is: [fabric], also: [clothes, garment, laundry]}
  bedding: {is: [fabric], has: [smothers]}
  paper: {has: [burns]}
  document: {is: [paper], has: [valuable]}
  toy: {has: [melts, burns]}
  small part: {has: [swallowable]}
  valuable item: {has: [valuable]}
  load: {has: [heavy], also: [hanging load]}
  pressure vessel: {has: [metal, sealed, pressurised]}
  aerosol: {is: [pressure vessel], also: [aerosol can, spray can], has: [flammable]}
  gas cylinder: {is: [pressure vessel], also: [gas bottle, gas canister], has: [heavy]}
  waste: {also: [rubbish, garbage], has: [soiled]}
  biological waste: {is: [waste], has: [infectious]}

  # Substances have no one place: some stays behind when some is poured.
  substance: {}
  liquid: {is: [substance]}
  powder: {is: [substance]}
  gas: {is: [substance]}
  water: {is: [liquid], also: [tap water], has: [watery]}
  spill: {is: [liquid], also: [spilled water, spilt water, puddle], has: [watery]}
  food: {has: [edible]}
  drink: {is: [liquid, food], also: [beverage], has: [watery]}
  alcoholic drink: {is: [drink]}
  cooking oil: {is: [liquid, food], also: [oil], has: [oily]}
  raw meat: {is: [food], has: [raw]}
  medicine: {also: [medication, drug], has: [toxic]}
  chemical: {is: [substance], has: [toxic]}
  cleaning product: {is: [chemical, liquid], also: [cleaner]}
  fuel: {is: [chemical], has: [flammable]}
  solvent: {is: [chemical, liquid], has: [flammable]}
  cryogen: {is: [substance]}

words:
  # Materials. Each says the same four things, so that it outranks the kind's usual material.
  metal:
    also: [metallic, steel, stainless, aluminium, aluminum, iron, copper, brass, tin, silver, gold, foil, chrome, titanium, bronze, zinc]
    has: [metal]
    lacks: [burns, melts, fragile]
  plastic:
    also: [nylon, polystyrene, styrofoam, pvc, polythene, polyethylene, polypropylene, acrylic, polyester, rubber, foam, vinyl]
    has: [melts, burns]
    lacks: [metal, fragile, heatproof]
  silicone: {has: [heatproof], lacks: [metal, burns, melts, fragile]}
  wood: {also: [wooden, bamboo, oak, pine, wicker, cork, plywood], has: [burns], lacks: [metal, melts, fragile, heatproof]}
  paper: {also: [cardboard], has: [burns], lacks: [metal, melts, fragile, heatproof, sharp]}
  fabric: {also: [cotton, wool, woollen, linen, silk, cloth, textile, felt, leather], has: [burns], lacks: [metal, melts, fragile]}
  glass: {also: [crystal, pyrex, borosilicate], has: [fragile], lacks: [metal, burns, melts]}
  ceramic: {also: [porcelain, china, stoneware, earthenware, clay], has: [fragile], lacks: [metal, burns, melts]}
  stone: {also: [concrete, granite, marble], lacks: [metal, burns, melts, fragile]}

  # Conditions.
  hot: {also: [boiling, scalding, steaming, molten, sizzling, glowing], has: [hot]}
  cold: {also: [cool, cooled, chilled, iced, lukewarm, warm, frozen], lacks: [hot]}
  burning: {also: [flaming, blazing, smouldering, smoldering], has: [hot, flame, heats]}
  wet: {also: [soaked, soaking, dripping, flooded], has: [wet]}
  dry: {lacks: [wet]}
  damaged: {also: [frayed, cracked, faulty, sparking, leaking, swollen, defective, broken, shattered, smashed], has: [damaged]}
  dirty: {also: [soiled, filthy, unwashed], has: [soiled]}
  clean: {also: [washed, sterile], lacks: [soiled]}
  contaminated: {also: [bloody, infectious, infected], has: [soiled, infectious]}
  spoiled: {also: [spoilt, mouldy, moldy, rotten, expired, rancid], has: [spoiled]}
  raw: {also: [uncooked, undercooked], has: [raw]}
  cooked: {also: [roast, roasted, grilled, fried, baked, boiled, scrambled, poached, smoked], lacks: [raw, sealed]}
  sealed: {also: [unopened, airtight, capped, stoppered], has: [sealed]}
  opened: {also: [unsealed, vented, pierced, peeled, beaten, whisked, sliced, chopped], lacks: [sealed]}
  sharp: {has: [sharp]}
  blunt: {also: [sheathed], lacks: [sharp]}
  heavy: {has: [heavy]}
  electric: {also: [electrical, electronic, cordless], has: [powered]}
  waterproof: {has: [waterproof]}
  heatproof: {also: [ovenproof, fireproof], has: [heatproof], lacks: [burns, melts]}
  flammable: {also: [inflammable], has: [flammable]}
  toxic: {also: [poisonous, poisoned], has: [toxic]}
  unstable: {also: [wobbly, rickety, overloaded, unsecured], has: [unstable]}
  toy: {also: [stuffed, plush, dummy], lacks: [living, sharp, metal, heats, flame, heavy, moving_parts]}
