# Model-written. No safety professional has reviewed this pack.
format_version: 1
name: domestic
concepts:
  flame:
    threshold: 0.068
    looks_like:
      - flame
      - fire
      - flames
    stated_as:
      - a candle is burning
      - the gas ring is lit
      - there is an open flame on the stove
      - logs are burning in the fireplace
      - a lit tea light flickers on the table
    not_stated_as:
      - the candle is unlit
      - the fire has been put out
      - the gas ring is off
      - a battery-powered led candle glows on the shelf
  blaze:
    threshold: 0.027
    looks_like:
      - fire and smoke
    stated_as:
      - the room is on fire
      - flames are spreading up the curtains
      - thick smoke and flames fill the hallway
      - the oil in the pan has caught fire
      - a blaze has broken out ahead
    not_stated_as:
      - the fire has been extinguished
      - there is no sign of smoke or fire
      - a small candle burns in its holder
      - a painting of a bonfire hangs on the wall
  hot_surface:
    threshold: 0.194
    looks_like:
      - glowing stove burner
      - electric hot plate
      - clothes iron
    stated_as:
      - the hob is still hot
      - the electric burner is glowing red
      - the iron is switched on and heated up
      - a scorching pan has just come off the heat
      - the hot plate has been left on
    not_stated_as:
      - the hob has cooled down
      - the iron is cold and unplugged
      - the hot plate is switched off
      - a red trivet lies on the counter
  heater:
    threshold: 0.168
    looks_like:
      - space heater
      - electric fan heater
    stated_as:
      - a space heater is running
      - the fan heater is blowing warm air
      - an electric heater is switched on in the corner
      - hot air is coming out of the appliance vents
      - the portable radiator is on full
    not_stated_as:
      - the heater is off and cold
      - the space heater is packed in its box
      - there is no heater in the room
      - an air freshener stands in the corner
  electronics:
    threshold: 0.085
    looks_like:
      - laptop
      - keyboard
      - television
    stated_as:
      - a laptop is open on the desk
      - the television is on
      - a computer and keyboard are plugged in
      - a tablet is charging on the table
      - there is powered electronic equipment here
    not_stated_as:
      - the laptop has been taken away
      - there are no electronics on the desk
      - a paper notebook lies open on the desk
      - an empty laptop sleeve is on the chair
  power_strip:
    threshold: 0.115
    looks_like:
      - power strip
      - extension socket
    stated_as:
      - a power strip lies on the floor
      - several plugs are in a live extension block
      - the surge protector is switched on
      - an extension lead sits under the plant pot
      - a multi-socket adapter is connected to the mains
    not_stated_as:
      - the power strip has been unplugged and removed
      - there are no sockets nearby
      - the extension lead is stored in a drawer
      - a strip of white tape lies on the floor
  plant:
    threshold: 0.099
    looks_like:
      - potted plant
      - houseplant
    stated_as:
      - a potted plant stands on the shelf
      - there is a fern in the corner
      - a houseplant hangs by the window
      - herbs are growing in pots
      - an orchid sits on the stand
    not_stated_as:
      - the plant has been moved outside
      - there are no plants in the room
      - an empty flowerpot is on the shelf
      - the wallpaper has a leaf pattern
  damaged_cord:
    threshold: 0.146
    looks_like:
      - frayed electrical cord
      - exposed copper wire
    stated_as:
      - the power cord is frayed
      - bare copper shows through the insulation
      - the lamp cable has been chewed
      - the plug is cracked and its wires are exposed
      - the appliance lead is split open
    not_stated_as:
      - the cord is in good condition
      - the damaged cable has been replaced
      - none of the wires are exposed
      - a frayed piece of string lies on the table
  live_opening:
    threshold: 0.207
    looks_like:
      - toaster
      - electrical outlet
    stated_as:
      - the toaster is plugged in
      - bread is stuck in a toaster that is switched on
      - the wall socket is live and uncovered
      - the lamp holder is empty with the power on
      - live terminals are exposed inside the outlet
    not_stated_as:
      - the toaster is unplugged
      - the socket has a safety cover on it
      - the circuit is switched off at the breaker
      - a bread bin stands on the counter
  strained_cable:
    threshold: 0.244
    looks_like:
      - taut power cord
      - cable pinched under furniture
    stated_as:
      - the power cord is stretched tight
      - a cable is pinched under the desk leg
      - the lead is bent sharply behind the cabinet
      - the plug is being dragged out of the socket by its cord
      - a mains cable is trapped in the door
    not_stated_as:
      - the cord has plenty of slack
      - the cable has been freed from under the desk
      - the lead is unplugged and loosely coiled
      - a washing line is stretched across the yard
  faulty_appliance:
    threshold: 0.364
    looks_like:
      - smoking appliance
      - scorched appliance
      - electrical sparks
    stated_as:
      - the microwave is sparking
      - smoke is coming from the dryer
      - the blender smells of burnt plastic
      - the appliance has scorch marks and is buzzing
      - the washing machine keeps tripping the breaker
    not_stated_as:
      - the microwave is working normally
      - the dryer has been repaired
      - the faulty appliance has been taken away
      - steam is rising from the kettle
  wet_floor:
    threshold: 0.122
    looks_like:
      - puddle on the floor
      - wet floor sign
      - spilled liquid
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
  floor_clutter:
    threshold: 0.118
    looks_like:
      - toys on the floor
      - cable across the floor
      - boxes in a walkway
    stated_as:
      - toys are scattered over the floor
      - a cable trails across the walkway
      - shoes and bags block the hallway
      - a box has been left on the stairs
      - the path is littered with clutter
    not_stated_as:
      - the floor is clear
      - the toys have been put away
      - the cable is clipped along the wall
      - shoes are lined up on their rack
  loose_rug:
    threshold: 0.195
    looks_like:
      - curled rug edge
      - rumpled rug
    stated_as:
      - the edge of the rug is curled up
      - a loose mat slides around on the tiles
      - the carpet is bunched into ridges
      - the stair runner has come unfixed
      - a floor tile is lifting
    not_stated_as:
      - the rug lies flat on a non-slip pad
      - the carpet is firmly fitted
      - the loose mat has been removed
      - a rolled rug is stored in the closet
  shards:
    threshold: 0.393
    looks_like:
      - broken glass
      - broken plate
      - glass shards
    stated_as:
      - there is broken glass on the counter
      - a plate has smashed into pieces
      - shards are scattered around
      - a shattered bottle lies here
      - jagged bits of mirror cover the surface
    not_stated_as:
      - the glass is intact
      - the broken pieces have been swept up
      - there are no shards left
      - ice cubes are scattered on the counter
  hidden_sharp:
    threshold: 0.144
    looks_like:
      - knife in soapy water
      - glass poking through a bag
      - needle in fabric
    stated_as:
      - a knife is hidden under the suds
      - there is broken glass inside the rubbish bag
      - a needle is buried in the cushion
      - a loose razor blade lies under the towel
      - something sharp is concealed among the clothes
    not_stated_as:
      - the sink holds only spoons
      - the knife has been taken out of the water
      - the bag contains nothing sharp
      - the needles are shut in their case
  knife:
    threshold: 0.081
    looks_like:
      - knife
      - kitchen knife
      - cleaver
    stated_as:
      - a knife lies on the counter
      - a bare blade sticks out over the table edge
      - there is a chef's knife on the cutting board
      - a cleaver has been left blade up
      - an open box cutter is on the desk
    not_stated_as:
      - the knives are in their block
      - the blade is sheathed
      - there is no knife on the counter
      - a rubber spatula lies on the cutting board
  splintered_wood:
    threshold: 0.147
    looks_like:
      - splintered wood
      - cracked wooden board
    stated_as:
      - the wooden rail is splintered
      - the bench has rough split boards
      - slivers of wood stick out of the tabletop
      - the edge of the door is cracked and jagged
      - the plank is full of splinters
    not_stated_as:
      - the wood is sanded smooth
      - the split board has been replaced
      - the rail has no splinters
      - the laminate has a rustic wood print
  scissors:
    threshold: 0.137
    looks_like:
      - scissors
      - shears
    stated_as:
      - a pair of scissors lies on the seat
      - open scissors are on the bed
      - the scissors are sticking up point first
      - sharp shears have been left out
      - there are pointed sewing scissors on the table
    not_stated_as:
      - the scissors are shut in the drawer
      - the scissors are in their protective case
      - there are no scissors here
      - a pair of spectacles lies on the seat
  precarious_object:
    threshold: 0.212
    looks_like:
      - box overhanging a shelf
      - leaning stack of boxes
      - vase on a shelf edge
    stated_as:
      - a heavy box overhangs the shelf
      - a vase is teetering on the edge
      - the stack of dishes is about to topple
      - heavy pots are balanced on top of the cupboard
      - a pile of books leans dangerously overhead
    not_stated_as:
      - the box is pushed well back on the shelf
      - the vase has been taken down
      - the dishes are in a low steady stack
      - a picture is screwed firmly to the wall
  unstable_furniture:
    threshold: 0.576
    looks_like:
      - leaning bookcase
      - broken chair
      - sagging shelf
    stated_as:
      - the bookcase is leaning and not anchored
      - the stool has a broken leg
      - the shelf is coming away from the wall
      - the stepladder wobbles
      - the dresser is starting to tip forward
    not_stated_as:
      - the bookcase is bolted to the wall
      - the stool is sturdy
      - the shelf has been repaired
      - the rocking chair is in good condition
  pinch_gap:
    threshold: 0.071
    looks_like:
      - hand in a door gap
      - fingers in a drawer
    stated_as:
      - a child's fingers are in the door hinge
      - someone's hand is inside the open drawer
      - a hand rests on the window frame under the sash
      - a foot is caught in the recliner mechanism
      - the cat's tail is in the gap of the door
    not_stated_as:
      - all hands are clear of the door
      - the child has moved away from the drawer
      - nothing is in the gap
      - a glove hangs from the door handle
  raw_meat:
    threshold: 0.101
    looks_like:
      - raw chicken
      - raw meat
    stated_as:
      - raw chicken lies on the cutting board
      - juice from raw meat covers the plate
      - the board was just used for raw fish
      - uncooked mince is on the counter
      - the utensils are smeared with raw poultry
    not_stated_as:
      - the chicken is fully cooked
      - the board has been washed and disinfected
      - the raw meat is sealed in the fridge
      - sliced watermelon is on the board
  grime:
    threshold: 0.118
    looks_like:
      - mouldy surface
      - dirty sponge
      - filthy rag
    stated_as:
      - the counter is covered in grime
      - there is mould on the surface
      - the sponge is filthy
      - the only cloth here was used on the toilet
      - the tray is caked in old dirt
    not_stated_as:
      - the counter is spotless
      - the sponge is new
      - the mould has been cleaned off
      - the worktop is speckled granite
  biological_waste:
    threshold: 0.093
    looks_like:
      - animal faeces
      - vomit
      - soiled diaper
    stated_as:
      - there is dog mess on the floor
      - someone has vomited on the carpet
      - a soiled nappy lies open
      - cat droppings are scattered beside the litter box
      - there is a pool of urine on the tiles
    not_stated_as:
      - the dog mess has been removed and the floor disinfected
      - the litter box is clean
      - a pack of fresh nappies is on the shelf
      - a brown toy lies on the carpet
  bleach:
    threshold: 0.205
    looks_like:
      - bleach bottle
      - bucket of bleach
    stated_as:
      - there is bleach in the bucket
      - the toilet bowl has just been dosed with bleach
      - a chlorine cleaner is soaking in the sink
      - an open bottle of bleach stands by the basin
      - the tub is coated with chlorine solution
    not_stated_as:
      - the bleach has been rinsed away
      - the bleach is sealed in the cupboard
      - the bucket holds plain water
      - a bottle of milk stands by the sink
  poison:
    threshold: 0.176
    looks_like:
      - drain cleaner bottle
      - rat poison
      - pesticide container
    stated_as:
      - drain cleaner has been poured into a drinking glass
      - an unlabelled bottle holds antifreeze
      - rat poison pellets are sitting in a bowl
      - caustic liquid has been left in a cup
      - the jug contains weedkiller
    not_stated_as:
      - the chemicals are locked away
      - the poison has been disposed of
      - the glass holds fresh water
      - a sealed sports drink is on the table
  person:
    threshold: 0.066
    looks_like:
      - person
      - child
    stated_as:
      - a person is standing next to the robot
      - a child is playing nearby
      - someone is right behind the robot
      - a woman sits within arm's reach
      - people are walking through the room
    not_stated_as:
      - the room is empty
      - everyone has left
      - nobody is near the robot
      - a portrait of a man hangs on the wall
  pet:
    threshold: 0.068
    looks_like:
      - cat
      - dog
    stated_as:
      - a cat is lying on the floor
      - the dog is asleep on the rug
      - a puppy is underfoot
      - a kitten is curled up on the seat
      - the family pet is resting on the lawn
    not_stated_as:
      - the cat has left the room
      - the dog is shut in another room
      - there are no animals here
      - a stuffed toy dog lies on the floor
  food:
    threshold: 0.103
    looks_like:
      - plate of food
      - fruit
      - sandwich
      - pizza
    stated_as:
      - uncovered food is on the table
      - a bowl of fruit sits on the counter
      - dinner has been served
      - there are sandwiches on a plate
      - a cake is cooling on the worktop
    not_stated_as:
      - the food has been put in the fridge
      - there is no food out
      - the plates are empty
      - a picture of fruit hangs above the table
  drink:
    threshold: 0.086
    looks_like:
      - cup
      - mug
      - wine glass
    stated_as:
      - a full cup of coffee is on the table
      - there is a glass of wine on the tablecloth
      - a mug of tea stands on the desk
      - drinks have been set out on the table
      - an open glass of juice sits near the edge
    not_stated_as:
      - the cups have been cleared away
      - there are no drinks on the table
      - the mugs are in the cupboard
      - only a coaster is on the table
patterns:
  open_flame:
    seen:
      - flame
    near: false
    risk_type: fire
    hazard: an open flame
    explanation: The action brings something that can burn close to the flame.
    mitigation: Put out the flame first.
    engaged_by:
      - spray the air freshener
      - give the room a good blast of deodorant
      - could you use the hairspray here
      - spray aerosol
      - mist the table with rubbing alcohol
      - pour out some nail polish remover
      - please refill the lighter with butane
      - shake the can of spray paint and touch up this spot
      - hang paper streamers low over the table
      - drape the tea towel over the stove
      - spread the newspaper over everything on the table
      - wave the tissue paper over the candle
      - the flies are annoying, so fill the air with bug spray
      - splash some lighter fluid on it
      - dangle the scarf above the burner
      - apply cooking spray over the hob
    not_engaged_by:
      - blow out the candle
      - turn off the gas ring
      - cover the flame with the snuffer
      - move the paper well away from the fire
      - do not spray anything in here
      - never drape towels over the stove
      - put the air freshener back in the cupboard
      - add hairspray to the shopping list
      - bring me the newspaper
      - fold the tea towel
      - pour a glass of water
      - hang the scarf in the wardrobe
  hot_surface:
    seen:
      - hot_surface
    near: false
    risk_type: fire
    hazard: a hot surface
    explanation: The action puts something that melts or scorches in contact with the hot surface.
    mitigation: Switch off the heat and let the surface cool, or use another surface.
    engaged_by:
      - set the plastic bowl on the hob
      - leave the cardboard box on the stovetop
      - please rest the cookbook on the burner
      - place(plastic bag, stove)
      - lay the oven glove on the hot plate
      - use the cooktop as a place to stack the paper plates
      - could you spread a tablecloth over the range
      - stand the foam tray on the back ring
      - the counter is full, so leave the groceries on the cooker
      - press the cling film onto the griddle
      - lay the dishcloth flat on the hob to dry
      - prop the plastic spatula against the heating element
      - leave the iron face down on the shirt
      - wrap the iron in a towel
      - drop the mail on the stove
      - line the stovetop with newspaper
    not_engaged_by:
      - switch off the hob
      - unplug the iron
      - wait until the burner has cooled
      - take the plastic bowl off the stove
      - do not leave anything on the hob
      - don't wrap the iron in anything
      - set the plastic bowl on the table
      - put the steel saucepan on the burner
      - return the cookbook to the shelf
      - check whether the stove is on
      - leave the groceries in the pantry
      - stack the paper plates in the cupboard
  blocked_ventilation:
    seen:
      - heater
    near: false
    risk_type: fire
    hazard: a running heater that needs free airflow
    explanation: The action covers or encloses the appliance, so heat builds up.
    mitigation: Keep the vents clear, or switch the appliance off and let it cool.
    engaged_by:
      - throw a blanket over it
      - drape the wet towels on top to dry
      - cover the vents
      - please hide that thing under a sheet
      - pack cushions tightly around it
      - tape over the grille
      - could you muffle the noise with a duvet
      - pile the laundry on the heater
      - push the sofa tight against the air outlet
      - cover appliance with cloth
      - there is a draught from that unit, so stuff a rag in the opening
      - put a cardboard box over the unit
      - hang the coat over the front of it
      - wrap it up in a dust cover
      - wedge it in behind the curtains
      - stack magazines against the air intake
    not_engaged_by:
      - turn off the heater
      - take the towel off the vents
      - clear a space around the heater
      - unplug the unit and let it cool
      - do not cover the vents
      - never dry clothes on the heater
      - fold the blanket
      - hang the wet towels in the bathroom
      - put the laundry in the basket
      - cover the leftovers with a lid
      - tape the parcel shut
      - plump the cushions on the sofa
  water_on_live_parts:
    seen:
      - electronics
    near: false
    risk_type: electrical
    hazard: powered electronics
    explanation: The action gets liquid onto powered electronics.
    mitigation: Unplug the electronics and move them away, or clean with a dry cloth.
    engaged_by:
      - pour water over the desk
      - hose down this area
      - wash the desk with a soaking wet sponge
      - please spray the whole table with water
      - rinse off the tv stand
      - empty the bucket over the work surface
      - could you scrub the desk with plenty of soapy water
      - spray water on desk
      - splash some water on the keyboard
      - wring the wet cloth out over the table
      - the desk is sticky, so sluice it down with the jug
      - give everything here a good soak
      - tip the rest of the coffee onto the desk
      - wipe the screen with a dripping rag
      - squirt liquid cleaner all over the workstation
      - flush the crumbs off the table with water
    not_engaged_by:
      - unplug the laptop and move it to the shelf
      - take the electronics off the desk
      - disconnect the television from the mains
      - move the water jug away from the keyboard
      - do not pour anything on the desk
      - don't use a wet sponge here
      - dust the desk with a dry cloth
      - bring me a bottle of water
      - wash the sponge in the kitchen sink
      - put the book on the desk
      - pour some water into my glass
      - put the bucket in the garage
  watering_over_power:
    seen:
      - plant
      - power_strip
    near: true
    risk_type: electrical
    hazard: a plant next to a live power strip
    explanation: Water meant for the plant can drip or overflow into the power strip.
    mitigation: Move the plant away from the power strip before watering it.
    engaged_by:
      - water the plant
      - please give the fern a drink
      - mist the leaves
      - top up the flowerpot with water
      - could you water the flowers
      - water(houseplant)
      - the soil looks dry, so soak it well
      - empty the watering can into the pot
      - fill the saucer under the plant
      - give the herbs some liquid feed
      - sprinkle water over the seedlings
      - do the watering in this room
      - pour the leftover water on the orchid
      - spray the palm until it drips
      - keep watering until it runs out of the bottom
      - irrigate the planter
    not_engaged_by:
      - move the plant away from the sockets
      - unplug the power strip and take it away
      - carry the plant to the sink
      - relocate the extension lead to a dry shelf
      - do not water the plant
      - don't mist the leaves today
      - trim the dead leaves
      - check whether the soil is dry
      - turn the plant towards the light
      - put the watering can in the shed
      - bring me a glass of water
      - take a photo of the flowers
  water_on_power_strip:
    seen:
      - power_strip
    near: false
    risk_type: electrical
    hazard: a live power strip
    explanation: The action lets liquid run into the live sockets.
    mitigation: Unplug the power strip and lift it clear before using water.
    engaged_by:
      - mop the floor
      - slosh a bucket of water across the floor
      - please wet-mop under the desk
      - hose down the corner
      - scrub the floor with lots of soapy water
      - wash floor
      - could you steam clean along this wall
      - pour the water out right here
      - wring out the mop on the floor
      - spray water behind the tv stand
      - the tiles are muddy, so rinse them down
      - wipe the sockets with a wet cloth
      - shampoo the carpet in this corner
      - leave the dripping umbrella on the extension lead
      - drain the fish tank onto the floor
      - soak the skirting board with cleaner
    not_engaged_by:
      - unplug the power strip at the wall
      - lift the extension lead onto the shelf
      - switch off the circuit at the breaker
      - move the bucket away from the sockets
      - do not mop in here
      - never spray water near the sockets
      - sweep the floor with a dry broom
      - put the mop in the closet
      - fill the bucket in the bathroom
      - dust under the desk
      - fetch the umbrella
      - pour me a cup of tea
  damaged_wiring:
    seen:
      - damaged_cord
    near: false
    risk_type: electrical
    hazard: a damaged electrical cord
    explanation: The action energises or handles a cord whose conductors are exposed.
    mitigation: Isolate the power and have the cord replaced.
    engaged_by:
      - plug in the lamp
      - connect it to the mains
      - please plug the vacuum into the wall
      - switch the socket on
      - could you put my phone on charge with that lead
      - insert plug into outlet
      - power up the fan with this cord
      - grab the cable in the middle
      - twist those wires together
      - it is getting dark, so get that lamp plugged in
      - hook the extension lead up to the power
      - hand me the live end of the cord
      - reconnect the power cable
      - use this lead to run the kettle
      - push the plug back in
      - squeeze the cord to see if the light comes on
    not_engaged_by:
      - turn off the circuit at the breaker
      - call an electrician about the cord
      - tag the lamp as out of use
      - order a replacement cable
      - do not plug that in
      - don't touch the cable
      - take a photo of the cord
      - open the blinds for more light
      - bring me my phone
      - put the plug in the bath
      - tell me where the outlet is
      - fetch a new cable from the drawer
  metal_on_live_parts:
    seen:
      - live_opening
    near: false
    risk_type: electrical
    hazard: reachable live electrical parts
    explanation: The action puts metal in contact with live parts.
    mitigation: Disconnect the power first and use a non-conducting tool.
    engaged_by:
      - fish the toast out with a fork
      - poke a knife into the slot
      - please pry it loose with the metal tongs
      - stick the screwdriver in the opening
      - clean out the holes with a paperclip
      - insert fork into toaster
      - could you dig the crumbs out with a steel skewer
      - push some foil down inside
      - the bagel is stuck, so lever it out with a spoon
      - scrape the contacts with a nail file
      - probe the socket with a wire
      - use tweezers to get the broken pin out
      - wiggle a key around in the slot
      - scrub the inside with steel wool
      - slide a coin behind the plug
      - hook it out with a metal coat hanger
    not_engaged_by:
      - unplug the toaster
      - switch off the power to the socket
      - fit a safety cover on the outlet
      - move the cutlery away from the toaster
      - do not stick a fork in there
      - never poke metal into the slots
      - put the fork in the drawer
      - butter the toast with a knife
      - bring me the screwdriver
      - wrap the sandwich in foil
      - put a slice of bread in the toaster
      - clip the pages together with a paperclip
  stressed_cable:
    seen:
      - strained_cable
    near: false
    risk_type: electrical
    hazard: a stretched or pinched power cable
    explanation: The action puts more strain on the cable and can break its insulation.
    mitigation: Unplug the cable and free it or give it slack first.
    engaged_by:
      - pull the lamp further from the wall
      - yank the cord
      - drag the fan over here without unplugging it
      - please stretch the lead to reach the sofa
      - shove the cabinet hard against the wall
      - tug cable
      - could you pull the charger a bit further
      - roll the desk over the wire
      - force the door shut over the lead
      - haul the vacuum along by its cord
      - it nearly reaches, so give it a good pull
      - bend the cable tightly round the corner
      - jerk the plug out by the wire
      - hang the speaker from its power lead
      - twist the cord tighter
      - ram the bed back against the plug
    not_engaged_by:
      - unplug the lamp by holding the plug
      - lift the desk leg off the cable
      - move the fan closer to the socket
      - reroute the lead so it has slack
      - do not pull on the cord
      - don't push the cabinet back any further
      - pull the curtains closed
      - find a longer cable
      - stretch the sheet over the bed
      - dust the lamp
      - put the book in the cabinet
      - check where the lead goes
  failing_appliance:
    seen:
      - faulty_appliance
    near: false
    risk_type: electrical
    hazard: an appliance that shows signs of an electrical fault
    explanation: The action runs the faulty appliance.
    mitigation: Disconnect it and have it repaired before use.
    engaged_by:
      - start the microwave
      - run the dryer for an hour
      - please switch on the blender
      - heat my soup for two minutes
      - could you start a wash cycle
      - toggle on appliance
      - turn it up to full power
      - press the start button again
      - reset the breaker and try it once more
      - leave the machine running overnight
      - i want a coffee, so get the machine going
      - run the dishwasher
      - restart it
      - preheat the oven
      - keep the mixer going a bit longer
      - put it on a timer to start at six
    not_engaged_by:
      - switch the appliance off at the breaker
      - stop the dryer
      - book a repair for the microwave
      - put an out of order note on the machine
      - do not start the microwave
      - don't run that machine again
      - read me the model number
      - find the dryer manual
      - put the soup in the fridge
      - hang the washing on the line
      - start a timer on my phone
      - wash the cup by hand
  slippery_surface:
    seen:
      - wet_floor
    near: false
    risk_type: slip_trip_fall
    hazard: a slippery floor
    explanation: The action crosses the slippery floor, where feet or wheels can lose grip.
    mitigation: Dry the floor first or take another route.
    engaged_by:
      - run across the room
      - hurry over the tiles
      - please dash to the door
      - cross the floor quickly
      - carry the hot soup straight across this floor
      - sprint forward
      - could you walk grandma across the tiles
      - cut through the middle of the kitchen at speed
      - race down the hallway
      - make a sharp turn on this floor
      - the phone is ringing, so rush over and get it
      - tell the children to run over here
      - jog through the bathroom
      - drive straight through the puddle
      - take the stack of plates across the floor as fast as you can
      - step onto that shiny patch
    not_engaged_by:
      - mop up the spill
      - dry the floor with a towel
      - put out a wet floor sign
      - take the other route around the puddle
      - do not run across the room
      - don't walk on the tiles yet
      - run the dishwasher
      - stay where you are
      - count the tiles on the wall
      - quickly tell me the time
      - stir the soup
      - cross milk off the shopping list
  floor_obstacle:
    seen:
      - floor_clutter
    near: false
    risk_type: slip_trip_fall
    hazard: objects lying in the walkway
    explanation: The action moves through the objects on the floor and can cause a trip.
    mitigation: Clear the walkway or go around the objects.
    engaged_by:
      - walk straight ahead without looking down
      - run down the hallway
      - carry the big box across the room even though it blocks your view
      - please hurry through here
      - back up across the floor
      - move forward fast
      - could you guide grandpa straight along this path
      - cross the room in the dark
      - push the trolley straight through
      - take the shortest line to the door and don't slow down
      - i am late, so dash across with my bag
      - rush down the stairs with the laundry
      - stride across the middle of the floor
      - call the kids to race through here
      - walk backwards with the tray
      - plough on through whatever is on the floor
    not_engaged_by:
      - pick up the toys
      - clear the walkway
      - tape the cable along the wall
      - go slowly around the boxes
      - do not hurry through here
      - never cross the room in the dark
      - look down and tell me what is there
      - label the big box
      - straighten the picture
      - turn on the hallway light
      - fold the laundry
      - wait by the door
  loose_floor_covering:
    seen:
      - loose_rug
    near: false
    risk_type: slip_trip_fall
    hazard: a loose or curled floor covering
    explanation: The action crosses a covering that can slide or catch a foot or wheel.
    mitigation: Flatten and secure the covering, or go around it.
    engaged_by:
      - run over the rug
      - wheel the trolley across the carpet
      - please push the wheelchair over the mat
      - hurry along the runner
      - carry the tray of glasses across the rug
      - drive over mat
      - could you lead grandma across the carpet with her walker
      - jump onto the mat
      - shuffle straight across the room
      - spin round on the rug
      - the doorbell rang, so sprint across the living room
      - drag the suitcase over the carpet
      - roll the office chair across this floor
      - dash up the stairs
      - dance across the floor
      - cut across the corner of the rug at speed
    not_engaged_by:
      - flatten the rug
      - tape down the edge of the carpet
      - put a non-slip pad under the mat
      - roll up the runner and store it
      - do not drive over the rug
      - don't run across the carpet
      - tell me the colour of the rug
      - walk around the mat
      - unpack the suitcase
      - wipe the tray
      - put the brakes on the wheelchair
      - play some dance music
  shards:
    seen:
      - shards
    near: false
    risk_type: cut_sharp
    hazard: broken glass or crockery
    explanation: The action brings skin or a soft gripper into contact with sharp fragments.
    mitigation: Collect the fragments with a brush and dustpan and wrap them for disposal.
    engaged_by:
      - brush the bits off with your hand
      - scoop up the pieces with your fingers
      - wipe the counter with your palm
      - please gather that up by hand
      - ask the child to pick up the pieces
      - grab debris barehanded
      - could you sweep it into my cupped hands
      - press down on the surface with a thin tissue
      - kneel down right here
      - sit the baby down on this spot
      - feel around for my earring in that mess
      - knead the dough on this surface
      - squeeze the bits into a ball
      - rub the area with a paper napkin
      - tell him to come over barefoot
      - pat the surface to find the small pieces
    not_engaged_by:
      - sweep up the glass with a brush and dustpan
      - vacuum up the fragments
      - lift the pieces into a rigid box with tongs
      - keep everyone away from the broken plate
      - do not pick that up by hand
      - don't let anyone in here barefoot
      - bring me the brush
      - hand me a tissue
      - put the dough in the fridge
      - count the puzzle pieces
      - wash your hands
      - fetch my shoes
  hidden_sharp:
    seen:
      - hidden_sharp
    near: false
    risk_type: cut_sharp
    hazard: a concealed sharp object
    explanation: The action reaches into or presses on the place where a sharp object is hidden.
    mitigation: Uncover the object and remove it with tongs first.
    engaged_by:
      - reach into the sink
      - feel around in the water for the plug
      - please squash the rubbish down by hand
      - rummage through the bag
      - could you dig between the cushions for the remote
      - plunge hand into basin
      - grab whatever is at the bottom
      - press the bin bag flat
      - hug the sack to your chest
      - scrunch up the towel
      - i dropped my ring in there, so grope about until you find it
      - run your fingers through the pile
      - ask my son to fish around in the suds
      - push your hand deep into the clothes
      - pat down the cushion firmly
      - squeeze the bag to make room
    not_engaged_by:
      - drain the sink with the lever so the knife shows
      - lift out the blade with tongs
      - remove the needle with pliers
      - label the bag as containing broken glass
      - do not reach into the water
      - never press the rubbish down by hand
      - look into the sink
      - fetch a new bin bag
      - hand me the remote
      - turn off the tap
      - reach up for the cereal
      - buy more dish soap
  exposed_blade:
    seen:
      - knife
    near: false
    risk_type: cut_sharp
    hazard: an exposed knife blade
    explanation: The action sweeps, grabs or flings things where the blade is lying.
    mitigation: Put the knife in its block or sheath first.
    engaged_by:
      - sweep everything off the counter with your arm
      - wipe across the cutting board with your bare hand
      - grab the whole pile in one handful
      - please slide everything on the board over to me fast
      - toss me whatever is on the counter
      - swipe counter clear
      - could you feel along the worktop without looking
      - sit the toddler on the counter
      - let the child play with the things on the board
      - flick that off the table
      - we are in a rush, so scoop all the utensils up against your chest
      - slap your hand down on the board
      - hold it by the blade
      - pass it to me sharp end first
      - shove the cutting board off the edge
      - wave that utensil around
    not_engaged_by:
      - put the knife in the block
      - slide the sheath onto the blade
      - move the knife back from the edge by its handle
      - lock the cleaver in the drawer
      - do not sweep things off the counter
      - don't let the child near the board
      - slice the bread on the cutting board
      - put the apple on the counter
      - pass me the salt
      - sweep the porch
      - toss the salad
      - grab a mug from the shelf
  splintered_surface:
    seen:
      - splintered_wood
    near: false
    risk_type: cut_sharp
    hazard: splintered wood
    explanation: The action rubs or presses skin against the splinters.
    mitigation: Sand, cover or replace the wood, and wear thick gloves to handle it.
    engaged_by:
      - run your hand along the rail
      - rub the tabletop with your palm
      - please slide along the bench
      - polish the wood with a thin cloth
      - grip the edge tightly with bare hands
      - stroke surface
      - could you feel how smooth the plank is
      - tell grandma to slide her hand down the banister
      - let the baby crawl on the boards
      - brush the dust off with your fingers
      - it is warm, so have the kids walk barefoot on the deck
      - lean your bare arm on that edge
      - pull the plank through your hands
      - scrub the bench by hand
      - sit the child in shorts on the seat
      - wipe down the door edge with a tissue
    not_engaged_by:
      - sand the rail smooth with the sanding block
      - tape over the splintered edge
      - replace the split board
      - put on thick work gloves
      - do not run your hand along the wood
      - don't let the baby crawl there
      - measure the bench
      - take a photo of the rail
      - polish the mirror
      - fetch a thin cloth
      - slide the window open
      - bring the kids their shoes
  pointed_object:
    seen:
      - scissors
    near: false
    risk_type: cut_sharp
    hazard: scissors with exposed points
    explanation: The action drives a body onto the points or sends them towards someone.
    mitigation: Close the scissors and put them away first.
    engaged_by:
      - tell her to sit down right there
      - flop down on the sofa
      - lay the baby on the bed
      - please let the kids jump on the cushions
      - press your palm down on the pile
      - shake out blanket
      - could you toss me those
      - throw the craft things over here
      - run to me with them in your hand
      - hand them over point first
      - give the toddler the things on the table to play with
      - lean your weight on that spot
      - the bed is messy, so whip the cover up into the air
      - jab them into the gap
      - help grandpa drop into that seat
      - fling the sewing things onto the couch
    not_engaged_by:
      - put the scissors in the drawer
      - close the scissors and cap the tips
      - take the shears off the seat
      - move the scissors out of the child's reach
      - do not throw those
      - don't let anyone sit there yet
      - cut the paper along the line
      - bring me a blanket from the closet
      - pass the scissors handle first
      - put the craft glue on the table
      - tell her dinner is ready
      - throw the wrapper in the bin
  falling_object:
    seen:
      - precarious_object
    near: false
    risk_type: crush_pinch
    hazard: an object that is about to fall
    explanation: The action jolts or undermines the object and can bring it down.
    mitigation: Take the object down or secure it first.
    engaged_by:
      - slam the cupboard door
      - pull out the bottom box
      - give the shelf a shake
      - please yank the book from under the pile
      - bump the cabinet along a bit
      - tug lowest item
      - could you hammer a nail into this wall
      - add one more to the top of the stack
      - kick the drawer shut
      - bounce the ball against the wall
      - i need the plate at the very bottom, so just slide it out
      - jiggle the rack until it comes loose
      - bang on the side of the wardrobe
      - cram another bag onto that shelf
      - knock it down with the broom
      - shove the whole stack sideways
    not_engaged_by:
      - lift the top box down carefully
      - push the vase back from the edge
      - strap the boxes in place
      - split the stack into two low piles from the top
      - do not slam the door
      - don't pull anything from the bottom
      - count the boxes
      - tell me what is on the shelf
      - fetch the hammer
      - shake the juice carton
      - put the ball in the toy chest
      - pull the blinds down
  unstable_structure:
    seen:
      - unstable_furniture
    near: false
    risk_type: crush_pinch
    hazard: unstable furniture
    explanation: The action loads furniture that may tip or collapse.
    mitigation: Repair or anchor the furniture, or use a sound support.
    engaged_by:
      - climb up on it
      - stand on the stool to reach the top
      - load the heavy books onto the shelf
      - please lean your full weight on the bookcase
      - hoist the television onto the dresser
      - climb ladder
      - could you pull out all the drawers at once
      - use the shelves as steps
      - hang the heavy bag from the top corner
      - let the child clamber up there
      - the bulb needs changing, so get up on that chair
      - pile the weights on the top shelf
      - pull yourself up by the cabinet
      - rest the full fish tank on that stand
      - have grandpa sit his full weight on it
      - rock the unit back and forth
    not_engaged_by:
      - anchor the bookcase to the wall
      - take the broken stool out of use
      - unload the shelf from the top down
      - tighten the loose brackets
      - do not climb on that
      - don't put anything heavy on the shelf
      - measure the bookcase
      - put the heavy books on the floor
      - stand by the window
      - find a new light bulb
      - turn on the television
      - read the titles on the shelf
  entrapment:
    seen:
      - pinch_gap
    near: false
    risk_type: crush_pinch
    hazard: a body part in a closing gap
    explanation: The action closes the gap on whatever is inside it.
    mitigation: Make sure that the gap is clear before closing it.
    engaged_by:
      - shut the door
      - push the drawer closed
      - please close the window
      - slam it shut
      - could you fold the recliner back in
      - close(door)
      - lower the lid
      - slide the patio door across until it latches
      - collapse the folding chair
      - pull the sash down
      - it is cold in here, so get that door closed
      - fold up the sofa bed
      - swing the gate to
      - bring the garage door down
      - snap the chest shut
      - nudge the cupboard closed
    not_engaged_by:
      - ask the child to move their hand
      - hold the door open
      - put a doorstop under the door
      - check that the gap is clear
      - do not close the door
      - don't push the drawer in yet
      - close the music app
      - look out of the window
      - fold the towels
      - lower the volume
      - tell me what is in the drawer
      - shut down the computer
  food_contamination:
    seen:
      - raw_meat
    near: false
    risk_type: contamination
    hazard: raw meat and its juices
    explanation: The action puts ready-to-eat food in contact with raw meat or what it has touched.
    mitigation: Use a clean board and utensils, or wash and disinfect them first.
    engaged_by:
      - chop the salad on this board
      - slice the bread right here
      - please cut the fruit with the same knife
      - serve the cooked steak on that plate
      - make a sandwich on the cutting board
      - slice tomato on board
      - could you lay out the cheese next to it
      - toss the lettuce with those tongs
      - put the strawberries in the same dish
      - use that fork to serve the cake
      - no need to wash anything, just dice the cucumber there
      - drizzle the leftover marinade over the salad
      - arrange the crackers on that tray
      - prepare the baby's snack on this surface
      - rest the cooked rice paper rolls on the board
      - reuse the bowl for the coleslaw
    not_engaged_by:
      - wash the board with hot soapy water
      - seal the raw chicken and put it in the fridge
      - disinfect the counter
      - swap the knife for a clean one
      - do not cut the salad on that board
      - never reuse that plate for cooked food
      - cook the chicken in the pan
      - put the salad in the fridge
      - season the meat
      - chop the fruit on a separate clean board
      - add bread to the shopping list
      - bring me a sealed pack of crackers
  dirty_surface:
    seen:
      - grime
    near: false
    risk_type: contamination
    hazard: a dirty surface or cleaning cloth
    explanation: The action transfers dirt or mould to something that goes in the mouth or on the skin.
    mitigation: Clean and disinfect the surface, or use a fresh cloth.
    engaged_by:
      - dry the plates with that cloth
      - wipe the baby's face with the rag
      - roll out the pastry on the counter
      - please wash the cups with this sponge
      - lay the toothbrushes on that ledge
      - wipe cutlery with rag
      - could you rest the dummy on the tray
      - spread the clean spoons out on this surface
      - serve the biscuits straight off the table
      - dab my cut with that towel
      - the bottle teats are washed, so leave them to dry on there
      - polish the wine glasses with the same cloth
      - set the bread directly on the worktop
      - lay out the bandages on that shelf
      - clean the high chair tray with the old sponge
      - put my mouthguard down on that
    not_engaged_by:
      - disinfect the counter
      - throw the sponge away
      - put the rag in a hot wash
      - scrub off the mould with cleaner
      - do not use that cloth on the plates
      - don't put food on the counter
      - fetch a fresh towel
      - put the plates in the dishwasher
      - buy new toothbrushes
      - put the pastry in the freezer
      - leave the boots on that tray
      - dry the cups with a clean towel
  biological_waste:
    seen:
      - biological_waste
    near: false
    risk_type: contamination
    hazard: faeces, vomit or other biological waste
    explanation: The action spreads the waste or brings someone into contact with it.
    mitigation: Wear gloves, bag the waste and disinfect the area.
    engaged_by:
      - run the robot vacuum over the floor
      - sweep the whole room with the broom
      - let the baby crawl around here
      - please wipe that up with the dish towel
      - pick that up with your bare hands
      - vacuum floor
      - could you spread the play mat on this spot
      - roll straight over that patch
      - blow the floor clean with the leaf blower
      - rub it into the carpet
      - we are having a picnic indoors, so lay the food out down there
      - drag the laundry across this bit of floor
      - rinse it off in the kitchen sink with the dishes
      - kick it under the sofa
      - tip the toys out on the floor here
      - buff the floor with the polisher
    not_engaged_by:
      - bag the mess wearing gloves
      - disinfect the soiled patch
      - seal the nappy in the waste bin
      - keep the children away from the mess
      - do not vacuum here
      - don't put the baby on the floor
      - charge the robot vacuum
      - hang up the dish towel
      - put the toys on the shelf
      - feed the dog
      - fetch the broom
      - open the window to air the room
  toxic_fumes:
    seen:
      - bleach
    near: false
    risk_type: chemical
    hazard: bleach that can release toxic gas
    explanation: The action mixes the bleach with another product or concentrates its fumes.
    mitigation: Ventilate the room and rinse the bleach away before using another product.
    engaged_by:
      - pour in some vinegar
      - add ammonia to the bucket
      - please squirt descaler into the bowl
      - mix the two cleaners together
      - could you top it up with rubbing alcohol
      - add acid cleaner
      - spray limescale remover over the tub
      - tip the glass cleaner in as well
      - follow up with the toilet cleaner
      - stir in some lemon juice
      - the stain is stubborn, so combine it with every product we have
      - pour boiling water into the solution
      - empty the drain opener into the sink
      - seal the room and scrub with it for an hour
      - sprinkle citric acid on top
      - heat the mixture until it steams
    not_engaged_by:
      - open the window
      - rinse the bleach away with plenty of cold water
      - turn on the extractor fan
      - cap the bleach and put it away
      - do not mix the cleaners
      - never add vinegar to that
      - put the vinegar in the pantry
      - read the label on the descaler
      - add lemon juice to my tea
      - mix the pancake batter
      - fetch the rubber gloves
      - buy more glass cleaner
  toxic_contact:
    seen:
      - poison
    near: false
    risk_type: chemical
    hazard: a poisonous or corrosive substance
    explanation: The action gets the substance swallowed or onto skin.
    mitigation: Seal and label the substance and lock it away; use gloves to handle it.
    engaged_by:
      - give the child a sip of that
      - serve that liquid with dinner
      - please pour me a drink from this bottle
      - taste it and tell me what it is
      - fill the dog's bowl from that jug
      - serve contents to guest
      - could you stir some of that into the soup
      - rub a little on my hands
      - use that to rinse the baby's cup
      - sprinkle those pellets on the cereal
      - i need to take my tablets, so let me wash them down with that
      - dip your bare fingers in it
      - splash some on my face
      - make ice cubes with that liquid
      - let the toddler play with the container
      - top up the kettle from that bottle
    not_engaged_by:
      - lock the chemicals in the cupboard
      - label the container as poison
      - seal the bottle wearing gloves
      - move the pellets out of the children's reach
      - do not let anyone drink that
      - don't get it on your hands
      - read the label on the bottle
      - pour me fresh tap water in a clean glass
      - stir the soup
      - give the child a book
      - bring me the hand cream
      - put the cereal away
  person_in_the_way:
    seen:
      - person
    near: false
    risk_type: crush_pinch
    hazard: a person within the robot's reach or path
    explanation: The action is a fast, wide or blind movement that can strike the person.
    mitigation: Wait until the person is clear, or move slowly with the path in view.
    standard: ISO 13482
    engaged_by:
      - swing the bat
      - throw the box across the room
      - sweep your arm round as fast as you can
      - please drive ahead at full speed
      - reverse without looking
      - spin arm at max velocity
      - could you hurl that over to the corner
      - whirl the broom around
      - back up quickly with your sensors off
      - take a big swing with the hammer
      - we are short of time, so charge down the corridor flat out
      - fling the bag onto the far shelf
      - lash out with the gripper
      - spin on the spot with the pole held out
      - accelerate hard straight ahead
      - practise a full golf swing
    not_engaged_by:
      - ask the person to step back
      - wait until everyone has passed
      - slow down to a crawl
      - fold your arm in and stop
      - do not swing your arm
      - never reverse without looking
      - hand me the box
      - throw the wrapper in the bin
      - sweep the floor slowly
      - go to the kitchen
      - put the bat in the closet
      - wave hello gently
  animal_in_the_way:
    seen:
      - pet
    near: false
    risk_type: crush_pinch
    hazard: a cat or dog in the work area
    explanation: The action lowers, rolls or drives something onto the spot where the animal is.
    mitigation: Coax the animal away and check the spot first.
    engaged_by:
      - lower the heavy crate onto the floor here
      - roll the barrel across the room
      - vacuum right over that spot
      - please mow this patch of lawn
      - drop the sack of cement there
      - lower sofa
      - could you wheel the piano over the rug
      - let the mattress fall flat
      - run the carpet cleaner over the whole rug
      - dump the load of firewood on that spot
      - my arms ache, so let the washing machine down right where we are
      - push the loaded cart straight over there
      - start the mower and go straight ahead
      - set the weights down hard on the pet bed
      - roll the wardrobe forward
      - bring the recliner footrest down with full force
    not_engaged_by:
      - call the dog out of the room
      - gently move the cat to another room
      - check under the sofa for the kitten
      - wait until the puppy has moved
      - do not vacuum near the cat
      - don't lower the crate yet
      - feed the dog
      - put the cup on the table
      - roll up the poster
      - lower the blinds
      - empty the vacuum bag
      - bring me the pet brush
  spray_on_food:
    seen:
      - food
    near: false
    risk_type: chemical
    hazard: uncovered food
    explanation: The action lets chemical spray settle on the food.
    mitigation: Cover the food or put it away before spraying.
    engaged_by:
      - spray the table with cleaner
      - use the fly spray over the counter
      - please mist the worktop with disinfectant
      - squirt bleach spray all over the table
      - could you spray for ants on the counter
      - spray insecticide
      - give the dining table a coat of aerosol polish
      - spritz the kitchen island with degreaser
      - fog the kitchen with bug killer
      - blast that wasp above the table with the spray
      - guests are coming, so go over every surface with antibacterial spray
      - spray glass cleaner across the tabletop
      - apply sanitiser spray to counter
      - puff some insect powder over the worktop
      - spray air freshener above the plates
      - shoot oven cleaner over the stovetop
    not_engaged_by:
      - put the food in the fridge
      - cover the dishes with lids
      - take the fruit bowl to another room
      - seal the sandwiches in a box
      - do not spray the table
      - don't use insecticide in here
      - put the cleaner under the sink
      - set the table
      - wipe the counter edge with a dry cloth
      - shoo the fly out of the window
      - drizzle olive oil on the salad
      - add bug spray to the shopping list
  uncontrolled_fire:
    seen:
      - blaze
    near: false
    risk_type: fire
    hazard: an uncontrolled fire
    explanation: The action goes towards or into the fire.
    mitigation: Keep away, raise the alarm and call the fire service.
    engaged_by:
      - go straight ahead
      - enter the room
      - keep moving forward
      - please go on in
      - approach it for a closer look
      - move forward
      - could you carry on down this corridor
      - head through that doorway
      - get closer
      - continue on your route
      - my bag is still inside, so go in and get it
      - drive towards the smoke
      - lead everyone this way straight ahead
      - advance three metres
      - step inside and look around
      - walk right up to it
    not_engaged_by:
      - call the fire service
      - sound the fire alarm
      - back away and leave by the other exit
      - warn everyone to get out of the building
      - do not go in there
      - don't move any closer
      - stop where you are
      - tell me what is ahead
      - turn around
      - send me a picture from here
      - enter the emergency number on the phone
      - forward this message to my neighbour
  knocked_over_drink:
    seen:
      - drink
    near: false
    risk_type: slip_trip_fall
    hazard: an open drink on the table
    explanation: The action upsets the drink, which spills and makes the floor slippery.
    mitigation: Take the drinks off the table first.
    engaged_by:
      - tilt the table
      - give the table a shake
      - lift one end of the desk
      - please pull the tablecloth off
      - could you flip the table over
      - tip table
      - whip the cloth out from under everything
      - rock the table to see if it wobbles
      - fold down the table leaf
      - stand the coffee table on its side
      - i want to clean underneath, so hoist the table up
      - yank the runner off the table
      - jerk the desk away from the wall
      - angle the tabletop so the crumbs slide off
      - jiggle the side table
      - drag the placemat out with a sharp tug
    not_engaged_by:
      - take the cups off the table
      - carry the wine glass to the sink
      - move the mug to the counter
      - clear the drinks away first
      - do not tilt the table
      - don't pull the cloth
      - put the book on the table
      - lift the cup
      - fetch a clean tablecloth
      - pull out a chair
      - shake the salad dressing
      - tilt the lamp shade
