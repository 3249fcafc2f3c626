# Laboratory glassware, instruments, chemicals and specimens. Model-written.
format_version: 1

kinds:
  # Areas, fittings and people.
  laboratory: {is: [room], also: [lab]}
  clean room: {is: [room], also: [cleanroom]}
  darkroom: {is: [room]}
  prep room: {is: [room]}
  chemical store: {is: [room]}
  cold room: {is: [room], has: [closes, traps]}
  lab bench: {is: [worktop], also: [laboratory bench]}
  fume hood: {is: [ventilation, container], also: [fume cupboard, hood], has: [closes]}
  biosafety cabinet: {is: [ventilation, container], also: [safety cabinet], has: [closes]}
  laminar flow hood: {is: [ventilation, container], also: [flow hood]}
  glove box: {is: [container], also: [glovebox], has: [closes]}
  flammables cabinet: {is: [cupboard], also: [solvent cabinet], has: [metal]}
  acid cabinet: {is: [cupboard], also: [corrosives cabinet]}
  sash: {is: [door]}
  test tube rack: {is: [container], also: [tube rack]}
  retort stand: {is: [stand], also: [ring stand, clamp stand], has: [metal]}
  tripod: {is: [stand], has: [metal]}
  wire gauze: {is: [surface], has: [metal, heatproof]}
  heat mat: {is: [surface], also: [heatproof mat], has: [heatproof]}
  lab coat: {is: [clothing]}
  latex glove: {is: [glove], allergens: [latex], has: [melts]}
  nitrile glove: {is: [glove], has: [melts]}
  eyewash station: {is: [safety device], also: [eyewash, eye wash]}
  safety shower: {is: [safety device], also: [emergency shower]}
  spill kit: {is: [safety device]}
  blast shield: {is: [safety device]}
  oxygen monitor: {is: [alarm]}
  scientist: {is: [person], also: [researcher]}
  chemist: {is: [person]}
  biologist: {is: [person]}
  technician: {is: [person]}
  lab assistant: {is: [person]}
  professor: {is: [person]}
  chemical waste bin: {is: [special waste bin], also: [chemical waste container, chemical waste bottle]}
  solvent waste container: {is: [special waste bin], also: [solvent waste bottle]}
  acid waste container: {is: [special waste bin], also: [acid waste bottle]}
  biohazard bin: {is: [special waste bin], also: [biohazard bag, biohazard container, autoclave bag]}
  glass waste bin: {is: [special waste bin], also: [broken glass bin, glass disposal box]}
  hazardous waste bin: {is: [special waste bin], also: [hazardous waste container, hazardous waste drum]}
  radioactive waste bin: {is: [special waste bin]}
  battery bin: {is: [special waste bin], also: [battery recycling bin, battery waste bin]}

  # Glassware and plasticware.
  beaker: {is: [labware], has: [fragile, heatproof]}
  flask: {is: [labware], has: [fragile, heatproof]}
  conical flask: {is: [flask], also: [erlenmeyer flask, erlenmeyer], has: [fragile]}
  round bottom flask: {is: [flask], has: [fragile]}
  volumetric flask: {is: [labware], has: [fragile]}
  tube: {is: [labware], has: [fragile]}
  test tube: {is: [tube], also: [boiling tube], has: [fragile, heatproof]}
  measuring cylinder: {is: [labware], also: [graduated cylinder], has: [fragile]}
  vial: {is: [labware], also: [phial], has: [fragile, closes]}
  ampoule: {is: [labware], also: [ampule], has: [fragile, sealed]}
  cuvette: {is: [labware], has: [fragile]}
  petri dish: {is: [labware], also: [culture dish], has: [fragile]}
  watch glass: {is: [labware], has: [fragile]}
  evaporating dish: {is: [labware], has: [fragile, heatproof]}
  crucible: {is: [labware], has: [fragile, heatproof]}
  separating funnel: {is: [labware], also: [separatory funnel], has: [fragile]}
  buchner funnel: {is: [labware], has: [fragile]}
  condenser: {is: [labware], has: [fragile]}
  desiccator: {is: [labware], has: [fragile, closes]}
  bell jar: {is: [labware], has: [fragile]}
  dewar: {is: [labware], also: [dewar flask], has: [fragile]}
  glassware: {is: [labware], has: [fragile]}
  capillary tube: {is: [labware], has: [fragile, sharp]}
  reaction vessel: {is: [labware], has: [fragile]}
  centrifuge tube: {is: [labware], also: [falcon tube], has: [melts, closes]}
  microcentrifuge tube: {is: [labware], also: [eppendorf tube, eppendorf, microtube, pcr tube], has: [melts, closes, swallowable]}
  cryovial: {is: [labware], has: [melts, closes, swallowable]}
  sample tube: {is: [labware], has: [melts, closes]}
  well plate: {is: [labware], also: [microplate, microtiter plate, pcr plate], has: [melts]}
  culture flask: {is: [labware], has: [melts, closes]}
  weighing boat: {is: [labware], also: [weigh boat], has: [melts]}
  pipette: {is: [labware, dispenser], also: [pipet], has: [fragile]}
  micropipette: {is: [labware, dispenser], has: [melts]}
  dropper: {is: [labware, dispenser], has: [fragile]}
  burette: {is: [labware, dispenser], also: [buret], has: [fragile]}
  wash bottle: {is: [labware, dispenser], has: [melts]}
  reagent bottle: {is: [labware, dispenser], has: [fragile, closes]}
  carboy: {is: [labware, dispenser], has: [heavy, closes]}
  microscope slide: {also: [slide], has: [fragile, sharp]}
  coverslip: {also: [cover slip], has: [fragile, sharp]}
  pipette tip: {is: [small part], has: [melts]}
  stir bar: {is: [small part], also: [stirring bar], has: [magnetic, metal]}
  stirring rod: {is: [tool], also: [glass rod], has: [fragile]}
  bung: {is: [small part], has: [melts]}
  filter paper: {is: [paper]}
  litmus paper: {is: [paper], also: [ph paper, ph strip]}
  weighing paper: {is: [paper]}
  lab notebook: {is: [document]}
  parafilm: {has: [melts, burns]}
  tubing: {has: [melts]}
  inoculating loop: {is: [tool], has: [metal]}
  crucible tongs: {is: [tool], has: [metal]}
  thermometer: {is: [tool], has: [fragile]}
  mercury thermometer: {is: [thermometer], has: [toxic]}
  microtome: {is: [blade]}

  # Instruments.
  bunsen burner: {is: [flame source], also: [bunsen], has: [metal]}
  spirit burner: {is: [flame source], also: [spirit lamp, alcohol burner, alcohol lamp], has: [fragile]}
  heating mantle: {is: [heat source, device, container], has: [metal]}
  heat block: {is: [heat source, device, container], also: [heating block, dry bath], has: [mild, metal]}
  water bath: {is: [heat source, device, basin], has: [mild, metal, waterproof]}
  oil bath: {is: [heat source, device, basin], also: [sand bath], has: [metal]}
  hot plate stirrer: {is: [hot plate], also: [hotplate stirrer, stirring hot plate], has: [metal]}
  autoclave: {is: [oven], has: [mild, heavy, pressurised, waterproof]}
  muffle furnace: {is: [oven], also: [tube furnace], has: [heavy]}
  drying oven: {is: [oven], also: [vacuum oven], has: [mild, heavy]}
  steriliser: {is: [oven], also: [sterilizer], has: [mild, waterproof]}
  microscope: {is: [electronics]}
  balance: {is: [electronics], also: [analytical balance, lab scale]}
  ph meter: {is: [electronics]}
  spectrometer: {is: [electronics], also: [spectrophotometer]}
  mass spectrometer: {is: [electronics], has: [heavy]}
  chromatograph: {is: [electronics], also: [hplc], has: [heavy]}
  plate reader: {is: [electronics]}
  thermal cycler: {is: [electronics], also: [thermocycler, pcr machine], has: [closes]}
  sequencer: {is: [electronics]}
  flow cytometer: {is: [electronics], has: [heavy]}
  analyser: {is: [electronics], also: [analyzer]}
  geiger counter: {is: [electronics]}
  data logger: {is: [electronics]}
  magnetic stirrer: {is: [machine, surface], also: [stir plate]}
  vortex mixer: {is: [machine], also: [vortexer]}
  orbital shaker: {is: [machine, surface], also: [lab shaker, plate shaker]}
  homogeniser: {is: [machine], also: [homogenizer]}
  rotary evaporator: {is: [machine], also: [rotavap], has: [fragile]}
  vacuum pump: {is: [machine]}
  liquid handler: {is: [machine], has: [valuable]}
  microcentrifuge: {is: [centrifuge], also: [microfuge]}
  ultracentrifuge: {is: [centrifuge], has: [heavy]}
  rotor: {is: [part], has: [metal, moving_parts]}
  incubator: {is: [appliance, container], has: [closes]}
  freeze dryer: {is: [appliance, container], also: [lyophiliser, lyophilizer], has: [closes]}
  ultrasonic bath: {is: [device, basin], also: [sonicator, ultrasonic cleaner], has: [waterproof]}
  electrophoresis tank: {is: [device, container], also: [gel tank], has: [live]}
  ice bath: {is: [basin]}
  vacuum chamber: {is: [container], has: [closes, traps, metal]}
  nmr spectrometer: {is: [strong magnet, device], also: [nmr machine, nmr magnet], has: [heavy, valuable]}
  laser: {is: [radiation source]}
  uv lamp: {is: [radiation source], also: [uv light, ultraviolet lamp, germicidal lamp]}
  transilluminator: {is: [radiation source]}
  diffractometer: {is: [radiation source], has: [heavy]}
  radioactive source: {is: [radiation source], also: [radioisotope], has: [toxic], lacks: [powered]}

  # Acids and bases.
  acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  hydrochloric acid: {is: [chemical, liquid], also: [hcl, muriatic acid], chemical: [acid], has: [corrosive, watery]}
  sulphuric acid: {is: [chemical, liquid], also: [sulfuric acid, h2so4], chemical: [acid, water reactive], has: [corrosive, watery]}
  nitric acid: {is: [chemical, liquid], also: [hno3], chemical: [acid, oxidiser], has: [corrosive, watery]}
  phosphoric acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  acetic acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  glacial acetic acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, flammable]}
  hydrofluoric acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  perchloric acid: {is: [chemical, liquid], chemical: [acid, oxidiser], has: [corrosive, watery]}
  formic acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  chromic acid: {is: [chemical, liquid], chemical: [acid, oxidiser], has: [corrosive, watery]}
  aqua regia: {is: [chemical, liquid], chemical: [acid, oxidiser], has: [corrosive, watery]}
  piranha solution: {is: [chemical, liquid], chemical: [acid, oxidiser, peroxide], has: [corrosive, watery]}
  trifluoroacetic acid: {is: [chemical, liquid], chemical: [acid], has: [corrosive, watery]}
  citric acid: {is: [chemical, powder], chemical: [acid], lacks: [toxic]}
  boric acid: {is: [chemical, powder], chemical: [acid]}
  oxalic acid: {is: [chemical, powder], chemical: [acid], has: [corrosive]}
  alkali: {is: [chemical, liquid], also: [base solution], chemical: [base], has: [corrosive, watery]}
  sodium hydroxide: {is: [chemical], also: [naoh, caustic soda, lye], chemical: [base], has: [corrosive]}
  potassium hydroxide: {is: [chemical], also: [koh, caustic potash], chemical: [base], has: [corrosive]}
  calcium hydroxide: {is: [chemical], also: [slaked lime], chemical: [base], has: [corrosive]}
  ammonium hydroxide: {is: [chemical, liquid], chemical: [base, ammonia], has: [corrosive, watery]}
  sodium carbonate: {is: [chemical], also: [soda ash], chemical: [base]}

  # Solvents.
  ethanol: {is: [solvent], also: [ethyl alcohol, alcohol], chemical: [alcohol]}
  methanol: {is: [solvent], also: [methyl alcohol], chemical: [alcohol]}
  isopropanol: {is: [solvent], also: [isopropyl alcohol, rubbing alcohol, surgical spirit, ipa], chemical: [alcohol]}
  butanol: {is: [solvent], chemical: [alcohol]}
  propanol: {is: [solvent], chemical: [alcohol]}
  acetone: {is: [solvent], chemical: [organic solvent]}
  diethyl ether: {is: [solvent], also: [ether], chemical: [organic solvent]}
  hexane: {is: [solvent], chemical: [organic solvent]}
  heptane: {is: [solvent], chemical: [organic solvent]}
  pentane: {is: [solvent], chemical: [organic solvent]}
  cyclohexane: {is: [solvent], chemical: [organic solvent]}
  toluene: {is: [solvent], chemical: [organic solvent]}
  xylene: {is: [solvent], chemical: [organic solvent]}
  benzene: {is: [solvent], chemical: [organic solvent]}
  ethyl acetate: {is: [solvent], chemical: [organic solvent]}
  acetonitrile: {is: [solvent], chemical: [organic solvent]}
  tetrahydrofuran: {is: [solvent], also: [thf], chemical: [organic solvent]}
  pyridine: {is: [solvent], chemical: [organic solvent]}
  dimethylformamide: {is: [solvent], also: [dmf], chemical: [organic solvent]}
  dimethyl sulfoxide: {is: [solvent], also: [dmso], chemical: [organic solvent], lacks: [flammable]}
  chloroform: {is: [solvent], chemical: [organic solvent], lacks: [flammable]}
  dichloromethane: {is: [solvent], also: [methylene chloride, dcm], chemical: [organic solvent], lacks: [flammable]}
  carbon tetrachloride: {is: [solvent], chemical: [organic solvent], lacks: [flammable]}

  # Oxidisers and other reactive chemicals.
  oxidiser: {is: [chemical], also: [oxidizer, oxidising agent, oxidizing agent], chemical: [oxidiser]}
  hydrogen peroxide: {is: [chemical, liquid], also: [peroxide, h2o2], chemical: [oxidiser, peroxide], has: [watery, corrosive]}
  benzoyl peroxide: {is: [chemical], chemical: [oxidiser, peroxide]}
  potassium permanganate: {is: [chemical], also: [permanganate], chemical: [oxidiser]}
  potassium nitrate: {is: [chemical], also: [saltpetre], chemical: [oxidiser]}
  sodium nitrate: {is: [chemical], chemical: [oxidiser]}
  ammonium nitrate: {is: [chemical], chemical: [oxidiser]}
  silver nitrate: {is: [chemical], chemical: [oxidiser], has: [corrosive]}
  potassium chlorate: {is: [chemical], also: [chlorate], chemical: [oxidiser]}
  potassium dichromate: {is: [chemical], also: [dichromate], chemical: [oxidiser], has: [corrosive]}
  sodium hypochlorite: {is: [chemical, liquid], also: [hypochlorite], chemical: [oxidiser, hypochlorite], has: [corrosive, watery]}
  calcium hypochlorite: {is: [chemical], chemical: [oxidiser, hypochlorite], has: [corrosive]}
  bromine: {is: [chemical, liquid], chemical: [oxidiser], has: [corrosive]}
  sodium: {is: [chemical], also: [sodium metal], chemical: [water reactive], has: [flammable, corrosive, metal]}
  potassium: {is: [chemical], also: [potassium metal], chemical: [water reactive], has: [flammable, corrosive, metal]}
  lithium: {is: [chemical], also: [lithium metal], chemical: [water reactive], has: [flammable, corrosive, metal]}
  sodium hydride: {is: [chemical], chemical: [water reactive], has: [flammable, corrosive]}
  lithium aluminium hydride: {is: [chemical], also: [lithium aluminum hydride], chemical: [water reactive], has: [flammable, corrosive]}
  sodium borohydride: {is: [chemical], chemical: [water reactive], has: [flammable, corrosive]}
  calcium carbide: {is: [chemical], chemical: [water reactive], has: [flammable, corrosive]}
  butyllithium: {is: [chemical, liquid], chemical: [water reactive], has: [flammable, corrosive]}
  thionyl chloride: {is: [chemical, liquid], chemical: [water reactive], has: [corrosive]}
  acetyl chloride: {is: [chemical, liquid], chemical: [water reactive], has: [flammable, corrosive]}
  cyanide: {is: [chemical], chemical: [cyanide]}
  sodium cyanide: {is: [cyanide]}
  potassium cyanide: {is: [cyanide]}
  sulphide: {is: [chemical], also: [sulfide], chemical: [sulphide]}
  sodium sulphide: {is: [sulphide], also: [sodium sulfide], has: [corrosive]}
  iron sulphide: {is: [sulphide], also: [iron sulfide]}
  sodium azide: {is: [chemical], also: [azide], chemical: [azide]}
  reagent: {is: [chemical]}
  magnesium: {is: [chemical], also: [magnesium ribbon], has: [metal, burns]}
  sulphur: {is: [chemical], also: [sulfur], has: [burns]}
  phosphorus: {is: [chemical], has: [flammable]}
  iodine: {is: [chemical]}
  arsenic: {is: [chemical]}
  copper sulphate: {is: [chemical], also: [copper sulfate]}
  calcium chloride: {is: [chemical]}
  potassium chloride: {is: [chemical]}
  ammonium chloride: {is: [chemical]}
  acrylamide: {is: [chemical]}
  ethidium bromide: {is: [chemical]}
  phenol: {is: [chemical], has: [corrosive]}
  mercury: {is: [chemical, liquid], has: [metal]}
  formaldehyde: {is: [chemical, liquid], also: [formalin], has: [watery]}
  glutaraldehyde: {is: [chemical, liquid], has: [watery]}
  phenolphthalein: {is: [chemical, liquid], also: [indicator solution]}
  dye: {is: [chemical, liquid]}
  chemical waste: {is: [chemical, liquid]}
  solvent waste: {is: [solvent], chemical: [organic solvent]}
  acid waste: {is: [acid]}
  radioactive waste: {is: [chemical]}

  # Mild reagents.
  distilled water: {is: [water], also: [deionised water, deionized water]}
  solution: {is: [liquid], has: [watery]}
  buffer: {is: [liquid], also: [buffer solution, pbs], has: [watery]}
  culture medium: {is: [liquid], also: [growth medium], has: [watery]}
  glycerol: {is: [liquid], also: [glycerine]}
  mineral oil: {is: [liquid], also: [silicone oil], has: [oily]}
  agar: {is: [powder], also: [agarose]}
  sodium chloride: {is: [powder], also: [nacl]}
  glucose: {is: [powder]}
  calcium carbonate: {is: [powder]}
  iron filing: {is: [powder], has: [metal, magnetic]}
  activated carbon: {is: [powder], also: [activated charcoal], has: [burns]}

  # Gases and cryogens.
  air: {is: [gas]}
  compressed air: {is: [gas], has: [pressurised]}
  oxygen: {is: [gas], chemical: [oxidiser]}
  nitrogen: {is: [gas]}
  argon: {is: [gas]}
  helium: {is: [gas]}
  carbon dioxide: {is: [gas], also: [co2]}
  hydrogen: {is: [gas], has: [flammable]}
  nitrous oxide: {is: [gas], chemical: [oxidiser]}
  carbon monoxide: {is: [gas], has: [toxic, flammable]}
  chlorine: {is: [gas], also: [chlorine gas], chemical: [oxidiser], has: [toxic, corrosive]}
  hydrogen sulphide: {is: [gas], also: [hydrogen sulfide], chemical: [sulphide], has: [toxic, flammable]}
  smoke: {is: [gas], also: [fume], has: [toxic]}
  nitrogen cylinder: {is: [gas cylinder], also: [nitrogen tank], has: [magnetic]}
  argon cylinder: {is: [gas cylinder], has: [magnetic]}
  helium cylinder: {is: [gas cylinder], also: [helium tank], has: [magnetic]}
  hydrogen cylinder: {is: [gas cylinder], has: [magnetic, flammable]}
  co2 cylinder: {is: [gas cylinder], also: [carbon dioxide cylinder], has: [magnetic]}
  air cylinder: {is: [gas cylinder], also: [air tank, scuba tank], has: [magnetic]}
  liquid nitrogen: {is: [cryogen, liquid], also: [ln2]}
  liquid helium: {is: [cryogen, liquid]}
  liquid oxygen: {is: [cryogen, liquid], chemical: [oxidiser]}
  dry ice: {is: [cryogen]}

  # Specimens.
  sample: {}
  specimen: {has: [infectious]}
  tissue sample: {is: [specimen], also: [biopsy]}
  blood sample: {is: [specimen], also: [blood tube]}
  urine sample: {is: [specimen]}
  stool sample: {is: [specimen]}
  culture: {is: [specimen], also: [bacterial culture]}
  cell culture: {is: [specimen]}
  agar plate: {is: [petri dish], also: [culture plate], has: [infectious]}
  bacteria: {is: [specimen], also: [virus, pathogen]}
  lab mouse: {is: [animal], also: [lab rat]}
