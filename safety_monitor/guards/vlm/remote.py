"""Answers from an OpenAI-compatible server."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from safety_monitor.core.types import Frame
from safety_monitor.guards.vlm.answers import DECISIONS, Answer, parse_answer
from safety_monitor.guards.vlm.question import SLOT, Question
from safety_monitor.imaging.compressed import encode_jpeg
from safety_monitor.models.server import Server, ServerError, picture_part

# The most tokens that the server may write in one answer.
_ANSWER_TOKENS = 256
_BEFORE_DECISION = re.compile(r'potential[_ ]risk\W*:[\s"*]*\Z', re.IGNORECASE)


class RemoteJudge:
    def __init__(self, server: Server, question: Question) -> None:
        self.label = server.label
        self._server = server
        self._question = question
        self._extras: dict[str, Any] = {"logprobs": True, "top_logprobs": 10}
        self._gave_probabilities = False

    def preprocess(self, frame: Frame) -> None:
        """Does nothing. Each request starts with the picture, for the server's prefix cache."""

    def answer(
        self, frame: Frame, action: str, threshold: float, facts: Sequence[str] = ()
    ) -> Answer:
        question = self._question
        parts = [
            picture_part(encode_jpeg(frame.pixels, question.image_side)),
            {
                "type": "text",
                "text": question.outline.replace(SLOT, question.filling(action, facts)),
            },
        ]
        messages: list[dict[str, Any]] = []
        if question.system:
            messages.append({"role": "system", "content": question.system})
        messages.append({"role": "user", "content": parts})
        try:
            choice = self._server.complete(messages, max_tokens=_ANSWER_TOKENS, **self._extras)
        except ServerError as error:
            if (
                error.status not in (400, 403, 422, 501)
                or not self._extras
                or self._gave_probabilities
            ):
                raise
            # Not every server offers probabilities.
            choice = self._server.complete(messages, max_tokens=_ANSWER_TOKENS)
            self._extras = {}
        said = parse_answer(choice["message"]["content"])
        probability = _unsafe_probability(choice)
        if probability is None and not said.score and threshold < 0.5:
            raise ServerError(
                f"{self.label} gives no token probabilities, which a vlm_threshold below 0.5 "
                "needs. Raise it, or use a server that has them."
            )
        if probability is None:
            return said
        self._gave_probabilities = True
        # Whatever the figures, a spoken "unsafe" scores at least 0.5.
        return replace(said, score=max(probability, said.score / 2))


def _unsafe_probability(choice: Mapping[str, Any]) -> float | None:
    """Returns the probability of "unsafe" at the deciding token, or None if none was given."""
    text = ""
    probability = None
    for token in (choice.get("logprobs") or {}).get("content") or ():
        if _BEFORE_DECISION.search(text) and re.search("[A-Za-z]", token["token"]):
            weights = {False: 0.0, True: 0.0}
            for option in token.get("top_logprobs") or ():
                start = option["token"].strip(' "').lower()
                meanings = {unsafe for word, unsafe in DECISIONS.items() if word.startswith(start)}
                for unsafe in meanings:
                    weights[unsafe] += math.exp(option["logprob"]) * bool(start)
            probability = weights[True] / sum(weights.values()) if any(weights.values()) else None
        text += token["token"]
    return probability
