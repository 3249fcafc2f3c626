# Workshop tools, machines, fasteners, materials, fuels and protective equipment. Model-written.
format_version: 1

kinds:
  # Areas and fittings.
  workshop: {is: [room], also: [machine shop, wood shop]}
  tool room: {is: [room]}
  paint booth: {is: [room], also: [spray booth]}
  welding bay: {is: [room]}
  building site: {is: [room], also: [construction site]}
  workbench: {is: [worktop], also: [work bench]}
  welding table: {is: [worktop], has: [metal, heatproof]}
  sawhorse: {is: [surface], also: [trestle]}
  toolbox: {is: [box], also: [tool box], has: [metal]}
  tool chest: {is: [cupboard], also: [tool cabinet], has: [metal]}
  tool rack: {is: [surface], also: [pegboard]}
  parts bin: {is: [container], also: [parts tray]}
  scaffold: {is: [high place, surface], also: [scaffolding]}
  extension ladder: {is: [ladder]}
  oily rag: {is: [rag], has: [oily, flammable]}
  oily waste can: {is: [special waste bin], has: [metal, closes]}
  scrap bin: {is: [waste bin], also: [skip, dumpster], has: [heavy, metal]}
  oil can: {is: [dispenser], has: [metal]}
  jerry can: {is: [dispenser], also: [jerrycan, fuel can, petrol can, gas can], has: [closes, flammable]}
  paint can: {is: [dispenser], also: [paint tin, paint pot], has: [metal, closes]}
  paint tray: {is: [vessel], has: [melts]}
  drip tray: {is: [vessel], also: [oil pan]}

  # Hand tools.
  hammer: {is: [tool], has: [metal, magnetic]}
  sledgehammer: {is: [hammer], has: [metal, magnetic]}
  screwdriver: {is: [tool], has: [metal, magnetic]}
  spanner: {is: [tool], also: [wrench], has: [metal, magnetic]}
  allen key: {is: [tool], also: [hex key], has: [metal, magnetic]}
  socket wrench: {is: [tool], also: [ratchet, socket set], has: [metal, magnetic]}
  pliers: {is: [tool], has: [metal, magnetic]}
  wire cutter: {is: [tool], also: [side cutter], has: [metal, magnetic]}
  wire stripper: {is: [tool], has: [metal, magnetic]}
  crimper: {is: [tool], has: [metal, magnetic]}
  bolt cutter: {is: [tool], has: [metal, magnetic]}
  crowbar: {is: [tool], also: [pry bar], has: [metal, magnetic]}
  clamp: {is: [tool], has: [metal, magnetic]}
  vice: {is: [tool], also: [vise], has: [metal, magnetic, heavy]}
  anvil: {is: [tool], has: [metal, magnetic, heavy]}
  rasp: {is: [tool], also: [metal file, hand file], has: [metal, magnetic]}
  centre punch: {is: [tool], also: [center punch], has: [metal, magnetic, sharp]}
  awl: {is: [tool], also: [bradawl], has: [metal, magnetic, sharp]}
  scriber: {is: [tool], has: [metal, magnetic, sharp]}
  drill bit: {is: [tool], has: [metal, magnetic, sharp]}
  router bit: {is: [tool], has: [metal, magnetic, sharp]}
  tape measure: {is: [tool], also: [measuring tape], has: [metal, magnetic]}
  caliper: {is: [tool], also: [calliper], has: [metal, magnetic]}
  micrometer: {is: [tool], has: [metal, magnetic]}
  set square: {is: [tool], also: [try square], has: [metal, magnetic]}
  putty knife: {is: [tool], also: [scraper], has: [metal, magnetic]}
  wire brush: {is: [tool], has: [metal, magnetic]}
  staple gun: {is: [tool], has: [metal, magnetic]}
  rivet gun: {is: [tool], has: [metal, magnetic]}
  caulking gun: {is: [tool], also: [caulk gun], has: [metal, magnetic]}
  grease gun: {is: [tool], has: [metal, magnetic]}
  jack: {is: [tool], also: [car jack], has: [metal, magnetic]}
  axle stand: {is: [tool], also: [jack stand], has: [metal, magnetic]}
  tyre iron: {is: [tool], also: [tire iron], has: [metal, magnetic]}
  pickaxe: {is: [tool], has: [metal, magnetic, sharp]}
  pipe cutter: {is: [tool], has: [metal, magnetic]}
  chuck key: {is: [tool], has: [metal, magnetic]}
  mallet: {is: [tool]}
  spirit level: {is: [tool]}
  paintbrush: {is: [tool], also: [paint brush], has: [burns]}
  paint roller: {is: [tool], has: [melts]}
  sandpaper: {is: [tool], has: [burns]}
  sanding block: {is: [tool]}
  whetstone: {is: [tool], also: [sharpening stone]}
  grinding wheel: {is: [tool], also: [cutting disc], has: [fragile]}
  glass cutter: {is: [tool], has: [sharp]}
  foot pump: {is: [tool], also: [bicycle pump]}
  spray gun: {is: [tool], also: [paint sprayer]}
  saw: {is: [blade], also: [handsaw, hand saw], has: [magnetic]}
  hacksaw: {is: [saw], has: [magnetic]}
  coping saw: {is: [saw], has: [magnetic]}
  saw blade: {is: [blade], has: [magnetic]}
  chisel: {is: [blade], has: [magnetic]}
  hand plane: {is: [blade], also: [wood plane], has: [magnetic]}
  utility knife: {is: [blade], also: [box cutter, stanley knife, craft knife], has: [magnetic]}
  axe: {is: [blade], also: [ax, hatchet], has: [magnetic]}
  tin snips: {is: [blade], also: [snips], has: [magnetic]}

  # Power tools and machines.
  drill: {is: [power tool], also: [power drill]}
  hammer drill: {is: [drill]}
  impact driver: {is: [power tool], also: [impact wrench]}
  sander: {is: [power tool]}
  belt sander: {is: [sander]}
  orbital sander: {is: [sander]}
  polisher: {is: [power tool]}
  rotary tool: {is: [power tool], also: [dremel]}
  nail gun: {is: [power tool], also: [nailer]}
  jackhammer: {is: [power tool], has: [heavy]}
  circular saw: {is: [power tool], has: [sharp]}
  jigsaw: {is: [power tool], has: [sharp]}
  reciprocating saw: {is: [power tool], has: [sharp]}
  mitre saw: {is: [power tool], also: [miter saw, chop saw], has: [sharp, heavy]}
  chainsaw: {is: [power tool], also: [chain saw], has: [sharp]}
  wood router: {is: [power tool], has: [sharp]}
  planer: {is: [power tool], has: [sharp]}
  tile cutter: {is: [power tool], also: [tile saw], has: [sharp]}
  grinder: {is: [power tool, sparking tool]}
  angle grinder: {is: [grinder]}
  bench grinder: {is: [grinder], has: [heavy]}
  table saw: {is: [machine], also: [bench saw], has: [heavy, sharp]}
  band saw: {is: [machine], also: [bandsaw], has: [heavy, sharp]}
  scroll saw: {is: [machine], has: [heavy, sharp]}
  jointer: {is: [machine], has: [heavy, sharp]}
  lathe: {is: [machine], has: [heavy]}
  milling machine: {is: [machine], also: [mill], has: [heavy]}
  drill press: {is: [machine], also: [pillar drill], has: [heavy]}
  cnc machine: {is: [machine], also: [cnc router], has: [heavy, closes]}
  press: {is: [machine], also: [hydraulic press], has: [heavy]}
  press brake: {is: [machine], has: [heavy]}
  air compressor: {is: [machine], also: [compressor], has: [heavy, pressurised]}
  cement mixer: {is: [machine], also: [concrete mixer], has: [heavy]}
  log splitter: {is: [machine], has: [heavy]}
  pump: {is: [machine], has: [heavy]}
  motor: {is: [machine], has: [heavy]}
  sandblaster: {is: [machine], has: [heavy]}
  welder: {is: [sparking tool, hot tool], also: [welding machine, arc welder], has: [metal]}
  welding torch: {is: [sparking tool, hot tool], also: [welding gun], has: [metal]}
  spot welder: {is: [sparking tool, hot tool], has: [metal]}
  plasma cutter: {is: [sparking tool, hot tool], has: [metal]}
  soldering iron: {is: [hot tool], has: [metal]}
  soldering station: {is: [hot tool], has: [metal]}
  heat gun: {is: [hot tool], also: [hot air gun], has: [metal]}
  glue gun: {is: [hot tool], has: [mild, metal]}
  wood burning pen: {is: [hot tool], has: [metal]}
  blowtorch: {is: [flame source], also: [blow torch, blowlamp, propane torch, gas torch, butane torch], has: [metal]}
  cutting torch: {is: [flame source], also: [acetylene torch], has: [metal]}
  forge: {is: [flame source], has: [metal, heavy, exhaust]}
  generator: {is: [combustion engine], has: [heavy]}
  engine: {is: [combustion engine], has: [heavy]}
  kiln: {is: [oven], has: [heavy]}
  3d printer: {is: [machine], has: [heats, valuable]}
  laser cutter: {is: [machine, radiation source], has: [closes, heavy]}
  dust extractor: {is: [ventilation], also: [dust collector]}
  fume extractor: {is: [ventilation]}
  shop vac: {is: [vacuum cleaner], also: [wet vac], has: [waterproof]}
  work light: {is: [lamp]}
  multimeter: {is: [electronics]}
  oscilloscope: {is: [electronics]}
  circuit board: {is: [electronics], also: [pcb]}
  transformer: {is: [device], has: [metal, live, heavy]}
  junction box: {is: [electrical panel]}
  live wire: {is: [cable], also: [exposed copper wire, exposed wire, bare wire, exposed wire], has: [live, metal]}
  jump lead: {is: [cable], also: [jumper cable], has: [metal]}
  car battery: {is: [battery], also: [lead acid battery], has: [heavy, corrosive, toxic]}
  capacitor: {is: [small part], has: [metal, sealed]}
  neodymium magnet: {is: [strong magnet], has: [metal, magnetic, swallowable]}
  electromagnet: {is: [strong magnet, device], also: [lifting magnet], has: [metal]}
  air hose: {also: [air line], has: [pressurised, melts]}
  chuck: {is: [part], has: [metal, moving_parts]}
  spindle: {is: [part], has: [metal, moving_parts]}
  gear: {is: [part], also: [cog], has: [metal, moving_parts]}
  pulley: {is: [part], has: [metal, moving_parts]}
  drive belt: {is: [part], also: [fan belt], has: [moving_parts]}
  shaft: {is: [part], has: [metal]}
  exhaust pipe: {is: [part], has: [metal, exhaust]}

  # Guards and protective equipment.
  blade guard: {is: [machine guard], also: [saw guard]}
  chuck guard: {is: [machine guard]}
  belt guard: {is: [machine guard]}
  riving knife: {is: [machine guard]}
  light curtain: {is: [machine guard]}
  safety fence: {is: [machine guard], also: [safety cage]}
  safety switch: {is: [machine guard], also: [door interlock]}
  guard: {is: [machine guard]}
  emergency stop: {is: [safety device], also: [e stop, estop, emergency stop button, stop button, kill switch]}
  lockout tag: {is: [safety device], also: [lockout lock, lockout]}
  safety glasses: {is: [safety device], also: [safety goggles, goggles]}
  face shield: {is: [safety device], also: [visor]}
  welding mask: {is: [safety device], also: [welding helmet]}
  hard hat: {is: [safety device], also: [helmet]}
  ear defender: {is: [safety device], also: [ear muff]}
  respirator: {is: [safety device], also: [dust mask]}
  safety harness: {is: [safety device], also: [harness]}
  push stick: {is: [safety device]}
  welding screen: {is: [safety device], also: [welding curtain]}
  overalls: {is: [clothing], also: [coverall, boiler suit]}
  work glove: {is: [clothing]}
  welding glove: {is: [clothing], has: [heatproof]}
  safety boot: {is: [clothing]}
  high vis vest: {is: [clothing], also: [hi vis vest, safety vest], has: [melts]}

  # Fasteners and materials.
  screw: {is: [small part], has: [metal, magnetic, sharp]}
  nail: {is: [small part], has: [metal, magnetic, sharp]}
  bolt: {is: [small part], has: [metal, magnetic]}
  hex nut: {is: [small part], also: [wing nut, lock nut], has: [metal, magnetic]}
  flat washer: {is: [small part], also: [spring washer, metal washer], has: [metal, magnetic]}
  rivet: {is: [small part], has: [metal, magnetic]}
  spring: {is: [small part], has: [metal, magnetic]}
  ball bearing: {is: [small part], also: [bearing], has: [metal, magnetic, rolls]}
  split pin: {is: [small part], also: [cotter pin], has: [metal, magnetic]}
  fastener: {is: [small part], has: [metal, magnetic]}
  wall plug: {is: [small part], also: [wall anchor], has: [melts]}
  cable tie: {is: [small part], also: [zip tie], has: [melts]}
  o ring: {is: [small part], also: [gasket], has: [melts]}
  resistor: {is: [small part], has: [melts, metal]}
  wood: {also: [timber, lumber], has: [burns]}
  plank: {is: [surface], also: [board], has: [burns]}
  plywood: {also: [mdf, chipboard], has: [burns]}
  dowel: {has: [burns, rolls]}
  offcut: {has: [burns]}
  sawdust: {is: [powder], has: [burns]}
  wood shaving: {is: [substance], also: [wood chip], has: [burns]}
  rope: {has: [burns]}
  tarpaulin: {also: [tarp], has: [burns, melts, smothers]}
  dust sheet: {is: [fabric], also: [drop cloth], has: [burns]}
  duct tape: {also: [masking tape, electrical tape], has: [burns, melts]}
  foam: {has: [burns, melts]}
  sheet metal: {also: [metal sheet, steel sheet, steel plate, metal plate], has: [metal, sharp, magnetic]}
  rod: {also: [metal bar, steel bar], has: [metal]}
  rebar: {has: [metal, magnetic]}
  girder: {is: [load], also: [beam], has: [metal, magnetic]}
  chain: {has: [metal, magnetic]}
  padlock: {has: [metal, magnetic]}
  bracket: {has: [metal]}
  scrap metal: {has: [metal, sharp]}
  swarf: {is: [shard], also: [metal shaving], has: [metal]}
  solder: {has: [metal, toxic]}
  copper wire: {has: [metal]}
  barbed wire: {has: [metal, sharp]}
  welding rod: {has: [metal]}
  ingot: {has: [metal, heavy]}
  workpiece: {has: [metal]}
  brick: {}
  concrete block: {also: [breeze block, cinder block], has: [heavy]}
  tile: {has: [fragile]}
  glass pane: {also: [pane, glass sheet], has: [fragile]}
  plasterboard: {also: [drywall], has: [heavy]}
  insulation: {also: [fibreglass, fiberglass]}
  asbestos: {has: [toxic]}
  cement: {is: [powder, chemical], chemical: [base], has: [corrosive]}
  plaster of paris: {is: [powder], also: [gypsum]}
  grout: {is: [substance], also: [filler, putty]}
  concrete: {is: [substance]}
  quicklime: {is: [powder, chemical], chemical: [base, water reactive], has: [corrosive]}

  # Fuels, finishes and fluids.
  petrol: {is: [fuel, liquid], also: [gasoline], chemical: [organic solvent]}
  diesel: {is: [fuel, liquid], also: [diesel fuel], has: [oily]}
  kerosene: {is: [fuel, liquid], also: [paraffin], has: [oily]}
  lighter fluid: {is: [fuel, liquid], also: [lighter fuel]}
  heating oil: {is: [fuel, liquid], also: [fuel oil, lamp oil], has: [oily]}
  propane: {is: [fuel, gas], also: [lpg]}
  butane: {is: [fuel, gas]}
  natural gas: {is: [fuel, gas], also: [methane]}
  acetylene: {is: [fuel, gas]}
  propane tank: {is: [gas cylinder], also: [propane cylinder], has: [flammable, magnetic]}
  butane canister: {is: [gas cylinder], also: [butane cylinder], has: [flammable, magnetic], lacks: [heavy]}
  acetylene cylinder: {is: [gas cylinder], has: [flammable, magnetic]}
  white spirit: {is: [solvent], also: [mineral spirit], chemical: [organic solvent]}
  turpentine: {is: [solvent], also: [turps], chemical: [organic solvent]}
  paint thinner: {is: [solvent], also: [thinner], chemical: [organic solvent]}
  paint stripper: {is: [solvent], also: [paint remover], chemical: [organic solvent], has: [corrosive]}
  brake cleaner: {is: [solvent], chemical: [organic solvent]}
  naphtha: {is: [solvent], chemical: [organic solvent]}
  methylated spirit: {is: [solvent], also: [meths, denatured alcohol], chemical: [organic solvent, alcohol]}
  paint: {is: [chemical, liquid]}
  primer: {is: [chemical, liquid], has: [flammable]}
  varnish: {is: [chemical, liquid], also: [lacquer], has: [flammable]}
  wood stain: {is: [chemical, liquid], has: [flammable]}
  linseed oil: {is: [chemical, liquid], has: [oily, flammable]}
  glue: {is: [chemical, liquid], also: [adhesive]}
  superglue: {is: [chemical, liquid], also: [super glue]}
  contact cement: {is: [chemical, liquid], has: [flammable]}
  epoxy: {is: [chemical, liquid], also: [resin]}
  hardener: {is: [chemical, liquid], has: [corrosive]}
  sealant: {is: [chemical, liquid], also: [caulk]}
  motor oil: {is: [chemical, liquid], also: [engine oil], has: [oily]}
  machine oil: {is: [chemical, liquid], also: [lubricant, cutting oil], has: [oily]}
  hydraulic fluid: {is: [chemical, liquid], also: [hydraulic oil], has: [oily]}
  brake fluid: {is: [chemical, liquid]}
  antifreeze: {is: [chemical, liquid], has: [toxic_to_pets, watery]}
  coolant: {is: [chemical, liquid], also: [cutting fluid], has: [watery]}
  screenwash: {is: [chemical, liquid], also: [washer fluid], chemical: [alcohol], has: [watery]}
  battery acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  flux: {is: [chemical, liquid], has: [corrosive]}
  spray paint: {is: [aerosol], has: [toxic]}
  penetrating oil: {is: [aerosol], also: [wd40, wd 40], has: [toxic, oily]}
  spray adhesive: {is: [aerosol], has: [toxic]}
  expanding foam: {is: [aerosol], has: [toxic]}
  air duster: {is: [aerosol], also: [canned air], has: [toxic]}
