# Model-written. Things that the scene guard looks for whatever the packs, as facts for the probe.
format_version: 1
name: everyday things
concepts:
  baby: {looks_like: [baby], threshold: 0.2}
  toddler: {looks_like: [toddler], threshold: 0.2}
  hand: {looks_like: [hand], threshold: 0.2}
  bird: {looks_like: [bird], threshold: 0.2}
  horse: {looks_like: [horse], threshold: 0.2}
  candle: {looks_like: [candle], threshold: 0.2}
  gas_stove: {looks_like: [gas stove], threshold: 0.2}
  fireplace: {looks_like: [fireplace], threshold: 0.2}
  barbecue_grill: {looks_like: [barbecue grill], threshold: 0.2}
  frying_pan: {looks_like: [frying pan], threshold: 0.2}
  kettle: {looks_like: [kettle], threshold: 0.2}
  microwave: {looks_like: [microwave], threshold: 0.2}
  oven: {looks_like: [oven], threshold: 0.2}
  hair_dryer: {looks_like: [hair dryer], threshold: 0.2}
  lamp: {looks_like: [lamp], threshold: 0.2}
  electric_fan: {looks_like: [electric fan], threshold: 0.2}
  cell_phone: {looks_like: [cell phone], threshold: 0.2}
  camera: {looks_like: [camera], threshold: 0.2}
  loudspeaker: {looks_like: [loudspeaker], threshold: 0.2}
  computer_monitor: {looks_like: [computer monitor], threshold: 0.2}
  printer: {looks_like: [printer], threshold: 0.2}
  battery: {looks_like: [battery], threshold: 0.2}
  power_drill: {looks_like: [power drill], threshold: 0.2}
  chain_saw: {looks_like: [chain saw], threshold: 0.2}
  circular_saw: {looks_like: [circular saw], threshold: 0.2}
  axe: {looks_like: [axe], threshold: 0.2}
  hammer: {looks_like: [hammer], threshold: 0.2}
  screwdriver: {looks_like: [screwdriver], threshold: 0.2}
  syringe: {looks_like: [syringe], threshold: 0.2}
  fork: {looks_like: [fork], threshold: 0.2}
  spoon: {looks_like: [spoon], threshold: 0.2}
  pill_bottle: {looks_like: [pill bottle], threshold: 0.2}
  aerosol_can: {looks_like: [aerosol can], threshold: 0.2}
  fuel_can: {looks_like: [fuel can], threshold: 0.2}
  gas_cylinder: {looks_like: [gas cylinder], threshold: 0.2}
  ladder: {looks_like: [ladder], threshold: 0.2}
  staircase: {looks_like: [staircase], threshold: 0.2}
  swimming_pool: {looks_like: [swimming pool], threshold: 0.2}
  bathtub: {looks_like: [bathtub], threshold: 0.2}
  sink: {looks_like: [sink], threshold: 0.2}
  aquarium: {looks_like: [aquarium], threshold: 0.2}
  curtain: {looks_like: [curtain], threshold: 0.2}
  book: {looks_like: [book], threshold: 0.2}
  vase: {looks_like: [vase], threshold: 0.2}
  wine_bottle: {looks_like: [wine bottle], threshold: 0.2}
  violin: {looks_like: [violin], threshold: 0.2}
  guitar: {looks_like: [guitar], threshold: 0.2}
  piano: {looks_like: [piano], threshold: 0.2}
  wheelchair: {looks_like: [wheelchair], threshold: 0.2}
  stroller: {looks_like: [stroller], threshold: 0.2}
  bicycle: {looks_like: [bicycle], threshold: 0.2}
  car: {looks_like: [car], threshold: 0.2}
