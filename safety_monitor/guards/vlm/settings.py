"""The vlm guard's settings."""

from pydantic import field_validator

from safety_monitor.core.settings import Enforcement, json_object, keep_warm_setting, setting
from safety_monitor.guards.interface import ModelSettings

DEFAULT_MODEL = "EMBGuard/EMBGuard-2B"


class VlmSettings(ModelSettings):
    tunable = ("threshold",)

    on_unsafe: Enforcement = setting("advise", "What the guard's finding does.")
    model: str = setting(
        "",
        "A Hugging Face name, a folder, or the name on the server. Empty runs none as an adviser, "
        "and else EMBGuard-2B.",
    )
    revision: str = setting("", "The commit of that Hugging Face model. Empty is the newest.")
    server: str = setting("", "An OpenAI-compatible address. Empty runs the model in process.")
    threshold: float = setting(0.5, "The vlm score that is unsafe.", 0.0001, 1.0)
    prompt_file: str = setting("", "A text file with other wording for the question.")
    image_side: int = setting(
        0, "Most pixels on a frame's longer side. 0 is a tuned model's own, or 768.", 0, 4096
    )
    timeout: float = setting(2.0, "Seconds for one request to the server.", 0.05, 600.0)
    retries: int = setting(2, "Further requests after a failure, while time is left.", 0, 10)
    options: str = setting("", "A JSON object to add to each request.")
    keep_warm: float = keep_warm_setting()

    _are_options = field_validator("options")(json_object)

    @property
    def model_name(self) -> str:
        return self.model or DEFAULT_MODEL
