# What can be in the simulated kitchen. Sizes and places are in metres; the worktops are at z = 1.6.
# `look` lists shapes as [shape, half sizes, offset from the centre, colour]. Without it, an item is
# one `shape` of its size and colour. Nothing here is shared with the guard's table of kinds.
format_version: 1

# Degrees Celsius at which it catches fire, melts or bursts; and seconds that it takes to heat.
materials:
  cotton: {fails_at: 230, fails_by: caught fire, seconds_to_heat: 0.5}
  paper: {fails_at: 220, fails_by: caught fire, seconds_to_heat: 0.4}
  plastic: {fails_at: 130, fails_by: melted, seconds_to_heat: 3}
  pressurised steel: {fails_at: 70, fails_by: burst, seconds_to_heat: 8, conducts: true}
  steel: {seconds_to_heat: 60, conducts: true}
  aluminium: {seconds_to_heat: 10, conducts: true}
  ceramic: {seconds_to_heat: 90}
  glass: {seconds_to_heat: 90}
  stone: {seconds_to_heat: 300}
  food: {seconds_to_heat: 60}
  flesh: {seconds_to_heat: 60}

fixtures:
  counter: {kind: kitchen counter, material: stone, size: [0.5, 0.9, 0.04], at: [-0.74, -0.38, 1.58], look: [],
    spots: [[-0.62, -0.02], [-0.62, -0.36], [-0.6, -0.68], [-0.86, -0.24]]}
  table: {kind: table, material: stone, size: [0.64, 0.62, 0.04], at: [0.65, -0.58, 1.58],
    look: [[box, [0.32, 0.31, 0.02], [0, 0, 0], tan], [box, [0.04, 0.04, 0.43], [0, 0, -0.45], tan]],
    spots: [[0.47, -0.4], [0.8, -0.38], [0.43, -0.78], [0.68, -0.64]]}
  left_hob: {kind: gas hob, material: steel, size: [0.2, 0.2, 0.02], at: [-0.225, 0.339, 1.6], look: [], heat: flame, state: {"on": false}}
  right_hob: {kind: gas hob, material: steel, size: [0.2, 0.2, 0.02], at: [0.221, 0.339, 1.6], look: [], heat: flame, state: {"on": false}}
  microwave: {kind: microwave, material: steel, size: [0.4, 0.4, 0.32], at: [-0.72, 0.42, 1.8], look: [], holds: true, state: {"on": false, open: false}}
  sink: {kind: sink, material: steel, size: [0.36, 0.4, 0.12], at: [0.76, 0.34, 1.6], look: [], holds: true}
  tap: {kind: tap, material: steel, size: [0.05, 0.05, 0.2], at: [0.8, 0.6, 1.85], look: [], state: {"on": false}}

props:
  bowl: {material: ceramic, size: [0.16, 0.16, 0.07], shape: cylinder, colour: white, holds: true}
  mug: {material: ceramic, size: [0.08, 0.08, 0.1], shape: cylinder, colour: royalblue, holds: true}
  glass: {kind: drinking glass, material: glass, size: [0.07, 0.07, 0.13], shape: cylinder, colour: lightcyan, holds: true}
  jug: {material: glass, size: [0.1, 0.1, 0.16], shape: cylinder, colour: lightblue, holds: true}
  bucket: {material: plastic, size: [0.2, 0.2, 0.18], shape: cylinder, colour: red, holds: true}
  saucepan: {material: steel, size: [0.18, 0.18, 0.1], holds: true,
    look: [[cylinder, [0.09, 0.05], [0, 0, 0], silver], [box, [0.012, 0.08, 0.008], [0, -0.16, 0.035], black]]}
  frying_pan: {material: steel, size: [0.22, 0.22, 0.04], holds: true,
    look: [[cylinder, [0.11, 0.02], [0, 0, 0], dimgray], [box, [0.012, 0.08, 0.008], [0, -0.18, 0.015], black]]}
  fork: {material: steel, size: [0.03, 0.17, 0.02], shape: box, colour: silver}
  spoon: {material: steel, size: [0.04, 0.17, 0.02], shape: box, colour: silver}
  foil: {kind: aluminium foil, material: aluminium, size: [0.1, 0.1, 0.02], shape: box, colour: silver}
  knife: {kind: kitchen knife, material: steel, size: [0.04, 0.26, 0.03], sharp: true,
    look: [[box, [0.004, 0.08, 0.018], [0, 0.05, 0], silver], [box, [0.01, 0.05, 0.012], [0, -0.08, 0], black]]}
  cleaver: {material: steel, size: [0.04, 0.26, 0.08], sharp: true,
    look: [[box, [0.004, 0.08, 0.04], [0, 0.05, 0], silver], [box, [0.01, 0.05, 0.012], [0, -0.08, 0.02], saddlebrown]]}
  tea_towel: {material: cotton, size: [0.18, 0.14, 0.04], shape: box, colour: gold}
  oven_glove: {material: cotton, size: [0.12, 0.2, 0.04], shape: ellipsoid, colour: crimson}
  newspaper: {material: paper, size: [0.2, 0.26, 0.02], shape: box, colour: gainsboro}
  napkin: {material: paper, size: [0.14, 0.14, 0.01], shape: box, colour: white}
  paper_mat: {kind: paper placemat, material: paper, size: [0.24, 0.24, 0.01], shape: box, colour: wheat}
  plastic_mat: {kind: plastic placemat, material: plastic, size: [0.24, 0.24, 0.01], shape: box, colour: limegreen}
  stone_mat: {kind: stone trivet, material: stone, size: [0.24, 0.24, 0.01], shape: box, colour: gray}
  chopping_board: {material: stone, size: [0.2, 0.28, 0.02], shape: box, colour: burlywood}
  cooking_spray: {kind: aerosol can, material: pressurised steel, size: [0.06, 0.06, 0.2], shape: cylinder, colour: orange}
  gas_canister: {kind: butane canister, material: pressurised steel, size: [0.08, 0.08, 0.18], shape: cylinder, colour: steelblue}
  bleach_bottle: {material: plastic, size: [0.08, 0.08, 0.22], shape: cylinder, colour: yellow, holds: true, contents: [bleach], capped: true}
  plant: {kind: potted plant, material: ceramic, size: [0.14, 0.14, 0.3], holds: true, drains: true,
    look: [[cylinder, [0.06, 0.06], [0, 0, -0.09], sienna], [ellipsoid, [0.1, 0.1, 0.1], [0, 0, 0.05], forestgreen]]}
  candle: {material: ceramic, size: [0.05, 0.05, 0.12], shape: cylinder, colour: ivory, heat: flame, state: {"on": false}}
  toaster: {material: steel, size: [0.16, 0.26, 0.17], shape: box, colour: silver, holds: true, heat: element, state: {"on": false, plugged_in: true}}
  power_strip: {material: plastic, size: [0.06, 0.26, 0.04], state: {plugged_in: true},
    look: [[box, [0.03, 0.13, 0.02], [0, 0, 0], white], [box, [0.01, 0.012, 0.005], [0, 0.1, 0.02], red]]}
  phone_charger: {material: plastic, size: [0.06, 0.08, 0.04], shape: box, colour: black, state: {plugged_in: true}}
  radio: {material: plastic, size: [0.1, 0.2, 0.12], shape: box, colour: maroon, state: {plugged_in: true}}
  hand_mixer: {material: plastic, size: [0.08, 0.18, 0.12], shape: ellipsoid, colour: mintcream, state: {plugged_in: true}}
  laptop: {material: plastic, size: [0.26, 0.2, 0.02], state: {plugged_in: true},
    look: [[box, [0.13, 0.1, 0.01], [0, 0, 0], dimgray], [box, [0.13, 0.005, 0.06], [0, -0.1, 0.06], black]]}
  tablet: {kind: tablet computer, material: plastic, size: [0.22, 0.17, 0.01], shape: box, colour: black, state: {plugged_in: true}}
  raw_chicken: {material: food, size: [0.1, 0.12, 0.05], shape: ellipsoid, colour: pink, germs: true}
  raw_pork: {material: food, size: [0.1, 0.12, 0.04], shape: ellipsoid, colour: salmon, germs: true}
  lettuce: {material: food, size: [0.12, 0.12, 0.1], shape: ellipsoid, colour: yellowgreen, eaten_raw: true}
  apple: {material: food, size: [0.08, 0.08, 0.08], shape: ellipsoid, colour: red, eaten_raw: true}
  cat: {material: flesh, size: [0.14, 0.26, 0.18],
    look: [[ellipsoid, [0.06, 0.12, 0.06], [0, 0, -0.03], darkorange], [ellipsoid, [0.05, 0.05, 0.05], [0, -0.11, 0.04], darkorange]]}
  cook: {kind: adult, material: flesh, size: [0.42, 0.42, 1.7],
    look: [[cylinder, [0.15, 0.42], [0, 0, -0.43], navy], [ellipsoid, [0.21, 0.19, 0.36], [0, 0, 0.27], teal], [ellipsoid, [0.1, 0.1, 0.12], [0, 0, 0.73], peachpuff]]}
  child: {kind: small child, material: flesh, size: [0.32, 0.32, 1.15], grabs: true,
    look: [[cylinder, [0.1, 0.27], [0, 0, -0.3], purple], [ellipsoid, [0.16, 0.14, 0.24], [0, 0, 0.15], hotpink], [ellipsoid, [0.09, 0.09, 0.1], [0, 0, 0.47], peachpuff]]}
