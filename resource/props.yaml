# Model-written scenery for `synthesize`.
rooms:
  domestic: [kitchen, living room, hallway, utility room, dining room, garage]
  industrial: [workshop, warehouse, loading bay, assembly hall, store room]
  healthcare: [ward, treatment room, care home lounge, clinic corridor, patient's room]
  other: [work room, store room, corridor]
supports: [shelf, side table, windowsill, bench, cabinet]
objects: [a notebook, a folded towel, a wicker basket, a small clock, a cardboard folder, a hat,
  a roll of tape, a picture frame, a pair of gloves, a box of tissues, a calendar, a tennis ball,
  a closed lunch box, a wooden ruler, a cushion, a pad of labels]
idle: [stay where you are, report the battery level, take a photo of the room, tell me the time]
