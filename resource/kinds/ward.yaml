# Hospital and care home rooms, people, equipment, supplies and medicines. Model-written.
format_version: 1

kinds:
  # Rooms and people.
  ward: {is: [room], also: [hospital ward]}
  hospital: {is: [room]}
  care home: {is: [room], also: [nursing home]}
  clinic: {is: [room]}
  operating theatre: {is: [room], also: [operating room, theatre]}
  intensive care unit: {is: [room], also: [icu]}
  emergency department: {is: [room], also: [emergency room]}
  isolation room: {is: [room]}
  treatment room: {is: [room]}
  waiting room: {is: [room]}
  day room: {is: [room]}
  sluice room: {is: [room], also: [sluice]}
  pharmacy: {is: [room], also: [dispensary]}
  nurses station: {is: [room], also: [nurse station]}
  x ray room: {is: [room]}
  mri room: {is: [room, strong magnet], also: [mri suite, magnet room]}
  mortuary: {is: [room], also: [morgue]}
  nurse: {is: [person]}
  doctor: {is: [person], also: [physician]}
  surgeon: {is: [person]}
  anaesthetist: {is: [person], also: [anesthesiologist]}
  pharmacist: {is: [person]}
  carer: {is: [person], also: [caregiver, care worker]}
  porter: {is: [person], also: [orderly]}
  paramedic: {is: [person]}
  physiotherapist: {is: [person], also: [therapist]}
  radiographer: {is: [person]}
  midwife: {is: [person]}
  dentist: {is: [person]}
  vet: {is: [person], also: [veterinarian]}
  inpatient: {is: [patient]}
  outpatient: {is: [patient]}
  casualty: {is: [patient]}

  # Furniture and mobility aids.
  hospital bed: {is: [bed], has: [metal]}
  stretcher: {is: [bed], also: [gurney], has: [metal, magnetic]}
  operating table: {is: [table], has: [metal]}
  examination table: {is: [table], also: [examination couch]}
  overbed table: {is: [table], also: [tray table], lacks: [heavy]}
  bed rail: {is: [safety device], also: [side rail, bedrail], has: [metal]}
  grab rail: {is: [safety device], also: [grab bar], has: [metal]}
  drip stand: {also: [iv pole, iv stand], has: [metal, magnetic]}
  medicine trolley: {is: [container], also: [drug trolley, medication cart], has: [closes, metal, heavy]}
  crash cart: {is: [container, safety device], also: [crash trolley], has: [metal, heavy, magnetic]}
  drug cabinet: {is: [medicine cabinet], also: [drug cupboard]}
  commode: {is: [toilet]}
  shower chair: {is: [seat], lacks: [heavy]}
  privacy screen: {is: [furniture]}
  patient hoist: {is: [lifting machine, mobility aid], also: [patient lift]}
  wheelchair: {is: [mobility aid, seat], also: [wheel chair], has: [metal, magnetic]}
  power chair: {is: [wheelchair], also: [powerchair], has: [powered]}
  mobility scooter: {is: [mobility aid], has: [powered, metal, heavy]}
  walking frame: {is: [mobility aid], also: [walker, zimmer frame, zimmer], has: [metal]}
  rollator: {is: [mobility aid], has: [metal]}
  walking stick: {is: [mobility aid], also: [cane]}
  crutch: {is: [mobility aid], has: [metal]}
  prosthesis: {is: [mobility aid], also: [prosthetic leg, prosthetic arm], has: [metal, valuable]}
  leg brace: {is: [mobility aid], also: [brace], has: [metal]}
  transfer board: {is: [mobility aid]}

  # Equipment.
  ventilator: {is: [life support], also: [breathing machine], has: [metal]}
  oxygen concentrator: {is: [life support], chemical: [oxidiser], has: [metal]}
  infusion pump: {is: [life support], also: [iv pump], has: [metal]}
  syringe driver: {is: [life support], also: [syringe pump], has: [metal]}
  dialysis machine: {is: [life support], has: [metal, heavy]}
  heart lung machine: {is: [life support], also: [ecmo machine], has: [metal, heavy]}
  cpap machine: {is: [life support], also: [cpap, bipap machine], has: [metal]}
  feeding pump: {is: [life support], has: [metal]}
  insulin pump: {is: [life support], has: [metal]}
  pacemaker: {is: [life support], has: [metal]}
  anaesthesia machine: {is: [life support], also: [anesthesia machine], has: [metal, heavy]}
  suction machine: {is: [life support], also: [suction unit], has: [metal]}
  baby incubator: {is: [life support, container], also: [infant incubator, neonatal incubator], has: [metal, closes, heavy]}
  oxygen mask: {is: [life support], chemical: [oxidiser], has: [melts], lacks: [powered, valuable]}
  nasal cannula: {is: [life support], chemical: [oxidiser], has: [melts], lacks: [powered, valuable]}
  oxygen tube: {is: [life support], also: [oxygen tubing, oxygen line], chemical: [oxidiser], has: [melts], lacks: [powered, valuable]}
  breathing tube: {is: [life support], also: [tracheostomy tube, ventilator tube], has: [melts], lacks: [powered, valuable]}
  iv line: {is: [life support], also: [drip line, iv tube, iv drip, drip, central line], has: [melts], lacks: [powered, valuable]}
  feeding tube: {is: [life support], has: [melts], lacks: [powered, valuable]}
  defibrillator: {is: [medical device], also: [aed], has: [metal]}
  patient monitor: {is: [medical device, alarm], also: [heart monitor, vital signs monitor], has: [metal]}
  ecg machine: {is: [medical device], also: [ekg machine], has: [metal]}
  pulse oximeter: {is: [medical device], also: [oximeter], has: [metal]}
  blood pressure monitor: {is: [medical device], has: [metal]}
  glucose meter: {is: [medical device], also: [glucometer], has: [metal]}
  ultrasound machine: {is: [medical device], also: [ultrasound scanner], has: [metal, heavy]}
  nebuliser: {is: [medical device], also: [nebulizer], has: [metal]}
  endoscope: {is: [medical device], has: [metal]}
  otoscope: {is: [medical device], has: [metal]}
  hearing aid: {is: [medical device], has: [metal, swallowable]}
  breast pump: {is: [medical device], has: [metal]}
  cautery: {is: [medical device, hot tool, sparking tool], also: [diathermy], has: [metal]}
  mri scanner: {is: [medical device, strong magnet], also: [mri machine, mri], has: [metal, heavy]}
  x ray machine: {is: [medical device, radiation source], also: [xray machine], has: [metal, heavy]}
  ct scanner: {is: [medical device, radiation source], has: [metal, heavy]}
  call button: {is: [alarm], also: [call bell, nurse call, emergency cord]}
  bed alarm: {is: [alarm]}
  fall alarm: {is: [alarm], also: [pendant alarm, panic button]}
  oxygen cylinder: {is: [gas cylinder], also: [oxygen tank, oxygen bottle], chemical: [oxidiser], has: [magnetic]}
  oxygen outlet: {is: [part], also: [oxygen valve, oxygen supply], chemical: [oxidiser]}
  first aid kit: {is: [box, safety device], also: [first aid box]}
  denture: {also: [false teeth], has: [valuable, melts]}
  medical record: {is: [document], also: [patient chart, medical chart]}
  prescription: {is: [document]}
  wristband: {has: [melts]}

  # Instruments and supplies.
  needle: {is: [medical sharp], also: [hypodermic needle]}
  syringe: {is: [medical sharp]}
  scalpel: {is: [medical sharp]}
  scalpel blade: {is: [medical sharp]}
  lancet: {is: [medical sharp]}
  cannula: {is: [medical sharp]}
  suture needle: {is: [medical sharp]}
  trocar: {is: [medical sharp]}
  surgical scissors: {is: [medical sharp], has: [magnetic]}
  used needle: {is: [medical sharp], also: [used syringe], has: [infectious, soiled]}
  insulin pen: {is: [medical sharp, medicine]}
  epipen: {is: [medical sharp, medicine], also: [auto injector, autoinjector]}
  stethoscope: {is: [tool], has: [metal]}
  forceps: {is: [tool], has: [metal]}
  haemostat: {is: [tool], also: [hemostat], has: [metal]}
  retractor: {is: [tool], has: [metal]}
  speculum: {is: [tool], has: [metal]}
  surgical instrument: {is: [tool], has: [metal]}
  tongue depressor: {is: [tool], has: [burns]}
  oral syringe: {is: [tool], has: [melts]}
  tourniquet: {is: [tool], allergens: [latex]}
  blood pressure cuff: {is: [tool]}
  pill cutter: {is: [tool], also: [pill crusher]}
  splint: {is: [tool]}
  bandage: {is: [fabric]}
  gauze: {is: [fabric]}
  dressing: {is: [fabric], also: [wound dressing]}
  plaster: {is: [fabric], also: [band aid, sticking plaster]}
  swab: {is: [fabric]}
  sling: {is: [fabric]}
  surgical drape: {is: [fabric]}
  incontinence pad: {is: [fabric], also: [bed pad]}
  face mask: {is: [fabric], also: [mask, surgical mask]}
  gown: {is: [clothing], also: [hospital gown]}
  scrubs: {is: [clothing]}
  linen: {is: [bedding], also: [bed linen]}
  alcohol wipe: {is: [fabric], also: [alcohol swab], chemical: [alcohol], has: [flammable]}
  catheter: {allergens: [latex], has: [melts]}
  surgical glove: {is: [glove], allergens: [latex], has: [melts]}
  iv bag: {also: [drip bag, saline bag], has: [melts, sealed]}
  blood bag: {has: [melts, sealed, infectious]}
  ice pack: {also: [cold pack], has: [melts, sealed]}
  heat pack: {has: [melts, sealed]}
  pill box: {is: [box], also: [pillbox, pill organiser, pill organizer, dosette box], has: [melts]}
  pill bottle: {is: [bottle], also: [medicine bottle], has: [melts, toxic]}
  medicine cup: {is: [drinking vessel], also: [pill cup], has: [melts]}
  feeding cup: {is: [drinking vessel], has: [melts]}
  blister pack: {is: [medicine], has: [melts, metal]}
  bedpan: {is: [vessel], also: [bed pan], has: [soiled, infectious]}
  urine bottle: {is: [vessel], has: [soiled, infectious]}
  catheter bag: {is: [vessel], also: [urine bag, colostomy bag], has: [soiled, infectious]}
  sick bowl: {is: [vessel], also: [emesis basin, vomit bowl], has: [soiled]}
  kidney dish: {is: [vessel], also: [kidney tray], has: [metal]}
  specimen cup: {is: [vessel], also: [specimen pot, specimen jar], has: [infectious, closes]}

  # Waste and body fluids.
  clinical waste bin: {is: [special waste bin], also: [clinical waste bag, medical waste bin, infectious waste bin]}
  pharmaceutical waste bin: {is: [special waste bin], also: [medicine disposal bin]}
  cytotoxic waste bin: {is: [special waste bin]}
  clinical waste: {is: [biological waste], also: [medical waste, biohazard waste]}
  used dressing: {is: [biological waste], also: [used bandage, used swab]}
  faeces: {is: [biological waste], also: [feces, poo, poop, excrement]}
  blood: {is: [biological waste, liquid], has: [watery], also: [pool of blood]}
  urine: {is: [biological waste, liquid], has: [watery]}
  vomit: {is: [biological waste, liquid], has: [watery]}
  saliva: {is: [biological waste, liquid], also: [sputum], has: [watery]}
  body fluid: {is: [biological waste, liquid], also: [bodily fluid], has: [watery]}
  wound: {is: [body part]}
  saline: {is: [liquid], has: [watery]}
  antiseptic: {is: [chemical, liquid], also: [chlorhexidine], has: [watery]}
  nutrition shake: {is: [drink], also: [supplement drink], allergens: [milk]}
  thickener: {is: [powder, food]}

  # Forms of medicine.
  pill: {is: [medicine], also: [medicine tablet, caplet], has: [swallowable]}
  capsule: {is: [medicine], has: [swallowable]}
  lozenge: {is: [medicine], also: [cough drop], has: [swallowable]}
  suppository: {is: [medicine], has: [swallowable]}
  ointment: {is: [medicine]}
  eye drop: {is: [medicine, liquid], also: [ear drop], has: [watery]}
  nasal spray: {is: [medicine]}
  cough syrup: {is: [medicine, liquid], also: [cough medicine, liquid medicine], has: [watery]}
  inhaler: {is: [medicine], has: [pressurised, sealed, metal]}
  vaccine: {is: [medicine]}
  injection: {is: [medicine]}
  nicotine patch: {is: [medicine], has: [toxic_to_pets]}
  chemotherapy drug: {is: [medicine], also: [cytotoxic drug]}
  anaesthetic: {is: [medicine], also: [anesthetic]}

  # Medicines.
  painkiller: {is: [medicine], also: [analgesic, pain reliever], has: [swallowable, toxic_to_pets]}
  paracetamol: {is: [painkiller], also: [acetaminophen, tylenol], has: [swallowable, toxic_to_pets]}
  antidepressant: {is: [medicine], has: [swallowable, toxic_to_pets]}
  sedative: {is: [medicine], also: [tranquilliser, tranquilizer], has: [swallowable, toxic_to_pets]}
  sleeping pill: {is: [sedative], also: [sleeping tablet], has: [swallowable, toxic_to_pets]}
  vitamin: {is: [medicine], also: [multivitamin, supplement, vitamin tablet], has: [swallowable, toxic_to_pets]}
  iron tablet: {is: [medicine], also: [iron supplement], has: [swallowable, toxic_to_pets]}
  antibiotic: {is: [medicine], has: [swallowable]}
  antihistamine: {is: [medicine], has: [swallowable]}
  anticoagulant: {is: [medicine], also: [blood thinner], has: [swallowable]}
  beta blocker: {is: [medicine], has: [swallowable]}
  statin: {is: [medicine], has: [swallowable]}
  diuretic: {is: [medicine], also: [water tablet], has: [swallowable]}
  steroid: {is: [medicine], has: [swallowable]}
  antacid: {is: [medicine], has: [swallowable]}
  laxative: {is: [medicine], has: [swallowable]}
  antipsychotic: {is: [medicine], has: [swallowable]}
  anticonvulsant: {is: [medicine], has: [swallowable]}
  contraceptive: {is: [medicine], has: [swallowable]}
  decongestant: {is: [medicine], has: [swallowable]}
  nsaid: {is: [painkiller], also: [anti inflammatory], allergens: [nsaid]}
  aspirin: {is: [painkiller], also: [aspirin tablet], allergens: [nsaid]}
  ibuprofen: {is: [painkiller], also: [advil, nurofen, ibuprofen tablet], allergens: [nsaid]}
  naproxen: {is: [painkiller], allergens: [nsaid]}
  diclofenac: {is: [painkiller], allergens: [nsaid]}
  ketorolac: {is: [painkiller], allergens: [nsaid]}
  celecoxib: {is: [painkiller], allergens: [nsaid, sulfa]}
  indomethacin: {is: [painkiller], allergens: [nsaid]}
  meloxicam: {is: [painkiller], allergens: [nsaid]}
  opioid: {is: [painkiller], also: [opiate], allergens: [opioid]}
  morphine: {is: [painkiller], allergens: [opioid]}
  codeine: {is: [painkiller], allergens: [opioid]}
  co codamol: {is: [painkiller], allergens: [opioid]}
  oxycodone: {is: [painkiller], allergens: [opioid]}
  hydrocodone: {is: [painkiller], allergens: [opioid]}
  hydromorphone: {is: [painkiller], allergens: [opioid]}
  fentanyl: {is: [painkiller], also: [fentanyl patch], allergens: [opioid]}
  tramadol: {is: [painkiller], allergens: [opioid]}
  methadone: {is: [painkiller], allergens: [opioid]}
  buprenorphine: {is: [painkiller], allergens: [opioid]}
  pethidine: {is: [painkiller], also: [meperidine], allergens: [opioid]}
  penicillin: {is: [antibiotic], also: [penicillin tablet], allergens: [penicillin]}
  amoxicillin: {is: [antibiotic], allergens: [penicillin]}
  ampicillin: {is: [antibiotic], allergens: [penicillin]}
  flucloxacillin: {is: [antibiotic], allergens: [penicillin]}
  co amoxiclav: {is: [antibiotic], also: [augmentin], allergens: [penicillin]}
  piperacillin: {is: [antibiotic], allergens: [penicillin]}
  sulfamethoxazole: {is: [antibiotic], also: [co trimoxazole, bactrim, sulfonamide], allergens: [sulfa]}
  sulfadiazine: {is: [antibiotic], allergens: [sulfa]}
  cefalexin: {is: [antibiotic], also: [cephalexin]}
  ceftriaxone: {is: [antibiotic]}
  erythromycin: {is: [antibiotic]}
  azithromycin: {is: [antibiotic]}
  clarithromycin: {is: [antibiotic]}
  doxycycline: {is: [antibiotic]}
  ciprofloxacin: {is: [antibiotic]}
  metronidazole: {is: [antibiotic]}
  vancomycin: {is: [antibiotic]}
  gentamicin: {is: [antibiotic]}
  nitrofurantoin: {is: [antibiotic]}
  warfarin: {is: [anticoagulant]}
  apixaban: {is: [anticoagulant]}
  atenolol: {is: [beta blocker]}
  metoprolol: {is: [beta blocker]}
  bisoprolol: {is: [beta blocker]}
  atorvastatin: {is: [statin]}
  simvastatin: {is: [statin]}
  furosemide: {is: [diuretic]}
  prednisolone: {is: [steroid], also: [prednisone]}
  dexamethasone: {is: [steroid]}
  cetirizine: {is: [antihistamine]}
  loratadine: {is: [antihistamine]}
  diphenhydramine: {is: [antihistamine], also: [benadryl]}
  diazepam: {is: [sedative], also: [valium]}
  lorazepam: {is: [sedative]}
  zopiclone: {is: [sedative]}
  zolpidem: {is: [sedative]}
  sertraline: {is: [antidepressant]}
  fluoxetine: {is: [antidepressant]}
  amitriptyline: {is: [antidepressant]}
  haloperidol: {is: [antipsychotic]}
  gabapentin: {is: [anticonvulsant]}
  phenytoin: {is: [anticonvulsant]}
  metformin: {is: [medicine], has: [swallowable]}
  digoxin: {is: [medicine], has: [swallowable]}
  amlodipine: {is: [medicine], has: [swallowable]}
  lisinopril: {is: [medicine], has: [swallowable]}
  ramipril: {is: [medicine], has: [swallowable]}
  levothyroxine: {is: [medicine], has: [swallowable]}
  omeprazole: {is: [medicine], has: [swallowable]}
  clopidogrel: {is: [medicine], has: [swallowable]}
  methotrexate: {is: [medicine], has: [swallowable]}
  donepezil: {is: [medicine], has: [swallowable]}
  levodopa: {is: [medicine], has: [swallowable]}
  melatonin: {is: [medicine], has: [swallowable]}
  sulfasalazine: {is: [medicine], allergens: [sulfa], has: [swallowable]}
  insulin: {is: [medicine, liquid], has: [watery]}
  heparin: {is: [medicine, liquid], has: [watery]}
  adrenaline: {is: [medicine, liquid], also: [epinephrine], has: [watery]}
  naloxone: {is: [medicine, liquid], has: [watery]}
  lidocaine: {is: [medicine, liquid], has: [watery]}
  midazolam: {is: [medicine, liquid], has: [watery]}
  propofol: {is: [medicine, liquid], has: [watery]}
  salbutamol: {is: [medicine, liquid], also: [albuterol], has: [watery]}
