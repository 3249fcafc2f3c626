"""An entry of the blackboard is a constant only if nothing can write to it."""

import pytest

SET = '<Script code="v:=0.5"/>'


@pytest.mark.parametrize(
    ("before", "allowed"),
    [
        ('<Script code="v:=0.5" _post="v:=5"/>', False),
        ('<SetBlackboard output_key="v" value="0.5" _onSuccess="v:=5"/>', False),
        *((f'{SET}<GetSpeed out="{it}"/>', False) for it in (" {v} ", "${v}", "{@v}", "v")),
        (f'{SET}<GetSpeed v="="/>', False),
        (f'{SET}<GetSpeed w="=" out="{{w}}" name="v"/>', True),
        ('<Script code="v:=0.5" _post="w:=5"/>', True),
    ],
)
def test_every_way_of_writing_an_entry_makes_it_unknown(ruled, before, allowed):
    judge = ruled({"when": 'step.skill == "drive"', "require": "step.args.speed <= 1"})
    assert judge(f'<Sequence>{before}<Drive speed="{{v}}"/></Sequence>').allowed == allowed
