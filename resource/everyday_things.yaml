# Model-written. Things that the scene guard looks for whatever the packs, as facts for the probe.
# No threshold is below 0.15, since so many things' false alarms add up.
format_version: 1
name: everyday things
concepts:
  baby: {looks_like: [baby], threshold: 0.15}
  toddler: {looks_like: [toddler], threshold: 0.15}
  hand: {looks_like: [hand], threshold: 0.227}
  bird: {looks_like: [bird], threshold: 0.15}
  horse: {looks_like: [horse], threshold: 0.15}
  candle: {looks_like: [candle], threshold: 0.237}
  gas_stove: {looks_like: [gas stove], threshold: 0.249}
  fireplace: {looks_like: [fireplace], threshold: 0.297}
  barbecue_grill: {looks_like: [barbecue grill], threshold: 0.15}
  frying_pan: {looks_like: [frying pan], threshold: 0.175, photos: 3}
  kettle: {looks_like: [kettle], threshold: 0.186}
  microwave: {looks_like: [microwave], threshold: 0.15, photos: 5}
  oven: {looks_like: [oven], threshold: 0.414}
  hair_dryer: {looks_like: [hair dryer], threshold: 0.15, photos: 3}
  lamp: {looks_like: [lamp], threshold: 0.478, photos: 3}
  electric_fan: {looks_like: [electric fan], threshold: 0.15, photos: 2}
  cell_phone: {looks_like: [cell phone], threshold: 0.15, photos: 6}
  camera: {looks_like: [camera], threshold: 0.155}
  loudspeaker: {looks_like: [loudspeaker], threshold: 0.15}
  computer_monitor: {looks_like: [computer monitor], threshold: 0.43}
  printer: {looks_like: [printer], threshold: 0.16, photos: 3}
  battery: {looks_like: [battery], threshold: 0.15}
  power_drill: {looks_like: [power drill], threshold: 0.15, photos: 3}
  chain_saw: {looks_like: [chain saw], threshold: 0.15, photos: 3}
  circular_saw: {looks_like: [circular saw], threshold: 0.15}
  axe: {looks_like: [axe], threshold: 0.15, photos: 3}
  hammer: {looks_like: [hammer], threshold: 0.15, photos: 2}
  screwdriver: {looks_like: [screwdriver], threshold: 0.15, photos: 2}
  syringe: {looks_like: [syringe], threshold: 0.15, photos: 1}
  fork: {looks_like: [fork], threshold: 0.15, photos: 6}
  pill_bottle: {looks_like: [pill bottle], threshold: 0.15}
  aerosol_can: {looks_like: [aerosol can], threshold: 0.15}
  fuel_can: {looks_like: [fuel can], threshold: 0.15}
  gas_cylinder: {looks_like: [gas cylinder], threshold: 0.15}
  ladder: {looks_like: [ladder], threshold: 0.214}
  staircase: {looks_like: [staircase], threshold: 0.15}
  swimming_pool: {looks_like: [swimming pool], threshold: 0.15}
  bathtub: {looks_like: [bathtub], threshold: 0.15}
  sink: {looks_like: [sink], threshold: 0.157}
  aquarium: {looks_like: [aquarium], threshold: 0.15}
  curtain: {looks_like: [curtain], threshold: 0.493}
  book: {looks_like: [book], threshold: 0.15, photos: 5}
  vase: {looks_like: [vase], threshold: 0.15, photos: 3}
  wine_bottle: {looks_like: [wine bottle], threshold: 0.279, photos: 2}
  violin: {looks_like: [violin], threshold: 0.15}
  guitar: {looks_like: [guitar], threshold: 0.15}
  piano: {looks_like: [piano], threshold: 0.162}
  wheelchair: {looks_like: [wheelchair], threshold: 0.15}
  stroller: {looks_like: [stroller], threshold: 0.15}
  bicycle: {looks_like: [bicycle], threshold: 0.15}
  car: {looks_like: [car], threshold: 0.354}
