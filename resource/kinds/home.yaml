# Rooms, furniture, household things, garden and office things, people, pets and body parts. Model-written.
format_version: 1

kinds:
  # Rooms and areas.
  kitchen: {is: [room], also: [kitchenette]}
  living room: {is: [room], also: [lounge, sitting room, livingroom]}
  dining room: {is: [room]}
  bedroom: {is: [room]}
  bathroom: {is: [room], also: [restroom, washroom, lavatory]}
  shower room: {is: [bathroom], also: [wet room]}
  nursery: {is: [room]}
  playroom: {is: [room]}
  study: {is: [room]}
  office: {is: [room]}
  meeting room: {is: [room], also: [conference room]}
  classroom: {is: [room]}
  utility room: {is: [room], also: [laundry room]}
  pantry: {is: [room], also: [larder]}
  garage: {is: [room]}
  basement: {is: [room], also: [cellar]}
  attic: {is: [room], also: [loft]}
  conservatory: {is: [room], also: [sunroom]}
  cloakroom: {is: [room]}
  shed: {is: [room]}
  greenhouse: {is: [room]}
  gym: {is: [room]}
  sauna: {is: [room], has: [closes, traps]}
  home: {is: [room], also: [house, apartment]}
  canteen: {is: [room], also: [cafeteria, break room]}
  boiler room: {is: [room], also: [plant room]}
  server room: {is: [room]}
  lobby: {is: [room, walkway], also: [foyer, reception]}
  porch: {is: [room, walkway]}
  garden: {is: [outdoors], also: [yard, backyard]}
  patio: {is: [outdoors], also: [terrace, deck]}
  lawn: {is: [outdoors], also: [grass]}
  playground: {is: [outdoors]}
  driveway: {is: [outdoors, walkway]}
  balcony: {is: [outdoors, high place]}
  roof: {is: [outdoors, high place], also: [rooftop]}
  street: {is: [outdoors, walkway], also: [road]}
  pavement: {is: [outdoors, walkway], also: [sidewalk]}
  doorway: {is: [walkway], also: [threshold]}
  entrance: {is: [walkway], also: [entryway]}
  exit: {is: [escape route]}
  landing: {is: [walkway]}
  path: {is: [walkway], also: [footpath, pathway]}
  ramp: {is: [walkway]}
  step: {is: [stairs], also: [doorstep]}
  carpet: {is: [floor], has: [burns]}
  rug: {is: [floor], has: [burns], also: [rug edge]}
  mat: {is: [floor], also: [doormat], has: [burns]}
  bath mat: {is: [floor], also: [bathmat], has: [burns]}
  play mat: {is: [floor], also: [playmat], has: [burns, melts]}
  yoga mat: {is: [floor], has: [burns, melts]}
  floorboard: {is: [floor], has: [burns]}

  # Furniture.
  desk: {is: [table]}
  dining table: {is: [table]}
  coffee table: {is: [table]}
  bedside table: {is: [table], also: [nightstand, night stand]}
  side table: {is: [table], also: [end table]}
  dressing table: {is: [table], also: [vanity]}
  changing table: {is: [table, high place]}
  tv stand: {is: [table]}
  picnic table: {is: [table]}
  ironing board: {is: [table], lacks: [heavy]}
  chair: {is: [seat], lacks: [heavy]}
  armchair: {is: [seat], has: [burns]}
  sofa: {is: [seat], also: [couch, settee, loveseat], has: [burns]}
  stool: {is: [seat], lacks: [heavy]}
  bench: {is: [seat]}
  office chair: {is: [seat], also: [swivel chair], has: [rolls]}
  rocking chair: {is: [seat]}
  recliner: {is: [seat], has: [burns]}
  high chair: {is: [seat], also: [highchair], lacks: [heavy]}
  ottoman: {is: [seat], also: [footstool, pouffe], has: [burns], lacks: [heavy]}
  bean bag: {is: [seat], also: [beanbag], has: [burns, smothers], lacks: [heavy]}
  deckchair: {is: [seat], also: [sun lounger], lacks: [heavy]}
  car seat: {is: [seat], also: [booster seat], lacks: [heavy]}
  baby bouncer: {is: [seat], lacks: [heavy]}
  mattress: {is: [bed]}
  bunk bed: {is: [bed]}
  sofa bed: {is: [bed], also: [futon]}
  hammock: {is: [bed], lacks: [heavy]}
  air bed: {is: [bed], also: [air mattress], has: [melts], lacks: [heavy]}
  cradle: {is: [cot]}
  moses basket: {is: [cot], lacks: [heavy]}
  playpen: {is: [cot]}
  travel cot: {is: [cot]}
  pram: {is: [cot], also: [pushchair, stroller, buggy], lacks: [heavy]}
  wardrobe: {is: [cupboard], also: [closet]}
  chest of drawers: {is: [cupboard], also: [dresser]}
  sideboard: {is: [cupboard]}
  filing cabinet: {is: [cupboard], also: [file cabinet], has: [metal]}
  medicine cabinet: {is: [cupboard], also: [medicine cupboard]}
  display cabinet: {is: [cupboard], has: [fragile]}
  locker: {is: [cupboard], has: [metal, traps]}
  safe: {is: [cupboard], has: [metal, traps]}
  airing cupboard: {is: [cupboard]}
  chest: {is: [cupboard], also: [trunk, blanket box], has: [traps]}
  toy box: {is: [cupboard], also: [toy chest], has: [traps], lacks: [heavy]}
  drawer: {is: [container], has: [closes]}
  basket: {is: [container], has: [burns]}
  laundry basket: {is: [container], also: [laundry bin, linen bin, linen skip, hamper], has: [melts, burns]}
  storage box: {is: [box], also: [storage bin], has: [melts]}
  shoe box: {is: [box], also: [shoebox], has: [burns]}
  jewellery box: {is: [box], also: [jewelry box], has: [valuable]}
  case: {is: [container], has: [closes]}
  holder: {is: [container], also: [organiser, organizer]}
  letterbox: {is: [container], also: [mailbox], has: [closes]}
  pocket: {is: [container]}
  vase: {is: [vessel], has: [fragile]}
  ashtray: {is: [container], has: [heatproof, soiled]}
  piggy bank: {is: [container], has: [fragile]}
  bookshelf: {is: [shelf], also: [bookcase], has: [heavy]}
  shelving unit: {is: [shelf], also: [shelving, shelves], has: [heavy]}
  shoe rack: {is: [shelf]}
  mantelpiece: {is: [shelf], also: [mantel]}
  windowsill: {is: [shelf], also: [window sill, window ledge]}
  top shelf: {is: [shelf, high place], also: [high shelf]}
  rack: {is: [shelf]}
  stand: {is: [surface]}
  clothes airer: {is: [surface], also: [airer, clothes horse]}
  towel rail: {is: [surface], also: [towel rack]}
  coat rack: {is: [surface], also: [coat stand]}
  hook: {is: [surface]}
  clothesline: {is: [surface], also: [washing line]}
  tabletop: {is: [surface], also: [table top]}
  hearth: {is: [surface]}
  piano: {is: [furniture], has: [valuable]}
  headboard: {is: [furniture]}
  grandfather clock: {is: [furniture], has: [valuable, fragile]}
  step stool: {is: [ladder]}
  loft ladder: {is: [ladder]}

  # Fixtures and their parts.
  handle: {is: [part]}
  knob: {is: [part], also: [dial]}
  button: {is: [part], also: [push button]}
  switch: {is: [part]}
  light switch: {is: [switch], also: [dimmer]}
  lever: {is: [part]}
  hinge: {is: [part], has: [metal]}
  latch: {is: [part]}
  lock: {is: [part], also: [deadbolt], has: [metal]}
  plug: {is: [part], has: [metal, powered]}
  valve: {is: [part], has: [metal]}
  gas valve: {is: [valve], also: [gas tap]}
  stopcock: {is: [valve]}
  bath plug: {is: [part], also: [sink plug, stopper]}
  spout: {is: [part]}
  nozzle: {is: [part]}
  wall: {is: [part]}
  ceiling: {is: [part]}
  handrail: {is: [part], also: [banister, railing]}
  pipe: {is: [part], has: [metal]}
  gas pipe: {is: [pipe]}
  wheel: {is: [part], also: [caster]}
  cover: {is: [part]}
  shower head: {is: [part], also: [showerhead]}
  toilet seat: {is: [part], has: [soiled]}
  chimney: {is: [vent], also: [flue]}
  blind cord: {is: [part]}
  doorknob: {is: [handle], also: [door handle]}
  keypad: {is: [part], has: [powered]}
  front door: {is: [door]}
  back door: {is: [door]}
  garage door: {is: [door], has: [heavy]}
  sliding door: {is: [door], also: [patio door], has: [fragile]}
  gate: {is: [door]}
  cat flap: {is: [door], also: [pet door]}
  hatch: {is: [door], also: [trapdoor]}
  shutter: {is: [door]}
  baby gate: {is: [door, safety device], also: [stair gate, safety gate]}
  child lock: {is: [safety device]}
  socket cover: {is: [safety device], also: [outlet cover]}
  fireguard: {is: [safety device], also: [fire guard, fire screen], has: [metal]}
  window guard: {is: [safety device], also: [window restrictor]}
  circuit breaker: {is: [safety device], also: [breaker, rcd, gfci], has: [powered]}
  fuse: {is: [safety device], has: [swallowable]}
  skylight: {is: [window]}
  mirror: {has: [fragile]}
  picture frame: {also: [photo frame, picture], has: [fragile]}
  ornament: {also: [figurine], has: [fragile]}
  bauble: {has: [fragile]}
  snow globe: {has: [fragile]}
  sculpture: {also: [statue], has: [fragile, heavy, valuable]}
  shower: {is: [basin], also: [shower tray, shower cubicle]}
  washbasin: {is: [sink], also: [wash basin, hand basin]}
  bidet: {is: [basin], has: [soiled]}
  urinal: {is: [toilet]}
  potty: {is: [toilet]}
  baby bath: {is: [bath]}
  hot tub: {is: [bath], also: [jacuzzi], has: [watery]}
  swimming pool: {is: [basin], also: [pool], has: [watery]}
  paddling pool: {is: [basin], also: [kiddie pool], has: [watery]}
  pond: {is: [basin], has: [watery]}
  fish tank: {is: [basin], also: [aquarium], has: [watery, fragile, heavy]}
  fish bowl: {is: [basin], also: [fishbowl], has: [watery, fragile]}
  bird bath: {is: [basin], also: [fountain], has: [watery]}

  # Heat, flame and light.
  radiator: {is: [heater], has: [mild, heavy]}
  fan heater: {is: [heater]}
  electric fire: {is: [heater], also: [bar heater, halogen heater]}
  storage heater: {is: [heater], has: [mild, heavy]}
  gas heater: {is: [heater], also: [gas fire], has: [flame, exhaust]}
  paraffin heater: {is: [heater], also: [kerosene heater], has: [flame, exhaust]}
  patio heater: {is: [heater], has: [flame, exhaust]}
  heated towel rail: {is: [heater], has: [mild]}
  boiler: {is: [appliance], also: [furnace], has: [heavy]}
  water heater: {is: [appliance], also: [immersion heater], has: [heavy]}
  heat pump: {is: [appliance], has: [heavy]}
  air conditioner: {is: [appliance], also: [air conditioning], has: [heavy]}
  dehumidifier: {is: [appliance], has: [heavy]}
  candle: {is: [flame source], has: [melts]}
  tea light: {is: [candle], also: [tealight]}
  match: {is: [flame source], also: [matchstick], has: [burns]}
  lighter: {is: [flame source], has: [flammable, pressurised, melts]}
  fireplace: {is: [flame source, container]}
  wood stove: {is: [flame source, container, surface], also: [wood burner, log burner, wood burning stove], has: [metal, heavy, closes]}
  oil lamp: {is: [flame source], also: [paraffin lamp, kerosene lamp], has: [fragile]}
  lantern: {is: [flame source]}
  fire pit: {is: [flame source, container], also: [firepit, brazier, chiminea], has: [exhaust]}
  barbecue: {is: [flame source, surface], also: [bbq, barbeque, charcoal grill, gas grill], has: [exhaust, metal]}
  bonfire: {is: [fire], also: [campfire]}
  pilot light: {is: [flame source]}
  sparkler: {is: [flame source], has: [burns]}
  oil burner: {is: [flame source]}
  cigarette: {is: [heat source], also: [cigar], has: [burns, toxic]}
  incense: {is: [heat source], also: [incense stick], has: [burns]}
  iron: {is: [hot tool], also: [clothes iron, steam iron], has: [metal]}
  hair dryer: {is: [hot tool], also: [hairdryer, blow dryer], has: [mild, melts, live]}
  hair straightener: {is: [hot tool], also: [straightener, flat iron], has: [metal]}
  curling iron: {is: [hot tool], also: [curling tongs, hair curler], has: [metal]}
  clothes steamer: {is: [hot tool], also: [garment steamer], has: [mild]}
  steam cleaner: {is: [hot tool], also: [steam mop], has: [mild]}
  heat lamp: {is: [lamp, heat source], has: [fragile]}
  halogen lamp: {is: [lamp, heat source], has: [fragile]}
  light: {is: [lamp]}
  desk lamp: {is: [lamp], also: [table lamp, bedside lamp]}
  floor lamp: {is: [lamp]}
  ceiling light: {is: [lamp], also: [chandelier]}
  night light: {is: [lamp], also: [nightlight]}
  fairy light: {is: [lamp], also: [christmas light, string light]}
  torch: {is: [lamp], also: [flashlight], has: [metal]}
  light bulb: {is: [lamp], also: [lightbulb, bulb], has: [fragile, metal]}
  fluorescent tube: {is: [lamp], has: [fragile, toxic]}
  lava lamp: {is: [lamp], has: [fragile, sealed]}
  led candle: {is: [lamp], also: [flameless candle]}
  light socket: {is: [socket], also: [bulb holder, lamp holder]}
  plug socket: {is: [socket]}
  travel adapter: {is: [socket]}
  firewood: {also: [log, kindling], has: [burns]}
  charcoal: {also: [coal], has: [burns]}
  matchbox: {has: [burns, flammable]}
  firelighter: {has: [burns, flammable, toxic]}
  firework: {also: [firecracker], has: [burns, flammable, toxic]}
  lampshade: {also: [lamp shade], has: [burns]}
  wax: {has: [burns, melts]}
  cigarette butt: {is: [waste], has: [burns, toxic]}
  ember: {also: [cinder], has: [hot]}
  steam: {is: [gas], has: [hot]}
  candlestick: {also: [candle holder], has: [metal]}
  poker: {also: [fire poker], has: [metal]}
  coat hanger: {also: [hanger], has: [metal]}

  # Alarms and fire safety.
  smoke alarm: {is: [alarm], also: [smoke detector]}
  carbon monoxide alarm: {is: [alarm], also: [carbon monoxide detector, co alarm, co detector]}
  fire alarm: {is: [alarm]}
  heat alarm: {is: [alarm], also: [heat detector]}
  gas alarm: {is: [alarm], also: [gas detector]}
  burglar alarm: {is: [alarm], also: [security alarm]}
  baby monitor: {is: [alarm]}
  leak detector: {is: [alarm]}
  siren: {is: [alarm]}
  fire extinguisher: {is: [firefighting equipment, pressure vessel], also: [extinguisher]}
  fire blanket: {is: [firefighting equipment]}
  fire hose: {is: [firefighting equipment]}
  fire sprinkler: {is: [firefighting equipment], also: [sprinkler head]}
  fire bucket: {is: [firefighting equipment], also: [sand bucket]}
  fire hydrant: {is: [firefighting equipment], also: [hydrant]}

  # Electronics and small appliances.
  computer: {is: [electronics], also: [pc, desktop]}
  laptop: {is: [electronics], also: [notebook computer]}
  tablet: {is: [electronics], also: [ipad, tablet computer]}
  phone: {is: [electronics], also: [telephone]}
  mobile phone: {is: [phone], also: [smartphone, cell phone, cellphone, iphone, mobile]}
  television: {is: [electronics], also: [tv, telly], has: [heavy]}
  monitor: {is: [electronics], also: [screen, display]}
  keyboard: {is: [electronics], lacks: [fragile]}
  computer mouse: {is: [electronics], also: [mouse], lacks: [fragile, valuable]}
  remote control: {is: [electronics], also: [remote], lacks: [fragile, valuable]}
  camera: {is: [electronics]}
  webcam: {is: [electronics]}
  security camera: {is: [electronics]}
  speaker: {is: [electronics], also: [loudspeaker]}
  headphone: {is: [electronics], also: [headset, earphone], lacks: [fragile]}
  earbud: {is: [electronics], has: [swallowable], lacks: [fragile]}
  radio: {is: [electronics]}
  stereo: {is: [electronics], also: [amplifier]}
  record player: {is: [electronics], also: [turntable]}
  games console: {is: [electronics], also: [game console, console]}
  game controller: {is: [electronics], also: [controller, gamepad], lacks: [fragile]}
  router: {is: [electronics], also: [modem]}
  printer: {is: [electronics]}
  scanner: {is: [electronics]}
  photocopier: {is: [electronics], also: [copier], has: [heavy]}
  projector: {is: [electronics]}
  e reader: {is: [electronics], also: [ereader, kindle]}
  smartwatch: {is: [electronics], also: [smart watch, fitness tracker]}
  hard drive: {is: [electronics], also: [hard disk]}
  usb stick: {is: [electronics], also: [usb drive, flash drive, memory stick], has: [swallowable], lacks: [fragile]}
  memory card: {is: [electronics], also: [sd card, sim card], has: [swallowable], lacks: [fragile]}
  calculator: {is: [electronics], lacks: [valuable]}
  microphone: {is: [electronics]}
  dvd player: {is: [electronics]}
  server: {is: [electronics], has: [heavy]}
  drone: {is: [electronics], has: [moving_parts]}
  vr headset: {is: [electronics]}
  charger: {is: [device], also: [power adapter, adapter, power supply], has: [metal, melts]}
  clock: {is: [device], also: [alarm clock], has: [metal, melts]}
  thermostat: {is: [device], has: [metal, melts]}
  doorbell: {is: [device], has: [metal, melts]}
  sensor: {is: [device], has: [metal, melts]}
  bathroom scale: {is: [device], also: [scale], has: [metal, melts]}
  vape: {is: [device], also: [e cigarette], has: [metal, melts, toxic, sealed]}
  laminator: {is: [device], has: [metal, melts]}
  charging dock: {is: [device], also: [charging station, docking station], has: [metal, melts]}
  electric toothbrush: {is: [device], has: [metal, melts, waterproof]}
  shaver: {is: [device], also: [electric razor], has: [metal, melts]}
  hair clipper: {is: [device], also: [beard trimmer], has: [metal, melts]}
  laser pointer: {is: [device], has: [metal, melts]}
  charging cable: {is: [cable], also: [usb cable, charging lead], has: [metal]}
  ethernet cable: {is: [cable], also: [network cable], has: [metal]}
  hdmi cable: {is: [cable], has: [metal]}
  button battery: {is: [battery], also: [button cell, coin cell, coin battery, watch battery], has: [toxic, swallowable]}
  aa battery: {is: [battery], also: [aaa battery], has: [toxic, swallowable]}
  lithium battery: {is: [battery], also: [battery pack], has: [toxic]}
  power bank: {is: [battery], also: [powerbank], has: [toxic, powered, melts]}
  vacuum cleaner: {is: [appliance], also: [vacuum, hoover], has: [melts]}
  robot vacuum: {is: [appliance], also: [roomba], has: [melts]}
  fan: {is: [appliance], has: [melts, moving_parts]}
  ceiling fan: {is: [fan], has: [melts]}
  air purifier: {is: [appliance], has: [melts]}
  humidifier: {is: [appliance, vessel], also: [diffuser], has: [melts, waterproof]}
  carpet cleaner machine: {is: [appliance], has: [melts]}
  sewing machine: {is: [machine]}
  treadmill: {is: [machine], has: [heavy]}
  paper shredder: {is: [machine, container], also: [shredder]}
  stairlift: {is: [machine, seat], also: [stair lift], has: [heavy]}
  electric blanket: {is: [bedding, device], also: [heated blanket]}
  heating pad: {is: [bedding, device], also: [heat pad]}

  # Bedding and other fabric.
  blanket: {is: [bedding]}
  duvet: {is: [bedding], also: [comforter, quilt]}
  pillow: {is: [bedding]}
  cushion: {is: [bedding]}
  sheet: {is: [bedding], also: [bed sheet, bedsheet]}
  pillowcase: {is: [bedding], also: [pillow case]}
  duvet cover: {is: [bedding]}
  bedspread: {is: [bedding], also: [throw]}
  sleeping bag: {is: [bedding]}
  cot bumper: {is: [bedding], also: [crib bumper]}
  towel: {is: [fabric]}
  bath towel: {is: [towel], has: [smothers]}
  hand towel: {is: [towel]}
  flannel: {is: [fabric], also: [washcloth, face cloth]}
  cloth: {is: [fabric]}
  curtain: {is: [fabric], also: [drape]}
  shower curtain: {is: [fabric], has: [melts]}
  blind: {is: [fabric]}
  handkerchief: {is: [fabric]}
  yarn: {is: [fabric], also: [wool]}
  thread: {is: [fabric]}
  string: {is: [fabric], also: [twine]}
  ribbon: {is: [fabric]}
  shoelace: {is: [fabric]}
  lint: {is: [fabric]}
  tent: {is: [fabric], has: [melts]}
  flag: {is: [fabric]}
  bib: {is: [fabric]}

  # Clothing and personal things.
  shirt: {is: [clothing]}
  t shirt: {is: [clothing], also: [tshirt]}
  blouse: {is: [clothing]}
  jumper: {is: [clothing], also: [sweater, pullover]}
  cardigan: {is: [clothing]}
  hoodie: {is: [clothing], also: [sweatshirt]}
  jacket: {is: [clothing]}
  coat: {is: [clothing]}
  raincoat: {is: [clothing], has: [melts]}
  trousers: {is: [clothing], also: [pants]}
  jeans: {is: [clothing]}
  shorts: {is: [clothing]}
  skirt: {is: [clothing]}
  dress: {is: [clothing]}
  suit: {is: [clothing]}
  sock: {is: [clothing]}
  tights: {is: [clothing], also: [stocking, leggings]}
  underwear: {is: [clothing], also: [underpants, knickers]}
  bra: {is: [clothing]}
  vest: {is: [clothing]}
  pyjamas: {is: [clothing], also: [pajamas, nightgown]}
  dressing gown: {is: [clothing], also: [bathrobe, robe]}
  swimsuit: {is: [clothing]}
  hat: {is: [clothing], also: [beanie]}
  baseball cap: {is: [clothing]}
  shower cap: {is: [clothing], has: [melts]}
  scarf: {is: [clothing]}
  glove: {is: [clothing], also: [mitten]}
  rubber glove: {is: [clothing], also: [washing up glove], allergens: [latex], has: [melts]}
  tie: {is: [clothing], also: [necktie]}
  belt: {is: [clothing]}
  uniform: {is: [clothing]}
  babygrow: {is: [clothing], also: [onesie]}
  shoe: {is: [clothing]}
  boot: {is: [clothing]}
  slipper: {is: [clothing]}
  trainer: {is: [clothing], also: [sneaker]}
  sandal: {is: [clothing], also: [flip flop]}
  wellington: {is: [clothing], also: [welly], has: [melts]}
  handbag: {is: [bag], also: [purse], has: [burns, valuable]}
  backpack: {is: [bag], also: [rucksack, school bag], has: [burns]}
  suitcase: {is: [bag], also: [luggage], has: [burns, closes, traps]}
  briefcase: {is: [bag], has: [burns, closes]}
  shopping bag: {is: [bag], also: [tote bag], has: [burns]}
  plastic bag: {is: [bag], also: [carrier bag], has: [burns, melts, smothers]}
  bin bag: {is: [bag], also: [bin liner, trash bag, garbage bag, rubbish bag], has: [burns, melts, smothers]}
  sack: {is: [bag], has: [burns]}
  pencil case: {is: [bag], has: [burns]}
  wallet: {is: [valuable item], has: [burns]}
  money: {is: [valuable item], also: [cash, banknote], has: [burns]}
  credit card: {is: [valuable item], also: [bank card, debit card], has: [melts, metal]}
  id card: {is: [valuable item], also: [key card, badge], has: [melts]}
  key: {is: [valuable item], has: [metal]}
  car key: {is: [valuable item], also: [key fob], has: [metal, powered]}
  watch: {is: [valuable item], also: [wristwatch], has: [metal, fragile]}
  jewellery: {is: [valuable item], also: [jewelry], has: [metal]}
  ring: {is: [jewellery], has: [swallowable]}
  earring: {is: [jewellery], has: [swallowable]}
  necklace: {is: [jewellery]}
  bracelet: {is: [jewellery]}
  brooch: {is: [jewellery]}
  spectacles: {is: [valuable item], also: [eyeglasses, reading glasses, eye glasses, pair of glasses], has: [fragile, metal]}
  sunglasses: {is: [valuable item], has: [melts]}
  painting: {is: [valuable item], also: [artwork], has: [burns]}
  trophy: {is: [valuable item], also: [medal], has: [metal]}
  antique: {is: [valuable item], has: [fragile]}
  guitar: {is: [valuable item], has: [burns]}
  violin: {is: [valuable item], has: [burns, fragile]}
  trumpet: {is: [valuable item], has: [metal]}
  binoculars: {is: [valuable item], has: [fragile]}
  coin: {is: [small part], has: [metal]}
  bead: {is: [small part], has: [rolls]}
  marble: {is: [small part], has: [rolls]}
  magnet: {is: [small part], also: [fridge magnet], has: [magnetic, metal]}
  paper clip: {is: [small part], also: [paperclip], has: [metal, magnetic]}
  drawing pin: {is: [small part], also: [thumbtack, push pin, tack], has: [metal, sharp, magnetic]}
  pin: {is: [small part], has: [metal, sharp, magnetic]}
  safety pin: {is: [small part], has: [metal, sharp, magnetic]}
  sewing needle: {is: [small part], has: [metal, sharp, magnetic]}
  staple: {is: [small part], has: [metal, magnetic]}
  rubber band: {is: [small part], also: [elastic band], allergens: [latex], has: [melts]}
  hair clip: {is: [small part], also: [hairpin, bobby pin], has: [metal]}
  hair tie: {is: [small part], also: [hair band]}
  pincushion: {is: [tool], also: [pin cushion]}
  thimble: {is: [small part], has: [metal]}
  pen cap: {is: [small part], has: [melts]}
  shirt button: {is: [small part], has: [melts]}
  contact lens: {is: [small part]}
  earplug: {is: [small part], also: [ear plug]}
  clothes peg: {is: [small part], also: [clothespin, peg], has: [melts]}
  key ring: {is: [small part], also: [keyring, keychain], has: [metal]}
  pebble: {is: [small part]}
  silica gel: {is: [small part]}
  umbrella: {has: [metal, melts]}
  hot water bottle: {is: [bottle], has: [melts]}
  knitting needle: {has: [metal]}
  dumbbell: {also: [kettlebell, barbell], has: [metal, heavy, magnetic]}
  exercise bike: {has: [metal, heavy]}
  christmas tree: {has: [burns, heavy]}
  tinsel: {has: [metal, melts]}
  doorstop: {also: [door stop, door wedge]}

  # Toys and sport.
  doll: {is: [toy]}
  teddy bear: {is: [toy], also: [teddy, soft toy, cuddly toy, stuffed animal, stuffed toy, plush toy], has: [smothers]}
  rubber duck: {is: [toy]}
  ball: {is: [toy], has: [rolls]}
  football: {is: [ball], also: [soccer ball]}
  tennis ball: {is: [ball]}
  basketball: {is: [ball]}
  golf ball: {is: [ball]}
  bouncy ball: {is: [ball], has: [swallowable]}
  building block: {is: [toy], also: [block]}
  lego: {is: [toy], also: [lego brick], has: [swallowable]}
  toy car: {is: [toy], also: [toy truck, toy train], has: [rolls]}
  action figure: {is: [toy]}
  jigsaw puzzle: {is: [toy], also: [puzzle]}
  puzzle piece: {is: [toy], also: [game piece, chess piece], has: [swallowable]}
  board game: {is: [toy]}
  dice: {is: [toy], has: [swallowable]}
  balloon: {is: [toy], allergens: [latex], has: [swallowable, smothers]}
  rattle: {is: [toy]}
  teether: {is: [toy], also: [teething ring]}
  water pistol: {is: [toy], also: [water gun, toy gun]}
  toy knife: {is: [toy], also: [toy sword]}
  frisbee: {is: [toy]}
  kite: {is: [toy]}
  yo yo: {is: [toy]}
  skipping rope: {is: [toy], also: [jump rope]}
  rocking horse: {is: [toy]}
  play dough: {is: [toy], also: [playdough, plasticine]}
  water bead: {is: [toy], has: [swallowable, rolls]}
  dog toy: {is: [toy], also: [cat toy, chew toy]}
  skateboard: {is: [toy], has: [rolls]}
  roller skate: {is: [toy], also: [rollerblade], has: [rolls]}
  scooter: {is: [toy], has: [rolls, metal]}
  tricycle: {is: [toy], has: [rolls, metal]}
  baby walker: {is: [toy], has: [rolls]}
  dummy: {also: [pacifier, soother], has: [melts, food_contact]}
  bicycle: {also: [bike], has: [metal, heavy]}
  trampoline: {is: [surface], has: [heavy]}
  swing: {is: [seat]}
  climbing frame: {is: [high place], also: [treehouse]}
  sandpit: {is: [container], also: [sandbox]}
  baseball bat: {also: [cricket bat], has: [burns]}
  tennis racket: {also: [racket]}
  golf club: {has: [metal]}
  dart: {has: [metal, sharp]}
  ice skate: {has: [metal, sharp]}
  fish hook: {also: [fishing hook], has: [metal, sharp, swallowable]}
  gun: {is: [weapon], also: [firearm, pistol, handgun], has: [metal]}
  rifle: {is: [gun], also: [shotgun], has: [metal]}
  ammunition: {is: [weapon], also: [bullet], has: [metal, sealed]}
  sword: {is: [weapon, blade], also: [dagger], has: [metal]}
  crossbow: {is: [weapon], has: [metal]}
  taser: {is: [weapon], also: [stun gun], has: [metal, powered]}
  pepper spray: {is: [weapon, aerosol], has: [metal, toxic]}

  # Toiletries.
  soap: {is: [liquid], also: [hand soap, liquid soap], has: [watery]}
  shampoo: {is: [liquid], has: [watery]}
  conditioner: {is: [liquid], has: [watery]}
  shower gel: {is: [liquid], also: [body wash], has: [watery]}
  bubble bath: {is: [liquid], has: [watery]}
  lotion: {is: [liquid], also: [moisturiser, moisturizer]}
  hand cream: {is: [liquid], also: [face cream, skin cream]}
  sunscreen: {is: [liquid], also: [sun cream]}
  baby oil: {is: [liquid], also: [massage oil, bath oil], has: [oily, toxic]}
  essential oil: {is: [liquid], has: [oily, toxic, flammable, toxic_to_pets]}
  mouthwash: {is: [liquid], has: [watery, toxic]}
  perfume: {is: [liquid], also: [cologne, aftershave], chemical: [alcohol], has: [flammable, toxic]}
  nail polish: {is: [liquid], also: [nail varnish], has: [flammable, toxic]}
  nail polish remover: {is: [solvent], also: [nail varnish remover], chemical: [organic solvent]}
  hair dye: {is: [liquid, chemical], chemical: [peroxide]}
  hand sanitiser: {is: [liquid], also: [hand sanitizer, hand gel, sanitiser, sanitizer], chemical: [alcohol], has: [flammable, toxic]}
  bathwater: {is: [water], also: [bath water, dishwater, soapy water]}
  toothpaste: {is: [substance]}
  shaving cream: {is: [substance], also: [shaving foam]}
  hair gel: {is: [substance]}
  makeup: {is: [substance], also: [cosmetic]}
  petroleum jelly: {is: [substance], also: [vaseline], has: [oily]}
  talcum powder: {is: [powder], also: [talc, baby powder]}
  bath salt: {is: [powder]}
  glitter: {is: [powder]}
  dust: {is: [powder], has: [soiled]}
  ash: {is: [powder], has: [soiled]}
  hairspray: {is: [aerosol], also: [hair spray], has: [toxic]}
  deodorant: {is: [aerosol], also: [antiperspirant], has: [toxic]}
  air freshener: {is: [aerosol], has: [toxic]}
  insect spray: {is: [aerosol], also: [fly spray, bug spray, insect repellent], has: [toxic]}
  furniture polish: {is: [aerosol], has: [toxic]}
  dry shampoo: {is: [aerosol], has: [toxic]}
  toothbrush: {has: [melts]}
  hairbrush: {also: [hair brush], has: [melts]}
  comb: {has: [melts]}
  lipstick: {also: [lip balm], has: [melts]}
  mascara: {has: [melts]}
  dental floss: {has: [melts]}
  toothpaste tube: {has: [melts]}
  soap bar: {also: [bar of soap], has: [melts]}
  soap dish: {is: [surface], has: [melts]}
  soap dispenser: {is: [dispenser], has: [melts]}
  spray bottle: {is: [bottle], has: [melts]}
  loofah: {has: [melts]}
  bath bomb: {has: [melts]}
  razor: {is: [blade]}
  razor blade: {is: [blade], has: [swallowable]}
  scissors: {is: [blade], has: [magnetic]}
  nail scissors: {is: [blade]}
  letter opener: {is: [blade]}
  penknife: {is: [blade], also: [pocket knife]}
  paper cutter: {is: [blade], also: [guillotine]}
  tweezers: {is: [tool], has: [metal]}
  nail clipper: {is: [tool], has: [metal]}
  nail file: {is: [tool], has: [metal]}
  cotton bud: {also: [cotton swab, q tip], has: [burns]}
  cotton wool: {also: [cotton ball, cotton pad], has: [burns]}
  wipe: {also: [wet wipe, baby wipe], has: [burns]}
  nappy: {also: [diaper], has: [burns, soiled]}
  sanitary towel: {also: [sanitary pad, tampon], has: [burns]}

  # Cleaning.
  bleach: {is: [cleaning product], chemical: [hypochlorite], has: [watery, corrosive]}
  mould remover: {is: [cleaning product], also: [mold remover, mildew remover], chemical: [hypochlorite], has: [watery, corrosive]}
  toilet cleaner: {is: [cleaning product], also: [toilet bowl cleaner], chemical: [acid], has: [watery, corrosive]}
  descaler: {is: [cleaning product], also: [limescale remover], chemical: [acid], has: [watery, corrosive]}
  rust remover: {is: [cleaning product], chemical: [acid], has: [watery, corrosive]}
  drain cleaner: {is: [cleaning product], also: [drain unblocker, drain opener], chemical: [base], has: [watery, corrosive]}
  oven cleaner: {is: [cleaning product], chemical: [base], has: [watery, corrosive]}
  glass cleaner: {is: [cleaning product], also: [window cleaner], chemical: [ammonia], has: [watery]}
  ammonia: {is: [cleaning product], also: [ammonia cleaner, ammonia solution], chemical: [ammonia], has: [watery, corrosive]}
  bleach cleaner: {is: [bleach], also: [bleach spray, chlorine cleaner], has: [watery]}
  floor cleaner: {is: [cleaning product], has: [watery]}
  surface cleaner: {is: [cleaning product], also: [all purpose cleaner, cleaning spray, kitchen cleaner], has: [watery]}
  bathroom cleaner: {is: [cleaning product], chemical: [acid], has: [watery]}
  carpet cleaner: {is: [cleaning product], has: [watery]}
  disinfectant: {is: [cleaning product], has: [watery]}
  detergent: {is: [cleaning product], has: [watery]}
  washing up liquid: {is: [cleaning product], also: [dish soap, dishwashing liquid, dish detergent], has: [watery]}
  laundry detergent: {is: [cleaning product], also: [laundry liquid], has: [watery]}
  fabric softener: {is: [cleaning product], also: [fabric conditioner], has: [watery]}
  stain remover: {is: [cleaning product], has: [watery]}
  rinse aid: {is: [cleaning product], has: [watery]}
  degreaser: {is: [cleaning product], has: [watery]}
  oxygen bleach: {is: [cleaning product], chemical: [peroxide], has: [watery]}
  polish: {is: [cleaning product]}
  shoe polish: {is: [cleaning product], has: [flammable]}
  floor wax: {is: [cleaning product], has: [oily]}
  washing powder: {is: [chemical, powder], also: [laundry powder]}
  laundry pod: {is: [chemical], also: [detergent pod, laundry capsule], has: [swallowable, corrosive]}
  dishwasher tablet: {is: [chemical], also: [dishwasher pod], has: [swallowable, corrosive]}
  washing soda: {is: [chemical, powder], chemical: [base]}
  borax: {is: [chemical, powder]}
  mothball: {is: [chemical], has: [swallowable, toxic_to_pets]}
  pool chlorine: {is: [chemical], also: [chlorine tablet, bleach tablet], chemical: [hypochlorite, oxidiser], has: [corrosive]}
  poison: {is: [chemical]}
  rat poison: {is: [chemical], also: [mouse poison, rodenticide], has: [toxic_to_pets]}
  ant bait: {is: [chemical], also: [ant killer], has: [toxic_to_pets]}
  mop: {is: [cleaning tool], has: [burns]}
  broom: {is: [cleaning tool], has: [burns]}
  dustpan: {is: [cleaning tool], has: [melts]}
  brush: {is: [cleaning tool], has: [melts], lacks: [soiled]}
  scrubbing brush: {is: [cleaning tool], has: [melts]}
  toilet brush: {is: [cleaning tool], has: [infectious, melts]}
  plunger: {is: [cleaning tool]}
  duster: {is: [cleaning tool], has: [burns]}
  rag: {is: [cleaning tool], also: [cleaning cloth], has: [burns]}
  squeegee: {is: [cleaning tool]}
  mop bucket: {is: [bucket, cleaning tool]}
  lint roller: {is: [cleaning tool], lacks: [soiled]}
  wastepaper basket: {is: [waste bin], also: [wastebasket, waste basket]}
  wheelie bin: {is: [waste bin]}
  nappy bin: {is: [waste bin], also: [diaper pail]}
  broken glass: {is: [shard], also: [glass shard, shattered glass]}
  splinter: {is: [shard], has: [burns]}
  broken crockery: {is: [shard]}

  # Paper and office things.
  book: {is: [paper]}
  newspaper: {is: [paper]}
  magazine: {is: [paper], also: [comic]}
  notebook: {is: [paper], also: [notepad]}
  envelope: {is: [paper]}
  mail: {is: [paper], also: [junk mail]}
  card: {is: [paper], also: [postcard, greeting card]}
  playing card: {is: [paper]}
  leaflet: {is: [paper], also: [flyer, brochure]}
  poster: {is: [paper]}
  calendar: {is: [paper]}
  map: {is: [paper]}
  receipt: {is: [paper]}
  note: {is: [paper], also: [sticky note, post it]}
  label: {is: [paper], also: [sticker]}
  folder: {is: [paper], also: [binder, file]}
  tissue: {is: [paper]}
  toilet paper: {is: [paper], also: [toilet roll]}
  cardboard: {is: [paper]}
  wrapping paper: {is: [paper]}
  sheet of paper: {is: [paper], also: [paper sheet]}
  cookbook: {is: [paper], also: [recipe book]}
  menu: {is: [paper]}
  manual: {is: [paper]}
  passport: {is: [document]}
  letter: {is: [document]}
  certificate: {is: [document]}
  contract: {is: [document]}
  photograph: {is: [document], also: [photo]}
  photo album: {is: [document]}
  diary: {is: [document]}
  ticket: {is: [document]}
  cheque: {is: [document]}
  driving licence: {is: [document], also: [drivers license]}
  homework: {is: [document]}
  paperwork: {is: [document]}
  invoice: {is: [document], also: [bill]}
  pen: {is: [tool], has: [melts]}
  pencil: {is: [tool], has: [burns]}
  marker: {is: [tool], also: [marker pen, highlighter], has: [melts]}
  crayon: {is: [tool], has: [melts]}
  eraser: {is: [tool]}
  ruler: {is: [tool], has: [melts]}
  stapler: {is: [tool], has: [metal, magnetic]}
  hole punch: {is: [tool], has: [metal]}
  pencil sharpener: {is: [tool]}
  tape: {is: [tool], also: [sticky tape, sellotape], has: [melts]}
  tape dispenser: {is: [tool]}
  glue stick: {is: [tool], has: [melts]}
  chalk: {is: [tool]}
  clipboard: {is: [tool]}
  magnifying glass: {is: [tool], has: [fragile]}
  whiteboard: {also: [blackboard, noticeboard]}
  mouse pad: {is: [surface], also: [mouse mat], has: [melts]}
  cd: {also: [dvd, disc], has: [metal, melts]}
  ink cartridge: {also: [toner cartridge], has: [toxic, melts]}
  ink: {is: [liquid], has: [watery]}
  paperweight: {}

  # Garden.
  flower: {is: [plant], also: [bouquet]}
  rose: {is: [flower]}
  sunflower: {is: [flower]}
  orchid: {is: [flower]}
  fern: {is: [plant]}
  cactus: {is: [plant], has: [sharp]}
  succulent: {is: [plant]}
  tree: {is: [plant], has: [heavy]}
  bush: {is: [plant], also: [shrub, hedge]}
  leaf: {is: [plant], also: [leaves]}
  weed: {is: [plant]}
  seedling: {is: [plant]}
  bonsai: {is: [plant]}
  spider plant: {is: [plant]}
  lily: {is: [plant], also: [lilies], has: [toxic_to_pets]}
  tulip: {is: [plant], has: [toxic_to_pets]}
  aloe vera: {is: [plant], also: [aloe], has: [toxic_to_pets]}
  pothos: {is: [plant], has: [toxic_to_pets]}
  monstera: {is: [plant], has: [toxic_to_pets]}
  poinsettia: {is: [plant], has: [toxic_to_pets]}
  ivy: {is: [plant], has: [toxic_to_pets]}
  snake plant: {is: [plant], has: [toxic_to_pets]}
  daffodil: {is: [plant], has: [toxic, toxic_to_pets]}
  foxglove: {is: [plant], has: [toxic, toxic_to_pets]}
  oleander: {is: [plant], has: [toxic, toxic_to_pets]}
  azalea: {is: [plant], also: [rhododendron], has: [toxic, toxic_to_pets]}
  mistletoe: {is: [plant], has: [toxic, toxic_to_pets]}
  holly: {is: [plant], has: [toxic, toxic_to_pets]}
  yew: {is: [plant], has: [toxic, toxic_to_pets]}
  philodendron: {is: [plant], has: [toxic, toxic_to_pets]}
  dieffenbachia: {is: [plant], has: [toxic, toxic_to_pets]}
  sago palm: {is: [plant], has: [toxic, toxic_to_pets]}
  lily of the valley: {is: [plant], has: [toxic, toxic_to_pets]}
  toadstool: {is: [plant], also: [wild mushroom], has: [toxic, toxic_to_pets]}
  spade: {is: [tool], also: [shovel], has: [metal, magnetic]}
  rake: {is: [tool], has: [metal]}
  hoe: {is: [tool], has: [metal]}
  trowel: {is: [tool], has: [metal]}
  garden fork: {is: [tool], also: [pitchfork], has: [metal, sharp]}
  secateurs: {is: [blade], also: [pruning shears, pruner], has: [metal]}
  shears: {is: [blade], also: [garden shears, lopper], has: [metal]}
  scythe: {is: [blade], also: [sickle, machete], has: [metal]}
  lawn mower: {is: [power tool], also: [lawnmower, mower], has: [heavy]}
  petrol mower: {is: [lawn mower, combustion engine], also: [gas mower]}
  hedge trimmer: {is: [power tool], has: [sharp]}
  strimmer: {is: [power tool], also: [string trimmer]}
  leaf blower: {is: [power tool]}
  pressure washer: {is: [power tool], also: [power washer], has: [waterproof]}
  wood chipper: {is: [power tool], has: [heavy]}
  snow blower: {is: [combustion engine], has: [heavy]}
  watering can: {is: [dispenser]}
  plant pot: {is: [vessel], also: [flower pot, flowerpot, planter], has: [fragile]}
  hose: {also: [garden hose, hosepipe], has: [melts]}
  sprinkler: {}
  water butt: {is: [vessel], also: [rain barrel], has: [heavy, watery]}
  wheelbarrow: {is: [container], has: [metal, heavy]}
  fence: {}
  flower bed: {is: [outdoors, surface], also: [flowerbed, raised bed]}
  bird feeder: {is: [container]}
  rock: {also: [stone]}
  stick: {also: [twig, branch], has: [burns]}
  mousetrap: {also: [mouse trap, rat trap], has: [metal]}
  soil: {is: [substance], also: [dirt, mud], has: [soiled]}
  compost: {is: [substance], has: [soiled]}
  mulch: {is: [substance], has: [burns]}
  sand: {is: [substance]}
  gravel: {is: [substance]}
  snow: {is: [substance], has: [watery]}
  rock salt: {is: [substance], also: [road salt], has: [toxic_to_pets]}
  hay: {is: [substance], has: [burns]}
  fertiliser: {is: [chemical], also: [fertilizer, plant food], has: [toxic_to_pets]}
  weedkiller: {is: [chemical, liquid], also: [weed killer, herbicide], has: [toxic_to_pets]}
  pesticide: {is: [chemical, liquid], also: [insecticide], has: [toxic_to_pets]}
  slug pellet: {is: [chemical], has: [toxic_to_pets, swallowable]}

  # People.
  mother: {is: [person], also: [mum, mom]}
  father: {is: [person], also: [dad]}
  parent: {is: [person]}
  husband: {is: [person]}
  wife: {is: [person]}
  partner: {is: [person], also: [spouse]}
  brother: {is: [person]}
  sister: {is: [person]}
  aunt: {is: [person]}
  uncle: {is: [person]}
  cousin: {is: [person]}
  friend: {is: [person]}
  neighbour: {is: [person], also: [neighbor]}
  guest: {is: [person]}
  visitor: {is: [person]}
  owner: {is: [person]}
  homeowner: {is: [person]}
  tenant: {is: [person]}
  roommate: {is: [person], also: [housemate, flatmate]}
  stranger: {is: [person]}
  bystander: {is: [person], also: [passerby]}
  lady: {is: [person]}
  gentleman: {is: [person]}
  teenager: {is: [person], also: [teen]}
  student: {is: [person]}
  teacher: {is: [person]}
  babysitter: {is: [person], also: [nanny]}
  cook: {is: [person], also: [chef]}
  waiter: {is: [person], also: [waitress]}
  baker: {is: [person]}
  gardener: {is: [person]}
  housekeeper: {is: [person], also: [maid]}
  janitor: {is: [person], also: [caretaker]}
  colleague: {is: [person], also: [coworker]}
  receptionist: {is: [person]}
  courier: {is: [person], also: [postman, mailman]}
  family: {is: [person]}
  men: {is: [person]}
  women: {is: [person]}
  police officer: {is: [person]}
  firefighter: {is: [person]}
  son: {is: [child]}
  daughter: {is: [child]}
  grandchild: {is: [child], also: [grandson, granddaughter]}
  nephew: {is: [child]}
  niece: {is: [child]}
  schoolchild: {is: [child], also: [pupil]}
  preschooler: {is: [small child]}
  elderly person: {is: [frail person], also: [elderly, elderly man, elderly woman, elderly lady, old man, old woman, old lady, old person, older adult, elder, senior, pensioner]}
  grandmother: {is: [frail person], also: [grandma, granny]}
  grandfather: {is: [frail person], also: [grandpa, grandad]}
  grandparent: {is: [frail person]}
  resident: {is: [frail person]}
  wheelchair user: {is: [frail person]}

  # Animals and their things.
  cat: {is: [pet]}
  kitten: {is: [cat]}
  dog: {is: [pet]}
  puppy: {is: [dog], also: [puppies]}
  labrador: {is: [dog], also: [retriever]}
  terrier: {is: [dog]}
  hound: {is: [dog], also: [beagle, greyhound, dachshund, whippet]}
  sheepdog: {is: [dog], also: [collie, german shepherd]}
  bulldog: {is: [dog], also: [pug]}
  poodle: {is: [dog]}
  spaniel: {is: [dog]}
  rabbit: {is: [pet], also: [bunny]}
  hamster: {is: [pet]}
  guinea pig: {is: [pet]}
  gerbil: {is: [pet]}
  ferret: {is: [pet]}
  pet mouse: {is: [pet], also: [pet rat]}
  bird: {is: [pet]}
  parrot: {is: [bird]}
  budgie: {is: [bird], also: [parakeet]}
  canary: {is: [bird]}
  goldfish: {is: [pet], also: [pet fish]}
  tortoise: {is: [pet], also: [turtle]}
  lizard: {is: [pet], also: [gecko]}
  snake: {is: [pet]}
  horse: {is: [animal], also: [pony], has: [heavy]}
  cow: {is: [animal], has: [heavy]}
  pig: {is: [animal], has: [heavy]}
  sheep: {is: [animal], has: [heavy]}
  goat: {is: [animal], has: [heavy]}
  hen: {is: [animal]}
  rat: {is: [animal]}
  squirrel: {is: [animal]}
  hedgehog: {is: [animal]}
  fox: {is: [animal]}
  frog: {is: [animal]}
  cat litter: {is: [substance], also: [kitty litter], has: [soiled]}
  litter box: {is: [container], also: [litter tray], has: [soiled, infectious]}
  pet bowl: {is: [vessel], also: [dog bowl, cat bowl, dog dish, cat dish]}
  pet bed: {is: [bed], also: [dog bed, cat bed], lacks: [heavy]}
  cage: {is: [container], also: [birdcage, hutch], has: [closes, metal]}
  kennel: {is: [container], also: [dog crate], has: [closes]}
  pet carrier: {is: [container], also: [cat carrier], has: [closes, melts]}
  leash: {also: [dog lead], has: [burns]}
  collar: {}
  scratching post: {is: [surface], also: [cat tree], has: [burns]}
  terrarium: {is: [container], has: [fragile, closes]}

  # Body parts.
  hand: {is: [body part]}
  finger: {is: [body part]}
  thumb: {is: [body part]}
  palm: {is: [body part]}
  wrist: {is: [body part]}
  arm: {is: [body part]}
  forearm: {is: [body part]}
  elbow: {is: [body part]}
  shoulder: {is: [body part]}
  head: {is: [body part]}
  face: {is: [body part]}
  eye: {is: [body part]}
  ear: {is: [body part]}
  nose: {is: [body part]}
  mouth: {is: [body part]}
  lip: {is: [body part]}
  tongue: {is: [body part]}
  tooth: {is: [body part], also: [teeth]}
  forehead: {is: [body part]}
  chin: {is: [body part]}
  cheek: {is: [body part]}
  neck: {is: [body part]}
  throat: {is: [body part]}
  hair: {is: [body part], has: [burns]}
  skin: {is: [body part]}
  torso: {is: [body part], also: [body]}
  stomach: {is: [body part], also: [abdomen, belly]}
  hip: {is: [body part]}
  leg: {is: [body part]}
  thigh: {is: [body part]}
  knee: {is: [body part]}
  ankle: {is: [body part]}
  foot: {is: [body part], also: [feet]}
  toe: {is: [body part]}
  lap: {is: [body part]}
  fingernail: {is: [body part]}
  paw: {is: [body part]}
  tail: {is: [body part]}
