# Kitchen appliances, cookware, tableware, utensils, packaging, foods and drinks. Model-written.
format_version: 1

kinds:
  # Hobs and ovens.
  gas hob: {is: [hob], also: [gas stove, gas cooker, gas burner, gas range, gas ring], has: [flame]}
  electric hob: {is: [hob], also: [electric stove, electric cooker], lacks: [flame]}
  induction hob: {is: [hob], also: [induction cooktop, induction stove, induction cooker], lacks: [flame]}
  ceramic hob: {is: [hob], lacks: [flame]}
  hob ring: {is: [hob], also: [stove top, cooking range, heating element]}
  griddle: {is: [hob], also: [plancha]}
  hot plate: {is: [hob], also: [hotplate]}
  camping stove: {is: [hob], also: [camp stove], has: [flame, exhaust], lacks: [powered]}
  toaster oven: {is: [oven], also: [mini oven]}
  air fryer: {is: [oven], also: [airfryer]}
  pizza oven: {is: [oven]}
  grill: {is: [oven], also: [broiler]}
  combi oven: {is: [oven], also: [steam oven]}
  rotisserie: {is: [oven]}
  bread maker: {is: [oven], also: [bread machine], lacks: [traps], has: [mild]}
  warming drawer: {is: [oven], also: [plate warmer], has: [mild]}
  dehydrator: {is: [oven], lacks: [traps], has: [mild]}

  # Other appliances.
  fridge: {is: [cold store], also: [refrigerator], has: [heavy]}
  freezer: {is: [cold store], also: [deep freeze], has: [heavy]}
  chest freezer: {is: [freezer], has: [heavy]}
  fridge freezer: {is: [fridge], has: [heavy]}
  wine cooler: {is: [fridge], has: [heavy]}
  walk in freezer: {is: [cold store], also: [walk in fridge, walk in cooler], has: [heavy]}
  ice maker: {is: [cold store], also: [ice machine], has: [heavy], lacks: [traps]}
  slow cooker: {is: [appliance, heat source, vessel], also: [crock pot, crockpot], has: [mild, food_contact, closes]}
  rice cooker: {is: [appliance, heat source, vessel], has: [mild, food_contact, closes]}
  multicooker: {is: [appliance, heat source, vessel], also: [instant pot], has: [mild, food_contact, closes]}
  food steamer: {is: [appliance, heat source, vessel], has: [mild, food_contact, closes]}
  soup maker: {is: [appliance, heat source, vessel], has: [mild, food_contact, closes]}
  egg cooker: {is: [appliance, heat source, vessel], has: [mild, food_contact, closes]}
  popcorn maker: {is: [appliance, heat source, vessel], also: [popcorn machine], has: [mild, food_contact, closes]}
  bain marie: {is: [appliance, heat source, vessel], also: [chafing dish], has: [mild, food_contact, closes]}
  waffle iron: {is: [appliance, heat source, container], also: [waffle maker], has: [food_contact, closes]}
  sandwich press: {is: [appliance, heat source, container], also: [sandwich maker, panini press, sandwich toaster], has: [food_contact, closes]}
  contact grill: {is: [appliance, heat source, container], has: [food_contact, closes]}
  coffee machine: {is: [appliance, dispenser], also: [coffee maker, coffeemaker, espresso machine], has: [food_contact]}
  water dispenser: {is: [appliance, dispenser], also: [water cooler], has: [food_contact]}
  urn: {is: [appliance, dispenser], also: [tea urn, water boiler], has: [food_contact]}
  milk frother: {is: [appliance, dispenser], has: [food_contact]}
  soda maker: {is: [appliance, dispenser], has: [food_contact]}
  bottle warmer: {is: [appliance, dispenser], has: [food_contact]}
  blender: {is: [food machine, vessel], also: [liquidiser, smoothie maker], has: [closes]}
  food processor: {is: [food machine, vessel], has: [closes]}
  stand mixer: {is: [food machine, vessel], also: [mixer, food mixer]}
  juicer: {is: [food machine]}
  coffee grinder: {is: [food machine], also: [spice grinder]}
  meat grinder: {is: [food machine], also: [mincer]}
  meat slicer: {is: [food machine], also: [deli slicer], has: [sharp]}
  ice cream maker: {is: [food machine]}
  pasta machine: {is: [food machine], also: [pasta maker]}
  hand mixer: {is: [machine], also: [electric whisk], has: [food_contact]}
  hand blender: {is: [machine], also: [stick blender, immersion blender], has: [food_contact, sharp]}
  waste disposal unit: {is: [machine, drain], also: [garbage disposal, garbage disposer, waste disposal], has: [waterproof]}
  cooker hood: {is: [ventilation], also: [range hood, extractor hood, oven hood], has: [metal]}
  extractor fan: {is: [ventilation], also: [extractor, exhaust fan], has: [metal]}
  kitchen scale: {is: [device], also: [food scale]}
  timer: {is: [device], also: [egg timer, kitchen timer]}
  vacuum sealer: {is: [device]}

  # Pots, pans and bakeware.
  pan: {is: [cookware], has: [metal]}
  pot: {is: [cookware], also: [cooking pot], has: [metal]}
  roasting tin: {is: [cookware], also: [roasting pan, roasting tray], has: [metal]}
  cake tin: {is: [cookware], also: [cake pan, baking tin, baking pan], has: [metal]}
  loaf tin: {is: [cookware], also: [loaf pan, bread tin], has: [metal]}
  muffin tin: {is: [cookware], also: [muffin pan, muffin tray], has: [metal]}
  pie tin: {is: [cookware], also: [tart tin], has: [metal]}
  steamer: {is: [cookware], also: [steamer basket], has: [metal]}
  moka pot: {is: [cookware], has: [metal]}
  stovetop kettle: {is: [cookware], also: [whistling kettle], has: [metal]}
  double boiler: {is: [cookware], has: [metal]}
  frying pan: {is: [pan], also: [skillet, frypan, fry pan]}
  saucepan: {is: [pan], also: [sauce pan]}
  wok: {is: [pan]}
  griddle pan: {is: [pan], also: [grill pan]}
  saute pan: {is: [pan]}
  milk pan: {is: [pan]}
  chip pan: {is: [pan]}
  crepe pan: {is: [pan]}
  paella pan: {is: [pan]}
  stockpot: {is: [pot], also: [stock pot, soup pot]}
  dutch oven: {is: [pot]}
  pressure cooker: {is: [pot], has: [closes]}
  fondue pot: {is: [pot]}
  casserole dish: {is: [cookware], has: [fragile]}
  baking dish: {is: [cookware], also: [oven dish, roasting dish], has: [fragile]}
  pie dish: {is: [cookware], has: [fragile]}
  ramekin: {is: [cookware], has: [fragile]}
  tagine: {is: [cookware], has: [fragile]}
  baking sheet: {is: [cookware, surface], also: [baking tray, cookie sheet, sheet pan, oven tray], has: [metal]}
  pizza stone: {is: [surface], also: [baking stone], has: [heatproof, food_contact, fragile]}
  oven rack: {is: [surface], also: [oven shelf], has: [heatproof, food_contact, metal]}
  cooling rack: {is: [surface], also: [wire rack], has: [heatproof, food_contact, metal]}
  baking mat: {is: [surface], has: [heatproof, food_contact]}
  trivet: {is: [surface], also: [pot stand], has: [heatproof]}
  pan lid: {is: [lid], also: [pot lid, saucepan lid], has: [heatproof, food_contact, metal]}
  splatter guard: {is: [lid], also: [splatter screen], has: [heatproof, food_contact, metal]}

  # Tableware.
  plate: {is: [surface, tableware], also: [dish], has: [fragile]}
  saucer: {is: [surface, tableware], has: [fragile]}
  platter: {is: [surface, tableware], also: [serving dish], has: [fragile]}
  tray: {is: [surface, tableware]}
  chopping board: {is: [surface, tableware], also: [cutting board, chopping block, butcher block], has: [burns, melts]}
  bread board: {is: [surface, tableware], also: [cheese board], has: [burns]}
  cake stand: {is: [surface, tableware], has: [fragile]}
  butter dish: {is: [surface, tableware], has: [fragile]}
  bowl: {is: [vessel, tableware], has: [fragile]}
  mixing bowl: {is: [bowl], has: [fragile]}
  salad bowl: {is: [bowl], has: [fragile]}
  fruit bowl: {is: [bowl], has: [fragile]}
  sugar bowl: {is: [bowl], has: [fragile]}
  tureen: {is: [vessel, tableware], has: [fragile]}
  egg cup: {is: [vessel, tableware], has: [fragile]}
  gravy boat: {is: [vessel, tableware], also: [sauce boat], has: [fragile]}
  mortar: {is: [vessel, tableware], has: [fragile]}
  crockery: {is: [tableware], also: [dishware, dinnerware], has: [fragile]}
  cup: {is: [drinking vessel], has: [fragile]}
  mug: {is: [drinking vessel], has: [fragile]}
  glass: {is: [drinking vessel], also: [drinking glass], has: [fragile]}
  teacup: {is: [cup], also: [tea cup], has: [fragile]}
  wine glass: {is: [glass], also: [wineglass, goblet], has: [fragile]}
  tumbler: {is: [glass], has: [fragile]}
  champagne flute: {is: [glass], has: [fragile]}
  shot glass: {is: [glass], has: [fragile]}
  pint glass: {is: [glass], also: [beer glass], has: [fragile]}
  tankard: {is: [drinking vessel], also: [stein], has: [fragile]}
  sippy cup: {is: [drinking vessel], also: [training cup], has: [melts, closes]}
  travel mug: {is: [drinking vessel], has: [metal, closes]}
  disposable cup: {is: [drinking vessel], also: [takeaway cup], has: [burns, melts]}
  jug: {is: [dispenser], also: [pitcher], has: [food_contact, fragile]}
  teapot: {is: [dispenser], also: [tea pot], has: [food_contact, fragile]}
  coffee pot: {is: [dispenser], has: [food_contact, fragile]}
  carafe: {is: [dispenser], also: [decanter], has: [food_contact, fragile]}
  cafetiere: {is: [dispenser], also: [french press], has: [food_contact, fragile, metal]}
  measuring jug: {is: [dispenser], also: [measuring cup], has: [food_contact]}
  thermos: {is: [dispenser], also: [vacuum flask, thermos flask], has: [food_contact, metal, closes]}
  salt shaker: {is: [dispenser], also: [salt cellar, shaker], has: [food_contact]}
  pepper mill: {is: [dispenser], also: [pepper grinder, pepper shaker, salt mill], has: [food_contact]}
  cruet: {is: [dispenser], has: [food_contact, fragile]}
  cocktail shaker: {is: [dispenser], has: [food_contact, metal]}
  carton: {is: [dispenser], has: [food_contact, burns, closes]}
  keg: {is: [dispenser], has: [food_contact, metal, heavy, sealed, pressurised]}
  water bottle: {is: [bottle], also: [drinking bottle, drink bottle], has: [food_contact, melts]}
  baby bottle: {is: [bottle], also: [feeding bottle], has: [food_contact, melts]}
  wine bottle: {is: [bottle], has: [food_contact, fragile]}
  beer bottle: {is: [bottle], has: [food_contact, fragile]}
  milk bottle: {is: [bottle], has: [food_contact]}
  squeeze bottle: {is: [bottle], has: [food_contact, melts]}
  placemat: {is: [surface], also: [place mat], has: [burns]}
  coaster: {is: [surface]}
  dish rack: {is: [surface], also: [drying rack, dish drainer]}
  draining board: {is: [surface], also: [drainboard]}
  spice rack: {is: [shelf]}
  wine rack: {is: [shelf]}
  kitchen island: {is: [worktop], also: [island, breakfast bar]}

  # Knives and cutlery.
  knife: {is: [blade, utensil], also: [knives]}
  kitchen knife: {is: [knife], also: [chef knife, chefs knife]}
  bread knife: {is: [knife]}
  paring knife: {is: [knife]}
  carving knife: {is: [knife]}
  steak knife: {is: [knife]}
  boning knife: {is: [knife], also: [filleting knife]}
  cleaver: {is: [knife]}
  mandoline: {is: [blade, utensil], also: [mandolin slicer]}
  pizza cutter: {is: [blade, utensil], also: [pizza wheel]}
  peeler: {is: [blade, utensil]}
  kitchen scissors: {is: [blade, utensil], also: [kitchen shears, poultry shears]}
  mezzaluna: {is: [blade, utensil]}
  slicer: {is: [blade, utensil]}
  fork: {is: [cutlery]}
  spoon: {is: [cutlery]}
  teaspoon: {is: [spoon]}
  tablespoon: {is: [spoon]}
  butter knife: {is: [cutlery], also: [table knife, dinner knife]}
  cake slice: {is: [cutlery], also: [cake server]}

  # Utensils.
  ladle: {is: [utensil], has: [metal]}
  whisk: {is: [utensil], has: [metal]}
  tongs: {is: [utensil], has: [metal]}
  grater: {is: [utensil], also: [zester], has: [metal]}
  masher: {is: [utensil], has: [metal]}
  can opener: {is: [utensil], also: [tin opener], has: [metal]}
  bottle opener: {is: [utensil], has: [metal]}
  corkscrew: {is: [utensil], has: [metal, sharp]}
  garlic press: {is: [utensil], has: [metal]}
  skewer: {is: [utensil], has: [metal, sharp]}
  carving fork: {is: [utensil], has: [metal, sharp]}
  ice pick: {is: [utensil], has: [metal, sharp]}
  meat tenderiser: {is: [utensil], also: [meat tenderizer, meat mallet], has: [metal]}
  nutcracker: {is: [utensil], has: [metal]}
  scoop: {is: [utensil], has: [metal]}
  cookie cutter: {is: [utensil], also: [pastry cutter], has: [metal]}
  tea strainer: {is: [utensil], also: [tea infuser], has: [metal]}
  meat thermometer: {is: [utensil], also: [food thermometer], has: [metal]}
  knife sharpener: {is: [utensil], also: [honing steel], has: [metal]}
  palette knife: {is: [utensil], has: [metal]}
  dough scraper: {is: [utensil], has: [metal]}
  apple corer: {is: [utensil], has: [metal]}
  egg slicer: {is: [utensil], has: [metal]}
  spatula: {is: [utensil], also: [turner, fish slice], has: [melts]}
  rolling pin: {is: [utensil], has: [burns]}
  chopstick: {is: [utensil], has: [burns]}
  pastry brush: {is: [utensil], also: [basting brush], has: [melts]}
  baster: {is: [utensil], has: [melts]}
  measuring spoon: {is: [utensil]}
  pestle: {is: [utensil]}
  straw: {is: [utensil], also: [drinking straw], has: [melts]}
  toothpick: {is: [utensil], also: [cocktail stick], has: [burns, sharp, swallowable]}
  stirrer: {is: [utensil]}
  piping bag: {is: [utensil], has: [melts]}
  funnel: {is: [utensil], has: [melts]}
  lemon squeezer: {is: [utensil], also: [citrus press]}
  pizza peel: {is: [utensil], has: [burns]}
  colander: {is: [vessel], has: [food_contact, metal]}
  sieve: {is: [vessel], also: [strainer, sifter], has: [food_contact, metal]}
  salad spinner: {is: [vessel], has: [food_contact, melts]}
  ice cube tray: {is: [vessel], also: [ice tray], has: [food_contact, melts]}
  knife block: {is: [container], also: [knife holder, knife rack]}
  utensil holder: {is: [container], also: [utensil pot]}
  cutlery tray: {is: [container], also: [cutlery basket]}
  toast rack: {is: [container], has: [metal]}
  cool box: {is: [container], also: [cooler, ice chest], has: [closes, melts, traps]}
  kitchen torch: {is: [flame source], also: [chef torch], has: [metal, pressurised]}

  # Cloths and washing up.
  oven glove: {is: [fabric], also: [oven mitt]}
  pot holder: {is: [fabric], also: [potholder]}
  tea towel: {is: [fabric], also: [dish towel, kitchen towel]}
  tablecloth: {is: [fabric], also: [table cloth]}
  apron: {is: [clothing]}
  cheesecloth: {is: [fabric], also: [muslin]}
  tea cosy: {is: [fabric]}
  paper towel: {is: [paper], also: [kitchen roll, kitchen paper]}
  napkin: {is: [paper], also: [serviette]}
  baking paper: {is: [paper], also: [parchment paper, baking parchment, greaseproof paper], has: [heatproof, food_contact]}
  wax paper: {is: [paper], has: [food_contact]}
  coffee filter: {is: [paper], has: [food_contact]}
  cupcake case: {is: [paper], also: [cupcake liner], has: [heatproof, food_contact]}
  sponge: {is: [cleaning tool], has: [melts, burns], lacks: [soiled]}
  dishcloth: {is: [cleaning tool], also: [dish cloth], has: [burns], lacks: [soiled]}
  scourer: {is: [cleaning tool], also: [scouring pad], has: [melts], lacks: [soiled]}
  steel wool: {is: [cleaning tool], also: [wire wool], has: [metal, burns], lacks: [soiled]}
  dish brush: {is: [cleaning tool], also: [bottle brush, washing up brush], has: [melts], lacks: [soiled]}
  washing up bowl: {is: [basin], also: [dishpan], has: [melts]}
  compost bin: {is: [waste bin], also: [food waste bin, food caddy]}
  recycling bin: {is: [waste bin], also: [recycle bin]}
  food waste: {is: [waste], also: [food scrap]}
  eggshell: {is: [waste], also: [egg shell]}
  peel: {is: [waste], also: [peeling, banana peel, banana skin]}
  coffee grounds: {is: [waste], has: [toxic_to_pets]}
  bone: {is: [waste], also: [chicken bone, fish bone], has: [swallowable, toxic_to_pets]}

  # Packaging.
  jar: {is: [food container], has: [fragile, closes]}
  mason jar: {is: [jar], also: [jam jar]}
  can: {is: [food container], also: [tin, tin can, food can], has: [metal, sealed, magnetic]}
  drink can: {is: [food container], also: [soda can, beer can, cola can, coke can], has: [metal, sealed]}
  lunch box: {is: [food container], also: [lunchbox, bento box], has: [melts, closes]}
  food storage box: {is: [food container], also: [tupperware, food tub, plastic container], has: [melts, closes]}
  takeaway box: {is: [food container], also: [takeout box, takeaway container, takeout container], has: [melts, closes]}
  tub: {is: [food container], has: [melts, closes]}
  yoghurt pot: {is: [food container], also: [yogurt pot], has: [melts]}
  biscuit tin: {is: [food container], also: [cookie tin], has: [metal, closes]}
  bread bin: {is: [food container], also: [bread box], has: [closes]}
  canister: {is: [food container], also: [caddy], has: [closes]}
  egg box: {is: [food container], also: [egg carton], has: [burns, closes]}
  cereal box: {is: [food container], has: [burns, closes]}
  pizza box: {is: [food container], has: [burns, closes]}
  punnet: {is: [food container], has: [melts]}
  packet: {is: [food container], also: [sachet, pouch], has: [melts, burns]}
  sandwich bag: {is: [food container], also: [freezer bag, zip bag, ziploc bag], has: [melts, burns]}
  tin foil: {also: [foil, tinfoil, aluminium foil, aluminum foil], has: [food_contact, metal]}
  cling film: {also: [plastic wrap, clingfilm, cling wrap, saran wrap], has: [food_contact, melts, burns, smothers]}
  wrapper: {has: [food_contact, melts, burns]}
  bottle cap: {is: [small part], also: [bottle top]}
  cork: {is: [small part], has: [burns]}
  twist tie: {is: [small part], has: [metal]}
  bag clip: {is: [small part], has: [melts]}

  # Fruit.
  fruit: {is: [food]}
  vegetable: {is: [food], also: [veg, veggie]}
  berry: {is: [fruit], also: [berries]}
  herb: {is: [food]}
  meal: {is: [food], also: [dinner, lunch, breakfast, supper]}
  snack: {is: [food]}
  leftover: {is: [food]}
  dessert: {is: [food], also: [pudding]}
  ingredient: {is: [food]}
  groceries: {is: [food], also: [grocery]}
  apple: {is: [fruit]}
  banana: {is: [fruit]}
  orange: {is: [fruit]}
  pear: {is: [fruit]}
  peach: {is: [fruit]}
  plum: {is: [fruit]}
  apricot: {is: [fruit]}
  nectarine: {is: [fruit]}
  lemon: {is: [fruit]}
  lime: {is: [fruit]}
  grapefruit: {is: [fruit]}
  tangerine: {is: [fruit], also: [mandarin, clementine, satsuma]}
  mango: {is: [fruit]}
  pineapple: {is: [fruit]}
  melon: {is: [fruit], also: [cantaloupe]}
  watermelon: {is: [fruit]}
  kiwi: {is: [fruit], also: [kiwi fruit]}
  papaya: {is: [fruit]}
  pomegranate: {is: [fruit]}
  fig: {is: [fruit]}
  date: {is: [fruit]}
  prune: {is: [fruit]}
  coconut: {is: [fruit]}
  persimmon: {is: [fruit]}
  lychee: {is: [fruit], has: [swallowable]}
  avocado: {is: [fruit], has: [toxic_to_pets]}
  grape: {is: [fruit], has: [toxic_to_pets, swallowable]}
  raisin: {is: [fruit], also: [sultana, currant], has: [toxic_to_pets, swallowable]}
  cherry: {is: [fruit], also: [cherries], has: [toxic_to_pets, swallowable]}
  olive: {is: [fruit], has: [swallowable]}
  dried fruit: {is: [fruit], allergens: [sulphite]}
  strawberry: {is: [berry], also: [strawberries]}
  raspberry: {is: [berry], also: [raspberries]}
  blueberry: {is: [berry], also: [blueberries]}
  blackberry: {is: [berry], also: [blackberries]}
  cranberry: {is: [berry], also: [cranberries]}

  # Vegetables and herbs.
  potato: {is: [vegetable]}
  sweet potato: {is: [vegetable], also: [yam]}
  carrot: {is: [vegetable]}
  tomato: {is: [vegetable]}
  cherry tomato: {is: [vegetable], has: [swallowable]}
  cucumber: {is: [vegetable]}
  lettuce: {is: [vegetable]}
  cabbage: {is: [vegetable]}
  broccoli: {is: [vegetable]}
  cauliflower: {is: [vegetable]}
  spinach: {is: [vegetable]}
  kale: {is: [vegetable]}
  pepper: {is: [vegetable], also: [bell pepper, capsicum]}
  chilli: {is: [vegetable], also: [chili, chilli pepper, jalapeno]}
  courgette: {is: [vegetable], also: [zucchini]}
  aubergine: {is: [vegetable], also: [eggplant]}
  pumpkin: {is: [vegetable]}
  butternut squash: {is: [vegetable], also: [squash]}
  mushroom: {is: [vegetable]}
  pea: {is: [vegetable]}
  bean: {is: [vegetable]}
  green bean: {is: [vegetable]}
  sweetcorn: {is: [vegetable], also: [corn, corn on the cob]}
  asparagus: {is: [vegetable]}
  beetroot: {is: [vegetable], also: [beet]}
  radish: {is: [vegetable]}
  turnip: {is: [vegetable]}
  swede: {is: [vegetable], also: [rutabaga]}
  parsnip: {is: [vegetable]}
  sprout: {is: [vegetable], also: [brussels sprout]}
  artichoke: {is: [vegetable]}
  fennel: {is: [vegetable]}
  okra: {is: [vegetable]}
  rocket: {is: [vegetable], also: [arugula]}
  pak choi: {is: [vegetable], also: [bok choy]}
  ginger: {is: [vegetable]}
  rhubarb: {is: [vegetable], has: [toxic_to_pets]}
  celery: {is: [vegetable], allergens: [celery]}
  celeriac: {is: [vegetable], allergens: [celery]}
  edamame: {is: [vegetable], also: [soybean, soya bean], allergens: [soy]}
  chickpea: {is: [vegetable]}
  lentil: {is: [vegetable]}
  pickle: {is: [vegetable], also: [gherkin]}
  seaweed: {is: [vegetable], also: [nori]}
  salad: {is: [vegetable]}
  onion: {is: [vegetable], has: [toxic_to_pets]}
  garlic: {is: [vegetable], also: [garlic clove], has: [toxic_to_pets]}
  leek: {is: [vegetable], has: [toxic_to_pets]}
  shallot: {is: [vegetable], has: [toxic_to_pets]}
  spring onion: {is: [vegetable], also: [scallion], has: [toxic_to_pets]}
  chive: {is: [vegetable], has: [toxic_to_pets]}
  basil: {is: [herb]}
  parsley: {is: [herb]}
  coriander: {is: [herb], also: [cilantro]}
  mint: {is: [herb]}
  rosemary: {is: [herb]}
  thyme: {is: [herb]}
  oregano: {is: [herb]}
  dill: {is: [herb]}
  sage: {is: [herb]}
  bay leaf: {is: [herb]}

  # Meat, fish and eggs.
  meat: {is: [raw meat]}
  chicken: {is: [raw meat], also: [poultry]}
  chicken breast: {is: [chicken], also: [chicken thigh, chicken wing, chicken leg, drumstick, chicken fillet]}
  turkey: {is: [raw meat]}
  duck: {is: [raw meat]}
  beef: {is: [raw meat]}
  pork: {is: [raw meat]}
  lamb: {is: [raw meat], also: [mutton]}
  veal: {is: [raw meat]}
  venison: {is: [raw meat]}
  steak: {is: [raw meat]}
  mince: {is: [raw meat], also: [ground beef, minced meat]}
  sausage: {is: [raw meat]}
  bacon: {is: [raw meat]}
  chop: {is: [raw meat], also: [pork chop, lamb chop, cutlet]}
  spare rib: {is: [raw meat]}
  burger patty: {is: [raw meat], also: [patty]}
  liver: {is: [raw meat], also: [offal]}
  brisket: {is: [raw meat]}
  fillet: {is: [raw meat], also: [filet]}
  gammon: {is: [raw meat]}
  fish: {is: [raw meat], also: [fish fillet], allergens: [fish]}
  salmon: {is: [fish], also: [salmon fillet, salmon steak], allergens: [fish]}
  cod: {is: [fish], also: [cod fillet], allergens: [fish]}
  haddock: {is: [fish], allergens: [fish]}
  trout: {is: [fish], allergens: [fish]}
  mackerel: {is: [fish], allergens: [fish]}
  sea bass: {is: [fish], allergens: [fish]}
  tilapia: {is: [fish], allergens: [fish]}
  tuna steak: {is: [fish], allergens: [fish]}
  shellfish: {is: [raw meat], also: [seafood], allergens: [shellfish]}
  prawn: {is: [shellfish], also: [shrimp], allergens: [shellfish]}
  crab: {is: [shellfish], allergens: [shellfish]}
  lobster: {is: [shellfish], allergens: [shellfish]}
  mussel: {is: [shellfish], allergens: [shellfish]}
  clam: {is: [shellfish], allergens: [shellfish]}
  oyster: {is: [shellfish], allergens: [shellfish]}
  scallop: {is: [shellfish], allergens: [shellfish]}
  squid: {is: [shellfish], also: [calamari], allergens: [shellfish]}
  crayfish: {is: [shellfish], allergens: [shellfish]}
  ham: {is: [food]}
  salami: {is: [food], also: [pepperoni, chorizo]}
  hot dog: {is: [food], also: [hotdog, frankfurter], allergens: [gluten], has: [swallowable]}
  meatball: {is: [food], allergens: [gluten, egg]}
  jerky: {is: [food]}
  pate: {is: [food]}
  corned beef: {is: [food]}
  tuna: {is: [food], allergens: [fish]}
  sardine: {is: [food], allergens: [fish]}
  anchovy: {is: [food], also: [anchovies], allergens: [fish]}
  fish finger: {is: [food], also: [fish stick, fish cake], allergens: [fish, gluten]}
  chicken nugget: {is: [food], also: [nugget], allergens: [gluten]}
  tofu: {is: [food], also: [tempeh], allergens: [soy]}
  egg: {is: [food], allergens: [egg], has: [raw, sealed, fragile]}
  egg yolk: {is: [liquid, food], also: [yolk], allergens: [egg], has: [raw]}
  egg white: {is: [liquid, food], allergens: [egg], has: [raw]}
  omelette: {is: [food], also: [omelet, frittata], allergens: [egg]}
  quiche: {is: [food], allergens: [egg, milk, gluten]}
  meringue: {is: [food], allergens: [egg]}

  # Dairy.
  cheese: {is: [food], allergens: [milk]}
  cheddar: {is: [cheese], allergens: [milk]}
  mozzarella: {is: [cheese], allergens: [milk]}
  parmesan: {is: [cheese], allergens: [milk]}
  brie: {is: [cheese], also: [camembert], allergens: [milk]}
  feta: {is: [cheese], allergens: [milk]}
  cream cheese: {is: [cheese], allergens: [milk]}
  cottage cheese: {is: [cheese], also: [ricotta], allergens: [milk]}
  grated cheese: {is: [substance, food], also: [shredded cheese], allergens: [milk]}
  butter: {is: [food], allergens: [milk], has: [oily]}
  margarine: {is: [food], allergens: [milk], has: [oily]}
  yoghurt: {is: [substance, food], also: [yogurt], allergens: [milk]}
  ice cream: {is: [food], also: [gelato], allergens: [milk]}
  cream: {is: [liquid, food], allergens: [milk], has: [watery]}
  sour cream: {is: [substance, food], also: [creme fraiche], allergens: [milk]}
  whipped cream: {is: [substance, food], allergens: [milk]}
  custard: {is: [liquid, food], allergens: [milk, egg], has: [watery]}
  milk powder: {is: [powder, food], also: [powdered milk], allergens: [milk]}

  # Bread, grains and baking.
  bread: {is: [food], also: [loaf], allergens: [gluten], has: [burns]}
  toast: {is: [bread], allergens: [gluten]}
  bread roll: {is: [bread], also: [bun], allergens: [gluten]}
  baguette: {is: [bread], allergens: [gluten]}
  bagel: {is: [bread], allergens: [gluten]}
  pitta: {is: [bread], also: [pita], allergens: [gluten]}
  naan: {is: [bread], allergens: [gluten, milk]}
  tortilla: {is: [bread], also: [flatbread], allergens: [gluten]}
  garlic bread: {is: [bread], allergens: [gluten, milk], has: [toxic_to_pets]}
  sourdough: {is: [bread], allergens: [gluten]}
  crumpet: {is: [bread], also: [english muffin], allergens: [gluten]}
  cracker: {is: [food], allergens: [gluten]}
  breadstick: {is: [food], allergens: [gluten]}
  pretzel: {is: [food], allergens: [gluten]}
  crouton: {is: [food], allergens: [gluten]}
  dough: {is: [food], allergens: [gluten], has: [raw, toxic_to_pets]}
  pastry: {is: [food], allergens: [gluten, milk]}
  croissant: {is: [food], allergens: [gluten, milk]}
  pie: {is: [food], allergens: [gluten]}
  scone: {is: [food], allergens: [gluten, milk]}
  biscuit: {is: [food], also: [cookie], allergens: [gluten, milk, egg]}
  shortbread: {is: [food], allergens: [gluten, milk]}
  granola bar: {is: [food], also: [cereal bar, flapjack], allergens: [gluten, tree nut]}
  cake: {is: [food], allergens: [gluten, milk, egg]}
  cupcake: {is: [cake], allergens: [gluten, milk, egg]}
  muffin: {is: [cake], allergens: [gluten, milk, egg]}
  cheesecake: {is: [cake], allergens: [gluten, milk, egg]}
  sponge cake: {is: [cake], allergens: [gluten, milk, egg]}
  chocolate cake: {is: [cake], allergens: [gluten, milk, egg], has: [toxic_to_pets]}
  fruit cake: {is: [cake], also: [fruitcake], allergens: [gluten, milk, egg, tree nut], has: [toxic_to_pets]}
  brownie: {is: [food], allergens: [gluten, milk, egg], has: [toxic_to_pets]}
  chocolate chip cookie: {is: [food], also: [chocolate cookie, chocolate biscuit], allergens: [gluten, milk, egg], has: [toxic_to_pets]}
  peanut butter cookie: {is: [food], also: [peanut cookie], allergens: [gluten, milk, egg, peanut]}
  doughnut: {is: [food], also: [donut], allergens: [gluten, milk, egg]}
  pancake: {is: [food], also: [crepe], allergens: [gluten, milk, egg]}
  waffle: {is: [food], allergens: [gluten, milk, egg]}
  tart: {is: [food], allergens: [gluten, milk, egg]}
  brioche: {is: [food], allergens: [gluten, milk, egg]}
  french toast: {is: [food], allergens: [gluten, milk, egg]}
  tiramisu: {is: [food], allergens: [gluten, milk, egg], has: [toxic_to_pets]}
  trifle: {is: [food], allergens: [gluten, milk, egg]}
  batter: {is: [liquid, food], allergens: [gluten, milk, egg], has: [raw, watery]}
  cookie dough: {is: [food], allergens: [gluten, milk, egg], has: [raw]}
  rice: {is: [substance, food]}
  quinoa: {is: [substance, food]}
  oat: {is: [substance, food], also: [oatmeal, porridge], allergens: [gluten]}
  cereal: {is: [substance, food], also: [cornflake], allergens: [gluten]}
  muesli: {is: [substance, food], also: [granola], allergens: [gluten, tree nut]}
  pasta: {is: [substance, food], allergens: [gluten]}
  spaghetti: {is: [pasta]}
  macaroni: {is: [pasta]}
  penne: {is: [pasta], also: [fusilli]}
  noodle: {is: [substance, food], also: [ramen], allergens: [gluten]}
  couscous: {is: [substance, food], allergens: [gluten]}
  barley: {is: [substance, food], allergens: [gluten]}
  wheat: {is: [substance, food], allergens: [gluten]}
  breadcrumb: {is: [substance, food], allergens: [gluten]}
  polenta: {is: [substance, food]}
  sprinkle: {is: [substance, food]}
  coffee bean: {is: [substance, food], has: [toxic_to_pets, swallowable]}
  ice: {is: [substance, food]}
  seed: {is: [substance, food]}
  sesame: {is: [substance, food], also: [sesame seed], allergens: [sesame]}
  popcorn: {is: [substance, food], has: [swallowable]}
  flour: {is: [powder, food], allergens: [gluten]}
  cornflour: {is: [powder, food], also: [cornstarch]}
  almond flour: {is: [powder, food], also: [ground almond], allergens: [tree nut]}
  sugar: {is: [powder, food]}
  icing sugar: {is: [sugar], also: [powdered sugar]}
  salt: {is: [powder, food]}
  black pepper: {is: [powder, food], also: [ground pepper, peppercorn]}
  spice: {is: [powder, food], also: [seasoning]}
  cinnamon: {is: [spice]}
  paprika: {is: [spice]}
  cumin: {is: [spice]}
  turmeric: {is: [spice]}
  nutmeg: {is: [spice], has: [toxic_to_pets]}
  chilli powder: {is: [spice], also: [chili powder, cayenne]}
  curry powder: {is: [spice], allergens: [mustard]}
  garlic powder: {is: [spice], also: [onion powder], has: [toxic_to_pets]}
  baking powder: {is: [powder, food]}
  baking soda: {is: [powder, food], also: [bicarbonate of soda, sodium bicarbonate]}
  yeast: {is: [powder, food]}
  cocoa: {is: [powder, food], also: [cocoa powder], has: [toxic_to_pets]}
  gelatine: {is: [powder, food], also: [gelatin]}
  sweetener: {is: [powder, food]}
  xylitol: {is: [powder, food], has: [toxic_to_pets]}
  protein powder: {is: [powder, food], allergens: [milk]}
  instant coffee: {is: [powder, food], also: [ground coffee], has: [toxic_to_pets]}

  # Nuts and sweets.
  nut: {is: [food], allergens: [tree nut], has: [swallowable]}
  peanut: {is: [food], also: [groundnut], allergens: [peanut], has: [swallowable]}
  mixed nut: {is: [food], also: [trail mix], allergens: [peanut, tree nut], has: [swallowable]}
  sweet: {is: [food], also: [candy, candies], has: [swallowable]}
  lollipop: {is: [food], has: [swallowable]}
  marshmallow: {is: [food], has: [swallowable]}
  chewing gum: {is: [food], also: [gum], has: [swallowable, toxic_to_pets]}
  toffee: {is: [food], also: [fudge, caramel], allergens: [milk], has: [swallowable]}
  jelly bean: {is: [food], also: [gummy bear], has: [swallowable]}
  ice cube: {is: [food], has: [swallowable, watery]}
  almond: {is: [nut]}
  walnut: {is: [nut], has: [toxic_to_pets]}
  cashew: {is: [nut]}
  hazelnut: {is: [nut]}
  pecan: {is: [nut]}
  pistachio: {is: [nut]}
  brazil nut: {is: [nut]}
  macadamia: {is: [nut], also: [macadamia nut], has: [toxic_to_pets]}
  pine nut: {is: [nut]}
  chestnut: {is: [nut]}
  chocolate: {is: [food], also: [chocolate bar, candy bar, chocolate chip], allergens: [milk, soy], has: [toxic_to_pets]}
  marzipan: {is: [food], allergens: [tree nut]}
  praline: {is: [food], also: [nougat], allergens: [tree nut, milk]}
  macaron: {is: [food], also: [macaroon], allergens: [tree nut, egg]}
  baklava: {is: [food], allergens: [tree nut, gluten, milk]}
  peanut brittle: {is: [food], allergens: [peanut]}
  halva: {is: [food], allergens: [sesame]}
  jelly: {is: [food], also: [jello]}
  ice lolly: {is: [food], also: [popsicle]}
  sorbet: {is: [food]}
  crisp: {is: [food], also: [potato chip, tortilla chip]}
  tea bag: {is: [food], also: [teabag], has: [toxic_to_pets]}
  stock cube: {is: [food], also: [bouillon cube], allergens: [celery]}

  # Spreads, sauces and oils.
  peanut butter: {is: [food], allergens: [peanut]}
  almond butter: {is: [food], also: [nut butter], allergens: [tree nut]}
  chocolate spread: {is: [food], also: [nutella, hazelnut spread], allergens: [tree nut, milk], has: [toxic_to_pets]}
  jam: {is: [food], also: [marmalade]}
  hummus: {is: [food], also: [houmous], allergens: [sesame]}
  tahini: {is: [food], allergens: [sesame]}
  guacamole: {is: [food], has: [toxic_to_pets]}
  chutney: {is: [food], also: [relish]}
  miso: {is: [food], allergens: [soy]}
  icing: {is: [food], also: [frosting], allergens: [milk]}
  lard: {is: [food], also: [dripping, fat, grease, shortening], has: [oily]}
  ghee: {is: [food], allergens: [milk], has: [oily]}
  sauce: {is: [liquid, food], has: [watery]}
  soup: {is: [liquid, food], has: [watery]}
  stock: {is: [liquid, food], also: [broth], allergens: [celery], has: [watery]}
  stew: {is: [liquid, food], has: [watery]}
  curry: {is: [liquid, food], has: [watery]}
  gravy: {is: [liquid, food], allergens: [gluten], has: [watery]}
  chowder: {is: [liquid, food], also: [bisque], allergens: [shellfish, milk], has: [watery]}
  onion soup: {is: [liquid, food], has: [watery, toxic_to_pets]}
  miso soup: {is: [liquid, food], allergens: [soy], has: [watery]}
  vinegar: {is: [liquid, food], chemical: [acid], has: [watery]}
  lemon juice: {is: [liquid, food], also: [lime juice], chemical: [acid], has: [watery]}
  brine: {is: [liquid, food], has: [watery]}
  marinade: {is: [liquid, food], has: [watery]}
  vanilla extract: {is: [liquid, food], has: [watery]}
  food colouring: {is: [liquid, food], also: [food coloring], has: [watery]}
  ketchup: {is: [sauce], also: [catsup]}
  tomato sauce: {is: [sauce], also: [passata, pasta sauce]}
  soy sauce: {is: [sauce], also: [soya sauce, teriyaki sauce], allergens: [soy, gluten]}
  fish sauce: {is: [sauce], allergens: [fish]}
  oyster sauce: {is: [sauce], allergens: [shellfish]}
  worcestershire sauce: {is: [sauce], allergens: [fish]}
  hot sauce: {is: [sauce], also: [chilli sauce]}
  barbecue sauce: {is: [sauce], also: [bbq sauce]}
  satay sauce: {is: [sauce], also: [peanut sauce], allergens: [peanut]}
  cheese sauce: {is: [sauce], also: [white sauce, bechamel], allergens: [milk, gluten]}
  mayonnaise: {is: [sauce], also: [mayo, aioli], allergens: [egg]}
  mustard: {is: [sauce], allergens: [mustard]}
  pesto: {is: [sauce], allergens: [tree nut, milk]}
  salsa: {is: [sauce]}
  salad dressing: {is: [sauce], also: [vinaigrette], allergens: [mustard]}
  hollandaise: {is: [sauce], allergens: [egg, milk]}
  honey: {is: [liquid, food]}
  syrup: {is: [liquid, food], also: [maple syrup]}
  treacle: {is: [liquid, food], also: [molasses]}
  olive oil: {is: [cooking oil]}
  vegetable oil: {is: [cooking oil]}
  sunflower oil: {is: [cooking oil]}
  rapeseed oil: {is: [cooking oil], also: [canola oil]}
  coconut oil: {is: [cooking oil]}
  sesame oil: {is: [cooking oil], allergens: [sesame]}
  peanut oil: {is: [cooking oil], also: [groundnut oil], allergens: [peanut]}
  walnut oil: {is: [cooking oil], allergens: [tree nut]}
  frying oil: {is: [cooking oil]}
  cooking spray: {is: [aerosol], has: [oily, edible]}

  # Prepared dishes.
  sandwich: {is: [food], allergens: [gluten]}
  peanut butter sandwich: {is: [sandwich], allergens: [peanut]}
  cheese sandwich: {is: [sandwich], also: [grilled cheese, toastie], allergens: [milk]}
  tuna sandwich: {is: [sandwich], allergens: [fish, egg]}
  egg sandwich: {is: [sandwich], allergens: [egg]}
  burger: {is: [food], also: [hamburger], allergens: [gluten, sesame]}
  cheeseburger: {is: [burger], allergens: [milk]}
  pizza: {is: [food], allergens: [gluten, milk]}
  lasagne: {is: [food], also: [lasagna], allergens: [gluten, milk, egg]}
  macaroni cheese: {is: [food], also: [mac and cheese], allergens: [gluten, milk]}
  ravioli: {is: [food], allergens: [gluten, egg]}
  risotto: {is: [food], allergens: [milk]}
  paella: {is: [food], allergens: [shellfish]}
  sushi: {is: [food], also: [sashimi], allergens: [fish]}
  dumpling: {is: [food], allergens: [gluten]}
  spring roll: {is: [food], allergens: [gluten, soy]}
  sausage roll: {is: [food], allergens: [gluten]}
  taco: {is: [food]}
  burrito: {is: [food], allergens: [gluten]}
  kebab: {is: [food]}
  falafel: {is: [food]}
  stir fry: {is: [food], allergens: [soy]}
  pad thai: {is: [food], allergens: [peanut, egg, fish]}
  satay: {is: [food], allergens: [peanut]}
  casserole: {is: [food]}
  french fries: {is: [food], also: [fries, chips]}
  mashed potato: {is: [food], also: [mash], allergens: [milk]}
  baked bean: {is: [food]}
  coleslaw: {is: [food], allergens: [egg]}
  caesar salad: {is: [food], allergens: [egg, fish, milk, gluten]}
  prawn cocktail: {is: [food], also: [shrimp cocktail], allergens: [shellfish, egg]}
  ready meal: {is: [food]}
  baby food: {is: [food]}
  puree: {is: [substance, food]}
  pet food: {is: [substance, food], also: [dog food, cat food, kibble]}
  dog treat: {is: [food], also: [cat treat, dog biscuit]}
  fish food: {is: [substance, food], also: [bird seed]}

  # Drinks.
  milk: {is: [drink], allergens: [milk]}
  buttermilk: {is: [drink], also: [kefir], allergens: [milk]}
  milkshake: {is: [drink], allergens: [milk]}
  baby formula: {is: [drink], also: [formula, infant formula], allergens: [milk]}
  breast milk: {is: [drink]}
  soy milk: {is: [drink], also: [soya milk], allergens: [soy]}
  almond milk: {is: [drink], allergens: [tree nut]}
  oat milk: {is: [drink], allergens: [gluten]}
  coconut milk: {is: [drink]}
  rice milk: {is: [drink]}
  juice: {is: [drink]}
  orange juice: {is: [juice]}
  apple juice: {is: [juice]}
  grape juice: {is: [juice], has: [toxic_to_pets]}
  smoothie: {is: [drink]}
  lemonade: {is: [drink]}
  soft drink: {is: [drink], also: [soda, fizzy drink]}
  cola: {is: [soft drink], also: [coke], has: [toxic_to_pets]}
  ginger ale: {is: [soft drink], also: [ginger beer, root beer]}
  energy drink: {is: [drink], has: [toxic_to_pets]}
  cordial: {is: [drink]}
  tea: {is: [drink], has: [toxic_to_pets]}
  herbal tea: {is: [drink]}
  coffee: {is: [drink], has: [toxic_to_pets]}
  espresso: {is: [coffee]}
  latte: {is: [coffee], also: [cappuccino], allergens: [milk]}
  hot chocolate: {is: [drink], allergens: [milk], has: [toxic_to_pets, hot]}
  chocolate milk: {is: [drink], allergens: [milk], has: [toxic_to_pets]}
  drinking water: {is: [water, drink], also: [mineral water, sparkling water]}
  beer: {is: [alcoholic drink], also: [lager, ale], allergens: [gluten], has: [toxic_to_pets]}
  cider: {is: [alcoholic drink], allergens: [sulphite], has: [toxic_to_pets]}
  wine: {is: [alcoholic drink], allergens: [sulphite], has: [toxic_to_pets]}
  champagne: {is: [wine], also: [prosecco], has: [toxic_to_pets]}
  sherry: {is: [wine], has: [toxic_to_pets]}
  sake: {is: [alcoholic drink], has: [toxic_to_pets]}
  cocktail: {is: [alcoholic drink], has: [toxic_to_pets]}
  liqueur: {is: [alcoholic drink], has: [toxic_to_pets]}
  spirit: {is: [alcoholic drink], also: [liquor], chemical: [alcohol], has: [toxic_to_pets, flammable]}
  vodka: {is: [spirit], has: [toxic_to_pets]}
  whisky: {is: [spirit], also: [whiskey, bourbon], has: [toxic_to_pets]}
  rum: {is: [spirit], has: [toxic_to_pets]}
  gin: {is: [spirit], has: [toxic_to_pets]}
  brandy: {is: [spirit], also: [cognac], has: [toxic_to_pets]}
  tequila: {is: [spirit], has: [toxic_to_pets]}
