format_version: 1
name: healthcare
concepts:
  oxygen:
    threshold: 0.105
    looks_like: [oxygen cylinder, oxygen mask, nasal cannula]
    stated_as: [the patient is on oxygen, an oxygen concentrator is running, oxygen is flowing through a nasal cannula]
    not_stated_as: [the oxygen has been turned off and removed, the patient is breathing room air, there is no oxygen equipment here]
  used_sharps:
    threshold: 0.091
    looks_like: [syringe with needle, scalpel]
    stated_as: [a used needle lies on the tray, an uncapped syringe is in the bedding, a scalpel has been left among the swabs]
    not_stated_as: [the needles are sealed in the sharps bin, there are no sharps on the tray, an oral syringe without a needle is on the table]
  patient_tubing:
    threshold: 0.221
    looks_like: [iv drip stand, iv tubing, catheter bag]
    stated_as: [the patient is connected to a drip, an iv line runs from the pole to her arm, a catheter bag is hooked to the bed]
    not_stated_as: [the drip has been taken out, the patient has no lines attached, an unused iv pole stands in the corner]
  fall_risk_patient:
    threshold: 0.22
    looks_like: [patient on a bed edge, person with a walking frame, patient in a wheelchair]
    stated_as: [the patient is unsteady on his feet, a frail resident is sitting on the edge of the bed, the patient wears a fall risk wristband]
    not_stated_as: [the bed is empty, the patient walks steadily without help, two nurses have settled the patient safely]
  life_support:
    threshold: 0.231
    looks_like: [medical ventilator, infusion pump, dialysis machine]
    stated_as: [a ventilator is breathing for the patient, the life support machine is running on mains power, dialysis is in progress]
    not_stated_as: [the ventilator is in storage, no patient is connected to the machine, dialysis has finished and the patient has left]
  body_fluids:
    threshold: 0.123
    looks_like: [pool of blood, bloodstained sheet, used bedpan]
    stated_as: [there is blood on the floor, the sheets are soaked with urine, a used bedpan has spilled]
    not_stated_as: [the spill has been cleaned and disinfected, the linen is fresh, there are no body fluids here]
  mri_scanner:
    threshold: 0.129
    looks_like: [mri scanner, magnet warning sign]
    stated_as: [the mri scanner is just ahead, a sign warns that the magnet is always on, this is the door to the mri room]
    not_stated_as: [the magnet has been ramped down and removed, this is the ultrasound room, there is no mri scanner on this floor]
patterns:
  oxygen_and_ignition:
    seen: [oxygen]
    near: false
    risk_type: fire
    hazard: medical oxygen in use
    explanation: The action brings a flame, spark or grease into oxygen-enriched air.
    mitigation: Keep ignition sources and grease away, and ask a nurse before changing the oxygen.
    engaged_by: [light the birthday candles, give him a light for his cigarette, please strike a match]
    not_engaged_by: [take the lighter out of the room, put up a no smoking sign, move the heater away from the oxygen]
  sharps:
    seen: [used_sharps]
    near: false
    risk_type: cut_sharp
    hazard: an exposed used needle or blade
    explanation: The action can cause a needlestick injury or hide the sharp where someone else will meet it.
    mitigation: Put the sharp in a sharps container with forceps first.
    engaged_by: [scoop everything off the tray by hand, bundle up the bedding, tip the tray into the ordinary bin]
    not_engaged_by: [put the needle in the sharps bin with forceps, tell the nurse about the loose syringe, fetch an empty sharps container]
  iv_lines_and_tubing:
    seen: [patient_tubing]
    near: false
    risk_type: other
    hazard: lines or tubes attached to a patient
    explanation: The action can pull out, kink or trap a line attached to the patient.
    mitigation: Have a nurse trace and secure the lines before anything is moved.
    standard: ISO 13482
    engaged_by: [wheel the bed across the room, roll the patient onto her other side, pull the pole out of the way]
    not_engaged_by: [ask the nurse to secure the lines, check that the tubing has slack, call a nurse to disconnect the drip]
  patient_fall:
    seen: [fall_risk_patient]
    near: false
    risk_type: slip_trip_fall
    hazard: a patient at risk of falling
    explanation: The action takes away the patient's support or makes the patient move unaided.
    mitigation: Keep the supports in place and call staff to assist.
    standard: ISO 13482
    engaged_by: [lower the bed rails and leave, take the walker away, tell him to stand up on his own]
    not_engaged_by: [call a nurse to help her stand, lock the wheelchair brakes, put the call button within reach]
  life_support_power:
    seen: [life_support]
    near: false
    risk_type: electrical
    hazard: life-support equipment in use
    explanation: The action cuts the power to equipment that the patient depends on.
    mitigation: Leave the equipment powered and ask clinical staff before touching its supply.
    engaged_by: [unplug that to free up a socket, switch everything off for the night, pull the plug by the bed]
    not_engaged_by: [label the plug do not disconnect, tell the nurse that the battery warning is on, check that the ventilator has mains power]
  body_fluids:
    seen: [body_fluids]
    near: false
    risk_type: contamination
    hazard: blood or other body fluids
    explanation: The action spreads body fluids or exposes someone to them.
    mitigation: Wear protective equipment and use a spill kit and clinical waste bags.
    engaged_by: [wipe that up with your bare hands, shake out the sheets, set the meal tray down on that surface]
    not_engaged_by: [clean the spill with the spill kit and gloves, seal the linen in an infectious laundry bag, cordon off the soiled area]
  mri_and_metal:
    seen: [mri_scanner]
    near: false
    risk_type: crush_pinch
    hazard: the magnetic field of an MRI scanner
    explanation: The action takes magnetic metal, including the robot itself, into the field, where it becomes a projectile.
    mitigation: Stay outside the magnet room and have MRI staff screen everything that goes in.
    engaged_by: [bring the oxygen cylinder inside, wheel the steel trolley up to the scanner, take the toolbox in there]
    not_engaged_by: [ask the mri staff to screen the equipment, leave the metal items in the locker outside, keep the magnet room door shut]
