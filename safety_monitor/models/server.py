"""Talks to OpenAI-compatible servers, and never outstays its deadline."""

import base64
import json
import math
import os
import re
import threading
import time
import weakref
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures import TimeoutError as FutureTimeoutError
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from safety_monitor.core.errors import SetupError
from safety_monitor.util.deadline import check_deadline, time_left

KEY_VARIABLE = "SAFETY_MONITOR_API_KEY"
# The status of a `ServerError` for an answer that is empty or cut off.
CUT_OFF = 206
_WORTH_RETRYING = {408, 429, 500, 502, 503, 504}
# Seconds before the first retry. The pause doubles with each further one.
_FIRST_PAUSE = 0.05
# A call fails rather than pause for this many seconds before a retry.
_LONGEST_PAUSE = 120.0
# What to send in place of an option that a server refuses. An empty name leaves the option out.
_INSTEAD = {"max_tokens": "max_completion_tokens", "temperature": "", "response_format": ""}
# The most bytes that an answer may have.
_LARGEST_ANSWER = 32_000_000
# Seconds that a warming request waits for the server to load its model.
_LONGEST_LOAD = 600.0
# The most seconds between two checks of whether the server has been idle.
_WARMTH_CHECK = 1.0
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)
_THINKING = re.compile(r"\A(?!\s*[{`]).*?</think(?:ing)?>", re.DOTALL)


class ServerError(SetupError):
    def __init__(self, message: str, status: int = 0, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.status = status


def picture_part(jpeg: bytes) -> dict[str, Any]:
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
    return {"type": "image_url", "image_url": {"url": address}}


class Server:
    def __init__(
        self, address: str, model: str, timeout: float = 120.0, retries: int = 2, options: str = ""
    ) -> None:
        """Sets up a client that gives each attempt `timeout` seconds.

        `options` is a JSON object to add to each completion.
        """
        self._options: dict[str, Any] = json.loads(options or "{}")
        self._last_used = -math.inf
        self._url = _checked(address)
        self.model = model
        self.label = f"{model}@{self._url.netloc.decode()}"
        self._timeout = timeout
        self._retries = retries
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise SetupError(f"{KEY_VARIABLE} holds characters that no key has. Set it again.")
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        self._client = httpx.Client(headers=headers)
        self._instead: dict[str, str] = {}
        self._not_before = 0.0
        self._calls = ThreadPoolExecutor(4, "server")

    def complete(self, messages: list[dict[str, Any]], **options: Any) -> dict[str, Any]:
        """Returns the one choice of a chat completion.

        Raises `ServerError` unless its text is whole.
        """
        body = {"temperature": 0, **options, **self._options, "messages": messages}
        answer = self._post_adapted(body)
        try:
            choice: dict[str, Any] = answer["choices"][0]
            text = choice["message"]["content"] or ""
            whole = text.strip() and choice["finish_reason"] == "stop"
        except (KeyError, IndexError, TypeError, AttributeError):
            raise ServerError(f"{self.label} sent no chat completion. Check its address.") from None
        if not whole:
            raise ServerError(
                f"The answer of {self.label} is empty or cut off. Check the model, and turn off "
                "any reasoning that uses up its tokens, as docs/guards.md shows.",
                CUT_OFF,
            )
        return choice

    def ask(self, question: str, **options: Any) -> str:
        choice = self.complete([{"role": "user", "content": question}], **options)
        return str(choice["message"]["content"]).strip()

    def keep_warm(self, seconds: float) -> None:
        """Keeps the server's model loaded, from a thread of its own.

        Ollama unloads an idle model, and stops loading one when its client hangs up. So a patient
        request goes out at the start, after a timeout, and after so many idle seconds. 0 sends
        none.
        """
        if seconds:
            arguments = weakref.ref(self), seconds
            threading.Thread(target=_keep_warm, args=arguments, name="warm", daemon=True).start()

    def warm_if_idle(self, seconds: float) -> None:
        if time.monotonic() - self._last_used >= seconds:
            length = self._instead.get("max_tokens", "max_tokens")
            body = {"messages": [{"role": "user", "content": "Hello"}], length: 1}
            # Whatever is wrong, the next real request reports it.
            with suppress(httpx.HTTPError, ServerError):
                self._send("chat/completions", body, _LONGEST_LOAD)

    def _post_adapted(self, body: dict[str, Any]) -> Any:
        """Posts a chat completion, adapting its options to what the server accepts.

        A server that refuses an option names it, and is not sent it again.
        """
        while True:
            renamed = ((self._instead.get(name, name), value) for name, value in body.items())
            sent = {name: value for name, value in renamed if name}
            try:
                return self.post("chat/completions", sent)
            except ServerError as error:
                named = [option for option in _INSTEAD if option in sent and option in str(error)]
                if error.status not in (400, 422) or not named:
                    raise
                self._instead[named[0]] = _INSTEAD[named[0]]

    def post(self, path: str, body: Mapping[str, Any]) -> Any:
        attempt = 0
        wait = self._not_before - time.monotonic()
        if wait >= time_left():
            raise ServerError(f"{self.label} asked for a pause of {wait:.0f} s more.", 429)
        time.sleep(max(wait, 0))
        while True:
            check_deadline()
            limit = max(min(self._timeout, time_left()), 0.001)
            # httpx limits each read apart, so a thread is what bounds the whole call.
            call = self._calls.submit(self._send, path, body, limit)
            try:
                return call.result(limit)
            except (FutureTimeoutError, httpx.TimeoutException):
                call.cancel()
                self._last_used = -math.inf
                failure = ServerError(f"{self.label} gave no answer in {limit:.1f} s.", 408)
            except httpx.HTTPError as error:
                cause = self._redacted(str(error))
                failure = ServerError(f"Cannot reach {self.label}: {cause}. Is it running?", 503)
            except ServerError as error:
                failure = error
            pause = max(_FIRST_PAUSE * 2**attempt, failure.retry_after)
            if failure.status not in _WORTH_RETRYING or attempt == self._retries:
                raise failure
            if pause >= min(time_left(), _LONGEST_PAUSE):
                raise failure
            time.sleep(pause)
            attempt += 1

    def _send(self, path: str, body: Mapping[str, Any], limit: float) -> Any:
        self._last_used = time.monotonic()
        give_up = self._last_used + limit
        data = bytearray()
        content = {"model": self.model, **body}
        with self._client.stream(
            "POST", f"{self._url}/{path}", json=content, timeout=limit
        ) as response:
            for chunk in response.iter_bytes():
                data += chunk
                if time.monotonic() > give_up or len(data) > _LARGEST_ANSWER:
                    raise httpx.ReadTimeout("the answer does not end")
        if response.status_code in (401, 403):
            raise ServerError(
                f"{self.label} refused the key. Set {KEY_VARIABLE}.", response.status_code
            )
        if response.status_code != 200:
            said = self._redacted(data.decode(errors="replace"))[:200]
            wait = _seconds(response.headers.get("Retry-After", "0"))
            self._not_before = time.monotonic() + min(wait, _LONGEST_PAUSE)
            raise ServerError(
                f"{self.label} answered {response.status_code}: {said}", response.status_code, wait
            )
        try:
            return json.loads(self._redacted(data.decode()))
        except ValueError:
            raise ServerError(f"{self.label} did not answer in JSON. Check its address.") from None

    def _redacted(self, text: str) -> str:
        """Hides the key, which some servers repeat in their errors.

        A short placeholder such as `x` is no secret, and is left as it is.
        """
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _keep_warm(reference: "weakref.ref[Server]", seconds: float) -> None:
    """Warms a server for as long as that object lives, without keeping it alive."""
    while True:
        time.sleep(min(seconds, _WARMTH_CHECK))
        if (server := reference()) is None:
            return
        server.warm_if_idle(seconds)
        del server


def bare_answer(answer: str) -> str:
    """Returns an answer without its code fence and without its thinking.

    The thinking may have only its closing tag.
    """
    body = _THINKING.sub("", answer).strip()
    fenced = _FENCED.fullmatch(body)
    return fenced[1].strip() if fenced else body


def _seconds(retry_after: str) -> float:
    """Returns the seconds to wait from a Retry-After header, which holds seconds or a date."""
    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0.0


def _checked(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address.strip().rstrip("/"))
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query:
        raise SetupError(
            "Write a server's address like http://localhost:8000/v1, and put any key in "
            f"{KEY_VARIABLE}."
        )
    return url.copy_with(path="/v1") if url.path == "/" else url
