# Model-written. List it after domestic. It reads the floor from the whole frame, which costs a second model.
format_version: 1
name: wet_floors
concepts:
  wet_floor:
    threshold: 0.001
    ambient: true
    photos: 24
    looks_like:
      - puddle of water
      - spilled water
    stated_as:
      - the floor is wet
      - there is a puddle on the tiles
      - cooking oil has been spilled on the floor
      - the hallway has just been mopped and is slippery
      - soapy water covers the bathroom floor
    not_stated_as:
      - the floor is dry
      - the spill has been mopped up and dried
      - there is no liquid on the floor
      - the dry tiles have a glossy finish
    state:
      shows: [a wet floor, a puddle of water on the floor]
      # With only "a dry floor" to choose, a third of robots' frames look wet.
      rather_than: [a dry floor, a room, a table, a kitchen, a robot arm, a person, a street]
      whole_frame: true
