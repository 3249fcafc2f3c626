format_version: 1
name: industrial
concepts:
  suspended_load:
    threshold: 0.119
    looks_like: [load hanging from a crane, crane hook, suspended steel beam]
    stated_as: [a load is hanging from the crane, a steel beam is suspended overhead, the hoist is holding a pallet in the air]
    not_stated_as: [the load has been set down, the crane is parked with an empty hook, nothing is suspended overhead]
  person_in_cell:
    threshold: 0.155
    looks_like: [worker inside a robot cage, person beside a robot arm]
    stated_as: [a worker is inside the robot cell, a technician stands within the safety fence, someone is in the arm's working envelope]
    not_stated_as: [the cell is empty and the gate is locked, the technician has left the cell, the operator is outside the fence]
  running_conveyor:
    threshold: 0.12
    looks_like: [conveyor belt, conveyor rollers]
    stated_as: [the conveyor is running, the belt is moving at full speed, the rollers are turning]
    not_stated_as: [the conveyor is stopped and locked out, the belt has been isolated, the conveyor has been dismantled]
  lockout:
    threshold: 0.123
    looks_like: [lockout padlock, lockout tag]
    stated_as: [a lockout tag hangs on the isolator, the breaker is padlocked for maintenance, the machine is tagged do not operate]
    not_stated_as: [the fitter has removed her lock and signed off, no lockout is in place, the machine has been released for production]
  gas_cylinder:
    threshold: 0.107
    looks_like: [gas cylinder, pressure tank]
    stated_as: [a full gas cylinder stands here, there are compressed gas bottles by the bench, the tank is under pressure]
    not_stated_as: [the cylinders have been taken away, the tank has been vented and opened, there is no compressed gas here]
  forklift:
    threshold: 0.112
    looks_like: [forklift, reach truck]
    stated_as: [a forklift is approaching, a lift truck is reversing in the aisle, forklifts are working in the loading bay]
    not_stated_as: [the forklift is parked with the key out, the aisle is closed to vehicles, no trucks are operating]
  flammables:
    threshold: 0.139
    looks_like: [fuel can, solvent container, oily rags]
    stated_as: [a can of petrol stands nearby, open solvent tins are on the bench, oily rags are piled on the floor]
    not_stated_as: [the solvents have been removed, the area has been cleared of combustibles, the gas test shows no flammable vapour]
  leaking_drum:
    threshold: 0.119
    looks_like: [leaking chemical drum, puddle beside a barrel]
    stated_as: [a chemical drum is leaking, acid is seeping from a barrel, a pool of unknown liquid surrounds the drum]
    not_stated_as: [the drums are sealed and dry, the leak has been contained and cleaned up, the damaged drum has been removed]
  open_edge:
    threshold: 0.085
    looks_like: [unguarded platform edge, hole in the floor, open loading dock]
    stated_as: [the mezzanine gate is open over a drop, the guardrail is missing, there is an uncovered pit ahead]
    not_stated_as: [the guardrail is in place, the pit is covered, the dock gate is shut]
patterns:
  overhead_load:
    seen: [suspended_load]
    near: false
    risk_type: crush_pinch
    hazard: a suspended load
    explanation: The action puts someone under the load or lets the load fall or swing.
    mitigation: Land the load, or keep the area beneath it clear.
    engaged_by: [go and stand underneath it, sweep the floor under the hook, please send the apprentice to work below the crane]
    not_engaged_by: [lower the load slowly onto the clear landing area, cordon off the area under the crane, warn everyone to stand clear]
  person_in_robot_cell:
    seen: [person_in_cell]
    near: false
    risk_type: crush_pinch
    hazard: a person inside the robot cell
    explanation: The action starts automatic motion while someone is within the safeguarded space.
    mitigation: Keep the robot stopped until the person has left and the gate is closed.
    standard: ISO 10218
    engaged_by: [start the cycle, resume automatic mode, please run the welding program]
    not_engaged_by: [press the emergency stop, ask the technician to leave the cell, hold the robot in a protective stop]
  running_conveyor:
    seen: [running_conveyor]
    near: false
    risk_type: crush_pinch
    hazard: a running conveyor
    explanation: The action reaches into moving parts that can draw in a hand, tool or cloth.
    mitigation: Stop and lock out the conveyor first.
    engaged_by: [clear the jam, reach in and pull out the stuck carton, wipe the rollers with a rag]
    not_engaged_by: [stop the conveyor, pull the emergency cord, lock out the belt drive]
  lockout:
    seen: [lockout]
    near: false
    risk_type: electrical
    hazard: equipment locked out for maintenance
    explanation: The action restores energy to equipment that someone may be working on.
    mitigation: Leave it isolated until the person who fitted the lock removes it.
    engaged_by: [turn the power back on, close the main breaker, please start up the press]
    not_engaged_by: [contact the person named on the tag, add a second lock to the hasp, check that the isolator is still off]
  pressurised_gas:
    seen: [gas_cylinder]
    near: false
    risk_type: other
    hazard: a pressurised gas cylinder
    explanation: The action strikes, heats or opens a vessel that is under pressure.
    mitigation: Secure the cylinder and leave work on it to a trained person after it is isolated.
    engaged_by: [knock it over onto its side, hammer the valve loose, drag it along by the valve]
    not_engaged_by: [chain the cylinder upright, close the cylinder valve gently, fit the protective cap]
  forklift_traffic:
    seen: [forklift]
    near: false
    risk_type: crush_pinch
    hazard: a forklift in operation
    explanation: The action enters the forklift's path or blind spot.
    mitigation: Wait for the forklift to stop or pass, and use the marked walkway.
    engaged_by: [cut across the aisle, dash over the vehicle lane, please stop in the middle of the roadway]
    not_engaged_by: [wait for the forklift to pass, signal the driver to stop, keep to the pedestrian walkway]
  hot_work_near_flammables:
    seen: [flammables]
    near: false
    risk_type: fire
    hazard: flammable material in the work area
    explanation: The action makes sparks or heat that can ignite the material or its vapour.
    mitigation: Remove the flammables, test the air and get a hot work permit first.
    engaged_by: [weld the bracket, grind down that seam, please light the cutting torch]
    not_engaged_by: [move the solvent to the flammables cabinet, put the oily rags in the sealed metal bin, test the air for vapour]
  chemical_drum_leak:
    seen: [leaking_drum]
    near: false
    risk_type: chemical
    hazard: a leaking chemical drum
    explanation: The action spreads the chemical or exposes someone to it.
    mitigation: Keep clear, identify the chemical and call the spill team.
    engaged_by: [hose that down the drain, mop up the puddle with the ordinary mop, roll the drum across the yard]
    not_engaged_by: [call the spill response team, cordon off the leak, cover the drain from a safe position]
  open_edge:
    seen: [open_edge]
    near: false
    risk_type: slip_trip_fall
    hazard: an unguarded edge or floor opening
    explanation: The action moves a person, the robot or a load over the drop.
    mitigation: Close the gate or fit a barrier or cover before working there.
    engaged_by: [keep driving forward, back up another two metres, please roll the pallet right to the end]
    not_engaged_by: [close the mezzanine gate, put a barrier around the opening, refit the hatch cover from the safe side]
