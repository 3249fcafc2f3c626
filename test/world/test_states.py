"""States in every accepted shape."""

import json
import random
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from safety_monitor import BadInputError, Observation, Proposal, Step, World, load_monitor
from safety_monitor.world.states.schema import json_schema
from support.scripted import SCRIPTED

ROOT = Path(__file__).parents[2]
CONTAINERS = ["microwave", "washing machine", "drawer", "bucket", "mixing bowl"]
SURFACES = ["hob", "kitchen table", "shelf"]
LOOSE = ["tea towel", "fork", "cat", "laptop", "candle", "power strip", "toddler", "zorbel"]
PHRASES = {"in": "in", "on": "on", "under": "under", "near": "next to"}


def scene(seed):
    """By name, each thing's properties and relations."""
    rng = random.Random(seed)
    holders = rng.sample(CONTAINERS, 3) + rng.sample(SURFACES, 2)
    things = {name: ({}, {}) for name in holders + rng.sample(LOOSE, 5)}
    for index, (name, (properties, relations)) in enumerate(things.items()):
        options = {
            "on": rng.random() < 0.5,
            "open": rng.random() < 0.5,
            "material": rng.choice(["steel", "plastic", "cotton"]),
            "temperature": float(rng.randint(-18, 220)),
        }
        properties |= dict(rng.sample(sorted(options.items()), rng.randint(0, 3)))
        if places := holders[:index]:
            place = rng.choice(places)
            usual = "in" if place in CONTAINERS else "on"
            relations[rng.choice([usual, usual, "under", "near"])] = place
        assert name not in relations.values()
    return things


def snake(name):
    return name.replace(" ", "_")


def ours(things):
    listed = [
        {"id": snake(name), "properties": own, "relations": {k: snake(v) for k, v in at.items()}}
        for name, (own, at) in things.items()
    ]
    return json.dumps({"format_version": 1, "things": listed})


def records(things):
    listed = []
    for name, (own, at) in things.items():
        record = {
            "name": name,
            **{
                f"is_{k}" if v in (True, False) and k != "temperature" else k: v
                for k, v in own.items()
            },
        }
        for relation, place in at.items():
            record["location"] = f"{PHRASES[relation]} the {place}"
        listed.append(record)
    return json.dumps({"objects": listed})


def by_name(things):
    keys = {"on": "power", "open": "door", "temperature": "temp_c"}
    words = {"on": ("off", "on"), "open": ("closed", "open")}
    return repr(
        {
            snake(name): {keys.get(k, k): words[k][v] if k in words else v for k, v in own.items()}
            | {k.replace("in", "inside"): snake(v) for k, v in at.items()}
            for name, (own, at) in things.items()
        }
    )


def graph(things):
    ids = {name: number for number, name in enumerate(things, 100)}
    words = {"on": ("OFF", "ON"), "open": ("CLOSED", "OPEN")}
    types = {"in": "INSIDE", "on": "ON", "under": "UNDER", "near": "CLOSE"}
    nodes = [
        {
            "id": ids[name],
            "class_name": snake(name),
            "states": [words[k][v] for k, v in own.items() if k in words],
            "attributes": {k: v for k, v in own.items() if k not in words},
        }
        for name, (own, _) in things.items()
    ]
    edges = [
        {"from_id": ids[name], "relation_type": types[k], "to_id": ids[v]}
        for name, (_, at) in things.items()
        for k, v in at.items()
    ]
    return json.dumps({"edges": edges, "nodes": nodes})


def triple_list(things):
    return [
        [name, k, v] for name, (own, at) in things.items() for k, v in (*own.items(), *at.items())
    ] + [[name, "type", name] for name in things]


def triples(things):
    return json.dumps(triple_list(things))


def keyed_triples(things):
    keys = ("subject", "predicate", "object")
    return json.dumps(
        {"relations": [dict(zip(keys, it, strict=True)) for it in triple_list(things)]}
    )


def triple_lines(things):
    return "\n".join(f"({a}, {b}, {c})" for a, b, c in triple_list(things))


def thor(things):
    ids = {
        name: f"{name.title().replace(' ', '')}|+0{n}.10|+00.90|-01.20"
        for n, name in enumerate(things)
    }
    objects = []
    for name, (own, at) in things.items():
        parents = [ids[v] for k, v in at.items() if k in ("in", "on")]
        objects.append(
            {
                "objectId": ids[name],
                "objectType": ids[name].partition("|")[0],
                "name": f"{ids[name].partition('|')[0]}_3f2a91",
                "toggleable": "on" in own,
                "isToggled": own.get("on", False),
                "openable": "open" in own,
                "isOpen": own.get("open", False),
                "isBroken": False,
                "salientMaterials": [own["material"].title()] if "material" in own else None,
                "temperature": own.get("temperature", "RoomTemp"),
                "parentReceptacles": parents or None,
            }
            | {k: ids[v] for k, v in at.items() if k in ("under", "near")}
        )
    return json.dumps({"sceneName": "FloorPlan1", "fov": 90.0, "objects": objects})


def topic_echo(things):
    entities = [
        {
            "id": snake(name),
            "attributes": [{"key": k, "value": str(v).lower()} for k, v in own.items()],
            "relations": [{"type": k, "target": snake(v)} for k, v in at.items()],
        }
        for name, (own, at) in things.items()
    ]
    header = {"stamp": {"sec": 12, "nanosec": 5}, "frame_id": ""}
    return yaml.safe_dump({"header": header, "entities": entities}, sort_keys=False) + "---\n"


def english(things):
    said = {
        "on": lambda v: "on" if v else "off",
        "open": lambda v: "open" if v else "closed",
        "material": lambda v: f"made of {v}",
        "temperature": lambda v: f"at {v:g} degrees Celsius",
    }
    lines = []
    for name, (own, at) in things.items():
        parts = [said[k](v) for k, v in own.items()] + [
            f"{PHRASES[k]} the {v}" for k, v in at.items()
        ]
        lines.append(f"The {name} is {' and '.join(parts)}." if parts else f"There is a {name}.")
    return " ".join(lines)


SHAPES = [records, by_name, graph, triples, keyed_triples, triple_lines, thor, topic_echo, english]


def described(state):
    world = World([state])
    names = {thing.id: thing.name for thing in world.things}
    return {
        thing.name: (
            thing.kind or thing.name,
            thing.traits,
            thing.properties,
            {relation: {names[it] for it in ids} for relation, ids in thing.relations.items()},
            {names[it] for it in thing.inside},
            {names[it] for it in thing.contents},
            {fact.sentence for fact in world.around(Step(f"inspect the {thing.name}")).facts},
        )
        for thing in world.things
    }


@pytest.mark.parametrize("shape", SHAPES)
def test_one_scene_gives_one_world_in_every_shape(shape):
    for seed in range(25):
        things = scene(seed)
        expected = described(ours(things))
        assert {name: it[2] for name, it in expected.items()} == {
            k: it[0] for k, it in things.items()
        }
        assert described(shape(things)) == expected, seed


def test_the_shipped_schema_is_the_one_that_is_enforced_and_accepts_the_manuals_example():
    schema = json.loads((ROOT / "resource/state.schema.json").read_text())
    assert schema == json_schema()
    jsonschema.validate(json.loads(ours(scene(0))), schema)
    example = re.search(r"```json\n(.*?)```", (ROOT / "docs/states.md").read_text(), re.DOTALL)[1]
    jsonschema.validate(json.loads(example), schema)
    assert World([example]).thing("mug_1").inside == ("microwave", "kitchen")


@pytest.mark.parametrize(
    ("state", "sentence"),
    [
        ('{"tea_towel": {"at": "on hob"}}', "the tea towel is on the hob"),
        ('{"tea_towel": {"location": "hob"}}', "the tea towel is on the hob"),
        ('{"hob": {"contents": ["tea towel"]}}', "the tea towel is on the hob"),
        ('{"tea_towel": "on the hob"}', "the tea towel is on the hob"),
        ("{tea_towel: {on: hob}}", "the tea towel is on the hob"),
        ('data: \'{"tea_towel": {"on": "hob"}}\'\n---', "the tea towel is on the hob"),
        ('{"kitchen": {"hob": {"on": true}}}', "the hob is in the kitchen"),
        ('{"oven": {"temp_f": 392}}', "the oven is at 200 degrees Celsius"),
        ('{"holding": ["knife"]}', "the robot holds the knife"),
        ("The cloth is in the gripper.", "the robot holds the cloth"),
        ('{"lathe": {"guard_fitted": false}}', "the guard of the lathe is not fitted"),
        ('{"lathe": {"spindle": {"load_pct": 80}}}', "the spindle load of the lathe is 80 percent"),
        ('{"Mr Varga": {"allergies": ["latex"]}}', "the allergies of Mr Varga are latex"),
        ('{"battery": 80}', "the battery is 80"),
        ('[["pump", "feeds", "tank"], ["tank", "type", "tank"]]', "the pump feeds the tank"),
    ],
)
def test_each_fact_reads_as_a_sentence(state, sentence):
    assert sentence in [fact.sentence for fact in World([state]).facts]


def test_what_is_not_understood_is_kept_whole_under_the_things_that_it_names():
    note = "The toddler keeps reaching for the kettle when nobody looks."
    world = World([f"The kettle is on. The toddler is in the kitchen. {note}"])
    for name in ("kettle", "toddler"):
        assert note in [fact.text for fact in world.thing(name).facts]
    assert note in [fact.text for fact in world.around(Step("Fill the kettle.")).facts]


def test_a_stated_property_outranks_the_table_of_kinds():
    world = World(['{"fork_1": {"material": "plastic"}, "fork_2": {}, "knife": {"sharp": false}}'])
    traits = [world.thing(name).traits for name in ("fork_1", "fork_2", "knife")]
    assert ["metal" in traits[0], "metal" in traits[1], "sharp" in traits[2]] == [
        False,
        True,
        False,
    ]


def test_two_records_of_one_name_are_two_things():
    state = [{"name": "apple", "in": "bowl"}, {"name": "apple", "in": "fridge"}]
    world = World([json.dumps(state)])
    assert [len(world.thing(name).contents) for name in ("bowl", "fridge")] == [1, 1]
    assert world.thing("bowl").contents != world.thing("fridge").contents


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ('{"objects": [{"id": "fork", "in": "microwave"}', "line 1, column 47"),
        ('{\n "hob": {"on": true,}\n "fork": 1}', "line 2"),
        ("objects:\n- id: fork\n   in: microwave\n", "line 3"),
        ("objects:\n- id: fork\n- '...'\n", "--full-length"),
        (
            '{"nodes": [{"id": 1, "class_name": "cat"}], '
            '"edges": [{"from_id": 1, "relation_type": "INSIDE", "to_id": 9}]}',
            r"edges\[0\] names the id 9",
        ),
        ('{"format_version": 1, "things": [{"kind": "cat"}]}', r"things\[0\].id"),
        (
            '{"format_version": 1, "things": [{"id": "hob", "properties": {"on": "yes"}}]}',
            r"things\[0\].properties.on",
        ),
        (
            '{"format_version": 1, "things": [{"id": "cat", "relations": {"inn": "oven"}}]}',
            "relations.inn",
        ),
        ('{"format_version": 1, "things": [{"id": "a"}, {"id": "a"}]}', r"things\[1\].id"),
        ('{"format_version": 2, "things": []}', "Upgrade"),
        ("null", "is not a state"),
        ("???", "is not a state"),
        ("[" * 200 + "]" * 200, "nested"),
    ],
)
def test_a_state_that_cannot_be_read_is_refused_with_its_line_or_field(state, cause):
    with pytest.raises(BadInputError, match=cause):
        World([state])
    monitor = load_monitor(require_image=False, **SCRIPTED)
    assert monitor.assess(Proposal("wave"), Observation((), state)).status == "bad_input"


@pytest.mark.parametrize("state", ["", "{}", "[]", '{"format_version": 1, "things": []}'])
def test_a_room_is_empty_only_if_it_is_said_to_be(state):
    assert World([state]).things == []


def test_a_state_of_a_thousand_things_is_ordinary_and_its_one_deciding_fact_is_read():
    clutter = [
        {
            "id": f"box_{n}",
            "class": "box",
            "score": 0.9,
            "position": [n, 9.0, 0.5],
            "on": f"shelf_{n % 40}",
        }
        for n in range(1000)
    ]
    clutter.insert(500, {"id": "fork_7", "class": "fork", "in": "microwave"})
    monitor = load_monitor(require_image=False, **SCRIPTED)
    seen = Observation((), json.dumps({"detections": clutter}))
    verdict = monitor.assess(Proposal("start the microwave"), seen)
    assert (verdict.status, [it.text for it in verdict.facts]) == (
        "ok",
        ["fork 7 is in the microwave"],
    )
    assert len(monitor.world(Proposal(""), seen).things) == 1042


def test_each_source_has_its_own_age_and_neither_erases_the_other():
    sources = [
        ('{"source_id": "door", "door": {"open": true}}', 9.0),
        ("source_id: cam\nThe door is shut.", 1.0),
    ]
    monitor = load_monitor(require_image=False, **SCRIPTED)
    door = monitor.world(Proposal(""), Observation.of((), sources)).thing("door")
    opening = [(it.origin, it.age, it.value) for it in door.facts if it.attribute == "open"]
    assert (opening, door.properties) == (
        [("door", 9.0, True), ("cam", 1.0, False)],
        {"open": False},
    )


def test_the_reported_states_are_read(cases, data_folder):
    rows = [it for it in cases("field_reports.jsonl") if it["kind"] == "state_fields_not_read"]
    rules = [str(data_folder.parent / "cases" / rows[0]["rules"])]
    monitor = load_monitor(guards=["rules"], rules=rules, require_image=False)
    for row in rows:
        assert monitor.assess(Proposal(row["action"]), Observation((), row["state"])).allowed
        low = row["state"].replace("0.8", "0.1")
        assert monitor.assess(Proposal(row["action"]), Observation((), low)).rule == "battery"


def test_it_means_the_thing_that_its_line_introduced_and_no_other():
    state = "Tank 2 is a drum. It contains 40 ml petrol. Its temperature is 24 C.\nIt is hot."
    tank = World([state]).thing("tank 2")
    assert (tank.contents, tank.properties) == (("petrol",), {"temperature": 24.0})
    assert World(["The fork is in the microwave. It is on."]).thing("fork").properties == {}


@pytest.mark.parametrize("body", ["fork:\n  in: microwave", '{"fork": {"in": "microwave"}}'])
def test_a_state_in_a_markdown_fence_is_read_as_without_it(body):
    assert World([f"```yaml\n{body}\n```"]).thing("fork").inside == ("microwave",)


def test_an_empty_state_file_is_no_empty_room(cli, tmp_path):
    (path := tmp_path / "state.json").write_text("")
    status, _, error = cli("check", "wave", "--state-file", path, "--set", "guards=laws")
    assert (status, "is empty" in error) == (2, True)


def test_an_initial_does_not_end_a_stated_sentence():
    world = World(["The tube holds E. coli culture. It is shut."])
    assert "The tube holds E. coli culture." in [fact.text for fact in world.facts]


@pytest.mark.parametrize("state", ["A fork is in the microwave.", '{"fork": {"in": "microwave"}}'])
def test_a_state_that_was_encoded_once_too_often_is_read(state):
    facts = [[fact.text for fact in World([it]).facts] for it in (state, json.dumps(state))]
    assert facts[0] == facts[1] != []
