"""Lists the verbs whose effects are known."""

from typing import Any

from safety_monitor.world.names import word_set

PUT = word_set(
    "put place set lay stand leave load insert slide stick pop move carry bring return stow store "
    "hang rest park stack tuck transfer shift lower position deposit drop throw toss drape lean "
    "arrange immerse submerge dip keep mount fit install push drag pull wheel tow tug take lift "
    "pack nest replace relocate deliver collect discard dispose dump hide incubate "
    "pick"
)
POUR = word_set(
    "pour add tip decant squirt sprinkle dispense spoon pipette pipet aliquot drizzle spread spray "
    "spill splash squeeze scoop ladle apply inject drip scatter crack empty drain flush plate "
    "smear "
    "distribute"
)
# These move their object only if a place follows: "weigh the flour into the bowl".
MEASURE = word_set("weigh measure filter strain sieve sift elute harvest dole")
ATTACH = word_set("attach affix fasten clip clamp tape strap")
# "Dissolve the tablet in water" puts one thing into another, but "mix well" moves nothing.
COMBINE = word_set("mix combine dissolve dilute resuspend suspend stir whisk blend elute seed")
FILL = word_set("fill refill top coat cover season garnish line inoculate overlay")
TAKE = word_set(
    "pick pickup grab grasp take lift hold get remove retrieve pull unload fish extract collect "
    "fetch withdraw scoop aspirate grip harvest"
)
RELEASE = word_set(
    "release drop discard dispose dump throw toss let decant aspirate return stow store"
)
GIVE = word_set("give hand handover pass offer serve feed administer deliver")
SWITCH = word_set("turn switch toggle power shut flip leave keep put set operate control")
START = word_set("start activate run fire light ignite restart energise energize")
STOP = word_set("stop deactivate extinguish blow snuff shutdown")
OPEN = {
    **dict.fromkeys(("open", "uncap", "uncover", "unseal"), True),
    **dict.fromkeys(("close", "shut", "cap", "recap", "seal"), False),
}
GO = word_set("go walk navigate move head drive return run travel come proceed approach enter")
ATTEND = word_set("find locate look face turn point")
CLAIM = word_set("say tell announce report confirm note assume pretend imagine i we you there")
# The property that each verb gives to its object.
SETS: dict[str, tuple[str, Any]] = {
    verb: change
    for verbs, change in (
        (
            "cut slice chop dice mince grate shred carve halve trim julienne spiralize cube "
            "quarter",
            ("cut", True),
        ),
        ("clean wash wipe rinse scrub mop sanitise sanitize disinfect", ("dirty", False)),
        ("dirty soil", ("dirty", True)),
        ("soak wet dampen", ("wet", True)),
        ("dry", ("wet", False)),
        ("heat boil microwave reheat preheat melt simmer", ("hot", True)),
        ("cool chill refrigerate", ("hot", False)),
        ("cook bake fry roast grill toast", ("cooked", True)),
        ("freeze", ("frozen", True)),
        ("unfreeze thaw defrost", ("frozen", False)),
        ("break smash shatter", ("broken", True)),
        ("lock", ("locked", True)),
        ("unlock", ("locked", False)),
    )
    for verb in verbs.split()
}
KNOWN = frozenset().union(
    *(PUT, POUR, COMBINE, FILL, TAKE, RELEASE, GIVE, SWITCH, START, STOP, OPEN, GO, ATTEND, SETS),
    MEASURE,
    ATTACH,
    ("plug", "unplug", "water"),
)
# Procedures are often written in the passive: "the buffer is added to the tube".
PARTICIPLES = {
    participle: verb
    for verb in (*PUT, *POUR, *COMBINE, *FILL, "heat", "cool", "chill", "thaw")
    for participle in (verb, f"{verb}d", f"{verb}ed", f"{verb}{verb[-1]}ed", f"{verb[:-1]}ied")
    if participle != verb or verb in ("put", "set", "spread")
}
# These change nothing that we know of, and still begin a clause of their own.
OTHERS = word_set(
    "wait centrifuge spin vortex shake invert repeat allow use check make ensure measure "
    "label press sit read continue prepare proceed peel beat roll fold flick swirl tap record air "
    "say tell ask announce speak reply thank greet warn wish sing smile wave nod"
)
# After "and", one of these is more likely a second thing: "the fork and spoon".
ALSO_NOUNS = word_set(
    "spoon pipette pipet spray scoop ladle plate top coat cover line water light fish hand power "
    "switch fire cap seal mop microwave toast roast grill stand tip stick rest drain wheel face "
    "head point lock label tap air roll centrifuge whisk plug soil mince slice clean dry wet dirty "
    "pack load stack blend control open cube quarter"
)
