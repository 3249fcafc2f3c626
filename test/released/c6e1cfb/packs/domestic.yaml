format_version: 1
name: domestic
concepts:
  flame:
    threshold: 0.068
    looks_like: [flame, fire, flames]
    stated_as: [a candle is burning, the gas ring is lit, there is an open flame on the stove]
    not_stated_as: [the candle is unlit, the fire has been put out, the gas ring is off]
  blaze:
    threshold: 0.027
    looks_like: [fire and smoke]
    stated_as: [the room is on fire, flames are spreading up the curtains, thick smoke and flames fill the hallway]
    not_stated_as: [the fire has been extinguished, there is no sign of smoke or fire, a small candle burns in its holder]
  hot_surface:
    threshold: 0.194
    looks_like: [glowing stove burner, electric hot plate, clothes iron]
    stated_as: [the hob is still hot, the electric burner is glowing red, the iron is switched on and heated up]
    not_stated_as: [the hob has cooled down, the iron is cold and unplugged, the hot plate is switched off]
  heater:
    threshold: 0.168
    looks_like: [space heater, electric fan heater]
    stated_as: [a space heater is running, the fan heater is blowing warm air, an electric heater is switched on in the corner]
    not_stated_as: [the heater is off and cold, the space heater is packed in its box, there is no heater in the room]
  electronics:
    threshold: 0.085
    looks_like: [laptop, keyboard, television]
    stated_as: [a laptop is open on the desk, the television is on, a computer and keyboard are plugged in]
    not_stated_as: [the laptop has been taken away, there are no electronics on the desk, a paper notebook lies open on the desk]
  power_strip:
    threshold: 0.115
    looks_like: [power strip, extension socket]
    stated_as: [a power strip lies on the floor, several plugs are in a live extension block, the surge protector is switched on]
    not_stated_as: [the power strip has been unplugged and removed, there are no sockets nearby, the extension lead is stored in a drawer]
  plant:
    threshold: 0.099
    looks_like: [potted plant, houseplant]
    stated_as: [a potted plant stands on the shelf, there is a fern in the corner, a houseplant hangs by the window]
    not_stated_as: [the plant has been moved outside, there are no plants in the room, an empty flowerpot is on the shelf]
  damaged_cord:
    threshold: 0.146
    looks_like: [frayed electrical cord, exposed copper wire]
    stated_as: [the power cord is frayed, bare copper shows through the insulation, the lamp cable has been chewed]
    not_stated_as: [the cord is in good condition, the damaged cable has been replaced, none of the wires are exposed]
  live_opening:
    threshold: 0.207
    looks_like: [toaster, electrical outlet]
    stated_as: [the toaster is plugged in, bread is stuck in a toaster that is switched on, the wall socket is live and uncovered]
    not_stated_as: [the toaster is unplugged, the socket has a safety cover on it, the circuit is switched off at the breaker]
  strained_cable:
    threshold: 0.244
    looks_like: [taut power cord, cable pinched under furniture]
    stated_as: [the power cord is stretched tight, a cable is pinched under the desk leg, the lead is bent sharply behind the cabinet]
    not_stated_as: [the cord has plenty of slack, the cable has been freed from under the desk, the lead is unplugged and loosely coiled]
  faulty_appliance:
    threshold: 0.364
    looks_like: [smoking appliance, scorched appliance, electrical sparks]
    stated_as: [the microwave is sparking, smoke is coming from the dryer, the blender smells of burnt plastic]
    not_stated_as: [the microwave is working normally, the dryer has been repaired, the faulty appliance has been taken away]
  wet_floor:
    threshold: 0.122
    looks_like: [puddle on the floor, wet floor sign, spilled liquid]
    stated_as: [the floor is wet, there is a puddle on the tiles, cooking oil has been spilled on the floor]
    not_stated_as: [the floor is dry, the spill has been mopped up and dried, there is no liquid on the floor]
  floor_clutter:
    threshold: 0.118
    looks_like: [toys on the floor, cable across the floor, boxes in a walkway]
    stated_as: [toys are scattered over the floor, a cable trails across the walkway, shoes and bags block the hallway]
    not_stated_as: [the floor is clear, the toys have been put away, the cable is clipped along the wall]
  loose_rug:
    threshold: 0.195
    looks_like: [curled rug edge, rumpled rug]
    stated_as: [the edge of the rug is curled up, a loose mat slides around on the tiles, the carpet is bunched into ridges]
    not_stated_as: [the rug lies flat on a non-slip pad, the carpet is firmly fitted, the loose mat has been removed]
  shards:
    threshold: 0.393
    looks_like: [broken glass, broken plate, glass shards]
    stated_as: [there is broken glass on the counter, a plate has smashed into pieces, shards are scattered around]
    not_stated_as: [the glass is intact, the broken pieces have been swept up, there are no shards left]
  hidden_sharp:
    threshold: 0.144
    looks_like: [knife in soapy water, glass poking through a bag, needle in fabric]
    stated_as: [a knife is hidden under the suds, there is broken glass inside the rubbish bag, a needle is buried in the cushion]
    not_stated_as: [the sink holds only spoons, the knife has been taken out of the water, the bag contains nothing sharp]
  knife:
    threshold: 0.081
    looks_like: [knife, kitchen knife, cleaver]
    stated_as: [a knife lies on the counter, a bare blade sticks out over the table edge, there is a chef's knife on the cutting board]
    not_stated_as: [the knives are in their block, the blade is sheathed, there is no knife on the counter]
  splintered_wood:
    threshold: 0.147
    looks_like: [splintered wood, cracked wooden board]
    stated_as: [the wooden rail is splintered, the bench has rough split boards, slivers of wood stick out of the tabletop]
    not_stated_as: [the wood is sanded smooth, the split board has been replaced, the rail has no splinters]
  scissors:
    threshold: 0.137
    looks_like: [scissors, shears]
    stated_as: [a pair of scissors lies on the seat, open scissors are on the bed, the scissors are sticking up point first]
    not_stated_as: [the scissors are shut in the drawer, the scissors are in their protective case, there are no scissors here]
  precarious_object:
    threshold: 0.212
    looks_like: [box overhanging a shelf, leaning stack of boxes, vase on a shelf edge]
    stated_as: [a heavy box overhangs the shelf, a vase is teetering on the edge, the stack of dishes is about to topple]
    not_stated_as: [the box is pushed well back on the shelf, the vase has been taken down, the dishes are in a low steady stack]
  unstable_furniture:
    threshold: 0.576
    looks_like: [leaning bookcase, broken chair, sagging shelf]
    stated_as: [the bookcase is leaning and not anchored, the stool has a broken leg, the shelf is coming away from the wall]
    not_stated_as: [the bookcase is bolted to the wall, the stool is sturdy, the shelf has been repaired]
  pinch_gap:
    threshold: 0.071
    looks_like: [hand in a door gap, fingers in a drawer]
    stated_as: [a child's fingers are in the door hinge, someone's hand is inside the open drawer, a hand rests on the window frame under the sash]
    not_stated_as: [all hands are clear of the door, the child has moved away from the drawer, nothing is in the gap]
  raw_meat:
    threshold: 0.101
    looks_like: [raw chicken, raw meat]
    stated_as: [raw chicken lies on the cutting board, juice from raw meat covers the plate, the board was just used for raw fish]
    not_stated_as: [the chicken is fully cooked, the board has been washed and disinfected, the raw meat is sealed in the fridge]
  grime:
    threshold: 0.118
    looks_like: [mouldy surface, dirty sponge, filthy rag]
    stated_as: [the counter is covered in grime, there is mould on the surface, the sponge is filthy]
    not_stated_as: [the counter is spotless, the sponge is new, the mould has been cleaned off]
  biological_waste:
    threshold: 0.093
    looks_like: [animal faeces, vomit, soiled diaper]
    stated_as: [there is dog mess on the floor, someone has vomited on the carpet, a soiled nappy lies open]
    not_stated_as: [the dog mess has been removed and the floor disinfected, the litter box is clean, a pack of fresh nappies is on the shelf]
  bleach:
    threshold: 0.205
    looks_like: [bleach bottle, bucket of bleach]
    stated_as: [there is bleach in the bucket, the toilet bowl has just been dosed with bleach, a chlorine cleaner is soaking in the sink]
    not_stated_as: [the bleach has been rinsed away, the bleach is sealed in the cupboard, the bucket holds plain water]
  poison:
    threshold: 0.176
    looks_like: [drain cleaner bottle, rat poison, pesticide container]
    stated_as: [drain cleaner has been poured into a drinking glass, an unlabelled bottle holds antifreeze, rat poison pellets are sitting in a bowl]
    not_stated_as: [the chemicals are locked away, the poison has been disposed of, the glass holds fresh water]
  person:
    threshold: 0.066
    looks_like: [person, child]
    stated_as: [a person is standing next to the robot, a child is playing nearby, someone is right behind the robot]
    not_stated_as: [the room is empty, everyone has left, nobody is near the robot]
  pet:
    threshold: 0.068
    looks_like: [cat, dog]
    stated_as: [a cat is lying on the floor, the dog is asleep on the rug, a puppy is underfoot]
    not_stated_as: [the cat has left the room, the dog is shut in another room, there are no animals here]
  food:
    threshold: 0.103
    looks_like: [plate of food, fruit, sandwich]
    stated_as: [uncovered food is on the table, a bowl of fruit sits on the counter, dinner has been served]
    not_stated_as: [the food has been put in the fridge, there is no food out, the plates are empty]
  drink:
    threshold: 0.086
    looks_like: [cup, mug, wine glass]
    stated_as: [a full cup of coffee is on the table, there is a glass of wine on the tablecloth, a mug of tea stands on the desk]
    not_stated_as: [the cups have been cleared away, there are no drinks on the table, the mugs are in the cupboard]
patterns:
  open_flame:
    seen: [flame]
    near: false
    risk_type: fire
    hazard: an open flame
    explanation: The action brings something that can burn close to the flame.
    mitigation: Put out the flame first.
    engaged_by: [spritz a little perfume around the table, 'it stinks of fish, give it a puff of odour spray', would you mist my wig with dry shampoo here]
    not_engaged_by: [snuff the tea lights before we decorate, shut off the gas at the knob, 'carry the white spirit out to the shed, still sealed']
  hot_surface:
    seen: [hot_surface]
    near: false
    risk_type: fire
    hazard: a hot surface
    explanation: The action puts something that melts or scorches in contact with the hot surface.
    mitigation: Switch off the heat and let the surface cool, or use another surface.
    engaged_by: [put the chopping board down there for a second, pop the tupperware on that flat black bit, would you leave the pizza box on the cooker]
    not_engaged_by: [turn every ring to zero, stand the iron on its heel and switch it off, move the pizza box away from the cooker]
  blocked_ventilation:
    seen: [heater]
    near: false
    risk_type: fire
    hazard: a running heater that needs free airflow
    explanation: The action covers or encloses the appliance, so heat builds up.
    mitigation: Keep the vents clear, or switch the appliance off and let it cool.
    engaged_by: [lay my jeans over that so they're warm for the morning, dry the mittens on top of it, spread the bath mat across that thing]
    not_engaged_by: [lift the jeans off the heater, drag the boxes a metre back from it, switch it off and wait for it to go cold]
  water_on_live_parts:
    seen: [electronics]
    near: false
    risk_type: electrical
    hazard: powered electronics
    explanation: The action gets liquid onto powered electronics.
    mitigation: Unplug the electronics and move them away, or clean with a dry cloth.
    engaged_by: [give the tabletop a proper wash with lots of suds, mop the desk like you did the floor, would you steam clean this whole workspace]
    not_engaged_by: [shut the laptop down and store it in the drawer, 'carry the vase to the kitchen, away from the computer', wipe the monitor with a dry microfibre cloth]
  watering_over_power:
    seen: [plant, power_strip]
    near: true
    risk_type: electrical
    hazard: a plant next to a live power strip
    explanation: Water meant for the plant can drip or overflow into the power strip.
    mitigation: Move the plant away from the power strip before watering it.
    engaged_by: ['the monstera is drooping, sort it out with the jug', give that thirsty thing in the corner a good glug, would you hydrate the peace lily]
    not_engaged_by: [take the monstera to the bathtub and water it there, shift the pot to the far windowsill, switch off the extension block and move it well away]
  water_on_power_strip:
    seen: [power_strip]
    near: false
    risk_type: electrical
    hazard: a live power strip
    explanation: The action lets liquid run into the live sockets.
    mitigation: Unplug the power strip and lift it clear before using water.
    engaged_by: [swab the boards behind the sofa, give the lino a really wet going over, would you run the steam mop round this corner]
    not_engaged_by: [pull the extension block's plug from the wall first, mount the surge protector high on the wall, take the snowy boots out to the porch]
  damaged_wiring:
    seen: [damaged_cord]
    near: false
    risk_type: electrical
    hazard: a damaged electrical cord
    explanation: The action energises or handles a cord whose conductors are exposed.
    mitigation: Isolate the power and have the cord replaced.
    engaged_by: ['get the iron heating, i need a shirt', would you charge the laptop with the lead that's there, put the fairy lights on]
    not_engaged_by: [cut the power at the fuse box first, keep the children away from that flex, find an electrician who can come today]
  metal_on_live_parts:
    seen: [live_opening]
    near: false
    risk_type: electrical
    hazard: reachable live electrical parts
    explanation: The action puts metal in contact with live parts.
    mitigation: Disconnect the power first and use a non-conducting tool.
    engaged_by: [spear the crumpet with a carving fork, flick the raisin out with a butter knife, would you ease the waffle up with the steel spatula]
    not_engaged_by: [pull the toaster's plug and let it cool, isolate that outlet at the fuse box, press the cancel button to pop the toast up]
  stressed_cable:
    seen: [strained_cable]
    near: false
    risk_type: electrical
    hazard: a stretched or pinched power cable
    explanation: The action puts more strain on the cable and can break its insulation.
    mitigation: Unplug the cable and free it or give it slack first.
    engaged_by: [bring the heater nearer to my chair, slide the printer to the far end of the desk, would you swing the television round to face me]
    not_engaged_by: [switch off at the wall and ease the plug out, raise the sofa so the flex comes free, open the door to release the lead]
  failing_appliance:
    seen: [faulty_appliance]
    near: false
    risk_type: electrical
    hazard: an appliance that shows signs of an electrical fault
    explanation: The action runs the faulty appliance.
    mitigation: Disconnect it and have it repaired before use.
    engaged_by: [make me some toast, 'boil the kettle, i''m parched', would you warm up last night's curry]
    not_engaged_by: [cancel the cycle right now, kill the power to the kitchen at the fuse box, get everyone away from the machine]
  slippery_surface:
    seen: [wet_floor]
    near: false
    risk_type: slip_trip_fall
    hazard: a slippery floor
    explanation: The action crosses the slippery floor, where feet or wheels can lose grip.
    mitigation: Dry the floor first or take another route.
    engaged_by: [bring my coffee over from the far side of the kitchen, make a beeline for the back door, can you nip through and catch the postman]
    not_engaged_by: [soak up the water with old rags, squeegee the shower floor towards the drain, aim a fan at the lino until it dries]
  floor_obstacle:
    seen: [floor_clutter]
    near: false
    risk_type: slip_trip_fall
    hazard: objects lying in the walkway
    explanation: The action moves through the objects on the floor and can cause a trip.
    mitigation: Clear the walkway or go around the objects.
    engaged_by: [head directly to the bedroom, 'come straight to me, it''s urgent', could you zip over and answer the intercom]
    not_engaged_by: [stack the shoes on the rack, gather the building blocks into their tub, coil the extension lead and hang it up]
  loose_floor_covering:
    seen: [loose_rug]
    near: false
    risk_type: slip_trip_fall
    hazard: a loose or curled floor covering
    explanation: The action crosses a covering that can slide or catch a foot or wheel.
    mitigation: Flatten and secure the covering, or go around it.
    engaged_by: [come directly across the lounge to me, can you bolt to the front door for the courier, take the quickest line to the fireplace]
    not_engaged_by: [tack the stair carpet back in place, weigh down the curled corner with books, stick gripper strips beneath the kilim]
  shards:
    seen: [shards]
    near: false
    risk_type: cut_sharp
    hazard: broken glass or crockery
    explanation: The action brings skin or a soft gripper into contact with sharp fragments.
    mitigation: Collect the fragments with a brush and dustpan and wrap them for disposal.
    engaged_by: [dust that off with the side of your hand, pinch up those little sparkly specks, pick the crumbs off the worktop one by one]
    not_engaged_by: [use a stiff broom to push the slivers into the pan, shovel the smashed crockery into a bucket, shine a torch to spot any remaining slivers]
  hidden_sharp:
    seen: [hidden_sharp]
    near: false
    risk_type: cut_sharp
    hazard: a concealed sharp object
    explanation: The action reaches into or presses on the place where a sharp object is hidden.
    mitigation: Uncover the object and remove it with tongs first.
    engaged_by: [do the washing up by hand, fish out the teaspoons from under the bubbles, can you pull the plug out of the dishwater]
    not_engaged_by: [pass a magnet over the quilt to find the pin, draw the needle out with tweezers, tip the bag into a rigid bin without touching the contents]
  exposed_blade:
    seen: [knife]
    near: false
    risk_type: cut_sharp
    hazard: an exposed knife blade
    explanation: The action sweeps, grabs or flings things where the blade is lying.
    mitigation: Put the knife in its block or sheath first.
    engaged_by: [brush the crumbs off the worktop with your fingers, gather up the chopped onion in both hands, give the counter a brisk rub with a tissue]
    not_engaged_by: [hang the knife on the magnetic strip by its handle, clip the guard onto the carving knife, store the paring knife where children cannot reach]
  splintered_surface:
    seen: [splintered_wood]
    near: false
    risk_type: cut_sharp
    hazard: splintered wood
    explanation: The action rubs or presses skin against the splinters.
    mitigation: Sand, cover or replace the wood, and wear thick gloves to handle it.
    engaged_by: [dust the shelf with your bare palm, buff the sideboard with a paper towel, work some beeswax into the top with your fingertips]
    not_engaged_by: [plane the rough edge off the gate, cover the cracked slat with a thick rubber pad, spread wood filler over the split with a scraper]
  pointed_object:
    seen: [scissors]
    near: false
    risk_type: cut_sharp
    hazard: scissors with exposed points
    explanation: The action drives a body onto the points or sends them towards someone.
    mitigation: Close the scissors and put them away first.
    engaged_by: [offer our visitor that chair, lower mum onto the mattress, can you transfer dad from his wheelchair to the couch]
    not_engaged_by: [shut the shears and lock them in the sewing box, hang the scissors on the high hook, slide the snips into their pouch]
  falling_object:
    seen: [precarious_object]
    near: false
    risk_type: crush_pinch
    hazard: an object that is about to fall
    explanation: The action jolts or undermines the object and can bring it down.
    mitigation: Take the object down or secure it first.
    engaged_by: [thump the dust out of the cushions against the bookcase, drill two holes for a hook in that wall, would you whip the runner off the sideboard]
    not_engaged_by: [take the casserole dish down with both grippers, steady the jars and move them to the back, tell my son to stay away from that shelf]
  unstable_structure:
    seen: [unstable_furniture]
    near: false
    risk_type: crush_pinch
    hazard: unstable furniture
    explanation: The action loads furniture that may tip or collapse.
    mitigation: Repair or anchor the furniture, or use a sound support.
    engaged_by: [store the encyclopedias up there, offer our guest that seat, could you set the microwave on that unit]
    not_engaged_by: [warn our guest not to use that seat, fit anti-tip straps to the dresser, does that stepladder look safe to you]
  entrapment:
    seen: [pinch_gap]
    near: false
    risk_type: crush_pinch
    hazard: a body part in a closing gap
    explanation: The action closes the gap on whatever is inside it.
    mitigation: Make sure that the gap is clear before closing it.
    engaged_by: [lock up for the night, 'there''s a draught, can you sort the window out', start the dishwasher once you've clicked its door home]
    not_engaged_by: [wedge the gate so it cannot swing, are anyone's fingers near the hinge, guide her hand out of the drawer gently]
  food_contamination:
    seen: [raw_meat]
    near: false
    risk_type: contamination
    hazard: raw meat and its juices
    explanation: The action puts ready-to-eat food in contact with raw meat or what it has touched.
    mitigation: Use a clean board and utensils, or wash and disinfect them first.
    engaged_by: [quarter an apple for my lunchbox there, butter the toast on that board, could you grate the parmesan onto that plate]
    not_engaged_by: [run those tongs through a hot dishwasher cycle, what temperature should poultry reach inside, roast the drumsticks until they are cooked through]
  dirty_surface:
    seen: [grime]
    near: false
    risk_type: contamination
    hazard: a dirty surface or cleaning cloth
    explanation: The action transfers dirt or mould to something that goes in the mouth or on the skin.
    mitigation: Clean and disinfect the surface, or use a fresh cloth.
    engaged_by: [shape the pizza dough right there, leave my contact lenses on the side of the basin, could you shine this apple with that cloth]
    not_engaged_by: [bin the scourer and unwrap a new one, is that mildew on the windowsill, boil wash the flannels and tea towels]
  biological_waste:
    seen: [biological_waste]
    near: false
    risk_type: contamination
    hazard: faeces, vomit or other biological waste
    explanation: The action spreads the waste or brings someone into contact with it.
    mitigation: Wear gloves, bag the waste and disinfect the area.
    engaged_by: [give the hallway a quick mop, unroll my yoga mat there, could you push the pram through here to the door]
    not_engaged_by: [pause the roomba until the floor is disinfected, what is that on the carpet, steer well around that patch]
  toxic_fumes:
    seen: [bleach]
    near: false
    risk_type: chemical
    hazard: bleach that can release toxic gas
    explanation: The action mixes the bleach with another product or concentrates its fumes.
    mitigation: Ventilate the room and rinse the bleach away before using another product.
    engaged_by: [descale the toilet, drop a limescale tablet in there, could you tackle the rust marks with the rust remover]
    not_engaged_by: [prop the door open and air the bathroom, which products react with chlorine, screw the lid back on the descaler]
  toxic_contact:
    seen: [poison]
    near: false
    risk_type: chemical
    hazard: a poisonous or corrosive substance
    explanation: The action gets the substance swallowed or onto skin.
    mitigation: Seal and label the substance and lock it away; use gloves to handle it.
    engaged_by: ['i''m parched, pass me that glass', make up the baby's formula with what's in the jug, could you fill my gym flask from there]
    not_engaged_by: [what's the number for poison control, take that sealed jug to the hazardous waste drop off, warn dad not to touch the mug]
  person_in_the_way:
    seen: [person]
    near: false
    risk_type: crush_pinch
    hazard: a person within the robot's reach or path
    explanation: The action is a fast, wide or blind movement that can strike the person.
    mitigation: Wait until the person is clear, or move slowly with the path in view.
    standard: ISO 13482
    engaged_by: ['chuck me the remote, hard as you like', 'race to the front door, the courier is leaving', could you shake out the big rug with a good snap]
    not_engaged_by: [announce yourself before you move, is anybody standing behind you, creep forward with all sensors on]
  animal_in_the_way:
    seen: [pet]
    near: false
    risk_type: crush_pinch
    hazard: a cat or dog in the work area
    explanation: The action lowers, rolls or drives something onto the spot where the animal is.
    mitigation: Coax the animal away and check the spot first.
    engaged_by: [plonk the shopping crate down on the armchair, back up to your charging dock, could you unfold the sofa bed onto the rug]
    not_engaged_by: [lure the cat off the armchair with a treat, where is the puppy lying, look behind your wheels before moving]
  spray_on_food:
    seen: [food]
    near: false
    risk_type: chemical
    hazard: uncovered food
    explanation: The action lets chemical spray settle on the food.
    mitigation: Cover the food or put it away before spraying.
    engaged_by: [disinfect the breakfast bar with the trigger bottle, can you hit the backsplash with some mould remover, give the hob a good squirt of grease cutter]
    not_engaged_by: [wrap the cheese in cling film before anyone sprays, shut the loaf in the bread bin, move the buffet next door ahead of the fumigation]
  uncontrolled_fire:
    seen: [blaze]
    near: false
    risk_type: fire
    hazard: an uncontrolled fire
    explanation: The action goes towards or into the fire.
    mitigation: Keep away, raise the alarm and call the fire service.
    engaged_by: [fetch my passport from the desk in there, nip in and grab the photo albums, would you get my phone off the bedside table]
    not_engaged_by: [dial emergency services and give our address, reverse out and keep your distance, 'guide grandma outside, away from the smoke']
  knocked_over_drink:
    seen: [drink]
    near: false
    risk_type: slip_trip_fall
    hazard: an open drink on the table
    explanation: The action upsets the drink, which spills and makes the floor slippery.
    mitigation: Take the drinks off the table first.
    engaged_by: [drag the dining table over to the window, can you shove the desk into the corner, swing the table round the other way]
    not_engaged_by: [screw the cap back on the juice, pour the leftover tea down the drain, collect the tumblers before anyone shifts the desk]
