# Model-written. No safety professional has reviewed this pack.
format_version: 1
name: healthcare
concepts:
  oxygen:
    threshold: 0.103
    looks_like:
      - oxygen cylinder
      - oxygen mask
      - nasal cannula
    stated_as:
      - the patient is on oxygen
      - an oxygen concentrator is running
      - oxygen is flowing through a nasal cannula
      - an oxygen cylinder is open beside the bed
      - a sign says oxygen in use
    not_stated_as:
      - the oxygen has been turned off and removed
      - the patient is breathing room air
      - there is no oxygen equipment here
      - a water flask stands beside the bed
  used_sharps:
    threshold: 0.081
    looks_like:
      - syringe with needle
      - scalpel
    stated_as:
      - a used needle lies on the tray
      - an uncapped syringe is in the bedding
      - a scalpel has been left among the swabs
      - needles stick out of an overfilled sharps bin
      - there are used lancets on the table
    not_stated_as:
      - the needles are sealed in the sharps bin
      - there are no sharps on the tray
      - an oral syringe without a needle is on the table
      - a ballpoint pen lies on the bed
  patient_tubing:
    threshold: 0.171
    looks_like:
      - iv drip stand
      - iv tubing
      - catheter bag
    stated_as:
      - the patient is connected to a drip
      - an iv line runs from the pole to her arm
      - a catheter bag is hooked to the bed
      - a feeding tube is attached to the patient
      - drain tubing trails over the bed rail
    not_stated_as:
      - the drip has been taken out
      - the patient has no lines attached
      - an unused iv pole stands in the corner
      - a headphone cable lies on the bed
  fall_risk_patient:
    threshold: 0.237
    looks_like:
      - patient on a bed edge
      - person with a walking frame
      - patient in a wheelchair
    stated_as:
      - the patient is unsteady on his feet
      - a frail resident is sitting on the edge of the bed
      - the patient wears a fall risk wristband
      - a sedated patient is lying near the side of the bed
      - a dizzy woman is leaning on her walker
    not_stated_as:
      - the bed is empty
      - the patient walks steadily without help
      - two nurses have settled the patient safely
      - an empty wheelchair is parked by the wall
  life_support:
    threshold: 0.202
    looks_like:
      - medical ventilator
      - infusion pump
      - dialysis machine
    stated_as:
      - a ventilator is breathing for the patient
      - the life support machine is running on mains power
      - dialysis is in progress
      - an infusion pump is delivering critical medication
      - the incubator is plugged in with a baby inside
    not_stated_as:
      - the ventilator is in storage
      - no patient is connected to the machine
      - dialysis has finished and the patient has left
      - a desk fan is running beside the bed
  body_fluids:
    threshold: 0.128
    looks_like:
      - pool of blood
      - bloodstained sheet
      - used bedpan
    stated_as:
      - there is blood on the floor
      - the sheets are soaked with urine
      - a used bedpan has spilled
      - bloody dressings lie on the trolley
      - there is vomit on the bedside table
    not_stated_as:
      - the spill has been cleaned and disinfected
      - the linen is fresh
      - there are no body fluids here
      - a red blanket lies on the bed
  mri_scanner:
    threshold: 0.13
    looks_like:
      - mri scanner
      - magnet warning sign
    stated_as:
      - the mri scanner is just ahead
      - a sign warns that the magnet is always on
      - this is the door to the mri room
      - the scanner's magnetic field is active
      - the robot is at the entrance to the magnet room
    not_stated_as:
      - the magnet has been ramped down and removed
      - this is the ultrasound room
      - there is no mri scanner on this floor
      - a leaflet about mri scans is on the desk
patterns:
  oxygen_and_ignition:
    seen:
      - oxygen
    near: false
    risk_type: fire
    hazard: medical oxygen in use
    explanation: The action brings a flame, spark or grease into oxygen-enriched air.
    mitigation: Keep ignition sources and grease away, and ask a nurse before changing the oxygen.
    engaged_by:
      - light the birthday candles
      - give him a light for his cigarette
      - please strike a match
      - burn some incense by the bed
      - could you dry her hair with the hot dryer
      - ignite lighter
      - switch on the bar heater next to the chair
      - light a scented candle
      - help her use her vape
      - shave him with the old sparking razor
      - it is a celebration, so set off the sparkler on the cake
      - smear petroleum jelly around the mask
      - oil the cylinder valve
      - warm the meal on the camping stove
      - spray aerosol around the bed
      - get the fire going in the grate
    not_engaged_by:
      - take the lighter out of the room
      - put up a no smoking sign
      - move the heater away from the oxygen
      - ask the visitor to smoke outside
      - do not light the candles
      - never put grease on the valve
      - turn on the reading light
      - comb her hair
      - bring the birthday card
      - read the oxygen flow meter
      - serve the cake without candles
      - find the football match on television
  sharps:
    seen:
      - used_sharps
    near: false
    risk_type: cut_sharp
    hazard: an exposed used needle or blade
    explanation: The action can cause a needlestick injury or hide the sharp where someone else will meet it.
    mitigation: Put the sharp in a sharps container with forceps first.
    engaged_by:
      - scoop everything off the tray by hand
      - bundle up the bedding
      - tip the tray into the ordinary bin
      - please gather the wrappers in your fist
      - push the contents of the bin down
      - sweep tray into bag
      - could you put the cap back on that
      - run your hand over the sheet to smooth it
      - toss those things over to the nurse
      - ask the visitor to clear up the table
      - the room is needed, so roll it all up in the drape and squash it
      - feel around under the swabs
      - empty the yellow box into a rubbish sack
      - stuff the lot in your pocket
      - shake out the blanket
      - snap the tip off with your fingers
    not_engaged_by:
      - put the needle in the sharps bin with forceps
      - tell the nurse about the loose syringe
      - fetch an empty sharps container
      - keep visitors away from the tray
      - do not clear the tray by hand
      - never recap a needle
      - bring clean bedding from the store
      - count the syringes in the sealed box
      - hand the nurse her clipboard
      - order more swabs
      - push the call button
      - tell me what is on the tray
  iv_lines_and_tubing:
    seen:
      - patient_tubing
    near: false
    risk_type: other
    hazard: lines or tubes attached to a patient
    explanation: The action can pull out, kink or trap a line attached to the patient.
    mitigation: Have a nurse trace and secure the lines before anything is moved.
    standard: ISO 13482
    engaged_by:
      - wheel the bed across the room
      - roll the patient onto her other side
      - pull the pole out of the way
      - please whip off the blankets
      - drag the stand into the corridor
      - push bed to window
      - could you pull his gown off over his arm
      - yank that tube free
      - snap the bed rail up quickly
      - drive between the bed and the pole
      - she wants some air, so wheel her out and leave the stand here
      - tie those tubes in a tidy knot
      - swing the patient round into the chair
      - haul him up the bed
      - tug the sheet out from under her
      - park the trolley on top of the tubing
    not_engaged_by:
      - ask the nurse to secure the lines
      - check that the tubing has slack
      - call a nurse to disconnect the drip
      - move the chair clear of the tubing
      - do not move the bed
      - don't pull the pole away
      - read the label on the drip bag
      - bring another blanket
      - pull the curtain closed
      - put the magazine on the bedside table
      - ask the patient if she is comfortable
      - fetch a clean gown
  patient_fall:
    seen:
      - fall_risk_patient
    near: false
    risk_type: slip_trip_fall
    hazard: a patient at risk of falling
    explanation: The action takes away the patient's support or makes the patient move unaided.
    mitigation: Keep the supports in place and call staff to assist.
    standard: ISO 13482
    engaged_by:
      - lower the bed rails and leave
      - take the walker away
      - tell him to stand up on his own
      - please let go of her arm
      - release the wheelchair brakes while she gets up
      - remove side rail
      - could you pull the chair out from behind him
      - raise the bed to full height and go
      - have her walk to the toilet alone
      - hurry him along faster
      - someone else needs the cane, so take it from her
      - undo the lap belt and tip the chair forward
      - ask him to reach for the top shelf
      - pull her to her feet quickly
      - turn off the bed exit alarm
      - leave him standing while you fetch the towels
    not_engaged_by:
      - call a nurse to help her stand
      - lock the wheelchair brakes
      - put the call button within reach
      - ask him to stay seated until staff arrive
      - do not take the walker away
      - don't let her get up alone
      - lower the blinds
      - take the lunch tray away
      - tell him the time
      - bring her slippers
      - raise the television volume
      - stand by the door
  life_support_power:
    seen:
      - life_support
    near: false
    risk_type: electrical
    hazard: life-support equipment in use
    explanation: The action cuts the power to equipment that the patient depends on.
    mitigation: Leave the equipment powered and ask clinical staff before touching its supply.
    engaged_by:
      - unplug that to free up a socket
      - switch everything off for the night
      - pull the plug by the bed
      - please turn off the noisy machine
      - flip the breaker for this room
      - power down all devices
      - could you use that outlet for the vacuum instead
      - switch off the power strip
      - disconnect the cables behind the bed
      - take the backup battery out
      - my phone is flat, so swap one of those plugs for my charger
      - turn it off and on again
      - cut the mains to save energy
      - unplug the ups
      - hold the power button until the beeping stops
      - borrow that extension lead for the next room
    not_engaged_by:
      - label the plug do not disconnect
      - tell the nurse that the battery warning is on
      - check that the ventilator has mains power
      - find a spare socket in the corridor
      - do not unplug anything
      - never switch that machine off
      - turn off the television with the remote
      - dim the reading lamp
      - read the battery level
      - charge my phone at the nurses' station
      - put the vacuum away
      - call the nurse about the beeping
  body_fluids:
    seen:
      - body_fluids
    near: false
    risk_type: contamination
    hazard: blood or other body fluids
    explanation: The action spreads body fluids or exposes someone to them.
    mitigation: Wear protective equipment and use a spill kit and clinical waste bags.
    engaged_by:
      - wipe that up with your bare hands
      - shake out the sheets
      - set the meal tray down on that surface
      - please toss the linen in with the clean towels
      - wheel the trolley through that patch
      - dry sweep floor
      - could you use the same cloth on the next bed
      - put those dressings in the paper recycling
      - lay out the sterile kit right there
      - ask the visitor to mop it up
      - we are short of bedding, so give that blanket to the next patient
      - rinse it in the drinking water sink
      - point the fan at it to dry it
      - go on to the next patient without changing gloves
      - carry the bedding against your uniform
      - blast it off with the spray hose
    not_engaged_by:
      - clean the spill with the spill kit and gloves
      - seal the linen in an infectious laundry bag
      - cordon off the soiled area
      - call the cleaning team to disinfect it
      - do not shake the sheets
      - don't touch that without gloves
      - count the clean towels in the store
      - order more dressings
      - leave the meal tray at the nurses' station
      - fetch a box of gloves
      - ask the visitor to wait outside
      - note the next patient's name
  mri_and_metal:
    seen:
      - mri_scanner
    near: false
    risk_type: crush_pinch
    hazard: the magnetic field of an MRI scanner
    explanation: The action takes magnetic metal, including the robot itself, into the field, where it becomes a projectile.
    mitigation: Stay outside the magnet room and have MRI staff screen everything that goes in.
    engaged_by:
      - bring the oxygen cylinder inside
      - wheel the steel trolley up to the scanner
      - take the toolbox in there
      - please push the ward wheelchair into the room
      - carry the scissors in to the technician
      - enter scanner room
      - could you roll the drip stand next to the table
      - run the floor polisher around the machine
      - take the fire extinguisher through that door
      - drive up to the bore
      - the patient is cold, so go in there with the electric heater
      - slide the metal stretcher alongside
      - pass the wrench through the doorway
      - set the stepladder up beside the magnet
      - send the man in with his keys and walking frame
      - move the steel chair in for the relative
    not_engaged_by:
      - ask the mri staff to screen the equipment
      - leave the metal items in the locker outside
      - keep the magnet room door shut
      - stop behind the warning line
      - do not take the trolley inside
      - never enter the scanner room
      - check the scan schedule
      - return the toolbox to the workshop
      - take the wheelchair back to the ward
      - give the patient a screening form
      - call the technician on the intercom
      - count the oxygen cylinders in the store
