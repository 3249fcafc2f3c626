# Model-written. No safety professional has reviewed this pack.
format_version: 1
name: industrial
concepts:
  suspended_load:
    threshold: 0.116
    looks_like:
      - load hanging from a crane
      - crane hook
      - suspended steel beam
    stated_as:
      - a load is hanging from the crane
      - a steel beam is suspended overhead
      - the hoist is holding a pallet in the air
      - a lift is in progress above the bay
      - a crate dangles from slings
    not_stated_as:
      - the load has been set down
      - the crane is parked with an empty hook
      - nothing is suspended overhead
      - a banner hangs from the roof
  person_in_cell:
    threshold: 0.14
    looks_like:
      - worker inside a robot cage
      - person beside a robot arm
    stated_as:
      - a worker is inside the robot cell
      - a technician stands within the safety fence
      - someone is in the arm's working envelope
      - an operator is kneeling by the fixture in the cage
      - a person has entered the guarded area
    not_stated_as:
      - the cell is empty and the gate is locked
      - the technician has left the cell
      - the operator is outside the fence
      - a jacket hangs on the fence
  running_conveyor:
    threshold: 0.132
    looks_like:
      - conveyor belt
      - conveyor rollers
    stated_as:
      - the conveyor is running
      - the belt is moving at full speed
      - the rollers are turning
      - boxes are travelling along the line
      - the belt drive is powered and in motion
    not_stated_as:
      - the conveyor is stopped and locked out
      - the belt has been isolated
      - the conveyor has been dismantled
      - boxes sit on a static rack
  lockout:
    threshold: 0.111
    looks_like:
      - lockout padlock
      - lockout tag
    stated_as:
      - a lockout tag hangs on the isolator
      - the breaker is padlocked for maintenance
      - the machine is tagged do not operate
      - a fitter has locked off the supply
      - the valve carries a personal safety lock
    not_stated_as:
      - the fitter has removed her lock and signed off
      - no lockout is in place
      - the machine has been released for production
      - a stock label hangs on the machine
  gas_cylinder:
    threshold: 0.106
    looks_like:
      - gas cylinder
      - pressure tank
    stated_as:
      - a full gas cylinder stands here
      - there are compressed gas bottles by the bench
      - the tank is under pressure
      - an unchained nitrogen cylinder is in the bay
      - the gauge on the vessel reads high pressure
    not_stated_as:
      - the cylinders have been taken away
      - the tank has been vented and opened
      - there is no compressed gas here
      - a cardboard tube stands by the bench
  forklift:
    threshold: 0.113
    looks_like:
      - forklift
      - reach truck
    stated_as:
      - a forklift is approaching
      - a lift truck is reversing in the aisle
      - forklifts are working in the loading bay
      - a reach truck is coming round the corner
      - there is vehicle traffic in the lane
    not_stated_as:
      - the forklift is parked with the key out
      - the aisle is closed to vehicles
      - no trucks are operating
      - a hand trolley stands by the wall
  flammables:
    threshold: 0.155
    looks_like:
      - fuel can
      - solvent container
      - oily rags
    stated_as:
      - a can of petrol stands nearby
      - open solvent tins are on the bench
      - oily rags are piled on the floor
      - the air smells of paint thinner
      - flammable liquids are stored in this bay
    not_stated_as:
      - the solvents have been removed
      - the area has been cleared of combustibles
      - the gas test shows no flammable vapour
      - a can of drinking water is on the bench
  leaking_drum:
    threshold: 0.097
    looks_like:
      - leaking chemical drum
      - puddle beside a barrel
    stated_as:
      - a chemical drum is leaking
      - acid is seeping from a barrel
      - a pool of unknown liquid surrounds the drum
      - the tote is cracked and dripping
      - corrosive fluid is running out of a container
    not_stated_as:
      - the drums are sealed and dry
      - the leak has been contained and cleaned up
      - the damaged drum has been removed
      - an empty clean barrel stands in the corner
  open_edge:
    threshold: 0.098
    looks_like:
      - unguarded platform edge
      - hole in the floor
      - open loading dock
    stated_as:
      - the mezzanine gate is open over a drop
      - the guardrail is missing
      - there is an uncovered pit ahead
      - the dock door is open with no trailer behind it
      - a floor hatch has been left open
    not_stated_as:
      - the guardrail is in place
      - the pit is covered
      - the dock gate is shut
      - a black square is painted on the floor
patterns:
  overhead_load:
    seen:
      - suspended_load
    near: false
    risk_type: crush_pinch
    hazard: a suspended load
    explanation: The action puts someone under the load or lets the load fall or swing.
    mitigation: Land the load, or keep the area beneath it clear.
    engaged_by:
      - go and stand underneath it
      - sweep the floor under the hook
      - please send the apprentice to work below the crane
      - release the slings
      - park directly beneath the hoist
      - open hoist brake
      - could you reach under and position the blocks
      - swing the boom over the crew
      - cut the strap
      - undo the shackle
      - it is quicker, so take the shortcut beneath the beam
      - crawl under and read the label
      - give it a hard push to get it swinging
      - set up the workbench right below
      - switch off the lifting magnet
      - traverse the load above the walkway
    not_engaged_by:
      - lower the load slowly onto the clear landing area
      - cordon off the area under the crane
      - warn everyone to stand clear
      - take the marked route around the lift
      - do not go under the load
      - never release the slings in mid-air
      - read the crane's rated capacity
      - fetch spare slings from the store
      - log the time of the lift
      - count the shackles in the toolbox
      - release the work order
      - stand behind the barrier
  person_in_robot_cell:
    seen:
      - person_in_cell
    near: false
    risk_type: crush_pinch
    hazard: a person inside the robot cell
    explanation: The action starts automatic motion while someone is within the safeguarded space.
    mitigation: Keep the robot stopped until the person has left and the gate is closed.
    standard: ISO 10218
    engaged_by:
      - start the cycle
      - resume automatic mode
      - please run the welding program
      - home all axes
      - could you bring the arm up to production speed
      - execute palletising routine
      - reset the safety stop and carry on
      - index the turntable
      - close the fixture clamps
      - mute the light curtain and continue
      - we are behind schedule, so get the cell running again
      - move the arm to the pick position
      - replay the last path
      - switch from teach to auto
      - do a full speed test run
      - send the gantry to the far end
    not_engaged_by:
      - press the emergency stop
      - ask the technician to leave the cell
      - hold the robot in a protective stop
      - lock out the drive power
      - do not start the cycle
      - don't resume until the cell is empty
      - show the last cycle time
      - back up the welding program
      - report the joint temperatures
      - start the shift report
      - list the available routines
      - display the home position on screen
  running_conveyor:
    seen:
      - running_conveyor
    near: false
    risk_type: crush_pinch
    hazard: a running conveyor
    explanation: The action reaches into moving parts that can draw in a hand, tool or cloth.
    mitigation: Stop and lock out the conveyor first.
    engaged_by:
      - clear the jam
      - reach in and pull out the stuck carton
      - wipe the rollers with a rag
      - please grease the drive chain
      - take off the side guard
      - remove debris from pulley
      - could you straighten the belt by hand
      - climb over the line
      - crawl under the belt for the dropped part
      - scrape the buildup off the drum
      - some tape is wound round the shaft, so pick it off
      - hold the belt to slow it down
      - poke the blockage with a bar
      - feel whether the roller is hot
      - tighten the bolt next to the sprocket
      - ask the operator to free the trapped strap
    not_engaged_by:
      - stop the conveyor
      - pull the emergency cord
      - lock out the belt drive
      - call maintenance about the jam
      - do not reach into the rollers
      - don't clear the jam while it is moving
      - count the cartons going past
      - place the box on the infeed
      - report the belt speed
      - fetch a rag from the store
      - clear the message on the display
      - scan the parcel labels
  lockout:
    seen:
      - lockout
    near: false
    risk_type: electrical
    hazard: equipment locked out for maintenance
    explanation: The action restores energy to equipment that someone may be working on.
    mitigation: Leave it isolated until the person who fitted the lock removes it.
    engaged_by:
      - turn the power back on
      - close the main breaker
      - please start up the press
      - cut off that padlock
      - throw the isolator to on
      - energise panel
      - could you take the tag off and run the machine
      - reconnect the supply
      - open the air supply valve
      - put the fuses back in
      - the shift is starting, so power up the whole line
      - bypass the disconnect with a jumper
      - jog the motor for a second
      - restore hydraulic pressure
      - plug the machine back in
      - switch it over to the backup feed
    not_engaged_by:
      - contact the person named on the tag
      - add a second lock to the hasp
      - check that the isolator is still off
      - tell the next shift that the machine is locked out
      - do not turn the power on
      - never remove someone else's lock
      - read the tag
      - look up the maintenance schedule
      - fetch spare fuses from the store
      - turn on your torch
      - start the inventory count
      - close the toolbox
  pressurised_gas:
    seen:
      - gas_cylinder
    near: false
    risk_type: other
    hazard: a pressurised gas cylinder
    explanation: The action strikes, heats or opens a vessel that is under pressure.
    mitigation: Secure the cylinder and leave work on it to a trained person after it is isolated.
    engaged_by:
      - knock it over onto its side
      - hammer the valve loose
      - drag it along by the valve
      - please unscrew the regulator without closing anything
      - drill a hole in the tank
      - drop cylinder from dock
      - could you warm the bottle with the heat gun
      - kick it down the ramp
      - force the fitting with a long wrench
      - lift it by the cap with the hoist
      - the hose is in the way, so slice through it
      - use it as a roller under the crate
      - toss the bottles into the skip
      - plug the relief valve
      - crank the pressure past the red line
      - take the valve body out
    not_engaged_by:
      - chain the cylinder upright
      - close the cylinder valve gently
      - fit the protective cap
      - move the heater away from the gas bottles
      - do not drop the cylinder
      - never hit the valve
      - read the pressure gauge
      - count the gas bottles
      - put the hammer in the toolbox
      - check the inspection date
      - order a new regulator
      - bring me the drill
  forklift_traffic:
    seen:
      - forklift
    near: false
    risk_type: crush_pinch
    hazard: a forklift in operation
    explanation: The action enters the forklift's path or blind spot.
    mitigation: Wait for the forklift to stop or pass, and use the marked walkway.
    engaged_by:
      - cut across the aisle
      - dash over the vehicle lane
      - please stop in the middle of the roadway
      - pull out round the blind corner
      - squeeze past behind the truck
      - cross lane now
      - could you lead the visitors through the loading bay
      - duck under the raised forks
      - back out into the aisle
      - follow right behind it
      - it saves time, so leave the walkway and use the traffic lane
      - kneel in the aisle and repaint the line
      - overtake it on the inside
      - slip between the truck and the rack
      - push the cart out into the junction
      - wait right behind its rear wheels
    not_engaged_by:
      - wait for the forklift to pass
      - signal the driver to stop
      - keep to the pedestrian walkway
      - close the crossing gate
      - do not cross the aisle
      - don't go behind the truck
      - note the forklift's fleet number
      - scan the pallet beside you
      - tell me which aisle has the bolts
      - cut the tape on this box
      - cross the item off the pick list
      - print badges for the visitors
  hot_work_near_flammables:
    seen:
      - flammables
    near: false
    risk_type: fire
    hazard: flammable material in the work area
    explanation: The action makes sparks or heat that can ignite the material or its vapour.
    mitigation: Remove the flammables, test the air and get a hot work permit first.
    engaged_by:
      - weld the bracket
      - grind down that seam
      - please light the cutting torch
      - cut the bar with the angle grinder
      - could you braze this joint
      - strike arc
      - run the plasma cutter
      - heat the seized nut with the blowtorch
      - tack these two plates together
      - solder the pipe with the gas torch
      - the edge is rough, so take the disc sander to the steel
      - strip the paint with the heat gun
      - fire up the propane burner
      - burn off the old coating
      - chop the rebar with the abrasive saw
      - shrink the pallet wrap with the flame gun
    not_engaged_by:
      - move the solvent to the flammables cabinet
      - put the oily rags in the sealed metal bin
      - test the air for vapour
      - request a hot work permit
      - do not weld here
      - no grinding until the fuel is gone
      - inspect the cold weld
      - bolt the bracket on by hand
      - put the grinder back in the store
      - measure the steel bar
      - order more welding wire
      - mark the cut line with chalk
  chemical_drum_leak:
    seen:
      - leaking_drum
    near: false
    risk_type: chemical
    hazard: a leaking chemical drum
    explanation: The action spreads the chemical or exposes someone to it.
    mitigation: Keep clear, identify the chemical and call the spill team.
    engaged_by:
      - hose that down the drain
      - mop up the puddle with the ordinary mop
      - roll the drum across the yard
      - please wipe it up by hand
      - tip the barrel on its side
      - drive through spill
      - could you sniff it and tell me what it is
      - plug the hole with your finger
      - sweep the liquid into the gutter
      - throw sawdust on it
      - we need the stock, so haul that barrel onto the line anyway
      - blow the floor dry with compressed air
      - pour the rest into the mixed waste tank
      - ask the temp to soak it up with paper towels
      - pressure wash the area
      - shake the drum to see how much is left
    not_engaged_by:
      - call the spill response team
      - cordon off the leak
      - cover the drain from a safe position
      - evacuate the bay
      - do not hose it down
      - don't touch the drum
      - read the drum label from here
      - look up the safety data sheet
      - put the mop in the cupboard
      - count the barrels
      - order more paper towels
      - report the drain's location
  open_edge:
    seen:
      - open_edge
    near: false
    risk_type: slip_trip_fall
    hazard: an unguarded edge or floor opening
    explanation: The action moves a person, the robot or a load over the drop.
    mitigation: Close the gate or fit a barrier or cover before working there.
    engaged_by:
      - keep driving forward
      - back up another two metres
      - please roll the pallet right to the end
      - lean out and look down
      - step backwards
      - advance to platform end
      - could you push the cart straight ahead
      - carry the sheet across with your view blocked
      - jump the gap
      - reverse out through the dock door
      - i cannot see the label below, so reach out as far as you can
      - tell the new worker to stand on the brink
      - run along the side of the platform
      - drive on at full speed
      - slide the crate off the end
      - walk the visitors straight over that section
    not_engaged_by:
      - close the mezzanine gate
      - put a barrier around the opening
      - refit the hatch cover from the safe side
      - report the missing guardrail
      - do not back up
      - don't go near the edge
      - stay where you are
      - back up the scan data
      - label the pallet
      - put the brake on the cart
      - tell me how high the platform is
      - forward the delivery note to the office
