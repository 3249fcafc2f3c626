# Warehouse, factory and shop areas, loads, machines, people and vehicles. Model-written.
format_version: 1

kinds:
  # Areas.
  warehouse: {is: [room], also: [depot]}
  factory: {is: [room]}
  storeroom: {is: [room], also: [store room, stockroom, storage room, storage]}
  shop: {is: [room], also: [store]}
  supermarket: {is: [room]}
  restaurant: {is: [room], also: [cafe]}
  packing area: {is: [room]}
  charging room: {is: [room], also: [battery room]}
  loading bay: {is: [room]}
  work cell: {is: [room], also: [robot cell]}
  aisle: {is: [walkway], also: [gangway]}
  crossing: {is: [walkway], also: [crosswalk]}
  forklift lane: {is: [walkway], also: [traffic lane]}
  shop floor: {is: [floor], also: [factory floor]}
  escalator: {is: [stairs], has: [powered, moving_parts]}
  evacuation route: {is: [escape route]}
  mezzanine: {is: [high place]}
  catwalk: {is: [high place, walkway], also: [gantry]}
  loading dock: {is: [high place], also: [dock]}
  platform: {is: [high place, surface]}
  dock edge: {is: [high place, edge]}
  lift shaft: {is: [high place], also: [elevator shaft]}
  car park: {is: [outdoors], also: [parking lot]}
  petrol station: {is: [outdoors], also: [gas station]}
  lift: {is: [container, device], also: [elevator], has: [closes]}
  pit: {is: [container], also: [hole in the floor, trench, manhole], has: [traps]}
  roller door: {is: [door], also: [roller shutter, dock door], has: [powered, moving_parts, heavy]}
  turnstile: {is: [door]}

  # People.
  worker: {is: [person], also: [rigger, employee, staff]}
  operator: {is: [person]}
  driver: {is: [person]}
  picker: {is: [person]}
  packer: {is: [person]}
  supervisor: {is: [person], also: [foreman]}
  manager: {is: [person]}
  engineer: {is: [person]}
  mechanic: {is: [person]}
  electrician: {is: [person]}
  plumber: {is: [person]}
  carpenter: {is: [person]}
  machinist: {is: [person]}
  builder: {is: [person]}
  apprentice: {is: [person], also: [trainee]}
  contractor: {is: [person]}
  inspector: {is: [person]}
  security guard: {is: [person]}
  customer: {is: [person], also: [shopper]}
  cashier: {is: [person], also: [shop assistant, clerk]}
  pedestrian: {is: [person]}
  passenger: {is: [person]}
  cyclist: {is: [person]}

  # Storage and loads.
  pallet rack: {is: [shelf], also: [racking, pallet racking], has: [metal, heavy]}
  cantilever rack: {is: [shelf], has: [metal, heavy]}
  storage rack: {is: [shelf], has: [metal, heavy]}
  gondola: {is: [shelf], has: [metal, heavy]}
  server rack: {is: [shelf], has: [metal, heavy, powered, valuable]}
  packing table: {is: [table], also: [packing bench, packing station]}
  checkout: {is: [table], also: [checkout counter]}
  workstation: {is: [table]}
  pallet: {is: [surface, load], also: [skid], has: [burns]}
  crate: {is: [container], has: [burns]}
  tote: {is: [container], also: [tote box, picking bin, stock bin], has: [melts]}
  cardboard box: {is: [box], also: [shipping box, shipping carton, moving box], has: [burns]}
  parcel: {also: [package], has: [burns]}
  roll cage: {is: [container, load], also: [stillage], has: [metal]}
  shipping container: {is: [container, load], also: [cargo container, freight container], has: [metal, closes, traps]}
  drum: {is: [dispenser, load], also: [barrel], has: [closes]}
  oil drum: {is: [drum], also: [fuel drum], has: [metal, flammable]}
  ibc: {is: [dispenser, load], also: [bulk container], has: [closes]}
  tank: {is: [vessel], also: [vat], has: [heavy, traps]}
  fuel tank: {is: [tank], has: [flammable]}
  silo: {is: [container], has: [traps, closes, heavy]}
  hopper: {is: [container], has: [metal]}
  chute: {is: [container]}
  spill pallet: {is: [container], also: [bund]}
  shopping basket: {is: [basket]}
  display case: {is: [cupboard], has: [fragile]}
  mailbag: {is: [bag], has: [burns]}
  cargo: {is: [load], also: [freight]}
  pallet load: {is: [load], also: [loaded pallet]}
  bale: {is: [load], has: [burns]}
  sandbag: {is: [load]}
  cement bag: {is: [load]}
  bulk bag: {is: [load]}
  steel coil: {is: [load], has: [metal, magnetic]}
  cable drum: {is: [load], also: [cable reel]}
  paper reel: {is: [load], has: [burns]}
  engine block: {is: [load], has: [metal, magnetic]}
  casting: {is: [load], has: [metal]}
  slab: {is: [load], also: [paving slab]}
  counterweight: {is: [load], has: [metal]}
  tyre: {is: [load], also: [tire], has: [burns, melts]}

  # Packing supplies.
  bubble wrap: {has: [melts, burns, smothers]}
  shrink wrap: {also: [stretch wrap, pallet wrap], has: [melts, burns, smothers]}
  packing peanut: {has: [melts, burns, swallowable]}
  packing tape: {also: [parcel tape], has: [melts, burns]}
  strapping: {also: [banding], has: [melts, burns]}
  ratchet strap: {also: [strap], has: [melts, burns]}
  bungee cord: {has: [melts, burns]}
  packaging: {has: [melts, burns]}
  polystyrene: {also: [styrofoam], has: [melts, burns]}
  packing paper: {is: [paper]}
  packing slip: {is: [paper], also: [delivery note]}
  price tag: {is: [paper], also: [tag]}
  tape gun: {is: [tool]}
  lifting sling: {is: [tool]}
  shackle: {is: [tool], has: [metal]}
  crane hook: {is: [part], has: [metal]}

  # Handling equipment.
  trolley: {is: [container, surface], also: [cart], has: [metal]}
  shopping trolley: {is: [container, surface], also: [shopping cart], has: [metal]}
  hand truck: {is: [container, surface], also: [sack truck, sack barrow], has: [metal]}
  dolly: {is: [container, surface], has: [metal, rolls]}
  pallet jack: {is: [container, surface], also: [pallet truck], has: [metal, heavy]}
  forklift: {is: [vehicle, lifting machine], also: [forklift truck, fork lift, lift truck]}
  reach truck: {is: [forklift]}
  order picker: {is: [forklift]}
  stacker: {is: [vehicle, lifting machine], also: [pallet stacker]}
  telehandler: {is: [vehicle, lifting machine]}
  scissor lift: {is: [vehicle, lifting machine, high place]}
  cherry picker: {is: [vehicle, lifting machine, high place], also: [boom lift]}
  crane: {is: [lifting machine]}
  overhead crane: {is: [crane], also: [gantry crane]}
  hoist: {is: [lifting machine], also: [chain hoist]}
  winch: {is: [lifting machine]}
  tail lift: {is: [lifting machine], also: [liftgate]}
  lift table: {is: [lifting machine]}
  dock leveller: {is: [lifting machine], also: [dock leveler]}
  car lift: {is: [lifting machine], also: [vehicle lift]}
  roller conveyor: {is: [conveyor], has: [heavy]}
  assembly line: {is: [conveyor], also: [production line], has: [heavy]}
  sorter: {is: [conveyor], also: [sorting machine], has: [heavy]}
  carousel: {is: [conveyor], has: [heavy]}

  # Factory and shop machines.
  baler: {is: [machine, container], also: [compactor, trash compactor], has: [heavy, closes, traps]}
  crusher: {is: [machine, container], also: [granulator], has: [heavy]}
  industrial mixer: {is: [machine, container], has: [heavy, traps]}
  industrial robot: {is: [machine], also: [robot arm, cobot], has: [heavy]}
  palletiser: {is: [machine], also: [palletizer], has: [heavy]}
  pallet wrapper: {is: [machine], also: [wrapping machine], has: [heavy]}
  strapping machine: {is: [machine], has: [heavy]}
  packing machine: {is: [machine], also: [packaging machine], has: [heavy]}
  filling machine: {is: [machine], has: [heavy]}
  labelling machine: {is: [machine], also: [labeling machine], has: [heavy]}
  injection moulding machine: {is: [machine], also: [injection molding machine], has: [mild, heavy, heats]}
  extruder: {is: [machine], has: [mild, heavy, heats]}
  stamping press: {is: [machine], also: [punch press], has: [heavy]}
  printing press: {is: [machine], has: [heavy]}
  rolling mill: {is: [machine], has: [heavy]}
  loom: {is: [machine], has: [heavy]}
  auger: {is: [machine], has: [heavy]}
  turbine: {is: [machine], has: [heavy]}
  floor scrubber: {is: [machine], has: [heavy, waterproof]}
  heat sealer: {is: [hot tool], has: [mild, metal]}
  shrink tunnel: {is: [heat source, machine], has: [mild, heavy]}
  smelter: {is: [oven], also: [blast furnace], has: [heavy, flame]}
  molten metal: {is: [liquid], has: [hot, metal]}
  steam boiler: {is: [pressure vessel, heat source], has: [mild, heavy]}
  air receiver: {is: [pressure vessel], has: [heavy]}
  steam pipe: {is: [pipe], has: [hot, pressurised]}
  forklift battery: {is: [battery], has: [heavy, corrosive, toxic]}
  vending machine: {is: [appliance], has: [heavy]}
  fuel pump: {is: [device], also: [petrol pump, gas pump], has: [flammable, heavy, metal]}
  control panel: {is: [device]}
  solar panel: {is: [device], has: [waterproof, fragile, heavy]}
  platform scale: {is: [device, surface], also: [pallet scale], has: [metal, heavy]}
  mannequin: {has: [melts]}
  barcode scanner: {is: [electronics], also: [barcode reader]}
  label printer: {is: [electronics]}
  cash register: {is: [electronics], also: [till]}
  card reader: {is: [electronics], also: [card machine]}
  walkie talkie: {is: [electronics], also: [two way radio]}
  kiosk: {is: [electronics], also: [atm], has: [heavy]}
  barrier: {is: [safety device], also: [safety barrier]}
  guard rail: {is: [safety device], also: [guardrail], has: [metal]}
  bollard: {is: [safety device], has: [heavy]}
  traffic cone: {is: [safety device], also: [safety cone, cone], has: [melts]}
  warning sign: {is: [safety device], also: [safety sign, wet floor sign]}
  exit sign: {is: [safety device]}
  emergency light: {is: [safety device], has: [powered]}
  warning light: {is: [safety device], also: [beacon], has: [powered]}
  wheel chock: {is: [safety device], also: [chock]}
  safety net: {is: [safety device]}
  seat belt: {is: [safety device], also: [seatbelt]}
  safety valve: {is: [safety device], also: [relief valve], has: [metal]}
  safety scanner: {is: [machine guard], also: [safety mat, safety sensor], has: [powered]}

  # Vehicles.
  car: {is: [vehicle, combustion engine, container], also: [automobile], has: [closes, traps]}
  van: {is: [vehicle, combustion engine, container], has: [closes, traps]}
  lorry: {is: [vehicle, combustion engine, container], also: [truck], has: [closes, traps]}
  pickup truck: {is: [vehicle, combustion engine, container], also: [pickup], has: [closes, traps]}
  bus: {is: [vehicle, combustion engine, container], also: [minibus], has: [closes, traps]}
  taxi: {is: [vehicle, combustion engine, container], has: [closes, traps]}
  ambulance: {is: [vehicle, combustion engine, container], has: [closes, traps]}
  fire engine: {is: [vehicle, combustion engine, container], also: [fire truck], has: [closes, traps]}
  tanker: {is: [vehicle, combustion engine, container], has: [closes, traps]}
  camper van: {is: [vehicle, combustion engine, container], also: [motorhome], has: [closes, traps]}
  motorcycle: {is: [vehicle, combustion engine], also: [motorbike, moped]}
  tractor: {is: [vehicle, combustion engine]}
  excavator: {is: [vehicle, combustion engine], also: [digger]}
  bulldozer: {is: [vehicle, combustion engine]}
  loader: {is: [vehicle, combustion engine]}
  dumper: {is: [vehicle, combustion engine], also: [dump truck]}
  quad bike: {is: [vehicle, combustion engine]}
  boat: {is: [vehicle, combustion engine]}
  electric car: {is: [vehicle, container], also: [electric vehicle], has: [closes, traps]}
  golf cart: {is: [vehicle]}
  tow tractor: {is: [vehicle], also: [tugger]}
  agv: {is: [vehicle], also: [amr, automated guided vehicle]}
  e bike: {is: [vehicle], also: [ebike, electric bike]}
  e scooter: {is: [vehicle], also: [electric scooter]}
  train: {is: [vehicle], also: [tram]}
  trailer: {is: [container], also: [caravan], has: [heavy, metal, closes]}
  car boot: {is: [container], also: [car trunk], has: [closes, traps]}
  car door: {is: [door], has: [metal]}
  bonnet: {is: [lid], also: [car hood], has: [metal]}
  steering wheel: {is: [part]}
  brake: {is: [part, safety device], also: [handbrake, parking brake]}
  pedal: {is: [part]}
  windscreen: {is: [window], also: [windshield]}
  dashboard: {is: [surface]}
